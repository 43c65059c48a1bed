//! Binary floating-point formats, described by their fields.

use super::DType;

/// The layout of a float type. Every value of every format is exactly an `f64`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FloatFormat {
    pub exponent_bits: u32,
    pub mantissa_bits: u32,
    bias: i32,
    specials: Specials,
}

/// Which bit patterns are not ordinary numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Specials {
    /// The top exponent holds the infinities and NaNs.
    Ieee,
    /// No infinities; all ones is NaN.
    NanIsAllOnes,
    /// No infinities; what would be negative zero is NaN.
    NanIsNegativeZero,
    /// Every pattern is a number.
    None,
    /// Only powers of two: no sign and no zero; all ones is NaN.
    ExponentOnly,
}

impl DType {
    /// `None` unless this is a float type.
    pub(crate) fn float_format(self) -> Option<FloatFormat> {
        let (exponent_bits, mantissa_bits, bias, specials) = match self {
            DType::F4E2M1FN => (2, 1, 1, Specials::None),
            DType::F6E2M3FN => (2, 3, 1, Specials::None),
            DType::F6E3M2FN => (3, 2, 3, Specials::None),
            DType::F8E3M4 => (3, 4, 3, Specials::Ieee),
            DType::F8E4M3 => (4, 3, 7, Specials::Ieee),
            DType::F8E4M3FN => (4, 3, 7, Specials::NanIsAllOnes),
            DType::F8E4M3FNUZ => (4, 3, 8, Specials::NanIsNegativeZero),
            DType::F8E4M3B11FNUZ => (4, 3, 11, Specials::NanIsNegativeZero),
            DType::F8E5M2 => (5, 2, 15, Specials::Ieee),
            DType::F8E5M2FNUZ => (5, 2, 16, Specials::NanIsNegativeZero),
            DType::F8E8M0FNU => (8, 0, 127, Specials::ExponentOnly),
            DType::F16 => (5, 10, 15, Specials::Ieee),
            DType::BF16 => (8, 7, 127, Specials::Ieee),
            DType::TF32 => (8, 10, 127, Specials::Ieee),
            DType::F32 => (8, 23, 127, Specials::Ieee),
            DType::F64 => (11, 52, 1023, Specials::Ieee),
            _ => return None,
        };
        Some(FloatFormat { exponent_bits, mantissa_bits, bias, specials })
    }
}

impl FloatFormat {
    /// The value of a bit pattern.
    pub fn decode(self, bits: u64) -> f64 {
        let magnitude = bits & (self.sign_bit() - 1);
        let sign = if bits & self.sign_bit() == 0 { 1.0 } else { -1.0 };
        if self.specials == Specials::NanIsNegativeZero && bits == self.sign_bit() {
            return f64::NAN;
        }
        if magnitude > self.largest_bits() {
            let is_infinite = self.has_infinity() && magnitude == self.largest_bits() + 1;
            return if is_infinite { f64::INFINITY } else { f64::NAN }.copysign(sign);
        }
        let exponent = (magnitude >> self.mantissa_bits) as i32;
        if self.specials == Specials::ExponentOnly {
            return libm::ldexp(1.0, exponent - self.bias);
        }
        let fraction = magnitude & ((1 << self.mantissa_bits) - 1);
        let significand = fraction | u64::from(exponent > 0) << self.mantissa_bits;
        let scale = exponent.max(1) - self.bias - self.mantissa_bits as i32;
        sign * libm::ldexp(significand as f64, scale)
    }

