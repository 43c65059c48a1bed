//! Aligned memory for tensor elements.

use std::alloc::{self, Layout};
use std::ptr::NonNull;
use std::sync::Weak;

use super::budget;
use crate::error::{Result, error};

/// Also the widest vector.
const CACHE_LINE: usize = 64;
/// Pages of this size make the first touch of a large tensor several times quicker.
const HUGE_PAGE: usize = 2 << 20;
/// Advice must start on a page. Starting on a huge page would waste up to one for each tensor.
const PAGE: usize = 4096;

/// Takes back the memory of dropped tensors, so that a steady step allocates nothing large.
pub(crate) trait Recycler: Send + Sync {
    fn recycle(&self, storage: Storage);
}

/// Initialized bytes that start on a cache line.
pub(crate) struct Storage {
    start: NonNull<u8>,
    len: usize,
    /// Bytes from the allocation's start to `start`.
    lead: usize,
    recycler: Option<Weak<dyn Recycler>>,
}

// SAFETY: `Storage` owns its allocation as a `Vec<u8>` would, and the recycler is `Send + Sync`.
unsafe impl Send for Storage {}
// SAFETY: as above; writing needs `&mut`.
unsafe impl Sync for Storage {}

impl Storage {
    /// Fails, rather than aborting the process, when there is no such memory.
    pub fn zeroed(len: usize) -> Result<Self> {
        let exhausted = || error!(ResourceExhausted, "cannot allocate {len} bytes");
        let layout = Self::layout(len).ok_or_else(exhausted)?;
        budget::claim(len)?;
        // SAFETY: the layout's size is at least its alignment, so not zero.
        let Some(base) = NonNull::new(unsafe { alloc::alloc_zeroed(layout) }) else {
            budget::release(len);
            return Err(exhausted());
        };
        let lead = base.addr().get().next_multiple_of(Self::alignment(len)) - base.addr().get();
        // SAFETY: `lead` is less than the alignment, and the allocation has that many spare bytes.
        let start = unsafe { base.add(lead) };
        #[cfg(target_os = "linux")]
        if len >= HUGE_PAGE {
            // SAFETY: the range is within the allocation, and this advice changes no contents.
            unsafe { libc::madvise(start.as_ptr().cast(), len, libc::MADV_HUGEPAGE) };
        }
        Ok(Self { start, len, lead, recycler: None })
    }

    fn alignment(len: usize) -> usize {
        if len >= HUGE_PAGE { PAGE } else { CACHE_LINE }
    }

    /// Aligning by hand keeps the request on `calloc`, which leaves fresh pages untouched.
    fn layout(len: usize) -> Option<Layout> {
        Layout::array::<u8>(len.checked_add(Self::alignment(len))?).ok()
    }

    /// When dropped, this memory goes to `recycler` if that still exists.
    pub fn recycle_into(&mut self, recycler: Weak<dyn Recycler>) {
        self.recycler = Some(recycler);
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: `len` initialized bytes from `start` belong to this value.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: as in `bytes`, and `&mut self` makes the access exclusive.
        unsafe { std::slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some(recycler) = self.recycler.take().and_then(|weak| weak.upgrade()) {
            // Ownership of the allocation passes to the new value, which has no recycler.
            return recycler.recycle(Self { recycler: None, ..*self });
        }
        budget::release(self.len);
        if let Some(layout) = Self::layout(self.len) {
            // SAFETY: this is the pointer and layout that `zeroed` allocated.
            unsafe { alloc::dealloc(self.start.as_ptr().sub(self.lead), layout) }
        }
    }
}
