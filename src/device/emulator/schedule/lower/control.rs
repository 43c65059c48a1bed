//! Loops and branches. Their blocks read outer buffers where they are, and give their results
//! back as tensors, which change hands without a copy.

use super::Lowering;
use crate::device::emulator::memory::{BufferId, Operand};
use crate::device::emulator::schedule::task::{Case, While, Work};
use crate::error::Result;
use crate::hlo::{Body, Computation};

impl Lowering {
    pub(super) fn repeat(
        &mut self,
        condition: &Computation,
        body: &Computation,
        inputs: Vec<Operand>,
        results: &[BufferId],
    ) -> Result<Work> {
        let mut changing = body.clone();
        let positions = (0..results.len()).filter(|&position| !body.hands_on(position));
        changing.results = positions.map(|position| body.results[position]).collect();
        let uses = [condition, &changing].map(Computation::use_counts);
        let (mut initial, mut carried, mut captured, mut arguments) =
            (vec![], vec![], vec![], vec![]);
        for (position, input) in inputs.into_iter().enumerate() {
            if body.hands_on(position) {
                let is_read = uses.iter().any(|uses| uses[position] > 0);
                captured.extend(is_read.then_some(input.buffer));
                arguments.push(input.buffer);
            } else {
                initial.push(input);
                carried.push(results[position]);
                arguments.push(results[position]);
            }
        }
        let outer = self.invariants.clone();
        self.invariants.get_or_insert_default().extend(&captured);
        let (condition, body) =
            (self.block(condition, &arguments)?, self.block(&changing, &arguments)?);
        self.invariants = outer;
        self.share(&initial);
        self.share(&body.results);
        Ok(Work::While(Box::new(While { initial, carried, captured, condition, body })))
    }

    pub(super) fn case(
        &mut self,
        branches: &[Body],
        mut inputs: Vec<Operand>,
        results: &[BufferId],
    ) -> Result<Work> {
        let selector = inputs.remove(0);
        let captured = Vec::from_iter(inputs.iter().map(|input| input.buffer));
        let branches = branches
            .iter()
            .map(|branch| self.block(branch, &captured))
            .collect::<Result<Vec<_>>>()?;
        branches.iter().for_each(|branch| self.share(&branch.results));
        Ok(Work::Case(Box::new(Case { selector, captured, branches, results: results.to_vec() })))
    }
}
