//! Which taps of a convolution's windows meet its input, and which its padding.

use std::ops::Range;

/// A bit for each tap, in the depth's order.
pub(super) type TapSet = u128;

/// Bounds the tables.
const MOST_WINDOWS_ALONG_AXIS: usize = 1 << 16;

/// The windows along one spatial axis.
pub(super) struct Sliding<F> {
    pub taps: usize,
    pub windows: usize,
    /// The axis's place in the result.
    pub rank: usize,
    /// The taps of a window that meet the input.
    pub within: F,
}

/// For a contraction whose rows count through images and then windows, and whose depth counts
/// through taps and then features.
pub(super) struct Reach {
    /// For each axis, in the rows' order, and each window along it: the taps that it leaves.
    axes: Vec<Vec<TapSet>>,
    pub all: TapSet,
}

impl Reach {
    /// `axes` are in the depth's order.
    pub fn new(axes: &[Sliding<impl Fn(usize) -> Range<usize>>]) -> Option<Self> {
        let count = axes.iter().map(|axis| axis.taps).fold(1, usize::saturating_mul);
        if !(2..=TapSet::BITS as usize).contains(&count)
            || axes.iter().any(|axis| axis.windows > MOST_WINDOWS_ALONG_AXIS)
        {
            return None;
        }
        let all = TapSet::MAX >> (TapSet::BITS as usize - count);
        let (mut tables, mut stride) = (Vec::new(), count);
        for axis in axes {
            stride /= axis.taps;
            let taps = |within: Range<usize>| {
                let taps = (0..count).filter(|tap| within.contains(&(tap / stride % axis.taps)));
                if within.len() == axis.taps { all } else { taps.map(|tap| 1 << tap).sum() }
            };
            tables.push((axis.rank, (0..axis.windows).map(&axis.within).map(taps).collect()));
        }
        tables.sort_by_key(|table| table.0);
        Some(Self { axes: tables.into_iter().map(|table| table.1).collect(), all })
    }

    /// In one image.
    pub fn windows(&self) -> usize {
        self.axes.iter().map(Vec::len).product()
    }

    /// The taps that each axis leaves to a row, from the innermost axis outwards.
    pub fn by_axis(&self, row: usize) -> impl Iterator<Item = TapSet> {
        self.axes.iter().rev().scan(row, |rest, axis| {
            let taps = axis[*rest % axis.len()];
            *rest /= axis.len();
            Some(taps)
        })
    }

    /// For each row, the taps that meet the input.
    pub fn taps(&self, rows: Range<usize>) -> impl Iterator<Item = TapSet> {
        let inner = &self.axes[self.axes.len() - 1];
        let lines = (rows.start / inner.len()..).map(|line| line * inner.len());
        lines.take_while(move |&first| first < rows.end).flat_map(move |first| {
            let outer = self.by_axis(first).skip(1).fold(self.all, |all, taps| all & taps);
            let part = rows.start.saturating_sub(first)..inner.len().min(rows.end - first);
            inner[part].iter().map(move |taps| taps & outer)
        })
    }
}
