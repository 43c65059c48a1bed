//! The closed, statically shaped op set that devices run. It knows nothing of TensorFlow.
//! Imports only `error`, `cancel`, `tensor` and `pool`.

mod builder;
mod computation;
mod infer;
mod op;
mod properties;

pub(crate) use builder::{Builder, Node, Operand, Resolved, broadcast_dims};
pub(crate) use computation::{Computation, Instruction, Origin, Program, Role, Value};
pub(crate) use op::*;
pub(crate) use properties::{inverse_permutation, other_axes, pick};
