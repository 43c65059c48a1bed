//! Reductions, over axes and over windows, and sorting.

use smallvec::smallvec;

use super::combiner::{Combiner, ElementBody};
use super::movement::{broadcast, pad};
use super::walk::{Steps, Walk, for_each_index, offset, scaled, steps};
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::{Builder, Computation, Cumulation, Padding, WindowAxis, other_axes};
use crate::tensor::{Claim, DType, Dims, Shape, Tensor};

/// Half-precision floats are combined in `f32` and rounded once, as devices do, so that a result
/// does not depend on whether it was small enough to be folded.
pub(super) fn in_working_type(
    combine: &Computation,
    operands: &[Tensor],
    reduce: impl FnOnce(&Computation, &[Tensor]) -> Result<Vec<Tensor>>,
) -> Result<Vec<Tensor>> {
    let dtype = operands[0].dtype();
    let Some(op) = combine.as_binary_op().filter(|_| matches!(dtype, DType::F16 | DType::BF16))
    else {
        return reduce(combine, operands);
    };
    let wide = operands.iter().map(|it| it.cast(DType::F32)).collect::<Result<Vec<_>>>()?;
    let combine = Builder::new().combiner(op, DType::F32)?;
    reduce(&combine, &wide)?.iter().map(|it| it.cast(dtype)).collect()
}

pub(super) fn reduce(
    axes: &[usize],
    combine: &Computation,
    operands: &[Tensor],
    shapes: &[Shape],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let (arrays, initial) = operands.split_at(shapes.len());
    let shape = arrays[0].shape();
    let mut to: Steps = smallvec![0; shape.rank()];
    for (axis, step) in other_axes(shape.rank(), &[axes]).into_iter().zip(steps(&shapes[0])) {
        to[axis] = step;
    }
    let mut combiner = Combiner::new(combine, filled(initial, &shapes[0].dims)?, cancellation)?;
    combiner.absorb(arrays, &Walk::new(&shape.dims, &steps(shape), &to), 0, 0)?;
    Ok(combiner.finish())
}

/// Padding and the holes of base dilation hold the initial values.
pub(super) fn reduce_window(
    window: &[WindowAxis],
    combine: &Computation,
    operands: &[Tensor],
    shapes: &[Shape],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let (arrays, initial) = operands.split_at(shapes.len());
    if let Some(cumulation) = Cumulation::of(window, arrays[0].dims()) {
        return cumulate(cumulation, combine, arrays, initial, cancellation);
    }
    let padded = arrays.iter().zip(initial).map(|(x, value)| pad(x, value, &padding(window)));
    let padded = padded.collect::<Result<Vec<_>>>()?;
    let (within, between) = window_steps(window, &steps(padded[0].shape()));
    // With the window's axes outermost, the inner loop runs along the result.
    let dims = [&sizes(window)[..], &shapes[0].dims].concat();
    let to = [&vec![0; window.len()][..], &steps(&shapes[0])].concat();
    let mut combiner = Combiner::new(combine, filled(initial, &shapes[0].dims)?, cancellation)?;
    combiner.absorb(&padded, &Walk::new(&dims, &[&within[..], &between].concat(), &to), 0, 0)?;
    Ok(combiner.finish())
}

/// Each round doubles the span that every total covers.
fn cumulate(
    cumulation: Cumulation,
    combine: &Computation,
    arrays: &[Tensor],
    initial: &[Tensor],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let shape = arrays[0].shape();
    let everything = Walk::new(&shape.dims, &steps(shape), &steps(shape));
    let mut distances =
        (0..).map(|round| 1 << round).take_while(|&it| it < shape.dims[cumulation.axis]);
    distances.try_fold(arrays.to_vec(), |totals, distance| {
        let shift = cumulation.shift(shape.rank(), distance);
        let earlier = totals.iter().zip(initial).map(|(x, value)| pad(x, value, &shift));
        let (first, second) = cumulation.near_and_far(earlier.collect::<Result<_>>()?, totals);
        let mut combiner = Combiner::new(combine, first, cancellation)?;
        combiner.absorb(&second, &everything, 0, 0)?;
        Ok(combiner.finish())
    })
}

