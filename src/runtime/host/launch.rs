//! Compiles a routine for the arguments at hand, and runs it on all replicas.

use std::sync::Arc;

use smallvec::SmallVec;
use tracing::Instrument;

use super::embedding::Requests;
use super::mailbox::LaunchLink;
use super::placing::gather_results;
use super::plan::Step;
use super::rearrange::crop;
use super::{Call, Purpose, Value};
use crate::client::{self, LoadedProgram};
use crate::compiler::lower::{Argument, ArgumentKind, Output};
use crate::device::Progress;
use crate::error::{Result, Within, bail, ensure};
use crate::hlo::{Role, evaluate};
use crate::runtime::any_tensor::AnyTensor;
use crate::runtime::cache::Key;
use crate::runtime::engine::Place;
use crate::runtime::random::Draws;
use crate::runtime::routine::{Compiled, Routine, Runnable};
use crate::runtime::state::VariableHandle;
use crate::tensor::Tensor;

/// What one core, or all cores of one replica, bring to a launch.
pub(super) struct GangMember {
    pub place: Place,
    /// If it stands for several cores, each of them. `place` is the first, and the inputs are whole.
    pub partition_cores: Vec<usize>,
    pub inputs: Vec<Input>,
}

impl GangMember {
    pub fn new(place: Place, inputs: Vec<Input>) -> Self {
        Self { place, partition_cores: Vec::new(), inputs }
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let others = self.partition_cores.iter().skip(1).map(|&core| Place::Core(core));
        [self.place].into_iter().chain(others)
    }
}

pub(super) struct Input {
    pub array: AnyTensor,
    pub kind: ArgumentKind,
    /// An update names one of the routine's outputs.
    pub role: Role,
    /// The variable that `array` is the value of, if the launch was given the variable itself.
    pub variable: Option<VariableHandle>,
}

impl Input {
    pub fn tensor(array: AnyTensor) -> Self {
        let role = if matches!(array, AnyTensor::Stored(_)) { Role::Weight } else { Role::Input };
        Self { array, kind: ArgumentKind::Tensor, role, variable: None }
    }
}

