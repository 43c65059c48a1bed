//! One op being translated, as its rule sees it.

use std::rc::Rc;

use super::frame::Frame;
use super::types;
use crate::error::{Result, bail, error};
use crate::hlo::{Builder, Node};
use crate::ir::{BlockId, Module, OpId, ValueId};
use crate::stablehlo::Fields;
use crate::tensor::{DType, Shape};

#[derive(Clone)]
pub(super) struct Site<'a, 'b> {
    pub frame: &'a Frame<'a, 'b>,
    pub module: &'a Module,
    pub builder: &'b Builder,
    pub op: OpId,
    pub fields: Rc<Fields>,
    /// Those that are no memrefs.
    pub operands: Vec<Node<'b>>,
}

impl<'a, 'b> Site<'a, 'b> {
    pub fn new(frame: &'a Frame<'a, 'b>, op: OpId) -> Result<Self> {
        let (module, builder) = (frame.module, frame.builder);
        let fields = Rc::new(Fields::plain(module.attrs(op)));
        let operands = frame.nodes(&plain_operands(module, op))?;
        Ok(Self { frame, module, builder, op, fields, operands })
    }

    /// With its dialect.
    pub fn name(&self) -> &'a str {
        self.module.name(self.op)
    }

    /// All the operands that are no memrefs, if there are exactly `N`.
    pub fn take<const N: usize>(&self) -> Result<[Node<'b>; N]> {
        let (operands, count) = (self.operands[..].try_into(), self.operands.len());
        operands.map_err(|_| error!(InvalidProgram, "expected {N} values, got {count}"))
    }

    pub fn memref(&self, position: usize) -> Result<ValueId> {
        let operand = self.module.operands(self.op).get(position).copied();
        let memref = operand.filter(|&it| types::is_memref(self.module.ty(it)));
        memref.ok_or_else(|| error!(InvalidProgram, "operand {position} must be a ref"))
    }

    /// An operand that may be left out, by the number of its segment.
    pub fn optional(&self, number: usize) -> Option<ValueId> {
        segment(self.module, self.op, number).first().copied()
    }

    pub fn required(&self, number: usize) -> Result<ValueId> {
        self.optional(number).ok_or_else(|| error!(InvalidProgram, "operand {number} is missing"))
    }

    pub fn optional_node(&self, number: usize) -> Result<Option<Node<'b>>> {
        Ok(self.frame.nodes(self.optional(number).as_slice())?.pop())
    }

    /// That of the first result.
    pub fn shape(&self) -> Result<Shape> {
        match self.module.results(self.op) {
            [first, ..] => types::shape(self.module.ty(*first)),
            [] => bail!(InvalidProgram, "it needs a result"),
        }
    }

    pub fn dtype(&self) -> Result<DType> {
        Ok(self.shape()?.dtype)
    }

    /// `None` if the region is empty, as an `else` may be.
    pub fn optional_region(&self, index: usize) -> Option<BlockId> {
        self.module.entry_block(*self.module.regions(self.op).get(index)?)
    }

    pub fn region(&self, index: usize) -> Result<BlockId> {
        self.optional_region(index)
            .ok_or_else(|| error!(InvalidProgram, "region {index} is missing"))
    }
}

/// Those that are no memrefs.
pub(super) fn plain_operands(module: &Module, op: OpId) -> Vec<ValueId> {
    module.operands(op).iter().copied().filter(|&it| !types::is_memref(module.ty(it))).collect()
}

/// A run of an op's operands. Older versions have fewer runs, and the rest are empty.
pub(super) fn segment(module: &Module, op: OpId, number: usize) -> &[ValueId] {
    let sizes = module.ints_attr(op, "operandSegmentSizes").unwrap_or_default();
    let mut rest = module.operands(op);
    let mut runs = sizes.into_iter().map(|size| rest.split_off(..size as usize));
    runs.by_ref().take(number).for_each(drop);
    runs.next().flatten().unwrap_or_default()
}
