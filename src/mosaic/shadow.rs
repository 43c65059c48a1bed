//! Strict mode's record of a buffer: a tag for each element, which says whether it can be read.
//!
//! Kernels load more than they have written and mask off the rest, so a load of what is unwritten
//! only casts a doubt on the value. That is reported once an element in doubt is used.

use super::buffers::{BufferId, Slot};
use super::frame::Frame;
use super::rules::Rule;
use super::site::{Site, plain_operands};
use super::types;
use super::view::{Plane, View};
use crate::error::Result;
use crate::hlo::{Node, Origin, require};
use crate::ir::ValueId;
use crate::tensor::{DType, Shape};

pub(super) const TAG: DType = DType::I64;
pub(super) const WRITTEN: i64 = 0;
pub(super) const UNWRITTEN: i64 = 1;
/// The tag of what a copy wrote has a semaphore's number in so many low bits. The others say how
/// much must have been taken from that semaphore before the copy is known to be over.
const SEMAPHORE_BITS: u32 = 16;

/// Which elements of a value came from memory that was never written.
#[derive(Clone)]
pub(super) struct Doubt<'b> {
    mask: Node<'b>,
    buffer: BufferId,
    /// That of the load.
    origin: Origin,
}

/// Passes the doubts about an op's operands on to its result, or else reports them.
pub(super) fn follow_doubts(site: &Site, rule: Rule) -> Result<()> {
    let (frame, values) = (site.frame, plain_operands(site.module, site.op));
    let mut passed = Vec::new();
    for (position, &value) in values.iter().enumerate() {
        let doubts = frame.doubts.borrow().get(&value).cloned().unwrap_or_default();
        for doubt in doubts {
            let only_this = |from: usize| {
                let mask = |at: usize| match at == position {
                    true => doubt.mask,
                    false => site
                        .builder
                        .splat(&site.operands[at].shape().with_dtype(DType::Bool), false),
                };
                Vec::from_iter((from..values.len()).map(mask))
            };
            let mask = match site.name().split_once('.').unwrap_or_default().1 {
                "store" | "vector_store" | "strided_store" if position == 0 => continue,
                "select" if position > 0 && values.len() == 3 => {
                    site.operands[0].select(only_this(1)[0], only_this(1)[1])
                }
                "extf" | "truncf" | "extsi" | "extui" | "trunci" | "sitofp" | "andi" | "ori"
                | "shli" | "shrsi" | "shrui" | "bitcast"
                    if site.shape()?.dims == doubt.mask.dims() =>
                {
                    doubt.mask
                }
                "shape_cast"
                | "reshape"
                | "broadcast"
                | "transpose"
                | "extract"
                | "concatenate"
                | "extract_strided_slice" => {
                    rule(&Site { operands: only_this(0), ..site.clone() })?[0]
                }
                _ => {
                    frame.report(&doubt)?;
                    continue;
                }
            };
            passed.push(Doubt { mask, ..doubt });
        }
    }
    if let [result] = *site.module.results(site.op) {
        frame.doubts.borrow_mut().insert(result, passed);
    }
    Ok(())
}

