//! The ops through which TensorFlow programs use XLA's own operations.

use super::prelude::*;
use crate::error::error;
use crate::hlo::{
    Body, Convolution, ConvolutionLayout, Direction, Dot, Indexing, Padding, Precision, WindowAxis,
};
use crate::proto::xla::{
    ConvolutionDimensionNumbers, DotDimensionNumbers, IndexingDimensionNumbers, PrecisionConfig,
};

pub(super) const OPS: &[OpDef] = &[
    single("XlaDot", dot).follows_sizes(),
    single("XlaDotV2", dot).follows_sizes(),
    single("XlaConv", convolve)
        .constants(&[2, 3, 4, 5, 6])
        .defaults(ONE_BATCH_GROUP)
        .follows_sizes(),
    single("XlaConvV2", convolve)
        .constants(&[2, 3, 4, 5, 6])
        .defaults(ONE_BATCH_GROUP)
        .follows_sizes(),
    several("XlaBroadcastHelper", align_ranks).constants(&[2]).follows_sizes(),
    single("XlaPad", pad).constants(&[2, 3, 4]).follows_sizes(),
    single("XlaDynamicSlice", dynamic_slice)
        .constants(&[2])
        .shape(ShapeRule::Given(2))
        .takes_sizes(),
    single("XlaDynamicUpdateSlice", dynamic_update_slice).like(0).follows_sizes(),
    single("XlaGather", gather).constants(&[2]).ignores(&["indices_are_sorted"]).takes_sizes(),
    several("XlaScatter", scatter).like(0).ignores(&["indices_are_sorted"]).follows_sizes(),
    several("XlaReduce", reduce).follows_sizes(),
    several("XlaVariadicReduce", reduce).follows_sizes(),
    several("XlaVariadicReduceV2", reduce).follows_sizes(),
    several("XlaReduceWindow", reduce_window).constants(&[2, 3, 4, 5, 6]).follows_sizes(),
    single("XlaSelectAndScatter", select_and_scatter).constants(&[1, 2, 3]).like(0).follows_sizes(),
    several("XlaSort", sort_by_key).shape(ShapeRule::Pairwise).follows_sizes(),
    several("XlaKeyValueSort", sort_by_key).shape(ShapeRule::Pairwise).follows_sizes(),
    several("XlaVariadicSort", sort)
        .constants(&[-1])
        .shape(ShapeRule::Pairwise)
        .ignores(&["is_stable"])
        .follows_sizes(),
    single("XlaReducePrecision", reduce_precision).elementwise(),
    several("XlaRngBitGenerator", random_bits).constants(&[0, 2]),
    several("XlaSplitND", split).obeys(&["paddings"]).follows_sizes(),
    several("ReadVariableXlaSplitND", split).reads().obeys(&["paddings"]),
    single("XlaConcatND", |op| join(op, op.tensors(..)?)).obeys(&["paddings"]).follows_sizes(),
    action("AssignVariableXlaConcatND", |op| {
        super::variables::assign(op, join(op, op.tensors(1..)?)?)
    })
    .obeys(&["paddings"]),
];

const ONE_BATCH_GROUP: &[(&str, Literal)] = &[("batch_group_count", Int(1))];

pub(super) fn message<M: prost::Message + Default>(op: &Call, attribute: &str) -> Result<M> {
    let decoded = M::decode(op.bytes(attribute)?);
    decoded.map_err(|cause| error!(InvalidProgram, "attribute '{attribute}' is malformed: {cause}"))
}

fn precision(op: &Call) -> Result<Precision> {
    let config: PrecisionConfig = message(op, "precision_config")?;
    Ok(match config.operand_precision.into_iter().max() {
        None | Some(0) => Precision::Default,
        Some(1) => Precision::High,
        Some(_) => Precision::Highest,
    })
}

/// The two factors of a product, in one type.
fn factors<'b>(op: &Call<'b>) -> Result<[Node<'b>; 2]> {
    let ([x, y], dtype) = (op.leading()?, op.result_dtype(0)?);
    Ok(if x.dtype() == y.dtype() { [x, y] } else { [x.convert(dtype), y.convert(dtype)] })
}

