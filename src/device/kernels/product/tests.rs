use fastrand::Rng;
use parking_lot::Mutex;

use super::*;
use crate::device::kernels::testing::*;
use crate::hlo::{ConvolutionLayout, Precision, WindowAxis};
use crate::tensor::Dims;

#[test]
fn matrix_products_match_plain_loops() {
    let rng = &mut Rng::with_seed(1);
    let small = (0..60).map(|_| [3, 15, 20, 80].map(|most| rng.usize(1..=most)));
    let mut sizes: Vec<_> = small.collect();
    sizes.extend([[1, 1, 1, 1], [2, 1, 70, 131], [2, 13, 37, 1], [1, 2, 4200, 1], [20, 1, 9, 1]]);
    sizes.extend([[1, 14, 1100, 3], [1, 600, 2, 5], [1, 13, 1, 1700], [1, 13, 300, 150]]);
    for sizes in sizes {
        Case::matrices(sizes, Array::any_layout, rng).check(rng);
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
            let array = Array::any_layout(&scatter(&axes, &sizes), rng);
            (array, axes[..batch.len()].into(), axes[batch.len()..][..depth.len()].into())
        };
        let (lhs, lhs_batch, lhs_contracting) = operand(&rows);
        let (rhs, rhs_batch, rhs_contracting) = operand(&columns);
        let dot = Dot { lhs_batch, rhs_batch, lhs_contracting, rhs_contracting, ..Dot::default() };
        let output = Array::any_layout(&[batch, rows, columns].concat(), rng);
        Case { op: Op::Dot(dot), lhs, rhs, output }.check(rng);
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
        Case::convolution(convolution, &image, sizes, Array::any_layout, rng).check(rng);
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
    let filter_gradient = Convolution {
        input: axes(&[3, 0, 1, 2]),
        kernel: axes(&[3, 0, 1, 2]),
        output: axes(&[2, 3, 0, 1]),
        ..image_convolution(window(5, 1, 1))
    };
    let cases = [
        (Convolution { feature_groups: 19, ..forward.clone() }, [2, 1, 1]),
        (Convolution { feature_groups: 35, ..strided.clone() }, [1, 1, 1]),
        (Convolution { feature_groups: 19, ..input_gradient.clone() }, [1, 1, 1]),
        (Convolution { batch_groups: 19, ..filter_gradient.clone() }, [1, 2, 1]),
        (Convolution { feature_groups: 2, ..forward.clone() }, [1, 2, 17]),
        (forward, [1, 70, 3]),
        (strided, [2, 3, 70]),
        (input_gradient, [1, 6, 9]),
        (filter_gradient, [9, 2, 7]),
    ];
    for (convolution, sizes) in cases {
        Case::convolution(convolution, &[5, 5], sizes, Array::row_major, rng).check(rng);
    }
}

