//! The builder's arena. Bodies are scopes in it, so they can read outer values while they are
//! open; they are cut out as closed computations afterwards.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::smallvec;

use super::fold::SMALL;
use crate::error::{Result, ensure};
use crate::hlo::{Computation, Instruction, Op, Origin, Value};
use crate::tensor::Shape;

/// Whatever walks nested bodies recurses, so their depth is limited.
const DEEPEST_NESTING: usize = 64;

pub(super) struct Graph {
    /// Every instruction of every scope; operands come before their users.
    arena: Computation,
    /// For each instruction, the identity of its scope.
    owners: Vec<usize>,
    /// Outermost first.
    open: Vec<Scope>,
    scope_count: usize,
    pub merges_equals: bool,
}

#[derive(Default)]
pub(super) struct Scope {
    identity: usize,
    pub parameters: Vec<Value>,
    pub results: Vec<Value>,
    effects: Vec<u32>,
    distinct: FxHashMap<Instruction, u32>,
}

impl Graph {
    pub fn new() -> Self {
        let open = vec![Scope::default()];
        let (arena, owners) = Default::default();
        Self { arena, owners, open, scope_count: 1, merges_equals: true }
    }

    pub fn definition(&self, value: Value) -> &Instruction {
        self.arena.definition(value)
    }

    pub fn instruction(&self, index: u32) -> &Instruction {
        &self.arena.instructions[index as usize]
    }

    pub fn shape(&self, value: Value) -> &Shape {
        self.arena.shape(value)
    }

    pub fn is_outermost(&self, instruction: u32) -> bool {
        self.owners[instruction as usize] == 0
    }

    /// Adds to the innermost scope, unless that already has the same pure instruction.
    pub fn add(&mut self, instruction: Instruction) -> u32 {
        let index = self.arena.instructions.len() as u32;
        let scope = self.open.last_mut().expect("the outermost scope stays open");
        if instruction.op.has_effects() {
            scope.effects.push(index);
        } else if self.merges_equals {
            let first = *scope.distinct.entry(instruction.clone()).or_insert(index);
            if first != index {
                return first;
            }
        }
        self.owners.push(scope.identity);
        self.arena.instructions.push(instruction);
        index
    }

    pub fn add_parameter(&mut self, depth: usize, shape: Shape, origin: Origin) -> Value {
        let value = Value { instruction: self.arena.instructions.len() as u32, result: 0 };
        let scope = &mut self.open[depth];
        self.arena.instructions.push(parameter(scope.parameters.len(), shape, origin));
        self.owners.push(scope.identity);
        scope.parameters.push(value);
        value
    }

    /// Opens a scope and returns its parameters.
    pub fn open(&mut self, shapes: &[Shape], origin: &Origin) -> Result<Vec<Value>> {
        let depth = self.open.len();
        ensure!(
            depth <= DEEPEST_NESTING,
            Unsupported,
            "control flow is nested over {DEEPEST_NESTING} deep"
        );
        self.open.push(Scope { identity: self.scope_count, ..Scope::default() });
        self.scope_count += 1;
        Ok(shapes
            .iter()
            .map(|shape| self.add_parameter(depth, shape.clone(), origin.clone()))
            .collect())
    }

    pub fn close(&mut self) -> Scope {
        self.open.pop().expect("a scope was opened")
    }

    pub fn finish(&self, results: &[Value]) -> Result<Computation> {
        self.extract(&self.open[0], &self.open[0].parameters, results)
    }

    /// The outer values that `scopes` read, but for constants, which are cheaper to copy in.
    pub fn captures(&self, scopes: &[Scope]) -> Vec<Value> {
        let mut captures = Vec::new();
        for scope in scopes {
            self.cone(&scope.results, &scope.effects, &mut |value| {
                let is_outer = self.owners[value.instruction as usize] != scope.identity;
                let is_captured = is_outer && !self.is_literal(value);
                captures.extend(is_captured.then_some(value));
                is_captured
            });
        }
        captures.sort_unstable();
        captures.dedup();
        captures
    }

