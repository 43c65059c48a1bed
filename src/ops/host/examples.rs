//! Parsing serialized `Example` and `SequenceExample` messages into batches of features.

use std::iter::repeat;

use prost::Message;
use rustc_hash::FxHashMap;

use super::prelude::*;
use crate::ir::{Attribute, DYNAMIC};
use crate::ops::call;
use crate::proto::cost::decoding_cost;
use crate::proto::example::{EXAMPLE_FIELDS, Example, Feature, Values};

pub(super) const OPS: &[OpDef] = &[
    several("ParseExampleV2", parse_by_key_vectors),
    several("ParseExample", parse_by_key_scalars),
    several("ParseSingleExample", parse_by_attributes),
    several("ParseSequenceExampleV2", parse_sequences)
        .obeys(&["context_dense_shapes", "feature_list_dense_shapes"]),
];

type Keys<'r> = Vec<&'r [u8]>;

/// The features that an op asks for, in each of the three forms.
struct Request<'r> {
    sparse: Keys<'r>,
    dense: Keys<'r>,
    ragged: Keys<'r>,
    /// For each dense feature.
    shapes: &'r [Attribute],
    /// For each dense feature; an empty one makes it required.
    defaults: Vec<&'r Tensor>,
}

fn parse_by_key_vectors(op: &Run) -> Result<Vec<Tensor>> {
    let [sparse, dense, ragged] = key_vectors(op, 2)?;
    let (shapes, defaults) = (op.list("dense_shapes")?, op.rest(5)?);
    parse(op, &decode(op)?, &Request { sparse, dense, ragged, shapes, defaults })
}

fn parse_by_key_scalars(op: &Run) -> Result<Vec<Tensor>> {
    let shapes = op.list("dense_shapes")?;
    let first_dense = 2 + op.result_count().saturating_sub(shapes.len()) / 3;
    let first_default = first_dense + shapes.len();
    let request = Request {
        sparse: (2..first_dense).map(|index| op.string(index)).collect::<Result<_>>()?,
        dense: (first_dense..first_default).map(|index| op.string(index)).collect::<Result<_>>()?,
        ragged: Vec::new(),
        shapes,
        defaults: op.rest(first_default)?,
    };
    parse(op, &decode(op)?, &request)
}

fn parse_by_attributes(op: &Run) -> Result<Vec<Tensor>> {
    let keys =
        |name| op.list(name).map(|keys| keys.iter().filter_map(Attribute::as_bytes).collect());
    let (sparse, dense) = (keys("sparse_keys")?, keys("dense_keys")?);
    let (shapes, defaults) = (op.list("dense_shapes")?, op.rest(1)?);
    parse(op, &decode(op)?, &Request { sparse, dense, ragged: Vec::new(), shapes, defaults })
}

/// The sparse, dense and ragged keys, from operand `first` on.
fn key_vectors<'r>(op: &Run<'r>, first: usize) -> Result<[Keys<'r>; 3]> {
    let keys = |index| op.tensor(first + index).map(|keys| elements(keys).collect());
    Ok([keys(0)?, keys(1)?, keys(2)?])
}

fn decode(op: &Run) -> Result<Vec<Example>> {
    let serialized = op.tensor(0)?;
    demand!(
        serialized.dims().len() <= 1,
        "expected a vector of examples, got {}",
        serialized.shape()
    );
    let decode = |(number, bytes): (usize, &Vec<u8>)| {
        afford_bytes(decoding_cost(bytes, EXAMPLE_FIELDS))?;
        let example = Example::decode(&bytes[..]);
        example
            .map_err(|error| error!(InvalidArgument, "input {number} is not an Example: {error}"))
    };
    serialized.strings()?.iter().enumerate().map(decode).collect()
}

