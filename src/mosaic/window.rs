//! A block spec: which part of an array a kernel sees at each step of its grid.

use super::frame::Frame;
use super::kernel::Kernel;
use super::types;
use crate::error::{Result, error};
use crate::hlo::{Node, Padding, require};
use crate::ir::{Attribute, BlockId, Module, SymbolTable, Type};
use crate::stablehlo::Fields;
use crate::tensor::{DType, Dims, Shape};

pub(super) struct Window {
    /// It takes the grid's indices and the prefetched scalars.
    pub index_map: BlockId,
    pub dims: Dims,
    /// If the index map counts elements, and not blocks: what lies around the array as it counts.
    pub padding: Option<Vec<Padding>>,
    /// Whether a chip waits for each block to be copied.
    is_synchronous: bool,
    /// Whether an output's block is fetched, so that it can be visited again later.
    pub is_revisited: bool,
}

impl Window {
    /// `None` if the kernel takes the whole array as it is. It must then have the ref's size.
    pub fn read(
        module: &Module,
        parameters: Option<&Attribute>,
        array: &Shape,
        ty: &Type,
    ) -> Result<Option<Self>> {
        let seen = types::shape(ty)?;
        let is_alike = types::is_semaphore(ty) || seen.dtype.bits() == array.dtype.bits();
        require!(is_alike, "it is {array}, but the kernel takes {seen}");
        let parameters = parameters.and_then(Attribute::as_dictionary);
        let Some(fields) = parameters.filter(|it| it.contains("window_bounds")).map(Fields::plain)
        else {
            let fits = seen.element_count() == array.element_count();
            require!(fits, "it is {array}, but the kernel takes {seen}");
            return Ok(None);
        };
        let (dims, name) = (fields.naturals("window_bounds")?, fields.word("transform_indices")?);
        let index_map = SymbolTable::new(module).function(module, name);
        let index_map = index_map.and_then(|function| function.single_block(module));
        let index_map = index_map.ok_or_else(|| error!(InvalidProgram, "@{name} is missing"))?;
        let padding = fields.get("window_kind").map(|kind| match &integer_lists(kind)[..] {
            [low, high] => low.iter().zip(high).map(|(&l, &h)| Padding::edges(l, h)).collect(),
            _ => Vec::new(),
        });
        let is_sound = |padding: &Vec<Padding>| {
            let is_modest = |edge: i64| (0..1 << 30).contains(&edge);
            padding.len() == dims.len()
                && padding.iter().all(|it| is_modest(it.low) && is_modest(it.high))
        };
        let fits = dims == seen.dims && dims.len() == array.rank() && padding.iter().all(is_sound);
        require!(fits && !dims.contains(&0), "{seen} cannot be a block of {array}");
        let is = |name, word| fields.word(name).is_ok_and(|it| it == word);
        let is_synchronous = is("pipeline_mode", "synchronous");
        let is_revisited = is("revisit_mode", "any");
        fields.refuse_unread(&[])?;
        Ok(Some(Self { index_map, dims, padding, is_synchronous, is_revisited }))
    }

    /// A chip copies one block while it works on another, unless the block can never move.
    pub fn is_double_buffered(&self, kernel: &Kernel) -> bool {
        let mut indices = kernel.module.arguments(self.index_map).iter().zip(&kernel.grid);
        !self.is_synchronous
            && indices.any(|(&index, axis)| axis.bound != Some(1) && kernel.module.is_used(index))
    }

    pub fn is_whole(&self, array: &[usize]) -> bool {
        self.padding.is_none() && self.dims[..] == *array
    }

    /// What an array needs around it so that each block that touches it is whole.
    pub fn margins(&self, array: &[usize]) -> Vec<Padding> {
        let margin = |(axis, (&size, &block)): (usize, (&usize, &usize))| match &self.padding {
            Some(padding) => {
                Padding::edges(padding[axis].low, padding[axis].high + block as i64 - 1)
            }
            None => Padding::edges(0, (size.max(1).next_multiple_of(block) - size) as i64),
        };
        array.iter().zip(&self.dims).enumerate().map(margin).collect()
    }

    /// Where the block starts at the frame's step. It must touch the array or its declared padding.
    pub fn starts<'b>(
        &self,
        frame: &Frame<'_, 'b>,
        array: &[usize],
        name: &str,
    ) -> Result<Vec<Node<'b>>> {
        let indices = frame.call(self.index_map)?;
        let is_index = |index: &Node| index.shape() == Shape::scalar(DType::I32);
        let fits = indices.len() == array.len() && indices.iter().all(is_index);
        require!(fits, "the index map of {name} must give {} indices", array.len());
        let start = |(axis, index): (usize, Node<'b>)| {
            let (unit, count, start) = match self.padding.as_ref().map(|it| it[axis]) {
                Some(Padding { low, high, .. }) => {
                    ("element", array[axis] + (low + high) as usize, index - low)
                }
                None => ("block", array[axis].div_ceil(self.dims[axis]), index * self.dims[axis]),
            };
            let message = format!(
                "the index map of {name} asks for {unit} {{}} of axis {axis}, which has {count}"
            );
            frame.require(
                frame.ranges.is_between(index, 0, count.max(1) as i64 - 1),
                &message,
                &[index],
            )?;
            Ok(start)
        };
        indices.into_iter().enumerate().map(start).collect()
    }
}

/// The bracketed lists in an attribute such as `#tpu.element_window<[0, 1], []>`.
pub(super) fn integer_lists(attribute: &Attribute) -> Vec<Vec<i64>> {
    let list = |text: &str| {
        let items = text.split(']').next().unwrap_or_default().split(',');
        items.filter_map(|item| item.trim().parse().ok()).collect()
    };
    attribute.to_string().split('[').skip(1).map(list).collect()
}
