//! TensorFlow's checkpoints. `PREFIX.index` is a sorted table from each tensor's key to its type
//! and its place in one of the shards, `PREFIX.data-00000-of-00002` and so on.

mod elements;
mod layout;
mod slices;
mod table;
mod write;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use prost::Message;

pub(super) use self::layout::Binding;
pub(crate) use self::layout::{Layout, SavedState};
use self::slices::{Part, Region};
pub(super) use self::table::MAGIC as INDEX_MAGIC;
#[cfg(feature = "cli")]
pub(crate) use self::write::check_writable as check_checkpoint_path;
use super::files;
use crate::error::{Result, Within, ensure, error};
use crate::pool::Pool;
use crate::proto::tensorflow::{BundleEntry, BundleHeader};
use crate::tensor::{Shape, Tensor};

/// The version of the format that is read and written.
const VERSION: i32 = 1;

/// An open checkpoint. Only its index has been read.
pub(super) struct Checkpoint {
    prefix: PathBuf,
    shards: i32,
    /// Each value is an encoded [`BundleEntry`].
    entries: BTreeMap<Vec<u8>, Vec<u8>>,
}

/// A tensor of a checkpoint, or the part of it that one variable holds.
#[derive(Clone)]
pub(super) struct Address {
    key: String,
    part: Option<Part>,
}

impl Address {
    /// From the operands of `RestoreV2`. An empty `slice` means the whole tensor.
    pub fn parse(key: &[u8], slice: &[u8]) -> Result<Self> {
        let [key, slice] = [key, slice].map(String::from_utf8_lossy);
        let malformed = || error!(InvalidProgram, "'{slice}' is not a shape and a slice of it");
        let part = (!slice.is_empty()).then(|| Part::parse(&slice).ok_or_else(malformed));
        Ok(Self { key: key.into(), part: part.transpose()? })
    }

    fn whole(key: &str) -> Self {
        Self { key: key.to_owned(), part: None }
    }
}

impl Checkpoint {
    pub fn open(prefix: &Path) -> Result<Self> {
        let path = index_path(prefix);
        let open = || -> Result<Self> {
            let mut entries = table::decode(&files::read(&path)?)?;
            // The header has the empty key.
            let header: BundleHeader = decode(&entries.remove(&b""[..]).unwrap_or_default())?;
            ensure!(header.num_shards > 0, InvalidProgram, "the checkpoint has no header");
            ensure!(!header.is_big_endian, Unsupported, "the checkpoint is big-endian");
            header.version.unwrap_or_default().check("checkpoint", VERSION)?;
            Ok(Self { prefix: prefix.to_owned(), shards: header.num_shards, entries })
        };
        open().within(|| path.display())
    }

    /// The value of each variable, which must be of its declared type.
    pub fn read_variables(
        &self,
        bindings: &[Binding],
        pool: &Pool,
    ) -> Result<Vec<(String, Tensor)>> {
        let values = vec![OnceLock::new(); bindings.len()];
        pool.for_each(bindings.len(), &|index| {
            let Binding { variable, address } = &bindings[index];
            values[index].get_or_init(|| {
                let value = self.read(address)?;
                let place = || format!("{} disagrees with the model", self.describe(&address.key));
                variable.check(&value).within(place)?;
                Ok((variable.name.clone(), value))
            });
        });
        values.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    pub fn read(&self, Address { key, part }: &Address) -> Result<Tensor> {
        let place = || self.describe(key);
        let entry = self.entry(key.as_bytes()).within(place)?;
        let shape = shape_of(&entry).within(place)?;
        let wanted = Part::region_of(part.as_ref(), &shape).within(place)?;
        let is_wanted = |region: &Region| *region == wanted || region.overlap(&wanted).is_some();
        let mut pieces = Vec::new();
        if entry.slices.is_empty() {
            pieces.push((Region::whole(&shape.dims), self.read_elements(key, &entry)?));
        }
        for slice in &entry.slices {
            let region = Region::of_slice(slice, &shape.dims).within(place)?;
            if is_wanted(&region) {
                let stored = self.entry(&slices::key(key, slice)).within(place)?;
                pieces.push((region, self.read_elements(key, &stored)?));
            }
        }
        slices::assemble(shape.dtype, &wanted, &pieces).within(place)
    }

    /// The keys of the tensors that a host tensor can hold.
    fn keys(&self) -> impl Iterator<Item = &str> {
        let is_readable = |key: &&Vec<u8>| {
            !slices::is_key(key) && self.entry(key).is_ok_and(|entry| shape_of(&entry).is_ok())
        };
        self.entries.keys().filter(is_readable).filter_map(|key| str::from_utf8(key).ok())
    }

    fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key.as_bytes())
    }

    fn entry(&self, key: &[u8]) -> Result<BundleEntry> {
        decode(self.entries.get(key).ok_or_else(|| error!(NotFound, "the checkpoint lacks it"))?)
    }

    fn read_elements(&self, key: &str, entry: &BundleEntry) -> Result<Tensor> {
        let path = shard_path(&self.prefix, entry.shard_id, self.shards);
        let read = || {
            let mut file = File::open(&path)?;
            let (length, end) = (file.metadata()?.len(), entry.offset.saturating_add(entry.size));
            ensure!(
                end <= length,
                InvalidProgram,
                "the file is cut: it has {length} bytes of {end}"
            );
            file.seek(SeekFrom::Start(entry.offset))?;
            elements::read(&mut file, shape_of(entry)?, entry)
        };
        let cause = |error| files::refuse_lfs_pointer(&start_of(&path)).err().unwrap_or(error);
        read().map_err(cause).within(|| format!("{}: tensor '{key}'", path.display()))
    }

    fn describe(&self, key: &str) -> String {
        format!("{}: tensor '{key}'", index_path(&self.prefix).display())
    }
}

fn decode<M: Message + Default>(bytes: &[u8]) -> Result<M> {
    M::decode(bytes).map_err(|error| error!(InvalidProgram, "the index is damaged: {error}"))
}

fn shape_of(entry: &BundleEntry) -> Result<Shape> {
    entry.shape.to_shape(entry.dtype().to_dtype()?)
}

/// As much of a file's first line as can be read.
fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    start
}

fn index_path(prefix: &Path) -> PathBuf {
    with_suffix(prefix, ".index")
}

fn shard_path(prefix: &Path, shard: i32, shards: i32) -> PathBuf {
    with_suffix(prefix, &format!(".data-{shard:05}-of-{shards:05}"))
}

fn with_suffix(prefix: &Path, suffix: &str) -> PathBuf {
    let mut path = prefix.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}
