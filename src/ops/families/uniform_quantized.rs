//! Arithmetic on integers that stand for `(integer - zero point) * scale`, rounded as TensorFlow's
//! CPU kernels round it.

use super::prelude::*;
use super::quantized::along;
use super::windows::{per_axis, reach};
use super::xla::message;
use crate::hlo::{Convolution, ConvolutionLayout, Precision, WindowAxis, other_axes};
use crate::proto::tensorflow::QuantizedConvolutionDimensions;

const OWN_AXIS: &[(&str, Literal)] = &[("quantization_axis", Int(-1))];
const LHS_AXIS: (&str, Literal) = ("lhs_quantization_axis", Int(-1));
const RHS_AXIS: (&str, Literal) = ("rhs_quantization_axis", Int(-1));
const OUTPUT_AXIS: (&str, Literal) = ("output_quantization_axis", Int(-1));
const BATCH_GROUPS: (&str, Literal) = ("batch_group_count", Int(1));
const FEATURE_GROUPS: (&str, Literal) = ("feature_group_count", Int(1));
const DIMENSIONS: (&str, Literal) = ("dimension_numbers", Text(""));
const WINDOW: &[&str] = &["window_strides", "explicit_padding", "lhs_dilation", "rhs_dilation"];
/// Only a result is clamped.
const OWN_RANGE: &[&str] = &["quantization_min_val", "quantization_max_val"];
const OPERAND_RANGES: &[&str] = &[
    "input_quantization_min_val",
    "input_quantization_max_val",
    "lhs_quantization_min_val",
    "lhs_quantization_max_val",
    "rhs_quantization_min_val",
    "rhs_quantization_max_val",
];

pub(super) const OPS: &[OpDef] = &[
    single("UniformQuantize", quantize).defaults(OWN_AXIS).like(0),
    single("UniformDequantize", |op| dequantized(op, "", 0, 1))
        .defaults(OWN_AXIS)
        .ignores(OWN_RANGE)
        .like(0),
    single("UniformQuantizedClipByValue", clip).defaults(OWN_AXIS).ignores(OWN_RANGE).like(0),
    single("UniformRequantize", requantize)
        .defaults(&[("input_quantization_axis", Int(-1)), OUTPUT_AXIS])
        .ignores(OPERAND_RANGES)
        .like(0),
    single("UniformQuantizedAdd", add)
        .defaults(&[LHS_AXIS, RHS_AXIS, OUTPUT_AXIS])
        .ignores(OPERAND_RANGES),
    single("UniformQuantizedDot", |op| product(op, Product::Dot))
        .defaults(&[LHS_AXIS, RHS_AXIS, OUTPUT_AXIS])
        .ignores(OPERAND_RANGES),
    single("UniformQuantizedDotHybrid", |op| hybrid_product(op, Product::Dot))
        .defaults(&[RHS_AXIS])
        .ignores(OPERAND_RANGES),
    single("UniformQuantizedConvolution", |op| product(op, convolution(op)?))
        .defaults(&[LHS_AXIS, RHS_AXIS, OUTPUT_AXIS, BATCH_GROUPS, FEATURE_GROUPS, DIMENSIONS])
        .obeys(WINDOW)
        .ignores(OPERAND_RANGES),
    single("UniformQuantizedConvolutionHybrid", |op| hybrid_product(op, convolution(op)?))
        .defaults(&[RHS_AXIS, BATCH_GROUPS, FEATURE_GROUPS, DIMENSIONS])
        .obeys(WINDOW)
        .ignores(OPERAND_RANGES),
];

/// The scales and zero points that are the operands from `first`, spread over `x`. `prefix` starts
/// the names of their attributes.
fn parameters<'b>(op: &Call<'b>, prefix: &str, first: usize, x: Node<'b>) -> Result<[Node<'b>; 2]> {
    let (scales, axis) = (op.operand(first)?, op.int(&format!("{prefix}quantization_axis"))?);
    // A plain conversion takes any scale, such as the zero of a channel that is all zeros.
    op.check(scales.gt(0) | prefix.is_empty(), scales, "a scale must be positive, but is {}")?;
    Ok([along(scales, x, axis)?, along(op.operand(first + 1)?, x, axis)?])
}