fn dot<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([x, y], numbers) =
        (factors(op)?, message::<DotDimensionNumbers>(op, "dimension_numbers")?);
    let dot = Dot {
        lhs_batch: naturals(&numbers.lhs_batch_dimensions)?,
        rhs_batch: naturals(&numbers.rhs_batch_dimensions)?,
        lhs_contracting: naturals(&numbers.lhs_contracting_dimensions)?,
        rhs_contracting: naturals(&numbers.rhs_contracting_dimensions)?,
        precision: precision(op)?,
    };
    let [x, y] =
        x.share_axes(y, dot.lhs_batch.iter().copied().zip(dot.rhs_batch.iter().copied()))?;
    x.dot_as(y, dot, op.result_dtype(0)?)
}

/// A window of the given sizes. The other arguments are positions of operands; without the
/// dilations of the base and of the window, there are none.
fn window(
    op: &Call,
    sizes: &[usize],
    strides: usize,
    padding: usize,
    dilations: Option<[usize; 2]>,
) -> Result<Vec<WindowAxis>> {
    let read = |operand: usize| {
        super::windows::per_axis(&op.integers(op.operand(operand)?)?, sizes.len(), "steps")
    };
    let (strides, padding) = (read(strides)?, op.integers(op.operand(padding)?)?);
    require!(padding.len() == 2 * sizes.len(), "the padding must have two sizes for each axis");
    let ones = || Ok(Dims::from_elem(1, sizes.len()));
    let [base, own] =
        [0, 1].map(|which| dilations.map_or_else(ones, |operands| read(operands[which])));
    let (base, own) = (base?, own?);
    let along = |axis: usize| WindowAxis {
        base_dilation: base[axis],
        window_dilation: own[axis],
        ..WindowAxis::new(sizes[axis], strides[axis])
            .padded(padding[2 * axis], padding[2 * axis + 1])
    };
    Ok((0..sizes.len()).map(along).collect())
}

fn convolve<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, filter] = factors(op)?;
    let numbers: ConvolutionDimensionNumbers = message(op, "dimension_numbers")?;
    let layout = |batch: i64, feature: i64, spatial: &[i64]| -> Result<ConvolutionLayout> {
        let named = naturals(&[batch, feature])?;
        Ok(ConvolutionLayout { batch: named[0], feature: named[1], spatial: naturals(spatial)? })
    };
    let kernel = layout(
        numbers.kernel_output_feature_dimension,
        numbers.kernel_input_feature_dimension,
        &numbers.kernel_spatial_dimensions,
    )?;
    let sizes = kernel.spatial.iter().map(|&axis| filter.size(axis)).collect::<Result<Dims>>()?;
    let convolution = Convolution {
        window: window(op, &sizes, 2, 3, Some([4, 5]))?,
        input: layout(
            numbers.input_batch_dimension,
            numbers.input_feature_dimension,
            &numbers.input_spatial_dimensions,
        )?,
        kernel,
        output: layout(
            numbers.output_batch_dimension,
            numbers.output_feature_dimension,
            &numbers.output_spatial_dimensions,
        )?,
        feature_groups: op.natural(op.operand(6)?)?,
        batch_groups: op.count("batch_group_count")?,
        precision: precision(op)?,
    };
    x.convolve_as(filter, convolution, op.result_dtype(0)?)
}

/// Gives the operand of lower rank axes of size 1, with its own at the listed places.
fn align_ranks<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, y, places] = op.operands()?;
    let (rank, places) = (x.rank().max(y.rank()), op.naturals(places)?);
    let align = |operand: Node<'b>| {
        if operand.rank() == rank || places.is_empty() {
            return Ok(operand);
        }
        operand.expand_dims(&crate::hlo::other_axes(rank, &[&places]))
    };
    Ok(vec![align(x)?, align(y)?])
}

fn pad<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, value, low, high, interior] = op.operands()?;
    let edges = op.integers(low)?.into_iter().zip(op.integers(high)?).zip(op.naturals(interior)?);
    x.pad(
        value,
        &edges.map(|((low, high), interior)| Padding { low, high, interior }).collect::<Vec<_>>(),
    )
}

