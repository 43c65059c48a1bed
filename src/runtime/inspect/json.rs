//! The report for programs to read.

use serde_json::{Value, json};

use super::cluster::{Cluster, ClusterArray};
use super::{Inspection, Signature};
use crate::import::TensorSpec;
use crate::mosaic::KernelSummary;
use crate::tpu::Allocation;

pub(super) fn report(inspection: &Inspection) -> Value {
    json!({
        "tpu": inspection.generation.to_string(),
        "would_run": inspection.would_run(),
        "refusals": inspection.refusals,
        "gaps": inspection.gaps,
        "notes": inspection.notes,
        "signatures": Value::from_iter(inspection.signatures.iter().map(signature)),
        "clusters": Value::from_iter(inspection.clusters.iter().map(cluster)),
        "host_fallbacks": inspection.fallbacks,
        "host_ops": inspection.host_ops(),
        "peak_hbm_bytes": inspection.peak_hbm_bytes(),
        "hbm_limit_bytes": inspection.generation.hbm_bytes(),
    })
}

fn signature(signature: &Signature) -> Value {
    let spec = |spec: &TensorSpec| {
        json!({
            "name": spec.name(),
            "dtype": spec.dtype().map(|it| it.name()),
            "shape": spec.dims(),
        })
    };
    let variable = |variable: &TensorSpec| {
        let mut object = spec(variable);
        object["label"] = variable.label().into();
        object
    };
    json!({
        "name": signature.name,
        "inputs": Value::from_iter(signature.inputs.iter().map(spec)),
        "variables": Value::from_iter(signature.variables.iter().map(variable)),
        "outputs": Value::from_iter(signature.outputs.iter().map(spec)),
    })
}

fn cluster(cluster: &Cluster) -> Value {
    let buffer = |(buffer, source): (&Allocation, String)| {
        json!({
            "source": source,
            "dtype": buffer.shape.dtype.name(),
            "shape": buffer.shape.dims[..],
            "padded_bytes": buffer.padded_bytes,
        })
    };
    json!({
        "name": cluster.name,
        "replicas": cluster.cores.len(),
        "cores_per_replica": cluster.cores_per_replica,
        "first_cores": cluster.cores,
        "arguments": Value::from_iter(cluster.arguments.iter().map(array)),
        "results": Value::from_iter(cluster.results.iter().map(array)),
        "peak_hbm_bytes": cluster.hbm_bytes(),
        "largest_buffers": Value::from_iter(cluster.largest_buffers().map(buffer)),
        "replicated_buffers": Value::from_iter(cluster.replicated_buffers().map(buffer)),
        "kernels": Value::from_iter(cluster.kernels.iter().map(kernel)),
        "collective_bytes": cluster.collective_bytes(),
        "flops": cluster.cost.flops,
        "has_loops": cluster.cost.has_loops,
        "estimated_seconds": cluster.seconds(),
        "estimated_bound": cluster.bound(),
    })
}

fn kernel(KernelSummary { name, grid, usage }: &KernelSummary) -> Value {
    json!({
        "name": name,
        "grid": grid,
        "vmem_bytes": usage.vmem_bytes,
        "vmem_limit_bytes": usage.vmem_limit,
        "smem_bytes": usage.smem_bytes,
        "smem_limit_bytes": usage.smem_limit,
    })
}

fn array(array: &ClusterArray) -> Value {
    let variable = array.variable.as_ref().map(|variable| {
        json!({
            "name": *variable.name,
            "label": variable.label,
            "mirrors": Value::from_iter(variable.mirrors.iter().map(|name| &**name)),
            "merged": variable.is_merged,
            "written": variable.is_written,
        })
    });
    json!({
        "dtype": array.shape.dtype.name(),
        "shape": array.shape.dims[..],
        "bytes": array.bytes,
        "padded_bytes": array.padded_bytes,
        "sharding": array.sharding.as_ref().map(ToString::to_string),
        "shard_shape": array.sharding.as_ref().map(|it| it.shard_dims(&array.shape.dims).to_vec()),
        "variable": variable,
    })
}
