//! For the tests of programs that use systole: machines of any size that fail on cue, and a
//! comparison of tensors that says where they differ.

use crate::device::faulty::Faults;
use crate::error::{Result, bail, ensure};
use crate::tensor::{Scalar, Tensor};
use crate::{Options, Runtime};

/// Differences that a message lists.
const LISTED: usize = 5;

/// Describes a runtime, and the faults that it is to have. Each fault happens once.
///
/// A program brings its own mesh and device assignment, so a machine needs only enough cores.
///
/// ```
/// use systole::testing::Machine;
/// use systole::{ErrorKind, Tensor};
///
/// let runtime = Machine::with_cores(8).fail_launch(0, 2).start()?;
/// let model = runtime.load_text(
///     "func.func @main(%x: tensor<f32>) -> tensor<f32> {
///        %y = stablehlo.negate %x : tensor<f32>
///        return %y : tensor<f32>
///      }",
/// )?;
/// let call = || model.function("main")?.call([("arg0", Tensor::scalar(1.0f32))]);
/// assert!(call().is_ok());
/// assert_eq!(call().unwrap_err().kind(), ErrorKind::Device);
/// assert!(call().is_ok());
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Machine {
    options: Options,
    faults: Faults,
    hbm_bytes: Option<usize>,
}

impl Machine {
    /// So many emulated cores.
    pub fn with_cores(cores: usize) -> Self {
        Self::with_options(Options { cores: Some(cores), ..Options::default() })
    }

    /// Any device, in any mode.
    pub fn with_options(options: Options) -> Self {
        Self { options, faults: Faults::default(), hbm_bytes: None }
    }

    /// Fails the `nth` launch that `core` takes part in, counting from 1, as
    /// [`Device`](crate::ErrorKind::Device).
    pub fn fail_launch(mut self, core: usize, nth: usize) -> Self {
        self.faults.launches.push((core, nth));
        self
    }

    /// Fails the device's `nth` compile, counting from 1, as [`Device`](crate::ErrorKind::Device).
    pub fn fail_compile(mut self, nth: usize) -> Self {
        self.faults.compiles.push(nth);
        self
    }

    /// Gives each core only this much HBM. Every cluster that needs more fails as
    /// [`ResourceExhausted`](crate::ErrorKind::ResourceExhausted).
    pub fn limit_hbm(self, bytes: usize) -> Self {
        Self { hbm_bytes: Some(bytes), ..self }
    }

    /// Opens the device. A fault that could never happen is an error.
    pub fn start(self) -> Result<Runtime> {
        let Faults { launches, compiles } = &self.faults;
        let counts_from_one = launches.iter().map(|(_, nth)| nth).chain(compiles).all(|&n| n > 0);
        ensure!(counts_from_one, InvalidArgument, "launches and compiles are counted from 1");
        let cores = self.options.cores.unwrap_or(usize::MAX);
        if let Some((core, _)) = launches.iter().find(|(core, _)| *core >= cores) {
            bail!(InvalidArgument, "core {core} cannot fail, since there are only {cores}");
        }
        Runtime::with_faults(self.options, self.faults, self.hbm_bytes)
    }
}

/// Panics unless the tensors have one type and shape, and each pair of elements agrees.
///
/// Floats agree if `|actual - expected| <= absolute + relative * |expected|`, or if both are NaN.
/// Other elements must be equal. The message counts the differences and lists the worst.
///
/// ```
/// use systole::Tensor;
///
/// let (actual, expected) = (Tensor::scalar(0.3334f32), Tensor::scalar(1.0f32 / 3.0));
/// systole::testing::assert_close(&actual, &expected, 1e-3, 0.0);
/// ```
#[track_caller]
pub fn assert_close(actual: &Tensor, expected: &Tensor, relative: f64, absolute: f64) {
    let (shape, count) = (expected.shape(), expected.shape().element_count());
    assert!(actual.shape() == shape, "expected {shape}, got {}", actual.shape());
    let excess = |index: usize| match (actual.strings(), expected.strings()) {
        (Ok(actual), Ok(expected)) => (actual[index] != expected[index]).then_some(f64::INFINITY),
        _ => {
            let (actual, expected) = (actual.get(index), expected.get(index));
            let (distance, size) = (distance(actual, expected), expected.to_complex().norm());
            let is_inexact = shape.dtype.real().is_float() && size.is_finite();
            let allowed = if is_inexact { absolute + relative * size } else { 0.0 };
            (distance > allowed).then_some(distance - allowed)
        }
    };
    let mut wrong = Vec::from_iter((0..count).filter_map(|index| Some((index, excess(index)?))));
    wrong.sort_by(|a, b| b.1.total_cmp(&a.1));
    let line = |&(index, _): &(usize, f64)| {
        let strides = shape.strides().into_iter().zip(&shape.dims);
        let position = Vec::from_iter(strides.map(|(stride, size)| index / stride % size));
        let (actual, expected) = (element(actual, index), element(expected, index));
        format!("\n  at {position:?}: expected {expected}, got {actual}")
    };
    assert!(
        wrong.is_empty(),
        "{} of {count} elements of {shape} differ (relative {relative}, absolute {absolute}){}",
        wrong.len(),
        String::from_iter(wrong.iter().take(LISTED).map(line))
    );
}

/// A NaN is infinitely far from everything but another NaN.
pub(crate) fn distance(a: Scalar, b: Scalar) -> f64 {
    let (x, y) = (a.to_complex(), b.to_complex());
    match (x - y).norm() {
        _ if a == b || x.is_nan() && y.is_nan() => 0.0,
        // Unequal 64-bit integers can be equal as floats.
        0.0 => a.to_i128().abs_diff(b.to_i128()) as f64,
        apart if apart.is_nan() => f64::INFINITY,
        apart => apart,
    }
}

fn element(tensor: &Tensor, index: usize) -> String {
    let alone = match tensor.strings() {
        Ok(strings) => Tensor::from_strings(&[], [strings[index].clone()]),
        Err(_) => Tensor::from_values(tensor.dtype(), &[], &[tensor.get(index)]),
    };
    alone.map_or_else(|error| error.to_string(), |alone| alone.to_string())
}
