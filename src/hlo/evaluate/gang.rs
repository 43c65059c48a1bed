//! Runs computations on replicas in lock step. Where replicas disagree about a branch or a loop,
//! each party goes on alone, and they meet again after it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{compute, cut, exchange, join};
use crate::cancel::Cancellation;
use crate::error::{Result, Within, bail, ensure, error};
use crate::hlo::{Body, Channel, Collective, Computation, Instruction, Manual, Op, Value};
use crate::tensor::{Shape, Tensor};

/// The host's end of a launch's channels. Neither call blocks. In a manual region each device
/// has channels of its own, and its number takes the place of `replica`.
pub(crate) trait HostLink: Sync {
    fn send(&self, replica: usize, channel: &Channel, message: Vec<Tensor>);

    fn try_receive(&self, replica: usize, channel: &Channel) -> Option<Vec<Tensor>>;

    /// Whether a replica that has sent a message waits for the host to have acted on it.
    fn pauses_senders(&self) -> bool {
        false
    }
}

/// The surroundings of a run. It never waits: a message must be there when it is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Gang<'a> {
    pub host: Option<&'a dyn HostLink>,
    pub cancellation: &'a Cancellation,
}

/// The replicas of a gang, or the members of a manual region.
#[derive(Clone, Copy)]
struct Party<'a> {
    host: Option<&'a dyn HostLink>,
    cancellation: &'a Cancellation,
    /// How many ids each of the gang's replicas has. That is 1 outside a region.
    partitions: usize,
}

/// The operands or results that one replica has in hand. Lists of these are ordered by `id`.
#[derive(Clone)]
struct Replica {
    id: usize,
    values: Vec<Tensor>,
}

impl<'a> Gang<'a> {
    /// Each replica's results, given each replica's arguments.
    pub fn run(self, entry: &Computation, arguments: &[Vec<Tensor>]) -> Result<Vec<Vec<Tensor>>> {
        for values in arguments {
            check_shapes(values, entry.parameter_shapes())?;
        }
        let replicas = arguments.iter().cloned().enumerate();
        let replicas = replicas.map(|(id, values)| Replica { id, values }).collect();
        Ok(self.party().call(entry, replicas)?.into_iter().map(|replica| replica.values).collect())
    }

    /// It may write into operands that nothing else holds.
    pub fn apply_alone(
        self,
        op: &Op,
        values: Vec<Tensor>,
        shapes: &[Shape],
    ) -> Result<Vec<Tensor>> {
        Ok(self.party().apply(op, vec![Replica { id: 0, values }], shapes)?.remove(0).values)
    }

    fn party(self) -> Party<'a> {
        Party { host: self.host, cancellation: self.cancellation, partitions: 1 }
    }
}

