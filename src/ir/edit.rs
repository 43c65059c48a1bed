//! Making, changing and erasing ops, values, blocks and regions.

use std::borrow::Borrow;
use std::sync::Arc;

use smallvec::SmallVec;

use super::layout::Place;
use super::module::{BlockData, OpData, RegionData, ValueData};
use super::{
    At, Attribute, Attributes, BlockId, Definition, Location, Module, OpId, RegionId, Type, Use,
    ValueId,
};

/// The description of an op for [`Module::create`].
///
/// `module.create(At::Before(op), NewOp::new("tf.Neg", module.location(op)).operand(x).result(ty))`
#[derive(Clone)]
pub(crate) struct NewOp {
    pub name: Arc<str>,
    pub location: Location,
    pub operands: SmallVec<[ValueId; 4]>,
    pub results: SmallVec<[Type; 2]>,
    pub attributes: Attributes,
    pub successors: Vec<BlockId>,
    regions: Vec<NewRegion>,
}

#[derive(Clone)]
enum NewRegion {
    Block(Vec<Type>),
    Taken(RegionId),
}

impl NewOp {
    pub fn new(name: impl Into<Arc<str>>, location: Location) -> Self {
        Self {
            name: name.into(),
            location,
            operands: SmallVec::new(),
            results: SmallVec::new(),
            attributes: Attributes::new(),
            successors: Vec::new(),
            regions: Vec::new(),
        }
    }

    pub fn operand(self, value: ValueId) -> Self {
        self.operands([value])
    }

    pub fn operands(mut self, values: impl IntoIterator<Item: Borrow<ValueId>>) -> Self {
        self.operands.extend(values.into_iter().map(|value| *value.borrow()));
        self
    }

    pub fn result(self, ty: Type) -> Self {
        self.results([ty])
    }

    pub fn results(mut self, types: impl IntoIterator<Item = Type>) -> Self {
        self.results.extend(types);
        self
    }

    pub fn attr(mut self, name: &str, value: impl Into<Attribute>) -> Self {
        self.attributes.set(name, value);
        self
    }

    /// Adds all of `attributes`, which replace any of the same names.
    pub fn attrs(mut self, attributes: impl Borrow<Attributes>) -> Self {
        if self.attributes.is_empty() {
            self.attributes.clone_from(attributes.borrow());
        } else {
            self.attributes.extend(attributes.borrow().iter());
        }
        self
    }

    /// Adds a region of one empty block with arguments of these types.
    pub fn body(mut self, arguments: impl IntoIterator<Item = Type>) -> Self {
        self.regions.push(NewRegion::Block(arguments.into_iter().collect()));
        self
    }

    /// Adds a region that takes all the blocks of `region`.
    pub fn push_region(&mut self, region: RegionId) {
        self.regions.push(NewRegion::Taken(region));
    }
}

/// Ops.
impl Module {
    pub fn create(&mut self, at: At, new: NewOp) -> OpId {
        let op = OpId::new(self.ops.len());
        self.ops.push(OpData {
            name: new.name,
            location: new.location,
            operands: SmallVec::new(),
            use_slots: SmallVec::new(),
            results: SmallVec::new(),
            regions: SmallVec::new(),
            successors: new.successors.into(),
            attributes: new.attributes,
            erased: false,
        });
        self.places.push(Place::default());
        new.operands.into_iter().for_each(|value| self.push_operand(op, value));
        for ty in new.results {
            self.add_result(op, ty);
        }
        for contents in new.regions {
            let region = self.add_region(op);
            match contents {
                NewRegion::Block(arguments) => _ = self.add_block(region, arguments),
                NewRegion::Taken(source) => self.move_blocks(source, region),
            }
        }
        self.move_op(op, at);
        op
    }

    /// Creates an op and gives its first result.
    pub fn create_value(&mut self, at: At, new: NewOp) -> ValueId {
        let op = self.create(at, new);
        self.result(op, 0)
    }

    /// Erases an op and all that is in it. The verifier reports any use left of their results.
    pub fn erase(&mut self, op: OpId) {
        self.move_op(op, At::Nowhere);
        if self.regions(op).is_empty() {
            return self.retire(op);
        }
        self.walk(op).into_iter().for_each(|nested| self.retire(nested));
    }

    fn retire(&mut self, op: OpId) {
        self.set_operands(op, &[]);
        self.op_data_mut(op).erased = true;
    }

