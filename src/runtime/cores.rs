//! Which of the device's cores each TPU named in a program stands for.

use std::collections::BTreeSet;

use crate::compiler::bridge::runtime_lowering::devices::DeviceName;
use crate::error::{Result, ensure};
use crate::ir::{Attribute, Module};
use crate::proto::tpu::TopologyProto;

/// Far more than any TPU pod has.
const MAX_CORES: usize = 1 << 16;

/// A TPU's task, and its ordinal in that task.
type Tpu = (usize, usize);

/// The TPUs that stand for cores 0, 1 and so on.
pub(super) struct Cores(Vec<Tpu>);

impl Cores {
    /// Numbers the module's `tf.devices` in order. If the device has too few cores for that, only
    /// the TPUs that something is placed on get one.
    pub fn of(module: &Module, available: Option<usize>) -> Result<Self> {
        let (mut listed, mut used) = (BTreeSet::new(), BTreeSet::new());
        module
            .attr(module.root(), "tf.devices")
            .into_iter()
            .for_each(|list| collect(list, &mut listed));
        for op in module.walk(module.root()) {
            let placements =
                ["device", "devices"].into_iter().filter_map(|name| module.attr(op, name));
            placements.for_each(|placement| collect(placement, &mut used));
        }
        listed.extend(&used);
        let tpus = if available.is_none_or(|cores| listed.len() <= cores) { listed } else { used };
        ensure_available(tpus.len(), available, "the program's replicas and launches")?;
        Ok(Self(tpus.into_iter().collect()))
    }

    /// `None` if the name is not that of one of the program's TPUs.
    pub fn named(&self, device: &str) -> Option<usize> {
        self.0.binary_search(&tpu(device)?).ok()
    }

    /// The cores as one row of chips, for a program that asks what it runs on.
    pub fn topology(&self) -> TopologyProto {
        let cores = self.0.len() as i32;
        TopologyProto {
            mesh_shape: vec![cores, 1, 1, 1],
            num_tasks: 1,
            num_tpu_devices_per_task: cores,
            device_coordinates: (0..cores).flat_map(|core| [core, 0, 0, 0]).collect(),
        }
    }

    /// The cores of the task that `device` belongs to, by ordinal.
    pub fn beside(&self, device: &str) -> Vec<(usize, usize)> {
        let task = DeviceName::parse(device).and_then(|name| name.task).unwrap_or(0);
        let local = self.0.iter().enumerate().filter(|(_, tpu)| tpu.0 == task);
        local.map(|(core, tpu)| (tpu.1, core)).collect()
    }
}

pub(super) fn ensure_available(needed: usize, available: Option<usize>, who: &str) -> Result<()> {
    let available = available.unwrap_or(MAX_CORES);
    ensure!(
        needed <= available,
        ResourceExhausted,
        "{who} need {needed} cores, but the device has {available}"
    );
    Ok(())
}

pub(super) fn tpu(device: &str) -> Option<Tpu> {
    let name = DeviceName::parse(device).filter(|name| name.is("TPU"))?;
    Some((name.task.unwrap_or(0), name.id.unwrap_or(0)))
}

/// Finds TPUs in a name, a list of names, or a dictionary with names as keys or values.
fn collect(attribute: &Attribute, tpus: &mut BTreeSet<Tpu>) {
    match attribute {
        Attribute::Array(items) => items.iter().for_each(|item| collect(item, tpus)),
        Attribute::Dictionary(entries) => entries.iter().for_each(|(key, value)| {
            tpus.extend(tpu(key));
            collect(value, tpus);
        }),
        name => tpus.extend(name.as_str().and_then(tpu)),
    }
}
