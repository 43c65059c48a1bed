//! The steps that replicas take together.

use std::ops::Range;

use super::program::LinkedProgram;
use super::replica::{LaunchContext, Replica, State, bind_results, take_operands};
use crate::device::emulator::call::Invocation;
use crate::device::emulator::schedule::{Action, Schedule, TensorCall};
use crate::device::kernels::tasks::{MOVE_WORK, chunks, spread_ranges};
use crate::error::{Result, Within, bail};
use crate::hlo::{Collective, Op, evaluate};
use crate::tensor::Tensor;

/// So many elements of a total stay in the first-level cache while all operands are added.
const REDUCED_BLOCK: usize = 2048;

/// The collective at which a replica has parked.
struct Meeting<'a> {
    position: usize,
    call: &'a TensorCall,
    kind: &'a Collective,
    groups: &'a [Vec<usize>],
}

/// Performs each collective at which a whole group has arrived, and says whether there was one.
pub(super) fn complete_ready(replicas: &mut [Replica], context: LaunchContext) -> Result<bool> {
    let mut visited = Vec::new();
    let mut has_progressed = false;
    for index in 0..replicas.len() {
        let Some(meeting) = Meeting::of(&replicas[index], &context.program.schedule) else {
            continue;
        };
        if visited.contains(&meeting.position) {
            continue;
        }
        visited.push(meeting.position);
        for group in meeting.groups {
            if let (Some(&first), None) = (group.first(), meeting.absentee(group, replicas)) {
                context
                    .observe(first, meeting.position, || meeting.hold(group, replicas, context))?;
                has_progressed = true;
            }
        }
    }
    Ok(has_progressed)
}

/// Once nothing can proceed, a replica that still waits would wait forever.
pub(super) fn check_none_waits(replicas: &[Replica], program: &LinkedProgram) -> Result<()> {
    let LinkedProgram { schedule, roster, .. } = program;
    for replica in replicas {
        let Some(meeting) = Meeting::of(replica, schedule) else { continue };
        let (waiter, name) = (roster.name(replica.index), meeting.call.instruction.origin.as_str());
        let group = meeting.groups.iter().find(|group| group.contains(&replica.index));
        let Some(absentee) = group.and_then(|group| meeting.absentee(group, replicas)) else {
            bail!(InvalidProgram, "{name}: {waiter} is in no group of this collective");
        };
        let excuse = replicas.get(absentee).map_or("does not exist".into(), |it| {
            it.excuse(program, "finished without reaching it")
        });
        let absentee = roster.name(absentee);
        bail!(
            InvalidProgram,
            "{name}: {waiter} waits at this collective for {absentee}, which {excuse}"
        );
    }
    Ok(())
}

impl<'a> Meeting<'a> {
    fn of(replica: &Replica, schedule: &'a Schedule) -> Option<Self> {
        let (State::AwaitingPeers, position) = (&replica.state, replica.position) else {
            return None;
        };
        let Action::Tensors(call) = &schedule.steps[position].action else { return None };
        let Op::Collective { kind, groups, .. } = &call.instruction.op else { return None };
        Some(Self { position, call, kind, groups })
    }

    fn absentee(&self, group: &[usize], replicas: &[Replica]) -> Option<usize> {
        let has_arrived = |replica: &Replica| {
            matches!(replica.state, State::AwaitingPeers) && replica.position == self.position
        };
        group.iter().copied().find(|&member| !replicas.get(member).is_some_and(has_arrived))
    }

    fn hold(
        &self,
        group: &[usize],
        replicas: &mut [Replica],
        context: LaunchContext,
    ) -> Result<()> {
        let buffers = &context.program.schedule.buffers;
        let mut operands = Vec::with_capacity(group.len());
        for &member in group {
            operands.extend(take_operands(self.call, buffers, replicas[member].frame()?));
        }
        let results = match &self.call.combine {
            Some(combine) => self.all_reduce(combine, operands, context.program),
            None => evaluate::exchange(self.kind, group, &operands, context.cancellation),
        };
        let results = results.within(|| self.call.instruction.origin.as_str())?;
        for (&member, result) in group.iter().zip(results) {
            let replica = &mut replicas[member];
            bind_results(self.call, vec![result], replica.frame()?)?;
            (replica.state, replica.position) = (State::Runnable, self.position + 1);
        }
        Ok(())
    }

    /// Threads share out the elements, and each takes the members in rank order. All members get
    /// the same tensor, which is the first one's operand if nothing else holds that.
    fn all_reduce(
        &self,
        combine: &Invocation,
        mut operands: Vec<Tensor>,
        program: &LinkedProgram,
    ) -> Result<Vec<Tensor>> {
        let in_place = operands[0].bytes_mut().map(<[u8]>::as_mut_ptr);
        let shape = operands[0].shape();
        let (total, start) = match in_place {
            Some(start) => (operands[0].clone(), start),
            None => program.shelves.allocate(shape)?,
        };
        let reduce = |block: Range<usize>| {
            let (offset, len) =
                (block.start * shape.dtype.size(), block.len() * shape.dtype.size());
            if in_place.is_none() {
                let first = operands[0].bytes()[offset..].as_ptr();
                // SAFETY: the operand has the total's shape, and the block belongs to this task.
                unsafe { start.add(offset).copy_from_nonoverlapping(first, len) };
            }
            for operand in &operands[1..] {
                let address = |buffer| match buffer == self.call.results[0] {
                    true => start,
                    false => operand.bytes().as_ptr().cast_mut(),
                };
                let (part, library) = (std::slice::from_ref(&block), &program.library);
                // SAFETY: the kernel writes only this task's block of the total.
                unsafe { combine.call(part, address, std::ptr::null_mut(), library) };
            }
        };
        let work = shape.element_count() * operands.len() * MOVE_WORK;
        let task = |part| chunks(part, REDUCED_BLOCK).for_each(reduce);
        // SAFETY: tasks write disjoint parts of the total.
        unsafe { spread_ranges(&program.processor.pool, shape.element_count(), work, &task) };
        Ok(vec![total; operands.len()])
    }
}
