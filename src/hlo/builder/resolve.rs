//! Values known at compile time.

use std::time::{Duration, Instant};

use super::Node;
use super::graph::Scope;
use crate::cancel::Cancellation;
use crate::error::{Result, Within};
use crate::hlo::{BinaryOp, Op, Value, evaluate};
use crate::tensor::Tensor;

/// A loop among constants may never end, and must not hang the compiler.
const LONGEST_EVALUATION: Duration = Duration::from_secs(60);

/// What is known of a node before the program runs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Resolved {
    /// The value, which holds as long as the listed parameters keep theirs.
    Known { value: Tensor, parameters: Vec<usize> },
    /// It would be known if the listed parameters were.
    Missing { parameters: Vec<usize> },
    /// It cannot be known; `reason` completes the sentence "it depends on ...".
    Dynamic { reason: String },
}

impl Node<'_> {
    /// Evaluates what this node depends on. `parameter` gives the values, where known, of the
    /// outermost computation's parameters. A size known only at run time counts as its bound.
    pub fn resolve(self, parameter: &mut dyn FnMut(usize) -> Option<Tensor>) -> Result<Resolved> {
        self.builder.check()?;
        let graph = self.builder.graph.borrow();
        let (mut inputs, mut arguments) = (Vec::new(), Vec::new());
        let cone = graph.cone(&[self.value], &[], &mut |value| {
            let definition = graph.definition(value);
            let Op::GetSize { axis } = definition.op else { return false };
            inputs.push(value);
            arguments.push(Tensor::scalar(graph.shape(definition.operands[0]).dims[axis] as i32));
            true
        });
        let mut parameters = Vec::new();
        for instruction in cone {
            let definition = graph.instruction(instruction);
            let reason = match definition.op {
                Op::Parameter(index) if graph.is_outermost(instruction) => {
                    parameters.push(index);
                    inputs.push(Value { instruction, result: 0 });
                    continue;
                }
                Op::Parameter(_) => "a value that a loop carries".to_owned(),
                ref op if op.is_pure() => continue,
                ref op => format!("the {} in {}", op.name(), definition.origin.as_str()),
            };
            return Ok(Resolved::Dynamic { reason });
        }
        let computation = graph.extract(&Scope::default(), &inputs, &[self.value])?;
        drop(graph);
        let mut missing = parameters.clone();
        missing.retain(|&index| parameter(index).map(|value| arguments.push(value)).is_none());
        if !missing.is_empty() {
            return Ok(Resolved::Missing { parameters: missing });
        }
        let limit = Cancellation::at(Some(Instant::now() + LONGEST_EVALUATION));
        let results = evaluate::run(&computation, &arguments, &limit);
        Ok(Resolved::Known { value: results.within(|| "at compile time")?.remove(0), parameters })
    }
}

impl<'b> Node<'b> {
    /// The difference `other - self` of two integers, if it is the same whatever they depend on,
    /// as with `i * 8` and `(i + 1) * 8`.
    pub fn distance_to(self, other: Node<'b>) -> Option<i64> {
        const MOST_TERMS: usize = 64;
        let (mut distance, mut unknowns) = (0i64, Vec::<(Value, i64)>::new());
        let mut terms = vec![(other, 1i64), (self, -1)];
        for _ in 0..MOST_TERMS {
            let Some((term, factor)) = terms.pop() else {
                return unknowns.iter().all(|&(_, total)| total == 0).then_some(distance);
            };
            let scaled = |constant: Node| factor.checked_mul(constant.as_splat()?.to_i64());
            if let Some(constant) = scaled(term) {
                distance = distance.checked_add(constant)?;
                continue;
            }
            let (op, operands) = term.definition();
            match (op, &operands[..]) {
                (Op::Binary(BinaryOp::Add), &[x, y]) => terms.extend([(x, factor), (y, factor)]),
                (Op::Binary(BinaryOp::Subtract), &[x, y]) => {
                    terms.extend([(x, factor), (y, factor.checked_neg()?)]);
                }
                (Op::Binary(BinaryOp::Multiply), &[x, y]) if scaled(x).or(scaled(y)).is_some() => {
                    terms.extend(scaled(x).map(|it| (y, it)).or(scaled(y).map(|it| (x, it))));
                }
                (Op::Reshape, &[x]) => terms.push((x, factor)),
                _ => match unknowns.iter_mut().find(|(value, _)| *value == term.value) {
                    Some((_, total)) => *total = total.checked_add(factor)?,
                    None => unknowns.push((term.value, factor)),
                },
            }
        }
        None
    }
}
