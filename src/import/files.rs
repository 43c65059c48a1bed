//! Reading the files of a model, and saying what is wrong with those that are not what they seem.

use std::path::Path;

use prost::bytes::Bytes;

use crate::error::{Result, ensure, error};
use crate::proto::text;

const TEXT_EXTENSIONS: &[&str] = &["pbtxt", "prototxt", "textproto", "txtpb"];
const BINARY_EXTENSIONS: &[&str] = &["pb", "graphdef"];

pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = std::fs::read(path)?;
    refuse_stand_in(&bytes)?;
    Ok(bytes)
}

/// What a failed download or a checkout without Git LFS leaves in a file's place.
pub(super) fn refuse_stand_in(start: &[u8]) -> Result<()> {
    ensure!(!start.is_empty(), InvalidProgram, "the file is empty");
    refuse_lfs_pointer(start)
}

pub(super) fn refuse_lfs_pointer(start: &[u8]) -> Result<()> {
    ensure!(
        !start.starts_with(b"version https://git-lfs"),
        InvalidProgram,
        "this is a Git LFS pointer, not the file itself: run `git lfs pull`"
    );
    Ok(())
}

pub(super) fn is_protobuf(path: &Path) -> bool {
    has_extension(path, TEXT_EXTENSIONS) || has_extension(path, BINARY_EXTENSIONS)
}

/// Reads a protocol buffer, in the format that its extension says. Errors call it a `kind`.
pub(super) fn read_message<M: prost::Message + text::Message>(
    path: &Path,
    kind: &str,
) -> Result<M> {
    let bytes = read(path)?;
    if has_extension(path, TEXT_EXTENSIONS) {
        return text::parse(&bytes);
    }
    let damaged = |error| error!(InvalidProgram, "the file is cut, or is not a {kind}: {error}");
    M::decode(Bytes::from(bytes)).map_err(damaged)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
