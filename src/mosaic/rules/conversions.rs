//! Changes of element type.

use super::{Rule, Site, map, one};
use crate::error::{Result, error};
use crate::hlo::{Node, require};
use crate::mosaic::packing::{bitcast_rows, join};
use crate::mosaic::types::{recast, unsigned};
use crate::tensor::DType;

const F32_MANTISSA_BITS: u32 = 23;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "arith.extf" | "arith.truncf" | "arith.fptosi" | "arith.index_cast" | "arith.extsi"
        | "arith.sitofp" => |site| map(site, |x| Ok(signed(x).convert(site.dtype()?))),
        "arith.extui" | "arith.uitofp" | "arith.index_castui" => {
            |site| map(site, |x| Ok(unsigned(x).convert(site.dtype()?)))
        }
        "arith.trunci" => |site| {
            let dtype = site.dtype()?;
            map(site, |x| Ok(if dtype == DType::Bool { (x & 1).ne(0) } else { x.convert(dtype) }))
        },
        "arith.fptoui" => |site| {
            let dtype = site.dtype()?;
            map(site, |x| Ok(recast(x.convert(dtype.same_width_unsigned()), dtype)))
        },
        "arith.bitcast" | "tpu.bitcast" => |site| map(site, |x| bitcast_rows(x, site.dtype()?)),
        "tpu.reduce_precision" => |site| {
            let bits = |name| site.fields.natural(name).map(|count| count.min(64) as u32);
            map(site, |x| Ok(x.reduce_precision(bits("exponent_bits")?, bits("mantissa_bits")?)))
        },
        "tpu.pack_elementwise" => |site| one(pack(site)),
        "tpu.unpack_elementwise" => |site| map(site, |x| unpack(site, x)),
        "tpu.stochastic_convert" => |site| one(round_at_random(site)),
        _ => return None,
    })
}

/// As a signed integer, a set bit is -1.
pub(super) fn signed(x: Node<'_>) -> Node<'_> {
    if x.dtype() == DType::Bool { -x.convert(DType::I8) } else { x }
}

fn named_type(site: &Site, name: &str) -> Result<DType> {
    site.fields.dtype(name).ok_or_else(|| error!(InvalidProgram, "'{name}' must be a type"))
}

fn pack<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let (narrow, word) = (named_type(site, "target_type")?, site.dtype()?);
    require!(!site.operands.is_empty(), "there is nothing to pack");
    let parts = Vec::from_iter(site.operands.iter().map(|part| part.convert(narrow)));
    Ok(recast(join(&parts, word.same_width_unsigned()), word))
}

fn unpack<'b>(site: &Site<'_, 'b>, words: Node<'b>) -> Result<Node<'b>> {
    let narrow = named_type(site, "source_type")?;
    let shift = site.fields.natural("index")?.saturating_mul(narrow.bits() as usize);
    let bits = unsigned(words).shift_right_logical(shift).convert(narrow.same_width_unsigned());
    Ok(recast(bits, narrow).convert(site.dtype()?))
}

/// Adds random bits to those that will not fit, and then drops them.
fn round_at_random<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let ([x, random], dtype) = (site.take()?, site.dtype()?);
    let kept = match dtype {
        DType::F16 => 10,
        DType::BF16 => 7,
        DType::F8E4M3FN | DType::F8E4M3B11FNUZ => 3,
        DType::F8E5M2 => 2,
        _ => return Err(error!(Unsupported, "it cannot round to {dtype}")),
    };
    let dropped = (1i32 << (F32_MANTISSA_BITS - kept)) - 1;
    let rounded = ((x.bitcast(DType::I32) + (random & dropped)) & !dropped).bitcast(DType::F32);
    Ok(x.is_finite().select(rounded, x).convert(dtype))
}
