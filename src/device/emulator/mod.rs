//! Emulated TPU cores, which run on the host's processors.
//!
//! [`schedule`] turns a program into a flat list of steps over planned buffers, and [`run`]
//! advances a gang of replicas through those steps.

mod buffer;
mod executable;
mod memory;
mod run;
mod schedule;
mod sparse;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Buffer, Device, Executable};
use crate::error::{Result, ensure};
use crate::hlo::Program;
use crate::pool::Pool;
use crate::tensor::Tensor;
use buffer::Resident;
use executable::Compiled;

/// Cores that share the host's memory and one compute pool.
pub(crate) struct Emulator {
    pool: Arc<Pool>,
    cores: Option<usize>,
}

impl Emulator {
    /// Without a number of `cores`, there are as many as a program asks for.
    pub fn new(pool: Arc<Pool>, cores: Option<usize>) -> Self {
        Self { pool, cores }
    }

    fn check_core(&self, core: usize) -> Result<()> {
        let count = self.cores.unwrap_or(usize::MAX);
        ensure!(core < count, ResourceExhausted, "core {core} is needed, but there are {count}");
        Ok(())
    }
}

impl Device for Emulator {
    fn description(&self) -> String {
        let cores = self.cores.map_or(String::new(), |count| format!("{count} "));
        format!("{cores}emulated TPU cores on {} threads", self.pool.threads())
    }

    fn core_count(&self) -> Option<usize> {
        self.cores
    }

    fn consumes_donations(&self) -> bool {
        false
    }

    fn upload(&self, core: usize, tensor: &Tensor) -> Result<Buffer> {
        self.check_core(core)?;
        Ok(Resident::ready(core, tensor.clone()))
    }

    fn compile(&self, program: &Program, cores: &[usize]) -> Result<Arc<dyn Executable>> {
        ensure!(
            cores.len() == program.replicas,
            InvalidArgument,
            "{} has {} replicas, but {} cores were assigned",
            program.name,
            program.replicas,
            cores.len()
        );
        cores.iter().try_for_each(|&core| self.check_core(core))?;
        Ok(Arc::new(Compiled::new(self, program, cores)?))
    }
}
