//! Code that is lowered and compiled when a call brings its argument shapes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::engine::{Engine, Place};
use super::model::Instance;
use super::partition::Partition;
use crate::client::{LoadedProgram, Target};
use crate::compiler::analysis::attributes::{ALIASING_OUTPUT, SAME_ACROSS_REPLICAS};
use crate::compiler::lower::{self, Argument, Draw, Lowered, Output, Semantics, Update};
use crate::error::{Result, ensure};
use crate::hlo::{self, Computation, Instruction, Op, Program, Role};
use crate::ir::{Function, Module, OpId};
use crate::stablehlo;
use crate::tensor::Tensor;

pub(super) struct Routine {
    pub id: RoutineId,
    /// Its place among its function's routines, which is the same in every process.
    pub ordinal: usize,
    pub name: String,
    pub replicas: usize,
    pub cores_per_replica: usize,
    /// Of a TensorFlow cluster with several.
    pub partition: Option<Partition>,
    /// Whether it counts as TPU code, wherever it runs. In a function that launches nothing on the
    /// device, the host's code does.
    pub is_for_tpu: bool,
    module: Arc<Module>,
    code: Code,
}

/// Never reused, so the cache can outlive a routine without mistaking another for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct RoutineId(u64);

#[derive(Clone, Copy)]
pub(super) enum Code {
    Cluster(Function, Semantics),
    StableHlo(Function),
    /// One host op, which is not worth compiling.
    Op(OpId),
}

/// A routine for one list of argument shapes.
pub(super) struct Compiled {
    pub runnable: Runnable,
    /// One for each argument.
    pub roles: Vec<Role>,
    pub outputs: Vec<Output>,
    pub updates: Vec<Update>,
    pub draws: Vec<Draw>,
    /// Of constants that the model holds too, so that dropping this would not free them.
    borrowed_bytes: usize,
}

pub(super) enum Runnable {
    OnDevice(LoadedProgram),
    Evaluated(Computation),
}

