//! Picks the TPU core of each replica and logical core of a cluster, and the host that compiles it.

use std::collections::BTreeMap;
use std::fmt;

use prost::Message;
use rustc_hash::{FxHashMap, FxHashSet};

use super::DeviceName;
use crate::error::{Result, bail, ensure, error};
use crate::proto::tpu::{ComputationDevice, DeviceAssignmentProto, TopologyProto};

/// What a cluster's attributes ask for.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub replicas: usize,
    pub cores_per_replica: usize,
    /// A serialized [`TopologyProto`], or empty to take the cores in order.
    pub topology: &'a [u8],
    /// Flattened `[replica][logical core][axis]` in the topology's mesh.
    pub coordinates: &'a [i64],
}

/// The devices that a cluster compiles and runs on.
#[derive(Debug)]
pub(crate) struct Assignment {
    pub compiler: DeviceName,
    /// Indexed by replica, then by logical core. Neither is empty.
    pub cores: Vec<Vec<Core>>,
    is_explicit: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Core {
    pub name: DeviceName,
    /// Counts across the system, task by task.
    pub number: usize,
}

impl Assignment {
    /// Serves `request` from the devices of a module's `tf.devices` list.
    pub(crate) fn new(devices: &[DeviceName], request: &Request) -> Result<Self> {
        let system = System::find(devices)?;
        ensure!(
            request.replicas > 0 && request.cores_per_replica > 0,
            InvalidProgram,
            "'num_replicas' and 'num_cores_per_replica' must be positive"
        );
        let is_explicit = !request.topology.is_empty();
        let numbers =
            if is_explicit { system.by_mesh(request)? } else { system.in_order(request)? };
        let core = |&number: &usize| Core { name: system.cores[number].clone(), number };
        let replicas = numbers.chunks(request.cores_per_replica);
        let cores = replicas.map(|replica| replica.iter().map(core).collect()).collect();
        Ok(Self { compiler: system.compiler, cores, is_explicit })
    }

    pub(crate) fn cores_per_replica(&self) -> usize {
        self.cores[0].len()
    }

    /// One logical core of every replica.
    pub(crate) fn across_replicas(&self, logical_core: usize) -> impl Iterator<Item = &Core> {
        self.cores.iter().map(move |replica| &replica[logical_core])
    }

    /// The form that compile metadata holds, if the cluster chose its cores.
    pub(crate) fn to_proto(&self) -> Option<DeviceAssignmentProto> {
        let computation = |logical_core| ComputationDevice {
            replica_device_ids: self
                .across_replicas(logical_core)
                .map(|c| c.number as i64)
                .collect(),
        };
        self.is_explicit.then(|| DeviceAssignmentProto {
            replica_count: self.cores.len() as i32,
            computation_count: self.cores_per_replica() as i32,
            computation_devices: (0..self.cores_per_replica()).map(computation).collect(),
        })
    }
}

/// The TPU cores of all tasks. Every task has the same number.
struct System {
    compiler: DeviceName,
    tasks: usize,
    cores: Vec<DeviceName>,
}

impl System {
    fn find(devices: &[DeviceName]) -> Result<Self> {
        let mut systems: Vec<_> =
            devices.iter().filter(|name| name.is("TPU_SYSTEM") && name.id == Some(0)).collect();
        systems.sort_by_key(|name| name.task);
        let Some(first) = systems.first() else {
            bail!(InvalidProgram, "no TPU_SYSTEM devices found")
        };
        let mut cores_of_host: BTreeMap<DeviceName, Vec<DeviceName>> = BTreeMap::new();
        for core in devices.iter().filter(|name| name.is("TPU")) {
            cores_of_host.entry(core.host()).or_default().push(core.clone());
        }
        let per_task = cores_of_host.get(&first.host()).map_or(0, Vec::len);
        let mut cores = Vec::new();
        for system in &systems {
            check_same_job(first, system)?;
            let mut local = cores_of_host.remove(&system.host()).unwrap_or_default();
            ensure!(
                local.len() == per_task,
                InvalidProgram,
                "expected the number of TPU devices per host to be {per_task}, got {}",
                local.len()
            );
            local.sort_by_key(|name| name.id);
            cores.extend(local);
        }
        Ok(Self { compiler: first.host(), tasks: systems.len(), cores })
    }

    fn in_order(&self, request: &Request) -> Result<Vec<usize>> {
        let (Request { replicas, cores_per_replica, .. }, available) = (*request, self.cores.len());
        ensure!(
            request.coordinates.is_empty(),
            InvalidProgram,
            "'device_assignment' must not be set when 'topology' is not set"
        );
        ensure!(available > 0, InvalidProgram, "no TPU devices found");
        ensure!(
            replicas == 1 || replicas == available,
            InvalidProgram,
            "'num_replicas' must be equal to 1 or {available}, got {replicas}"
        );
        ensure!(
            cores_per_replica == 1,
            InvalidProgram,
            "'num_cores_per_replica' must be equal to 1, got {cores_per_replica}"
        );
        Ok((0..replicas).collect())
    }

