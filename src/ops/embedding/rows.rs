//! The arithmetic on a table's elements, written once for numbers and for arrays of a program.

use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::error::{Result, ensure};
use crate::hlo::Node;
use crate::proto::tpu::embedding::{AdagradMomentumParameters, AdamParameters, FtrlParameters};

/// A table's weights, and the slots of the optimizer that has most.
pub(crate) const MOST_ARRAYS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum Optimizer {
    Sgd,
    Adagrad,
    AdagradMomentum(AdagradMomentumParameters),
    /// It corrects no bias: programs put that into the learning rate.
    Adam(AdamParameters),
    Ftrl(FtrlParameters),
}

impl Optimizer {
    /// The weights and each slot.
    pub fn array_count(self) -> usize {
        match self {
            Self::Sgd => 1,
            Self::Adagrad => 2,
            Self::AdagradMomentum(_) | Self::Adam(_) | Self::Ftrl(_) => 3,
        }
    }

    /// Whether a row that no sample looked up stays as it is.
    pub fn is_lazy(self) -> bool {
        !matches!(self, Self::Adam(AdamParameters { use_non_lazy_adam: true, .. }))
    }

    /// `state` has a weight and then its slots, in the order in which the ops take them.
    pub fn step<T: Real>(self, state: &mut [T], gradient: T, rate: T) {
        let (square, number) = (gradient * gradient, |value| rate.constant(value));
        let average = |old: T, new: T, decay| old * number(decay) + new * number(1.0 - decay);
        match (self, state) {
            (Self::Sgd, [weight]) => *weight = *weight - rate * gradient,
            (Self::Adagrad, [weight, sum]) => {
                *sum = *sum + square;
                *weight = *weight - rate * gradient / sum.root();
            }
            (Self::AdagradMomentum(it), [weight, sum, velocity]) => {
                *sum =
                    if it.beta2 == 1.0 { *sum + square } else { average(*sum, square, it.beta2) };
                let scaled = gradient * (*sum + number(it.epsilon)).power(-1.0 / it.exponent);
                *velocity = *velocity * number(it.momentum) + scaled;
                let ahead = *velocity * number(it.momentum) + scaled;
                *weight = *weight - rate * if it.use_nesterov { ahead } else { *velocity };
            }
            (Self::Adam(it), [weight, mean, variance]) => {
                *mean = average(*mean, gradient, it.beta1);
                *variance = average(*variance, square, it.beta2);
                let spread = match it.use_sum_inside_sqrt {
                    true => (*variance + number(it.epsilon * it.epsilon)).root(),
                    false => variance.root() + number(it.epsilon),
                };
                *weight = *weight - rate * *mean / spread;
            }
            (Self::Ftrl(it), [weight, sum, linear]) => {
                let before = sum.power(-it.lr_power);
                *sum = *sum + square;
                let after = sum.power(-it.lr_power);
                let (pull, inertia) = ((after - before) * *weight, after + number(it.beta));
                let (l1, l2) = (number(it.l1), number(2.0 * it.l2));
                let (change, l1, quadratic) = match it.multiply_linear_by_lr {
                    true => (rate * gradient - pull, rate * l1, inertia + rate * l2),
                    false => (gradient - pull / rate, l1, inertia / rate + l2),
                };
                *linear = *linear + change;
                let positive = Limits { lower: f32::MIN_POSITIVE, ..Limits::NONE };
                let limits = if it.allow_zero_accumulator { positive } else { Limits::NONE };
                *weight = (linear.between(-l1, l1) - *linear) / limits.clip(quadratic);
            }
            _ => unreachable!("callers check the number of arrays"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Limits {
    pub lower: f32,
    pub upper: f32,
}

impl Limits {
    pub const NONE: Self = Self { lower: f32::NEG_INFINITY, upper: f32::INFINITY };

    pub fn clip<T: Real>(self, x: T) -> T {
        if self == Self::NONE {
            x
        } else {
            x.between(x.constant(self.lower), x.constant(self.upper))
        }
    }
}

/// Rounds what a lookup reads to evenly spaced levels. Gradients pass as if it did not.
#[derive(Clone, Copy)]
pub(crate) struct Quantization {
    limits: Limits,
    spacing: f32,
}

impl Quantization {
    pub fn new(limits: Limits, levels: i64) -> Result<Self> {
        let spacing = (limits.upper - limits.lower) / (levels as f32 - 1.0);
        ensure!(
            levels > 1 && spacing.is_normal() && spacing > 0.0,
            InvalidProgram,
            "quantization needs two or more buckets, between finite limits that differ"
        );
        Ok(Self { limits, spacing })
    }

    pub fn round<T: Real>(self, x: T) -> T {
        let [lowest, spacing, half] =
            [self.limits.lower, self.spacing, 0.5].map(|it| x.constant(it));
        ((self.limits.clip(x) - lowest) / spacing + half).round_down() * spacing + lowest
    }
}

/// An `f32`, or an array of them in a program.
pub(crate) trait Real:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    fn constant(self, value: f32) -> Self;
    fn root(self) -> Self;
    fn power(self, exponent: f32) -> Self;
    fn round_down(self) -> Self;
    fn between(self, low: Self, high: Self) -> Self;
}

impl Real for f32 {
    fn constant(self, value: f32) -> Self {
        value
    }

    fn root(self) -> Self {
        self.sqrt()
    }

    fn power(self, exponent: f32) -> Self {
        self.powf(exponent)
    }

    fn round_down(self) -> Self {
        self.floor()
    }

    /// Unlike `clamp`, it takes any limits.
    fn between(self, low: Self, high: Self) -> Self {
        if self.is_nan() { self } else { self.max(low).min(high) }
    }
}

impl Real for Node<'_> {
    fn constant(self, value: f32) -> Self {
        self.scalar_like(f64::from(value))
    }

    fn root(self) -> Self {
        self.sqrt()
    }

    fn power(self, exponent: f32) -> Self {
        self.pow(f64::from(exponent))
    }

    fn round_down(self) -> Self {
        self.floor()
    }

    fn between(self, low: Self, high: Self) -> Self {
        self.clamp(low, high)
    }
}
