//! Loops, conditionals and scopes, and where the kernel is.

use super::{Lowered, Rule, Site, none};
use crate::error::{bail, error};
use crate::hlo::require;
use crate::tensor::DType;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "scf.if" => branch,
        "scf.for" => count,
        "scf.while" => repeat,
        "tpu.region" => |site| site.frame.block(site.region(0)?, &[]),
        "cf.assert" => |site| {
            let message = format!("a check failed: {}", site.fields.word("msg")?);
            none(site.frame.require(site.take::<1>()?[0], &message, &[]))
        },
        "tpu.device_id" => |site| Ok(vec![site.frame.device]),
        "tpu.iteration_bound" => |site| {
            let axis = site.fields.natural("dim")?;
            let bound = site.frame.bounds.get(axis).map(|&bound| vec![bound]);
            bound.ok_or_else(|| error!(InvalidProgram, "the grid has no axis {axis}"))
        },
        _ => return None,
    })
}

fn branch<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let (frame, [condition]) = (site.frame, site.take()?);
    let slots = frame.plan.buffers.changed_by(site.module, site.op);
    frame.branch(&slots, condition.convert(DType::I32), 2, |number| {
        site.optional_region(1 - number).map_or(Ok(Vec::new()), |block| frame.block(block, &[]))
    })
}

fn count<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let &[first, end, step, ref initial @ ..] = &site.operands[..] else {
        bail!(InvalidProgram, "it needs bounds and a step")
    };
    let (frame, body) = (site.frame, site.region(0)?);
    frame.require(step.gt(0), "a loop has the step {}", &[step])?;
    let last = frame.repeat(
        &frame.plan.buffers.changed_by(site.module, site.op),
        &[&[first], initial].concat(),
        |carried| Ok(carried[0].lt(end)),
        |carried| {
            frame.ranges.count(carried[0], first, end);
            Ok([vec![carried[0] + step], frame.block(body, carried)?].concat())
        },
    )?;
    Ok(last[1..].to_vec())
}

/// The first region gives a verdict, and values for the second. It may change memory, so it runs
/// before the loop and at the end of each turn, and the verdict is carried.
fn repeat<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let (frame, before, after) = (site.frame, site.region(0)?, site.region(1)?);
    let first = frame.block(before, &site.operands)?;
    require!(!first.is_empty(), "it needs a condition");
    let last = frame.repeat(
        &frame.plan.buffers.changed_by(site.module, site.op),
        &first,
        |carried| Ok(carried[0]),
        |carried| frame.block(before, &frame.block(after, &carried[1..])?),
    )?;
    Ok(last[1..].to_vec())
}
