//! What is done to a computation before it is lowered. Nested bodies have their own turn.

mod fast_forms;
mod joint_products;
mod reads_first;
mod stacks;

pub(super) use joint_products::is_joint;

use crate::error::Result;
use crate::hlo::{Builder, Computation, Pending};

/// An equal computation, for which there is faster code or less to copy.
pub(super) fn rewritten(computation: &Computation) -> Result<Computation> {
    let (lifts, uses) = (stacks::Lifts::of(computation), computation.use_counts());
    let faster = Builder::verbatim().rewrite(computation, |mut pending| {
        if let Some(product) = joint_products::joint_product(&pending, computation, &uses)? {
            return Ok(vec![product]);
        }
        let reusing = stacks::loop_that_reuses_stacks(&mut pending)?;
        let pending = Pending { op: reusing.as_ref().unwrap_or(pending.op), ..pending };
        lifts.apply(&pending)?.map_or_else(|| fast_forms::fast_form(pending), |node| Ok(vec![node]))
    })?;
    Ok(reads_first::reordered(faster))
}
