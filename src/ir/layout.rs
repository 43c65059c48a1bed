//! The order of ops in blocks: links, plus spaced sequence numbers for comparing positions.

use std::iter::successors;

use super::{BlockId, Module, OpId, ValueId};

/// The gap left after an op that is appended to a block.
const APPEND_GAP: u64 = 1 << 32;
/// The most that an insertion takes of a gap, so that many can follow it in a row.
const INSERT_GAP: u64 = 1 << 16;

/// A place for an op. Ops put in turn `Before` one op, or at the `End`, keep their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum At {
    Before(OpId),
    After(OpId),
    Start(BlockId),
    End(BlockId),
    /// In no block, until it is moved.
    Nowhere,
}

/// Where an op is. Places lie apart from the ops themselves, so that a walk stays in the cache.
#[derive(Clone, Default)]
pub(super) struct Place {
    block: Option<BlockId>,
    previous: Option<OpId>,
    next: Option<OpId>,
    /// Increases along a block, with gaps for insertions.
    sequence: u64,
}

impl Module {
    pub fn parent_block(&self, op: OpId) -> Option<BlockId> {
        self.places[op.index()].block
    }

    pub fn next_op(&self, op: OpId) -> Option<OpId> {
        self.places[op.index()].next
    }

    pub fn previous_op(&self, op: OpId) -> Option<OpId> {
        self.places[op.index()].previous
    }

    pub fn first_op(&self, block: BlockId) -> Option<OpId> {
        self.block_data(block).first
    }

    /// The block's last op.
    pub fn terminator(&self, block: BlockId) -> Option<OpId> {
        self.block_data(block).last
    }

    /// The operands of the block's terminator.
    pub fn yielded(&self, block: BlockId) -> &[ValueId] {
        self.terminator(block).map_or(&[], |terminator| self.operands(terminator))
    }

    pub fn before_terminator(&self, block: BlockId) -> At {
        self.terminator(block).map_or(At::End(block), At::Before)
    }

    /// The ops of a block, in order. To edit while going, use [`Module::ops`].
    pub fn iter_ops(&self, block: BlockId) -> impl Iterator<Item = OpId> + '_ {
        successors(self.first_op(block), |&op| self.next_op(op))
    }

    /// A snapshot of the ops of a block.
    pub fn ops(&self, block: BlockId) -> Vec<OpId> {
        self.iter_ops(block).collect()
    }

    pub fn ops_without_terminator(&self, block: BlockId) -> Vec<OpId> {
        let mut ops = self.ops(block);
        ops.pop();
        ops
    }

    /// Whether `first` comes before `second`, which is in the same block.
    pub fn is_before(&self, first: OpId, second: OpId) -> bool {
        self.sequence(first) < self.sequence(second)
    }

    /// A key that sorts the ops of one block. Any insertion may change it.
    pub fn sequence(&self, op: OpId) -> u64 {
        self.places[op.index()].sequence
    }

    pub fn move_before(&mut self, op: OpId, anchor: OpId) {
        self.move_op(op, At::Before(anchor));
    }

    pub fn move_after(&mut self, op: OpId, anchor: OpId) {
        self.move_op(op, At::After(anchor));
    }

    pub fn move_op(&mut self, op: OpId, at: At) {
        if at == At::Before(op) || at == At::After(op) {
            return;
        }
        self.unlink(op);
        let (block, previous, next) = match at {
            At::Before(next) => (self.parent_block(next), self.previous_op(next), Some(next)),
            At::After(last) => (self.parent_block(last), Some(last), self.next_op(last)),
            At::Start(block) => (Some(block), None, self.first_op(block)),
            At::End(block) => (Some(block), self.terminator(block), None),
            At::Nowhere => return,
        };
        let block = block.expect("an op can only be placed beside one that is in a block");
        self.places[op.index()].block = Some(block);
        self.join(block, previous, Some(op));
        self.join(block, Some(op), next);
        self.number(op);
    }

    /// Moves ops so that they stand together in the given order.
    pub fn move_ops(&mut self, ops: &[OpId], mut at: At) {
        for &op in ops {
            self.move_op(op, at);
            if at != At::Nowhere {
                at = At::After(op);
            }
        }
    }

    fn unlink(&mut self, op: OpId) {
        let place = &mut self.places[op.index()];
        let (previous, next) = (place.previous.take(), place.next.take());
        if let Some(block) = place.block.take() {
            self.join(block, previous, next);
        }
    }

    fn join(&mut self, block: BlockId, previous: Option<OpId>, next: Option<OpId>) {
        match previous {
            Some(previous) => self.places[previous.index()].next = next,
            None => self.block_data_mut(block).first = next,
        }
        match next {
            Some(next) => self.places[next.index()].previous = previous,
            None => self.block_data_mut(block).last = previous,
        }
    }

    /// Numbers a newly linked op. If it has no room, its followers are spread out until `count`
    /// of them span more than `count²`, which costs O(log n) an insertion, amortized.
    fn number(&mut self, op: OpId) {
        let floor = self.previous_op(op).map_or(0, |previous| self.sequence(previous));
        let (mut count, mut bound) = (1, self.next_op(op));
        while let Some(next) = bound.filter(|&next| self.sequence(next) - floor <= count * count) {
            count += 1;
            bound = self.next_op(next);
        }
        let step = match bound.map(|bound| (self.sequence(bound) - floor) / (count + 1)) {
            Some(step) if count == 1 => step.min(INSERT_GAP),
            Some(step) => step,
            None => APPEND_GAP,
        };
        let mut current = op;
        for position in 1..=count {
            self.places[current.index()].sequence = floor + position * step;
            current = self.next_op(current).unwrap_or(current);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{Location, NewOp};

    #[test]
    fn sequence_numbers_follow_the_order_however_ops_arrive() {
        let mut module = Module::new("");
        let block = module.top_block();
        let new = || NewOp::new("test.op", Location::default());
        let mut ops = vec![module.create(At::End(block), new())];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let (any, last) = (ops[random.usize(..ops.len())], ops[ops.len() - 1]);
            let places = [At::Start(block), At::After(ops[0]), At::Before(last), At::After(any)];
            ops.push(module.create(places[random.usize(..4)], new()));
        }
        let order = module.ops(block);
        assert_eq!(order.len(), ops.len());
        assert!(order.windows(2).all(|pair| module.is_before(pair[0], pair[1])));
    }
}
