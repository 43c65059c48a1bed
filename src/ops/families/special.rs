//! Inverse, hyperbolic and special functions.

use super::prelude::*;
use crate::hlo::math;

pub(super) const OPS: &[OpDef] = &[
    unary("Asin", math::asin),
    unary("Acos", math::acos),
    unary("Atan", math::atan),
    unary("Sinh", math::sinh),
    unary("Cosh", math::cosh),
    unary("Asinh", math::asinh),
    unary("Acosh", math::acosh),
    unary("Atanh", math::atanh),
    unary("Erfc", math::erfc),
    unary("Erfinv", math::erf_inv),
    unary("Ndtri", math::ndtri),
    unary("Lgamma", math::lgamma),
    unary("Digamma", math::digamma),
    unary("BesselI0e", math::bessel_i0e),
    unary("BesselI1e", math::bessel_i1e),
    unary("BesselI0", |x| math::bessel_i0e(x) * x.abs().exp()),
    unary("BesselI1", |x| math::bessel_i1e(x) * x.abs().exp()),
    binary("Igamma", math::igamma),
    binary("Igammac", math::igammac),
    binary("IgammaGradA", math::igamma_grad_a),
    binary("RandomGammaGrad", math::random_gamma_grad),
    binary("Polygamma", math::polygamma),
    binary("Zeta", math::zeta),
    binary("NextAfter", math::next_after),
    single("Betainc", |op| op.operands().map(|[a, b, x]| math::betainc(a, b, x))).elementwise(),
];