    /// The nearest value's bit pattern, ties to even. Overflow gives infinity, or else NaN, or
    /// else the largest number.
    pub fn encode(self, value: f64) -> u64 {
        let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
        let magnitude = self.rounded_magnitude(value.abs());
        let overflows = magnitude > self.largest_bits();
        match self.specials {
            Specials::Ieee if value.is_nan() => {
                sign | (self.largest_bits() + 1) | 1 << (self.mantissa_bits - 1)
            }
            Specials::Ieee | Specials::NanIsAllOnes if overflows => {
                sign | (self.largest_bits() + 1)
            }
            Specials::NanIsNegativeZero if overflows => self.sign_bit(),
            Specials::NanIsNegativeZero if magnitude == 0 => 0,
            Specials::None if value.is_nan() => 0,
            Specials::None if overflows => sign | self.largest_bits(),
            Specials::ExponentOnly if overflows || value < 0.0 => self.largest_bits() + 1,
            Specials::ExponentOnly => magnitude,
            _ => sign | magnitude,
        }
    }

    pub fn has_infinity(self) -> bool {
        self.specials == Specials::Ieee
    }

    /// The largest finite value.
    pub fn largest(self) -> f64 {
        self.decode(self.largest_bits())
    }

    #[cfg(test)]
    pub fn smallest_normal(self) -> f64 {
        libm::ldexp(1.0, self.lowest_exponent())
    }

    /// The distance from 1 to the next value.
    pub fn epsilon(self) -> f64 {
        libm::ldexp(1.0, -(self.mantissa_bits as i32))
    }

    fn sign_bit(self) -> u64 {
        1 << (self.exponent_bits + self.mantissa_bits)
    }

    fn lowest_exponent(self) -> i32 {
        i32::from(self.specials != Specials::ExponentOnly) - self.bias
    }

    fn largest_bits(self) -> u64 {
        let reserved = match self.specials {
            Specials::Ieee => 1 << self.mantissa_bits,
            Specials::NanIsAllOnes | Specials::ExponentOnly => 1,
            Specials::NanIsNegativeZero | Specials::None => 0,
        };
        self.sign_bit() - 1 - reserved
    }

    /// The exponent and mantissa fields as one number, as if the exponent had no upper limit.
    fn rounded_magnitude(self, magnitude: f64) -> u64 {
        if !magnitude.is_finite() {
            return u64::MAX;
        }
        let exponent = libm::ilogb(magnitude).max(self.lowest_exponent());
        let scaled = libm::ldexp(magnitude, self.mantissa_bits as i32 - exponent);
        // The significand's leading one, and any carry, add themselves to the exponent field.
        let binades = (exponent - self.lowest_exponent()) as u64;
        let fields = (binades << self.mantissa_bits) + scaled.round_ties_even() as u64;
        fields.saturating_sub(u64::from(self.specials == Specials::ExponentOnly))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format(dtype: DType) -> FloatFormat {
        dtype.float_format().unwrap()
    }

    #[test]
    fn largest_values_are_the_published_ones() {
        let published = [
            (DType::F4E2M1FN, 6.0),
            (DType::F6E2M3FN, 7.5),
            (DType::F6E3M2FN, 28.0),
            (DType::F8E3M4, 15.5),
            (DType::F8E4M3, 240.0),
            (DType::F8E4M3FN, 448.0),
            (DType::F8E4M3FNUZ, 240.0),
            (DType::F8E4M3B11FNUZ, 30.0),
            (DType::F8E5M2, 57344.0),
            (DType::F8E8M0FNU, 2f64.powi(127)),
            (DType::F16, 65504.0),
            (DType::F64, f64::MAX),
        ];
        for (dtype, largest) in published {
            assert_eq!(format(dtype).largest(), largest, "{dtype}");
        }
    }

    #[test]
    fn every_narrow_pattern_survives_a_round_trip() {
        for dtype in DType::ALL.iter().filter(|dtype| dtype.is_float() && dtype.bits() <= 16) {
            let format = format(*dtype);
            for bits in (0..1 << dtype.bits()).filter(|&bits| !format.decode(bits).is_nan()) {
                assert_eq!(format.encode(format.decode(bits)), bits, "{dtype}");
            }
        }
    }

    #[test]
    fn rounding_agrees_with_the_processor() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let value = libm::ldexp(random.f64() - 0.5, random.i32(-160..140));
            assert_eq!(format(DType::F32).encode(value), u64::from((value as f32).to_bits()));
        }
    }
}
