//! `tensorflow.tpu.TopologyProto` and `xla.DeviceAssignmentProto`.

/// Where each TPU core of a system sits in the mesh.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TopologyProto {
    /// Chips along x, y and z, then cores on a chip.
    #[prost(int32, repeated, tag = "1")]
    pub mesh_shape: Vec<i32>,
    #[prost(int32, tag = "2")]
    pub num_tasks: i32,
    #[prost(int32, tag = "3")]
    pub num_tpu_devices_per_task: i32,
    /// Flattened `[task][device][axis]`.
    #[prost(int32, repeated, tag = "4")]
    pub device_coordinates: Vec<i32>,
}

/// Which core runs each logical core ("computation") of each replica.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct DeviceAssignmentProto {
    #[prost(int32, tag = "1")]
    pub replica_count: i32,
    #[prost(int32, tag = "2")]
    pub computation_count: i32,
    #[prost(message, repeated, tag = "3")]
    pub computation_devices: Vec<ComputationDevice>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct ComputationDevice {
    /// Cores are numbered across the system, task by task.
    #[prost(int64, repeated, tag = "1")]
    pub replica_device_ids: Vec<i64>,
}
