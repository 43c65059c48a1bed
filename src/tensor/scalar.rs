//! Single elements of any numeric type, and conversion between types.

use half::{bf16, f16};
use num_complex::Complex64;

use super::{Class, DType, Shape, Tensor};
use crate::error::{Result, ensure};

/// The value of one element, wide enough for every type of its class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scalar {
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Complex(Complex64),
}

macro_rules! scalar_from {
    ($($rust:ty => $variant:ident),+) => {$(
        impl From<$rust> for Scalar {
            fn from(value: $rust) -> Self {
                Scalar::$variant(value as _)
            }
        }
    )+};
}

scalar_from! {
    bool => Bool, i32 => Signed, i64 => Signed, u32 => Unsigned, u64 => Unsigned,
    usize => Unsigned, f64 => Float, Complex64 => Complex
}

impl Scalar {
    /// A complex number gives its real part.
    pub fn to_f64(self) -> f64 {
        match self {
            Scalar::Bool(value) => f64::from(value),
            Scalar::Signed(value) => value as f64,
            Scalar::Unsigned(value) => value as f64,
            Scalar::Float(value) => value,
            Scalar::Complex(value) => value.re,
        }
    }

    /// Values out of range saturate, and NaN gives 0.
    pub fn to_i64(self) -> i64 {
        self.to_i128().clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    pub fn to_i128(self) -> i128 {
        match self {
            Scalar::Signed(value) => value.into(),
            Scalar::Unsigned(value) => value.into(),
            other => other.to_f64() as i128,
        }
    }

    pub fn to_complex(self) -> Complex64 {
        match self {
            Scalar::Complex(value) => value,
            other => other.to_f64().into(),
        }
    }

    pub fn is_nonzero(self) -> bool {
        self.to_complex() != Complex64::ZERO
    }

    /// Integers are rounded once, not by way of `f64`.
    fn to_f32(self) -> f32 {
        match self {
            Scalar::Signed(value) => value as f32,
            Scalar::Unsigned(value) => value as f32,
            other => other.to_f64() as f32,
        }
    }
}

/// In memory, a `tf32` is the `f32` of the same value.
const TF32_PADDING_BITS: u32 = 13;

impl DType {
    /// The value of an element whose bytes in memory are `bits`.
    pub(crate) fn decode(self, bits: u128) -> Scalar {
        let low = bits as u64;
        let single = |bits: u64| f64::from(f32::from_bits(bits as u32));
        let unused = 64 - self.bits().clamp(1, 64);
        match (self, self.class()) {
            (DType::F32 | DType::TF32, _) => Scalar::Float(single(low)),
            (DType::F64, _) => Scalar::Float(f64::from_bits(low)),
            (DType::C64, _) => Complex64::new(single(low), single(low >> 32)).into(),
            (DType::C128, _) => {
                Complex64::new(f64::from_bits(low), f64::from_bits((bits >> 64) as u64)).into()
            }
            (_, Class::Signed) => Scalar::Signed((low << unused) as i64 >> unused),
            (_, Class::Unsigned) => Scalar::Unsigned(low << unused >> unused),
            _ => match self.float_format() {
                Some(format) => Scalar::Float(format.decode(low)),
                None => Scalar::Bool(low != 0),
            },
        }
    }

    /// Converts `value` as XLA does and gives its bytes in memory. Integers wrap; floats round to
    /// nearest, or toward zero with saturation. `i2` and `i4` are sign-extended to their byte.
    pub(crate) fn encode(self, value: Scalar) -> u128 {
        match self {
            DType::F32 => value.to_f32().to_bits().into(),
            DType::F64 => value.to_f64().to_bits().into(),
            DType::C64 | DType::C128 => {
                let imaginary = self.real().encode(value.to_complex().im.into());
                self.real().encode(value) | imaginary << self.real().bits()
            }
            _ if self.is_integer() => self.encode_integer(value),
            _ => match self.float_format() {
                Some(format) => {
                    let padding = if self == DType::TF32 { TF32_PADDING_BITS } else { 0 };
                    u128::from(format.encode(value.to_f64())) << padding
                }
                None => value.is_nonzero().into(),
            },
        }
    }

