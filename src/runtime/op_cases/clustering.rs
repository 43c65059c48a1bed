//! Clustering host ops must be invisible. Every case and every model runs op by op and clustered,
//! and must give the same answer, or the same error to the letter.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Case, cases, check_all, misses};
use crate::compiler::transforms::can_cluster;
use crate::error::{Result, bail, ensure};
use crate::ir::{Function, Type};
use crate::ops::{self, Site};
use crate::runtime::bridging::HOST_CLUSTERING;
use crate::runtime::engine::Engine;
use crate::tensor::{DType, Scalar, Shape, Tensor};
use crate::{Model, Options, Runtime};

type Passes = &'static [&'static str];

pub(super) const OP_BY_OP: Passes = &["symbol-dce"];
const EVERY_OP: Passes = &["systole-auto-cluster=least-gain=0", "symbol-dce"];

#[test]
fn clustered_cases_give_the_same_answers_and_errors() {
    let filter = std::env::var("OP_CASES").unwrap_or_default();
    let mut cases = cases(&filter);
    cases.retain(|case| case.replicas() == 1);
    let launched = Mutex::new(BTreeSet::new());
    check_all(&cases, |case| {
        if case.compare_clustered(&case.text, &case.inputs().concat())? {
            launched.lock().extend(case.sites().map(|site| site.row.name));
        }
        case.compare_clustered_at_edges()
    });
    let mut launched = launched.into_inner();
    // These compute nothing, so alone they get no launch.
    launched.extend(["HostConst", "arith.constant", "DisableCopyOnRead"]);
    launched.extend(["TPUCopyWithDynamicShape", "TPUAnnotateTensorsWithDynamicShape"]);
    // Cases have loops and branches with functions, which the bridge turns into regions.
    let is_launched = |name: &str| launched.contains(name.trim_end_matches("Region"));
    let rows = ops::all().filter(|row| can_cluster(row) && !is_launched(row.name));
    let missed = Vec::from_iter(rows.map(|row| row.name));
    assert!(missed.is_empty() || !filter.is_empty(), "no case launches {missed:?} on the host");
}

#[test]
fn clustered_models_give_the_same_answers() {
    for folder in models() {
        let [plain, usual, eager] =
            [OP_BY_OP, HOST_CLUSTERING, EVERY_OP].map(|passes| run_model(&folder, passes));
        assert!(plain.is_ok(), "{}: {plain:?}", folder.display());
        for clustered in [usual, eager] {
            agree(&clustered, &plain, None, true)
                .unwrap_or_else(|it| panic!("{}: {it}", folder.display()));
        }
    }
}

pub(super) fn models() -> impl Iterator<Item = std::path::PathBuf> {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/models")).unwrap();
    folders.map(|entry| entry.unwrap().path())
}

/// The outputs of every step.
pub(super) fn run_model(folder: &std::path::Path, passes: Passes) -> Result<Vec<Tensor>> {
    let fields: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.join("case.json"))?).unwrap();
    let model = runtime(passes)?.load(folder.join(fields["model"].as_str().unwrap()))?;
    let name = fields["signature"].as_str().or(fields["function"].as_str());
    let (function, mut all) = (model.function(name.unwrap())?, Vec::new());
    for _ in 0..fields["steps"].as_u64().unwrap() {
        let outputs = function.call(crate::read_arrays(folder.join("inputs.npz"))?)?;
        all.extend(outputs.iter().map(|(_, output)| output.clone()));
    }
    Ok(all)
}

pub(super) fn runtime(host_clustering: Passes) -> Result<Runtime> {
    let mut engine = Engine::new(Options { threads: Some(1), ..Options::default() })?;
    engine.host_clustering = host_clustering;
    Ok(Runtime { engine: Arc::new(engine) })
}

/// The results of `main`, then the final value of each variable.
pub(super) fn call(model: &Model, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
    let function = model.function("main")?;
    let variables = model.variable_names();
    let named = inputs.iter().enumerate().map(|(at, input)| (format!("arg{at}"), input.clone()));
    let (held, given): (Vec<_>, Vec<_>) = named.partition(|(name, _)| variables.contains(name));
    held.iter().try_for_each(|(name, value)| model.set_variable(name, value.clone()))?;
    let outputs = function.call(given)?;
    let outputs = outputs.iter().map(|(_, output)| Ok(output.clone()));
    outputs.chain(held.iter().map(|(name, _)| model.variable(name))).collect()
}

