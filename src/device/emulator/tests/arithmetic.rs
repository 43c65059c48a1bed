//! Every elementwise op on every type that has generated code, at the values where they go wrong.

use smallvec::smallvec;

use super::*;
use crate::hlo::{BinaryOp, Direction, Indexing, UnaryOp};

const TYPES: [DType; 14] = {
    use DType::*;
    [Bool, I8, I16, I32, I64, U8, U16, U32, U64, F8E4M3FNUZ, F16, BF16, F32, F64]
};

pub(super) fn edge_values(dtype: DType) -> Vec<Scalar> {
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
        let is_subnormal = expected.abs().max(actual.abs())
            < format.smallest_normal().min(f32::MIN_POSITIVE.into());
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
fn division_by_a_constant_is_exact_beside_its_multiples() {
    let mut random = fastrand::Rng::with_seed(1);
    for dtype in [DType::I8, DType::U16, DType::I32, DType::U32] {
        let (lowest, highest) = dtype.integer_range();
        let (lowest, highest) = (lowest as i64, highest as i64);
        for divisor in [0, 1, 2, 3, 7, 64, 100, -5, lowest, highest / 2 + 2, highest] {
            let value = |index: usize| match index {
                0 | 1 => [lowest, highest][index],
                _ => random.i64(lowest..highest) / divisor.max(1) * divisor + random.i64(-1..2),
            };
            let values = Vec::from_iter((0..301).map(value));
            let values = Tensor::from_fn(Shape::new(dtype, &[301]), |it| values[it].into());
            let values = [values.unwrap()];
            for op in [BinaryOp::Divide, BinaryOp::Remainder] {
                check_if_valid(&values, 0.0, |x| x[0].binary(op, x[0].scalar_like(divisor)));
            }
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
fn every_small_float_and_every_tie_between_two_converts_exactly() {
    for &dtype in DType::ALL.iter().filter(|it| it.is_float() && it.size() == 1) {
        let shape = Shape::new(dtype, &[(1 << dtype.bits()) + 3]);
        let all =
            Tensor::from_bits(shape, &mut |index| (index % (1 << dtype.bits())) as u128).unwrap();
        let near = |index: usize| {
            let [x, y] = [0, 1].map(|step| all.get(index / 4 + step).to_f64());
            let tie = ((x + y) / 2.0) as f32;
            f64::from([x as f32 * 1.2, tie, tie.next_up(), tie.next_down()][index % 4]).into()
        };
        let near =
            Tensor::from_fn(Shape::new(DType::F32, &[(4 << dtype.bits()) + 1]), near).unwrap();
        check_if_valid(&[all], 0.0, |x| x[0].convert(DType::F32));
        for floats in [near, edge_pairs(DType::F32)[0].clone()] {
            check_if_valid(&[floats], 0.0, |x| x[0].convert(dtype));
        }
    }
}

#[test]
fn reduced_precision_agrees() {
    for dtype in [DType::F16, DType::BF16, DType::F32, DType::F64] {
        for (exponent_bits, mantissa_bits) in [(8, 7), (5, 2), (4, 0), (2, 30), (11, 52)] {
            check_if_valid(&edge_pairs(dtype)[..1], 0.0, |x| {
                x[0].reduce_precision(exponent_bits, mantissa_bits)
            });
        }
    }
}

#[test]
fn complex_arithmetic_is_compiled_and_agrees() {
    let parts = [0.0, -0.0, 0.5, -3.0, 4.0, 1e10, f64::INFINITY, f64::NAN];
    for dtype in [DType::C64, DType::C128] {
        let tensors = [1, 64].map(|step| {
            let element = |at: usize| {
                num_complex::Complex64::new(parts[at / step % 8], parts[at / step / 8 % 8]).into()
            };
            Tensor::from_fn(Shape::new(dtype, &[64, 64]), element).unwrap()
        });
        let program = program(1, &tensors, |_, z| {
            let (x, y) = (z[0], z[1].real().reverse(&[0])?.complex(z[1].imag()));
            let finite = x.abs().lt(9).select(x, 1);
            let upper_half = finite.slice_axis(0, 0..32)?.real().sum(&[1])?;
            let rows = y.real().abs().minimum(9).convert(DType::I32).at(1, 3)?;
            let by_rows = Indexing {
                window_axes: smallvec![1],
                collapsed_axes: smallvec![0],
                indexed_axes: smallvec![0],
                index_vector_axis: 1,
                ..Indexing::default()
            };
            let scattered = finite.scatter(rows, finite, by_rows, Some(BinaryOp::Add))?;
            let changes = [
                -x - y,
                finite * y,
                x / y,
                finite.exp(),
                x.ne(y),
                x.convert(DType::C128),
                scattered,
            ];
            Ok([&changes[..], &[x.abs(), finite.sum(&[1])?, upper_half, x.convert(DType::F32)]]
                .concat())
        });
        steps(&program);
        check_against_evaluator(&program, &tensors, within_ulps(dtype.real(), 3.0));
    }
}

#[test]
fn transcendental_functions_are_good_to_a_few_ulps() {
    use UnaryOp::*;
    let mut random = fastrand::Rng::with_seed(1);
    for (dtype, widest, exponents) in
        [(DType::F32, 176.0, -148..128), (DType::F64, 1416.0, -1073..1024)]
    {
        let value = |index: usize| match index % 3 {
            0 => (random.f64() - 0.5) * 10.0,
            1 => (random.f64() - 0.5) * widest,
            _ => libm::ldexp(random.f64() - 0.5, random.i32(exponents.clone())),
        };
        let values =
            [Tensor::from_values(dtype, &[30_000], &Vec::from_iter((0..30_000).map(value)))
                .unwrap()];
        for op in [Exp, Expm1, Log, Log1p, Logistic, Tanh, Erf, Rsqrt] {
            check_if_valid(&values, 2.5, |x| x[0].unary(op));
        }
    }
}
