//! Executes the blocks of a plan.

use std::cell::{Cell, RefCell};
use std::pin::Pin;

use super::cooperate::join_all;
use super::plan::{Action, Address, Block, Endpoint, Operand, Simple, Step};
use super::{Call, Purpose, Replica, Value};
use crate::error::{Result, Within, bail, ensure, error};
use crate::ops::{HostValue, Kernel, Site};
use crate::tensor::Tensor;

type Values = Vec<Value>;

struct Slots(RefCell<Vec<Option<Value>>>);

impl Call<'_> {
    pub(super) fn block<'c>(
        &'c self,
        block: &'c Block,
        arguments: Values,
        replica: Replica,
    ) -> Pin<Box<dyn Future<Output = Result<Values>> + 'c>> {
        Box::pin(async move {
            let slots = Slots::new(block, arguments)?;
            match &block.dependencies {
                Some(dependencies) => {
                    Box::pin(self.in_any_order(&block.steps, dependencies, &slots, replica))
                        .await?;
                }
                None => {
                    for step in &block.steps {
                        self.step(step, &slots, replica).await?;
                    }
                }
            }
            Ok(slots.fetch(&block.results))
        })
    }

    async fn in_any_order(
        &self,
        steps: &[Step],
        dependencies: &[Vec<usize>],
        slots: &Slots,
        replica: Replica,
    ) -> Result<()> {
        let is_done = &vec![Cell::new(false); steps.len()];
        let tasks =
            steps.iter().zip(dependencies).zip(is_done).map(async |((step, earlier), done)| {
                let is_ready = || earlier.iter().all(|&index| is_done[index].get()).then_some(());
                self.scheduler.until(is_ready, || None).await;
                self.step(step, slots, replica).await?;
                done.set(true);
                Ok(())
            });
        join_all(tasks).await.map(drop)
    }

    async fn step(&self, step: &Step, slots: &Slots, replica: Replica) -> Result<()> {
        self.cancellation.check()?;
        let place = || self.module.describe(step.op);
        let mut operands = slots.fetch(&step.operands);
        let results = match &step.action {
            Action::Simple(Simple::Kernel(kernel)) => {
                self.kernel(*kernel, step, operands).within(place)?
            }
            Action::Simple(simple) => self.simple(simple, &operands, replica).within(place)?,
            Action::Evaluate(routine) => self.evaluate(routine, &operands, step).await?,
            Action::Accelerated(cluster) => self.accelerated(cluster, operands, replica).await?,
            Action::Execute(execute) => self.execute(execute, operands, step, replica).await?,
            Action::ExecuteStacked(routine, roles) => {
                Box::pin(self.execute_stacked(routine, roles, operands)).await?
            }
            Action::Receive(endpoint) => self.receive(endpoint, &operands, step, replica).await?,
            Action::Call(body) => self.block(body, operands, replica).await?,
            Action::Batch(function) => {
                Box::pin(self.batch_function(function, operands, replica)).await?
            }
            Action::Dataset(function) => {
                let work = self.dataset_op(self.site(step), function.as_ref(), operands, replica);
                Box::pin(work).await.within(place)?
            }
            Action::If([then, otherwise]) => {
                let is_true = self.truth(&operands.remove(0)).within(place)?;
                self.block(if is_true { then } else { otherwise }, operands, replica).await?
            }
            Action::Case(branches) => {
                let index = self.index(&operands.remove(0)).within(place)?;
                let branch = &branches[index.min(branches.len() - 1)];
                self.block(branch, operands, replica).await?
            }
            Action::While { condition, body, carried } => {
                Box::pin(self.repeat(condition, body, *carried, operands, step, replica)).await?
            }
            Action::Replicate { body, replicas, per_replica, packed } => {
                Box::pin(self.replicate(body, *replicas, *per_replica, *packed, operands)).await?
            }
            Action::Parallel(regions) => {
                let regions =
                    regions.iter().map(|region| self.block(region, operands.clone(), replica));
                join_all(regions).await?.concat()
            }
        };
        slots.store(step, results).within(place)
    }

    async fn repeat(
        &self,
        condition: &Block,
        body: &Block,
        carried: usize,
        mut state: Values,
        step: &Step,
        replica: Replica,
    ) -> Result<Values> {
        let invariants = state.split_off(carried);
        loop {
            self.cancellation.check()?;
            let mut verdict =
                self.block(condition, [&state[..], &invariants].concat(), replica).await?;
            // A condition may also pass on the values that the body is to see.
            if verdict.len() > 1 {
                state = verdict.split_off(1);
            }
            let truth = verdict.first().map_or(Ok(false), |verdict| self.truth(verdict));
            let is_dry = self.purpose == Purpose::DryRun;
            if !truth.within(|| self.module.describe(step.op))? && !is_dry {
                return Ok(state);
            }
            state.extend_from_slice(&invariants);
            state = self.block(body, state, replica).await?;
            if is_dry {
                return Ok(state);
            }
        }
    }

    async fn replicate(
        &self,
        body: &Block,
        replicas: usize,
        per_replica: usize,
        packed: usize,
        operands: Values,
    ) -> Result<Values> {
        let (own, shared) = operands.split_at(per_replica * replicas);
        let (packed, captured) = shared.split_at(packed);
        let runs = (0..replicas).map(|replica| {
            let inputs = own.iter().skip(replica).step_by(replicas).chain(packed);
            let inputs = inputs.map(|input| match input {
                Value::Variable(handle) => Value::Variable(handle.for_replica(replica, replicas)),
                other => other.clone(),
            });
            self.block(body, inputs.chain(captured.iter().cloned()).collect(), Replica(replica))
        });
        let returned = join_all(runs).await?;
        let across =
            |index: usize| returned.iter().map(move |values: &Values| values[index].clone());
        Ok((0..body.results.len()).flat_map(across).collect())
    }

    async fn receive(
        &self,
        endpoint: &Endpoint,
        operands: &[Value],
        step: &Step,
        replica: Replica,
    ) -> Result<Values> {
        let place = || self.module.describe(step.op);
        let (address, _) = self.address(endpoint, operands, replica).within(place)?;
        let attempt = || self.mailbox.try_receive(address, &endpoint.channel);
        let waiter = || Some(format!("{} waits for {}", place(), endpoint.channel));
        let message = self.scheduler.until(attempt, waiter).await;
        if self.purpose == Purpose::DryRun {
            // One message stands for all that a loop on the device would send.
            self.mailbox.send(address, &endpoint.channel, message.clone());
        }
        let message = self.without_padding(address, &endpoint.channel, message).within(place)?;
        Ok(message.into_iter().map(Value::from).collect())
    }

    /// Also returns the operands that are no part of the address.
    fn address<'v>(
        &self,
        endpoint: &Endpoint,
        operands: &'v [Value],
        replica: Replica,
    ) -> Result<(usize, &'v [Value])> {
        match (&endpoint.address, operands) {
            (Address::Replica, _) => Ok((replica.0, operands)),
            (Address::Cores(cores), _) => Ok((*replica.pick(cores), operands)),
            (Address::Ordinal(cores), [rest @ .., ordinal]) => {
                let ordinal = self.index(ordinal)?;
                let core = cores.iter().find(|(own, _)| *own == ordinal);
                Ok((
                    core.ok_or_else(|| error!(InvalidArgument, "there is no TPU:{ordinal}"))?.1,
                    rest,
                ))
            }
            (Address::Ordinal(_), []) => bail!(InvalidProgram, "the device ordinal is missing"),
        }
    }

    fn simple(&self, action: &Simple, operands: &[Value], replica: Replica) -> Result<Values> {
        let flag = |value: bool| vec![Tensor::scalar(value).into()];
        Ok(match (action, operands) {
            (&Simple::Callback(number), _) => self.call_back(number, operands)?,
            (Simple::OpenTable(table), _) => {
                vec![Value::Object(self.transaction.borrow_mut().open_table(table)?)]
            }
            (Simple::ReadVariable, [variable]) => {
                vec![Value::Array(self.transaction.borrow().read(variable.variable()?)?.escape())]
            }
            (Simple::AssignVariable { validate_shape }, [variable, value]) => {
                let (handle, value) = (variable.variable()?, value.array()?);
                let mut transaction = self.transaction.borrow_mut();
                if let Ok(old) = transaction.read(handle) {
                    let (old, new) = (old.shape(), value.shape());
                    let fits = old.dtype == new.dtype && (!validate_shape || old.dims == new.dims);
                    ensure!(
                        fits,
                        InvalidArgument,
                        "cannot assign {new} to a variable that holds {old}"
                    );
                }
                transaction.write(handle, value.clone().escape().into_stored(false));
                Vec::new()
            }
            (Simple::CheckSharedWrite, [variable, values @ ..]) => {
                self.check_shared_write(variable, values).map(|()| Vec::new())?
            }
            (Simple::IsVariableSet, [variable]) => {
                flag(self.transaction.borrow().is_set(variable.variable()?))
            }
            (Simple::DestroyVariable, [Value::Variable(handle)]) => {
                self.transaction.borrow_mut().unset(*handle);
                Vec::new()
            }
            (Simple::DestroyVariable, [Value::Object(_)]) => Vec::new(),
            (Simple::Embedding(op), _) => self.embedding_op(op, operands, replica)?,
            (Simple::ToBool, [value]) => flag(self.truth(value)?),
            (Simple::PerReplica(values), _) => vec![replica.pick(values).clone()],
            (Simple::Send(endpoint), _) => {
                let (address, message) = self.address(endpoint, operands, replica)?;
                let message =
                    self.with_padding(address, &endpoint.channel, self.tensors(message)?)?;
                self.mailbox.send(address, &endpoint.channel, message);
                self.scheduler.note_progress();
                Vec::new()
            }
            _ => bail!(InvalidProgram, "these {} operands do not fit the op", operands.len()),
        })
    }

    /// Takes the operands, so that a kernel can change in place a list that nothing else holds.
    fn kernel(&self, kernel: Kernel, step: &Step, operands: Values) -> Result<Values> {
        let results = kernel.run(self.site(step), self.host_values(operands)?, &self.draws)?;
        Ok(results.into_iter().map(Value::from).collect())
    }

    fn site(&self, step: &Step) -> Site<'_> {
        Site::of(self.module, step.op).expect("the op is one of the table's")
    }

    pub(super) fn host_values(&self, values: Values) -> Result<Vec<HostValue>> {
        let on_host = |value| match value {
            Value::Object(object) => Ok(HostValue::Object(object)),
            other => self.tensor(&other).map(HostValue::Tensor),
        };
        values.into_iter().map(on_host).collect()
    }

    /// As in Python: a scalar is true unless it is zero or empty, any other tensor unless it is empty.
    fn truth(&self, value: &Value) -> Result<bool> {
        let tensor = self.tensor(value)?;
        Ok(match (tensor.dims(), tensor.strings()) {
            ([], Ok([string])) => !string.is_empty(),
            ([], _) => tensor.to_scalar()?.is_nonzero(),
            (dims, _) => !dims.contains(&0),
        })
    }

    /// A negative number is past every end.
    fn index(&self, value: &Value) -> Result<usize> {
        Ok(self.tensor(value)?.to_scalar()?.to_i64().try_into().unwrap_or(usize::MAX))
    }
}

