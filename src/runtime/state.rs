//! What a model keeps between calls, and the transactions that change it.
//!
//! A call works on a snapshot and publishes all of its writes at its end, or none. Calls that may
//! write take turns, so no update is lost; calls that only read never wait for them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::any_tensor::{AnyTensor, Stored};
use crate::cancel::Cancellation;
use crate::error::{Result, Within, bail, ensure};
use crate::hlo::Channel;
use crate::ops::Table;
use crate::tensor::{Shape, Tensor};

/// How often a call that waits for its turn looks at its deadline.
pub(super) const PATIENCE: Duration = Duration::from_millis(2);

pub(super) struct Store {
    ids: DashMap<Arc<str>, usize>,
    names: RwLock<Vec<Arc<str>>>,
    /// Each table that a function uses, as it is before anything is put in it.
    blank_tables: DashMap<Arc<str>, Arc<Table>>,
    committed: RwLock<Arc<State>>,
    turn: RwLock<()>,
    /// Where a launch destroys a variable's old value, no snapshot may still be reading it.
    readers_take_turns: bool,
}

#[derive(Clone, Default)]
struct State {
    /// By variable id: no copy if it is unset, one if all replicas agree, else one for each.
    variables: Vec<SmallVec<[Arc<Stored>; 1]>>,
    /// Nothing changes a table once it is committed: a transaction that may write forks it.
    tables: FxHashMap<Arc<str>, Arc<Table>>,
    feeds: Queues,
}

/// Messages not yet received, by core (or replica) and channel.
pub(super) type Queues = FxHashMap<(usize, Channel), VecDeque<Vec<Tensor>>>;

/// Refers to a lookup table.
pub(super) struct TableHandle {
    name: Arc<str>,
    blank: Arc<Table>,
}

/// Refers to a variable, or to one replica's copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct VariableHandle {
    id: usize,
    copies: Copies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Copies {
    Single,
    /// A packed variable, outside `tf_device.replicate`: reads see the first copy, writes set all.
    All,
    One {
        replica: usize,
        replicas: usize,
    },
}

impl VariableHandle {
    /// The same variable, taken to have a copy for each replica.
    pub fn packed(self) -> Self {
        Self { copies: Copies::All, ..self }
    }

    /// What this handle means to one of `replicas` replicas.
    pub fn for_replica(self, replica: usize, replicas: usize) -> Self {
        match self.copies {
            Copies::All => Self { copies: Copies::One { replica, replicas }, ..self },
            _ => self,
        }
    }
}

impl Store {
    pub fn new(readers_take_turns: bool) -> Self {
        let (ids, names, blank_tables, committed, turn) = Default::default();
        Self { ids, names, blank_tables, committed, turn, readers_take_turns }
    }

    /// The variable with this name, which starts out unset if it is new.
    pub fn declare(&self, name: &str) -> VariableHandle {
        let id = *self.ids.entry(name.into()).or_insert_with(|| {
            let mut names = self.names.write();
            names.push(name.into());
            names.len() - 1
        });
        VariableHandle { id, copies: Copies::Single }
    }

    pub fn declare_table(&self, name: &str, blank: Arc<Table>) -> TableHandle {
        self.blank_tables.entry(name.into()).or_insert_with(|| blank.clone());
        TableHandle { name: name.into(), blank }
    }

    pub fn find(&self, name: &str) -> Option<VariableHandle> {
        Some(VariableHandle { id: *self.ids.get(name)?, copies: Copies::Single })
    }

    pub fn name(&self, handle: VariableHandle) -> Arc<str> {
        self.names.read()[handle.id].clone()
    }

    /// In the order in which they were declared.
    pub fn names(&self) -> Vec<Arc<str>> {
        self.names.read().clone()
    }

    /// Takes a snapshot. One that may be written waits for the writers before it.
    pub fn begin(&self, may_write: bool, cancellation: &Cancellation) -> Result<Transaction<'_>> {
        let attempt = || match (may_write, self.readers_take_turns) {
            (true, _) => self.turn.try_write_for(PATIENCE).map(|_guard| Turn::Writer { _guard }),
            (false, true) => self.turn.try_read_for(PATIENCE).map(|_guard| Turn::Reader { _guard }),
            (false, false) => Some(Turn::None),
        };
        loop {
            if let Some(turn) = attempt() {
                return Ok(Transaction::new(self, self.committed.read().clone(), turn));
            }
            cancellation.check()?;
        }
    }

    /// Reads what another transaction, which is still open, sees.
    pub fn reopen(&self, snapshot: &Snapshot) -> Transaction<'_> {
        Transaction::new(self, snapshot.0.clone(), Turn::None)
    }
}

/// The store at one moment.
pub(super) struct Snapshot(Arc<State>);

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// One call's view of the store. Dropping it discards its writes.
pub(super) struct Transaction<'a> {
    store: &'a Store,
    state: Arc<State>,
    turn: Turn<'a>,
    forked_tables: FxHashSet<Arc<str>>,
}

