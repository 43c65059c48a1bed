//! The emulator is tested through `Device`, against the reference evaluator.

mod gangs;

use std::sync::Arc;

use super::Emulator;
use crate::cancel::Cancellation;
use crate::device::{Argument, Buffer, Device, Executable, HostLink, Progress};
use crate::error::Result;
use crate::hlo::{Builder, Channel, Node, Program, Role};
use crate::pool::Pool;
use crate::tensor::Tensor;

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
