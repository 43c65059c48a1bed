//! Runs every recorded case again with its inputs padded, and a dynamic size that hides the padding.
//! The answer must be the recorded one, or a refusal. `OP_CASES` chooses files here too.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::{Case, Rows, cases, on_evaluator};
use crate::cancel::Cancellation;
use crate::compiler::lower::{ArgumentKind, Lowered, Semantics};
use crate::error::{ErrorKind, Result, ensure};
use crate::hlo::{Op, Padding, evaluate};
use crate::ir::{self, Attribute, ValueId};
use crate::ops::{self, Lowering, OpDef, Site, SizeRule};
use crate::tensor::{DType, Shape, Tensor};

/// How far a bound is above its size.
const SLACK: usize = 2;

/// What the padding holds. For an integer the first stands for 1, which is a valid index.
const POISONS: [f64; 4] = [f64::NAN, 3e4, -3.0, 0.0];

/// These say what is padding. The sweep is built on the first, and the second shows the padding.
const MARKERS: [&str; 2] = ["XlaSetDynamicDimensionSize", "XlaRemoveDynamicDimensionSize"];

/// It needs a host, so its rule is tested with the runtime.
const HOST_COMPUTE: &str = "_XlaHostComputeMlir";

#[test]
fn padding_never_changes_an_answer() {
    let filter = std::env::var("OP_CASES").unwrap_or_default();
    let cases = cases(&filter);
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let findings: Vec<Findings> = std::thread::scope(|scope| {
        let share = |first| {
            let cases = cases.iter().skip(first).step_by(threads);
            scope.spawn(|| Vec::from_iter(cases.map(sweep)))
        };
        let shares = Vec::from_iter((0..threads).map(share));
        shares.into_iter().flat_map(|share| share.join().unwrap()).collect()
    });
    let mut failures = Vec::from_iter(findings.iter().flat_map(|it| it.failures.clone()));
    for row in ops::all().filter(|row| filter.is_empty() && claims_a_rule(row)) {
        if !findings.iter().any(|it| it.exercised.contains(row.name)) {
            failures.push(format!("no case in tools/op_cases gives {} a dynamic size", row.name));
        }
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

/// Calls, branches and loops have no rules of their own: one walk carries sizes through them all.
fn claims_a_rule(row: &OpDef) -> bool {
    !matches!(row.lowering, None | Some(Lowering::Control(_)))
        && row.size_rule != SizeRule::None
        && !MARKERS.contains(&row.name)
        && row.name != HOST_COMPUTE
}

#[derive(Default)]
struct Findings {
    failures: Vec<String>,
    /// The ops that were given a dynamic size, and gave the right answer.
    exercised: BTreeSet<&'static str>,
}

/// A size in a case's inputs that can be made dynamic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Axis {
        input: usize,
        axis: usize,
    },
    /// A number that the lowering needs at compile time, such as an entry of a shape.
    Element {
        input: usize,
        index: usize,
    },
}

fn sweep(case: &Case) -> Findings {
    let mut findings = Findings::default();
    let plain = case.lower_on(&case.inputs()[0], Semantics::Xla).ok();
    // Of random numbers only the shapes are compared, so the host's will do.
    let drawn = case
        .attribute("on_host")
        .filter(|it| it.as_array().is_some() && plain.as_ref().is_some_and(draws_numbers));
    let answer = case.attribute("on_xla").or(case.attribute("expected")).or(drawn);
    let Some(answer) = answer.filter(|_| !case.text.contains(MARKERS[1])) else {
        return findings;
    };
    let expected = answer.as_array().map(|_| case.rows(answer));
    let sizes = sizes(case, plain.as_ref());
    let is_constant = |size: &Size| {
        plain.iter().flat_map(|it| &it.specialized).any(|(input, _)| *input == size.input())
    };
    let of_data = Vec::from_iter(sizes.keys().copied().filter(|size| !is_constant(size)));
    let padded = combinations(case, &sizes).into_iter().chain([of_data.clone()]);
    let trials = padded.map(|chosen| (chosen, SLACK)).chain([(of_data, 0)]);
    for (chosen, slack) in BTreeSet::from_iter(trials.filter(|(chosen, _)| !chosen.is_empty())) {
        let trial = Trial { case, chosen: &chosen, slack };
        match trial.check(&expected) {
            Ok(Verdict::Right) if slack > 0 && expected.is_some() => {
                findings.exercised.extend(trial.reached_ops());
            }
            Ok(Verdict::Refused(reason)) if slack == 0 => {
                findings.failures.push(format!("{}, with full axes: {reason}", case.title));
            }
            Ok(_) => {}
            Err(error) => findings.failures.push(format!("{}, {chosen:?}: {error}", case.title)),
        }
    }
    findings
}

