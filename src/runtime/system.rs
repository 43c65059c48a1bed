//! The list of devices that TensorFlow's runtime would attach to a traced module.

use prost::Message;
use rustc_hash::FxHashSet;

use super::cores;
use crate::compiler::bridge::runtime_lowering::devices::{self, Assignment, DeviceName, Request};
use crate::error::{Result, Within};
use crate::ir::{Attribute, Attributes, Module, OpId, tf_device};
use crate::proto::tpu::TopologyProto;

/// Lists the first cores that the program needs, unless it has a list. Returns the core of the
/// first cluster that runs on just one.
pub(super) fn attach_devices(
    module: &mut Module,
    available: Option<usize>,
) -> Result<Option<String>> {
    let root = module.root();
    fill_in_defaults(module);
    let clusters: Vec<Cluster> =
        module.walk(root).into_iter().filter_map(|op| Cluster::of(module, op)).collect();
    for cluster in &clusters {
        let who =
            format!("{} replicas of {} core(s) each", cluster.replicas, cluster.cores_per_replica);
        cores::ensure_available(cluster.cores(), available, &who)
            .within(|| module.describe(cluster.op))?;
    }
    if !module.has_attr(root, "tf.devices") {
        let (tasks, cores_per_task) = size(module, &clusters, available)?;
        module.set_attr(root, "tf.devices", Attribute::array(names(tasks, cores_per_task)));
    }
    // A list or an assignment that makes no sense is for the rewrite pass to report.
    let lone = clusters.iter().find(|cluster| cluster.cores() == 1);
    let assignment = lone.and_then(|cluster| {
        Assignment::new(&devices::listed(module).ok()?, &cluster.request()).ok()
    });
    Ok(assignment.map(|assignment| assignment.cores[0][0].name.to_string()))
}

/// The bridge insists on attributes that a hand-written or stripped module may leave out.
fn fill_in_defaults(module: &mut Module) {
    let versions: Attributes = [("producer", Attribute::i32(0))].into_iter().collect();
    let metadata: [(&str, Attribute); 5] = [
        ("num_cores_per_replica", 1.into()),
        ("topology", "".into()),
        ("device_assignment", Attribute::array::<i64>([])),
        ("step_marker_location", "STEP_MARK_AT_ENTRY".into()),
        ("use_spmd_for_xla_partitioning", false.into()),
    ];
    let mut defaults = vec![(module.root(), ("tf.versions", versions.into()))];
    for op in module.find(module.root(), "tf.TPUReplicateMetadata") {
        defaults.extend(metadata.clone().map(|default| (op, default)));
    }
    for (op, (name, value)) in defaults {
        if !module.has_attr(op, name) {
            module.set_attr(op, name, value);
        }
    }
}

/// What a cluster asks for, before or after it is formed.
struct Cluster {
    op: OpId,
    replicas: usize,
    cores_per_replica: usize,
    topology: Vec<u8>,
    coordinates: Vec<i64>,
}

impl Cluster {
    fn of(module: &Module, op: OpId) -> Option<Self> {
        let count = |name| module.int_attr(op, name).unwrap_or(1).max(1) as usize;
        let replicas = match module.name(op) {
            "tf.TPUReplicateMetadata" => count("num_replicas"),
            tf_device::CLUSTER | tf_device::CLUSTER_FUNC => {
                tf_device::Replicate::enclosing(module, op)
                    .map_or(1, |replicate| replicate.replicas(module))
            }
            _ => return None,
        };
        Some(Self {
            op,
            replicas,
            cores_per_replica: count("num_cores_per_replica"),
            topology: module.bytes_attr(op, "topology").unwrap_or_default().to_vec(),
            coordinates: module.ints_attr(op, "device_assignment").unwrap_or_default(),
        })
    }

    fn cores(&self) -> usize {
        self.replicas.saturating_mul(self.cores_per_replica)
    }

    fn request(&self) -> Request<'_> {
        let Self { replicas, cores_per_replica, topology, coordinates, .. } = self;
        Request {
            replicas: *replicas,
            cores_per_replica: *cores_per_replica,
            topology,
            coordinates,
        }
    }
}

/// The number of tasks, and of cores in each: those of a topology if there is one.
fn size(module: &Module, clusters: &[Cluster], available: Option<usize>) -> Result<(usize, usize)> {
    let topologies =
        clusters.iter().filter_map(|cluster| TopologyProto::decode(&cluster.topology[..]).ok());
    let mut sizes =
        topologies.map(|topology| [topology.num_tasks, topology.num_tpu_devices_per_task]);
    if let Some([tasks, cores]) =
        sizes.find(|size| size[0] > 0 && size[1] > 0).map(|size| size.map(|n| n as usize))
    {
        cores::ensure_available(tasks * cores, None, "the topology's tasks")?;
        return Ok((tasks, cores));
    }
    if let Some(cores) = clusters.iter().map(Cluster::cores).max() {
        return Ok((1, cores));
    }
    let ops = module.walk(module.root());
    let placements: FxHashSet<&str> =
        ops.iter().filter_map(|&op| module.str_attr(op, "device")).collect();
    let fed = ops.iter().filter_map(|&op| module.int_attr(op, "device_ordinal")?.try_into().ok());
    let placed = placements.into_iter().filter_map(cores::tpu).map(|(_, ordinal)| ordinal);
    let last = placed.chain(fed).max().unwrap_or(0);
    cores::ensure_available(
        last.saturating_add(1),
        available,
        &format!("ops placed on TPU:{last}"),
    )?;
    Ok((1, last + 1))
}

fn names(tasks: usize, cores_per_task: usize) -> Vec<String> {
    let of_task = |task| {
        let kinds = [("CPU", 0), ("TPU_SYSTEM", 0)]
            .into_iter()
            .chain((0..cores_per_task).map(|id| ("TPU", id)));
        kinds.map(move |(kind, id)| {
            let (job, kind) = (Some("localhost".into()), Some(kind.into()));
            DeviceName { job, replica: Some(0), task: Some(task), kind, id: Some(id) }.to_string()
        })
    };
    (0..tasks).flat_map(of_task).collect()
}
