//! Finds the loops whose steps have embedding passes, and the stage of each op in them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::compiler::analysis::attributes::{COMPILATION_STATUS, REPLICATION_INFO};
use crate::compiler::analysis::{Aliases, CallKind, CallSite, SideEffects};
use crate::compiler::bridge::clustering::clusters::{METADATA, REPLICATED_INPUT, is_packed};
use crate::compiler::pass::PassResult;
use crate::compiler::transforms::values::for_each_input;
use crate::ir::{Function, Module, OpId, SymbolTable, ValueId};

/// Puts an op in the forward or the backward stage.
pub(super) const MARK: &str = "_embedding_pipelining";
/// An option of both passes. TensorFlow's take only packed variables, which a CPU cannot hold.
pub(super) const UNPACKED: &str = "unpacked-variables";
const COMPILATION_RESULT: &str = "tf.TPUCompilationResult";

/// In the order in which one step runs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Stage {
    /// What the host does before the TPU starts. Its later work goes with the stage it waits for.
    Host,
    Forward,
    Core,
    Backward,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Host, Self::Forward, Self::Core, Self::Backward];
}

/// The body of a loop with one replicated computation.
pub(super) struct TrainingStep {
    pub site: CallSite,
    pub metadata: OpId,
    pub compilation_result: OpId,
    /// For each op directly in the body but the metadata and the return.
    pub stages: FxHashMap<OpId, Stage>,
    /// Whether the program asks that steps not overlap.
    pub is_sequential: bool,
}

/// Each step is left with one handle for each resource, so that no handle passes between stages.
pub(super) fn find_steps(
    module: &mut Module,
    symbols: &SymbolTable,
) -> PassResult<Vec<TrainingStep>> {
    let marked = marked_ops(module)?;
    if marked.is_empty() {
        return Ok(Vec::new());
    }
    let users = module.symbol_users(module.root());
    let (aliases, effects) = (Aliases::new(module, symbols), SideEffects::new(module));
    let mut steps = Vec::new();
    for (body, marks) in marked {
        if marks.iter().all(|&(_, stage)| stage == Stage::Backward) {
            let message = "embedding backwards pass op with no forwards pass ops";
            return Err(module.op_error(marks[0].0, message));
        }
        let callers = users.get(body.name(module)).map_or(&[][..], Vec::as_slice);
        let site = only_loop(module, symbols, body, callers)?;
        let (metadata, compilation_result) = describing_ops(module, body)?;
        use_original_handles(module, &aliases, body);
        let asks_for_sequence = |&(op, _): &(OpId, Stage)| {
            module.str_attr(op, MARK).is_some_and(|mark| mark.ends_with("_sequential"))
        };
        let is_sequential = marks.iter().any(asks_for_sequence);
        let fixed = marks.into_iter().chain([(compilation_result, Stage::Forward)]).collect();
        let stages = assign_stages(module, &effects, body, &fixed)?;
        steps.push(TrainingStep { site, metadata, compilation_result, stages, is_sequential });
    }
    Ok(steps)
}

impl TrainingStep {
    pub fn condition(&self) -> Function {
        self.site.callees[0]
    }

    pub fn body(&self) -> Function {
        self.site.callees[1]
    }

    /// `None` for an argument of the body.
    pub fn stage_of(&self, module: &Module, value: ValueId) -> Option<Stage> {
        self.stages.get(&module.defining_op(value)?).copied()
    }

    /// A variable may enter the replicated computation only once, and packed unless `may_be_unpacked`.
    pub fn check_variables(&self, module: &Module, may_be_unpacked: bool) -> PassResult {
        let arguments = self.body().arguments(module).iter();
        for &handle in arguments.filter(|&&it| module.ty(it).is_resource()) {
            let mut inputs: Vec<OpId> =
                module.users(handle).filter(|&op| module.is(op, REPLICATED_INPUT)).collect();
            inputs.sort();
            inputs.dedup();
            let is_refused = |&&input: &&OpId| !may_be_unpacked && !is_packed(module, input);
            if let Some(&input) = inputs.iter().find(is_refused) {
                return Err(module.op_error(input, "unexpected variable input, not packed"));
            }
            if let [first, _, ..] = inputs[..] {
                let message = "unexpected multiple TPUReplicatedInputOp for single argument";
                return Err(module.op_error(first, message));
            }
        }
        Ok(())
    }

    /// The ops of one stage, in order.
    pub fn ops(&self, module: &Module, stage: Stage) -> Vec<OpId> {
        let ops = module.iter_ops(self.body().body(module));
        ops.filter(|op| self.stages.get(op) == Some(&stage)).collect()
    }
}

