//! Sorts a batch's lookups for the SparseCores, and holds it to the limits that they have.
//!
//! Each SparseCore of a chip takes an equal part of the samples. Of a table in `n` shards, one for
//! each SparseCore of all chips, row `i` is row `i / n` of shard `i % n`.

use super::prelude::*;
use crate::ops::embedding::{Combiner, Feature, Lookup};
use crate::ops::{ShapeRule, Site};

pub(super) const OPS: &[OpDef] = &[
    several("ConvertToListOfSparseCoreCooTensors", deal_samples),
    several("SortListOfSparseCoreCooTensors", sort_by_shard).ignores(&["feature_width"]),
    several("GetStatsFromListOfSparseCoreCooTensors", count_ids)
        .scalar()
        .ignores(&["feature_width", "sample_count_list"]),
    several("ConvertToSparseCoreCsrWrappedCooTensor", pack_runs)
        .shape(ShapeRule::Each(|known, result| {
            let [pointers, ids] = buffer_sizes(&known.site).ok()?.map(|size| vec![size as i64]);
            Some([pointers, ids.clone(), ids.clone(), ids].get(result).cloned().unwrap_or_default())
        }))
        .ignores(&["feature_width", "table_vocab_size"]),
];

/// Each run of lookups, and each SparseCore's row pointers, start at a multiple of this.
pub(in crate::ops) const ALIGNMENT: usize = 8;

/// What `TPUEmbeddingV2` leaves room for. It fills only the first.
const MINIBATCHES: usize = 64;

pub(in crate::ops) fn row_pointer_count(replicas: usize, cores: usize) -> Option<usize> {
    let stride = replicas.checked_mul(cores)?.checked_next_multiple_of(ALIGNMENT)?;
    stride.checked_mul(cores)?.checked_mul(MINIBATCHES)
}

/// Gives each SparseCore its lookups of one feature, numbered as in the stack of tables.
fn deal_samples(op: &Run) -> Result<Vec<Tensor>> {
    let ([places, ids, weights], samples) = (op.leading()?, op.count("sample_count")?);
    let (cores, shards) = (op.result_count() / 3, power_of_two(op.count("num_sc_shards")?)?);
    demand!(
        cores > 0 && samples > 0 && samples % cores == 0,
        "{cores} SparseCores cannot share {samples} samples evenly"
    );
    let given = match places.dims() {
        [0] if length(ids) > 0 => length(ids),
        &[splits] if splits > 0 => splits - 1,
        _ => samples,
    };
    demand!(given == samples, "the feature has {given} samples, not {samples}");
    afford_operands(op)?;
    let combiner = Combiner::named(op.text("combiner")?)?;
    let (first_sample, stacked) =
        (op.count("row_offset")?, op.count("stacked_table_sample_count")?);
    let (first_row, rotation) = (op.count("col_offset")?, op.count("col_shift")? % shards);
    let mut dealt = vec![Vec::new(); cores];
    let lookups = Feature { places, ids, weights }.lookups(&[samples], combiner)?;
    for Lookup { sample, id, gain } in lookups {
        let (core, own) = (sample / (samples / cores), sample % (samples / cores));
        let sample = (core * (stacked / cores)).saturating_add(first_sample / cores + own);
        let id = first_row.saturating_add(id - id % shards + (id + rotation) % shards);
        dealt[core].push(Lookup { sample, id, gain });
    }
    let columns = dealt.iter().map(|it| columns(it)).collect::<Result<Vec<_>>>()?;
    Ok((0..3).flat_map(|column| columns.iter().map(move |it| it[column].clone())).collect())
}

