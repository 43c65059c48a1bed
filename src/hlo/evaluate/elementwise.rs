//! Elementwise ops on whole tensors.

use bytemuck::Pod;

use super::element;
use super::rows::{self, Row};
use super::walk::writable;
use crate::error::Result;
use crate::hlo::{Direction, Op};
use crate::tensor::{DType, Shape, Tensor};

pub(super) fn apply(op: &Op, mut operands: Vec<Tensor>, shape: &Shape) -> Result<Tensor> {
    let (from, to) = (operands[operands.len() - 1].dtype(), shape.dtype);
    if let Op::Binary(op) = *op
        && let Some(kernel) = rows::combiner(op, from)
    {
        let mut x = operands.remove(0);
        kernel(operands[0].bytes(), writable(&mut x)?, Row::whole(shape.element_count()));
        return Ok(x);
    }
    match (op, &operands[..], from) {
        (Op::Convert, [x], _) => x.cast(to),
        (&Op::Unary(op), [x], DType::F32) if to == from => {
            let function = element::float_unary(op);
            x.map(to, |x: f32| function(x.into()) as f32)
        }
        (&Op::Compare { direction, total_order: false }, [x, y], DType::F32) => {
            compare::<f32>(direction, x, y)
        }
        (&Op::Compare { direction, .. }, [x, y], DType::I32) => compare::<i32>(direction, x, y),
        (&Op::Compare { direction, .. }, [x, y], DType::I64) => compare::<i64>(direction, x, y),
        (Op::Select, [predicate, x, y], _) if from.size() == 4 => select::<u32>(predicate, x, y),
        (Op::Select, [predicate, x, y], _) if from.size() == 8 => select::<u64>(predicate, x, y),
        _ => Tensor::from_bits(shape.clone(), &mut |index| {
            let mut elements = [0; 3];
            elements.iter_mut().zip(&operands).for_each(|(bits, it)| *bits = it.bits(index));
            element::apply(op, from, to, &elements)
        }),
    }
}

fn compare<T: Pod + PartialOrd>(direction: Direction, x: &Tensor, y: &Tensor) -> Result<Tensor> {
    Tensor::build(x.shape().with_dtype(DType::Bool), |out: &mut [u8]| {
        for ((out, x), y) in out.iter_mut().zip(x.raw::<T>()).zip(y.raw::<T>()) {
            *out = element::holds(direction, x.partial_cmp(y)).into();
        }
    })
}

fn select<T: Pod>(predicate: &Tensor, x: &Tensor, y: &Tensor) -> Result<Tensor> {
    Tensor::build(x.shape().clone(), |out: &mut [T]| {
        let choices = x.raw::<T>().iter().zip(y.raw::<T>());
        for ((out, &holds), (x, y)) in out.iter_mut().zip(predicate.bytes()).zip(choices) {
            *out = if holds != 0 { *x } else { *y };
        }
    })
}

/// Elements are laid end to end, least significant bit first.
pub(super) fn bitcast(x: &Tensor, shape: &Shape) -> Result<Tensor> {
    let (from, to) = (x.dtype(), shape.dtype);
    let fills_its_bytes = |dtype: DType| dtype.bits() as usize == 8 * dtype.size();
    if from == to || fills_its_bytes(from) && fills_its_bytes(to) {
        return Tensor::from_bytes(to, &shape.dims, x.bytes());
    }
    let (from_width, to_width) = (from.bits() as usize, to.bits() as usize);
    let bit = |position: usize| x.bits(position / from_width) >> (position % from_width) & 1;
    Tensor::from_bits(shape.clone(), &mut |index| {
        let bits = (0..to_width).map(|place| bit(index * to_width + place) << place).sum();
        // A narrow signed integer is kept sign-extended.
        if to.is_integer() { to.encode(to.decode(bits)) } else { bits }
    })
}
