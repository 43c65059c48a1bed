//! `xla.CompileOptionsProto`.

use super::topology::{ComputationDevice, DeviceAssignmentProto};

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct CompileOptionsProto {
    #[prost(message, optional, tag = "3")]
    executable_build_options: Option<ExecutableBuildOptionsProto>,
}

#[derive(Clone, PartialEq, prost::Message)]
struct ExecutableBuildOptionsProto {
    #[prost(int64, tag = "1")]
    device_ordinal: i64,
    #[prost(int64, tag = "4")]
    num_replicas: i64,
    #[prost(int64, tag = "5")]
    num_partitions: i64,
    #[prost(message, optional, tag = "9")]
    device_assignment: Option<DeviceAssignmentProto>,
}

impl CompileOptionsProto {
    /// A replica on each of these devices, in order.
    pub fn replicated_on(replica_device_ids: Vec<i64>) -> Self {
        let replicas = replica_device_ids.len();
        let options = ExecutableBuildOptionsProto {
            // Unset, so that the assignment decides.
            device_ordinal: -1,
            num_replicas: replicas as i64,
            num_partitions: 1,
            device_assignment: Some(DeviceAssignmentProto {
                replica_count: replicas as i32,
                computation_count: 1,
                computation_devices: vec![ComputationDevice { replica_device_ids }],
            }),
        };
        Self { executable_build_options: Some(options) }
    }
}