impl Party<'_> {
    fn call(self, computation: &Computation, replicas: Vec<Replica>) -> Result<Vec<Replica>> {
        if replicas.is_empty() {
            return Ok(replicas);
        }
        let parameter_count = computation.parameter_shapes().count();
        let unread = use_counts(computation);
        let mut live: Vec<LiveValues> =
            replicas.into_iter().map(|replica| LiveValues::new(replica, &unread)).collect();
        for instruction in &computation.instructions[parameter_count..] {
            self.cancellation.check()?;
            let operands = live.iter_mut().map(|own| own.read(&instruction.operands));
            let results = self.execute(instruction, operands.collect())?;
            live.iter_mut().zip(results).for_each(|(own, it)| own.define(it.values));
        }
        Ok(live.iter_mut().map(|own| own.read(&computation.results)).collect())
    }

    fn execute(self, instruction: &Instruction, replicas: Vec<Replica>) -> Result<Vec<Replica>> {
        let results = self.apply(&instruction.op, replicas, &instruction.shapes);
        match (&instruction.op, &instruction.origin.0) {
            (Op::While { .. } | Op::Case { .. } | Op::Manual(_), _) | (_, None) => results,
            (_, Some(origin)) => results.within(|| origin),
        }
    }

    fn apply(self, op: &Op, replicas: Vec<Replica>, shapes: &[Shape]) -> Result<Vec<Replica>> {
        let alone = |Replica { id, values }| {
            let values = match op {
                Op::ReplicaId => vec![Tensor::scalar((id / self.partitions) as u32)],
                Op::DeviceId => vec![Tensor::scalar(id as u32)],
                Op::Send(channel) => {
                    self.host()?.send(id, channel, values);
                    Vec::new()
                }
                Op::Receive(channel) => self.receive(id, channel, shapes)?,
                Op::Parallel { count, body } => self.parts(*count, body, &values, shapes)?,
                _ => compute(op, values, shapes, self.cancellation)?,
            };
            Ok(Replica { id, values })
        };
        if self.partitions == 1 {
            op.check_outside_region()?;
        }
        match op {
            Op::While { condition, body } => self.repeat(condition, body, replicas),
            Op::Case { branches } => self.branch(branches, replicas),
            Op::Manual(manual) => self.region(manual, replicas),
            Op::Collective { kind, groups, among } => {
                let (kind, groups) = kind.renumbered(groups, *among, self.partitions, Some)?;
                self.meet(&kind, &groups, replicas)
            }
            _ => replicas.into_iter().map(alone).collect(),
        }
    }

    fn repeat(
        self,
        condition: &Body,
        body: &Body,
        mut going: Vec<Replica>,
    ) -> Result<Vec<Replica>> {
        let mut finished = Vec::new();
        while !going.is_empty() {
            self.cancellation.check()?;
            let mut verdicts = self.call(condition, going.clone())?.into_iter();
            let mut holds = || verdicts.next().is_some_and(|it| it.values[0].get(0).is_nonzero());
            finished.extend(going.extract_if(.., |_| !holds()));
            going = self.call(body, going)?;
        }
        finished.sort_by_key(|replica| replica.id);
        Ok(finished)
    }

    fn branch(self, branches: &[Body], replicas: Vec<Replica>) -> Result<Vec<Replica>> {
        let mut parties = vec![Vec::new(); branches.len()];
        for mut replica in replicas {
            let index = replica.values.remove(0).get(0).to_i64() as usize;
            parties[index.min(branches.len() - 1)].push(replica);
        }
        let mut finished = Vec::new();
        for (branch, party) in branches.iter().zip(parties) {
            finished.extend(self.call(branch, party)?);
        }
        finished.sort_by_key(|replica| replica.id);
        Ok(finished)
    }

    fn parts(
        self,
        count: usize,
        body: &Body,
        operands: &[Tensor],
        shapes: &[Shape],
    ) -> Result<Vec<Tensor>> {
        let part =
            |id: usize| Replica { id, values: [&[Tensor::scalar(id as i32)], operands].concat() };
        let parts = self.call(body, (0..count).map(part).collect())?;
        let stack = |(result, shape): (usize, &Shape)| {
            let bytes = Vec::from_iter(parts.iter().map(|part| part.values[result].bytes()));
            Tensor::from_bytes(shape.dtype, &shape.dims, &bytes.concat())
        };
        shapes.iter().enumerate().map(stack).collect()
    }

    fn region(self, manual: &Manual, entrants: Vec<Replica>) -> Result<Vec<Replica>> {
        let (mut members, mut teams) = (Vec::new(), Vec::new());
        for Replica { id, values } in entrants {
            let devices = manual.axes.members(id, self.partitions);
            let shards = devices.iter().zip(cut(manual, values, &devices)?);
            members.extend(shards.map(|(&id, values)| Replica { id, values }));
            teams.push((id, devices));
        }
        members.sort_by_key(|member| member.id);
        let inner = Self { partitions: manual.axes.mesh.size(), ..self };
        let finished = inner.call(&manual.body, members)?.into_iter();
        let mut finished = FxHashMap::from_iter(finished.map(|it| (it.id, it.values)));
        let leave = |(id, devices): (usize, Vec<usize>)| {
            let shards = devices.iter().filter_map(|device| finished.remove(device)).collect();
            let values = join(manual, shards, &devices, &|shape| Tensor::zeros(shape.clone()))?;
            Ok(Replica { id, values })
        };
        teams.into_iter().map(leave).collect()
    }

    fn meet(
        self,
        kind: &Collective,
        groups: &[Vec<usize>],
        mut replicas: Vec<Replica>,
    ) -> Result<Vec<Replica>> {
        let mut waiting: Vec<usize> = replicas.iter().map(|replica| replica.id).collect();
        let who = self.noun();
        while let Some(&id) = waiting.first() {
            let Some(group) = groups.iter().find(|group| group.contains(&id)) else {
                bail!(InvalidProgram, "{who} {id} is in no group of this collective");
            };
            let place = |member: &usize| {
                replicas.binary_search_by_key(member, |replica| replica.id).map_err(|_| {
                    error!(InvalidProgram, "{who} {id} waits for {who} {member} in vain")
                })
            };
            let places = group.iter().map(place).collect::<Result<Vec<_>>>()?;
            let given = Vec::from_iter(places.iter().map(|&at| replicas[at].values.remove(0)));
            for (&at, result) in
                places.iter().zip(exchange(kind, group, &given, self.cancellation)?)
            {
                replicas[at].values.push(result);
            }
            waiting.retain(|id| !group.contains(id));
        }
        Ok(replicas)
    }

    fn receive(self, id: usize, channel: &Channel, shapes: &[Shape]) -> Result<Vec<Tensor>> {
        let Some(message) = self.host()?.try_receive(id, channel) else {
            let who = self.noun();
            bail!(InvalidProgram, "{who} {id} waits for a message on {channel:?} in vain");
        };
        check_shapes(&message, shapes.iter()).map(|()| message)
    }

    fn noun(self) -> &'static str {
        if self.partitions == 1 { "replica" } else { "device" }
    }

    fn host(&self) -> Result<&dyn HostLink> {
        self.host.ok_or_else(|| error!(Unsupported, "there is no host to exchange messages with"))
    }
}

