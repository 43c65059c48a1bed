//! The values that an index can take. Most are in range at every step, and need no check.

use std::cell::RefCell;

use crate::hlo::{BinaryOp, Node, Op};
use crate::tensor::DType;

/// How far back through its operands an index is followed.
const DEEPEST: usize = 8;

/// The least and the greatest.
type Range = (i64, i64);

const ANY: Range = (i32::MIN as i64, i32::MAX as i64);

/// Those of the counters of loops.
#[derive(Default)]
pub(super) struct Ranges<'b>(RefCell<Vec<(Node<'b>, Range)>>);

impl<'b> Ranges<'b> {
    /// Records that a counter stays at or above `first`, and below `end`.
    pub fn count(&self, counter: Node<'b>, first: Node<'b>, end: Node<'b>) {
        let (low, high) = (self.of(first, 0).0, self.of(end, 0).1 - 1);
        self.0.borrow_mut().push((counter, (low, high.max(low))));
    }

    /// Whether `low <= x <= high`. That is a constant, if it is known to be true.
    pub fn is_between(&self, x: Node<'b>, low: i64, high: i64) -> Node<'b> {
        let (least, greatest) = self.of(x, 0);
        match low <= least && greatest <= high {
            true => x.builder().scalar(DType::Bool, true),
            false => x.ge(low) & x.le(high.min(ANY.1)),
        }
    }

    fn of(&self, x: Node<'b>, depth: usize) -> Range {
        if x.dtype() != DType::I32 || depth > DEEPEST {
            return ANY;
        }
        if let Some(value) = x.as_splat() {
            return (value.to_i64(), value.to_i64());
        }
        if let Some(&(_, range)) = self.0.borrow().iter().find(|(counter, _)| counter.is(x)) {
            return range;
        }
        let (op, operands) = x.definition();
        let of = |position: usize| self.of(operands[position], depth + 1);
        let (low, high) = match op {
            Op::Binary(op) => binary(op, of(0), of(1)),
            Op::Select => hull(&[of(1), of(2)].map(|(low, high)| [low, high]).concat()),
            Op::Convert if operands[0].dtype() == DType::Bool => (0, 1),
            _ => ANY,
        };
        // Arithmetic wraps.
        if low < ANY.0 || high > ANY.1 { ANY } else { (low, high) }
    }
}

fn binary(op: BinaryOp, (a, b): Range, (c, d): Range) -> Range {
    match op {
        BinaryOp::Add => (a + c, b + d),
        BinaryOp::Subtract => (a - d, b - c),
        BinaryOp::Multiply => hull(&[a * c, a * d, b * c, b * d]),
        BinaryOp::Divide if c > 0 => hull(&[a / c, a / d, b / c, b / d]),
        BinaryOp::Remainder if a >= 0 && c > 0 => (0, b.min(d - 1)),
        BinaryOp::Minimum => (a.min(c), b.min(d)),
        BinaryOp::Maximum => (a.max(c), b.max(d)),
        _ => ANY,
    }
}

fn hull(values: &[i64]) -> Range {
    values.iter().fold((i64::MAX, i64::MIN), |(low, high), &it| (low.min(it), high.max(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_holds_every_result() {
        use BinaryOp::*;
        let ranges = Vec::from_iter((-3..4).flat_map(|low| (low..4).map(move |high| (low, high))));
        let apply = |op, x: i64, y: i64| match op {
            Add => x + y,
            Subtract => x - y,
            Multiply => x * y,
            Divide => x.checked_div(y).unwrap_or(-1),
            Remainder => x.checked_rem(y).unwrap_or(x),
            Minimum => x.min(y),
            _ => x.max(y),
        };
        for op in [Add, Subtract, Multiply, Divide, Remainder, Minimum, Maximum] {
            for (&left, &right) in
                ranges.iter().flat_map(|it| ranges.iter().map(move |to| (it, to)))
            {
                let (low, high) = binary(op, left, right);
                let mut pairs =
                    (left.0..=left.1).flat_map(|x| (right.0..=right.1).map(move |y| (x, y)));
                assert!(
                    pairs.all(|(x, y)| (low..=high).contains(&apply(op, x, y))),
                    "{op:?} {left:?} {right:?}"
                );
            }
        }
    }
}
