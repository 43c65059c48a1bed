//! Overlaps the steps of an embedding loop, so that the embedding hardware and the core both work.
//!
//! Needs functional form and canonical attributes. Leaves a loop whose iteration `i` runs
//! `backward(i - 2)`, `core(i - 1)`, `host(i)` and `forward(i)`, between code that fills and
//! drains that pipeline.
//!
//! Unlike TensorFlow's pass, this one never changes a result. It guards against loops of fewer than
//! two steps, and leaves to sequencing a loop whose forward pass would see stale values.

use std::collections::BTreeMap;

use super::stages::{StageFunction, call, extract, new_function, rename_cluster};
use super::step::{MARK, Stage, TrainingStep, UNPACKED, find_steps};
use crate::compiler::analysis::{Effects, SideEffects};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::{cast, cast_all};
use crate::ir::{At, Attribute, Function, Module, NewOp, OpId, SymbolTable, Type, ValueId};
use crate::tensor::DType;

pub(crate) const PASS: Pass = Pass {
    name: "tf-embedding-pipelining",
    summary: "Overlap the steps of an embedding loop",
    run,
};

const NAMES: [&str; 4] = ["non_tpu", "sc_forward", "core_tpu", "sc_backward"];

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let may_be_unpacked = context.option_or(UNPACKED, false)?;
    let mut symbols = SymbolTable::new(module);
    for mut step in find_steps(module, &symbols)? {
        if !step.is_sequential {
            step.check_variables(module, may_be_unpacked)?;
        }
        // A loop in another that was pipelined has been replaced by copies.
        if module.is_erased(step.site.op) || step.is_sequential || !can_overlap(module, &step) {
            continue;
        }
        capture_arguments(module, &mut step);
        let stages = extract(module, &mut symbols, &mut step, NAMES);
        Pipeline { module, symbols: &mut symbols, step: &step, stages: &stages }.replace_loop();
        let body = Some(step.body()).filter(|body| !body.is_public(module));
        for function in stages[1..].iter().map(|stage| stage.function).chain(body) {
            symbols.erase(module, function.0);
        }
        for op in module.walk(step.body().0) {
            module.remove_attr(op, MARK);
        }
    }
    Ok(())
}

/// Whether the next step's condition and first two stages may run before this step's last two.
fn can_overlap(module: &Module, step: &TrainingStep) -> bool {
    let (body, condition, analysis) = (step.body(), step.condition(), SideEffects::new(module));
    // Summaries are numbered by step, and would be written with the wrong one.
    if !module.find(body.0, "tf.WriteSummary").is_empty() {
        return false;
    }
    let (mut early, mut late) = (Effects::default(), Effects::default());
    for (&op, &stage) in &step.stages {
        analysis.add_to(if stage < Stage::Core { &mut early } else { &mut late }, module, op);
    }
    // The condition's handles are not the body's, so any effect of it counts against all.
    let is_independent = !early.conflicts_with(&late)
        && (late.is_pure() || analysis.of(module, condition.0).is_pure());
    let is_early_user = |user| {
        let op = module.ancestor_in_block(user, body.body(module));
        // A value that the body only hands on changes its place in the host's stage.
        op.and_then(|op| step.stages.get(&op)).is_none_or(|&stage| stage < Stage::Core)
    };
    let is_ready_in_time = |(index, &next): (usize, &ValueId)| {
        step.stage_of(module, next) < Some(Stage::Core)
            || !(module.is_used(condition.arguments(module)[index])
                || module.users(body.arguments(module)[index]).any(is_early_user))
    };
    is_independent && body.returned(module).iter().enumerate().all(is_ready_in_time)
}

