"""Ways of building and saving a model that the Keras suites do not cover."""

import tempfile
from typing import Any

import keras
import numpy as np
import tensorflow as tf
import tf_keras
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2
from tf_keras.api._v1.keras.__internal__ import legacy

from .. import models
from ..case import Data, byte_strings
from ..export_graph import Fetches, graph_case, v1
from ..export_saved_model import Servable, keras3_export, saved_model_case, tf_keras_save
from ..targets import Tpu, split_host_into_devices
from .serving import saver


@saved_model_case("idiom", steps=3, rtol=1e-3)
def training_signature(d: Data) -> Servable:
    """A signature that trains a convolutional network with Adam."""
    model, optimizer = models.cnn(tf_keras), tf_keras.optimizers.Adam(0.01)
    train = models.replica_step(model, optimizer)
    specs = {"x": tf.TensorSpec([None, 12, 12, 3]), "labels": tf.TensorSpec([None], tf.int32)}
    state = [model, optimizer]
    save = saver(state, lambda x, labels: {"loss": train(x, labels)}, **specs)
    return Servable(save, {"x": d.floats(4, 12, 12, 3), "labels": d.ints(5, 4)})


@saved_model_case("idiom")
def saved_twice(d: Data) -> Servable:
    """A loaded model with a new head, as transfer learning makes."""
    path = tempfile.mkdtemp()
    models.perturb(models.cnn(tf_keras), d.floats).save(path, save_format="tf")
    base, head = tf.saved_model.load(path), tf.Variable(d.floats(5, 2))
    save = saver([base, head], lambda x: {"y": base(x) @ head}, x=tf.TensorSpec([None, 12, 12, 3]))
    return Servable(save, {"x": d.floats(2, 12, 12, 3)})


@saved_model_case("idiom")
def saved_from_strategy(d: Data) -> Servable:
    """A model whose variables were mirrored by TPUStrategy."""
    split_host_into_devices()
    with Tpu().strategy(2).scope():
        model = models.mlp(tf_keras, [4, 6, 2])
    return tf_keras_save(model, {"features": d.floats(3, 4)})


@saved_model_case("idiom", rtol=2e-2, atol=2e-2)
def mixed_precision(d: Data) -> Servable:
    """Float32 variables under a bfloat16 computation."""
    keras.mixed_precision.set_global_policy("mixed_bfloat16")
    inner = models.perturb(models.cnn(keras), d.floats)
    model = keras.Model(inner.input, keras.layers.Softmax(dtype="float32")(inner.output))
    return keras3_export(model, {"image": d.floats(2, 12, 12, 3)})


@saved_model_case("idiom")
def functional_loops(d: Data) -> Servable:
    """map_fn, scan, switch_case and an assertion, over a batch of unknown size."""

    def serve(x: tf.Tensor) -> dict[str, tf.Tensor]:
        tf.debugging.assert_less(x, 100.0)
        branches = [lambda: -x, lambda: x * 2, lambda: x + 1]
        return {
            "sorted": tf.map_fn(tf.sort, x),
            "running": tf.scan(lambda total, row: 0.5 * total + row, x),
            "chosen": tf.switch_case(tf.shape(x)[0] % 3, branches),
        }

    return Servable(saver([], serve, x=tf.TensorSpec([None, 3])), {"x": d.floats(4, 3)})


@saved_model_case("idiom")
def greedy_decoder(d: Data) -> Servable:
    """Generates tokens into a growing TensorArray, with a growing cache, until one repeats."""
    table = tf.Variable(d.floats(12, 4))

    def serve(token: tf.Tensor) -> dict[str, tf.Tensor]:
        def body(tokens: tf.TensorArray, last: tf.Tensor, cache: tf.Tensor, _: Any) -> Any:
            cache = tf.concat([cache, tf.gather(table, last)[None]], 0)
            new = tf.argmin(tf.linalg.matvec(table, tf.reduce_sum(cache, 0)), output_type=tf.int32)
            return tokens.write(tokens.size(), new), new, cache, tf.not_equal(new, last)

        start = (tf.TensorArray(tf.int32, 0, dynamic_size=True), token, tf.zeros([0, 4]), True)
        shapes = (None, tf.TensorShape([]), tf.TensorShape([None, 4]), tf.TensorShape([]))
        end = tf.while_loop(lambda *state: state[3], body, start, shapes, maximum_iterations=6)
        return {"tokens": end[0].stack()}

    return Servable(saver(table, serve, token=tf.TensorSpec([], tf.int32)), {"token": d.ints(12)})


@saved_model_case("idiom")
def detector_head(d: Data) -> Servable:
    """Resizing, masking by score and non-maximum suppression."""

    def serve(image: tf.Tensor) -> dict[str, tf.Tensor]:
        cells = tf.reshape(tf.image.resize(tf.cast(image, tf.float32) / 255, [4, 4]), [-1, 3])
        cells = tf.boolean_mask(cells, cells[:, 2] > 0.4)
        boxes = tf.concat([cells[:, :2], cells[:, :2] + 0.3], 1)
        return {"boxes": tf.gather(boxes, tf.image.non_max_suppression(boxes, cells[:, 2], 5, 0.3))}

    save = saver([], serve, image=tf.TensorSpec([None, None, 3], tf.uint8))
    return Servable(save, {"image": d.ints(256, 9, 7, 3, dtype=np.uint8)})


