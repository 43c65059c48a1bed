//! Turns instructions into tasks.

use super::task::{Block, Case, Task, TensorCall, While, Work};
use super::{BufferId, Buffers, Home, Operand};
use crate::error::Result;
use crate::hlo::{Computation, Instruction, Op, Program, Value};
use crate::tensor::Shape;

/// The buffers, those of them that are the parameters, and the entry block.
pub(super) fn lower(program: &Program) -> Result<(Buffers, Vec<BufferId>, Block)> {
    let mut lowering = Lowering { buffers: Buffers::default() };
    let parameters = lowering.tensors(program.entry.parameter_shapes());
    let entry = lowering.block(&program.entry, &parameters);
    Ok((lowering.buffers, buffers_of(&parameters), entry))
}

struct Lowering {
    buffers: Buffers,
}

fn buffers_of(operands: &[Operand]) -> Vec<BufferId> {
    operands.iter().map(|operand| operand.buffer).collect()
}

impl Lowering {
    fn block(&mut self, computation: &Computation, arguments: &[Operand]) -> Block {
        let mut tasks = Vec::new();
        let mut values: Vec<Vec<Operand>> = Vec::new();
        let find = |values: &[Vec<Operand>], wanted: &[Value]| -> Vec<Operand> {
            let one = |it: &Value| values[it.instruction as usize][it.result as usize].clone();
            wanted.iter().map(one).collect()
        };
        for instruction in &computation.instructions {
            let operands = find(&values, &instruction.operands);
            values.push(match &instruction.op {
                Op::Parameter(index) => vec![arguments[*index].clone()],
                Op::Constant(tensor) => {
                    let shape = tensor.shape().clone();
                    let buffer = self.buffers.add(shape.clone(), Home::Constant(tensor.clone()));
                    vec![Operand { buffer, shape }]
                }
                _ => {
                    let results = self.tensors(instruction.shapes.iter());
                    let work = self.work(instruction, operands, &results);
                    tasks.push(Task { work, origin: instruction.origin.clone() });
                    results
                }
            });
        }
        Block { tasks, results: find(&values, &computation.results) }
    }

    fn work(
        &mut self,
        instruction: &Instruction,
        inputs: Vec<Operand>,
        outputs: &[Operand],
    ) -> Work {
        let results = buffers_of(outputs);
        match &instruction.op {
            Op::While { condition, body } => Work::While(Box::new(While {
                initial: inputs,
                carried: results,
                captured: Vec::new(),
                condition: self.block(condition, outputs),
                body: self.block(body, outputs),
            })),
            Op::Case { branches } => Work::Case(Box::new(Case {
                selector: inputs[0].clone(),
                captured: buffers_of(&inputs[1..]),
                branches: branches.iter().map(|it| self.block(it, &inputs[1..])).collect(),
                results,
            })),
            _ => {
                let instruction = instruction.clone();
                Work::Tensors(Box::new(TensorCall { instruction, operands: inputs, results }))
            }
        }
    }

    fn tensors<'a>(&mut self, shapes: impl Iterator<Item = &'a Shape>) -> Vec<Operand> {
        let tensor = |shape: &Shape| Operand {
            buffer: self.buffers.add(shape.clone(), Home::Tensor),
            shape: shape.clone(),
        };
        shapes.map(tensor).collect()
    }
}