impl Routine {
    pub fn new(name: &str, module: Arc<Module>, code: Code, replicas: usize) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let id = RoutineId(MADE.fetch_add(1, Ordering::Relaxed));
        Self {
            id,
            ordinal: 0,
            name: name.to_owned(),
            replicas,
            cores_per_replica: 1,
            partition: None,
            is_for_tpu: true,
            module,
            code,
        }
    }

    /// Whether the code reads and writes this argument itself, when it is a variable.
    pub fn takes_variable(&self, index: usize) -> bool {
        match self.code {
            Code::Cluster(function, _) | Code::StableHlo(function) => {
                function.input_types(&self.module).get(index).is_some_and(|ty| ty.is_resource())
            }
            Code::Op(_) => true,
        }
    }

    /// Whether the bridge expects all replicas to be given the same value for this argument.
    pub fn is_same_everywhere(&self, index: usize) -> bool {
        let Code::Cluster(function, _) = self.code else { return false };
        function.arg_attr(&self.module, index, SAME_ACROSS_REPLICAS).is_some()
    }

    /// The output that replaces the variable which this argument was read from, and its node.
    pub fn next_value(&self, index: usize) -> Option<(usize, String)> {
        let (Code::Cluster(function, _), module) = (self.code, &*self.module) else { return None };
        let output = function.arg_attr(module, index, ALIASING_OUTPUT)?.as_int()? as usize;
        let source = module.defining_op(*function.returned(module).get(output)?);
        Some((output, source.map_or_else(|| self.name.clone(), |op| module.describe(op))))
    }

    /// Reports every op that could not be lowered whatever the shapes. The host needs no such
    /// report, since it runs op by op what it cannot compile.
    pub fn check_support(&self) -> Result<()> {
        match self.code {
            Code::Cluster(function, Semantics::Xla) => lower::unsupported(&self.module, function),
            Code::Cluster(_, Semantics::Host) | Code::StableHlo(_) | Code::Op(_) => Ok(()),
        }
    }

    /// `values` gives an argument's value if an op needs it as a constant.
    pub fn lower(
        &self,
        arguments: &[Argument],
        values: &dyn Fn(usize) -> Option<Tensor>,
    ) -> Result<Lowered> {
        let (module, replicas) = (&*self.module, self.replicas);
        let options =
            |semantics| lower::Options { replicas, partitions: self.cores_per_replica, semantics };
        match self.code {
            Code::Cluster(function, semantics) => {
                lower::lower_function(module, function, arguments, values, options(semantics))
            }
            Code::StableHlo(function) => {
                lower::lower_stablehlo(module, function, arguments, replicas)
            }
            Code::Op(op) => {
                lower::lower_op(module, op, arguments, values, options(Semantics::Host))
            }
        }
    }

    /// `roles` are the caller's, in which an update names an output and not a result.
    pub fn compile(
        &self,
        lowered: Lowered,
        roles: impl Iterator<Item = Role>,
        places: &[Place],
        instance: &Instance,
    ) -> Result<Compiled> {
        let (engine, shared) = (&instance.engine, shared_constants(&lowered.computation));
        let borrowed_bytes = |entry: &Computation| {
            let kept = constants(entry).into_iter().filter(|(at, _)| shared.contains(at));
            kept.map(|(_, constant)| constant.bytes).sum()
        };
        let mut compiled = Compiled::evaluated(&lowered, roles);
        if self.is_one_op() {
            if self.is_for_tpu {
                let entry =
                    engine.fidelity.adapt(lowered.computation, &self.name, self.replicas)?;
                compiled.runnable = Runnable::Evaluated(entry);
            }
            if let Runnable::Evaluated(entry) = &compiled.runnable {
                compiled.borrowed_bytes = borrowed_bytes(entry);
            }
            return Ok(compiled);
        }
        ensure!(
            !instance.forbids_compiling.load(Ordering::Relaxed),
            NotCompiled,
            "compiling is forbidden, and '{}' is not compiled for the arguments {:?}",
            self.name,
            lowered.computation.parameter_shapes().collect::<Vec<_>>()
        );
        let mut program = self.program(&lowered.computation, &compiled)?;
        // A call takes and gives whole arrays, so none is left as a sum of parts.
        let edges =
            program.partitioning.iter_mut().flat_map(|it| [&mut it.parameters, &mut it.results]);
        edges.flatten().for_each(|sharding| sharding.unreduced.clear());
        compiled.borrowed_bytes = borrowed_bytes(&program.entry);
        let cores = Vec::from_iter(places.iter().map(|place| place.core()));
        let target = Target { cores: &cores, is_for_tpu: self.is_for_tpu };
        compiled.runnable = Runnable::OnDevice(engine.device_at(places[0]).load(program, target)?);
        Ok(compiled)
    }

    /// What a device is given to compile.
    pub fn program(&self, computation: &Computation, compiled: &Compiled) -> Result<Program> {
        let draws = compiled.draws.iter().map(|_| Role::Input);
        let roles = compiled.roles.iter().copied().chain(draws).collect();
        let program = Program::new(&self.name, hlo::simplify(computation)?, self.replicas, roles);
        let Code::StableHlo(function) = self.code else {
            let partition = self.partition.as_ref();
            let partitioning =
                partition.map(|it| it.partitioning(&program.entry, &compiled.outputs));
            return Ok(Program { partitioning: partitioning.transpose()?, ..program });
        };
        let program = stablehlo::partitioned(program, &self.module, function.name(&self.module))?;
        if program.partitions() == self.cores_per_replica {
            return Ok(program);
        }
        ensure!(
            !program.entry.contains(&|op| matches!(op, Op::Manual(_))),
            ResourceExhausted,
            "'{}' has code for each device, and so needs {} cores, more than the device has",
            self.name,
            program.replicas * program.partitions()
        );
        Ok(Program { partitioning: None, ..program })
    }

    pub fn is_one_op(&self) -> bool {
        matches!(self.code, Code::Op(_))
    }

    /// Counts the time since `start` as compiling, unless the routine is only ever evaluated.
    pub fn record_compile_time(&self, start: Instant, engine: &Engine) {
        if !self.is_one_op() {
            engine.counters.compile_time.add_time(start.elapsed());
        }
    }
}

