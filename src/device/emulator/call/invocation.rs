//! Calling a generated kernel on part of its nest.

use std::fmt;
use std::ops::Range;

use smallvec::SmallVec;

use crate::device::emulator::codegen::{Kernel, KernelId, Kernels, Library};
use crate::device::emulator::memory::BufferId;
use crate::device::emulator::nest::{Nest, Stream, Strides};
use crate::tensor::Dims;

type Arguments = SmallVec<[usize; 24]>;

/// A kernel, with what a nest adds to it.
pub(crate) struct Invocation {
    pub(super) kernel: KernelId,
    pointers: Vec<Pointer>,
    axes: Dims,
    reduced: usize,
    /// The axes of which each call takes a part.
    cut: Dims,
}

struct Pointer {
    base: Base,
    offset: i64,
    /// Along the cut axes.
    strides: Strides,
}

enum Base {
    Buffer(BufferId),
    /// A place in scratch memory that holds only the call's own part of a buffer.
    Scratch(usize),
    Zero,
}

impl Invocation {
    /// `scratch_offset` says which buffers live in scratch memory, and where.
    pub fn new(
        nest: &Nest,
        cut: &[usize],
        scratch_offset: impl Fn(BufferId) -> Option<usize>,
        kernels: &mut Kernels,
    ) -> Self {
        let pointers = nest.streams.iter().map(|stream| {
            let base = match stream.buffer {
                Some(buffer) => scratch_offset(buffer).map_or(Base::Buffer(buffer), Base::Scratch),
                None => Base::Zero,
            };
            let unit = if matches!(base, Base::Scratch(_)) { 0 } else { stream.unit() };
            let strides = cut.iter().map(|&axis| stream.index.strides[axis] * unit).collect();
            Pointer { base, offset: stream.index.offset * stream.unit(), strides }
        });
        // A call that is cut more than one way takes a tile, which a product has just written.
        let is_in_cache =
            |it: &Stream| cut.len() > 1 || it.buffer.and_then(&scratch_offset).is_some();
        Self {
            kernel: kernels.add(Kernel::new(nest, cut, is_in_cache)),
            pointers: pointers.collect(),
            axes: nest.axes.clone(),
            reduced: nest.reduced,
            cut: cut.into(),
        }
    }

    /// Runs the points whose cut axes are in `parts`.
    ///
    /// # Safety
    /// The library must hold this kernel. All that those points touch must be valid, and nothing
    /// else may meanwhile write it, or read what they write.
    pub unsafe fn call(
        &self,
        parts: &[Range<usize>],
        address: impl Fn(BufferId) -> *mut u8,
        scratch: *mut u8,
        library: &Library,
    ) {
        let mut arguments = self.arguments(parts, address, scratch);
        // SAFETY: these are the arguments that the kernel expects; the caller vouches for the rest.
        unsafe { library.entry(self.kernel)(arguments.as_mut_ptr()) }
    }

    pub(super) fn points(&self) -> usize {
        self.axes.iter().product()
    }

    pub(super) fn argument_count(&self) -> usize {
        self.pointers.len() + self.axes.len()
    }

    #[inline]
    pub(super) fn arguments(
        &self,
        parts: &[Range<usize>],
        address: impl Fn(BufferId) -> *mut u8,
        scratch: *mut u8,
    ) -> Arguments {
        let mut arguments = Arguments::new();
        for Pointer { base, offset, strides } in &self.pointers {
            let base = match *base {
                Base::Buffer(buffer) => address(buffer).expose_provenance(),
                Base::Scratch(offset) => scratch.expose_provenance() + offset,
                Base::Zero => 0,
            };
            let skipped =
                parts.iter().zip(strides).map(|(part, stride)| part.start as i64 * stride);
            arguments.push(base.wrapping_add_signed((offset + skipped.sum::<i64>()) as isize));
        }
        self.axes.iter().for_each(|&length| arguments.push(length));
        for (part, axis) in parts.iter().zip(&self.cut) {
            arguments[self.pointers.len() + axis] = part.len();
        }
        arguments
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (parallel, reduced) = self.axes.split_at(self.axes.len() - self.reduced);
        write!(f, "{}{parallel:?}", self.kernel)?;
        if reduced.is_empty() { Ok(()) } else { write!(f, "{reduced:?}") }
    }
}
