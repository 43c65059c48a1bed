//! Turning a sequence model's scores into labels.

use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[several("CTCGreedyDecoder", decode_greedily)
    .defaults(&[("blank_index", Int(-1))])
    .obeys(&["merge_repeated"])];

/// The best label of each step, without blanks, as a sparse matrix. Then each path's negated score.
fn decode_greedily(op: &Run) -> Result<Vec<Tensor>> {
    let (scores, lengths) = (op.tensor(0)?, op.naturals(1)?);
    let &[steps, batch, classes] = scores.dims() else {
        bail!(InvalidArgument, "expected steps, examples and classes, got {}", scores.shape());
    };
    let fits = lengths.len() == batch && lengths.iter().all(|&length| length <= steps);
    demand!(fits, "expected {batch} lengths of at most {steps}");
    let (blank, merges) = (wrap_axis(op.int("blank_index")?, classes)?, op.flag("merge_repeated")?);

    afford(steps)?;
    let (values, mut labels, mut costs) = (scores.to_f64s()?, Jagged::new(), Vec::new());
    for (example, length) in lengths.into_iter().enumerate() {
        let best = |step: usize| {
            let row = &values[(step * batch + example) * classes..][..classes];
            let label =
                (1..classes).fold(0, |best, at| if row[at] > row[best] { at } else { best });
            (label, -row[label])
        };
        let (mut path, step_costs): (Vec<usize>, Vec<f64>) = (0..length).map(best).unzip();
        path.dedup_by(|next, last| merges && next == last);
        let kept = path.into_iter().filter(|&label| label != blank);
        labels.push_row(kept.map(|label| (label as i64).to_le_bytes()))?;
        costs.push(step_costs.iter().sum::<f64>());
    }
    let mut results = labels.sparse(DType::I64)?;
    results.push(Tensor::from_values(scores.dtype(), &[batch, 1], &costs)?);
    Ok(results)
}
