//! Skipping the taps that meet a convolution's padding.
//!
//! Those of a 3 x 3 window are a sixth of the work on a 7 x 7 image. Windows along one side of the
//! image miss the same taps, so a tile that is made of them leaves out that part of the depth.

use std::collections::BTreeSet;
use std::ops::Range;

use smallvec::SmallVec;

use super::reach::{Reach, TapSet};
use super::tile::{TILE_ROWS, TURN};

/// The edges of a larger image are too small a part of it.
const MOST_WINDOWS: usize = 1 << 10;

pub(super) struct Edges {
    /// For each side, the stretches of the depth that meet the input.
    sides: Vec<Vec<Range<usize>>>,
    /// For each window of one image.
    side_of: Vec<Option<usize>>,
}

/// Rows of a band that are multiplied over the same depth.
pub(super) struct Group<'a> {
    /// Places in the band's new order.
    pub rows: Range<usize>,
    /// `None` for all of it.
    pub depth: Option<&'a [Range<usize>]>,
}

impl Edges {
    pub fn new(reach: &Reach, depth: usize) -> Option<Self> {
        let features = depth / reach.all.count_ones() as usize;
        // Whole turns keep the microkernel unrolled, and never split a pair of bf16.
        if reach.windows() > MOST_WINDOWS || !features.is_multiple_of(TURN) {
            return None;
        }
        let sets = Vec::from_iter((0..reach.windows()).map(|window| side(reach, window)));
        let sides = BTreeSet::from_iter(sets.iter().flatten().copied());
        let side_of =
            sets.iter().map(|&set| sides.iter().position(|&it| Some(it) == set)).collect();
        let sides = Vec::from_iter(sides.into_iter().map(|taps| stretches(taps, features)));
        (!sides.is_empty()).then_some(Self { sides, side_of })
    }

    /// An order of `rows`, counted from the first, that puts whole tiles of each side together.
    pub fn arrange(&self, rows: Range<usize>) -> (Vec<usize>, SmallVec<[Group<'_>; 5]>) {
        let sides = self.side_of.iter().cycle().skip(rows.start % self.side_of.len());
        let mut rest: Vec<_> = sides.take(rows.len()).copied().enumerate().collect();
        let (mut order, mut groups) = (Vec::with_capacity(rows.len()), SmallVec::new());
        for (side, depth) in self.sides.iter().enumerate() {
            let count = rest.iter().filter(|row| row.1 == Some(side)).count();
            let (start, len) = (order.len(), count - count % TILE_ROWS);
            order.extend(rest.extract_if(.., |row| row.1 == Some(side)).take(len).map(|row| row.0));
            groups.push(Group { rows: start..order.len(), depth: Some(depth) });
        }
        groups.push(Group { rows: order.len()..rows.len(), depth: None });
        order.extend(rest.iter().map(|row| row.0));
        groups.retain(|group: &mut Group| !group.rows.is_empty());
        (order, groups)
    }
}

/// The taps that are left to a window by one of the sides that it crosses.
fn side(reach: &Reach, window: usize) -> Option<TapSet> {
    let sides = Vec::from_iter(reach.by_axis(window).filter(|&taps| taps != reach.all));
    // Each side of a square gets one corner, so the sides of a 7 x 7 image are whole tiles.
    let far_sides = sides.iter().filter(|&taps| taps & 1 == 1).count();
    Some(sides[far_sides.checked_rem(sides.len())?])
}

fn stretches(taps: TapSet, features: usize) -> Vec<Range<usize>> {
    let taps = Vec::from_iter((0..TapSet::BITS as usize).filter(|tap| taps >> tap & 1 == 1));
    let neighbours = taps.chunk_by(|tap, next| tap + 1 == *next);
    neighbours.map(|taps| taps[0] * features..(taps[0] + taps.len()) * features).collect()
}
