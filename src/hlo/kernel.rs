//! Pallas kernels, and the messages through which those on different devices meet.

use std::sync::Arc;

/// A call of a kernel, kept as it was written so that a TPU can be given it unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct KernelCall {
    pub name: String,
    /// JSON that holds the kernel's module, in Mosaic, and its settings.
    pub config: String,
    /// Pairs of a result and the operand whose memory it takes.
    pub aliases: Vec<(usize, usize)>,
    pub has_side_effect: bool,
    /// What it tells a profiler or a scheduler.
    pub frontend_attributes: Vec<(String, String)>,
}

/// A use of a mailbox. Each device has one for each number, in which messages keep their order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mail {
    pub mailbox: u64,
    pub errand: Errand,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Errand {
    /// Operands: an `i32` device, then the message. It does not wait.
    Post { subject: i32 },
    /// Waits for a message and gives its subject, or -1 if patience runs out first.
    Peek(Patience),
    /// Removes the first message, which has been peeked at, and gives it.
    Take,
}

/// When no device can go on, those with the least patience give up waiting.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Patience {
    Brief,
    Long,
    /// Giving up fails the launch. The operands replace each `{}` in the complaint.
    Endless {
        complaint: Arc<str>,
    },
}