/// One SparseCore's lookups of all features, then where each shard's run of them starts.
fn sort_by_shard(op: &Run) -> Result<Vec<Tensor>> {
    let samples = op.ints("sample_count_list")?.into_iter().fold(0, i64::saturating_add);
    demand!(samples > 0, "there are no samples");
    let (runs, table) = (runs(op)?, op.text("table_name")?);
    for (most, attribute, setting) in [
        (most_ids(&runs), "max_ids_per_sparse_core", "max_ids_per_table"),
        (most_rows(&runs), "max_unique_ids_per_sparse_core", "max_unique_ids_per_table"),
    ] {
        let limit = op.count(attribute)?;
        demand!(
            most <= limit,
            "table '{table}': a SparseCore gets {most} ids, but {attribute} is {limit}. Raise \
             {setting} in SparseCoreEmbeddingConfig"
        );
    }
    let mut sorted = Jagged::new();
    for run in runs {
        sorted.push_row(
            run.into_iter().map(|it| Lookup { sample: it.sample % samples as usize, ..it }),
        )?;
    }
    Ok([&columns(&sorted.values)?[..], &[int32s(sorted.splits)?]].concat())
}

fn count_ids(op: &Run) -> Result<Vec<Tensor>> {
    let runs = runs(op)?;
    [most_ids(&runs), most_rows(&runs)].into_iter().map(int32).collect()
}

/// For each shard, its lookups in the order of its own rows. Those of one row and sample are merged.
fn runs(op: &Run) -> Result<Vec<Vec<Lookup>>> {
    let shards = op.count("num_replica")?.saturating_mul(op.count("num_sc_per_chip")?);
    let (shards, table) = (power_of_two(shards)?, op.text("table_name")?);
    let (first_rows, height) = (op.ints("col_offset_list")?, op.int("table_vocab_size")?);
    afford_operands(op)?;
    let mut runs = filled(&[shards], Vec::new())?;
    for (feature, &first) in first_rows.iter().enumerate() {
        let end = first_rows.iter().copied().filter(|&other| other > first).fold(height, i64::min);
        for lookup in lookups(op, feature, first_rows.len())? {
            // A TPU would read the next table of the stack, or past its end.
            demand!(
                (lookup.id as i64) < end,
                "table '{table}': feature {feature} has an id beyond its {} rows",
                end.saturating_sub(first)
            );
            runs[lookup.id % shards].push(Lookup { id: lookup.id / shards, ..lookup });
        }
    }
    for run in &mut runs {
        run.sort_by_key(|lookup: &Lookup| (lookup.id, lookup.sample));
        run.dedup_by(|later, kept| {
            let is_same = (later.id, later.sample) == (kept.id, kept.sample);
            kept.gain += if is_same { later.gain } else { 0.0 };
            is_same
        });
    }
    Ok(runs)
}

fn most_ids(runs: &[Vec<Lookup>]) -> usize {
    runs.iter().map(Vec::len).max().unwrap_or(0)
}

fn most_rows(runs: &[Vec<Lookup>]) -> usize {
    runs.iter().map(|run| run.chunk_by(|a, b| a.id == b.id).count()).max().unwrap_or(0)
}

