//! Lookup tables. A fixed table is filled once; a mutable one at any time.

use std::collections::HashMap;

use parking_lot::RwLock;
use smallvec::SmallVec;

use super::prelude::*;
use crate::ir::Attribute;
use crate::ops::call;

pub(super) const OPS: &[OpDef] = &[
    constructor("HashTableV2", fixed),
    constructor("AnonymousHashTable", fixed),
    constructor("MutableHashTableV2", mutable),
    constructor("MutableHashTableOfTensorsV2", mutable),
    constructor("AnonymousMutableHashTable", mutable),
    constructor("AnonymousMutableHashTableOfTensors", mutable),
    action("InitializeTableV2", import),
    action("LookupTableImportV2", import),
    action("LookupTableInsertV2", insert),
    action("LookupTableRemoveV2", remove),
    single("LookupTableFindV2", find).reads(),
    single("LookupTableSizeV2", size).reads().scalar(),
    several("LookupTableExportV2", export).reads(),
];

/// Stateful, so that two tables with the same attributes stay two.
const fn constructor(name: &'static str, make: fn(&Run) -> Result<Vec<HostValue>>) -> OpDef {
    general(name, make).stateful().scalar()
}

pub(super) struct Table {
    pub key: DType,
    pub value: Shape,
    is_mutable: bool,
    /// `None` until a fixed table is filled.
    entries: RwLock<Option<Entries>>,
}

type Bytes = SmallVec<[u8; 16]>;

/// For each key, the elements of its value. The hasher is keyed, since requests may insert.
type Entries = HashMap<Bytes, SmallVec<[Bytes; 1]>>;

fn fixed(op: &Run) -> Result<Vec<HostValue>> {
    create(op, None)
}

fn mutable(op: &Run) -> Result<Vec<HostValue>> {
    create(op, Some(Entries::new()))
}

fn create(op: &Run, entries: Option<Entries>) -> Result<Vec<HostValue>> {
    let dims = op.attribute("value_shape").and_then(Attribute::as_shape).flatten();
    let dims = call::naturals(dims.unwrap_or_default())?;
    Ok(vec![HostValue::holding(Table {
        key: op.dtype("key_dtype")?,
        value: Shape { dtype: op.dtype("value_dtype")?, dims }.checked()?,
        is_mutable: entries.is_some(),
        entries: RwLock::new(entries),
    })])
}

pub(super) fn table<'r>(op: &Run<'r>) -> Result<&'r Table> {
    op.object(0, "a table")
}

fn import(op: &Run) -> Result<()> {
    table(op)?.fill(op.tensor(1)?, op.tensor(2)?)
}

fn insert(op: &Run) -> Result<()> {
    let added = table(op)?.pair(op.tensor(1)?, op.tensor(2)?)?;
    table(op)?.change(|entries| entries.extend(added))
}

fn remove(op: &Run) -> Result<()> {
    let keys = op.tensor(1)?;
    table(op)?.result_shape(keys)?;
    table(op)?.change(|entries| elements(keys).for_each(|key| drop(entries.remove(key))))
}

/// The default is one value, or one for each key.
fn find(op: &Run) -> Result<Tensor> {
    let (table, keys, default) = (table(op)?, op.tensor(1)?, op.tensor(2)?);
    let (shape, width) = (table.result_shape(keys)?, table.value.element_count());
    let fits = [&table.value, &shape].contains(&default.shape());
    demand!(fits, "the default must be {} or {shape}, not {}", table.value, default.shape());
    let entries = table.entries.read();
    let Some(entries) = &*entries else { bail!(InvalidArgument, "the table is not initialized") };
    let values = elements(keys).enumerate().flat_map(|(row, key)| {
        let found = entries.get(key);
        (0..width).map(move |column| match found {
            Some(value) => &value[column][..],
            None => element(default, (row * width + column) % length(default)),
        })
    });
    collect(shape.dtype, &shape.dims, values)
}

fn size(op: &Run) -> Result<Tensor> {
    Ok(Tensor::scalar(table(op)?.entries.read().as_ref().map_or(0, Entries::len) as i64))
}

/// TensorFlow leaves the order open. Here it is that of the keys' bytes.
fn export(op: &Run) -> Result<Vec<Tensor>> {
    let table = table(op)?;
    let entries = table.entries.read();
    let mut entries: Vec<_> = entries.iter().flatten().collect();
    entries.sort_unstable();
    let keys = collect(table.key, &[entries.len()], entries.iter().map(|(key, _)| &key[..]))?;
    let values = entries.iter().flat_map(|(_, value)| value.iter().map(|element| &element[..]));
    let values = collect(table.value.dtype, &table.result_shape(&keys)?.dims, values)?;
    Ok(vec![keys, values])
}

impl Table {
    /// Replaces all entries. A fixed table takes only those that it has, if it has any.
    pub fn fill(&self, keys: &Tensor, values: &Tensor) -> Result<()> {
        let mut filled = Entries::with_capacity(length(keys));
        for (index, (key, value)) in self.pair(keys, values)?.into_iter().enumerate() {
            let earlier = filled.insert(key, value.clone());
            let is_consistent = self.is_mutable || earlier.is_none_or(|earlier| earlier == value);
            demand!(
                is_consistent,
                "key {} has two values",
                super::formatting::show(keys, index, "\"")
            );
        }
        let mut entries = self.entries.write();
        let may_fill = self.is_mutable || entries.as_ref().is_none_or(|entries| *entries == filled);
        demand!(may_fill, "the table is already initialized, with other entries");
        *entries = Some(filled);
        Ok(())
    }

    fn change(&self, change: impl FnOnce(&mut Entries)) -> Result<()> {
        demand!(self.is_mutable, "this kind of table cannot be changed");
        change(self.entries.write().get_or_insert_default());
        Ok(())
    }

    fn pair(&self, keys: &Tensor, values: &Tensor) -> Result<Vec<(Bytes, SmallVec<[Bytes; 1]>)>> {
        let (shape, width) = (self.result_shape(keys)?, self.value.element_count());
        demand!(*values.shape() == shape, "the values must be {shape}, not {}", values.shape());
        let mut values = elements(values).map(Bytes::from_slice);
        Ok(elements(keys).map(|key| (key.into(), values.by_ref().take(width).collect())).collect())
    }

    /// The shape of the values of `keys`.
    fn result_shape(&self, keys: &Tensor) -> Result<Shape> {
        demand!(keys.dtype() == self.key, "the keys must be {}, not {}", self.key, keys.dtype());
        Ok(Shape::new(self.value.dtype, &[keys.dims(), &self.value.dims].concat()))
    }
}
