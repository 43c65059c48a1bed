//! Lookup tables. A fixed table is filled once; a mutable one at any time.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;
use rpds::HashTrieMapSync;
use smallvec::SmallVec;

use super::buckets::Buckets;
use super::prelude::*;
use crate::ir::Attribute;
use crate::ops::definition::Literal;
use crate::ops::{Site, call};

pub(super) const OPS: &[OpDef] = &[
    constructor("HashTableV2", fixed),
    constructor("AnonymousHashTable", fixed),
    constructor("MutableHashTableV2", mutable),
    constructor("MutableHashTableOfTensorsV2", mutable),
    constructor("AnonymousMutableHashTable", mutable),
    constructor("AnonymousMutableHashTableOfTensors", mutable),
    constructor("MutableDenseHashTableV2", dense).defaults(BUCKETS),
    constructor("AnonymousMutableDenseHashTable", dense).defaults(BUCKETS),
    action("InitializeTableV2", import),
    action("LookupTableImportV2", import),
    action("LookupTableInsertV2", insert),
    action("LookupTableRemoveV2", remove),
    single("LookupTableFindV2", find).reads(),
    single("LookupTableSizeV2", size).reads().scalar(),
    several("LookupTableExportV2", export).reads(),
];

const BUCKETS: &[(&str, Literal)] =
    &[("initial_num_buckets", Int(131_072)), ("max_load_factor", Float(0.8))];

/// Stateful, so that two tables with the same attributes stay two.
const fn constructor(name: &'static str, make: fn(&Run) -> Result<Vec<HostValue>>) -> OpDef {
    general(name, make)
        .stateful()
        .scalar()
        .obeys(&["container", "shared_name", "value_shape"])
        .ignores(&["use_node_name_sharing"])
}

pub(crate) struct Table {
    pub(super) key: DType,
    pub(super) value: Shape,
    /// Only a dense table has them.
    buckets: Option<Buckets>,
    entries: RwLock<Entries>,
}

type Bytes = SmallVec<[u8; 16]>;

/// The elements of one key's value.
type Row = SmallVec<[Bytes; 1]>;

/// Clones share their memory. The hashers are keyed, since requests may insert.
#[derive(Clone)]
enum Entries {
    /// Those of a fixed table, before it is filled.
    Pending,
    Fixed(Arc<HashMap<Bytes, Row>>),
    Mutable(Map),
}

type Map = HashTrieMapSync<Bytes, Kept<Row>>;

fn fixed(op: &Run) -> Result<Vec<HostValue>> {
    create(op, None, Entries::Pending)
}

fn mutable(op: &Run) -> Result<Vec<HostValue>> {
    create(op, None, Entries::Mutable(Map::default()))
}

fn dense(op: &Run) -> Result<Vec<HostValue>> {
    create(op, Some(Buckets::of(op)?), Entries::Mutable(Map::default()))
}

fn create(op: &Run, buckets: Option<Buckets>, entries: Entries) -> Result<Vec<HostValue>> {
    let dims = op.attribute("value_shape").and_then(Attribute::as_shape).flatten();
    let dims = call::naturals(dims.unwrap_or_default())?;
    Ok(vec![HostValue::holding(Table {
        key: buckets.as_ref().map_or_else(|| op.dtype("key_dtype"), |it| Ok(it.packed_dtype()))?,
        value: Shape { dtype: op.dtype("value_dtype")?, dims }.checked()?,
        buckets,
        entries: RwLock::new(entries),
    })])
}

pub(super) fn table<'r>(op: &Run<'r>) -> Result<&'r Table> {
    op.object(0, "a table")
}

/// Operand 1, with one element for each key.
fn keys(op: &Run) -> Result<Tensor> {
    let keys = op.tensor(1)?;
    table(op)?.buckets.as_ref().map_or_else(|| Ok(keys.clone()), |buckets| buckets.pack(keys))
}

fn import(op: &Run) -> Result<()> {
    table(op)?.fill(op.tensor(1)?, op.tensor(2)?)
}