impl Call<'_> {
    /// Runs a single host op.
    pub(super) async fn evaluate(
        &self,
        routine: &Routine,
        operands: &[Value],
        step: &Step,
    ) -> Result<Vec<Value>> {
        let inputs = self.inputs(routine, operands).within(|| self.module.describe(step.op))?;
        Ok(self.launch(routine, &[GangMember::new(Place::Host, inputs)]).await?.remove(0))
    }

    /// Reads the variables among a routine's operands.
    pub(super) fn inputs(&self, routine: &Routine, operands: &[Value]) -> Result<Vec<Input>> {
        let transaction = self.transaction.borrow();
        let inputs = operands.iter().enumerate().map(|(index, operand)| {
            let handle = match operand {
                Value::Array(array) => return Ok(Input::tensor(array.clone())),
                Value::Variable(handle) => *handle,
                other => return Err(other.mismatch("a tensor or a variable")),
            };
            let (array, kind) = match (routine.takes_variable(index), transaction.is_set(handle)) {
                (true, false) => {
                    (AnyTensor::Host(Tensor::scalar(false)), ArgumentKind::Uninitialized)
                }
                (true, true) => (transaction.read(handle)?, ArgumentKind::Variable),
                (false, _) => (transaction.read(handle)?, ArgumentKind::Tensor),
            };
            Ok(Input { kind, variable: Some(handle), ..Input::tensor(array) })
        });
        inputs.collect()
    }

    /// Takes a member for each replica, and returns each replica's outputs.
    pub(super) async fn launch(
        &self,
        routine: &Routine,
        members: &[GangMember],
    ) -> Result<Vec<Vec<Value>>> {
        match self.purpose {
            Purpose::DryRun => Box::pin(self.pretend(routine, members)).await,
            Purpose::Call | Purpose::WarmUp => self.compile_and_run(routine, members).await,
        }
    }

    pub(super) async fn compile_and_run(
        &self,
        routine: &Routine,
        members: &[GangMember],
    ) -> Result<Vec<Vec<Value>>> {
        self.run(routine, &*self.compile(routine, members)?, members).await
    }

    async fn run(
        &self,
        routine: &Routine,
        compiled: &Compiled,
        members: &[GangMember],
    ) -> Result<Vec<Vec<Value>>> {
        self.check_reads_agree(routine, members)?;
        // If the launch fails, its ops may run again, and must then draw the same numbers.
        let attempt = Draws::new(&self.draws.streams);
        let draws = compiled.draws.iter().map(|&draw| attempt.argument(routine.ordinal, draw));
        let draws = draws.collect::<Result<Vec<_>>>()?;
        let results = match &compiled.runnable {
            Runnable::Evaluated(computation) => {
                let arguments =
                    members[0].inputs.iter().map(|input| input.array.to_host(self.engine));
                let arguments =
                    arguments.chain(draws.into_iter().map(Ok)).collect::<Result<Vec<_>>>()?;
                let results = evaluate::run(computation, &arguments, self.cancellation)?;
                vec![results.into_iter().map(AnyTensor::Host).collect()]
            }
            Runnable::OnDevice(program) => {
                let is_on_host = members[0].place == Place::Host;
                let span = tracing::debug_span!("launch", cluster = routine.name, is_on_host);
                let results = self.run_on_device(program, members, &draws).instrument(span).await?;
                gather_results(program, results)
            }
        };
        let finish =
            |(member, results): (_, Vec<AnyTensor>)| self.finish(member, compiled, &results);
        let outputs = members.iter().zip(results).map(finish).collect::<Result<Vec<_>>>()?;
        self.check_writes_agree(routine, members, &outputs)?;
        self.draws.absorb(attempt);
        Ok(outputs)
    }

    pub(super) fn store(&self, variable: VariableHandle, value: AnyTensor) {
        self.transaction.borrow_mut().write(variable, value.into_stored(true));
    }

    fn compile(&self, routine: &Routine, members: &[GangMember]) -> Result<Arc<Compiled>> {
        let key = Key::new(
            routine,
            members.iter().flat_map(GangMember::places),
            self.signature(routine, members)?,
        );
        self.engine.cache.get(
            routine,
            key,
            &|index| self.agreed_value(members, index),
            self.instance,
        )
    }

    /// What the routine is given, which must be the same on every member.
    pub(super) fn signature(
        &self,
        routine: &Routine,
        members: &[GangMember],
    ) -> Result<Vec<(Argument, Role)>> {
        check_same_shapes(members).within(|| format!("cluster '{}'", routine.name))?;
        let argument = |input: &Input| {
            (Argument { kind: input.kind, shape: input.array.shape().clone() }, input.role)
        };
        Ok(members[0].inputs.iter().map(argument).collect())
    }

    /// An argument's value, unless the replicas differ in it.
    pub(super) fn agreed_value(&self, members: &[GangMember], index: usize) -> Option<Tensor> {
        let mut values =
            members.iter().map(|member| member.inputs.get(index)?.array.to_host(self.engine).ok());
        let first = values.next()??;
        values.all(|other| other.as_ref() == Some(&first)).then_some(first)
    }

    /// Advances the launch, and lets the host's other work run whenever it waits for a message.
    async fn run_on_device(
        &self,
        program: &LoadedProgram,
        members: &[GangMember],
        draws: &[Tensor],
    ) -> Result<Vec<Vec<client::Array>>> {
        let count = members[0].inputs.len() + draws.len();
        let mut arguments = Vec::with_capacity(members.len() * count);
        members
            .iter()
            .try_for_each(|member| self.place_arguments(program, member, draws, &mut arguments))?;
        // The host runs its ops again if their launch fails.
        let is_on_core = members[0].place != Place::Host;
        let is_spare = |at: usize| {
            is_on_core
                && program.partitioning.is_none()
                && self.purpose == Purpose::Call
                && members[at / count].inputs[at % count].array.is_donatable()
        };
        let has_variables = members[0].inputs.iter().any(|input| input.variable.is_some());
        self.engine.counters.launches_with_variables.add(usize::from(is_on_core && has_variables));

        let cores: SmallVec<[usize; 8]> =
            members.iter().map(|member| member.place.core()).collect();
        let link = LaunchLink { mailbox: &self.mailbox, cores: &cores };
        let mut launch = program.start(&arguments, is_spare)?;
        let mut requests = Requests::new();
        loop {
            let progress = launch.advance(&link, self.cancellation)?;
            let traffic = self.mailbox.traffic();
            let is_served = is_on_core
                && self.embeddings.is_some()
                && Box::pin(self.serve_embeddings(&mut requests, &cores)).await?;
            let waiting = match progress {
                Progress::Finished(results) => {
                    self.scheduler.note_progress();
                    return Ok(results);
                }
                Progress::AwaitingHost(_) if is_served => continue,
                Progress::AwaitingHost(waiting) => waiting,
            };
            self.scheduler.note_progress();
            let waiter = || {
                let (replica, channel) = waiting.first()?;
                Some(format!("replica {replica} waits for {channel}"))
            };
            self.scheduler
                .until(|| (self.mailbox.traffic() != traffic).then_some(()), waiter)
                .await;
        }
    }

    /// Stores the variables that the routine wrote, and returns its outputs.
    pub(super) fn finish(
        &self,
        member: &GangMember,
        compiled: &Compiled,
        results: &[AnyTensor],
    ) -> Result<Vec<Value>> {
        let variable = |argument: usize| match member.inputs[argument].variable {
            Some(variable) => Ok(variable),
            None => bail!(InvalidProgram, "argument {argument} is used as a variable but is none"),
        };
        let outputs = compiled.outputs.iter().map(|output| match output {
            Output::Variable(argument) => variable(*argument).map(Value::Variable),
            Output::Tensor { result, sizes } if sizes.is_empty() => {
                let is_shared = compiled.updates.iter().any(|update| update.result == *result);
                let array = results[*result].clone();
                // A buffer that is also a variable's value may be donated while this is still used.
                Ok(Value::Array(if is_shared {
                    AnyTensor::Host(array.to_host(self.engine)?)
                } else {
                    array
                }))
            }
            Output::Tensor { result, sizes } => {
                let padded = results[*result].to_host(self.engine)?;
                let mut dims = padded.shape().dims.clone();
                for &(axis, size) in sizes {
                    let size = results[size].to_host(self.engine)?.to_scalar()?.to_i64();
                    dims[axis] = dims[axis].min(size.max(0) as usize);
                }
                crop(padded, &dims).map(Value::from)
            }
        });
        let outputs = outputs.collect::<Result<_>>()?;
        // Last, so that a launch which fails has written nothing.
        for update in &compiled.updates {
            self.store(variable(update.argument)?, results[update.result].clone());
        }
        Ok(outputs)
    }
}

fn check_same_shapes(members: &[GangMember]) -> Result<()> {
    for (replica, member) in members.iter().enumerate().skip(1) {
        ensure!(
            member.inputs.len() == members[0].inputs.len(),
            InvalidProgram,
            "replicas 0 and {replica} have different numbers of arguments"
        );
        for (index, (first, own)) in members[0].inputs.iter().zip(&member.inputs).enumerate() {
            let (first, own) = (first.array.shape(), own.array.shape());
            ensure!(
                first == own,
                InvalidArgument,
                "argument {index} is {first} on replica 0 but {own} on replica {replica}"
            );
        }
    }
    Ok(())
}