/// All that can be dynamic in a case, with its recorded value.
fn sizes(case: &Case, plain: Option<&Lowered>) -> BTreeMap<Size, i64> {
    let inputs = case.inputs().swap_remove(0);
    let mut sizes = BTreeMap::new();
    for (input, argument) in case.arguments(&inputs).iter().enumerate() {
        if argument.kind == ArgumentKind::Tensor && argument.shape.dtype != DType::String {
            let axes = argument.shape.dims.iter().enumerate();
            sizes.extend(axes.map(|(axis, &size)| (Size::Axis { input, axis }, size as i64)));
        }
    }
    for &(input, ref value) in plain.iter().flat_map(|plain| &plain.specialized) {
        if matches!(value.dtype(), DType::I32 | DType::I64) {
            let elements = value.to_i64s().unwrap().into_iter().enumerate();
            sizes.extend(elements.map(|(index, size)| (Size::Element { input, index }, size)));
        }
    }
    // This op lists the axes to sum a gradient over. One that has a single element changes no sum,
    // and is listed only if that is its bound.
    sizes.retain(|_, size| *size != 1 || !case.title.ends_with(" BroadcastGradientArgs"));
    sizes
}

/// Each size alone, and together with those that may correspond to it, which are equal to it.
fn combinations(case: &Case, sizes: &BTreeMap<Size, i64>) -> Vec<Vec<Size>> {
    const MOST_FOR_ALL_SUBSETS: usize = 4;
    let inputs = case.inputs().swap_remove(0);
    // How far a size is from the first and from the last of its input.
    let place = |size: Size| match size {
        Size::Axis { input, axis } => [axis, inputs[input].dims().len() - axis],
        Size::Element { input, index } => [index, inputs[input].shape().element_count() - index],
    };
    let mut combinations = Vec::new();
    for (&size, value) in sizes {
        let equal = Vec::from_iter(sizes.keys().copied().filter(|other| sizes[other] == *value));
        let such_that = |test: &dyn Fn(usize, Size) -> bool| {
            let chosen = equal.iter().enumerate().filter(|&(number, &other)| test(number, other));
            Vec::from_iter(chosen.map(|(_, &other)| other))
        };
        if equal.len() <= MOST_FOR_ALL_SUBSETS {
            let subsets = 1..1 << equal.len();
            combinations.extend(subsets.map(|set| such_that(&|number, _| set >> number & 1 == 1)));
        } else {
            let aligned = |end: usize| such_that(&|_, other| place(other)[end] == place(size)[end]);
            combinations.extend([vec![size], aligned(0), aligned(1), equal.clone()]);
        }
    }
    combinations
}

/// A case in which the chosen sizes are `slack` below their bounds.
struct Trial<'a> {
    case: &'a Case,
    chosen: &'a [Size],
    slack: usize,
}

enum Verdict {
    Right,
    Refused(String),
}