enum Turn<'a> {
    None,
    Reader { _guard: RwLockReadGuard<'a, ()> },
    Writer { _guard: RwLockWriteGuard<'a, ()> },
}

impl<'a> Transaction<'a> {
    fn new(store: &'a Store, state: Arc<State>, turn: Turn<'a>) -> Self {
        Self { store, state, turn, forked_tables: FxHashSet::default() }
    }

    /// `None` if the transaction may write, since what it sees may still change.
    pub fn snapshot(&self) -> Option<Snapshot> {
        (!self.may_write()).then(|| Snapshot(self.state.clone()))
    }

    pub fn is_set(&self, handle: VariableHandle) -> bool {
        !self.copies(handle).is_empty()
    }

    /// Also of a value that was lost.
    pub fn shape(&self, handle: VariableHandle) -> Option<&Shape> {
        self.copies(handle).first().map(|value| value.shape())
    }

    pub fn read(&self, handle: VariableHandle) -> Result<AnyTensor> {
        let name = || self.store.name(handle);
        let value = match (handle.copies, self.copies(handle)) {
            (_, []) => {
                bail!(InvalidArgument, "variable '{}' is read before it has a value", name())
            }
            (Copies::One { replica, replicas }, copies @ [_, _, ..]) => {
                ensure!(
                    copies.len() == replicas,
                    InvalidArgument,
                    "variable '{}' has different values for {} replicas, but there are {replicas}",
                    name(),
                    copies.len()
                );
                &copies[replica]
            }
            (_, [first, ..]) => first,
        };
        ensure!(
            !value.is_lost(),
            Device,
            "variable '{}' was lost: it was donated to a call that failed. Set it again",
            name()
        );
        Ok(AnyTensor::Stored(value.clone()))
    }

    /// Nothing if the variable is unset, and one value if its replicas share one.
    pub fn read_copies(&self, handle: VariableHandle) -> Result<Vec<AnyTensor>> {
        let (handle, replicas) = (handle.packed(), self.copies(handle).len());
        (0..replicas).map(|replica| self.read(handle.for_replica(replica, replicas))).collect()
    }

    /// The variable, or the copy of one, that `array` was read from and that still holds it.
    pub fn holder(&self, array: &AnyTensor) -> Option<VariableHandle> {
        let value = match array {
            AnyTensor::Stored(value) => value,
            AnyTensor::Sharded(sharded) => return self.holder(&sharded.shards[0]),
            _ => return None,
        };
        self.state.variables.iter().enumerate().find_map(|(id, copies)| {
            let replica = copies.iter().position(|copy| Arc::ptr_eq(copy, value))?;
            let replicas = copies.len();
            let copies =
                if replicas == 1 { Copies::Single } else { Copies::One { replica, replicas } };
            Some(VariableHandle { id, copies })
        })
    }

    pub fn write(&mut self, handle: VariableHandle, value: Arc<Stored>) {
        let copies = self.copies_mut(handle);
        match handle.copies {
            Copies::One { replica, replicas } => {
                if copies.len() < replicas {
                    copies.resize(replicas, copies.first().unwrap_or(&value).clone());
                }
                copies[replica] = value;
            }
            _ => *copies = [value].into(),
        }
    }

    /// Takes one value for all replicas, or one for each.
    pub fn write_copies(&mut self, handle: VariableHandle, values: Vec<Tensor>) {
        let stored = |value| AnyTensor::Host(value).into_stored(true);
        *self.copies_mut(handle) = values.into_iter().map(stored).collect();
    }

    pub fn unset(&mut self, handle: VariableHandle) {
        self.copies_mut(handle).clear();
    }

    /// Forgets what this transaction wrote to the variable.
    pub fn revert(&mut self, handle: VariableHandle) {
        let committed = self.store.committed.read().variables.get(handle.id).cloned();
        *self.copies_mut(handle) = committed.unwrap_or_default();
    }

    /// The table for this call's ops to work on.
    pub fn open_table(&mut self, TableHandle { name, blank }: &TableHandle) -> Result<Arc<Table>> {
        let table = self.state.tables.get(name).unwrap_or(blank);
        blank.check_like(table).within(|| format!("table '{name}'"))?;
        if !self.may_write() || !self.forked_tables.insert(name.clone()) {
            return Ok(table.clone());
        }
        let fork = Arc::new(table.fork());
        Arc::make_mut(&mut self.state).tables.insert(name.clone(), fork.clone());
        Ok(fork)
    }

    /// Every table, by name.
    pub fn tables(&self) -> FxHashMap<Arc<str>, Arc<Table>> {
        let blank = self.store.blank_tables.iter().map(|it| (it.key().clone(), it.clone()));
        blank.chain(self.state.tables.clone()).collect()
    }

    pub fn replace_table(&mut self, name: &str, table: Table) -> Result<()> {
        self.store.blank_tables.get(name).map_or(Ok(()), |blank| blank.check_like(&table))?;
        Arc::make_mut(&mut self.state).tables.insert(name.into(), Arc::new(table));
        Ok(())
    }

    /// What earlier calls left in the infeed and outfeed queues.
    pub fn feeds(&self) -> &Queues {
        &self.state.feeds
    }

    pub fn set_feeds(&mut self, feeds: Queues) {
        Arc::make_mut(&mut self.state).feeds = feeds;
    }

    pub fn commit(self) {
        if self.may_write() {
            let replaced = std::mem::replace(&mut *self.store.committed.write(), self.state);
            // Freeing old values can take a while, and readers should not wait for it.
            drop(replaced);
        }
    }

    fn may_write(&self) -> bool {
        matches!(self.turn, Turn::Writer { .. })
    }

    fn copies(&self, handle: VariableHandle) -> &[Arc<Stored>] {
        self.state.variables.get(handle.id).map_or(&[], |copies| copies)
    }

    fn copies_mut(&mut self, handle: VariableHandle) -> &mut SmallVec<[Arc<Stored>; 1]> {
        assert!(self.may_write(), "a transaction that writes says so when it begins");
        let variables = &mut Arc::make_mut(&mut self.state).variables;
        if variables.len() <= handle.id {
            variables.resize(handle.id + 1, SmallVec::new());
        }
        &mut variables[handle.id]
    }
}
