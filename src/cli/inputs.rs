//! Matches the arrays of input files with a function's inputs and variables.

use crate::error::{Within, bail, ensure};
use crate::ops::embedding::EMBEDDING_MARK;
use crate::{DType, Function, Model, Result, Tensor, TensorSpec};

/// Sets the variables and embedding tables that `arrays` name, and returns the rest in their declared types.
pub(super) fn bind(
    model: &Model,
    function: &Function,
    mut arrays: Vec<(String, Tensor)>,
) -> Result<Vec<(String, Tensor)>> {
    let specs = || function.inputs().iter().chain(function.variables());
    let tables = arrays.extract_if(.., |(name, _)| name.contains(EMBEDDING_MARK));
    model.embedding_engine().set_arrays(tables)?;
    let used = Vec::from_iter(function.inputs().iter().filter(|spec| !spec.is_unused()));
    if let ([(name, _)], [only]) = (&mut arrays[..], &used[..])
        && !specs().any(|spec| spec.is_called(name))
    {
        // One array for one input, as from a .npy file, cannot be mistaken.
        only.name().clone_into(name);
    }
    let mut inputs = Vec::new();
    for (name, array) in arrays {
        let array = match specs().find(|spec| spec.is_called(&name)) {
            Some(spec) => convert(array, spec).within(|| format!("input '{name}'"))?,
            None => array,
        };
        match function.variables().iter().find(|spec| spec.is_called(&name)) {
            Some(variable) => model.set_variable(variable.name(), array)?,
            None => inputs.push((name, array)),
        }
    }
    Ok(inputs)
}

/// Converts the types that NumPy picks by default, and `f32` to the floats that NumPy lacks.
fn convert(array: Tensor, spec: &TensorSpec) -> Result<Tensor> {
    let Some(declared) = spec.dtype().filter(|&declared| declared != array.dtype()) else {
        return Ok(array);
    };
    match array.dtype() {
        DType::F64 | DType::I64 if declared.is_float() => array.cast(declared),
        DType::F32 if declared.is_float() && declared.bits() < 32 => array.cast(declared),
        DType::C128 if declared.is_complex() => array.cast(declared),
        DType::I64 | DType::I8 | DType::U8 if declared.is_integer() => narrow(&array, declared),
        given => bail!(InvalidArgument, "expected {declared}, got {given}"),
    }
}

fn narrow(array: &Tensor, declared: DType) -> Result<Tensor> {
    let narrowed = array.cast(declared)?;
    for (given, kept) in array.to_i64s()?.into_iter().zip(narrowed.to_i64s()?) {
        let is_wrapped = given != kept || (declared == DType::U64 && given < 0);
        ensure!(!is_wrapped, InvalidArgument, "{given} does not fit in {declared}");
    }
    Ok(narrowed)
}
