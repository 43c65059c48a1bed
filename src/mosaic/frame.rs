//! One run through a kernel's grid, as it is translated: its values, its memory and its step.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::buffers::{BufferId, Buffers, Slot};
use super::kernel::Kernel;
use super::ranges::Ranges;
use super::shadow::{self, Doubt};
use super::site::Site;
use super::view::{self, Limit, Plane, View};
use super::{Peers, Setting, rules, types};
use crate::error::{Result, error};
use crate::hlo::{Among, Builder, Node, require};
use crate::ir::{BlockId, Module, OpId, ValueId};
use crate::tensor::{DType, Shape};

/// What is settled before translation starts.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub kernel: &'a Kernel,
    pub buffers: &'a Buffers,
    pub peers: Peers,
    pub setting: Setting,
}

pub(super) struct Frame<'a, 'b> {
    pub plan: Plan<'a>,
    pub module: &'a Module,
    pub builder: &'b Builder,
    pub device: Node<'b>,
    /// Of the grid.
    pub bounds: Vec<Node<'b>>,
    /// In the grid. It is empty before the first step and after the last.
    pub index: RefCell<Vec<Node<'b>>>,
    /// Where each ref that is a view of its array starts at this step.
    pub blocks: RefCell<FxHashMap<ValueId, Vec<Node<'b>>>>,
    pub ranges: Ranges<'b>,
    pub doubts: RefCell<FxHashMap<ValueId, Vec<Doubt<'b>>>>,
    values: RefCell<FxHashMap<ValueId, Node<'b>>>,
    contents: RefCell<BTreeMap<Slot, Node<'b>>>,
}

impl Plan<'_> {
    /// The number by which other devices know the one that runs the kernel.
    pub fn device<'b>(&self, builder: &'b Builder) -> Node<'b> {
        match self.peers {
            Peers { replicas: 1, partitions: 1 } => builder.scalar(DType::I32, 0),
            Peers { partitions: 1, .. } => builder.id_among(Among::Replicas).convert(DType::I32),
            _ => builder.id_among(Among::Devices).convert(DType::I32),
        }
    }

    pub fn device_count(&self) -> usize {
        self.peers.replicas * self.peers.partitions
    }
}

impl<'a, 'b> Frame<'a, 'b> {
    pub fn new(plan: Plan<'a>, device: Node<'b>, bounds: Vec<Node<'b>>) -> Self {
        let (module, builder) = (&plan.kernel.module, device.builder());
        let (index, blocks, ranges, doubts, values, contents) = Default::default();
        Self {
            plan,
            module,
            builder,
            device,
            bounds,
            index,
            blocks,
            ranges,
            doubts,
            values,
            contents,
        }
    }

