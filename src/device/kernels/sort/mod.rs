//! Stable sorts, and top-k.

mod keys;

use std::ops::{BitOr, Shl};
use std::slice::from_raw_parts_mut;

pub(crate) use keys::{Comparison, lexicographic};

use super::layout::Lanes;
use super::scratch::with_scratch;
use super::tasks::{MOVE_WORK, piece, task_count, try_spread};
use crate::error::Result;
use crate::hlo::Computation;
use crate::hlo::evaluate::merge_sort;
use crate::pool::Pool;
use crate::tensor::{Claim, DType, Shape};
use keys::Key;

/// Candidates for a top-k are gathered until there are this many more than are wanted.
const SPARE_CANDIDATES: usize = 256;

/// A planned sort of row-major arrays.
pub(crate) struct Sort {
    lanes: Lanes,
    kept: usize,
    /// The most significant first.
    keys: Vec<Key>,
    element_bytes: Vec<usize>,
}

/// The elements that are sorted together.
#[derive(Clone, Copy)]
struct Lane {
    start: usize,
    step: usize,
}

/// The ranks of some keys, above a 32-bit position that breaks ties.
trait Entry: Copy + Ord + From<u64> + Shl<u32, Output = Self> + BitOr<Output = Self> {
    fn position(self) -> usize;
}

impl Entry for u64 {
    fn position(self) -> usize {
        self as u32 as usize
    }
}

impl Entry for u128 {
    fn position(self) -> usize {
        self as u32 as usize
    }
}

impl Sort {
    /// Only for a comparator whose keys are among the arrays. The results hold only the first
    /// `kept` elements along `axis`.
    pub fn new(axis: usize, precedes: &Computation, arrays: &[Shape], kept: usize) -> Option<Self> {
        let keys = lexicographic(precedes)?.into_iter().map(|it| Key::of(it, precedes));
        let plan = Self::without_keys(axis, arrays).filter(|plan| kept <= plan.lanes.len)?;
        Some(Self { keys: keys.collect::<Option<_>>()?, kept, ..plan })
    }

    /// For [`Self::run_by`].
    pub fn without_keys(axis: usize, arrays: &[Shape]) -> Option<Self> {
        let lanes = Lanes::new(&arrays.first()?.dims, axis)?;
        let suits = arrays.iter().all(|array| array.dtype != DType::String)
            && u32::try_from(lanes.len).is_ok();
        let element_bytes = arrays.iter().map(|array| array.dtype.size()).collect();
        suits.then_some(Self { lanes, kept: lanes.len, keys: Vec::new(), element_bytes })
    }

    /// Takes an input and an output for each array. Fails only for want of memory.
    ///
    /// # Safety
    /// The arrays must be aligned and have their planned shapes, and outputs overlap nothing.
    pub unsafe fn run(&self, inputs: &[*const u8], outputs: &[*mut u8], pool: &Pool) -> Result<()> {
        let len = self.lanes.len;
        let order_lane = |lane, order: &mut [u32]| {
            with_scratch(len * size_of::<u128>() / size_of::<f32>(), |entries| {
                // Keys that do not fit one entry take stable passes, the least significant first.
                let mut keys = &self.keys[..];
                while !keys.is_empty() {
                    let bits = |keys: &[Key]| keys.iter().map(|key| key.bits).sum::<u32>();
                    let first =
                        (1..keys.len()).take_while(|&it| bits(&keys[it - 1..]) > 96).count();
                    let is_first = keys.len() == self.keys.len();
                    let kept = if first == 0 { self.kept } else { len };
                    let pass = Pass { keys: &keys[first..], inputs, lane, is_first, kept };
                    // SAFETY: the caller vouches for the arrays, and the scratch has room.
                    unsafe {
                        match bits(pass.keys) {
                            ..=32 => {
                                pass.sort::<u64>(order, from_raw_parts_mut(entries.cast(), len))
                            }
                            _ => pass.sort::<u128>(order, from_raw_parts_mut(entries.cast(), len)),
                        }
                    }
                    keys = &keys[..first];
                }
                Ok(())
            })
        };
        // SAFETY: the caller's promise.
        unsafe { self.permute(&order_lane, inputs, outputs, pool) }
    }

    /// As [`Self::run`], by a comparator of the elements at two offsets.
    ///
    /// # Safety
    /// As for [`Self::run`]. Several threads must be able to call `precedes` at once.
    pub unsafe fn run_by(
        &self,
        precedes: &dyn Fn(usize, usize) -> bool,
        inputs: &[*const u8],
        outputs: &[*mut u8],
        pool: &Pool,
    ) -> Result<()> {
        let order_lane = |lane: Lane, order: &mut [u32]| {
            let _claim = Claim::new(2 * order.len() * size_of::<usize>())?;
            let sorted = merge_sort(Vec::from_iter(0..order.len()), &mut |x, y| {
                Ok(precedes(lane.offset(x), lane.offset(y)))
            })?;
            order.iter_mut().zip(sorted).for_each(|(entry, place)| *entry = place as u32);
            Ok(())
        };
        // SAFETY: the caller's promise.
        unsafe { self.permute(&order_lane, inputs, outputs, pool) }
    }