impl Case {
    /// Runs a lone op on no rows, and on the extremes of each type. Operands that give sizes stay.
    fn compare_clustered_at_edges(&self) -> Result<()> {
        let site = self.main_op().and_then(|op| Site::of(&self.module, op));
        let Some(site) = site.filter(|site| can_cluster(site.row)) else { return Ok(()) };
        let operands = self.module.operands(site.id);
        let sizes = site.row.constant_operands(operands.len()).map(|at| operands[at]);
        let sizes = Vec::from_iter(sizes.map(|value| self.module.position(value)));
        let text = self.without_shapes();
        for (edge, spoil) in [("no rows", without_rows as fn(&_) -> _), ("extremes", extremes)] {
            let mut inputs = self.inputs().concat();
            for (_, input) in inputs.iter_mut().enumerate().filter(|(at, _)| !sizes.contains(at)) {
                *input = spoil(input)?;
            }
            self.compare_clustered(&text, &inputs).map_err(|error| error.within(edge))?;
        }
        Ok(())
    }

    /// Says whether anything was launched.
    fn compare_clustered(&self, text: &str, inputs: &[Tensor]) -> Result<bool> {
        let tolerance = self.attribute("tolerance").and_then(|it| it.as_float());
        let plain = call(&runtime(OP_BY_OP)?.load_text(text)?, inputs);
        let clustered = runtime(EVERY_OP)?;
        // Of a window that holds both zeros, the pooling kernel may give either.
        let tells_zeros_apart = self.sites().all(|site| site.row.name != "MaxPool");
        agree(&call(&clustered.load_text(text)?, inputs), &plain, tolerance, tells_zeros_apart)?;
        Ok(clustered.statistics().host_launches > 0)
    }

    /// The text of a function of one op, whose tensors may have any shape.
    fn without_shapes(&self) -> String {
        let (mut module, main): (_, Function) = (self.module.clone(), self.main());
        for value in [main.arguments(&module), main.returned(&module)].concat() {
            let ty = module.ty(value);
            let loose = if ty.is_resource() {
                Type::unranked(Type::resource([]))
            } else {
                ty.with_dims(None)
            };
            module.set_type(value, loose);
        }
        main.update_type(&mut module);
        module.to_string()
    }
}

fn without_rows(input: &Tensor) -> Result<Tensor> {
    let Some((_, row)) = input.dims().split_first() else { return Ok(input.clone()) };
    Tensor::zeros(Shape::new(input.dtype(), &[&[0], row].concat()))
}

/// Every other element is one that arithmetic and casts treat specially.
fn extremes(input: &Tensor) -> Result<Tensor> {
    let dtype = input.dtype();
    let special: Vec<Scalar> = match dtype {
        _ if dtype.is_float() => [-0.0, f64::INFINITY, f64::NAN].map(Into::into).into(),
        _ if dtype.is_integer() => vec![dtype.lowest(), dtype.highest(), 0.into()],
        _ => return Ok(input.clone()),
    };
    let pick = |(at, own)| if at % 2 == 0 { special[at / 2 % special.len()] } else { own };
    Tensor::from_values(dtype, input.dims(), &Vec::from_iter(input.scalars().enumerate().map(pick)))
}

fn agree(
    clustered: &Result<Vec<Tensor>>,
    plain: &Result<Vec<Tensor>>,
    tolerance: Option<f64>,
    tells_zeros_apart: bool,
) -> Result<()> {
    match (clustered, plain) {
        (Ok(clustered), Ok(plain)) if clustered.len() == plain.len() => {
            for (found, expected) in clustered.iter().zip(plain) {
                // Only the last bits of a wide float may differ, as sums are taken in another order.
                let is_narrow = matches!(expected.dtype(), DType::F16 | DType::BF16);
                let tolerance = tolerance.or(is_narrow.then_some(0.0));
                let is_same =
                    match expected.dtype().real().is_float() && found.shape() == expected.shape() {
                        true => misses(found, expected, tolerance, tells_zeros_apart).is_empty(),
                        false => found == expected,
                    };
                ensure!(is_same, Internal, "clustered it gives {found}, and op by op {expected}");
            }
            Ok(())
        }
        (Err(clustered), Err(plain))
            if (clustered.kind(), clustered.to_string()) == (plain.kind(), plain.to_string())
                && plain.kind() != crate::ErrorKind::Internal =>
        {
            Ok(())
        }
        _ => bail!(Internal, "clustered it gives {clustered:?}, and op by op {plain:?}"),
    }
}