    fn by_mesh(&self, request: &Request) -> Result<Vec<usize>> {
        let Request { replicas, cores_per_replica, coordinates, topology } = *request;
        let mesh = Mesh::read(topology, self)?;
        ensure!(
            coordinates.len() == replicas.saturating_mul(cores_per_replica).saturating_mul(AXES),
            InvalidProgram,
            "length of 'device_assignment' must be 'num_replicas' * 'num_cores_per_replica' * \
             {AXES} ({replicas} * {cores_per_replica} * {AXES}), got {}",
            coordinates.len()
        );
        let mut taken = FxHashSet::default();
        let core_at = |point: Point| {
            mesh.check_contains(point, "device_assignment")?;
            ensure!(
                taken.insert(point),
                InvalidProgram,
                "'device_assignment' has duplicate device coordinate {point}"
            );
            mesh.cores.get(&point).copied().ok_or_else(|| {
                error!(
                    InvalidProgram,
                    "no TPU device found for 'device_assignment' device coordinate {point}"
                )
            })
        };
        points(coordinates).map(core_at).collect()
    }
}

fn check_same_job(first: &DeviceName, other: &DeviceName) -> Result<()> {
    let job = |name: &DeviceName| name.job.clone().unwrap_or_default();
    ensure!(
        first.job == other.job,
        InvalidProgram,
        "found TPU_SYSTEM devices with conflicting jobs '{}' and '{}'",
        job(first),
        job(other)
    );
    ensure!(
        first.replica == other.replica,
        InvalidProgram,
        "found TPU_SYSTEM devices with conflicting replicas '{}' and '{}'",
        first.replica.unwrap_or_default(),
        other.replica.unwrap_or_default()
    );
    Ok(())
}

const AXES: usize = 4;

/// A chip's x, y and z, and a core on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point([i64; AXES]);

fn points<T: Copy + Into<i64>>(flat: &[T]) -> impl Iterator<Item = Point> {
    flat.as_chunks::<AXES>().0.iter().map(|point| Point(point.map(Into::into)))
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z, core] = self.0;
        write!(f, "({x}, {y}, {z}, {core})")
    }
}

struct Mesh {
    shape: Point,
    cores: FxHashMap<Point, usize>,
}

impl Mesh {
    fn read(serialized: &[u8], system: &System) -> Result<Self> {
        let Ok(topology) = TopologyProto::decode(serialized) else {
            bail!(InvalidProgram, "failed to parse 'topology' attribute to TopologyProto");
        };
        let mut mesh = Self { shape: mesh_shape(&topology)?, cores: FxHashMap::default() };
        check_describes(&topology, system)?;
        for (number, point) in points(&topology.device_coordinates).enumerate() {
            mesh.check_contains(point, "topology")?;
            let is_new = mesh.cores.insert(point, number).is_none();
            ensure!(is_new, InvalidProgram, "'topology' has duplicate device coordinate {point}");
        }
        Ok(mesh)
    }

    fn check_contains(&self, point: Point, attribute: &str) -> Result<()> {
        ensure!(
            point.0.iter().zip(self.shape.0).all(|(index, size)| (0..size).contains(index)),
            InvalidProgram,
            "device coordinate {point} in '{attribute}' is outside of mesh shape {}",
            self.shape
        );
        Ok(())
    }
}

fn mesh_shape(topology: &TopologyProto) -> Result<Point> {
    let Ok(shape) = <[i32; AXES]>::try_from(&topology.mesh_shape[..]) else {
        let rank = topology.mesh_shape.len();
        bail!(InvalidProgram, "'topology' 'mesh_shape' must be rank {AXES}, got rank {rank}");
    };
    if let Some((axis, size)) = shape.iter().enumerate().find(|(_, size)| **size <= 0) {
        bail!(
            InvalidProgram,
            "'topology' 'mesh_shape' dimension {axis} must be positive, got {size}"
        );
    }
    Ok(Point(shape.map(i64::from)))
}

fn check_describes(topology: &TopologyProto, system: &System) -> Result<()> {
    let (tasks, per_task) = (system.tasks, system.cores.len() / system.tasks);
    ensure!(
        usize::try_from(topology.num_tasks) == Ok(tasks),
        InvalidProgram,
        "number of tasks from available TPU devices must be 'num_tasks' in 'topology' ({}), \
         got {tasks}",
        topology.num_tasks
    );
    ensure!(
        usize::try_from(topology.num_tpu_devices_per_task) == Ok(per_task),
        InvalidProgram,
        "number of TPU devices available per task must be 'num_tpu_devices_per_task' in \
         'topology' ({}), got {per_task}",
        topology.num_tpu_devices_per_task
    );
    ensure!(
        topology.device_coordinates.len() == system.cores.len() * AXES,
        InvalidProgram,
        "length of 'device_coordinates' in 'topology' must be 'num_tasks' * 'num_tpus_per_task' * \
         {AXES} ({tasks} * {per_task} * {AXES}), got {}",
        topology.device_coordinates.len()
    );
    Ok(())
}
