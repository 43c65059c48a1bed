//! `systole compare`.

use std::io::Write;
use std::num::NonZeroU64;
use std::process::ExitCode;

use super::report::{self, Item};
use super::session::{ProgramFlags, RuntimeFlags, Session};
use crate::testing::distance;
use crate::{Precision, Result, Tensor};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    program: ProgramFlags,
    /// How many calls to make at each precision. Variables carry over
    #[arg(long, value_name = "N", default_value = "1")]
    steps: NonZeroU64,
    /// Exits with 1 if any array's relative error is greater
    #[arg(long, value_name = "ERROR")]
    tolerance: Option<f64>,
    /// Prints the figures as a JSON list
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    runtime: RuntimeFlags,
}

/// How an array at a TPU's precision differs from the same in `f32`.
struct Drift {
    name: String,
    label: String,
    elements: usize,
    differing: usize,
    largest: f64,
    /// The largest difference over the largest magnitude, which values near 0 do not inflate.
    relative: f64,
}

pub(super) fn main(mut arguments: Arguments) -> Result<ExitCode> {
    let arrays = arguments.program.read_inputs()?;
    // Otherwise dropout's noise would pass for lost precision.
    arguments.runtime.seed.get_or_insert(0);
    let mut results_at = |precision| {
        arguments.runtime.precision = precision;
        let mut session = Session::open(&arguments.program, &arguments.runtime, arrays.clone())?;
        (1..arguments.steps.get()).try_for_each(|_| session.step().map(drop))?;
        let outputs = session.step()?;
        session.with_variables(outputs).map(|results| (results, session.function))
    };
    let (exact, _) = results_at(Precision::F32)?;
    let (rounded, function) = results_at(Precision::Tpu)?;
    let worst_first = |a: &Drift, b: &Drift| b.relative.total_cmp(&a.relative);
    let worst_copy = |Item { label, positions }| {
        let drift = |at: usize| Drift::new(&exact[at].0, label, &exact[at].1, &rounded[at].1);
        positions.into_iter().map(drift).min_by(worst_first)
    };
    let mut drifts = Vec::from_iter(report::items(&function).into_iter().filter_map(worst_copy));
    drifts.sort_by(worst_first);
    let report = if arguments.json { json(&drifts) } else { table(&drifts) };
    writeln!(std::io::stdout(), "{report}")?;

    let tolerance = arguments.tolerance.unwrap_or(f64::INFINITY);
    let Some(Drift { label, relative, .. }) = drifts.first().filter(|it| it.relative > tolerance)
    else {
        return Ok(ExitCode::SUCCESS);
    };
    say!("error: {label} has a relative error of {relative:.2e}, over {tolerance:e}");
    Ok(ExitCode::FAILURE)
}

impl Drift {
    fn new(name: &str, label: &str, exact: &Tensor, rounded: &Tensor) -> Self {
        let elements = exact.shape().element_count();
        let unlike = |is_same| if is_same { 0.0 } else { f64::INFINITY };
        let (distances, scale): (Vec<f64>, f64) = match (exact.strings(), rounded.strings()) {
            _ if exact.shape() != rounded.shape() => (vec![f64::INFINITY; elements.max(1)], 0.0),
            (Ok(ours), Ok(theirs)) => {
                (ours.iter().zip(theirs).map(|(a, b)| unlike(a == b)).collect(), 0.0)
            }
            _ => {
                let sizes = exact.scalars().map(|element| element.to_complex().norm());
                let scale = sizes.filter(|size| size.is_finite()).fold(0.0, f64::max);
                (
                    exact.scalars().zip(rounded.scalars()).map(|(a, b)| distance(a, b)).collect(),
                    scale,
                )
            }
        };
        let differing = distances.iter().filter(|&&distance| distance > 0.0).count();
        let largest = distances.into_iter().fold(0.0, f64::max);
        let relative = if differing == 0 { 0.0 } else { largest / scale };
        Self { name: name.into(), label: label.into(), elements, differing, largest, relative }
    }
}

fn table(drifts: &[Drift]) -> String {
    let width = drifts.iter().map(|drift| drift.label.chars().count()).max().unwrap_or(0);
    let line = |[name, count, largest, relative]: [&str; 4]| {
        format!("{name:<width$}  {count:>20}  {largest:>13}  {relative:>14}")
    };
    let rows =
        drifts.iter().map(|Drift { label, elements, differing, largest, relative, .. }| {
            let count = format!("{differing} of {elements}");
            line([label, &count, &format!("{largest:.2e}"), &format!("{relative:.2e}")])
        });
    let heading = line(["", "elements that differ", "largest error", "relative error"]);
    Vec::from_iter([heading].into_iter().chain(rows)).join("\n")
}

/// An infinite error, as between a NaN and a number, is `null`.
fn json(drifts: &[Drift]) -> String {
    let object = |drift: &Drift| {
        serde_json::json!({
            "name": drift.name,
            "label": drift.label,
            "elements": drift.elements,
            "differing": drift.differing,
            "largest_error": drift.largest,
            "relative_error": drift.relative,
        })
    };
    serde_json::Value::from_iter(drifts.iter().map(object)).to_string()
}
