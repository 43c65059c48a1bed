//! Non-maximum suppression: choosing the best of overlapping boxes.

use std::cmp::Ordering;

use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    several("NonMaxSuppressionV2", suppress),
    several("NonMaxSuppressionV5", suppress_softly).obeys(&["pad_to_max_output_size"]),
    several("CombinedNonMaxSuppression", suppress_by_class)
        .defaults(&[("clip_boxes", True)])
        .obeys(&["pad_per_class"]),
];

/// Two opposite corners.
type Corners = [f32; 4];

struct Rule {
    limit: usize,
    largest_overlap: f32,
    lowest_score: f32,
    /// If positive, an overlap lowers a box's score and does not drop the box.
    softness: f32,
    /// Otherwise, what a score is multiplied by if an overlap is NaN.
    weight_of_nan: f32,
}

pub(in crate::ops) fn suppress(op: &Run) -> Result<Vec<Tensor>> {
    let mut results = suppress_softly(op)?;
    results.remove(1);
    Ok(results)
}

/// The chosen positions, their scores, and how many they are.
fn suppress_softly(op: &Run) -> Result<Vec<Tensor>> {
    let ([boxes, scores], rule) = (op.leading()?, Rule::read(op, 3)?);
    demand!(
        boxes.dims() == [length(scores), 4],
        "expected four coordinates and a score for each box"
    );
    let (boxes, scores) = (boxes.cast(DType::F32)?, scores.to_f64s()?);
    afford(2 * scores.len())?;
    let mut chosen =
        rule.choose(scores.iter().map(|&score| score as f32), |at| boxes.raw::<Corners>()[at]);
    let count = chosen.len();
    if op.flag("pad_to_max_output_size")? {
        afford(rule.limit)?;
        chosen.resize(rule.limit, (0, 0.0));
    }
    let (positions, scores): (Vec<usize>, Vec<f32>) = chosen.into_iter().unzip();
    let scores = Tensor::from_slice(&[scores.len()], &scores)?.cast(op.tensor(1)?.dtype())?;
    Ok(vec![op.positions(0, &positions)?, scores, Tensor::scalar(count as i32)])
}

/// For each image: the best boxes of all classes, their scores and classes, and how many they are.
fn suppress_by_class(op: &Run) -> Result<Vec<Tensor>> {
    let ([boxes, scores], rule) =
        (op.leading()?, Rule { weight_of_nan: 1.0, ..Rule::read(op, 4)? });
    let (&[images, count, classes], &[_, _, variants, 4]) = (scores.dims(), boxes.dims()) else {
        bail!(InvalidArgument, "boxes {} do not fit scores {}", boxes.shape(), scores.shape());
    };
    let fits = boxes.dims()[..2] == [images, count] && [1, classes].contains(&variants);
    demand!(fits, "boxes {} do not fit scores {}", boxes.shape(), scores.shape());
    let (boxes, scores) = (boxes.as_slice::<f32>()?.as_chunks::<4>().0, scores.as_slice::<f32>()?);
    let most =
        if op.flag("pad_per_class")? { rule.limit.saturating_mul(classes) } else { usize::MAX };
    let (kept, clips) = (op.natural(3)?.min(most), op.flag("clip_boxes")?);

    let candidates = count + classes * rule.limit.min(count);
    afford(images.saturating_mul(kept).saturating_add(2 * candidates))?;
    let (mut found, mut counts) =
        (filled(&[images, kept], ([0.0; 4], 0.0, 0.0))?, filled(&[images], 0)?);
    for (image, found) in found.chunks_mut(kept.max(1)).enumerate() {
        let mut all = Vec::new();
        for class in 0..classes {
            let corners = |at| boxes[(image * count + at) * variants + class % variants];
            let scores = (0..count).map(|at| scores[(image * count + at) * classes + class]);
            let chosen = rule.choose(scores, corners).into_iter();
            all.extend(chosen.map(|(at, score)| (corners(at), score, class as f32)));
        }
        all.sort_by(|x, y| descending(x.1, y.1));
        counts[image] = all.len().min(kept) as i32;
        found.iter_mut().zip(all).for_each(|(out, detection)| *out = detection);
    }
    let corners =
        found.iter().flat_map(|it| it.0).map(|at| if clips { at.clamp(0.0, 1.0) } else { at });
    Ok(vec![
        Tensor::from_slice(&[images, kept, 4], &Vec::from_iter(corners))?,
        Tensor::from_slice(&[images, kept], &Vec::from_iter(found.iter().map(|it| it.1)))?,
        Tensor::from_slice(&[images, kept], &Vec::from_iter(found.iter().map(|it| it.2)))?,
        Tensor::from_slice(&[images], &counts)?,
    ])
}

impl Rule {
    /// The thresholds are the operands from `first` on, as far as the op has them.
    fn read(op: &Run, first: usize) -> Result<Self> {
        let number = |at: usize, default: f32| match op.values.get(first + at) {
            Some(value) => value.tensor()?.to_scalar().map(|value| value.to_f64() as f32),
            None => Ok(default),
        };
        let (largest_overlap, lowest_score, softness) =
            (number(0, 0.5)?, number(1, f32::MIN)?, number(2, 0.0)?);
        demand!((0.0..=1.0).contains(&largest_overlap), "the overlap threshold must be in [0, 1]");
        Ok(Self {
            limit: op.natural(2)?,
            largest_overlap,
            lowest_score,
            softness,
            weight_of_nan: 0.0,
        })
    }

    /// Positions and final scores, best first.
    fn choose(
        &self,
        scores: impl Iterator<Item = f32>,
        boxes: impl Fn(usize) -> Corners,
    ) -> Vec<(usize, f32)> {
        let mut left: Vec<_> =
            scores.enumerate().filter(|&(_, score)| score > self.lowest_score).collect();
        let mut chosen = Vec::new();
        while chosen.len() < self.limit
            && let Some(best) = left.iter().copied().min_by(|x, y| descending(x.1, y.1))
        {
            chosen.push(best);
            left.retain_mut(|(position, score)| {
                let (overlap, is_soft) =
                    (overlap(boxes(*position), boxes(best.0)), self.softness > 0.0);
                if is_soft {
                    *score *= (-0.5 / self.softness * overlap * overlap).exp();
                } else if overlap.is_nan() {
                    *score *= self.weight_of_nan;
                }
                *position != best.0
                    && *score > self.lowest_score
                    && (is_soft || overlap.is_nan() || overlap <= self.largest_overlap)
            });
        }
        chosen
    }
}

/// The two zeros tie. No score that passed the threshold is NaN.
fn descending(x: f32, y: f32) -> Ordering {
    y.partial_cmp(&x).unwrap_or(Ordering::Equal)
}

/// Intersection over union. A NaN in a box's first corner makes it NaN, and one in the second
/// leaves the box without an area.
fn overlap(x: Corners, y: Corners) -> f32 {
    let span = |it: Corners, axis: usize| match it[axis].is_nan() {
        true => (f32::NAN, f32::NAN),
        false => (it[axis].min(it[axis + 2]), it[axis].max(it[axis + 2])),
    };
    let shared_along = |axis| {
        let ((x_low, x_high), (y_low, y_high)) = (span(x, axis), span(y, axis));
        (x_high.min(y_high) - x_low.max(y_low)).max(0.0)
    };
    let area = |it: Corners| {
        [0, 1].map(|axis| span(it, axis)).map(|(low, high)| high - low).iter().product::<f32>()
    };
    let shared = shared_along(0) * shared_along(1);
    if area(x) <= 0.0 || area(y) <= 0.0 { 0.0 } else { shared / (area(x) + area(y) - shared) }
}
