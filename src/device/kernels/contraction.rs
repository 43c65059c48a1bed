//! Dots and convolutions in one form.

use super::layout::{Layout, Matrices};
use crate::hlo::{Dot, other_axes};

/// For each batch, rows x depth times depth x columns.
#[derive(Clone, Debug)]
pub(super) struct Contraction {
    pub lhs: Matrices,
    pub rhs: Matrices,
    pub output: Matrices,
}

impl Contraction {
    pub fn dot(dot: &Dot, [lhs, rhs, output]: [&Layout; 3]) -> Self {
        let free = |layout: &Layout, batch: &[usize], contracting: &[usize]| {
            layout.axes(other_axes(layout.dims.len(), &[batch, contracting]))
        };
        let first_row = dot.lhs_batch.len();
        let first_column = lhs.dims.len() - dot.lhs_contracting.len();
        Self {
            lhs: Matrices {
                batch: lhs.axes(dot.lhs_batch.iter().copied()),
                rows: free(lhs, &dot.lhs_batch, &dot.lhs_contracting),
                columns: lhs.axes(dot.lhs_contracting.iter().copied()),
            },
            rhs: Matrices {
                batch: rhs.axes(dot.rhs_batch.iter().copied()),
                rows: rhs.axes(dot.rhs_contracting.iter().copied()),
                columns: free(rhs, &dot.rhs_batch, &dot.rhs_contracting),
            },
            output: Matrices {
                batch: output.axes(0..first_row),
                rows: output.axes(first_row..first_column),
                columns: output.axes(first_column..output.dims.len()),
            },
        }
    }

    pub fn batches(&self) -> usize {
        self.output.batch.len()
    }

    pub fn rows(&self) -> usize {
        self.output.rows.len()
    }

    pub fn columns(&self) -> usize {
        self.output.columns.len()
    }

    pub fn depth(&self) -> usize {
        self.rhs.rows.len()
    }

    pub fn multiply_adds(&self) -> usize {
        (self.batches() * self.rows() * self.columns()).saturating_mul(self.depth())
    }
}
