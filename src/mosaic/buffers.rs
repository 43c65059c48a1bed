//! The memory of a kernel: which buffer each memref shows, and which buffers each op changes.

use std::collections::BTreeSet;
use std::ops::Index;

use rustc_hash::{FxHashMap, FxHashSet};

use super::kernel::{Kernel, Ref, RefKind};
use super::remote::Routes;
use super::site::segment;
use super::types::{self, Space};
use super::view;
use crate::error::{Result, error};
use crate::hlo::{Padding, require};
use crate::ir::{DYNAMIC, Module, OpId, ValueId};
use crate::tensor::{Dims, Shape};

/// Of a tile of 32-bit words.
const TILE_ROWS: usize = 8;
const TILE_LANES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct BufferId(usize);

#[derive(Clone)]
pub(super) struct Buffer {
    pub name: String,
    /// Without the margins.
    pub shape: Shape,
    /// Room for the blocks that reach past its edges.
    pub margins: Vec<Padding>,
    /// How much of the margin at the end of each axis a slice of dynamic size may reach into.
    pub slack: Dims,
    /// The operand that it starts as. Without one it starts unwritten, or as zero if it counts.
    pub source: Option<usize>,
    /// If it holds semaphores, the number of the first among all of the kernel's.
    pub first_semaphore: Option<usize>,
    /// Whether it lasts only as long as the scope that allocates it.
    pub is_scoped: bool,
    /// Whether a copy writes to it.
    pub is_destination: bool,
    /// Whether another device writes to it or signals it.
    pub is_remote: bool,
    /// Whether strict mode follows what has been written to it.
    pub has_shadow: bool,
}

/// Where the array of one of the kernel's refs is.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub array: BufferId,
    /// Without a buffer of its own, a block is a view of the array.
    pub block: Option<BufferId>,
}

/// A value that changes as the kernel runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slot {
    Data(BufferId),
    Shadow(BufferId),
    /// In strict mode, how much has been taken from each semaphore.
    Waited,
    /// The state of the random bits.
    Generator,
}

#[derive(Default)]
pub(super) struct Buffers {
    all: Vec<Buffer>,
    /// For each memref that is no view of another.
    roots: FxHashMap<ValueId, BufferId>,
    /// For each of the kernel's refs.
    pub placements: Vec<Placement>,
    pub semaphore_count: usize,
    pub routes: Routes,
    is_strict: bool,
}

impl Buffers {
    pub fn of(kernel: &Kernel, is_strict: bool) -> Result<Self> {
        let (module, ops) = (&kernel.module, kernel.ops());
        let mut buffers = Self { is_strict, ..Self::default() };
        let written = ops.iter().flat_map(|&op| written_memrefs(module, op));
        buffers.place_refs(kernel, &written.map(|it| view::root(module, it)).collect())?;
        buffers.place_allocations(kernel, &ops)?;
        for &op in ops.iter().filter(|&&op| module.is(op, "tpu.enqueue_dma")) {
            for &target in segment(module, op, 2) {
                let id = buffers.behind(module, target)?;
                buffers.all[id.0].is_destination = true;
            }
        }
        for &op in
            ops.iter().filter(|&&op| module.is(op, "tpu.memref_slice") && view::is_view(module, op))
        {
            buffers.pad_to_tiles(kernel, module.result(op, 0))?;
        }
        buffers.routes = Routes::of(module, &ops, &buffers)?;
        for memref in buffers.routes.memrefs() {
            let id = buffers.behind(module, memref)?;
            (buffers.all[id.0].is_remote, buffers.all[id.0].is_scoped) = (true, false);
        }
        for id in buffers.roots.values() {
            let buffer = &mut buffers.all[id.0];
            let may_mislead = buffer.source.is_none() || buffer.is_destination;
            buffer.has_shadow = is_strict && may_mislead && buffer.first_semaphore.is_none();
        }
        Ok(buffers)
    }

    pub fn ids(&self) -> impl Iterator<Item = BufferId> + use<> {
        (0..self.all.len()).map(BufferId)
    }

    /// The buffer that a memref is a view of.
    pub fn behind(&self, module: &Module, memref: ValueId) -> Result<BufferId> {
        let buffer = self.roots.get(&view::root(module, memref)).copied();
        buffer.ok_or_else(|| {
            error!(Unsupported, "a ref must be a view of an argument or an allocation")
        })
    }

