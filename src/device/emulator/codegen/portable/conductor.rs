//! Translates a conductor, with a block for each step.

use std::collections::BTreeSet;

use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{Block, Function, InstBuilder, MemFlagsData, UserFuncName, Value};
use cranelift_codegen::isa::TargetIsa;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Switch};
use rustc_hash::FxHashMap;

use super::{WORD_BYTES, assemble, begin, signature, translate, unroll, word};
use crate::device::emulator::codegen::{Conductor, ConductorStep, Kernel, MachineCode};
use crate::error::Result;

pub(crate) fn compile(
    conductor: &Conductor,
    kernels: &[&Kernel],
    isa: &dyn TargetIsa,
) -> Result<MachineCode> {
    let uses = conductor.steps.iter().flat_map(|step| match step {
        ConductorStep::Kernels(uses) => &uses[..],
        _ => &[],
    });
    let inlined =
        uses.filter(|it| it.is_inlined).map(|it| (it.word, unroll(kernels[it.kernel.0], isa)));
    let inlined = FxHashMap::from_iter(inlined);

    let mut function = Function::with_name_signature(UserFuncName::default(), signature(isa));
    let mut context = FunctionBuilderContext::new();
    let (mut builder, words) = begin(&mut function, &mut context);
    let blocks = Vec::from_iter((0..=conductor.steps.len()).map(|_| builder.create_block()));
    let start = word(&mut builder, words, Conductor::POSITION);
    branch(&mut builder, start, &blocks, starts(conductor), blocks[0]);

    for (position, step) in conductor.steps.iter().enumerate() {
        builder.switch_to_block(blocks[position]);
        match *step {
            ConductorStep::Kernels(ref uses) => {
                for at in uses.iter().map(|it| it.word) {
                    let arguments =
                        builder.ins().iadd_imm_s(words, (at as i64 + 1) * WORD_BYTES as i64);
                    if let Some(unrolled) = inlined.get(&at) {
                        builder = translate(unrolled, arguments, builder);
                    } else {
                        let (entry, signature) = (
                            word(&mut builder, words, at),
                            builder.import_signature(signature(isa)),
                        );
                        builder.ins().call_indirect(signature, entry, &[arguments]);
                    }
                }
                builder.ins().jump(blocks[position + 1], &[]);
            }
            ConductorStep::Yield => stop(&mut builder, words, position),
            ConductorStep::Copy { word: at, bytes } => {
                let [from, to] = [at, at + 1].map(|at| word(&mut builder, words, at));
                let (config, flags) = (isa.frontend_config(), MemFlagsData::new().with_notrap());
                builder.emit_small_memory_copy(config, to, from, bytes as u64, 1, 1, true, flags);
                builder.ins().jump(blocks[position + 1], &[]);
            }
            ConductorStep::Jump(target) if target > position => {
                _ = builder.ins().jump(blocks[target], &[])
            }
            ConductorStep::Jump(target) => {
                let (left, pause) =
                    (word(&mut builder, words, Conductor::TURNS), builder.create_block());
                let left = builder.ins().iadd_imm_s(left, -1);
                set_word(&mut builder, words, Conductor::TURNS, left);
                builder.ins().brif(left, blocks[target], &[], pause, &[]);
                builder.switch_to_block(pause);
                stop(&mut builder, words, position);
            }
            ConductorStep::Branch { word: at, is_bool, ref targets } => {
                let (address, ty) = (word(&mut builder, words, at), if is_bool { I8 } else { I32 });
                let selector = builder.ins().load(ty, MemFlagsData::trusted(), address, 0);
                let (targets, last) =
                    (Vec::from_iter(targets.iter().map(|&it| blocks[it])), targets.len() - 1);
                branch(&mut builder, selector, &targets, 0..last, targets[last]);
            }
        }
    }
    builder.switch_to_block(blocks[conductor.steps.len()]);
    stop(&mut builder, words, conductor.steps.len());
    builder.seal_all_blocks();
    builder.finalize(isa.frontend_config());
    assemble(function, isa)
}

/// Where a caller goes on, once it has taken the step at which the conductor stopped.
fn starts(conductor: &Conductor) -> BTreeSet<usize> {
    let next = conductor.steps.iter().enumerate().filter_map(|(position, step)| match *step {
        ConductorStep::Yield => Some(position + 1),
        ConductorStep::Jump(target) if target <= position => Some(target),
        _ => None,
    });
    next.collect()
}

/// Goes to the block with the selector's index, if that is one of the `cases`.
fn branch(
    builder: &mut FunctionBuilder,
    selector: Value,
    blocks: &[Block],
    cases: impl IntoIterator<Item = usize>,
    otherwise: Block,
) {
    let mut switch = Switch::new();
    cases.into_iter().for_each(|case| switch.set_entry(case as u128, blocks[case]));
    switch.emit(builder, selector, otherwise);
}

fn stop(builder: &mut FunctionBuilder, words: Value, position: usize) {
    let position = builder.ins().iconst(I64, position as i64);
    set_word(builder, words, Conductor::POSITION, position);
    builder.ins().return_(&[]);
}

fn set_word(builder: &mut FunctionBuilder, words: Value, index: usize, value: Value) {
    builder.ins().store(MemFlagsData::trusted(), value, words, (index * WORD_BYTES) as i32);
}
