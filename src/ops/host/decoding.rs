//! Turning a sequence model's scores into labels.

use super::beam_search::best_paths;
use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    several("CTCBeamSearchDecoder", search).defaults(&[("merge_repeated", True)]),
    several("CTCGreedyDecoder", decode_greedily)
        .defaults(&[("blank_index", Int(-1))])
        .obeys(&["merge_repeated"]),
];

/// The scores, their dimensions, and the length of each example.
fn operands<'r>(op: &Run<'r>) -> Result<(&'r Tensor, [usize; 3], Vec<usize>)> {
    let (scores, lengths) = (op.tensor(0)?, op.naturals(1)?);
    let &[steps, batch, classes] = scores.dims() else {
        bail!(InvalidArgument, "expected steps, examples and classes, got {}", scores.shape());
    };
    let fits = lengths.len() == batch && lengths.iter().all(|&length| length <= steps);
    demand!(fits, "expected {batch} lengths of at most {steps}");
    Ok((scores, [steps, batch, classes], lengths))
}

/// The indices of each rank of path as a sparse matrix, then the labels of each, then the shape of
/// each. Last come the logarithms of their probabilities.
fn search(op: &Run) -> Result<Vec<Tensor>> {
    let (scores, [_, batch, classes], lengths) = operands(op)?;
    let (width, count) = (op.count("beam_width")?, op.result_count() / 3);
    demand!(classes > 0 && count <= width, "a beam of {width} cannot give {count} paths");
    let (values, merges) = (scores.to_f64s()?, op.flag("merge_repeated")?);
    let (mut ranks, mut chances) = (Vec::from_iter((0..count).map(|_| Jagged::new())), Vec::new());
    for (example, length) in lengths.into_iter().enumerate() {
        let steps = values.chunks(classes).skip(example).step_by(batch).take(length);
        for (labels, (mut path, chance)) in ranks.iter_mut().zip(best_paths(steps, width, count)?) {
            path.dedup_by(|next, last| merges && next == last);
            labels.push_row(path.into_iter().map(|label| (label as i64).to_le_bytes()))?;
            extend(&mut chances, [chance])?;
        }
    }
    let ranks = ranks.iter().map(|labels| labels.sparse(DType::I64)).collect::<Result<Vec<_>>>()?;
    let parts = (0..3).flat_map(|part| ranks.iter().map(move |sparse| Ok(sparse[part].clone())));
    parts.chain([Tensor::from_values(scores.dtype(), &[batch, count], &chances)]).collect()
}

/// The best label of each step, without blanks, as a sparse matrix. Then each path's negated score.
fn decode_greedily(op: &Run) -> Result<Vec<Tensor>> {
    let (scores, [steps, batch, classes], lengths) = operands(op)?;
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
