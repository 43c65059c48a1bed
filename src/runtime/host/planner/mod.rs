//! Turns the bridge's output into a plan, and reports at once every op that cannot run.

mod control;
mod embedding;
mod launches;
mod transfers;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Value;
use super::agreement::CHECK_SHARED_WRITE;
use super::plan::{Action, Block, Effects, Operand, Plan, Simple, Step};
use crate::compiler::analysis::attributes::HOST_CALLBACK;
use crate::compiler::lower::Semantics;
use crate::error::{Error, Result, Within, bail, ensure, error};
use crate::import;
use crate::ir::{Attributes, BlockId, Function, Module, OpId, SymbolTable, ValueId, tf_device};
use crate::ops::{self, Effect, Site, Table};
use crate::runtime::cores::Cores;
use crate::runtime::model::Instance;
use crate::runtime::routine::{Code, Routine, RoutineId};
use crate::stablehlo::leaves;

/// Regions and calls within one another. Each level takes some of the caller's stack.
const MAX_DEPTH: usize = 64;

const CANNOT_RUN: &str = "systole cannot run this op";

pub(in crate::runtime) fn plan_function(
    module: Module,
    entry: Function,
    cores: &Cores,
    instance: &Arc<Instance>,
) -> Result<Plan> {
    let module = Arc::new(module);
    let mut planner = Planner {
        symbols: SymbolTable::new(&module),
        module: &module,
        cores,
        instance,
        has_batch_function: false,
        uses_embedding_engine: embedding::uses_engine(&module),
        uses_device: launches::uses_device(&module),
        functions: FxHashMap::default(),
        aliases: None,
        depth: 0,
        clusters: 0,
        routines: FxHashSet::default(),
        errors: Vec::new(),
    };
    let body = planner.function(entry)?;
    let Planner { routines, errors, has_batch_function, uses_embedding_engine, .. } = planner;
    Error::all(errors)?;
    let changes_state = uses_embedding_engine
        || body.effects().contains(Effects::WRITES)
        || body.effects().uses_feeds();
    Ok(Plan { module, body, changes_state, uses_embedding_engine, has_batch_function, routines })
}

/// A StableHLO function has no host part: it is one launch.
pub(in crate::runtime) fn plan_stablehlo(
    module: Module,
    entry: Function,
    replicas: usize,
    cores_per_replica: usize,
) -> Result<Plan> {
    let roles = import::donation::roles(&module, entry)?;
    let module = Arc::new(module);
    let mut routine =
        Routine::new(entry.name(&module), module.clone(), Code::StableHlo(entry), replicas);
    routine.cores_per_replica = cores_per_replica;
    let parameters = roles.len();
    let results = parameters..parameters + leaves(entry.result_types(&module)).len();
    let routines = FxHashSet::from_iter([routine.id]);
    let step = Step {
        op: entry.0,
        action: Action::ExecuteStacked(routine, roles),
        operands: (0..parameters).map(Operand::Slot).collect(),
        results: results.clone(),
        effects: Effects::LAUNCHES,
    };
    let body =
        Block::new(parameters, results.end, vec![step], results.map(Operand::Slot).collect());
    Ok(Plan {
        module,
        body: Arc::new(body),
        changes_state: false,
        uses_embedding_engine: false,
        has_batch_function: false,
        routines,
    })
}

struct Planner<'a> {
    module: &'a Arc<Module>,
    symbols: SymbolTable,
    cores: &'a Cores,
    instance: &'a Arc<Instance>,
    has_batch_function: bool,
    uses_embedding_engine: bool,
    uses_device: bool,
    /// `None` while the function is being planned.
    functions: FxHashMap<Function, Option<Arc<Block>>>,
    /// The device lists of the enclosing `tf_device.replicate`.
    aliases: Option<&'a Attributes>,
    depth: usize,
    clusters: usize,
    routines: FxHashSet<RoutineId>,
    errors: Vec<Error>,
}

/// A block under construction.
#[derive(Default)]
struct BlockDraft {
    values: FxHashMap<ValueId, Operand>,
    slots: usize,
    steps: Vec<Step>,
}

/// What an op becomes.
enum Planned {
    /// Its results are known already, or are other values.
    Forwarded(Vec<Operand>),
    /// With the results that come before those the action makes.
    Step { action: Box<Action>, operands: Vec<Operand>, effects: Effects, leading: Vec<Operand> },
}

impl<'a> Planner<'a> {
    fn function(&mut self, function: Function) -> Result<Arc<Block>> {
        let name = function.name(self.module);
        if let Some(planned) = self.functions.get(&function) {
            return planned
                .clone()
                .ok_or_else(|| error!(Unsupported, "function '{name}' calls itself"));
        }
        let Some(body) = function.single_block(self.module) else {
            bail!(Unsupported, "the body of function '{name}' is not a single block");
        };
        self.functions.insert(function, None);
        let block = self.block(body, &[]);
        self.functions.remove(&function);
        self.functions.insert(function, Some(block.clone()?));
        block
    }

