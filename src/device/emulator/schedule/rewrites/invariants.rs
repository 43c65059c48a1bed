//! Computes before a loop what every turn would compute alike.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::hlo::{Builder, Computation, Instruction, Node, Op, Pending};

/// A value of this size may be kept however small the arrays that it is made of.
const SMALL_BYTES: usize = 16 << 10;

pub(super) fn hoisted(computation: &Computation) -> Result<Option<Computation>> {
    let gains = |it: &Instruction| matches!(&it.op, Op::While { body, .. } if variances(body).contains(&Variance::Hoisted));
    let hoist = || Builder::verbatim().rewrite(computation, hoist);
    computation.instructions.iter().any(gains).then(hoist).transpose()
}

#[derive(Clone, Copy, PartialEq)]
enum Variance {
    Varying,
    /// It costs nothing in passing, or would take more memory than its sources do.
    Invariant,
    Hoisted,
}

fn variances(body: &Computation) -> Vec<Variance> {
    let (mut variances, mut source_bytes) = (Vec::new(), Vec::<usize>::new());
    for Instruction { op, operands, shapes, .. } in &body.instructions {
        let operands = operands.iter().map(|operand| operand.instruction as usize);
        let bytes = shapes.iter().map(|shape| shape.byte_size()).fold(0, usize::saturating_add);
        let sources = operands.clone().map(|operand| source_bytes[operand]);
        let sources = match op {
            Op::Parameter(_) | Op::Constant(_) => bytes,
            Op::Concatenate { .. } => sources.fold(0, usize::saturating_add),
            _ => sources.max().unwrap_or(0),
        };
        // A loop that the program would never have entered might not end.
        let may_move = op.is_pure() && !op.contains(&|op| matches!(op, Op::While { .. }));
        variances.push(match op {
            Op::Parameter(position) if !body.hands_on(*position) => Variance::Varying,
            _ if !may_move || operands.clone().any(|it| variances[it] == Variance::Varying) => {
                Variance::Varying
            }
            Op::Parameter(_) | Op::Constant(_) | Op::Iota { .. } => Variance::Invariant,
            Op::Reshape | Op::Broadcast { .. } | Op::Slice { .. } => Variance::Invariant,
            _ if bytes > sources.max(SMALL_BYTES) => Variance::Invariant,
            _ => Variance::Hoisted,
        });
        source_bytes.push(sources);
    }
    variances
}

fn hoist<'b>(pending: Pending<'_, 'b>) -> Result<Vec<Node<'b>>> {
    let Pending { builder, op: Op::While { condition, body }, ref operands, .. } = pending else {
        return pending.unchanged();
    };
    let (variances, mut before) = (variances(body), FxHashMap::<u32, Vec<Node>>::default());
    let invariants =
        (0..).zip(&body.instructions).filter(|it| variances[it.0 as usize] != Variance::Varying);
    for (index, instruction) in invariants {
        let own = instruction.operands.iter().map(|it| before[&it.instruction][it.result as usize]);
        let own = Vec::from_iter(own);
        let outer = builder.set_origin(instruction.origin.clone());
        let nodes = match &instruction.op {
            Op::Parameter(position) => vec![operands[*position]],
            op => builder.instruction(op.clone(), &own, &instruction.shapes)?,
        };
        builder.set_origin(outer);
        before.insert(index, nodes);
    }
    builder.while_loop(
        operands,
        |carried| Ok(builder.inline(condition, carried)?[0]),
        |carried| {
            builder.replay(body, carried, &body.results, |inner| {
                match variances[inner.index as usize] {
                    Variance::Hoisted => Ok(before[&inner.index].clone()),
                    _ => inner.unchanged(),
                }
            })
        },
    )
}
