//! Views and builders of the `tf_device` ops that have regions. Each region is one block that
//! ends in `tf_device.return`.

use super::{
    At, Attribute, Attributes, BlockId, Definition, Location, Module, NewOp, OpId, Type, ValueId,
};

pub(crate) const CLUSTER: &str = "tf_device.cluster";
pub(crate) const CLUSTER_FUNC: &str = "tf_device.cluster_func";
pub(crate) const LAUNCH: &str = "tf_device.launch";
pub(crate) const LAUNCH_FUNC: &str = "tf_device.launch_func";
pub(crate) const PARALLEL_EXECUTE: &str = "tf_device.parallel_execute";
pub(crate) const REPLICATE: &str = "tf_device.replicate";
pub(crate) const RETURN: &str = "tf_device.return";

/// Above any TPU pod, and low enough that a replicate's results fit in memory.
pub(crate) const MAX_REPLICAS: i64 = 1 << 16;

/// A cluster whose body is an empty return.
pub(crate) fn cluster(module: &mut Module, at: At, location: Location) -> OpId {
    let op = module.create(at, NewOp::new(CLUSTER, location).body([]));
    end_block(module, op, module.body(op));
    op
}

/// A launch whose body is an empty return.
pub(crate) fn launch(module: &mut Module, at: At, location: Location, device: &str) -> OpId {
    let op = module.create(at, NewOp::new(LAUNCH, location).attr("device", device).body([]));
    end_block(module, op, module.body(op));
    op
}

/// Puts a launch in the place of `op`, and `op` in the launch.
pub(crate) fn wrap_in_launch(module: &mut Module, op: OpId, device: &str) -> OpId {
    let wrapper = launch(module, At::Before(op), module.location(op), device);
    module.move_op(op, At::Start(module.body(wrapper)));
    for result in module.results(op).to_vec() {
        module.export(wrapper, result);
    }
    wrapper
}

/// The only op but for the terminator in a launch, cluster or island.
pub(crate) fn single_op(module: &Module, wrapper: OpId) -> Option<OpId> {
    let body = module.body(wrapper);
    module.previous_op(module.terminator(body)?).filter(|&op| module.first_op(body) == Some(op))
}

/// Like [`single_op`], if the wrapper also yields exactly that op's results.
pub(crate) fn wrapped_op(module: &Module, wrapper: OpId) -> Option<OpId> {
    let yielded = module.yielded(module.body(wrapper));
    single_op(module, wrapper).filter(|&op| module.results(op) == yielded)
}

fn end_block(module: &mut Module, owner: OpId, block: BlockId) {
    module.create(At::End(block), NewOp::new(RETURN, module.location(owner)));
}

impl Module {
    /// Makes a launch or cluster also return `value`, and gives the new result.
    pub fn add_returned(&mut self, wrapper: OpId, value: ValueId) -> ValueId {
        let terminator = self.terminator(self.body(wrapper)).expect("the body ends in a return");
        self.push_operand(terminator, value);
        self.add_result(wrapper, self.ty(value).clone())
    }

    /// Like [`Module::add_returned`], and the uses of `value` outside take the new result.
    pub fn export(&mut self, wrapper: OpId, value: ValueId) -> ValueId {
        let result = self.add_returned(wrapper, value);
        self.replace_uses_outside(value, result, wrapper);
        result
    }
}

/// Regions that run at the same time. Its results are theirs, one region after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ParallelExecute(pub OpId);

impl ParallelExecute {
    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        module.is(op, PARALLEL_EXECUTE).then_some(Self(op))
    }

    /// Each region starts as an empty return.
    pub fn create(module: &mut Module, at: At, location: Location, regions: usize) -> Self {
        let new = (0..regions).fold(NewOp::new(PARALLEL_EXECUTE, location), |new, _| new.body([]));
        let op = module.create(at, new);
        (0..regions).for_each(|index| end_block(module, op, module.region_body(op, index)));
        Self(op)
    }

    pub fn region_results(self, module: &Module, index: usize) -> &[ValueId] {
        let count = |index| module.yielded(module.region_body(self.0, index)).len();
        &module.results(self.0)[(0..index).map(count).sum()..][..count(index)]
    }

    /// Makes region `index` also return `value`, and gives the new result.
    pub fn add_returned(self, module: &mut Module, index: usize, value: ValueId) -> ValueId {
        let count = |index| module.yielded(module.region_body(self.0, index)).len();
        let position = (0..=index).map(count).sum();
        let terminator = module.terminator(module.region_body(self.0, index));
        module.push_operand(terminator.expect("the region ends in a return"), value);
        let result = module.add_result(self.0, module.ty(value).clone());
        if position + 1 < module.results(self.0).len() {
            let mut results = module.results(self.0).to_vec();
            results[position..].rotate_right(1);
            module.set_results(self.0, &results);
        }
        result
    }
}

