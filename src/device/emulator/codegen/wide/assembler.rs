//! Encodes instructions one after another, and keeps their constants just before the first.

use iced_x86::{Code, Encoder, IcedError, Instruction, MemoryOperand, Register};
use rustc_hash::FxHashMap;

use crate::device::emulator::codegen::MachineCode;

pub(super) struct Assembler {
    encoder: Encoder,
    len: usize,
    /// Each is four bytes that end at a position, to be filled in at the end.
    patches: Vec<(usize, i32)>,
    /// Going backward from the code's start.
    constants: Vec<u32>,
    constant_ends: FxHashMap<Vec<u32>, usize>,
}

/// `emit!(assembler, code, operands...)`
macro_rules! emit {
    ($assembler:expr, $code:expr) => {
        $assembler.emit(Ok(iced_x86::Instruction::with($code)))
    };
    ($assembler:expr, $code:expr, $a:expr) => {
        $assembler.emit(iced_x86::Instruction::with1($code, $a))
    };
    ($assembler:expr, $code:expr, $a:expr, $b:expr) => {
        $assembler.emit(iced_x86::Instruction::with2($code, $a, $b))
    };
    ($assembler:expr, $code:expr, $a:expr, $b:expr, $c:expr) => {
        $assembler.emit(iced_x86::Instruction::with3($code, $a, $b, $c))
    };
    ($assembler:expr, $code:expr, $a:expr, $b:expr, $c:expr, $d:expr) => {
        $assembler.emit(iced_x86::Instruction::with4($code, $a, $b, $c, $d))
    };
}

pub(super) use emit;

pub(super) fn at(base: Register, displacement: i64) -> MemoryOperand {
    MemoryOperand::with_base_displ(base, displacement)
}

impl Assembler {
    pub fn new() -> Self {
        let (patches, constants, constant_ends) = Default::default();
        Self { encoder: Encoder::new(64), len: 0, patches, constants, constant_ends }
    }

    pub fn finish(mut self) -> MachineCode {
        let mut code = self.encoder.take_buffer();
        for (end, value) in self.patches {
            code[end - 4..end].copy_from_slice(&value.to_le_bytes());
        }
        self.constants.resize(self.constants.len().next_multiple_of(16), 0);
        let constants = self.constants.iter().rev().flat_map(|word| word.to_le_bytes());
        let entry = 4 * self.constants.len();
        MachineCode { bytes: constants.chain(code).collect(), entry, relocations: Vec::new() }
    }

    pub fn emit(&mut self, instruction: Result<Instruction, IcedError>) -> Option<()> {
        let encoded = instruction.and_then(|it| self.encoder.encode(&it, self.len as u64));
        debug_assert!(encoded.is_ok(), "{encoded:?}");
        self.len += encoded.ok()?;
        Some(())
    }

    /// Confines an AVX-512 instruction to a tail's lanes. A result's other lanes keep their values.
    pub fn emit_masked(
        &mut self,
        instruction: Result<Instruction, IcedError>,
        zeroes: bool,
    ) -> Option<()> {
        self.emit(instruction.map(|mut instruction| {
            instruction.set_op_mask(Register::K1);
            instruction.set_zeroing_masking(zeroes);
            instruction
        }))
    }

    pub fn constant(&mut self, words: &[u32]) -> MemoryOperand {
        let end = *self.constant_ends.entry(words.to_vec()).or_insert_with(|| {
            self.constants.extend(words.iter().rev());
            self.constants.len()
        });
        at(Register::RIP, -4 * end as i64)
    }

    pub fn position(&self) -> usize {
        self.len
    }

    /// Sets the immediate of the instruction that ends at `end`.
    pub fn patch(&mut self, end: usize, value: i32) {
        self.patches.push((end, value));
    }

    pub fn jump_back(&mut self, code: Code, target: usize) -> Option<()> {
        self.emit(Instruction::with_branch(code, target as u64))
    }

    /// Gives what [`Self::land`] needs.
    pub fn jump_forward(&mut self, code: Code) -> Option<usize> {
        self.jump_back(code, self.len).map(|()| self.len)
    }

    pub fn land(&mut self, jump: usize) {
        self.patch(jump, (self.len - jump) as i32);
    }
}
