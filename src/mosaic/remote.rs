//! Copies and signals between devices. Each is a message, which its receiver acts on only when it
//! waits. A correct kernel cannot tell, since it waits before it looks.

use rustc_hash::FxHashMap;

use super::buffers::{BufferId, Buffers};
use super::frame::Frame;
use super::rules::{copies, semaphores};
use super::site::{Site, segment};
use super::{types, view};
use crate::error::{Result, error};
use crate::hlo::{Errand, Mail, Node, Op, Patience};
use crate::ir::{Module, OpId, Type, ValueId};
use crate::tensor::{DType, Shape};

/// The kinds of message that a kernel sends. The subject of one is its route's position.
#[derive(Default)]
pub(super) struct Routes {
    all: Vec<Route>,
    subjects: FxHashMap<OpId, usize>,
}

/// A message holds the scalars of the semaphore's chain, then those of the target's, and last the
/// data or the amount.
struct Route {
    semaphore: ValueId,
    /// A signal has none.
    target: Option<ValueId>,
}

/// All that there is to a memref but its scalars.
type Outline<'m> = (BufferId, Vec<(&'m str, &'m Type)>);

impl Routes {
    /// Ops whose memrefs differ only in their scalars share a route.
    pub fn of(module: &Module, ops: &[OpId], buffers: &Buffers) -> Result<Self> {
        let (mut routes, mut known) = (Self::default(), FxHashMap::default());
        let outline = |memref: ValueId| -> Result<Outline> {
            let link = |op| (module.name(op), module.ty(module.result(op, 0)));
            Ok((
                buffers.behind(module, memref)?,
                view::chain(module, memref).into_iter().map(link).collect(),
            ))
        };
        for &op in ops {
            let operand = |number| segment(module, op, number).first().copied();
            let (semaphore, target, device) = match module.name(op) {
                "tpu.enqueue_dma" => (operand(3), operand(2), operand(4)),
                "tpu.sem_signal" => (operand(0), None, operand(2)),
                _ => continue,
            };
            let (Some(semaphore), Some(_)) = (semaphore, device) else { continue };
            let key = (outline(semaphore)?, target.map(outline).transpose()?);
            let subject = *known.entry(key).or_insert(routes.all.len());
            if subject == routes.all.len() {
                routes.all.push(Route { semaphore, target });
            }
            routes.subjects.insert(op, subject);
        }
        Ok(routes)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Those that other devices change.
    pub fn memrefs(&self) -> Vec<ValueId> {
        self.all.iter().flat_map(Route::memrefs).collect()
    }
}

impl Route {
    fn memrefs(&self) -> impl Iterator<Item = ValueId> + use<> {
        [self.semaphore].into_iter().chain(self.target)
    }
}

/// Sends the message of a copy or a signal. `memrefs` are its semaphore, and any target.
pub(super) fn post<'b>(
    site: &Site<'_, 'b>,
    device: Node<'b>,
    memrefs: &[ValueId],
    load: Node<'b>,
) -> Result<()> {
    let (frame, count) = (site.frame, site.frame.plan.device_count());
    let message = format!("it signals device {{}}, but there are {count}");
    frame.require(frame.ranges.is_between(device, 0, count as i64 - 1), &message, &[device])?;
    let subject = frame.plan.buffers.routes.subjects.get(&site.op);
    let subject = *subject.ok_or_else(|| error!(InvalidProgram, "it needs a semaphore"))? as i32;
    let scalars = Vec::from_iter(memrefs.iter().flat_map(|&it| view::scalars(site.module, it)));
    let operands = [vec![device], frame.nodes(&scalars)?, vec![load]].concat();
    run(frame, Errand::Post { subject }, &operands, &[]).map(drop)
}

/// Acts on messages for as long as `is_short` holds. If none can come, the launch fails with what
/// `complaint` gives.
pub(super) fn receive_while<'b>(
    frame: &Frame<'_, 'b>,
    is_short: impl FnOnce() -> Result<Node<'b>>,
    complaint: impl FnOnce() -> Result<(String, Vec<Node<'b>>)>,
) -> Result<()> {
    let receive = |_: &[Node<'b>]| {
        let (complaint, details) = complaint()?;
        let patience = Patience::Endless { complaint: complaint.into() };
        act_on(frame, run(frame, Errand::Peek(patience), &details, &[])?[0])?;
        Ok(Vec::new())
    };
    frame.repeat(&frame.plan.buffers.remote_slots(), &[], |_| is_short(), receive).map(drop)
}

/// Before a buffer is looked at without a wait, lets the other devices do to it all that they can.
pub(super) fn catch_up(frame: &Frame, buffer: BufferId) -> Result<()> {
    if frame.plan.buffers[buffer].is_remote { drain(frame, Patience::Brief) } else { Ok(()) }
}

/// After the last step, stays for what others may yet send. So a copy that one kernel starts and
/// another waits for is in the first one's results, and no message crosses into the next call.
pub(super) fn linger(frame: &Frame) -> Result<()> {
    if frame.plan.buffers.routes.is_empty() { Ok(()) } else { drain(frame, Patience::Long) }
}

fn drain(frame: &Frame, patience: Patience) -> Result<()> {
    let peek = || run(frame, Errand::Peek(patience.clone()), &[], &[]);
    let slots = frame.plan.buffers.remote_slots();
    let last = frame.repeat(
        &slots,
        &peek()?,
        |it| Ok(it[0].ge(0)),
        |it| act_on(frame, it[0]).and_then(|()| peek()),
    );
    last.map(drop)
}

fn act_on<'b>(frame: &Frame<'_, 'b>, subject: Node<'b>) -> Result<()> {
    let buffers = frame.plan.buffers;
    let routes = &buffers.routes.all;
    let act = |number: usize| take(frame, &routes[number]).map(|()| Vec::new());
    frame.branch(&buffers.remote_slots(), subject, routes.len(), act).map(drop)
}

fn take(frame: &Frame, route: &Route) -> Result<()> {
    let module = frame.module;
    let count = route.memrefs().map(|it| view::scalars(module, it).len()).sum();
    let zeros = vec![frame.builder.scalar(DType::I32, 0); count];
    let load = match route.target.map(|it| frame.view_with(it, &mut &zeros[..])).transpose()? {
        Some(target) => Shape::new(target.dtype, &target.dims()),
        None => Shape::scalar(types::COUNT),
    };
    let shapes = [vec![Shape::scalar(DType::I32); count], vec![load]].concat();
    let message = run(frame, Errand::Take, &[], &shapes)?;
    let (mut scalars, load) = (&message[..count], message[count]);
    let semaphore = frame.view_with(route.semaphore, &mut scalars)?;
    let Some(target) = route.target else { return semaphores::add(frame, &semaphore, load) };
    let target = frame.view_with(target, &mut scalars)?;
    copies::land(frame, &target, load, &semaphore, module.ty(route.semaphore))
}

fn run<'b>(
    frame: &Frame<'_, 'b>,
    errand: Errand,
    operands: &[Node<'b>],
    shapes: &[Shape],
) -> Result<Vec<Node<'b>>> {
    let mail = Mail { mailbox: frame.plan.kernel.mailbox, errand };
    frame.builder.instruction(Op::Mail(mail), operands, shapes)
}
