//! Views and builders of `tf_executor.graph` and `tf_executor.island`.

use super::{At, BlockId, Function, Location, Module, NewOp, OpId, Type, ValueId};

pub(crate) const FETCH: &str = "tf_executor.fetch";
pub(crate) const GRAPH: &str = "tf_executor.graph";
pub(crate) const ISLAND: &str = "tf_executor.island";
pub(crate) const YIELD: &str = "tf_executor.yield";

/// The type that ties a `NextIteration.Source` to its sink.
pub(crate) const TOKEN: &str = "!tf_executor.token";
/// Of a loop frame whose `Enter` does not say.
pub(super) const DEFAULT_PARALLEL_ITERATIONS: i64 = 10;

/// A dataflow graph. Its body ends in a fetch of its results, then of control values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Graph(pub OpId);

impl Graph {
    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        module.is(op, GRAPH).then_some(Self(op))
    }

    /// The graph of a function that holds nothing else but its return.
    pub fn of_function(module: &Module, function: Function) -> Option<Self> {
        function.single_block(module)?;
        Self::of(module, super::tf_device::single_op(module, function.0)?)
    }

    /// A graph whose body is a fetch that has no operands yet.
    pub fn create(module: &mut Module, at: At, location: Location, results: Vec<Type>) -> Self {
        let op = module.create(at, NewOp::new(GRAPH, location.clone()).results(results).body([]));
        module.create(At::End(module.body(op)), NewOp::new(FETCH, location));
        Self(op)
    }

    pub fn body(self, module: &Module) -> BlockId {
        module.body(self.0)
    }

    pub fn fetch(self, module: &Module) -> OpId {
        module.terminator(self.body(module)).expect("a graph ends in a fetch")
    }
}

/// Ops that run in order, as one node of a graph. Its operands are control values, and its
/// results are what it yields, then its own control value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Island(pub OpId);

impl Island {
    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        module.is(op, ISLAND).then_some(Self(op))
    }

    /// An island whose body is an empty yield.
    pub fn create(module: &mut Module, at: At, location: Location, controls: &[ValueId]) -> Self {
        let new = NewOp::new(ISLAND, location.clone()).operands(controls).result(Type::control());
        let op = module.create(at, new.body([]));
        module.create(At::End(module.body(op)), NewOp::new(YIELD, location));
        Self(op)
    }

    /// Makes an island at `at` around a new op, and yields that op's results.
    pub fn wrap(module: &mut Module, at: At, new: NewOp, controls: &[ValueId]) -> Self {
        let island = Self::create(module, at, new.location.clone(), controls);
        let op = module.create(At::Start(island.body(module)), new);
        for result in module.results(op).to_vec() {
            island.add_output(module, result);
        }
        island
    }

    pub fn body(self, module: &Module) -> BlockId {
        module.body(self.0)
    }

    pub fn yield_op(self, module: &Module) -> OpId {
        module.terminator(self.body(module)).expect("an island ends in a yield")
    }

    pub fn outputs(self, module: &Module) -> &[ValueId] {
        module.results(self.0).split_last().map_or(&[], |(_, outputs)| outputs)
    }

    pub fn control(self, module: &Module) -> ValueId {
        module.result(self.0, self.outputs(module).len())
    }

    /// The only op of an island that yields exactly that op's results.
    pub fn wrapped_op(self, module: &Module) -> Option<OpId> {
        super::tf_device::wrapped_op(module, self.0)
    }

    /// Also yields `value`, and gives the new result.
    pub fn add_output(self, module: &mut Module, value: ValueId) -> ValueId {
        let (control, position) = (self.control(module), self.outputs(module).len());
        let output = module.add_returned(self.0, value);
        module.op_data_mut(self.0).results.swap(position, position + 1);
        module.value_data_mut(output).definition = super::Definition::Result(self.0, position);
        module.value_data_mut(control).definition = super::Definition::Result(self.0, position + 1);
        output
    }
}
