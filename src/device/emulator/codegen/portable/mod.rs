//! Translates unrolled loops to Cranelift's IR. Every value is one 128-bit vector, and a tail takes
//! one point at a time, in the first lane.

mod arithmetic;
pub(super) mod conductor;
mod memory;

use cranelift_codegen::Context;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{F32X4, F64X2, I8X16, I32X4, I64, I64X2};
use cranelift_codegen::ir::{
    AbiParam, Endianness, Function, InstBuilder, MemFlagsData, Signature, Type, UserFuncName, Value,
};
use cranelift_codegen::isa::TargetIsa;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Variable};
use cranelift_module::{FuncId, ModuleReloc};
use rustc_hash::FxHashMap;

use super::primitive::{Primitive, Target, Width};
use super::unrolled::{Instruction, Operand, Phase, Span, Statement, Unrolled};
use super::{Kernel, MachineCode, failed};
use crate::error::Result;

/// Longer bodies overlap well enough with less unrolling, and compile sooner.
const MOST_TERMS_UNROLLED_FULLY: usize = 24;

const WORD_BYTES: usize = size_of::<usize>();

pub(super) fn compile(kernel: &Kernel, isa: &dyn TargetIsa) -> Result<MachineCode> {
    let mut function = Function::with_name_signature(UserFuncName::default(), signature(isa));
    let (unrolled, mut context) = (unroll(kernel, isa), FunctionBuilderContext::new());
    let (builder, arguments) = begin(&mut function, &mut context);
    let mut builder = translate(&unrolled, arguments, builder);
    builder.ins().return_(&[]);
    builder.seal_all_blocks();
    builder.finalize(isa.frontend_config());
    assemble(function, isa)
}

fn unroll<'k>(kernel: &'k Kernel, isa: &dyn TargetIsa) -> Unrolled<'k> {
    let unroll = if kernel.body.terms.len() <= MOST_TERMS_UNROLLED_FULLY { 4 } else { 2 };
    let has_multiply_add = isa.has_native_fma();
    Unrolled::new(kernel, Target { lanes: 4, unroll, has_multiply_add, has_scale: false })
}

fn assemble(function: Function, isa: &dyn TargetIsa) -> Result<MachineCode> {
    let mut context = Context::for_function(function);
    let code = context.compile(isa, &mut ControlPlane::default()).map_err(|it| failed(it.inner))?;
    let (bytes, relocations) = (code.code_buffer().to_vec(), code.buffer.relocs().to_vec());
    // Only library calls are ever relocated, and they do not depend on the function's own id.
    let relocate = |it| ModuleReloc::from_mach_reloc(it, &context.func, FuncId::from_u32(0));
    Ok(MachineCode { bytes, entry: 0, relocations: relocations.iter().map(relocate).collect() })
}

pub(super) fn signature(isa: &dyn TargetIsa) -> Signature {
    Signature { params: vec![AbiParam::new(I64)], ..Signature::new(isa.default_call_conv()) }
}

/// A builder in the entry block, and the address of the arguments.
fn begin<'a>(
    function: &'a mut Function,
    context: &'a mut FunctionBuilderContext,
) -> (FunctionBuilder<'a>, Value) {
    let mut builder = FunctionBuilder::new(function, context);
    let entry = builder.create_block();
    builder.append_block_params_for_function_params(entry);
    builder.switch_to_block(entry);
    let arguments = builder.block_params(entry)[0];
    (builder, arguments)
}

fn word(builder: &mut FunctionBuilder, words: Value, index: usize) -> Value {
    builder.ins().load(I64, MemFlagsData::trusted(), words, (index * WORD_BYTES) as i32)
}

/// Adds a kernel's work where the builder is.
fn translate<'a>(
    unrolled: &'a Unrolled,
    arguments: Value,
    mut builder: FunctionBuilder<'a>,
) -> FunctionBuilder<'a> {
    let streams = unrolled.kernel.streams.len();
    let words = 0..streams + unrolled.kernel.rank;
    let mut pointers = Vec::from_iter(words.map(|index| word(&mut builder, arguments, index)));
    let mut translator = Translator {
        unrolled,
        lengths: pointers.split_off(streams),
        pointers,
        registers: vec![arguments; unrolled.widths.len()],
        variables: (0..unrolled.variable_count()).map(|_| builder.declare_var(I32X4)).collect(),
        builder,
    };
    translator.block(&unrolled.body);
    translator.builder
}

struct Translator<'a> {
    unrolled: &'a Unrolled<'a>,
    builder: FunctionBuilder<'a>,
    /// Where each stream is in the loops that are open.
    pointers: Vec<Value>,
    lengths: Vec<Value>,
    registers: Vec<Value>,
    variables: Vec<Variable>,
}