fn dynamic_slice<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, starts, sizes] = op.operands()?;
    let (dims, sizes) = (op.shape_from(x.dtype(), sizes)?.dims, op.sizes_from(sizes)?);
    x.dynamic_slice(&starts.unstack(0)?, &dims)?.fit(&dims, &sizes)
}

fn dynamic_update_slice<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([x, update, starts], builder) = (op.operands()?, op.builder());
    let mut starts = starts.unstack(0)?;
    if !x.may_be_padded() && !update.may_be_padded() {
        return x.dynamic_update_slice(update, &starts);
    }
    require!(starts.len() == x.rank() && update.rank() == x.rank(), "the ranks differ");
    // Whether the update's padding would land only on padding.
    let mut is_harmless = builder.scalar(DType::Bool, true);
    for (axis, start) in starts.iter_mut().enumerate() {
        let (room, size, bound) = (x.get_size(axis)?, update.get_size(axis)?, update.size(axis)?);
        builder.assert(
            size.le(room),
            "an update of {} elements does not fit in {}",
            &[size, room],
        )?;
        *start = start.clamp(0, (room - size).convert(start.dtype()));
        is_harmless = is_harmless & (size.eq(bound) | size.eq(room));
    }
    let (whole, fits) =
        (x.whole()?, update.dims().iter().zip(x.dims()).all(|(&own, room)| own <= room));
    let updated = builder.if_else(is_harmless & fits, |is_harmless| {
        if is_harmless {
            return Ok(vec![whole.dynamic_update_slice(update.whole()?, &starts)?]);
        }
        let room = Vec::from_iter(update.dims().iter().map(|&it| Padding::edges(0, it as i64)));
        let larger = whole.pad(x.zero(), &room)?;
        let patch =
            update.fill_padding(&x.axes(), larger.dynamic_slice(&starts, &update.dims())?)?;
        let larger = larger.dynamic_update_slice(patch, &starts)?;
        Ok(vec![larger.slice(&vec![0; x.rank()], &x.dims(), &vec![1; x.rank()])?])
    })?;
    updated[0].sized_like(x)
}

fn indexing(op: &Call) -> Result<Indexing> {
    let numbers: IndexingDimensionNumbers = message(op, "dimension_numbers")?;
    Ok(Indexing {
        window_axes: naturals(&numbers.offset_dims)?,
        collapsed_axes: naturals(&numbers.collapsed_slice_dims)?,
        indexed_axes: naturals(&numbers.start_index_map)?,
        operand_batch_axes: naturals(&numbers.operand_batching_dims)?,
        indices_batch_axes: naturals(&numbers.start_indices_batching_dims)?,
        index_vector_axis: naturals(&[numbers.index_vector_dim])?[0],
    })
}

fn gather<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, indices, sizes] = op.operands()?;
    let dims = op.shape_from(x.dtype(), sizes)?.dims;
    let gathered = x.gather(indices, indexing(op)?, &dims)?;
    // A slice with a dynamic size must be the whole axis, and one of the whole axis gets its size.
    for (axis, size) in op.sizes_from(sizes)?.into_iter().enumerate() {
        if dims[axis] == x.size(axis)? && (size.is_some() || x.may_be_padded()) {
            x.fit_axis(axis, dims[axis], op.builder().size_or(size, dims[axis]))?;
        } else if let Some(size) = size {
            op.constant(size)?;
        }
    }
    Ok(gathered)
}

/// The function that an attribute names, on an element of each of `arrays`.
fn body<'b>(op: &Call<'b>, attribute: &str, arrays: &[Node<'b>]) -> Result<Body> {
    let dtypes: Vec<DType> = arrays.iter().map(|array| array.dtype()).collect();
    op.builder().scalar_body(&dtypes, |elements| op.apply(attribute, elements))
}

fn scatter<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, indices, updates] = op.operands()?;
    op.builder().scatter(
        &[x],
        indices,
        &[updates],
        indexing(op)?,
        body(op, "update_computation", &[x, x])?,
    )
}

