//! How the axes of each op's operands and results correspond, as in einsum notation. A factor is
//! one letter of it: splitting it splits every axis that has it.

use smallvec::{SmallVec, smallvec};

use super::parts::gcd;
use crate::hlo::{Convolution, Dot, Indexing, Op, WindowAxis, other_axes};
use crate::tensor::{Dims, Shape};

/// Arrays are numbered with the operands first, and then the results.
pub(super) struct Factor {
    pub flow: Flow,
    pub places: SmallVec<[Place; 3]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    /// Each partition can do its share alone.
    Apart,
    /// Partitions would have to exchange data, to sum it or to move it.
    Across,
}

/// Where a factor lies in an array.
pub(super) struct Place {
    pub array: usize,
    pub axis: usize,
    /// The size of what is major to it in the axis. That must be split fully before it can be.
    pub outer: usize,
    /// Its size, if something is minor to it in the axis. Only then must its split be even.
    pub size: Option<usize>,
}

use Flow::*;

/// An axis that has no factor, or a part of one, corresponds to nothing.
pub(super) fn factors(op: &Op, operands: &[&Shape], results: &[Shape]) -> Vec<Factor> {
    let dims = Vec::from_iter(operands.iter().copied().chain(results).map(|it| &it.dims[..]));
    let (mut rule, result) = (Rule { dims: &dims, factors: Vec::new() }, operands.len());
    let (x, all) = (dims.first().copied().unwrap_or_default(), 0..dims.len());
    let is_kept = |axis: usize| x[axis] == dims[result][axis];
    match op {
        Op::Unary(_)
        | Op::Binary(_)
        | Op::Compare { .. }
        | Op::Select
        | Op::Convert
        | Op::Bitcast
        | Op::ReducePrecision { .. }
        | Op::SetSize { .. }
        | Op::Hint(_) => rule.aligned(all, |_| Some(Apart)),
        Op::Slice { .. } | Op::Pad(_) | Op::Collective { .. } => {
            rule.aligned(all, |axis| Some(apart_if(is_kept(axis))));
        }
        Op::Reverse { axes } => rule.aligned(all, |axis| Some(apart_if(!axes.contains(&axis)))),
        Op::Concatenate { axis: joined } => {
            rule.aligned(all, |axis| Some(apart_if(axis != *joined)))
        }
        Op::DynamicSlice => rule.aligned(all, |axis| is_kept(axis).then_some(Apart)),
        Op::DynamicUpdateSlice => {
            for (axis, size) in x.iter().enumerate() {
                let update = (dims[1][axis] == *size).then_some((1, axis));
                rule.add(Apart, [(0, axis)].into_iter().chain(update).chain([(result, axis)]));
            }
        }
        Op::Reshape => rule.reshape(),
        Op::Broadcast { axes } => {
            let kept = axes.iter().enumerate().filter(|&(from, &to)| x[from] == dims[1][to]);
            kept.for_each(|(from, &to)| rule.add(Apart, [(0, from), (1, to)]));
        }
        Op::Transpose { permutation } => {
            (0..).zip(permutation).for_each(|(to, &from)| rule.add(Apart, [(0, from), (1, to)]));
        }
        Op::Gather { indexing, .. } => rule.indexed(indexing, &[0], 1, &[2]),
        Op::Scatter { indexing, .. } => {
            let count = results.len();
            let arrays = Vec::from_iter((0..count).chain(result..dims.len()));
            rule.indexed(indexing, &arrays, count, &Vec::from_iter(count + 1..result));
        }
        Op::Dot(dot) => rule.dot(dot),
        Op::Convolution(convolution) => rule.convolution(convolution),
        Op::Reduce { axes, .. } => {
            let inputs = |axis| (0..results.len()).map(move |array| (array, axis));
            for (to, &from) in other_axes(x.len(), &[axes]).iter().enumerate() {
                rule.add(Apart, inputs(from).chain((result..dims.len()).map(|array| (array, to))));
            }
            axes.iter().for_each(|&axis| rule.add(Across, inputs(axis)));
        }
        Op::ReduceWindow { window, .. } => {
            rule.aligned(all, |axis| Some(apart_if(is_plain(&window[axis]))));
        }
        Op::SelectAndScatter { window, .. } => {
            rule.aligned(all, |axis| is_plain(&window[axis]).then_some(Apart));
            rule.aligned([0, result], |axis| (!is_plain(&window[axis])).then_some(Across));
        }
        Op::Sort { axis: sorted, .. } => {
            // A split of the sorted axis is only of use if it can move to another for a while.
            let has_room = other_axes(x.len(), &[&[*sorted]]).iter().any(|&axis| x[axis] > 1);
            let along_sorted = has_room.then_some(Across);
            rule.aligned(all, |axis| if axis == *sorted { along_sorted } else { Some(Apart) });
        }
        Op::Fft { lengths, .. } => {
            let batch = x.len() - lengths.len();
            rule.aligned(all, |axis| is_kept(axis).then_some(apart_if(axis < batch)));
        }
        Op::Matrix(_) => rule.aligned(all, |axis| (axis + 2 < x.len()).then_some(Apart)),
        // Shardings cross control flow value by value, which is the graph's business.
        Op::While { .. } | Op::Case { .. } | Op::Manual(_) | Op::Edge(_) => {}
        Op::Parameter(_)
        | Op::Constant(_)
        | Op::Iota { .. }
        | Op::RandomBits(_)
        | Op::GetSize { .. }
        | Op::Assert { .. }
        | Op::Parallel { .. }
        | Op::Kernel(_)
        | Op::Mail(_)
        | Op::Print { .. }
        | Op::FreshSeed
        | Op::ReplicaId
        | Op::DeviceId
        | Op::Send(_)
        | Op::Receive(_) => {}
    }
    rule.factors
}

