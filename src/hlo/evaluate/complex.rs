//! Elementwise ops on one complex number.

use std::cmp::Ordering;

use num_complex::Complex64;

use crate::hlo::{BinaryOp, UnaryOp};

const ONE: Complex64 = Complex64::ONE;
const I: Complex64 = Complex64::I;

/// An op with a real result gives it as the real part.
pub(super) fn unary(op: UnaryOp, z: Complex64) -> Complex64 {
    use UnaryOp::*;
    match op {
        Abs => z.norm().into(),
        Real => z.re.into(),
        Imag => z.im.into(),
        Negate => -z,
        Sign if z == Complex64::ZERO => z,
        Sign => z / z.norm(),
        Sqrt => sqrt(z),
        Rsqrt => divide(ONE, sqrt(z)),
        Cbrt => z.cbrt(),
        Exp => exp(z),
        Expm1 => expm1(z),
        Log => z.ln(),
        Log1p => log1p(z),
        Logistic => divide(ONE, ONE + exp(-z)),
        Tanh => tanh(z),
        Sin => z.sin(),
        Cos => z.cos(),
        Tan => -I * tanh(I * z),
        _ => unreachable!("complex numbers have no {op:?}"),
    }
}

pub(super) fn binary(op: BinaryOp, x: Complex64, y: Complex64) -> Complex64 {
    use BinaryOp::*;
    match op {
        Add => x + y,
        Subtract => x - y,
        Multiply => x * y,
        Divide => divide(x, y),
        Power if y == Complex64::ZERO || x == ONE => ONE,
        Power if x == Complex64::ZERO && y.im == 0.0 && y.re > 0.0 => Complex64::ZERO,
        Power => exp(y * x.ln()),
        Atan2 => -I * divide(y + I * x, sqrt(x * x + y * y)).ln(),
        Maximum if order(x, y).is_some_and(Ordering::is_gt) => x,
        Minimum if order(x, y).is_some_and(Ordering::is_lt) => x,
        Maximum | Minimum => y,
        _ => unreachable!("complex numbers have no {op:?}"),
    }
}

/// By the real parts, then by the imaginary parts.
pub(super) fn order(x: Complex64, y: Complex64) -> Option<Ordering> {
    (x.re, x.im).partial_cmp(&(y.re, y.im))
}

/// Smith's method, which squares nothing and so does not overflow early.
pub(super) fn divide(x: Complex64, y: Complex64) -> Complex64 {
    if y == Complex64::ZERO {
        x / y.re
    } else if y.is_infinite() && x.is_finite() {
        Complex64::ZERO
    } else if y.re.abs() >= y.im.abs() {
        let ratio = y.im / y.re;
        Complex64::new(x.re + x.im * ratio, x.im - x.re * ratio) / (y.re + y.im * ratio)
    } else {
        let ratio = y.re / y.im;
        Complex64::new(x.re * ratio + x.im, x.im * ratio - x.re) / (y.re * ratio + y.im)
    }
}

/// The larger part of the root has no cancellation, and the smaller follows from it.
fn sqrt(z: Complex64) -> Complex64 {
    if z.im.is_infinite() {
        return Complex64::new(f64::INFINITY, z.im);
    }
    let larger = (0.5 * z.re.abs() + 0.5 * z.norm()).sqrt();
    let smaller = if larger == 0.0 { 0.0 } else { 0.5 * z.im.abs() / larger };
    let (re, im) = if z.re >= 0.0 { (larger, smaller) } else { (smaller, larger) };
    Complex64::new(re, im.copysign(z.im))
}

fn exp(z: Complex64) -> Complex64 {
    if z.im == 0.0 { Complex64::new(z.re.exp(), z.im) } else { z.exp() }
}

fn expm1(z: Complex64) -> Complex64 {
    let versine = 2.0 * (0.5 * z.im).sin().powi(2);
    Complex64::new(z.re.exp_m1() * z.im.cos() - versine, exp(z).im)
}

fn log1p(z: Complex64) -> Complex64 {
    // Adding a complex 1 would lose the sign of a zero, which chooses the side of the cut.
    let mut logarithm = Complex64::new(1.0 + z.re, z.im).ln();
    if z.norm() < 0.5 {
        logarithm.re = 0.5 * (z.re * (2.0 + z.re) + z.im * z.im).ln_1p();
    }
    logarithm
}

/// Kahan's form, which stays accurate near the poles.
fn tanh(z: Complex64) -> Complex64 {
    const SATURATED: f64 = 40.0;
    if z.re.abs() > SATURATED {
        let im = 2.0 * (2.0 * z.im).sin() * (-2.0 * z.re.abs()).exp();
        return Complex64::new(z.re.signum(), im);
    }
    let (tangent, sinh) = (z.im.tan(), z.re.sinh());
    let secant_squared = 1.0 + tangent * tangent;
    Complex64::new(secant_squared * z.re.cosh() * sinh, tangent)
        / (1.0 + secant_squared * sinh * sinh)
}