/// A body that runs once for each of `n` replicas.
///
/// Operands are `n` values for each replicated argument, then one for each packed argument.
/// Results are `n` values for each returned value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Replicate(pub OpId);

impl Replicate {
    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        module.is(op, REPLICATE).then_some(Self(op))
    }

    pub fn enclosing(module: &Module, op: OpId) -> Option<Self> {
        module.enclosing(op, REPLICATE).map(Self)
    }

    /// A replicate without inputs, whose body is an empty return.
    pub fn create(module: &mut Module, at: At, location: Location, replicas: usize) -> Self {
        let new = NewOp::new(REPLICATE, location).attr("n", Attribute::i32(replicas as i32));
        let replicate = Self(module.create(at, new.body([])));
        end_block(module, replicate.0, replicate.body(module));
        replicate.set_packed_count(module, 0);
        replicate
    }

    pub fn replicas(self, module: &Module) -> usize {
        module.int_attr(self.0, "n").unwrap_or(1).max(1) as usize
    }

    pub fn body(self, module: &Module) -> BlockId {
        module.body(self.0)
    }

    /// Maps each device alias to an array with a device for each replica.
    pub fn devices(self, module: &Module) -> Option<&Attributes> {
        module.attr(self.0, "devices")?.as_dictionary()
    }

    pub fn replicated_arguments(self, module: &Module) -> &[ValueId] {
        let arguments = module.arguments(self.body(module));
        &arguments[..arguments.len() - self.packed_count(module)]
    }

    pub fn packed_arguments(self, module: &Module) -> &[ValueId] {
        &module.arguments(self.body(module))[self.replicated_arguments(module).len()..]
    }

    /// Whether `value` is an argument of the body.
    pub fn is_argument(self, module: &Module, value: ValueId) -> bool {
        matches!(module.definition(value), Definition::Argument(block, _) if block == self.body(module))
    }

    pub fn is_packed(self, module: &Module, argument: ValueId) -> bool {
        module.position(argument) >= self.replicated_arguments(module).len()
    }

    /// The operands behind an argument: one for each replica, or just one if it is packed.
    pub fn inputs(self, module: &Module, argument: ValueId) -> &[ValueId] {
        let (index, replicas) = (module.position(argument), self.replicas(module));
        let replicated = self.replicated_arguments(module).len();
        match index.checked_sub(replicated) {
            None => &module.operands(self.0)[index * replicas..][..replicas],
            Some(packed) => &module.operands(self.0)[replicated * replicas + packed..][..1],
        }
    }

    /// What an argument is in one replica.
    pub fn input(self, module: &Module, argument: ValueId, replica: usize) -> ValueId {
        let inputs = self.inputs(module, argument);
        inputs[replica % inputs.len()]
    }

    /// The results, one for each replica, of returned value `index`.
    pub fn outputs(self, module: &Module, index: usize) -> &[ValueId] {
        let replicas = self.replicas(module);
        &module.results(self.0)[index * replicas..][..replicas]
    }

    /// Adds an input with a value for each replica, and gives its argument.
    pub fn add_replicated(self, module: &mut Module, values: &[ValueId], ty: Type) -> ValueId {
        let (index, packed) = (self.replicated_arguments(module).len(), self.packed_count(module));
        let start = module.operands(self.0).len() - packed;
        let tail = [values, &module.operands(self.0)[start..]].concat();
        values.iter().for_each(|&value| module.push_operand(self.0, value));
        for (offset, value) in tail.into_iter().enumerate() {
            module.set_operand(self.0, start + offset, value);
        }
        self.set_packed_count(module, packed);
        module.insert_argument(self.body(module), index, ty)
    }

    /// Adds an input that all replicas share, and gives its argument.
    pub fn add_packed(self, module: &mut Module, value: ValueId, ty: Type) -> ValueId {
        module.push_operand(self.0, value);
        self.set_packed_count(module, self.packed_count(module) + 1);
        module.add_argument(self.body(module), ty)
    }

    /// Also returns `value`, and gives the new result of each replica.
    pub fn add_returned(self, module: &mut Module, value: ValueId) -> Vec<ValueId> {
        let first = module.add_returned(self.0, value);
        let others =
            (1..self.replicas(module)).map(|_| module.add_result(self.0, module.ty(value).clone()));
        std::iter::once(first).chain(others).collect()
    }

    pub(super) fn packed_count(self, module: &Module) -> usize {
        let Some(Attribute::DenseArray(sizes)) = module.attr(self.0, "operandSegmentSizes") else {
            return 0;
        };
        if let Ok(&[_, packed]) = sizes.as_slice::<i32>() { packed as usize } else { 0 }
    }

    pub(super) fn set_packed_count(self, module: &mut Module, packed: usize) {
        let sizes = [(module.operands(self.0).len() - packed) as i32, packed as i32];
        module.set_attr(self.0, "operandSegmentSizes", Attribute::i32_array(&sizes));
    }
}
