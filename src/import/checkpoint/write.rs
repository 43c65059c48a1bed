//! Writes a checkpoint, so that a kill or a full disk at any moment leaves a whole one.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use prost::Message;

use super::{Checkpoint, VERSION, elements, index_path, shard_path, table};
use crate::error::{Result, Within};
use crate::import::atomic_file;
use crate::proto::tensorflow::{BundleEntry, BundleHeader, DataType, TensorShapeProto, VersionDef};
use crate::tensor::Tensor;

/// Two files cannot be replaced at once. But a shard's name says how many there are, so the new
/// checkpoint takes another count than the old one, and replacing the index switches between them.
pub(super) fn write(
    prefix: &Path,
    tensors: &BTreeMap<String, Tensor>,
    types: &BTreeMap<String, DataType>,
) -> Result<()> {
    check_writable(prefix)?;
    // Saves to one folder take turns, or one could put its shard under another's index.
    let folder = std::path::absolute(index_path(prefix))?.with_file_name("");
    let _turn = File::open(folder).inspect(|folder| _ = folder.lock());
    let old_shards = Checkpoint::open(prefix).map_or(0, |old| old.shards);
    let shards = if old_shards == 1 { 2 } else { 1 };
    let version = Some(VersionDef { producer: VERSION, ..VersionDef::default() });
    let header = BundleHeader { num_shards: shards, is_big_endian: false, version };
    let mut index = BTreeMap::from([(Vec::new(), header.encode_to_vec())]);

    atomic_file::replace(&shard_path(prefix, 0, shards), |file| {
        let mut offset = 0;
        for (key, tensor) in tensors {
            let mut entry = append(file, tensor, offset).within(|| format!("tensor '{key}'"))?;
            entry.set_dtype(types.get(key).copied().unwrap_or(entry.dtype()));
            index.insert(key.clone().into_bytes(), entry.encode_to_vec());
            offset += entry.size;
        }
        Ok(())
    })?;
    for empty in 1..shards {
        atomic_file::replace(&shard_path(prefix, empty, shards), |_| Ok(()))?;
    }
    atomic_file::replace(&index_path(prefix), |file| Ok(file.write_all(&table::encode(&index))?))?;
    // The checkpoint is whole whether or not the old shards can be removed.
    _ = (0..old_shards)
        .try_for_each(|old| std::fs::remove_file(shard_path(prefix, old, old_shards)));
    Ok(())
}

/// Fails if a checkpoint could not be written there. It makes the folder.
pub(crate) fn check_writable(prefix: &Path) -> Result<()> {
    let index = index_path(prefix);
    if let Some(folder) = index.parent() {
        std::fs::create_dir_all(folder).within(|| format!("cannot make {}", folder.display()))?;
    }
    atomic_file::check_writable(&index)
}

fn append(shard: &mut impl Write, tensor: &Tensor, offset: u64) -> Result<BundleEntry> {
    let (bytes, checksum) = elements::encode(tensor);
    shard.write_all(&bytes)?;
    Ok(BundleEntry {
        dtype: DataType::try_from(tensor.dtype())?.into(),
        shape: TensorShapeProto::of(tensor.dims()),
        offset,
        size: bytes.len() as u64,
        crc32c: checksum.stored(),
        ..BundleEntry::default()
    })
}
