//! What the members of one group get from a collective.

use super::combiner::Combiner;
use super::movement::{concatenate, slice};
use super::walk::Walk;
use crate::cancel::Cancellation;
use crate::error::{Result, ensure};
use crate::hlo::Collective;
use crate::tensor::{DType, Tensor};

/// One result for each member of `group`, given the operand of each.
pub(crate) fn exchange(
    kind: &Collective,
    group: &[usize],
    contributions: &[Tensor],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let shape = contributions[0].shape();
    ensure!(shape.dtype != DType::String, Unsupported, "replicas cannot exchange strings");
    match *kind {
        Collective::AllReduce { ref combine } => {
            let mut combiner = Combiner::new(combine, &contributions[..1], cancellation)?;
            let whole = Walk::new(&[shape.element_count()], &[1], &[1]);
            for contribution in contributions[1..].chunks(1) {
                combiner.absorb(contribution, &whole, 0, 0)?;
            }
            Ok(vec![combiner.finish().remove(0); group.len()])
        }
        Collective::AllGather { axis } => Ok(vec![concatenate(contributions, axis)?; group.len()]),
        Collective::AllToAll { split_axis, concat_axis } => {
            let mut dims = shape.dims.clone();
            dims[split_axis] /= group.len();
            let received = |rank: usize| {
                let (mut starts, strides) = (vec![0; dims.len()], vec![1; dims.len()]);
                starts[split_axis] = rank * dims[split_axis];
                let parts = contributions.iter().map(|it| slice(it, &starts, &strides, &dims));
                concatenate(&parts.collect::<Result<Vec<_>>>()?, concat_axis)
            };
            (0..group.len()).map(received).collect()
        }
        Collective::Permute { ref pairs } => {
            let received = |member: &usize| {
                let pair = pairs.iter().find(|(_, target)| target == member);
                match pair.and_then(|(source, _)| group.iter().position(|other| other == source)) {
                    Some(rank) => Ok(contributions[rank].clone()),
                    None => Tensor::zeros(shape.clone()),
                }
            };
            group.iter().map(received).collect()
        }
    }
}
