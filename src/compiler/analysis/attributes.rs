//! The attributes by which TensorFlow tells the bridge what to compile, and where.

use crate::ir::{Definition, Function, Module, OpId, ValueId};

/// Names the replicated cluster that an op belongs to.
pub(crate) const REPLICATION_INFO: &str = "_replication_info";
/// The older spelling of [`REPLICATION_INFO`], which traced graphs still use.
pub(crate) const TPU_REPLICATE: &str = "_tpu_replicate";
/// The kind of device that an op is compiled for: `TPU`, `CPU`, `GPU`, or empty for any.
pub(crate) const COMPILE_DEVICE_TYPE: &str = "_xla_compile_device_type";
/// Marks the call of a `jit_compile` function.
pub(crate) const MUST_COMPILE: &str = "_XlaMustCompile";
/// Marks an op of a cluster that must run on the host.
pub(crate) const OUTSIDE_COMPILATION: &str = "_xla_outside_compilation";
/// Marks an op that the function's caller runs, with the number by which it knows the op.
pub(crate) const HOST_CALLBACK: &str = "_host_callback";
/// On such an op: the shape of each result, as far as the caller knows it.
pub(crate) const HOST_CALLBACK_SHAPES: &str = "_host_callback_shapes";
/// On `tf.TPUCompilationResult`: the cluster that it reports on.
pub(crate) const COMPILATION_STATUS: &str = "_tpu_compilation_status";
/// A serialized `OpSharding`.
pub(crate) const SHARDING: &str = "_XlaSharding";
/// On a replicate: the arguments that are copies of one variable.
pub(crate) const MIRRORED_VARIABLE_INDICES: &str = "_mirrored_variable_indices";
pub(crate) const NUM_CORES_PER_REPLICA: &str = "num_cores_per_replica";
pub(crate) const NUM_REPLICAS: &str = "num_replicas";
pub(crate) const USE_SPMD: &str = "use_spmd_for_xla_partitioning";
pub(crate) const ALLOW_SOFT_PLACEMENT: &str = "allow_soft_placement";
/// The device of an op.
pub(crate) const DEVICE: &str = "device";

/// The device of a function's argument or result.
pub(crate) const VALUE_DEVICE: &str = "tf.device";
/// On an argument of a cluster's function: the result that may take over its buffer.
pub(crate) const ALIASING_OUTPUT: &str = "tf.aliasing_output";
/// On an argument of a cluster's function: every replica receives the same value.
pub(crate) const SAME_ACROSS_REPLICAS: &str = "mhlo.is_same_data_across_replicas";
/// Marks a function that a caller outside the module may call.
pub(crate) const ENTRY_FUNCTION: &str = "tf.entry_function";

/// The device of an op. TensorFlow writes an empty one for an op that has none.
pub(crate) fn device(module: &Module, op: OpId) -> Option<&str> {
    module.str_attr(op, DEVICE).filter(|device| !device.is_empty())
}

/// The replicated cluster that an op belongs to, in either spelling.
pub(crate) fn cluster_name(module: &Module, op: OpId) -> Option<&str> {
    module.str_attr(op, REPLICATION_INFO).or_else(|| module.str_attr(op, TPU_REPLICATE))
}

/// Whether a caller outside the module may call the function.
pub(crate) fn is_entry_function(module: &Module, function: Function) -> bool {
    [ENTRY_FUNCTION, "tf_saved_model.initializer_type"]
        .iter()
        .any(|name| module.has_attr(function.0, name))
}

/// The device of the op that defines a value, or the one stated for a function's argument.
pub(crate) fn value_device(module: &Module, value: ValueId) -> Option<&str> {
    match module.definition(value) {
        Definition::Result(op, _) => device(module, op),
        Definition::Argument(block, index) => {
            let function = Function::of(module, module.block_owner(block)?)?;
            function.arg_attr(module, index, VALUE_DEVICE)?.as_str().filter(|it| !it.is_empty())
        }
    }
}
