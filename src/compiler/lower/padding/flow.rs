//! Sizes through loops and branches, which carry them beside their arrays.

use super::copy;
use super::padded::Padded;
use crate::compiler::lower::control::{unsettled, until_settled};
use crate::error::Result;
use crate::hlo::{Body, Builder, Node};

/// The axes whose sizes are carried, each with the position of its array.
#[derive(Clone, Default)]
struct Carried(Vec<(usize, usize)>);

pub(super) fn iterate<'b>(
    builder: &'b Builder,
    [condition, body]: [&Body; 2],
    initial: &[Padded<'b>],
) -> Result<Vec<Padded<'b>>> {
    let mut carried = Carried::default();
    carried.widen(initial);
    let nodes = until_settled(|is_unsettled| {
        let assumed = carried.clone();
        let condition =
            |nodes: &[Node<'b>]| Ok(copy(builder, condition, &assumed.unpack(nodes))?[0].node);
        builder.while_loop(&assumed.pack(initial), condition, |nodes| {
            let results = copy(builder, body, &assumed.unpack(nodes))?;
            is_unsettled.set(carried.widen(&results));
            if is_unsettled.get() { Err(unsettled()) } else { Ok(assumed.pack(&results)) }
        })
    })?;
    Ok(carried.unpack(&nodes))
}

pub(super) fn branch<'b>(
    builder: &'b Builder,
    branches: &[Body],
    operands: &[Padded<'b>],
) -> Result<Vec<Padded<'b>>> {
    let mut carried = Carried::default();
    let nodes = until_settled(|is_unsettled| {
        builder.case(operands[0].node, branches.len(), |number| {
            let results = copy(builder, &branches[number], &operands[1..])?;
            is_unsettled.set(carried.widen(&results));
            if is_unsettled.get() { Err(unsettled()) } else { Ok(carried.pack(&results)) }
        })
    })?;
    Ok(carried.unpack(&nodes))
}

impl Carried {
    /// Adds the dynamic axes of `arrays`, and says whether any was new.
    fn widen(&mut self, arrays: &[Padded]) -> bool {
        let count = self.0.len();
        for (position, array) in arrays.iter().enumerate() {
            self.0.extend(array.dynamic_axes().map(|(axis, _)| (position, axis)));
        }
        self.0.sort_unstable();
        self.0.dedup();
        self.0.len() > count
    }

    fn pack<'b>(&self, arrays: &[Padded<'b>]) -> Vec<Node<'b>> {
        let sizes = self.0.iter().map(|&(position, axis)| arrays[position].size(axis));
        sizes.chain(arrays.iter().map(|array| array.node)).collect()
    }

    fn unpack<'b>(&self, nodes: &[Node<'b>]) -> Vec<Padded<'b>> {
        let (sizes, arrays) = nodes.split_at(self.0.len());
        let mut arrays: Vec<Padded> = arrays.iter().copied().map(Padded::full).collect();
        for (&(position, axis), &size) in self.0.iter().zip(sizes) {
            arrays[position].sizes[axis] = Some(size);
        }
        arrays
    }
}
