//! Makes an execute op take variables in place of the values read from them, and write their new
//! values itself, so that they never leave the core.
//!
//! Needs the output of `tf-tpu-rewrite`. A variable is merged if it lives on the executing core,
//! and nothing else touches it between its read and the launch. Its write is merged if the same
//! holds afterwards. Leaves a `TPUExecuteAndUpdateVariables` wherever one was merged.

use rustc_hash::{FxHashMap, FxHashSet};

use super::regions::drop_results;
use super::runtime_ops::{Execute, step_of};
use super::variables::{ask_variable_for_shape, movable_into};
use crate::compiler::analysis::attributes::value_device;
use crate::compiler::analysis::{Aliases, SideEffects};
use crate::compiler::bridge::clustering::clusters::visible_results;
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_device::Replicate;
use crate::ir::{Attribute, Module, OpId, SymbolTable, ValueId};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-merge-variables-with-execute",
    summary: "Merge the reads and writes of on-device variables into the execute op",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut executes = Execute::all_in(module, module.root());
    executes.retain(|execute| module.is(execute.op, Execute::NAME));
    let (effects, aliases) =
        (SideEffects::new(module), Aliases::new(module, &SymbolTable::new(module)));
    let same_step =
        |a: &Execute, b: &Execute| step_of(module, a.launch) == step_of(module, b.launch);
    for cores in executes.chunk_by(same_step).collect::<Vec<_>>() {
        let step = step_of(module, cores[0].launch);
        let mut variables = candidates(module, &aliases, cores);
        check_no_other_resources(module, &variables)?;
        let accesses = variables.iter().flat_map(Variable::accesses);
        let movable = movable_into(module, &effects, step, accesses);
        variables.retain(|variable| movable.contains(&variable.read.op));
        for variable in &mut variables {
            variable.update.take_if(|update| !movable.contains(&update.write.op));
        }
        merge(module, step, &variables);
    }
    Ok(())
}

/// Every resource that the merged op takes must be one of its variables.
fn check_no_other_resources(module: &Module, variables: &[Variable]) -> PassResult {
    for variables in variables.chunk_by(Variable::shares_execute) {
        let op = variables[0].execute.op;
        if module.operands(op).iter().any(|&operand| module.ty(operand).is_resource()) {
            return Err(
                module.op_error(op, "found a resource that was neither read nor written to")
            );
        }
    }
    Ok(())
}

/// A variable whose value is an input of `execute`.
struct Variable {
    execute: Execute,
    input: usize,
    read: Read,
    update: Option<Update>,
}

#[derive(Clone, Copy)]
struct Update {
    output: usize,
    write: Assign,
}

impl Variable {
    fn shares_execute(&self, other: &Self) -> bool {
        self.execute.op == other.execute.op
    }

    fn accesses(&self) -> impl Iterator<Item = OpId> + use<> {
        [self.read.op].into_iter().chain(self.update.map(|update| update.write.op))
    }
}

/// The variables that one step reads just once, and writes at most once, on the cores that hold them.
fn candidates(module: &Module, aliases: &Aliases, cores: &[Execute]) -> Vec<Variable> {
    let mut variables = Vec::new();
    let mut taken = FxHashSet::default();
    for &execute in cores {
        let updates = updates_by_handle(module, aliases, execute);
        let first = variables.len();
        for (input, &value) in execute.inputs(module).iter().enumerate() {
            // A value that several cores take is the first one's to merge.
            let Some(read) =
                Read::producing(module, value).filter(|read| !taken.contains(&read.op))
            else {
                continue;
            };
            let updates = updates.get(&aliases.origin(read.handle)).map_or(&[][..], Vec::as_slice);
            if updates.len() <= 1 && is_on_core(module, aliases, read.handle, execute) {
                variables.push(Variable { execute, input, read, update: updates.first().copied() });
            }
        }
        taken.extend(variables[first..].iter().map(|variable| variable.read.op));
    }

    let resources = |variable: &Variable| -> Option<FxHashSet<ValueId>> {
        Some(aliases.resources(module, variable.read.handle)?.into_iter().collect())
    };
    let mut reads: FxHashMap<ValueId, usize> = FxHashMap::default();
    for resource in variables.iter().filter_map(resources).flatten() {
        *reads.entry(resource).or_default() += 1;
    }
    variables.retain(|variable| {
        resources(variable).is_some_and(|all| all.iter().all(|one| reads[one] == 1))
    });
    variables
}

fn updates_by_handle(
    module: &Module,
    aliases: &Aliases,
    execute: Execute,
) -> FxHashMap<ValueId, Vec<Update>> {
    let mut updates: FxHashMap<ValueId, Vec<Update>> = FxHashMap::default();
    for (output, result) in visible_results(module, execute.launch).into_iter().enumerate() {
        if let Some(write) = Assign::consuming(module, result) {
            updates.entry(aliases.origin(write.handle)).or_default().push(Update { output, write });
        }
    }
    updates
}

/// A replica's own variables are on its core; one that all replicas share is not.
fn is_on_core(module: &Module, aliases: &Aliases, handle: ValueId, execute: Execute) -> bool {
    let origin = aliases.origin(handle);
    match Replicate::enclosing(module, execute.op) {
        Some(replicate) => replicate.is_argument(module, origin),
        None => {
            value_device(module, handle).or(value_device(module, origin))
                == Some(execute.device(module))
        }
    }
}

fn merge(module: &mut Module, step: OpId, variables: &[Variable]) {
    let mut unused = FxHashSet::default();
    for variable in variables {
        module.set_operand(variable.execute.op, variable.input, variable.read.handle);
        retire_read(module, variable.read);
        if let Some(Update { output, write }) = variable.update {
            unused.extend([write.value, module.result(variable.execute.launch, output)]);
            module.erase(write.op);
        }
    }
    drop_results(module, step, &unused);
    for variables in variables.chunk_by(Variable::shares_execute) {
        let Execute { op, launch, .. } = variables[0].execute;
        drop_results(module, launch, &unused);
        let returned = module.yielded(module.body(launch)).to_vec();
        module.set_results(op, &returned);

        let output =
            |variable: &Variable| variable.update.map_or(-1, |update| update.output as i64);
        module.set_name(op, Execute::WITH_VARIABLES);
        module.attrs_mut(op).retain(|name, _| !matches!(name, "Targs" | "Tresults"));
        module.set_attr(
            op,
            Execute::READS,
            Attribute::array(variables.iter().map(|variable| variable.input as i64)),
        );
        module.set_attr(op, Execute::UPDATES, Attribute::array(variables.iter().map(output)));
    }
}

/// Erases a read of which at most the shape is still wanted.
fn retire_read(module: &mut Module, read: Read) {
    let users: Vec<OpId> = module.users(read.value).collect();
    if users.iter().all(|&user| module.is(user, "tf.Shape") && module.operands(user).len() == 1) {
        users
            .into_iter()
            .for_each(|shape| ask_variable_for_shape(module, shape, read.handle, read.op));
        module.erase(read.op);
    }
}
