//! AVX2 with FMA, and AVX-512.

use std::arch::x86_64::*;
use std::mem::transmute;

use half::{bf16, f16};

use super::{Vector, VectorLoop};

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("f16c")
}

pub(super) fn has_avx512() -> bool {
    has_avx2() && is_x86_feature_detected!("avx512f")
}

pub(super) fn has_avx512_bf16() -> bool {
    is_x86_feature_detected!("avx512bf16")
}

#[target_feature(enable = "avx2,fma,f16c")]
pub(super) unsafe fn run_avx2(routine: &impl VectorLoop) {
    // SAFETY: the caller vouches for the instruction set and the routine.
    unsafe { routine.run::<Avx2>() }
}

#[target_feature(enable = "avx2,fma,f16c,avx512f")]
pub(super) unsafe fn run_avx512(routine: &impl VectorLoop) {
    // SAFETY: the caller vouches for the instruction set and the routine.
    unsafe { routine.run::<Avx512<false>>() }
}

#[target_feature(enable = "avx2,fma,f16c,avx512f,avx512bf16")]
pub(super) unsafe fn run_avx512_pairs(routine: &impl VectorLoop) {
    // SAFETY: the caller vouches for the instruction set and the routine.
    unsafe { routine.run::<Avx512<true>>() }
}

#[inline(always)]
pub(super) fn prefetch<T>(address: *const T) {
    // SAFETY: every x86-64 processor has the instruction, and it never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
}

/// Defines methods that are one expression of intrinsics each.
macro_rules! intrinsics {
    ($($($keyword:ident)+ ($($parameters:tt)*) $(-> $result:ty)? = $body:expr;)+) => {$(
        #[inline(always)]
        $($keyword)+($($parameters)*) $(-> $result)? {
            // SAFETY: a vector's existence or the caller vouches for the instruction set, and the
            // caller for the pointers.
            unsafe { $body }
        }
    )+};
}

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256);

impl Avx2 {
    intrinsics! {
        unsafe fn mask(count: usize) -> __m256i = _mm256_cmpgt_epi32(
            _mm256_set1_epi32(count as i32),
            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
        );
    }
}

impl Vector for Avx2 {
    const LANES: usize = 8;
    const PER_PANEL: usize = 2;