/// The memory of a computation's constant.
struct ConstantMemory {
    bytes: usize,
    /// Its holders other than the computation's own instructions.
    other_holders: usize,
}

/// By address.
fn constants(computation: &Computation) -> FxHashMap<usize, ConstantMemory> {
    let mut found = FxHashMap::default();
    computation.for_each_instruction(&mut |_, instruction| {
        if let Op::Constant(tensor) = &instruction.op
            && let Some(storage) = tensor.storage()
        {
            let (bytes, other_holders) = (tensor.bytes().len(), Arc::strong_count(storage));
            let memory = found.entry(Arc::as_ptr(storage).addr());
            let memory = memory.or_insert(ConstantMemory { bytes, other_holders });
            memory.other_holders = memory.other_holders.saturating_sub(1);
        }
    });
    found
}

/// The addresses of the constants that lowering did not make, but took from the program.
fn shared_constants(lowered: &Computation) -> FxHashSet<usize> {
    constants(lowered).into_iter().filter(|(_, it)| it.other_holders > 0).map(|it| it.0).collect()
}

/// Adds the updates that lowering found, and drops those that cannot reuse their argument's memory.
fn final_roles(lowered: &Lowered, given: impl Iterator<Item = Role>) -> Vec<Role> {
    let resolve = |role| match role {
        Role::Updated { result: output } => match lowered.outputs.get(output) {
            Some(Output::Tensor { result, sizes }) if sizes.is_empty() => {
                Role::Updated { result: *result }
            }
            _ => Role::Input,
        },
        other => other,
    };
    let mut roles: Vec<Role> = given.map(resolve).collect();
    for update in &lowered.updates {
        roles[update.argument] = Role::Updated { result: update.result };
    }
    let computation = &lowered.computation;
    for (role, shape) in roles.iter_mut().zip(computation.parameter_shapes()) {
        if role
            .aliased_result()
            .is_some_and(|at| computation.shape(computation.results[at]) != shape)
        {
            *role = if matches!(role, Role::Updated { .. }) {
                Role::Input
            } else {
                Role::Donated { result: None }
            };
        }
    }
    roles
}

impl Compiled {
    /// Leaves the work to the reference evaluator.
    pub fn evaluated(lowered: &Lowered, roles: impl Iterator<Item = Role>) -> Self {
        Self {
            runnable: Runnable::Evaluated(lowered.computation.clone()),
            roles: final_roles(lowered, roles),
            outputs: lowered.outputs.clone(),
            updates: lowered.updates.clone(),
            draws: lowered.draws.clone(),
            borrowed_bytes: 0,
        }
    }

    /// Roughly what keeping this costs.
    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&self.roles[..])
            + size_of_val(&self.outputs[..])
            + size_of_val(&self.updates[..]);
        size_of::<Self>()
            + lists
            + match &self.runnable {
                Runnable::OnDevice(program) => {
                    program.summary().resident_bytes.saturating_sub(self.borrowed_bytes)
                }
                Runnable::Evaluated(computation) => {
                    let mut bytes = 0;
                    computation.for_each_instruction(&mut |_, instruction| {
                        // Its list may be half empty, and it points to its operands and attributes.
                        bytes += 3 * size_of::<Instruction>();
                        if let Op::Constant(tensor) = &instruction.op {
                            bytes += tensor.footprint();
                        }
                    });
                    bytes.saturating_sub(self.borrowed_bytes)
                }
            }
    }
}
