//! Factors and solutions, computed by `faer`. Elimination and substitution are done in `f32` for
//! `f32`. All else is done in double precision, since each further type costs much to compile.

mod elimination;
mod reflectors;
#[cfg(test)]
mod tests;

use std::ops::Div;

use bytemuck::Pod;
use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::cholesky::llt::factor::{cholesky_in_place, cholesky_in_place_scratch};
use faer::linalg::triangular_solve as solve;
use faer::reborrow::*;
use faer::traits::ComplexField;
use faer::{Conj, Mat, MatMut, MatRef, Par, Scale, Side};
use num_complex::Complex64;

use super::doubles::Doubles;
use crate::error::Result;
use crate::hlo::{MatrixOp, Triangle};
use crate::tensor::{Claim, Shape};

/// The most matrices of an operand's size that any routine holds at once.
const COPIES: usize = 12;
/// Rows are turned into columns in tiles of this size, which the first-level cache holds.
const TILE: [usize; 2] = [8, 64];

trait Number: ComplexField + Pod + Div<Output = Self> {
    fn quotient(x: Self, y: Self) -> Self {
        x / y
    }
}

trait Double: Number<Real = f64> {}

impl<T: Number<Real = f64>> Double for T {}
impl Number for f32 {}
impl Number for f64 {}

impl Number for Complex64 {
    fn quotient(x: Self, y: Self) -> Self {
        super::complex::divide(x, y)
    }
}

/// A routine, and the sizes of one matrix of each of its arrays.
pub(crate) struct Matrices {
    op: MatrixOp,
    doubles: Doubles,
    is_complex: bool,
    /// A vector counts as one row.
    operands: Vec<[usize; 2]>,
    results: Vec<[usize; 2]>,
    first_bytes: usize,
}

impl Matrices {
    pub fn new(op: MatrixOp, operands: &[Shape], results: &[Shape]) -> Self {
        let (batch_rank, dtype) = (operands[0].rank() - 2, operands[0].dtype);
        let size = |shape: &Shape| match shape.dims[batch_rank..] {
            [rows, columns] => [rows, columns],
            _ => [1, shape.dims[batch_rank]],
        };
        let [rows, columns] = size(&operands[0]);
        Self {
            op,
            doubles: Doubles::of(dtype),
            is_complex: dtype.is_complex(),
            operands: operands.iter().map(size).collect(),
            results: results.iter().map(size).collect(),
            first_bytes: rows * columns * dtype.size(),
        }
    }

    /// Takes any whole number of matrices, none of which is empty.
    pub fn run(&self, operands: &[&[u8]], results: &mut [&mut [u8]]) -> Result<()> {
        let largest = self.operands.iter().chain(&self.results).map(|size| size[0] * size[1]).max();
        let element = if self.is_complex { size_of::<Complex64>() } else { size_of::<f64>() };
        let _claim = Claim::new(largest.unwrap_or(0).saturating_mul(COPIES * element))?;
        for number in 0..operands[0].len() / self.first_bytes {
            let mut one = Problem { plan: self, number, operands, results };
            let is_direct =
                matches!(self.op, MatrixOp::Cholesky | MatrixOp::TriangularSolve(_) | MatrixOp::Lu);
            match (self.is_complex, is_direct) {
                (true, _) => one.solve::<Complex64>(),
                (false, true) if self.doubles.is_single => one.solve_directly::<f32>(),
                (false, _) => one.solve::<f64>(),
            }
        }
        Ok(())
    }
}

/// One place in the batch.
struct Problem<'a, 'r> {
    plan: &'a Matrices,
    number: usize,
    operands: &'a [&'a [u8]],
    results: &'a mut [&'r mut [u8]],
}

