//! Resizing images. Along each axis, a new pixel is a weighted sum of a few old ones, its taps.
//! Taps are worked out at compile time, in `f32` as TensorFlow does, since rounding picks pixels.

use std::f32::consts::PI;

use super::prelude::*;
use super::scatter::scatter_rows;
use crate::tensor::afford;

const SCALING: &[(&str, Literal)] = &[("kernel_type", Text("lanczos3")), ("antialias", True)];

pub(super) const OPS: &[OpDef] = &[
    single("ResizeNearestNeighbor", pick_nearest).constants(&[1]).obeys(GRID).follows_sizes(),
    single("ResizeBilinear", |op| resize(op, linear)).constants(&[1]).obeys(GRID).follows_sizes(),
    single("ResizeBicubic", |op| resize(op, cubic)).constants(&[1]).obeys(GRID).follows_sizes(),
    single("ResizeArea", |op| resize(op, area))
        .constants(&[1])
        .obeys(&["align_corners"])
        .follows_sizes(),
    single("ScaleAndTranslate", |op| resize(op, filtered))
        .constants(&[1, 2, 3])
        .defaults(SCALING)
        .follows_sizes(),
    single("ResizeNearestNeighborGrad", |op| gradient(op, nearest))
        .constants(&[1])
        .obeys(GRID)
        .follows_sizes(),
    single("ResizeBilinearGrad", |op| gradient(op, linear)).like(1).obeys(GRID).follows_sizes(),
    single("ResizeBicubicGrad", |op| gradient(op, cubic)).like(1).obeys(GRID).follows_sizes(),
    single("ScaleAndTranslateGrad", |op| gradient(op, filtered))
        .constants(&[2, 3])
        .defaults(SCALING)
        .like(1)
        .follows_sizes(),
];

const GRID: &[&str] = &["align_corners", "half_pixel_centers"];

/// Bounds the work done at compile time.
const LONGEST_SIDE: usize = 1 << 20;

/// For each new pixel, old positions with their weights. A position past an edge means that edge.
type Taps = Vec<Vec<(f32, f32)>>;
type Method = fn(&Call, &Axis) -> Result<Taps>;

struct Axis {
    /// 1 for the height, 2 for the width.
    number: usize,
    old: usize,
    new: usize,
    aligns_corners: bool,
    has_half_pixels: bool,
}

fn pick_nearest<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, sizes] = op.operands()?;
    let pick =
        |x: Node<'b>, axis: Axis| x.take(axis.tap(op, &nearest(op, &axis)?, 0)[0], axis.number);
    axes(op, &sides(x)?, &op.naturals(sizes)?)?.into_iter().try_fold(x, pick)
}

fn resize<'b>(op: &Call<'b>, method: Method) -> Result<Node<'b>> {
    let [x, sizes] = op.leading()?;
    let mut image = x.convert(DType::F32);
    for axis in axes(op, &sides(x)?, &op.naturals(sizes)?)? {
        let (taps, mut terms) = (method(op, &axis)?, Vec::new());
        for tap in 0..taps.iter().map(Vec::len).max().unwrap_or(0).max(1) {
            let [positions, weights] = axis.tap(op, &taps, tap);
            let pixels = image.take(positions, axis.number)?;
            terms.push(pixels * weights.broadcast(&pixels.dims(), &[axis.number])?);
        }
        image = terms.into_iter().reduce(|sum, term| sum + term).unwrap_or(image);
    }
    Ok(image)
}

/// Operand 1 is the original image, or its size.
fn gradient<'b>(op: &Call<'b>, method: Method) -> Result<Node<'b>> {
    let [upstream, original] = op.leading()?;
    let old = if original.rank() == 1 { op.naturals(original)? } else { sides(original)? };
    let mut image = widen(upstream);
    for axis in axes(op, &old, &sides(upstream)?)? {
        let (taps, rows) = (method(op, &axis)?, image.move_axis(axis.number, 0)?);
        let mut sums = op
            .builder()
            .zeros(&Shape::new(rows.dtype(), &[&[axis.old], &rows.dims()[1..]].concat()));
        sums = sums.with_sizes(&[&[None], &rows.sizes()?[1..]].concat())?;
        for tap in 0..taps.iter().map(Vec::len).max().unwrap_or(0) {
            let [positions, weights] = axis.tap(op, &taps, tap);
            let shares = rows * weights.convert(rows.dtype()).broadcast(&rows.dims(), &[0])?;
            sums = scatter_rows(sums, positions, shares, Some(BinaryOp::Add))?;
        }
        image = sums.move_axis(0, axis.number)?;
    }
    Ok(image.convert(op.result_dtype(0)?))
}