impl Translator<'_> {
    fn block(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Straight(instructions) => {
                    instructions.iter().for_each(|it| self.instruction(it))
                }
                Statement::Loop { axis, phases } => {
                    let counter = self.builder.declare_var(I64);
                    let zero = self.builder.ins().iconst(I64, 0);
                    self.builder.def_var(counter, zero);
                    phases.iter().for_each(|phase| self.phase(phase, *axis, counter));
                }
            }
        }
    }

    fn phase(&mut self, phase: &Phase, axis: usize, counter: Variable) {
        let step = phase.step.unwrap_or(1) as i64;
        let (body, exit) = (self.builder.create_block(), self.builder.create_block());
        let last_start = self.builder.ins().iadd_imm_s(self.lengths[axis], -step);
        let enter_if_room = |builder: &mut FunctionBuilder| {
            let position = builder.use_var(counter);
            let has_room = builder.ins().icmp(IntCC::SignedLessThanOrEqual, position, last_start);
            builder.ins().brif(has_room, body, &[], exit, &[]);
        };
        enter_if_room(&mut self.builder);
        self.builder.switch_to_block(body);

        let (position, outer) = (self.builder.use_var(counter), self.pointers.clone());
        let mut distances = FxHashMap::default();
        for (stream, stride) in self.unrolled.moving_streams(axis) {
            let distance =
                *distances.entry(stride).or_insert_with(|| self.scaled(position, stride));
            self.pointers[stream] = self.builder.ins().iadd(outer[stream], distance);
        }
        self.block(&phase.body);
        self.pointers = outer;

        let next = self.builder.ins().iadd_imm_s(position, step);
        self.builder.def_var(counter, next);
        enter_if_room(&mut self.builder);
        self.builder.switch_to_block(exit);
    }

    fn instruction(&mut self, instruction: &Instruction) {
        self.registers[instruction.result] = match instruction.op {
            Primitive::Load(access) => self.load(instruction, access),
            Primitive::Store(access) => return self.store(instruction, access),
            Primitive::Pointer(stream) => self.pointer(instruction, stream),
            Primitive::Read(variable) => {
                self.builder.use_var(self.variables[variable + instruction.copy])
            }
            Primitive::Write(variable) => return self.write(instruction, variable),
            _ => self.arithmetic(instruction),
        };
    }

    fn write(&mut self, instruction: &Instruction, variable: usize) {
        let variable = self.variables[variable + instruction.copy];
        let mut value = self.operand(instruction.operands[0], I32X4);
        if instruction.span == Span::Tail {
            let (old, first_lane) = (self.builder.use_var(variable), instruction.width.bits() / 8);
            value = self.shuffle([value, old], I32X4, |byte| {
                if byte < first_lane as usize { byte } else { 16 + byte }
            });
        }
        self.builder.def_var(variable, value);
    }

    /// A constant is made anew at each use, where it folds into the instruction.
    fn operand(&mut self, operand: Operand, ty: Type) -> Value {
        match operand {
            Operand::Register(register) => self.cast(self.registers[register], ty),
            Operand::Constant(bits, width) => self.constant(ty, width, |_| bits),
        }
    }

    fn constant(&mut self, ty: Type, width: Width, lane: impl Fn(u64) -> u64) -> Value {
        let size = width.bits() as usize / 8;
        let bytes = (0..).flat_map(|index| lane(index).to_le_bytes().into_iter().take(size));
        let handle = self.builder.func.dfg.constants.insert(bytes.take(16).collect());
        self.builder.ins().vconst(ty, handle)
    }

    fn cast(&mut self, value: Value, ty: Type) -> Value {
        if self.builder.func.dfg.value_type(value) == ty {
            return value;
        }
        self.builder.ins().bitcast(
            ty,
            MemFlagsData::new().with_endianness(Endianness::Little),
            value,
        )
    }

    /// Byte `i` of the result is byte `source(i)` of the two vectors laid end to end.
    fn shuffle(&mut self, vectors: [Value; 2], ty: Type, source: impl Fn(usize) -> usize) -> Value {
        let [x, y] = vectors.map(|vector| self.cast(vector, I8X16));
        let mask =
            self.builder.func.dfg.immediates.push((0..16).map(|byte| source(byte) as u8).collect());
        let shuffled = self.builder.ins().shuffle(x, y, mask);
        self.cast(shuffled, ty)
    }

    /// Makes a vector of scalars, computing only the lanes that stand for distinct points.
    fn each_lane(
        &mut self,
        span: Span,
        ty: Type,
        mut lane: impl FnMut(&mut Self, u8) -> Value,
    ) -> Value {
        let first = lane(self, 0);
        let splat = self.builder.ins().splat(ty, first);
        (1..self.distinct_lanes(span)).fold(splat, |vector, index| {
            let value = lane(self, index);
            self.builder.ins().insertlane(vector, value, index)
        })
    }

    fn distinct_lanes(&self, span: Span) -> u8 {
        if span == Span::Full { self.unrolled.tiling.lanes as u8 } else { 1 }
    }

    /// A shift folds into an address, where a multiplication does not.
    fn scaled(&mut self, count: Value, stride: i64) -> Value {
        match u64::try_from(stride) {
            Ok(size) if size.is_power_of_two() => {
                self.builder.ins().ishl_imm_u(count, i64::from(size.ilog2()))
            }
            _ => self.builder.ins().imul_imm_s(count, stride),
        }
    }

    fn width_of(&self, operand: Operand) -> Width {
        match operand {
            Operand::Register(register) => self.unrolled.widths[register],
            Operand::Constant(_, width) => width,
        }
    }
}

fn integers(width: Width) -> Type {
    if width == Width::Bits32 { I32X4 } else { I64X2 }
}

fn floats(width: Width) -> Type {
    if width == Width::Bits32 { F32X4 } else { F64X2 }
}