/// A stage that computes a carried value runs ahead of the later ones. It therefore hands them the
/// value that their own step began with.
fn capture_arguments(module: &mut Module, step: &mut TrainingStep) {
    let body = step.body().body(module);
    let Some(end) = step.body().return_op(module) else { return };
    let identity = |module: &mut Module, step: &mut TrainingStep, value, stage| {
        let new = NewOp::new("tf.Identity", module.location(end)).operand(value);
        let op = module.create(At::Start(body), new.result(module.ty(value).clone()));
        step.stages.insert(op, stage);
        module.result(op, 0)
    };
    for (index, argument) in module.arguments(body).to_vec().into_iter().enumerate() {
        let next = module.operand(end, index);
        if next != argument && module.defining_op(next).is_none() {
            let moved = identity(module, step, next, Stage::Host);
            module.set_operand(end, index, moved);
        }
    }
    for (index, argument) in module.arguments(body).to_vec().into_iter().enumerate() {
        let Some(stage) = step.stage_of(module, module.operand(end, index)) else { continue };
        let is_later = |module: &Module, step: &TrainingStep, user| {
            module.ancestor_in_block(user, body).and_then(|op| step.stages.get(&op)) > Some(&stage)
        };
        if module.users(argument).any(|user| is_later(module, step, user)) {
            let copy = identity(module, step, argument, stage);
            module.replace_uses_if(argument, copy, |module, it| is_later(module, step, it.op));
        }
    }
}

/// What a step's finished stages computed, by the value of the original body that it stands for.
type Renaming = BTreeMap<ValueId, ValueId>;

#[derive(Clone, Default)]
struct State {
    /// The latest of each value that the loop carries.
    carried: Vec<ValueId>,
    /// The steps that have begun and not ended, oldest first.
    frames: Vec<Renaming>,
}

impl State {
    fn values(&self) -> Vec<ValueId> {
        self.carried.iter().chain(self.frames.iter().flat_map(Renaming::values)).copied().collect()
    }

    fn rebind(&mut self, values: &[ValueId]) {
        let slots =
            self.carried.iter_mut().chain(self.frames.iter_mut().flat_map(Renaming::values_mut));
        slots.zip(values).for_each(|(slot, &value)| *slot = value);
    }
}

/// Writes the pipelined loop. Each method puts its ops before `end` and brings `state` up to date.
struct Pipeline<'a> {
    module: &'a mut Module,
    symbols: &'a mut SymbolTable,
    step: &'a TrainingStep,
    stages: &'a [StageFunction; 4],
}