/// The height and width of a batch of images, which must not be dynamic.
pub(super) fn sides(images: Node) -> Result<Dims> {
    require!(images.rank() == 4, "expected a batch of images, got {}", images.shape());
    Ok(images.require_full(&[1, 2])?.dims()[1..3].into())
}

fn axes(op: &Call, old: &[usize], new: &[usize]) -> Result<[Axis; 2]> {
    let is_size = |sides: &[usize]| {
        sides.len() == 2 && sides.iter().all(|side| (1..=LONGEST_SIDE).contains(side))
    };
    require!(is_size(old) && is_size(new), "cannot resize {old:?} to {new:?}");
    let (aligns_corners, has_half_pixels) =
        (op.flag("align_corners")?, op.flag("half_pixel_centers")?);
    Ok([0, 1].map(|at| Axis {
        number: at + 1,
        old: old[at],
        new: new[at],
        aligns_corners,
        has_half_pixels,
    }))
}

impl Axis {
    fn scale(&self) -> f32 {
        let ends = usize::from(self.aligns_corners && self.new > 1);
        (self.old - ends) as f32 / (self.new - ends) as f32
    }

    /// `taps` is given where a new pixel's centre lies, as a distance from the old image's edge or,
    /// without half pixels, from its first pixel. It is also given that half pixel, or 0.
    fn each(&self, taps: impl Fn(f32, f32) -> Vec<(f32, f32)>) -> Result<Taps> {
        let half = if self.has_half_pixels { 0.5 } else { 0.0 };
        afford(2 * self.new + self.old)?;
        Ok((0..self.new).map(|pixel| taps((pixel as f32 + half) * self.scale(), half)).collect())
    }

    /// The positions and weights of each pixel's tap with this number.
    fn tap<'b>(&self, op: &Call<'b>, taps: &Taps, number: usize) -> [Node<'b>; 2] {
        let tap = |own: &Vec<(f32, f32)>| {
            let unused = (own.first().map_or(0.0, |first| first.0), 0.0);
            let (position, weight) = own.get(number).copied().unwrap_or(unused);
            ((position as usize).min(self.old - 1), f64::from(weight))
        };
        let (positions, weights): (Vec<usize>, Vec<f64>) = taps.iter().map(tap).unzip();
        [op.builder().vector(DType::I32, &positions), op.builder().vector(DType::F32, &weights)]
    }
}

fn nearest(_: &Call, axis: &Axis) -> Result<Taps> {
    axis.each(|centre, _| {
        vec![(if axis.aligns_corners { centre.round() } else { centre.floor() }, 1.0)]
    })
}

fn linear(_: &Call, axis: &Axis) -> Result<Taps> {
    axis.each(|centre, half| {
        let place = centre - half;
        let fraction = place - place.floor();
        vec![(place.floor(), 1.0 - fraction), (place.ceil(), fraction)]
    })
}

fn cubic(_: &Call, axis: &Axis) -> Result<Taps> {
    const TABLE_STEPS: f32 = 1024.0;
    let sharpness = if axis.has_half_pixels { -0.5 } else { -0.75 };
    axis.each(|centre, half| {
        let base = (centre - half).floor();
        let fraction = ((centre - half - base) * TABLE_STEPS).round_ties_even() / TABLE_STEPS;
        let taps = [-1.0f32, 0.0, 1.0, 2.0]
            .map(|step| (base + step, keys((step - fraction).abs(), sharpness)));
        let is_used =
            |tap: &(f32, f32)| !axis.has_half_pixels || (0.0..axis.old as f32).contains(&tap.0);
        normalized(taps.into_iter().filter(is_used).collect())
    })
}

