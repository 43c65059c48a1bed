//! An `hlo` program that is loaded on its cores. Every launch, of a cluster or an executable,
//! starts here.

use std::sync::Arc;

use tracing::Span;

use super::estimate::Homes;
use super::memory::Ledger;
use super::{Array, Device, Estimate, MemoryKind};
use crate::cancel::Cancellation;
use crate::device::{self, Argument, Buffer, ExecutableSummary, HostLink, Progress};
use crate::error::Result;
use crate::hlo::sharding::{Partitioning, Sharding};
use crate::hlo::{Program, Role};
use crate::mosaic;
use crate::tensor::Shape;

/// Where a program is to run, and as what.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    /// One for each partition of the first replica, then of the second and so on.
    pub cores: &'a [usize],
    /// Whether the options that imitate a TPU apply.
    pub is_for_tpu: bool,
}

pub(crate) struct LoadedProgram {
    pub(super) device: Device,
    pub(super) name: Arc<str>,
    pub(super) roles: Vec<Role>,
    /// If the device imitates a chip.
    pub(super) estimate: Option<Box<Estimate>>,
    result_homes: Vec<MemoryKind>,
    pub partitioning: Option<Partitioning>,
    /// The shapes of the results, as whole arrays.
    pub whole_results: Vec<Shape>,
    /// One for each core.
    ledgers: Vec<Arc<Ledger>>,
    loaded: Arc<dyn device::DriverExecutable>,
}

/// A launch in progress. It never waits for the host: it returns, and is advanced again later.
pub(crate) struct Running<'a> {
    program: &'a LoadedProgram,
    gang: Box<dyn device::DriverLaunch>,
    _on_cores: Vec<Span>,
}

impl Device {
    pub(crate) fn load(&self, program: Program, target: Target) -> Result<LoadedProgram> {
        self.load_with(program, target, Homes::default())
    }

    pub(super) fn load_with(
        &self,
        mut program: Program,
        target: Target,
        homes: Homes,
    ) -> Result<LoadedProgram> {
        let (fidelity, counters) = (self.fidelity(), self.counters());
        // A launch gives every core an array for every argument, and takes one for every result.
        let edges =
            program.partitioning.iter_mut().flat_map(|it| [&mut it.parameters, &mut it.results]);
        for sharding in edges.flatten().filter(|it| it.mesh.only_partition().is_some()) {
            *sharding = Sharding::replicated(sharding.dims.len());
        }
        let mut estimate = None;
        if target.is_for_tpu {
            estimate = fidelity.admit(&program, &homes)?.map(Box::new);
            program.entry = fidelity.adapt(program.entry, &program.name, program.replicas)?;
        }
        if !self.0.driver.compiles_kernels() {
            program.entry =
                mosaic::expand(program.entry, program.replicas, fidelity.for_kernels())?;
        }
        let _span = tracing::info_span!("compile", cluster = program.name).entered();
        tracing::trace!("{}", program.entry);
        let loaded = self.0.driver.compile(&program, target.cores)?;
        let summary = loaded.summary();
        tracing::info!("{summary:?}");
        counters.compilations.add(1);
        counters.compiled_kernels.add(summary.compiled_kernels);
        counters.evaluated_instructions.add(summary.evaluated_instructions);
        Ok(LoadedProgram {
            device: self.clone(),
            whole_results: program.entry.result_shapes().cloned().collect(),
            name: program.name.into(),
            partitioning: program.partitioning,
            roles: program.roles,
            estimate,
            result_homes: homes.results,
            ledgers: target.cores.iter().map(|&core| self.ledger(core)).collect::<Result<_>>()?,
            loaded,
        })
    }
}

impl LoadedProgram {
    /// Takes each core's arguments in turn, and ends those that are donated. An updated variable
    /// may be destroyed only if `is_spare` says so of its place among `arguments`.
    pub fn start(
        &self,
        arguments: &[Array],
        is_spare: impl Fn(usize) -> bool,
    ) -> Result<Running<'_>> {
        let (count, roles) = (self.roles.len(), || self.roles.iter().cycle());
        let buffers: Vec<Buffer> = arguments.iter().map(Array::buffer).collect::<Result<_>>()?;
        for (array, role) in arguments.iter().zip(roles()) {
            if matches!(role, Role::Donated { .. }) {
                array.donate_to(&self.name);
            }
        }
        let mut arguments =
            buffers.into_iter().zip(roles()).enumerate().map(|(at, (buffer, role))| {
                let is_donated = match role {
                    // It may also be another argument, or be read by a launch that is still running.
                    Role::Donated { .. } => Arc::strong_count(&buffer) == 1,
                    Role::Updated { .. } => is_spare(at),
                    Role::Input | Role::Weight => false,
                };
                Argument { buffer, is_donated }
            });
        let arguments = self.ledgers.iter().map(|_| arguments.by_ref().take(count).collect());

        let counters = self.device.counters();
        if self.is_on_host() { &counters.host_launches } else { &counters.launches }.add(1);
        let _on_cores = self.core_spans();
        Ok(Running {
            program: self,
            gang: self.loaded.clone().launch(arguments.collect())?,
            _on_cores,
        })
    }

    pub fn is_on_host(&self) -> bool {
        self.device.0.is_host
    }

    pub fn summary(&self) -> ExecutableSummary {
        self.loaded.summary()
    }

    pub fn release_working_memory(&self) {
        self.loaded.release_working_memory();
    }

    pub(super) fn cores(&self) -> impl ExactSizeIterator<Item = usize> {
        self.ledgers.iter().map(|ledger| ledger.core)
    }

    /// A span for each core, if anything listens.
    fn core_spans(&self) -> Vec<Span> {
        let cores = self.cores().filter(|_| !self.is_on_host());
        let spans = cores.map(|core| tracing::trace_span!("execute", cluster = &*self.name, core));
        spans.take_while(|span| !span.is_disabled()).collect()
    }
}

impl Running<'_> {
    /// Runs until every replica has finished, or until none can go on without the host.
    pub fn advance(
        &mut self,
        host: &dyn HostLink,
        cancellation: &Cancellation,
    ) -> Result<Progress<Array>> {
        let LoadedProgram { device, ledgers, result_homes, .. } = self.program;
        let hold = |(buffers, ledger): (Vec<Buffer>, &Arc<Ledger>)| {
            let homes = result_homes.iter().copied().chain(std::iter::repeat(MemoryKind::Device));
            let each = buffers.into_iter().zip(homes);
            each.map(|(buffer, memory)| device.hold(buffer, ledger.clone(), memory)).collect()
        };
        Ok(match self.gang.advance(host, cancellation)? {
            Progress::Finished(rows) => {
                Progress::Finished(rows.into_iter().zip(ledgers).map(hold).collect())
            }
            Progress::AwaitingHost(waiting) => Progress::AwaitingHost(waiting),
        })
    }
}
