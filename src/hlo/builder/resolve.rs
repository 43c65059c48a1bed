//! Values known at compile time.

use super::Node;
use crate::error::Result;
use crate::hlo::Op;
use crate::tensor::Tensor;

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
    /// outermost computation's parameters.
    pub fn resolve(self, parameter: &mut dyn FnMut(usize) -> Option<Tensor>) -> Result<Resolved> {
        self.builder.check()?;
        let graph = self.builder.graph.borrow();
        let _ = (graph.is_outermost(0), parameter);
        Ok(match &graph.definition(self.value).op {
            Op::Constant(value) => Resolved::Known { value: value.clone(), parameters: Vec::new() },
            other => Resolved::Dynamic { reason: other.name().into() },
        })
    }
}
