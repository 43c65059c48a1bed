//! Holds every op to the answers in tests/ops: its lowering on the evaluator and on the emulator,
//! and its host kernel through the runtime.
//! `OP_CASES=layout cargo test --lib op_cases` runs only the files whose names contain `layout`.

mod attributes;
mod clustering;
mod dynamic_sizes;
mod memory;

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Runtime;
use crate::cancel::Cancellation;
use crate::compiler::lower::{self, Argument, ArgumentKind, Lowered, Options, Output, Semantics};
use crate::device::emulator::Emulator;
use crate::device::{self, Driver, Progress};
use crate::error::{ErrorKind, Result, bail, ensure};
use crate::hlo::evaluate::{self, Gang, HostLink};
use crate::hlo::{self, Channel, Op, Program, Role};
use crate::ir::{self, Attribute, Function, Module, OpId, SymbolTable};
use crate::ops::{self, Known, Site};
use crate::pool::Pool;
use crate::tensor::{DType, Dims, Shape, Tensor};

/// For each replica, a row of tensors.
type Rows = Vec<Vec<Tensor>>;

#[test]
fn ops_give_tensorflows_answers() {
    let filter = std::env::var("OP_CASES").unwrap_or_default();
    let cases = cases(&filter);
    assert!(!cases.is_empty(), "no file of cases matches {filter:?}");
    check_all(&cases, Case::check);
}

/// Fails with every case that does.
fn check_all(cases: &[Case], check: impl Fn(&Case) -> Result<()> + Sync) {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let failures = Mutex::new(Vec::new());
    std::thread::scope(|scope| {
        for first in 0..threads {
            let (check, failures) = (&check, &failures);
            scope.spawn(move || {
                for case in cases.iter().skip(first).step_by(threads) {
                    if let Err(error) = check(case) {
                        failures.lock().push(format!("{}: {error}", case.title));
                    }
                }
            });
        }
    });
    let failures = failures.into_inner();
    assert!(
        failures.is_empty(),
        "{} of {} failed:\n{}",
        failures.len(),
        cases.len(),
        failures.join("\n")
    );
}

#[test]
fn every_op_that_runs_has_a_case() {
    let mut untested: BTreeSet<&str> = ops::all()
        .filter(|row| row.lowering.is_some() || row.kernel.is_some())
        .map(|row| row.name)
        .collect();
    for case in cases("") {
        for site in case.sites() {
            untested.remove(site.row.name);
        }
    }
    assert!(untested.is_empty(), "add cases to tools/op_cases for {untested:?}");
}