    fn encode_integer(self, value: Scalar) -> u128 {
        let (lowest, highest) = self.integer_range();
        let integer = match value {
            Scalar::Float(_) | Scalar::Complex(_) => value.to_i128().clamp(lowest, highest),
            _ => ((value.to_i128() - lowest) & (highest - lowest)) + lowest,
        };
        integer as u128 & ((1 << (8 * self.size())) - 1)
    }

    /// The value that an element of this type has after being assigned `value`.
    pub(crate) fn round(self, value: Scalar) -> Scalar {
        self.decode(self.encode(value))
    }

    /// The least and greatest values of an integer or boolean type.
    pub(crate) fn integer_range(self) -> (i128, i128) {
        let count = 1i128 << self.bits().min(64);
        if self.class() == Class::Signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    /// The identity of `minimum`: infinity if the type has it, or else its largest value.
    pub(crate) fn highest(self) -> Scalar {
        match self.real().float_format() {
            Some(format) if format.has_infinity() => f64::INFINITY.into(),
            Some(format) => format.largest().into(),
            None => Scalar::Unsigned(self.integer_range().1 as u64),
        }
    }

    /// The identity of `maximum`.
    pub(crate) fn lowest(self) -> Scalar {
        match self.highest() {
            Scalar::Float(_) if self == DType::F8E8M0FNU => self.decode(0),
            Scalar::Float(highest) => Scalar::Float(-highest),
            _ => Scalar::Signed(self.integer_range().0 as i64),
        }
    }
}

impl Tensor {
    /// Converts the elements to another numeric type. Floats round to nearest, integers wrap, and
    /// a float becomes an integer by truncating and saturating, with NaN giving 0.
    pub fn cast(&self, dtype: DType) -> Result<Self> {
        if dtype == self.dtype() {
            return Ok(self.clone());
        }
        self.ensure_numeric()?;
        match (self.dtype(), dtype) {
            (DType::F32, DType::BF16) => self.map(dtype, bf16::from_f32),
            (DType::BF16, DType::F32) => self.map(dtype, bf16::to_f32),
            (DType::F32, DType::F16) => self.map(dtype, f16::from_f32),
            (DType::F16, DType::F32) => self.map(dtype, f16::to_f32),
            (DType::F32, DType::F64) => self.map(dtype, |value: f32| f64::from(value)),
            (DType::F64, DType::F32) => self.map(dtype, |value: f64| value as f32),
            (DType::I32, DType::I64) => self.map(dtype, |value: i32| i64::from(value)),
            (DType::I64, DType::I32) => self.map(dtype, |value: i64| value as i32),
            _ => Self::from_fn(self.shape.with_dtype(dtype), |index| self.get(index)),
        }
    }

    /// Applies `function` to each element, seen as a plain type of the same width.
    pub(crate) fn map<T: bytemuck::Pod, U: bytemuck::Pod>(
        &self,
        dtype: DType,
        function: impl Fn(T) -> U,
    ) -> Result<Self> {
        Self::build(self.shape.with_dtype(dtype), |out: &mut [U]| {
            out.iter_mut().zip(self.raw::<T>()).for_each(|(out, &value)| *out = function(value));
        })
    }

    /// Makes a numeric tensor from the value at each row-major index, converted to its type.
    pub(crate) fn from_fn(shape: Shape, mut value: impl FnMut(usize) -> Scalar) -> Result<Self> {
        let dtype = shape.dtype;
        Self::from_bits(shape, &mut |index| dtype.encode(value(index)))
    }

    /// Makes a numeric tensor from the bytes in memory of the element at each row-major index.
    pub(crate) fn from_bits(shape: Shape, bits: &mut dyn FnMut(usize) -> u128) -> Result<Self> {
        let size = shape.dtype.size();
        Self::build(shape, |out: &mut [u8]| {
            for (index, element) in out.chunks_exact_mut(size).enumerate() {
                element.copy_from_slice(&bits(index).to_le_bytes()[..size]);
            }
        })
    }

