//! The rows of the table, with their lowerings, in one file for each family of ops.

mod activations;
mod arithmetic;
mod casts;
mod color;
mod communication;
mod control;
mod convolution;
mod creation;
mod detection;
mod diagonals;
mod embedding_engine;
mod fourier;
mod gather;
mod generator;
mod layout;
mod linear_algebra;
mod list_sizes;
mod lists;
mod normalization;
mod optimizers;
mod order;
mod pooling;
mod products;
mod quantization;
mod quantized;
mod random;
mod reductions;
mod resize;
mod sampling;
mod scatter;
mod selection;
mod sharding;
mod slicing;
mod sparse_core;
mod special;
mod stablehlo;
mod strided_slice;
mod system;
mod tensor_arrays;
mod uniform_quantized;
mod variables;
mod windows;
mod xla;

pub(crate) use control::truth;

use super::OpDef;

/// What every family's file uses.
mod prelude {
    pub(super) use crate::error::{Result, bail};
    pub(super) use crate::hlo::{BinaryOp, Node, require};
    pub(super) use crate::ops::call::{naturals, wrap_axis};
    pub(super) use crate::ops::definition::Literal::*;
    pub(super) use crate::ops::definition::*;
    pub(super) use crate::ops::{Call, Kernel, ShapeRule, Value, host, shapes};
    pub(super) use crate::tensor::{DType, Dims, Shape};

    /// The type in which narrow floats are summed, or go through several steps.
    pub(super) fn wide(dtype: DType) -> DType {
        if dtype.is_float() && dtype.bits() < 32 { DType::F32 } else { dtype }
    }

    pub(super) fn widen(x: Node<'_>) -> Node<'_> {
        x.convert(wide(x.dtype()))
    }
}

pub(crate) struct Family {
    /// The heading in docs/ops.md, which a test writes.
    #[cfg_attr(not(test), expect(dead_code))]
    pub title: &'static str,
    pub ops: &'static [OpDef],
}

const fn family(title: &'static str, ops: &'static [OpDef]) -> Family {
    Family { title, ops }
}

pub(crate) const FAMILIES: &[Family] = &[
    family("Arithmetic and logic", arithmetic::OPS),
    family("Special functions", special::OPS),
    family("Activations and losses", activations::OPS),
    family("Reductions", reductions::OPS),
    family("Matrix products", products::OPS),
    family("Convolutions", convolution::OPS),
    family("Pooling", pooling::OPS),
    family("Normalization", normalization::OPS),
    family("Linear algebra", linear_algebra::OPS),
    family("Fourier transforms", fourier::OPS),
    family("Resizing images", resize::OPS),
    family("Sampling images", sampling::OPS),
    family("Color", color::OPS),
    family("Object detection", detection::OPS),
    family("Simulated quantization", quantization::OPS),
    family("Quantized tensors", quantized::OPS),
    family("Uniform quantization", uniform_quantized::OPS),
    family("Running totals and order", order::OPS),
    family("Random numbers", random::OPS),
    family("Constants and shapes", creation::OPS),
    family("Layout", layout::OPS),
    family("Slicing and joining", slicing::OPS),
    family("Strided slices", strided_slice::OPS),
    family("Diagonals", diagonals::OPS),
    family("Gathers", gather::OPS),
    family("Scatters and segments", scatter::OPS),
    family("Dynamic sizes", selection::OPS),
    family("Lists", lists::OPS),
    family("TensorArrays", tensor_arrays::OPS),
    family("Variables", variables::OPS),
    family("Optimizer steps", optimizers::OPS),
    family("XLA's operations", xla::OPS),
    family("Control flow", control::OPS),
    family("Embedded StableHLO", stablehlo::OPS),
    family("Collectives and feeds", communication::OPS),
    family("The embedding engine", embedding_engine::OPS),
    family("SparseCores", sparse_core::OPS),
    family("Sharding", sharding::OPS),
    family("The TPU system", system::OPS),
];
