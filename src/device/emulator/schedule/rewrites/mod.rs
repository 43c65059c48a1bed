//! What is done to a computation before it is lowered. Nested bodies have their own turn.

mod complex;
mod dequantized;
mod fast_forms;
mod invariants;
mod joint_products;
mod products;
mod reads_first;
mod reductions;
mod sorts;
mod stacks;
mod tiny_products;
mod windows;

use std::borrow::Cow;

pub(super) use joint_products::is_joint;

use crate::error::Result;
use crate::hlo::{Builder, Computation, Op, Pending};

/// An equal computation, for which there is faster code or less to copy.
pub(super) fn rewritten(computation: &Computation, is_in_loop: bool) -> Result<Computation> {
    let mut computation = Cow::Borrowed(computation);
    for pass in [invariants::hoisted, complex::in_parts] {
        computation = pass(&computation)?.map_or(computation, Cow::Owned);
    }
    Ok(reads_first::reordered(instruction_by_instruction(&computation, is_in_loop)?))
}

fn instruction_by_instruction(computation: &Computation, is_in_loop: bool) -> Result<Computation> {
    let (lifts, uses) = (stacks::Lifts::of(computation), computation.use_counts());
    Builder::verbatim().rewrite(computation, |mut pending| {
        if let Some(product) = joint_products::joint_product(&pending, computation, &uses)? {
            return Ok(vec![product]);
        }
        if let Some(sums) = tiny_products::as_sums(&pending, is_in_loop)? {
            return Ok(vec![sums]);
        }
        if let Op::Transpose { permutation } = pending.op
            && uses
                [computation.instructions[pending.index as usize].operands[0].instruction as usize]
                == 1
            && let Some(product) = products::untransposed(pending.operands[0], permutation)?
        {
            return Ok(vec![product]);
        }
        let reusing = stacks::loop_that_reuses_stacks(&mut pending)?;
        let pending = Pending { op: reusing.as_ref().unwrap_or(pending.op), ..pending };
        lifts.apply(&pending)?.map_or_else(|| fast_forms::fast_form(pending), |node| Ok(vec![node]))
    })
}
