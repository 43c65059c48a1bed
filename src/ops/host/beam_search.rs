//! The likeliest labellings of a sequence under CTC, by a beam search over their prefixes.
//! Probabilities are held as logarithms.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::prelude::*;

const NEVER: f64 = f64::NEG_INFINITY;

/// A prefix as the number of a shorter one and the label that follows it. The empty one is `None`.
type Prefix = Option<(usize, usize)>;

#[derive(Clone, Copy)]
struct Beam {
    prefix: Prefix,
    /// The probabilities of the paths that spell it: those that end in a blank, in a label, and all.
    blank: f64,
    label: f64,
    total: f64,
}

/// The `count` best labellings of `width` that are followed, each with its probability. A step has a
/// score for each class, and the last class is the blank.
pub(super) fn best_paths<'s>(
    steps: impl Iterator<Item = &'s [f64]>,
    width: usize,
    count: usize,
) -> Result<Vec<(Vec<usize>, f64)>> {
    let (mut numbers, mut beams) = (FxHashMap::default(), vec![Beam::new(None, 0.0, NEVER)]);
    for scores in steps {
        afford(4 * width.min(beams.len() * scores.len()))?;
        let number = |beam: &Beam| {
            let next = numbers.len();
            *numbers.entry(beam.prefix).or_insert(next)
        };
        let own = Vec::from_iter(beams.iter().map(number));
        beams = advance(&beams, &own, &log_softmax(scores), width);
    }
    demand!(count <= beams.len(), "the search found {} paths, not {count}", beams.len());
    let prefixes = FxHashMap::from_iter(numbers.into_iter().map(|(prefix, at)| (at, prefix)));
    let spell = |beam: &Beam| {
        let links = std::iter::successors(beam.prefix, |(shorter, _)| prefixes[shorter]);
        let mut labels = Vec::new();
        extend(&mut labels, links.map(|(_, label)| label))?;
        labels.reverse();
        Ok((labels, beam.total))
    };
    beams[..count].iter().map(spell).collect()
}

/// The beams after one more step, the best first. `numbers` are those of their prefixes.
fn advance(beams: &[Beam], numbers: &[usize], chances: &[f64], width: usize) -> Vec<Beam> {
    let Some((&blank, labels)) = chances.split_last() else { return Vec::new() };
    let by_number = FxHashMap::from_iter(numbers.iter().zip(beams));
    let stay = |beam: &Beam| {
        let label = beam.prefix.map_or(NEVER, |(shorter, label)| {
            let arriving = by_number.get(&shorter).map_or(NEVER, |it| it.ready_for(label));
            log_sum(beam.label, arriving) + labels[label]
        });
        Beam::new(beam.prefix, beam.total + blank, label)
    };
    let mut best = BinaryHeap::from_iter(beams.iter().map(stay));
    let admits = |best: &BinaryHeap<Beam>, total: f64| {
        total > best.peek().filter(|_| best.len() >= width).map_or(NEVER, |worst| worst.total)
    };

    // In TensorFlow a beam has no offspring if its parent, on its turn, finds it displaced.
    #[derive(PartialEq)]
    enum Fate {
        Kept,
        Displaced,
        Barren,
    }
    let mut fates = FxHashMap::from_iter(beams.iter().map(|beam| (beam.prefix, Fate::Kept)));
    for (beam, &number) in beams.iter().zip(numbers) {
        if fates[&beam.prefix] == Fate::Barren || !admits(&best, beam.total) {
            continue;
        }
        for (label, chance) in labels.iter().enumerate() {
            let longer = Beam::new(Some((number, label)), NEVER, beam.ready_for(label) + chance);
            match fates.get_mut(&longer.prefix) {
                Some(Fate::Kept) => {}
                Some(fate) => *fate = Fate::Barren,
                None if admits(&best, longer.total) => {
                    best.push(longer);
                    if best.len() > width
                        && let Some(fate) = best.pop().and_then(|it| fates.get_mut(&it.prefix))
                    {
                        *fate = Fate::Displaced;
                    }
                }
                None => {}
            }
        }
    }
    best.into_sorted_vec()
}

impl Beam {
    fn new(prefix: Prefix, blank: f64, label: f64) -> Self {
        Self { prefix, blank, label, total: log_sum(blank, label) }
    }

    /// The probability of the paths that `label` would lengthen. A repeat needs a blank before it.
    fn ready_for(&self, label: usize) -> f64 {
        if self.prefix.is_some_and(|(_, last)| last == label) { self.blank } else { self.total }
    }
}

/// The likelier beam is the lesser, so that a heap has the worst on top.
impl Ord for Beam {
    fn cmp(&self, other: &Self) -> Ordering {
        other.total.total_cmp(&self.total).then(self.prefix.cmp(&other.prefix))
    }
}

impl PartialOrd for Beam {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Beam {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Beam {}

fn log_sum(x: f64, y: f64) -> f64 {
    if x.min(y) == NEVER { x.max(y) } else { x.max(y) + (-(x - y).abs()).exp().ln_1p() }
}

fn log_softmax(scores: &[f64]) -> Vec<f64> {
    let total = scores.iter().copied().fold(NEVER, log_sum);
    scores.iter().map(|score| score - total).collect()
}
