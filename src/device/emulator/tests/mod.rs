//! The emulator is tested through `Driver`, against the reference evaluator.

mod arithmetic;
mod chains;
mod donation;
mod fusion;
mod gangs;
mod loops;
mod narrow;
mod packing;
mod random_updates;
mod regions;
mod sorts;
mod state;
mod windows;

use std::sync::Arc;

use super::Emulator;
use super::codegen::Backend;
use super::run::Processor;
use super::schedule::Schedule;
use crate::cancel::Cancellation;
use crate::device::tests::*;
use crate::device::{Buffer, DriverExecutable, HostLink, Progress};
use crate::error::Result;
use crate::hlo::{Builder, Channel, Node, Program, Role, evaluate};
use crate::pool::FlushSubnormals;
use crate::tensor::{DType, Scalar, Shape, Tensor};

fn emulator_with(backend: Backend, flushes_subnormals: bool) -> Emulator {
    let plain = emulator(1);
    Emulator { processor: Processor { backend, flushes_subnormals, ..plain.processor }, ..plain }
}

/// Runs the program on every backend that this processor has, with and without subnormals.
fn check_against_evaluator(
    program: &Program,
    tensors: &[Tensor],
    agrees: impl Fn(f64, f64) -> bool,
) {
    for flushes_subnormals in [true, false] {
        let expected = {
            let _mode = FlushSubnormals::set(flushes_subnormals);
            evaluate::run(&program.entry, tensors, &Cancellation::default()).unwrap()
        };
        for backend in Backend::available() {
            let emulator = emulator_with(backend, flushes_subnormals);
            let actual = run(&emulator, program, tensors).unwrap().remove(0);
            let name = format!("{}, {backend:?}, flushing {flushes_subnormals}", program.name);
            assert_agree(&Program { name, ..program.clone() }, &actual, &expected, &agrees);
        }
    }
}

/// The schedule as text. None of it may be left to the evaluator.
#[track_caller]
fn steps(program: &Program) -> String {
    let (schedule, _) = Schedule::new(program, 1).unwrap();
    assert!(!schedule.steps.iter().any(|step| step.action.is_evaluated()), "{schedule}");
    schedule.to_string()
}

#[test]
fn random_programs_agree_with_the_evaluator() {
    for (program, arguments) in random::programs() {
        check_against_evaluator(&program, &arguments, |expected, actual| expected == actual);
    }
}
