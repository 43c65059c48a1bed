//! Weights rearranged for one product, and kept for as long as the weights themselves exist.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::device::kernels::Packed;
use crate::error::Result;
use crate::tensor::{Storage, Tensor};

/// An entry for each distinct tensor, since replicas may or may not share their weights.
#[derive(Default)]
pub(crate) struct PackedWeights(Mutex<Vec<Entry>>);

struct Entry {
    /// While this is alive, the address means the same elements: nothing writes into storage that
    /// has a weak reference.
    storage: Weak<Storage>,
    address: usize,
    packed: Option<Arc<Packed>>,
}

impl PackedWeights {
    /// Packs only when it meets a tensor again, which spares a first call and weights in training.
    pub fn find(
        &self,
        weights: &Tensor,
        pack: impl FnOnce() -> Result<Packed>,
    ) -> Result<Option<Arc<Packed>>> {
        let (mut entries, address) = (self.0.lock(), weights.bytes().as_ptr().addr());
        entries.retain(|entry| entry.storage.strong_count() > 0);
        let Some(entry) = entries.iter_mut().find(|entry| entry.address == address) else {
            let storage = weights.storage().map(Arc::downgrade).unwrap_or_default();
            entries.push(Entry { storage, address, packed: None });
            return Ok(None);
        };
        if entry.packed.is_none() {
            entry.packed = Some(Arc::new(pack()?));
        }
        Ok(entry.packed.clone())
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }
}
