//! Every elementwise op on every type that has generated code, at the values where they go wrong.

use super::*;
use crate::hlo::{BinaryOp, Direction, UnaryOp};

const TYPES: [DType; 13] = {
    use DType::*;
    [Bool, I8, I16, I32, I64, U8, U16, U32, U64, F16, BF16, F32, F64]
};

fn edge_values(dtype: DType) -> Vec<Scalar> {
    if dtype.is_float() {
        let format = dtype.float_format().unwrap();
        let magnitudes = [0.0, 0.3, 0.5, 1.0, 2.5, 7.0, 127.5, 300.0, 3e9, 1e19, f64::INFINITY];
        let magnitudes = magnitudes.into_iter().chain([format.largest(), 3e-6]);
        return magnitudes.flat_map(|it| [it, -it]).chain([f64::NAN]).map(Scalar::from).collect();
    }
    let (lowest, highest) = dtype.integer_range();
    [0, 1, -1, 2, 7, 8, -9, 16, 31, 32, 63, 64, 100, lowest as i64, highest as i64]
        .map(Scalar::from)
        .to_vec()
}

/// Two arrays that hold every pair of edge values. Their odd length leaves each backend a tail.
fn edge_pairs(dtype: DType) -> [Tensor; 2] {
    let values = edge_values(dtype);
    let shape = Shape::new(dtype, &[values.len().pow(2)]);
    [1, values.len()]
        .map(|step| Tensor::from_fn(shape.clone(), |it| values[it / step % values.len()]).unwrap())
}

fn within_ulps(dtype: DType, ulps: f64) -> impl Fn(f64, f64) -> bool {
    move |expected, actual| {
        let format = dtype.float_format().unwrap();
        let is_subnormal = expected.abs().max(actual.abs()) < f32::MIN_POSITIVE.into();
        let allowed = ulps * format.epsilon() * expected.abs().max(format.smallest_normal());
        let is_close = expected.is_finite() && (expected - actual).abs() <= allowed;
        // Zeros must have the same sign.
        expected != actual && (is_close || is_subnormal)
    }
}

/// Skips a program that the shape rules refuse.
fn check_if_valid(tensors: &[Tensor], ulps: f64, build: impl for<'b> Fn(&[Node<'b>]) -> Node<'b>) {
    let builder = Builder::new();
    build(&Vec::from_iter(tensors.iter().map(|it| builder.parameter(it.shape().clone()))));
    if builder.check().is_ok() {
        let program = program(1, tensors, |_, x| Ok(vec![build(x)]));
        let dtype = program.entry.shape(program.entry.results[0]).dtype;
        check_against_evaluator(&program, tensors, within_ulps(dtype, ulps));
    }
}

#[test]
fn unary_ops_agree() {
    use UnaryOp::*;
    for dtype in TYPES {
        for &op in UnaryOp::ALL {
            let is_rounded = matches!(
                op,
                Rsqrt | Cbrt | Exp | Expm1 | Log | Log1p | Logistic | Tanh | Erf | Sin | Cos | Tan
            );
            check_if_valid(&edge_pairs(dtype)[..1], if is_rounded { 3.0 } else { 0.0 }, |x| {
                x[0].unary(op)
            });
        }
    }
}

#[test]
fn binary_ops_agree() {
    for dtype in TYPES {
        for &op in BinaryOp::ALL {
            let ulps = if matches!(op, BinaryOp::Power | BinaryOp::Atan2) { 2.0 } else { 0.0 };
            check_if_valid(&edge_pairs(dtype), ulps, |x| x[0].binary(op, x[1]));
        }
    }
}

#[test]
fn ops_with_a_constant_operand_agree() {
    use BinaryOp::*;
    for op in [Maximum, Minimum, Divide, Power] {
        for constant in [0.0, -0.0, 0.5, -0.5, -1.0, 2.0, 3.0, -4.0, f64::NAN] {
            let ulps = if op == Power { 2.0 } else { 0.0 };
            check_if_valid(&edge_pairs(DType::F32)[..1], ulps, |x| {
                x[0].binary(op, x[0].scalar_like(constant))
            });
        }
    }
    for op in [ShiftLeft, ShiftRightArithmetic, ShiftRightLogical] {
        for (dtype, count) in [(DType::I8, 3), (DType::U16, 16), (DType::I32, 31), (DType::U64, 40)]
        {
            check_if_valid(&edge_pairs(dtype)[..1], 0.0, |x| {
                x[0].binary(op, x[0].scalar_like(count))
            });
        }
    }
}

#[test]
fn comparisons_agree() {
    for dtype in TYPES {
        for &direction in Direction::ALL {
            check_if_valid(&edge_pairs(dtype), 0.0, |x| {
                x[0].compare(direction, x[1]).select(x[0], x[1])
            });
        }
        check_if_valid(&edge_pairs(dtype), 0.0, |x| x[0].compare_totally(Direction::Lt, x[1]));
    }
}

#[test]
fn conversions_agree() {
    for from in TYPES {
        for to in TYPES {
            check_if_valid(&edge_pairs(from)[..1], 0.0, |x| x[0].convert(to));
            check_if_valid(&edge_pairs(from)[..1], 0.0, |x| x[0].bitcast(to));
        }
    }
}

#[test]
fn transcendental_functions_are_good_to_a_few_ulps() {
    use UnaryOp::*;
    let mut random = fastrand::Rng::with_seed(1);
    let value = |index: usize| match index % 3 {
        0 => (random.f64() - 0.5) * 10.0,
        1 => (random.f64() - 0.5) * 176.0,
        _ => libm::ldexp(random.f64() - 0.5, random.i32(-148..128)),
    };
    let values =
        [Tensor::from_values(DType::F32, &[30_000], &Vec::from_iter((0..30_000).map(value)))
            .unwrap()];
    for op in [Exp, Expm1, Log, Log1p, Logistic, Tanh, Erf, Rsqrt] {
        check_if_valid(&values, 2.5, |x| x[0].unary(op));
    }
}
