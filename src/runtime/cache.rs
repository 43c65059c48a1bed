//! Compiled routines by argument shapes, bounded in bytes.
//!
//! Which argument values a routine needs as constants is known only once it is lowered, and can
//! depend on those values. So entries form a tree: a key leads either to code, or to the list of
//! further arguments whose values extend the key.

use std::cmp::Reverse;
use std::fmt;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use dashmap::DashMap;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::engine::Place;
use super::model::Instance;
use super::routine::{Compiled, Routine, RoutineId, Runnable};
use crate::client::{Counters, LoadedProgram};
use crate::compiler::lower::{Argument, Lowered};
use crate::error::Result;
use crate::hlo::Role;
use crate::tensor::{Hoarder, Tensor, register_hoarder};

/// So many recently used programs keep their working memory however large it is, so that a model
/// that is larger than the limit still runs at full speed.
const ALWAYS_WARM: usize = 32;

pub(super) struct Cache {
    slots: DashMap<Key, Arc<Slot>, FxBuildHasher>,
    /// Applies to code and constants, and again to working memory.
    limit: usize,
    /// The bytes of code and constants past which some are evicted: the limit, unless what must
    /// stay leaves too little room under it.
    ceiling: AtomicUsize,
    /// At least the sum of the slots' own.
    working_bytes: AtomicUsize,
    clock: AtomicU64,
    /// Held while entries are removed, so that two callers do not both make room.
    sweeping: Mutex<()>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Key {
    routine: RoutineId,
    /// One for each replica.
    places: SmallVec<[Place; 2]>,
    arguments: Vec<(Argument, Role)>,
    /// Argument values, or `None` for one that differs between replicas.
    constants: Vec<(usize, Option<Tensor>)>,
}

/// Filled outside the map's locks, once, however many callers wait for it.
#[derive(Default)]
struct Slot {
    node: OnceLock<Result<Node>>,
    bytes: AtomicU64,
    /// Zero until the program runs, and after it has given its working memory back.
    working_bytes: AtomicUsize,
    last_used: AtomicU64,
}

impl Slot {
    fn program(&self) -> Option<&LoadedProgram> {
        let Some(Ok(Node::Ready(compiled))) = self.node.get() else { return None };
        if let Runnable::OnDevice(program) = &compiled.runnable { Some(program) } else { None }
    }
}

enum Node {
    Ready(Arc<Compiled>),
    NeedsValues(Vec<usize>),
}

impl Key {
    pub fn new(
        routine: &Routine,
        places: impl Iterator<Item = Place>,
        arguments: Vec<(Argument, Role)>,
    ) -> Self {
        Self { routine: routine.id, places: places.collect(), arguments, constants: Vec::new() }
    }

    /// Whether a search for `other` passes through this key, or ends at it.
    fn leads_to(&self, other: &Self) -> bool {
        (&self.places, &self.arguments) == (&other.places, &other.arguments)
            && other.constants.starts_with(&self.constants)
    }

    fn bytes(&self) -> usize {
        let values = self.constants.iter().filter_map(|(_, value)| value.as_ref());
        let values: usize = values.map(|value| value.footprint() + value.uncounted_bytes()).sum();
        // The map's table may be half empty.
        2 * size_of::<(Self, Slot)>() + size_of_val(&self.arguments[..]) + values
    }
}

impl Cache {
    pub fn new(limit: usize) -> Arc<Self> {
        let cache = Arc::new(Self {
            slots: DashMap::default(),
            limit,
            ceiling: AtomicUsize::new(limit),
            working_bytes: AtomicUsize::new(0),
            clock: AtomicU64::new(0),
            sweeping: Mutex::new(()),
        });
        register_hoarder(Arc::<Self>::downgrade(&cache));
        cache
    }

    /// The routine compiled for `key`. `values` gives an argument's value if all replicas agree.
    pub fn get(
        &self,
        routine: &Routine,
        mut key: Key,
        values: &dyn Fn(usize) -> Option<Tensor>,
        instance: &Instance,
    ) -> Result<Arc<Compiled>> {
        let mut lowered = None;
        loop {
            let slot = self.slot(&key);
            let mut is_new = false;
            let node = slot.node.get_or_init(|| {
                is_new = true;
                self.fill(routine, &key, values, &mut lowered, instance)
            });
            if is_new {
                self.admit(&key, &slot, &instance.engine.counters);
            }
            match node {
                Ok(Node::Ready(compiled)) => {
                    self.warm(&slot);
                    return Ok(compiled.clone());
                }
                Ok(Node::NeedsValues(indices)) => {
                    key.constants.extend(indices.iter().map(|&index| (index, values(index))));
                }
                Err(error) if is_new => return Err(error.clone()),
                // The other caller's values may have been to blame.
                Err(_) => self.remove(&key, &slot),
            }
        }
    }

