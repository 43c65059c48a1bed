//! The index file, a table in LevelDB's format.
//!
//! Its footer points to an index block, whose values point to the data blocks. A block is entries,
//! each sharing a prefix of the key before it, then the offsets of those that share none and their
//! count. After the block come its kind of compression and a checksum.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use prost::encoding::{decode_varint, encode_varint};

use crate::error::{Error, Result, bail, ensure, error};
use crate::proto::checksum::Checksum;
use crate::tensor::room;

pub(in crate::import) const MAGIC: [u8; 8] = 0xdb47_7524_8b80_fb57_u64.to_le_bytes();
/// The room for the footer's two pointers, before the magic number.
const POINTERS_SIZE: usize = 40;
const UNCOMPRESSED: u8 = 0;
const SNAPPY: u8 = 1;
/// How many times its size a block may decompress to, and its keys may take with their shared
/// prefixes written out. Snappy stays below 22, and TensorFlow writes every 16th key in full.
const MAX_GROWTH: usize = 32;

type Entries<'f> = Vec<(Vec<u8>, &'f [u8])>;

pub(super) fn decode(file: &[u8]) -> Result<BTreeMap<Vec<u8>, Vec<u8>>> {
    let footer = file.strip_suffix(&MAGIC).and_then(<[u8]>::last_chunk::<POINTERS_SIZE>);
    let Some(mut footer) = footer.map(|footer| &footer[..]) else {
        bail!(InvalidProgram, "the file is cut, or is not the index of a checkpoint");
    };
    let (_filters, index) = (pointer(&mut footer)?, pointer(&mut footer)?);
    let (mut table, mut end) = (BTreeMap::new(), 0);
    for (_, mut value) in entries(&block(file, index)?)? {
        let range = pointer(&mut value)?;
        if range.start < std::mem::replace(&mut end, range.end) {
            return Err(damaged());
        }
        let block = block(file, range)?;
        table.extend(entries(&block)?.into_iter().map(|(key, value)| (key, value.to_vec())));
    }
    Ok(table)
}

fn pointer(bytes: &mut &[u8]) -> Result<Range<usize>> {
    let (offset, size) = (varint(bytes)?, varint(bytes)?);
    Ok(offset..offset.saturating_add(size))
}

fn block(file: &[u8], range: Range<usize>) -> Result<Cow<'_, [u8]>> {
    let trailer = file.get(range.end..).and_then(<[u8]>::first_chunk::<5>);
    let &[compression, ref stored @ ..] = trailer.ok_or_else(damaged)?;
    let contents = &file[range];
    Checksum::of(contents).add(&[compression]).verify(u32::from_le_bytes(*stored))?;
    match compression {
        UNCOMPRESSED => Ok(contents.into()),
        SNAPPY => decompress(contents).map(Cow::Owned),
        _ => bail!(Unsupported, "the index has an unknown kind of compression, {compression}"),
    }
}

fn decompress(contents: &[u8]) -> Result<Vec<u8>> {
    let length = snap::raw::decompress_len(contents).ok();
    let length = length.filter(|&it| it / MAX_GROWTH <= contents.len()).ok_or_else(damaged)?;
    let mut block = room(length)?;
    block.resize(length, 0);
    snap::raw::Decoder::new().decompress(contents, &mut block).map_err(|_| damaged())?;
    Ok(block)
}

fn entries(contents: &[u8]) -> Result<Entries<'_>> {
    let (rest, &restarts) = contents.split_last_chunk().ok_or_else(damaged)?;
    let length = rest.len().checked_sub(4 * u32::from_le_bytes(restarts) as usize);
    let mut rest = &rest[..length.ok_or_else(damaged)?];
    let (mut entries, mut key_bytes) = (Entries::new(), 0);
    while !rest.is_empty() {
        let (shared, own, size) = (varint(&mut rest)?, varint(&mut rest)?, varint(&mut rest)?);
        let previous = entries.last().map_or(&[][..], |(key, _)| key);
        let parts = (previous.get(..shared), rest.split_off(..own), rest.split_off(..size));
        let (Some(prefix), Some(suffix), Some(value)) = parts else { return Err(damaged()) };
        key_bytes += shared + own;
        let is_modest = key_bytes / MAX_GROWTH <= contents.len();
        ensure!(is_modest, ResourceExhausted, "the keys are far larger than the index");
        entries.push(([prefix, suffix].concat(), value));
    }
    Ok(entries)
}

fn varint(bytes: &mut &[u8]) -> Result<usize> {
    decode_varint(bytes).ok().and_then(|value| value.try_into().ok()).ok_or_else(damaged)
}

fn damaged() -> Error {
    error!(InvalidProgram, "the index is damaged")
}

/// Puts all the entries in one block, with their keys in full.
pub(super) fn encode(table: &BTreeMap<Vec<u8>, Vec<u8>>) -> Vec<u8> {
    let mut file = Vec::new();
    let data = append_block(&mut file, table.iter());
    let filters = append_block(&mut file, [].into_iter());
    let index = append_block(&mut file, table.keys().next_back().zip(Some(&data)).into_iter());
    let mut footer = [filters, index].concat();
    footer.resize(POINTERS_SIZE, 0);
    [&file, &footer, &MAGIC[..]].concat()
}

/// Returns the pointer to the block.
fn append_block<'e>(
    file: &mut Vec<u8>,
    entries: impl Iterator<Item = (&'e Vec<u8>, &'e Vec<u8>)>,
) -> Vec<u8> {
    let varints = |values: &[usize], out: &mut Vec<u8>| {
        values.iter().for_each(|&value| encode_varint(value as u64, out));
    };
    let (mut block, mut restarts, mut pointer) = (Vec::new(), vec![0], Vec::new());
    for (key, value) in entries {
        restarts.extend(Some(block.len() as u32).filter(|&offset| offset > 0));
        varints(&[0, key.len(), value.len()], &mut block);
        block.extend(key.iter().chain(value));
    }
    restarts.push(restarts.len() as u32);
    block.extend(restarts.into_iter().flat_map(u32::to_le_bytes));
    varints(&[file.len(), block.len()], &mut pointer);
    block.push(UNCOMPRESSED);
    file.extend(block.iter().chain(&Checksum::of(&block).stored().to_le_bytes()));
    pointer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_block_cannot_stand_for_much() {
        let zeros = snap::raw::Encoder::new().compress_vec(&[0; 1 << 16]).unwrap();
        assert_eq!(decompress(&zeros).unwrap().len(), 1 << 16);
        let claims_four_gigabytes = [0xff, 0xff, 0xff, 0xff, 0x0f, 0, 0];
        assert!(decompress(&claims_four_gigabytes).unwrap_err().to_string().contains("damaged"));

        let (first, repeat) = ([&[0, 127, 0], &[b'k'; 127][..]].concat(), [127, 0, 0]);
        let block = |repeats| [first.clone(), repeat.repeat(repeats), vec![0; 4]].concat();
        assert_eq!(entries(&block(15)).unwrap().len(), 16);
        assert!(entries(&block(1000)).unwrap_err().to_string().contains("far larger"));
    }
}
