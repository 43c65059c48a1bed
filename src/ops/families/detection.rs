//! Non-maximum suppression, compiled: each turn keeps the best box and drops those that overlap it.

use super::prelude::*;

const KERNEL: Kernel = Kernel::Several(host::boxes::suppress);

pub(super) const OPS: &[OpDef] = &[
    several("NonMaxSuppressionV3", suppress)
        .constants(&[2])
        .dynamic_result()
        .kernel(KERNEL)
        .takes_sizes(),
    several("NonMaxSuppressionV4", suppress)
        .constants(&[2])
        .dynamic_result()
        .kernel(KERNEL)
        .obeys(&["pad_to_max_output_size"])
        .takes_sizes(),
];

fn suppress<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let ([boxes, scores, limit, overlap_limit, score_limit], builder) =
        (op.operands()?, op.builder());
    let [boxes, scores] = boxes.require_full(&[1])?.share_leading(scores, 1)?;
    require!(
        scores.rank() == 1 && boxes.dims()[..] == [scores.size(0)?, 4],
        "expected a score for each box"
    );
    let is_eligible = scores.gt(score_limit.convert(scores.dtype())).fill_padding(&[0], false)?;
    let is_padded = op.flag("pad_to_max_output_size")?;
    // The host pads with zeros. XLA pads with the other boxes, the best first.
    let is_spare = is_eligible
        .full_like(is_padded && !op.is_on_host())
        .sized_like(scores)?
        .fill_padding(&[0], false)?;
    let (scores, room) = (scores.whole()?, op.bound(limit)?);
    let lowest = scores.dtype().float_format().map_or(0.0, |format| -format.largest());
    let scores = scores.gt(lowest).select(scores, lowest);
    let corners = widen(boxes.whole()?).reshape(&[scores.size(0)?, 2, 2])?;
    let (lows, highs) = (corners.reduce(BinaryOp::Minimum, &[1])?, corners.max(&[1])?);
    let area = |sides: Node<'b>| sides.maximum(0).reduce(BinaryOp::Multiply, &[1]);
    let (areas, numbers) =
        (area(highs - lows)?, builder.iota(&scores.shape().with_dtype(DType::I32), 0)?);

    let none = builder.zeros(&Shape::new(DType::I32, &[room]));
    let mut state = vec![is_eligible, none, none.scalar_like(0), is_spare];
    let turns = room.min(scores.size(0)?);
    if turns > 0 {
        state = builder.repeat(turns, &state, |turn, state| {
            let (is_left, is_spare, has_any) = (state[0], state[3], state[0].any(&[0])?);
            let is_candidate = has_any.select(is_left, is_spare);
            let best = is_candidate.select(scores, f64::NEG_INFINITY).argmax(0, DType::I32)?;
            let own = |of_each: Node<'b>| of_each.dynamic_slice_axis(0, best, 1);
            let shared = area(highs.minimum(own(highs)?) - lows.maximum(own(lows)?))?;
            let overlaps = (shared / (areas + own(areas)? - shared)).gt(widen(overlap_limit));
            let chosen = state[1].dynamic_update_axis(best.reshape(&[1])?, 0, turn)?;
            Ok(vec![
                is_left & !overlaps & numbers.ne(best),
                chosen,
                state[2] + has_any.convert(DType::I32),
                is_spare & numbers.ne(best),
            ])
        })?;
    }
    let limit = limit.reshape(&[])?;
    let count = state[2].minimum(limit);
    let chosen =
        if is_padded { op.sized(state[1], limit)? } else { state[1].set_size(0, count)? };
    Ok(vec![chosen, count])
}