fn area(_: &Call, axis: &Axis) -> Result<Taps> {
    axis.each(|start, _| {
        let end = start + axis.scale();
        let overlap =
            |pixel: f32| (pixel, (end.min(pixel + 1.0) - start.max(pixel)) / axis.scale());
        (start as usize..end.ceil() as usize).map(|pixel| overlap(pixel as f32)).collect()
    })
}

/// Operands 2 and 3 scale and move the image. When it shrinks, antialiasing widens the filter.
fn filtered(op: &Call, axis: &Axis) -> Result<Taps> {
    let read = |operand| match op.constant(op.operand(operand)?)?.to_f64s()?[..] {
        [vertical, horizontal] => Ok([vertical, horizontal][axis.number - 1] as f32),
        _ => Err(crate::error::error!(InvalidProgram, "operand {operand} must have two elements")),
    };
    let (step, shift) = (read(2)?.recip(), read(3)?);
    require!(step > 0.0, "the scale must be positive");
    let (radius, filter) = op.choice("kernel_type", FILTERS)?;
    let (stretch, last) = (if op.flag("antialias")? { step.max(1.0) } else { 1.0 }, axis.old - 1);
    afford(axis.new * (2 + ((2.0 * radius * stretch) as usize).min(axis.old)))?;
    let taps = |pixel: usize| {
        let centre = (pixel as f32 + 0.5) * step - step * shift;
        let [low, high] =
            [(centre - radius * stretch - 0.5).ceil(), centre + radius * stretch - 0.5];
        let tap = |old: f32| (old, filter(((old + 0.5 - centre) / stretch).abs()));
        let span = (low as usize).min(last)..=(high as usize).min(last);
        let is_inside = (0.0..=axis.old as f32).contains(&centre);
        normalized(span.filter(|_| is_inside).map(|old| tap(old as f32)).collect())
    };
    Ok((0..axis.new).map(taps).collect())
}

/// A radius, and the weight at a distance.
type Filter = (f32, fn(f32) -> f32);

const FILTERS: &[(&str, Filter)] = &[
    ("box", (1.0, |x| if x == 0.5 { 0.5 } else { f32::from(x < 0.5) })),
    ("triangle", (1.0, |x| (1.0 - x).max(0.0))),
    ("gaussian", (1.5, |x| if x < 1.5 { (-2.0 * x * x).exp() } else { 0.0 })),
    ("keyscubic", (2.0, |x| keys(x, -0.5))),
    ("mitchellcubic", (2.0, mitchell)),
    ("lanczos1", (1.0, |x| lanczos(x, 1.0))),
    ("lanczos3", (3.0, |x| lanczos(x, 3.0))),
    ("lanczos5", (5.0, |x| lanczos(x, 5.0))),
];

/// Keys's cubic convolution kernel.
fn keys(x: f32, sharpness: f32) -> f32 {
    match x {
        ..1.0 => ((sharpness + 2.0) * x - (sharpness + 3.0)) * x * x + 1.0,
        ..2.0 => sharpness * (x - 1.0) * (x - 2.0).powi(2),
        _ => 0.0,
    }
}

/// The Mitchell-Netravali filter with B = C = 1/3.
fn mitchell(x: f32) -> f32 {
    match x {
        ..1.0 => ((21.0 * x - 36.0) * x * x + 16.0) / 18.0,
        ..2.0 => (8.0 - 7.0 * x) * (x - 2.0).powi(2) / 18.0,
        _ => 0.0,
    }
}

fn lanczos(x: f32, radius: f32) -> f32 {
    let sinc = |x: f32| if x <= 1e-3 { 1.0 } else { (PI * x).sin() / (PI * x) };
    if x > radius { 0.0 } else { sinc(x) * sinc(x / radius) }
}

fn normalized(taps: Vec<(f32, f32)>) -> Vec<(f32, f32)> {
    let total: f32 = taps.iter().map(|tap| tap.1).sum();
    taps.into_iter()
        .filter(|_| total.is_normal())
        .map(|(at, weight)| (at, weight / total))
        .collect()
}