fn check_shapes<'a>(values: &[Tensor], expected: impl Iterator<Item = &'a Shape>) -> Result<()> {
    let given = Vec::from_iter(values.iter().map(Tensor::shape));
    let expected = Vec::from_iter(expected);
    ensure!(given == expected, InvalidArgument, "expected {expected:?}, got {given:?}");
    Ok(())
}

type PerResult<T> = SmallVec<[T; 1]>;

fn use_counts(computation: &Computation) -> Vec<PerResult<usize>> {
    let instructions = &computation.instructions;
    let mut counts: Vec<PerResult<usize>> =
        instructions.iter().map(|it| smallvec::smallvec![0; it.shapes.len()]).collect();
    for value in instructions.iter().flat_map(|it| &it.operands).chain(&computation.results) {
        counts[value.instruction as usize][value.result as usize] += 1;
    }
    counts
}

/// One replica's live values. The last reader takes a value away, and so may write into it.
struct LiveValues {
    id: usize,
    values: Vec<PerResult<Option<Tensor>>>,
    unread: Vec<PerResult<usize>>,
}

impl LiveValues {
    fn new(replica: Replica, unread: &[PerResult<usize>]) -> Self {
        let mut own = Self { id: replica.id, values: Vec::new(), unread: unread.to_vec() };
        replica.values.into_iter().for_each(|argument| own.define([argument]));
        own
    }

    /// Records the results of the next instruction.
    fn define(&mut self, results: impl IntoIterator<Item = Tensor>) {
        let results = results.into_iter().zip(&self.unread[self.values.len()]);
        self.values.push(results.map(|(result, &uses)| (uses > 0).then_some(result)).collect());
    }

    fn read(&mut self, values: &[Value]) -> Replica {
        let id = self.id;
        let read = |value: &Value| {
            let (instruction, result) = (value.instruction as usize, value.result as usize);
            let (slot, unread) =
                (&mut self.values[instruction][result], &mut self.unread[instruction][result]);
            *unread -= 1;
            if *unread == 0 { slot.take() } else { slot.clone() }.expect("uses were counted")
        };
        Replica { id, values: values.iter().map(read).collect() }
    }
}
