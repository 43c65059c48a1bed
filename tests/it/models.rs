//! SavedModels and frozen graphs. Those in tests/models were saved by TensorFlow, which also gave
//! their answers: `python -m generate --fixtures`, in tools/workloads.

use std::fs;
use std::path::{Path, PathBuf};

use systole::{DType, ErrorKind, Model, Options, Outputs, Result, Runtime, Tensor, read_arrays};
use tempfile::TempDir;

use crate::programs::{Loaded, floats, refused};

const GRAPH: &str = "saved_model/saved_model.pb";
pub const INDEX: &str = "saved_model/variables/variables.index";
pub const SHARD: &str = "saved_model/variables/variables.data-00000-of-00001";
const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 620\n";

/// A copy of a case, which a test may damage.
pub struct Case {
    folder: TempDir,
    fields: serde_json::Value,
}

impl Case {
    pub fn new(name: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("modèle sauvé").tempdir().unwrap();
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/models").join(name), folder.path());
        let fields = serde_json::from_slice(&fs::read(folder.path().join("case.json")).unwrap());
        Self { folder, fields: fields.unwrap() }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn edit(&self, file: &str, edit: impl FnOnce(&mut Vec<u8>)) -> &Self {
        let mut bytes = fs::read(self.path(file)).unwrap();
        edit(&mut bytes);
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    fn replace(&self, file: &str, old: &str, new: &str) -> &Self {
        self.edit(file, |bytes| {
            let text = str::from_utf8(bytes).unwrap();
            assert!(text.contains(old), "{file} lacks {old}");
            *bytes = text.replace(old, new).into_bytes();
        })
    }

    pub fn load(&self) -> Result<Model> {
        load(&self.path(self.fields["model"].as_str().unwrap()))
    }

    pub fn call(&self, model: &Model) -> Result<Outputs> {
        let name = self.fields["signature"].as_str().or(self.fields["function"].as_str());
        model.function(name.unwrap())?.call(read_arrays(self.path("inputs.npz"))?)
    }

    #[track_caller]
    pub fn assert_expected(&self, outputs: &Outputs) {
        let expected = read_arrays(self.path("expected.npz")).unwrap();
        assert_eq!(outputs.iter().count(), expected.len());
        for (name, want) in expected {
            let got = &outputs[&*name];
            let is_close =
                |(got, want): (f32, f32)| (got - want).abs() <= 1e-5 * want.abs().max(1.0);
            let agrees = match want.dtype() {
                DType::F32 => floats(got).into_iter().zip(floats(&want)).all(is_close),
                _ => *got == want,
            };
            assert!(agrees && got.dims() == want.dims(), "{name} is {got}, not {want}");
        }
    }

    #[track_caller]
    pub fn check(&self) {
        let model = self.load().unwrap();
        let steps = 0..self.fields["steps"].as_u64().unwrap();
        let outputs: Vec<_> = steps.map(|_| self.call(&model).unwrap()).collect();
        self.assert_expected(outputs.last().unwrap());
    }
}

fn load(path: &Path) -> Result<Model> {
    Runtime::new(Options::default())?.load(path)
}

fn copy(from: &Path, to: &Path) {
    if !from.is_dir() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

/// A frozen graph with the input `x`, the output `y`, and `nodes` in between.
fn graph(nodes: &str) -> Result<Outputs> {
    let text =
        format!("node {{ name: 'x' op: 'Placeholder' attr {{ key: 'dtype' F32 }} }} {nodes}");
    let text =
        text.replace("T=F32", "attr { key: 'T' F32 }").replace("F32", "value { type: DT_FLOAT }");
    let file = tempfile::Builder::new().suffix(".pbtxt").tempfile()?;
    fs::write(&file, text)?;
    load(file.path())?.function("main")?.call([("x", Tensor::scalar(3.0f32))])
}

macro_rules! cases {
    ($($name:ident)+) => {$(
        #[test]
        fn $name() {
            Case::new(stringify!($name)).check();
        }
    )+};
}

cases! {
    control_flow counter dense_tally frozen_loop frozen_text keras3_dense keras3_saved labels quantized retrieval snappy_index tables
    tally tpu_call v1_partitioned v1_references v1_text
}

#[test]
fn a_saved_model_may_be_named_by_its_graph() {
    let case = Case::new("keras3_dense");
    case.assert_expected(&case.call(&load(&case.path(GRAPH)).unwrap()).unwrap());
}

#[test]
fn text_may_have_a_byte_order_mark_and_carriage_returns() {
    let case = Case::new("frozen_text");
    case.replace("graph.pbtxt", "\n", " # é\r\n");
    case.edit("graph.pbtxt", |bytes| drop(bytes.splice(..0, "\u{feff}".bytes()))).check();
}

#[test]
fn an_op_reads_no_file_but_an_asset() {
    let case = Case::new("counter");
    let read = case.load().unwrap().function("read").unwrap();
    let path = Tensor::from_strings(&[], [case.path("case.json").to_str().unwrap()]).unwrap();
    refused(read.call([("path", path)]), &["ReadFile", "not one of the model's assets"]);
}

#[test]
fn a_missing_asset_fails_only_what_reads_it() {
    let case = Case::new("labels");
    fs::remove_file(case.path("saved_model/assets/notes.txt")).unwrap();
    case.check();
    fs::remove_file(case.path("saved_model/assets/labels.txt")).unwrap();
    refused(case.call(&case.load().unwrap()), &["ReadFile", "asset 'labels.txt'"]);
}

#[test]
fn a_file_that_is_no_model_is_named_for_what_it_is() {
    let (binary, text) = (Case::new("counter"), Case::new("v1_text"));
    let read = |case: &Case, file| fs::read(case.path(file)).unwrap();
    let (saved, saved_text) = (read(&binary, GRAPH), read(&text, "saved_model/saved_model.pbtxt"));
    // After its version, the file has one field: a tag, a length and the meta graph.
    let mut meta_graph = &saved[3..];
    prost::encoding::decode_varint(&mut meta_graph).unwrap();
    let hlo = "\u{feff}// Dumped.\r\nHloModule m\r\n\r\nENTRY e {\r\n}".as_bytes();
    for (name, contents, words) in [
        ("m.txt", hlo, &["HLO text", "hlo-translate"][..]),
        ("m.pbtxt", hlo, &["HLO text"]),
        ("m.ckpt.meta", meta_graph, &["meta graph", "import_meta_graph", "SavedModel"]),
        ("m.pb", meta_graph, &["meta graph"]),
        ("m.pb", &saved, &["SavedModel", "call it saved_model.pb"]),
        ("m.bak", &saved, &["call it saved_model.pb"]),
        ("m.pbtxt", &saved_text, &["call it saved_model.pb"]),
        ("m.graph", &read(&Case::new("frozen_loop"), "graph.pb"), &["GraphDef", "in .pb"]),
        ("m.index", &read(&binary, INDEX), &["checkpoint", "tf.saved_model.save"]),
        ("m.keras", b"PK\x03\x04", &["model.export"]),
        ("m.tflite", b"\x1c\0\0\0TFL3", &["TensorFlow Lite"]),
        ("m.tar.gz", b"\x1f\x8b\x08", &["unpack"]),
    ] {
        fs::write(binary.path(name), contents).unwrap();
        refused(load(&binary.path(name)), &[&[name], words].concat());
    }
    refused(load(&binary.path("")), &["its folder 'saved_model' has"]);
    refused(load(&binary.path("saved_model/variables")), &["no saved_model.pb", "checkpoint"]);
}

#[test]
fn a_damaged_file_is_named_with_its_cause() {
    let cut: fn(&mut Vec<u8>) = |bytes| bytes.truncate(bytes.len() / 2);
    let flip: fn(&mut Vec<u8>) = |bytes| bytes[20] ^= 1;
    let pointer: fn(&mut Vec<u8>) = |bytes| *bytes = LFS_POINTER.into();
    let foreign: fn(&mut Vec<u8>) = |bytes| *bytes = b"<!DOCTYPE html>".repeat(100);
    for (file, damage, cause) in [
        (GRAPH, cut, "cut"),
        (GRAPH, Vec::clear, "empty"),
        (GRAPH, pointer, "Git LFS"),
        (GRAPH, foreign, "not a SavedModel"),
        (INDEX, cut, "cut"),
        (INDEX, Vec::clear, "empty"),
        (INDEX, flip, "checksum"),
        (INDEX, pointer, "Git LFS"),
        (INDEX, foreign, "not the index"),
        (SHARD, cut, "cut"),
        (SHARD, Vec::clear, "cut"),
        (SHARD, flip, "checksum"),
        (SHARD, pointer, "Git LFS"),
    ] {
        refused(Case::new("counter").edit(file, damage).load(), &[file, cause]);
    }
}

#[test]
fn a_missing_file_is_named() {
    for file in
        ["saved_model.pb", "variables/variables.index", "variables/variables.data-00001-of-00002"]
    {
        let case = Case::new("v1_partitioned");
        fs::remove_file(case.path("saved_model").join(file)).unwrap();
        assert_eq!(refused(case.load(), &[file]).kind(), ErrorKind::NotFound);
    }
}

#[test]
fn another_models_checkpoint_is_refused() {
    let (case, other) = (Case::new("v1_references"), Case::new("v1_text"));
    copy(&other.path("saved_model/variables"), &case.path("saved_model/variables"));
    refused(case.load(), &[INDEX, "tensor 'Variable' disagrees", "f32[3,2]", "i64[]"]);

    let other = Case::new("counter");
    copy(&other.path("saved_model/variables"), &case.path("saved_model/variables"));
    refused(case.load(), &[INDEX, "tensor 'Variable'", "lacks it"]);
}

#[test]
fn an_asset_must_be_in_the_models_folder() {
    // The name is inside an encoded message, so another must be as long.
    for outside in ["../../../a.txt", "/elsewhere.txt"] {
        let case = Case::new("v1_text");
        case.replace("saved_model/saved_model.pbtxt", "vocabulary.txt", outside);
        refused(case.load(), &[outside, "leaves the model's folder"]);
    }
    let case = Case::new("v1_text");
    let asset = case.path("saved_model/assets/vocabulary.txt");
    fs::remove_file(&asset).unwrap();
    refused(case.load(), &["asset 'vocabulary.txt'"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(case.path("case.json"), asset).unwrap();
        refused(case.load(), &["leaves the model's folder"]);
    }
}

#[test]
fn nodes_may_come_in_any_order_and_call_functions_by_name() {
    let outputs = graph(
        "node { name: 'y' op: 'Twice' input: 'negated:0' input: '^x' }
         node { name: 'negated' op: 'Neg' input: 'x' T=F32 }
         library { function {
           signature { name: 'Twice' input_arg { name: 'a' type: DT_FLOAT }
                                     output_arg { name: 'b' type: DT_FLOAT } }
           node_def { name: 'unused' op: 'Unheard' input: 'nowhere' }
           node_def { name: 'sum' op: 'AddV2' input: ['a', 'a'] T=F32 }
           ret { key: 'b' value: 'sum:z:0' } } }",
    );
    assert_eq!(floats(&outputs.unwrap()["y"]), [-6.0]);
}

#[test]
fn strings_may_be_packed_in_a_tensors_content() {
    let constant = |content: &str| {
        graph(&format!(
            "node {{ name: 'c' op: 'Const' attr {{ key: 'dtype' value {{ type: DT_STRING }} }}
                     attr {{ key: 'value' value {{ tensor {{ dtype: DT_STRING tensor_content: '{content}'
                                                            tensor_shape {{ dim {{ size: 3 }} }} }} }} }} }}
             node {{ name: 'y' op: 'Identity' input: ['c', '^x'] attr {{ key: 'T' value {{ type: DT_STRING }} }} }}"
        ))
    };
    // As TensorFlow's `Tensor::AsProtoTensorContent` writes them.
    let expected = Tensor::from_strings(&[3], ["ab", "", "c"]).unwrap();
    assert_eq!(constant(r"\002\000\001abc").unwrap()["y"], expected);
    for damaged in [r"\002\000\002abc", r"\002\000\001abcd", r"\377"] {
        refused(constant(damaged), &["node 'c'", "its content"]);
    }
}

#[test]
fn a_malformed_graph_is_refused_at_its_node() {
    let y = "node { name: 'y' op: 'Neg' input: 'a' T=F32 }";
    for (a, cause) in [
        ("op: 'AddV2' input: ['x', 'a'] T=F32", "is part of a cycle"),
        ("op: 'Neg' input: 'gone' T=F32", "there is no node 'gone'"),
        ("op: 'Neg' input: ['x', '^gone'] T=F32", "there is no node 'gone'"),
        ("op: 'Neg' input: 'x:one' T=F32", "not the name of a tensor"),
        ("op: 'NoOp' input: '^x'", "has no output 0"),
        ("op: 'Neg' input: ['x', 'x'] T=F32", "takes 1 inputs, but has 2"),
        ("op: 'Neg' input: 'x'", "attribute 'T' must be a type"),
        ("op: 'Unheard' input: 'x'", "no op or function of this name"),
        ("op: 'Unpack' input: 'x' T=F32 attr { key: 'num' value { i: 999999999 } }", "too many"),
    ] {
        refused(graph(&format!("{y} node {{ name: 'a' {a} }}")), &[".pbtxt", "node 'a'", cause]);
    }
    refused(graph(&y.repeat(2)), &["two nodes are named 'y'"]);
    refused(graph("node { name: y }"), &[".pbtxt", "line 1, column", "expected a string"]);
}

#[test]
fn a_graph_that_rules_out_this_reader_is_too_new() {
    let with = |versions: &str| {
        graph(&format!("node {{ name: 'y' op: 'Neg' input: 'x' T=F32 }} versions {{ {versions} }}"))
    };
    with("producer: 9000 min_consumer: 2474 bad_consumers: [2473, 2475]").unwrap();
    for versions in ["min_consumer: 2475", "bad_consumers: [7, 2474]"] {
        assert_eq!(refused(with(versions), &[".pbtxt", "too new"]).kind(), ErrorKind::Unsupported);
    }
    let case = Case::new("v1_text");
    case.replace("saved_model/saved_model.pbtxt", "producer:", "min_consumer: 9000 producer:");
    refused(case.load(), &["saved_model.pbtxt", "too new", "9000"]);

    let module = "module attributes {tf.versions = {min_consumer = 9000 : i32}} {
                    func.func @main() { return }
                  }";
    refused(Loaded::with(Options::default(), module), &["too new"]);
}

#[test]
fn an_attribute_that_nothing_reads_is_refused_at_its_node() {
    let negated = |attribute: &str| {
        graph(&format!(
            "node {{ name: 'y' op: 'Neg' input: 'x' T=F32 attr {{ key: '{attribute}' value {{ b: true }} }} }}"
        ))
    };
    negated("_hint").unwrap();
    assert_eq!(refused(negated("twice"), &["node 'y'", "'twice'"]).kind(), ErrorKind::Unsupported);
}

#[test]
fn no_damage_to_a_graph_is_taken_for_a_bug() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, file) in [("frozen_loop", "graph.pb"), ("v1_references", GRAPH), ("counter", GRAPH)]
    {
        let case = Case::new(name);
        let whole = fs::read(case.path(file)).unwrap();
        for _ in 0..100 {
            let (position, bit) = (random.usize(..whole.len()), random.u8(..8));
            case.edit(file, |bytes| {
                bytes.clone_from(&whole);
                bytes[position] ^= 1 << bit;
            });
            if let Err(error) =
                case.load().and_then(|model| model.function(model.function_names()[0]))
            {
                assert_ne!(error.kind(), ErrorKind::Internal, "{name}, byte {position}: {error}");
            }
        }
    }
}