    /// Whether the value is a constant, an iota, or a constant that is broadcast or widened.
    pub fn is_literal(&self, value: Value) -> bool {
        let definition = self.definition(value);
        match definition.op {
            Op::Constant(_) | Op::Iota { .. } => true,
            Op::Broadcast { .. } => {
                matches!(self.definition(definition.operands[0]).op, Op::Constant(_))
            }
            _ => self.is_widened_constant(value),
        }
    }

    /// Whether an op makes floats of a large constant, or rearranges those. That is left for the
    /// device, whose products read narrow weights as they are.
    pub fn keeps_narrow(&self, op: &Op, operand: Value, result: &Shape) -> bool {
        let source = self.definition(operand);
        let is_constant =
            || matches!(source.op, Op::Constant(_)) || self.is_widened_constant(operand);
        match op {
            _ if result.element_count() <= SMALL || !result.dtype.is_float() => false,
            Op::Convert => {
                let widens = self.shape(operand).dtype.size() < result.dtype.size();
                widens && matches!(source.op, Op::Constant(_) | Op::Convert) && is_constant()
            }
            // The two could alternate without end, so a transpose may follow a reshape but no more.
            Op::Reshape => source.op == Op::Convert && self.is_widened_constant(operand),
            Op::Transpose { .. } => {
                matches!(source.op, Op::Convert | Op::Reshape) && self.is_widened_constant(operand)
            }
            _ => false,
        }
    }

    fn is_widened_constant(&self, value: Value) -> bool {
        let Instruction { op, operands, shapes, .. } = self.definition(value);
        matches!((&operands[..], &shapes[..]), (&[x], [shape]) if self.keeps_narrow(op, x, shape))
    }

    /// Copies out what `results` and the scope's effects need, given `parameters`.
    pub fn extract(
        &self,
        scope: &Scope,
        parameters: &[Value],
        results: &[Value],
    ) -> Result<Computation> {
        let mut instructions = Vec::new();
        let mut renamed = FxHashMap::default();
        for (index, &value) in parameters.iter().enumerate() {
            renamed.insert(value, Value { instruction: index as u32, result: 0 });
            let origin = self.definition(value).origin.clone();
            instructions.push(parameter(index, self.shape(value).clone(), origin));
        }
        for index in self.cone(results, &scope.effects, &mut |value| renamed.contains_key(&value)) {
            let mut instruction = self.instruction(index).clone();
            let is_own = self.owners[index as usize] == scope.identity;
            ensure!(
                is_own
                    || !matches!(instruction.op, Op::Parameter(_)) && !instruction.op.has_effects(),
                Unsupported,
                "a body that is applied to elements may read only constants from outside"
            );
            instruction.operands.iter_mut().for_each(|operand| *operand = renamed[operand]);
            for result in 0..instruction.shapes.len() as u32 {
                let copy = Value { instruction: instructions.len() as u32, result };
                renamed.entry(Value { instruction: index, result }).or_insert(copy);
            }
            instructions.push(instruction);
        }
        Ok(Computation {
            instructions,
            results: results.iter().map(|result| renamed[result]).collect(),
        })
    }

    /// The instructions that `results` and `effects` need, in order, up to where `stops` says.
    pub fn cone(
        &self,
        results: &[Value],
        effects: &[u32],
        stops: &mut dyn FnMut(Value) -> bool,
    ) -> Vec<u32> {
        let mut needed: FxHashSet<u32> = effects.iter().copied().collect();
        let mut pending = results.to_vec();
        pending.extend(effects.iter().flat_map(|&effect| &self.instruction(effect).operands));
        while let Some(value) = pending.pop() {
            if !stops(value) && needed.insert(value.instruction) {
                pending.extend(&self.definition(value).operands);
            }
        }
        let mut needed = Vec::from_iter(needed);
        needed.sort_unstable();
        needed
    }
}

fn parameter(index: usize, shape: Shape, origin: Origin) -> Instruction {
    Instruction {
        op: Op::Parameter(index),
        operands: smallvec![],
        shapes: smallvec![shape],
        origin,
    }
}
