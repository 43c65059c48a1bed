//! The arithmetic in a program, and the least time in which a core could do it.

use super::{Footprint, Generation};
use crate::hlo::{Computation, Instruction, KernelCall, Op, Precision, Program, pick};
use crate::tensor::DType;

/// Only products count, since they are what a chip's peak is measured on. A loop counts as one
/// turn, and a conditional as all of its branches.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    /// Of one replica.
    pub flops: f64,
    /// The time for the products at the cores' peak.
    pub compute_seconds: f64,
    /// The time for the traffic at the memory's peak.
    pub memory_seconds: f64,
    pub has_loops: bool,
}

impl Cost {
    /// A replica's partitions are taken to share its arithmetic evenly.
    pub fn of(program: &Program, footprint: &Footprint, generation: Generation) -> Self {
        let memory_seconds = footprint.traffic_bytes as f64 / generation.bytes_per_second();
        let mut cost = Self { memory_seconds, ..Self::default() };
        cost.add(&program.entry, 1.0, generation.flops_per_second() * program.partitions() as f64);
        cost
    }

    /// Counts `copies` runs of a computation, at `rate` operations a second.
    fn add(&mut self, computation: &Computation, copies: f64, rate: f64) {
        for instruction in &computation.instructions {
            self.has_loops |= matches!(instruction.op, Op::While { .. });
            if let Some((depth, precision)) = product(computation, instruction) {
                let flops = 2.0 * copies * instruction.shapes[0].element_count() as f64 * depth;
                let passes = passes(precision, computation.shape(instruction.operands[0]).dtype);
                self.flops += flops;
                self.compute_seconds += flops * passes / rate;
            }
            if let Op::Kernel(call) = &instruction.op {
                let flops = copies * declared_flops(call).unwrap_or(0.0);
                self.flops += flops;
                self.compute_seconds += flops / rate;
            }
            let members =
                if let Op::Manual(it) = &instruction.op { it.axes.member_count() } else { 1 };
            instruction
                .op
                .bodies()
                .iter()
                .for_each(|body| self.add(body, copies * members as f64, rate));
        }
    }

    /// The roofline: whichever of arithmetic and traffic takes longer.
    pub fn seconds(&self) -> f64 {
        self.compute_seconds.max(self.memory_seconds)
    }
}

/// Those of a kernel's `cost_estimate`.
fn declared_flops(call: &KernelCall) -> Option<f64> {
    let config: serde_json::Value = serde_json::from_str(&call.config).ok()?;
    config["custom_call_config"]["cost_estimate"]["flops"].as_f64()
}

/// The terms in each of a product's sums, and its precision.
fn product(computation: &Computation, instruction: &Instruction) -> Option<(f64, Precision)> {
    let right = computation.shape(*instruction.operands.get(1)?);
    let count = |axes: &[usize]| pick(&right.dims, axes).iter().product::<usize>() as f64;
    match &instruction.op {
        Op::Dot(dot) => Some((count(&dot.rhs_contracting), dot.precision)),
        Op::Convolution(convolution) => {
            let taps = count(&convolution.kernel.spatial) * count(&[convolution.kernel.feature]);
            // Taps that fall between the elements of a dilated input cost nothing.
            let gaps: f64 = convolution.window.iter().map(|it| it.base_dilation as f64).product();
            Some((taps / gaps, convolution.precision))
        }
        _ => None,
    }
}

fn passes(precision: Precision, operands: DType) -> f64 {
    match precision {
        Precision::High | Precision::ThreePasses if operands == DType::F32 => 3.0,
        Precision::Highest if operands == DType::F32 => 6.0,
        _ => 1.0,
    }
}
