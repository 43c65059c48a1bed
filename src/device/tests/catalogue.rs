//! Small programs that between them have every op a device may be given, but for host transfers.

use smallvec::smallvec;

use super::*;
use crate::hlo::*;
use crate::tensor::DType::*;

pub(crate) struct Case {
    pub program: Program,
    pub arguments: Vec<Tensor>,
}

pub(crate) fn cases() -> Vec<Case> {
    let mut cases = vec![
        constants(),
        movement(),
        indexing(),
        windows(),
        transforms(),
        control(),
        collectives(),
    ];
    cases.extend([Bool, I8, U32, I64, F32, C64].map(elementwise));
    cases.extend([(F32, F32), (BF16, F32), (I8, I32), (I32, I64), (U64, U64)].map(product));
    cases
}

impl Case {
    /// Compares each replica's results with the evaluator's.
    pub fn judge(&self, actual: &[Vec<Tensor>]) {
        let expected = self.evaluate(&self.program.entry);
        assert_eq!(actual.len(), expected.len());
        for (actual, expected) in actual.iter().zip(&expected) {
            assert_agree(&self.program, actual, expected, |x, y| {
                (x - y).abs() <= 1e-5 * (1.0 + x.abs())
            });
        }
    }

    pub fn evaluate(&self, entry: &Computation) -> Vec<Vec<Tensor>> {
        let gang = evaluate::Gang { host: None, cancellation: &Cancellation::default() };
        gang.run(entry, &vec![self.arguments.clone(); self.program.replicas]).unwrap()
    }
}

fn case(
    replicas: usize,
    shapes: &[(DType, &[usize])],
    build: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) -> Case {
    let mut random = fastrand::Rng::with_seed(1);
    let arguments =
        Vec::from_iter(shapes.iter().map(|(dtype, dims)| random_tensor(&mut random, *dtype, dims)));
    Case { program: program(replicas, &arguments, build), arguments }
}

fn constants() -> Case {
    let values = [0.1, -0.0, 1.0, -3.0, 1e-7, 1e30, 7.038531e-26, f64::NEG_INFINITY];
    case(1, &[], |builder, _| {
        let mut constants = Vec::new();
        for dtype in [Bool, I4, U8, I64, U64, F8E4M3FN, F16, BF16, F32, F64, C64] {
            for dims in [&[][..], &[2, 4], &[100], &[3, 0]] {
                let tensor =
                    Tensor::from_fn(Shape::new(dtype, dims), |index| values[index % 8].into())?;
                constants.push(builder.constant(tensor));
            }
        }
        Ok(constants)
    })
}

fn elementwise(dtype: DType) -> Case {
    let is_defined = |op: &Op, arity: usize| {
        let builder = Builder::new();
        builder
            .instruction(op.clone(), &vec![builder.parameter(Shape::scalar(dtype)); arity], &[])
            .is_ok()
    };
    case(1, &[(dtype, &[9]), (dtype, &[9])], |builder, x| {
        // Off the branch cuts, and away from zero.
        let x = Vec::from_iter(
            x.iter().map(|&x| if dtype == C64 { x.real().complex(x.real() + 0.25) } else { x }),
        );
        let unary = UnaryOp::ALL.iter().map(|&op| (Op::Unary(op), 1));
        let binary = BinaryOp::ALL.iter().map(|&op| (Op::Binary(op), 2));
        let mut results = Vec::new();
        for (op, arity) in unary.chain(binary).filter(|(op, arity)| is_defined(op, *arity)) {
            let lacks_in_xla = dtype == C64
                && matches!(op, Op::Unary(UnaryOp::Cbrt) | Op::Binary(BinaryOp::Atan2));
            if !lacks_in_xla {
                results.extend(builder.instruction(op, &x[..arity], &[])?);
            }
        }
        results.extend([x[0].eq(x[1]).select(x[0], x[1]), x[0].convert(F64)]);
        if dtype != C64 {
            results.extend(
                Direction::ALL.iter().map(|&direction| x[0].compare_totally(direction, x[1])),
            );
            results.push(builder.iota(&Shape::new(dtype, &[2, 3]), 1)?);
        }
        Ok(results)
    })
}

fn movement() -> Case {
    case(1, &[(F32, &[4, 6]), (I32, &[]), (U8, &[])], |builder, x| {
        let padding = [Padding { low: -1, high: 2, interior: 1 }, Padding::edges(1, 0)];
        Ok(vec![
            x[0].reshape(&[2, 12])?,
            x[0].broadcast(&[6, 2, 4], &[2, 0])?,
            x[0].transpose(&[1, 0])?,
            x[0].slice(&[1, 0], &[4, 6], &[2, 4])?,
            x[0].reverse(&[1])?,
            builder.concatenate(&[x[0], -x[0]], 1)?,
            x[0].pad(7.0, &padding)?,
            x[0].dynamic_slice(&x[1..], &[2, 3])?,
            x[0].dynamic_update_slice(x[0].slice_axis(1, 0..2)?, &x[1..])?,
            x[0].bitcast(U8),
            (x[0] * 0.3).reduce_precision(5, 2),
        ])
    })
}

