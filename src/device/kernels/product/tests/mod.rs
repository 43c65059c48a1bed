mod case;

use fastrand::Rng;

use super::*;
use crate::device::kernels::testing::*;
use crate::hlo::{ConvolutionLayout, Precision, WindowAxis};
use crate::tensor::DType;
use case::{Case, Op, scatter};

#[test]
fn matrix_products_match_plain_loops() {
    let rng = &mut Rng::with_seed(1);
    let small = (0..60).map(|_| [3, 15, 20, 80].map(|most| rng.usize(1..=most)));
    let mut sizes: Vec<_> = small.collect();
    sizes.extend([[1, 1, 1, 1], [2, 1, 70, 131], [2, 13, 37, 1], [1, 2, 4200, 1], [20, 1, 9, 1]]);
    sizes.extend([[1, 14, 1100, 3], [1, 600, 2, 5], [1, 13, 1, 1700], [1, 13, 300, 150]]);
    sizes.extend([[1, 3, 2101, 18], [1, 2, 1601, 2], [1, 7, 33, 32], [1, 2, 40, 65]]);
    for sizes in sizes {
        Case::matrices(sizes, TestArray::any_layout, rng).check(rng);
    }
}

#[test]
fn weights_of_any_type_are_read_in_either_layout() {
    let rng = &mut Rng::with_seed(13);
    let sizes = [[2, 1, 37, 75], [1, 2, 9, 1], [3, 7, 21, 42], [1, 12, 2100, 3], [2, 19, 27, 43]];
    for rhs_type in [DType::F32, DType::BF16, DType::F16, DType::I8, DType::U8] {
        for sizes @ [_, _, depth, _] in sizes {
            for is_transposed in [false, true] {
                let mut case =
                    Case { rhs_type, ..Case::matrices(sizes, TestArray::row_major, rng) };
                if is_transposed {
                    case.rhs.layout.strides[1..].copy_from_slice(&[1, depth]);
                }
                case.check(rng);
            }
        }
        let convolution = image_convolution(window(3, 1, 1));
        let case = Case::convolution(convolution, &[4, 4], [1, 3, 18], TestArray::any_layout, rng);
        Case { rhs_type, ..case }.check(rng);
    }
}

#[test]
fn a_streamed_product_is_cut_into_slabs_and_groups() {
    let rng = &mut Rng::with_seed(14);
    for (sizes, strides) in [
        ([1, 1, 301, 450], [450, 1]),
        ([1, 1, 301, 450], [1, 301]),
        ([1, 2, 2, 17_001], [17_001, 1]),
    ] {
        let mut case = Case::matrices(sizes, TestArray::row_major, rng);
        case.rhs.layout.strides[1..].copy_from_slice(&strides);
        let plan = case.plan(Isa::best(), Rounding::None).unwrap();
        assert!(matches!(plan.parts[0].method, Method::Streamed(_)));
        case.check(rng);
    }
}

#[test]
fn tiles_that_share_a_call_each_take_their_own_columns() {
    let rng = &mut Rng::with_seed(12);
    for rows in [1, 6, 13] {
        for [depth, columns] in [[5, 192], [40, 203], [530, 131]] {
            Case::matrices([2, rows, depth, columns], TestArray::row_major, rng).check(rng);
        }
    }
}

#[test]
fn a_transposed_left_operand_matches_plain_loops_whether_or_not_it_is_copied() {
    let rng = &mut Rng::with_seed(11);
    for sizes @ [_, rows, ..] in [[1, 13, 37, 33], [1, 7, 2101, 5], [1, 13, 37, 200]] {
        let mut case = Case::matrices(sizes, TestArray::row_major, rng);
        case.lhs.layout.strides[1..].copy_from_slice(&[1, rows]);
        case.check(rng);
    }
}

#[test]
fn dots_of_any_axes_match_plain_loops() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..60 {
        let [batch, rows, depth, columns] = [2, 4, 4, 9]
            .map(|most| (0..rng.usize(..3)).map(|_| rng.usize(1..=most)).collect::<Vec<_>>());
        let mut operand = |free: &[usize]| {
            let sizes = [&batch, &depth, free].concat();
            let mut axes = permutation(sizes.len(), rng);
            axes[batch.len() + depth.len()..].sort_unstable();
            let array = TestArray::any_layout(&scatter(&axes, &sizes), rng);
            (array, axes[..batch.len()].into(), axes[batch.len()..][..depth.len()].into())
        };
        let (lhs, lhs_batch, lhs_contracting) = operand(&rows);
        let (rhs, rhs_batch, rhs_contracting) = operand(&columns);
        let dot = Dot { lhs_batch, rhs_batch, lhs_contracting, rhs_contracting, ..Dot::default() };
        let output = TestArray::any_layout(&[batch, rows, columns].concat(), rng);
        Case { op: Op::Dot(dot), lhs, rhs, output, rhs_type: DType::F32 }.check(rng);
    }
}

