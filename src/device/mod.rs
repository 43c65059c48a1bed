//! What runs `hlo` programs: emulated cores, or a real device behind a PJRT plugin.
//! Imports `hlo` and what `hlo` may, never `ir`, `ops` or `compiler`.

pub(crate) mod emulator;
pub(crate) mod faulty;
mod kernels;
pub(crate) mod pjrt;
#[cfg(test)]
pub(crate) mod tests;

use std::any::Any;
use std::sync::Arc;

use crate::cancel::Cancellation;
use crate::error::{Result, ensure};
pub(crate) use crate::hlo::evaluate::HostLink;
use crate::hlo::sharding::Sharding;
use crate::hlo::{Channel, Program};
use crate::tensor::{Shape, Tensor};

/// A set of cores, numbered from 0, each with memory of its own.
pub(crate) trait Driver: Send + Sync {
    /// A line that tells the user what this is.
    fn description(&self) -> String;

    /// `None` if the device makes as many cores as a program asks for.
    fn core_count(&self) -> Option<usize>;

    /// Whether a launch destroys the arguments donated to it, even if it then fails.
    fn consumes_donations(&self) -> bool;

    /// Whether it is given a Pallas kernel as it was written, and not translated to `hlo`.
    fn compiles_kernels(&self) -> bool {
        false
    }

    fn upload(&self, core: usize, tensor: &Tensor) -> Result<Buffer>;

    /// Another buffer with the same elements, which outlives the donation of this one.
    fn copy(&self, buffer: &Buffer, core: usize) -> Result<Buffer> {
        self.upload(core, &buffer.download()?)
    }

    /// The shard of `whole` on each core, of which there is one for each partition.
    fn split(&self, whole: &Tensor, sharding: &Sharding, cores: &[usize]) -> Result<Vec<Buffer>> {
        let shards = sharding.cut(whole, cores.len(), &Vec::from_iter(0..cores.len()))?;
        cores.iter().zip(shards).map(|(&core, shard)| self.upload(core, &shard)).collect()
    }

    /// Brings to the host the array of which each partition holds a shard.
    fn join(&self, shards: &[Buffer], sharding: &Sharding, whole: &Shape) -> Result<Tensor> {
        sharding.join(whole, shards.len(), &|partition| shards[partition].download())
    }

    /// `cores` has a core for each partition of the first replica, then of the second and so on.
    fn compile(&self, program: &Program, cores: &[usize]) -> Result<Arc<dyn DriverExecutable>>;

    fn check_core(&self, core: usize) -> Result<()> {
        let count = self.core_count().unwrap_or(usize::MAX);
        ensure!(core < count, ResourceExhausted, "core {core} is needed, but there are {count}");
        Ok(())
    }
}

/// Each partition of each replica must have one of the device's cores.
fn check_assignment(device: &dyn Driver, program: &Program, cores: &[usize]) -> Result<()> {
    let (name, needed, assigned) =
        (&program.name, program.replicas * program.partitions(), cores.len());
    ensure!(
        assigned == needed,
        InvalidArgument,
        "{name} runs on {needed} cores, but {assigned} were assigned"
    );
    cores.iter().try_for_each(|&core| device.check_core(core))
}

/// An immutable tensor in a core's memory.
pub(crate) type Buffer = Arc<dyn DeviceTensor>;

pub(crate) trait DeviceTensor: Any + Send + Sync {
    fn shape(&self) -> &Shape;

    /// Fails if a launch consumed the tensor.
    fn download(&self) -> Result<Tensor>;

    /// Whether a launch destroyed the tensor after it was donated.
    fn is_consumed(&self) -> bool {
        false
    }
}

/// A compiled program. It is immutable, and any number of launches may share it.
pub(crate) trait DriverExecutable: Send + Sync {
    /// Prepares a run of all replicas as one gang, given each core's arguments.
    fn launch(self: Arc<Self>, arguments: Vec<Vec<Argument>>) -> Result<Box<dyn DriverLaunch>>;

    fn summary(&self) -> ExecutableSummary;

    /// Frees what it keeps between launches only to make the next one quicker.
    fn release_working_memory(&self) {}
}

pub(crate) struct Argument {
    pub buffer: Buffer,
    /// Nothing needs this buffer if the launch succeeds. Set for updated variables, and for a donated
    /// argument that nothing else holds.
    pub is_donated: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ExecutableSummary {
    /// Machine code and constants that the executable keeps alive.
    pub resident_bytes: usize,
    /// What it keeps besides once it has run: scratch space and spare results.
    pub working_bytes: usize,
    /// Distinct kernels turned into machine code.
    pub compiled_kernels: usize,
    /// Instructions left to the reference evaluator.
    pub evaluated_instructions: usize,
}

/// A run in progress. It never waits for the host: it returns, and is advanced again later.
pub(crate) trait DriverLaunch {
    /// Runs until every replica has finished, or until none can go on without the host.
    fn advance(&mut self, host: &dyn HostLink, cancellation: &Cancellation) -> Result<Progress>;
}

pub(crate) enum Progress<T = Buffer> {
    /// Each core's results.
    Finished(Vec<Vec<T>>),
    /// The replicas that wait for the host, each with its channel.
    AwaitingHost(Vec<(usize, Channel)>),
}