    /// `captures` are passed after the block's own arguments.
    fn block(&mut self, block: BlockId, captures: &[ValueId]) -> Result<Arc<Block>> {
        let mut draft = BlockDraft::default();
        draft.define(self.module.arguments(block));
        draft.define(captures);
        let parameters = draft.slots;
        let results = self.append(&mut draft, block, "")?;
        Ok(Arc::new(Block::new(parameters, draft.slots, draft.steps, results)))
    }

    /// Adds the ops of a block that is placed on `device`, and returns what it yields.
    fn append(
        &mut self,
        draft: &mut BlockDraft,
        block: BlockId,
        device: &str,
    ) -> Result<Vec<Operand>> {
        ensure!(
            self.depth < MAX_DEPTH,
            ResourceExhausted,
            "calls and regions nest more than {MAX_DEPTH} deep"
        );
        let module = &**self.module;
        self.depth += 1;
        for op in module.ops_without_terminator(block) {
            let own_device = module.str_attr(op, "device").filter(|own| !own.is_empty());
            let planned = self.op(draft, op, own_device.unwrap_or(device));
            if let Err(error) = planned.and_then(|planned| draft.record(module, op, planned)) {
                self.errors.push(locate(error, module, op));
                draft.define(module.results(op));
            }
        }
        self.depth -= 1;
        draft.operands(module.yielded(block))
    }

    fn op(&mut self, draft: &mut BlockDraft, op: OpId, device: &str) -> Result<Planned> {
        let module = &**self.module;
        let operands = draft.operands(module.operands(op))?;
        let simple =
            |action, effects| Ok(Planned::step(Action::Simple(action), operands.clone(), effects));
        if let Some(number) = module.int_attr(op, HOST_CALLBACK) {
            return simple(Simple::Callback(number), Effects::ACTS);
        }
        match module.name(op) {
            tf_device::LAUNCH | tf_device::CLUSTER
                if !module.has_attr(op, "_xla_compile_device_type") =>
            {
                self.append(draft, self.region(op, 0)?, device).map(Planned::Forwarded)
            }
            "tf.Const" | "arith.constant" => {
                let value = module.attr(op, "value").and_then(|value| value.as_elements());
                let value =
                    value.ok_or_else(|| error!(Unsupported, "the value is not a dense tensor"))?;
                Ok(Planned::constant(value.to_tensor()?.into()))
            }
            "tf.Identity" | "tf.IdentityN" | "tf.Snapshot" | "tf.StopGradient" | "tensor.cast" => {
                Ok(Planned::Forwarded(operands))
            }
            "tf.Cast" if module.ty(module.result(op, 0)).dtype().is_none() => {
                Ok(Planned::Forwarded(operands))
            }
            "tf.NoOp" => Ok(Planned::Forwarded(Vec::new())),
            "tf.VarHandleOp" => Ok(Planned::constant(Value::Variable(
                self.instance.store.declare(&shared_name(module, op)),
            ))),
            "tf.ReadVariableOp" => simple(Simple::ReadVariable, Effects::READS),
            "tf.VarIsInitializedOp" => simple(Simple::IsVariableSet, Effects::READS),
            "tf.DestroyResourceOp" => simple(Simple::DestroyVariable, Effects::WRITES),
            "tf.AssignVariableOp" => {
                let validate_shape = module.bool_attr(op, "validate_shape").unwrap_or(false);
                simple(Simple::AssignVariable { validate_shape }, Effects::WRITES)
            }
            CHECK_SHARED_WRITE => simple(Simple::CheckSharedWrite, Effects::ACTS),
            "tf.ToBool" => simple(Simple::ToBool, Effects::NONE),
            _ => {
                let special = (self.control(draft, op, &operands).transpose())
                    .or_else(|| self.launch(op, &operands, device).transpose())
                    .or_else(|| self.embedding(op, &operands, device).transpose())
                    .or_else(|| self.transfer(op, &operands, device).transpose());
                special.unwrap_or_else(|| self.computation(draft, op, operands))
            }
        }
    }

