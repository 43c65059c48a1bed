//! A call that several replicas would make on equal operands is made once, by all threads, and
//! its results go to each. So mirrored variables share their memory, and are updated once a step.

use super::Frame;
use super::replica::{Context, Replica, State};
use crate::device::emulator::call::Call;
use crate::device::emulator::schedule::{Action, Schedule};
use crate::error::{Result, Within};

/// Takes every waiting replica past its shared call, and says whether there was one.
pub(super) fn complete(replicas: &mut [Replica], context: Context) -> Result<bool> {
    let schedule = &context.program.schedule;
    let mut leader: Option<(usize, &Frame)> = None;
    for replica in replicas.iter_mut().filter(|it| matches!(it.state, State::AwaitingTwins)) {
        let (position, step) = (replica.position, &schedule.steps[replica.position]);
        let (Action::Call(call), Some(frame)) = (&step.action, &mut replica.frame) else {
            continue;
        };
        match leader
            .filter(|&(at, leader)| at == position && read_alike(call, [leader, frame], schedule))
        {
            Some((_, leader)) => {
                call.writes
                    .iter()
                    .for_each(|&it| frame.bind(it, leader.whole(schedule, it).clone()));
            }
            None => {
                // SAFETY: this is the frame's next step.
                let run = || unsafe { context.program.call(call, frame) };
                context.observe(replica.index, position, run).within(|| step.origin.as_str())?;
                leader = Some((position, frame));
            }
        }
        (replica.state, replica.position) = (State::Runnable, position + 1);
    }
    Ok(leader.is_some())
}

fn read_alike(call: &Call, frames: [&Frame; 2], schedule: &Schedule) -> bool {
    // What the call writes and then reads has no memory yet.
    call.reads.iter().filter(|buffer| !call.writes.contains(buffer)).all(|&buffer| {
        let len = schedule.buffers[buffer].shape.byte_size();
        // SAFETY: both frames are at this call, so its operands are live.
        let [ours, theirs] =
            frames.map(|it| unsafe { std::slice::from_raw_parts(it.address(buffer), len) });
        std::ptr::eq(ours, theirs) || ours == theirs
    })
}
