//! Names the files that people give in place of a model, and says what to do with each.

use std::path::Path;

use prost::bytes::Bytes;

use super::saved_model;
use crate::error::{Error, error};
use crate::proto::tensorflow::{GraphDef, MetaGraphDef, SavedModel};
use crate::proto::text;

const KERAS: &str =
    "a zip or HDF5 file, not a program; Keras writes a SavedModel with `model.export`";
const CHECKPOINT: &str = "a TensorFlow checkpoint, which has weights but no program; build the \
    model in TensorFlow, restore it, and write a SavedModel with `tf.saved_model.save`";
const HLO: &str = "XLA's HLO text, not StableHLO; convert it with `hlo-translate --hlo-to-mlir`, \
    or in JAX save `lowered.as_text()` in place of the compiled text";
const META_GRAPH: &str = "a meta graph, as a TensorFlow 1 `Saver` writes beside its checkpoint; \
    load it with `tf.compat.v1.train.import_meta_graph`, restore the checkpoint, and write a \
    SavedModel with `tf.compat.v1.saved_model.simple_save`";
const RENAMED: &str = "the graph of a SavedModel; call it saved_model.pb, or saved_model.pbtxt if \
    it is text, and keep it in a folder with its variables and assets";

/// Bytes at an offset from a file's start, and what they mark.
const MARKS: &[(usize, &[u8], &str)] = &[
    (0, b"PK\x03\x04", KERAS),
    (0, b"\x89HDF", KERAS),
    (0, b"\x1f\x8b", "a gzip archive; unpack it, and give the model that is inside"),
    (257, b"ustar", "a tar archive; unpack it, and give the model that is inside"),
    (4, b"TFL3", "a TensorFlow Lite model; give the SavedModel that it was converted from"),
    (0, b"\x93NUMPY", "a NumPy array, not a program; arrays are a call's inputs"),
];

/// A better error for a file that could not be read, if it is of a known kind.
pub(super) fn file(contents: &[u8]) -> Option<Error> {
    let has_mark = |&&(offset, mark, _): &&(usize, &[u8], &str)| {
        contents.get(offset..).is_some_and(|rest| rest.starts_with(mark))
    };
    let is_meta_graph = |meta: &MetaGraphDef| has_ops(&meta.graph_def);
    let kind = match MARKS.iter().find(has_mark) {
        Some(&(.., kind)) => kind,
        None if contents.ends_with(&super::checkpoint::INDEX_MAGIC) => CHECKPOINT,
        None if is_hlo(contents) => HLO,
        None if holds(contents, |it: &SavedModel| it.meta_graphs.iter().any(is_meta_graph)) => {
            RENAMED
        }
        None if holds(contents, is_meta_graph) => META_GRAPH,
        None => return None,
    };
    Some(error!(InvalidProgram, "this is {kind}"))
}

/// The same for a file that was taken for MLIR, since nothing in its name said otherwise.
pub(super) fn program(contents: &[u8]) -> Option<Error> {
    let advice = "end its name in .pb, or in .pbtxt if it is text";
    let is_graph = || holds(contents, has_ops);
    file(contents)
        .or_else(|| is_graph().then(|| error!(InvalidProgram, "this is a GraphDef; {advice}")))
}

/// The error for a folder that is no SavedModel.
pub(super) fn folder(path: &Path) -> Error {
    let entries = std::fs::read_dir(path).into_iter().flatten().flatten();
    let entries = Vec::from_iter(entries.map(|entry| entry.path()));
    let is_model =
        |entry: &&_| saved_model::FILES.iter().any(|it| Path::new(entry).join(it).exists());
    let hint = match entries.iter().filter(is_model).max().and_then(|inner| inner.file_name()) {
        Some(inner) => format!(", but its folder '{}' has", inner.display()),
        None if entries.iter().any(|it| it.extension().is_some_and(|it| it == "index")) => {
            format!(": it holds {CHECKPOINT}")
        }
        None => String::new(),
    };
    error!(NotFound, "this folder has no saved_model.pb{hint}")
}

fn is_hlo(contents: &[u8]) -> bool {
    let text = crate::encoding::as_utf8(contents);
    let mut lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
    lines.any(|line| line.starts_with(b"HloModule ") || line.starts_with(b"ENTRY "))
}

/// Whether the bytes are such a message, in either format, and it passes the test.
fn holds<M: prost::Message + text::Message>(contents: &[u8], test: impl Fn(&M) -> bool) -> bool {
    M::decode(Bytes::copy_from_slice(contents)).is_ok_and(|message| test(&message))
        || text::parse(contents).is_ok_and(|message| test(&message))
}

fn has_ops(graph: &GraphDef) -> bool {
    !graph.node.is_empty() && graph.node.iter().all(|node| !node.op.is_empty())
}
