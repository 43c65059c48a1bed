//! What some blocks do with each variable, and the rewrite of those accesses as plain values.

use rustc_hash::FxHashMap;

use crate::compiler::bridge::variables::{Assign, Read, held_type};
use crate::compiler::transforms::values::{cast, for_each_input};
use crate::ir::{BlockId, DYNAMIC, Function, Module, OpId, Type, ValueId};

/// The current value of each variable that is being lifted, if it has one yet.
pub(super) type Values = FxHashMap<ValueId, Option<ValueId>>;

/// How alternative blocks use one variable.
pub(super) struct Variable {
    pub handle: ValueId,
    /// The most that the handle, the reads and the writes say of the value.
    pub ty: Option<Type>,
    /// Whether some block looks at the value that the variable had on entry.
    pub is_read_first: bool,
    /// The number of blocks that assign it.
    pub writers: usize,
    /// Whether the handle goes anywhere but to the accesses directly in the blocks.
    pub escapes: bool,
    last_writer: Option<BlockId>,
}

/// The variables of some blocks, in order of first use.
#[derive(Default)]
pub(super) struct Variables {
    pub list: Vec<Variable>,
    positions: FxHashMap<ValueId, usize>,
}

enum Access {
    Read(Read),
    Assign(Assign),
    Shape(ValueId),
}

impl Access {
    fn of(module: &Module, op: OpId) -> Option<Self> {
        match (module.name(op), module.operands(op)) {
            ("tf.VariableShape", &[handle]) => Some(Self::Shape(handle)),
            _ => Read::of(module, op).map(Self::Read).or(Assign::of(module, op).map(Self::Assign)),
        }
    }
}

impl Variables {
    /// `name` gives the handle under which a handle's uses are counted.
    pub fn used_in(module: &Module, blocks: &[BlockId], name: impl Fn(ValueId) -> ValueId) -> Self {
        let mut variables = Self::default();
        for &block in blocks {
            for op in module.iter_ops(block) {
                variables.note(module, block, op, &name);
            }
        }
        variables
    }

    pub fn get(&self, handle: ValueId) -> Option<&Variable> {
        self.positions.get(&handle).map(|&position| &self.list[position])
    }

    fn note(
        &mut self,
        module: &Module,
        block: BlockId,
        op: OpId,
        name: impl Fn(ValueId) -> ValueId,
    ) {
        match Access::of(module, op) {
            Some(Access::Read(Read { handle, value, .. })) => {
                let variable = self.entry(module, name(handle));
                variable.is_read_first |= variable.last_writer != Some(block);
                variable.refine(module.ty(value));
            }
            Some(Access::Shape(handle)) => {
                let variable = self.entry(module, name(handle));
                variable.is_read_first |= variable.last_writer != Some(block);
            }
            Some(Access::Assign(Assign { handle, value, .. }))
                if !module.ty(value).is_resource() =>
            {
                let variable = self.entry(module, name(handle));
                variable.writers += usize::from(variable.last_writer.replace(block) != Some(block));
                variable.refine(module.ty(value));
            }
            // A function hands a handle back only for its caller to pass on.
            _ if module.is(op, Function::RETURN) => {}
            _ => for_each_input(module, op, &mut |input| {
                if module.ty(input).is_resource() {
                    self.entry(module, name(input)).escapes = true;
                }
            }),
        }
    }

    fn entry(&mut self, module: &Module, handle: ValueId) -> &mut Variable {
        let position = *self.positions.entry(handle).or_insert(self.list.len());
        if position == self.list.len() {
            self.list.push(Variable {
                handle,
                ty: held_type(module, handle).cloned(),
                is_read_first: false,
                writers: 0,
                escapes: false,
                last_writer: None,
            });
        }
        &mut self.list[position]
    }
}

impl Variable {
    /// The type of the value, if it can stand in for the variable.
    pub fn lifted_type(&self) -> Option<&Type> {
        self.ty.as_ref().filter(|_| !self.escapes)
    }

    fn refine(&mut self, seen: &Type) {
        let known = self.ty.get_or_insert_with(|| seen.clone());
        if known == seen || !known.is_compatible_with(seen) {
            return;
        }
        *known = match (known.dims(), seen.dims()) {
            (Some(ours), Some(theirs)) => {
                let better = |(&ours, &theirs)| if ours == DYNAMIC { theirs } else { ours };
                known.with_dims(Some(&ours.iter().zip(theirs).map(better).collect::<Vec<i64>>()))
            }
            (ours, theirs) => known.with_dims(ours.or(theirs)),
        };
    }
}

/// Erases a block's accesses to the variables in `values`, which go from their values on entry to
/// their values on exit.
pub(super) fn promote(module: &mut Module, block: BlockId, values: &mut Values) {
    if values.is_empty() {
        return;
    }
    let on_entry = values.clone();
    for op in module.ops(block) {
        match Access::of(module, op) {
            Some(Access::Read(read)) => {
                let Some(&Some(mut value)) = values.get(&read.handle) else { continue };
                // The value on entry has the best type of all; an assigned one may have a worse.
                if on_entry[&read.handle] != Some(value) {
                    value = cast(module, op, value, &module.ty(read.value).clone());
                }
                module.replace_op(op, &[value]);
            }
            Some(Access::Shape(handle)) => {
                let Some(&Some(value)) = values.get(&handle) else { continue };
                module.set_name(op, "tf.Shape");
                module.set_operand(op, 0, value);
            }
            Some(Access::Assign(assign)) => {
                let Some(current) = values.get_mut(&assign.handle) else { continue };
                *current = Some(assign.value);
                module.erase(op);
            }
            None => {}
        }
    }
}
