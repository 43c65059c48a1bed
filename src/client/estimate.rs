//! What a program would need of one TPU core.

use super::MemoryKind;
use crate::hlo::Program;
use crate::tensor::Shape;
use crate::tpu::{Cost, Footprint, Generation, padded_bytes};

/// What one launch would need of each TPU core. Sizes are of shards, padded as the chip pads them.
/// It is systole's own estimate, which leans low, and not the TPU compiler's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The most HBM that it holds at once, arguments and results included.
    pub peak_bytes: usize,
    /// Of the arguments in HBM.
    pub argument_bytes: usize,
    /// Of the results in HBM.
    pub output_bytes: usize,
    /// Of the results that take the place of donated arguments.
    pub alias_bytes: usize,
    /// What the peak has beside arguments and results.
    pub temporary_bytes: usize,
    /// Of the arguments in the host's memory.
    pub host_argument_bytes: usize,
    /// Of the results in the host's memory.
    pub host_output_bytes: usize,
    /// In matrix products and convolutions. A loop counts as one turn.
    pub flops: f64,
    /// Read from and written to HBM.
    pub traffic_bytes: usize,
}

/// The memory of each parameter and result. Any that is not listed is in HBM.
#[derive(Default)]
pub(super) struct Homes {
    pub parameters: Vec<MemoryKind>,
    pub results: Vec<MemoryKind>,
}

impl Estimate {
    pub(super) fn of(
        program: &Program,
        footprint: &Footprint,
        homes: &Homes,
        generation: Generation,
    ) -> Self {
        let in_hbm_and_on_host = |shapes: Vec<Shape>, homes: &[MemoryKind]| {
            let mut totals = [0usize; 2];
            for (index, shape) in shapes.iter().enumerate() {
                let is_on_host = homes.get(index).is_some_and(|&it| it != MemoryKind::Device);
                let total = &mut totals[usize::from(is_on_host)];
                *total = total.saturating_add(padded_bytes(shape, generation));
            }
            totals
        };
        let [argument_bytes, host_argument_bytes] =
            in_hbm_and_on_host(program.parameter_shards(), &homes.parameters);
        let [output_bytes, host_output_bytes] =
            in_hbm_and_on_host(program.result_shards(), &homes.results);
        let alias_bytes = footprint.alias_bytes.min(output_bytes).min(argument_bytes);
        let edge_bytes = argument_bytes.saturating_add(output_bytes - alias_bytes);
        let on_host = host_argument_bytes.saturating_add(host_output_bytes);
        let peak_bytes = footprint.peak_bytes.saturating_sub(on_host).max(argument_bytes);
        Self {
            peak_bytes,
            argument_bytes,
            output_bytes,
            alias_bytes,
            temporary_bytes: peak_bytes.saturating_sub(edge_bytes),
            host_argument_bytes,
            host_output_bytes,
            flops: Cost::of(program, footprint, generation).flops / program.partitions() as f64,
            traffic_bytes: footprint.traffic_bytes,
        }
    }
}
