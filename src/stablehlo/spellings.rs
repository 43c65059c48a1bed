//! Other spellings of the same ops: MHLO, which is XLA's own dialect, and CHLO ops that an export
//! has disguised as custom calls. They are renamed once, so that no rule knows of them.

use crate::ir::{Attribute, Attributes, Module, OpId};

/// What MHLO has as its own, and StableHLO leaves to CHLO.
const IN_CHLO: &[&str] = &[
    "acos",
    "acosh",
    "asin",
    "asinh",
    "atanh",
    "cosh",
    "erf",
    "mulhi",
    "ragged_dot",
    "scan",
    "sinh",
];

const RAGGED_AXES: &str = "ragged_dot_dimension_numbers";
/// In the order in which a custom call lists them.
const RAGGED_FIELDS: [&str; 6] = [
    "lhs_batching_dimensions",
    "rhs_batching_dimensions",
    "lhs_contracting_dimensions",
    "rhs_contracting_dimensions",
    "lhs_ragged_dimensions",
    "rhs_group_dimensions",
];

pub(super) fn unify(module: &mut Module) {
    for op in module.walk(module.root()) {
        if let Some(name) = module.name(op).strip_prefix("mhlo.").map(str::to_owned) {
            rename_mhlo(module, op, &name);
        }
        if module.str_attr(op, "call_target_name") == Some("chlo.ragged_dot") {
            reveal_ragged_dot(module, op);
        }
    }
}

fn rename_mhlo(module: &mut Module, op: OpId, name: &str) {
    let renamed = match name {
        // Both give their first operand. A token after it only orders them.
        "add_dependency" | "copy" => "builtin.unrealized_conversion_cast".to_owned(),
        "topk" if module.bool_attr(op, "largest") != Some(false) => "chlo.top_k".to_owned(),
        _ if IN_CHLO.contains(&name) => format!("chlo.{name}"),
        _ => format!("stablehlo.{name}"),
    };
    module.set_name(op, &renamed);
    let says_nothing = ["cross_program_prefetch_index", "custom_call_schedule", "largest"];
    module.attrs_mut(op).retain(|name, _| !says_nothing.contains(&name));
}

/// A call that has its attributes in another form stays as it is, and is refused by name.
fn reveal_ragged_dot(module: &mut Module, op: OpId) {
    let Some(own) = module.attr(op, "mhlo.attributes").and_then(Attribute::as_dictionary) else {
        return;
    };
    let Some(axes @ [_, _, _, _, _, _]) = own.get(RAGGED_AXES).and_then(Attribute::as_array) else {
        return;
    };
    let mut attributes = own.clone();
    attributes.set(RAGGED_AXES, Attributes::from_iter(RAGGED_FIELDS.into_iter().zip(axes)));
    let is_annotation =
        |name: &str| name.contains('.') && !matches!(name, "mhlo.attributes" | "mhlo.version");
    attributes.extend(module.attrs(op).iter().filter(|(name, _)| is_annotation(name)));
    *module.attrs_mut(op) = attributes;
    module.set_name(op, "chlo.ragged_dot");
}