#[test]
fn neither_threads_nor_packing_change_a_bit() {
    let rng = &mut Rng::with_seed(5);
    let convolution = image_convolution(window(3, 1, 1));
    let cases = [
        Case::matrices([1, 25, 400, 131], Array::row_major, rng),
        Case::matrices([1, 2, 500, 300], Array::row_major, rng),
        Case::matrices([1, 100, 700, 1], Array::row_major, rng),
        Case::convolution(convolution, &[9, 9], [1, 20, 70], Array::row_major, rng),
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

/// The values are from a published run on a TPU.
#[test]
fn rounding_reproduces_a_hardware_result() {
    let mut case = Case::matrices([1, 2, 2, 2], Array::row_major, &mut Rng::with_seed(6));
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
    let mut case = Case::matrices([table.len(), 2, 1, 2], Array::row_major, &mut Rng::with_seed(7));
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

#[derive(Debug)]
enum Op {
    Dot(Dot),
    Convolution(Convolution),
}

struct Case {
    op: Op,
    lhs: Array,
    rhs: Array,
    output: Array,
}

type MakeArray = fn(&[usize], &mut Rng) -> Array;

impl Case {
    fn matrices(
        [batch, rows, depth, columns]: [usize; 4],
        array: MakeArray,
        rng: &mut Rng,
    ) -> Self {
        Self {
            op: Op::Dot(batched_dot()),
            lhs: array(&[batch, rows, depth], rng),
            rhs: array(&[batch, depth, columns], rng),
            output: array(&[batch, rows, columns], rng),
        }
    }

    /// The sizes are those of one group.
    fn convolution(
        op: Convolution,
        image: &[usize],
        [batch, inputs, outputs]: [usize; 3],
        array: MakeArray,
        rng: &mut Rng,
    ) -> Self {
        let outputs = outputs * op.feature_groups * op.batch_groups;
        let taps: Vec<_> = op.window.iter().map(|window| window.size).collect();
        let places: Vec<_> =
            op.window.iter().zip(image).map(|(window, &len)| window_count(window, len)).collect();
        Self {
            lhs: array(
                &arrange(&op.input, batch * op.batch_groups, inputs * op.feature_groups, image),
                rng,
            ),
            rhs: array(&arrange(&op.kernel, outputs, inputs, &taps), rng),
            output: array(&arrange(&op.output, batch, outputs, &places), rng),
            op: Op::Convolution(op),
        }
    }

    /// Tries every instruction set, with random choices of everything else.
    fn check(mut self, rng: &mut Rng) {
        if self.output.layout.dims.contains(&0) {
            return assert!(self.plan(Isa::best(), Rounding::None).is_none());
        }
        if rng.u8(..4) == 0 {
            self.lhs.spoil(rng);
        }
        let [batches, rows, columns] = self.extent();
        let [scale, bias] = [(); 2].map(|()| Array::row_major(&[columns], rng));
        let residual = Array::new(self.output.layout.clone(), rng);
        let mut pointer = |array: &Array| rng.bool().then_some(array.memory.as_ptr());
        let (scale, bias, residual) = (pointer(&scale), pointer(&bias), pointer(&residual));
        let clamp = rng.bool().then_some((-20.0, 30.0));
        let epilogue = Epilogue { scale, bias, residual, clamp, finish: None };
        let expected = self.expected(&epilogue);
        for isa in Isa::available() {
            let reports = Mutex::new(vec![0; batches * rows * columns]);
            let finish = |block: Block| {
                for row in block.rows {
                    let start = (block.batch * rows + row) * columns;
                    reports.lock()[start..][block.columns.clone()]
                        .iter_mut()
                        .for_each(|count| *count += 1);
                }
            };
            let rounding = if rng.u8(..3) == 0 { Rounding::Bf16 } else { Rounding::None };
            let (plan, packs) = (self.plan(isa, rounding).unwrap(), rng.bool());
            let output = self.run(
                &plan,
                packs,
                &Epilogue { finish: Some(&finish), ..epilogue },
                rng.usize(1..=3),
            );
            output.assert_matches(
                &expected,
                &(isa, rounding, packs, &self.op, &self.lhs.layout, &self.rhs.layout),
            );
            assert!(reports.into_inner().iter().all(|&count| count == 1), "{:?}", self.op);
        }
    }

    fn plan(&self, isa: Isa, rounding: Rounding) -> Option<Product> {
        let layouts = [&self.lhs.layout, &self.rhs.layout, &self.output.layout];
        match &self.op {
            Op::Dot(dot) => Product::dot_for(isa, dot, layouts, rounding),
            Op::Convolution(convolution) => {
                Product::convolution_for(isa, convolution, layouts, rounding)
            }
        }
    }

    fn run(&self, plan: &Product, packs: bool, epilogue: &Epilogue, threads: usize) -> Array {
        let (mut result, pool) = (self.output.clone(), Pool::new(threads));
        let (lhs, rhs, output) =
            (self.lhs.memory.as_ptr(), self.rhs.memory.as_ptr(), result.memory.as_mut_ptr());
        // SAFETY: the plan was made from these arrays' layouts.
        unsafe {
            let packed = packs.then(|| plan.pack(rhs, &pool).unwrap());
            plan.run(Operands { lhs, rhs, packed: packed.as_ref(), output }, epilogue, &pool)
                .unwrap();
        }
        result
    }

    /// The result's axes that count as columns.
    fn column_axes(&self) -> Range<usize> {
        match &self.op {
            Op::Dot(dot) => {
                self.lhs.layout.dims.len() - dot.lhs_contracting.len()
                    ..self.output.layout.dims.len()
            }
            Op::Convolution(op) => op.output.feature..op.output.feature + 1,
        }
    }

    fn extent(&self) -> [usize; 3] {
        let size = |axes: Range<usize>| self.output.layout.dims[axes].iter().product::<usize>();
        let batches = if let Op::Dot(dot) = &self.op { size(0..dot.lhs_batch.len()) } else { 1 };
        let columns = size(self.column_axes());
        [batches, size(0..self.output.layout.dims.len()) / batches / columns, columns]
    }

    fn expected(&self, epilogue: &Epilogue) -> Array {
        let (mut expected, Layout { dims, strides }) = (self.output.clone(), &self.output.layout);
        expected.fill(|index| {
            let sum = match &self.op {
                Op::Dot(dot) => self.dot_element(dot, index),
                Op::Convolution(convolution) => self.convolution_element(convolution, index),
            };
            let column =
                self.column_axes().fold(0, |column, axis| column * dims[axis] + index[axis]);
            let offset = index.iter().zip(strides).map(|(index, stride)| index * stride).sum();
            // SAFETY: the epilogue's arrays cover the result.
            let read =
                |array: Option<*const f32>, at: usize| array.map(|array| unsafe { *array.add(at) });
            let value = sum * read(epilogue.scale, column).unwrap_or(1.0)
                + read(epilogue.bias, column).unwrap_or(0.0)
                + read(epilogue.residual, offset).unwrap_or(0.0);
            epilogue.clamp.map_or(value, |(low, high)| value.clamp(low, high))
        });
        expected
    }

    fn dot_element(&self, dot: &Dot, index: &[usize]) -> f32 {
        let (batch, mut free) =
            (&index[..dot.lhs_batch.len()], index[dot.lhs_batch.len()..].iter());
        let mut start = |array: &Array, batch_axes: &Dims, contracting: &Dims| -> Vec<usize> {
            let place = |axis| match batch_axes.iter().position(|&other| other == axis) {
                Some(position) => batch[position],
                None if contracting.contains(&axis) => 0,
                None => *free.next().unwrap(),
            };
            (0..array.layout.dims.len()).map(place).collect()
        };
        let mut lhs = start(&self.lhs, &dot.lhs_batch, &dot.lhs_contracting);
        let mut rhs = start(&self.rhs, &dot.rhs_batch, &dot.rhs_contracting);
        let depth: Vec<_> =
            dot.lhs_contracting.iter().map(|&axis| self.lhs.layout.dims[axis]).collect();
        let mut sum = 0.0;
        for_each_index(&depth, |depth| {
            for (axis, &place) in depth.iter().enumerate() {
                (lhs[dot.lhs_contracting[axis]], rhs[dot.rhs_contracting[axis]]) = (place, place);
            }
            sum += self.lhs.at(&lhs) * self.rhs.at(&rhs);
        });
        sum
    }

    fn convolution_element(&self, op: &Convolution, index: &[usize]) -> f32 {
        let [input, kernel, output] =
            [&self.lhs, &self.rhs, &self.output].map(|array| &array.layout.dims);
        let (column, features) = (index[op.output.feature], kernel[op.kernel.feature]);
        let group = |groups: usize| column / (output[op.output.feature] / groups);
        let batch = group(op.batch_groups) * output[op.output.batch] + index[op.output.batch];
        let mut sum = 0.0;
        for_each_index(&op.window.iter().map(|window| window.size).collect::<Vec<_>>(), |taps| {
            let place = |axis: usize| {
                input_under(
                    &op.window[axis],
                    index[op.output.spatial[axis]],
                    taps[axis],
                    input[op.input.spatial[axis]],
                )
            };
            let Some(pixel) = (0..taps.len()).map(place).collect::<Option<Vec<_>>>() else {
                return;
            };
            let (mut lhs, mut rhs) =
                (arrange(&op.input, batch, 0, &pixel), arrange(&op.kernel, column, 0, taps));
            for feature in 0..features {
                lhs[op.input.feature] = group(op.feature_groups) * features + feature;
                rhs[op.kernel.feature] = feature;
                sum += self.lhs.at(&lhs) * self.rhs.at(&rhs);
            }
        });
        sum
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

fn axes(order: &[usize]) -> ConvolutionLayout {
    ConvolutionLayout { batch: order[0], feature: order[1], spatial: order[2..].into() }
}

fn arrange(
    axes: &ConvolutionLayout,
    batch: usize,
    feature: usize,
    spatial: &[usize],
) -> Vec<usize> {
    let order = [&[axes.batch, axes.feature], &axes.spatial[..]].concat();
    scatter(&order, &[&[batch, feature], spatial].concat())
}

fn scatter(places: &[usize], values: &[usize]) -> Vec<usize> {
    let mut result = vec![0; places.len()];
    places.iter().zip(values).for_each(|(&place, &value)| result[place] = value);
    result
}
