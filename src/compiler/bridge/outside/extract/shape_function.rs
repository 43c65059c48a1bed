//! The module in `host_mlir_module`: a copy of a group's ops, from which the compiler works out the
//! shapes of what the host will send.

use super::groups::Group;
use crate::compiler::analysis::reachable_functions;
use crate::compiler::transforms::values::is_constant;
use crate::ir::{At, Function, Mapping, Module, NewOp, SymbolTable, ValueId};

/// `@host_func` takes `arguments`, which are among the group's inputs, and returns its outputs.
pub(super) fn build(module: &mut Module, group: &Group, arguments: &[ValueId]) -> Module {
    let (location, types) = (module.location(group.ops[0]), module.types(arguments));
    let function =
        Function::create(module, At::Nowhere, location.clone(), "host_func", types, vec![]);
    let end = At::End(function.body(module));
    let mut mapping = Mapping::default();
    mapping.insert_all(arguments, function.arguments(module));
    for &input in &group.inputs {
        if mapping.get(input).is_some() {
            continue;
        }
        // It cannot pass through the device. A constant is copied; of others, only the type is known.
        match module.defining_op(input).filter(|&source| is_constant(module, source)) {
            Some(constant) => _ = module.clone_op(constant, end, &mut mapping),
            None => {
                let unknown = NewOp::new("tf.Placeholder", location.clone());
                mapping.insert(
                    input,
                    module.create_value(end, unknown.result(module.ty(input).clone())),
                );
            }
        }
    }
    group.ops.iter().for_each(|&op| _ = module.clone_op(op, end, &mut mapping));
    let outputs: Vec<ValueId> =
        group.outputs.iter().map(|&output| mapping.lookup(output)).collect();
    function.set_returned(module, &outputs);

    let mut standalone = Module::new(module.source_name());
    let callees = reachable_functions(module, &SymbolTable::new(module), &group.ops);
    for member in std::iter::once(function).chain(callees) {
        standalone.import_op(module, member.0, At::End(standalone.top_block()));
    }
    module.erase(function.0);
    standalone
}
