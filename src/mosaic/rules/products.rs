//! What the matrix unit computes.

use super::{Rule, Site, one};
use crate::error::{Error, Result, bail, ensure, error};
use crate::hlo::{
    BinaryOp, Convolution, ConvolutionLayout, Dot, Node, Precision, WindowAxis, other_axes, require,
};
use crate::ir::Attribute;
use crate::mosaic::window::integer_lists;
use crate::tensor::{DType, Dims};

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "tpu.matmul" => |site| one(matmul(site)),
        "tpu.conv" => |site| one(convolve(site)),
        _ => return None,
    })
}

fn matmul<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let [x, y, sum] = site.take()?;
    let (dot, order) = dimensions(site)?;
    let free = |side, it: Node, batch: &[usize], contracting: &[usize]| {
        other_axes(it.rank(), &[batch, contracting]).into_iter().map(move |axis| [side, axis])
    };
    // Each axis of `hlo`'s result, as an operand's number and an axis of that.
    let mut sources = Vec::from_iter(dot.lhs_batch.iter().map(|&axis| [0, axis]));
    sources.extend(free(0, x, &dot.lhs_batch, &dot.lhs_contracting));
    sources.extend(free(1, y, &dot.rhs_batch, &dot.rhs_contracting));
    let is_in_order =
        order.chunks(2).map(|it| sources.iter().position(|source| source == it)).is_sorted();
    ensure!(is_in_order, Unsupported, "its result cannot have its axes in another order");

    add_product(x, y, sum, |x, y, dtype| x.dot_as(y, dot, dtype)?.reshape(&sum.dims()))
}

fn convolve<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let ([x, kernel, sum], fields) = (site.take()?, &site.fields);
    // Each of three layouts is two axes and then a list of the spatial ones.
    let numbers = fields.get("dimension_numbers").map(Attribute::to_string).unwrap_or_default();
    let axes = Dims::from_iter(
        numbers.split(['<', ',', '[', ']']).filter_map(|it| it.trim().parse().ok()),
    );
    require!(x.rank() > 2 && axes.len() == 3 * x.rank(), "it has no layout for rank {}", x.rank());
    let [input, mut filter, output] = [0, 1, 2].map(|at| {
        let own = &axes[at * x.rank()..][..x.rank()];
        ConvolutionLayout { batch: own[0], feature: own[1], spatial: own[2..].into() }
    });
    (filter.batch, filter.feature) = (filter.feature, filter.batch);
    let (padding, reversal) = (fields.integers("padding")?, fields.integers("window_reversal")?);
    let axis = |(at, &own): (usize, &usize)| {
        let step = |name| Ok::<_, Error>(fields.naturals(name)?.get(at).copied().unwrap_or(1));
        let edge = |side| padding.get(2 * at + side).copied().unwrap_or(0);
        let plain =
            WindowAxis::new(kernel.size(own)?, step("window_strides")?).padded(edge(0), edge(1));
        Ok(WindowAxis {
            base_dilation: step("lhs_dilation")?,
            window_dilation: step("rhs_dilation")?,
            ..plain
        })
    };
    let window = filter.spatial.iter().enumerate().map(axis).collect::<Result<_>>()?;
    let reversed = filter.spatial.iter().zip(reversal).filter(|it| it.1 != 0).map(|it| *it.0);
    let kernel = kernel.reverse(&Dims::from_iter(reversed))?;
    let groups = |name| fields.natural(name).unwrap_or(1);
    let convolution = Convolution {
        window,
        input,
        kernel: filter,
        output,
        feature_groups: groups("feature_group_count"),
        batch_groups: groups("batch_group_count"),
        precision: precision(site)?,
    };
    add_product(x, kernel, sum, |x, kernel, dtype| x.convolve_as(kernel, convolution, dtype))
}

/// `multiply` is given both operands in one type that holds their values, and the type to sum in.
fn add_product<'b>(
    x: Node<'b>,
    y: Node<'b>,
    sum: Node<'b>,
    multiply: impl FnOnce(Node<'b>, Node<'b>, DType) -> Result<Node<'b>>,
) -> Result<Node<'b>> {
    let wide = if sum.dtype().is_float() { DType::F32 } else { sum.dtype() };
    let common = match (x.dtype(), y.dtype(), wide) {
        (DType::BF16, DType::BF16, DType::F32) | (DType::I8, DType::I8, DType::I32) => x.dtype(),
        _ => wide,
    };
    let product = multiply(x.convert(common), y.convert(common), wide)?;
    let total =
        if sum.is_identity_of(BinaryOp::Add) { product } else { sum.convert(wide) + product };
    Ok(total.convert(sum.dtype()))
}

/// The product, and the order of its result's axes.
fn dimensions(site: &Site) -> Result<(Dot, Dims)> {
    let precision = precision(site)?;
    let flags = ["transpose_lhs", "transpose_rhs"].map(|name| usize::from(site.fields.flag(name)));
    let Some(numbers) = site.fields.get("dimension_numbers") else {
        let (lhs_contracting, rhs_contracting) = ([1 - flags[0]][..].into(), flags[1..].into());
        return Ok((
            Dot { lhs_contracting, rhs_contracting, precision, ..Dot::default() },
            Dims::new(),
        ));
    };
    let axes = |list: Vec<i64>| Dims::from_iter(list.into_iter().map(|axis| axis as usize));
    let lists = <[Dims; 7]>::try_from(Vec::from_iter(integer_lists(numbers).into_iter().map(axes)));
    let [lhs_contracting, rhs_contracting, _, _, order, lhs_batch, rhs_batch] =
        lists.map_err(|_| error!(InvalidProgram, "'dimension_numbers' must have 7 lists"))?;
    Ok((Dot { lhs_batch, rhs_batch, lhs_contracting, rhs_contracting, precision }, order))
}

/// Even a vector goes through the matrix unit.
fn precision(site: &Site) -> Result<Precision> {
    Ok(match site.fields.word("precision").unwrap_or("bf16") {
        "bf16" => Precision::OnePass,
        "bf16x3" => Precision::ThreePasses,
        "fp32" | "bf16x9" => Precision::Highest,
        other => bail!(Unsupported, "the precision '{other}' is not supported"),
    })
}