    /// `order_lane` lists the places that a lane's results come from.
    unsafe fn permute(
        &self,
        order_lane: &dyn Fn(Lane, &mut [u32]) -> Result<()>,
        inputs: &[*const u8],
        outputs: &[*mut u8],
        pool: &Pool,
    ) -> Result<()> {
        let Lanes { outer, len, inner } = self.lanes;
        let tasks =
            task_count(self.lanes.element_count() * 16 * MOVE_WORK, pool).min(outer * inner);
        let task = |index| {
            with_scratch(len, |scratch| {
                // SAFETY: the scratch has a word for each place.
                let order = unsafe { from_raw_parts_mut(scratch.cast(), len) };
                for number in piece(outer * inner, tasks, index) {
                    let [from, to] = [len, self.kept].map(|len| Lane {
                        start: number / inner * len * inner + number % inner,
                        step: inner,
                    });
                    order_lane(from, order)?;
                    for ((&input, &output), bytes) in
                        inputs.iter().zip(outputs).zip(&self.element_bytes)
                    {
                        let gather = match bytes {
                            1 => gather::<1>,
                            2 => gather::<2>,
                            4 => gather::<4>,
                            8 => gather::<8>,
                            _ => gather::<16>,
                        };
                        // SAFETY: every place lies within its lane.
                        unsafe { gather(&order[..self.kept], (input, from), (output, to)) };
                    }
                }
                Ok(())
            })
        };
        // SAFETY: tasks write disjoint lanes.
        unsafe { try_spread(pool, tasks, &task) }
    }
}

impl Lane {
    fn offset(self, place: usize) -> usize {
        self.start + place * self.step
    }
}

unsafe fn gather<const BYTES: usize>(order: &[u32], from: (*const u8, Lane), to: (*mut u8, Lane)) {
    let (input, output) = (from.0.cast::<[u8; BYTES]>(), to.0.cast::<[u8; BYTES]>());
    for (place, &source) in order.iter().enumerate() {
        // SAFETY: the caller vouches for both lanes.
        unsafe { *output.add(to.1.offset(place)) = *input.add(from.1.offset(source as usize)) };
    }
}

/// One stable sort of a lane, by as many keys as an entry holds.
struct Pass<'a> {
    keys: &'a [Key],
    inputs: &'a [*const u8],
    lane: Lane,
    /// Whether the lane is still in its own order.
    is_first: bool,
    kept: usize,
}

impl Pass<'_> {
    unsafe fn sort<E: Entry>(&self, order: &mut [u32], entries: &mut [E]) {
        let place =
            |position: usize| if self.is_first { position } else { order[position] as usize };
        let entry = |position: usize| {
            let offset = self.lane.offset(place(position));
            // SAFETY: the caller vouches for the lane.
            let rank = |key: &Key| E::from(unsafe { key.rank(self.inputs, offset) });
            let later = self.keys[1..].iter();
            later.fold(rank(&self.keys[0]), |ranks, key| ranks << key.bits | rank(key)) << 32
                | E::from(position as u64)
        };
        let least = match *self.keys {
            // The usual case has a loop of its own, with nothing to decide in it.
            [key] if self.is_first => {
                let (inputs, lane) = (self.inputs, self.lane);
                // SAFETY: as above.
                let rank = move |place| E::from(unsafe { key.rank(inputs, lane.offset(place)) });
                let entry = move |place| rank(place) << 32 | E::from(place as u64);
                least_in_order((0..order.len()).map(entry), self.kept, entries)
            }
            _ => least_in_order((0..order.len()).map(entry), self.kept, entries),
        };
        least.iter_mut().for_each(|entry| *entry = E::from(place(entry.position()) as u64));
        order.iter_mut().zip(least).for_each(|(place, entry)| *place = entry.position() as u32);
    }
}

/// The `count` least entries. Most of a top-k's are no match for those so far, and are never stored.
fn least_in_order<E: Entry>(
    mut all: impl Iterator<Item = E>,
    count: usize,
    room: &mut [E],
) -> &mut [E] {
    let len = room.len().min(2 * count + SPARE_CANDIDATES);
    let room = &mut room[..len];
    room.iter_mut().zip(&mut all).for_each(|(slot, entry)| *slot = entry);
    if count < len {
        let (mut bound, mut filled) = (*room.select_nth_unstable(count).1, count);
        all.for_each(|entry| {
            if entry < bound {
                (room[filled], filled) = (entry, filled + 1);
                if filled == len {
                    (bound, filled) = (*room.select_nth_unstable(count).1, count);
                }
            }
        });
        room.select_nth_unstable(count);
    }
    room[..count].sort_unstable();
    &mut room[..count]
}
