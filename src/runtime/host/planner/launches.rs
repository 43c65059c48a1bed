//! The ops that compile and launch clusters, and those that only prepare a real TPU for it.

use std::sync::Arc;

use prost::Message;

use super::{Planned, Planner, embedding};
use crate::compiler::bridge::runtime_lowering::Compile;
use crate::compiler::bridge::runtime_lowering::devices::DeviceName;
use crate::compiler::lower::Semantics;
use crate::compiler::transforms::{FALLBACK, HOST_SEMANTICS, IN_FALLBACK};
use crate::error::{Result, ensure, error};
use crate::ir::{Function, Module, OpId, SymbolTable};
use crate::runtime::cores;
use crate::runtime::engine::Place;
use crate::runtime::host::Value;
use crate::runtime::host::accelerated::Accelerated;
use crate::runtime::host::plan::{Action, Effects, Execute, Operand};
use crate::runtime::partition::Partition;
use crate::runtime::routine::{Code, Routine};
use crate::tensor::Tensor;

/// Whether any op launches a cluster that the program's author asked for.
pub(super) fn uses_device(module: &Module) -> bool {
    module.walk(module.root()).into_iter().any(|op| match module.name(op) {
        "tf._TPUCompileMlir" | "tf.TPUCompileMlirAndExecute" => true,
        "tf.XlaLaunch" => !module.has_attr(op, HOST_SEMANTICS),
        _ => false,
    })
}