fn marked_ops(module: &Module) -> PassResult<BTreeMap<Function, Vec<(OpId, Stage)>>> {
    let mut marked: BTreeMap<Function, Vec<(OpId, Stage)>> = BTreeMap::new();
    for function in module.functions() {
        for op in module.iter_ops(function.body(module)) {
            let stage = match module.str_attr(op, MARK) {
                None => continue,
                Some("forward" | "forward_sequential") => Stage::Forward,
                Some("backward" | "backward_sequential") => Stage::Backward,
                Some(other) => {
                    let message =
                        format!("embedding op has unknown {MARK} attribute value {other}.");
                    return Err(module.op_error(op, message));
                }
            };
            marked.entry(function).or_default().push((op, stage));
        }
    }
    Ok(marked)
}

fn only_loop(
    module: &Module,
    symbols: &SymbolTable,
    body: Function,
    callers: &[OpId],
) -> PassResult<CallSite> {
    let mut found = None;
    for &caller in callers {
        let site = CallSite::of(module, symbols, caller)
            .filter(|site| site.kind == CallKind::Loop && site.callees[1] == body)
            .filter(|site| site.callees[0].returned(module).len() == 1)
            .filter(|_| !module.contains(body.0, caller))
            .ok_or_else(|| module.op_error(caller, "non while use of function."))?;
        if found.replace(site).is_some() {
            return Err(module.op_error(caller, "multiple users of function."));
        }
    }
    found.ok_or_else(|| module.op_error(body.0, "unable to find while body user."))
}

fn describing_ops(module: &Module, body: Function) -> PassResult<(OpId, OpId)> {
    let only = |name: &str| {
        let found = module.iter_ops(body.body(module)).filter(|&op| module.is(op, name));
        match found.collect::<Vec<_>>()[..] {
            [op] => Ok(op),
            _ => Err(module.op_error(body.0, format!("number of {name} in loop body is not 1"))),
        }
    };
    let (metadata, result) = (only(METADATA)?, only(COMPILATION_RESULT)?);
    let cluster = module.str_attr(metadata, REPLICATION_INFO).unwrap_or_default();
    let reported = module.str_attr(result, COMPILATION_STATUS).unwrap_or_default();
    if cluster != reported {
        let message =
            format!("is not part of the replication region \"{cluster}\" vs \"{reported}\"");
        return Err(module.op_error(result, message));
    }
    Ok((metadata, result))
}

fn use_original_handles(module: &mut Module, aliases: &Aliases, body: Function) {
    for op in module.ops(body.body(module)) {
        for result in module.results(op).to_vec() {
            let origin = aliases.origin(result);
            if origin != result && module.defining_block(origin) == module.parent_block(op) {
                module.replace_all_uses(result, origin);
            }
        }
    }
    body.update_type(module);
}

/// An op that is not `fixed` goes to the core stage if it is replicated and to the host's if not,
/// unless the ops that it must precede or follow say otherwise.
fn assign_stages(
    module: &Module,
    effects: &SideEffects,
    body: Function,
    fixed: &FxHashMap<OpId, Stage>,
) -> PassResult<FxHashMap<OpId, Stage>> {
    let mut ops = module.ops_without_terminator(body.body(module));
    ops.retain(|&op| !module.is(op, METADATA));
    let mut needs = effects.predecessors(module, body.body(module));
    let mut latest = fixed.clone();
    for &op in ops.iter().rev() {
        let needed = needs.entry(op).or_default();
        for_each_input(module, op, &mut |input| needed.extend(module.defining_op(input)));
        let bound = latest.get(&op).copied().unwrap_or(Stage::Backward);
        for &other in needed.iter() {
            latest.entry(other).and_modify(|stage| *stage = bound.min(*stage)).or_insert(bound);
        }
    }
    let mut stages: FxHashMap<OpId, Stage> = FxHashMap::default();
    for op in ops {
        let earliest = needs[&op].iter().filter_map(|other| stages.get(other)).max();
        let usual = if module.has_attr(op, REPLICATION_INFO) { Stage::Core } else { Stage::Host };
        let wanted = latest.get(&op).map_or(usual, |&bound| bound.min(usual));
        let stage = fixed.get(&op).copied().unwrap_or(wanted.max(*earliest.unwrap_or(&wanted)));
        if earliest.is_some_and(|&earliest| earliest > stage) {
            let message = "is in the embedding's forward pass, but must follow its backward pass";
            return Err(module.op_error(op, message));
        }
        stages.insert(op, stage);
    }
    Ok(stages)
}
