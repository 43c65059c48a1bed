//! A product with its operands, and its result by plain loops.
//!
//! What reads one variant of the op stays out of line. Inlined in a loop, its reads are hoisted
//! above the match, and valgrind reports the other variant's padding as uninitialised.

use parking_lot::Mutex;

use super::*;
use crate::tensor::{Dims, Tensor};

#[derive(Debug)]
pub(super) enum Op {
    Dot(Dot),
    Convolution(Convolution),
}

pub(super) struct Case {
    pub op: Op,
    pub lhs: TestArray,
    pub rhs: TestArray,
    pub output: TestArray,
    /// What the right operand is cast to for a run.
    pub rhs_type: DType,
}

type MakeArray = fn(&[usize], &mut Rng) -> TestArray;

impl Case {
    pub fn matrices(
        [batch, rows, depth, columns]: [usize; 4],
        array: MakeArray,
        rng: &mut Rng,
    ) -> Self {
        Self {
            op: Op::Dot(batched_dot()),
            lhs: array(&[batch, rows, depth], rng),
            rhs: array(&[batch, depth, columns], rng),
            output: array(&[batch, rows, columns], rng),
            rhs_type: DType::F32,
        }
    }

    /// The sizes are those of one group.
    pub fn convolution(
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
            rhs_type: DType::F32,
        }
    }

    /// Tries every instruction set, with random choices of everything else.
    pub fn check(mut self, rng: &mut Rng) {
        if self.output.layout.dims.contains(&0) {
            return assert!(self.plan(Isa::best(), Rounding::None).is_none());
        }
        if self.rhs_type == DType::U8 {
            self.rhs.memory.iter_mut().for_each(|value| *value = (*value * 60.0).abs());
        }
        if rng.u8(..4) == 0 {
            self.lhs.spoil(rng);
        }
        let [batches, rows, columns] = self.extent();
        let operands = [ColumnOp::Subtract, ColumnOp::Multiply, ColumnOp::Add]
            .map(|op| (op, TestArray::row_major(&[columns], rng)));
        let residual = TestArray::new(self.output.layout.clone(), rng);
        let mut pointer = |array: &TestArray| rng.bool().then_some(array.memory.as_ptr());
        let steps =
            Vec::from_iter(operands.iter().filter_map(|(op, it)| Some((*op, pointer(it)?))));
        let residual = pointer(&residual);
        let clamp = rng.bool().then_some((-20.0, 30.0));
        let epilogue = Epilogue { steps: &steps, residual, clamp, finish: None };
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
                &(
                    isa,
                    rounding,
                    packs,
                    self.rhs_type,
                    &self.op,
                    &self.lhs.layout,
                    &self.rhs.layout,
                ),
            );
            assert!(reports.into_inner().iter().all(|&count| count == 1), "{:?}", self.op);
        }
    }

    pub fn plan(&self, isa: Isa, rounding: Rounding) -> Option<Product> {
        let numerics = Numerics { rhs: StoredAs::of(self.rhs_type).unwrap(), rounding };
        let layouts = [&self.lhs.layout, &self.rhs.layout, &self.output.layout];
        match &self.op {
            Op::Dot(dot) => Product::dot_for(isa, dot, layouts, numerics),
            Op::Convolution(convolution) => {
                Product::convolution_for(isa, convolution, layouts, numerics)
            }
        }
    }

    pub fn run(
        &self,
        plan: &Product,
        packs: bool,
        epilogue: &Epilogue,
        threads: usize,
    ) -> TestArray {
        let (mut result, pool) = (self.output.clone(), Pool::new(threads));
        let stored = Tensor::from_slice(&[self.rhs.memory.len()], &self.rhs.memory).unwrap();
        let stored = stored.cast(self.rhs_type).unwrap();
        let (lhs, rhs, output) =
            (self.lhs.memory.as_ptr(), stored.bytes().as_ptr(), result.memory.as_mut_ptr());
        // SAFETY: the plan was made from these arrays' layouts.
        unsafe {
            let packed = packs.then(|| plan.pack(rhs, &pool).unwrap());
            plan.run(Operands { lhs, rhs, packed: packed.as_ref(), output }, epilogue, &pool)
                .unwrap();
        }
        result
    }

    /// The result's axes that count as columns.
    #[inline(never)]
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

    pub fn expected(&self, epilogue: &Epilogue) -> TestArray {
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
            let read = |array: *const f32, at: usize| unsafe { *array.add(at) };
            let value = epilogue.steps.iter().fold(sum, |value, &(op, array)| match op {
                ColumnOp::Add => value + read(array, column),
                ColumnOp::Subtract => value - read(array, column),
                ColumnOp::Multiply => value * read(array, column),
            });
            let value = value + epilogue.residual.map_or(0.0, |array| read(array, offset));
            epilogue.clamp.map_or(value, |(low, high)| value.clamp(low, high))
        });
        expected
    }

    #[inline(never)]
    fn dot_element(&self, dot: &Dot, index: &[usize]) -> f32 {
        let (batch, mut free) =
            (&index[..dot.lhs_batch.len()], index[dot.lhs_batch.len()..].iter());
        let mut start = |array: &TestArray, batch_axes: &Dims, contracting: &Dims| -> Vec<usize> {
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

    #[inline(never)]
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

fn arrange(
    axes: &ConvolutionLayout,
    batch: usize,
    feature: usize,
    spatial: &[usize],
) -> Vec<usize> {
    let order = [&[axes.batch, axes.feature], &axes.spatial[..]].concat();
    scatter(&order, &[&[batch, feature], spatial].concat())
}

pub(super) fn scatter(places: &[usize], values: &[usize]) -> Vec<usize> {
    let mut result = vec![0; places.len()];
    places.iter().zip(values).for_each(|(&place, &value)| result[place] = value);
    result
}
