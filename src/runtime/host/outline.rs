//! A plan as a flat graph of what feeds what, for people to look at.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::plan::{Action, Block, Operand, Simple, Step};
use super::{Plan, Value};
use crate::hlo::Channel;
use crate::ir::Module;
use crate::runtime::state::{Store, VariableHandle};

/// Calls are drawn in place, so a small module can stand for a vast graph.
const MOST_STEPS: usize = 100_000;

#[derive(Debug, Default)]
pub(in crate::runtime) struct Outline {
    pub parts: Vec<Part>,
    /// From one part to another, by position.
    pub edges: BTreeSet<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::runtime) enum Part {
    /// By position among the function's inputs.
    Input(usize),
    Output(usize),
    Variable(Arc<str>),
    Cluster(String),
    /// One op, or several that are compiled together as `routine`.
    Host {
        ops: Vec<String>,
        routine: Option<String>,
        is_in_loop: bool,
    },
    Send(Channel),
    Receive(Channel),
}

/// The parts that a value comes from.
type Sources = BTreeSet<usize>;

impl Outline {
    /// `arguments` has each argument's variable, or `None` for the next input.
    pub fn of(plan: &Plan, arguments: &[Option<VariableHandle>], store: &Store) -> Self {
        let mut walk = Walk {
            module: &plan.module,
            store,
            outline: Self::default(),
            named: FxHashMap::default(),
            group: None,
            is_in_loop: false,
            steps_left: MOST_STEPS,
        };
        let mut inputs = (0..).map(Part::Input);
        let parts = arguments.iter().filter_map(|argument| {
            argument.map(|handle| Part::Variable(store.name(handle))).or_else(|| inputs.next())
        });
        let arguments = parts.map(|part| [walk.named(part)].into()).collect();
        for (index, result) in walk.block(&plan.body, arguments).iter().enumerate() {
            let output = walk.named(Part::Output(index));
            walk.connect(result, output);
        }
        walk.outline
    }
}

struct Walk<'a> {
    module: &'a Module,
    store: &'a Store,
    outline: Outline,
    named: FxHashMap<Part, usize>,
    /// The part that host ops join, while they are those of one routine.
    group: Option<usize>,
    is_in_loop: bool,
    steps_left: usize,
}