    /// Makes the users of `op` use `values`, and erases it.
    pub fn replace_op(&mut self, op: OpId, values: &[ValueId]) {
        for (old, &new) in self.results(op).to_vec().into_iter().zip(values) {
            self.replace_all_uses(old, new);
        }
        self.erase(op);
    }

    /// If the module holds nothing but another module, that one becomes the root.
    pub fn unwrap_only_module(&mut self) {
        if let [only] = self.ops(self.top_block())[..]
            && self.is(only, super::MODULE)
        {
            self.move_op(only, At::Nowhere);
            self.root = only;
        }
    }

    pub fn set_name(&mut self, op: OpId, name: &str) {
        self.op_data_mut(op).name = name.into();
    }

    pub fn set_location(&mut self, op: OpId, location: Location) {
        self.op_data_mut(op).location = location;
    }

    pub fn attrs_mut(&mut self, op: OpId) -> &mut Attributes {
        &mut self.op_data_mut(op).attributes
    }

    pub fn set_attr(&mut self, op: OpId, name: &str, value: impl Into<Attribute>) {
        self.attrs_mut(op).set(name, value);
    }

    pub fn remove_attr(&mut self, op: OpId, name: &str) -> Option<Attribute> {
        self.attrs_mut(op).remove(name)
    }

    /// Appends a result. Results change in place: no op needs to be made anew for that.
    pub fn add_result(&mut self, op: OpId, ty: Type) -> ValueId {
        let value = self.new_value(ty, Definition::Result(op, self.results(op).len()));
        self.op_data_mut(op).results.push(value);
        value
    }

    /// Keeps the results whose positions pass `keep`. The others must be unused.
    pub fn retain_results(&mut self, op: OpId, keep: impl FnMut(usize) -> bool) {
        let kept = retained(self.results(op), keep);
        self.set_results(op, &kept);
    }

    /// Makes existing values, with their uses, the results of `op`: to reorder its own, or to
    /// adopt those of an op that is about to be erased.
    pub fn set_results(&mut self, op: OpId, values: &[ValueId]) {
        for (index, &value) in values.iter().enumerate() {
            self.value_data_mut(value).definition = Definition::Result(op, index);
        }
        self.op_data_mut(op).results = values.into();
    }
}

/// Operands and uses.
impl Module {
    pub fn set_type(&mut self, value: ValueId, ty: Type) {
        self.value_data_mut(value).ty = ty;
    }

    pub fn push_operand(&mut self, op: OpId, value: ValueId) {
        let slot = self.add_use(value, Use { op, index: self.operands(op).len() });
        let data = self.op_data_mut(op);
        data.operands.push(value);
        data.use_slots.push(slot);
    }

    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        self.remove_use(op, index);
        let slot = self.add_use(value, Use { op, index });
        let data = self.op_data_mut(op);
        data.operands[index] = value;
        data.use_slots[index] = slot;
    }

    pub fn set_operands(&mut self, op: OpId, values: &[ValueId]) {
        (0..self.operands(op).len()).for_each(|index| self.remove_use(op, index));
        let data = self.op_data_mut(op);
        data.operands.clear();
        data.use_slots.clear();
        values.iter().for_each(|&value| self.push_operand(op, value));
    }

    /// Keeps the operands whose positions pass `keep`.
    pub fn retain_operands(&mut self, op: OpId, keep: impl FnMut(usize) -> bool) {
        let kept = retained(self.operands(op), keep);
        self.set_operands(op, &kept);
    }

    pub fn replace_all_uses(&mut self, old: ValueId, new: ValueId) {
        self.replace_uses_if(old, new, |_, _| true);
    }

    pub fn replace_uses_if(
        &mut self,
        old: ValueId,
        new: ValueId,
        mut chosen: impl FnMut(&Module, Use) -> bool,
    ) {
        let uses: SmallVec<[Use; 8]> =
            self.uses(old).iter().copied().filter(|&operand| chosen(self, operand)).collect();
        uses.into_iter().for_each(|Use { op, index }| self.set_operand(op, index, new));
    }

    /// Replaces the uses by `ancestor` and by the ops nested in it.
    pub fn replace_uses_within(&mut self, old: ValueId, new: ValueId, ancestor: OpId) {
        self.replace_uses_if(old, new, |module, operand| module.contains(ancestor, operand.op));
    }

    /// Replaces the uses but for those by `ancestor` and by the ops nested in it.
    pub fn replace_uses_outside(&mut self, old: ValueId, new: ValueId, ancestor: OpId) {
        self.replace_uses_if(old, new, |module, operand| !module.contains(ancestor, operand.op));
    }

    pub fn replace_uses_in_region(&mut self, old: ValueId, new: ValueId, region: RegionId) {
        self.replace_uses_if(old, new, |module, operand| module.is_in_region(operand.op, region));
    }

    pub(super) fn new_value(&mut self, ty: Type, definition: Definition) -> ValueId {
        self.values.push(ValueData { ty, definition, uses: SmallVec::new() });
        ValueId::new(self.values.len() - 1)
    }

    fn add_use(&mut self, value: ValueId, operand: Use) -> u32 {
        let uses = &mut self.value_data_mut(value).uses;
        uses.push(operand);
        uses.len() as u32 - 1
    }

    fn remove_use(&mut self, op: OpId, index: usize) {
        let (value, slot) = (self.operand(op, index), self.op_data(op).use_slots[index]);
        let uses = &mut self.value_data_mut(value).uses;
        uses.swap_remove(slot as usize);
        if let Some(&moved) = uses.get(slot as usize) {
            self.op_data_mut(moved.op).use_slots[moved.index] = slot;
        }
    }
}

