//! Assembles unrolled loops of 32-bit lanes for AVX2 or AVX-512. Every function here gives `None`
//! for something that it leaves to Cranelift.
//!
//! `rdi` points at the arguments, `rdx` at the spill slots, and `rcx` counts the points left in the
//! innermost open loop. `rax` and one vector register are scratch.

mod arithmetic;
mod assembler;
mod memory;
mod narrow;
mod registers;

use iced_x86::Code::*;
use iced_x86::Register::{self, K1, R8, R9, R10, R11, R12, R13, R14, R15};
use iced_x86::Register::{RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP};
use iced_x86::{Code, MemoryOperand};

use super::primitive::{Primitive, Target, Width};
use super::unrolled::{Instruction, Phase, Statement, Unrolled};
use super::{Kernel, MachineCode};
use assembler::{Assembler, at, emit};
use registers::Registers;

/// The pointers of the first streams that move. The others stay among the arguments.
const POINTER_REGISTERS: [Register; 10] = [RSI, R8, R9, R10, R11, RBX, R12, R13, R14, R15];
const CALLEE_SAVED: [Register; 6] = [RBP, RBX, R12, R13, R14, R15];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extension {
    Avx2,
    Avx512,
}

impl Extension {
    pub fn available() -> impl Iterator<Item = Self> {
        let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        let has_avx512 =
            is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq");
        has_avx2.then_some(Self::Avx2).into_iter().chain(has_avx512.then_some(Self::Avx512))
    }

    fn pick<T>(self, avx2: T, avx512: T) -> T {
        if self == Self::Avx2 { avx2 } else { avx512 }
    }

    fn lanes(self) -> usize {
        self.pick(8, 16)
    }
}

pub(super) fn compile(kernel: &Kernel, extension: Extension) -> Option<MachineCode> {
    if kernel.vector?.has_wide_elements {
        return None;
    }
    let target = Target {
        lanes: extension.lanes(),
        unroll: extension.pick(2, 4),
        has_multiply_add: true,
        has_scale: extension == Extension::Avx512,
    };
    let unrolled = Unrolled::new(kernel, target);
    if unrolled.widths.contains(&Width::Bits64) {
        return None;
    }
    let mut free = POINTER_REGISTERS.into_iter();
    let moves = |strides: &[i64]| strides.iter().any(|&stride| stride != 0);
    let homes = kernel.streams.iter().map(|it| moves(&it.strides).then(|| free.next()).flatten());
    let translator = Translator {
        extension,
        homes: homes.collect(),
        registers: Registers::new(&unrolled, extension)?,
        assembler: Assembler::new(),
        unrolled: &unrolled,
    };
    translator.function()
}

struct Translator<'a> {
    unrolled: &'a Unrolled<'a>,
    extension: Extension,
    assembler: Assembler,
    registers: Registers,
    /// The register, if any, that holds each stream's pointer.
    homes: Vec<Option<Register>>,
}