#[test]
fn convolutions_of_any_form_match_plain_loops() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..120 {
        let axis = |rng: &mut Rng| WindowAxis {
            pad_low: rng.i64(-1..=2),
            base_dilation: rng.usize(..4).max(1),
            window_dilation: rng.usize(..3).max(1),
            ..window(rng.usize(1..=3), rng.usize(1..=3), rng.i64(-1..=2))
        };
        let window: Vec<_> = (0..rng.usize(..4)).map(|_| axis(rng)).collect();
        let rank = window.len() + 2;
        let [input, kernel, output] = [(); 3].map(|()| axes(&permutation(rank, rng)));
        let (feature_groups, batch_groups) = [(1, 1), (1, 1), (3, 1), (1, 2)][rng.usize(..4)];
        let image: Vec<_> = window.iter().map(|_| rng.usize(1..=9 - rank)).collect();
        let precision = Precision::Default;
        let convolution =
            Convolution { window, input, kernel, output, feature_groups, batch_groups, precision };
        let sizes = [2, 3, 3].map(|most| rng.usize(1..=most));
        Case::convolution(convolution, &image, sizes, TestArray::any_layout, rng).check(rng);
    }
}

#[test]
fn image_convolutions_and_their_gradients_match_plain_loops() {
    let rng = &mut Rng::with_seed(4);
    let forward = image_convolution(window(3, 1, 1));
    let strided = image_convolution(window(3, 2, 1));
    let input_gradient = Convolution {
        kernel: axes(&[2, 3, 0, 1]),
        ..image_convolution(WindowAxis { base_dilation: 2, ..window(3, 1, 1) })
    };
    let filter_gradient = filter_gradient(window(5, 1, 1));
    let cases = [
        (Convolution { feature_groups: 19, ..forward.clone() }, [2, 1, 1]),
        (Convolution { feature_groups: 35, ..strided.clone() }, [1, 1, 1]),
        (Convolution { feature_groups: 19, ..input_gradient.clone() }, [1, 1, 1]),
        (Convolution { batch_groups: 19, ..filter_gradient.clone() }, [1, 2, 1]),
        (Convolution { feature_groups: 2, ..forward.clone() }, [1, 2, 17]),
        (forward.clone(), [3, 16, 3]),
        (forward, [1, 70, 3]),
        (strided, [2, 3, 70]),
        (input_gradient, [1, 6, 9]),
        (filter_gradient, [9, 2, 7]),
    ];
    for (convolution, sizes) in cases {
        Case::convolution(convolution, &[5, 5], sizes, TestArray::row_major, rng).check(rng);
    }
}

#[test]
fn windows_at_an_edge_skip_only_padding() {
    let rng = &mut Rng::with_seed(15);
    let mut skipping = 0;
    for _ in 0..24 {
        let axis = |rng: &mut Rng| WindowAxis {
            pad_low: rng.i64(0..=4),
            base_dilation: rng.usize(..3).max(1),
            window_dilation: rng.usize(..3).max(1),
            ..window(rng.usize(1..=3), rng.usize(..3).max(1), rng.i64(-1..=2))
        };
        let convolution = Convolution {
            window: vec![axis(rng), axis(rng)],
            output: axes(&[[0, 3, 1, 2], [0, 3, 2, 1], [0, 1, 2, 3]][rng.usize(..3)]),
            feature_groups: rng.usize(1..=2),
            ..image_convolution(window(1, 1, 0))
        };
        let (image, sizes) = ([7, rng.usize(5..9)], [rng.usize(1..=3), 16, 2]);
        let case = Case::convolution(convolution, &image, sizes, TestArray::row_major, rng);
        let (plain, mut expected) = (Epilogue::default(), None);
        for isa in Isa::available() {
            let rounding = if rng.bool() { Rounding::Bf16 } else { Rounding::None };
            let plan = case.plan(isa, rounding).unwrap();
            let output = case.run(&plan, true, &plain, rng.usize(1..=3));
            output.assert_matches(expected.get_or_insert_with(|| case.expected(&plain)), &case.op);
            skipping += usize::from(plan.parts.iter().any(
                |part| matches!(&part.method, Method::Matmul(matmul) if matmul.edges.is_some()),
            ));
        }
    }
    assert!(skipping >= 12 * Isa::available().count());
}