/// Those of several arrays that hold the same value.
pub(super) fn of_copies(count: usize, dims: &[usize]) -> Vec<Factor> {
    let mut rule = Rule { dims: &vec![dims; count], factors: Vec::new() };
    rule.aligned(0..count, |_| Some(Apart));
    rule.factors
}

/// Those of a whole array and of its shard in a manual region, which `cuts` each axis so often.
pub(super) fn of_shard(cuts: &[usize], [whole, shard]: [usize; 2]) -> Vec<Factor> {
    let factor = |(axis, &outer)| {
        let places =
            smallvec![Place { outer, ..Place::whole(whole, axis) }, Place::whole(shard, axis)];
        Factor { flow: Apart, places }
    };
    cuts.iter().enumerate().map(factor).collect()
}

struct Rule<'a> {
    dims: &'a [&'a [usize]],
    factors: Vec<Factor>,
}

impl Rule<'_> {
    /// A factor that is the whole of each `(array, axis)`.
    fn add(&mut self, flow: Flow, axes: impl IntoIterator<Item = (usize, usize)>) {
        let places = axes.into_iter().map(|(array, axis)| Place::whole(array, axis)).collect();
        self.factors.push(Factor { flow, places });
    }

    /// Makes a factor of each axis number for which there is a `flow`, in all arrays that have it.
    fn aligned(
        &mut self,
        arrays: impl IntoIterator<Item = usize> + Clone,
        flow: impl Fn(usize) -> Option<Flow>,
    ) {
        let dims = self.dims;
        for (axis, flow) in (0..dims[0].len()).filter_map(|axis| Some((axis, flow(axis)?))) {
            let holders = arrays.clone().into_iter().filter(|&array| axis < dims[array].len());
            self.add(flow, holders.map(|array| (array, axis)));
        }
    }

    /// In row-major order, an axis spans a range of strides. Two axes share what lies in both.
    fn reshape(&mut self) {
        let spans = |dims: &[usize]| {
            let ends = dims.iter().scan(1, |end, size| Some((*end, *end *= size, *end)));
            Vec::from_iter(ends.map(|(start, (), end)| (start, end)).enumerate())
        };
        if self.dims[0].contains(&0) {
            return;
        }
        for (from, before) in spans(self.dims[0]) {
            for (to, after) in spans(self.dims[1]) {
                let start = before.0 / gcd(before.0, after.0) * after.0;
                let end = gcd(before.1, after.1);
                let place = |array, axis, span: (usize, usize)| Place {
                    array,
                    axis,
                    outer: start / span.0,
                    size: (end < span.1).then_some(end / start),
                };
                if start < end && end.is_multiple_of(start) {
                    let places = smallvec![place(0, from, before), place(1, to, after)];
                    self.factors.push(Factor { flow: Apart, places });
                }
            }
        }
    }

    /// `indices` address `arrays`. The `windows` are a gather's result, or a scatter's updates.
    fn indexed(
        &mut self,
        indexing: &Indexing,
        arrays: &[usize],
        indices: usize,
        windows: &[usize],
    ) {
        let along = |all: &[usize], axis| Vec::from_iter(all.iter().map(|&array| (array, axis)));
        let (whole, window) = (self.dims[arrays[0]], self.dims[windows[0]]);
        let is_gather = arrays.len() == 1;
        let positions = other_axes(self.dims[indices].len(), &[&[indexing.index_vector_axis]]);
        for (axis, position) in
            other_axes(window.len(), &[&indexing.window_axes]).into_iter().zip(positions)
        {
            let batch = indexing.indices_batch_axes.iter().position(|&it| it == position);
            let batch = batch.map(|at| along(arrays, indexing.operand_batch_axes[at]));
            let flow = apart_if(is_gather || batch.is_some());
            let shared =
                [batch.unwrap_or_default(), vec![(indices, position)], along(windows, axis)];
            self.add(flow, shared.concat());
        }
        let spanned =
            other_axes(whole.len(), &[&indexing.collapsed_axes, &indexing.operand_batch_axes]);
        for (axis, &window_axis) in spanned.into_iter().zip(&indexing.window_axes) {
            match whole[axis] == window[window_axis] {
                true => {
                    self.add(Apart, [along(arrays, axis), along(windows, window_axis)].concat())
                }
                false => self.add(Across, along(arrays, axis)),
            }
        }
        indexing.collapsed_axes.iter().for_each(|&axis| self.add(Apart, along(arrays, axis)));
    }

    fn dot(&mut self, dot: &Dot) {
        let mut result_axes = (0..).map(|axis| (2, axis));
        for ((&left, &right), result) in
            dot.lhs_batch.iter().zip(&dot.rhs_batch).zip(&mut result_axes)
        {
            self.add(Apart, [(0, left), (1, right), result]);
        }
        let sides =
            [(&dot.lhs_batch, &dot.lhs_contracting), (&dot.rhs_batch, &dot.rhs_contracting)];
        for (side, (batch, contracting)) in sides.into_iter().enumerate() {
            let free: Dims = other_axes(self.dims[side].len(), &[batch, contracting]);
            for (axis, result) in free.into_iter().zip(&mut result_axes) {
                self.add(Apart, [(side, axis), result]);
            }
        }
        for (&left, &right) in dot.lhs_contracting.iter().zip(&dot.rhs_contracting) {
            self.add(Across, [(0, left), (1, right)]);
        }
    }

    fn convolution(&mut self, convolution: &Convolution) {
        let Convolution { input, kernel, output, feature_groups, batch_groups, .. } = convolution;
        let mut add = |flow, places: &mut dyn Iterator<Item = Place>| {
            self.factors.push(Factor { flow, places: places.collect() });
        };
        let within = |array, axis, outer| Place { outer, ..Place::whole(array, axis) };
        let major = |array, axis, size| Place { size: Some(size), ..Place::whole(array, axis) };
        let groups = feature_groups * batch_groups;
        if groups > 1 {
            let grouped = if *batch_groups > 1 { input.batch } else { input.feature };
            let axes = [(0, grouped), (1, kernel.batch), (2, output.feature)];
            add(Apart, &mut axes.into_iter().map(|(array, axis)| major(array, axis, groups)));
        }
        let pairs = [
            (Apart, [within(0, input.batch, *batch_groups), within(2, output.batch, 1)]),
            (Across, [within(0, input.feature, *feature_groups), within(1, kernel.feature, 1)]),
            (Apart, [within(1, kernel.batch, groups), within(2, output.feature, groups)]),
        ];
        pairs.into_iter().for_each(|(flow, places)| add(flow, &mut places.into_iter()));
        // An input axis is made of the windows' positions and of one window, the longer one first.
        for (index, &axis) in input.spatial.iter().enumerate() {
            let mut others = [(2, output.spatial[index]), (1, kernel.spatial[index])];
            others.sort_by_key(|&(array, axis)| std::cmp::Reverse(self.dims[array][axis]));
            let [first, second] = others.map(|(array, axis)| Place::whole(array, axis));
            let outer = self.dims[first.array][first.axis].max(1);
            if self.dims[0][axis] / outer > 1 && self.dims[second.array][second.axis] > 1 {
                add(Across, &mut [major(0, axis, outer), first].into_iter());
                add(Across, &mut [within(0, axis, outer), second].into_iter());
            } else {
                add(Across, &mut [Place::whole(0, axis), first].into_iter());
            }
        }
    }
}

impl Place {
    pub fn whole(array: usize, axis: usize) -> Self {
        Self { array, axis, outer: 1, size: None }
    }
}

fn apart_if(is_apart: bool) -> Flow {
    if is_apart { Apart } else { Across }
}

/// Whether each window is one element, in its own place.
fn is_plain(window: &WindowAxis) -> bool {
    *window == WindowAxis::new(1, 1)
}