impl Walk<'_> {
    fn block(&mut self, block: &Block, mut slots: Vec<Sources>) -> Vec<Sources> {
        slots.resize(block.slots, Sources::new());
        for step in &block.steps {
            let Some(left) = self.steps_left.checked_sub(1) else { break };
            self.steps_left = left;
            let operands = self.fetch(&step.operands, &slots);
            for (slot, sources) in step.results.clone().zip(self.step(step, operands)) {
                slots[slot] = sources;
            }
        }
        self.fetch(&block.results, &slots)
    }

    fn fetch(&mut self, operands: &[Operand], slots: &[Sources]) -> Vec<Sources> {
        let sources = operands.iter().map(|operand| match operand {
            Operand::Slot(slot) | Operand::Take(slot) => slots[*slot].clone(),
            Operand::Constant(Value::Variable(handle)) => {
                [self.named(Part::Variable(self.store.name(*handle)))].into()
            }
            Operand::Constant(Value::Program(cluster, _)) => {
                [self.named(Part::Cluster(cluster.name.clone()))].into()
            }
            Operand::Constant(_) => Sources::new(),
        });
        sources.collect()
    }

    fn step(&mut self, step: &Step, mut operands: Vec<Sources>) -> Vec<Sources> {
        let part = match (&step.action, &operands[..]) {
            (Action::Simple(Simple::ReadVariable | Simple::ToBool), _) => return operands,
            (Action::Simple(Simple::PerReplica(_)), _) => return Vec::new(),
            (Action::Simple(Simple::AssignVariable { .. }), [variables, value]) => {
                variables.iter().for_each(|&variable| self.connect(value, variable));
                return Vec::new();
            }
            (Action::Simple(Simple::Send(end)), _) => self.named(Part::Send(end.channel.clone())),
            (Action::Receive(end), _) => {
                operands.clear();
                self.named(Part::Receive(end.channel.clone()))
            }
            (Action::Execute(_), [.., key]) => match key.first() {
                Some(&cluster) => cluster,
                None => self.host_op(step),
            },
            (Action::ExecuteStacked(routine, _), _) => {
                self.named(Part::Cluster(routine.name.clone()))
            }
            (
                Action::Simple(_) | Action::Evaluate(_) | Action::Execute(_) | Action::Dataset(_),
                _,
            ) => self.host_op(step),
            _ => return self.nested(&step.action, operands),
        };
        // A transfer names its launch by a key, which is no data.
        let is_send = matches!(self.outline.parts[part], Part::Send(_));
        let keys = if is_send { self.module.operand_types(step.op) } else { Vec::new() };
        for (index, sources) in operands.iter().enumerate() {
            if keys.get(index).is_none_or(|ty| ty.dtype() != Some(crate::DType::String)) {
                self.connect(sources, part);
            }
        }
        vec![[part].into(); step.results.len()]
    }

    fn nested(&mut self, action: &Action, operands: Vec<Sources>) -> Vec<Sources> {
        match action {
            Action::Accelerated(cluster) if self.group.is_some() => {
                self.block(&cluster.fallback, operands)
            }
            Action::Accelerated(cluster) => {
                self.group = Some(self.host_part(Some(cluster.routine.name.clone())));
                let results = self.block(&cluster.fallback, operands);
                self.group = None;
                results
            }
            Action::Call(body) => self.block(body, operands),
            Action::Batch(function) => self.block(&function.body, operands),
            Action::If(branches) => self.branches(branches, &operands),
            Action::Case(branches) => self.branches(branches, &operands),
            Action::While { condition, body, .. } => {
                let outer = std::mem::replace(&mut self.is_in_loop, true);
                self.block(condition, operands.clone());
                let results = self.block(body, operands);
                self.is_in_loop = outer;
                results
            }
            Action::Replicate { body, replicas, per_replica, .. } => {
                let (own, shared) = operands.split_at(per_replica * replicas);
                let own = own.chunks(*replicas).map(|all| all.iter().flatten().copied().collect());
                let results = self.block(body, own.chain(shared.iter().cloned()).collect());
                results.into_iter().flat_map(|result| vec![result; *replicas]).collect()
            }
            Action::Parallel(regions) => {
                regions.iter().flat_map(|region| self.block(region, operands.clone())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Each result comes from the selector, which is the first operand, and from every branch.
    fn branches(&mut self, branches: &[Arc<Block>], operands: &[Sources]) -> Vec<Sources> {
        let mut merged = Vec::new();
        for branch in branches {
            let results = self.block(branch, operands[1..].to_vec());
            merged.resize(results.len(), operands[0].clone());
            merged.iter_mut().zip(results).for_each(|(all, own)| all.extend(own));
        }
        merged
    }

    fn host_op(&mut self, step: &Step) -> usize {
        let part = self.group.unwrap_or_else(|| self.host_part(None));
        if let Part::Host { ops, .. } = &mut self.outline.parts[part] {
            ops.push(self.module.name(step.op).trim_start_matches("tf.").to_owned());
        }
        part
    }

    fn host_part(&mut self, routine: Option<String>) -> usize {
        let parts = &mut self.outline.parts;
        parts.push(Part::Host { ops: Vec::new(), routine, is_in_loop: self.is_in_loop });
        parts.len() - 1
    }

    fn named(&mut self, part: Part) -> usize {
        let parts = &mut self.outline.parts;
        *self.named.entry(part).or_insert_with_key(|part| {
            parts.push(part.clone());
            parts.len() - 1
        })
    }

    fn connect(&mut self, sources: &Sources, part: usize) {
        let others = sources.iter().filter(|&&source| source != part);
        self.outline.edges.extend(others.map(|&source| (source, part)));
    }
}
