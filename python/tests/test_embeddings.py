"""A recommender on each embedding API, against `TPUEmbeddingForServing`."""

import functools

import numpy as np
import pytest
import tensorflow as tf
import tf_keras
from recommender import (
    REPLICAS,
    ROWS,
    SAMPLES,
    Oracle,
    Recommender,
    api,
    batches,
    engine_optimizers,
    features,
    other_optimizers,
    parse,
    usual_optimizers,
)

import systole

STEPS = 3
APIS = [api.TPUEmbedding, api.TPUEmbeddingV2]


@pytest.fixture
def strategy():
    systole.install(cores=REPLICAS)
    assert tf.distribute.cluster_resolver.TPUClusterResolver.__module__.startswith("systole")
    resolver = tf.distribute.cluster_resolver.TPUClusterResolver(tpu="")
    tf.config.experimental_connect_to_cluster(resolver)
    tf.tpu.experimental.initialize_tpu_system(resolver)
    yield tf.distribute.TPUStrategy(resolver)
    systole.install()


def assert_trains_as_the_oracle(model, optimizers, folder, train):
    data, oracle = batches(STEPS), Oracle(optimizers, model.checkpoint.write(folder / "before"))
    np.testing.assert_allclose(train(data), oracle.train(data), rtol=1e-5)
    np.testing.assert_allclose(model.head.numpy(), oracle.head, atol=1e-5)
    trained = Oracle(optimizers, model.checkpoint.write(folder / "after"))
    for name in ROWS:
        np.testing.assert_allclose(trained.tables[name], oracle.tables[name], atol=1e-5)


@pytest.mark.parametrize("kind", APIS)
@pytest.mark.parametrize("optimizers", [usual_optimizers, other_optimizers])
def test_a_recommender_trains_as_on_a_cpu(strategy, tmp_path, kind, optimizers):
    model = Recommender(strategy, kind, optimizers(), pipeline_execution_with_tensor_core=True)
    assert_trains_as_the_oracle(model, optimizers(), tmp_path, model.train_on_dataset)


def test_a_step_may_enqueue_for_itself(strategy, tmp_path):
    model = Recommender(strategy, api.TPUEmbedding, engine_optimizers())
    train = functools.partial(model.train_on_dataset, enqueues_in_step=True)
    assert_trains_as_the_oracle(model, engine_optimizers(), tmp_path, train)


def test_run_takes_the_whole_loop_and_changes_no_table_if_it_fails(strategy, tmp_path):
    model = Recommender(strategy, api.TPUEmbedding, usual_optimizers())

    def failing(data):
        model.train_on_arrays(data)
        tf.debugging.assert_less(runs.assign_add(1), 2)

    def train(data):
        with pytest.raises(systole.SystoleError, match="Assert"):
            systole.run(failing, data, steps=2)
        return systole.run(model.train_on_arrays, data)

    runs = tf.Variable(0)
    assert_trains_as_the_oracle(model, usual_optimizers(), tmp_path, train)


@pytest.mark.parametrize("kind", APIS)
def test_training_resumes_from_a_checkpoint_with_its_slots(strategy, tmp_path, kind):
    model, data = Recommender(strategy, kind, usual_optimizers()), batches(1)
    checkpoint = tf.train.Checkpoint(model.embedding, w=model.head)
    model.train_on_dataset(data)
    path = checkpoint.write(tmp_path / "state")
    losses = [model.train_on_dataset(data).numpy() for _ in range(2)]
    checkpoint.read(path)
    assert [model.train_on_dataset(data).numpy() for _ in range(2)] == losses
    assert losses[1] < losses[0]


def test_a_saved_model_serves_the_engines_latest_tables(strategy, tmp_path):
    model = Recommender(strategy, api.TPUEmbedding, usual_optimizers())
    model.train_on_dataset(batches(1))
    served = tf.Module()
    served.embedding = model.embedding

    @tf.function(input_signature=[tf.TensorSpec([None], tf.int32)])
    def look_up(ids):
        tables = {it.name: rows for it, rows in model.embedding.embedding_tables.items()}
        return tf.gather(tables["users"], ids)

    served.look_up = look_up
    tf.saved_model.save(served, tmp_path / "served")
    found = systole.load(tmp_path / "served")(ids=np.arange(ROWS["users"], dtype=np.int32))
    trained = Oracle(usual_optimizers(), model.checkpoint.write(tmp_path / "tables"))
    np.testing.assert_array_equal(found["output_0"], trained.tables["users"])


