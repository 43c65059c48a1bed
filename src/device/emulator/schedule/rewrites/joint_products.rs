//! The sum of every replica's product, as a dense layer's gradient is, is one product of all their
//! operands. Where those are smaller than the result, replicas gather them and share that product,
//! and so neither hold nor add up a result each.

use crate::error::Result;
use crate::hlo::{BinaryOp, Collective, Computation, Instruction, Node, Op, Pending, Value};
use crate::tensor::DType;

/// A smaller result stays in the cache while it is added up.
const LEAST_ELEMENTS: usize = 1 << 16;

/// `uses` are those of each instruction of the computation that `pending` comes from.
pub(super) fn joint_product<'b>(
    pending: &Pending<'_, 'b>,
    computation: &Computation,
    uses: &[usize],
) -> Result<Option<Node<'b>>> {
    let Op::Collective { kind: Collective::AllReduce { combine }, groups, among } = pending.op
    else {
        return Ok(None);
    };
    let (own, old) = (pending.operands[0], &computation.instructions[pending.index as usize]);
    let (Op::Dot(dot), operands) = own.definition() else { return Ok(None) };
    let (Some(&lhs_axis), Some(&rhs_axis)) =
        (dot.lhs_contracting.first(), dot.rhs_contracting.first())
    else {
        return Ok(None);
    };
    let gathered: usize = operands.iter().map(|operand| operand.element_count()).sum();
    // A narrower product is rounded on each replica, and several groups could not share theirs.
    let pays = combine.as_binary_op() == Some(BinaryOp::Add)
        && [own, operands[0], operands[1]].iter().all(|it| it.dtype() == DType::F32)
        && groups.len() == 1
        && uses[old.operands[0].instruction as usize] == 1
        && own.element_count() >= LEAST_ELEMENTS.max(2 * gathered);
    let gather =
        |x: Node<'b>, axis| x.collective_among(*among, Collective::AllGather { axis }, groups);
    pays.then(|| gather(operands[0], lhs_axis)?.dot(gather(operands[1], rhs_axis)?, *dot))
        .transpose()
}

/// Whether a product's operands are the same on every replica, so that one may compute it for all.
pub(crate) fn is_joint(product: &Instruction, computation: &Computation) -> bool {
    let is_gathered = |&operand: &Value| {
        let source = &computation.definition(operand).op;
        matches!(source, Op::Collective { kind: Collective::AllGather { .. }, .. })
    };
    product.operands.iter().all(is_gathered)
}
