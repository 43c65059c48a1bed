//! TensorFlow's device names, and which TPU cores a cluster runs on.

mod assignment;
mod name;

pub(crate) use assignment::{Assignment, Request};
pub(crate) use name::{DeviceName, core_alias, host_alias, is_alias, is_core_alias};

use super::missing_attribute;
use crate::compiler::analysis::attributes::NUM_CORES_PER_REPLICA;
use crate::compiler::pass::PassResult;
use crate::ir::tf_device::Replicate;
use crate::ir::{Attribute, Module, OpId};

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

/// The cores that the attributes of the cluster `op` ask for.
pub(crate) fn assign(module: &Module, op: OpId, devices: &[DeviceName]) -> PassResult<Assignment> {
    let missing = |name| missing_attribute(module, op, name);
    let cores =
        module.int_attr(op, NUM_CORES_PER_REPLICA).ok_or_else(|| missing(NUM_CORES_PER_REPLICA))?;
    let topology = module.bytes_attr(op, "topology").ok_or_else(|| missing("topology"))?;
    let coordinates =
        module.array_attr(op, "device_assignment").ok_or_else(|| missing("device_assignment"))?;
    let coordinate = |(index, item): (usize, &Attribute)| {
        let problem = || format!("bad 'device_assignment' attribute at index {index}, not an int");
        item.as_int().ok_or_else(|| module.op_error(op, problem()))
    };
    let request = Request {
        replicas: Replicate::enclosing(module, op)
            .map_or(1, |replicate| replicate.replicas(module)),
        cores_per_replica: usize::try_from(cores).unwrap_or(0),
        topology,
        coordinates: &coordinates
            .iter()
            .enumerate()
            .map(coordinate)
            .collect::<PassResult<Vec<_>>>()?,
    };
    Assignment::new(devices, &request).map_err(|error| {
        module
            .error(op, format_args!("error in fetching TPU compilation/execution devices: {error}"))
    })
}

/// The TPU cores of the first task that has any, in order.
pub(crate) fn first_host_cores(devices: &[DeviceName]) -> Vec<&DeviceName> {
    let mut cores: Vec<_> = devices.iter().filter(|device| device.is("TPU")).collect();
    cores.sort();
    let host = cores.first().map(|core| core.host());
    cores.retain(|core| Some(core.host()) == host);
    cores
}
