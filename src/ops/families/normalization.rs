//! Batch normalization and local response normalization, with their gradients.

use super::layout::feature_axis;
use super::prelude::*;
use super::reductions::mean;
use crate::hlo::{WindowAxis, other_axes};

pub(super) const OPS: &[OpDef] = &[
    several("FusedBatchNorm", batch_norm).like(0).defaults(BATCH_NORM).follows_sizes(),
    several("FusedBatchNormV2", batch_norm).like(0).defaults(BATCH_NORM).follows_sizes(),
    several("FusedBatchNormV3", batch_norm).like(0).defaults(BATCH_NORM).follows_sizes(),
    several("FusedBatchNormGrad", batch_norm_gradient).like(1).defaults(BATCH_NORM).follows_sizes(),
    several("FusedBatchNormGradV2", batch_norm_gradient)
        .like(1)
        .defaults(BATCH_NORM)
        .follows_sizes(),
    several("FusedBatchNormGradV3", batch_norm_gradient)
        .like(1)
        .defaults(BATCH_NORM)
        .follows_sizes(),
    single("LRN", local_response).like(0).defaults(LOCAL_RESPONSE).follows_sizes(),
    single("LRNGrad", local_response_gradient).like(0).defaults(LOCAL_RESPONSE).follows_sizes(),
];

const BATCH_NORM: &[(&str, Literal)] = &[
    ("data_format", Text("NHWC")),
    ("epsilon", Float(1e-4)),
    ("exponential_avg_factor", Float(1.0)),
    ("is_training", True),
];

const LOCAL_RESPONSE: &[(&str, Literal)] =
    &[("depth_radius", Int(5)), ("bias", Float(1.0)), ("alpha", Float(1.0)), ("beta", Float(0.5))];

/// Relates a batch to vectors that have an element for each feature.
struct Features {
    dims: Dims,
    axis: usize,
    others: Dims,
}

impl Features {
    fn new(op: &Call, x: Node) -> Result<Self> {
        let axis = feature_axis(op, x.rank())?;
        Ok(Self { dims: x.dims(), axis, others: other_axes(x.rank(), &[&[axis]]) })
    }

    fn spread<'b>(&self, vector: Node<'b>) -> Result<Node<'b>> {
        let count = self.dims[self.axis];
        require!(
            vector.dims()[..] == [count],
            "expected a vector of {count} features, got {}",
            vector.shape()
        );
        vector.broadcast(&self.dims, &[self.axis])
    }
}

/// Gives the normalized batch, the next running mean and variance, and what the gradient needs.
fn batch_norm<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [input, scale, offset, running_mean, running_variance] = op.operands()?;
    let (x, features) = (input.convert(scale.dtype()), Features::new(op, input)?);
    let (mut used, mut next) = ([running_mean, running_variance], [running_mean, running_variance]);
    if op.flag("is_training")? {
        let center = mean(op, x, &features.others)?;
        let variance = mean(op, (x - features.spread(center)?).square(), &features.others)?;
        let count = op.extent(x, &features.others, x.dtype())?;
        let factor = op.float("exponential_avg_factor")?;
        let blend = |old: Node<'b>, new: Node<'b>| {
            if factor == 1.0 { new } else { old * (1.0 - factor) + new * factor }
        };
        used = [center, variance];
        next = [
            blend(running_mean, center),
            blend(running_variance, variance * (count / (count - 1).maximum(1))),
        ];
    }
    let gain = (used[1] + op.float("epsilon")?).rsqrt() * scale;
    let y = (x - features.spread(used[0])?) * features.spread(gain)? + features.spread(offset)?;
    Ok(vec![y.convert(input.dtype()), next[0], next[1], used[0], used[1], scale.scalar_like(0)])
}

fn batch_norm_gradient<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [gradient, input, scale, center, variance] = op.leading()?;
    let [gradient, input] = gradient.share_leading(input, input.rank())?;
    let (gradient, features) = (gradient.convert(scale.dtype()), Features::new(op, input)?);
    let centered = input.convert(scale.dtype()) - features.spread(center)?;
    let inverse_deviation = (variance + op.float("epsilon")?).rsqrt();
    let offset_gradient = gradient.sum(&features.others)?;
    let count = op.extent(input, &features.others, scale.dtype())?;
    // A replica with no rows has a NaN variance, which must not reach the other replicas' sum.
    let factor = count.eq(0).select(0, inverse_deviation);
    let scale_gradient = (gradient * centered).sum(&features.others)? * factor;
    let mut direct = gradient;
    if op.flag("is_training")? {
        // Each element also moves the batch's mean and variance.
        let through_variance =
            centered * features.spread(scale_gradient * inverse_deviation / count)?;
        direct = gradient - features.spread(offset_gradient / count)? - through_variance;
    }
    let input_gradient =
        (direct * features.spread(scale * inverse_deviation)?).convert(input.dtype());
    let unused = op.builder().zeros(&Shape::new(scale.dtype(), &[0]));
    Ok(vec![input_gradient, scale_gradient, offset_gradient, unused, unused])
}

/// Sums over the features near each one.
fn neighbours<'b>(op: &Call<'b>, x: Node<'b>) -> Result<Node<'b>> {
    require!(x.rank() == 4, "expected a batch of images");
    let radius = op.count("depth_radius")?.min(x.size(3)?);
    let mut window = [WindowAxis::new(1, 1); 4];
    window[3] = WindowAxis::new(2 * radius + 1, 1).padded(radius as i64, radius as i64);
    x.reduce_window(BinaryOp::Add, &window)
}

fn local_energy<'b>(op: &Call<'b>, x: Node<'b>) -> Result<Node<'b>> {
    Ok(neighbours(op, x.square())? * op.float("alpha")? + op.float("bias")?)
}

fn local_response<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    Ok((widen(x) * local_energy(op, widen(x))?.pow(-op.float("beta")?)).convert(x.dtype()))
}

fn local_response_gradient<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [gradient, x, y] = op.operands()?.map(widen);
    let (energy, beta) = (local_energy(op, x)?, op.float("beta")?);
    let through_energy =
        x * neighbours(op, gradient * y / energy)? * (2.0 * op.float("alpha")? * beta);
    Ok((gradient * energy.pow(-beta) - through_energy).convert(op.result_dtype(0)?))
}
