//! The attributes that no rule reads. Any that is not declared here is refused by name.

use super::site::RuleSite;
use crate::error::{Error, Result, Within, error};
use crate::ir::{Attribute, Attributes, Module};

/// What any op, function, argument, result or module may carry. One that ends in a dot is a prefix.
#[rustfmt::skip]
const ANNOTATIONS: &[&str] = &[
    // Where and how arrays are stored, which changes no element.
    "jax.buffer_donor", "mhlo.cross_program_prefetches", "mhlo.input_output_alias",
    "mhlo.is_same_data_across_replicas", "mhlo.layout_mode", "mhlo.memory_kind",
    "mhlo.parameter_replication", "mhlo.xla_entry_computation_parameter_layouts",
    "mhlo.xla_entry_computation_parameter_tiles", "mhlo.xla_entry_computation_result_layout",
    "mhlo.xla_entry_computation_result_tiles", "result_layout", "source_layout",
    "tf.aliasing_output", "xla_shape",
    // Hints to a partitioner, of which `sharding` reads those that place arrays.
    "mhlo.sharding", "mhlo.spmd_output_sharding", "mhlo.spmd_parameters_shardings",
    "mhlo.use_auto_spmd_partitioning", "sdy.sharding", "sdy.sharding_rule",
    // Hints to a scheduler or an inliner.
    "execution_thread", "inlineable", "mhlo.frontend_attributes", "no_inline",
    // Names, and what the types already say.
    "jax.arg_info", "jax.const", "jax.global_constant", "jax.result_info", "jax.token",
    "jax.uses_shape_polymorphism", "mhlo.is_dynamic", "mhlo.original_value",
    "tf._user_specified_name", "tf.entry_function", "tf.versions", "tf_saved_model.",
    "torch.assume_strict_symbolic_shapes", "torch.debug_module_name",
];

/// Ops or custom calls, and their attributes that cannot change a result.
#[rustfmt::skip]
const HARMLESS: &[(&[&str], &[&str])] = &[
    // Promises that only allow faster code.
    (&["gather", "dynamic_gather", "scatter"], &["indices_are_sorted", "unique_indices"]),
    (&["dynamic_broadcast_in_dim"], &["known_expanding_dimensions", "known_nonexpanding_dimensions"]),
    (&["scan"], &["is_associative"]),
    // Leave to do worse than is done here: sorts are stable, and the approximate best are exact.
    (&["sort", "top_k", "mhlo.topk"], &["is_stable"]),
    (&["dot_general"], &["allow_imprecise_accumulation"]),
    (
        &["ApproxTopK", "stablehlo.dynamic_approx_top_k"],
        &["aggregate_to_topk", "is_fallback", "recall_target", "reduction_input_size_override"],
    ),
    // What the operands, the types or the decomposition already say.
    (&["composite"], &["composite_attributes", "name", "version"]),
    (&["dynamic_conv"], &["padding"]),
    (&["map"], &["dimensions"]),
    (&["scan"], &["resultSegmentSizes", "scan_dim_size"]),
    (
        &[
            "all_gather", "all_reduce", "all_to_all", "collective_broadcast", "collective_permute",
            "collective_reduce", "recv", "reduce_scatter", "send",
        ],
        &["channel_type"],
    ),
    // The specification ignores them in a transfer to or from the host.
    (&["recv", "send"], &["source_target_pairs"]),
    // How foreign code would be called, and how its arrays would lie in memory.
    (
        &["custom_call"],
        &[
            "api_version", "has_side_effect", "mhlo.version", "operand_layouts",
            "output_operand_aliases", "result_layouts", "result_tilings",
        ],
    ),
    (&["infeed"], &["layout"]),
    (&["Pin"], &["backend_config"]),
    // Hints to a partitioner or to a quantizer.
    (&["Sharding", "SPMDFullToShardShape", "SPMDShardToFullShape"], &["backend_config"]),
    (&["manual_computation", "named_computation"], &["in_shardings", "manual_axes", "name", "out_shardings"]),
    (&["propagation_barrier"], &["allowed_direction"]),
    (&["reshard", "sharding_constraint"], &["sharding"]),
    (&["sharding_group"], &["group_id"]),
    (&["stats"], &["axis", "axisStats", "layerStats"]),
];

/// Attributes that are refused unless they are empty, as they are by default.
const ONLY_EMPTY: &[(&[&str], &[&str])] = &[
    (&["custom_call"], &["backend_config", "called_computations"]),
    (&["infeed", "outfeed"], &["infeed_config", "outfeed_config"]),
    (&["ragged_dot"], &["rhs_group_dimensions"]),
];

/// To be called after the op's rule.
pub(super) fn check_op(site: &RuleSite) -> Result<()> {
    let mut unread = site.fields.unread();
    let refused = unread.find(|&(name, value)| !may_be_ignored(site, name, value));
    refused.map_or(Ok(()), |(name, _)| Err(refusal(name)))
}

pub(super) fn may_be_ignored(site: &RuleSite, attribute: &str, value: &Attribute) -> bool {
    let target = site.module.str_attr(site.op, "call_target_name");
    let is_listed = |table: &[(&[&str], &[&str])]| {
        table.iter().any(|(ops, attributes)| {
            attributes.contains(&attribute)
                && ops.iter().any(|&op| op == site.name() || Some(op) == target)
        })
    };
    let is_empty = || value.as_bytes() == Some(&[]) || value.as_ints() == Some(Vec::new());
    is_annotation(attribute) || is_listed(HARMLESS) || is_listed(ONLY_EMPTY) && is_empty()
}

/// Checks the attributes of the module itself, of its functions, and of their arguments and results.
pub(super) fn check_module(module: &Module) -> Result<()> {
    let own = ["mhlo.num_partitions", "mhlo.num_replicas", "sym_name", "sym_visibility"];
    check_annotations(module.attrs(module.root()), &own).within(|| module.source_name())?;
    for function in module.functions() {
        let own = ["arg_attrs", "function_type", "res_attrs", "sym_name", "sym_visibility"];
        let place = || format!("{}: @{}", module.source_name(), function.name(module));
        check_annotations(module.attrs(function.0), &own).within(place)?;
        for index in 0..function.input_types(module).len() {
            check_annotations(function.arg_attrs(module, index), &[])
                .within(|| format!("{}, argument {index}", place()))?;
        }
        for index in 0..function.result_types(module).len() {
            check_annotations(function.result_attrs(module, index), &[])
                .within(|| format!("{}, result {index}", place()))?;
        }
    }
    Ok(())
}

/// Refuses all but annotations and the attributes that are `read` elsewhere.
pub(super) fn check_annotations(attributes: &Attributes, read: &[&str]) -> Result<()> {
    let refused = attributes.iter().find(|(name, _)| !read.contains(name) && !is_annotation(name));
    refused.map_or(Ok(()), |(name, _)| Err(refusal(name)))
}

fn is_annotation(name: &str) -> bool {
    ANNOTATIONS
        .iter()
        .any(|&known| name == known || known.ends_with('.') && name.starts_with(known))
}

pub(super) fn refusal(name: &str) -> Error {
    error!(Unsupported, "the attribute '{}' is not supported", name.escape_debug())
}
