//! What can be said of an op's results before its operands' shapes are fully known. A rule says
//! nothing rather than guess; exact shapes come from lowering.

use super::Site;
use super::call::wrap_axis;
use crate::ir::{DYNAMIC, ValueId};
use crate::tensor::Tensor;

/// Dimensions, of which some may be [`DYNAMIC`].
type Partial = Vec<i64>;

#[derive(Clone, Copy)]
pub(crate) enum ShapeRule {
    Unknown,
    /// Every result has rank 0.
    Scalar,
    /// The first result has the dimensions of this operand.
    Like(usize),
    /// Each result has the dimensions of the operand at its position.
    Pairwise,
    /// The first result has the dimensions that all operands broadcast to.
    Broadcast,
    /// The first result's dimensions are the elements of this operand.
    Given(usize),
    /// A rule for every result.
    Custom(fn(&Known) -> Option<Partial>),
    /// A rule for the result at a position.
    Each(fn(&Known, usize) -> Option<Partial>),
}

/// What is known of an op's operands.
pub(crate) struct Known<'a> {
    pub site: Site<'a>,
    pub constant: &'a dyn Fn(ValueId) -> Option<Tensor>,
}

impl Known<'_> {
    /// The dimensions of a result, if its rank is known.
    pub fn result_dims(&self, result: usize) -> Option<Partial> {
        match self.site.row.shape {
            ShapeRule::Scalar => Some(Vec::new()),
            ShapeRule::Pairwise => self.dims(result),
            ShapeRule::Custom(rule) => rule(self),
            ShapeRule::Each(rule) => rule(self, result),
            _ if result > 0 => None,
            ShapeRule::Like(operand) => self.dims(operand),
            ShapeRule::Given(operand) => self.given(operand),
            ShapeRule::Broadcast => (0..self.operand_count())
                .try_fold(Vec::new(), |dims, operand| broadcast(&dims, &self.dims(operand)?)),
            ShapeRule::Unknown => None,
        }
    }

    fn operand_count(&self) -> usize {
        self.site.module.operands(self.site.id).len()
    }

    fn operand(&self, index: usize) -> Option<ValueId> {
        self.site.module.operands(self.site.id).get(index).copied()
    }

    pub(super) fn dims(&self, operand: usize) -> Option<Partial> {
        self.site.module.ty(self.operand(operand)?).dims().map(<[i64]>::to_vec)
    }

    fn integers(&self, operand: usize) -> Option<Vec<i64>> {
        (self.constant)(self.operand(operand)?)?.to_i64s().ok()
    }

    fn axis(&self, operand: usize, rank: usize) -> Option<usize> {
        wrap_axis(*self.integers(operand)?.first()?, rank).ok()
    }

    fn given(&self, operand: usize) -> Option<Partial> {
        const HIGHEST_RANK: i64 = 254;
        match (self.integers(operand), self.dims(operand).as_deref()) {
            (Some(sizes), _) => Some(sizes.into_iter().map(|size| size.max(DYNAMIC)).collect()),
            (_, Some(&[rank @ 0..=HIGHEST_RANK])) => Some(vec![DYNAMIC; rank as usize]),
            _ => None,
        }
    }
}

pub(super) const SHAPE: ShapeRule =
    ShapeRule::Custom(|known| Some(vec![known.dims(0).map_or(DYNAMIC, |dims| dims.len() as i64)]));

pub(super) const REDUCTION: ShapeRule = ShapeRule::Custom(|known| {
    let (dims, keeps) = (known.dims(0)?, known.site.flag("keep_dims").ok()?);
    let axes = known.integers(1)?.into_iter().map(|axis| wrap_axis(axis, dims.len()).ok());
    let axes: Vec<usize> = axes.collect::<Option<_>>()?;
    let size = |(axis, size)| if axes.contains(&axis) { keeps.then_some(1) } else { Some(size) };
    Some(dims.into_iter().enumerate().filter_map(size).collect())
});

pub(super) const MATRIX_PRODUCT: ShapeRule = ShapeRule::Custom(|known| {
    let (x, y) = (known.dims(0)?, known.dims(1)?);
    let ((x_batch, x), (y_batch, y)) = (x.split_last_chunk::<2>()?, y.split_last_chunk::<2>()?);
    let is_set =
        |names: [&str; 2]| names.iter().any(|name| known.site.flag(name).is_ok_and(|set| set));
    let rows = x[usize::from(is_set(["transpose_a", "adj_x"]))];
    let columns = y[usize::from(!is_set(["transpose_b", "adj_y"]))];
    Some([broadcast(x_batch, y_batch)?, vec![rows, columns]].concat())
});

pub(super) const TRANSPOSE: ShapeRule = ShapeRule::Custom(|known| {
    let dims = known.dims(0)?;
    let Some(permutation) = known.integers(1) else { return Some(vec![DYNAMIC; dims.len()]) };
    permutation.iter().map(|&axis| Some(dims[wrap_axis(axis, dims.len()).ok()?])).collect()
});

pub(super) const EXPAND_DIMS: ShapeRule = ShapeRule::Custom(|known| {
    let mut dims = known.dims(0)?;
    dims.insert(known.axis(1, dims.len() + 1)?, 1);
    Some(dims)
});

pub(super) const PACK: ShapeRule = ShapeRule::Custom(|known| {
    let mut dims = (0..known.operand_count()).find_map(|operand| known.dims(operand))?;
    let axis = wrap_axis(known.site.int("axis").ok()?, dims.len() + 1).ok()?;
    dims.insert(axis, known.operand_count() as i64);
    Some(dims)
});

pub(super) const UNPACK: ShapeRule = ShapeRule::Custom(|known| {
    let mut dims = known.dims(0)?;
    dims.remove(wrap_axis(known.site.int("axis").ok()?, dims.len()).ok()?);
    Some(dims)
});

pub(super) const CONCAT: ShapeRule = ShapeRule::Custom(|known| {
    let parts = known.operand_count().checked_sub(1)?;
    let mut dims = (0..parts).find_map(|part| known.dims(part))?;
    let axis = known.axis(parts, dims.len())?;
    let size = |part| known.dims(part)?.get(axis).copied().filter(|&size| size != DYNAMIC);
    let total = (0..parts).try_fold(0i64, |total, part| total.checked_add(size(part)?));
    dims[axis] = total.unwrap_or(DYNAMIC);
    Some(dims)
});

fn broadcast(x: &[i64], y: &[i64]) -> Option<Partial> {
    let (longer, shorter) = if x.len() >= y.len() { (x, y) } else { (y, x) };
    let mut dims = longer.to_vec();
    for (size, &other) in dims.iter_mut().rev().zip(shorter.iter().rev()) {
        *size = match (*size, other) {
            (1, size) | (size, 1) | (DYNAMIC, size) | (size, DYNAMIC) => size,
            (size, other) => (size == other).then_some(size)?,
        };
    }
    Some(dims)
}
