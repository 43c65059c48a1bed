//! Products, convolutions and Fourier transforms.

use smallvec::smallvec;

use super::algorithm::Algorithm;
use super::reduction::Window;
use super::{Rule, RuleSite, one};
use crate::error::{Result, error};
use crate::hlo::{Convolution, ConvolutionLayout, Dot, FftKind, Node, Op, Precision};
use crate::stablehlo::fields::Fields;
use crate::stablehlo::site::known_integers;
use crate::tensor::Dims;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "dot_general" => |site| one(product(site, site.take()?, dot(&site.fields)?)),
        "dot" => |site| {
            let [x, y] = site.take()?;
            let (lhs_contracting, rhs_contracting) =
                (smallvec![x.rank().saturating_sub(1)], smallvec![0]);
            one(product(
                site,
                [x, y],
                Dot { lhs_contracting, rhs_contracting, ..dot(&site.fields)? },
            ))
        },
        "convolution" => |site| one(convolve(site, site.take()?, site.fields.integers("padding")?)),
        "dynamic_conv" => |site| {
            let [x, kernel, padding] = site.take()?;
            one(convolve(site, [x, kernel], known_integers(padding)?))
        },
        "fft" => |site| {
            let kind = site.fields.choice("fft_type", FftKind::named)?;
            site.apply(Op::Fft { kind, lengths: site.fields.naturals("fft_length")? })
        },
        _ => return None,
    })
}

pub(super) fn dot(fields: &Fields) -> Result<Dot> {
    Ok(Dot {
        lhs_batch: fields.naturals("lhs_batching_dimensions")?,
        rhs_batch: fields.naturals("rhs_batching_dimensions")?,
        lhs_contracting: fields.naturals("lhs_contracting_dimensions")?,
        rhs_contracting: fields.naturals("rhs_contracting_dimensions")?,
        precision: precision(fields)?,
    })
}

pub(super) fn product<'b>(
    site: &RuleSite<'_, 'b>,
    operands: [Node<'b>; 2],
    dot: Dot,
) -> Result<Node<'b>> {
    if let Some(algorithm) = Algorithm::of(&site.fields)? {
        return Ok(algorithm.multiply(operands, dot)?.convert(site.dtype()?));
    }
    let [x, y] = of_one_type(site, operands)?;
    x.dot_as(y, dot, site.dtype()?)
}

/// Operands of different types are both converted to the result's.
fn of_one_type<'b>(site: &RuleSite<'_, 'b>, [x, y]: [Node<'b>; 2]) -> Result<[Node<'b>; 2]> {
    let dtype = if x.dtype() == y.dtype() { x.dtype() } else { site.dtype()? };
    Ok([x.convert(dtype), y.convert(dtype)])
}

fn precision(fields: &Fields) -> Result<Precision> {
    fields.words("precision_config").into_iter().try_fold(Precision::Default, |highest, word| {
        let precision = Precision::named(word).filter(|&it| it <= Precision::Highest);
        let refusal = || error!(Unsupported, "'precision_config' cannot be {word}");
        Ok(highest.max(precision.ok_or_else(refusal)?))
    })
}

fn convolve<'b>(
    site: &RuleSite<'_, 'b>,
    operands: [Node<'b>; 2],
    padding: Vec<i64>,
) -> Result<Node<'b>> {
    let ([x, weights], fields) = (of_one_type(site, operands)?, &site.fields);
    let layout = |array: &str, batch: &str, feature: &str| -> Result<_> {
        Ok(ConvolutionLayout {
            batch: fields.natural(&format!("{array}_{batch}_dimension"))?,
            feature: fields.natural(&format!("{array}_{feature}_dimension"))?,
            spatial: fields.naturals(&format!("{array}_spatial_dimensions"))?,
        })
    };
    let kernel = layout("kernel", "output_feature", "input_feature")?;
    let window = Window {
        sizes: kernel.spatial.iter().map(|&axis| weights.size(axis)).collect::<Result<_>>()?,
        strides: fields.naturals("window_strides")?,
        base_dilations: fields.naturals("lhs_dilation")?,
        window_dilations: fields.naturals("rhs_dilation")?,
        padding,
    };
    let reversal = kernel.spatial.iter().zip(fields.integers("window_reversal")?);
    let reversed: Dims = reversal.filter(|&(_, flag)| flag != 0).map(|(&axis, _)| axis).collect();
    let convolution = Convolution {
        window: window.axes()?,
        input: layout("input", "batch", "feature")?,
        kernel,
        output: layout("output", "batch", "feature")?,
        feature_groups: fields.natural("feature_group_count")?,
        batch_groups: fields.natural("batch_group_count")?,
        precision: precision(fields)?,
    };
    let weights = if reversed.is_empty() { weights } else { weights.reverse(&reversed)? };
    x.convolve_as(weights, convolution, site.dtype()?)
}
