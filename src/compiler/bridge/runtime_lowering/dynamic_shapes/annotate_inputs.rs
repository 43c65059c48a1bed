//! Turns the size of an annotated cluster input into an upper bound.
//!
//! Needs outlined clusters. Leaves no `TPUAnnotateTensorsWithDynamicShape`: the first dimension of
//! each such argument is dynamic and bounded, and the cluster lists them in `_dynamic_arg_index`.

use super::super::regions::unwrapped;
use super::super::{DYNAMIC_ARGUMENTS, cluster_function};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Attribute, DYNAMIC, Module, OpId, SymbolTable, Type, TypeKind, tf_device};

pub(in super::super) const PASS: Pass = Pass {
    name: "tf-tpu-annotate-dynamic-shape-inputs",
    summary: "Give annotated cluster inputs a bounded dynamic first dimension",
    run,
};

const ANNOTATION: &str = "tf.TPUAnnotateTensorsWithDynamicShape";

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let symbols = SymbolTable::new(module);
    let mut ops = module.walk(module.root());
    ops.retain(|&op| matches!(module.name(op), tf_device::CLUSTER_FUNC | ANNOTATION));
    let (annotations, clusters): (Vec<_>, Vec<_>) =
        ops.into_iter().partition(|&op| module.is(op, ANNOTATION));
    clusters.into_iter().try_for_each(|cluster| bound_inputs(module, &symbols, cluster))?;
    for op in annotations {
        let operands = module.operands(op).to_vec();
        if operands.len() != module.results(op).len() {
            return Err(module.op_error(op, "needs one result for each operand"));
        }
        module.replace_op(op, &operands);
    }
    Ok(())
}

fn bound_inputs(module: &mut Module, symbols: &SymbolTable, cluster: OpId) -> PassResult {
    let function = cluster_function(module, symbols, cluster)?;
    let mut bounded = Vec::new();
    for (index, argument) in function.arguments(module).to_vec().into_iter().enumerate() {
        let source = unwrapped(module, module.operand(cluster, index));
        if module.defined_by(source, ANNOTATION).is_some()
            && let Some(ty) = with_bound(module.ty(argument))
        {
            module.set_type(argument, ty);
            bounded.push(Attribute::i32(index as i32));
        }
    }
    function.update_type(module);
    module.set_attr(cluster, DYNAMIC_ARGUMENTS, Attribute::array(bounded));
    Ok(())
}

fn with_bound(ty: &Type) -> Option<Type> {
    let (bound, inner) = ty.dims()?.split_first().filter(|(size, _)| **size != DYNAMIC)?;
    let encoding =
        format!("#mhlo.type_extensions<bounds = [{bound}{}]>", ", ?".repeat(inner.len()));
    Some(Type::new(TypeKind::Tensor {
        dims: Some([&[DYNAMIC], inner].concat()),
        element: ty.element().clone(),
        encoding: Some(encoding.into()),
    }))
}
