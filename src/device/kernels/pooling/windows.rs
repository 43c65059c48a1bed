//! Which input elements each window covers.

use std::ops::Range;

use crate::device::kernels::simd::LINE;
use crate::hlo::WindowAxis;
use crate::tensor::{DType, Shape};

/// Larger attributes are declined, which keeps the arithmetic on them in range.
const LARGEST_ATTRIBUTE: u64 = 1 << 30;

/// The windows over a row-major array, in row-major order.
pub(super) struct Windows {
    /// The size of the leading axes that the window leaves alone.
    pub images: usize,
    /// The size of the trailing axes that it leaves alone.
    pub channels: usize,
    pub input_len: usize,
    outer: Vec<Slide>,
    /// The last axis before the channels.
    inner: Slide,
}

#[derive(Clone, Copy)]
struct Slide {
    window: WindowAxis,
    inputs: usize,
    outputs: usize,
    input_stride: usize,
}

impl Windows {
    pub fn new(window: &[WindowAxis], input: &Shape, output: &Shape) -> Option<Self> {
        let is_plain = |axis: &WindowAxis| {
            let sizes = [axis.size, axis.stride, axis.window_dilation].map(|size| size as u64);
            let largest = sizes.into_iter().fold(axis.pad_low.unsigned_abs(), u64::max);
            axis.base_dilation == 1 && largest <= LARGEST_ATTRIBUTE
        };
        let is_empty = input.element_count() == 0 || output.element_count() == 0;
        if input.dtype != DType::F32
            || output.dtype != DType::F32
            || is_empty
            || !window.iter().all(is_plain)
        {
            return None;
        }
        let moves = |axis: &WindowAxis| *axis != WindowAxis::new(1, 1);
        let (first, last) = (window.iter().position(moves)?, window.iter().rposition(moves)?);
        let strides = input.strides();
        let slide = |axis: usize| Slide {
            window: window[axis],
            inputs: input.dims[axis],
            outputs: output.dims[axis],
            input_stride: strides[axis],
        };
        Some(Self {
            images: input.dims[..first].iter().product(),
            channels: strides[last],
            input_len: input.element_count(),
            outer: (0..last).map(slide).collect(),
            inner: slide(last),
        })
    }

    pub fn count(&self) -> usize {
        self.slides().map(|slide| slide.outputs).product()
    }

    pub fn most_taps(&self) -> usize {
        self.slides().map(|slide| slide.window.size.min(slide.inputs)).product()
    }

    pub fn work(&self) -> usize {
        (self.count() * self.channels.max(LINE)).saturating_mul(4 * self.most_taps())
    }

    /// Visits each window's index, and the offsets of its taps that miss the padding.
    pub fn for_each(&self, mut range: Range<usize>, visit: &mut dyn FnMut(usize, &[usize])) {
        let (mut line_taps, mut taps) = (Vec::new(), Vec::new());
        while !range.is_empty() {
            let (line, first) =
                (range.start / self.inner.outputs, range.start % self.inner.outputs);
            self.find_line_taps(line, &mut line_taps, &mut taps);
            for (place, index) in (first..self.inner.outputs).zip(&mut range) {
                self.inner.spread(place, &line_taps, &mut taps);
                visit(index, &taps);
            }
        }
    }

    /// The taps along the outer axes, which a line of windows shares.
    fn find_line_taps(&self, line: usize, taps: &mut Vec<usize>, spare: &mut Vec<usize>) {
        taps.clear();
        taps.push(0);
        let mut lines_within = self.count() / self.inner.outputs;
        for slide in &self.outer {
            lines_within /= slide.outputs;
            slide.spread(line / lines_within % slide.outputs, taps, spare);
            std::mem::swap(taps, spare);
        }
    }

    fn slides(&self) -> impl Iterator<Item = &Slide> {
        self.outer.iter().chain([&self.inner])
    }
}

impl Slide {
    /// Sets `taps` to each of `starts` plus each tap of the window at `place`.
    fn spread(&self, place: usize, starts: &[usize], taps: &mut Vec<usize>) {
        let WindowAxis { size, stride, pad_low, window_dilation, .. } = self.window;
        let origin = (place * stride) as i64 - pad_low;
        let first = if origin < 0 { origin.rem_euclid(window_dilation as i64) } else { origin };
        let end = (origin + (size * window_dilation) as i64).clamp(0, self.inputs as i64);
        taps.clear();
        for start in starts {
            let mut input = first;
            while input < end {
                taps.push(start + input as usize * self.input_stride);
                input += window_dilation as i64;
            }
        }
    }
}
