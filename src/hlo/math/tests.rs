use super::factor::{identity, product};
use super::*;
use crate::error::Result;
use crate::hlo::testing::{counting, results, shown, tensor};
use crate::hlo::{BinaryOp, Padding, RandomAlgorithm, Triangle};
use crate::tensor::{Shape, Tensor};

const INFINITY: f64 = f64::INFINITY;

type Function = for<'b> fn(&[Node<'b>]) -> Node<'b>;
type Numbers = &'static [f64];

const SHAPES: &[f64] = &[0.5, 3.0, 3.0, 20.0];
const POINTS: &[f64] = &[0.25, 2.0, 7.0, 21.0];
const SMALL: f64 = 0.000244140625;

/// Operands, and the answers of SciPy 1.17 or, for the two gradients, JAX 0.8.
#[rustfmt::skip]
const VALUES: &[(Function, &[Numbers], Numbers)] = &[
    (|x| erfc(x[0]), &[&[-1.5, 0.25, 0.75, 3.0, 9.0]],
        &[1.96610514647531, 0.723673609831763, 0.288844366346485, 2.20904969985854e-5, 4.13703174651381e-37]),
    (|x| erf_inv(x[0]), &[&[-0.5, 0.001, 0.9375, 1.0]],
        &[-0.47693627620447, 0.000886227157466552, 1.31715033498613, INFINITY]),
    (|x| ndtri(x[0]), &[&[0.0, 7.888609052210118e-31, 0.03125, 0.25, 0.984375]],
        &[-INFINITY, -11.484540434973, -1.86273186742165, -0.674489750196082, 2.15387469406146]),
    (|x| lgamma(x[0]), &[&[-2.25, 0.125, 1.0009765625, 2.0, 6.5, 100.0]],
        &[0.555501545020647, 2.0194183575538, -0.000562903179991206, 0.0, 5.66256205985714, 359.134205369575]),
    (|x| digamma(x[0]), &[&[-2.25, 0.125, 3.0, 1000.0]],
        &[4.15858356465797, -8.38849266329585, 0.922784335098467, 6.90725519564881]),
    (|x| bessel_i0e(x[0]), &[&[0.0, -0.5, 7.0, 500.0]],
        &[1.0, 0.64503527044915, 0.153737744672881, 0.0178457065001532]),
    (|x| bessel_i1e(x[0]), &[&[0.0009765625, -0.5, 7.0, 500.0]],
        &[0.000487804703747515, -0.156420803184872, 0.142289234709599, 0.0178278518528981]),
    (|x| asin(x[0]), &[&[-0.875, SMALL]], &[-1.06543581651074, 0.000244140627425319]),
    (|x| acos(x[0]), &[&[-0.875, SMALL]], &[2.63623214330564, 1.57055218616747]),
    (|x| atan(x[0]), &[&[-0.875, SMALL]], &[-0.718829999621625, 0.000244140620149362]),
    (|x| atanh(x[0]), &[&[-0.875, SMALL]], &[-1.35402510055111, 0.000244140629850639]),
    (|x| asinh(x[0]), &[&[-3.0, SMALL, 89.0]], &[-1.81844645923207, 0.000244140622574681, 5.18181511046949]),
    (|x| acosh(x[0]), &[&[1.0 + SMALL, 1.2676506002282294e30]], &[0.0220966373703891, 70.0078652365545]),
    (|x| sinh(x[0]), &[&[-3.0, SMALL, 89.0]], &[-10.0178749274099, 0.000244140627425319, 2.24480640958717e38]),
    (|x| cosh(x[0]), &[&[-3.0, SMALL, 89.0]], &[10.0676619957778, 1.00000002980232, 2.24480640958717e38]),
    (|x| igamma(x[0], x[1]), &[SHAPES, POINTS],
        &[0.520499877813047, 0.323323583816937, 0.970363836119478, 0.615737227735658]),
    (|x| igammac(x[0], x[1]), &[SHAPES, POINTS],
        &[0.479500122186953, 0.676676416183063, 0.0296361638805218, 0.384262772264342]),
    (|x| igamma_grad_a(x[0], x[1]), &[SHAPES, POINTS],
        &[-0.797947316783223, -0.23184867204399, -0.0349964158522003, -0.0853220218308162]),
    (|x| random_gamma_grad(x[0], x[1]), &[SHAPES, POINTS],
        &[0.908014491764112, 0.856571422097807, 1.56645836937445, 1.03317354999256]),
    (|x| zeta(x[0], x[1]), &[&[2.0, 1.5, 6.0], &[1.0, 0.25, 30.0]],
        &[1.64493406684823, 10.2130553604666, 8.93916244680135e-9]),
    (|x| polygamma(x[0], x[1]), &[&[0.0, 1.0, 4.0], &[3.0, 0.25, 5.0]],
        &[0.922784335098467, 17.1973291545071, -0.0140631913421128]),
    (|x| betainc(x[0], x[1], x[2]), &[&[0.5, 2.0, 10.0, 2.0], &[0.5, 3.0, 4.0, 3.0], &[0.25, 0.875, 0.5, 1.0]],
        &[0.333333333333333, 0.992919921875, 0.046142578125, 1.0]),
];

#[test]
fn special_functions_have_their_published_values() {
    for (row, (function, operands, expected)) in VALUES.iter().enumerate() {
        for (dtype, tolerance) in [(DType::F32, 1e-5), (DType::F64, 1e-12)] {
            let operands = Vec::from_iter(operands.iter().map(|it| tensor(dtype, &[it.len()], it)));
            let actual = results(&operands, |x| Ok(vec![function(x)]))[0].to_f64s().unwrap();
            let is_near = |(x, y): (&f64, &f64)| x == y || (x / y - 1.0).abs() < tolerance;
            assert!(actual.iter().zip(*expected).all(is_near), "row {row} in {dtype}: {actual:?}");
        }
    }
}

