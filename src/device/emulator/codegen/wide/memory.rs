//! Loads, stores and writes to variables, which a tail's mask confines.

use iced_x86::Code::{self, *};
use iced_x86::Register::{self, EAX, RAX};
use iced_x86::{Instruction as Machine, MemoryOperand};

use super::assembler::{at, emit};
use super::registers::first_lanes;
use super::{Extension, Translator, argument};
use crate::device::emulator::codegen::primitive::Access;
use crate::device::emulator::codegen::primitive::Signedness::{Signed, Unsigned};
use crate::device::emulator::codegen::unrolled::{Instruction, Span};

const CACHE_LINE: i64 = 64;
const PREFETCH_DISTANCE: i64 = 3072;

impl Translator<'_> {
    pub(super) fn pointer(
        &mut self,
        instruction: &Instruction,
        stream: usize,
        result: Register,
    ) -> Option<()> {
        let address = self.address(instruction, stream, None)?;
        emit!(self.assembler, Lea_r64_m, RAX, address)?;
        self.broadcast_eax(result)
    }

    pub(super) fn load(
        &mut self,
        instruction: &Instruction,
        access: Access,
        result: Register,
        operands: &[Register],
    ) -> Option<()> {
        let shift = operands.first().map(|&shift| (shift, access.bytes));
        let address = self.address(instruction, access.stream, shift)?;
        self.prefetch(instruction, access, address, Prefetcht1_m8)?;
        let extension = self.extension;
        let (scalar, vector) = match (access.bytes, access.signedness) {
            (1, Signed) => (
                Movsx_r32_rm8,
                extension.pick(VEX_Vpmovsxbd_ymm_xmmm64, EVEX_Vpmovsxbd_zmm_k1z_xmmm128),
            ),
            (1, Unsigned) => (
                Movzx_r32_rm8,
                extension.pick(VEX_Vpmovzxbd_ymm_xmmm64, EVEX_Vpmovzxbd_zmm_k1z_xmmm128),
            ),
            (2, Signed) => (
                Movsx_r32_rm16,
                extension.pick(VEX_Vpmovsxwd_ymm_xmmm128, EVEX_Vpmovsxwd_zmm_k1z_ymmm256),
            ),
            (2, Unsigned) => (
                Movzx_r32_rm16,
                extension.pick(VEX_Vpmovzxwd_ymm_xmmm128, EVEX_Vpmovzxwd_zmm_k1z_ymmm256),
            ),
            _ => (Mov_r32_rm32, extension.load_code()),
        };
        match (instruction.span, extension) {
            (Span::Uniform, _) if access.bytes == 4 => {
                emit!(self.assembler, extension.broadcast_code(), result, address)
            }
            (Span::Uniform, _) => {
                emit!(self.assembler, scalar, EAX, address)?;
                self.broadcast_eax(result)
            }
            _ if !access.is_contiguous => None,
            (Span::Full, _) => emit!(self.assembler, vector, result, address),
            (Span::Tail, Extension::Avx512) => {
                self.assembler.emit_masked(Machine::with2(vector, result, address), true)
            }
            (Span::Tail, Extension::Avx2) if access.bytes == 4 => {
                emit!(
                    self.assembler,
                    VEX_Vmaskmovps_ymm_ymm_m256,
                    result,
                    self.registers.tail_mask(),
                    address
                )
            }
            (Span::Tail, Extension::Avx2) => {
                let gathered = self.load_narrow_tail(address, access.bytes)?;
                emit!(self.assembler, vector, result, gathered)
            }
        }
    }

    pub(super) fn store(
        &mut self,
        instruction: &Instruction,
        access: Access,
        operands: &[Register],
    ) -> Option<()> {
        let (value, shift) = (operands[0], operands.get(1).map(|&shift| (shift, access.bytes)));
        let address = self.address(instruction, access.stream, shift)?;
        self.prefetch(instruction, access, address, Prefetcht0_m8)?;
        let code = match (access.bytes, self.extension) {
            (4, extension) => extension.store_code(),
            (2, Extension::Avx512) => EVEX_Vpmovdw_ymmm256_k1z_zmm,
            (1, Extension::Avx512) => EVEX_Vpmovdb_xmmm128_k1z_zmm,
            _ => return self.store_narrow(instruction.span, access, address, value),
        };
        match (instruction.span, self.extension) {
            (Span::Uniform, extension) if access.bytes == 4 => {
                let code = extension.pick(VEX_Vmovss_m32_xmm, EVEX_Vmovss_m32_k1_xmm);
                emit!(self.assembler, code, address, first_lanes(value))
            }
            (Span::Uniform, _) => None,
            _ if !access.is_contiguous => None,
            (Span::Full, _) => emit!(self.assembler, code, address, value),
            (Span::Tail, Extension::Avx512) => {
                self.assembler.emit_masked(Machine::with2(code, address, value), false)
            }
            (Span::Tail, Extension::Avx2) => {
                emit!(
                    self.assembler,
                    VEX_Vmaskmovps_m256_ymm_ymm,
                    address,
                    self.registers.tail_mask(),
                    value
                )
            }
        }
    }

    pub(super) fn write(
        &mut self,
        instruction: &Instruction,
        variable: usize,
        value: Register,
    ) -> Option<()> {
        let variable = self.registers.variable(variable + instruction.copy);
        match (instruction.span, self.extension) {
            (Span::Tail, Extension::Avx512) => self
                .assembler
                .emit_masked(Machine::with2(self.extension.load_code(), variable, value), false),
            (Span::Tail, Extension::Avx2) => {
                let mask = self.registers.tail_mask();
                emit!(
                    self.assembler,
                    VEX_Vblendvps_ymm_ymm_ymmm256_ymm,
                    variable,
                    variable,
                    value,
                    mask
                )
            }
            _ => self.copy(variable, value),
        }
    }

    /// `shift` is a uniform vector, with the size of the elements that it counts.
    fn address(
        &mut self,
        instruction: &Instruction,
        stream: usize,
        shift: Option<(Register, usize)>,
    ) -> Option<MemoryOperand> {
        let displacement = i32::try_from(self.unrolled.displacement(instruction, stream)).ok()?;
        let base = match (shift, self.homes[stream]) {
            (None, Some(home)) => home,
            (None, None) => {
                emit!(self.assembler, Mov_r64_rm64, RAX, argument(stream)).map(|()| RAX)?
            }
            (Some((shift, size)), home) => {
                let extract = self.extension.pick(VEX_Vmovd_rm32_xmm, EVEX_Vmovd_rm32_xmm);
                emit!(self.assembler, extract, EAX, first_lanes(shift))?;
                emit!(self.assembler, Cdqe)?;
                emit!(self.assembler, Imul_r64_rm64_imm8, RAX, RAX, size as i32)?;
                match home {
                    Some(home) => emit!(self.assembler, Add_r64_rm64, RAX, home),
                    None => emit!(self.assembler, Add_r64_rm64, RAX, argument(stream)),
                }?;
                RAX
            }
        };
        Some(at(base, displacement.into()))
    }

    /// The processor's own prefetcher loses the thread each time another stage takes its turn.
    fn prefetch(
        &mut self,
        instruction: &Instruction,
        access: Access,
        address: MemoryOperand,
        code: Code,
    ) -> Option<()> {
        let starts_line = self.unrolled.displacement(instruction, access.stream) % CACHE_LINE == 0;
        if self.unrolled.kernel.streams[access.stream].is_prefetched && starts_line {
            emit!(
                self.assembler,
                code,
                at(address.base, address.displacement + PREFETCH_DISTANCE)
            )?;
        }
        Some(())
    }

    fn broadcast_eax(&mut self, result: Register) -> Option<()> {
        let scratch = first_lanes(self.registers.scratch());
        emit!(self.assembler, VEX_Vmovd_xmm_rm32, scratch, EAX)?;
        let code = self.extension.pick(VEX_Vbroadcastss_ymm_xmm, self.extension.broadcast_code());
        emit!(self.assembler, code, result, scratch)
    }
}