impl Slots {
    fn new(block: &Block, arguments: Values) -> Result<Self> {
        let (wanted, given) = (block.parameters, arguments.len());
        ensure!(
            wanted == given,
            InvalidProgram,
            "a function of {wanted} arguments was given {given}"
        );
        let mut slots = Vec::with_capacity(block.slots);
        slots.extend(arguments.into_iter().map(Some));
        slots.resize(block.slots, None);
        Ok(Self(RefCell::new(slots)))
    }

    fn fetch(&self, operands: &[Operand]) -> Values {
        let mut slots = self.0.borrow_mut();
        let values = operands.iter().map(|operand| match operand {
            Operand::Constant(value) => Some(value.clone()),
            Operand::Slot(slot) => slots[*slot].clone(),
            Operand::Take(slot) => slots[*slot].take(),
        });
        values.map(|value| value.expect("a slot is filled before it is read")).collect()
    }

    fn store(&self, step: &Step, results: Values) -> Result<()> {
        let (declared, made) = (step.results.len(), results.len());
        ensure!(declared == made, InvalidProgram, "the op has {declared} results, but made {made}");
        let slots = &mut self.0.borrow_mut()[step.results.clone()];
        slots.iter_mut().zip(results).for_each(|(slot, value)| *slot = Some(value));
        Ok(())
    }
}
