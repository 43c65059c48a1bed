//! How `run` and `compare` present a function's outputs and variables to people.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Function, Tensor, TensorSpec};

/// An output with more elements than this is summarized.
const MOST_OUTPUT_ELEMENTS: usize = 200;
/// Fewer, since a model has many variables.
const MOST_VARIABLE_ELEMENTS: usize = 24;

/// An output, or a variable with its copies on other replicas.
pub(super) struct Item<'a> {
    /// What the program's author called it.
    pub label: &'a str,
    /// Among the outputs and then the variables. The first is the original's.
    pub positions: Vec<usize>,
}

pub(super) fn items(function: &Function) -> Vec<Item<'_>> {
    let labels = labels(function);
    let known = FxHashSet::from_iter(labels.clone().filter(|label| original_of(label).is_none()));
    let (mut items, mut copies) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
    for (position, label) in labels.enumerate() {
        match original_of(label).filter(|original| known.contains(original)) {
            Some(original) => copies.entry(original).or_default().push(position),
            None => items.push(Item { label, positions: vec![position] }),
        }
    }
    for item in &mut items {
        item.positions.extend(copies.remove(item.label).unwrap_or_default());
    }
    items
}

/// TensorFlow calls the copies of `w` on other replicas `w/replica_1` and so on.
fn original_of(label: &str) -> Option<&str> {
    let (original, replica) = label.rsplit_once("/replica_")?;
    replica.parse::<usize>().is_ok().then_some(original)
}

/// An output's other name is that of its node, which nobody chose.
fn labels(function: &Function) -> impl Iterator<Item = &str> + Clone {
    let variables = function.variables().iter().map(TensorSpec::label);
    function.outputs().iter().map(TensorSpec::name).chain(variables)
}

/// A line for each of `results`, but for the copies of a variable that equal it.
pub(super) fn lines(function: &Function, results: &[(String, Tensor)]) -> Vec<String> {
    let labels = Vec::from_iter(labels(function));
    let line = |position: usize| {
        let ((name, tensor), label) = (&results[position], labels[position]);
        let is_output = position < function.outputs().len();
        let most = if is_output { MOST_OUTPUT_ELEMENTS } else { MOST_VARIABLE_ELEMENTS };
        let summary = (tensor.shape().element_count() > most).then(|| summary(tensor));
        let value = summary.flatten().unwrap_or_else(|| tensor.to_string());
        match label == name {
            true => format!("{name}: {value}"),
            false => format!("{name}: {value}  # {}", label),
        }
    };
    let distinct = |Item { positions, .. }| {
        let first = positions[0];
        positions.into_iter().filter(move |&at| at == first || results[at].1 != results[first].1)
    };
    items(function).into_iter().flat_map(distinct).map(line).collect()
}

/// `None` unless the elements are real numbers.
fn summary(tensor: &Tensor) -> Option<String> {
    let (shape, dtype) = (tensor.shape(), tensor.dtype());
    if !dtype.is_float() && !dtype.is_integer() {
        return None;
    }
    let (mut least, mut most, mut sum, mut nans) = (f64::NAN, f64::NAN, 0.0, 0);
    for value in tensor.scalars().map(|element| element.to_complex().re) {
        (least, most) = (least.min(value), most.max(value));
        if value.is_nan() { nans += 1 } else { sum += value }
    }
    let mean = sum / (shape.element_count() - nans) as f64;
    let range = match dtype.is_float() {
        true => format!("{least:.3e} to {most:.3e}"),
        false => format!("{least} to {most}"),
    };
    let nans = if nans > 0 { format!(", {nans} NaN") } else { String::new() };
    Some(format!("{shape} from {range}, mean {mean:.3e}{nans}"))
}
