//! Each routine is held to its definition, and to its composition where that has one answer.

use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::math::{self, adjoint};
use crate::hlo::testing::computation;
use crate::hlo::{Builder, MatrixOp, Node, Triangle, evaluate};
use crate::tensor::{DType, Scalar, Shape, Tensor};

const TYPES: [DType; 3] = [DType::F32, DType::F64, DType::C64];

/// `build` gives pairs that must be close.
#[track_caller]
fn check(
    dtype: DType,
    dims: &[usize],
    build: impl for<'b> FnOnce(Node<'b>) -> Result<Vec<[Node<'b>; 2]>>,
) {
    let random = &mut fastrand::Rng::with_seed(1);
    let element =
        |_| Scalar::Complex(num_complex::Complex64::new(random.f64() - 0.5, random.f64() - 0.5));
    let a = [Tensor::from_fn(Shape::new(DType::C128, dims), element).unwrap().cast(dtype).unwrap()];
    let errors = computation(Builder::new(), &a, |x| {
        Ok(build(x[0])?.into_iter().map(|[x, y]| (x - y).abs().convert(DType::F64)).collect())
    });
    let allowed = 2000.0 * dtype.real().float_format().unwrap().epsilon();
    for (pair, errors) in
        evaluate::run(&errors, &a, &Cancellation::default()).unwrap().iter().enumerate()
    {
        let errors = errors.as_slice::<f64>().unwrap();
        assert!(errors.iter().all(|&error| error < allowed), "pair {pair} of {dtype}{dims:?}");
    }
}

fn identity(like: Node<'_>) -> Result<Node<'_>> {
    let iota = |axis| like.builder().iota(&like.shape().with_dtype(DType::I32), like.rank() - axis);
    Ok(iota(1)?.eq(iota(2)?).convert(like.dtype()))
}

fn orthonormal(columns: Node<'_>) -> Result<[Node<'_>; 2]> {
    let overlaps = adjoint(columns)?.matmul(columns)?;
    Ok([overlaps, identity(overlaps)?])
}

#[test]
fn elimination_and_reflectors_agree_with_their_compositions() {
    for dtype in TYPES {
        for dims in [[2, 5, 5], [1, 7, 3], [2, 1, 4], [1, 35, 37]] {
            check(dtype, &dims, |a| {
                let ((factors, pivots, order), (packed, scales)) =
                    (math::lu(a)?, math::householder(a)?);
                let composed =
                    [MatrixOp::Lu, MatrixOp::Householder].map(|op| math::composition(op, &[a]));
                let composed = composed.into_iter().collect::<Result<Vec<_>>>()?.concat();
                let (q, r) = math::qr(a)?;
                let pairs = [factors, pivots, order, packed, scales].into_iter().zip(composed);
                Ok(pairs.map(Into::into).chain([[q.matmul(r)?, a], orthonormal(q)?]).collect())
            });
        }
    }
}

#[test]
fn every_triangular_system_agrees_with_its_composition() {
    for dtype in TYPES {
        check(dtype, &[2, 4, 4], |b| {
            let pair = |flags: u8| {
                let [left_side, lower, unit_diagonal, transpose, conjugate] =
                    [1, 2, 4, 8, 16].map(|bit| flags & bit != 0);
                let (a, system) = (
                    b + identity(b)? * 2.0,
                    Triangle { left_side, lower, unit_diagonal, transpose, conjugate },
                );
                let composed = math::composition(MatrixOp::TriangularSolve(system), &[a, b])?;
                Ok([math::triangular_solve(a, b, system)?, composed[0]])
            };
            (0..32).map(pair).collect()
        });
    }
}

#[test]
fn factors_multiply_back() {
    for dtype in TYPES {
        for dims in [[2, 6, 4], [1, 3, 9]] {
            check(dtype, &dims, |a| {
                let gram = a.matmul(adjoint(a)?)?;
                let gram = gram + identity(gram)?;
                let scaled = |x| Node::convert(x, dtype).expand_dims(&[1]);
                let (factor, (values, vectors)) = (math::cholesky(gram)?, math::eigh(gram, false)?);
                let (singular, u, v) = math::svd(a)?;
                Ok(vec![
                    [factor.matmul(adjoint(factor)?)?, gram],
                    [(vectors * scaled(values)?).matmul(adjoint(vectors)?)?, gram],
                    [values, math::composition(MatrixOp::Eigh, &[gram])?[0]],
                    [(u * scaled(singular)?).matmul(adjoint(v)?)?, a],
                    [singular, math::composition(MatrixOp::Svd, &[a])?[0]],
                    orthonormal(u)?,
                    orthonormal(v)?,
                ])
            });
        }
    }
}

#[test]
fn a_matrix_that_has_no_factors_spoils_only_its_own() {
    let a = [Tensor::from_slice(&[3, 1, 1], &[f32::NAN, -4.0, 4.0]).unwrap()];
    let factors = computation(Builder::new(), &a, |x| {
        Ok(vec![math::cholesky(x[0])?, math::eigh(x[0], true)?.0, math::svd(x[0])?.0])
    });
    let results = evaluate::run(&factors, &a, &Cancellation::default()).unwrap();
    let results =
        Vec::from_iter(results.iter().map(|it| format!("{:?}", it.as_slice::<f32>().unwrap())));
    assert_eq!(results, ["[NaN, NaN, 2.0]", "[NaN, -4.0, 4.0]", "[NaN, 4.0, 4.0]"]);
}
