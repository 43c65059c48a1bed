//! The custom calls that JAX emits and that any XLA back end understands.

use super::random::random_bits;
use super::reduction::{Window, reduce_window};
use super::{
    Lowered, Rule, RuleSite, chlo, communication, forward, linear_algebra, manual, require,
};
use crate::error::{Result, ensure, error};
use crate::hlo::{Direction, Node, Resolved, math};
use crate::stablehlo::site::{known_integers, known_size, known_sizes};
use crate::stablehlo::types;
use crate::tensor::Shape;

/// Hints to a partitioner, or on how arrays are stored, which leave their operands as they are.
const ANNOTATIONS: &[&str] = &[
    "Sharding",
    "LayoutConstraint",
    "Pin",
    "Unpin",
    "annotate_device_placement",
    "xla.sdy.FuncResultSharding",
];

/// Shardy's ways into and out of a manual region, in an export that has none of its own ops.
const DISGUISED_EDGES: &[&str] = &["xla.sdy.GlobalToLocalShape", "xla.sdy.LocalToGlobalShape"];

pub(super) fn rule(target: &str) -> Result<Rule> {
    let unknown =
        || error!(Unsupported, "the custom call '{}' is not supported", target.escape_debug());
    resolve(target).ok_or_else(unknown).map(|_| call as Rule)
}

fn resolve(target: &str) -> Option<Rule> {
    Some(match target {
        _ if ANNOTATIONS.contains(&target) => forward,
        manual::ENTER => manual::enter,
        manual::LEAVE => manual::leave,
        "ragged_all_to_all" => communication::ragged_all_to_all,
        _ if DISGUISED_EDGES.contains(&target) => |site| {
            let is_whole = site.frame.context.shardings.partitions()? == 1;
            ensure!(is_whole, Unsupported, "this old form of manual region needs one partition");
            forward(site)
        },
        // Any contents would do.
        "AllocateBuffer" => |site| Ok(vec![site.builder.zeros(&site.shape()?)]),
        "tpu_custom_call" => super::kernel::call,
        "shape_assertion" => shape_assertion,
        "mhlo.topk" => |site| {
            let is_largest = site.fields.boolean("largest").unwrap_or(true);
            ensure!(is_largest, Unsupported, "the attribute 'largest' must be true");
            chlo::rule("top_k").expect("it is a CHLO op")(site)
        },
        "stablehlo.dynamic_top_k" => |site| {
            let [x, k] = site.take()?;
            math::top_k(x, known_size(k)?).map(|(values, positions)| vec![values, positions])
        },
        "ApproxTopK" => |site| best(site, &site.operands, site.fields.natural("top_k")?),
        "stablehlo.dynamic_approx_top_k" => |site| {
            let (operands, [k]) = site.take_last()?;
            best(site, operands, known_size(k)?)
        },
        "stablehlo.dynamic_reduce_window" => dynamic_reduce_window,
        "stablehlo.dynamic_rng_bit_generator" => |site| {
            let [state, dims] = site.take()?;
            let shape = Shape { dtype: types::dtype(site.result(1)?)?, dims: known_sizes(dims)? };
            random_bits(site, state, &shape)
        },
        _ => match target.strip_prefix("mhlo.").or(target.strip_prefix("chlo.")) {
            Some(name) => chlo::rule(name)?,
            None => linear_algebra::custom_call(target)?,
        },
    })
}

/// Operands that only state the results' shapes are dropped, since those follow from the rest.
fn call<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    let shape_operands = site.fields.naturals("indices_of_shape_operands")?;
    let kept =
        site.operands.iter().enumerate().filter(|(index, _)| !shape_operands.contains(index));
    let site = site.with_operands(Vec::from_iter(kept.map(|(_, &operand)| operand)));
    resolve(site.fields.word("call_target_name")?).expect("the target was found")(&site)
}

/// The other operands fill in `{0}`, `{1}` and so on.
fn shape_assertion<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    require!(!site.operands.is_empty(), "it needs a condition");
    let (condition, mut message) =
        (site.operands[0], site.fields.word("error_message")?.to_owned());
    match condition.resolve(&mut |_| None)? {
        Resolved::Known { value, .. } if value.to_scalar()?.is_nonzero() => {}
        Resolved::Known { .. } => {
            for (index, &detail) in site.operands[1..].iter().enumerate() {
                let value = crate::stablehlo::site::known(detail)?.to_string();
                message = message.replace(&format!("{{{index}}}"), &value);
            }
            return Err(error!(InvalidArgument, "{message}"));
        }
        _ => site.builder.assert(condition, &message, &[])?,
    }
    Ok(Vec::new())
}

/// The exact best `k` are also the approximate best. Without aggregation the result is longer.
fn best<'b>(site: &RuleSite<'_, 'b>, operands: &[Node<'b>], k: usize) -> Lowered<'b> {
    let axis = site.fields.natural("reduction_dim")?;
    let declared = site.result(0)?.dims().and_then(|dims| usize::try_from(*dims.get(axis)?).ok());
    let (arrays, precedes) = (&operands[..operands.len() / 2], site.called_body()?);
    let sorted = match (arrays.first(), precedes.as_comparison()) {
        // That comparison is no order once there is a NaN, so a sort by it would miss the best.
        (Some(&x), Some((order @ (Direction::Gt | Direction::Lt), false)))
            if x.dtype().is_float() =>
        {
            let key = math::with_nan_last(x.convert(math::working_type(x.dtype())), order);
            site.builder.sort_by_first(&[&[key], arrays].concat(), axis, order)?.split_off(1)
        }
        _ => site.builder.sort(arrays, axis, precedes)?,
    };
    sorted.into_iter().map(|x| x.slice_axis(axis, 0..declared.unwrap_or(k))).collect()
}

fn dynamic_reduce_window<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    let (operands, [sizes, strides, base_dilations, window_dilations, padding]) =
        site.take_last()?;
    let window = Window {
        sizes: known_sizes(sizes)?,
        strides: known_sizes(strides)?,
        base_dilations: known_sizes(base_dilations)?,
        window_dilations: known_sizes(window_dilations)?,
        padding: known_integers(padding)?,
    };
    reduce_window(site, operands, window, site.called_body()?)
}