impl Pipeline<'_> {
    fn replace_loop(&mut self) {
        let op = self.step.site.op;
        let (operands, types) = (self.module.operands(op).to_vec(), self.carried_types());
        let mut state =
            State { carried: cast_all(self.module, op, &operands, &types), frames: vec![] };
        self.if_another_step(op, &mut state, Self::first_step, |_, _, _| {});
        let results = cast_all(self.module, op, &state.carried, &self.module.result_types(op));
        self.module.replace_op(op, &results);
    }

    fn first_step(&mut self, end: OpId, state: &mut State) {
        self.begin_step(end, state);
        self.outline(end, state, "start_step_0", &[(Stage::Forward, 0)]);
        self.if_another_step(end, state, Self::further_steps, Self::last_step);
    }

    fn further_steps(&mut self, end: OpId, state: &mut State) {
        self.begin_step(end, state);
        self.outline(end, state, "start_step_1", &[(Stage::Forward, 1), (Stage::Core, 0)]);
        self.steady_loop(end, state);
        self.outline(end, state, "finish_step_nm2", &[(Stage::Backward, 0)]);
        self.last_step(end, state);
    }

    fn last_step(&mut self, end: OpId, state: &mut State) {
        self.outline(end, state, "finish_step_nm1", &[(Stage::Core, 0), (Stage::Backward, 0)]);
    }

    /// The loop carries its own condition, ahead of the state.
    fn steady_loop(&mut self, end: OpId, state: &mut State) {
        let operands = [vec![self.condition(end, state)], state.values()].concat();
        let types = self.module.types(&operands);
        let (condition, _) = self.new_function("new_while_cond", types.clone());
        condition.set_returned(self.module, &[condition.arguments(self.module)[0]]);
        let (body, body_end) = self.new_function("new_while_body", types.clone());
        self.module.move_ops(&[condition.0, body.0], At::Before(self.step.body().0));
        state.rebind(&body.arguments(self.module)[1..]);
        self.run_stage(body_end, state, Stage::Backward, 0);
        self.run_stage(body_end, state, Stage::Core, 0);
        self.begin_step(body_end, state);
        self.run_stage(body_end, state, Stage::Forward, 1);
        let returned = [vec![self.condition(body_end, state)], state.values()].concat();
        body.set_returned(self.module, &returned);

        let mut new =
            NewOp::new("tf.While", self.module.location(end)).operands(operands).results(types);
        new.attributes = self.module.attrs(self.step.site.op).clone();
        new.attributes.retain(|name, _| matches!(name, "parallel_iterations" | "shape_invariant"));
        let symbol = |function: Function| Attribute::symbol(function.name(self.module));
        let new = new.attr("cond", symbol(condition)).attr("body", symbol(body));
        let op = self.module.create(At::Before(end), new.attr("is_stateless", false));
        state.rebind(&self.module.results(op)[1..]);
    }

    /// Both branches must end all steps.
    fn if_another_step(
        &mut self,
        end: OpId,
        state: &mut State,
        then: fn(&mut Self, OpId, &mut State),
        otherwise: fn(&mut Self, OpId, &mut State),
    ) {
        let location = self.module.location(end);
        let new = NewOp::new("tf.IfRegion", location.clone()).operand(self.condition(end, state));
        let new = new.attr("is_stateless", false).results(self.carried_types()).body([]).body([]);
        let op = self.module.create(At::Before(end), new);
        for (index, branch) in [then, otherwise].into_iter().enumerate() {
            let at = At::End(self.module.region_body(op, index));
            let yielded = self.module.create(at, NewOp::new("tf.Yield", location.clone()));
            let mut state = state.clone();
            branch(self, yielded, &mut state);
            self.module.set_operands(yielded, &state.carried);
        }
        *state = State { carried: self.module.results(op).to_vec(), frames: Vec::new() };
    }

    fn condition(&mut self, end: OpId, state: &State) -> ValueId {
        let (function, flag) = (self.step.condition(), Type::tensor(&[], DType::Bool));
        let types = function.input_types(self.module).to_vec();
        let arguments = cast_all(self.module, end, &state.carried, &types);
        let value = call(self.module, end, function, &arguments)[0];
        if *self.module.ty(value) == flag {
            return value;
        }
        let new = NewOp::new("tf.ToBool", self.module.location(end)).operand(value).result(flag);
        self.module.create_value(At::Before(end), new)
    }

    fn begin_step(&mut self, end: OpId, state: &mut State) {
        state.frames.push(Renaming::new());
        self.run_stage(end, state, Stage::Host, state.frames.len() - 1);
    }

    /// Runs stages, each with the position of its step among the frames, in a function of their own.
    fn outline(&mut self, end: OpId, state: &mut State, name: &str, stages: &[(Stage, usize)]) {
        let arguments = state.values();
        let (function, inner_end) = self.new_function(name, self.module.types(&arguments));
        state.rebind(function.arguments(self.module));
        stages.iter().for_each(|&(stage, frame)| self.run_stage(inner_end, state, stage, frame));
        function.set_returned(self.module, &state.values());
        state.rebind(&call(self.module, end, function, &arguments));
    }

    fn run_stage(&mut self, end: OpId, state: &mut State, stage: Stage, frame: usize) {
        let (module, StageFunction { function, inputs, outputs }) =
            (&mut *self.module, &self.stages[stage as usize]);
        let current = |input: &ValueId| match module.defining_op(*input) {
            Some(_) => state.frames[frame][input],
            None => state.carried[module.position(*input)],
        };
        let arguments: Vec<ValueId> = inputs.iter().map(current).collect();
        let results = if stage == Stage::Host {
            call(module, end, *function, &arguments)
        } else {
            let copy = function.duplicate(module);
            rename_cluster(module, copy);
            module.inline_block(copy.body(module), At::Before(end), &arguments)
        };
        let computed: Renaming = outputs.iter().copied().zip(results).collect();
        let body = self.step.body();
        for (index, next) in body.returned(module).to_vec().iter().enumerate() {
            if let Some(&value) = computed.get(next) {
                let ty = body.input_types(module)[index].clone();
                state.carried[index] = cast(module, end, value, &ty);
            }
        }
        state.frames[frame].extend(computed);
        if stage == Stage::Backward {
            state.frames.remove(frame);
        }
    }

    /// Gives the function and its return.
    fn new_function(&mut self, name: &str, inputs: Vec<Type>) -> (Function, OpId) {
        let location = self.module.location(self.step.site.op);
        let function = new_function(self.module, self.symbols, location, name, inputs);
        (function, function.return_op(self.module).expect("a new function has a return"))
    }

    fn carried_types(&self) -> Vec<Type> {
        self.step.body().input_types(self.module).to_vec()
    }
}