@saved_model_case("idiom")
def bag_of_words(d: Data) -> Servable:
    """Ragged tokens, hashed and averaged by a sparse lookup."""
    table = tf.Variable(d.floats(16, 3))

    def serve(text: tf.Tensor) -> dict[str, tf.Tensor]:
        ids = tf.strings.to_hash_bucket_fast(tf.strings.split(text), 16)
        means = tf.nn.safe_embedding_lookup_sparse(table, ids.to_sparse())
        return {"means": means, "sums": tf.reduce_sum(tf.gather(table, ids), axis=1)}

    save = saver(table, serve, text=tf.TensorSpec([None], tf.string))
    return Servable(save, {"text": byte_strings([b"one beat", b"", b"and another beat"])})


@graph_case("idiom")
def v1_dynamic_rnn(d: Data) -> Fetches:
    """tf.nn.dynamic_rnn: a loop of switches and merges over TensorArrays."""
    x, lengths = v1.placeholder(tf.float32, [None, None, 3], "x"), v1.placeholder("int32", 2, "n")
    outputs, state = v1.nn.dynamic_rnn(legacy.rnn_cell.LSTMCell(4), x, lengths, dtype=tf.float32)
    inputs = {"x": d.floats(2, 5, 3), "n": np.array([5, 2], np.int32)}
    return Fetches(inputs, {"outputs": outputs, "state": state.h})


@graph_case("idiom")
def v1_layers(d: Data) -> Fetches:
    """Batch norm and dropout behind a training flag that has a default."""
    x = v1.placeholder(tf.float32, [None, 8, 8, 2], "x")
    training = v1.placeholder_with_default(False, [])
    y = legacy.layers.batch_normalization(legacy.layers.conv2d(x, 4, 3), training=training)
    y = legacy.layers.flatten(legacy.layers.dropout(tf.nn.lrn(y), training=training))
    return Fetches({"x": d.floats(2, 8, 8, 2)}, {"y": legacy.layers.dense(y, 3)})


@graph_case("idiom", steps=3, rtol=1e-3)
def v1_training(d: Data) -> Fetches:
    """A signature that runs tf.train.AdamOptimizer on reference variables, one of them sparsely."""
    ids, table = v1.placeholder(tf.int32, [None], "ids"), v1.Variable(d.floats(6, 3))
    loss = tf.nn.l2_loss(tf.gather(table, ids) @ v1.Variable(d.floats(3, 2)))
    with tf.control_dependencies([v1.train.AdamOptimizer(0.1).minimize(loss)]):
        return Fetches({"ids": d.ints(6, 5)}, {"loss": tf.identity(loss)})


@graph_case("idiom")
def v1_feature_columns(d: Data) -> Fetches:
    """What an Estimator exported: serialized examples, parsed into feature columns."""
    column = v1.feature_column
    city = column.categorical_column_with_vocabulary_list(
        "city", ["Oslo", "Lima"], num_oov_buckets=1
    )
    age = column.bucketized_column(column.numeric_column("age"), [20, 40])
    columns = [column.embedding_column(city, 3), age]
    examples = v1.placeholder(tf.string, [None], "examples")
    features = v1.parse_example(examples, column.make_parse_example_spec(columns))

    def example(city: bytes, age: float) -> bytes:
        values = {
            "age": {"float_list": {"value": [age]}},
            "city": {"bytes_list": {"value": [city]}},
        }
        return bytes(
            tf.train.Example(features={"feature": values}).SerializeToString(deterministic=True)
        )

    inputs = {"examples": byte_strings([example(b"Lima", 31.3), example(b"Pune", 7.1)])}
    return Fetches(inputs, {"y": column.input_layer(features, columns)})


@graph_case("idiom")
def frozen_keras_lstm(d: Data) -> Fetches:
    """convert_variables_to_constants_v2, which lowers a Keras loop to switches and merges."""
    with tf.__internal__.eager_context.eager_mode():
        v1.enable_control_flow_v2()
        v1.enable_resource_variables()
        model = keras.Sequential([keras.Input((4, 3)), keras.layers.LSTM(5, use_cudnn=False)])
        function = tf.function(model, autograph=False)
        frozen = convert_variables_to_constants_v2(
            function.get_concrete_function(tf.TensorSpec([None, 4, 3]))
        )
    x = v1.placeholder(tf.float32, [None, 4, 3], "x")
    definition, ends = frozen.graph.as_graph_def(), [frozen.outputs[0].name]
    (y,) = tf.import_graph_def(definition, {frozen.inputs[0].name: x}, ends)
    return Fetches({"x": d.floats(2, 4, 3)}, {"y": y}, "graph.pb")
