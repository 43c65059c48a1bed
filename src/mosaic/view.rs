//! What a memref shows of its buffer. Each is worked out where it is used, from the chain of ops
//! that made it, so another device can do the same given the chain's scalars.

use super::buffers::{Buffer, BufferId};
use super::packing::{bitcast_rows, regroup_rows};
use super::types::{self, recast};
use crate::error::{Result, error};
use crate::hlo::{Builder, Node, Padding, require};
use crate::ir::{DYNAMIC, Module, OpId, ValueId};
use crate::tensor::{DType, Dims, Shape};

#[derive(Clone)]
pub(super) struct View<'b> {
    pub buffer: BufferId,
    pub dtype: DType,
    /// What is done to the buffer before `spans` apply.
    layers: Vec<Layer<'b>>,
    spans: Vec<Span<'b>>,
    /// They matter only once the view is used: a wait needs just its size.
    pub limits: Vec<Limit<'b>>,
}

/// The positions that a view shows along one axis.
#[derive(Clone, Copy)]
struct Span<'b> {
    /// How many there are to choose from.
    extent: usize,
    start: Node<'b>,
    size: usize,
    stride: usize,
    /// How far past its end a slice of dynamic size may reach.
    slack: usize,
    /// If only so many of the `size` count.
    length: Option<Node<'b>>,
    is_squeezed: bool,
}

#[derive(Clone)]
enum Layer<'b> {
    Part(Vec<Span<'b>>),
    Reshape(Dims),
    Bitcast { from: DType, to: DType },
}

/// A slice, which must lie within what it was cut from.
#[derive(Clone, Copy)]
pub(super) struct Limit<'b> {
    pub axis: usize,
    pub start: Node<'b>,
    pub length: Node<'b>,
    pub available: Node<'b>,
}

/// Which array of a buffer is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Plane {
    Data,
    /// A number for each element.
    Shadow,
}

pub(super) fn is_view(module: &Module, op: OpId) -> bool {
    let (dialect, name) = module.name(op).split_once('.').unwrap_or_default();
    let is_known = match dialect {
        "tpu" => matches!(
            name,
            "memref_slice" | "memref_squeeze" | "memref_reshape" | "memref_bitcast" | "annotate"
        ),
        _ => (dialect, name) == ("memref", "memory_space_cast"),
    };
    is_known && !module.operands(op).is_empty() && module.results(op).len() == 1
}

/// The ops that make a memref of its root, in order.
pub(super) fn chain(module: &Module, memref: ValueId) -> Vec<OpId> {
    let maker = |value| module.defining_op(value).filter(|&op| is_view(module, op));
    let mut ops =
        Vec::from_iter(std::iter::successors(maker(memref), |&op| maker(module.operand(op, 0))));
    ops.reverse();
    ops
}

/// The argument or allocation of which a memref is a view.
pub(super) fn root(module: &Module, memref: ValueId) -> ValueId {
    chain(module, memref).first().map_or(memref, |&op| module.operand(op, 0))
}

/// The starts and sizes in a memref's chain.
pub(super) fn scalars(module: &Module, memref: ValueId) -> Vec<ValueId> {
    chain(module, memref).into_iter().flat_map(|op| &module.operands(op)[1..]).copied().collect()
}