/// Gives all sparse indices, values and shapes, all dense values, and all ragged values and splits.
fn parse(op: &Run, examples: &[Example], request: &Request) -> Result<Vec<Tensor>> {
    let Request { sparse, dense, ragged, shapes, defaults } = request;
    let is_complete = shapes.len() == dense.len() && defaults.len() == dense.len();
    demand!(is_complete, "each dense feature needs a shape and a default");
    let indexed: Vec<FxHashMap<&[u8], &Feature>> = (examples.iter())
        .map(|it| {
            it.features.entries.iter().map(|entry| (&entry.key[..], &entry.feature)).collect()
        })
        .collect();
    let column =
        |key: &[u8]| Vec::from_iter(indexed.iter().map(|features| features.get(key).copied()));
    let batch = op.tensor(0)?.dims();

    let mut results = Results::default();
    for (position, key) in sparse.iter().enumerate() {
        let dtype = op.result_dtype(sparse.len() + position)?;
        let parts = rows_of(&column(key), dtype).within(|| feature(key))?.sparse(dtype)?;
        results.add(0, if batch.is_empty() { unbatched(parts)? } else { parts });
    }
    for ((key, shape), default) in dense.iter().zip(*shapes).zip(defaults) {
        results.add(3, [densify(&column(key), batch, shape, default).within(|| feature(key))?]);
    }
    for (position, key) in ragged.iter().enumerate() {
        let result = 3 * sparse.len() + dense.len() + position;
        let dtype = op.result_dtype(result)?;
        let rows = rows_of(&column(key), dtype).within(|| feature(key))?;
        results.add(4, [rows.flat(dtype)?, op.positions(result + ragged.len(), &rows.splits)?]);
    }
    Ok(results.0.concat())
}

/// The context's results as [`parse`] gives them. Then, for the sequences: sparse indices, values
/// and shapes; dense values and lengths; ragged values, outer splits and inner splits.
fn parse_sequences(op: &Run) -> Result<Vec<Tensor>> {
    let (examples, [sparse, dense, ragged]) = (decode(op)?, key_vectors(op, 2)?);
    let (shapes, defaults) = (op.list("context_dense_shapes")?, op.rest(9)?);
    let context = parse(op, &examples, &Request { sparse, dense, ragged, shapes, defaults })?;

    let ([sparse, dense, ragged], batch) = (key_vectors(op, 5)?, op.tensor(0)?.dims());
    let (shapes, may_be_missing) = (op.list("feature_list_dense_shapes")?, op.integers(8)?);
    let (first_dense, mut results) = (context.len() + 3 * sparse.len(), Results::default());
    for (position, key) in sparse.iter().enumerate() {
        let dtype = op.result_dtype(context.len() + sparse.len() + position)?;
        let parts =
            sparse_steps(&steps_of(&examples, key, true)?, dtype).within(|| feature(key))?;
        results.add(0, if batch.is_empty() { unbatched(parts)? } else { parts });
    }
    for (position, ((key, shape), is_optional)) in
        dense.iter().zip(shapes).zip(may_be_missing).enumerate()
    {
        let (steps, dtype) =
            (steps_of(&examples, key, is_optional != 0)?, op.result_dtype(first_dense + position)?);
        results.add(3, dense_steps(&steps, batch, shape, dtype).within(|| feature(key))?);
    }
    for (position, key) in ragged.iter().enumerate() {
        let result = first_dense + 2 * dense.len() + position;
        let (steps, dtype) = (steps_of(&examples, key, true)?, op.result_dtype(result)?);
        let rows = rows_of(&steps.values, dtype).within(|| feature(key))?;
        let splits = |splits| op.positions(result + ragged.len(), splits);
        results.add(5, [rows.flat(dtype)?, splits(&steps.splits)?, splits(&rows.splits)?]);
    }
    Ok([context, results.0.concat()].concat())
}

/// An op lists its results kind by kind, not feature by feature.
#[derive(Default)]
struct Results([Vec<Tensor>; 8]);

impl Results {
    fn add(&mut self, first_kind: usize, parts: impl IntoIterator<Item = Tensor>) {
        self.0[first_kind..].iter_mut().zip(parts).for_each(|(kind, part)| kind.push(part));
    }
}

fn feature(key: &[u8]) -> String {
    format!("feature {}", quoted(key))
}

/// The values of each feature, of which a missing one has none.
fn rows_of<'e>(features: &[Option<&'e Feature>], dtype: DType) -> Result<Jagged<&'e [u8]>> {
    let mut rows = Jagged::new();
    for (number, feature) in features.iter().enumerate() {
        match (feature.and_then(|feature| feature.values.as_ref()), dtype) {
            (None, _) => rows.end_row(),
            (Some(Values::Bytes(list)), DType::String) => {
                rows.push_row(list.values.iter().map(Vec::as_slice))?
            }
            (Some(Values::Floats(list)), DType::F32) => {
                rows.push_row(list.values.iter().map(bytemuck::bytes_of))?
            }
            (Some(Values::Integers(list)), DType::I64) => {
                rows.push_row(list.values.iter().map(bytemuck::bytes_of))?
            }
            _ => bail!(InvalidArgument, "its values at index {number} are not of type {dtype}"),
        }
    }
    Ok(rows)
}