impl Translator<'_> {
    fn function(mut self) -> Option<MachineCode> {
        let assembler = &mut self.assembler;
        CALLEE_SAVED.iter().try_for_each(|&saved| emit!(assembler, Push_r64, saved))?;
        emit!(assembler, Mov_r64_rm64, RBP, RSP)?;
        emit!(assembler, Sub_rm64_imm32, RSP, 0)?;
        let frame_size = assembler.position();
        emit!(assembler, And_rm64_imm8, RSP, -64)?;
        emit!(assembler, Mov_r64_rm64, RDX, RSP)?;
        for (stream, home) in self.homes.iter().enumerate() {
            home.map_or(Some(()), |home| emit!(assembler, Mov_r64_rm64, home, argument(stream)))?;
        }

        self.block(&self.unrolled.body)?;

        let assembler = &mut self.assembler;
        assembler.patch(frame_size, self.registers.frame_size()?);
        emit!(assembler, Mov_r64_rm64, RSP, RBP)?;
        CALLEE_SAVED.iter().rev().try_for_each(|&saved| emit!(assembler, Pop_r64, saved))?;
        emit!(assembler, VEX_Vzeroupper)?;
        emit!(assembler, Retnq)?;
        Some(self.assembler.finish())
    }

    fn block(&mut self, statements: &[Statement]) -> Option<()> {
        statements.iter().try_for_each(|statement| match statement {
            Statement::Straight(instructions) => {
                self.registers.begin(instructions);
                instructions.iter().try_for_each(|instruction| self.instruction(instruction))
            }
            Statement::Loop { axis, phases } => self.walk(*axis, phases),
        })
    }

    /// Pointers are bumped as the loop goes, and restored after it.
    fn walk(&mut self, axis: usize, phases: &[Phase]) -> Option<()> {
        let moving = Vec::from_iter(self.unrolled.moving_streams(axis).map(|(stream, _)| stream));
        emit!(self.assembler, Push_r64, RCX)?;
        moving.iter().try_for_each(|&stream| self.on_pointer(stream, Push_r64, Push_rm64))?;
        emit!(self.assembler, Mov_r64_rm64, RCX, argument(self.homes.len() + axis))?;
        phases.iter().try_for_each(|phase| self.phase(axis, phase))?;
        moving.iter().rev().try_for_each(|&stream| self.on_pointer(stream, Pop_r64, Pop_rm64))?;
        emit!(self.assembler, Pop_r64, RCX)
    }

    fn phase(&mut self, axis: usize, phase: &Phase) -> Option<()> {
        let step = phase.step.unwrap_or(1) as i32;
        emit!(self.assembler, Cmp_rm64_imm32, RCX, step)?;
        let skip = self.assembler.jump_forward(Jb_rel32_64)?;
        let top = self.assembler.position();
        if phase.step.is_none() {
            self.set_tail_mask()?;
        }
        self.block(&phase.body)?;
        if phase.step.is_some() {
            for (stream, stride) in self.unrolled.moving_streams(axis) {
                let distance = i32::try_from(stride * i64::from(step)).ok()?;
                match self.homes[stream] {
                    Some(home) => emit!(self.assembler, Add_rm64_imm32, home, distance),
                    None => emit!(self.assembler, Add_rm64_imm32, argument(stream), distance),
                }?;
            }
            emit!(self.assembler, Sub_rm64_imm32, RCX, step)?;
            emit!(self.assembler, Cmp_rm64_imm32, RCX, step)?;
            self.assembler.jump_back(Jae_rel32_64, top)?;
        }
        self.assembler.land(skip);
        Some(())
    }

    /// One `r/m` form would do for both homes, but valgrind cannot decode that `pop` of a register.
    fn on_pointer(&mut self, stream: usize, in_register: Code, in_memory: Code) -> Option<()> {
        match self.homes[stream] {
            Some(home) => emit!(self.assembler, in_register, home),
            None => emit!(self.assembler, in_memory, argument(stream)),
        }
    }

    /// Reads the mask of the first `rcx` lanes from where a run of ones meets a run of zeros.
    fn set_tail_mask(&mut self) -> Option<()> {
        let lanes = self.extension.lanes();
        let table = self.assembler.constant(&[vec![u32::MAX; lanes], vec![0; lanes]].concat());
        let mask = self.registers.tail_mask();
        emit!(self.assembler, Imul_r64_rm64_imm8, RAX, RCX, -4)?;
        emit!(self.assembler, Lea_r64_m, RCX, table)?;
        emit!(self.assembler, Add_r64_rm64, RAX, RCX)?;
        emit!(self.assembler, self.extension.load_code(), mask, at(RAX, 4 * lanes as i64))?;
        match self.extension {
            Extension::Avx2 => Some(()),
            Extension::Avx512 => emit!(self.assembler, EVEX_Vpmovd2m_kr_zmm, K1, mask),
        }
    }

    fn instruction(&mut self, instruction: &Instruction) -> Option<()> {
        let operands = self.registers.operands(instruction, &mut self.assembler)?;
        match instruction.op {
            Primitive::Store(access) => return self.store(instruction, access, &operands),
            Primitive::Write(variable) => return self.write(instruction, variable, operands[0]),
            _ => {}
        }
        let result = self.registers.result(instruction, &operands, &mut self.assembler)?;
        match instruction.op {
            Primitive::Load(access) => self.load(instruction, access, result, &operands),
            Primitive::Pointer(stream) => self.pointer(instruction, stream, result),
            Primitive::Read(variable) => {
                self.copy(result, self.registers.variable(variable + instruction.copy))
            }
            op => self.arithmetic(op, result, &operands),
        }?;
        self.registers.keep_if_escaping(instruction, result, &mut self.assembler)
    }

    fn copy(&mut self, to: Register, from: Register) -> Option<()> {
        emit!(self.assembler, self.extension.load_code(), to, from)
    }
}

fn argument(index: usize) -> MemoryOperand {
    at(RDI, 8 * index as i64)
}
