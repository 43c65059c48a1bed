//! The requests that wait for a batch.

use std::collections::VecDeque;
use std::sync::{Arc, mpsc};
use std::time::Instant;

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::Batching;
use super::ticket::Ticket;
use crate::error::{Result, ensure};
use crate::tensor::Tensor;

pub(super) struct Queue<Context> {
    waiting: Mutex<Waiting<Context>>,
    changed: Condvar,
}

struct Waiting<Context> {
    requests: VecDeque<Request<Context>>,
    /// The sum of their weights.
    rows: usize,
    is_closed: bool,
}

pub(super) struct Request<Context> {
    pub context: Context,
    pub inputs: Vec<Tensor>,
    pub rows: usize,
    pub arrived: Instant,
    pub ticket: Arc<Ticket>,
    pub reply: Reply,
}

pub(super) enum Reply {
    Blocking(mpsc::SyncSender<Result<Vec<Tensor>>>),
    Async(oneshot::Sender<Result<Vec<Tensor>>>),
}

impl<Context> Default for Queue<Context> {
    fn default() -> Self {
        let waiting = Waiting { requests: VecDeque::new(), rows: 0, is_closed: false };
        Self { waiting: Mutex::new(waiting), changed: Condvar::new() }
    }
}

impl<Context> Queue<Context> {
    pub fn close(&self) {
        self.waiting.lock().is_closed = true;
        self.changed.notify_all();
    }
}

impl<Context: PartialEq> Queue<Context> {
    /// An empty queue takes a request of any size.
    pub fn push(&self, request: Request<Context>, settings: &Batching) -> Result<()> {
        let mut waiting = self.waiting.lock();
        while let Some(gone) = waiting.requests.pop_front_if(|oldest| oldest.ticket.is_withdrawn())
        {
            waiting.rows -= gone.weight();
        }
        let (before, after) = (waiting.rows, waiting.rows + request.weight());
        ensure!(
            before == 0 || after <= settings.queue_rows(),
            Overloaded,
            "the batching queue is full, with {before} rows"
        );
        waiting.rows = after;
        waiting.requests.push_back(request);
        if before == 0 || after >= settings.largest() {
            self.changed.notify_one();
        }
        Ok(())
    }

    /// Waits until a batch is full or its oldest request is due. `None` once the queue is closed.
    pub fn next_batch(&self, settings: &Batching) -> Option<Vec<Request<Context>>> {
        let mut waiting = self.waiting.lock();
        while !waiting.is_closed {
            let Some(waited) = waiting.requests.front().map(|oldest| oldest.arrived.elapsed())
            else {
                self.changed.wait(&mut waiting);
                continue;
            };
            if waited < settings.timeout && waiting.rows < settings.largest() {
                self.changed.wait_for(&mut waiting, settings.timeout - waited);
                continue;
            }
            let batch = waiting.take(settings.largest());
            if waiting.rows > 0 {
                self.changed.notify_one();
            }
            if !batch.is_empty() {
                return Some(batch);
            }
        }
        None
    }
}

impl<Context: PartialEq> Waiting<Context> {
    /// The oldest request, and those that can join it. Withdrawn ones are dropped on the way.
    fn take(&mut self, limit: usize) -> Vec<Request<Context>> {
        let (mut batch, mut passed_over, mut rows) = (Vec::new(), Vec::new(), 0);
        while rows < limit
            && let Some(request) = self.requests.pop_front()
        {
            let fits = |first| rows + request.weight() <= limit && request.can_join(first);
            if request.ticket.is_withdrawn() {
                self.rows -= request.weight();
            } else if batch.first().is_none_or(fits) {
                rows += request.weight();
                batch.push(request);
            } else {
                passed_over.push(request);
            }
        }
        passed_over.into_iter().rev().for_each(|request| self.requests.push_front(request));
        self.rows -= rows;
        batch
    }
}

impl<Context: PartialEq> Request<Context> {
    /// A request without rows still takes room.
    fn weight(&self) -> usize {
        self.rows.max(1)
    }

    fn can_join(&self, other: &Self) -> bool {
        let is_alike =
            |(a, b): (&Tensor, &Tensor)| a.dtype() == b.dtype() && a.dims()[1..] == b.dims()[1..];
        self.context == other.context && self.inputs.iter().zip(&other.inputs).all(is_alike)
    }
}

impl Reply {
    /// A caller that has left needs no answer.
    pub fn send(self, outcome: Result<Vec<Tensor>>) {
        match self {
            Self::Blocking(sender) => drop(sender.try_send(outcome)),
            Self::Async(sender) => drop(sender.send(outcome)),
        }
    }
}