/// Puts all of a chip's runs into buffers of a fixed size. A row pointer is where a run ends.
fn pack_runs(op: &Run) -> Result<Vec<Tensor>> {
    const PADDING: Lookup = Lookup { sample: i32::MAX as usize, id: i32::MAX as usize, gain: 0.0 };
    let ([pointer_count, room], cores) = (buffer_sizes(op)?, op.values.len() / 4);
    let (may_drop, table) = (op.flag("allow_id_dropping")?, op.text("table_name")?);
    let has_splits = op.integers(4 * cores)?.iter().any(|&splits| splits != 0);
    crate::error::ensure!(!has_splits, Unsupported, "minibatches are not supported");
    demand!(room % ALIGNMENT == 0, "room for {room} ids is no multiple of {ALIGNMENT}");
    afford_operands(op)?;
    afford(room + pointer_count)?;
    let (mut packed, mut pointers) = (filled(&[room], PADDING)?, filled(&[pointer_count], 0)?);
    let (mut used, mut runs, shards) = (0, 0, op.count("num_replica")? * cores);
    for core in 0..cores {
        let lookups = lookups(op, core, cores)?;
        let ranges = row_ranges(op.tensor(3 * cores + core)?, lookups.len())?;
        demand!(ranges.len() == shards, "expected the id counts of {shards} shards");
        for mut range in ranges.into_iter().chain(vec![0..0; shards.wrapping_neg() % ALIGNMENT]) {
            demand!(
                may_drop || used + range.len() <= room,
                "table '{table}': the batch's ids do not fit in a chip's room for {room}. Raise \
                 max_ids_per_chip_per_sample in SparseCoreEmbeddingConfig"
            );
            range.end = range.end.min(range.start + room - used);
            pointers[runs] = used + range.len();
            packed[used..pointers[runs]].copy_from_slice(&lookups[range]);
            (used, runs) = (pointers[runs].next_multiple_of(ALIGNMENT), runs + 1);
        }
    }
    let sizes = [int32(runs)?, int32(used)?, int32(1)?];
    Ok([&[int32s(pointers)?], &columns(&packed)?[..], &sizes].concat())
}

/// For the row pointers, and for the lookups.
fn buffer_sizes(op: &Site) -> Result<[usize; 2]> {
    let cores = op.module.operands(op.id).len() / 4;
    // The device tells the number of SparseCores from the size of the first.
    crate::error::ensure!(
        op.count("max_minibatches_per_sc")? == MINIBATCHES,
        Unsupported,
        "max_minibatches_per_sc is supported only at {MINIBATCHES}"
    );
    let ids =
        op.count("max_ids_per_chip_per_sample")?.checked_mul(op.count("sample_count_per_sc")?);
    let sizes = row_pointer_count(op.count("num_replica")?, cores)
        .zip(ids.and_then(|ids| ids.checked_mul(cores)))
        .filter(|&(pointers, ids)| i32::try_from(pointers.max(ids)).is_ok());
    sizes.map(Into::into).ok_or_else(|| error!(InvalidProgram, "the buffers are too large"))
}

/// A lookup is in several lists on its way through a kernel.
fn afford_operands(op: &Run) -> Result<()> {
    afford(3 * op.rest(0)?.into_iter().map(length).sum::<usize>())
}

/// The operands are `count` vectors of samples, as many of ids, and as many of gains.
fn lookups(op: &Run, index: usize, count: usize) -> Result<Vec<Lookup>> {
    let (samples, ids) = (op.naturals(index)?, op.naturals(count + index)?);
    let gains = op.tensor(2 * count + index)?.as_slice::<f32>()?;
    demand!(samples.len() == ids.len() && ids.len() == gains.len(), "the lists differ in length");
    let triples = samples.into_iter().zip(ids).zip(gains);
    Ok(triples.map(|((sample, id), &gain)| Lookup { sample, id, gain }).collect())
}

fn columns(lookups: &[Lookup]) -> Result<[Tensor; 3]> {
    Ok([
        int32s(lookups.iter().map(|it| it.sample))?,
        int32s(lookups.iter().map(|it| it.id))?,
        Tensor::from_vec(&[lookups.len()], lookups.iter().map(|it| it.gain).collect())?,
    ])
}

fn int32s(values: impl IntoIterator<Item = usize>) -> Result<Tensor> {
    let narrow = |value| {
        i32::try_from(value).map_err(|_| error!(InvalidArgument, "{value} does not fit in 32 bits"))
    };
    let values = values.into_iter().map(narrow).collect::<Result<Vec<_>>>()?;
    Tensor::from_vec(&[values.len()], values)
}

fn int32(value: usize) -> Result<Tensor> {
    int32s([value])?.reshape(&[])
}

fn power_of_two(shards: usize) -> Result<usize> {
    demand!(shards.is_power_of_two(), "the number of SparseCores, {shards}, is no power of two");
    Ok(shards)
}