/// An operand without its zero points, as `i32`, and its scales.
fn centered<'b>(op: &Call<'b>, prefix: &str, index: usize, first: usize) -> Result<[Node<'b>; 2]> {
    let x = op.operand(index)?;
    let [scales, zeros] = parameters(op, prefix, first, x)?;
    Ok([x.convert(DType::I32) - zeros, scales])
}

fn dequantized<'b>(op: &Call<'b>, prefix: &str, index: usize, first: usize) -> Result<Node<'b>> {
    centered(op, prefix, index, first).map(|[x, scales]| x.convert(DType::F32) * scales)
}

fn clamped_result<'b>(op: &Call<'b>, prefix: &str, x: Node<'b>) -> Result<Node<'b>> {
    let [min, max] = ["min", "max"].map(|end| op.int(&format!("{prefix}quantization_{end}_val")));
    Ok(x.clamp(min?, max?).convert(op.result_dtype(0)?))
}

fn quantize<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let x = op.operand(0)?;
    let [scales, zeros] = parameters(op, "", 1, x)?;
    let steps = (x * (1.0 / scales) + 0.5).floor().convert(DType::I32);
    clamped_result(op, "", steps.convert(DType::I64) + zeros.convert(DType::I64))
}

fn clip<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([x, min, max], axis) = (op.leading()?, op.int("quantization_axis")?);
    Ok(x.clamp(along(min, x, axis)?, along(max, x, axis)?))
}

fn requantize<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, own] = centered(op, "input_", 0, 1)?;
    let [scales, zeros] = parameters(op, "output_", 3, x)?;
    clamped_result(op, "output_", rescaled(x, own, scales) + zeros)
}

fn add<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([x, x_scales], [y, y_scales]) = (centered(op, "lhs_", 0, 2)?, centered(op, "rhs_", 1, 4)?);
    let [scales, zeros] = parameters(op, "output_", 6, x + y)?;
    clamped_result(
        op,
        "output_",
        rescaled(x, x_scales, scales) + rescaled(y, y_scales, scales) + zeros,
    )
}

/// `x * from / to` in fixed point: the ratio is rounded to 31 bits, and the product half up.
fn rescaled<'b>(x: Node<'b>, from: Node<'b>, to: Node<'b>) -> Node<'b> {
    let ratio = (from.convert(DType::F64) / to.convert(DType::F64)).bitcast(DType::I64);
    // Rounding the bits of a float may carry into its exponent.
    let bits = (ratio + (1 << 21)).shift_right_logical(22);
    let (mantissa, shift) =
        (bits & ((1 << 30) - 1) | (1 << 30), 1053 - bits.shift_right_logical(30));
    let mantissa = shift.gt(62).select(0, shift.lt(1).select(i32::MAX, mantissa));
    let shift = shift.clamp(1, 62);
    let half = shift.scalar_like(1).binary(BinaryOp::ShiftLeft, shift - 1);
    let product =
        (x.convert(DType::I64) * mantissa + half).binary(BinaryOp::ShiftRightArithmetic, shift);
    product.clamp(i32::MIN, i32::MAX).convert(DType::I32)
}

enum Product {
    Dot,
    Convolution(Box<Convolution>),
}

impl Product {
    fn of<'b>(self, x: Node<'b>, y: Node<'b>) -> Result<Node<'b>> {
        match self {
            Self::Dot => {
                require!(x.rank() == 2 && y.rank() == 2, "expected matrices");
                x.matmul_with(y, Precision::Default)
            }
            Self::Convolution(convolution) => x.convolve(y, *convolution),
        }
    }

    /// The axis of the left operand's examples, and of the features that the right one makes, in
    /// that operand and in the result.
    fn axes(&self) -> [usize; 3] {
        match self {
            Self::Dot => [0, 1, 1],
            Self::Convolution(it) => [it.input.batch, it.kernel.batch, it.output.feature],
        }
    }
}

fn product<'b>(op: &Call<'b>, product: Product) -> Result<Node<'b>> {
    let ([x, x_scale], [y, _]) = (centered(op, "lhs_", 0, 2)?, centered(op, "rhs_", 1, 4)?);
    let ([_, made, features], y_axis) = (product.axes(), op.int("rhs_quantization_axis")?);
    let is_per_feature = y_axis == made as i64;
    require!(
        x_scale.rank() == 0 && (is_per_feature || y_axis == -1),
        "scales may differ only among the features of the result"
    );
    let sums = product.of(x, y)?;
    let y_scales = along(op.operand(4)?, sums, if is_per_feature { features as i64 } else { -1 })?;
    let [scales, zeros] = parameters(op, "output_", 6, sums)?;
    let own = x_scale.convert(DType::F64) * y_scales.convert(DType::F64);
    clamped_result(op, "output_", rescaled(sums, own, scales) + zeros)
}

