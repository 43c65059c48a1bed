//! An MLIR module, in the TensorFlow dialect or StableHLO. Its public functions are the entries.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Entry, Imported, Parameter, TensorSpec, donation};
use crate::error::{Result, Within, ensure, error};
use crate::ir::{Attribute, Function, Module, Type, TypeKind};
use crate::stablehlo::{self, Exported, ExportedArgument, leaves};

pub(super) fn import(bytes: &[u8], name: &str) -> Result<Imported> {
    let module = Arc::new(stablehlo::parse(bytes, name)?);
    let exported = Exported::find(bytes)?;
    let mut public = module.functions();
    public.retain(|function| function.is_public(&module));
    ensure!(!public.is_empty(), InvalidProgram, "{name}: there is no public function to call");
    let entries = public.iter().map(|&function| {
        let exported = exported.as_ref().filter(|_| function.name(&module) == "main");
        entry(&module, function, exported, public.len() > 1).within(|| name)
    });
    Ok(Imported { entries: entries.collect::<Result<_>>()?, ..Imported::default() })
}

pub(crate) fn is_stablehlo(module: &Module) -> bool {
    let ops = module.walk(module.root());
    let has = |dialects: &[&str]| ops.iter().any(|&op| dialects.contains(&module.dialect(op)));
    let takes_tuple = |function: Function| {
        function.input_types(module).iter().any(|ty| matches!(ty.kind(), TypeKind::Tuple(_)))
    };
    let is_marked = || {
        module.has_attr(module.root(), "mhlo.num_replicas")
            || module
                .functions()
                .into_iter()
                .any(|it| donation::is_marked(module, it) || takes_tuple(it))
    };
    !has(&["tf", "tf_executor"]) && (has(&["stablehlo", "chlo"]) || is_marked())
}

/// With `is_one_of_several`, variables are named `function/arg0`, so that functions share none.
fn entry(
    module: &Arc<Module>,
    function: Function,
    exported: Option<&Exported>,
    is_one_of_several: bool,
) -> Result<Entry> {
    let (name, mut parameters) = (function.name(module).to_owned(), parameters(module, function));
    if donation::is_marked(module, function) && is_stablehlo(module) {
        for (parameter, role) in parameters.iter_mut().zip(donation::roles(module, function)?) {
            let (Parameter::Input(spec) | Parameter::Variable { spec, .. }) = parameter;
            spec.role = role;
        }
    }
    if let Some(exported) = exported {
        parameters = with_unused(parameters, exported)?;
    }
    for (index, parameter) in parameters.iter_mut().enumerate() {
        let position = format!("arg{index}");
        match parameter {
            Parameter::Variable { spec, .. } if is_one_of_several => {
                (spec.name, spec.alias) = (format!("{name}/{position}"), Some(position));
            }
            Parameter::Input(spec) | Parameter::Variable { spec, .. } => spec.name = position,
        }
    }
    drop_ambiguous_aliases(&mut parameters);
    let results = leaves(function.result_types(module)).into_iter().enumerate();
    let outputs = results.map(|(index, ty)| {
        with_replica_axis(module, TensorSpec::of_type(format!("result{index}"), Some(&ty)))
    });
    let shared = module.clone();
    let import = Box::new(move || Ok(with_only_public(&shared, function)));
    Ok(Entry { name, parameters, outputs: outputs.collect(), import, vary: None })
}

/// One for each tensor among the arguments, with an alias but no name yet.
fn parameters(module: &Module, function: Function) -> Vec<Parameter> {
    let values = function.single_block(module).map_or(&[][..], |block| module.arguments(block));
    let mut parameters = Vec::new();
    for (index, ty) in function.input_types(module).iter().enumerate() {
        let attribute = |name| function.arg_attr(module, index, name);
        let alias = (attribute("tf._user_specified_name").and_then(Attribute::as_str))
            .or_else(|| module.argument_name(*values.get(index)?))
            .filter(|_| ty.is_tensor());
        let spec = |ty: Option<&Type>| TensorSpec {
            alias: alias.map(str::to_owned),
            ..with_replica_axis(module, TensorSpec::of_type(String::new(), ty))
        };
        if ty.is_resource() {
            let is_packed = attribute("tf._composite_device").is_some();
            parameters.push(Parameter::Variable { spec: spec(ty.subtypes().first()), is_packed });
        } else {
            let tensors = leaves(std::slice::from_ref(ty));
            parameters.extend(tensors.iter().map(|ty| Parameter::Input(spec(Some(ty)))));
        }
    }
    parameters
}

/// Puts back the arguments that JAX left out of `@main`, so that the others keep their positions.
fn with_unused(kept: Vec<Parameter>, exported: &Exported) -> Result<Vec<Parameter>> {
    let mut kept = kept.into_iter();
    let all = exported.arguments.iter().map(|argument| match argument {
        ExportedArgument::Kept => kept.next(),
        ExportedArgument::Dropped(ty) => Some(Parameter::Input(TensorSpec {
            is_unused: true,
            ..TensorSpec::of_type(String::new(), ty.as_ref())
        })),
    });
    let all = all.collect::<Option<_>>().filter(|_| kept.next().is_none());
    all.ok_or_else(|| {
        error!(InvalidProgram, "@main does not take the arguments that the export lists")
    })
}

/// A name must not refer to two parameters, as `arg1` would if an author called the first that.
fn drop_ambiguous_aliases(parameters: &mut [Parameter]) {
    let mut specs = Vec::from_iter(parameters.iter_mut().map(|parameter| match parameter {
        Parameter::Input(spec) | Parameter::Variable { spec, .. } => spec,
    }));
    let mut counts = FxHashMap::<String, usize>::default();
    for name in specs.iter().flat_map(|spec| spec.alias.iter().chain([&spec.name])) {
        *counts.entry(name.clone()).or_default() += 1;
    }
    for spec in &mut specs {
        spec.alias.take_if(|alias| counts[alias] > 1);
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