impl<'b> Frame<'_, 'b> {
    /// Fails the launch if a copy may still be writing to a view. Gives which of its elements were
    /// never written, if that is followed.
    pub fn check_settled(&self, view: &View<'b>) -> Result<Option<Node<'b>>> {
        let buffer = &self.plan.buffers[view.buffer];
        if !buffer.has_shadow {
            return Ok(None);
        }
        let tags = view.read(self.get(Slot::Shadow(view.buffer))?, Plane::Shadow)?;
        let tags = view.mask(self.builder)?.select(tags, WRITTEN);
        if buffer.is_destination {
            let waited = self.get(Slot::Waited)?.take(tags & ((1i64 << SEMAPHORE_BITS) - 1), 0)?;
            let is_early = waited.lt(tags.shift_right_logical(SEMAPHORE_BITS));
            let message =
                format!("strict mode: it uses {} before waiting for the copy into it", buffer.name);
            self.require(!is_early.any(&is_early.axes())?, &message, &[])?;
        }
        Ok(Some(tags.eq(UNWRITTEN)))
    }

    /// Casts a doubt on a value that the op has loaded from a buffer.
    pub fn doubt(&self, site: &Site, buffer: BufferId, mask: Node<'b>) {
        let doubt = Doubt { mask, buffer, origin: self.plan.kernel.origin(Some(site.op)) };
        for &result in self.module.results(site.op) {
            self.doubts.borrow_mut().insert(result, vec![doubt.clone()]);
        }
    }

    pub fn report_doubts(&self, value: ValueId) -> Result<()> {
        let doubts = self.doubts.borrow().get(&value).cloned().unwrap_or_default();
        doubts.iter().try_for_each(|doubt| self.report(doubt))
    }

    pub fn forbid_unwritten(&self, buffer: BufferId, mask: Node<'b>) -> Result<()> {
        let name = &self.plan.buffers[buffer].name;
        let message = format!("strict mode: it reads a part of {name} that was never written");
        self.require(!mask.any(&mask.axes())?, &message, &[])
    }

    /// Records a store of `value` wherever `is_stored`. Putting back what was loaded from the same
    /// buffer is no use of it, and leaves it unwritten.
    pub fn note_store(&self, view: &View<'b>, value: ValueId, is_stored: Node<'b>) -> Result<()> {
        let mut tags = self.builder.splat(&Shape::new(TAG, &view.dims()), WRITTEN);
        for doubt in self.doubts.borrow().get(&value).cloned().unwrap_or_default() {
            let mask = doubt.mask.reshape(&view.dims())? & is_stored;
            match doubt.buffer == view.buffer {
                true => tags = mask.select(UNWRITTEN, tags),
                false => self.report(&Doubt { mask, ..doubt })?,
            }
        }
        self.retag(view, |old| Ok(is_stored.select(tags, old)))
    }

    /// Records a copy into a view, which has just been added to `semaphore`.
    pub fn note_copy(&self, view: &View<'b>, semaphore: &View<'b>) -> Result<()> {
        self.retag(view, |old| {
            let number = self.number_of(semaphore)?;
            let due =
                self.get(Slot::Waited)?.take(number, 0)? + self.read(semaphore)?.reshape(&[])?;
            (due << SEMAPHORE_BITS | number).broadcast_to(&old.dims())
        })
    }

    pub fn note_wait(&self, semaphore: &View<'b>, amount: Node<'b>) -> Result<()> {
        if self.plan.setting.is_strict {
            let (waited, number) = (self.get(Slot::Waited)?, self.number_of(semaphore)?);
            let total = waited.dynamic_slice(&[number], &[1])? + amount;
            self.set(Slot::Waited, waited.dynamic_update_slice(total, &[number])?);
        }
        Ok(())
    }

    fn retag(&self, view: &View<'b>, new: impl FnOnce(Node<'b>) -> Result<Node<'b>>) -> Result<()> {
        if self.plan.buffers[view.buffer].has_shadow {
            let slot = Slot::Shadow(view.buffer);
            let all = self.get(slot)?;
            self.set(slot, view.write(all, new(view.read(all, Plane::Shadow)?)?, Plane::Shadow)?);
        }
        Ok(())
    }

    /// Among all of the kernel's semaphores.
    fn number_of(&self, semaphore: &View<'b>) -> Result<Node<'b>> {
        let (buffers, most) = (self.plan.buffers, 1usize << SEMAPHORE_BITS);
        require!(buffers.semaphore_count <= most, "it has over {most} semaphores");
        let buffer = &buffers[semaphore.buffer];
        let own =
            self.builder.iota(&Shape::new(types::COUNT, &[buffer.shape.element_count()]), 0)?;
        let numbers = own.reshape(&buffer.shape.dims)? + buffer.first_semaphore.unwrap_or(0);
        semaphore.read(numbers, Plane::Shadow)?.reshape(&[])
    }

    fn report(&self, doubt: &Doubt<'b>) -> Result<()> {
        let outer = self.builder.set_origin(doubt.origin.clone());
        let outcome = self.forbid_unwritten(doubt.buffer, doubt.mask);
        self.builder.set_origin(outer);
        outcome
    }
}
