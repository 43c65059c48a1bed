"""A tiny model for each way that one can be stored. These are the cases in tests/models."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from .. import models
from ..case import Data, byte_strings
from ..export_graph import Fetches, graph_case, v1
from ..export_saved_model import Servable, keras3_export, saved_model_case
from ..snappy_index import compress_index
from .serving import on_some_core, saver

WORDS = {"words": byte_strings([b"aorta", b"vein", b"valve"])}


def vocabulary_table() -> tf.lookup.StaticHashTable:
    """Moves to a scratch folder first, so that the model records no absolute path."""
    os.chdir(tempfile.mkdtemp())
    Path("vocabulary.txt").write_text("valve\natrium\naorta\n")
    index = tf.lookup.TextFileIndex
    initializer = tf.lookup.TextFileInitializer(
        "vocabulary.txt", tf.string, index.WHOLE_LINE, tf.int64, index.LINE_NUMBER
    )
    return tf.lookup.StaticHashTable(initializer, -1)


@saved_model_case(steps=3)
def counter(d: Data) -> Servable:
    """Variables of several types, two of the same name, and a signature that cannot run."""
    total, count = tf.Variable(d.floats(3), name="v"), tf.Variable(np.int64(5), name="v")
    root = tf.train.Checkpoint(total=total, count=count, labels=tf.Variable(["", "né", "x" * 200]))

    @tf.function(input_signature=[tf.TensorSpec([3], name="x")], autograph=False)
    def add(x: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"total": total.assign_add(x), "count": count.assign_add(1)}

    @tf.function(input_signature=[tf.TensorSpec([], tf.string, name="path")], autograph=False)
    def read(path: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"contents": tf.io.read_file(path)}

    signatures = {"add": add, "read": read}
    return Servable(
        lambda path: tf.saved_model.save(root, path, signatures), {"x": d.floats(3)}, "add"
    )


@saved_model_case()
def keras3_dense(d: Data) -> Servable:
    """Written by Keras 3's Model.export."""
    model = models.perturb(models.mlp(keras, [3, 2]), d.floats)
    return keras3_export(model, {"features": d.floats(2, 3)})


@saved_model_case()
def keras3_saved(d: Data) -> Servable:
    """A Keras 3 model given to tf.saved_model.save, whose saver restores copies of its weights."""
    layers = keras.layers
    stack = [keras.Input([3]), layers.Dense(2), layers.BatchNormalization(), layers.Dropout(0.5)]
    model = models.perturb(keras.Sequential(stack), d.floats)
    return Servable(lambda path: tf.saved_model.save(model, path), {"inputs": d.floats(2, 3)})


@saved_model_case()
def snappy_index(d: Data) -> Servable:
    """A checkpoint whose index is compressed, as TensorFlow 1 wrote it."""
    rows = [tf.Variable(d.floats(2)) for _ in range(3)]
    save = saver(rows, lambda x: {"y": tf.stack(rows) * x}, x=tf.TensorSpec([2]))

    def save_compressed(path: str) -> None:
        save(path)
        index = Path(path, "variables", "variables.index")
        index.write_bytes(compress_index(index.read_bytes()))

    return Servable(save_compressed, {"x": d.floats(2)})


@saved_model_case()
def labels(d: Data) -> Servable:
    """A signature that reads an asset, beside an asset that nothing reads."""
    os.chdir(tempfile.mkdtemp())
    Path("labels.txt").write_text("valve\natrium\naorta")
    Path("notes.txt").write_text("Not read.\n")
    assets = [tf.saved_model.Asset(name) for name in ("labels.txt", "notes.txt")]

    def serve(ids: tf.Tensor) -> dict[str, tf.Tensor]:
        names = tf.strings.split(tf.io.read_file(assets[0]), "\n")
        return {"lengths": tf.strings.length(tf.gather(names, ids))}

    return Servable(saver(assets, serve, ids=tf.TensorSpec([4], tf.int32)), {"ids": d.ints(3, 4)})


