//! Gathers the ops of each replicated computation into a cluster.
//!
//! Needs canonical attributes, functional form, and partitioned inputs that are inside replicated
//! ones. Leaves a `tf_device.cluster` with the attributes of its `TPUReplicateMetadata`, within a
//! `tf_device.replicate` if there are several replicas, and none of the ops that described them.

mod replicate;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::clusters::{
    METADATA, REPLICATED_INPUT, REPLICATED_OUTPUT, check_cluster_marks, is_partitioned_call,
    move_into, remove_cluster_marks,
};
use super::gather::make_room;
use crate::compiler::analysis::SideEffects;
use crate::compiler::analysis::attributes::{
    COMPILE_DEVICE_TYPE, NUM_REPLICAS, OUTSIDE_COMPILATION, REPLICATION_INFO,
};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::{constant, is_constant};
use crate::ir::{Attributes, BlockId, Diagnostic, Function, Module, OpId, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-cluster-formation",
    summary: "Gather the ops of each replicated computation into a cluster",
    run,
};

/// The attributes of each `TPUReplicateMetadata` op in a block, by the name of its cluster.
type Metadata = FxHashMap<String, Attributes>;

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let effects = SideEffects::new(module);
    for function in module.functions() {
        let mut clusters = Vec::new();
        for (block, metadata) in take_metadata(module, function)? {
            clusters.extend(form_clusters(module, context, &effects, block, &metadata)?);
        }
        // Only now, since the effects are known in terms of the replicated inputs that this erases.
        for cluster in clusters {
            replicate::replicate(module, cluster)?;
        }
        erase_replicated_ops(module, function)?;
    }
    Ok(())
}

fn take_metadata(
    module: &mut Module,
    function: Function,
) -> PassResult<BTreeMap<BlockId, Metadata>> {
    let mut blocks: BTreeMap<BlockId, Metadata> = BTreeMap::new();
    for op in module.find(function.0, METADATA) {
        if !module.has_attr(op, NUM_REPLICAS) {
            return Err(module.op_error(op, format!("requires attribute '{NUM_REPLICAS}'")));
        }
        let Some(name) = module.str_attr(op, REPLICATION_INFO).filter(|it| !it.is_empty()) else {
            let message = format!("requires '{REPLICATION_INFO}' string attribute");
            return Err(module.op_error(op, message));
        };
        let mut attributes = module.attrs(op).clone();
        attributes.remove("name");
        let block = module.parent_block(op).expect("the op was found in a block");
        if blocks.entry(block).or_default().insert(name.to_string(), attributes).is_some() {
            let message = format!(
                "multiple TPUReplicateMetadata ops with the same '{REPLICATION_INFO}' attribute \
                 '{name}' found"
            );
            return Err(module.error(op, message));
        }
        module.erase(op);
    }
    Ok(blocks)
}

/// Takes constants out of their clusters: the host may use them too, and they are sunk later.
fn release_constants(module: &mut Module, block: BlockId) {
    for op in module.ops(block) {
        if is_constant(module, op) {
            module.attrs_mut(op).retain(|name, _| {
                !matches!(name, REPLICATION_INFO | COMPILE_DEVICE_TYPE | OUTSIDE_COMPILATION)
            });
        }
    }
}

fn form_clusters(
    module: &mut Module,
    context: &mut Context,
    effects: &SideEffects,
    block: BlockId,
    metadata: &Metadata,
) -> PassResult<Vec<OpId>> {
    let owner = module.block_owner(block).unwrap_or(module.root());
    release_constants(module, block);
    let device_type = device_type(module, block, owner)?;
    module.iter_ops(block).try_for_each(|op| check_cluster_marks(module, op))?;
    let mut clusters = Vec::new();
    if device_type != "TPU" {
        return Ok(clusters);
    }
    for (name, members) in members_by_cluster(module, block) {
        let Some(attributes) = metadata.get(&name) else {
            context.emit(module.warning(owner, missing_metadata(&name)));
            continue;
        };
        let at = make_room(module, context, effects, &members)?;
        let cluster = tf_device::cluster(module, at, module.location(members[members.len() - 1]));
        move_into(module, cluster, &members);
        module.walk(cluster).into_iter().for_each(|op| remove_cluster_marks(module, op));
        *module.attrs_mut(cluster) = attributes.clone();
        module.set_attr(cluster, COMPILE_DEVICE_TYPE, &device_type);
        clusters.push(cluster);
    }
    Ok(clusters)
}

/// The kind of device that all replicated ops of a block are compiled for.
fn device_type(module: &Module, block: BlockId, owner: OpId) -> PassResult<String> {
    let is_replicated =
        |&op: &OpId| module.has_attr(op, REPLICATION_INFO) || !is_partitioned_call(module, op);
    let replicated = module.iter_ops(block).filter(is_replicated);
    let mut types = BTreeSet::new();
    types.extend(replicated.filter_map(|op| module.str_attr(op, COMPILE_DEVICE_TYPE)));
    let listed = Vec::from_iter(types.iter().copied()).join(",");
    if types.len() > 1 {
        let message = format!(
            "found different '{COMPILE_DEVICE_TYPE}' attribute values ({listed}) in same block \
             which is not supported"
        );
        return Err(module.error(owner, message));
    }
    Ok(listed)
}

/// The name and ops of each cluster in a block, in the order of their first ops.
fn members_by_cluster(module: &Module, block: BlockId) -> Vec<(String, Vec<OpId>)> {
    let (mut clusters, mut positions) = (Vec::new(), FxHashMap::default());
    for op in module.ops_without_terminator(block) {
        if let Some(name) = module.str_attr(op, REPLICATION_INFO) {
            let position = *positions.entry(name).or_insert_with(|| {
                clusters.push((name.to_string(), Vec::new()));
                clusters.len() - 1
            });
            clusters[position].1.push(op);
        }
    }
    clusters
}

fn missing_metadata(cluster: &str) -> String {
    format!(
        "TPUReplicateMetadata for associated '{REPLICATION_INFO}' attribute '{cluster}' is missing"
    )
}

/// Erases the replicated inputs and outputs that no replicate took over.
fn erase_replicated_ops(module: &mut Module, function: Function) -> PassResult {
    for op in module.walk(function.0).into_iter().rev() {
        if !matches!(module.name(op), REPLICATED_INPUT | REPLICATED_OUTPUT) {
            continue;
        }
        let results = module.results(op).len();
        match *module.operands(op) {
            [value] if results == 1 || constant(module, value).is_some() => {
                module.replace_op(op, &vec![value; results]);
            }
            _ => {
                if let Some(user) = module.op_users(op).next() {
                    return Err(stray_use(module, op, user));
                }
                module.erase(op);
            }
        }
    }
    Ok(())
}

fn stray_use(module: &Module, op: OpId, user: OpId) -> Diagnostic {
    let is_result = |operand| module.results(op).contains(operand);
    let index = module.operands(user).iter().position(is_result).unwrap_or_default();
    let message =
        format!("is expected to have no uses, but it is operand#{index} of {}", module.name(user));
    let error = module.op_error(op, message);
    let producers = module.operands(op).iter().filter_map(|&value| module.defining_op(value));
    let mut neighbours = producers.chain([user]);
    match neighbours.find_map(|op| Some((op, module.str_attr(op, REPLICATION_INFO)?))) {
        Some((op, cluster)) => error.with_note(module.location(op), missing_metadata(cluster)),
        None => error,
    }
}
