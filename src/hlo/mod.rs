//! The closed, statically shaped op set that devices run. It knows nothing of TensorFlow.
//! Imports only `error`, `tensor` and `pool`.

mod computation;
mod op;

pub(crate) use computation::{Computation, Instruction, Origin, Program, Role, Value};
pub(crate) use op::*;
