//! Puts a cluster in a `tf_device.replicate`, which takes over its replicated inputs and outputs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compiler::analysis::attributes::{
    MIRRORED_VARIABLE_INDICES, NUM_CORES_PER_REPLICA, NUM_REPLICAS,
};
use crate::compiler::bridge::clustering::clusters::{
    MAX_CORES, PARTITIONED_INPUT, PARTITIONED_OUTPUT, REPLICATED_INPUT, REPLICATED_OUTPUT,
    is_packed, substitute,
};
use crate::compiler::pass::PassResult;
use crate::ir::tf_device::Replicate;
use crate::ir::{At, Attribute, Mapping, Module, OpId, ValueId};

/// A cluster of one replica needs no replicate, and is only joined to its partitioned outputs.
pub(super) fn replicate(module: &mut Module, cluster: OpId) -> PassResult {
    let replicas = match module.remove_attr(cluster, NUM_REPLICAS).and_then(|it| it.as_int()) {
        Some(count @ 1..=MAX_CORES) => count as usize,
        _ => {
            let message = format!(
                "requires '{NUM_REPLICAS}' int attribute to be at least 1, and at most {MAX_CORES}"
            );
            return Err(module.error(cluster, message));
        }
    };
    let results = module.results(cluster).to_vec();
    if replicas == 1 {
        for result in results {
            for partitions in partitioned_outputs(module, result, 1)? {
                detach(module, partitions[0], result);
            }
        }
        return Ok(());
    }
    let replicate =
        Replicate::create(module, At::Before(cluster), module.location(cluster), replicas);
    module.move_op(cluster, At::Start(replicate.body(module)));
    move_partitioned_inputs(module, cluster)?;
    connect_inputs(module, replicate)?;
    results.into_iter().try_for_each(|result| connect_output(module, replicate, result))
}

/// Each replica puts together its own partitions.
fn move_partitioned_inputs(module: &mut Module, cluster: OpId) -> PassResult {
    let cores = module.int_attr(cluster, NUM_CORES_PER_REPLICA).unwrap_or(1);
    let (mut originals, mut copies) = (Vec::new(), FxHashMap::default());
    for value in module.values_from_above(module.regions(cluster)) {
        let Some(input) = module.defined_by(value, PARTITIONED_INPUT) else { continue };
        let found = module.operands(input).len();
        if !is_packed(module, input) && found as i64 != cores {
            let message = format!("requires {cores} operands but found {found}");
            return Err(module.op_error(input, message));
        }
        let mut mapping = Mapping::default();
        module.clone_op(input, At::Before(cluster), &mut mapping);
        copies.insert(value, mapping.lookup(value));
        originals.push(input);
    }
    substitute(module, cluster, &copies);
    originals.into_iter().for_each(|input| erase_if_unused(module, input));
    Ok(())
}

fn connect_inputs(module: &mut Module, replicate: Replicate) -> PassResult {
    let captured = module.values_from_above(module.regions(replicate.0)).into_iter();
    let mut inputs: Vec<(ValueId, OpId)> = captured
        .filter_map(|value| Some((value, module.defined_by(value, REPLICATED_INPUT)?)))
        .collect();
    inputs.sort_by_key(|&(_, input)| is_packed(module, input));
    let (mut arguments, mut mirrored) = (FxHashMap::default(), Vec::new());
    for (index, (value, input)) in inputs.into_iter().enumerate() {
        let (operands, ty) = (module.operands(input).to_vec(), module.ty(value).clone());
        let packed = is_packed(module, input);
        let expected = if packed { 1 } else { replicate.replicas(module) };
        if operands.len() != expected {
            return Err(module.op_error(input, format!("requires {expected} operands")));
        }
        let argument = if packed {
            replicate.add_packed(module, operands[0], ty)
        } else {
            replicate.add_replicated(module, &operands, ty)
        };
        arguments.insert(value, argument);
        if module.bool_attr(input, "is_mirrored_variable") == Some(true) {
            mirrored.push(index as i64);
        }
    }
    for op in module.ops(replicate.body(module)) {
        substitute(module, op, &arguments);
    }
    if !mirrored.is_empty() {
        module.set_attr(replicate.0, MIRRORED_VARIABLE_INDICES, Attribute::array(mirrored));
    }
    Ok(())
}