impl Trial<'_> {
    fn check(&self, expected: &Option<Rows>) -> Result<Verdict> {
        let text = self.text();
        let module =
            ir::parse(text.as_bytes(), "", &[]).unwrap_or_else(|it| panic!("{it:?} in {text}"));
        let mut case = Case { title: String::new(), module, text };
        let has_padding = self.slack > 0 && self.chosen.iter().any(|size| size.is_axis());
        let (mut lowered, mut first_draw) = (None::<Lowered>, None);
        for &poison in &POISONS[..if has_padding { POISONS.len() } else { 1 }] {
            let inputs = self.inputs(poison)?;
            case.module.set_attr(
                case.module.root(),
                "case.inputs",
                Attribute::array(inputs.concat()),
            );
            let still_holds =
                |it: &Lowered| it.specialized.iter().all(|(at, value)| inputs[0][*at] == *value);
            let fresh = || case.lower_on(&inputs[0], Semantics::Xla);
            let outcome = (lowered.take().filter(still_holds).map_or_else(fresh, Ok))
                .and_then(|program| case.run(lowered.insert(program), on_evaluator));
            match (outcome, expected) {
                (Err(error), Some(_)) if error.kind() != ErrorKind::Internal => {
                    return Ok(Verdict::Refused(error.to_string()));
                }
                // As in XLA, numbers are drawn for the bound, so they are not the recorded ones.
                (Ok(found), Some(expected)) if lowered.as_ref().is_some_and(draws_numbers) => {
                    let shapes = |rows: &Rows| {
                        Vec::from_iter(rows.concat().iter().map(|it| it.shape().clone()))
                    };
                    let (own, right) = (shapes(&found), shapes(expected));
                    ensure!(own == right, Internal, "the shapes are {own:?}, not {right:?}");
                    let first = first_draw.get_or_insert_with(|| found.clone());
                    ensure!(*first == found, Internal, "the numbers depend on the padding");
                }
                (outcome, _) => {
                    case.judge(outcome, expected)
                        .map_err(|it| it.within(format!("padding {poison}")))?;
                }
            }
        }
        Ok(Verdict::Right)
    }

    /// The case with a new `main`, which marks the sizes and calls the old one. It has one more
    /// argument, a zero, which keeps the sizes from being known at compile time.
    fn text(&self) -> String {
        let (module, main) = (&self.case.module, self.case.main());
        let types = |types: &[ir::Type]| Vec::from_iter(types.iter().map(ToString::to_string));
        let (inputs, results) = (types(main.input_types(module)), types(main.result_types(module)));
        let recorded = self.case.inputs().swap_remove(0);
        let mut body = Body::default();
        let mut values = Vec::from_iter((0..inputs.len()).map(|input| format!("%input{input}")));
        let parameters = values.iter().zip(&inputs).map(|(name, ty)| format!("{name}: {ty}, "));
        let parameters = String::from_iter(parameters);
        for &size in self.chosen {
            let (value, ty) = (&values[size.input()], &inputs[size.input()]);
            values[size.input()] = match size {
                Size::Axis { input, axis } => {
                    body.resized(value, ty, axis, recorded[input].dims()[axis])
                }
                Size::Element { input, index } => {
                    body.with_raised_bound(value, ty, recorded[input].shape(), index)
                }
            };
        }
        let names = Vec::from_iter((0..results.len()).map(|result| format!("%result{result}")));
        let [names, results, inputs, values] =
            [names, results, inputs, values].map(|it| it.join(", "));
        let (bound, typed) = if names.is_empty() { ("", "") } else { ("=", ":") };
        let old = self.case.text.replace("\nfunc.func @main(", "\nfunc.func @recorded(");
        format!(
            "{}func.func @main({parameters}%zero: {SCALAR}) -> ({results}) {{\n{}\
             {names} {bound} func.call @recorded({values}) : ({inputs}) -> ({results})\n\
             return {names} {typed} {results}\n}}\n}}",
            old.trim_end().strip_suffix('}').unwrap(),
            body.0,
        )
    }

    fn inputs(&self, poison: f64) -> Result<Rows> {
        let mut rows = self.case.inputs();
        for row in &mut rows {
            for &size in self.chosen {
                if let Size::Axis { input, axis } = size {
                    row[input] = padded(&row[input], axis, self.slack, poison)?;
                }
            }
            row.push(Tensor::scalar(0));
        }
        Ok(rows)
    }

    /// The ops of the recorded `main` that a chosen size flows to.
    fn reached_ops(&self) -> Vec<&'static str> {
        let (module, main) = (&self.case.module, self.case.main());
        let argument = |size: &Size| main.arguments(module)[size.input()];
        let mut reached: FxHashSet<ValueId> = self.chosen.iter().map(argument).collect();
        let mut names = Vec::new();
        for site in module.walk(main.0).into_iter().filter_map(|op| Site::of(module, op)) {
            if module.operands(site.id).iter().any(|operand| reached.contains(operand)) {
                names.push(site.row.name);
                reached.extend(module.results(site.id));
            }
        }
        names
    }
}