    /// Runs the kernel's body or an index map, at this step.
    pub fn call(&self, function: BlockId) -> Result<Vec<Node<'b>>> {
        let index = self.index.borrow().clone();
        self.block(function, &index)
    }

    /// What the block's last op hands on. Its arguments that are memrefs are not given.
    pub fn block(&self, block: BlockId, arguments: &[Node<'b>]) -> Result<Vec<Node<'b>>> {
        let module = self.module;
        self.define(module.arguments(block), arguments)?;
        let ops = module.ops(block);
        let is_end = |op| {
            ["func.return", "scf.yield", "scf.condition", "tpu.yield"].contains(&module.name(op))
        };
        let last = ops.split_last().filter(|&(&last, _)| is_end(last));
        let (&last, ops) = last.ok_or_else(|| error!(InvalidProgram, "a block has no end"))?;
        ops.iter().try_for_each(|&op| self.op(op))?;
        module.operands(last).iter().try_for_each(|&value| self.report_doubts(value))?;
        self.nodes(module.operands(last))
    }

    pub fn nodes(&self, values: &[ValueId]) -> Result<Vec<Node<'b>>> {
        let known = self.values.borrow();
        let unknown = || error!(Unsupported, "a ref cannot be used as a value");
        values.iter().map(|value| known.get(value).copied().ok_or_else(unknown)).collect()
    }

    /// Fails the launch unless `condition` holds, and says at which step.
    pub fn require(&self, condition: Node<'b>, message: &str, details: &[Node<'b>]) -> Result<()> {
        let (message, details) = self.at_this_step(message, details);
        self.builder.assert(condition, &message, &details)
    }

    /// A message and its details, with the device and the grid's index in front.
    pub fn at_this_step(&self, message: &str, details: &[Node<'b>]) -> (String, Vec<Node<'b>>) {
        let (index, mut places) = (self.index.borrow(), Vec::new());
        let device = (self.plan.device_count() > 1).then_some(self.device);
        places.extend(device.map(|_| "on device {}".to_owned()));
        if !index.is_empty() {
            places.push(format!("at grid index ({})", vec!["{}"; index.len()].join(", ")));
        }
        places.push(message.to_owned());
        (places.join(", "), [device.as_slice(), &index, details].concat())
    }

    fn op(&self, op: OpId) -> Result<()> {
        let origin = self.plan.kernel.origin(Some(op));
        let outer = self.builder.set_origin(origin.clone());
        let outcome = Site::new(self, op).and_then(|site| {
            let rule = rules::find(self.module, op)?;
            shadow::follow_doubts(&site, rule)?;
            let results = rule(&site)?;
            self.builder.check()?;
            site.fields.refuse_unread(rules::HARMLESS)?;
            self.define(self.module.results(op), &results)
        });
        self.builder.set_origin(outer);
        // An op with regions may only be handing on the error of one in them.
        outcome.map_err(|error| match self.module.regions(op) {
            [] => error.within(format!("{}: {}", origin.as_str(), self.module.name(op))),
            _ => self.plan.kernel.placed(error),
        })
    }

    fn define(&self, values: &[ValueId], nodes: &[Node<'b>]) -> Result<()> {
        let values = values.iter().filter(|&&value| !types::is_memref(self.module.ty(value)));
        let (count, given) = (values.clone().count(), nodes.len());
        require!(count == given, "expected {count} values, got {given}");
        for (&value, &node) in values.zip(nodes) {
            let declared = types::shape(self.module.ty(value))?;
            require!(
                node.shape() == declared,
                "a value is {}, but is declared as {declared}",
                node.shape()
            );
            self.values.borrow_mut().insert(value, node);
        }
        Ok(())
    }
}

/// Memory.
impl<'b> Frame<'_, 'b> {
    pub fn get(&self, slot: Slot) -> Result<Node<'b>> {
        let stored = self.contents.borrow().get(&slot).copied();
        stored.ok_or_else(|| error!(InvalidProgram, "a ref is used outside its scope"))
    }

    pub fn set(&self, slot: Slot, contents: Node<'b>) {
        self.contents.borrow_mut().insert(slot, contents);
    }

    /// What stands for the garbage in a chip's memory, chosen so that it shows in a result.
    pub fn garbage(&self, dtype: DType) -> Node<'b> {
        let value = if dtype.is_float() { f64::NAN.into() } else { dtype.highest() };
        self.builder.scalar(dtype, value)
    }

    /// Makes a buffer one that nothing has written. Strict mode reports a read of it, so there it
    /// holds no NaN, which would be reported even where it is never read.
    pub fn forget(&self, id: BufferId, shape: &Shape) -> Result<()> {
        let is_zero =
            self.plan.setting.is_strict || self.plan.buffers[id].first_semaphore.is_some();
        let fill =
            if is_zero { self.builder.scalar(shape.dtype, 0) } else { self.garbage(shape.dtype) };
        self.fill(id, fill.broadcast_to(&shape.dims)?, shadow::UNWRITTEN);
        Ok(())
    }

    /// Replaces all of a buffer, whose elements all get one tag.
    pub fn fill(&self, id: BufferId, contents: Node<'b>, tag: i64) {
        self.set(Slot::Data(id), contents);
        if self.plan.buffers[id].has_shadow {
            self.set(
                Slot::Shadow(id),
                self.builder.splat(&contents.shape().with_dtype(shadow::TAG), tag),
            );
        }
    }

    pub fn view(&self, memref: ValueId) -> Result<View<'b>> {
        self.view_with(memref, &mut &self.nodes(&view::scalars(self.module, memref))?[..])
    }

    /// A memref as it would be if its chain's scalars were the first of `scalars`.
    pub fn view_with(&self, memref: ValueId, scalars: &mut &[Node<'b>]) -> Result<View<'b>> {
        let (module, buffers) = (self.module, self.plan.buffers);
        let (root, id) = (view::root(module, memref), buffers.behind(module, memref)?);
        let shape = types::shape(module.ty(root))?;
        let origin = || vec![self.builder.scalar(DType::I32, 0); shape.rank()];
        let starts = self.blocks.borrow().get(&root).cloned().unwrap_or_else(origin);
        let whole = View::new(id, &buffers[id], &starts, &shape);
        let mut chain = view::chain(module, memref).into_iter();
        chain.try_fold(whole, |view, op| view.through(self.builder, module, op, scalars))
    }

    pub fn read(&self, view: &View<'b>) -> Result<Node<'b>> {
        view.read(self.get(Slot::Data(view.buffer))?, Plane::Data)
    }

    pub fn write(&self, view: &View<'b>, value: Node<'b>) -> Result<()> {
        let slot = Slot::Data(view.buffer);
        view.write(self.get(slot)?, value, Plane::Data).map(|stored| self.set(slot, stored))
    }

    /// Fails the launch if a view that is about to be used reaches outside its ref.
    pub fn check_limits(&self, view: &View<'b>, verb: &str) -> Result<()> {
        let name = &self.plan.buffers[view.buffer].name;
        let never = self.builder.scalar(DType::Bool, false);
        let is_empty = view.lengths().into_iter().fold(never, |any, length| any | length.eq(0));
        for &Limit { axis, start, length, available } in &view.limits {
            let fits = match (length.as_splat(), available.as_splat()) {
                (Some(length), Some(all)) => {
                    self.ranges.is_between(start, 0, all.to_i64() - length.to_i64())
                }
                _ => {
                    start.ge(0) & length.ge(0) & length.le(available) & start.le(available - length)
                }
            };
            if fits.as_splat() != Some(true.into()) {
                let message = format!(
                    "it {verb} {name} out of range: {{}}:{{}} along axis {axis}, whose size is {{}}"
                );
                self.require(fits | is_empty, &message, &[start, start + length, available])?;
            }
        }
        Ok(())
    }
}

/// Control flow, which carries the `slots` that it may change beside the values that it is given.
impl<'b> Frame<'_, 'b> {
    pub fn repeat(
        &self,
        slots: &BTreeSet<Slot>,
        initial: &[Node<'b>],
        condition: impl FnOnce(&[Node<'b>]) -> Result<Node<'b>>,
        body: impl FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let carrier = Carrier::new(self, slots);
        let last = self.builder.while_loop(
            &carrier.pack(initial.to_vec())?,
            |all| condition(carrier.unpack(all)),
            |all| carrier.pack(body(carrier.unpack(all))?),
        )?;
        Ok(carrier.unpack(&last).to_vec())
    }

    /// Runs the branch with the `i32` `index`, or the last if there is none.
    pub fn branch(
        &self,
        slots: &BTreeSet<Slot>,
        index: Node<'b>,
        count: usize,
        mut branch: impl FnMut(usize) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let carrier = Carrier::new(self, slots);
        let results = self.builder.case(index, count, |number| {
            self.contents.replace(carrier.before.clone());
            carrier.pack(branch(number)?)
        })?;
        Ok(carrier.unpack(&results).to_vec())
    }

    pub fn when(
        &self,
        slots: &BTreeSet<Slot>,
        condition: Node<'b>,
        action: impl Fn() -> Result<()>,
    ) -> Result<()> {
        let branch = |number| if number == 1 { action() } else { Ok(()) }.map(|()| Vec::new());
        self.branch(slots, condition.convert(DType::I32), 2, branch).map(drop)
    }
}

/// Takes memory into and out of a body, as its last values.
struct Carrier<'f, 'a, 'b> {
    frame: &'f Frame<'a, 'b>,
    before: BTreeMap<Slot, Node<'b>>,
    /// Without those that the body allocates.
    slots: Vec<Slot>,
}

impl<'f, 'a, 'b> Carrier<'f, 'a, 'b> {
    fn new(frame: &'f Frame<'a, 'b>, slots: &BTreeSet<Slot>) -> Self {
        let before = frame.contents.borrow().clone();
        let slots = slots.iter().copied().filter(|slot| before.contains_key(slot)).collect();
        Self { frame, before, slots }
    }

    fn pack(&self, values: Vec<Node<'b>>) -> Result<Vec<Node<'b>>> {
        values
            .into_iter()
            .map(Ok)
            .chain(self.slots.iter().map(|&slot| self.frame.get(slot)))
            .collect()
    }

    fn unpack<'n>(&self, all: &'n [Node<'b>]) -> &'n [Node<'b>] {
        let (values, memory) = all.split_at(all.len() - self.slots.len());
        let mut contents = self.before.clone();
        contents.extend(self.slots.iter().copied().zip(memory.iter().copied()));
        self.frame.contents.replace(contents);
        values
    }
}