/// Blocks and regions.
impl Module {
    /// Appends a region without blocks.
    pub fn add_region(&mut self, op: OpId) -> RegionId {
        let region = self.new_region();
        self.region_data_mut(region).owner = Some(op);
        self.op_data_mut(op).regions.push(region);
        region
    }

    /// A region of no op, to fill and then hand to [`NewOp::push_region`].
    pub fn new_region(&mut self) -> RegionId {
        self.regions.push(RegionData::default());
        RegionId::new(self.regions.len() - 1)
    }

    pub fn add_block(
        &mut self,
        region: RegionId,
        arguments: impl IntoIterator<Item = Type>,
    ) -> BlockId {
        let block = self.new_block();
        self.attach_block(block, region);
        for ty in arguments {
            self.add_argument(block, ty);
        }
        block
    }

    pub(super) fn new_block(&mut self) -> BlockId {
        self.blocks.push(BlockData::default());
        BlockId::new(self.blocks.len() - 1)
    }

    pub(super) fn attach_block(&mut self, block: BlockId, region: RegionId) {
        self.block_data_mut(block).region = Some(region);
        self.region_data_mut(region).blocks.push(block);
    }

    /// Moves all blocks of `source` to the end of `target`.
    pub fn move_blocks(&mut self, source: RegionId, target: RegionId) {
        for block in std::mem::take(&mut self.region_data_mut(source).blocks) {
            self.attach_block(block, target);
        }
    }

    pub fn add_argument(&mut self, block: BlockId, ty: Type) -> ValueId {
        self.insert_argument(block, self.arguments(block).len(), ty)
    }

    pub fn insert_argument(&mut self, block: BlockId, index: usize, ty: Type) -> ValueId {
        let value = self.new_value(ty, Definition::Argument(block, index));
        self.block_data_mut(block).arguments.insert(index, value);
        self.number_arguments(block, index);
        value
    }

    /// Keeps the arguments whose positions pass `keep`. The others must be unused.
    pub fn retain_arguments(&mut self, block: BlockId, keep: impl FnMut(usize) -> bool) {
        let kept = retained(self.arguments(block), keep);
        self.set_arguments(block, &kept);
    }

    /// Reorders or drops the block's arguments.
    pub fn set_arguments(&mut self, block: BlockId, arguments: &[ValueId]) {
        self.block_data_mut(block).arguments = arguments.to_vec();
        self.number_arguments(block, 0);
    }

    fn number_arguments(&mut self, block: BlockId, start: usize) {
        for index in start..self.arguments(block).len() {
            let argument = self.arguments(block)[index];
            self.value_data_mut(argument).definition = Definition::Argument(block, index);
        }
    }

    /// Moves a block's ops to `at`, with `arguments` in place of its own. The terminator is
    /// erased, and its operands are returned.
    pub fn inline_block(&mut self, block: BlockId, at: At, arguments: &[ValueId]) -> Vec<ValueId> {
        for (old, &new) in self.arguments(block).to_vec().into_iter().zip(arguments) {
            self.replace_all_uses(old, new);
        }
        let yielded = self.yielded(block).to_vec();
        if let Some(terminator) = self.terminator(block) {
            self.erase(terminator);
        }
        self.move_ops(&self.ops(block), at);
        yielded
    }
}

pub(super) fn retained<T: Clone>(items: &[T], mut keep: impl FnMut(usize) -> bool) -> Vec<T> {
    (0..items.len()).filter(|&index| keep(index)).map(|index| items[index].clone()).collect()
}