#[test]
fn malformed_operands_never_panic() {
    let mut panics = Vec::new();
    for case in cases("").iter().filter(|case| case.main_op().is_some()) {
        let inputs = case.inputs().swap_remove(0);
        for (position, input) in inputs.iter().enumerate() {
            for spoiled in spoiled(input) {
                let mut inputs = inputs.clone();
                inputs[position] = spoiled;
                let lower = || drop(case.lower_on(&inputs, Semantics::Host));
                if std::panic::catch_unwind(std::panic::AssertUnwindSafe(lower)).is_err() {
                    panics.push(format!("{} on {inputs:?}", case.title));
                }
            }
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n"));
}

/// Tensors of other shapes, and for integers, of extreme values.
fn spoiled(input: &Tensor) -> Vec<Tensor> {
    let (shape, wider) = (input.shape(), [input.dims(), &[2]].concat());
    let resized = [&[][..], &[0], &wider, &vec![0; shape.rank()]]
        .map(|dims| Tensor::zeros(Shape::new(shape.dtype, dims)));
    let extremes = [i64::MIN, -2, 0, i64::MAX].into_iter().filter(|_| shape.dtype.is_integer());
    let extremes = extremes.map(|value| Tensor::full(shape.with_dtype(DType::I64), value));
    resized.into_iter().chain(extremes).map(Result::unwrap).collect()
}

fn cases(filter: &str) -> Vec<Case> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/ops")).unwrap();
    let paths: BTreeSet<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    let mut cases = Vec::new();
    for path in paths {
        let (name, mut line) = (path.file_name().unwrap().to_string_lossy(), 1);
        let text =
            if name.contains(filter) { std::fs::read_to_string(&path).unwrap() } else { continue };
        for part in text.split("// -----\n") {
            let place = format!("{name}:{line}");
            let module = ir::parse(part.as_bytes(), "", &[])
                .unwrap_or_else(|error| panic!("{place}: {error:?}"));
            let title = format!("{place} {}", module.str_attr(module.root(), "case.name").unwrap());
            cases.push(Case { title, module, text: part.into() });
            line += part.lines().count() + 1;
        }
    }
    cases
}

/// A module with a function `main`. Its attributes give the inputs and the answer: the results, then
/// the final value of each variable. With `case.replicas`, they list one replica's after another.
struct Case {
    title: String,
    module: Module,
    text: String,
}

impl Case {
    fn check(&self) -> Result<()> {
        self.check_kernels().map_err(|error| error.within("host kernels"))?;
        let mut emulated = None;
        for (semantics, name) in [(Semantics::Host, "on_host"), (Semantics::Xla, "on_xla")] {
            let Some(answer) = self.attribute(name).or(self.attribute("expected")) else {
                continue;
            };
            let expected = answer.as_array().map(|_| self.rows(answer));
            let judge = |outcome, runner| {
                self.judge(outcome, &expected)
                    .map_err(|error| error.within(format!("{semantics:?} rules, {runner}")))
            };
            match self.lower_on(&self.inputs()[0], semantics) {
                Err(error) => judge(Err(error), "lowering")?,
                Ok(lowered) => {
                    judge(self.run(&lowered, on_evaluator), "evaluator")?;
                    if emulated.as_ref() != Some(&lowered.computation) {
                        judge(self.run(&lowered, on_emulator), "emulator")?;
                    }
                    self.check_row(&lowered)?;
                    emulated = Some(lowered.computation);
                }
            }
        }
        Ok(())
    }

    fn check_kernels(&self) -> Result<()> {
        let has_kernel = self.sites().any(|site| site.row.kernel.is_some());
        let shared = self.attribute("on_host").or(self.attribute("expected"));
        let is_plain = !self.main().input_types(&self.module).iter().any(ir::Type::is_resource);
        let Some(answer) =
            self.attribute("on_kernels").or(shared.filter(|_| has_kernel && is_plain))
        else {
            return Ok(());
        };
        let model = Runtime::new(crate::Options::default())?.load_text(&self.text)?;
        let outcome = clustering::call(&model, &self.inputs().concat()).map(|row| vec![row]);
        self.judge(outcome, &answer.as_array().map(|_| self.rows(answer)))
    }

    fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.module.attr(self.module.root(), &format!("case.{name}"))
    }

    fn sites(&self) -> impl Iterator<Item = Site<'_>> {
        self.module.walk(self.module.root()).into_iter().filter_map(|op| Site::of(&self.module, op))
    }

    fn replicas(&self) -> usize {
        self.attribute("replicas").map_or(1, |count| count.as_int().unwrap() as usize)
    }

    fn rows(&self, list: &Attribute) -> Rows {
        let tensor = |item: &Attribute| item.as_elements().unwrap().to_tensor().unwrap();
        let tensors: Vec<Tensor> = list.as_array().unwrap().iter().map(tensor).collect();
        let length = tensors.len() / self.replicas();
        (0..self.replicas()).map(|replica| tensors[replica * length..][..length].to_vec()).collect()
    }

    fn inputs(&self) -> Rows {
        self.rows(self.attribute("inputs").unwrap())
    }

    fn main(&self) -> Function {
        SymbolTable::new(&self.module).function(&self.module, "main").unwrap()
    }

    fn arguments(&self, inputs: &[Tensor]) -> Vec<Argument> {
        let argument = |(ty, input): (&ir::Type, &Tensor)| Argument {
            kind: if ty.is_resource() { ArgumentKind::Variable } else { ArgumentKind::Tensor },
            shape: input.shape().clone(),
        };
        self.main().input_types(&self.module).iter().zip(inputs).map(argument).collect()
    }

    fn main_op(&self) -> Option<OpId> {
        let ops = self.module.ops_without_terminator(self.main().body(&self.module));
        if let [only] = ops[..] { Some(only) } else { None }
    }

    fn lower_on(&self, inputs: &[Tensor], semantics: Semantics) -> Result<Lowered> {
        lower::unsupported(&self.module, self.main())?;
        let (arguments, options) = (
            self.arguments(inputs),
            Options { replicas: self.replicas(), partitions: 1, semantics },
        );
        let values = |position: usize| Some(inputs[position].clone());
        lower::lower_function(&self.module, self.main(), &arguments, &values, options)
    }

    fn run(&self, lowered: &Lowered, runner: fn(&Lowered, &Rows) -> Result<Rows>) -> Result<Rows> {
        let mut inputs = self.inputs();
        for draw in &lowered.draws {
            let first = match draw {
                lower::Draw::Seed => Tensor::from_slice(&[2], &[0x5eed_u64, 0])?,
                lower::Draw::Position { .. } => Tensor::scalar(0u64),
            };
            inputs.iter_mut().for_each(|row| row.push(first.clone()));
        }
        let answer = |(inputs, results): (&Vec<Tensor>, Vec<Tensor>)| {
            let last_value = |(position, _): (usize, &Argument)| {
                let update = lowered.updates.iter().find(|update| update.argument == position);
                Ok(update.map_or(&inputs[position], |update| &results[update.result]).clone())
            };
            let arguments = self.arguments(inputs);
            let variables =
                arguments.iter().enumerate().filter(|(_, it)| it.kind == ArgumentKind::Variable);
            lowered
                .outputs
                .iter()
                .map(|output| trimmed(output, &results))
                .chain(variables.map(last_value))
                .collect()
        };
        inputs.iter().zip(runner(lowered, &inputs)?).map(answer).collect()
    }

    /// No expected tensors means that an error is expected.
    fn judge(&self, outcome: Result<Rows>, expected: &Option<Rows>) -> Result<()> {
        let (found, expected) = match (outcome, expected) {
            (Err(error), None) if error.kind() != ErrorKind::Internal => return Ok(()),
            (Ok(_), None) => bail!(Internal, "it should fail"),
            (Ok(found), Some(expected)) => (found.concat(), expected.concat()),
            (Err(error), _) => return Err(error),
        };
        ensure!(found.len() == expected.len(), Internal, "expected {expected:?}, got {found:?}");
        let tolerance = self.attribute("tolerance").and_then(Attribute::as_float);
        let tells_zeros_apart = self.attribute("signed_zeros").is_some();
        for (position, (found, expected)) in found.iter().zip(&expected).enumerate() {
            let show = |tensor: &Tensor| format!("{} {tensor}", tensor.shape()).replace('\n', "");
            if !expected.dtype().real().is_float() || found.shape() != expected.shape() {
                let (shown, wanted) = (show(found), show(expected));
                ensure!(found == expected, Internal, "result {position} is {shown}, not {wanted}");
                continue;
            }
            let misses = misses(found, expected, tolerance, tells_zeros_apart);
            ensure!(misses.is_empty(), Internal, "in result {position}, {}", misses.join("; "));
        }
        Ok(())
    }

    /// For a function of one op: that its row foretells its constants and its shapes.
    fn check_row(&self, lowered: &Lowered) -> Result<()> {
        let (module, inputs) = (&self.module, self.inputs());
        let Some(op) = self.main_op() else { return Ok(()) };
        let (site, operands) = (Site::of(module, op).unwrap(), module.operands(op));
        let declared = site.row.constant_operands(operands.len());
        let declared: Vec<usize> =
            declared.map(|operand| module.position(operands[operand])).collect();
        for (position, _) in &lowered.specialized {
            ensure!(
                declared.contains(position),
                Internal,
                "its row does not list operand {position} as constant"
            );
        }
        let known =
            Known { site, constant: &|value| Some(inputs[0][module.position(value)].clone()) };
        for (&result, shape) in
            self.main().returned(module).iter().zip(lowered.computation.result_shapes())
        {
            let foretold = ir::Type::shaped(
                known.result_dims(module.position(result)).as_deref(),
                shape.dtype,
            );
            ensure!(
                foretold.is_compatible_with(&shape.into()),
                Internal,
                "its row foretells {foretold}"
            );
        }
        Ok(())
    }
}

