//! Sparse updates of large variables, at a cost in proportion to the part that changes.
//!
//! A launch may not write into a variable, since the call can still fail. So it returns the old
//! value together with the update's operands, and the first use of that buffer applies the update.
//! By then the call has committed and let go of the old value, which can be changed in place.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::Emulator;
use super::executable::Compiled;
use super::run;
use crate::error::{Result, error};
use crate::hlo::{Computation, Instruction, Op, Program, Role, Value};
use crate::tensor::{Shape, Tensor};

/// A smaller variable is quicker to copy.
const SMALLEST_DEFERRED_BYTES: usize = 1 << 16;

/// An update that was cut from the end of a program.
pub(super) struct DeferredUpdate {
    /// The result that now gives the variable's old value.
    pub result: usize,
    /// The added results that give the update's other operands.
    pub operands: Range<usize>,
    program: Arc<Compiled>,
}

/// A variable's next value, not yet computed.
pub(super) struct PendingUpdate {
    program: Arc<Compiled>,
    /// The old value, then the other operands.
    arguments: Vec<Tensor>,
}

/// Cuts off each chain of scatters and slice updates that leads from a variable to its next value.
pub(super) fn defer_updates<'a>(
    emulator: &Emulator,
    program: &'a Program,
) -> Result<(Cow<'a, Program>, Vec<DeferredUpdate>)> {
    let mut rest = Cow::Borrowed(program);
    let mut deferred = Vec::new();
    let uses = count_uses(&program.entry);
    for (parameter, role) in program.roles.iter().enumerate() {
        let &Role::Updated { result } = role else { continue };
        let variable = Value { instruction: parameter as u32, result: 0 };
        let Some(chain) = update_chain(&program.entry, &uses, variable, result) else { continue };
        let (entry, operands) = outline(&program.entry, variable, &chain);
        let roles = vec![Role::Input; 1 + operands.len()];
        let update = Program { name: program.name.clone(), entry, replicas: 1, roles };
        let results = &mut rest.to_mut().entry.results;
        results[result] = variable;
        deferred.push(DeferredUpdate {
            result,
            operands: results.len()..results.len() + operands.len(),
            program: Arc::new(Compiled::new(emulator, &update, &[0])?),
        });
        results.extend(operands);
    }
    Ok((rest, deferred))
}

fn count_uses(computation: &Computation) -> Vec<usize> {
    let mut uses = vec![0; computation.instructions.len()];
    let operands = computation.instructions.iter().flat_map(|instruction| &instruction.operands);
    operands.chain(&computation.results).for_each(|value| uses[value.instruction as usize] += 1);
    uses
}

/// The updates, first to last, if nothing else reads what they give.
fn update_chain<'a>(
    entry: &'a Computation,
    uses: &[usize],
    variable: Value,
    result: usize,
) -> Option<Vec<&'a Instruction>> {
    let mut chain = Vec::new();
    let mut value = *entry.results.get(result)?;
    while value != variable {
        let update = entry.definition(value);
        let is_update = matches!(update.op, Op::Scatter { .. } | Op::DynamicUpdateSlice);
        if !is_update || update.shapes.len() != 1 || uses[value.instruction as usize] != 1 {
            return None;
        }
        chain.push(update);
        value = update.operands[0];
    }
    chain.reverse();
    let is_large = entry.shape(variable).byte_size() >= SMALLEST_DEFERRED_BYTES;
    (is_large && !chain.is_empty()).then_some(chain)
}

/// A computation of the chain alone, and the values that follow `variable` as its parameters.
fn outline(
    entry: &Computation,
    variable: Value,
    chain: &[&Instruction],
) -> (Computation, Vec<Value>) {
    let at = |index: usize| Value { instruction: index as u32, result: 0 };
    let operands: Vec<Value> =
        chain.iter().flat_map(|update| &update.operands[1..]).copied().collect();
    let parameter = |(index, &value): (usize, &Value)| Instruction {
        op: Op::Parameter(index),
        operands: Default::default(),
        shapes: [entry.shape(value).clone()].into(),
        origin: entry.definition(value).origin.clone(),
    };
    let mut instructions: Vec<_> =
        [variable].iter().chain(&operands).enumerate().map(parameter).collect();
    let mut latest = at(0);
    let mut parameters = (1..).map(at);
    for &update in chain {
        let others = parameters.by_ref().take(update.operands.len() - 1);
        let operands = [latest].into_iter().chain(others).collect();
        latest = at(instructions.len());
        instructions.push(Instruction { operands, ..update.clone() });
    }
    (Computation { instructions, results: vec![latest] }, operands)
}

impl DeferredUpdate {
    pub fn pending(&self, base: Tensor, mut arguments: Vec<Tensor>) -> PendingUpdate {
        arguments.insert(0, base);
        PendingUpdate { program: self.program.clone(), arguments }
    }
}

impl PendingUpdate {
    pub fn shape(&self) -> &Shape {
        self.arguments[0].shape()
    }

    /// Copies the old value if anything else still holds it.
    pub fn unshare_base(&mut self) -> Result<()> {
        self.program.memory.unshare(&mut self.arguments[0]).map(drop)
    }

    /// Uses up the arguments.
    pub fn apply(&mut self) -> Result<Tensor> {
        let results = run::alone(&self.program, std::mem::take(&mut self.arguments))?;
        results.first().ok_or_else(|| error!(Internal, "an update gave no result"))?.download()
    }
}
