//! The emulator is tested through `Device`, against the reference evaluator.

mod arithmetic;
mod fusion;
mod gangs;
mod random;
mod state;

use std::sync::Arc;

use super::Emulator;
use super::codegen::Backend;
use crate::cancel::Cancellation;
use crate::device::{Argument, Buffer, Device, Executable, HostLink, Progress};
use crate::error::Result;
use crate::hlo::{Builder, Channel, Node, Program, Role, evaluate};
use crate::pool::{FlushSubnormals, Pool};
use crate::tensor::{DType, Scalar, Shape, Tensor};

fn emulator(threads: usize) -> Emulator {
    Emulator::new(Arc::new(Pool::new(threads)), None)
}

/// A program whose parameters are like `arguments`, and are all plain inputs.
fn program(
    replicas: usize,
    arguments: &[Tensor],
    build: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) -> Program {
    let builder = Builder::new();
    let parameters =
        Vec::from_iter(arguments.iter().map(|it| builder.parameter(it.shape().clone())));
    let entry = builder.finish(&build(&builder, &parameters).unwrap()).unwrap();
    Program { name: "test".into(), entry, replicas, roles: vec![Role::Input; arguments.len()] }
}

fn compile(emulator: &Emulator, program: &Program) -> Arc<dyn Executable> {
    emulator.compile(program, &Vec::from_iter(0..program.replicas)).unwrap()
}

fn arguments(buffers: &[Buffer]) -> Vec<Argument> {
    buffers.iter().map(|buffer| Argument { buffer: buffer.clone(), is_donated: false }).collect()
}

fn upload(emulator: &Emulator, tensors: &[Tensor]) -> Vec<Buffer> {
    tensors.iter().map(|tensor| emulator.upload(0, tensor).unwrap()).collect()
}

fn download(buffers: &[Buffer]) -> Vec<Tensor> {
    buffers.iter().map(|buffer| buffer.download().unwrap()).collect()
}

fn launch(
    executable: &Arc<dyn Executable>,
    replicas: &[Vec<Buffer>],
    cancellation: &Cancellation,
) -> Result<Vec<Vec<Buffer>>> {
    let mut launch =
        executable.clone().launch(replicas.iter().map(|it| arguments(it)).collect())?;
    match launch.advance(&Echo::default(), cancellation)? {
        Progress::Finished(results) => Ok(results),
        Progress::AwaitingHost(waiting) => panic!("{waiting:?} wait for the host"),
    }
}

/// Each replica's results, when all are given the same arguments.
fn run(emulator: &Emulator, program: &Program, tensors: &[Tensor]) -> Result<Vec<Vec<Tensor>>> {
    let replicas = vec![upload(emulator, tensors); program.replicas];
    let results = launch(&compile(emulator, program), &replicas, &Cancellation::default())?;
    Ok(results.iter().map(|results| download(results)).collect())
}

/// Runs the program on every backend that this processor has. `agrees` is given each element's
/// expected and actual values, unless they are the same number or both NaN.
fn check_against_evaluator(
    program: &Program,
    tensors: &[Tensor],
    agrees: impl Fn(f64, f64) -> bool,
) {
    let expected = {
        let _mode = FlushSubnormals::set(true);
        evaluate::run(&program.entry, tensors, &Cancellation::default()).unwrap()
    };
    for backend in Backend::available() {
        let actual = run(&Emulator { backend, ..emulator(1) }, program, tensors).unwrap().remove(0);
        assert!(actual.iter().map(Tensor::shape).eq(expected.iter().map(Tensor::shape)));
        for (result, (actual, expected)) in actual.iter().zip(&expected).enumerate() {
            let differs = |&index: &usize| match (expected.get(index), actual.get(index)) {
                (Scalar::Float(x), Scalar::Float(y)) => {
                    !(x.to_bits() == y.to_bits() || x.is_nan() && y.is_nan() || agrees(x, y))
                }
                _ => expected.bits(index) != actual.bits(index),
            };
            if let Some(index) = (0..actual.shape().element_count()).find(differs) {
                let (actual, expected, entry) =
                    (actual.get(index), expected.get(index), &program.entry);
                let name = &program.name;
                panic!(
                    "{name}, {backend:?}: result {result} has {actual:?} at {index}, not {expected:?}\n{entry}"
                );
            }
        }
    }
}

/// Small multiples of one half, on which arithmetic is mostly exact.
fn random_tensor(random: &mut fastrand::Rng, dtype: DType, dims: &[usize]) -> Tensor {
    let element = |_| match dtype {
        DType::Bool => random.bool().into(),
        _ if dtype.is_integer() => random.i32(-3..12).into(),
        _ => (f64::from(random.i32(-8..9)) / 2.0).into(),
    };
    Tensor::from_fn(Shape::new(dtype, dims), element).unwrap()
}

fn random_floats(dims: &[&[usize]]) -> Vec<Tensor> {
    let mut random = fastrand::Rng::with_seed(1);
    dims.iter().map(|dims| random_tensor(&mut random, DType::F32, dims)).collect()
}

/// A host that hands each message to the next replica that asks for one.
#[derive(Default)]
struct Echo(parking_lot::Mutex<Vec<Vec<Tensor>>>);

impl HostLink for Echo {
    fn send(&self, _: usize, _: &Channel, message: Vec<Tensor>) {
        self.0.lock().push(message);
    }

    fn try_receive(&self, _: usize, _: &Channel) -> Option<Vec<Tensor>> {
        self.0.lock().pop()
    }
}