/// Only the weights are quantized, but each example is rounded to 256 levels that span it and zero.
fn hybrid_product<'b>(op: &Call<'b>, product: Product) -> Result<Node<'b>> {
    let x = op.operand(0)?;
    let within = other_axes(x.rank(), &[&product.axes()[..1]]);
    let extreme = |op: BinaryOp| {
        let extreme = x.reduce(op, &within)?.expand_dims(&within)?;
        Ok::<_, crate::Error>(extreme.binary(op, x.scalar_like(0)).convert(DType::F64))
    };
    let (min, max) = (extreme(BinaryOp::Minimum)?, extreme(BinaryOp::Maximum)?);
    let [step, per_unit] =
        [(max - min) / 255, 255.0 / (max - min)].map(|it| it.convert(DType::F32));
    let [below, above] = [min, max].map(|end| end / step.convert(DType::F64));
    let zero = (128.0 - below).lt(127.0 + above).select(-128.0 - below, 127.0 - above);
    let zero = zero.round_half_away().clamp(-128, 127).convert(DType::F32);
    let steps = ((x * per_unit + 0.5).floor() + zero).clamp(-128, 127) - zero;
    product.of(per_unit.is_finite().select(steps * step, 0), dequantized(op, "rhs_", 1, 2)?)
}

fn convolution(op: &Call) -> Result<Product> {
    let ([x, kernel], numbers) = (op.leading()?, op.bytes("dimension_numbers")?);
    let count = x.rank().saturating_sub(2);
    let layout = |batch: i64, feature: i64, spatial: &[i64]| -> Result<ConvolutionLayout> {
        if numbers.is_empty() {
            return Ok(ConvolutionLayout {
                batch: 0,
                feature: 1,
                spatial: (2..x.rank()).collect(),
            });
        }
        require!(spatial.len() == count, "expected {count} spatial axes, got {spatial:?}");
        let named = naturals(&[batch, feature])?;
        Ok(ConvolutionLayout { batch: named[0], feature: named[1], spatial: naturals(spatial)? })
    };
    let axes: QuantizedConvolutionDimensions = message(op, "dimension_numbers")?;
    let input = layout(axes.input_batch, axes.input_feature, &axes.input_spatial)?;
    let output = layout(axes.output_batch, axes.output_feature, &axes.output_spatial)?;
    let filter =
        layout(axes.kernel_output_feature, axes.kernel_input_feature, &axes.kernel_spatial)?;

    let steps = |name| per_axis(&op.ints(name)?, count, name);
    let (strides, base, own) =
        (steps("window_strides")?, steps("lhs_dilation")?, steps("rhs_dilation")?);
    let edges = op.ints("explicit_padding")?;
    let window = (0..count).map(|axis| {
        let bare = WindowAxis {
            base_dilation: base[axis],
            window_dilation: own[axis],
            ..WindowAxis::new(kernel.size(filter.spatial[axis])?, strides[axis])
        };
        let size = x.size(input.spatial[axis])?.saturating_sub(1) * base[axis] + 1;
        let lacking =
            ((size - 1) / bare.stride * bare.stride + reach(bare)).saturating_sub(size) as i64;
        match (op.text("padding")?, edges.get(2 * axis..2 * axis + 2)) {
            ("VALID", _) => Ok(bare),
            ("SAME", _) => Ok(bare.padded(lacking / 2, lacking - lacking / 2)),
            ("EXPLICIT", Some(&[low, high])) => Ok(bare.padded(low, high)),
            _ => {
                bail!(InvalidProgram, "the padding must be VALID, SAME, or EXPLICIT for each axis")
            }
        }
    });
    Ok(Product::Convolution(Box::new(Convolution {
        window: window.collect::<Result<_>>()?,
        feature_groups: op.count("feature_group_count")?,
        batch_groups: op.count("batch_group_count")?,
        precision: Precision::Default,
        input,
        kernel: filter,
        output,
    })))
}
