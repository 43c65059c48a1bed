//! What a TensorFlow value is while it is being lowered.

use std::fmt;

use crate::error::{Result, error};
use crate::hlo::Node;

#[derive(Clone, Copy)]
pub(crate) enum Value<'b> {
    Tensor(Node<'b>),
    /// A handle on the variable with this number. Handles exist only at compile time.
    Variable(usize),
    List(List<'b>),
    /// A control token, a variable's lack of a value, or a stand-in that nothing reads.
    Absent,
}

/// A TensorList: one buffer with a slot for every element that it will ever hold.
#[derive(Clone, Copy)]
pub(crate) struct List<'b> {
    pub capacity: usize,
    /// The slots, along axis 0. `None` until something tells the shape of an element.
    pub slots: Option<Node<'b>>,
    /// An `i32` scalar. `None` means that every slot is in use.
    pub length: Option<Node<'b>>,
}

impl<'b> Value<'b> {
    pub fn tensor(self) -> Result<Node<'b>> {
        match self {
            Self::Tensor(node) => Ok(node),
            other => Err(error!(InvalidProgram, "expected a tensor, got {other}")),
        }
    }

    pub fn variable(self) -> Result<usize> {
        match self {
            Self::Variable(number) => Ok(number),
            other => Err(error!(InvalidProgram, "expected a variable, got {other}")),
        }
    }

    pub fn list(self) -> Result<List<'b>> {
        match self {
            Self::List(list) => Ok(list),
            other => Err(error!(InvalidProgram, "expected a list, got {other}")),
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tensor(node) => node.shape().fmt(f),
            Self::Variable(_) => f.write_str("a variable"),
            Self::List(List { slots: Some(slots), .. }) => write!(f, "a list in {}", slots.shape()),
            Self::List(_) => f.write_str("a list"),
            Self::Absent => f.write_str("no value"),
        }
    }
}
