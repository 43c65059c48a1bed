//! Semaphores, each of which is a counter in a buffer.

use super::{Rule, Site, none};
use crate::error::{Result, ensure};
use crate::hlo::Node;
use crate::ir::ValueId;
use crate::mosaic::buffers::{Slot, written_memrefs};
use crate::mosaic::frame::{Frame, Plan};
use crate::mosaic::grid::outputs;
use crate::mosaic::view::View;
use crate::mosaic::{remote, types};
use crate::tensor::DType;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "tpu.sem_signal" => |site| none(signal(site)),
        "tpu.sem_wait" => |site| {
            none(wait(site.frame, site.memref(0)?, site.take::<1>()?[0].convert(types::COUNT)))
        },
        "tpu.sem_read" => |site| {
            let semaphore = view(site.frame, site.memref(0)?)?;
            remote::catch_up(site.frame, semaphore.buffer)?;
            Ok(vec![count(site.frame, &semaphore)?.convert(DType::I32)])
        },
        _ => return None,
    })
}

/// That of a semaphore which is about to be used.
pub(super) fn view<'b>(frame: &Frame<'_, 'b>, semaphore: ValueId) -> Result<View<'b>> {
    let view = frame.view(semaphore)?;
    frame.check_limits(&view, "indexes").map(|()| view)
}

/// The other device that an op names in this segment of its operands. The next names its core.
pub(super) fn destination<'b>(site: &Site<'_, 'b>, segment: usize) -> Result<Option<Node<'b>>> {
    let (device, core) = (site.optional_node(segment)?, site.optional_node(segment + 1)?);
    let mut axes = site.frame.plan.kernel.grid.iter();
    let has_cores = axes.any(|axis| axis.is_of_cores && axis.bound != Some(1));
    ensure!(
        !has_cores || device.is_none() && core.is_none(),
        Unsupported,
        "a kernel that runs on both cores of a chip cannot signal another core"
    );
    if let Some(core) = core {
        site.frame.require(core.eq(0), "it signals core {}, but a device has one", &[core])?;
    }
    Ok(device)
}

pub(in crate::mosaic) fn add<'b>(
    frame: &Frame<'_, 'b>,
    semaphore: &View<'b>,
    amount: Node<'b>,
) -> Result<()> {
    frame.write(semaphore, count(frame, semaphore)? + amount)
}

/// Takes `amount` from a semaphore, once it holds so much.
pub(super) fn wait<'b>(frame: &Frame<'_, 'b>, memref: ValueId, amount: Node<'b>) -> Result<()> {
    let semaphore = view(frame, memref)?;
    let (buffer, held) = (&frame.plan.buffers[semaphore.buffer], || count(frame, &semaphore));
    let unit = if types::counts_bytes(frame.module.ty(memref)) { " bytes" } else { "" };
    let complaint =
        format!("it waits for {{}}{unit} on a semaphore of {}, which holds {{}}", buffer.name);
    if buffer.is_remote {
        let complaint = || Ok(frame.at_this_step(&complaint, &[amount, held()?]));
        remote::receive_while(frame, || Ok(held()?.lt(amount)), complaint)?;
    } else {
        frame.require(held()?.ge(amount), &format!("deadlock: {complaint}"), &[amount, held()?])?;
    }
    add(frame, &semaphore, -amount)?;
    frame.note_wait(&semaphore, amount)
}

/// What is left in a semaphore would upset the next kernel that a chip gives it to. Those that
/// the call takes or returns belong to its caller.
pub(in crate::mosaic) fn check_all_are_zero(frame: &Frame) -> Result<()> {
    let Plan { kernel, buffers, .. } = frame.plan;
    let is_own = |id| buffers[id].source.is_none() && outputs(frame.plan).all(|it| it.1 != id);
    let semaphores =
        buffers.ids().filter(|&id| buffers[id].first_semaphore.is_some() && is_own(id));
    for id in semaphores.filter(|_| kernel.checks_semaphores) {
        let signals = |&op: &_| {
            let mut memrefs = written_memrefs(frame.module, op).into_iter();
            matches!(frame.module.name(op), "tpu.sem_signal" | "tpu.enqueue_dma")
                && memrefs.any(|it| buffers.behind(frame.module, it).is_ok_and(|it| it == id))
        };
        let Some(signaller) = kernel.ops().into_iter().find(signals) else { continue };
        let counts = frame.get(Slot::Data(id))?;
        let left = counts.eq(0).select(i64::MIN, counts).max(&counts.axes())?;
        let message = format!(
            "a semaphore of {} is signalled here, and still holds {{}} when the kernel ends",
            buffers[id].name
        );
        let outer = frame.builder.set_origin(kernel.origin(Some(signaller)));
        frame.require(left.eq(i64::MIN), &message, &[left])?;
        frame.builder.set_origin(outer);
    }
    Ok(())
}

fn signal(site: &Site) -> Result<()> {
    let (frame, memref) = (site.frame, site.memref(0)?);
    let (semaphore, amount) = (view(frame, memref)?, frame.nodes(&[site.required(1)?])?[0]);
    match destination(site, 2)? {
        Some(device) => remote::post(site, device, &[memref], amount.convert(types::COUNT)),
        None => add(frame, &semaphore, amount.convert(types::COUNT)),
    }
}

fn count<'b>(frame: &Frame<'_, 'b>, semaphore: &View<'b>) -> Result<Node<'b>> {
    frame.read(semaphore)?.reshape(&[])
}
