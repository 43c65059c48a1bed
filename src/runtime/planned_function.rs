//! An entry that has been through the bridge.

use std::sync::Arc;

use super::any_tensor::AnyTensor;
use super::bridging;
use super::host::{self, DryRun, HostCallback, Loan, Outline, Plan, Purpose, Value};
use super::model::Instance;
use super::random::Streams;
use super::state::VariableHandle;
use crate::cancel::Cancellation;
use crate::client::Admission;
use crate::error::{Result, contain_panics, ensure};
use crate::import::{Entry, Parameter, TensorSpec};
use crate::tensor::Tensor;

/// Async calls that run at once if each may be blocked, waiting for a batch to fill.
const BATCHING_CALLS: usize = 256;

pub(super) struct PlannedFunction {
    pub instance: Arc<Instance>,
    pub name: String,
    pub inputs: Vec<TensorSpec>,
    pub variables: Vec<TensorSpec>,
    pub outputs: Arc<[TensorSpec]>,
    /// For each argument of the plan, its variable, or `None` for the next input that is used.
    arguments: Vec<Option<VariableHandle>>,
    pub plan: Plan,
    streams: Arc<Streams>,
    pub admission: Admission,
}

impl PlannedFunction {
    pub fn new(instance: &Arc<Instance>, entry: &Entry) -> Result<Self> {
        let _span = tracing::info_span!("prepare", function = entry.name).entered();
        let (mut inputs, mut variables, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        for parameter in &entry.parameters {
            match parameter {
                Parameter::Input(spec) => {
                    inputs.push(spec.clone());
                    arguments.extend((!spec.is_unused).then_some(None));
                }
                Parameter::Variable { spec, is_packed } => {
                    variables.push(spec.clone());
                    let handle = instance.store.declare(spec.name());
                    arguments.push(Some(if *is_packed { handle.packed() } else { handle }));
                }
            }
        }
        let (plan, engine) = (bridging::plan((entry.import)()?, instance)?, &instance.engine);
        let admission = match plan.has_batch_function {
            true => Admission::new(BATCHING_CALLS, engine.max_waiting_calls),
            false => Admission::for_pool(&engine.pool, engine.max_waiting_calls),
        };
        Ok(Self {
            plan,
            streams: instance.streams_of(&entry.name),
            admission,
            instance: instance.clone(),
            name: entry.name.clone(),
            outputs: entry.outputs.as_slice().into(),
            inputs,
            variables,
            arguments,
        })
    }

    pub fn run(
        &self,
        inputs: Vec<Tensor>,
        purpose: Purpose,
        cancellation: &Cancellation,
    ) -> Result<Vec<Tensor>> {
        self.run_with(inputs, None, purpose, cancellation)
    }

    pub fn run_hosted(
        &self,
        inputs: Vec<Tensor>,
        variables: &mut [Option<Tensor>],
        callback: &HostCallback,
        cancellation: &Cancellation,
    ) -> Result<Vec<Tensor>> {
        let (wanted, given) = (self.variables.len(), variables.len());
        ensure!(wanted == given, InvalidArgument, "expected {wanted} variables, got {given}");
        for (spec, value) in self.variables.iter().zip(&*variables) {
            value.iter().try_for_each(|value| spec.check(value))?;
        }
        let handles = self.arguments.iter().flatten().copied().collect();
        let loan = Loan { handles, values: variables.to_vec().into(), callback };
        let results = self.run_with(inputs, Some(&loan), Purpose::Call, cancellation)?;
        variables.swap_with_slice(&mut loan.values.borrow_mut());
        Ok(results)
    }

    fn run_with(
        &self,
        inputs: Vec<Tensor>,
        loan: Option<&Loan>,
        purpose: Purpose,
        cancellation: &Cancellation,
    ) -> Result<Vec<Tensor>> {
        let _span = tracing::debug_span!("call", function = self.name).entered();
        let (Self { plan, instance, streams, .. }, arguments) = (self, self.arguments(inputs));
        contain_panics(|| {
            host::run(plan, instance, streams, arguments, loan, purpose, cancellation)
        })
    }

    /// The launches that a call would make. Zeros stand in for variables that have no value.
    pub fn dry_run(&self, inputs: Vec<AnyTensor>, cancellation: &Cancellation) -> Result<DryRun> {
        let mut transaction = self.instance.store.begin(true, cancellation)?;
        for (spec, &handle) in self.variables.iter().zip(self.arguments.iter().flatten()) {
            if !transaction.is_set(handle) {
                transaction.write(handle, AnyTensor::Blank(spec.fixed_shape()?).into_stored(true));
            }
        }
        let arguments = self.arguments(inputs);
        contain_panics(|| {
            Ok(host::dry_run(&self.plan, &self.instance, transaction, arguments, cancellation))
        })
    }

    pub fn outline(&self) -> Outline {
        Outline::of(&self.plan, &self.arguments, &self.instance.store)
    }

    fn arguments(&self, inputs: Vec<impl Into<AnyTensor>>) -> Vec<Value> {
        let mut inputs = inputs.into_iter().map(|input| Value::Array(input.into()));
        let argument = |handle: &Option<_>| handle.map(Value::Variable).or_else(|| inputs.next());
        self.arguments.iter().filter_map(argument).collect()
    }
}

impl Drop for PlannedFunction {
    fn drop(&mut self) {
        let engine = &self.instance.engine;
        engine.cache.forget(&self.plan.routines, &engine.counters);
    }
}
