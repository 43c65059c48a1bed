//! Elements of one or two bytes under AVX2, which has neither masks nor narrowing stores for them.

use iced_x86::Code::*;
use iced_x86::{MemoryOperand, Register};

use super::Translator;
use super::assembler::{at, emit};
use super::registers::first_lanes;
use crate::device::emulator::codegen::primitive::Access;
use crate::device::emulator::codegen::unrolled::Span;

const LANES: usize = 8;

impl Translator<'_> {
    /// Gives a register that has the elements side by side, as memory does.
    pub(super) fn load_narrow_tail(
        &mut self,
        address: MemoryOperand,
        bytes: usize,
    ) -> Option<Register> {
        let code = if bytes == 1 {
            VEX_Vpinsrb_xmm_xmm_r32m8_imm8
        } else {
            VEX_Vpinsrw_xmm_xmm_r32m16_imm8
        };
        let gathered = first_lanes(self.registers.scratch());
        self.each_tail_lane(address, bytes, |this, lane, address| {
            emit!(this.assembler, code, gathered, gathered, address, lane)
        })?;
        Some(gathered)
    }

    pub(super) fn store_narrow(
        &mut self,
        span: Span,
        Access { bytes, is_contiguous, .. }: Access,
        address: MemoryOperand,
        value: Register,
    ) -> Option<()> {
        let (one, all) = match bytes {
            1 => (VEX_Vpextrb_r32m8_xmm_imm8, VEX_Vmovq_xmmm64_xmm),
            _ => (VEX_Vpextrw_r32m16_xmm_imm8, VEX_Vmovups_xmmm128_xmm),
        };
        if span == Span::Uniform {
            return emit!(self.assembler, one, address, first_lanes(value), 0);
        }
        let packed = is_contiguous.then(|| self.pack(value, bytes))??;
        if span == Span::Full {
            return emit!(self.assembler, all, address, packed);
        }
        self.each_tail_lane(address, bytes, |this, lane, address| {
            emit!(this.assembler, one, address, packed, lane)
        })
    }

    /// Packs the low bytes of the lanes within each half of the vector, and then joins the halves.
    fn pack(&mut self, value: Register, bytes: usize) -> Option<Register> {
        let (scratch, packed) = (self.registers.scratch(), first_lanes(self.registers.scratch()));
        let order = if bytes == 1 { [0x0c08_0400; 2] } else { [0x0504_0100, 0x0d0c_0908] };
        let order = self.assembler.constant(&order.repeat(LANES / 2));
        emit!(self.assembler, VEX_Vpshufb_ymm_ymm_ymmm256, scratch, value, order)?;
        emit!(self.assembler, VEX_Vpermq_ymm_ymmm256_imm8, scratch, scratch, 0b10_00)?;
        if bytes == 1 {
            emit!(self.assembler, VEX_Vpshufd_xmm_xmmm128_imm8, packed, packed, 0b10_00)?;
        }
        Some(packed)
    }

    /// A tail has its first lane, and never its last.
    fn each_tail_lane(
        &mut self,
        address: MemoryOperand,
        bytes: usize,
        mut access: impl FnMut(&mut Self, i32, MemoryOperand) -> Option<()>,
    ) -> Option<()> {
        let mut exits = Vec::new();
        for lane in 0..LANES - 1 {
            if lane > 0 {
                let only: [u32; LANES] = std::array::from_fn(|it| u32::from(it == lane) << 31);
                let only = self.assembler.constant(&only);
                emit!(self.assembler, VEX_Vtestps_ymm_ymmm256, self.registers.tail_mask(), only)?;
                exits.push(self.assembler.jump_forward(Je_rel32_64)?);
            }
            access(
                self,
                lane as i32,
                at(address.base, address.displacement + (lane * bytes) as i64),
            )?;
        }
        exits.into_iter().for_each(|exit| self.assembler.land(exit));
        Some(())
    }
}