@saved_model_case()
def control_flow(d: Data) -> Servable:
    """A conditional in a loop whose result grows, and a compiled function."""
    square = tf.function(tf.square, jit_compile=True, autograph=False)

    def serve(x: tf.Tensor) -> dict[str, tf.Tensor]:
        def body(i: tf.Tensor, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            return i + 1, tf.concat([rows, tf.cond(i < 1, lambda: -x, lambda: square(x))], 0)

        shapes = (tf.TensorShape([]), tf.TensorShape([None]))
        return {"y": tf.while_loop(lambda i, _: i < 3, body, (0, x), shapes)[1]}

    return Servable(saver([], serve, x=tf.TensorSpec([2])), {"x": d.floats(2)})


@saved_model_case()
def tpu_call(d: Data) -> Servable:
    """A cluster behind BatchFunction and TPUPartitionedCall."""
    weights = tf.Variable(d.floats(3, 2))

    @tf.nondifferentiable_batch_function(1, 8, 1000, autograph=False)
    def batched(x: tf.Tensor) -> tf.Tensor:
        return on_some_core(lambda x: x @ weights, x)[0]

    save = saver(weights, lambda x: {"y": batched(x)}, x=tf.TensorSpec([None, 3]))
    return Servable(save, {"x": d.floats(2, 3)}, twin=lambda x: {"y": x @ weights})


@saved_model_case()
def tables(d: Data) -> Servable:
    """One table is filled from an asset, and another from the checkpoint."""
    ids = vocabulary_table()
    weights = tf.lookup.experimental.MutableHashTable(tf.string, tf.float32, 0.0)
    weights.insert(["vein", "aorta"], d.floats(2))

    def serve(words: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"ids": ids.lookup(words), "weights": weights.lookup(words)}

    return Servable(saver([ids, weights], serve, words=tf.TensorSpec([3], tf.string)), WORDS)


@saved_model_case(steps=2)
def tally(d: Data) -> Servable:
    """A signature that counts words in a mutable table."""
    counts = tf.lookup.experimental.MutableHashTable(tf.string, tf.float32, 0.0)
    counts.insert(["vein"], d.floats(1))

    def serve(words: tf.Tensor) -> dict[str, tf.Tensor]:
        counts.insert(words, counts.lookup(words) + 1)
        return {"counts": counts.lookup(words)}

    return Servable(saver([counts], serve, words=tf.TensorSpec([3], tf.string)), WORDS)


@saved_model_case(steps=2)
def dense_tally(d: Data) -> Servable:
    """The same with a dense table, whose checkpoint has its empty and deleted buckets too."""
    counts = tf.lookup.experimental.DenseHashTable(tf.string, tf.float32, 0.0, "", "$", 4)
    counts.insert(tf.constant(["vein", "atrium"]), d.floats(2))
    counts.remove(tf.constant(["atrium"]))

    def serve(words: tf.Tensor) -> dict[str, tf.Tensor]:
        counts.insert(words, counts.lookup(words) + 1)
        return {"counts": counts.lookup(words)}

    return Servable(saver([counts], serve, words=tf.TensorSpec([3], tf.string)), WORDS)


@saved_model_case()
def quantized(d: Data) -> Servable:
    """Weights of quantized types, in a constant and in a variable."""
    weights = tf.quantization.quantize(d.floats(3, 2), -3, 3, tf.qint8).output
    bias = tf.Variable(tf.quantization.quantize(d.floats(2), -3, 3, tf.quint8).output)

    def serve(x: tf.Tensor) -> dict[str, tf.Tensor]:
        wide_weights, wide_bias = (tf.quantization.dequantize(it, -3, 3) for it in (weights, bias))
        return {"y": x @ wide_weights + wide_bias}

    # Python's loader forgets that a constant was quantized, though a session does not.
    save = saver([bias], serve, x=tf.TensorSpec([2, 3]))
    return Servable(save, {"x": d.floats(2, 3)}, twin=serve)


@saved_model_case()
def retrieval(d: Data) -> Servable:
    """The best candidates of a dataset that the model holds, found batch by batch."""
    candidates = tf.data.Dataset.from_tensor_slices(d.floats(7, 3)).batch(3)

    def serve(query: tf.Tensor) -> dict[str, tf.Tensor]:
        def keep_best(best: tf.Tensor, scores: tf.Tensor) -> tf.Tensor:
            return tf.math.top_k(tf.concat([best, scores], 0), 2).values

        scores = candidates.map(lambda batch: tf.linalg.matvec(batch, query))
        return {"best": scores.reduce(tf.fill([2], -1e9), keep_best)}

    return Servable(saver([candidates], serve, query=tf.TensorSpec([3])), {"query": d.floats(3)})


@saved_model_case()
def endpoints(d: Data) -> Servable:
    """A signature for each kind of request that a model server takes."""
    root = tf.train.Checkpoint(scale=tf.Variable(2.0, name="scale"))

    def traced(function: Callable[..., Any], **types: tf.DType) -> Any:
        specs = {name: tf.TensorSpec([None], dtype) for name, dtype in types.items()}
        return tf.function(function, autograph=False).get_concrete_function(**specs)

    def feature(inputs: tf.Tensor) -> tf.Tensor:
        return tf.io.parse_example(inputs, {"x": tf.io.FixedLenFeature([1], tf.float32)})["x"]

    def classify(inputs: tf.Tensor) -> dict[str, tf.Tensor]:
        x = feature(inputs)
        return {"scores": tf.concat([x, -x], 1), "classes": tf.where(x > 0, ["a", "b"], "none")}

    def count(limit: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"count": tf.while_loop(lambda i: i < limit[0], lambda i: [i + 1], [np.int64(0)])[0]}

    echoed = {"text": tf.string, "raw_bytes": tf.string, "big": tf.uint64, "flag": tf.bool}
    signatures = {
        "serving_default": traced(lambda x: {"y": x * root.scale}, x=tf.float32),
        "echo": traced(lambda **inputs: inputs, **echoed, small=tf.int8, half=tf.float16),
        "regress": traced(lambda inputs: {"outputs": feature(inputs) * 3}, inputs=tf.string),
        "classify": traced(classify, inputs=tf.string),
        "count": traced(count, limit=tf.int64),
    }
    return Servable(lambda path: tf.saved_model.save(root, path, signatures), {"x": d.floats(3)})


@graph_case(steps=2)
def v1_references(d: Data) -> Fetches:
    """Reference variables that are assigned, scattered into and trained, also in a branch."""
    x = v1.placeholder(tf.float32, [2], "x")
    rows, weights = v1.Variable(d.floats(3, 2)), v1.Variable(d.floats(2))
    count, skipped = v1.Variable(3), v1.Variable(10)
    step = tf.raw_ops.ApplyGradientDescent(var=weights, alpha=0.5, delta=x)
    outputs = {
        "rows": v1.scatter_add(rows, [2], [x]),
        "weights": step * 2,
        "count": tf.cond(x[0] < 100, lambda: count.assign_add(1), lambda: skipped.assign(0)),
        "skipped": skipped.value(),
    }
    return Fetches({"x": d.floats(2)}, outputs)


@graph_case()
def v1_partitioned(d: Data) -> Fetches:
    """A variable in three slices, and a checkpoint in two shards."""
    partitioner = v1.fixed_size_partitioner(3, axis=1)
    initializer = v1.random_normal_initializer(seed=d.framework_seed)
    table = v1.get_variable("table", [2, 200], initializer=initializer, partitioner=partitioner)
    with tf.device("CPU:1"):
        bias = v1.get_variable("bias", initializer=d.floats(2, 1), use_resource=True)
    ids = v1.placeholder(tf.int32, [None], "ids")
    outputs = {"columns": tf.gather(tf.convert_to_tensor(table), ids, axis=1) + bias}
    return Fetches({"ids": np.array([0, 66, 67, 199], np.int32)}, outputs)


@graph_case()
def v1_text(d: Data) -> Fetches:
    """A SavedModel in the text format, with a vocabulary among its assets."""
    ids = vocabulary_table().lookup(v1.placeholder(tf.string, [None], "words"))
    return Fetches(WORDS, {"ids": ids * v1.Variable(np.int64(10))}, "saved_model.pbtxt")


@graph_case()
def frozen_loop(d: Data) -> Fetches:
    """A frozen graph with a loop and a conditional made of switches and merges."""
    x, scale = v1.placeholder(tf.float32, [None], "x"), v1.Variable(d.floats(3))

    def body(i: tf.Tensor, y: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        return i + 1, tf.cond(i < 2, lambda: y * scale, lambda: y + x)

    turns, y = tf.while_loop(lambda i, _: i < 4, body, (0, x))
    return Fetches({"x": d.floats(3)}, {"turns": turns, "y": y}, "graph.pb")


@graph_case()
def frozen_text(d: Data) -> Fetches:
    """A frozen graph in the text format, with each way of storing a constant."""
    x = v1.placeholder(tf.float32, [], "x")
    constants = [
        tf.constant(d.floats(4)),
        v1.constant([1.5, -2.0], shape=[4]),
        tf.constant(0.25, tf.float16, [4]),
        v1.constant([-3, 7], tf.int8, [4]),
        tf.constant([True, False, True, True]),
        tf.math.imag(v1.constant([1 + 2j, 3 - 4j], tf.complex64, [4])),
    ]
    y = tf.stack([tf.cast(constant, tf.float32) for constant in constants]) + x
    return Fetches({"x": d.floats()}, {"y": y}, "graph.pbtxt")