impl<'b> View<'b> {
    /// The part of a buffer that has the given shape. `starts` count from inside its margins.
    pub fn new(id: BufferId, buffer: &Buffer, starts: &[Node<'b>], shape: &Shape) -> Self {
        let extents = buffer.padded_shape().dims;
        let spans =
            starts.iter().zip(&shape.dims).zip(0..extents.len()).map(|((&start, &size), axis)| {
                Span {
                    extent: extents[axis],
                    slack: buffer.slack[axis],
                    ..Span::whole(size, start + buffer.margins[axis].low)
                }
            });
        let (layers, limits) = Default::default();
        Self { buffer: id, dtype: shape.dtype, layers, spans: spans.collect(), limits }
    }

    /// Applies the next op of a chain, whose scalars are taken from the front of `scalars`.
    pub fn through(
        mut self,
        builder: &'b Builder,
        module: &Module,
        op: OpId,
        scalars: &mut &[Node<'b>],
    ) -> Result<Self> {
        let ty = module.ty(module.result(op, 0));
        let own = scalars.split_off(..module.operands(op).len() - 1).unwrap_or_default();
        let dims = ty.dims().unwrap_or_default();
        match module.name(op) {
            "tpu.memref_slice" => {
                let (starts, lengths) = own.split_at(dims.len().min(own.len()));
                self.slice(starts, dims, lengths, &[])
            }
            "tpu.memref_squeeze" => self.squeeze(dims),
            "tpu.memref_reshape" => self.reshape(builder, &types::shape(ty)?.dims),
            "tpu.memref_bitcast" => {
                let (from, to) = (self.dtype, types::shape(ty)?);
                self.dtype = to.dtype;
                if from.bits() == to.dtype.bits() {
                    return Ok(self);
                }
                self.wrapped(builder, Layer::Bitcast { from, to: to.dtype }, &to.dims)
            }
            _ => Ok(self),
        }
    }

    /// Each size that is [`DYNAMIC`] is the next of `lengths`. Strides that are left out are 1.
    pub fn slice(
        mut self,
        starts: &[Node<'b>],
        sizes: &[i64],
        lengths: &[Node<'b>],
        strides: &[usize],
    ) -> Result<Self> {
        let rank = self.dims().len();
        require!(
            starts.len() == rank && sizes.len() == rank,
            "a ref of rank {rank} needs as many indices"
        );
        let is_index = |it: &Node| it.shape() == Shape::scalar(DType::I32);
        require!(starts.iter().chain(lengths).all(is_index), "an index must be an i32");
        let mut lengths = lengths.iter();
        for (axis, span) in self.spans.iter_mut().filter(|it| !it.is_squeezed).enumerate() {
            if sizes[axis] != span.size as i64 {
                let slack = std::mem::take(&mut span.slack);
                span.size += if sizes[axis] == DYNAMIC { slack } else { 0 };
            }
            let (start, available) = (starts[axis], span.count());
            (span.start, span.stride) =
                (span.start + start, strides.get(axis).copied().unwrap_or(1));
            span.length = if sizes[axis] == DYNAMIC {
                Some(*lengths.next().ok_or_else(|| error!(InvalidProgram, "a size is missing"))?)
            } else {
                span.size = sizes[axis] as usize;
                None
            };
            require!(
                span.reach() <= span.extent,
                "it takes {} positions of axis {axis}, which is out of range for a size of {}",
                span.reach(),
                span.extent
            );
            let length = span.length.unwrap_or_else(|| start.scalar_like(span.reach()));
            self.limits.push(Limit { axis, start, length, available });
        }
        Ok(self)
    }

    /// A size that is known only at run time counts as its bound.
    pub fn dims(&self) -> Dims {
        self.shown().map(|span| span.size).collect()
    }

    /// How many positions each axis has at run time.
    pub fn lengths(&self) -> Vec<Node<'b>> {
        self.shown().map(Span::count).collect()
    }

    pub fn is_dynamic(&self) -> bool {
        self.spans.iter().any(|span| span.length.is_some())
    }

    /// Lowers the bounds of the sizes that are known only at run time.
    pub fn bounded(mut self, dims: &[usize]) -> Self {
        for (span, &bound) in self.spans.iter_mut().filter(|it| !it.is_squeezed).zip(dims) {
            if span.length.is_some() {
                span.size = span.size.min(bound);
            }
        }
        self
    }

    /// Which of the elements within the bounds count.
    pub fn mask(&self, builder: &'b Builder) -> Result<Node<'b>> {
        let positions = Shape::new(DType::I32, &self.dims());
        let mut mask = builder.splat(&positions.with_dtype(DType::Bool), true);
        for (axis, length) in self.shown().enumerate().filter_map(|(at, it)| Some((at, it.length?)))
        {
            mask = mask & builder.iota(&positions, axis)?.lt(length);
        }
        Ok(mask)
    }

    pub fn read(&self, stored: Node<'b>, plane: Plane) -> Result<Node<'b>> {
        let inner = self.layers.iter().try_fold(stored, |x, layer| layer.read(x, plane))?;
        let part = cut(inner, &self.spans)?.reshape(&self.dims())?;
        Ok(if plane == Plane::Data { recast(part, self.dtype) } else { part })
    }

    /// What is stored once `value` is in the view.
    pub fn write(&self, stored: Node<'b>, value: Node<'b>, plane: Plane) -> Result<Node<'b>> {
        let (mut inner, mut around) = (stored, Vec::new());
        for layer in &self.layers {
            around.push(inner);
            inner = layer.read(inner, plane)?;
        }
        let changed = paste(inner, &self.spans, recast(value, inner.dtype()))?;
        let mut layers = self.layers.iter().zip(around).rev();
        layers.try_fold(changed, |x, (layer, around)| layer.write(around, x, plane))
    }

    fn shown(&self) -> impl Iterator<Item = &Span<'b>> {
        self.spans.iter().filter(|span| !span.is_squeezed)
    }

    fn squeeze(mut self, dims: &[i64]) -> Result<Self> {
        let mut kept = dims.iter().peekable();
        for span in self.spans.iter_mut().filter(|it| !it.is_squeezed) {
            let size = span.length.map_or(span.size as i64, |_| DYNAMIC);
            span.is_squeezed = kept.next_if_eq(&&size).is_none();
            require!(!span.is_squeezed || size == 1, "a ref cannot be squeezed to {dims:?}");
        }
        require!(kept.next().is_none(), "a ref cannot be squeezed to {dims:?}");
        Ok(self)
    }

    /// One of a stack of whole arrays is reshaped where it lies, so that using a little of it does
    /// not copy all of it.
    fn reshape(mut self, builder: &'b Builder, dims: &[usize]) -> Result<Self> {
        let stacked =
            self.spans.iter().take_while(|it| it.size == 1 && it.length.is_none()).count();
        let (stack, rest) = self.spans.split_at(stacked);
        if !rest.iter().all(|span| span.size == span.extent && span.length.is_none()) {
            return self.wrapped(builder, Layer::Reshape(dims.into()), dims);
        }
        let zero = builder.scalar(DType::I32, 0);
        let start = stack.iter().fold(zero, |index, span| index * span.extent + span.start);
        let extent = stack.iter().map(|span| span.extent).product();
        self.layers.push(Layer::Reshape([&[extent], dims].concat().into()));
        self.spans = vec![Span { extent, is_squeezed: true, ..Span::whole(1, start) }];
        self.spans.extend(dims.iter().map(|&size| Span::whole(size, zero)));
        Ok(self)
    }

    fn wrapped(mut self, builder: &'b Builder, layer: Layer<'b>, dims: &[usize]) -> Result<Self> {
        require!(!self.is_dynamic(), "a ref of dynamic size cannot be reshaped or bitcast");
        let (shown, zero) = (self.dims(), builder.scalar(DType::I32, 0));
        let spans = dims.iter().map(|&size| Span::whole(size, zero)).collect();
        let part = Layer::Part(std::mem::replace(&mut self.spans, spans));
        self.layers.extend([part, Layer::Reshape(shown), layer]);
        Ok(self)
    }
}

impl<'b> Span<'b> {
    fn whole(size: usize, start: Node<'b>) -> Self {
        Self { extent: size, start, size, stride: 1, slack: 0, length: None, is_squeezed: false }
    }

    fn count(&self) -> Node<'b> {
        self.length.unwrap_or_else(|| self.start.scalar_like(self.size))
    }

    /// From the first position to the last.
    fn reach(&self) -> usize {
        self.size
            .checked_sub(1)
            .map_or(0, |gaps| gaps.saturating_mul(self.stride).saturating_add(1))
    }

    /// How far past the start of a slice of the full `size` it starts, since that slice must fit.
    fn overhang(&self) -> Node<'b> {
        (self.start - (self.extent - self.size)).maximum(0)
    }
}

impl<'b> Layer<'b> {
    fn read(&self, x: Node<'b>, plane: Plane) -> Result<Node<'b>> {
        match (self, plane) {
            (Self::Part(spans), _) => cut(x, spans),
            (Self::Reshape(dims), _) => x.reshape(dims),
            (&Self::Bitcast { to, .. }, Plane::Data) => bitcast_rows(x, to),
            (&Self::Bitcast { from, to }, Plane::Shadow) => regroup_rows(x, from, to),
        }
    }

    fn write(&self, around: Node<'b>, x: Node<'b>, plane: Plane) -> Result<Node<'b>> {
        match (self, plane) {
            (Self::Part(spans), _) => paste(around, spans, x),
            (Self::Reshape(_), _) => x.reshape(&around.dims()),
            (Self::Bitcast { .. }, Plane::Data) => bitcast_rows(x, around.dtype()),
            (&Self::Bitcast { from, to }, Plane::Shadow) => regroup_rows(x, to, from),
        }
    }
}

fn covered<'b>(spans: &[Span<'b>]) -> (Vec<Node<'b>>, Dims) {
    spans.iter().map(|span| (span.start, span.reach())).unzip()
}