def test_sequences_and_quantization_in_separate_functions(strategy, tmp_path):
    def configs(quantization):
        table = api.TableConfig(9, 2, name="t", quantization_config=quantization)
        return [api.FeatureConfig(table, max_sequence_length=2) for _ in range(2)]

    with strategy.scope():
        embedding = api.TPUEmbedding(configs(api.QuantizationConfig(9, -1.0, 1.0)), api.SGD())
    ragged = tf.ragged.constant([[1, 2, 3], [], [8]])

    @tf.function
    def enqueue(ragged):
        sparse = tf.SparseTensor(ragged.to_sparse().indices, ragged.values, [3, 3])
        embedding.enqueue([ragged, sparse], training=False)

    enqueue(ragged)
    found = tf.function(lambda: strategy.run(embedding.dequeue))()
    served = api.TPUEmbeddingForServing(configs(None), None)
    tf.train.Checkpoint(served).read(tf.train.Checkpoint(embedding).write(tmp_path / "tables"))
    for own, expected in zip(found, served([ragged, ragged.to_sparse()]), strict=True):
        np.testing.assert_allclose(own.values[1], np.floor(np.clip(expected, -1, 1) * 4 + 0.5) / 4)


def test_sparse_cores_take_ids_that_were_sorted_outside_the_step(strategy, tmp_path):
    model = Recommender(strategy, api.TPUEmbeddingV2, usual_optimizers())
    ids, weights, _ = parse({name: tf.constant(x[0, 0]) for name, x in batches(1).items()})

    @tf.function
    def look_up():
        sorted_ids = model.embedding.enqueue(ids, weights)
        return strategy.run(lambda ids: model.embedding.dequeue(ids)[0], [sorted_ids])

    served = api.TPUEmbeddingForServing(features(usual_optimizers()), None)
    path = model.checkpoint.write(tmp_path / "tables")
    tf.train.Checkpoint(embedding=served).read(path).expect_partial()
    for name, found in look_up().items():
        np.testing.assert_allclose(found.values[1], served(ids, weights)[name], atol=1e-6)


def test_sparse_cores_have_the_limits_that_their_statistics_tell(strategy):
    config = api.FeatureConfig(api.TableConfig(64, 8, name="t"), output_shape=[2 * SAMPLES])
    ids = tf.ragged.constant([[0, 8, 16], [8], *[[1]] * 6])
    most, unique = api.TPUEmbeddingV2.compute_sparse_core_stats(ids, config, REPLICAS, 4, api.SGD())
    assert (int(most["t"]), int(unique["t"])) == (4, 3)
    limits = api.SparseCoreEmbeddingConfig(max_ids_per_table={"t": 3})
    with strategy.scope():
        embedding = api.TPUEmbeddingV2(config, api.SGD(), sparse_core_embedding_config=limits)
    embedding.build()
    with pytest.raises(tf.errors.InvalidArgumentError, match="gets 4 ids.*max_ids_per_table"):
        tf.function(lambda: strategy.run(lambda: embedding(ids)[0]))()
    shards = embedding.embedding_table_shards["t"]
    assert [shard.shape for _, shard in shards] == [(32, 8)] * REPLICAS


def test_one_engine_serves_one_embedding_and_names_what_it_lacks(strategy):
    decaying = dict.fromkeys(ROWS, api.SGD(weight_decay_factor=0.1))
    with pytest.raises(tf.errors.UnimplementedError, match="weight_decay_factor"):
        Recommender(strategy, api.TPUEmbedding, decaying)
    Recommender(strategy, api.TPUEmbedding, usual_optimizers())
    with pytest.raises(RuntimeError, match="already initialized"):
        Recommender(strategy, api.TPUEmbedding, usual_optimizers())


def test_keras_fits_a_model_that_builds_its_embedding_in_the_first_step(strategy):
    class Model(tf_keras.Model):
        def __init__(self):
            super().__init__()
            table = api.TableConfig(4, 1, tf.zeros_initializer(), api.SGD(1.0))
            self.embedding = api.TPUEmbedding(api.FeatureConfig(table), None)
            self.anchor = tf.Variable(0.0)

        def call(self, ids):
            @tf.custom_gradient
            def look_up(anchor):
                def send(gradient):
                    self.embedding.apply_gradients(gradient, name="call")
                    return tf.zeros_like(anchor)

                return self.embedding.dequeue(name="call"), send

            # With a name, the bridge finds out whether the step trains.
            self.embedding.enqueue(ids, name="call")
            return look_up(self.anchor.read_value())

    with strategy.scope():
        model = Model()
        model.compile("sgd", "mse")
    rows = tf.data.Dataset.from_tensors((tf.range(4), tf.ones([4, 1]))).repeat()
    on_host = tf.distribute.InputOptions(experimental_fetch_to_device=False)
    data = strategy.experimental_distribute_dataset(rows, on_host)
    steps = {"epochs": 2, "steps_per_epoch": 1, "validation_steps": 1}
    history = model.fit(data, validation_data=data, verbose=0, **steps).history
    # Each step halves every row's error.
    assert history == {"loss": [1, 1 / 4], "val_loss": [1 / 4, 1 / 16]}