    /// Drops the code of routines that will never run again.
    pub fn forget(&self, routines: &FxHashSet<RoutineId>, counters: &Counters) {
        self.sweep(counters, |key, _| routines.contains(&key.routine));
        self.ceiling.store(self.limit, Ordering::Relaxed);
    }

    fn slot(&self, key: &Key) -> Arc<Slot> {
        let found = self.slots.get(key).map(|slot| slot.clone());
        let slot = found.unwrap_or_else(|| self.slots.entry(key.clone()).or_default().clone());
        slot.last_used.store(self.clock.fetch_add(1, Ordering::Relaxed), Ordering::Relaxed);
        slot
    }

    /// `lowered` carries the work done for a shorter key over to the longer one.
    fn fill(
        &self,
        routine: &Routine,
        key: &Key,
        values: &dyn Fn(usize) -> Option<Tensor>,
        lowered: &mut Option<Lowered>,
        instance: &Instance,
    ) -> Result<Node> {
        let start = Instant::now();
        let arguments: Vec<_> =
            key.arguments.iter().map(|(argument, _)| argument.clone()).collect();
        let code = lowered.take().map_or_else(|| routine.lower(&arguments, values), Ok)?;
        let needed = code.specialized.iter().map(|(index, _)| *index);
        let is_missing = |index: &usize| key.constants.iter().all(|(known, _)| known != index);
        let missing: Vec<usize> = needed.filter(is_missing).collect();
        let node = if missing.is_empty() {
            let roles = key.arguments.iter().map(|(_, role)| *role);
            let compiled = routine.compile(code, roles, &key.places, instance)?;
            if matches!(compiled.runnable, Runnable::OnDevice(_)) {
                self.log_recompile(routine, key);
            }
            Node::Ready(Arc::new(compiled))
        } else {
            *lowered = Some(code);
            Node::NeedsValues(missing)
        };
        routine.record_compile_time(start, &instance.engine);
        Ok(node)
    }

    fn log_recompile(&self, routine: &Routine, key: &Key) {
        if !tracing::enabled!(tracing::Level::WARN) {
            return;
        }
        let earlier = self.slots.iter().filter(|entry| {
            entry.key().routine == key.routine
                && matches!(entry.node.get(), Some(Ok(Node::Ready(_))))
        });
        let earlier =
            earlier.map(|entry| (entry.last_used.load(Ordering::Relaxed), entry.key().clone()));
        if let Some((_, before)) = earlier.max_by_key(|(last_used, _)| *last_used) {
            tracing::warn!("'{}' is compiled again: {}", routine.name, Change(&before, key));
        }
    }

    /// Charges for a slot that was just filled, and makes room. Errors are not kept.
    fn admit(&self, key: &Key, slot: &Arc<Slot>, counters: &Counters) {
        let bytes = match slot.node.get() {
            Some(Ok(Node::Ready(compiled))) => key.bytes() + compiled.bytes(),
            Some(Ok(Node::NeedsValues(_))) => key.bytes(),
            _ => return self.remove(key, slot),
        };
        counters.compile_cache_bytes.add(bytes);
        slot.bytes.store(bytes as u64, Ordering::Relaxed);
        if counters.compile_cache_bytes.get() > self.ceiling.load(Ordering::Relaxed) as u64 {
            self.evict(counters);
        }
    }

    /// Charges for the working memory of a program that is about to run, and makes room.
    fn warm(&self, slot: &Slot) {
        if slot.working_bytes.load(Ordering::Relaxed) == 0
            && let Some(program) = slot.program()
        {
            let bytes = program.summary().working_bytes.max(1);
            slot.working_bytes.store(bytes, Ordering::Relaxed);
            if self.working_bytes.fetch_add(bytes, Ordering::Relaxed) + bytes > self.limit {
                self.cool();
            }
        }
    }

