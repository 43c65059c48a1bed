//! Inverse, hyperbolic and special functions.

use super::prelude::*;
use crate::hlo::math;

const INFINITY: f64 = f64::INFINITY;

pub(super) const OPS: &[OpDef] = &[
    single("Asin", |op| with_cut(op, math::asin)).elementwise(),
    single("Acos", |op| with_cut(op, math::acos)).elementwise(),
    unary("Atan", math::atan),
    unary("Sinh", math::sinh),
    unary("Cosh", math::cosh),
    single("Asinh", |op| with_cut(op, math::asinh)).elementwise(),
    single("Acosh", |op| with_cut(op, math::acosh)).elementwise(),
    unary("Atanh", math::atanh),
    unary("Erfc", math::erfc),
    unary("Erfinv", math::erf_inv),
    unary("Ndtri", math::ndtri),
    unary("Lgamma", math::lgamma),
    unary("Digamma", |x| x.eq(0).select(f64::NEG_INFINITY, math::digamma(x))),
    unary("BesselI0e", math::bessel_i0e),
    unary("BesselI1e", math::bessel_i1e),
    unary("BesselI0", |x| math::bessel_i0e(x) * x.abs().exp()),
    unary("BesselI1", |x| math::bessel_i1e(x) * x.abs().exp()),
    single("Igamma", igamma).elementwise(),
    single("Igammac", igammac).elementwise(),
    single("IgammaGradA", |op| gamma_gradient(op, math::igamma_grad_a)).elementwise(),
    single("RandomGammaGrad", |op| gamma_gradient(op, math::random_gamma_grad)).elementwise(),
    single("Polygamma", polygamma).elementwise(),
    single("Zeta", zeta).elementwise(),
    binary("NextAfter", math::next_after),
    single("Betainc", |op| op.operands().map(|[a, b, x]| math::betainc(a, b, x))).elementwise(),
];

/// On the host, the sign of a zero part chooses the side of a branch cut.
fn with_cut<'b>(op: &Call<'b>, function: fn(Node<'b>) -> Node<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    Ok(function(if op.is_on_host() { x } else { math::on_positive_side(x) }))
}

// At infinity and outside their domains, the host's functions and XLA's each go their own way.

fn igamma<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [a, x] = op.operands()?;
    Ok(match op.is_on_host() {
        true => (x.eq(0) | a.eq(INFINITY) & x.gt(0)).select(0, math::igamma(a, x)),
        false => (x.eq(INFINITY) & a.gt(0)).select(1, math::igamma(a, x)),
    })
}

fn igammac<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [a, x] = op.operands()?;
    let (value, is_far) = (math::igammac(a, x), x.eq(INFINITY));
    Ok(match op.is_on_host() {
        true => (a.eq(INFINITY) & x.ge(0)).select((!is_far).convert(x.dtype()), value),
        false => (a.le(0) | x.le(0)).select(1, is_far.select(0, value)),
    })
}

fn gamma_gradient<'b>(
    op: &Call<'b>,
    gradient: fn(Node<'b>, Node<'b>) -> Node<'b>,
) -> Result<Node<'b>> {
    let [a, x] = op.operands()?;
    let is_far = a.gt(0) & x.gt(0) & (a.eq(INFINITY) | x.eq(INFINITY));
    Ok(match op.is_on_host() {
        true => (is_far | x.eq(0)).select(0, gradient(a, x)),
        false => is_far.select(f64::NAN, gradient(a, x)),
    })
}

fn zeta<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, q] = op.operands()?;
    let (value, is_pole) = (math::zeta(x, q), q.le(0) & q.eq(q.floor()));
    if op.is_on_host() {
        return Ok((is_pole & x.eq(INFINITY)).select(INFINITY, value));
    }
    let at_pole = (x % 2.0).eq(0).select(x.scalar_like(INFINITY), f64::NAN);
    let is_far = x.gt(1) & q.gt(1) & (x.eq(INFINITY) | q.eq(INFINITY));
    Ok(is_pole.select(at_pole, is_far.select(f64::NAN, value)))
}

fn polygamma<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [n, x] = op.operands()?;
    let value = math::polygamma(n, x);
    Ok(match op.is_on_host() {
        true => (n.eq(INFINITY) & x.le(1)).select(INFINITY, value),
        false => (n.eq(0) & x.eq(0))
            .select(-INFINITY, (n.gt(0) & x.eq(INFINITY)).select(f64::NAN, value)),
    })
}