/// Padding is never selected.
pub(super) fn select_and_scatter(
    window: &[WindowAxis],
    select: &Computation,
    combine: &Computation,
    x: &Tensor,
    source: &Tensor,
    initial: &Tensor,
    cancellation: &Cancellation,
) -> Result<Tensor> {
    let positions = Tensor::from_fn(x.shape().with_dtype(DType::I64), |position| position.into())?;
    let positions = pad(&positions, &Tensor::scalar(-1i64), &padding(window))?;
    let (within, between) = window_steps(window, &steps(positions.shape()));
    let mut combiner = Combiner::new(combine, [broadcast(initial, &[], x.dims())?], cancellation)?;
    if source.shape().element_count() == 0 {
        return Ok(combiner.finish().remove(0));
    }
    let _claim = Claim::new(sizes(window).iter().product::<usize>() * 6 * size_of::<usize>())?;
    let members = Walk::new(&sizes(window), &within, &within).positions();
    let mut keeps = ElementBody::new(select, cancellation)?;
    let (one, source_steps) = (Walk::new(&[], &[], &[]), steps(source.shape()));
    for_each_index(source.dims(), |index| {
        let corner = &positions.raw::<i64>()[offset(&between, index)..];
        let mut candidates = members.iter().filter_map(|it| usize::try_from(corner[it.0]).ok());
        let Some(mut chosen) = candidates.next() else { return Ok(()) };
        for candidate in candidates {
            if !keeps.holds([x.bits(chosen), x.bits(candidate)].into_iter())? {
                chosen = candidate;
            }
        }
        combiner.absorb(std::slice::from_ref(source), &one, offset(&source_steps, index), chosen)
    })?;
    Ok(combiner.finish().remove(0))
}

pub(super) fn padding(window: &[WindowAxis]) -> Vec<Padding> {
    window.iter().map(WindowAxis::padding).collect()
}

pub(super) fn sizes(window: &[WindowAxis]) -> Dims {
    window.iter().map(|axis| axis.size).collect()
}

/// Steps in a padded array: between a window's elements, and between windows.
pub(super) fn window_steps(window: &[WindowAxis], steps: &[isize]) -> (Steps, Steps) {
    let within = scaled(steps, window.iter().map(|axis| axis.window_dilation));
    (within, scaled(steps, window.iter().map(|axis| axis.stride)))
}

fn filled(scalars: &[Tensor], dims: &[usize]) -> Result<Vec<Tensor>> {
    scalars.iter().map(|scalar| broadcast(scalar, &[], dims)).collect()
}

pub(super) fn sort(
    axis: usize,
    precedes: &Computation,
    arrays: &[Tensor],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let shape = arrays[0].shape();
    let (mut lanes, lane_steps) = (shape.dims.clone(), steps(shape));
    let (length, step) = (std::mem::replace(&mut lanes[axis], 1), lane_steps[axis] as usize);
    let mut precedes = ElementBody::new(precedes, cancellation)?;
    let _claim = Claim::new((shape.element_count() + 2 * length) * size_of::<usize>())?;
    let mut sources = vec![0; shape.element_count()];
    for_each_index(&lanes, |lane| {
        let start = offset(&lane_steps, lane);
        let places = (0..length).map(|place| start + place * step);
        let sorted = merge_sort(places.clone().collect(), &mut |x, y| {
            precedes.holds(arrays.iter().flat_map(|array| [array.bits(x), array.bits(y)]))
        })?;
        places.zip(sorted).for_each(|(place, source)| sources[place] = source);
        Ok(())
    })?;
    let permuted = |x: &Tensor| Tensor::from_bits(x.shape().clone(), &mut |it| x.bits(sources[it]));
    arrays.iter().map(permuted).collect()
}

/// A stable sort. The standard one may panic unless the order is total, which no program promises.
pub(crate) fn merge_sort(
    mut items: Vec<usize>,
    precedes: &mut dyn FnMut(usize, usize) -> Result<bool>,
) -> Result<Vec<usize>> {
    let mut merged = Vec::with_capacity(items.len());
    let mut width = 1;
    while width < items.len() {
        for pair in items.chunks(2 * width) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            while let (&[x, ..], &[y, ..]) = (left, right) {
                let side = if precedes(y, x)? { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        std::mem::swap(&mut items, &mut merged);
        merged.clear();
        width *= 2;
    }
    Ok(items)
}
