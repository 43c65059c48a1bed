//! Replaces each cluster by `tf.XlaLaunch`, which compiles and runs it in one op.
//!
//! Needs outlined clusters. Leaves no `cluster_func`, and the resources last among the arguments
//! of each launched function.

use rustc_hash::FxHashMap;

use super::cluster_function;
use crate::compiler::analysis::attributes::DEVICE;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Attribute, Function, Module, OpId, SymbolTable, ValueId, tf_device};

pub(super) const PASS: Pass =
    Pass { name: "tf-xla-rewrite", summary: "Turn each cluster into an XlaLaunch op", run };

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut symbols = SymbolTable::new(module);
    let users = module.symbol_users(module.root());
    let clusters = module.find(module.root(), tf_device::CLUSTER_FUNC);
    let callee = |&op: &OpId| cluster_function(module, &symbols, op);
    let callees = clusters.iter().map(callee).collect::<PassResult<Vec<_>>>()?;

    let mut launched: FxHashMap<Function, Launched> = FxHashMap::default();
    for &function in &callees {
        launched.entry(function).or_insert_with(|| {
            let callers = users.get(function.name(module)).map_or(&[][..], Vec::as_slice);
            let is_shared =
                callers.iter().any(|&caller| !module.is(caller, tf_device::CLUSTER_FUNC));
            put_resources_last(module, &mut symbols, function, is_shared)
        });
    }
    for (op, function) in clusters.into_iter().zip(callees) {
        let Launched { name, order, resources } = &launched[&function];
        let operands: Vec<ValueId> = order.iter().map(|&index| module.operand(op, index)).collect();
        let sizes = [0, order.len() - resources, *resources].map(|size| size as i32);
        module.set_name(op, "tf.XlaLaunch");
        module.set_operands(op, &operands);
        module.attrs_mut(op).retain(|name, _| name == DEVICE || name.starts_with('_'));
        module.set_attr(op, "function", Attribute::symbol(name));
        module.set_attr(op, "operandSegmentSizes", Attribute::i32_array(&sizes));
    }
    Ok(())
}

struct Launched {
    name: String,
    /// The former position of each argument.
    order: Vec<usize>,
    resources: usize,
}

/// A function that `is_shared` with other kinds of caller stays as it is, and a copy changes.
fn put_resources_last(
    module: &mut Module,
    symbols: &mut SymbolTable,
    mut function: Function,
    is_shared: bool,
) -> Launched {
    let is_resource: Vec<bool> =
        function.input_types(module).iter().map(|ty| ty.is_resource()).collect();
    let mut order: Vec<usize> = (0..is_resource.len()).collect();
    order.sort_by_key(|&index| is_resource[index]);
    if !order.is_sorted() {
        if is_shared {
            function = function.duplicate(module);
            symbols.insert(module, function.0);
        }
        let arguments: Vec<ValueId> =
            order.iter().map(|&index| function.arguments(module)[index]).collect();
        let attributes: Vec<_> =
            order.iter().map(|&index| function.arg_attrs(module, index).clone()).collect();
        module.set_arguments(function.body(module), &arguments);
        function.update_type(module);
        for (index, attributes) in attributes.into_iter().enumerate() {
            function.edit_arg_attrs(module, index, |old| *old = attributes);
        }
    }
    let resources = is_resource.iter().filter(|&&is_resource| is_resource).count();
    Launched { name: function.name(module).to_string(), order, resources }
}
