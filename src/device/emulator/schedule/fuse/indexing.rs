//! Windows of an array whose starts are known only at run time.

use super::element::{Weaver, Woven, index_type, inline};
use crate::device::emulator::nest::{Affine, TermId, TermOp};
use crate::hlo::{BinaryOp, Computation, Indexing, Instruction, Value, other_axes};
use crate::tensor::{DType, Dims, Shape};

/// An element of a window.
struct Address {
    index: Affine,
    shift: Option<TermId>,
    /// Each start that may be out of range, before and after it was clamped.
    clamps: Vec<(TermId, TermId)>,
}

impl Weaver<'_> {
    pub fn dynamically_sliced(&mut self, slice: &Instruction, coordinates: &[Affine]) -> Woven {
        let (array, starts) = (slice.operands[0], &slice.operands[1..]);
        let address = self.sliced_address(array, starts, &slice.shapes[0].dims, coordinates)?;
        Ok(self.builder.load(self.stream(array, address.index), address.shift))
    }

    pub fn gathered(
        &mut self,
        gather: &Instruction,
        indexing: &Indexing,
        coordinates: &[Affine],
    ) -> Woven {
        let (array, indices) = (gather.operands[0], gather.operands[1]);
        let address =
            self.indexed_address(array, indices, indexing, &gather.shapes[0], coordinates)?;
        Ok(self.builder.load(self.stream(array, address.index), address.shift))
    }

    pub fn update_slice(&mut self, result: Value) -> Woven<()> {
        let operands = &self.computation.definition(result).operands;
        let (coordinates, sizes) =
            (&self.domain.coordinates, &self.computation.shape(operands[1]).dims);
        let address = self.sliced_address(result, &operands[2..], sizes, coordinates)?;
        let update = self.element_at(operands[1], coordinates)?;
        self.builder.store(self.stream(result, address.index), address.shift, update);
        Ok(())
    }

    /// A window that is out of range is clamped like any other, and writes back what it finds.
    pub fn scatter(
        &mut self,
        results: &[Value],
        indexing: &Indexing,
        combine: &Computation,
    ) -> Woven<()> {
        let operands = &self.computation.definition(results[0]).operands;
        let (indices, updates) = (operands[results.len()], &operands[results.len() + 1..]);
        let (coordinates, list) = (&self.domain.coordinates, self.computation.shape(updates[0]));
        let Address { index, shift, clamps } =
            self.indexed_address(results[0], indices, indexing, list, coordinates)?;
        let streams = Vec::from_iter(results.iter().map(|&it| self.stream(it, index.clone())));
        let mut arguments =
            Vec::from_iter(streams.iter().map(|it| self.builder.load(it.clone(), shift)));
        for &update in updates {
            arguments.push(self.element_at(update, coordinates)?);
        }
        let builder = &mut self.builder;
        let mut is_inside = builder.constant(DType::Bool, true);
        for (start, clamped) in clamps {
            let is_unmoved = builder.equal(start, clamped);
            is_inside = builder.binary(BinaryOp::And, is_inside, is_unmoved);
        }
        let combined = inline(builder, combine, &arguments);
        for ((stream, new), old) in streams.into_iter().zip(combined).zip(arguments) {
            let value = builder.term(TermOp::Select, stream.dtype, &[is_inside, new, old]);
            builder.store(stream, shift, value);
        }
        Ok(())
    }

    fn sliced_address(
        &mut self,
        array: Value,
        starts: &[Value],
        sizes: &[usize],
        coordinates: &[Affine],
    ) -> Woven<Address> {
        let start = |(axis, &start)| Ok((axis, self.element_at(start, &[])?));
        let starts = starts.iter().enumerate().map(start).collect::<Woven<_>>()?;
        Ok(self.address(array, starts, sizes, coordinates))
    }

    /// `coordinates` are in the `list` of windows: a gather's result, or a scatter's updates.
    fn indexed_address(
        &mut self,
        array: Value,
        indices: Value,
        indexing: &Indexing,
        list: &Shape,
        coordinates: &[Affine],
    ) -> Woven<Address> {
        let [rank, indices_rank] = [array, indices].map(|it| self.computation.shape(it).rank());
        let mut in_indices = vec![self.domain.constant(0); indices_rank];
        let positions = other_axes(list.rank(), &[&indexing.window_axes]);
        for (axis, position) in indexing.position_axes(indices_rank).into_iter().zip(positions) {
            in_indices[axis] = coordinates[position].clone();
        }

        let (mut in_array, mut sizes) =
            (vec![self.domain.constant(0); rank], Dims::from_elem(1, rank));
        for (axis, &in_list) in
            indexing.operand_window_axes(rank).into_iter().zip(&indexing.window_axes)
        {
            (in_array[axis], sizes[axis]) = (coordinates[in_list].clone(), list.dims[in_list]);
        }
        for (&axis, &batch) in indexing.operand_batch_axes.iter().zip(&indexing.indices_batch_axes)
        {
            in_array[axis] = in_indices[batch].clone();
        }

        let mut starts = Vec::new();
        for (component, &axis) in indexing.indexed_axes.iter().enumerate() {
            if let Some(coordinate) = in_indices.get_mut(indexing.index_vector_axis) {
                coordinate.offset = component as i64;
            }
            starts.push((axis, self.element_at(indices, &in_indices)?));
        }
        Ok(self.address(array, starts, &sizes, &in_array))
    }

    /// Clamps each axis's start so that a window of `sizes` fits.
    fn address(
        &mut self,
        array: Value,
        starts: Vec<(usize, TermId)>,
        sizes: &[usize],
        coordinates: &[Affine],
    ) -> Address {
        let (shape, builder) = (self.computation.shape(array), &mut self.builder);
        let mut address = Address {
            index: self.domain.flatten(coordinates, &shape.dims),
            shift: None,
            clamps: Vec::new(),
        };
        let strides = shape.strides();
        for (axis, start) in starts {
            let dtype = builder.dtype(start);
            let highest =
                ((shape.dims[axis] - sizes[axis]) as i128).min(dtype.integer_range().1) as i64;
            let known = builder.nest.body[start].as_constant().map(|start| start.to_i64());
            if let Some(start) = known.filter(|start| (0..=highest).contains(start)) {
                address.index.offset += start * strides[axis] as i64;
                continue;
            }
            let clamped = builder.binary_with(BinaryOp::Maximum, start, 0);
            let clamped = builder.binary_with(BinaryOp::Minimum, clamped, highest);
            address.clamps.push((start, clamped));
            let position = builder.convert(clamped, index_type(shape.element_count()));
            let shift = builder.binary_with(BinaryOp::Multiply, position, strides[axis]);
            address.shift =
                Some(address.shift.map_or(shift, |it| builder.binary(BinaryOp::Add, it, shift)));
        }
        address
    }
}
