//! Tensors as text for people.

use std::fmt::{self, Formatter};

use super::{DType, Scalar, Tensor};

/// Tensors with more elements than this show only the ends of each axis.
const MOST_SHOWN_IN_FULL: usize = 200;
const SHOWN_AT_EACH_END: usize = 3;
/// Above this rank even the ends are too many, so the elements are shown as one list.
const HIGHEST_NESTED_RANK: usize = 6;

/// Nested lists on one line, such as `[[1, 2], [3, 4]]`; `{:#}` puts each row on its own line.
impl fmt::Display for Tensor {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let count = self.shape.element_count();
        let is_nested = count > 0 && self.shape.rank() <= HIGHEST_NESTED_RANK;
        let flat = [count];
        self.write_block(f, if is_nested { self.dims() } else { &flat }, 0, 1)
    }
}

impl Tensor {
    fn write_block(
        &self,
        f: &mut Formatter<'_>,
        dims: &[usize],
        start: usize,
        depth: usize,
    ) -> fmt::Result {
        let Some((&size, inner)) = dims.split_first() else {
            return self.write_element(f, start);
        };
        let separator = match f.alternate() && !inner.is_empty() {
            true => format!(",\n{:depth$}", ""),
            false => ", ".to_owned(),
        };
        let is_cut =
            self.shape.element_count() > MOST_SHOWN_IN_FULL && size > 2 * SHOWN_AT_EACH_END;
        let (head, tail) =
            if is_cut { (SHOWN_AT_EACH_END, size - SHOWN_AT_EACH_END) } else { (size, size) };
        let stride: usize = inner.iter().product();
        f.write_str("[")?;
        for position in (0..head).chain(tail..size) {
            if position == tail {
                write!(f, "{separator}...")?;
            }
            if position > 0 {
                f.write_str(&separator)?;
            }
            self.write_block(f, inner, start + position * stride, depth + 1)?;
        }
        f.write_str("]")
    }

    fn write_element(&self, f: &mut Formatter<'_>, index: usize) -> fmt::Result {
        if let Ok(strings) = self.strings() {
            return write!(f, "\"{}\"", strings[index].escape_ascii());
        }
        let float = |value: f64| match self.dtype().real() {
            DType::F64 => format!("{value:?}"),
            _ => format!("{:?}", value as f32),
        };
        match self.get(index) {
            Scalar::Bool(value) => write!(f, "{value}"),
            Scalar::Signed(value) => write!(f, "{value}"),
            Scalar::Unsigned(value) => write!(f, "{value}"),
            Scalar::Float(value) => f.write_str(&float(value)),
            Scalar::Complex(value) => write!(f, "({}, {})", float(value.re), float(value.im)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_tensors_are_whole_and_large_ones_abbreviated() {
        let small = Tensor::from_slice(&[2, 2], &[1.0f32, 0.1, -3.0, f32::NAN]).unwrap();
        assert_eq!(small.to_string(), "[[1.0, 0.1], [-3.0, NaN]]");
        assert_eq!(format!("{small:#}"), "[[1.0, 0.1],\n [-3.0, NaN]]");
        let large = Tensor::from_slice(&[1000], &Vec::from_iter(0..1000i32)).unwrap();
        assert_eq!(large.to_string(), "[0, 1, 2, ..., 997, 998, 999]");
    }
}
