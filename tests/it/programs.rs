//! Small programs, and short ways to load and call them.

use systole::{Element, Function, Model, Options, Outputs, Result, Runtime, Tensor};

/// Wraps the ops of one replica in a TPU computation.
///
/// The program's inputs are `x`, an `f32` array with a row for each replica, and the variable
/// `arg1`, of which each replica has a copy. `body` sees its own row as `%x` and its copy as `%v`,
/// and defines `%y`. `result0` joins every replica's `%y`. `T` stands for any `f32` tensor, `I` for
/// an `i32` scalar, `B` for a boolean one and `V` for a variable.
pub fn replicated(replicas: usize, body: &str) -> String {
    let each =
        |item: &dyn Fn(usize) -> String| (0..replicas).map(item).collect::<Vec<_>>().join(", ");
    let (xs, ys) = (each(&|i| format!("%xs#{i}")), each(&|i| format!("%ys#{i}")));
    let types = each(&|_| "T".into());
    expand(&format!(
        r#"func.func @main(%all: T {{tf._user_specified_name = "x"}},
                           %packed: V {{tf._composite_device = "/device:COMPOSITE:0"}}) -> T {{
          %xs:{replicas} = "tf.Unpack"(%all) : (T) -> ({types})
          "tf.TPUReplicateMetadata"() {{_tpu_replicate = "c", num_replicas = {replicas} : i64}} : () -> ()
          %x = "tf.TPUReplicatedInput"({xs}) : ({types}) -> T
          %v = "tf.TPUReplicatedInput"(%packed) {{is_packed = true, is_mirrored_variable = true}} : (V) -> V
          %y = "tf.StatefulPartitionedCall"(%x, %v)
            {{_tpu_replicate = "c", f = @replica, config = "", config_proto = "", executor_type = ""}} : (T, V) -> T
          %ys:{replicas} = "tf.TPUReplicatedOutput"(%y) : (T) -> ({types})
          %joined = "tf.Pack"({ys}) : ({types}) -> T
          return %joined : T
        }}
        func.func private @replica(%x: T, %v: V) -> T {{
          {body}
          return %y : T
        }}"#
    ))
}

/// Defines `%sum`, the sum of `%x` over all replicas.
pub fn sum_over(replicas: usize) -> String {
    let group: Vec<usize> = (0..replicas).collect();
    format!(
        r#"%group = "tf.Const"() {{value = dense<[{group:?}]> : tensor<1x{replicas}xi32>}} : () -> tensor<1x{replicas}xi32>
           %sum = "tf.CrossReplicaSum"(%x, %group) : (T, tensor<1x{replicas}xi32>) -> T
        "#
    )
}

/// A [`replicated`] program that adds the sum of all rows to its variable, and negates each row.
pub fn accumulate(replicas: usize) -> String {
    let body = r#""tf.AssignAddVariableOp"(%v, %sum) : (V, T) -> ()
                  %y = "tf.Neg"(%x) : (T) -> T"#;
    replicated(replicas, &(sum_over(replicas) + body))
}

/// Spells out the one-letter types of [`replicated`].
pub fn expand(text: &str) -> String {
    let words = text.split_inclusive(|c: char| !c.is_alphanumeric());
    let words = words.map(|word| {
        match word.split_at(word.trim_end_matches(|c: char| !c.is_alphanumeric()).len()) {
            ("T", rest) => format!("tensor<*xf32>{rest}"),
            ("I", rest) => format!("tensor<i32>{rest}"),
            ("B", rest) => format!("tensor<i1>{rest}"),
            ("V", rest) => format!("tensor<*x!tf_type.resource>{rest}"),
            _ => word.to_owned(),
        }
    });
    words.collect()
}

pub fn options(edit: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    edit(&mut options);
    options
}

pub struct Loaded {
    pub runtime: Runtime,
    pub model: Model,
    pub function: Function,
}

impl Loaded {
    pub fn new(text: &str) -> Self {
        Self::with(Options::default(), text).unwrap()
    }

    pub fn with(options: Options, text: &str) -> Result<Self> {
        let runtime = Runtime::new(options)?;
        let model = runtime.load_text(&expand(text))?;
        Ok(Self { function: model.default_function()?, runtime, model })
    }

    /// Sets the variable of a [`replicated`] program.
    pub fn holding(self, values: &[f32]) -> Self {
        self.model.set_variable("arg1", vector(values)).unwrap();
        self
    }

    pub fn held(&self) -> Vec<f32> {
        floats(&self.model.variable("arg1").unwrap())
    }

    /// Calls with inputs by position.
    pub fn call(&self, inputs: &[Tensor]) -> Result<Outputs> {
        let names = self.function.inputs().iter().map(|input| input.name());
        self.function.call(names.zip(inputs.iter().cloned()))
    }

    /// The floats of the first result.
    pub fn run(&self, inputs: &[Tensor]) -> Vec<f32> {
        floats(&self.call(inputs).unwrap()["result0"])
    }
}

pub fn vector<T: Element>(values: &[T]) -> Tensor {
    Tensor::from_slice(&[values.len()], values).unwrap()
}

pub fn matrix(rows: usize, values: &[f32]) -> Tensor {
    Tensor::from_slice(&[rows, values.len() / rows], values).unwrap()
}

pub fn floats(tensor: &Tensor) -> Vec<f32> {
    tensor.as_slice().unwrap().to_vec()
}

/// Asserts that `outcome` is an error that mentions each of `words`, and returns it.
#[track_caller]
pub fn refused<T>(outcome: Result<T>, words: &[&str]) -> systole::Error {
    let Err(error) = outcome else { panic!("expected an error with {words:?}") };
    for word in words {
        assert!(error.to_string().contains(word), "'{word}' is not in: {error}");
    }
    error
}
