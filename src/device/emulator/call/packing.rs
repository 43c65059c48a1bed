//! A product's right operand, rearranged for the kernel once and kept with the array itself. Any
//! product that wants the same format finds it there, until the array is written or freed.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::device::emulator::memory::LaunchId;
use crate::device::kernels::{PackFormat, Packed};
use crate::error::Result;
use crate::tensor::{Storage, Tensor, has_spare_room};

/// An array gets no further copy once its copies take this many times its own size.
const MOST_COPIES: usize = 2;
/// Nor once products have started at so many places in it.
const MOST_PLACES: usize = 4096;

/// How one product gets its packed operand.
pub(crate) struct Packing {
    pub format: Arc<PackFormat>,
    pub recurrence: Recurrence,
}

/// What says that an operand will come again, and so repay its packing.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Recurrence {
    /// An array that a loop reads on every turn: it is packed when it is met again.
    InLoop,
    /// A weight: it is packed when a later launch meets it, which spares a first call.
    Weight,
    /// Any other argument: likewise, and a training step's are new each time.
    Argument,
    /// A dynamic slice of an argument, which may never come back to one place.
    Window,
}

/// All the packed copies of one storage, by the address at which their operand starts.
#[derive(Default)]
struct Copies {
    places: FxHashMap<usize, CopiesAtPlace>,
    bytes: usize,
}

struct CopiesAtPlace {
    first_launch: LaunchId,
    /// A copy is missing while some thread makes it.
    formats: Vec<(Arc<PackFormat>, Option<Arc<Packed>>)>,
}

impl Packing {
    /// The packed copy of what starts at the address `start` in `array`, which `pack` makes if it
    /// is due. Without one, as when memory is short, the product runs more slowly.
    pub fn find(
        &self,
        array: &Tensor,
        start: usize,
        launch: LaunchId,
        pack: impl FnOnce() -> Result<Packed>,
    ) -> Option<Arc<Packed>> {
        let storage = array.storage()?;
        if !self.is_met_again(storage, launch) {
            return None;
        }
        let shared = storage.annex().derived::<Mutex<Copies>>()?;
        let mut copies = shared.lock();
        let has_room = copies.bytes <= MOST_COPIES * storage.bytes().len();
        let place = copies.place(start, launch)?;
        if let Some((_, packed)) = place.formats.iter().find(|it| it.0 == self.format) {
            return packed.clone();
        }
        // That the storage has come again says little about one of many parts of it.
        let is_part = match self.recurrence {
            Recurrence::InLoop | Recurrence::Weight => false,
            Recurrence::Argument => array.bytes().len() < storage.bytes().len(),
            Recurrence::Window => true,
        };
        let (is_due, bytes) = (!is_part || place.first_launch != launch, self.format.byte_size());
        if !is_due || !has_room || !has_spare_room(bytes) {
            return None;
        }
        place.formats.push((self.format.clone(), None));
        copies.bytes += bytes;

        // Packing uses the pool, whose threads may be running other products on this array.
        drop(copies);
        let packed = pack().ok().map(Arc::new);
        let mut copies = shared.lock();
        let formats = &mut copies.place(start, launch)?.formats;
        formats.retain(|it| it.0 != self.format);
        match &packed {
            Some(_) => formats.push((self.format.clone(), packed.clone())),
            None => copies.bytes -= bytes,
        }
        packed
    }

    /// For an array that is new, this takes no lock and allocates nothing.
    fn is_met_again(&self, storage: &Storage, launch: LaunchId) -> bool {
        let first = &storage.annex().first_use;
        match first.load(Ordering::Relaxed) {
            0 => {
                first.store(launch.0, Ordering::Relaxed);
                false
            }
            first => first != launch.0 || self.recurrence == Recurrence::InLoop,
        }
    }
}

impl Copies {
    fn place(&mut self, start: usize, launch: LaunchId) -> Option<&mut CopiesAtPlace> {
        if self.places.len() >= MOST_PLACES {
            return self.places.get_mut(&start);
        }
        Some(
            self.places
                .entry(start)
                .or_insert(CopiesAtPlace { first_launch: launch, formats: Vec::new() }),
        )
    }
}

/// The bytes of all packed copies of the array's storage.
#[cfg(test)]
pub(crate) fn packed_bytes(array: &Tensor) -> usize {
    array.storage().unwrap().annex().derived::<Mutex<Copies>>().unwrap().lock().bytes
}

#[cfg(test)]
mod tests {
    use smallvec::smallvec;

    use super::*;
    use crate::device::kernels::{Layout, Numerics, Product};
    use crate::error::error;
    use crate::hlo::Dot;
    use crate::pool::Pool;
    use crate::tensor::{DType, Shape};

    #[test]
    fn a_product_does_without_a_copy_for_which_there_is_no_memory() {
        let (lhs_contracting, rhs_contracting) = (smallvec![1], smallvec![0]);
        let dot = Dot { lhs_contracting, rhs_contracting, ..Dot::default() };
        let plan =
            Product::dot(&dot, [&Layout::row_major(&[64, 64]); 3], Numerics::default()).unwrap();
        let format = Arc::new(plan.pack_format().unwrap());
        let packing = Packing { format, recurrence: Recurrence::Weight };
        let weights = Tensor::zeros(Shape::new(DType::F32, &[64, 64])).unwrap();
        let start = weights.bytes().as_ptr();
        let find = |pack: &dyn Fn() -> Result<Packed>| {
            (
                packing.find(&weights, start.addr(), LaunchId::next(), pack).is_some(),
                packed_bytes(&weights),
            )
        };
        assert_eq!(find(&|| panic!("a first launch packs nothing")), (false, 0));
        assert_eq!(find(&|| Err(error!(ResourceExhausted, "no room"))), (false, 0));
        // SAFETY: the weights have the planned layout.
        let pack = || unsafe { plan.pack(start, &Pool::new(1)) };
        assert_eq!(find(&pack), (true, 64 * 64 * 4));
        assert_eq!(find(&|| panic!("it is packed already")), (true, 64 * 64 * 4));
    }
}
