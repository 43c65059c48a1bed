//! Lets a training loop keep its mirrored variables in whatever format the compiler likes.
//!
//! Needs merged variables and a hoisted compile op, in the only `replicate` of a `WhileRegion`.
//! Leaves a `TPUReshardVariables` before the execute op, which converts the variables unless a state
//! variable says that they already are, and another after the loop, which converts them back. A
//! variable that anything else in the loop could see is left alone.

use rustc_hash::FxHashSet;

use super::emit::Emitter;
use super::runtime_ops::{Compile, Execute};
use crate::compiler::analysis::Aliases;
use crate::compiler::analysis::attributes::{DEVICE, MIRRORED_VARIABLE_INDICES};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{At, Attribute, Module, NewOp, OpId, SymbolTable, Type, ValueId};
use crate::proto::tpu::XlaSharding;
use crate::tensor::DType;

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-variable-runtime-reformatting",
    summary: "Keep a training loop's variables in the compiler's format until it ends",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let aliases = Aliases::new(module, &SymbolTable::new(module));
    for (number, op) in module.find(module.root(), "tf.WhileRegion").into_iter().enumerate() {
        let Some(training) = TrainingLoop::of(module, op) else { continue };
        let variables = training.private_variables(module, &aliases);
        if !variables.is_empty() {
            training.reformat(module, &variables, number)?;
        }
    }
    Ok(())
}

struct TrainingLoop {
    op: OpId,
    replicate: Replicate,
    execute: Execute,
    compile: Compile,
    /// The core of each replica.
    cores: Vec<Attribute>,
}

struct Variable {
    /// The argument of the replicate.
    argument: ValueId,
    /// Its position among the inputs of the execute op.
    input: usize,
}

impl TrainingLoop {
    fn of(module: &Module, op: OpId) -> Option<Self> {
        let body = module.entry_block(*module.regions(op).get(1)?)?;
        let replicates: Vec<_> =
            module.iter_ops(body).filter_map(|op| Replicate::of(module, op)).collect();
        let &[replicate] = &replicates[..] else { return None };
        let &[execute] = &Execute::all_in(module, replicate.0)[..] else { return None };
        let compile = Compile::in_launch(module, module.defining_op(execute.program)?)?;
        let cores = replicate.devices(module)?.get(execute.device(module))?.as_array()?.to_vec();
        (cores.len() == replicate.replicas(module)).then_some(Self {
            op,
            replicate,
            execute,
            compile,
            cores,
        })
    }

    /// The mirrored variables that exist before the loop, and that only the execute op uses in it.
    fn private_variables(&self, module: &Module, aliases: &Aliases) -> Vec<Variable> {
        let Some(seen) = self.seen_elsewhere(module, aliases) else { return Vec::new() };
        let indices = |op, name| module.ints_attr(op, name).unwrap_or_default();
        let mirrored = FxHashSet::from_iter(indices(self.replicate.0, MIRRORED_VARIABLE_INDICES));
        let is_outside = |&handle: &ValueId| {
            !module.regions(self.op).iter().any(|&region| module.is_defined_in(handle, region))
        };
        let variable = |input: i64| {
            let input = usize::try_from(input).ok()?;
            let argument = aliases.origin(*self.execute.inputs(module).get(input)?);
            let is_private = self.replicate.is_argument(module, argument)
                && mirrored.contains(&(module.position(argument) as i64))
                && self.replicate.inputs(module, argument).iter().all(is_outside)
                && aliases
                    .resources(module, argument)?
                    .iter()
                    .all(|resource| !seen.contains(resource));
            is_private.then_some(Variable { argument, input })
        };
        indices(self.execute.op, Execute::READS).into_iter().filter_map(variable).collect()
    }

    /// The variables that other ops of the loop use, or `None` if those could be any.
    fn seen_elsewhere(&self, module: &Module, aliases: &Aliases) -> Option<FxHashSet<ValueId>> {
        let mut seen = FxHashSet::default();
        for op in module.walk(self.op) {
            let only_passes_on = matches!(
                module.name(op),
                "tf.Identity"
                    | "tf.IdentityN"
                    | "tf.WhileRegion"
                    | "tf.Yield"
                    | tf_device::REPLICATE
                    | tf_device::RETURN
            );
            if only_passes_on || op == self.execute.op {
                continue;
            }
            // A function can reach a variable by its name.
            if !module.symbol_references(op).is_empty() {
                return None;
            }
            for &handle in
                module.operands(op).iter().filter(|&&operand| module.ty(operand).is_resource())
            {
                seen.extend(aliases.resources(module, handle)?);
            }
        }
        Some(seen)
    }

