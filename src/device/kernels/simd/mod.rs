//! Vectors of f32. A routine is written once over [`Vector`] and compiled for each [`Isa`].

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use half::{bf16, f16};
pub(super) use portable::Portable;

/// The side of the square that [`Vector::transpose_square`] moves.
pub(super) const SQUARE: usize = 8;

pub(super) const LINE_BYTES: usize = 64;
/// Floats in a cache line.
pub(super) const LINE: usize = LINE_BYTES / size_of::<f32>();

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Isa(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,

    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx512Pairs,
}

/// A loop over vectors. All that `run` calls with vectors must be `#[inline(always)]` and no
/// closure, or it is compiled without the instruction set.
pub(super) trait VectorLoop {
    /// # Safety
    /// The processor must have `V`'s instructions, and the routine's pointers must be valid.
    unsafe fn run<V: Vector>(&self);
}

impl Isa {
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Kind::Portable))
    }

    /// From slowest to fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            (Kind::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, x86::has_avx512()),
        ];
        kinds.into_iter().filter_map(|(kind, is_present)| is_present.then_some(Self(kind)))
    }

    /// The variant whose `multiply_add` reads each lane of its factors as two bf16, and adds both
    /// products.
    pub fn for_bf16_pairs(self) -> Option<Self> {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 if x86::has_avx512_bf16() => Some(Self(Kind::Avx512Pairs)),
            _ => None,
        }
    }

    pub fn lanes(self) -> usize {
        self.geometry().0
    }

    /// The columns of a register tile.
    pub fn panel_width(self) -> usize {
        let (lanes, vectors) = self.geometry();
        lanes * vectors
    }

    fn geometry(self) -> (usize, usize) {
        fn of<V: Vector>() -> (usize, usize) {
            (V::LANES, V::PER_PANEL)
        }
        match self.0 {
            Kind::Portable => of::<Portable<4>>(),

            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => of::<x86::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 | Kind::Avx512Pairs => of::<x86::Avx512<false>>(),
        }
    }

    /// # Safety
    /// The routine's pointers must be valid.
    #[inline]
    pub unsafe fn run(self, routine: &impl VectorLoop) {
        // SAFETY: an `Isa` is made only after asking the processor.
        unsafe {
            match self.0 {
                Kind::Portable => portable::run::<4>(routine),

                #[cfg(target_arch = "x86_64")]
                Kind::Avx2 => x86::run_avx2(routine),
                #[cfg(target_arch = "x86_64")]
                Kind::Avx512 => x86::run_avx512(routine),
                #[cfg(target_arch = "x86_64")]
                Kind::Avx512Pairs => x86::run_avx512_pairs(routine),
            }
        }
    }
}

/// A register of floats. Its constructors are unsafe because they need the instruction set, so
/// holding a value proves that arithmetic on it is safe.
pub(super) trait Vector: Copy {
    const LANES: usize;
    /// Vectors across a register tile: as many as leave room for six rows of sums.
    const PER_PANEL: usize;

    unsafe fn splat(value: f32) -> Self;
    unsafe fn load(from: *const f32) -> Self;
    unsafe fn load_bf16(from: *const bf16) -> Self;
    unsafe fn load_f16(from: *const f16) -> Self;
    unsafe fn load_i8(from: *const i8) -> Self;
    unsafe fn load_u8(from: *const u8) -> Self;
    unsafe fn store(self, to: *mut f32);
    /// Touches only the first `count` floats, at most `LANES`. Other lanes are zero.
    unsafe fn load_masked(from: *const f32, count: usize) -> Self;
    unsafe fn store_masked(self, to: *mut f32, count: usize);

    fn add(self, other: Self) -> Self;
    fn multiply(self, other: Self) -> Self;
    /// `self * factor + addend`, fused where the processor can.
    fn multiply_add(self, factor: Self, addend: Self) -> Self;
    /// `bound` in the lanes where it is greater, so a NaN in `self` stays.
    fn at_least(self, bound: Self) -> Self;
    fn at_most(self, bound: Self) -> Self;
    /// The greater of each pair, or NaN if either is.
    fn maximum(self, other: Self) -> Self;
    fn sum(self) -> f32;

    #[inline(always)]
    fn round_to_bf16(self) -> Self {
        let mut lanes = [0.0; LINE];
        // SAFETY: `self` proves the instruction set, and no vector is longer than a line.
        unsafe {
            self.store(lanes.as_mut_ptr());
            for lane in &mut lanes[..Self::LANES] {
                *lane = round_to_bf16(*lane);
            }
            Self::load(lanes.as_ptr())
        }
    }

    /// Transposes `SQUARE` rows of `SQUARE` floats.
    #[inline(always)]
    unsafe fn transpose_square(from: *const f32, from_step: usize, to: *mut f32, to_step: usize) {
        for row in 0..SQUARE {
            for column in 0..SQUARE {
                // SAFETY: the caller vouches for both squares.
                unsafe { *to.add(row * to_step + column) = *from.add(column * from_step + row) };
            }
        }
    }

    /// Loads `count` floats, or a whole vector if there are more.
    #[inline(always)]
    unsafe fn load_up_to(from: *const f32, count: usize) -> Self {
        // SAFETY: neither reads more than `count` floats.
        unsafe {
            if count >= Self::LANES { Self::load(from) } else { Self::load_masked(from, count) }
        }
    }

    #[inline(always)]
    unsafe fn store_up_to(self, to: *mut f32, count: usize) {
        // SAFETY: neither writes more than `count` floats.
        unsafe { if count >= Self::LANES { self.store(to) } else { self.store_masked(to, count) } }
    }
}

/// Rounds as a TPU does: to nearest even, with subnormals becoming zero. Unlike the `half` crate's
/// conversion, this compiles to vectors.
#[inline(always)]
pub(super) fn round_to_bf16(value: f32) -> f32 {
    const SIGN: u32 = 1 << 31;
    const EXPONENT: u32 = 0xff << 23;
    const QUIET: u32 = 1 << 22;
    let bits = value.to_bits();
    let nearest = bits.wrapping_add(0x7fff + (bits >> 16 & 1));
    let kept = if bits & EXPONENT == 0 { SIGN } else { 0xffff_0000 };
    f32::from_bits(if value.is_nan() { bits | QUIET } else { nearest } & kept)
}

/// Asks for a cache line ahead of its use. Any address will do.
#[inline(always)]
pub(super) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(address);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
