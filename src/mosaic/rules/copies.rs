//! DMA. A copy within a device happens as it starts, so waiting for it only counts.

use super::memory::approach;
use super::{Rule, Site, none, semaphores};
use crate::error::Result;
use crate::hlo::{Node, Padding, require};
use crate::ir::{Type, ValueId};
use crate::mosaic::frame::Frame;
use crate::mosaic::view::View;
use crate::mosaic::{remote, types};

/// The segments of the operands, both of a start and of a wait.
const SOURCE: usize = 0;
const SOURCE_SEMAPHORE: usize = 1;
const TARGET: usize = 2;
const TARGET_SEMAPHORE: usize = 3;
const DEVICE: usize = 4;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "tpu.enqueue_dma" => |site| none(start(site)),
        "tpu.wait_dma" => |site| {
            let [semaphore, memref] = match site.fields.boolean("wait_target") {
                Some(false) => [SOURCE_SEMAPHORE, SOURCE],
                _ => [TARGET_SEMAPHORE, TARGET],
            };
            none(wait(site, site.required(semaphore)?, site.required(memref)?))
        },
        "tpu.wait_dma2" => |site| none(wait(site, site.memref(0)?, site.memref(2)?)),
        _ => return None,
    })
}

fn start(site: &Site) -> Result<()> {
    let (frame, module) = (site.frame, site.module);
    let (target_ref, semaphore_ref) = (site.required(TARGET)?, site.required(TARGET_SEMAPHORE)?);
    let (source, target) = (frame.view(site.required(SOURCE)?)?, frame.view(target_ref)?);
    let device = semaphores::destination(site, DEVICE)?;
    check_lengths(frame, &source, &target)?;
    let source = source.bounded(&target.dims());
    if let Some(is_unwritten) = approach(site, &source, "copies from")? {
        frame.forbid_unwritten(source.buffer, is_unwritten)?;
    }
    let data = types::recast(frame.read(&source)?, target.dtype);
    if let Some(sent) = site.optional(SOURCE_SEMAPHORE) {
        let amount = amount(frame, &source, module.ty(sent));
        semaphores::add(frame, &semaphores::view(frame, sent)?, amount)?;
    }
    let semaphore = semaphores::view(frame, semaphore_ref)?;
    let Some(device) = device else {
        let target = target.bounded(&source.dims());
        approach(site, &target, "copies to")?;
        return land(frame, &target, data, &semaphore, module.ty(semaphore_ref));
    };
    frame.check_limits(&target, "copies to")?;
    // The receiver knows only the target's bounds.
    let room = |(bound, size): (usize, usize)| Padding::edges(0, bound as i64 - size as i64);
    let data = match target.is_dynamic() {
        true => {
            data.pad(0, &Vec::from_iter(target.dims().into_iter().zip(data.dims()).map(room)))?
        }
        false => data.reshape(&target.dims())?,
    };
    remote::post(site, device, &[semaphore_ref, target_ref], data)
}

/// Ends a copy, on the device that it goes to.
pub(in crate::mosaic) fn land<'b>(
    frame: &Frame<'_, 'b>,
    target: &View<'b>,
    data: Node<'b>,
    semaphore: &View<'b>,
    semaphore_type: &Type,
) -> Result<()> {
    frame.write(target, data)?;
    semaphores::add(frame, semaphore, amount(frame, target, semaphore_type))?;
    frame.note_copy(target, semaphore)
}

fn wait(site: &Site, semaphore: ValueId, memref: ValueId) -> Result<()> {
    let amount = amount(site.frame, &site.frame.view(memref)?, site.module.ty(semaphore));
    semaphores::wait(site.frame, semaphore, amount)
}

/// What a copy of a view adds to a semaphore.
fn amount<'b>(frame: &Frame<'_, 'b>, view: &View<'b>, semaphore: &Type) -> Node<'b> {
    let count = |value: usize| frame.builder.scalar(types::COUNT, value);
    if !types::counts_bytes(semaphore) {
        return count(1);
    }
    view.lengths().iter().fold(count(view.dtype.size()), |all, it| all * it.convert(types::COUNT))
}

fn check_lengths<'b>(frame: &Frame<'_, 'b>, source: &View<'b>, target: &View<'b>) -> Result<()> {
    if !source.is_dynamic() && !target.is_dynamic() {
        return Ok(());
    }
    let (from, to) = (source.lengths(), target.lengths());
    require!(from.len() == to.len(), "its source and its target differ in rank");
    for (axis, (from, to)) in from.into_iter().zip(to).enumerate().filter(|(_, it)| !it.0.is(it.1))
    {
        let message = format!("it copies {{}} positions of axis {axis} to {{}}");
        frame.require(from.eq(to), &message, &[from, to])?;
    }
    Ok(())
}