    /// An op of the table: it has a host kernel, or its lowering is evaluated.
    fn computation(
        &mut self,
        draft: &BlockDraft,
        op: OpId,
        operands: Vec<Operand>,
    ) -> Result<Planned> {
        let module = &**self.module;
        let effects = match ops::effect(module.name(op)) {
            Effect::Pure => Effects::NONE,
            Effect::Reads => Effects::READS,
            Effect::Writes => Effects::WRITES,
            Effect::Stateful | Effect::Unknown => Effects::ACTS,
        };
        if ops::is_dataset_op(module.name(op)) {
            let named = ["f", "predicate"].into_iter().find(|name| module.has_attr(op, name));
            let function = named.map(|name| self.function(self.callee(op, name)?)).transpose()?;
            // The function runs only when the dataset is read, but the call must be ready for it.
            let effects = function.iter().fold(effects, |all, function| all | function.effects());
            return Ok(Planned::step(Action::Dataset(function), operands, effects));
        }
        if let Some((site, kernel)) = Site::of(module, op).and_then(|it| Some((it, it.kernel()?))) {
            let action = match Table::declared_by(site)? {
                Some(blank) => {
                    let name = shared_name(module, op);
                    Simple::OpenTable(self.instance.store.declare_table(&name, blank))
                }
                None => Simple::Kernel(kernel),
            };
            return Ok(Planned::step(Action::Simple(action), operands, effects));
        }
        ensure!(!ops::touches_files(module.name(op)), Unsupported, "ops may not touch files");
        ensure!(ops::can_lower(module.name(op)), Unsupported, "{CANNOT_RUN}");
        let routine = self.routine(module.name(op), self.module.clone(), Code::Op(op), 1);
        Ok(Planned::step(
            Action::Evaluate(routine),
            draft.operands(&module.operands_and_captures(op))?,
            effects,
        ))
    }

    fn routine(&mut self, name: &str, module: Arc<Module>, code: Code, replicas: usize) -> Routine {
        let mut routine = Routine::new(name, module, code, replicas);
        routine.is_for_tpu = matches!(code, Code::Cluster(_, Semantics::Xla)) || !self.uses_device;
        routine.ordinal = self.routines.len();
        self.routines.insert(routine.id);
        self.errors.extend(routine.check_support().err());
        routine
    }

    fn region(&self, op: OpId, index: usize) -> Result<BlockId> {
        let region = self.module.regions(op).get(index);
        match region.map(|&region| self.module.blocks(region)) {
            Some(&[block]) => Ok(block),
            _ => bail!(InvalidProgram, "region {index} must have exactly one block"),
        }
    }

    fn callee(&self, op: OpId, attribute: &str) -> Result<Function> {
        self.named_function(self.module.symbol_attr(op, attribute))
            .within(|| format!("attribute '{attribute}'"))
    }

    fn named_function(&self, name: Option<&str>) -> Result<Function> {
        let name = name.unwrap_or_default();
        self.symbols
            .function(self.module, name)
            .ok_or_else(|| error!(InvalidProgram, "there is no function '{name}'"))
    }
}

pub(in crate::runtime) fn unsupported(module: &Module, op: OpId) -> Error {
    locate(error!(Unsupported, "{CANNOT_RUN}"), module, op)
}

fn locate(error: Error, module: &Module, op: OpId) -> Error {
    let function = module.enclosing_function(op).map_or("", |function| function.name(module));
    error.within(format!("{} in function '{function}'", module.describe(op)))
}

/// What names a resource within its model. Without a `shared_name`, that is its node.
fn shared_name(module: &Module, op: OpId) -> String {
    let text = |name| module.str_attr(op, name).filter(|text| !text.is_empty());
    let name = text("shared_name").map_or_else(|| module.location(op).describe(""), str::to_owned);
    text("container").map_or(name.clone(), |container| format!("{container}/{name}"))
}

impl Planned {
    fn constant(value: Value) -> Self {
        Self::Forwarded(vec![Operand::Constant(value)])
    }

    fn step(action: Action, operands: Vec<Operand>, effects: Effects) -> Self {
        Self::Step { action: Box::new(action), operands, effects, leading: Vec::new() }
    }
}

impl BlockDraft {
    /// Gives each value the next slot.
    fn define(&mut self, values: &[ValueId]) {
        self.values.extend(values.iter().copied().zip((self.slots..).map(Operand::Slot)));
        self.slots += values.len();
    }

    fn operands(&self, values: &[ValueId]) -> Result<Vec<Operand>> {
        let operands: Option<_> =
            values.iter().map(|value| self.values.get(value).cloned()).collect();
        operands.ok_or_else(|| error!(InvalidProgram, "a value is used before it is defined"))
    }

    fn record(&mut self, module: &Module, op: OpId, planned: Planned) -> Result<()> {
        let results = module.results(op);
        let known = match planned {
            Planned::Forwarded(known) => {
                ensure!(
                    known.len() == results.len(),
                    InvalidProgram,
                    "expected {} results",
                    known.len()
                );
                known
            }
            Planned::Step { action, operands, effects, leading } => {
                let first = self.slots;
                self.define(results.get(leading.len()..).unwrap_or_default());
                self.steps.push(Step {
                    op,
                    action: *action,
                    operands,
                    results: first..self.slots,
                    effects,
                });
                leading
            }
        };
        self.values.extend(results.iter().copied().zip(known));
        Ok(())
    }
}
