//! Joining and cutting tensors along their first axis.

use std::ops::Range;

use crate::error::{Result, bail, ensure, error};
use crate::tensor::{DType, Shape, Tensor};

/// The size of the first axis, on which all of a request's inputs must agree.
pub(super) fn count(inputs: &[Tensor]) -> Result<usize> {
    let first_size = |input: &Tensor| input.dims().first().copied();
    match inputs.first().and_then(first_size) {
        Some(rows) if inputs.iter().all(|input| first_size(input) == Some(rows)) => Ok(rows),
        _ => {
            let shapes: Vec<&Shape> = inputs.iter().map(Tensor::shape).collect();
            bail!(InvalidArgument, "batched inputs need first axes of one size, but are {shapes:?}")
        }
    }
}

/// The rows of all `parts`, cut to `rows` or repeated from the start until there are that many.
/// Real rows are safer padding than zeros, which may be no valid input.
pub(super) fn join(parts: &[&Tensor], rows: usize) -> Result<Tensor> {
    let shape = with_rows(parts[0], rows).checked()?;
    if let [only] = parts
        && *only.shape() == shape
    {
        return Ok((*only).clone());
    }
    let is_alike = |part: &&Tensor| with_rows(part, rows) == shape;
    ensure!(parts.iter().all(is_alike), InvalidArgument, "the pieces of a batch differ in shape");
    let has_rows = rows == 0 || parts.iter().any(|part| part.dims()[0] > 0);
    ensure!(has_rows, InvalidArgument, "there is no row to repeat");
    if shape.dtype == DType::String {
        let strings = parts.iter().flat_map(|part| part.strings().unwrap_or_default());
        return Tensor::from_strings(
            &shape.dims,
            strings.cycle().take(shape.element_count()).cloned(),
        );
    }
    Tensor::build(shape, |mut rest: &mut [u8]| {
        for part in parts.iter().cycle() {
            if rest.is_empty() {
                break;
            }
            let (next, later) = rest.split_at_mut(part.bytes().len().min(rest.len()));
            next.copy_from_slice(&part.bytes()[..next.len()]);
            rest = later;
        }
    })
}

/// Numbers are not copied.
pub(super) fn slice(tensor: &Tensor, rows: Range<usize>) -> Result<Tensor> {
    let (shape, before) = (with_rows(tensor, rows.len()), with_rows(tensor, rows.start));
    if let Ok(strings) = tensor.strings() {
        let own = &strings[before.element_count()..][..shape.element_count()];
        return Tensor::from_strings(&shape.dims, own.iter().cloned());
    }
    tensor
        .view(shape, before.byte_size())
        .ok_or_else(|| error!(Internal, "rows {rows:?} are missing"))
}

/// The first `real` rows of an output, which must have one for each of the batch's.
pub(super) fn unpad(output: &Tensor, padded: usize, real: usize) -> Result<Tensor> {
    ensure!(
        output.dims().first() == Some(&padded),
        InvalidProgram,
        "a batch of {padded} rows gave the output {}, which cannot be split among its requests",
        output.shape()
    );
    slice(output, 0..real)
}

fn with_rows(tensor: &Tensor, rows: usize) -> Shape {
    let mut shape = tensor.shape().clone();
    shape.dims[0] = rows;
    shape
}
