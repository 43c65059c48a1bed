//! Running totals, which StableHLO writes as windows that are as long as their axis.

use super::{Padding, WindowAxis};

/// Windows that each reach from one end of an axis to their own place. Their body is taken to be
/// associative, so they need far fewer steps than they have elements.
#[derive(Clone, Copy)]
pub(crate) struct Cumulation {
    pub axis: usize,
    /// Whether the totals start from the far end.
    pub is_reversed: bool,
}

impl Cumulation {
    pub fn of(window: &[WindowAxis], dims: &[usize]) -> Option<Self> {
        let axis = window.iter().position(|axis| *axis != WindowAxis::new(1, 1))?;
        let forms = [false, true].map(|is_reversed| Self { axis, is_reversed });
        forms.into_iter().find(|form| dims[axis] > 0 && form.window(dims) == window)
    }

    /// The axis must not be empty.
    pub fn window(self, dims: &[usize]) -> Vec<WindowAxis> {
        let (mut window, length) = (vec![WindowAxis::new(1, 1); dims.len()], dims[self.axis]);
        let (low, high) = self.near_and_far(length as i64 - 1, 0);
        window[self.axis] = WindowAxis::new(length, 1).padded(low, high);
        window
    }

    /// Puts what is nearer to the totals' start, and what is further from it, in the axis's order.
    pub fn near_and_far<T>(self, near: T, far: T) -> (T, T) {
        if self.is_reversed { (far, near) } else { (near, far) }
    }

    /// Moves the elements of an array of this rank away from the start.
    pub fn shift(self, rank: usize, distance: usize) -> Vec<Padding> {
        let (low, high) = self.near_and_far(distance as i64, -(distance as i64));
        let mut padding = vec![Padding::default(); rank];
        padding[self.axis] = Padding::edges(low, high);
        padding
    }
}
