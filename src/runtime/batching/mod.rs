//! Dynamic batching: concurrent requests are joined along their first axis and run as one.

mod queue;
mod rows;
mod settings;
mod ticket;

use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

pub use settings::Batching;
use tokio::sync::oneshot;

use super::engine::Engine;
use crate::cancel::Cancellation;
use crate::error::{Result, contain_panics, error};
use crate::tensor::Tensor;
use queue::{Queue, Reply, Request};
use ticket::Claim;

/// How often a blocked caller looks at its cancellation.
const PATIENCE: Duration = Duration::from_millis(5);

type Run<Context> =
    dyn Fn(&Context, Vec<Tensor>, &Cancellation) -> Result<Vec<Tensor>> + Send + Sync;

/// A queue, and threads that run its batches. Only requests with equal contexts share a batch.
/// The threads start with the first request, and end when this is dropped.
pub(super) struct Batcher<Context> {
    shared: Arc<Shared<Context>>,
    started: OnceLock<Result<()>>,
}

struct Shared<Context> {
    settings: Batching,
    queue: Queue<Context>,
    engine: Arc<Engine>,
    run: Box<Run<Context>>,
}

impl<Context: PartialEq + Send + 'static> Batcher<Context> {
    pub fn new(settings: Batching, engine: Arc<Engine>, run: Box<Run<Context>>) -> Result<Self> {
        settings.check()?;
        let shared = Shared { queue: Queue::default(), settings, engine, run };
        Ok(Self { shared: Arc::new(shared), started: OnceLock::new() })
    }

    pub fn call(
        &self,
        context: Context,
        inputs: Vec<Tensor>,
        cancellation: &Cancellation,
    ) -> Result<Vec<Tensor>> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let _claim = self.submit(context, inputs, Reply::Blocking(sender))?;
        loop {
            cancellation.check()?;
            match receiver.recv_timeout(PATIENCE) {
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                reply => return reply.map_err(|_| unanswered())?,
            }
        }
    }

    /// Dropping the future withdraws the request.
    pub async fn call_async(&self, context: Context, inputs: Vec<Tensor>) -> Result<Vec<Tensor>> {
        let (sender, receiver) = oneshot::channel();
        let _claim = self.submit(context, inputs, Reply::Async(sender))?;
        receiver.await.map_err(|_| unanswered())?
    }

    /// The inputs of one request, repeated or cut to each size that batches are padded to.
    pub fn at_each_size(&self, inputs: &[Tensor]) -> Result<Vec<Vec<Tensor>>> {
        rows::count(inputs)?;
        let resized =
            |&size: &usize| inputs.iter().map(|input| rows::join(&[input], size)).collect();
        self.shared.settings.allowed_batch_sizes.iter().map(resized).collect()
    }

    fn submit(&self, context: Context, inputs: Vec<Tensor>, reply: Reply) -> Result<Claim> {
        self.started.get_or_init(|| self.start()).clone()?;
        let (claim, ticket) = Claim::new();
        let (rows, arrived) = (rows::count(&inputs)?, Instant::now());
        let request = Request { context, inputs, rows, arrived, ticket, reply };
        let Shared { queue, settings, engine, .. } = &*self.shared;
        queue.push(request, settings).inspect_err(|_| engine.counters.rejected_calls.add(1))?;
        Ok(claim)
    }

    fn start(&self) -> Result<()> {
        for _ in 0..self.shared.settings.threads.min(self.shared.engine.pool.threads()) {
            let shared = self.shared.clone();
            std::thread::Builder::new().name("systole-batch".into()).spawn(move || {
                while let Some(batch) = shared.queue.next_batch(&shared.settings) {
                    shared.serve(batch);
                }
            })?;
        }
        Ok(())
    }
}

impl<Context> Drop for Batcher<Context> {
    fn drop(&mut self) {
        self.shared.queue.close();
    }
}

impl<Context> Shared<Context> {
    fn serve(&self, batch: Vec<Request<Context>>) {
        let _span = tracing::debug_span!("batch", requests = batch.len()).entered();
        let counters = &self.engine.counters;
        counters.batches.add(1);
        counters.batched_calls.add(batch.len());
        batch.iter().for_each(|request| counters.queue_time.add_time(request.arrived.elapsed()));
        self.answer(batch);
    }

    /// A batch that fails is halved until the requests that are to blame stand alone.
    fn answer(&self, mut batch: Vec<Request<Context>>) {
        match contain_panics(|| self.run_together(&batch)) {
            Ok(outputs) => {
                batch
                    .into_iter()
                    .zip(outputs)
                    .for_each(|(request, own)| request.reply.send(Ok(own)));
            }
            Err(error) if batch.len() == 1 => batch.remove(0).reply.send(Err(error)),
            Err(_) => {
                let second_half = batch.split_off(batch.len() / 2);
                self.answer(batch);
                self.answer(second_half);
            }
        }
    }

    fn run_together(&self, batch: &[Request<Context>]) -> Result<Vec<Vec<Tensor>>> {
        let cancellation = ticket::when_all_leave(batch.iter().map(|request| &request.ticket));
        let sizes: Vec<usize> = batch.iter().map(|request| request.rows).collect();
        let total = sizes.iter().sum();
        let joined = (0..batch[0].inputs.len()).map(|index| {
            let parts: Vec<&Tensor> = batch.iter().map(|request| &request.inputs[index]).collect();
            rows::join(&parts, total)
        });
        let outputs = self.run_rows(
            &batch[0].context,
            &joined.collect::<Result<Vec<_>>>()?,
            total,
            &cancellation,
        )?;
        let mut start = 0;
        let shares = sizes.iter().map(|size| {
            start += size;
            outputs.iter().map(|output| rows::slice(output, start - size..start)).collect()
        });
        shares.collect()
    }

    /// Runs `total` rows in pieces of allowed sizes. Only a lone, large request takes several.
    fn run_rows(
        &self,
        context: &Context,
        inputs: &[Tensor],
        total: usize,
        cancellation: &Cancellation,
    ) -> Result<Vec<Tensor>> {
        let largest = self.settings.largest();
        let pieces = (0..total.max(1)).step_by(largest).map(|start| {
            let range = start..total.min(start + largest);
            let size = self.settings.padded(range.len());
            let padded =
                inputs.iter().map(|input| rows::join(&[&rows::slice(input, range.clone())?], size));
            let outputs = (self.run)(context, padded.collect::<Result<_>>()?, cancellation)?;
            outputs.iter().map(|output| rows::unpad(output, size, range.len())).collect()
        });
        let pieces: Vec<Vec<Tensor>> = pieces.collect::<Result<_>>()?;
        let whole = |index: usize| {
            rows::join(&pieces.iter().map(|piece| &piece[index]).collect::<Vec<_>>(), total)
        };
        (0..pieces[0].len()).map(whole).collect()
    }
}

fn unanswered() -> crate::Error {
    error!(Internal, "a batch ended without an answer")
}
