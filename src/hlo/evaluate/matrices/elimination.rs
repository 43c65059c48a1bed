//! Elimination with LAPACK's choice of pivots. Unlike `faer`'s own, it passes over a pivot of zero.

use faer::linalg::matmul::matmul;
use faer::linalg::triangular_solve::solve_unit_lower_triangular_in_place;
use faer::reborrow::*;
use faer::{Accum, MatMut, Par};

use super::Number;

/// Leaves both factors in `a`, and in `pivots` the row that each step swapped in. Halving the steps
/// makes most of the work a matrix product.
pub(super) fn factor<T: Number>(a: MatMut<T>, pivots: &mut [usize]) {
    if let [pivot] = pivots {
        return *pivot = first_step(a);
    }
    let half = pivots.len() / 2;
    let (earlier, later) = pivots.split_at_mut(half);
    let (mut left, mut right) = a.split_at_col_mut(half);
    factor(left.rb_mut(), earlier);
    swap_rows(right.rb_mut(), earlier);
    let (corner, below) = left.split_at_row_mut(half);
    let (mut beside, mut rest) = right.split_at_row_mut(half);
    solve_unit_lower_triangular_in_place(corner.rb(), beside.rb_mut(), Par::Seq);
    matmul(rest.rb_mut(), Accum::Add, below.rb(), beside.rb(), T::from_f64_impl(-1.0), Par::Seq);
    factor(rest, later);
    swap_rows(below, later);
    later.iter_mut().for_each(|pivot| *pivot += half);
}

/// Of a matrix with one row or one column.
fn first_step<T: Number>(mut a: MatMut<T>) -> usize {
    let sizes = a.rb().col(0).iter().map(T::abs1_impl).enumerate();
    let larger =
        |best: (usize, T::Real), next: (usize, T::Real)| if next.1 > best.1 { next } else { best };
    let pivot = sizes.reduce(larger).map_or(0, |(row, _)| row);
    swap_rows(a.rb_mut(), &[pivot]);
    let head = a[(0, 0)];
    if head != T::zero_impl() {
        a.get_mut(1.., 0).iter_mut().for_each(|value| *value = T::quotient(*value, head));
    }
    pivot
}

fn swap_rows<T: Number>(a: MatMut<T>, pivots: &[usize]) {
    for mut column in a.col_iter_mut() {
        for (row, &pivot) in pivots.iter().enumerate() {
            (column[row], column[pivot]) = (column[pivot], column[row]);
        }
    }
}
