//! The bridge's first phase: gathers annotated ops into clusters, frees them of resources and
//! makes each a function. Each pass says what it needs and what it leaves true.

mod canonicalize_attributes;
mod cleanup_cluster_attributes;
mod cluster_outlining;
pub(super) mod clusters;
mod constant_sinking;
mod decompose_reduce_dataset;
mod decompose_resource_ops;
mod embedding;
pub(super) mod gather;
mod hoist_broadcast_read;
mod hoist_resource_writes;
mod input_output_aliases;
mod parameter_replication;
mod partitioned_op_conversion;
mod reorder_inputs;
mod resource_device_inference;
mod resource_op_lifting;
mod resource_partition;
mod resource_read_for_write;
mod tpu_cluster_formation;
mod validate_inputs;
mod verify_clustering;
mod xla_cluster_formation;
mod xla_validate_inputs;

use crate::compiler::pass::Pass;

pub(crate) const PASSES: &[Pass] = &[
    canonicalize_attributes::PASS,
    cleanup_cluster_attributes::PASS,
    cluster_outlining::PASS,
    constant_sinking::PASS,
    decompose_reduce_dataset::PASS,
    decompose_resource_ops::IN_CLUSTER_PASS,
    decompose_resource_ops::PASS,
    embedding::enqueue_first::PASS,
    embedding::enqueue_mode::PASS,
    embedding::pipelining::PASS,
    embedding::rewrite_ops::PASS,
    embedding::sequencing::PASS,
    hoist_broadcast_read::PASS,
    hoist_resource_writes::PASS,
    input_output_aliases::PASS,
    parameter_replication::PASS,
    partitioned_op_conversion::PASS,
    reorder_inputs::PASS,
    resource_device_inference::PASS,
    resource_op_lifting::PASS,
    resource_partition::PASS,
    resource_read_for_write::PASS,
    tpu_cluster_formation::PASS,
    validate_inputs::PASS,
    validate_inputs::SESSION_PASS,
    verify_clustering::PASS,
    xla_cluster_formation::PASS,
    xla_validate_inputs::PASS,
];
