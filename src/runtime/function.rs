//! A function of a model, and its calls.

use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use super::any_tensor::AnyTensor;
use super::batching::Batcher;
use super::host::Purpose;
use super::planned_function::PlannedFunction;
use super::{Batching, Outputs, export, signature};
use crate::cancel::Cancellation;
use crate::client::{self, CallbackError};
use crate::error::{Result, contain_panics, ensure};
use crate::import::TensorSpec;
use crate::tensor::Tensor;

/// A function or signature, ready to call from any number of threads. Clones are cheap.
///
/// A call is all or nothing: one that fails or is cancelled changes no variable or table, and
/// concurrent calls have the effect of some serial order.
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
    pub(super) planned: Arc<PlannedFunction>,
    deadline: Option<Instant>,
    batcher: Option<Arc<Batcher<()>>>,
}

impl Function {
    pub(super) fn new(planned: Arc<PlannedFunction>) -> Self {
        Self { planned, deadline: None, batcher: None }
    }

    /// The name that [`Model::function`](crate::Model::function) knows it by.
    pub fn name(&self) -> &str {
        &self.planned.name
    }

    /// What a call must give, except those that are [unused](TensorSpec::is_unused).
    pub fn inputs(&self) -> &[TensorSpec] {
        &self.planned.inputs
    }

    /// What a call returns.
    pub fn outputs(&self) -> &[TensorSpec] {
        &self.planned.outputs
    }

    /// Its resource arguments. They are variables of the model, which must be set before a call.
    pub fn variables(&self) -> &[TensorSpec] {
        &self.planned.variables
    }

