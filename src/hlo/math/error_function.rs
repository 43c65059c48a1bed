//! The complementary error function, and inverses.

use std::f64::consts::{FRAC_2_SQRT_PI, PI, SQRT_2};

use super::series::{SCALED_ERFC, chebyshev, polynomial};
use super::widened;
use crate::hlo::Node;
use crate::tensor::DType;

pub(crate) fn erfc(x: Node<'_>) -> Node<'_> {
    widened([x], |[x]| {
        if x.dtype() == DType::F32 {
            return single_precision_erfc(x);
        }
        let tail = (-x.square()).exp() * scaled_erfc(x.abs());
        x.lt(0.5).select(1.0 - x.erf(), tail)
    })
}

/// One formula for all magnitudes, at half the cost: every exact GELU goes through this.
fn single_precision_erfc(x: Node<'_>) -> Node<'_> {
    /// A minimax fit of `exp(z²) erfc(z) (z + 2) / 2` in `z / (z + 2)`, until `erfc` underflows.
    #[rustfmt::skip]
    const SCALED: &[f64] = &[
        1.0, -1.2567527, 0.48626664, 0.21458907, -0.11785856, -0.025592314, -0.14592405, 0.1858321,
        -0.05847241,
    ];
    let z = x.abs().minimum(11.0);
    let ratio = 2.0 / (z + 2.0);
    let tail = (-z.square()).exp() * ratio * polynomial(z * ratio * 0.5, SCALED);
    x.lt(0.0).select(2.0 - tail, tail)
}

pub(crate) fn erf_inv(x: Node<'_>) -> Node<'_> {
    widened([x], |[x]| {
        let mut root = estimate_erf_inv(x);
        if x.dtype() == DType::F64 {
            for _ in 0..2 {
                root = root - (root.erf() - x) * root.square().exp() / FRAC_2_SQRT_PI;
            }
            root = x.abs().gt(1.0 - TAIL).select(x.sign() * erfc_inv_tail(1.0 - x.abs()), root);
        }
        x.abs().eq(1.0).select(x * f64::INFINITY, root)
    })
}

/// The inverse of the standard normal distribution function.
pub(crate) fn ndtri(p: Node<'_>) -> Node<'_> {
    widened([p], |[p]| {
        let outside = p.minimum(1.0 - p) * 2.0;
        let tail = (p - 0.5).sign() * outside.eq(0.0).select(f64::INFINITY, erfc_inv_tail(outside));
        outside.lt(TAIL).select(tail, erf_inv(p * 2.0 - 1.0)) * SQRT_2
    })
}

/// Below this value of `erfc`, inverting `erf` would lose digits.
const TAIL: f64 = 0.125;

/// `exp(x²) erfc(x)` for `x >= 0`.
fn scaled_erfc(x: Node<'_>) -> Node<'_> {
    chebyshev(1.0 - 8.0 / (x + 4.0), SCALED_ERFC) / (x * 2.0 + 1.0)
}

/// The single-precision polynomials of Giles, "Approximating the erfinv function". XLA uses them
/// too, so that normal samples made from the same bits agree.
fn estimate_erf_inv(x: Node<'_>) -> Node<'_> {
    #[rustfmt::skip]
    const CENTRE: &[f64] = &[
        1.50140941, 0.246640727, -0.00417768164, -0.00125372503, 0.00021858087,
        -4.39150654e-6, -3.5233877e-6, 3.43273939e-7, 2.81022636e-8,
    ];
    #[rustfmt::skip]
    const EDGE: &[f64] = &[
        2.83297682, 1.00167406, 0.00943887047, -0.0076224613, 0.00573950773,
        -0.00367342844, 0.00134934322, 0.000100950558, -0.000200214257,
    ];
    let w = -(-x.square()).log1p();
    x * w.lt(5.0).select(polynomial(w - 2.5, CENTRE), polynomial(w.sqrt() - 3.0, EDGE))
}

/// Newton's method on the logarithm of `erfc`, from its asymptotic inverse.
fn erfc_inv_tail(value: Node<'_>) -> Node<'_> {
    let depth = -value.log();
    let mut root = (depth - (depth * PI).log() * 0.5).sqrt();
    for _ in 0..if value.dtype() == DType::F64 { 4 } else { 3 } {
        let scaled = scaled_erfc(root);
        root = root + (scaled.log() + (depth - root.square())) * scaled / FRAC_2_SQRT_PI;
    }
    root
}
