//! A call that finds out which programs it would launch, without running them.
//!
//! Each launch is lowered and recorded, and gives zeros. Host ops still run where a later shape
//! may depend on their values, and each host loop makes one turn.

use std::sync::Arc;

use super::launch::{GangMember, Input};
use super::mailbox::LaunchLink;
use super::{Call, Plan, Purpose, Replica, Value};
use crate::cancel::Cancellation;
use crate::compiler::lower::Output;
use crate::device::HostLink;
use crate::error::Result;
use crate::hlo::{Computation, Op, Program, Role};
use crate::runtime::any_tensor::AnyTensor;
use crate::runtime::engine::Place;
use crate::runtime::model::Instance;
use crate::runtime::random::Streams;
use crate::runtime::routine::{Compiled, Routine};
use crate::runtime::state::Transaction;
use crate::tensor::Tensor;

pub(in crate::runtime) struct DryRun {
    /// The distinct ones, in order, up to any failure.
    pub launches: Vec<Recorded>,
    pub outcome: Result<()>,
}

/// A launch that a call would make.
pub(in crate::runtime) struct Recorded {
    pub program: Program,
    /// One for each replica.
    pub places: Vec<Place>,
    pub cores_per_replica: usize,
    pub is_for_tpu: bool,
    /// For each argument, the variable that it is the value of on replica 0.
    pub variables: Vec<Option<VariableUse>>,
}

#[derive(Debug)]
pub(in crate::runtime) struct VariableUse {
    pub name: Arc<str>,
    pub label: String,
    /// The other variables that take its place on other replicas.
    pub mirrors: Vec<Arc<str>>,
    /// Whether the launch is given the variable itself, and not a value that the host read.
    pub is_merged: bool,
    pub is_written: bool,
}

impl VariableUse {
    pub fn includes(&self, name: &str) -> bool {
        self.mirrors.iter().chain([&self.name]).any(|own| **own == *name)
    }
}

impl Recorded {
    pub fn is_on_host(&self) -> bool {
        self.places[0] == Place::Host
    }
}

/// What the call writes to `transaction` is discarded.
pub(in crate::runtime) fn dry_run(
    plan: &Plan,
    instance: &Instance,
    transaction: Transaction,
    arguments: Vec<Value>,
    cancellation: &Cancellation,
) -> DryRun {
    let call = Call::new(&plan.module, instance, &Streams::disposable(), transaction, cancellation);
    let call = Call { purpose: Purpose::DryRun, ..call };
    let outcome = call
        .scheduler
        .run(call.block(&plan.body, arguments, Replica::ONLY), cancellation)
        .map(drop);
    DryRun { launches: call.recorded.into_inner(), outcome }
}

impl Call<'_> {
    /// Stands in for a launch, and returns each replica's outputs.
    pub(super) async fn pretend(
        &self,
        routine: &Routine,
        members: &[GangMember],
    ) -> Result<Vec<Vec<Value>>> {
        let (arguments, roles): (Vec<_>, Vec<_>) =
            self.signature(routine, members)?.into_iter().unzip();
        let lowered = routine.lower(&arguments, &|index| self.agreed_value(members, index))?;
        let compiled = Compiled::evaluated(&lowered, roles.into_iter());
        let program = routine.program(&lowered.computation, &compiled)?;
        if !routine.is_one_op() {
            self.record(routine, &program, members);
        }
        let zeros = stand_ins(&program.entry, &compiled)?;
        self.send_zeros(&program.entry, members)?;

        let may_decide_shapes =
            routine.is_one_op() || zeros.iter().any(|it| !it.shape().dtype.is_float());
        // The zeros that came before may fail a check which real values would pass.
        if members[0].place == Place::Host
            && may_decide_shapes
            && let Ok(outputs) = self.compile_and_run(routine, members).await
        {
            return Ok(outputs);
        }
        members.iter().map(|member| self.finish(member, &compiled, &zeros)).collect()
    }

    fn record(&self, routine: &Routine, program: &Program, members: &[GangMember]) {
        let places = Vec::from_iter(members.iter().map(|member| member.place));
        let is_same = |earlier: &Recorded| {
            (&earlier.program.name, &earlier.places, &earlier.program.entry)
                == (&program.name, &places, &program.entry)
        };
        if self.recorded.borrow().iter().any(is_same) {
            return;
        }
        let variable = |(index, input): (usize, &Input)| {
            let store = &self.instance.store;
            let handle = self.variable_of(input)?;
            let name = store.name(handle);
            let copies =
                members.iter().filter_map(|member| self.variable_of(&member.inputs[index]));
            Some(VariableUse {
                mirrors: copies.map(|copy| store.name(copy)).filter(|it| *it != name).collect(),
                name,
                label: self.instance.label(handle),
                is_merged: input.variable.is_some(),
                is_written: matches!(program.roles[index], Role::Updated { .. })
                    || routine.next_value(index).is_some(),
            })
        };
        let variables = members[0].inputs.iter().enumerate().map(variable).collect();
        let Routine { cores_per_replica, is_for_tpu, .. } = *routine;
        let program = program.clone();
        let launch = Recorded { program, places, cores_per_replica, is_for_tpu, variables };
        self.recorded.borrow_mut().push(launch);
    }

    /// Gives the host each message that it may be waiting for.
    fn send_zeros(&self, entry: &Computation, members: &[GangMember]) -> Result<()> {
        let mut messages = Vec::new();
        entry.for_each_instruction(&mut |computation, instruction| {
            if let Op::Send(channel) = &instruction.op {
                let shapes = instruction.operands.iter().map(|&it| computation.shape(it).clone());
                messages
                    .push((channel.clone(), shapes.map(Tensor::zeros).collect::<Result<Vec<_>>>()));
            }
        });
        let cores = Vec::from_iter(members.iter().map(|member| member.place.core()));
        let link = LaunchLink { mailbox: &self.mailbox, cores: &cores };
        for (channel, message) in messages {
            let message = message?;
            (0..members.len()).for_each(|replica| link.send(replica, &channel, message.clone()));
        }
        self.scheduler.note_progress();
        Ok(())
    }
}

/// Zeros, but for constants, and for sizes known only at run time, which are at their bounds.
fn stand_ins(entry: &Computation, compiled: &Compiled) -> Result<Vec<AnyTensor>> {
    let stand_in = |&result| match &entry.definition(result).op {
        Op::Constant(tensor) => AnyTensor::Host(tensor.clone()),
        _ => AnyTensor::Blank(entry.shape(result).clone()),
    };
    let mut results = Vec::from_iter(entry.results.iter().map(stand_in));
    for output in &compiled.outputs {
        let Output::Tensor { result, sizes } = output else { continue };
        for &(axis, size) in sizes {
            let bound = results[*result].shape().dims[axis];
            results[size] = Tensor::full(results[size].shape().clone(), bound)?.into();
        }
    }
    Ok(results)
}