    /// Takes working memory from the least recently used. They stay compiled.
    fn cool(&self) {
        let _turn = self.sweeping.lock();
        let warm = self.slots.iter().filter(|slot| slot.working_bytes.load(Ordering::Relaxed) > 0);
        let mut warm: Vec<Arc<Slot>> = warm.map(|slot| slot.clone()).collect();
        warm.sort_by_cached_key(|slot| Reverse(slot.last_used.load(Ordering::Relaxed)));
        let mut kept = 0;
        for (rank, slot) in warm.iter().enumerate() {
            let bytes = slot.working_bytes.load(Ordering::Relaxed);
            if rank < ALWAYS_WARM || kept + bytes <= self.limit / 4 * 3 {
                kept += bytes;
            } else if let Some(program) = slot.program() {
                program.release_working_memory();
                slot.working_bytes.store(0, Ordering::Relaxed);
            }
        }
        self.working_bytes.store(kept, Ordering::Relaxed);
    }

    fn remove(&self, key: &Key, slot: &Arc<Slot>) {
        self.slots.remove_if(key, |_, current| Arc::ptr_eq(current, slot));
    }

    /// Each routine keeps the code that it ran last, so no limit makes a steady call compile.
    /// Of the rest, the most recently used stay, up to three quarters of the limit so that sweeps
    /// stay rare.
    fn evict(&self, counters: &Counters) {
        let read = |counter: &AtomicU64| counter.load(Ordering::Relaxed);
        let mut entries: Vec<_> = (self.slots.iter())
            .map(|slot| (read(&slot.last_used), read(&slot.bytes), slot.key().clone()))
            .collect();
        entries.sort_unstable_by_key(|(last_used, ..)| Reverse(*last_used));
        let mut latest = FxHashMap::default();
        for (.., key) in &entries {
            latest.entry(key.routine).or_insert(key);
        }
        let is_current = |key: &Key| latest.get(&key.routine).is_none_or(|it| key.leads_to(it));
        let (current, earlier): (Vec<_>, Vec<_>) =
            entries.iter().partition(|(.., key)| is_current(key));

        let mut kept: u64 = current.iter().map(|(_, bytes, _)| bytes).sum();
        let newest_evicted = earlier.into_iter().find(|(_, bytes, _)| {
            kept += bytes;
            kept > self.limit as u64 / 4 * 3
        });
        if let Some(&(threshold, ..)) = newest_evicted {
            let is_stale =
                |key: &_, slot: &Slot| read(&slot.last_used) <= threshold && !is_current(key);
            let evicted = self.sweep(counters, is_stale);
            counters.compile_cache_evictions.add(evicted);
            tracing::warn!("the compile cache is full, and {evicted} entries were dropped");
        }
        let kept = counters.compile_cache_bytes.get() as usize;
        self.ceiling.store(self.limit.max(kept + kept / 4), Ordering::Relaxed);
    }

    /// Removes the charged slots that `is_doomed` picks, and counts them.
    fn sweep(&self, counters: &Counters, is_doomed: impl Fn(&Key, &Slot) -> bool) -> usize {
        let _turn = self.sweeping.lock();
        let mut removed = 0;
        self.slots.retain(|key, slot| {
            let bytes = slot.bytes.load(Ordering::Relaxed) as usize;
            let keep = bytes == 0 || !is_doomed(key, slot);
            if !keep {
                counters.compile_cache_bytes.subtract(bytes);
                removed += 1;
            }
            keep
        });
        removed
    }
}

impl Hoarder for Cache {
    fn let_go(&self) {
        let slots: Vec<Arc<Slot>> = self.slots.iter().map(|slot| slot.clone()).collect();
        slots
            .iter()
            .filter_map(|slot| slot.program())
            .for_each(LoadedProgram::release_working_memory);
    }
}

/// Says how the second key differs from the first.
struct Change<'a>(&'a Key, &'a Key);

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(before, after) = self;
        let shapes = before.arguments.iter().zip(&after.arguments);
        let mut shapes = shapes.map(|((old, _), (new, _))| (&old.shape, &new.shape)).enumerate();
        let mut values = before.constants.iter().zip(&after.constants);
        if let Some((index, (old, new))) = shapes.find(|(_, (old, new))| old != new) {
            write!(f, "argument {index} was {old} and is now {new}")
        } else if let Some((_, (index, _))) = values.find(|(old, new)| old != new) {
            write!(f, "argument {index}, which must be a constant, has another value")
        } else {
            f.write_str("it runs on other cores, or other arguments are variables")
        }
    }
}
