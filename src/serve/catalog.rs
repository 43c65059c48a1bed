//! The models and versions that requests can see.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::RwLock;

use super::version::Version;
use crate::error::{Result, error};
use crate::proto::serving::{ModelSpec, ModelVersionStatus};

#[derive(Default)]
pub(super) struct Catalog {
    models: RwLock<BTreeMap<String, Listing>>,
    is_ready: AtomicBool,
}

/// One model. Its versions and labels change together.
#[derive(Clone, Default)]
pub(super) struct Listing {
    pub serving: BTreeMap<i64, Arc<Version>>,
    pub labels: BTreeMap<String, i64>,
    /// Also of versions that are loading, have failed or were unloaded.
    pub statuses: BTreeMap<i64, ModelVersionStatus>,
}

impl Catalog {
    pub fn publish(&self, name: &str, listing: Listing) {
        // What this replaces is freed once the lock is released.
        let _earlier = self.models.write().insert(name.to_owned(), listing);
    }

    pub fn withdraw(&self, name: &str) {
        let _earlier = self.models.write().remove(name);
    }

    pub fn lists(&self, name: &str) -> bool {
        self.models.read().contains_key(name)
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready.load(Ordering::Relaxed)
    }

    /// Becomes ready if every model has a version that serves. It then stays so, or else adding a
    /// model would take all replicas out of service at once.
    pub fn review_readiness(&self) {
        let all_serve = self.models.read().values().all(|listing| !listing.serving.is_empty());
        self.is_ready.fetch_or(all_serve, Ordering::Relaxed);
    }

    // Clients match on the wording of the errors below, which is TensorFlow Serving's.

    pub fn find(&self, spec: &ModelSpec) -> Result<Arc<Version>> {
        let (models, name) = (self.models.read(), &spec.name);
        let listing = models.get(name);
        let number = listing.map_or(Ok(spec.version), |listing| listing.number(spec))?;
        let found = listing.and_then(|Listing { serving, .. }| match number {
            Some(number) => serving.get(&number),
            None => serving.values().next_back(),
        });
        found.cloned().ok_or_else(|| match number {
            Some(n) => error!(NotFound, "Servable not found for request: Specific({name}, {n})"),
            None => error!(NotFound, "Servable not found for request: Latest({name})"),
        })
    }

    /// The state of the version that `spec` names, or else of all, the latest first.
    pub fn statuses(&self, spec: &ModelSpec) -> Result<Vec<ModelVersionStatus>> {
        let (models, name) = (self.models.read(), &spec.name);
        let listing = models.get(name).filter(|listing| !listing.statuses.is_empty());
        let listing = listing
            .ok_or_else(|| error!(NotFound, "Could not find any versions of model {name}"))?;
        let Some(number) = listing.number(spec)? else {
            return Ok(listing.statuses.values().rev().cloned().collect());
        };
        let status = listing.statuses.get(&number).map(|status| vec![status.clone()]);
        status.ok_or_else(|| error!(NotFound, "Could not find version {number} of model {name}"))
    }
}

impl Listing {
    fn number(&self, spec: &ModelSpec) -> Result<Option<i64>> {
        let Some(label) = &spec.version_label else { return Ok(spec.version) };
        let number = self.labels.get(label).map(|&number| Some(number));
        number
            .ok_or_else(|| error!(InvalidArgument, "Unrecognized servable version label: {label}"))
    }
}
