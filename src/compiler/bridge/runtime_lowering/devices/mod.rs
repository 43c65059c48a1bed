//! TensorFlow's device names, and which TPU cores a cluster runs on.

mod assignment;
mod name;

pub(crate) use assignment::{Assignment, Core, Request};
pub(crate) use name::{DeviceName, core_alias, host_alias};
