//! TensorFlow's device names, and which TPU cores a cluster runs on.

mod assignment;
mod name;

pub(crate) use assignment::{Assignment, Request};
pub(crate) use name::{DeviceName, core_alias, host_alias, is_alias, is_core_alias};

use crate::compiler::pass::PassResult;
use crate::ir::{Attribute, Module};

/// The devices in the module's `tf.devices`, which is a list of names or a dictionary by name.
pub(crate) fn listed(module: &Module) -> PassResult<Vec<DeviceName>> {
    let root = module.root();
    let bad =
        |problem: String| module.error(root, format_args!("bad 'tf.devices' attribute{problem}"));
    let parse = |name: &str| {
        DeviceName::parse(name).ok_or_else(|| bad(format!(", '{name}', not a valid device")))
    };
    match module.attr(root, "tf.devices") {
        None => Ok(Vec::new()),
        Some(Attribute::Dictionary(devices)) => {
            devices.iter().map(|(name, _)| parse(name)).collect()
        }
        Some(Attribute::Array(names)) => (names.iter().enumerate())
            .map(|(index, name)| {
                parse(name.as_str().ok_or_else(|| bad(format!(" at index {index}, not a string")))?)
            })
            .collect(),
        Some(_) => Err(bad(String::new())),
    }
}

/// The TPU cores of the first task that has any, in order.
pub(crate) fn first_host_cores(devices: &[DeviceName]) -> Vec<&DeviceName> {
    let mut cores: Vec<_> = devices.iter().filter(|device| device.is("TPU")).collect();
    cores.sort();
    let host = cores.first().map(|core| core.host());
    cores.retain(|core| Some(core.host()) == host);
    cores
}