#[test]
fn neighbours_cross_zero_and_reach_infinity() {
    let from = tensor(DType::F32, &[4], &[0.0, 1.0, f32::MAX.into(), 1.0]);
    let to = tensor(DType::F32, &[4], &[-1.0, 0.0, INFINITY, f64::NAN]);
    let next = results(&[from, to], |x| Ok(vec![next_after(x[0], x[1])]));
    assert_eq!(shown(&next), "[-1e-45, 0.99999994, inf, NaN]");
}

#[test]
fn running_totals_and_largest_elements() {
    let totals = results(&[counting(&[5])], |x| {
        let (largest, positions) = top_k(x[0] % 3, 3)?;
        let sums = cumulative(x[0], BinaryOp::Add, 0, false, false)?;
        Ok(vec![sums, cumulative(x[0], BinaryOp::Multiply, 0, true, true)?, largest, positions])
    });
    assert_eq!(shown(&totals), "[1, 3, 6, 10, 15]; [120, 60, 20, 5, 1]; [2, 2, 1]; [1, 4, 0]");
}

#[test]
fn the_composed_generator_agrees_with_the_primitive() {
    let words = results(&[tensor(DType::U64, &[2], &[1.0, 2.0])], |x| {
        let builder = x[0].builder();
        let word = |value: u32| builder.scalar(DType::U32, value);
        let key = [word(1), word(0)];
        Ok(vec![
            builder.stack(&philox(key, [2, 0, 1, 0].map(word)), 0)?,
            x[0].random_bits(RandomAlgorithm::Philox, &Shape::new(DType::U32, &[4]))?.1,
        ])
    });
    assert_eq!(words[0], words[1]);
}

/// Each of `residuals` must vanish, for a batch of real and of complex matrices.
fn check_residuals(
    rows: usize,
    columns: usize,
    residuals: for<'b> fn(Node<'b>) -> Result<Vec<Node<'b>>>,
) {
    let mut random = fastrand::Rng::with_seed(7);
    for dtype in [DType::F32, DType::C128] {
        let element =
            |_| num_complex::Complex64::new(random.f64() - 0.5, random.f64() - 0.5).into();
        let a = Tensor::from_fn(Shape::new(dtype, &[2, rows, columns]), element).unwrap();
        let tolerance = if dtype == DType::F32 { 1e-5 } else { 1e-13 };
        for (index, residual) in results(&[a], |x| residuals(x[0])).iter().enumerate() {
            let vanishes = residual.scalars().all(|it| it.to_complex().norm() < tolerance);
            assert!(vanishes, "residual {index} of {rows}x{columns} {dtype}: {residual}");
        }
    }
}

fn unitarity(q: Node<'_>) -> Result<Node<'_>> {
    let gram = product(adjoint(q)?, q)?;
    Ok(gram - identity(gram)?)
}

#[test]
fn triangular_factors_multiply_back() {
    check_residuals(4, 4, |a| {
        let positive = product(a, adjoint(a)?)? + identity(a)?;
        let l = cholesky(positive)?;
        let left = Triangle { left_side: true, lower: true, ..Triangle::default() };
        let right = Triangle { left_side: false, transpose: true, conjugate: true, ..left };
        let (packed, _, order) = lu(a)?;
        let is_below = factor::row_numbers(a)?.gt(factor::column_numbers(a)?);
        let swaps = order.expand_dims(&[2])?.eq(factor::column_numbers(a)?).convert(a.dtype());
        Ok(vec![
            product(l, adjoint(l)?)? - positive,
            product(l, triangular_solve(l, a, left)?)? - a,
            product(triangular_solve(l, a, right)?, adjoint(l)?)? - a,
            product(is_below.select(packed, identity(a)?), is_below.select(0, packed))?
                - product(swaps, a)?,
        ])
    });
}

#[test]
fn orthogonal_factors_multiply_back() {
    for (rows, columns) in [(5, 3), (2, 4), (1, 1)] {
        check_residuals(rows, columns, |a| {
            let ((q, r), (s, u, v)) = (qr(a)?, svd(a)?);
            let gram = product(a, adjoint(a)?)?;
            let (values, vectors) = eigh(gram, true)?;
            Ok(vec![
                product(q, r)? - a,
                unitarity(q)?,
                product(u * s.expand_dims(&[1])?.convert(a.dtype()), adjoint(v)?)? - a,
                unitarity(u)?,
                unitarity(v)?,
                product(gram, vectors)? - vectors * values.expand_dims(&[1])?.convert(a.dtype()),
                unitarity(vectors)?,
                values.reverse(&[1])?.slice_axis(1, 0..s.size(1)?)? - s.square(),
            ])
        });
    }
}

#[test]
fn padding_keeps_its_place_among_unsorted_eigenvalues() {
    check_residuals(3, 2, |a| {
        // It is singular, so one of its own eigenvalues is as zero as the padding's.
        let (gram, margin) = (product(a, adjoint(a)?)?, Padding::edges(0, 2));
        let padded = gram.pad_axis(0, 1, margin)?.pad_axis(0, 2, margin)?;
        let (values, vectors) = eigh_with_padding_last(padded, false)?;
        let corner = vectors.slice_axis(1, 0..3)?.slice_axis(2, 0..3)?;
        Ok(vec![
            product(padded, vectors)? - vectors * values.expand_dims(&[1])?.convert(a.dtype()),
            unitarity(vectors)?,
            unitarity(corner)?,
        ])
    });
}
