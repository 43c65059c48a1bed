"""SavedModel directories with checkpoints."""

from collections.abc import Callable
from typing import Any

import jax
import keras
import numpy as np
import tensorflow as tf
import tf_keras
from jax.experimental import jax2tf

from .. import models
from ..case import Data, byte_strings
from ..export_saved_model import Servable, keras3_export, saved_model_case, tf_keras_save


def saver(state: Any, serve: Callable[..., Any], **specs: tf.TensorSpec) -> Callable[[str], None]:
    """Saves `serve` as the default signature of an object that tracks `state`."""
    root = tf.Module()
    root.state = state
    signature = tf.function(serve, autograph=False).get_concrete_function(**specs)
    return lambda path: tf.saved_model.save(root, path, signature)


def on_some_core(fn: Callable[..., Any], *args: tf.Tensor) -> list[tf.Tensor]:
    """Calls `fn` the way TPU serving graphs do: a cluster behind TPUPartitionedCall."""

    @tf.function(autograph=False)
    def tpu_func(*xs: tf.Tensor) -> Any:
        return tf.compat.v1.tpu.rewrite(fn, list(xs))

    callee = tpu_func.get_concrete_function(*map(tf.TensorSpec.from_tensor, args))
    callee.add_to_graph(tf.compat.v1.get_default_graph())
    return tf.raw_ops.TPUPartitionedCall(
        args=[*args, *callee.captured_inputs],
        device_ordinal=tf.raw_ops.TPUOrdinalSelector(),
        Tout=[output.dtype for output in callee.outputs],
        f=callee,
    )


@saved_model_case("savedmodel")
def keras3_mlp(d: Data) -> Servable:
    """A Keras 3 MLP written by Model.export; no TPU ops, unknown batch size."""
    model = models.perturb(models.mlp(keras, [12, 24, 5]), d.floats)
    return keras3_export(model, {"features": d.floats(3, 12)})


@saved_model_case("savedmodel")
def keras3_cnn(d: Data) -> Servable:
    """A Keras 3 CNN whose batch norm is spelled as elementwise ops."""
    model = models.perturb(models.cnn(keras), d.floats)
    return keras3_export(model, {"image": d.floats(2, 12, 12, 3)})


@saved_model_case("savedmodel")
def keras3_transformer(d: Data) -> Servable:
    """A two-block Keras 3 transformer encoder."""
    model = models.transformer(keras, 50, 10, width=16, heads=4, depth=2, classes=3)
    return keras3_export(models.perturb(model, d.floats), {"tokens": d.ints(50, 2, 10)})


@saved_model_case("savedmodel")
def tf_keras_mlp(d: Data) -> Servable:
    """A compiled and fitted tf_keras MLP: its checkpoint also holds optimizer and metric state."""
    model = models.mlp(tf_keras, [12, 24, 5])
    model.compile("adam", "mse")
    model.train_on_batch(d.floats(8, 12), d.floats(8, 5))
    return tf_keras_save(model, {"features": d.floats(3, 12)})


@saved_model_case("savedmodel")
def tf_keras_cnn(d: Data) -> Servable:
    """A tf_keras CNN with FusedBatchNormV3 in inference mode."""
    model = models.perturb(models.cnn(tf_keras), d.floats)
    return tf_keras_save(model, {"image": d.floats(2, 12, 12, 3)})


@saved_model_case("savedmodel")
def tf_keras_transformer(d: Data) -> Servable:
    """A tf_keras transformer encoder, whose Dense layers compute shapes at run time."""
    model = models.transformer(tf_keras, 50, 10, width=16, heads=4, depth=1, classes=3)
    return tf_keras_save(models.perturb(model, d.floats), {"tokens": d.ints(50, 2, 10)})


@saved_model_case("savedmodel")
def tpu_serving(d: Data) -> Servable:
    """A TPU serving graph: BatchFunction calls TPUPartitionedCall, which holds the cluster."""
    model = models.perturb(models.mlp(tf_keras, [12, 24, 5]), d.floats)

    def predict(x: tf.Tensor) -> tf.Tensor:
        return tf.nn.softmax(model(x))

    @tf.nondifferentiable_batch_function(1, 8, 1000, allowed_batch_sizes=[4, 8], autograph=False)
    def batched(x: tf.Tensor) -> tf.Tensor:
        return on_some_core(predict, x)[0]

    save = saver(
        model.weights,
        lambda features: {"probabilities": batched(features)},
        features=tf.TensorSpec([None, 12]),
    )
    return Servable(
        save,
        {"features": d.floats(3, 12)},
        twin=lambda features: {"probabilities": predict(features)},
    )


@saved_model_case("savedmodel")
def hash_table(d: Data) -> Servable:
    """Words go through a hash table, which the model's init op must fill, into an embedding."""
    words = ["systole", "diastole", "atrium", "ventricle", "aorta"]
    ids = tf.constant([3, 1, 4, 2, 5], tf.int64)
    table = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(words, ids), 0)
    embedding = tf.Variable(d.floats(6, 4))

    def serve(words: tf.Tensor) -> dict[str, tf.Tensor]:
        found = table.lookup(words)
        return {"ids": found, "vectors": tf.gather(embedding, found)}

    save = saver([table, embedding], serve, words=tf.TensorSpec([None], tf.string))
    return Servable(save, {"words": byte_strings([b"aorta", b"valve", b"systole", b""])})


@saved_model_case("savedmodel", steps=3)
def stateful_signature(d: Data) -> Servable:
    """A named signature that updates restored variables, two of which share the name 'v'."""
    mean, count = tf.Variable(d.floats(4), name="v"), tf.Variable(np.int64(0), name="v")
    count.assign(5)

    @tf.function(input_signature=[tf.TensorSpec([None, 4], name="x")], autograph=False)
    def observe(x: tf.Tensor) -> dict[str, tf.Tensor]:
        seen = count.assign_add(1)
        updated = mean.assign_add((tf.reduce_mean(x, axis=0) - mean) / tf.cast(seen, tf.float32))
        return {"mean": tf.identity(updated), "count": tf.identity(seen)}

    root = tf.train.Checkpoint(mean=mean, count=count)
    return Servable(
        lambda path: tf.saved_model.save(root, path, {"observe": observe}),
        {"x": d.floats(6, 4)},
        signature="observe",
    )


@saved_model_case("savedmodel")
def jax2tf_mlp(d: Data) -> Servable:
    """A jax2tf export: the whole model is StableHLO bytecode inside one XlaCallModule."""
    weights = [tf.Variable(d.floats(6, 10, scale=0.5)), tf.Variable(d.floats(10, 3, scale=0.5))]
    jax.config.update("jax_traceback_in_locations_limit", 0)  # Keeps source paths out.
    converted = jax2tf.convert(
        lambda w, x: jax.nn.softmax(jax.nn.gelu(x @ w[0]) @ w[1]),
        with_gradient=False,
        native_serialization_platforms=("cpu", "tpu"),
    )
    save = saver(weights, lambda x: {"y": converted(list(weights), x)}, x=tf.TensorSpec([4, 6]))
    return Servable(save, {"x": d.floats(4, 6)})