    pub fn slots(&self, id: BufferId) -> impl Iterator<Item = Slot> + use<> {
        [Slot::Data(id)].into_iter().chain(self[id].has_shadow.then_some(Slot::Shadow(id)))
    }

    /// Those that a message from another device may change.
    pub fn remote_slots(&self) -> BTreeSet<Slot> {
        self.ids().filter(|&id| self[id].is_remote).flat_map(|id| self.slots(id)).collect()
    }

    /// Those that an op, or any op in it, may change.
    pub fn changed_by(&self, module: &Module, op: OpId) -> BTreeSet<Slot> {
        let (mut slots, mut receives) = (BTreeSet::new(), false);
        for op in module.walk(op).into_iter().filter(|&op| !view::is_view(module, op)) {
            let behind = |memref| self.behind(module, memref).ok();
            let written = written_memrefs(module, op).into_iter().filter_map(behind);
            slots.extend(written.flat_map(|id| self.slots(id)));
            for buffer in
                module.operands(op).iter().filter_map(|&it| behind(it)).map(|id| &self[id])
            {
                let is_semaphore = buffer.first_semaphore.is_some();
                receives |= buffer.is_remote && (is_semaphore || self.is_strict);
                slots.extend((is_semaphore && self.is_strict).then_some(Slot::Waited));
            }
            slots.extend(module.name(op).starts_with("tpu.prng_").then_some(Slot::Generator));
        }
        if receives { &slots | &self.remote_slots() } else { slots }
    }

    /// Outputs come first, since an input may share the array of one.
    fn place_refs(&mut self, kernel: &Kernel, written: &FxHashSet<ValueId>) -> Result<()> {
        let (module, refs) = (&kernel.module, &kernel.refs);
        let mut placements = vec![None::<Placement>; refs.len()];
        let (outputs, others): (Vec<usize>, _) =
            (0..refs.len()).partition(|&at| refs[at].is_output());
        for at in [&outputs[..], &others].concat() {
            let it = &refs[at];
            let heir = outputs.iter().find(|&&output| shares_memory(module, it, &refs[output]));
            let shared = heir.and_then(|&output| placements[output]).map(|heir| heir.array);
            let array = shared.map_or_else(|| self.add_array(module, it), Ok)?;
            let fits = self[array].shape.element_count() == it.array.element_count();
            let fits = fits && (it.window.is_none() || self[array].shape.dims == it.array.dims);
            require!(fits, "{} cannot share the memory of {}", it.name, self[array].name);
            let mut block = None;
            if let Some(window) = it.blocks() {
                let margins = self.all[array.0].margins.iter_mut();
                for (margin, needed) in margins.zip(window.margins(&it.array.dims)) {
                    *margin =
                        Padding::edges(margin.low.max(needed.low), margin.high.max(needed.high));
                }
                if it.is_output() || shared.is_some() || written.contains(&it.value) {
                    let shape = Shape::new(self[array].shape.dtype, &window.dims);
                    block = Some(self.add(it.name.clone(), shape, false));
                }
            }
            self.roots.insert(it.value, block.unwrap_or(array));
            placements[at] = Some(Placement { array, block });
        }
        self.placements = placements.into_iter().flatten().collect();
        for window in refs.iter().filter_map(|it| it.window.as_ref()) {
            let scalars = module.arguments(window.index_map).iter().skip(kernel.grid.len());
            let arrays = self.placements[..kernel.prefetched].iter().map(|it| it.array);
            self.roots.extend(scalars.copied().zip(arrays));
        }
        Ok(())
    }

    fn add_array(&mut self, module: &Module, it: &Ref) -> Result<BufferId> {
        let (ty, mut shape) = (module.ty(it.value), it.array.clone());
        if it.window.is_none() {
            shape.dims = types::shape(ty)?.dims;
        }
        let id = self.add(it.name.clone(), shape, types::is_semaphore(ty));
        self.all[id.0].source = match it.kind {
            RefKind::Input { operand } => Some(operand),
            RefKind::Output { alias } => alias,
            RefKind::Scratch => None,
        };
        Ok(id)
    }

    /// Semaphores last as long as the kernel, so that what is left in them can be seen at its end.
    fn place_allocations(&mut self, kernel: &Kernel, ops: &[OpId]) -> Result<()> {
        let (module, mut barrier) = (&kernel.module, None);
        for &op in ops.iter().filter(|&&op| is_allocation(module, op)) {
            for &memref in module.results(op) {
                let ty = module.ty(memref);
                let (shape, is_semaphore) = (types::shape(ty)?, types::is_semaphore(ty));
                let id = match module.is(op, "tpu.sem_barrier") {
                    true => {
                        *barrier.get_or_insert_with(|| self.add("the barrier".into(), shape, true))
                    }
                    false => self.add(kernel.name_of_allocation(op), shape, is_semaphore),
                };
                self.all[id.0].is_scoped = self[id].first_semaphore.is_none();
                self.roots.insert(memref, id);
            }
        }
        Ok(())
    }