    fn reformat(&self, module: &mut Module, variables: &[Variable], number: usize) -> PassResult {
        let mut metadata = self
            .compile
            .metadata(module)
            .map_err(|error| module.op_error(self.compile.0, error))?;
        for variable in variables {
            let missing = || module.op_error(self.compile.0, "has metadata for too few arguments");
            metadata
                .args
                .get_mut(variable.input)
                .ok_or_else(missing)?
                .set_enable_xla_sharding(XlaSharding::Allowed);
        }
        self.compile.set_metadata(module, &metadata);

        let states = self.create_states(module, number);
        self.restore_after_loop(module, variables, &states);
        let handles = variables
            .iter()
            .map(|variable| module.operand(self.execute.op, variable.input))
            .collect();
        let state = add_states(module, self.replicate, &states);
        self.reshard(module, self.execute.launch, handles, self.execute.program, state);
        Ok(())
    }

    /// For each replica, a variable that holds the key of the program whose format is in use.
    fn create_states(&self, module: &mut Module, number: usize) -> Vec<ValueId> {
        let ty = Type::tensor(&[], Type::resource([Type::tensor(&[2], DType::String)]));
        let mut emit = Emitter::before(module, self.op);
        let state = |(replica, core): (usize, &Attribute)| {
            let name = format!("variable_format_of_loop_{number}_replica_{replica}");
            let named = |new: NewOp| new.attr("container", "").attr("shared_name", name);
            let op =
                emit.op("tf.VarHandleOp", |new| named(new).attr(DEVICE, core).result(ty.clone()));
            emit.module.result(op, 0)
        };
        self.cores.iter().enumerate().map(state).collect()
    }

    fn restore_after_loop(&self, module: &mut Module, variables: &[Variable], states: &[ValueId]) {
        let restore = Replicate::create(
            module,
            At::After(self.op),
            module.location(self.op),
            self.cores.len(),
        );
        let devices = self.replicate.devices(module).cloned().unwrap_or_default();
        module.set_attr(restore.0, "devices", devices);
        let plain_format = Emitter::before(module, restore.0).empty_strings(&[3]);
        let pass_in = |&Variable { argument, .. }: &Variable| {
            let (inputs, ty) =
                (self.replicate.inputs(module, argument).to_vec(), module.ty(argument).clone());
            if self.replicate.is_packed(module, argument) {
                restore.add_packed(module, inputs[0], ty)
            } else {
                restore.add_replicated(module, &inputs, ty)
            }
        };
        let handles = variables.iter().map(pass_in).collect();
        let state = add_states(module, restore, states);
        let end = module.terminator(restore.body(module)).expect("a new replicate has a return");
        self.reshard(module, end, handles, plain_format, state);
    }

    fn reshard(
        &self,
        module: &mut Module,
        before: OpId,
        handles: Vec<ValueId>,
        format: ValueId,
        state: ValueId,
    ) {
        let describe = |new: NewOp| new.operands(handles).operands([format, state]);
        let op = Emitter::before(module, before).op("tf.TPUReshardVariables", describe);
        let core = self.execute.device(module).to_string();
        tf_device::wrap_in_launch(module, op, &core);
    }
}

/// The new argument goes before the packed ones, whose positions change.
fn add_states(module: &mut Module, replicate: Replicate, states: &[ValueId]) -> ValueId {
    let state = replicate.add_replicated(module, states, module.ty(states[0]).clone());
    if let Some(mirrored) = module.ints_attr(replicate.0, MIRRORED_VARIABLE_INDICES) {
        let position = module.position(state) as i64;
        let shifted =
            mirrored.into_iter().map(|index| index.saturating_add(i64::from(index >= position)));
        module.set_attr(replicate.0, MIRRORED_VARIABLE_INDICES, Attribute::array(shifted));
    }
    state
}