/// A shape whose first size is unknown takes any number of rows, and is padded with the default.
fn densify(
    features: &[Option<&Feature>],
    batch: &[usize],
    shape: &Attribute,
    default: &Tensor,
) -> Result<Tensor> {
    let (dtype, rows) = (default.dtype(), rows_of(features, default.dtype())?);
    let declared = declared_dims(shape)?;
    if let [DYNAMIC, row @ ..] = declared {
        demand!(length(default) == 1, "it needs one value to pad with");
        return pad(&rows, batch, &call::naturals(row)?, default);
    }
    let dims = call::naturals(declared)?;
    let (size, mut values) = (Shape::new(dtype, &dims).checked()?.element_count(), Vec::new());
    for (number, (row, feature)) in rows.rows().zip(features).enumerate() {
        if feature.is_some_and(|feature| feature.values.is_some()) {
            demand!(row.len() == size, "example {number} has {} values, not {size}", row.len());
            extend(&mut values, row.iter().copied())?;
        } else {
            demand!(length(default) > 0, "it is required, but example {number} lacks it");
            demand!(length(default) == size, "its default must have dimensions {dims:?}");
            extend(&mut values, elements(default))?;
        }
    }
    collect(dtype, &[batch, &dims].concat(), values)
}

fn declared_dims(shape: &Attribute) -> Result<&[i64]> {
    shape.as_shape().flatten().ok_or_else(|| error!(InvalidProgram, "its rank must be known"))
}

/// Reads each row as steps with the dimensions `step`, and pads all to the longest.
fn pad(rows: &Jagged<&[u8]>, batch: &[usize], step: &[usize], padding: &Tensor) -> Result<Tensor> {
    let (size, longest) = (Shape::new(DType::U8, step).checked()?.element_count(), rows.longest());
    if let Some(row) = rows.rows().find(|row| !row.len().is_multiple_of(size)) {
        bail!(InvalidArgument, "{} values do not make steps of {size}", row.len());
    }
    let padded = rows
        .rows()
        .flat_map(|row| row.iter().copied().chain(repeat(element(padding, 0))).take(longest));
    collect(padding.dtype(), &[batch, &[longest / size.max(1)], step].concat(), padded)
}

/// A sparse tensor with one row, without that axis.
fn unbatched(parts: Vec<Tensor>) -> Result<Vec<Tensor>> {
    let rank = length(&parts[2]);
    let indices = transpose(&rows(&transpose(&parts[0], &[1, 0])?, 1..rank)?, &[1, 0])?;
    Ok(vec![indices, parts[1].clone(), rows(&parts[2], 1..rank)?])
}

/// For each example, the steps of one sequence.
type Steps<'e> = Jagged<Option<&'e Feature>>;

fn steps_of<'e>(examples: &'e [Example], key: &[u8], is_optional: bool) -> Result<Steps<'e>> {
    let mut steps = Jagged::new();
    for (number, example) in examples.iter().enumerate() {
        let entry = example.sequences.entries.iter().rfind(|entry| entry.key == key);
        demand!(
            is_optional || entry.is_some(),
            "example {number} lacks the required {}",
            feature(key)
        );
        steps.push_row(entry.into_iter().flat_map(|entry| &entry.sequence.steps).map(Some))?;
    }
    Ok(steps)
}

fn sparse_steps(steps: &Steps, dtype: DType) -> Result<Vec<Tensor>> {
    let (rows, mut indices) = (rows_of(&steps.values, dtype)?, Vec::new());
    let places =
        steps.rows().enumerate().flat_map(|(example, row)| repeat(example).zip(0..row.len()));
    for ((example, step), row) in places.zip(rows.rows()) {
        extend(&mut indices, (0..row.len()).flat_map(|position| [example, step, position]))?;
    }
    let dims = int64s(&[3], &[steps.rows().len(), steps.longest(), rows.longest()])?;
    Ok(vec![int64s(&[rows.values.len(), 3], &indices)?, rows.flat(dtype)?, dims])
}

fn dense_steps(
    steps: &Steps,
    batch: &[usize],
    shape: &Attribute,
    dtype: DType,
) -> Result<[Tensor; 2]> {
    let step = Shape { dtype, dims: call::naturals(declared_dims(shape)?)? }.checked()?;
    let (rows, size) = (rows_of(&steps.values, dtype)?, step.element_count());
    demand!(rows.rows().all(|row| row.len() == size), "each step must have {size} values");
    let splits = steps.splits.iter().map(|split| split * size).collect();
    let padding = Tensor::zeros(Shape::scalar(dtype))?;
    let values = pad(&Jagged { values: rows.values, splits }, batch, &step.dims, &padding)?;
    Ok([values, int64s(batch, &Vec::from_iter(steps.rows().map(<[_]>::len)))?])
}