    // `max` and `min` give their second operand if either is NaN.
    intrinsics! {
        unsafe fn splat(value: f32) -> Self = Self(_mm256_set1_ps(value));
        unsafe fn load(from: *const f32) -> Self = Self(_mm256_loadu_ps(from));
        unsafe fn load_bf16(from: *const bf16) -> Self = {
            let halves = _mm256_cvtepu16_epi32(_mm_loadu_si128(from.cast()));
            Self(_mm256_castsi256_ps(_mm256_slli_epi32::<16>(halves)))
        };
        unsafe fn load_f16(from: *const f16) -> Self =
            Self(_mm256_cvtph_ps(_mm_loadu_si128(from.cast())));
        unsafe fn load_i8(from: *const i8) -> Self =
            Self(_mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(_mm_loadl_epi64(from.cast()))));
        unsafe fn load_u8(from: *const u8) -> Self =
            Self(_mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(_mm_loadl_epi64(from.cast()))));
        unsafe fn store(self, to: *mut f32) = _mm256_storeu_ps(to, self.0);
        unsafe fn load_masked(from: *const f32, count: usize) -> Self =
            Self(_mm256_maskload_ps(from, Self::mask(count)));
        unsafe fn store_masked(self, to: *mut f32, count: usize) =
            _mm256_maskstore_ps(to, Self::mask(count), self.0);
        fn add(self, other: Self) -> Self = Self(_mm256_add_ps(self.0, other.0));
        fn multiply(self, other: Self) -> Self = Self(_mm256_mul_ps(self.0, other.0));
        fn multiply_add(self, factor: Self, addend: Self) -> Self =
            Self(_mm256_fmadd_ps(self.0, factor.0, addend.0));
        fn at_least(self, bound: Self) -> Self = Self(_mm256_max_ps(bound.0, self.0));
        fn at_most(self, bound: Self) -> Self = Self(_mm256_min_ps(bound.0, self.0));
        fn maximum(self, other: Self) -> Self = {
            let is_nan = _mm256_cmp_ps::<_CMP_UNORD_Q>(other.0, other.0);
            Self(_mm256_blendv_ps(self.at_least(other).0, other.0, is_nan))
        };
        fn sum(self) -> f32 = {
            let four = _mm_add_ps(_mm256_castps256_ps128(self.0), _mm256_extractf128_ps::<1>(self.0));
            let two = _mm_add_ps(four, _mm_movehl_ps(four, four));
            _mm_cvtss_f32(_mm_add_ss(two, _mm_movehdup_ps(two)))
        };
    }

    #[inline(always)]
    unsafe fn transpose_square(from: *const f32, from_step: usize, to: *mut f32, to_step: usize) {
        // SAFETY: the caller vouches for the instruction set and both squares.
        unsafe {
            // Rows four apart share a register, which leaves a 4 x 4 transpose in each half.
            for half in [0, 4] {
                let mut rows = [_mm256_setzero_ps(); 4];
                for (index, row) in rows.iter_mut().enumerate() {
                    let low = from.add(index * from_step + half);
                    *row = _mm256_loadu2_m128(low.add(4 * from_step), low);
                }
                let [a, b, c, d] = rows;
                let low = (_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d));
                let high = (_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d));
                for (row, (ab, cd)) in [(half, low), (half + 2, high)] {
                    _mm256_storeu_ps(to.add(row * to_step), _mm256_shuffle_ps::<0x44>(ab, cd));
                    _mm256_storeu_ps(
                        to.add((row + 1) * to_step),
                        _mm256_shuffle_ps::<0xEE>(ab, cd),
                    );
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Avx512<const PAIRS: bool>(__m512);

impl<const PAIRS: bool> Vector for Avx512<PAIRS> {
    const LANES: usize = 16;
    const PER_PANEL: usize = 4;

    intrinsics! {
        unsafe fn splat(value: f32) -> Self = Self(_mm512_set1_ps(value));
        unsafe fn load(from: *const f32) -> Self = Self(_mm512_loadu_ps(from));
        unsafe fn load_bf16(from: *const bf16) -> Self = {
            let halves = _mm512_cvtepu16_epi32(_mm256_loadu_si256(from.cast()));
            Self(_mm512_castsi512_ps(_mm512_slli_epi32::<16>(halves)))
        };
        unsafe fn load_f16(from: *const f16) -> Self =
            Self(_mm512_cvtph_ps(_mm256_loadu_si256(from.cast())));
        unsafe fn load_i8(from: *const i8) -> Self =
            Self(_mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(_mm_loadu_si128(from.cast()))));
        unsafe fn load_u8(from: *const u8) -> Self =
            Self(_mm512_cvtepi32_ps(_mm512_cvtepu8_epi32(_mm_loadu_si128(from.cast()))));
        unsafe fn store(self, to: *mut f32) = _mm512_storeu_ps(to, self.0);
        unsafe fn load_masked(from: *const f32, count: usize) -> Self =
            Self(_mm512_maskz_loadu_ps(!(u32::MAX << count) as u16, from));
        unsafe fn store_masked(self, to: *mut f32, count: usize) =
            _mm512_mask_storeu_ps(to, !(u32::MAX << count) as u16, self.0);
        fn add(self, other: Self) -> Self = Self(_mm512_add_ps(self.0, other.0));
        fn multiply(self, other: Self) -> Self = Self(_mm512_mul_ps(self.0, other.0));
        fn multiply_add(self, factor: Self, addend: Self) -> Self = if PAIRS {
            let [left, right] = transmute::<[__m512; 2], [__m512bh; 2]>([self.0, factor.0]);
            Self(_mm512_dpbf16_ps(addend.0, left, right))
        } else {
            Self(_mm512_fmadd_ps(self.0, factor.0, addend.0))
        };
        fn at_least(self, bound: Self) -> Self = Self(_mm512_max_ps(bound.0, self.0));
        fn at_most(self, bound: Self) -> Self = Self(_mm512_min_ps(bound.0, self.0));
        fn maximum(self, other: Self) -> Self = {
            let is_nan = _mm512_cmp_ps_mask::<_CMP_UNORD_Q>(other.0, other.0);
            Self(_mm512_mask_blend_ps(is_nan, self.at_least(other).0, other.0))
        };
        fn sum(self) -> f32 = _mm512_reduce_add_ps(self.0);
        // A full mask costs nothing here, unlike a branch.
        unsafe fn load_up_to(from: *const f32, count: usize) -> Self =
            Self::load_masked(from, count.min(Self::LANES));
        unsafe fn store_up_to(self, to: *mut f32, count: usize) =
            self.store_masked(to, count.min(Self::LANES));
        unsafe fn transpose_square(from: *const f32, step: usize, to: *mut f32, to_step: usize) =
            Avx2::transpose_square(from, step, to, to_step);
    }
}
