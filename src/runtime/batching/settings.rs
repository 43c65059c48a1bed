//! When a batch runs, and at what size.

use std::time::Duration;

use crate::error::{Result, ensure};

/// How [`Function::batched`](crate::Function::batched) joins calls. Sizes count rows: items along
/// the first axis.
///
/// ```
/// let mut batching = systole::Batching::default();
/// batching.max_batch_size = 64;
/// batching.allowed_batch_sizes = vec![1, 8, 64];
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batching {
    /// A batch of this many rows runs at once. A larger request runs in pieces.
    pub max_batch_size: usize,
    /// How long a request waits for others. With none, a batch is whatever arrived while the
    /// last one ran.
    pub timeout: Duration,
    /// In rising order. A batch is padded to the next of these, so that few shapes are compiled.
    /// If there are none, it is not padded.
    pub allowed_batch_sizes: Vec<usize>,
    /// With this many full batches waiting, calls fail as [`Overloaded`](crate::ErrorKind::Overloaded).
    pub max_enqueued_batches: usize,
    /// Batches that may run at the same time, up to the runtime's number of threads.
    pub threads: usize,
}

impl Default for Batching {
    fn default() -> Self {
        Self {
            max_batch_size: 128,
            timeout: Duration::ZERO,
            allowed_batch_sizes: Vec::new(),
            max_enqueued_batches: 10,
            threads: 1,
        }
    }
}

impl Batching {
    pub(crate) fn check(&self) -> Result<()> {
        ensure!(
            self.max_batch_size > 0 && self.max_enqueued_batches > 0 && self.threads > 0,
            InvalidArgument,
            "batching needs a size, a queue and a thread count of at least 1"
        );
        let sizes = &self.allowed_batch_sizes;
        ensure!(
            sizes.first() != Some(&0) && sizes.is_sorted_by(|a, b| a < b),
            InvalidArgument,
            "the allowed batch sizes {sizes:?} must be positive and rising"
        );
        Ok(())
    }

    /// The most rows that run together.
    pub(super) fn largest(&self) -> usize {
        self.allowed_batch_sizes
            .last()
            .map_or(self.max_batch_size, |&last| last.min(self.max_batch_size))
    }

    pub(super) fn padded(&self, rows: usize) -> usize {
        self.allowed_batch_sizes
            .iter()
            .copied()
            .find(|&size| rows > 0 && size >= rows)
            .unwrap_or(rows)
    }

    pub(super) fn queue_rows(&self) -> usize {
        self.max_batch_size.saturating_mul(self.max_enqueued_batches)
    }
}
