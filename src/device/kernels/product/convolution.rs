//! Convolutions as contractions.
//!
//! Once the input is padded, the offset of a window's element is the window's offset plus the
//! tap's. So the windows are the rows of a strided matrix that is never materialized, the taps and
//! input features are its depth, and groups are batches.
//!
//! With base dilation, most taps meet holes. Outputs that are a dilation apart meet the same taps,
//! so each such phase is a dense convolution of its own, and no hole is ever multiplied.

use std::ops::Range;

use super::padding::Padding;
use super::reach::{Reach, Sliding};
use crate::device::kernels::contraction::Contraction;
use crate::device::kernels::layout::{Axes, Axis, Layout, Matrices};
use crate::device::kernels::simd::Isa;
use crate::hlo::{Convolution, WindowAxis};

const MOST_PHASES: usize = 1024;

/// Window attributes above this are declined, which keeps the arithmetic on them in range.
const LARGEST_ATTRIBUTE: u64 = 1 << 16;

pub(super) struct Lowered {
    pub padding: Option<Padding>,
    pub phases: Vec<Phase>,
}

pub(super) struct Phase {
    pub contraction: Contraction,
    /// Where the phase starts in the padded input, the kernel and the result.
    pub offsets: [usize; 3],
    pub reach: Option<Reach>,
}

pub(super) fn lower(convolution: &Convolution, layouts: [&Layout; 3], isa: Isa) -> Option<Lowered> {
    let [input, kernel, output] = layouts;
    let sweeps = (convolution.window.iter().zip(&convolution.output.spatial))
        .map(|(window, &axis)| Sweep::phases(window, output.dims[axis]))
        .collect::<Option<Vec<_>>>()?;
    let phase_count = (sweeps.iter()).try_fold(1, |count, sweeps| {
        Some(count * sweeps.len()).filter(|&count| count <= MOST_PHASES)
    })?;

    let mut margins = vec![(0, 0); input.dims.len()];
    for (sweeps, &axis) in sweeps.iter().zip(&convolution.input.spatial) {
        for sweep in sweeps.iter().filter(|sweep| sweep.taps > 0) {
            let (low, high) = &mut margins[axis];
            *low = (-sweep.first_input).max(*low as i64) as usize;
            *high = (sweep.last_input() + 1 - input.dims[axis] as i64).max(*high as i64) as usize;
        }
    }
    let padding = if margins.iter().all(|&margin| margin == (0, 0)) {
        None
    } else {
        let padding = Padding::new(input, &memory_order(convolution, input), &margins, isa)?;
        // Far-flung windows could ask for a copy out of all proportion to the work.
        let size: usize = layouts.iter().map(|layout| layout.dims.iter().product::<usize>()).sum();
        Some((padding.len() <= 64 * size + (1 << 20)).then_some(padding)?)
    };

    let padded = padding.as_ref().map_or(input, |padding| &padding.layout);
    let phase = |mut index: usize| {
        let (mut chosen, mut unpadded) = (Vec::new(), Vec::new());
        for (sweeps, &axis) in sweeps.iter().zip(&convolution.input.spatial) {
            let sweep = sweeps[index % sweeps.len()];
            chosen.push(Sweep { first_input: sweep.first_input + margins[axis].0 as i64, ..sweep });
            unpadded.push(sweep);
            index /= sweeps.len();
        }
        let reach = reach(convolution, &unpadded, input);
        Phase::new(convolution, &chosen, [padded, kernel, output], reach)
    };
    let phases = (0..phase_count).map(phase).collect();
    Some(Lowered { padding, phases })
}

/// The one phase of a convolution without holes, over its input as that lies. Its offsets wrap
/// around, and only those within its reach may be read.
pub(super) fn lower_unpadded(convolution: &Convolution, layouts: [&Layout; 3]) -> Option<Phase> {
    let sweep = |(window, &axis): (&WindowAxis, &usize)| {
        Sweep::phases(window, layouts[2].dims[axis])?.pop().filter(|_| window.base_dilation == 1)
    };
    let sweeps = convolution.window.iter().zip(&convolution.output.spatial).map(sweep);
    let sweeps = sweeps.collect::<Option<Vec<_>>>()?;
    let reach = reach(convolution, &sweeps, layouts[0])?;
    Some(Phase::new(convolution, &sweeps, layouts, Some(reach)))
}

fn reach(convolution: &Convolution, sweeps: &[Sweep], input: &Layout) -> Option<Reach> {
    let output = &convolution.output;
    if is_batch_innermost(convolution, input) || output.spatial.iter().any(|&it| it < output.batch)
    {
        return None;
    }
    let sliding = |(axis, &sweep): (usize, &Sweep)| {
        let len = input.dims[convolution.input.spatial[axis]];
        let within = move |window| sweep.taps_within(window, len);
        Sliding { taps: sweep.taps, windows: sweep.outputs, rank: output.spatial[axis], within }
    };
    Reach::new(&Vec::from_iter(sweeps.iter().enumerate().map(sliding)))
}

/// A filter gradient swaps the roles of batch and feature, and so finds its batch innermost.
fn is_batch_innermost(convolution: &Convolution, input: &Layout) -> bool {
    let axes = &convolution.input;
    // The stride of an axis of size 1 is arbitrary, and says nothing of the order.
    let stride = |&axis: &usize| (input.dims[axis] > 1).then_some(input.strides[axis]);
    let rival = stride(&axes.feature).or_else(|| axes.spatial.iter().filter_map(stride).min());
    stride(&axes.batch).is_some_and(|batch| rival.is_none_or(|rival| batch < rival))
}