fn on_evaluator(lowered: &Lowered, inputs: &Rows) -> Result<Rows> {
    let gang = Gang { host: Some(&Echo::default()), cancellation: &Cancellation::default() };
    gang.run(&lowered.computation, inputs)
}

fn on_emulator(lowered: &Lowered, inputs: &Rows) -> Result<Rows> {
    let emulator = Emulator::new(Arc::new(Pool::new(1)), None);
    let (entry, replicas) = (hlo::simplify(&lowered.computation)?, inputs.len());
    let program = Program::new("case", entry, replicas, vec![Role::Input; inputs[0].len()]);
    let executable = emulator.compile(&program, &Vec::from_iter(0..replicas))?;
    let upload = |(core, row): (usize, &Vec<Tensor>)| {
        let argument = |tensor| {
            Ok(device::Argument { buffer: emulator.upload(core, tensor)?, is_donated: false })
        };
        row.iter().map(argument).collect()
    };
    let mut launch =
        executable.launch(inputs.iter().enumerate().map(upload).collect::<Result<_>>()?)?;
    match launch.advance(&Echo::default(), &Cancellation::default())? {
        Progress::Finished(rows) => {
            rows.iter().map(|row| row.iter().map(|it| it.download()).collect()).collect()
        }
        Progress::AwaitingHost(waiting) => bail!(Internal, "replicas still wait: {waiting:?}"),
    }
}

