//! The ways in which a device can be asked to behave more like a TPU, or to be less forgiving.
//! Each is a check or a rewrite of a program before it is compiled, so every device has them.

use std::fmt::Write;

use super::estimate::Homes;
use super::{Estimate, Options, Precision};
use crate::error::{Result, bail};
use crate::hlo::{Computation, Program};
use crate::mosaic;
use crate::tensor::Shape;
use crate::tpu::{self, Bytes, Footprint, Generation, Holder};

/// Buffers that an overflow lists.
pub(super) const LISTED: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Fidelity {
    generation: Generation,
    /// Of each core, if that is enforced.
    pub hbm_bytes: Option<usize>,
    precision: Precision,
    pub is_strict: bool,
}

impl Fidelity {
    pub fn new(options: &Options) -> Self {
        Self {
            generation: options.tpu.unwrap_or_default(),
            hbm_bytes: options.tpu.map(Generation::hbm_bytes),
            precision: options.precision,
            is_strict: options.strict,
        }
    }

    pub fn adapt(
        &self,
        mut entry: Computation,
        name: &str,
        replicas: usize,
    ) -> Result<Computation> {
        if self.precision == Precision::Tpu {
            entry = tpu::round_products(&entry)?;
        }
        if self.is_strict { tpu::with_checks(&entry, name, replicas) } else { Ok(entry) }
    }

    pub fn for_kernels(&self) -> mosaic::Setting {
        let Self { generation, is_strict, .. } = *self;
        mosaic::Setting { generation, rounds_products: self.precision == Precision::Tpu, is_strict }
    }

    /// The memory that an array takes: padded, if there is a chip to pad it for.
    pub fn bytes_of(&self, shape: &Shape) -> usize {
        self.hbm_bytes.map_or(shape.byte_size(), |_| tpu::padded_bytes(shape, self.generation))
    }

    /// Fails if the program is over a core's HBM. `None` if nothing limits that.
    pub(super) fn admit(&self, program: &Program, homes: &Homes) -> Result<Option<Estimate>> {
        let Some(limit) = self.hbm_bytes else { return Ok(None) };
        let footprint = Footprint::of(program, self.generation);
        let estimate = Estimate::of(program, &footprint, homes, self.generation);
        let needed = estimate.peak_bytes;
        if needed <= limit {
            return Ok(Some(estimate));
        }
        let mut message = overflow(&program.name, needed, limit, self.generation);
        message += ". The largest buffers, padded:";
        for buffer in footprint.at_peak.iter().take(LISTED) {
            let holder = match &buffer.holder {
                Holder::Argument(index) => format!("argument {index}"),
                Holder::Node(origin) => origin.as_str().to_owned(),
            };
            let _ =
                write!(message, "\n{:>12}  {}  {holder}", Bytes(buffer.padded_bytes), buffer.shape);
        }
        bail!(ResourceExhausted, "{message}")
    }
}

pub(crate) fn overflow(cluster: &str, needed: usize, limit: usize, tpu: Generation) -> String {
    let (needed, limit) = (Bytes(needed), Bytes(limit));
    format!("out of memory: '{cluster}' needs about {needed} of HBM, but a {tpu} core has {limit}")
}
