//! Visits the elements of two strided arrays together, a row at a time.

use std::convert::Infallible;

use smallvec::SmallVec;

use super::rows::{self, Row};
use crate::error::Result;
use crate::tensor::{Shape, Tensor};

/// Elements between neighbours along each axis. Zero repeats an element; a negative step reverses.
pub(super) type Steps = SmallVec<[isize; 4]>;

pub(super) fn steps(shape: &Shape) -> Steps {
    shape.strides().iter().map(|&stride| stride as isize).collect()
}

/// Steps that visit every `factor`th element. Where the product overflows it is never taken.
pub(super) fn scaled(steps: &[isize], factors: impl IntoIterator<Item = usize>) -> Steps {
    steps.iter().zip(factors).map(|(step, factor)| step.wrapping_mul(factor as isize)).collect()
}

/// The position of the element with the given index.
pub(super) fn offset(steps: &[isize], index: &[usize]) -> usize {
    steps.iter().zip(index).map(|(step, &at)| step * at as isize).sum::<isize>() as usize
}

/// A loop nest over a source and a target, with as few and as long loops as possible.
pub(super) struct Walk {
    outer: SmallVec<[Axis; 4]>,
    inner: Axis,
}

#[derive(Clone, Copy)]
struct Axis {
    size: usize,
    from: isize,
    to: isize,
}

impl Walk {
    pub fn new(dims: &[usize], from: &[isize], to: &[isize]) -> Self {
        let mut outer = SmallVec::<[Axis; 4]>::new();
        if dims.contains(&0) {
            return Self { outer, inner: Axis { size: 0, from: 1, to: 1 } };
        }
        for ((&size, &from), &to) in dims.iter().zip(from).zip(to).filter(|it| *it.0.0 > 1) {
            let span = (from * size as isize, to * size as isize);
            match outer.last_mut() {
                Some(last) if (last.from, last.to) == span => {
                    *last = Axis { size: last.size * size, from, to };
                }
                _ => outer.push(Axis { size, from, to }),
            }
        }
        let inner = outer.pop().unwrap_or(Axis { size: 1, from: 1, to: 1 });
        Self { outer, inner }
    }

    /// Visits each row in row-major order, starting from the given positions.
    pub fn rows<E>(
        &self,
        from: usize,
        to: usize,
        mut visit: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let Axis { size: length, from: from_step, to: to_step } = self.inner;
        if length == 0 {
            return Ok(());
        }
        let mut index = SmallVec::<[usize; 4]>::from_elem(0, self.outer.len());
        let mut row = Row { from, from_step, to, to_step, length };
        'rows: loop {
            visit(row)?;
            for (axis, at) in self.outer.iter().zip(&mut index).rev() {
                let moves = if *at + 1 < axis.size { 1 } else { -(*at as isize) };
                *at = at.wrapping_add_signed(moves);
                row.from = row.from.wrapping_add_signed(moves * axis.from);
                row.to = row.to.wrapping_add_signed(moves * axis.to);
                if *at > 0 {
                    continue 'rows;
                }
            }
            return Ok(());
        }
    }

    /// Every source position, with its target position.
    pub fn positions(&self) -> Vec<(usize, usize)> {
        let mut positions = Vec::new();
        let Ok(()) = self.rows::<Infallible>(0, 0, |row| {
            positions.extend(row.positions());
            Ok(())
        });
        positions
    }

    pub fn copy(&self, source: &Tensor, from: usize, target: &mut [u8], to: usize) {
        let (copy, source) = (rows::copier(source.dtype()), source.bytes());
        let Ok(()) = self.rows::<Infallible>(from, to, |row| {
            copy(source, target, row);
            Ok(())
        });
    }
}

/// A new tensor of the elements that `steps` reach from position `start` of `x`.
pub(super) fn collect(x: &Tensor, start: usize, from: &[isize], dims: &[usize]) -> Result<Tensor> {
    let shape = Shape::new(x.dtype(), dims).checked()?;
    let walk = Walk::new(dims, from, &steps(&shape));
    Tensor::build(shape, |out| walk.copy(x, start, out, 0))
}

/// The bytes of a numeric tensor, which is first copied if another shares them.
pub(super) fn writable(tensor: &mut Tensor) -> Result<&mut [u8]> {
    if tensor.bytes_mut().is_none() {
        let shape = tensor.shape().clone();
        *tensor = Tensor::build(shape, |out: &mut [u8]| out.copy_from_slice(tensor.bytes()))?;
    }
    Ok(tensor.bytes_mut().expect("a new tensor is unshared"))
}

/// Steps `index` to the next in row-major order, and says whether there was one.
fn advance(index: &mut [usize], dims: &[usize]) -> bool {
    index.iter_mut().zip(dims).rev().any(|(at, &size)| {
        *at = (*at + 1) % size;
        *at > 0
    })
}

/// Calls `visit` with every index into an array of the given dimensions, in row-major order.
pub(super) fn for_each_index(
    dims: &[usize],
    mut visit: impl FnMut(&[usize]) -> Result<()>,
) -> Result<()> {
    let mut index = vec![0; dims.len()];
    let mut has_more = !dims.contains(&0);
    while has_more {
        visit(&index)?;
        has_more = advance(&mut index, dims);
    }
    Ok(())
}
