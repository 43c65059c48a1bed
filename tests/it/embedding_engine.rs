//! The engine of `TPUEmbedding`: what its calls share, keep and refuse.

use systole::{EmbeddingEngine, Model, Options, Result, Runtime, Tensor};

use crate::programs::{expand, floats, matrix, refused, vector};

/// Table `t` has 5 rows of 1, and SGD at a rate of 1. Its feature has 2 samples on each core.
const CONFIG: &str =
    r"\0A\12\0A\01t\10\05\18\01\2A\09\22\00\6A\05\0D\00\00\80\3F\10\02\52\03\1A\01\02";

/// `train` gives each activation itself as its gradient.
const PROGRAM: &str = r#"
!ids = tensor<*xi32>
!mode = tensor<!tf_type.string>
func.func @load(%first: T, %second: T) {
  "tf.ConfigureTPUEmbedding"() {config = "CONFIG"} : () -> ()
  "tf.LoadTPUEmbeddingStochasticGradientDescentParameters"(%first)
    {table_name = "t", num_shards = 2, shard_id = 0} : (T) -> ()
  "tf.LoadTPUEmbeddingStochasticGradientDescentParameters"(%second)
    {table_id = 0, num_shards = 2, shard_id = 1} : (T) -> ()
  return
}
func.func @retrieve() -> T {
  %table = "tf.RetrieveTPUEmbeddingStochasticGradientDescentParameters"()
    {table_name = "t", num_shards = 1, shard_id = 0, config = "CONFIG"} : () -> T
  return %table : T
}
func.func @enqueue(%first: !ids, %second: !ids, %mode: !mode) {
  %dense = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> !ids
  %ones = "tf.Const"() {value = dense<> : tensor<0xf32>} : () -> T
  "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%dense, %first, %ones, %mode)
    {device_ordinal = 0} : (!ids, !ids, T, !mode) -> ()
  "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%dense, %second, %ones, %mode)
    {device_ordinal = 1} : (!ids, !ids, T, !mode) -> ()
  return
}
func.func @look_up() -> (T, T) {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "a", num_replicas = 2} : () -> ()
  %x = "tf.RecvTPUEmbeddingActivations"() {_tpu_replicate = "a", config = "CONFIG"} : () -> T
  %each:2 = "tf.TPUReplicatedOutput"(%x) : (T) -> (T, T)
  return %each#0, %each#1 : T, T
}
func.func @train(%succeeds: B) {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "b", num_replicas = 2} : () -> ()
  %x = "tf.RecvTPUEmbeddingActivations"() {_tpu_replicate = "b", config = "CONFIG"} : () -> T
  "tf.SendTPUEmbeddingGradients"(%x)
    {_tpu_replicate = "b", config = "CONFIG", operandSegmentSizes = array<i32: 1, 0>} : (T) -> ()
  "tf.Assert"(%succeeds, %succeeds) : (B, B) -> ()
  return
}"#;

struct Engine(Model);

impl Engine {
    fn with(config: &str) -> Self {
        let text = expand(PROGRAM).replace("CONFIG", config);
        Self(Runtime::new(Options::default()).unwrap().load_text(&text).unwrap())
    }

    fn loaded() -> Self {
        let engine = Self::with(CONFIG);
        engine.load().unwrap();
        engine
    }

    fn call(&self, function: &str, inputs: &[Tensor]) -> Result<Vec<f32>> {
        let results = self.0.function(function)?.call_positional(inputs.to_vec())?;
        Ok(results.iter().flat_map(floats).collect())
    }

    fn load(&self) -> Result<Vec<f32>> {
        self.call("load", &[matrix(3, &[1.0, 2.0, 3.0]), matrix(2, &[4.0, 5.0])])
    }

    fn enqueue(&self, first: &[i32], second: &[i32], mode: &str) -> &Self {
        let mode = Tensor::from_strings(&[], [mode]).unwrap();
        self.call("enqueue", &[vector(first), vector(second), mode]).unwrap();
        self
    }

    fn look_up(&self) -> Result<Vec<f32>> {
        self.call("look_up", &[])
    }

    fn train(&self, succeeds: bool) -> Result<Vec<f32>> {
        self.call("train", &[Tensor::scalar(succeeds)])
    }

    fn table(&self) -> Vec<f32> {
        self.call("retrieve", &[]).unwrap()
    }
}

