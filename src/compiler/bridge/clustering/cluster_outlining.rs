//! Makes each cluster a function of its own: the unit that is compiled.
//!
//! Needs clusters. Leaves a `tf_device.cluster_func` in the place of each, with the cluster's
//! attributes, whose operands are the values that the cluster used from outside.

use super::clusters::substitute;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::cast_all;
use crate::ir::{At, Attribute, Function, Module, NewOp, OpId, SymbolTable, tf_device};

pub(super) const PASS: Pass =
    Pass { name: "tf-device-cluster-outlining", summary: "Make each cluster a function", run };

/// On a cluster: what to call its function.
pub(super) const FUNCTION_NAME: &str = "_cluster_outlined_function_name";

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut symbols = SymbolTable::new(module);
    for cluster in module.find(module.root(), tf_device::CLUSTER) {
        outline(module, &mut symbols, cluster);
    }
    Ok(())
}

fn outline(module: &mut Module, symbols: &mut SymbolTable, cluster: OpId) {
    let (body, location) = (module.body(cluster), module.location(cluster));
    let inputs = module.values_from_above(module.regions(cluster));
    let (input_types, result_types) = (module.types(&inputs), module.result_types(cluster));
    let name = module.remove_attr(cluster, FUNCTION_NAME);
    let name = name.as_ref().and_then(Attribute::as_str).unwrap_or("_func");
    let function =
        Function::create(module, At::Nowhere, location.clone(), name, input_types, Vec::new());
    function.set_private(module);
    let name = symbols.insert(module, function.0);

    let returned = module.inline_block(body, At::End(function.body(module)), &[]);
    function.set_returned(module, &returned);
    let end = function.return_op(module).expect("the return was just made");
    let returned = cast_all(module, end, &returned, &result_types);
    function.set_returned(module, &returned);

    let call = NewOp::new(tf_device::CLUSTER_FUNC, location).attrs(module.attrs(cluster));
    let call = call.attr("func", Attribute::symbol(&name)).operands(&inputs).results(result_types);
    let call = module.create(At::Before(cluster), call);
    let results = module.results(call).to_vec();
    module.replace_op(cluster, &results);

    let arguments = inputs.into_iter().zip(function.arguments(module).iter().copied()).collect();
    substitute(module, function.0, &arguments);
}