fn insert(op: &Run) -> Result<()> {
    let added = kept(table(op)?.pair(&keys(op)?, op.tensor(2)?)?)?;
    table(op)?.change(|map| added.into_iter().for_each(|(key, row)| map.insert_mut(key, row)))
}

/// Requests may add to a mutable table without end.
fn kept(pairs: Vec<(Bytes, Row)>) -> Result<Vec<(Bytes, Kept<Row>)>> {
    let keep = |(key, row): (Bytes, Row)| {
        let bytes = row.iter().chain([&key]).map(|it| size_of::<Bytes>() + it.len()).sum();
        Ok((key, Kept::new(row, bytes)?))
    };
    pairs.into_iter().map(keep).collect()
}

fn remove(op: &Run) -> Result<()> {
    let keys = &keys(op)?;
    table(op)?.result_shape(keys)?;
    table(op)?.change(|map| elements(keys).for_each(|key| _ = map.remove_mut(key)))
}

/// The default is one value, or one for each key.
fn find(op: &Run) -> Result<Tensor> {
    let (table, keys, default) = (table(op)?, &keys(op)?, op.tensor(2)?);
    let (shape, width) = (table.result_shape(keys)?, table.value.element_count());
    let fits = [&table.value, &shape].contains(&default.shape());
    demand!(fits, "the default must be {} or {shape}, not {}", table.value, default.shape());
    let entries = table.entries.read();
    demand!(!matches!(*entries, Entries::Pending), "the table is not initialized");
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
    Ok(Tensor::scalar(table(op)?.entries.read().iter().len() as i64))
}

fn export(op: &Run) -> Result<Vec<Tensor>> {
    table(op)?.export().map(Vec::from)
}

impl Table {
    /// The empty table of an op that names one, which a model keeps between its calls. `None` for
    /// any other op, and for an anonymous table.
    pub fn declared_by(site: Site) -> Result<Option<Arc<Self>>> {
        let named = [
            "HashTableV2",
            "MutableHashTableV2",
            "MutableHashTableOfTensorsV2",
            "MutableDenseHashTableV2",
        ];
        let Some(Kernel::General(make)) =
            site.row.kernel.filter(|_| named.contains(&site.row.name))
        else {
            return Ok(None);
        };
        let constant = |&operand| {
            let value =
                site.module.defining_op(operand).and_then(|op| site.module.attr(op, "value"));
            let variable =
                || error!(Unsupported, "the empty and the deleted key must be constants");
            value.and_then(Attribute::as_elements).ok_or_else(variable)?.to_tensor().map(Into::into)
        };
        let values =
            site.module.operands(site.id).iter().map(constant).collect::<Result<Vec<_>>>()?;
        let Some(HostValue::Object(table)) = make(&Run { site, values: &values })?.pop() else {
            bail!(Internal, "{} made no table", site.row.name);
        };
        Ok(table.downcast().ok())
    }

    /// A mutable table of what [`Table::export`] gave, to take the place of `earlier`.
    pub fn imported([keys, values]: &[Tensor; 2], earlier: Option<&Self>) -> Result<Self> {
        if let Some(dense) = earlier.filter(|it| it.buckets.is_some()).map(Self::fork) {
            return dense.fill(keys, values).map(|()| dense);
        }
        let advice = "a dense table is restored only after a function that uses it has been found";
        demand!(keys.dims().len() == 1, "the keys are {}: {advice}", keys.shape());
        let table = Self {
            buckets: None,
            key: keys.dtype(),
            value: Shape::new(values.dtype(), split_rows(values)?.1),
            entries: RwLock::new(Entries::Mutable(HashTrieMapSync::default())),
        };
        table.fill(keys, values).map(|()| table)
    }

