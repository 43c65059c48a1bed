//! Lookups and updates on SparseCores, the units of a chip that each hold a shard of a table.
//!
//! A replica's table has its SparseCores' shards one after another. Its host sorts the batch's
//! lookups into a run for each pair of a SparseCore that has the sample and one, on any replica,
//! that has the row. Here each replica gets the runs for its rows, and works on those alone.

use super::prelude::*;
use super::scatter::scatter_rows;
use crate::hlo::{Collective, Direction, Padding, math};
use crate::ops::embedding::{Limits, Optimizer, Quantization};
use crate::ops::host::sparse_core::{ALIGNMENT, row_pointer_count};
use crate::proto::tpu::embedding::{AdagradMomentumParameters, AdamParameters, FtrlParameters};

pub(super) const OPS: &[OpDef] = &[
    single("XlaSparseDenseMatmulWithStaticBufferSize", look_up)
        .collective()
        .defaults(&[(SPARSE_CORES, Int(-1))])
        .ignores(&["max_unique_ids_per_sparse_core", "table_name"]),
    updating("XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize", |op| update(op, Optimizer::Sgd)),
    updating("XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize", |op| {
        update(op, Optimizer::Adagrad)
    }),
    updating("XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize", adagrad_momentum),
    updating("XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize", adam),
    updating("XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize", ftrl),
    // Both only spare a real core the copy of a buffer's unused end.
    several("TPUCopyWithDynamicShape", |op| op.tensors(..)).shape(ShapeRule::Pairwise),
    several("TPUAnnotateTensorsWithDynamicShape", |op| op.tensors(..)).shape(ShapeRule::Pairwise),
];

const SPARSE_CORES: &str = "num_sparsecores_per_device";

/// An index that a scatter skips, even in the strict mode.
const NOWHERE: i32 = i32::MAX;

const fn updating(
    name: &'static str,
    lower: for<'b> fn(&Call<'b>) -> Result<Vec<Node<'b>>>,
) -> OpDef {
    several(name, lower).collective().like(6).ignores(&["table_name"]).defaults(&[
        (SPARSE_CORES, Int(-1)),
        ("clip_weight_min", Float(f32::NEG_INFINITY)),
        ("clip_weight_max", Float(f32::INFINITY)),
    ])
}

fn look_up<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([.., table, _], samples) = (op.operands::<6>()?, op.count("input_size")?);
    let limits = limits(op, "quantization_config_low", "quantization_config_high")?;
    let levels = op.int("quantization_config_num_buckets")?;
    let Lookups { rows, samples: targets, gains, is_real } = own_lookups(op, table, samples)?;
    let mut read = table.take(rows, 0)?;
    if levels > 0 {
        read = Quantization::new(limits, levels)?.round(read);
    }
    let dims = [op.context.options().replicas * samples, table.size(1)?];
    let parts = sums(&dims, is_real.select(targets, NOWHERE), read, gains)?;
    exchange(op, parts.reshape(&[op.context.options().replicas, samples, dims[1]])?)?.sum(&[0])
}

