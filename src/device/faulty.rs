//! A device that fails when it is told to, for tests of programs that must cope with that.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Argument, Buffer, Driver, DriverExecutable, DriverLaunch, ExecutableSummary};
use crate::error::{Result, bail, ensure};
use crate::hlo::Program;
use crate::hlo::sharding::Sharding;
use crate::tensor::{Shape, Tensor};

/// What fails. Launches and compiles are counted from 1, the failed ones included.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faults {
    /// A core, and which of its launches.
    pub launches: Vec<(usize, usize)>,
    pub compiles: Vec<usize>,
}

pub(crate) struct Faulty {
    inner: Box<dyn Driver>,
    script: Arc<Script>,
}

#[derive(Default)]
struct Script {
    faults: Faults,
    compiles: AtomicUsize,
    launches_by_core: Mutex<FxHashMap<usize, usize>>,
}

struct FaultyExecutable {
    inner: Arc<dyn DriverExecutable>,
    cores: Vec<usize>,
    script: Arc<Script>,
}

impl Faulty {
    pub fn new(inner: Box<dyn Driver>, faults: Faults) -> Self {
        Self { inner, script: Arc::new(Script { faults, ..Script::default() }) }
    }
}

impl Driver for Faulty {
    fn description(&self) -> String {
        self.inner.description()
    }

    fn core_count(&self) -> Option<usize> {
        self.inner.core_count()
    }

    fn compiles_kernels(&self) -> bool {
        self.inner.compiles_kernels()
    }

    fn consumes_donations(&self) -> bool {
        self.inner.consumes_donations()
    }

    fn upload(&self, core: usize, tensor: &Tensor) -> Result<Buffer> {
        self.inner.upload(core, tensor)
    }

    fn copy(&self, buffer: &Buffer, core: usize) -> Result<Buffer> {
        self.inner.copy(buffer, core)
    }

    fn split(&self, whole: &Tensor, sharding: &Sharding, cores: &[usize]) -> Result<Vec<Buffer>> {
        self.inner.split(whole, sharding, cores)
    }

    fn join(&self, shards: &[Buffer], sharding: &Sharding, whole: &Shape) -> Result<Tensor> {
        self.inner.join(shards, sharding, whole)
    }

    fn compile(&self, program: &Program, cores: &[usize]) -> Result<Arc<dyn DriverExecutable>> {
        let (script, name) = (self.script.clone(), &program.name);
        let number = script.compiles.fetch_add(1, Ordering::Relaxed) + 1;
        let fails = script.faults.compiles.contains(&number);
        ensure!(!fails, Device, "injected fault: compile {number}, of '{name}', failed");
        let inner = self.inner.compile(program, cores)?;
        Ok(Arc::new(FaultyExecutable { inner, cores: cores.to_vec(), script }))
    }
}

impl DriverExecutable for FaultyExecutable {
    fn launch(self: Arc<Self>, arguments: Vec<Vec<Argument>>) -> Result<Box<dyn DriverLaunch>> {
        self.script.count_launch(&self.cores)?;
        self.inner.clone().launch(arguments)
    }

    fn summary(&self) -> ExecutableSummary {
        self.inner.summary()
    }

    fn release_working_memory(&self) {
        self.inner.release_working_memory();
    }
}

impl Script {
    fn count_launch(&self, cores: &[usize]) -> Result<()> {
        let mut counts = self.launches_by_core.lock();
        cores.iter().for_each(|&core| *counts.entry(core).or_default() += 1);
        let mut numbered = cores.iter().map(|core| (*core, counts[core]));
        match numbered.find(|launch| self.faults.launches.contains(launch)) {
            Some((core, number)) => {
                bail!(Device, "injected fault: core {core} failed at its launch {number}")
            }
            None => Ok(()),
        }
    }
}