impl Problem<'_, '_> {
    fn solve<T: Double>(&mut self) {
        let [rows, columns] = self.plan.operands[0];
        match self.plan.op {
            MatrixOp::Cholesky | MatrixOp::TriangularSolve(_) | MatrixOp::Lu => {
                self.solve_directly::<T>()
            }
            MatrixOp::Householder => {
                let (mut a, mut scales) =
                    (self.operand::<T>(0), vec![T::zero_impl(); rows.min(columns)]);
                reflectors::factor(a.rb_mut(), &mut scales);
                self.set(0, a.rb());
                self.set_vector(1, &scales);
            }
            MatrixOp::ReflectorProduct { columns } => {
                let scales = Vec::from_iter(self.operand::<T>(1).row(0).iter().copied());
                self.set(0, reflectors::product(self.operand(0).rb(), &scales, columns).rb());
            }
            MatrixOp::Eigh => {
                let mut a = self.operand::<T>(0);
                clear_above_diagonal(a.rb_mut());
                let found = normalize(&mut a)
                    .and_then(|unit| Some((unit, a.self_adjoint_eigen(Side::Lower).ok()?)));
                let Some((unit, eigen)) = found else { return self.fail::<T>() };
                self.set_values(0, eigen.S().column_vector().iter(), unit);
                self.set(1, eigen.U());
            }
            MatrixOp::Svd => {
                let mut a = self.operand::<T>(0);
                let found = normalize(&mut a).and_then(|unit| Some((unit, a.thin_svd().ok()?)));
                let Some((unit, svd)) = found else { return self.fail::<T>() };
                self.set_values(0, svd.S().column_vector().iter(), unit);
                self.set(1, svd.U());
                self.set(2, svd.V());
            }
        }
    }

    fn solve_directly<T: Number>(&mut self) {
        let mut a = self.operand::<T>(0);
        if let MatrixOp::TriangularSolve(system) = self.plan.op {
            let mut b = self.operand(1);
            solve_triangular(a.rb(), b.rb_mut(), system);
            return self.set(0, b.rb());
        }
        if self.plan.op == MatrixOp::Cholesky {
            cholesky(a.rb_mut());
        } else {
            let mut pivots = vec![0; a.nrows().min(a.ncols())];
            elimination::factor(a.rb_mut(), &mut pivots);
            let mut order = Vec::from_iter(0..a.nrows());
            pivots.iter().enumerate().for_each(|(step, &pivot)| order.swap(step, pivot));
            self.set_rows(1, &pivots);
            self.set_rows(2, &order);
        }
        self.set(0, a.rb());
    }

    /// Gives NaN for all values and vectors.
    fn fail<T: Number>(&mut self) {
        self.set_vector(0, &vec![f64::NAN; self.plan.results[0][1]]);
        for (index, &[rows, columns]) in self.plan.results.iter().enumerate().skip(1) {
            self.set(index, Mat::full(rows, columns, T::nan_impl()).rb());
        }
    }

    fn operand<T: Number>(&self, index: usize) -> Mat<T> {
        let [rows, columns] = self.plan.operands[index];
        // Columns that are a power of two apart would crowd into a few of the cache's sets.
        let mut matrix = Mat::zeros(rows + usize::from(rows.is_multiple_of(64)), columns);
        matrix.truncate(rows, columns);
        self.for_each_tile([rows, columns], |start, [row, column], tile: &mut [T], width| {
            for (offset, values) in tile.chunks_mut(width).enumerate() {
                self.plan.doubles.read(self.operands[index], start + offset * columns, values);
            }
            let tile = MatRef::from_row_major_slice(tile, tile.len() / width, width);
            matrix.submatrix_mut(row, column, tile.nrows(), width).copy_from(tile);
        });
        matrix
    }

    fn set<T: Number>(&mut self, index: usize, matrix: MatRef<T>) {
        let array = std::mem::take(&mut self.results[index]);
        self.for_each_tile(
            self.plan.results[index],
            |start, [row, column], tile: &mut [T], width| {
                let height = tile.len() / width;
                MatMut::from_row_major_slice_mut(tile, height, width)
                    .copy_from(matrix.submatrix(row, column, height, width));
                for (offset, values) in tile.chunks(width).enumerate() {
                    self.plan.doubles.write(array, start + offset * matrix.ncols(), values);
                }
            },
        );
        self.results[index] = array;
    }

