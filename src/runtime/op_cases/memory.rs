//! Holds the counts by which memory is bounded to what the allocator sees.

use super::clustering::{models, runtime};
use super::{Case, cases, check_all};
use crate::error::{Result, ensure};
use crate::ops::{Randomness, Site};
use crate::runtime::bridging::HOST_CLUSTERING;
use crate::tensor::counting::{freed_by, unclaimed_by};
use crate::tensor::{DType, Hoarder, Shape, Tensor};

/// How many rows, or bytes of a string, a swollen operand has. Also a swollen integer's value.
const MANY: usize = 1 << 13;
/// What a kernel may hold unclaimed: less than a position for each of [`MANY`].
const SLACK: usize = 48 << 10;
/// Keeps the runs short. Being refused is as good as finishing.
const BUDGET: usize = 12 << 20;

#[test]
fn the_cache_counts_what_its_entries_hold() {
    const CODE_PAGE: usize = 4096;
    for folder in models() {
        let fields = std::fs::read(folder.join("case.json")).unwrap();
        let fields: serde_json::Value = serde_json::from_slice(&fields).unwrap();
        let runtime = runtime(HOST_CLUSTERING).unwrap();
        let model = runtime.load(folder.join(fields["model"].as_str().unwrap())).unwrap();
        let name = fields["signature"].as_str().or(fields["function"].as_str());
        let function = model.function(name.unwrap()).unwrap();
        function.call(crate::read_arrays(folder.join("inputs.npz")).unwrap()).unwrap();

        let (engine, statistics) = (&runtime.engine, runtime.statistics());
        engine.cache.let_go();
        let heap =
            freed_by(|| engine.cache.forget(&function.planned.plan.routines, &engine.counters));
        let held =
            heap + CODE_PAGE * statistics.compilations.min(statistics.compiled_kernels) as usize;
        let counted = statistics.compile_cache_bytes as usize;
        assert!((held..=3 * held).contains(&counted), "{folder:?}: {counted} for {held} bytes");
    }
}

/// A caller's data must not make a kernel take memory that the budget knows nothing of. Each case
/// runs on operands that are swollen in every way.
#[test]
fn kernels_claim_the_memory_that_they_use() {
    assert!(unclaimed_by(BUDGET, || drop(std::hint::black_box(vec![1usize; MANY]))) > SLACK);
    let mut cases = cases(&std::env::var("OP_CASES").unwrap_or_default());
    cases.retain(|case| case.replicas() == 1);
    check_all(&cases, Case::check_claims);
}

impl Case {
    fn check_claims(&self) -> Result<()> {
        if !self.sites().any(|site| site.kernel().is_some()) {
            return Ok(());
        }
        let inputs = self.inputs().concat();
        // What is made once and kept, such as a compiled pattern, is made here.
        self.run_kernels(&inputs, usize::MAX);
        for (change, inputs) in swollen(&inputs)? {
            let (bytes, name) = self.run_kernels(&inputs, BUDGET);
            ensure!(bytes <= SLACK, Internal, "with {change}, {name} has {bytes} bytes unclaimed");
        }
        Ok(())
    }

    /// Runs each op of `main` that has a kernel, if its operands are inputs, constants or results
    /// of others. Gives the most that one of them held unclaimed, and that op's name.
    fn run_kernels(&self, inputs: &[Tensor], budget: usize) -> (usize, &str) {
        let (module, main, mut worst) = (&self.module, self.main(), (0, ""));
        let arguments = main.arguments(module).iter().copied();
        let mut values: rustc_hash::FxHashMap<_, _> =
            arguments.zip(inputs.iter().map(|input| input.clone().into())).collect();
        for op in module.ops_without_terminator(main.body(module)) {
            let Some(site) = Site::of(module, op) else { continue };
            let operands = module.operands(op).iter().map(|operand| values.get(operand).cloned());
            let constant =
                site.attribute("value").and_then(|it| it.as_elements()?.to_tensor().ok());
            let mut results = Vec::from_iter(constant.map(Into::into));
            if let (Some(kernel), Some(operands)) = (site.kernel(), operands.collect()) {
                let run = || results = kernel.run(site, operands, &Fixed).unwrap_or_default();
                worst = worst.max((unclaimed_by(budget, run), site.row.name));
            }
            values.extend(module.results(op).iter().copied().zip(results));
        }
        worst
    }
}

/// Inputs like these with one thing larger, and what that is.
fn swollen(inputs: &[Tensor]) -> Result<Vec<(String, Vec<Tensor>)>> {
    let mut all = Vec::new();
    for (position, input) in inputs.iter().enumerate() {
        let mut replace = |change: &str, swollen: Tensor| {
            let mut inputs = inputs.to_vec();
            inputs[position] = swollen;
            all.push((format!("{change} in input {position}"), inputs));
        };
        if let Ok(strings) = input.strings() {
            let long = |string: &Vec<u8>| string.repeat(MANY / string.len().max(1));
            replace("long strings", Tensor::from_strings(input.dims(), strings.iter().map(long))?);
        }
        let count = input.shape().element_count();
        if input.dtype().is_integer() && count > 0 {
            for at in [0, count - 1] {
                let value = |index| if index == at { MANY.into() } else { input.get(index) };
                replace("a large integer", Tensor::from_fn(input.shape().clone(), value)?);
            }
        }
        if let Some(&rows) = input.dims().first() {
            replace("many rows", with_many_rows(input)?);
            if input.dims().len() > 1 {
                let hollow = Shape::new(input.dtype(), &[MANY, 0]);
                replace("many empty rows", Tensor::zeros(hollow)?);
            }
            let alike = inputs.iter().map(|other| match other.dims().first() == Some(&rows) {
                true => with_many_rows(other),
                false => Ok(other.clone()),
            });
            let alike = alike.collect::<Result<Vec<_>>>()?;
            if all.iter().all(|(_, earlier)| *earlier != alike) {
                all.push((format!("many rows in each input of {rows}"), alike));
            }
        }
    }
    Ok(all)
}

/// Each row is repeated in place, so sorted ids stay sorted. Floats are made to differ.
fn with_many_rows(x: &Tensor) -> Result<Tensor> {
    let (rows, width) = (x.dims()[0], x.dims()[1..].iter().product::<usize>());
    let shape = Shape::new(x.dtype(), &[&[MANY], &x.dims()[1..]].concat());
    let source = |at: usize| at / width * rows / MANY * width + at % width;
    match x.dtype() {
        _ if rows == 0 => Tensor::zeros(shape),
        DType::String => {
            let strings = x.strings()?;
            let repeated = (0..shape.element_count()).map(|at| strings[source(at)].clone());
            Tensor::from_strings(&shape.dims, repeated)
        }
        DType::F32 => Tensor::from_fn(shape, |at| (x.get(source(at)).to_f64() + at as f64).into()),
        _ => Tensor::from_bits(shape, &mut |at| x.bits(source(at))),
    }
}

struct Fixed;

impl Randomness for Fixed {
    fn entropy(&self) -> u64 {
        1
    }

    fn advance(&self, _: usize, _: u64) -> u64 {
        0
    }
}
