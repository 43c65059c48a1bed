//! Ops that apply a body to elements: reductions, scatters and sorts.

use super::{Builder, Node};
use crate::error::Result;
use crate::hlo::infer::require;
use crate::hlo::{BinaryOp, Body, Direction, Indexing, Op, WindowAxis, pick};
use crate::tensor::{DType, Dims, Shape};

macro_rules! reductions {
    ($($method:ident $op:ident),+) => {$(
        pub fn $method(self, axes: &[usize]) -> Result<Self> {
            self.reduce(BinaryOp::$op, axes)
        }
    )+};
}

impl<'b> Node<'b> {
    reductions! { sum Add, product Multiply, max Maximum, min Minimum, any Or, all And }

    /// Every axis, for reducing to a scalar.
    pub fn axes(self) -> Dims {
        (0..self.rank()).collect()
    }

    /// Removes `axes`, combining along them in this node's own type.
    pub fn reduce(self, op: BinaryOp, axes: &[usize]) -> Result<Self> {
        let combine = self.builder.combiner(op, self.dtype())?;
        Ok(self.builder.reduce(&[self], &[self.identity(op)], axes, combine)?[0])
    }

    pub fn mean(self, axes: &[usize]) -> Result<Self> {
        let sum = self.sum(axes)?;
        Ok(sum / pick(&self.dims(), axes).iter().product::<usize>())
    }

    /// The scalar of this node's type that `op` leaves other values unchanged by.
    pub fn identity(self, op: BinaryOp) -> Self {
        self.scalar_like(op.identity(self.dtype()))
    }

    /// Whether this is a constant that holds the identity of an associative `op`.
    pub fn is_identity_of(self, op: BinaryOp) -> bool {
        op.is_commutative() && self.as_splat() == self.identity(op).as_splat()
    }

    /// The first position of the greatest element. NaN counts as the greatest.
    pub fn argmax(self, axis: usize, dtype: DType) -> Result<Self> {
        self.best_position(axis, dtype, BinaryOp::Maximum)
    }

    /// The first position of the least element. NaN counts as the least.
    pub fn argmin(self, axis: usize, dtype: DType) -> Result<Self> {
        self.best_position(axis, dtype, BinaryOp::Minimum)
    }

    /// Two plain reductions, which devices run faster than one over pairs.
    fn best_position(self, axis: usize, dtype: DType, best: BinaryOp) -> Result<Self> {
        let size = self.size(axis)?;
        require!(size > 0, "axis {axis} of {} is empty, so it has no best element", self.shape());
        let is_best = self.eq(self.reduce(best, &[axis])?.expand_dims(&[axis])?);
        let is_best = if self.dtype().is_float() { is_best | self.is_nan() } else { is_best };
        let counter = if i32::try_from(size).is_ok() { DType::I32 } else { DType::I64 };
        let positions = self.builder.iota(&self.shape().with_dtype(counter), axis)?;
        Ok(is_best.select(positions, size - 1).min(&[axis])?.convert(dtype))
    }

    /// Padding holds the identity of `op`.
    pub fn reduce_window(self, op: BinaryOp, window: &[WindowAxis]) -> Result<Self> {
        let combine = self.builder.combiner(op, self.dtype())?;
        Ok(self.builder.reduce_window(&[self], &[self.identity(op)], window, combine)?[0])
    }

    pub fn select_and_scatter(
        self,
        source: Self,
        initial: Self,
        window: &[WindowAxis],
        select: Body,
        combine: Body,
    ) -> Result<Self> {
        let op = Op::SelectAndScatter { window: window.to_vec(), select, combine };
        self.builder.single(op, &[self, source, initial], None)
    }

    /// Combines `updates` into this node with `op`; with `None`, they replace its elements.
    pub fn scatter(
        self,
        indices: Self,
        updates: Self,
        indexing: Indexing,
        op: Option<BinaryOp>,
    ) -> Result<Self> {
        let combine = self.builder.scalar_body(&[self.dtype(); 2], |pair| {
            Ok(vec![op.map_or(pair[1], |op| pair[0].binary(op, pair[1]))])
        })?;
        Ok(self.builder.scatter(&[self], indices, &[updates], indexing, combine)?[0])
    }
}

impl Builder {
    /// A closed body on scalars.
    pub fn scalar_body<'b>(
        &'b self,
        dtypes: &[DType],
        build: impl FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Body> {
        self.body(&Vec::from_iter(dtypes.iter().copied().map(Shape::scalar)), build)
    }

    /// The body `op(x, y)`.
    pub fn combiner(&self, op: BinaryOp, dtype: DType) -> Result<Body> {
        self.scalar_body(&[dtype; 2], |pair| Ok(vec![pair[0].binary(op, pair[1])]))
    }

    /// The body that compares `x` with `y`.
    pub fn comparator(&self, direction: Direction, dtype: DType) -> Result<Body> {
        self.scalar_body(&[dtype; 2], |pair| Ok(vec![pair[0].compare(direction, pair[1])]))
    }

    /// `combine` takes the accumulators, then an element of each array.
    pub fn reduce<'b>(
        &'b self,
        arrays: &[Node<'b>],
        initial: &[Node<'b>],
        axes: &[usize],
        combine: Body,
    ) -> Result<Vec<Node<'b>>> {
        let mut axes = Dims::from_slice(axes);
        axes.sort_unstable();
        self.instruction(Op::Reduce { axes, combine }, &[arrays, initial].concat(), &[])
    }

    pub fn reduce_window<'b>(
        &'b self,
        arrays: &[Node<'b>],
        initial: &[Node<'b>],
        window: &[WindowAxis],
        combine: Body,
    ) -> Result<Vec<Node<'b>>> {
        let op = Op::ReduceWindow { window: window.to_vec(), combine };
        self.instruction(op, &[arrays, initial].concat(), &[])
    }

    pub fn scatter<'b>(
        &'b self,
        arrays: &[Node<'b>],
        indices: Node<'b>,
        updates: &[Node<'b>],
        indexing: Indexing,
        combine: Body,
    ) -> Result<Vec<Node<'b>>> {
        let op = Op::Scatter { indexing: Box::new(indexing), combine };
        self.instruction(op, &[arrays, &[indices], updates].concat(), &[])
    }

    /// `precedes` takes two elements of the first array, then two of the second, and so on.
    pub fn sort<'b>(
        &'b self,
        arrays: &[Node<'b>],
        axis: usize,
        precedes: Body,
    ) -> Result<Vec<Node<'b>>> {
        self.instruction(Op::Sort { axis, precedes }, arrays, &[])
    }

    /// Sorts all arrays by the total order of the first: `Lt` ascends and `Gt` descends.
    pub fn sort_by_first<'b>(
        &'b self,
        arrays: &[Node<'b>],
        axis: usize,
        direction: Direction,
    ) -> Result<Vec<Node<'b>>> {
        require!(!arrays.is_empty(), "there is nothing to sort");
        let dtypes: Vec<DType> = arrays.iter().flat_map(|array| [array.dtype(); 2]).collect();
        let precedes = self
            .scalar_body(&dtypes, |keys| Ok(vec![keys[0].compare_totally(direction, keys[1])]))?;
        self.sort(arrays, axis, precedes)
    }
}
