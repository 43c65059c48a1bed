//! Comparators that order elements by keys, and the numbers that those keys sort as.

use crate::hlo::{BinaryOp, Computation, Direction, Op, Value};
use crate::tensor::{Class, DType};

/// One comparison of a lexicographic order, which holds if `lesser` is below `greater`.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub lesser: Value,
    pub greater: Value,
}

/// The comparisons, most significant first, of `a < b || a == b && (c < d || ...)`.
pub(crate) fn lexicographic(precedes: &Computation) -> Option<Vec<Comparison>> {
    let both_ways = |op, value| {
        let definition = precedes.definition(value);
        let &[x, y] = &definition.operands[..] else { return None };
        (definition.op == Op::Binary(op)).then_some([(x, y), (y, x)])
    };
    let (mut comparisons, mut rest) = (Vec::new(), precedes.results[0]);
    while let Some(orders) = both_ways(BinaryOp::Or, rest) {
        let (first, tie) = orders.iter().find_map(|&(x, y)| Some((strict(precedes, x)?, y)))?;
        let (a, b) = (first.lesser, first.greater);
        let is_tie = |value| matches!(compared(precedes, value), Some((Direction::Eq, pair)) if pair == [a, b] || pair == [b, a]);
        rest = both_ways(BinaryOp::And, tie)?.iter().find(|it| is_tie(it.0))?.1;
        comparisons.push(first);
    }
    comparisons.push(strict(precedes, rest)?);
    Some(comparisons)
}

fn strict(precedes: &Computation, value: Value) -> Option<Comparison> {
    match compared(precedes, value)? {
        (Direction::Lt, [lesser, greater]) | (Direction::Gt, [greater, lesser]) => {
            Some(Comparison { lesser, greater })
        }
        _ => None,
    }
}

/// Only a comparison under which all values have an order, as floats do not unless it is total.
fn compared(precedes: &Computation, value: Value) -> Option<(Direction, [Value; 2])> {
    let definition = precedes.definition(value);
    let Op::Compare { direction, total_order } = definition.op else { return None };
    let dtype = precedes.shape(definition.operands[0]).dtype;
    let is_ordered = match dtype {
        DType::F16 | DType::BF16 | DType::F32 | DType::F64 => total_order,
        _ => dtype.is_integer() || dtype == DType::Bool,
    };
    is_ordered.then(|| (direction, [definition.operands[0], definition.operands[1]]))
}

/// One of a sort's arrays, as a key.
#[derive(Clone, Copy)]
pub(super) struct Key {
    array: usize,
    pub bits: u32,
    /// The bits to invert so that the rank grows along the sorted order.
    flip: u64,
    /// Further bits to invert if the sign is set.
    flip_if_negative: u64,
}

impl Key {
    /// `None` unless it compares two elements of an array as they are.
    pub fn of(Comparison { lesser, greater }: Comparison, precedes: &Computation) -> Option<Self> {
        let (&Op::Parameter(low), &Op::Parameter(high)) =
            (&precedes.definition(lesser).op, &precedes.definition(greater).op)
        else {
            return None;
        };
        let dtype = precedes.shape(lesser).dtype;
        let bits = 8 * dtype.size() as u32;
        let (all, sign) = (u64::MAX >> (64 - bits), 1 << (bits - 1));
        let ascending =
            if matches!(dtype.class(), Class::Signed | Class::Float) { sign } else { 0 };
        (low ^ high == 1).then_some(Self {
            array: low / 2,
            bits,
            flip: if low < high { ascending } else { ascending ^ all },
            flip_if_negative: if dtype.is_float() { all ^ sign } else { 0 },
        })
    }

    /// # Safety
    /// The key's array must have an element at `offset`.
    #[inline]
    pub unsafe fn rank(&self, arrays: &[*const u8], offset: usize) -> u64 {
        let array = arrays[self.array];
        // SAFETY: the caller's promise.
        let raw = unsafe {
            match self.bits {
                8 => u64::from(*array.add(offset)),
                16 => u64::from(*array.cast::<u16>().add(offset)),
                32 => u64::from(*array.cast::<u32>().add(offset)),
                _ => *array.cast::<u64>().add(offset),
            }
        };
        raw ^ self.flip ^ self.flip_if_negative & (raw >> (self.bits - 1)).wrapping_neg()
    }
}