    /// The keys and their values. TensorFlow leaves the order open; here it is that of the bytes.
    pub fn export(&self) -> Result<[Tensor; 2]> {
        let entries = self.entries.read();
        afford(entries.iter().len())?;
        let mut entries: Vec<_> = entries.iter().collect();
        entries.sort_unstable();
        let keys = collect(self.key, &[entries.len()], entries.iter().map(|(key, _)| &key[..]))?;
        let values = entries.iter().flat_map(|(_, row)| row.iter().map(|element| &element[..]));
        let values = collect(self.value.dtype, &self.result_shape(&keys)?.dims, values)?;
        match &self.buckets {
            Some(buckets) => buckets.arrange([keys, values]),
            None => Ok([keys, values]),
        }
    }

    /// A table with the same entries that changes on its own. It costs nothing for each entry.
    pub fn fork(&self) -> Self {
        let entries = RwLock::new(self.entries.read().clone());
        Self { key: self.key, value: self.value.clone(), buckets: self.buckets.clone(), entries }
    }

    pub fn is_mutable(&self) -> bool {
        matches!(*self.entries.read(), Entries::Mutable(_))
    }

    /// Fails unless `other` can stand in for this table.
    pub fn check_like(&self, other: &Self) -> Result<()> {
        demand!(
            (self.key, &self.value) == (other.key, &other.value),
            "expected a table from {} to {}, got one from {} to {}",
            self.key,
            self.value,
            other.key,
            other.value
        );
        Ok(())
    }

    /// Replaces all entries. A fixed table takes only those that it has, if it has any.
    pub fn fill(&self, keys: &Tensor, values: &Tensor) -> Result<()> {
        let [keys, values] = &match &self.buckets {
            Some(buckets) => buckets.entries(keys, values, &self.value)?,
            None => [keys.clone(), values.clone()],
        };
        let pairs = self.pair(keys, values)?;
        if self.is_mutable() {
            let pairs = kept(pairs)?;
            return self.change(|map| *map = pairs.into_iter().collect());
        }
        let mut filled = HashMap::with_capacity(pairs.len());
        for (index, (key, row)) in pairs.into_iter().enumerate() {
            demand!(
                filled.insert(key, row.clone()).is_none_or(|earlier| earlier == row),
                "key {} has two values",
                super::formatting::show(keys, index, "\"")
            );
        }
        let mut entries = self.entries.write();
        let has_others = matches!(&*entries, Entries::Fixed(map) if **map != filled);
        demand!(!has_others, "the table is already initialized, with other entries");
        *entries = Entries::Fixed(Arc::new(filled));
        Ok(())
    }

    fn change(&self, change: impl FnOnce(&mut Map)) -> Result<()> {
        let Entries::Mutable(map) = &mut *self.entries.write() else {
            bail!(InvalidArgument, "this kind of table cannot be changed");
        };
        change(map);
        Ok(())
    }

    fn pair(&self, keys: &Tensor, values: &Tensor) -> Result<Vec<(Bytes, Row)>> {
        let (shape, width) = (self.result_shape(keys)?, self.value.element_count());
        demand!(*values.shape() == shape, "the values must be {shape}, not {}", values.shape());
        afford(4 * length(keys) + length(values))?;
        let mut values = elements(values).map(Bytes::from_slice);
        Ok(elements(keys).map(|key| (key.into(), values.by_ref().take(width).collect())).collect())
    }

    /// The shape of the values of `keys`.
    fn result_shape(&self, keys: &Tensor) -> Result<Shape> {
        demand!(keys.dtype() == self.key, "the keys must be {}, not {}", self.key, keys.dtype());
        Ok(Shape::new(self.value.dtype, &[keys.dims(), &self.value.dims].concat()))
    }
}

impl Entries {
    fn get(&self, key: &[u8]) -> Option<&Row> {
        match self {
            Self::Pending => None,
            Self::Fixed(map) => map.get(key),
            Self::Mutable(map) => map.get(key).map(|row| &row.item),
        }
    }

    fn iter(&self) -> Box<dyn ExactSizeIterator<Item = (&Bytes, &Row)> + '_> {
        match self {
            Self::Pending => Box::new(std::iter::empty()),
            Self::Fixed(map) => Box::new(map.iter()),
            Self::Mutable(map) => Box::new(map.iter().map(|(key, row)| (key, &row.item))),
        }
    }
}