/// Sums each row's gradients over all replicas' samples, and then takes one step.
fn update<'b>(op: &Call<'b>, optimizer: Optimizer) -> Result<Vec<Node<'b>>> {
    let count = optimizer.array_count();
    require!(op.values.len() == count + 7, "expected {} operands", count + 7);
    let ([.., gradients, rate, table], arrays) = (op.leading::<7>()?, op.tensors(6..6 + count)?);
    let Lookups { rows, samples, gains, is_real } = own_lookups(op, table, gradients.size(0)?)?;
    require!(arrays.iter().all(|it| it.shape() == table.shape()), "a slot is unlike its table");
    require!(gradients.dims()[1..] == table.dims()[1..], "the gradients are unlike table rows");
    let gradients = gradients.collective(Collective::AllGather { axis: 0 }, &everyone(op))?;

    let keyed = [is_real.select(rows, NOWHERE), samples, gains];
    let sorted = op.builder().sort_by_first(&keyed, 0, Direction::Lt)?;
    let (rows, samples, gains) = (sorted[0], sorted[1], sorted[2]);
    let is_new = rows.ne(rows.pad_axis(-1, 0, Padding::edges(1, -1))?).convert(DType::I32);
    let ranks = math::cumulative(is_new, BinaryOp::Add, 0, false, false)? - 1;
    let ranks = rows.eq(NOWHERE).select(NOWHERE, ranks);

    let runs = op.context.options().replicas * sparse_cores(op)?.pow(2);
    let most = op.count("max_unique_ids_per_sparse_core")?.saturating_mul(runs);
    let most = most.min(table.size(0)?).min(rows.size(0)?);
    let touched = rows.scalar_like(NOWHERE).broadcast_to(&[most])?;
    let touched = scatter_rows(touched, ranks, rows, None)?;
    let totals = sums(&[most, table.size(1)?], ranks, gradients.take(samples, 0)?, gains)?;

    let sources = touched.eq(NOWHERE).select(0, touched);
    let mut state = arrays.iter().map(|it| it.take(sources, 0)).collect::<Result<Vec<_>>>()?;
    optimizer.step(&mut state, totals, rate.reshape(&[])?);
    state[0] = limits(op, "clip_weight_min", "clip_weight_max")?.clip(state[0]);
    arrays.into_iter().zip(state).map(|(all, new)| scatter_rows(all, touched, new, None)).collect()
}

fn adagrad_momentum<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let parameters = AdagradMomentumParameters {
        momentum: op.float("beta1")? as f32,
        use_nesterov: op.flag("use_nesterov")?,
        exponent: op.float("exponent")? as f32,
        beta2: op.float("beta2")? as f32,
        epsilon: op.float("epsilon")? as f32,
    };
    update(op, Optimizer::AdagradMomentum(parameters))
}

fn adam<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let parameters = AdamParameters {
        beta1: op.float("beta1")? as f32,
        beta2: op.float("beta2")? as f32,
        epsilon: op.float("epsilon")? as f32,
        use_non_lazy_adam: false,
        use_sum_inside_sqrt: op.flag("use_sum_inside_sqrt")?,
    };
    update(op, Optimizer::Adam(parameters))
}

fn ftrl<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let parameters = FtrlParameters {
        l1: op.float("l1_regularization_strength")? as f32,
        l2: op.float("l2_regularization_strength")? as f32,
        lr_power: op.float("learning_rate_power")? as f32,
        multiply_linear_by_lr: op.flag("multiply_linear_by_learning_rate")?,
        beta: op.float("beta")? as f32,
        allow_zero_accumulator: false,
    };
    update(op, Optimizer::Ftrl(parameters))
}

fn limits(op: &Call, lower: &str, upper: &str) -> Result<Limits> {
    Ok(Limits { lower: op.float(lower)? as f32, upper: op.float(upper)? as f32 })
}

/// Vectors with room for the most lookups that the host lets through. The rest are zeros.
struct Lookups<'b> {
    rows: Node<'b>,
    /// Numbered through all replicas.
    samples: Node<'b>,
    gains: Node<'b>,
    is_real: Node<'b>,
}

