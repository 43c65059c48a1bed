//! Copying ops and regions, within a module or from another.

use rustc_hash::FxHashMap;

use super::{At, BlockId, Module, NewOp, OpId, RegionId, ValueId};

/// What stands for each value in a copy. Copying adds the values that it defines.
#[derive(Clone, Default)]
pub(crate) struct Mapping {
    values: FxHashMap<ValueId, ValueId>,
    blocks: FxHashMap<BlockId, BlockId>,
}

impl Mapping {
    pub fn insert(&mut self, original: ValueId, copy: ValueId) {
        self.values.insert(original, copy);
    }

    pub fn insert_all(&mut self, originals: &[ValueId], copies: &[ValueId]) {
        self.values.extend(originals.iter().copied().zip(copies.iter().copied()));
    }

    pub fn get(&self, original: ValueId) -> Option<ValueId> {
        self.values.get(&original).copied()
    }

    /// A value that is not mapped stands for itself.
    pub fn lookup(&self, original: ValueId) -> ValueId {
        self.get(original).unwrap_or(original)
    }
}

impl Module {
    /// Copies `op` with all that is nested in it.
    pub fn clone_op(&mut self, op: OpId, at: At, mapping: &mut Mapping) -> OpId {
        let copy = Copier::run(self, None, mapping, |copier| copier.copy_op(op, At::Nowhere));
        self.move_op(copy, at);
        copy
    }

    /// Copies a block's ops, less the terminator, to `at`, with `arguments` in place of its own.
    /// Returns what the copy yields.
    pub fn clone_block(&mut self, block: BlockId, at: At, arguments: &[ValueId]) -> Vec<ValueId> {
        let mut mapping = Mapping::default();
        mapping.insert_all(self.arguments(block), arguments);
        let originals = self.ops_without_terminator(block);
        let copies: Vec<OpId> = Copier::run(self, None, &mut mapping, |copier| {
            originals.iter().map(|&op| copier.copy_op(op, At::Nowhere)).collect()
        });
        self.move_ops(&copies, at);
        self.yielded(block).iter().map(|&value| mapping.lookup(value)).collect()
    }

    /// Copies from another module an op, such as a function, that uses no value from outside.
    pub fn import_op(&mut self, source: &Module, op: OpId, at: At) -> OpId {
        Copier::run(self, Some(source), &mut Mapping::default(), |copier| copier.copy_op(op, at))
    }
}

struct Copier<'a> {
    target: &'a mut Module,
    /// `None` to copy within the target.
    source: Option<&'a Module>,
    mapping: &'a mut Mapping,
    /// Regions yet to be copied, each with its empty copy.
    regions: Vec<(RegionId, RegionId)>,
    /// Copies get their operands last, since a use may precede its definition.
    ops: Vec<(OpId, OpId)>,
}

impl<'a> Copier<'a> {
    fn run<T>(
        target: &'a mut Module,
        source: Option<&'a Module>,
        mapping: &'a mut Mapping,
        start: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let mut copier = Self { target, source, mapping, regions: Vec::new(), ops: Vec::new() };
        let outcome = start(&mut copier);
        while let Some((original, copy)) = copier.regions.pop() {
            copier.copy_region(original, copy);
        }
        for (original, copy) in std::mem::take(&mut copier.ops) {
            for index in 0..copier.source().operands(original).len() {
                let operand = copier.mapping.lookup(copier.source().operand(original, index));
                copier.target.push_operand(copy, operand);
            }
        }
        outcome
    }

    fn source(&self) -> &Module {
        self.source.unwrap_or(self.target)
    }

    fn copy_op(&mut self, op: OpId, at: At) -> OpId {
        let source = self.source();
        let data = source.op_data(op);
        let mut new = NewOp::new(data.name.clone(), data.location.clone())
            .results(data.results.iter().map(|&result| source.ty(result).clone()))
            .attrs(&data.attributes);
        let copy_of = |block| *self.mapping.blocks.get(block).unwrap_or(block);
        new.successors = data.successors.iter().map(copy_of).collect();
        let (results, regions) = (data.results.clone(), data.regions.clone());
        let copy = self.target.create(at, new);
        self.mapping.insert_all(&results, self.target.results(copy));
        for region in regions {
            self.regions.push((region, self.target.add_region(copy)));
        }
        self.ops.push((op, copy));
        copy
    }

    fn copy_region(&mut self, region: RegionId, target: RegionId) {
        let blocks = self.source().blocks(region).to_vec();
        for &block in &blocks {
            let arguments = self.source().arguments(block).to_vec();
            let copy = self.target.add_block(target, self.source().types(&arguments));
            self.mapping.insert_all(&arguments, self.target.arguments(copy));
            self.mapping.blocks.insert(block, copy);
        }
        for block in blocks {
            for op in self.source().ops(block) {
                self.copy_op(op, At::End(self.mapping.blocks[&block]));
            }
        }
    }
}
