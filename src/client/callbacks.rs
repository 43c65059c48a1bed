//! The host's end of a launch's transfers.

use std::collections::VecDeque;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::device::HostLink;
use crate::error::{Result, ensure, error};
use crate::hlo::{Channel, Computation, Op};
use crate::import::TensorSpec;
use crate::ir::Type;
use crate::tensor::Tensor;

/// The way that a program's messages take to or from the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HostChannel {
    /// That of `stablehlo.infeed`.
    Infeed,
    /// That of `stablehlo.outfeed`.
    Outfeed,
    /// That of each `stablehlo.send` or `stablehlo.recv` with this channel handle.
    Numbered(u64),
}

/// Why a callback failed. The launch then fails as [`Callback`](crate::ErrorKind::Callback).
pub type CallbackError = Box<dyn std::error::Error + Send + Sync>;

type Message = Vec<Tensor>;
type Sink<'a> = Box<dyn FnMut(usize, Message) -> Result<(), CallbackError> + Send + 'a>;
type Supply<'a> = Box<dyn FnMut(usize) -> Result<Message, CallbackError> + Send + 'a>;

/// What the caller does with each channel.
#[derive(Default)]
pub(super) struct Callbacks<'a> {
    pub sinks: FxHashMap<Channel, Sink<'a>>,
    pub supplies: FxHashMap<Channel, Supply<'a>>,
}

/// The channels that a program uses.
#[derive(Default)]
pub(super) struct Transfers {
    sends: Vec<Channel>,
    receives: Vec<(Channel, Vec<TensorSpec>)>,
}

/// Holds the messages in flight. A replica pauses at every transfer, so callbacks run on the
/// launching thread, in program order and under no lock.
#[derive(Default)]
pub(super) struct Relay {
    to_host: Mutex<InFlight>,
    to_core: Mutex<InFlight>,
}

/// A replica, and a device in another replica's manual region, can have the same number.
#[derive(Default)]
struct InFlight(FxHashMap<(usize, Channel), VecDeque<Message>>);

impl Callbacks<'_> {
    pub fn check_cover(&self, transfers: &Transfers) -> Result<()> {
        for channel in &transfers.sends {
            let is_heard = self.sinks.contains_key(channel);
            ensure!(is_heard, InvalidArgument, "it sends on {channel}, so it needs `on_send`");
        }
        for (channel, _) in &transfers.receives {
            let is_fed = self.supplies.contains_key(channel);
            ensure!(is_fed, InvalidArgument, "it receives on {channel}, so it needs `on_receive`");
        }
        Ok(())
    }

    /// Lets all `waiting` replicas go on. What they sent comes first, since a reply may need it.
    pub fn serve(&mut self, waiting: Vec<(usize, Channel)>, relay: &Relay) -> Result<()> {
        let mut sent = std::mem::take(&mut *relay.to_host.lock());
        let failed =
            |channel: &Channel, cause| error!(Callback, "the callback of {channel}: {cause}");
        let uncovered = |channel: &Channel| error!(Internal, "{channel} has no callback");
        let mut receivers = Vec::new();
        for (replica, channel) in waiting {
            let Some(message) = sent.take(replica, &channel) else {
                receivers.push((replica, channel));
                continue;
            };
            let sink = self.sinks.get_mut(&channel).ok_or_else(|| uncovered(&channel))?;
            sink(replica, message).map_err(|cause| failed(&channel, cause))?;
        }
        for (replica, channel) in receivers {
            let supply = self.supplies.get_mut(&channel).ok_or_else(|| uncovered(&channel))?;
            let message = supply(replica).map_err(|cause| failed(&channel, cause))?;
            relay.to_core.lock().put(replica, &channel, message);
        }
        Ok(())
    }
}

impl Transfers {
    pub fn of(entry: &Computation) -> Self {
        let mut transfers = Self::default();
        entry.for_each_instruction(&mut |_, instruction| match &instruction.op {
            Op::Send(channel) => transfers.sends.push(channel.clone()),
            Op::Receive(channel) => {
                let specs = instruction.shapes.iter().map(|shape| {
                    TensorSpec::of_type(channel.to_string(), Some(&Type::from(shape)))
                });
                transfers.receives.push((channel.clone(), specs.collect()));
            }
            _ => {}
        });
        transfers
    }

    pub fn expected(&self, channel: HostChannel) -> Option<&[TensorSpec]> {
        let channel = channel.channel();
        self.receives.iter().find(|it| it.0 == channel).map(|it| &it.1[..])
    }
}

impl InFlight {
    fn put(&mut self, replica: usize, channel: &Channel, message: Message) {
        self.0.entry((replica, channel.clone())).or_default().push_back(message);
    }

    fn take(&mut self, replica: usize, channel: &Channel) -> Option<Message> {
        self.0.get_mut(&(replica, channel.clone()))?.pop_front()
    }
}

impl HostLink for Relay {
    fn send(&self, replica: usize, channel: &Channel, message: Message) {
        self.to_host.lock().put(replica, channel, message);
    }

    fn try_receive(&self, replica: usize, channel: &Channel) -> Option<Message> {
        self.to_core.lock().take(replica, channel)
    }

    fn pauses_senders(&self) -> bool {
        true
    }
}

impl HostChannel {
    pub(super) fn channel(self) -> Channel {
        match self {
            Self::Infeed => Channel::Infeed,
            Self::Outfeed => Channel::Outfeed,
            Self::Numbered(handle) => Channel::numbered(handle),
        }
    }
}
