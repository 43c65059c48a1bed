//! A host function in the form that is quick to execute.

use std::ops::{BitOr, Range};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Value;
use super::accelerated::Accelerated;
use super::batch_function::BatchFunction;
use super::embedding::EmbeddingOp;
use crate::hlo::{Channel, Role};
use crate::ir::{Module, OpId};
use crate::ops::Kernel;
use crate::runtime::engine::Place;
use crate::runtime::routine::{Routine, RoutineId};
use crate::runtime::state::TableHandle;

pub(in crate::runtime) struct Plan {
    pub(super) module: Arc<Module>,
    pub(super) body: Arc<Block>,
    /// Whether a call may write a variable or use a feed or the embedding engine.
    pub changes_state: bool,
    pub uses_embedding_engine: bool,
    pub has_batch_function: bool,
    pub routines: FxHashSet<RoutineId>,
}

/// Steps over a frame of slots, of which the first hold the arguments.
///
/// A region's arguments are its own, then all that the regions of its op use from outside.
pub(super) struct Block {
    pub parameters: usize,
    pub slots: usize,
    pub steps: Vec<Step>,
    pub results: Vec<Operand>,
    /// For each step, the earlier ones that it waits for. Without this, steps run in order.
    pub dependencies: Option<Vec<Vec<usize>>>,
}

pub(super) struct Step {
    pub op: OpId,
    pub action: Action,
    pub operands: Vec<Operand>,
    pub results: Range<usize>,
    pub effects: Effects,
}

#[derive(Clone)]
pub(super) enum Operand {
    Constant(Value),
    Slot(usize),
    /// The last use of a slot, which frees it.
    Take(usize),
}

pub(super) enum Action {
    /// Never waits and holds no block.
    Simple(Simple),
    /// Runs a single op's lowering.
    Evaluate(Routine),
    Accelerated(Accelerated),
    /// The last operand is the program key.
    Execute(Execute),
    /// Runs a StableHLO function, splitting and joining the replica axis.
    ExecuteStacked(Routine, Vec<Role>),
    Receive(Endpoint),
    Call(Arc<Block>),
    Batch(BatchFunction),
    /// Makes or reads a dataset, with the function that the op names, if any.
    Dataset(Option<Arc<Block>>),
    /// Runs the first block if operand 0 is true, else the second, on the other operands.
    If([Arc<Block>; 2]),
    Case(Vec<Arc<Block>>),
    /// The operands after the first `carried` stay the same in every turn.
    While {
        condition: Arc<Block>,
        body: Arc<Block>,
        carried: usize,
    },
    /// The first `per_replica` arguments have an operand for each replica, the others one for all.
    Replicate {
        body: Arc<Block>,
        replicas: usize,
        per_replica: usize,
        packed: usize,
    },
    Parallel(Vec<Arc<Block>>),
}

pub(super) enum Simple {
    Kernel(Kernel),
    /// The caller runs the op, and knows it by this number.
    Callback(i64),
    OpenTable(TableHandle),
    ReadVariable,
    AssignVariable {
        validate_shape: bool,
    },
    CheckSharedWrite,
    IsVariableSet,
    DestroyVariable,
    ToBool,
    /// This replica's item.
    PerReplica(Vec<Value>),
    Send(Endpoint),
    Embedding(Box<EmbeddingOp>),
}

pub(super) struct Execute {
    /// One for each replica, or one for all.
    pub places: Vec<Place>,
    /// Each operand whose variable is replaced, with the output that replaces it.
    pub updates: Vec<(usize, usize)>,
}

/// The host's end of a channel.
pub(super) struct Endpoint {
    pub channel: Channel,
    pub address: Address,
}

pub(super) enum Address {
    Replica,
    /// One core for each replica, or one for all.
    Cores(Vec<usize>),
    /// The last operand is an ordinal, to be found among these pairs of ordinal and core.
    Ordinal(Vec<(usize, usize)>),
}

/// What a step does besides computing its results. Steps that share a bit keep their order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Effects(u8);

impl Effects {
    pub const NONE: Self = Self(0);
    /// Only looks at state, so it can go if its results are unused.
    pub const READS: Self = Self(1);
    /// Prints, asserts, fills a table, or talks to a launch.
    pub const ACTS: Self = Self(1 | 2);
    pub const WRITES: Self = Self(1 | 2 | 4);
    pub const LAUNCHES: Self = Self(8);
    pub const INFEED: Self = Self(16);
    pub const OUTFEED: Self = Self(32);

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn is_removable(self) -> bool {
        Self::READS.contains(self)
    }

    pub fn uses_feeds(self) -> bool {
        self.contains(Self::INFEED) || self.contains(Self::OUTFEED)
    }
}

impl BitOr for Effects {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Block {
    /// Drops the steps that nothing needs, and settles when each of the rest runs.
    pub fn new(parameters: usize, slots: usize, steps: Vec<Step>, results: Vec<Operand>) -> Self {
        let mut block = Self { parameters, slots, steps, results, dependencies: None };
        // A feed op has no edge to its launch, so the written order may deadlock.
        let runs_in_order = !block.effects().uses_feeds();
        let mut is_live = vec![false; slots];
        let note_uses = |operands: &mut [Operand], is_live: &mut [bool]| {
            for operand in operands.iter_mut().rev() {
                if let Operand::Slot(slot) = *operand
                    && !std::mem::replace(&mut is_live[slot], true)
                    && runs_in_order
                {
                    *operand = Operand::Take(slot);
                }
            }
        };
        note_uses(&mut block.results, &mut is_live);
        block.steps.reverse();
        block.steps.retain_mut(|step| {
            let is_needed =
                !step.effects.is_removable() || is_live[step.results.clone()].contains(&true);
            if is_needed {
                note_uses(&mut step.operands, &mut is_live);
            }
            is_needed
        });
        block.steps.reverse();
        block.dependencies = (!runs_in_order).then(|| block.find_dependencies());
        block
    }

    pub fn effects(&self) -> Effects {
        self.steps.iter().fold(Effects::NONE, |all, step| all | step.effects)
    }

    pub fn has_control_flow(&self) -> bool {
        let mut actions = self.steps.iter().map(|step| &step.action);
        actions.any(|it| matches!(it, Action::If(_) | Action::Case(_) | Action::While { .. }))
    }

    fn find_dependencies(&self) -> Vec<Vec<usize>> {
        let lanes = [Effects::READS, Effects::LAUNCHES, Effects::INFEED, Effects::OUTFEED];
        let mut last_in_lane = lanes.map(|lane| (lane, None));
        let mut producers = vec![None; self.slots];
        let dependencies = self.steps.iter().enumerate().map(|(index, step)| {
            let producer = |operand: &Operand| match *operand {
                Operand::Slot(slot) | Operand::Take(slot) => producers[slot],
                Operand::Constant(_) => None,
            };
            let mut earlier: Vec<usize> = step.operands.iter().filter_map(producer).collect();
            let shared = last_in_lane.iter_mut().filter(|(lane, _)| step.effects.contains(*lane));
            earlier.extend(shared.filter_map(|(_, last)| last.replace(index)));
            producers[step.results.clone()].fill(Some(index));
            earlier
        });
        dependencies.collect()
    }
}
