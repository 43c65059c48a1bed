//! Classify and Regress: signatures that take serialized `tf.Example`s, and whose outputs have
//! fixed names.

use super::version::Call;
use crate::error::{Result, bail, ensure, error};
use crate::proto::serving::{
    Class, ClassificationResult, Classifications, ExampleList, Input, RegressionResult,
};
use crate::{Function, Outputs, Tensor};

pub(super) fn list(input: &Input) -> Result<&ExampleList> {
    let list = input.example_list.as_ref().or(input.example_list_with_context.as_ref());
    list.ok_or_else(|| error!(InvalidArgument, "the request has no input"))
}

/// The bytes that [`call`] would fill. Each example gets a copy of the context.
pub(super) fn size(list: &ExampleList) -> usize {
    let shared = size_of::<Vec<u8>>() + list.context.len();
    list.examples.iter().map(|own| shared + own.len()).fold(0, usize::saturating_add)
}

pub(super) fn call(function: &Function, list: &ExampleList) -> Result<Call> {
    let [input] = function.inputs() else {
        bail!(InvalidArgument, "'{}' must have one input to take examples", function.name());
    };
    ensure!(!list.examples.is_empty(), InvalidArgument, "the request has no examples");
    // Messages that are joined are merged, and an example's own features win.
    let merged = list.examples.iter().map(|own| [&list.context[..], &own[..]].concat());
    let inputs =
        vec![(input.name().to_owned(), Tensor::from_strings(&[list.examples.len()], merged)?)];
    Ok(Call { signature: function.name().to_owned(), inputs, outputs: Vec::new() })
}

/// The memory that [`classifications`] or [`regressions`] would take.
pub(super) fn interpreting_cost(outputs: &Outputs) -> usize {
    // Each byte of a label that is not UTF-8 becomes three, in a string that may double.
    let cost = |output: &Tensor| {
        2 * size_of::<Class>() * output.shape().element_count() + 6 * output.footprint()
    };
    outputs.iter().map(|(_, output)| cost(output)).sum()
}

pub(super) fn classifications(outputs: &Outputs, count: usize) -> Result<ClassificationResult> {
    let (labels, scores) = (outputs.get("classes"), outputs.get("scores"));
    let Some(either) = labels.or(scores) else {
        bail!(InvalidArgument, "to classify, a signature needs the output 'classes' or 'scores'");
    };
    let width = either.dims().last().copied().unwrap_or(0);
    ensure!(
        labels.into_iter().chain(scores).all(|output| output.dims() == [count, width]),
        InvalidArgument,
        "'classes' and 'scores' must be matrices of one shape, with a row for each example"
    );
    let labels = labels.map(Tensor::strings).transpose()?;
    let scores = scores.map(Tensor::as_slice::<f32>).transpose()?;
    let class = |index: usize| Class {
        label: labels.map(|all| String::from_utf8_lossy(&all[index]).into()).unwrap_or_default(),
        score: scores.map_or(0.0, |all| all[index]),
    };
    let row = |row| Classifications { classes: (row * width..).take(width).map(class).collect() };
    Ok(ClassificationResult { classifications: (0..count).map(row).collect() })
}

pub(super) fn regressions(outputs: &Outputs, count: usize) -> Result<RegressionResult> {
    let Some(values) = outputs.get("outputs") else {
        bail!(InvalidArgument, "to regress, a signature needs the output 'outputs'");
    };
    ensure!(
        values.dims() == [count] || values.dims() == [count, 1],
        InvalidArgument,
        "'outputs' must have one value for each of {count} examples, but has the shape {:?}",
        values.dims()
    );
    Ok(RegressionResult { regressions: values.as_slice()?.to_vec() })
}