/// Returns a result of the cluster from the replicate: whole, in partitions, or both.
fn connect_output(module: &mut Module, replicate: Replicate, result: ValueId) -> PassResult {
    let partitioned = partitioned_outputs(module, result, replicate.replicas(module))?;
    for partitions in &partitioned {
        return_partitions(module, replicate, result, partitions);
    }
    if !partitioned.is_empty() {
        replicated_outputs(module, result).into_iter().for_each(|op| erase_if_unused(module, op));
        if module.users(result).all(|user| module.contains(replicate.0, user)) {
            return Ok(());
        }
    }
    let values = replicate.add_returned(module, result);
    for output in replicated_outputs(module, result) {
        module.replace_op(output, &values);
    }
    module.replace_uses_outside(result, values[0], replicate.0);
    Ok(())
}

/// Replaces the partitioned output of each replica by one in the replicate.
fn return_partitions(module: &mut Module, replicate: Replicate, result: ValueId, outputs: &[OpId]) {
    outputs.iter().for_each(|&output| detach(module, output, result));
    let at = module.before_terminator(replicate.body(module));
    let shared = module.clone_op(outputs[0], at, &mut Mapping::default());
    for core in 0..module.results(shared).len() {
        let values = replicate.add_returned(module, module.result(shared, core));
        for (&output, value) in outputs.iter().zip(values) {
            module.replace_all_uses(module.result(output, core), value);
        }
    }
    outputs.iter().for_each(|&output| module.erase(output));
}

fn replicated_outputs(module: &Module, result: ValueId) -> Vec<OpId> {
    let mut seen = FxHashSet::default();
    let users = module.users(result);
    users.filter(|&user| module.is(user, REPLICATED_OUTPUT) && seen.insert(user)).collect()
}

/// For each replicated output of `result` that is then partitioned, the op that does so in each
/// replica.
fn partitioned_outputs(
    module: &Module,
    result: ValueId,
    replicas: usize,
) -> PassResult<Vec<Vec<OpId>>> {
    let mut groups = Vec::new();
    for output in replicated_outputs(module, result) {
        if module.results(output).len() != replicas {
            return Err(module.op_error(output, format!("requires {replicas} results")));
        }
        let by_replica = module.results(output).iter();
        let group: Vec<OpId> = by_replica.filter_map(|&it| partitioner(module, it)).collect();
        let Some(&first) = group.first() else { continue };
        if group.len() != replicas {
            let message = format!(
                "expected zero or {replicas} 'TPUPartitionedOutput' op(s), instead got {}",
                group.len()
            );
            return Err(module.error(first, message));
        }
        let cores = module.results(first).len();
        if let Some(&odd) = group.iter().find(|&&op| module.results(op).len() != cores) {
            return Err(module.op_error(odd, format!("requires {cores} results")));
        }
        groups.push(group);
    }
    Ok(groups)
}

/// A partitioned output of `value`, which may lie behind identities.
fn partitioner(module: &Module, value: ValueId) -> Option<OpId> {
    let mut pending: Vec<OpId> = module.users(value).collect();
    while let Some(user) = pending.pop() {
        match (module.name(user), module.operands(user)) {
            (PARTITIONED_OUTPUT, [_]) => return Some(user),
            ("tf.Identity", [_]) => pending.extend(module.op_users(user)),
            _ => {}
        }
    }
    None
}

/// Makes a partitioned output take the cluster's result itself, without the identities between.
fn detach(module: &mut Module, output: OpId, result: ValueId) {
    let mut value = module.operand(output, 0);
    module.set_operand(output, 0, result);
    while let Some(identity) = module.defined_by(value, "tf.Identity")
        && !module.has_used_results(identity)
    {
        value = module.operand(identity, 0);
        module.erase(identity);
    }
}

fn erase_if_unused(module: &mut Module, op: OpId) {
    if !module.has_used_results(op) {
        module.erase(op);
    }
}
