//! The regularized incomplete gamma and beta functions. Their continued fractions (DLMF 8.9 and
//! 8.17) are summed term by term, by Steed's method.

use std::ops::{Add, Mul};

use super::{digamma, epsilon, lgamma, widened};
use crate::error::Result;
use crate::hlo::Node;
use crate::tensor::DType;

const MOST_TERMS: i32 = 10_000;

/// The lower function, `P(a, x)`.
pub(crate) fn igamma<'b>(a: Node<'b>, x: Node<'b>) -> Node<'b> {
    incomplete_gamma(a, x, false, |gamma| gamma.is_upper.select(1.0 - gamma.part(), gamma.part()))
}

/// The upper function, `Q(a, x) = 1 - P(a, x)`.
pub(crate) fn igammac<'b>(a: Node<'b>, x: Node<'b>) -> Node<'b> {
    incomplete_gamma(a, x, false, |gamma| gamma.is_upper.select(gamma.part(), 1.0 - gamma.part()))
}

/// The derivative of `igamma` with respect to `a`.
pub(crate) fn igamma_grad_a<'b>(a: Node<'b>, x: Node<'b>) -> Node<'b> {
    incomplete_gamma(a, x, true, |gamma| gamma.scale.eq(0.0).select(0.0, gamma.scale * gamma.slope))
}

/// The derivative of a sample `x` of a gamma distribution with respect to its shape `a`.
pub(crate) fn random_gamma_grad<'b>(a: Node<'b>, x: Node<'b>) -> Node<'b> {
    incomplete_gamma(a, x, true, |gamma| gamma.x.eq(0.0).select(0.0, -gamma.x * gamma.slope))
}

/// `I_x(a, b)`.
pub(crate) fn betainc<'b>(a: Node<'b>, b: Node<'b>, x: Node<'b>) -> Node<'b> {
    widened([a, b, x], |[a, b, x]| {
        let is_valid = a.gt(0.0) & b.gt(0.0) & x.ge(0.0) & x.le(1.0);
        let log_beta = lgamma(a) + lgamma(b) - lgamma(a + b);
        let scale = (a * x.log() + b * (-x).log1p() - log_beta).exp();
        // The fraction converges fast only below the mean; above it, symmetry applies.
        let is_low = x.lt((a + 1.0) / (a + b + 2.0));
        let (a, b, x) = (is_low.select(a, b), is_low.select(b, a), is_low.select(x, 1.0 - x));
        let fraction = beta_fraction(a, b, is_valid.select(x, f64::NAN));
        let part = scale * x.builder().or_stick(fraction, x.shape()) / a;
        is_low.select(part, 1.0 - part)
    })
}

fn beta_fraction<'b>(a: Node<'b>, b: Node<'b>, x: Node<'b>) -> Result<Node<'b>> {
    let one = x.is_nan().select(x, 1.0);
    let is_moving = |[_, term, sum]: [Node<'b>; 3]| is_felt(term, sum);
    let [.., sum] = iterate([one; 3], is_moving, |count, [ratio, term, sum]| {
        let half = (count * 0.5).floor();
        let numerator =
            count.eq(half * 2.0).select(half * (b - half), -(a + half) * (a + b + half));
        let partial = numerator * x / ((a + count - 1.0) * (a + count)) * ratio;
        let ratio = 1.0 / (partial + 1.0);
        let term = -term * partial * ratio;
        [ratio, term, sum + term]
    })?;
    Ok(sum)
}

/// Whichever of `P` and `Q` is quicker to sum, as `scale * sum`.
struct Gamma<'b> {
    x: Node<'b>,
    is_upper: Node<'b>,
    /// `x^a exp(-x) / Γ(a)`.
    scale: Node<'b>,
    sum: Node<'b>,
    /// The derivative of `P` with respect to `a`, divided by `scale`.
    slope: Node<'b>,
}

impl<'b> Gamma<'b> {
    fn part(&self) -> Node<'b> {
        self.scale.eq(0.0).select(0.0, self.scale * self.sum)
    }
}