impl Planner<'_> {
    /// `None` for an op of another kind.
    pub(super) fn launch(
        &mut self,
        op: OpId,
        operands: &[Operand],
        device: &str,
    ) -> Result<Option<Planned>> {
        let module = &**self.module;
        let no_message =
            || Ok::<_, crate::Error>(Operand::Constant(Tensor::from_strings(&[], [""])?.into()));
        let first_operand = || Planned::Forwarded(operands.iter().take(1).cloned().collect());
        Ok(Some(match module.name(op) {
            // The shapes that a compile op is given come again with the launch.
            "tf._TPUCompileMlir" => {
                let cluster = self.cluster(op)?;
                let cores = cluster.cores_per_replica;
                let keys =
                    (0..cores).map(|core| Operand::Constant(Value::Program(cluster.clone(), core)));
                Planned::Forwarded([no_message()?].into_iter().chain(keys).collect())
            }
            "tf.TPUExecute" | "tf.TPUExecuteAndUpdateVariables" => {
                self.execute(op, operands.to_vec(), device)?
            }
            "tf.TPUCompileMlirAndExecute" => self.compile_and_execute(op, operands, device)?,
            "tf.XlaLaunch" => self.xla_launch(op, operands.to_vec(), device)?,

            // A failed compile is reported by its launch.
            "tf.TPUCompilationResult" => Planned::Forwarded(vec![no_message()?]),
            "tf.TPUCompileSucceededAssert" => Planned::Forwarded(Vec::new()),
            // Every array has one layout, and every variable one format.
            "tf.TPUGetLayoutOp" => Planned::constant(Tensor::from_slice::<i64>(&[0], &[])?.into()),
            "tf.TPUCopyWithLayout" => first_operand(),
            "tf.TPUReshardVariables" => Planned::Forwarded(Vec::new()),
            // The runtime's device needs no setting up, and a launch names its own cores.
            "tf.TPUOrdinalSelector" => Planned::constant(Tensor::from_slice(&[1], &[0i32])?.into()),
            "tf.ConfigureDistributedTPU" => {
                let topology = self.cores.topology().encode_to_vec();
                Planned::constant(Tensor::from_strings(&[], [topology])?.into())
            }
            "tf.ShutdownDistributedTPU" => Planned::Forwarded(Vec::new()),
            "tf.ShutdownTPUSystem" => Planned::constant(Tensor::scalar(true).into()),
            _ => return Ok(None),
        }))
    }

    fn cluster(&mut self, op: OpId) -> Result<Arc<Routine>> {
        let module = &**self.module;
        let metadata = Compile(op).metadata(module)?;
        let replicas = metadata.num_replicas.max(1) as usize;
        let cores = replicas.saturating_mul(metadata.num_cores_per_replica.max(1) as usize);
        cores::ensure_available(cores, None, "the replicas")?;

        let module = Compile(op).cluster(module)?;
        self.uses_embedding_engine |= embedding::uses_engine(&module);
        let function = SymbolTable::new(&module).function(&module, "main");
        let function =
            function.ok_or_else(|| error!(InvalidProgram, "the cluster has no function 'main'"))?;
        let name = format!("cluster_{}", self.clusters);
        self.clusters += 1;
        let mut routine =
            self.routine(&name, module, Code::Cluster(function, Semantics::Xla), replicas);
        routine.cores_per_replica = cores / replicas;
        routine.partition = Partition::of(&metadata)?;
        Ok(Arc::new(routine))
    }

    fn execute(&self, op: OpId, operands: Vec<Operand>, device: &str) -> Result<Planned> {
        let indices = |name| self.module.ints_attr(op, name).unwrap_or_default();
        let (reads, updates) =
            (indices("device_var_reads_indices"), indices("device_var_updates_indices"));
        ensure!(reads.len() == updates.len(), InvalidProgram, "reads and updates differ in number");
        let effects = if reads.is_empty() { Effects::NONE } else { Effects::READS };
        // A variable that is only read has the output -1.
        let pair =
            |(read, update): (i64, i64)| Some((read.try_into().ok()?, update.try_into().ok()?));
        let updates: Vec<_> = reads.into_iter().zip(updates).filter_map(pair).collect();
        let effects = if updates.is_empty() { effects } else { Effects::WRITES };
        let places = self.cores_of(device)?.into_iter().map(Place::Core).collect();
        Ok(Planned::step(
            Action::Execute(Execute { places, updates }),
            operands,
            effects | Effects::LAUNCHES,
        ))
    }

    fn compile_and_execute(
        &mut self,
        op: OpId,
        operands: &[Operand],
        device: &str,
    ) -> Result<Planned> {
        let segments = self.module.ints_attr(op, "operandSegmentSizes").unwrap_or_default();
        let count = segments.first().map_or(operands.len(), |&count| count as usize);
        let key = Operand::Constant(Value::Program(self.cluster(op)?, 0));
        let operands = operands.iter().take(count).cloned().chain([key.clone()]).collect();
        let places = self.cores_of(device)?.into_iter().map(Place::Core).collect();
        let action = Action::Execute(Execute { places, updates: Vec::new() });
        Ok(Planned::Step {
            action: Box::new(action),
            operands,
            effects: Effects::LAUNCHES | Effects::READS,
            leading: vec![key],
        })
    }

    fn xla_launch(
        &mut self,
        op: OpId,
        mut operands: Vec<Operand>,
        device: &str,
    ) -> Result<Planned> {
        let (module, function) = (self.module, self.callee(op, "function")?);
        let name = function.name(module);
        if module.has_attr(op, HOST_SEMANTICS) {
            return self.accelerated(op, function, operands);
        }
        let routine =
            self.routine(name, module.clone(), Code::Cluster(function, Semantics::Xla), 1);
        operands.push(Operand::Constant(Value::Program(Arc::new(routine), 0)));
        let places = match DeviceName::parse(device).is_some_and(|name| name.is("CPU")) {
            true => vec![Place::Host],
            false => self.cores_of(device)?.into_iter().map(Place::Core).collect(),
        };
        let has_variables = module.operand_types(op).iter().any(|ty| ty.is_resource());
        let effects = if has_variables { Effects::WRITES } else { Effects::NONE };
        let action = Action::Execute(Execute { places, updates: Vec::new() });
        Ok(Planned::step(action, operands, effects | Effects::LAUNCHES))
    }

    fn accelerated(
        &mut self,
        op: OpId,
        function: Function,
        operands: Vec<Operand>,
    ) -> Result<Planned> {
        let module = self.module;
        let has_own = module.has_attr(op, FALLBACK);
        let fallback = if has_own { self.callee(op, FALLBACK)? } else { function };
        // The program's author wrote no call here, so it does not count towards their limit.
        self.depth -= 1;
        let fallback = self.function(fallback);
        self.depth += 1;
        let (fallback, code) = (fallback?, Code::Cluster(function, Semantics::Host));
        let routine = self.routine(function.name(module), module.clone(), code, 1);
        let effects = fallback.effects();
        let cluster = Accelerated::new(routine, fallback, module.has_attr(op, IN_FALLBACK));
        Ok(Planned::step(Action::Accelerated(cluster), operands, effects))
    }

    /// The core of each replica for a device alias, and otherwise one core: by default the first.
    pub(super) fn cores_of(&self, device: &str) -> Result<Vec<usize>> {
        let core = |name: &str| match cores::tpu(name) {
            Some(_) => self
                .cores
                .named(name)
                .ok_or_else(|| error!(InvalidProgram, "there is no device '{name}'")),
            None => Ok(0),
        };
        self.resolve(device).into_iter().map(core).collect()
    }

    /// The device of each replica for an alias, and otherwise just `device`.
    pub(super) fn resolve<'d>(&'d self, device: &'d str) -> Vec<&'d str> {
        let listed = self.aliases.and_then(|aliases| aliases.get(device)?.as_strs());
        listed.filter(|names| !names.is_empty()).unwrap_or_else(|| vec![device])
    }
}
