//! The logarithm of the gamma function, its derivatives, and Hurwitz's zeta function.

use std::f64::consts::{PI, TAU};

use super::series::{BERNOULLI, LGAMMA, chebyshev, polynomial};
use super::{is_integer, widened};
use crate::hlo::Node;

/// From here on, the asymptotic series are accurate in double precision.
const ASYMPTOTIC: i32 = 8;

/// `log |Γ(x)|`.
pub(crate) fn lgamma(x: Node<'_>) -> Node<'_> {
    widened([x], |[x]| {
        let size = x.abs();
        let positive = size.lt(ASYMPTOTIC).select(lgamma_by_recurrence(size), stirling(size));
        let sine = (fraction(x).abs() * PI).sin();
        let reflected = PI.ln() - size.log() - sine.log() - positive;
        x.is_infinite().select(f64::INFINITY, x.lt(0.0).select(reflected, positive))
    })
}

/// It is NaN at the poles.
pub(crate) fn digamma(x: Node<'_>) -> Node<'_> {
    widened([x], |[x]| {
        let start = x.lt(0.0).select(1.0 - x, x);
        let far = start + ASYMPTOTIC;
        let inverse_square = 1.0 / far.square();
        let series = bernoulli_series(inverse_square, |order| order) * inverse_square;
        let small_terms =
            (0..ASYMPTOTIC).rev().fold(0.5 / far + series, |sum, step| sum + 1.0 / (start + step));
        let positive = far.log() - small_terms;
        let angle = fraction(x) * PI;
        let reflected = positive - angle.cos() / angle.sin() * PI;
        is_pole(x).select(f64::NAN, x.lt(0.0).select(reflected, positive))
    })
}

/// The `n`th derivative of `digamma`; NaN unless `n` is a natural number.
pub(crate) fn polygamma<'b>(n: Node<'b>, x: Node<'b>) -> Node<'b> {
    widened([n, x], |[n, x]| {
        let sign = (n % 2.0) * 2.0 - 1.0;
        let value = n.eq(0.0).select(digamma(x), sign * lgamma(n + 1.0).exp() * zeta(n + 1.0, x));
        (is_integer(n) & n.ge(0.0)).select(value, f64::NAN)
    })
}

/// The sum of `(q + k)^-x` over natural `k`, by the Euler-Maclaurin formula.
pub(crate) fn zeta<'b>(x: Node<'b>, q: Node<'b>) -> Node<'b> {
    const DIRECT_TERMS: i32 = 12;
    widened([x, q], |[x, q]| {
        let far = q + DIRECT_TERMS;
        let power = far.pow(-x);
        let (mut sum, mut factor) = (power * (far / (x - 1.0) + 0.5), power * x / far * 0.5);
        for (order, bernoulli) in (2..).step_by(2).zip(BERNOULLI) {
            sum = sum + factor * bernoulli;
            factor = factor * ((x + (order - 1)) / far) * ((x + order) / far)
                / ((order + 1) * (order + 2));
        }
        let sum = power.eq(0.0).select(0.0, sum);
        let sum = (0..DIRECT_TERMS).rev().fold(sum, |sum, k| sum + (q + k).pow(-x));
        // At a pole, both sides agree on the sign only for even powers.
        let at_pole = (x % 2.0).eq(0.0).select(x.full_like(f64::INFINITY), f64::NAN);
        let is_undefined = x.lt(1.0) | q.le(0.0) & !is_integer(x);
        let value = is_undefined.select(f64::NAN, is_pole(q).select(at_pole, sum));
        x.eq(1.0).select(f64::INFINITY, value)
    })
}

/// Moves `x` into `[1, 3]`, where the series has the zeros at 1 and 2 factored out.
fn lgamma_by_recurrence(x: Node<'_>) -> Node<'_> {
    let (mut reduced, mut product) = (x, x.full_like(1.0));
    for _ in 3..ASYMPTOTIC {
        let is_above = reduced.gt(3.0);
        reduced = is_above.select(reduced - 1.0, reduced);
        product = is_above.select(product * reduced, product);
    }
    let is_below = x.lt(1.0);
    let (past_one, past_two) =
        (is_below.select(x, reduced - 1.0), is_below.select(x - 1.0, reduced - 2.0));
    past_one * past_two * chebyshev(past_two, LGAMMA) + is_below.select(-x.log(), product.log())
}

fn stirling(x: Node<'_>) -> Node<'_> {
    let series = bernoulli_series(1.0 / x.square(), |order| order * (order - 1.0)) / x;
    (x - 0.5) * (x.log() - 1.0) + (series + 0.5 * (TAU.ln() - 1.0))
}

/// The polynomial whose coefficients are the Bernoulli numbers, each divided as its order says.
fn bernoulli_series(x: Node<'_>, divisor: fn(f64) -> f64) -> Node<'_> {
    let coefficient = |(order, bernoulli): (i32, f64)| bernoulli / divisor(order.into());
    polynomial(x, &Vec::from_iter((2..).step_by(2).zip(BERNOULLI).map(coefficient)))
}

/// The exact, signed distance from the nearest integer.
fn fraction(x: Node<'_>) -> Node<'_> {
    x - x.round_half_even()
}

fn is_pole(x: Node<'_>) -> Node<'_> {
    x.le(0.0) & is_integer(x)
}