fn memory_order(convolution: &Convolution, input: &Layout) -> Vec<usize> {
    let axes = &convolution.input;
    let (outer, inner) = if is_batch_innermost(convolution, input) {
        (axes.feature, axes.batch)
    } else {
        (axes.batch, axes.feature)
    };
    [&[outer], &axes.spatial[..], &[inner]].concat()
}

impl Phase {
    fn new(
        convolution: &Convolution,
        sweeps: &[Sweep],
        [input, kernel, output]: [&Layout; 3],
        reach: Option<Reach>,
    ) -> Self {
        let groups = convolution.feature_groups * convolution.batch_groups;
        let split = |axis: Axis, groups: usize| {
            let size = axis.size / groups;
            (Axis { size: groups, stride: size * axis.stride }, Axis { size, ..axis })
        };
        let (batch_groups, batch) =
            split(input.axis(convolution.input.batch), convolution.batch_groups);
        let (feature_groups, features) =
            split(input.axis(convolution.input.feature), convolution.feature_groups);
        let (kernel_groups, kernel_columns) = split(kernel.axis(convolution.kernel.batch), groups);
        let (output_groups, output_columns) =
            split(output.axis(convolution.output.feature), groups);

        // Rows are (result axis, input, result), and depth is (input, kernel).
        let mut rows =
            vec![(convolution.output.batch, batch, output.axis(convolution.output.batch))];
        let mut depth = Vec::new();
        let mut offsets = [0_usize; 3];
        for (index, sweep) in sweeps.iter().enumerate() {
            let input_stride = input.strides[convolution.input.spatial[index]];
            let kernel_stride = kernel.strides[convolution.kernel.spatial[index]];
            let output_axis = convolution.output.spatial[index];
            let output_stride = output.strides[output_axis];
            let outputs = |stride| Axis { size: sweep.outputs, stride };
            let taps = |stride| Axis { size: sweep.taps, stride };
            rows.push((
                output_axis,
                outputs(sweep.input_per_output * input_stride),
                outputs(sweep.output_step * output_stride),
            ));
            depth.push((
                taps(sweep.input_per_tap * input_stride),
                taps(sweep.tap_step * kernel_stride),
            ));
            if sweep.taps > 0 {
                let start = (sweep.first_input as usize).wrapping_mul(input_stride);
                offsets[0] = offsets[0].wrapping_add(start);
                offsets[1] += sweep.first_tap * kernel_stride;
            }
            offsets[2] += sweep.first_output * output_stride;
        }
        rows.sort_by_key(|row| row.0);
        let place = if is_batch_innermost(convolution, input) { 0 } else { depth.len() };
        depth.insert(place, (features, kernel.axis(convolution.kernel.feature)));

        let contraction = Contraction {
            lhs: Matrices {
                batch: Axes::new([batch_groups, feature_groups]),
                rows: Axes::new(rows.iter().map(|row| row.1)),
                columns: Axes::new(depth.iter().map(|depth| depth.0)),
            },
            rhs: Matrices {
                batch: Axes::new([kernel_groups]),
                rows: Axes::new(depth.iter().map(|depth| depth.1)),
                columns: Axes::new([kernel_columns]),
            },
            output: Matrices {
                batch: Axes::new([output_groups]),
                rows: Axes::new(rows.iter().map(|row| row.2)),
                columns: Axes::new([output_columns]),
            },
        };
        Self { contraction, offsets, reach }
    }
}

/// One phase along one spatial axis: its outputs, and the taps that meet input rather than holes.
#[derive(Clone, Copy)]
struct Sweep {
    outputs: usize,
    first_output: usize,
    output_step: usize,
    taps: usize,
    first_tap: usize,
    tap_step: usize,
    /// Negative in the padding.
    first_input: i64,
    input_per_output: usize,
    input_per_tap: usize,
}

impl Sweep {
    fn phases(window: &WindowAxis, outputs: usize) -> Option<Vec<Self>> {
        let WindowAxis { size, stride, pad_low, base_dilation, window_dilation, .. } = *window;
        let attributes = [stride as u64, window_dilation as u64, pad_low.unsigned_abs()];
        if base_dilation > MOST_PHASES || attributes.iter().any(|&value| value > LARGEST_ATTRIBUTE)
        {
            return None;
        }
        let tap_step = (1..=base_dilation)
            .find(|step| (step * window_dilation).is_multiple_of(base_dilation))?;
        let phase = |first_output: usize| {
            let position =
                |tap: usize| (first_output * stride + tap * window_dilation) as i64 - pad_low;
            let meets_input = |&tap: &usize| position(tap) % base_dilation as i64 == 0;
            let first_tap = (0..tap_step.min(size)).find(meets_input).unwrap_or(size);
            Self {
                outputs: (outputs - first_output).div_ceil(base_dilation),
                first_output,
                output_step: base_dilation,
                taps: (size - first_tap).div_ceil(tap_step),
                first_tap,
                tap_step,
                first_input: position(first_tap) / base_dilation as i64,
                input_per_output: stride,
                input_per_tap: tap_step * window_dilation / base_dilation,
            }
        };
        Some((0..base_dilation.min(outputs)).map(phase).collect())
    }

    /// The taps of one output that meet an input of `len` elements.
    fn taps_within(&self, output: usize, len: usize) -> Range<usize> {
        let first = self.first_input + (output * self.input_per_output) as i64;
        let taps_before = |place: i64| {
            ((place - first).max(0) as usize).div_ceil(self.input_per_tap).min(self.taps)
        };
        taps_before(0)..taps_before(len as i64)
    }

    fn last_input(&self) -> i64 {
        let reach =
            (self.outputs - 1) * self.input_per_output + (self.taps - 1) * self.input_per_tap;
        self.first_input + reach as i64
    }
}