fn incomplete_gamma<'b>(
    a: Node<'b>,
    x: Node<'b>,
    needs_slope: bool,
    finish: impl FnOnce(Gamma<'b>) -> Node<'b>,
) -> Node<'b> {
    widened([a, x], |[a, x]| {
        let is_valid = a.gt(0.0) & x.ge(0.0);
        let is_upper = x.gt(1.0) & x.gt(a);
        let scale = x.is_infinite().select(0.0, (a * x.log() - x - lgamma(a)).exp());
        let sum = gamma_sum(a, is_valid.select(x, f64::NAN), is_upper, needs_slope);
        let value = sum.map(|sum| {
            let slope = sum.slope + sum.value * (x.log() - digamma(a));
            let slope = is_upper.select(-slope, slope);
            is_valid.select(finish(Gamma { x, is_upper, scale, sum: sum.value, slope }), f64::NAN)
        });
        x.builder().or_stick(value, x.shape())
    })
}

/// One loop sums the power series of `P` for some elements and the fraction of `Q` for others.
fn gamma_sum<'b>(
    a: Node<'b>,
    x: Node<'b>,
    is_upper: Node<'b>,
    needs_slope: bool,
) -> Result<Dual<'b>> {
    let dual = |value, slope: f64| Dual { value, slope: a.full_like(slope) };
    let first = dual(x + 1.0 - a, -1.0).or_else(is_upper, dual(a, 1.0)).inverse();
    let is_moving = |[_, _, term, term_slope, sum, sum_slope]: [Node<'b>; 6]| match needs_slope {
        true => is_felt(term, sum) | is_felt(term_slope, sum_slope),
        false => is_felt(term, sum),
    };
    let start = Dual::flatten([first; 3]);
    let [.., value, slope] = iterate(start, is_moving, |count, state| {
        let [ratio, term, sum] =
            [0, 2, 4].map(|at| Dual { value: state[at], slope: state[at + 1] });
        let partial = dual(count, 0.0) * dual(count - a, -1.0) * ratio;
        let ratio = (dual(x + count * 2.0 + 1.0 - a, -1.0)
            + dual(a.full_like(-1.0), 0.0) * partial)
            .inverse();
        let in_series = dual(x, 0.0) * dual(a + count, 1.0).inverse();
        let term = term * (partial * ratio).or_else(is_upper, in_series);
        Dual::flatten([ratio, term, sum + term])
    })?;
    Ok(Dual { value, slope })
}

/// Steps all elements, counting from 1, for as long as any is moving.
fn iterate<'b, const N: usize>(
    start: [Node<'b>; N],
    is_moving: impl FnOnce([Node<'b>; N]) -> Node<'b>,
    step: impl FnOnce(Node<'b>, [Node<'b>; N]) -> [Node<'b>; N],
) -> Result<[Node<'b>; N]> {
    let (builder, dtype) = (start[0].builder(), start[0].dtype());
    let state = |values: &[Node<'b>]| std::array::from_fn(|index| values[index + 1]);
    let last =
        builder.while_loop(
            &[&[builder.scalar(DType::I32, 1)], &start[..]].concat(),
            |values| Ok(is_moving(state(values)).any(&start[0].axes())? & values[0].le(MOST_TERMS)),
            |values| {
                Ok([&[values[0] + 1], &step(values[0].convert(dtype), state(values))[..]].concat())
            },
        )?;
    Ok(state(&last))
}

/// False for NaN, so that elements outside the domain hold nothing up.
fn is_felt<'b>(term: Node<'b>, sum: Node<'b>) -> Node<'b> {
    term.abs().gt(sum.abs() * (epsilon(sum) / 4.0))
}

/// A value with its derivative.
#[derive(Clone, Copy)]
struct Dual<'b> {
    value: Node<'b>,
    slope: Node<'b>,
}

impl<'b> Dual<'b> {
    fn inverse(self) -> Self {
        let value = 1.0 / self.value;
        Self { value, slope: -self.slope * value.square() }
    }

    /// This where `predicate` holds, and `other` elsewhere.
    fn or_else(self, predicate: Node<'b>, other: Self) -> Self {
        let value = predicate.select(self.value, other.value);
        Self { value, slope: predicate.select(self.slope, other.slope) }
    }

    fn flatten([x, y, z]: [Self; 3]) -> [Node<'b>; 6] {
        [x.value, x.slope, y.value, y.slope, z.value, z.slope]
    }
}

impl Add for Dual<'_> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, slope: self.slope + other.slope }
    }
}

impl Mul for Dual<'_> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let slope = self.slope * other.value + self.value * other.slope;
        Self { value: self.value * other.value, slope }
    }
}
