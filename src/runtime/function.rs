//! A function of a model, and its calls.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::array::Array;
use super::host::{self, Plan, Value};
use super::model::Instance;
use super::state::VariableHandle;
use super::{Outputs, engine, prepare, signature};
use crate::cancel::Cancellation;
use crate::error::{Result, error};
use crate::import::{Entry, Parameter, TensorSpec};
use crate::tensor::Tensor;

/// A function or signature, ready to call from any number of threads. Clones are cheap.
///
/// A call is all or nothing: one that fails or is cancelled changes no variable, and concurrent
/// calls have the effect of some serial order.
///
/// ```
/// # use std::time::{Duration, Instant};
/// # use systole::{Options, Runtime, Tensor};
/// # let model = Runtime::new(Options::default())?.load_text(
/// #     r#"func.func @negate(%x: tensor<i32>) -> tensor<i32> {
/// #          %y = "tf.Neg"(%x) : (tensor<i32>) -> tensor<i32>
/// #          return %y : tensor<i32>
/// #        }"#,
/// # )?;
/// let negate = model.function("negate")?;
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let outputs = negate.with_deadline(deadline).call([("arg0", Tensor::scalar(7))])?;
/// assert_eq!(outputs["result0"], Tensor::scalar(-7));
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone)]
pub struct Function {
    prepared: Arc<Prepared>,
    deadline: Option<Instant>,
}

/// An entry that has been through the bridge.
pub(super) struct Prepared {
    instance: Arc<Instance>,
    name: String,
    inputs: Vec<TensorSpec>,
    variables: Vec<TensorSpec>,
    outputs: Arc<[TensorSpec]>,
    /// For each argument of the plan, its variable, or `None` for the next input.
    arguments: Vec<Option<VariableHandle>>,
    plan: Plan,
}

impl Function {
    pub(super) fn new(prepared: Arc<Prepared>) -> Self {
        Self { prepared, deadline: None }
    }

    /// The name that [`Model::function`](crate::Model::function) knows it by.
    pub fn name(&self) -> &str {
        &self.prepared.name
    }

    /// What a call must give.
    pub fn inputs(&self) -> &[TensorSpec] {
        &self.prepared.inputs
    }

    /// What a call returns.
    pub fn outputs(&self) -> &[TensorSpec] {
        &self.prepared.outputs
    }

    /// Its resource arguments. They are variables of the model, which must be set before a call.
    pub fn variables(&self) -> &[TensorSpec] {
        &self.prepared.variables
    }

    /// The same function, whose calls fail once `deadline` has passed, even inside a loop.
    pub fn with_deadline(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// Calls the function on this thread, with inputs by name. It needs no async runtime.
    pub fn call<Name: AsRef<str>>(
        &self,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
    ) -> Result<Outputs> {
        let inputs = signature::arrange(self.inputs(), inputs)?;
        self.prepared.call(inputs, &Cancellation { flag: None, deadline: self.deadline })
    }

    /// Calls the function on one of tokio's blocking threads. Dropping the future cancels the call.
    pub fn call_async<Name, Inputs>(
        &self,
        inputs: Inputs,
    ) -> impl Future<Output = Result<Outputs>> + Send + use<Name, Inputs>
    where
        Name: AsRef<str>,
        Inputs: IntoIterator<Item = (Name, Tensor)>,
    {
        let inputs = signature::arrange(self.inputs(), inputs);
        let Self { prepared, deadline } = self.clone();
        async move {
            let inputs = inputs?;
            let tokio = tokio::runtime::Handle::try_current()
                .map_err(|error| error!(InvalidArgument, "an async call needs tokio: {error}"))?;
            let guard = CancelOnDrop::default();
            let cancellation = Cancellation { flag: Some(guard.0.clone()), deadline };
            let task = tokio.spawn_blocking(move || prepared.call(inputs, &cancellation));
            task.await.map_err(|error| error!(Cancelled, "the call never ran: {error}"))?
        }
    }
}

#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Prepared {
    pub fn new(instance: &Arc<Instance>, entry: &Entry) -> Result<Self> {
        let _span = tracing::info_span!("prepare", function = entry.name).entered();
        let (mut inputs, mut variables, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        for parameter in &entry.parameters {
            arguments.push(match parameter {
                Parameter::Input(spec) => {
                    inputs.push(spec.clone());
                    None
                }
                Parameter::Variable { spec, is_packed } => {
                    variables.push(spec.clone());
                    let handle = instance.store.declare(spec.name());
                    Some(if *is_packed { handle.packed() } else { handle })
                }
            });
        }
        Ok(Self {
            plan: prepare::plan((entry.import)()?, instance)?,
            instance: instance.clone(),
            name: entry.name.clone(),
            outputs: entry.outputs.as_slice().into(),
            inputs,
            variables,
            arguments,
        })
    }

    fn call(&self, inputs: Vec<Tensor>, cancellation: &Cancellation) -> Result<Outputs> {
        let _span = tracing::debug_span!("call", function = self.name).entered();
        let mut inputs = inputs.into_iter().map(|tensor| Value::Array(Array::Host(tensor)));
        let arguments = self.arguments.iter();
        let arguments =
            arguments.filter_map(|handle| handle.map(Value::Variable).or_else(|| inputs.next()));
        let run = || host::run(&self.plan, &self.instance, arguments.collect(), cancellation);
        let outcome = engine::contain_panics(run);
        let counters = &self.instance.engine.counters;
        if outcome.is_ok() { &counters.calls } else { &counters.failed_calls }.add(1);
        Ok(Outputs { specs: self.outputs.clone(), tensors: outcome? })
    }
}

impl Drop for Prepared {
    fn drop(&mut self) {
        let engine = &self.instance.engine;
        engine.cache.forget(&self.plan.routines, &engine.counters);
    }
}
