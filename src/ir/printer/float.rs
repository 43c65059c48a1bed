//! Floating-point literals. Tests and diffs depend on MLIR's exact digits, quirks included:
//! `0.1` is written `1.000000e-01`, but `0.9` is written `0.899999976`.

use std::f64::consts::LOG2_10;

use crate::ir::elements::padding_bits;
use crate::tensor::DType;

const SHORT_DIGITS: usize = 6;
/// The most zeros that a literal without an exponent starts or ends with.
const MAX_PADDING: i32 = 3;

/// The text of the float whose bytes in memory are `bits`: six digits if they are enough, else all
/// that the type can need, else the bit pattern.
pub(super) fn literal(dtype: DType, bits: u128) -> String {
    let value = dtype.decode(bits).to_f64();
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_finite() {
        let (digits, exponent) = decimal(value.abs(), SHORT_DIGITS);
        let short = format!("{sign}{}.{:0<6}e{exponent:+03}", &digits[..1], &digits[1..]);
        if short.parse().is_ok_and(|reread: f64| dtype.encode(reread.into()) == bits) {
            return short;
        }
        if let Some(long) = long_form(value.abs(), 2 + significand_bits(dtype) * 59 / 196) {
            return format!("{sign}{long}");
        }
    }
    format!("0x{:X}", bits >> padding_bits(dtype))
}

/// `None` where the text would have no dot, and so read as an integer.
fn long_form(magnitude: f64, precision: usize) -> Option<String> {
    let (digits, exponent) = decimal(magnitude, precision);
    let trailing_zeros = exponent + 1 - digits.len() as i32;
    let is_too_long = trailing_zeros >= 0 && exponent >= precision as i32;
    if is_too_long || trailing_zeros > MAX_PADDING || exponent < -MAX_PADDING {
        Some(format!("{}.{:0<1}E{exponent:+}", &digits[..1], &digits[1..]))
    } else if exponent < 0 {
        Some(format!("0.{}{digits}", "0".repeat((-exponent - 1) as usize)))
    } else {
        let (whole, fraction) = digits.split_at_checked(exponent as usize + 1)?;
        (!fraction.is_empty()).then(|| format!("{whole}.{fraction}"))
    }
}

/// At most `precision` digits without trailing zeros, and the power of ten of the first.
fn decimal(magnitude: f64, precision: usize) -> (String, i32) {
    if magnitude == 0.0 {
        return ("0".to_string(), 0);
    }
    let text = format!("{magnitude:.36e}");
    let (mantissa, exponent) = text.split_once('e').expect("the format has an exponent");
    let mut exponent: i32 = exponent.parse().expect("the exponent is an integer");
    let exact = mantissa.replace('.', "");
    let mut digits: u64 = exact[..precision].parse().expect("17 digits fit");
    if digits_before_rounding(magnitude, exponent, precision) > precision as i32
        && exact.as_bytes()[precision] >= b'5'
    {
        digits += 1;
    }
    let digits = digits.to_string();
    exponent += (digits.len() - precision) as i32;
    (digits.trim_end_matches('0').to_string(), exponent)
}

/// MLIR scales the value to an integer and cuts that to about `precision` digits, judging by its
/// length in bits. It rounds only if a digit is then left over.
fn digits_before_rounding(magnitude: f64, exponent: i32, precision: usize) -> i32 {
    let (fraction, binary_exponent) = libm::frexp(magnitude);
    let significand = libm::ldexp(fraction, 53) as u64;
    let scale = (53 - significand.trailing_zeros() as i32 - binary_exponent).max(0);
    let bits = match scale {
        0 => binary_exponent,
        _ => (magnitude.log2() + f64::from(scale) * LOG2_10).floor() as i32 + 1,
    };
    let surplus_bits = (bits - (precision as i32 * 196 + 58) / 59).max(0);
    exponent + 1 + scale - surplus_bits * 59 / 196
}

fn significand_bits(dtype: DType) -> usize {
    let epsilon = dtype.float_format().map_or(f64::EPSILON, |format| format.epsilon());
    (1.0 - epsilon.log2()).round() as usize
}
