//! The one way to make a computation of another: each live instruction is shown to a rule, which
//! builds what takes its place.
//!
//! ```ignore
//! let doubled = Builder::new().rewrite(&computation, |pending| match pending.op {
//!     Op::Dot(_) => Ok(vec![pending.unchanged()?[0] * 2]),
//!     _ => pending.unchanged(),
//! })?;
//! ```

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::{
    Body, Builder, Computation, Instruction, Manual, Node, Op, Origin, Value, inverse_permutation,
};
use crate::error::{Result, ensure};
use crate::tensor::Shape;

/// An instruction that is about to be copied. What the rule builds has its origin.
pub(crate) struct Pending<'a, 'b> {
    pub builder: &'b Builder,
    /// Its place in the old computation.
    pub index: u32,
    pub op: &'a Op,
    /// What its operands have become. A parameter's one operand is its argument.
    pub operands: Vec<Node<'b>>,
    pub shapes: &'a [Shape],
    /// For each result, whether anything reads it.
    pub is_needed: &'a [bool],
}

impl Builder {
    /// A computation with the parameters of `computation`, made by `rule` in this empty builder.
    pub fn rewrite<'b>(
        &'b self,
        computation: &Computation,
        rule: impl FnMut(Pending<'_, 'b>) -> Result<Vec<Node<'b>>>,
    ) -> Result<Computation> {
        let parameter = |(shape, instruction): (&Shape, &Instruction)| {
            self.set_origin(instruction.origin.clone());
            self.parameter(shape.clone())
        };
        let parameters = computation.parameter_shapes().zip(&computation.instructions);
        let arguments = Vec::from_iter(parameters.map(parameter));
        self.set_origin(Origin::default());
        let results = self.replay(computation, &arguments, &computation.results, rule)?;
        self.finish(&results).inspect(Computation::debug_verify)
    }

    /// Adds a copy of `computation` applied to `arguments`.
    pub fn inline<'b>(
        &'b self,
        computation: &Computation,
        arguments: &[Node<'b>],
    ) -> Result<Vec<Node<'b>>> {
        let given = Vec::from_iter(arguments.iter().map(|argument| argument.shape()));
        let taken: Vec<Shape> = computation.parameter_shapes().cloned().collect();
        ensure!(given == taken, InvalidProgram, "expected arguments {taken:?}, got {given:?}");
        self.replay(computation, arguments, &computation.results, |pending| pending.unchanged())
    }

    /// Adds what `rule` makes of each parameter, and of each instruction that the `wanted` values
    /// or a side effect need. Gives what those values have become.
    pub fn replay<'b>(
        &'b self,
        computation: &Computation,
        arguments: &[Node<'b>],
        wanted: &[Value],
        mut rule: impl FnMut(Pending<'_, 'b>) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let needed = computation.needed_values(wanted);
        let mut copies: Vec<Vec<Node>> = Vec::with_capacity(needed.len());
        let look_up = |copies: &[Vec<Node<'b>>], values: &[Value]| -> Vec<Node<'b>> {
            values.iter().map(|it| copies[it.instruction as usize][it.result as usize]).collect()
        };
        let outer = self.set_origin(Origin::default());
        for ((index, instruction), is_needed) in (0..).zip(&computation.instructions).zip(&needed) {
            let Instruction { op, operands, shapes, origin } = instruction;
            let operands = match op {
                Op::Parameter(position) => vec![arguments[*position]],
                _ if is_live(instruction, is_needed) => look_up(&copies, operands),
                _ => {
                    copies.push(Vec::new());
                    continue;
                }
            };
            self.set_origin(Origin(origin.0.clone().or_else(|| outer.0.clone())));
            copies.push(rule(Pending { builder: self, index, op, operands, shapes, is_needed })?);
        }
        self.set_origin(outer);
        Ok(look_up(&copies, wanted))
    }
}

impl<'b> Pending<'_, 'b> {
    pub fn unchanged(&self) -> Result<Vec<Node<'b>>> {
        match self.op {
            Op::Parameter(_) => Ok(self.operands.clone()),
            op => self.with_op(op.clone()),
        }
    }

    /// Another op, on the same operands.
    pub fn with_op(&self, op: Op) -> Result<Vec<Node<'b>>> {
        self.builder.instruction(op, &self.operands, self.shapes)
    }

    /// The same instruction, but with what `rewrite` gives for each body that takes whole arrays.
    pub fn with_bodies(
        &self,
        rewrite: impl Fn(&Computation) -> Result<Computation>,
    ) -> Result<Vec<Node<'b>>> {
        let new = |body: &Body| rewrite(body).map(Arc::new);
        match self.op {
            Op::While { condition, body } => {
                self.with_op(Op::While { condition: new(condition)?, body: new(body)? })
            }
            Op::Case { branches } => self
                .with_op(Op::Case { branches: branches.iter().map(new).collect::<Result<_>>()? }),
            &Op::Parallel { count, ref body } => {
                self.with_op(Op::Parallel { count, body: new(body)? })
            }
            Op::Manual(manual) => {
                let body = new(&manual.body)?;
                self.with_op(Op::Manual(Arc::new(Manual { body, ..Manual::clone(manual) })))
            }
            _ => self.unchanged(),
        }
    }
}

impl Computation {
    /// The same instructions in another `order`, which lists each index once.
    pub fn reordered(&self, order: &[usize]) -> Self {
        let places = inverse_permutation(order);
        let moved = |&Value { instruction, result }: &Value| Value {
            instruction: places[instruction as usize] as u32,
            result,
        };
        let instructions = order.iter().map(|&index| &self.instructions[index]).map(|it| {
            Instruction { operands: it.operands.iter().map(moved).collect(), ..it.clone() }
        });
        let results = self.results.iter().map(moved).collect();
        let reordered = Self { instructions: instructions.collect(), results };
        reordered.debug_verify();
        reordered
    }

    /// For each result of each instruction, whether `wanted` or a side effect depends on it.
    pub fn needed_values(&self, wanted: &[Value]) -> Vec<SmallVec<[bool; 8]>> {
        let none = |instruction: &Instruction| smallvec![false; instruction.shapes.len()];
        let mut needed = Vec::from_iter(self.instructions.iter().map(none));
        let mark = |needed: &mut [SmallVec<[bool; 8]>], values: &[Value]| {
            values.iter().for_each(|it| needed[it.instruction as usize][it.result as usize] = true);
        };
        mark(&mut needed, wanted);
        for (index, instruction) in self.instructions.iter().enumerate().rev() {
            if is_live(instruction, &needed[index]) {
                mark(&mut needed, &instruction.operands);
            }
        }
        needed
    }
}

fn is_live(instruction: &Instruction, is_needed: &[bool]) -> bool {
    is_needed.contains(&true) || instruction.op.has_effects()
}