fn reduce<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let operands = op.tensors(..)?;
    let (arrays, initial) = operands.split_at(operands.len() / 2);
    let axes = naturals(&op.ints("dimensions_to_reduce")?)?;
    op.builder().reduce(arrays, initial, &axes, body(op, "reducer", &operands)?)
}

fn reduce_window<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, initial, sizes] = op.leading()?;
    let window = window(op, &op.naturals(sizes)?, 3, 6, Some([4, 5]))?;
    op.builder().reduce_window(&[x], &[initial], &window, body(op, "computation", &[x, x])?)
}

fn select_and_scatter<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, sizes, _, _, source, initial] = op.operands()?;
    let window = window(op, &op.naturals(sizes)?, 2, 3, None)?;
    x.select_and_scatter(
        source,
        initial,
        &window,
        body(op, "select", &[x, x])?,
        body(op, "scatter", &[x, x])?,
    )
}

fn sort_by_key<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    op.builder().sort_by_first(
        &op.tensors(..)?,
        wrap_axis(-1, op.operand(0)?.rank())?,
        Direction::Lt,
    )
}

fn sort<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let last = op.values.len().saturating_sub(1);
    let (arrays, axis) = (op.tensors(..last)?, op.axis(op.operand(last)?, op.operand(0)?.rank())?);
    let pairs: Vec<Node> = arrays.iter().flat_map(|&array| [array; 2]).collect();
    op.builder().sort(&arrays, axis, body(op, "comparator", &pairs)?)
}

fn reduce_precision<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let bits = |name| op.count(name).map(|bits| bits.min(64) as u32);
    Ok(op.operand(0)?.reduce_precision(bits("exponent_bits")?, bits("mantissa_bits")?))
}

fn random_bits<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [_, state, sizes] = op.operands()?;
    let shape = op.shape_from(op.result_dtype(1)?, sizes)?;
    let unsigned = shape.with_dtype(shape.dtype.same_width_unsigned());
    let (state, bits) = state.random_bits(super::random::algorithm(op, 0)?, &unsigned)?;
    Ok(vec![state, bits.bitcast(shape.dtype)])
}

/// The padding at the end of each axis, which the attribute `paddings` gives. `sign` -1 removes it.
fn end_padding(op: &Call, rank: usize, sign: i64) -> Result<Vec<Padding>> {
    let mut sizes = naturals(&op.ints("paddings")?)?;
    sizes.resize(sizes.len().max(rank), 0);
    Ok(sizes.into_iter().map(|size| Padding::edges(0, sign * size as i64)).collect())
}

/// How many tiles there are along each axis, if that makes `total` in all.
fn tiling(op: &Call, attribute: &str, total: usize) -> Result<Dims> {
    let counts = naturals(&op.ints(attribute)?)?;
    let product = counts.iter().try_fold(1usize, |product, &count| product.checked_mul(count));
    require!(
        total > 0 && product == Some(total),
        "{attribute} is {counts:?}, but there are {total} tiles"
    );
    Ok(counts)
}

fn split<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x] = op.operands()?;
    let mut tiles = vec![x.pad(0, &end_padding(op, x.rank(), 1)?)?];
    for (axis, count) in tiling(op, "num_splits", op.result_count())?.into_iter().enumerate() {
        let parts = tiles.into_iter().map(|tile| super::slicing::cut_evenly(tile, axis, count));
        tiles = parts.collect::<Result<Vec<_>>>()?.concat();
    }
    Ok(tiles)
}

fn join<'b>(op: &Call<'b>, mut tiles: Vec<Node<'b>>) -> Result<Node<'b>> {
    for (axis, count) in tiling(op, "num_concats", tiles.len())?.into_iter().enumerate().rev() {
        tiles = tiles
            .chunks(count)
            .map(|row| op.builder().concatenate(row, axis))
            .collect::<Result<_>>()?;
    }
    tiles[0].pad(0, &end_padding(op, tiles[0].rank(), -1)?)
}
