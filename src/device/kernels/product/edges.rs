//! Skipping the taps that meet a convolution's padding.
//!
//! Those of a 3 x 3 window are a sixth of the work on a 7 x 7 image. Windows along one side of the
//! image miss the same taps, so a tile that is made of them leaves out that part of the depth.

use std::ops::Range;

use smallvec::SmallVec;

use super::tile::{TILE_ROWS, TURN};

/// The edges of a larger image are too small a part of it.
const MOST_WINDOWS: usize = 1 << 10;

/// Keeps the lists of stretches short.
const MOST_TAPS: usize = 1 << 7;

/// The windows along one spatial axis.
pub(super) struct Reach {
    pub taps: usize,
    /// The axis's place among the rows' axes.
    pub rank: usize,
    /// For each window, the taps that meet the input.
    pub windows: Vec<Range<usize>>,
}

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
    /// Whole turns keep the microkernel unrolled, and never split a pair of bf16.
    pub fn are_worthwhile(windows: usize, taps: usize, features: usize) -> bool {
        windows <= MOST_WINDOWS && taps <= MOST_TAPS && features.is_multiple_of(TURN)
    }

    /// The depth counts through the taps of `axes` and then the features. The rows count through
    /// images, and then their windows.
    pub fn new(axes: &[Reach], features: usize) -> Option<Self> {
        let mut sides = Vec::new();
        let side_of = (0..axes.iter().map(|axis| axis.windows.len()).product())
            .map(|window| {
                let side = side_of(axes, window)?;
                Some(sides.iter().position(|known| *known == side).unwrap_or_else(|| {
                    sides.push(side);
                    sides.len() - 1
                }))
            })
            .collect();
        let stretches = |(axis, live): (usize, Range<usize>)| {
            let count = |axes: &[Reach]| axes.iter().map(|axis| axis.taps).product::<usize>();
            let tap = count(&axes[axis + 1..]) * features;
            let starts = (0..count(&axes[..axis])).map(|outer| outer * axes[axis].taps * tap);
            starts.map(|start| start + live.start * tap..start + live.end * tap).collect()
        };
        let sides: Vec<_> = sides.into_iter().map(stretches).collect();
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

/// An axis along which the window leaves the image, and its taps that do not.
fn side_of(axes: &[Reach], window: usize) -> Option<(usize, Range<usize>)> {
    let live = |axis: &Reach| {
        let inner = axes.iter().filter(|other| other.rank > axis.rank);
        let stride: usize = inner.map(|other| other.windows.len()).product();
        axis.windows[window / stride % axis.windows.len()].clone()
    };
    let sides = axes.iter().map(live).enumerate();
    let sides: SmallVec<[_; 3]> =
        sides.filter(|(axis, live)| live.len() < axes[*axis].taps).collect();
    // Each side of a square gets one corner, so the sides of a 7 x 7 image are whole tiles.
    let far_sides = sides.iter().filter(|(_, live)| live.start == 0).count();
    Some(sides[far_sides.checked_rem(sides.len())?].clone())
}