    /// Visits each tile's first element in the array, its corner, room for it, and its width.
    fn for_each_tile<T: Number>(
        &self,
        [rows, columns]: [usize; 2],
        mut visit: impl FnMut(usize, [usize; 2], &mut [T], usize),
    ) {
        let mut room = vec![T::zero_impl(); rows.min(TILE[0]) * columns.min(TILE[1])];
        for column in (0..columns).step_by(TILE[1]) {
            for row in (0..rows).step_by(TILE[0]) {
                let (height, width) = (TILE[0].min(rows - row), TILE[1].min(columns - column));
                let start = (self.number * rows + row) * columns + column;
                visit(start, [row, column], &mut room[..height * width], width);
            }
        }
    }

    fn set_vector<T: Pod>(&mut self, index: usize, values: &[T]) {
        self.plan.doubles.write(self.results[index], self.number * values.len(), values);
    }

    fn set_values<'v, T: Double>(
        &mut self,
        index: usize,
        values: impl Iterator<Item = &'v T>,
        unit: f64,
    ) {
        self.set_vector(
            index,
            &Vec::from_iter(values.map(|value| T::real_part_impl(value) * unit)),
        );
    }

    fn set_rows(&mut self, index: usize, rows: &[usize]) {
        let array = &mut bytemuck::cast_slice_mut::<_, i32>(self.results[index])
            [self.number * rows.len()..];
        array.iter_mut().zip(rows).for_each(|(entry, &row)| *entry = row as i32);
    }
}

fn cholesky<T: Number>(mut a: MatMut<T>) {
    let mut memory =
        MemBuffer::new(cholesky_in_place_scratch::<T>(a.nrows(), Par::Seq, Default::default()));
    let stack = MemStack::new(&mut memory);
    if cholesky_in_place(a.rb_mut(), Default::default(), Par::Seq, stack, Default::default())
        .is_err()
    {
        a.fill(T::nan_impl());
    }
    clear_above_diagonal(a);
}

fn solve_triangular<T: Number>(a: MatRef<T>, b: MatMut<T>, system: Triangle) {
    let is_transposed = system.transpose == system.left_side;
    let a = if is_transposed { a.transpose() } else { a };
    let b = if system.left_side { b } else { b.transpose_mut() };
    let conjugate = if system.conjugate { Conj::Yes } else { Conj::No };
    match (system.lower != is_transposed, system.unit_diagonal) {
        (true, false) => {
            solve::solve_lower_triangular_in_place_with_conj(a, conjugate, b, Par::Seq)
        }
        (true, true) => {
            solve::solve_unit_lower_triangular_in_place_with_conj(a, conjugate, b, Par::Seq)
        }
        (false, false) => {
            solve::solve_upper_triangular_in_place_with_conj(a, conjugate, b, Par::Seq)
        }
        (false, true) => {
            solve::solve_unit_upper_triangular_in_place_with_conj(a, conjugate, b, Par::Seq)
        }
    }
}

fn clear_above_diagonal<T: Number>(mut a: MatMut<T>) {
    (1..a.ncols()).for_each(|column| a.rb_mut().get_mut(..column, column).fill(T::zero_impl()));
}

/// Divides by a power of two, which it gives, so that no square overflows or vanishes. An iteration
/// would never end on what is not finite, so that gives `None`.
fn normalize<T: Double>(a: &mut Mat<T>) -> Option<f64> {
    let exponent = a.is_all_finite().then(|| libm::frexp(a.norm_max()).1.clamp(-1000, 1000))?;
    *a *= Scale(T::from_f64_impl(libm::ldexp(1.0, -exponent)));
    Some(libm::ldexp(1.0, exponent))
}
