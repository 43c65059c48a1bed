//! Feature crosses: for each example, every way to pick one value from each column.

use std::ops::Range;

use super::fingerprint::fingerprint64;
use super::hashing::{combine, keyed};
use super::prelude::*;
use super::sparse::Sparse;

pub(super) const OPS: &[OpDef] = &[
    several("SparseCross", |op| by_attributes(op, &columns(op, 0)?)?.sparse(op.result_dtype(1)?))
        .ignores(TOLD_BY_TYPES),
    several("SparseCrossV2", cross_as_text),
    several("SparseCrossHashed", cross_with_salt),
    several("RaggedCross", cross_ragged).ignores(TOLD_BY_TYPES),
];

/// TensorFlow too goes by the type of the result, and each column by its own.
const TOLD_BY_TYPES: &[&str] = &["hashed_output", "internal_type"];

/// Strings or `i64`s, with the range that belongs to each example.
struct Column<'r> {
    values: &'r Tensor,
    rows: Vec<Range<usize>>,
    is_dense: bool,
}

type Crosses = Jagged<Vec<u8>>;

fn cross_as_text(op: &Run) -> Result<Vec<Tensor>> {
    let separator = op.string(op.values.len().saturating_sub(1))?;
    as_text(&columns(op, 1)?, separator)?.sparse(DType::String)
}

fn cross_with_salt(op: &Run) -> Result<Vec<Tensor>> {
    let (columns, options) = (columns(op, 3)?, op.values.len().saturating_sub(3));
    let (is_strong, strong) = (op.integer(options + 1)? != 0, keyed(&op.integers(options + 2)?)?);
    let hash = |column: &Column, index| {
        let bytes = element(column.values, index);
        // TensorFlow hashes only the low four bytes of an integer.
        let bytes = if column.is_text() { bytes } else { &bytes[..4] };
        match is_strong {
            true => strong(bytes),
            false if column.is_dense => column.plain_hash(index),
            false => fingerprint64(bytes),
        }
    };
    hashed(&columns, None, op.integer(options)?, hash)?.sparse(DType::I64)
}

fn cross_ragged(op: &Run) -> Result<Vec<Tensor>> {
    let order = op.text("input_order")?;
    let (ragged, sparse) = (order.matches('R').count(), order.matches('S').count());
    let column = |(position, kind): (usize, char)| {
        let own = order[..position].matches(kind).count();
        match kind {
            'R' => Column::ragged(op.tensor(own)?, op.tensor(ragged + own)?),
            'S' => Column::sparse(op, 2 * ragged + own, sparse),
            _ => Column::dense(op.tensor(2 * ragged + 3 * sparse + own)?),
        }
    };
    let crosses =
        by_attributes(op, &order.char_indices().map(column).collect::<Result<Vec<_>>>()?)?;
    Ok(vec![crosses.flat(op.result_dtype(0)?)?, op.positions(1, &crosses.splits)?])
}

/// The sparse columns, then the dense ones, which `options` further operands follow.
fn columns<'r>(op: &Run<'r>, options: usize) -> Result<Vec<Column<'r>>> {
    let count = op.count("N")?;
    let sparse = (0..count).map(|first| Column::sparse(op, first, count));
    let dense = op.tensors(count.saturating_mul(3)..op.values.len().saturating_sub(options))?;
    sparse.chain(dense.into_iter().map(Column::dense)).collect()
}

fn by_attributes(op: &Run, columns: &[Column]) -> Result<Crosses> {
    let values = op.result_count().saturating_sub(2);
    match op.result_dtype(values)? {
        DType::I64 => {
            let key = op.int("hash_key")? as u64;
            hashed(columns, Some(key), op.int("num_buckets")?, |column, at| column.plain_hash(at))
        }
        _ => as_text(columns, b"_X_"),
    }
}

fn as_text(columns: &[Column], separator: &[u8]) -> Result<Crosses> {
    let text = |(column, &index): (&Column, &usize)| match column.is_text() {
        true => element(column.values, index).to_vec(),
        false => column.values.get(index).to_i64().to_string().into(),
    };
    cross(columns, |picks| joined(&Vec::from_iter(columns.iter().zip(picks).map(text)), separator))
}

fn hashed(
    columns: &[Column],
    key: Option<u64>,
    buckets: i64,
    hash: impl Fn(&Column, usize) -> u64,
) -> Result<Crosses> {
    let buckets = if buckets > 0 { buckets } else { i64::MAX } as u64;
    cross(columns, |picks| {
        let hashes = columns.iter().zip(picks).map(|(column, &index)| hash(column, index));
        let hash = key.into_iter().chain(hashes).reduce(combine).unwrap_or(0);
        Ok((hash % buckets).to_le_bytes().into())
    })
}

/// `make` is given an index into each column. The last column varies fastest.
fn cross(columns: &[Column], make: impl Fn(&[usize]) -> Result<Vec<u8>>) -> Result<Crosses> {
    let (examples, mut crosses) = (columns.first().map_or(0, |it| it.rows.len()), Jagged::new());
    demand!(columns.iter().all(|it| it.rows.len() == examples), "the columns differ in batch size");
    afford(examples)?;
    for example in 0..examples {
        let counts: Vec<usize> = columns.iter().map(|column| column.rows[example].len()).collect();
        let mut row = filled(&counts, Vec::new())?;
        afford(row.len())?;
        for (number, value) in row.iter_mut().enumerate() {
            let mut picks = unravel(number, &counts);
            picks.iter_mut().zip(columns).for_each(|(pick, it)| *pick += it.rows[example].start);
            *value = make(&picks)?;
        }
        crosses.push_row(row)?;
    }
    Ok(crosses)
}

impl<'r> Column<'r> {
    fn new(values: &'r Tensor, rows: Vec<Range<usize>>, is_dense: bool) -> Result<Self> {
        let is_feature = matches!(values.dtype(), DType::String | DType::I64);
        demand!(is_feature, "only strings and i64 can be crossed, not {}", values.dtype());
        Ok(Self { values, rows, is_dense })
    }

    fn ragged(values: &'r Tensor, splits: &Tensor) -> Result<Self> {
        Self::new(values, row_ranges(splits, length(values))?, false)
    }

    /// Its indices, values and shape are `stride` operands apart.
    fn sparse(op: &Run<'r>, first: usize, stride: usize) -> Result<Self> {
        let sparse = Sparse::strided(op, first, stride)?;
        demand!(sparse.dims.len() == 2, "a sparse column must be a matrix");
        let (mut rows, mut end) = (filled(&sparse.dims[..1], 0..0)?, 0);
        for (example, row) in rows.iter_mut().enumerate() {
            let start = end;
            end += (start..sparse.len())
                .take_while(|&entry| sparse.point(entry)[0] == example)
                .count();
            *row = start..end;
        }
        Self::new(op.tensor(first + stride)?, rows, false)
    }

    fn dense(values: &'r Tensor) -> Result<Self> {
        let &[examples, width] = values.dims() else {
            bail!(InvalidArgument, "a dense column must be a matrix, not {}", values.shape());
        };
        let mut rows = room(examples)?;
        rows.extend((0..examples).map(|example| example * width..(example + 1) * width));
        Self::new(values, rows, true)
    }

    fn is_text(&self) -> bool {
        self.values.dtype() == DType::String
    }

    /// An integer is its own hash.
    fn plain_hash(&self, index: usize) -> u64 {
        match self.is_text() {
            true => fingerprint64(element(self.values, index)),
            false => self.values.bits(index) as u64,
        }
    }
}
