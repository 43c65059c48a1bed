//! Optionals, in which the branches of a conditional hand values to their gradients.

use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    general("OptionalFromValue", |op| Ok(vec![HostValue::optional(Some(op.values.to_vec()))]))
        .scalar(),
    general("OptionalNone", |_| Ok(vec![HostValue::optional(None)])).scalar(),
    single("OptionalHasValue", |op| Ok(Tensor::scalar(contents(op)?.is_some()))).scalar(),
    general("OptionalGetValue", |op| {
        contents(op)?.clone().ok_or_else(|| error!(InvalidArgument, "the optional has no value"))
    })
    .ignores(&["output_shapes"]),
];

pub(super) struct Optional(pub Option<Vec<HostValue>>);

fn contents<'r>(op: &Run<'r>) -> Result<&'r Option<Vec<HostValue>>> {
    op.object(0, "an optional").map(|Optional(values)| values)
}