    /// The same function, whose calls fail once `deadline` has passed, even inside a loop.
    pub fn with_deadline(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// The same function, whose concurrent calls are joined along the first axis of every input,
    /// and run as one. Its clones share the queue. A call that fails does not fail the others.
    ///
    /// Each row of each output must depend on that row of the inputs alone. A function that writes
    /// variables or has a fixed batch size is refused. A `BatchFunction` op needs none of this.
    pub fn batched(&self, batching: Batching) -> Result<Self> {
        let (planned, name) = (self.planned.clone(), self.name());
        ensure!(
            !planned.plan.changes_state,
            InvalidArgument,
            "'{name}' changes variables or tables, so it cannot be batched"
        );
        let used = || self.inputs().iter().filter(|spec| !spec.is_unused);
        ensure!(used().next().is_some(), InvalidArgument, "'{name}' has no inputs to batch");
        for spec in used().chain(self.outputs()) {
            let is_open = spec.dims().is_none_or(|dims| dims.first() == Some(&None));
            ensure!(
                is_open,
                InvalidArgument,
                "'{name}' cannot be batched: {spec} has no open first axis"
            );
        }
        let engine = planned.instance.engine.clone();
        let run = move |(): &(), inputs, cancellation: &_| {
            planned.run(inputs, Purpose::Call, cancellation)
        };
        let batcher = Batcher::new(batching, engine, Box::new(run))?;
        Ok(Self { batcher: Some(Arc::new(batcher)), ..self.clone() })
    }

    /// Calls the function with inputs by name, and blocks. It needs no async runtime.
    pub fn call<Name: AsRef<str>>(
        &self,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
    ) -> Result<Outputs> {
        self.conclude(signature::arrange(self.inputs(), inputs).and_then(|inputs| self.run(inputs)))
    }

    /// As [`call`](Self::call), with a tensor for each of [`inputs`](Self::inputs) in that order,
    /// and results in the order of [`outputs`](Self::outputs).
    pub fn call_positional(&self, inputs: impl IntoIterator<Item = Tensor>) -> Result<Vec<Tensor>> {
        let inputs = signature::in_order(self.inputs(), inputs.into_iter().collect());
        Ok(self.conclude(inputs.and_then(|inputs| self.run(inputs)))?.tensors)
    }

    /// As [`call_positional`](Self::call_positional), for a framework that keeps the state itself.
    ///
    /// `variables` has a value, or none, for each of [`variables`](Self::variables), and gets the
    /// new ones if the call succeeds. The model's own values are neither read nor changed.
    ///
    /// An op with the attribute `_host_callback = N` runs as `callback(N, operands)`, on this thread.
    /// A resource operand arrives as its position among the variables, so it may stand for anything
    /// of the caller's. `_host_callback_shapes` may list the shapes of the op's results. Calls of
    /// one model take turns, so the callback must not make another.
    pub fn call_hosted(
        &self,
        inputs: impl IntoIterator<Item = Tensor>,
        variables: &mut [Option<Tensor>],
        callback: impl Fn(i64, Vec<Tensor>) -> Result<Vec<Tensor>, CallbackError>,
    ) -> Result<Vec<Tensor>> {
        let inputs = signature::in_order(self.inputs(), inputs.into_iter().collect());
        let run =
            |inputs| self.planned.run_hosted(inputs, variables, &callback, &self.cancellation());
        Ok(self.conclude(inputs.and_then(run))?.tensors)
    }

    /// Calls the function without blocking a tokio worker. Dropping the future cancels the call.
    ///
    /// The future needs a tokio runtime, and for a deadline one with timers.
    pub fn call_async<Name, Inputs>(
        &self,
        inputs: Inputs,
    ) -> impl Future<Output = Result<Outputs>> + Send + use<Name, Inputs>
    where
        Name: AsRef<str>,
        Inputs: IntoIterator<Item = (Name, Tensor)>,
    {
        let (function, inputs) = (self.clone(), signature::arrange(self.inputs(), inputs));
        async move { function.conclude(function.run_async(inputs).await) }
    }

    /// Compiles what a call with these inputs needs, by making one whose writes are discarded. A
    /// batched function is also run at each of its allowed sizes.
    pub fn warm_up<Name: AsRef<str>>(
        &self,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
    ) -> Result<()> {
        let inputs = signature::arrange(self.inputs(), inputs)?;
        let mut rehearsals = self
            .batcher
            .as_ref()
            .map_or(Ok(Vec::new()), |batcher| batcher.at_each_size(&inputs))?;
        if rehearsals.is_empty() {
            rehearsals.push(inputs);
        }
        let rehearse = |inputs| self.planned.run(inputs, Purpose::WarmUp, &self.cancellation());
        rehearsals.into_iter().try_for_each(|inputs| rehearse(inputs).map(drop))
    }

    /// The name and text of a StableHLO module for each cluster that a call with these inputs would
    /// launch. Of a function with no TPU cluster, those are the clusters formed on the host.
    ///
    /// No cluster runs on the device, and no variable changes. An input or a variable may be left
    /// out if its shape is declared in full. A cluster that a TPU's compiler would refuse is an error.
    pub fn to_stablehlo<Name: AsRef<str>>(
        &self,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
    ) -> Result<Vec<(String, String)>> {
        let blank = |spec: &TensorSpec| spec.fixed_shape().map(AnyTensor::Blank);
        let inputs = signature::arrange_or_else(self.inputs(), inputs, blank)?;
        let run = self.planned.dry_run(inputs, &self.cancellation())?;
        run.outcome?;
        contain_panics(|| export::modules(run.launches, &self.planned.instance.engine.fidelity))
    }

    fn run(&self, inputs: Vec<Tensor>) -> Result<Vec<Tensor>> {
        match &self.batcher {
            Some(batcher) => batcher.call((), inputs, &self.cancellation()),
            None => self.planned.run(inputs, Purpose::Call, &self.cancellation()),
        }
    }

    async fn run_async(&self, inputs: Result<Vec<Tensor>>) -> Result<Vec<Tensor>> {
        let (inputs, planned) = (inputs?, self.planned.clone());
        if let Some(batcher) = &self.batcher {
            client::require_tokio()?;
            self.cancellation().check()?;
            return client::until(self.deadline, batcher.call_async((), inputs)).await?;
        }
        let work = move |cancellation: &_| planned.run(inputs, Purpose::Call, cancellation);
        self.planned
            .admission
            .run(&self.planned.instance.engine.counters, self.deadline, work)
            .await
    }

    fn cancellation(&self) -> Cancellation {
        self.planned.instance.engine.device.cancellation(self.deadline)
    }

    fn conclude(&self, outcome: Result<Vec<Tensor>>) -> Result<Outputs> {
        let counters = &self.planned.instance.engine.counters;
        if outcome.is_ok() { &counters.calls } else { &counters.failed_calls }.add(1);
        Ok(Outputs { specs: self.planned.outputs.clone(), tensors: outcome? })
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Function").field(&self.name()).finish()
    }
}