#[test]
fn a_depthwise_convolution_reads_its_input_where_it_lies() {
    let rng = &mut Rng::with_seed(17);
    for channels in [2, 8, 19, 40, 270].repeat(6) {
        let axis = |rng: &mut Rng| WindowAxis {
            pad_low: rng.i64(-1..=4),
            window_dilation: rng.usize(..3).max(1),
            ..window(rng.usize(2..=3), rng.usize(..3).max(1), rng.i64(0..=2))
        };
        let convolution = Convolution {
            window: vec![axis(rng), axis(rng)],
            output: axes(&[[0, 3, 1, 2], [0, 3, 2, 1]][rng.usize(..2)]),
            feature_groups: channels,
            ..image_convolution(window(1, 1, 0))
        };
        let (image, sizes) = ([6, if channels > 40 { 6 } else { 21 }], [rng.usize(1..=2), 1, 1]);
        let case = Case::convolution(convolution, &image, sizes, TestArray::row_major, rng);
        let plan = case.plan(Isa::best(), Rounding::None).unwrap();
        assert!(plan.padding.is_none() && matches!(plan.parts[0].method, Method::Depthwise(_)));
        case.check(rng);
    }
}

#[test]
fn padding_times_an_infinite_weight_is_nan() {
    let rng = &mut Rng::with_seed(16);
    let convolution = image_convolution(window(3, 1, 1));
    let mut case = Case::convolution(convolution, &[7, 7], [1, 16, 2], TestArray::row_major, rng);
    // The second feature of the first tap, which is the low half of a pair.
    case.rhs.memory[2] = f32::INFINITY;
    for (isa, rounding) in
        Isa::available().flat_map(|isa| [Rounding::None, Rounding::Bf16].map(|it| (isa, it)))
    {
        let output = case.run(&case.plan(isa, rounding).unwrap(), true, &Epilogue::default(), 1);
        assert!((0..7).all(|column| output.at(&[0, 0, column, 0]).is_nan()));
    }
}

#[test]
fn the_stride_of_a_batch_of_one_does_not_choose_the_method() {
    let rng = &mut Rng::with_seed(10);
    let depthwise = Convolution { feature_groups: 32, ..image_convolution(window(3, 1, 1)) };
    let mut case = Case::convolution(depthwise, &[5, 5], [1, 1, 1], TestArray::row_major, rng);
    case.lhs.layout.strides[0] = 0;
    let plan = case.plan(Isa::best(), Rounding::None).unwrap();
    assert!(matches!(plan.parts[0].method, Method::Depthwise(_)));
    case.check(rng);
}

#[test]
fn neither_threads_nor_packing_change_a_bit() {
    let rng = &mut Rng::with_seed(5);
    let convolution = image_convolution(window(3, 1, 1));
    let cases = [
        Case::matrices([1, 25, 400, 131], TestArray::row_major, rng),
        Case::matrices([1, 2, 500, 300], TestArray::row_major, rng),
        Case::matrices([1, 100, 700, 1], TestArray::row_major, rng),
        Case::matrices([1, 5, 500, 300], TestArray::row_major, rng),
        Case::matrices([1, 5, 2101, 70], TestArray::row_major, rng),
        Case::convolution(convolution.clone(), &[9, 9], [1, 20, 70], TestArray::row_major, rng),
        Case::convolution(convolution, &[7, 7], [2, 240, 20], TestArray::row_major, rng),
    ];
    for mut case in cases {
        case.lhs.fill(|_| rng.f32() - 0.5);
        case.rhs.fill(|_| rng.f32() - 0.5);
        for rounding in [Rounding::None, Rounding::Bf16] {
            let plan = case.plan(Isa::best(), rounding).unwrap();
            let run = |threads, packs| case.run(&plan, packs, &Epilogue::default(), threads);
            let alone = run(1, false);
            run(2, true).assert_matches(&alone, &case.op);
            run(5, false).assert_matches(&alone, &case.op);
        }
    }
}

/// One chain of additions would be off by 1.4 parts in 10,000.
#[test]
fn long_sums_stay_accurate() {
    let rng = &mut Rng::with_seed(8);
    let filter_gradient = Convolution { batch_groups: 2, ..filter_gradient(window(100, 1, 0)) };
    let cases = [
        Case::matrices([1, 2, 100_000, 2], TestArray::row_major, rng),
        Case::matrices([1, 5, 100_000, 2], TestArray::row_major, rng),
        Case::convolution(filter_gradient, &[100, 100], [1, 10, 1], TestArray::row_major, rng),
    ];
    for mut case in cases {
        case.lhs.memory.fill(0.1);
        case.rhs.memory.fill(1.0);
        let plan = case.plan(Isa::best(), Rounding::None).unwrap();
        let sum = case.run(&plan, false, &Epilogue::default(), 1).memory[0];
        assert!((sum / 10_000.0 - 1.0).abs() < 1e-5, "{sum}");
    }
}

