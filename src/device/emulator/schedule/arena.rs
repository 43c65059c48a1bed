//! Offsets in one block of memory, handed out and taken back in program order.

use std::collections::{BTreeMap, BTreeSet};

const CACHE_LINE: usize = 64;

#[derive(Default)]
pub(crate) struct Arena {
    /// Each gap's size by its offset. No two gaps touch.
    gaps: BTreeMap<usize, usize>,
    gaps_by_size: BTreeSet<(usize, usize)>,
    pub size: usize,
}

impl Arena {
    /// Takes the smallest gap that fits, or else grows.
    pub fn allocate(&mut self, bytes: usize) -> usize {
        let bytes = padded(bytes);
        if let Some(&(size, offset)) = self.gaps_by_size.range((bytes, 0)..).next() {
            self.close(offset, size);
            if size > bytes {
                self.open(offset + bytes, size - bytes);
            }
            return offset;
        }
        let offset = self.take_gap_ending_at(self.size).unwrap_or(self.size);
        self.size = offset.saturating_add(bytes);
        offset
    }

    pub fn free(&mut self, offset: usize, bytes: usize) {
        let mut end = offset.saturating_add(padded(bytes));
        if let Some(&size) = self.gaps.get(&end) {
            self.close(end, size);
            end += size;
        }
        let start = self.take_gap_ending_at(offset).unwrap_or(offset);
        self.open(start, end - start);
    }

    fn take_gap_ending_at(&mut self, end: usize) -> Option<usize> {
        let (&offset, &size) = self.gaps.range(..end).next_back()?;
        (offset + size == end).then(|| {
            self.close(offset, size);
            offset
        })
    }

    fn open(&mut self, offset: usize, size: usize) {
        self.gaps.insert(offset, size);
        self.gaps_by_size.insert((size, offset));
    }

    fn close(&mut self, offset: usize, size: usize) {
        self.gaps.remove(&offset);
        self.gaps_by_size.remove(&(size, offset));
    }
}

fn padded(bytes: usize) -> usize {
    bytes.max(1).next_multiple_of(CACHE_LINE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_gaps_join_and_are_reused() {
        let mut arena = Arena::default();
        assert_eq!([100, 64, 1].map(|bytes| arena.allocate(bytes)), [0, 128, 192]);
        arena.free(0, 100);
        arena.free(128, 64);
        assert_eq!(arena.allocate(192), 0);
        arena.free(192, 1);
        assert_eq!((arena.allocate(128), arena.size), (192, 320));
    }
}