/// All replicas' lookups in this one's `table`. Each replica has `samples` samples.
fn own_lookups<'b>(op: &Call<'b>, table: Node<'b>, samples: usize) -> Result<Lookups<'b>> {
    let [pointers, sample_ids, row_ids, gains] = op.leading()?;
    let (builder, replicas, cores) =
        (op.builder(), op.context.options().replicas, sparse_cores(op)?);
    if op.context.options().partitions > 1 {
        bail!(Unsupported, "embeddings with several cores for a replica are not supported");
    }
    require!(table.rank() == 2, "the table must be a matrix");
    require!(
        table.size(0)?.is_multiple_of(cores) && samples.is_multiple_of(cores),
        "{cores} SparseCores must share the rows and the samples evenly"
    );
    let minibatches = op.operand(op.values.len() - 1)?.reshape(&[])?;
    builder.assert(minibatches.eq(1), "minibatches are not supported", &[])?;

    let (shards, runs) = (replicas * cores, cores * cores);
    let stride = shards.next_multiple_of(ALIGNMENT);
    let ends = pointers.slice_axis(0, 0..cores * stride)?;
    let starts = (ends.pad_axis(0, 0, Padding::edges(1, -1))? + (ALIGNMENT - 1)) / ALIGNMENT;
    let by_replica = |bounds: Node<'b>| {
        let used = bounds.reshape(&[cores, stride])?.slice_axis(1, 0..shards)?;
        used.reshape(&[cores, replicas, cores])?.transpose(&[1, 0, 2])?.reshape(&[replicas, runs])
    };
    let ends = by_replica(ends)?;
    let sizes = ends - by_replica(starts * ALIGNMENT)?;
    let totals = math::cumulative(sizes, BinaryOp::Add, 1, false, false)?;

    // The runs for each replica are laid end to end, without their padding.
    let room = op.count("max_ids_per_sparse_core")?.saturating_mul(runs).min(gains.size(0)?);
    let (dims, wide) = ([replicas, room], [replicas, runs, room]);
    let iota = |dims: &[usize], axis| builder.iota(&Shape::new(DType::I32, dims), axis);
    let is_past = totals.broadcast(&wide, &[0, 1])?.le(iota(&wide, 2)?);
    let run = is_past.convert(DType::I32).sum(&[1])?;
    let (is_real, run) = (run.lt(runs), run.minimum(runs - 1));
    let shift = (ends - totals).flatten()?.take(iota(&dims, 0)? * runs + run, 0)?;
    let positions = is_real.select(iota(&dims, 1)? + shift, 0);

    let rows = row_ids.take(positions, 0)? + run % cores * (table.size(0)? / cores);
    let first_sample = builder.replica_id().convert(DType::I32) * samples;
    let samples = sample_ids.take(positions, 0)? + run / cores * (samples / cores) + first_sample;
    let sent = |x: Node<'b>, padding: i32| exchange(op, is_real.select(x, padding))?.flatten();
    let rows = sent(rows, -1)?;
    Ok(Lookups {
        is_real: rows.ge(0),
        rows: rows.maximum(0),
        samples: sent(samples, 0)?,
        gains: sent(gains.take(positions, 0)?, 0)?,
    })
}

/// On a chip. Where the op leaves it to the hardware, the size of the host's buffer tells.
fn sparse_cores(op: &Call) -> Result<usize> {
    const MOST: usize = 16;
    let (stated, pointers) = (op.int(SPARSE_CORES)?, op.operand(0)?.element_count());
    let fits = |&cores: &usize| match stated {
        ..=0 => row_pointer_count(op.context.options().replicas, cores) == Some(pointers),
        _ => cores as i64 == stated,
    };
    let Some(cores) = (1..=MOST).find(fits) else {
        bail!(InvalidProgram, "the row pointers were not made for these replicas and SparseCores");
    };
    Ok(cores)
}

/// A matrix in which each of `rows`, times its gain, has been added to the row at its target.
fn sums<'b>(
    dims: &[usize],
    targets: Node<'b>,
    rows: Node<'b>,
    gains: Node<'b>,
) -> Result<Node<'b>> {
    let terms = rows * gains.broadcast(&rows.dims(), &[0])?;
    scatter_rows(rows.scalar_like(0).broadcast_to(dims)?, targets, terms, Some(BinaryOp::Add))
}

/// Sends each replica its row of `x`, and gives a row from each.
fn exchange<'b>(op: &Call<'b>, x: Node<'b>) -> Result<Node<'b>> {
    x.collective(Collective::AllToAll { split_axis: 0, concat_axis: 0 }, &everyone(op))
}

fn everyone(op: &Call) -> [Vec<usize>; 1] {
    [(0..op.context.options().replicas).collect()]
}