    /// Converts `values`, such as `f64`s, `i64`s or `usize`s, to `dtype`.
    pub(crate) fn from_values<T: Copy + Into<Scalar>>(
        dtype: DType,
        dims: &[usize],
        values: &[T],
    ) -> Result<Self> {
        let shape = Shape::new(dtype, dims).checked()?;
        ensure!(
            values.len() == shape.element_count(),
            InvalidArgument,
            "a tensor of shape {shape} takes {} values, but {} were given",
            shape.element_count(),
            values.len()
        );
        Self::from_fn(shape, |index| values[index].into())
    }

    /// A numeric tensor with `value` everywhere.
    pub(crate) fn full(shape: Shape, value: impl Into<Scalar>) -> Result<Self> {
        let bits = shape.dtype.encode(value.into());
        Self::from_bits(shape, &mut |_| bits)
    }

    /// A tensor of zero bits, or of empty strings.
    pub(crate) fn zeros(shape: Shape) -> Result<Self> {
        let shape = shape.checked()?;
        match shape.dtype {
            DType::String => {
                Self::from_strings(&shape.dims, std::iter::repeat_n("", shape.element_count()))
            }
            _ => Self::build(shape, |_: &mut [u8]| {}),
        }
    }

    /// The element at a row-major index, which must be in range. Strings read as false.
    pub(crate) fn get(&self, index: usize) -> Scalar {
        self.dtype().decode(self.bits(index))
    }

    /// The bytes in memory of the element at a row-major index, which must be in range.
    pub(crate) fn bits(&self, index: usize) -> u128 {
        match self.dtype().size() {
            1 => self.bytes()[index].into(),
            2 => self.raw::<u16>()[index].into(),
            4 => self.raw::<u32>()[index].into(),
            8 => self.raw::<u64>()[index].into(),
            16 => self.raw::<u128>()[index],
            _ => 0,
        }
    }

    pub(crate) fn scalars(&self) -> impl ExactSizeIterator<Item = Scalar> {
        (0..self.shape.element_count()).map(|index| self.get(index))
    }

    /// The elements of an integer or boolean tensor. They are mostly positions, from which code
    /// goes on to make others, so this pays for that too.
    pub(crate) fn to_i64s(&self) -> Result<Vec<i64>> {
        let is_integral = self.dtype().is_integer() || self.dtype() == DType::Bool;
        ensure!(is_integral, InvalidArgument, "expected integers, got {}", self.shape);
        super::afford(self.shape.element_count())?;
        self.to_vec(Scalar::to_i64)
    }

    pub(crate) fn to_f64s(&self) -> Result<Vec<f64>> {
        self.ensure_numeric()?;
        self.to_vec(Scalar::to_f64)
    }

    fn to_vec<T>(&self, convert: fn(Scalar) -> T) -> Result<Vec<T>> {
        let mut values = super::room(self.shape.element_count())?;
        values.extend(self.scalars().map(convert));
        Ok(values)
    }

    /// The value of a numeric tensor that has exactly one element.
    pub(crate) fn to_scalar(&self) -> Result<Scalar> {
        self.ensure_numeric()?;
        let shape = &self.shape;
        ensure!(shape.element_count() == 1, InvalidArgument, "expected one value, got {shape}");
        Ok(self.get(0))
    }

    /// Whether this is a numeric tensor with elements, all of which have the same bits.
    pub(crate) fn is_splat(&self) -> bool {
        let (bytes, size) = (self.bytes(), self.dtype().size());
        !bytes.is_empty() && bytes[size..] == bytes[..bytes.len() - size]
    }

    fn ensure_numeric(&self) -> Result<()> {
        let shape = &self.shape;
        ensure!(shape.dtype != DType::String, InvalidArgument, "expected numbers, got {shape}");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_saturate_and_integers_wrap() {
        let floats = Tensor::from_slice(&[4], &[f32::NAN, -1e30, 7.9, 9.0]).unwrap();
        assert_eq!(floats.cast(DType::I4).unwrap().to_i64s().unwrap(), [0, -8, 7, 7]);
        let integers = Tensor::from_slice(&[3], &[-1i32, 8, 17]).unwrap();
        assert_eq!(integers.cast(DType::I4).unwrap().to_i64s().unwrap(), [-1, -8, 1]);
        assert_eq!(integers.cast(DType::U8).unwrap().to_i64s().unwrap(), [255, 8, 17]);
    }
}
