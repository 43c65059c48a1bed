//! The closed, statically shaped op set that devices run. It knows nothing of TensorFlow.
//! Imports only `error`, `cancel`, `tensor` and `pool`.

mod builder;
mod computation;
mod cumulation;
mod display;
pub(crate) mod evaluate;
pub(crate) mod export;
mod infer;
mod kernel;
mod manual;
pub(crate) mod math;
mod op;
mod properties;
mod rewrite;
pub(crate) mod sharding;
mod simplify;
#[cfg(test)]
pub(crate) mod testing;
mod verify;

pub(crate) use builder::{Builder, Node, Resolved, Size, broadcast_dims};
pub(crate) use computation::{Computation, Instruction, Origin, Program, Role, Value};
pub(crate) use cumulation::Cumulation;
pub(crate) use infer::require;
pub(crate) use kernel::{Errand, KernelCall, Mail, Patience};
pub(crate) use manual::{Crossing, Edge, Manual, ManualAxes, outline_regions};
pub(crate) use op::*;
pub(crate) use properties::{inverse_permutation, other_axes, pick};
pub(crate) use rewrite::Pending;
pub(crate) use simplify::simplify;