#[test]
fn packing_never_takes_much_more_memory_than_the_weights() {
    let rng = &mut Rng::with_seed(9);
    let narrow = Case::matrices([1, 5, 20_000, 2], TestArray::row_major, rng);
    let mut broadcast = Case::matrices([50, 5, 16, 64], TestArray::row_major, rng);
    broadcast.rhs.layout.strides[0] = 0;
    let plain = Case::matrices([1, 5, 100, 64], TestArray::row_major, rng);
    for (case, bytes) in [(narrow, 0), (broadcast, 0), (plain, 100 * 64 * 4)] {
        let plan = case.plan(Isa::best(), Rounding::None).unwrap();
        // SAFETY: the plan was made from this array's layout.
        let packed = unsafe { plan.pack(case.rhs.memory.as_ptr().cast(), &Pool::new(1)) }.unwrap();
        assert_eq!(packed.byte_size(), bytes);
        let plain = Epilogue::default();
        case.run(&plan, true, &plain, 1).assert_matches(&case.expected(&plain), &bytes);
    }
}

/// The values are from a published run on a TPU.
#[test]
fn rounding_reproduces_a_hardware_result() {
    let mut case = Case::matrices([1, 2, 2, 2], TestArray::row_major, &mut Rng::with_seed(6));
    case.lhs.memory[..4].copy_from_slice(&[0.3744, 0.1656, 0.4707, 0.1663]);
    case.rhs.memory[..4].copy_from_slice(&[0.3946, 0.1186, 0.1569, 0.3145]);
    for isa in Isa::available() {
        let plan = case.plan(isa, Rounding::Bf16).unwrap();
        let output = case.run(&plan, false, &Epilogue::default(), 1);
        assert_eq!(output.memory[..4], [0.17405128, 0.09669876, 0.21180916, 0.10805416]);
    }
}

#[test]
fn rounding_is_to_nearest_even_without_subnormals() {
    let table = [
        (257.0, 256.0),
        (259.0, 260.0),
        (-257.5, -258.0),
        (f32::MAX, f32::INFINITY),
        (f32::NEG_INFINITY, f32::NEG_INFINITY),
        (f32::MIN_POSITIVE / 2.0, 0.0),
        (f32::from_bits(0x7f80_0001), f32::NAN),
        (f32::from_bits(u32::MAX), f32::NAN),
    ];
    let mut case =
        Case::matrices([table.len(), 2, 1, 2], TestArray::row_major, &mut Rng::with_seed(7));
    let mut expected = case.output.clone();
    expected.fill(|index| table[index[0]].1);
    case.lhs.fill(|index| table[index[0]].0);
    case.rhs.fill(|_| 1.0);
    for _ in 0..2 {
        for isa in Isa::available() {
            let plan = case.plan(isa, Rounding::Bf16).unwrap();
            case.run(&plan, false, &Epilogue::default(), 1).assert_matches(&expected, &isa);
        }
        std::mem::swap(&mut case.lhs.memory, &mut case.rhs.memory);
    }
}

fn window(size: usize, stride: usize, padding: i64) -> WindowAxis {
    WindowAxis::new(size, stride).padded(padding, padding)
}

/// NHWC by HWIO.
fn image_convolution(window: WindowAxis) -> Convolution {
    Convolution {
        window: vec![window; 2],
        input: axes(&[0, 3, 1, 2]),
        kernel: axes(&[3, 2, 0, 1]),
        output: axes(&[0, 3, 1, 2]),
        feature_groups: 1,
        batch_groups: 1,
        precision: Precision::Default,
    }
}

/// Sums over the batch, with the result's gradient as the kernel.
fn filter_gradient(window: WindowAxis) -> Convolution {
    Convolution {
        input: axes(&[3, 0, 1, 2]),
        kernel: axes(&[3, 0, 1, 2]),
        output: axes(&[2, 3, 0, 1]),
        ..image_convolution(window)
    }
}

fn axes(order: &[usize]) -> ConvolutionLayout {
    ConvolutionLayout { batch: order[0], feature: order[1], spatial: order[2..].into() }
}