/// With its axes in no particular order.
fn indexing() -> Case {
    case(1, &[(F32, &[2, 3, 12, 12, 4]), (I32, &[3, 2, 5, 2])], |_, x| {
        let indexing = Indexing {
            window_axes: smallvec![1],
            collapsed_axes: smallvec![3, 2],
            indexed_axes: smallvec![3, 2],
            operand_batch_axes: smallvec![1, 0],
            indices_batch_axes: smallvec![0, 1],
            index_vector_axis: 3,
        };
        let gathered = x[0].gather(x[1], indexing.clone(), &[1, 1, 1, 1, 4])?;
        Ok(vec![gathered, x[0].scatter(x[1], gathered, indexing, Some(BinaryOp::Add))?])
    })
}

fn product((operands, result): (DType, DType)) -> Case {
    case(1, &[(operands, &[3, 2, 4]), (operands, &[5, 3, 2])], |_, x| {
        let dot = Dot {
            lhs_batch: smallvec![1],
            rhs_batch: smallvec![2],
            lhs_contracting: smallvec![0],
            rhs_contracting: smallvec![1],
            ..Dot::default()
        };
        Ok(vec![x[0].dot_as(x[1], dot, result)?])
    })
}

fn windows() -> Case {
    case(1, &[(F32, &[2, 4, 7, 6]), (F32, &[3, 2, 2, 6]), (F32, &[7, 6])], |builder, x| {
        let dilated = WindowAxis { base_dilation: 2, window_dilation: 3, ..WindowAxis::new(2, 1) };
        let window = vec![WindowAxis::new(3, 2).padded(1, 2), dilated];
        let convolution = Convolution {
            window: window.clone(),
            input: ConvolutionLayout { batch: 0, feature: 1, spatial: smallvec![2, 3] },
            kernel: ConvolutionLayout { batch: 3, feature: 2, spatial: smallvec![0, 1] },
            output: ConvolutionLayout { batch: 2, feature: 0, spatial: smallvec![3, 1] },
            feature_groups: 2,
            batch_groups: 1,
            precision: Precision::Default,
        };
        let pool = [window[0], WindowAxis::new(2, 2)];
        let (greatest, zero) = (x[2].reduce_window(BinaryOp::Maximum, &pool)?, x[2].scalar_like(0));
        let (select, add) =
            (builder.comparator(Direction::Ge, F32)?, builder.combiner(BinaryOp::Add, F32)?);
        Ok(vec![
            x[0].convolve(x[1], convolution)?,
            x[2].reduce_window(BinaryOp::Add, &window)?,
            x[2].select_and_scatter(greatest, zero, &pool, select, add)?,
            x[0].sum(&[1, 3])?,
        ])
    })
}

fn transforms() -> Case {
    case(1, &[(F32, &[3, 8]), (I32, &[3, 8]), (U64, &[2])], |builder, x| {
        let mut results = builder.sort_by_first(&x[..2], 1, Direction::Gt)?;
        let (half, whole) = (
            x[0].fft(FftKind::RealForward, &[8])?,
            x[0].complex(x[0]).fft(FftKind::Forward, &[3, 8])?,
        );
        results.extend([
            half,
            half.fft(FftKind::RealInverse, &[8])?,
            whole,
            whole.fft(FftKind::Inverse, &[8])?,
        ]);
        for (algorithm, dtype) in [(RandomAlgorithm::Philox, U32), (RandomAlgorithm::ThreeFry, I64)]
        {
            let (state, bits) = x[2].random_bits(algorithm, &Shape::new(dtype, &[2, 3]))?;
            results.extend([state, bits]);
        }
        Ok(results)
    })
}

fn control() -> Case {
    case(1, &[(F32, &[3])], |builder, x| {
        builder.repeat(5, x, |turn, carried| {
            builder.case(turn, 3, |branch| Ok(vec![carried[0] * 2.0 + x[0] * branch]))
        })
    })
}

fn collectives() -> Case {
    case(4, &[(F32, &[2, 4])], |builder, x| {
        let own = x[0] + builder.replica_id().convert(F32);
        let (pairs, everyone) = ([vec![3, 0], vec![1, 2]], [vec![0, 1, 2, 3]]);
        let while_small = |sum: &[_]| {
            let sum: Node = sum[0];
            Ok(sum.all_reduce(BinaryOp::Maximum, &everyone)?.max(&[0, 1])?.lt(12.0))
        };
        Ok(vec![
            own.all_reduce(BinaryOp::Add, &[vec![2, 0, 3], vec![1]])?,
            own.collective(Collective::AllGather { axis: 1 }, &pairs)?,
            own.collective(Collective::AllToAll { split_axis: 1, concat_axis: 0 }, &pairs)?,
            own.collective(Collective::Permute { pairs: vec![(0, 1), (1, 3)] }, &everyone)?,
            builder.while_loop(&[own], while_small, |sum| Ok(vec![sum[0] + 1.0]))?[0],
        ])
    })
}
