//! Messages between the members of a gang. They move only between rounds, in the members' order,
//! so what each one sees does not depend on the threads.

use std::collections::{BTreeMap, VecDeque};

use super::program::LinkedProgram;
use super::replica::{Replica, State, bind_results, take_operands};
use crate::device::emulator::schedule::{Action, TensorCall};
use crate::error::{Result, bail, error};
use crate::hlo::{Errand, Mail, Op, Origin, Patience, evaluate};
use crate::tensor::Tensor;

/// By the member's place in the gang, and then by the mailbox's number.
#[derive(Default)]
pub(super) struct Mailboxes(BTreeMap<(usize, u64), VecDeque<Message>>);

struct Message {
    subject: i32,
    contents: Vec<Tensor>,
    sender: usize,
    origin: Origin,
}

impl Mailboxes {
    /// Runs each errand that need not wait, and says whether there was one.
    pub fn serve(&mut self, replicas: &mut [Replica], program: &LinkedProgram) -> Result<bool> {
        let mut has_progressed = false;
        for replica in replicas {
            let Some((call, Mail { mailbox, errand })) = errand_of(replica, program) else {
                continue;
            };
            let own = self.0.entry((replica.index, *mailbox)).or_default();
            let results = match errand {
                &Errand::Post { subject } => {
                    let (device, message) = Message::from(replica, call, subject, program)?;
                    self.0.entry((device, *mailbox)).or_default().push_back(message);
                    Some(Vec::new())
                }
                Errand::Peek(_) => own.front().map(|first| vec![Tensor::scalar(first.subject)]),
                Errand::Take => own.pop_front().map(|first| first.contents),
            };
            if let Some(results) = results {
                resume(replica, call, results)?;
                has_progressed = true;
            }
        }
        Ok(has_progressed)
    }

    /// Once nothing can proceed, no message will come to a member that waits, or be taken.
    pub fn check_none_waits(&self, replicas: &[Replica], program: &LinkedProgram) -> Result<()> {
        let roster = &program.roster;
        let complaints = Vec::from_iter(replicas.iter().map(|it| complaint(it, program)));
        if complaints.iter().any(Option::is_some) {
            let line = |(replica, complaint): (&Replica, Option<String>)| {
                let excuse = || {
                    format!(
                        "{} {}",
                        roster.name(replica.index),
                        replica.excuse(program, "has finished")
                    )
                };
                format!("\n  {}", complaint.unwrap_or_else(excuse))
            };
            let lines = String::from_iter(replicas.iter().zip(complaints).map(line));
            bail!(InvalidArgument, "deadlock: no device can go on{lines}");
        }
        let mut unread = self.0.iter().filter_map(|(key, all)| Some((key.0, all.front()?)));
        let Some((receiver, Message { sender, origin, .. })) = unread.next() else { return Ok(()) };
        let (origin, sender, receiver) =
            (origin.as_str(), roster.name(*sender), roster.name(receiver));
        bail!(InvalidArgument, "{origin}: {sender} signals {receiver}, which is not in this kernel")
    }
}

impl Message {
    /// What a member posts, and to whom.
    fn from(
        sender: &mut Replica,
        call: &TensorCall,
        subject: i32,
        program: &LinkedProgram,
    ) -> Result<(usize, Self)> {
        let mut contents = take_operands(call, &program.schedule.buffers, sender.frame()?);
        let (device, origin) = (contents.remove(0).get(0).to_i64(), &call.instruction.origin);
        let receiver = program.roster.ids.iter().position(|&id| id as i64 == device);
        let absent = || error!(InvalidArgument, "{}: there is no device {device}", origin.as_str());
        let message = Self { subject, contents, sender: sender.index, origin: origin.clone() };
        Ok((receiver.ok_or_else(absent)?, message))
    }
}

/// Tells the members with the least patience that no message is coming, if any would give up.
pub(super) fn give_up(replicas: &mut [Replica], program: &LinkedProgram) -> Result<bool> {
    let waiting = |replica: &Replica| match errand_of(replica, program)? {
        (call, Mail { errand: Errand::Peek(patience), .. }) => Some((call, patience)),
        _ => None,
    };
    let least = replicas.iter().filter_map(waiting).map(|(_, patience)| patience).min();
    let Some(least @ (Patience::Brief | Patience::Long)) = least else { return Ok(false) };
    for replica in replicas {
        if let Some((call, _)) = waiting(replica).filter(|(_, patience)| *patience == least) {
            resume(replica, call, vec![Tensor::scalar(-1i32)])?;
        }
    }
    Ok(true)
}

fn errand_of<'a>(
    replica: &Replica,
    program: &'a LinkedProgram,
) -> Option<(&'a TensorCall, &'a Mail)> {
    let State::AwaitingPeers = replica.state else { return None };
    let Action::Tensors(call) = &program.schedule.steps[replica.position].action else {
        return None;
    };
    let Op::Mail(mail) = &call.instruction.op else { return None };
    Some((call, mail))
}

fn resume(replica: &mut Replica, call: &TensorCall, results: Vec<Tensor>) -> Result<()> {
    bind_results(call, results, replica.frame()?)?;
    (replica.state, replica.position) = (State::Runnable, replica.position + 1);
    Ok(())
}

/// What a member waits for, if it would wait for ever.
fn complaint(replica: &Replica, program: &LinkedProgram) -> Option<String> {
    let (call, mail) = errand_of(replica, program)?;
    let Errand::Peek(Patience::Endless { complaint }) = &mail.errand else { return None };
    let (frame, buffers) = (replica.frame.as_ref()?, &program.schedule.buffers);
    let details = Vec::from_iter(call.operands.iter().map(|it| frame.tensor(buffers, it)));
    Some(format!("{}: {}", call.instruction.origin.as_str(), evaluate::filled(complaint, &details)))
}
