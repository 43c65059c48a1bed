//! Runs Pallas TPU kernels: reads their modules, in Mosaic, and translates them to `hlo`.
//! Imports `stablehlo`, for its bytecode reader, and what that may.
//!
//! Memory becomes values that loops and conditionals carry, which the emulator updates in place.
//! A copy happens as it starts, a semaphore is a counter, and what one device does to another is
//! a message that the other acts on when it waits. Each fault is an assertion.

mod buffers;
mod capacity;
mod frame;
mod grid;
mod kernel;
mod packing;
mod parallel;
mod ranges;
mod remote;
mod rules;
mod shadow;
mod site;
mod types;
mod view;
mod window;

use std::sync::Arc;

pub(crate) use capacity::Usage;

use self::kernel::Kernel;
use crate::error::Result;
use crate::hlo::{Builder, Computation, Instruction, KernelCall, Op, Origin};
use crate::tensor::Shape;
use crate::tpu::{self, Generation};

/// The chip that kernels are written for, and how closely to imitate it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setting {
    pub generation: Generation,
    pub rounds_products: bool,
    pub is_strict: bool,
}

/// The devices that run a kernel.
#[derive(Clone, Copy)]
struct Peers {
    replicas: usize,
    /// That is 1 outside a manual region.
    partitions: usize,
}

/// What can be said of a kernel without running it.
#[derive(Debug)]
pub(crate) struct KernelSummary {
    pub name: String,
    /// `None` is a bound that an operand gives.
    pub grid: Vec<Option<usize>>,
    pub usage: Usage,
}

/// The same computation, with each kernel spelled out.
pub(crate) fn expand(entry: Computation, replicas: usize, setting: Setting) -> Result<Computation> {
    if !entry.contains(&is_kernel) {
        return Ok(entry);
    }
    expanded(&entry, Peers { replicas, partitions: 1 }, setting)
}

/// Of each different kernel that can be read.
pub(crate) fn summaries(entry: &Computation, generation: Generation) -> Vec<KernelSummary> {
    let (mut seen, mut summaries) = (Vec::<Arc<KernelCall>>::new(), Vec::new());
    entry.for_each_instruction(&mut |computation, Instruction { op, operands, shapes, origin }| {
        let Op::Kernel(call) = op else { return };
        if seen.contains(call) {
            return;
        }
        seen.push(call.clone());
        let operands = Vec::from_iter(operands.iter().map(|&it| computation.shape(it).clone()));
        summaries.extend(Kernel::read(call, origin, &operands, shapes).and_then(|kernel| {
            let grid = kernel.grid.iter().map(|axis| axis.bound).collect();
            let usage = capacity::usage(&kernel, generation)?;
            Ok(KernelSummary { name: call.name.clone(), grid, usage })
        }));
    });
    summaries
}

fn is_kernel(op: &Op) -> bool {
    matches!(op, Op::Kernel(_))
}

fn expanded(computation: &Computation, peers: Peers, setting: Setting) -> Result<Computation> {
    Builder::new().rewrite(computation, |pending| match pending.op {
        Op::Kernel(call) => {
            let origin = &computation.instructions[pending.index as usize].origin;
            let operands = Vec::from_iter(pending.operands.iter().map(|it| it.shape()));
            let body = translate(call, origin, &operands, pending.shapes, peers, setting)?;
            pending.builder.inline(&body, &pending.operands)
        }
        Op::Manual(manual) if manual.body.contains(&is_kernel) => {
            let peers = Peers { partitions: manual.axes.mesh.size(), ..peers };
            pending.with_bodies(|body| expanded(body, peers, setting))
        }
        op if op.contains(&is_kernel) => pending.with_bodies(|body| expanded(body, peers, setting)),
        _ => pending.unchanged(),
    })
}

fn translate(
    call: &KernelCall,
    origin: &Origin,
    operands: &[Shape],
    results: &[Shape],
    peers: Peers,
    setting: Setting,
) -> Result<Computation> {
    let kernel = Kernel::read(call, origin, operands, results)?;
    capacity::check(&kernel, setting.generation)?;
    let buffers =
        buffers::Buffers::of(&kernel, setting.is_strict).map_err(|it| kernel.placed(it))?;
    let builder = Builder::new();
    builder.set_origin(kernel.origin(None));
    let operands = Vec::from_iter(operands.iter().map(|shape| builder.parameter(shape.clone())));
    let plan = frame::Plan { kernel: &kernel, buffers: &buffers, peers, setting };
    let results = grid::run(plan, &builder, &operands).map_err(|it| kernel.placed(it))?;
    let body = builder.finish(&results)?;
    if setting.rounds_products { tpu::round_products(&body) } else { Ok(body) }
}
