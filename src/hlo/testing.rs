//! Helpers for tests of computations.

use super::{Builder, Computation, Node, evaluate};
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::tensor::{DType, Tensor};

/// Builds results from parameters.
pub(crate) trait Build: for<'b> FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>> {}

impl<F: for<'b> FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>> Build for F {}

pub(crate) fn tensor(dtype: DType, dims: &[usize], values: &[f64]) -> Tensor {
    Tensor::from_values(dtype, dims, values).unwrap()
}

/// The `i32` numbers from 1 up.
pub(crate) fn counting(dims: &[usize]) -> Tensor {
    Tensor::from_fn(crate::tensor::Shape::new(DType::I32, dims), |index| (index + 1).into())
        .unwrap()
}

/// A computation with a parameter for each argument.
pub(crate) fn computation(
    builder: Builder,
    arguments: &[Tensor],
    build: impl Build,
) -> Computation {
    let parameters =
        Vec::from_iter(arguments.iter().map(|it| builder.parameter(it.shape().clone())));
    builder.finish(&build(&parameters).unwrap()).unwrap()
}

pub(crate) fn results(arguments: &[Tensor], build: impl Build) -> Vec<Tensor> {
    let computation = computation(Builder::new(), arguments, build);
    evaluate::run(&computation, arguments, &Cancellation::default()).unwrap()
}

/// The results as text, such as `[1, 2]; 3`.
pub(crate) fn shown(results: &[Tensor]) -> String {
    results.iter().map(Tensor::to_string).collect::<Vec<_>>().join("; ")
}