impl Size {
    fn input(self) -> usize {
        let (Self::Axis { input, .. } | Self::Element { input, .. }) = self;
        input
    }

    fn is_axis(self) -> bool {
        matches!(self, Self::Axis { .. })
    }
}

const SCALAR: &str = "tensor<i32>";

/// Lines of MLIR. Each method gives the name of the value that it adds.
#[derive(Default)]
struct Body(String);

impl Body {
    fn resized(&mut self, value: &str, ty: &str, axis: usize, size: usize) -> String {
        let [axis, size] = [axis, size].map(|it| self.constant(&format!("dense<{it}>"), SCALAR));
        let size = self.op("AddV2", &[(&size, SCALAR), ("%zero", SCALAR)], "", SCALAR);
        let operands = [(value, ty), (&axis, SCALAR), (&size, SCALAR)];
        self.op("XlaSetDynamicDimensionSize", &operands, "", ty)
    }

    /// Adds to one element the size of a vector that is empty, but has room for more.
    fn with_raised_bound(&mut self, value: &str, ty: &str, shape: &Shape, index: usize) -> String {
        let room = format!("tensor<{SLACK}xi32>");
        let vector = self.constant("dense<0>", &room);
        let empty = self.resized(&vector, &room, 0, 0);
        let scalar = ir::Type::from(&Shape::scalar(shape.dtype)).to_string();
        let size = self.op("Size", &[(&empty, &room)], "", &scalar);
        let flags = Tensor::from_fn(shape.clone(), |at| i64::from(at == index).into()).unwrap();
        let flags = self.op("Const", &[], &format!("{{value = {}}}", Attribute::from(flags)), ty);
        let added = self.op("Mul", &[(&flags, ty), (&size, &scalar)], "", ty);
        self.op("AddV2", &[(value, ty), (&added, ty)], "", ty)
    }

    fn constant(&mut self, value: &str, ty: &str) -> String {
        self.op("Const", &[], &format!("{{value = {value} : {ty}}}"), ty)
    }

    fn op(&mut self, name: &str, operands: &[(&str, &str)], attributes: &str, ty: &str) -> String {
        let (values, types): (Vec<&str>, Vec<&str>) = operands.iter().copied().unzip();
        let (result, values, types) =
            (format!("%v{}", self.0.len()), values.join(", "), types.join(", "));
        writeln!(self.0, "{result} = \"tf.{name}\"({values}) {attributes} : ({types}) -> {ty}")
            .unwrap();
        result
    }
}

fn padded(x: &Tensor, axis: usize, slack: usize, poison: f64) -> Result<Tensor> {
    let poison = if poison.is_nan() && !x.dtype().real().is_float() { 1.0 } else { poison };
    let (mut shape, mut padding) = (x.shape().clone(), vec![Padding::default(); x.dims().len()]);
    shape.dims[axis] += slack;
    padding[axis].high = slack as i64;
    let operands = [x.clone(), Tensor::full(Shape::scalar(x.dtype()), poison)?];
    Ok(evaluate::apply(&Op::Pad(padding), &operands, &[shape], &Cancellation::default())?.remove(0))
}

fn draws_numbers(lowered: &Lowered) -> bool {
    let is_draw = |op: &Op| matches!(op, Op::RandomBits(_));
    lowered.computation.instructions.iter().any(|it| it.op.contains(&is_draw))
}