fn cut<'b>(array: Node<'b>, spans: &[Span<'b>]) -> Result<Node<'b>> {
    let (starts, reaches) = covered(spans);
    let strides = Vec::from_iter(spans.iter().map(|span| span.stride.max(1)));
    let part =
        array.dynamic_slice(&starts, &reaches)?.slice(&vec![0; spans.len()], &reaches, &strides)?;
    // A stride of zero repeats a position.
    let mut part = part.broadcast_to(&Dims::from_iter(spans.iter().map(|span| span.size)))?;
    for (axis, span) in spans.iter().enumerate().filter(|(_, span)| span.length.is_some()) {
        let roomy = part.pad_axis(0, axis, Padding::edges(0, span.size as i64))?;
        part = roomy.dynamic_slice_axis(axis, span.overhang(), span.size)?;
    }
    Ok(part)
}

fn paste<'b>(array: Node<'b>, spans: &[Span<'b>], part: Node<'b>) -> Result<Node<'b>> {
    let (builder, (starts, reaches)) = (array.builder(), covered(spans));
    let mut part = part.reshape(&Dims::from_iter(spans.iter().map(|span| span.size)))?;
    let mut masks = Vec::new();
    for (axis, span) in spans.iter().enumerate() {
        let positions = || builder.iota(&Shape::new(DType::I32, &reaches), axis);
        if let Some(length) = span.length {
            let roomy = part.pad_axis(0, axis, Padding::edges(span.size as i64, 0))?;
            part = roomy.dynamic_slice_axis(axis, span.size as i64 - span.overhang(), span.size)?;
            let positions = positions()? - span.overhang();
            masks.push(positions.ge(0) & positions.lt(length));
        } else if span.reach() != span.size {
            require!(span.stride > 0, "a store cannot have a stride of zero");
            let line = builder.iota(&Shape::new(DType::I32, &[span.reach()]), 0)?;
            part = part.take(line / span.stride, axis)?;
            masks.push((positions()? % line.scalar_like(span.stride)).eq(0));
        }
    }
    if let Some(mask) = masks.into_iter().reduce(|x, y| x & y) {
        part = mask.select(part, array.dynamic_slice(&starts, &reaches)?);
    }
    array.dynamic_update_slice(part, &starts)
}