/// A host that answers a lone replica with its own messages, in order.
#[derive(Default)]
struct Echo(Mutex<VecDeque<Vec<Tensor>>>);

impl HostLink for Echo {
    fn send(&self, _: usize, _: &Channel, message: Vec<Tensor>) {
        self.0.lock().push_back(message);
    }

    fn try_receive(&self, _: usize, _: &Channel) -> Option<Vec<Tensor>> {
        self.0.lock().pop_front()
    }
}

fn trimmed(output: &Output, results: &[Tensor]) -> Result<Tensor> {
    let Output::Tensor { result, sizes } = output else { bail!(Internal, "it returns a handle") };
    let mut shape: Shape = results[*result].shape().clone();
    for &(axis, size) in sizes {
        shape.dims[axis] = results[size].to_scalar()?.to_i64() as usize;
    }
    let slice = Op::Slice {
        starts: Dims::from_elem(0, shape.rank()),
        strides: Dims::from_elem(1, shape.rank()),
    };
    Ok(evaluate::apply(&slice, &results[*result..=*result], &[shape], &Cancellation::default())?
        .remove(0))
}

/// Describes each element of two float tensors of one shape that differs too much.
fn misses(
    found: &Tensor,
    expected: &Tensor,
    tolerance: Option<f64>,
    tells_zeros_apart: bool,
) -> Vec<String> {
    let tolerance = tolerance.unwrap_or(match expected.dtype().real() {
        DType::F64 => 1e-12,
        DType::F32 => 1e-5,
        DType::F16 => 2e-3,
        DType::BF16 => 2e-2,
        _ => 0.0,
    });
    let are_near = |x: f64, y: f64| match x == y {
        true => !tells_zeros_apart || x.is_sign_negative() == y.is_sign_negative(),
        false if y.is_finite() => (x - y).abs() <= tolerance * (0.1 + y.abs()),
        false => x.is_nan() && y.is_nan(),
    };
    let miss = |index: usize| {
        let (own, right) = (found.get(index), expected.get(index));
        let (x, y) = (own.to_complex(), right.to_complex());
        let agree = are_near(x.re, y.re) && are_near(x.im, y.im);
        (!agree).then(|| format!("element {index} is {own:?}, not {right:?}"))
    };
    (0..expected.shape().element_count()).filter_map(miss).collect()
}
