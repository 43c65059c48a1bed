//! An MLIR module, in the TensorFlow dialect or StableHLO. Its public functions are the entries.

use std::sync::Arc;

use super::{Entry, Imported, Parameter, TensorSpec};
use crate::error::{Result, ensure};
use crate::ir::{Attribute, Function, Module, Type};

pub(super) fn import(bytes: &[u8], name: &str) -> Result<Imported> {
    let module = Arc::new(crate::stablehlo::parse(bytes, name)?);
    let mut public = module.functions();
    public.retain(|function| function.is_public(&module));
    ensure!(!public.is_empty(), InvalidProgram, "{name}: there is no public function to call");
    let entries = public.iter().map(|&function| entry(&module, function, public.len() > 1));
    Ok(Imported { entries: entries.collect(), ..Imported::default() })
}

/// With `is_one_of_several`, variables are named `function/arg0`, so that functions share none.
fn entry(module: &Arc<Module>, function: Function, is_one_of_several: bool) -> Entry {
    let name = function.name(module).to_owned();
    let spec = |name, ty: Option<&Type>| with_replica_axis(module, TensorSpec::of_type(name, ty));
    let parameters = function.input_types(module).iter().enumerate().map(|(index, ty)| {
        let given_name = function.arg_attr(module, index, "tf._user_specified_name");
        let alias = given_name.and_then(Attribute::as_str).map(str::to_owned);
        let position = format!("arg{index}");
        if !ty.is_resource() {
            return Parameter::Input(TensorSpec { alias, ..spec(position, Some(ty)) });
        }
        let (name, alias) = match is_one_of_several {
            true => (format!("{name}/{position}"), Some(position)),
            false => (position, alias),
        };
        Parameter::Variable {
            spec: TensorSpec { alias, ..spec(name, ty.subtypes().first()) },
            is_packed: function.arg_attr(module, index, "tf._composite_device").is_some(),
        }
    });
    let results = function.result_types(module).iter().enumerate();
    let shared = module.clone();
    Entry {
        parameters: parameters.collect(),
        outputs: results.map(|(index, ty)| spec(format!("result{index}"), Some(ty))).collect(),
        name,
        import: Box::new(move || Ok(with_only_public(&shared, function))),
    }
}

/// The arrays of a replicated StableHLO module have a leading axis that its types lack.
fn with_replica_axis(module: &Module, mut spec: TensorSpec) -> TensorSpec {
    if let (Some(replicas @ 2..), Some(dims)) =
        (module.int_attr(module.root(), "mhlo.num_replicas"), &mut spec.dims)
    {
        dims.insert(0, Some(replicas as usize));
    }
    spec
}

fn with_only_public(module: &Module, entry: Function) -> Module {
    let mut module = module.clone();
    for function in module.functions().into_iter().filter(|&function| function != entry) {
        function.set_private(&mut module);
    }
    module
}
