//! Bodies that are applied to single elements.

use super::rows::{self, Kernel, Row};
use super::walk::{Walk, writable};
use super::{element, run};
use crate::cancel::Cancellation;
use crate::error::{Result, ensure};
use crate::hlo::{Computation, Instruction, Op};
use crate::tensor::{DType, Tensor};

/// Accumulators, into which a body merges the elements of as many arrays.
pub(super) struct Combiner<'a> {
    accumulators: Vec<Tensor>,
    kernel: Option<Kernel>,
    body: ElementBody<'a>,
}

impl<'a> Combiner<'a> {
    pub fn new(
        body: &'a Computation,
        initial: impl Into<Vec<Tensor>>,
        cancellation: &'a Cancellation,
    ) -> Result<Self> {
        let accumulators: Vec<Tensor> = initial.into();
        let dtype = accumulators[0].dtype();
        let kernel = match body.results[..] {
            [result] if result.instruction == 1 => Some(rows::copier(dtype)),
            _ => body.as_binary_op().and_then(|op| rows::combiner(op, dtype)),
        };
        Ok(Self { accumulators, kernel, body: ElementBody::new(body, cancellation)? })
    }

    /// Merges the elements that `walk` visits from the given positions.
    pub fn absorb(&mut self, arrays: &[Tensor], walk: &Walk, from: usize, to: usize) -> Result<()> {
        let Some(kernel) = self.kernel else {
            return walk.rows(from, to, |row| self.absorb_elements(arrays, row));
        };
        let (source, target) = (arrays[0].bytes(), writable(&mut self.accumulators[0])?);
        walk.rows(from, to, |row| {
            kernel(source, target, row);
            self.body.count_work(row.length)
        })
    }

    fn absorb_elements(&mut self, arrays: &[Tensor], row: Row) -> Result<()> {
        for (from, to) in row.positions() {
            let totals = self.accumulators.iter().map(|accumulator| accumulator.bits(to));
            let results = self.body.call(totals.chain(arrays.iter().map(|it| it.bits(from))))?;
            for (accumulator, bits) in self.accumulators.iter_mut().zip(results) {
                let size = accumulator.dtype().size();
                writable(accumulator)?[to * size..][..size]
                    .copy_from_slice(&bits.to_le_bytes()[..size]);
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Tensor> {
        self.accumulators
    }
}

/// Elements to process between looks at the clock.
const WORK_BETWEEN_CHECKS: usize = 1 << 16;

/// Runs a body on elements given by their bytes in memory.
pub(super) struct ElementBody<'a> {
    body: &'a Computation,
    /// Whether every instruction gives one scalar, and so needs no tensor.
    is_plain: bool,
    values: Vec<u128>,
    results: Vec<u128>,
    work: usize,
    cancellation: &'a Cancellation,
}

impl<'a> ElementBody<'a> {
    pub fn new(body: &'a Computation, cancellation: &'a Cancellation) -> Result<Self> {
        let is_plain = body.instructions.iter().all(|it| is_plain(body, it));
        let takes_strings = body.parameter_shapes().any(|shape| shape.dtype == DType::String);
        ensure!(is_plain || !takes_strings, Unsupported, "its body computes with strings");
        Ok(Self { body, is_plain, values: Vec::new(), results: Vec::new(), work: 0, cancellation })
    }

    pub fn call(&mut self, arguments: impl Iterator<Item = u128>) -> Result<&[u128]> {
        self.count_work(1)?;
        self.values.clear();
        self.values.extend(arguments);
        self.results.clear();
        if self.is_plain {
            self.run_on_elements();
        } else {
            self.run_on_tensors()?;
        }
        Ok(&self.results)
    }

    pub fn holds(&mut self, arguments: impl Iterator<Item = u128>) -> Result<bool> {
        Ok(self.call(arguments)?[0] != 0)
    }

    fn count_work(&mut self, elements: usize) -> Result<()> {
        self.work += elements;
        if self.work >= WORK_BETWEEN_CHECKS {
            self.work = 0;
            self.cancellation.check()?;
        }
        Ok(())
    }

    fn run_on_elements(&mut self) {
        let Self { body, values, results, .. } = self;
        // Strings arrive as the numbers that stand for them.
        let numeric = |dtype| if dtype == DType::String { DType::U64 } else { dtype };
        for Instruction { op, operands, shapes, .. } in &body.instructions[values.len()..] {
            let (mut elements, mut from) = ([0; 3], shapes[0].dtype);
            for (bits, &operand) in elements.iter_mut().zip(operands) {
                (*bits, from) = (values[operand.instruction as usize], body.shape(operand).dtype);
            }
            values.push(match op {
                Op::Constant(tensor) => tensor.bits(0),
                Op::Bitcast => elements[0],
                _ => element::apply(op, numeric(from), numeric(shapes[0].dtype), &elements),
            });
        }
        results.extend(body.results.iter().map(|result| values[result.instruction as usize]));
    }

    fn run_on_tensors(&mut self) -> Result<()> {
        let arguments = self.body.parameter_shapes().zip(&self.values);
        let arguments = arguments.map(|(shape, &it)| Tensor::from_bits(shape.clone(), &mut |_| it));
        let results = run(self.body, &arguments.collect::<Result<Vec<_>>>()?, self.cancellation)?;
        self.results.extend(results.iter().map(|result| result.bits(0)));
        Ok(())
    }
}

fn is_plain(body: &Computation, instruction: &Instruction) -> bool {
    let [shape] = &instruction.shapes[..] else { return false };
    shape.rank() == 0
        && match &instruction.op {
            Op::Parameter(_) => true,
            Op::Constant(_) => shape.dtype != DType::String,
            Op::Bitcast => {
                body.shape(instruction.operands[0]).rank() == 0 && shape.dtype.bits() >= 8
            }
            op => op.is_elementwise(),
        }
}
