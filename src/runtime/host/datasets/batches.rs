//! Stacking a dataset's elements, as they are or padded to one shape.

use super::advance::{Dataset, Element, Stage};
use crate::error::{Result, ensure};
use crate::hlo;
use crate::ops;
use crate::runtime::host::rearrange::rearrange;
use crate::runtime::host::{Call, Replica, Value};
use crate::tensor::{Claim, Tensor};

#[derive(Clone)]
pub(super) struct Batching {
    pub size: usize,
    pub drops_remainder: bool,
    /// One for each component, or none.
    pub padding: Vec<Padding>,
}

#[derive(Clone)]
pub(super) struct Padding {
    /// Where one is negative, the largest in the batch.
    dims: Vec<i64>,
    value: Tensor,
}

impl Call<'_> {
    pub(super) async fn batch(
        &self,
        source: &mut Dataset,
        &Batching { size, drops_remainder, ref padding }: &Batching,
        replica: Replica,
    ) -> Result<Option<Element>> {
        let is_kept = |count: usize| count == size || count > 0 && !drops_remainder;
        if let (Stage::Slices { tensors, left }, []) = (&mut source.stage, &padding[..]) {
            // The rows lie together already.
            let rows = left.start..left.start + size.min(left.len());
            left.start = rows.end;
            let parts =
                tensors.iter().map(|tensor| ops::rows(tensor, rows.clone()).map(Value::from));
            return is_kept(rows.len()).then(|| parts.collect()).transpose();
        }
        let (mut members, mut claim) = (Vec::new(), Claim::default());
        while members.len() < size
            && let Some(element) = self.advance(source, replica).await?
        {
            let tensors = self.tensors(&element)?;
            claim.grow(2 * tensors.iter().map(Tensor::uncounted_bytes).sum::<usize>())?;
            members.push(tensors);
        }
        let stacked = |component: usize| {
            let mut parts =
                Vec::from_iter(members.iter().filter_map(|it| it.get(component).cloned()));
            padding.get(component).map_or(Ok(()), |padding| padding.apply(&mut parts))?;
            ops::stack(&parts, parts[0].shape()).map(Value::from)
        };
        is_kept(members.len()).then(|| (0..members[0].len()).map(stacked).collect()).transpose()
    }
}

impl Padding {
    /// From a shape for each component, and then a value for each.
    pub fn list(operands: Vec<Tensor>) -> Result<Vec<Self>> {
        let (shapes, values) = operands.split_at(operands.len() / 2);
        let padding = |(shape, value): (&Tensor, &Tensor)| {
            Ok(Self { dims: shape.to_i64s()?, value: value.clone() })
        };
        shapes.iter().zip(values).map(padding).collect()
    }

    fn apply(&self, parts: &mut [Tensor]) -> Result<()> {
        let largest = |axis| parts.iter().filter_map(|part| part.dims().get(axis)).max().copied();
        let size = |(axis, &size): (usize, &i64)| usize::try_from(size).ok().or(largest(axis));
        let dims =
            Vec::from_iter(self.dims.iter().enumerate().map(size).map(Option::unwrap_or_default));
        let mut claim = Claim::default();
        for part in parts.iter_mut().filter(|part| part.dims() != dims) {
            let pairs = || dims.iter().zip(part.dims());
            let fits = part.dims().len() == dims.len() && pairs().all(|(size, own)| size >= own);
            ensure!(fits, InvalidArgument, "cannot pad {} to {:?}", part.shape(), self.dims);
            let after = |(size, own): (&usize, &usize)| hlo::Padding {
                low: 0,
                high: (size - own) as i64,
                interior: 0,
            };
            let edges = Vec::from_iter(pairs().map(after));
            let operands = [part.clone(), self.value.clone()];
            *part = rearrange(&operands, |_, nodes| Ok(vec![nodes[0].pad(nodes[1], &edges)?]))?
                .remove(0);
            claim.grow(part.uncounted_bytes())?;
        }
        Ok(())
    }
}