    /// On a chip an array is whole tiles, and `emit_pipeline` counts on that: it rounds up the
    /// dynamic size with which it copies an edge block.
    fn pad_to_tiles(&mut self, kernel: &Kernel, slice: ValueId) -> Result<()> {
        let (module, root) = (&kernel.module, view::root(&kernel.module, slice));
        if kernel.refs.iter().any(|it| it.value == root && it.blocks().is_some()) {
            return Ok(());
        }
        let id = self.behind(module, slice)?;
        let Buffer { shape, margins, slack, first_semaphore: None, .. } = &mut self.all[id.0]
        else {
            return Ok(());
        };
        let rows = TILE_ROWS * (32 / shape.dtype.bits().clamp(1, 32)) as usize;
        let tile = [if shape.rank() == 1 { rows * TILE_LANES } else { TILE_LANES }, rows];
        let sizes = module.ty(slice).dims().unwrap_or_default().iter().rev();
        for ((axis, tile), _) in
            (0..shape.rank()).rev().zip(tile).zip(sizes).filter(|it| *it.1 == DYNAMIC)
        {
            slack[axis] = shape.dims[axis].next_multiple_of(tile) - shape.dims[axis];
            margins[axis].high = margins[axis].high.max(slack[axis] as i64);
        }
        Ok(())
    }

    fn add(&mut self, name: String, mut shape: Shape, is_semaphore: bool) -> BufferId {
        let first_semaphore = is_semaphore.then_some(self.semaphore_count);
        if is_semaphore {
            shape.dtype = types::COUNT;
            self.semaphore_count += shape.element_count();
        }
        self.all.push(Buffer {
            // It goes into messages, where braces stand for numbers.
            name: name.replace("{}", "{ }"),
            margins: vec![Padding::default(); shape.rank()],
            slack: Dims::from_elem(0, shape.rank()),
            shape,
            source: None,
            first_semaphore,
            is_scoped: false,
            is_destination: false,
            is_remote: false,
            has_shadow: false,
        });
        BufferId(self.all.len() - 1)
    }
}

impl Index<BufferId> for Buffers {
    type Output = Buffer;

    fn index(&self, id: BufferId) -> &Buffer {
        &self.all[id.0]
    }
}

impl Buffer {
    pub fn padded_shape(&self) -> Shape {
        let sizes = self.shape.dims.iter().zip(&self.margins);
        let dims = sizes.map(|(size, margin)| size + (margin.low + margin.high) as usize).collect();
        Shape { dtype: self.shape.dtype, dims }
    }
}

pub(super) fn is_allocation(module: &Module, op: OpId) -> bool {
    let name = module.name(op);
    matches!(name, "memref.alloca" | "tpu.alloca_union" | "tpu.sem_alloc" | "tpu.sem_barrier")
}

/// Any use of a semaphore counts as a write.
pub(super) fn written_memrefs(module: &Module, op: OpId) -> Vec<ValueId> {
    let operands = module.operands(op);
    let stored = match module.name(op) {
        "memref.store" | "vector.store" | "tpu.vector_store" | "tpu.strided_store" => {
            operands.get(1)
        }
        "tpu.enqueue_dma" => segment(module, op, 2).first(),
        _ if view::is_view(module, op) => return Vec::new(),
        _ => None,
    };
    let semaphores = operands.iter().filter(|&&it| types::is_semaphore(module.ty(it)));
    stored.into_iter().chain(semaphores).copied().collect()
}

/// An aliased input and output are one array, but each has its own copy if the core holds it whole.
/// A kernel that never names the output can only mean it to be what the input has become.
fn shares_memory(module: &Module, input: &Ref, output: &Ref) -> bool {
    let RefKind::Input { operand } = input.kind else { return false };
    let is_in_place = |it: &Ref| types::space(module.ty(it.value)) == Space::Elsewhere;
    let is_apart = |it: &Ref| it.blocks().is_none() && !is_in_place(it);
    output.kind == RefKind::Output { alias: Some(operand) }
        && (!is_apart(input) && !is_apart(output) || !module.is_used(output.value))
}