#[test]
fn batches_wait_in_order_and_a_rows_gradients_are_summed_over_the_cores() {
    let engine = Engine::loaded();
    engine.enqueue(&[0, 3], &[3, 3], "train").enqueue(&[3, 4], &[1], "inference");
    engine.train(true).unwrap();
    assert_eq!(engine.look_up().unwrap(), [-8.0, 5.0, 2.0, 0.0]);
    assert_eq!(engine.table(), [0.0, 2.0, 3.0, -8.0, 5.0]);
}

#[test]
fn rows_may_be_dealt_to_the_shards_in_turn() {
    let engine = Engine::with(&format!(r"{CONFIG}\30\01"));
    engine.load().unwrap();
    assert_eq!(engine.table(), [1.0, 4.0, 2.0, 5.0, 3.0]);
}

#[test]
fn a_failed_call_changes_no_table_and_leaves_no_batch_behind() {
    let engine = Engine::loaded();
    refused(engine.enqueue(&[0, 1], &[2, 3], "train").train(false), &["Assert"]);
    assert_eq!(engine.table(), [1.0, 2.0, 3.0, 4.0, 5.0]);
    refused(engine.look_up(), &["core 0 waits for embedding features"]);
    engine.enqueue(&[4], &[], "train").train(true).unwrap();
    assert_eq!(engine.table(), [1.0, 2.0, 3.0, 4.0, 0.0]);
}

#[test]
fn the_tables_are_in_the_checkpoint() {
    let (engine, folder) = (Engine::loaded(), tempfile::tempdir().unwrap());
    engine.enqueue(&[1], &[], "train").train(true).unwrap();
    engine.0.save_variables(folder.path().join("state")).unwrap();
    let resumed = Engine::with(CONFIG);
    resumed.0.restore_variables(folder.path().join("state")).unwrap();
    assert_eq!(resumed.table(), [1.0, 0.0, 3.0, 4.0, 5.0]);
}

#[test]
fn models_share_an_engine_only_if_they_are_told_to() {
    let (loading, reading, apart) = [(); 3].map(|()| Engine::with(CONFIG)).into();
    let shared = EmbeddingEngine::default();
    loading.0.share_embedding_engine(&shared).unwrap();
    reading.0.share_embedding_engine(&shared).unwrap();
    loading.load().unwrap();
    assert_eq!(reading.table(), [1.0, 2.0, 3.0, 4.0, 5.0]);
    assert_eq!(shared.arrays().unwrap()[0].0, "t/.EMBEDDING/parameters");
    refused(apart.call("retrieve", &[]), &["table 't'", "not been loaded"]);
    refused(apart.0.share_embedding_engine(&shared), &["already"]);
}

#[test]
fn misuse_is_an_error_and_never_a_wrong_update() {
    let engine = Engine::loaded();
    refused(engine.enqueue(&[5], &[0], "train").train(true), &["id 5", "5 rows of table 't'"]);
    refused(engine.enqueue(&[-1], &[0], "train").train(true), &["feature '0'", "negative"]);
    refused(engine.enqueue(&[0; 3], &[0], "train").train(true), &["3 ids are too many"]);
    refused(engine.enqueue(&[0], &[0], "inference").train(true), &["no training batch"]);
    engine.enqueue(&[0], &[0], "train").look_up().unwrap();
    refused(engine.enqueue(&[1], &[1], "train").train(true), &["training=False"]);
    refused(engine.call("load", &[matrix(2, &[0.0; 2]), matrix(2, &[0.0; 2])]), &["[3, 1]"]);
    assert_eq!(engine.table(), [1.0, 2.0, 3.0, 4.0, 5.0]);
}

#[test]
fn what_the_engine_lacks_is_refused_by_name() {
    let with_options = |options: &str| {
        let added = options.len() / 3;
        let longer = format!(r"\0A\{:02X}\0A\01t\10\05\18\01\2A\{:02X}", 0x12 + added, 9 + added);
        let rest = CONFIG.split_once(r"\2A\09").unwrap().1;
        Engine::with(&format!("{longer}{}", rest.replace(r"\3F", &format!(r"\3F{options}")))).load()
    };
    refused(with_options(r"\4A\00"), &["table 't'", "RmsProp"]);
    refused(with_options(r"\85\01\00\00\80\3E"), &["weight_decay_factor"]);
    refused(with_options(r"\1A\00\88\01\02"), &["use_gradient_accumulation"]);
    refused(Engine::with(&format!(r"{CONFIG}\5A\04\08\01\10\02")).load(), &["spmd_sharding"]);
}
