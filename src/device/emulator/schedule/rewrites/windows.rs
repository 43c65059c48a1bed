//! Reductions over windows, in the forms for which there is fast code.

use super::fast_forms::{fast_form, on_arrays};
use crate::device::emulator::schedule::fuse::{Method, is_scalar_body};
use crate::error::Result;
use crate::hlo::{Body, Cumulation, Node, Op, Padding, Pending, WindowAxis};

/// Rounding errors grow with the length of a running total, so a longer one is taken in blocks.
const BLOCK: usize = 128;

pub(super) fn fast_window<'b>(
    pending: &Pending<'_, 'b>,
    window: &[WindowAxis],
    combine: &Body,
) -> Result<Option<Vec<Node<'b>>>> {
    let (arrays, initials) = pending.operands.split_at(pending.shapes.len());
    let input = arrays[0].shape();
    if let Some(cumulation) = Cumulation::of(window, &input.dims) {
        let rounds = arrays.iter().any(|array| array.dtype().is_float());
        let totals = Totals { cumulation, initials, combine };
        let is_long = input.dims[cumulation.axis] > 2 * BLOCK && input.element_count() > 0;
        return (rounds && is_long && is_scalar_body(combine))
            .then(|| totals.of(arrays))
            .transpose();
    }
    if Method::of_window(window, combine, &input, &pending.shapes[0]).is_some() {
        return Ok(None);
    }
    // Generated loops take only windows that lie within their arrays.
    let op = &Op::Pad(window.iter().map(WindowAxis::padding).collect());
    let pad = |(&array, &initial): (&Node<'b>, &Node<'b>)| {
        Ok(fast_form(Pending { op, operands: vec![array, initial], shapes: &[], ..*pending })?[0])
    };
    let arrays = arrays.iter().zip(initials).map(pad).collect::<Result<Vec<_>>>()?;
    let within =
        Vec::from_iter(window.iter().map(|it| WindowAxis { base_dilation: 1, ..it.padded(0, 0) }));
    pending.builder.reduce_window(&arrays, initials, &within, combine.clone()).map(Some)
}

#[derive(Clone, Copy)]
struct Totals<'a, 'b> {
    cumulation: Cumulation,
    initials: &'a [Node<'b>],
    combine: &'a Body,
}

impl<'b> Totals<'_, 'b> {
    /// The totals within each block, combined with the running total of the blocks before it.
    fn of(self, arrays: &[Node<'b>]) -> Result<Vec<Node<'b>>> {
        let (Self { cumulation, initials, combine }, dims) = (self, arrays[0].dims());
        let (axis, length) = (cumulation.axis, dims[cumulation.axis]);
        if length <= 2 * BLOCK {
            let window = cumulation.window(&dims);
            return arrays[0].builder().reduce_window(arrays, initials, &window, combine.clone());
        }
        let each = |arrays: &[Node<'b>],
                    change: &dyn Fn(Node<'b>, Node<'b>) -> Result<Node<'b>>| {
            arrays
                .iter()
                .zip(initials)
                .map(|(&x, &initial)| change(x, initial))
                .collect::<Result<Vec<_>>>()
        };
        let (blocks, mut padded) = (length.div_ceil(BLOCK), dims.clone());
        padded[axis] = blocks * BLOCK;
        let (low, high) = cumulation.near_and_far(0, padded[axis] - length);
        let blocked = [&dims[..axis], &[blocks, BLOCK], &dims[axis + 1..]].concat();

        let inner = Self { cumulation: Cumulation { axis: axis + 1, ..cumulation }, ..self };
        let within = inner.of(&each(arrays, &|x, initial| {
            x.pad_axis(initial, axis, Padding::edges(low as i64, high as i64))?.reshape(&blocked)
        })?)?;
        let before = self.of(&each(&within, &|x, initial| {
            let last = x.at(axis + 1, cumulation.near_and_far(0, BLOCK - 1).1)?;
            last.pad(initial, &cumulation.shift(dims.len(), 1))
        })?)?;
        let before = each(&before, &|x, _| x.expand_dims(&[axis + 1])?.broadcast_to(&blocked))?;
        let (first, second) = cumulation.near_and_far(before, within);
        let totals = on_arrays(combine, &[first, second].concat(), &combine.results)?;
        each(&totals, &|x, _| x.reshape(&padded)?.slice_axis(axis, low..low + length))
    }
}
