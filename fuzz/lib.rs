//! What the fuzz targets share. A panic, an abort, a hang or an internal error is a finding.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use systole::{DType, ErrorKind, Function, Model, Options, Result, Runtime, Tensor, TensorSpec};

/// A program may loop for ever, and that is no finding.
pub const TIME_TO_RUN: Duration = Duration::from_millis(50);
const MOST_INPUT_ELEMENTS: usize = 1 << 16;

/// Loads `bytes` as a file called `name`, and calls each function that it has.
pub fn exercise(name: &str, bytes: &[u8]) {
    let Some(model) = load(&file(name, bytes)) else { return };
    for name in model.function_names() {
        if let Some(function) = accept(model.function(name)) {
            call(&model, &function);
        }
    }
}

fn call(model: &Model, function: &Function) -> Option<()> {
    for spec in function.variables() {
        accept(model.set_variable(spec.name(), ones(spec)?));
    }
    let inputs = function.inputs().iter().map(|spec| Some((spec.name(), ones(spec)?)));
    let inputs: Vec<_> = inputs.collect::<Option<_>>()?;
    accept(function.with_deadline(Instant::now() + TIME_TO_RUN).call(inputs.clone()));
    accept(function.with_deadline(Instant::now() + TIME_TO_RUN).to_stablehlo(inputs)).map(drop)
}

fn ones(spec: &TensorSpec) -> Option<Tensor> {
    let dims = Vec::from_iter(spec.dims().unwrap_or(&[None]).iter().map(|size| size.unwrap_or(2)));
    let count = dims.iter().try_fold(1, |count: usize, &size| count.checked_mul(size));
    let count = count.filter(|&count| count <= MOST_INPUT_ELEMENTS)?;
    accept(match spec.dtype().unwrap_or(DType::F32) {
        DType::String => Tensor::from_strings(&dims, vec!["1"; count]),
        dtype => Tensor::from_slice(&dims, &vec![1; count]).and_then(|ones| ones.cast(dtype)),
    })
}

/// A model with a function for each op that takes one string: its name, its attributes, and the
/// element type of each result.
pub fn decoders(ops: &[(&str, &str, &[&str])]) -> Model {
    let function = |(index, &(name, attributes, results)): (usize, &(&str, &str, &[&str]))| {
        let (count, text) = (results.len(), "tensor<!tf_type.string>");
        let types = Vec::from_iter(results.iter().map(|it| format!("tensor<*x{it}>")));
        format!(
            "func.func @f{index}(%file: {text}) -> {first} {{
               %all:{count} = \"tf.{name}\"(%file) {{{attributes}}} : ({text}) -> ({all})
               return %all#0 : {first}
             }}",
            first = types[0],
            all = types.join(", "),
        )
    };
    let program = String::from_iter(ops.iter().enumerate().map(function));
    load(&file("decoders.mlir", program.as_bytes())).unwrap()
}

/// Gives `bytes` to each function of a model from [`decoders`].
pub fn decode(model: &Model, bytes: &[u8]) {
    let file = Tensor::from_strings(&[], [bytes]).unwrap();
    for name in model.function_names() {
        accept(model.function(name).unwrap().call([("arg0", file.clone())]));
    }
}

pub fn load(path: &Path) -> Option<Model> {
    let mut options = Options::default();
    options.threads = Some(1);
    accept(Runtime::new(options).unwrap().load(path))
}

/// Any refusal is right, unless it blames systole.
pub fn accept<T>(outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|error| assert_ne!(error.kind(), ErrorKind::Internal, "{error}")).ok()
}

/// Writes a file in this process's scratch folder.
pub fn file(name: &str, bytes: &[u8]) -> PathBuf {
    static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());
    let path = FOLDER.path().join(name);
    std::fs::create_dir_all(path.with_file_name("")).unwrap();
    std::fs::write(&path, bytes).unwrap();
    path
}

pub fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../tests/models", name, "saved_model"].iter().collect()
}
