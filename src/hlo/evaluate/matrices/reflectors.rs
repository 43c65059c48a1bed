//! Householder's reflectors `1 - scale v v*`, stored as LAPACK stores them. `faer`'s own have other
//! scales, and skip the columns that they take for dependent.

use faer::linalg::matmul::matmul;
use faer::reborrow::*;
use faer::{Accum, ColMut, Mat, MatMut, MatRef, Par};

use super::Double;

/// Reflectors that are applied together, as matrix products.
const BLOCK: usize = 32;

/// Leaves the triangular factor in `a`, and each `v` below its diagonal without the leading 1.
pub(super) fn factor<T: Double>(mut a: MatMut<T>, scales: &mut [T]) {
    let width = if scales.len() > BLOCK { BLOCK } else { 1 };
    for (start, scales) in (0..).step_by(width).zip(scales.chunks_mut(width)) {
        let (mut panel, rest) = a.rb_mut().get_mut(start.., start..).split_at_col_mut(scales.len());
        match scales {
            [scale] => *scale = reflect(panel.rb_mut().col_mut(0)),
            _ => factor(panel.rb_mut(), scales),
        }
        let (vectors, mixing) = block(panel.rb(), scales);
        apply(vectors.rb(), mixing.adjoint().to_owned().rb(), rest);
    }
}

/// The first `columns` columns of the product of all the reflectors.
pub(super) fn product<T: Double>(packed: MatRef<T>, scales: &[T], columns: usize) -> Mat<T> {
    let mut q = Mat::identity(packed.nrows(), columns);
    for (number, scales) in scales.chunks(BLOCK).enumerate().rev() {
        let start = number * BLOCK;
        let (vectors, mixing) = block(packed.get(start.., start..start + scales.len()), scales);
        apply(vectors.rb(), mixing.rb(), q.get_mut(start.., start.min(columns)..));
    }
    q
}

/// Turns a column into its length and a reflector's tail, and gives the reflector's scale.
fn reflect<T: Double>(mut column: ColMut<T>) -> T {
    let (head, tail_norm) = (column[0], column.rb().get(1..).norm_l2());
    if tail_norm == 0.0 && T::imag_part_impl(&head) == 0.0 {
        return T::zero_impl();
    }
    let norm = T::abs_impl(&head).hypot(tail_norm);
    let diagonal = T::from_f64_impl(if T::real_part_impl(&head) < 0.0 { norm } else { -norm });
    column.rb_mut().iter_mut().for_each(|value| *value = T::quotient(*value, head - diagonal));
    column[0] = diagonal;
    T::quotient(diagonal - head, diagonal)
}

/// `v` and an upper triangle `t`, for which the product of a panel's reflectors is `1 - v t v*`.
fn block<T: Double>(panel: MatRef<T>, scales: &[T]) -> (Mat<T>, Mat<T>) {
    let mut vectors = Mat::identity(panel.nrows(), panel.ncols());
    vectors.copy_from_strict_triangular_lower(panel);
    let overlaps = vectors.adjoint() * &vectors;
    let mut mixing = Mat::<T>::zeros(scales.len(), scales.len());
    for (column, &scale) in scales.iter().enumerate() {
        for row in 0..column {
            let terms = (row..column).map(|step| mixing[(row, step)] * overlaps[(step, column)]);
            mixing[(row, column)] = terms.fold(T::zero_impl(), |sum, term| sum - term) * scale;
        }
        mixing[(column, column)] = scale;
    }
    (vectors, mixing)
}

fn apply<T: Double>(vectors: MatRef<T>, mixing: MatRef<T>, target: MatMut<T>) {
    let weights = mixing * (vectors.adjoint() * target.rb());
    matmul(target, Accum::Add, vectors, weights.rb(), T::from_f64_impl(-1.0), Par::Seq);
}
