"""Writes tests/it/serve/session: a SavedModel for what a TensorFlow session lets a server do.

It has two graphs, and signatures whose inputs decide how much memory they need. Run it with no
arguments. It checks in TensorFlow the answers that the tests expect.
"""

import shutil
from pathlib import Path

import numpy as np
import tensorflow as tf
from tensorflow.core.protobuf import config_pb2

v1 = tf.compat.v1
FOLDER = Path(__file__).parents[1] / "tests/it/serve/session"
signature = v1.saved_model.predict_signature_def


def serving_signatures() -> dict:
    x = v1.placeholder(tf.float32, [1], "x")
    text = v1.placeholder(tf.string, [None], "text")
    sizes = v1.placeholder(tf.int64, [None], "sizes")
    offset = v1.placeholder(tf.float32, [], "offset")
    calls = v1.Variable(0, name="calls", use_resource=True)
    weights = v1.Variable([0.0], name="weights", shape=[None], use_resource=True)

    nothing = tf.SparseTensor(np.zeros([0, 2]), tf.zeros([0]), [sizes[0], 1])
    flag = tf.io.parse_example(text, {"flag": tf.io.FixedLenFeature([1], tf.int64)})["flag"]
    shifted = signature({"x": x, "offset": offset}, {"y": x + offset})
    shifted.defaults["offset"].CopyFrom(tf.make_tensor_proto(10.0))
    mistyped = signature({"inputs": text}, {"outputs": tf.cast(flag, tf.float32)})
    mistyped.inputs["inputs"].dtype = tf.float32.as_datatype_enum
    counted = {
        "calls": tf.identity(calls.assign_add(1)),
        "number": tf.strings.to_number(text),
        "length": tf.strings.length(text),
    }
    growing = {
        "fill": tf.fill(sizes, 1.0),
        "fill_rows": tf.size(tf.sparse.fill_empty_rows(nothing, 0.0)[1]),
        "range": tf.size(tf.ragged.range(sizes).flat_values),
    }
    return {
        "serving_default": signature({"x": x}, {"y": x * 0.5 + 2}),
        "size": signature({"x": x}, {"size": tf.raw_ops.Size(input=x)}),
        "shifted": shifted,
        "counted": signature({"text": text}, counted),
        "flag": mistyped,
        "weigh": signature({"x": x}, {"y": x * tf.reduce_sum(weights)}),
        **{name: signature({"sizes": sizes}, {"y": y}) for name, y in growing.items()},
    }


def write() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    builder = v1.saved_model.Builder(str(FOLDER))
    with tf.Graph().as_default(), v1.Session() as session:
        signatures = serving_signatures()
        session.run(v1.global_variables_initializer())
        builder.add_meta_graph_and_variables(session, ["serve"], signatures)
    with tf.Graph().as_default():
        x = v1.placeholder(tf.float32, [None], "x")
        builder.add_meta_graph(
            ["serve", "gpu"], {"serving_default": signature({"x": x}, {"y": -x})}
        )
    builder.save()


def check() -> None:
    with tf.Graph().as_default(), v1.Session() as session:
        signatures = v1.saved_model.load(session, ["serve"], str(FOLDER)).signature_def

        def run(name: str, output: str, value: np.ndarray) -> list:
            # Unlike `Session.run`, a callable leaves the shapes to C++, as TensorFlow Serving does.
            options = config_pb2.CallableOptions()
            options.feed.extend(it.name for it in signatures[name].inputs.values())
            options.fetch.append(signatures[name].outputs[output].name)
            return session._make_callable_from_options(options)(value)[0].tolist()

        assert run("serving_default", "y", np.array([1, 2, 5], "float32")) == [2.5, 3, 4.5]
        assert run("size", "size", np.array([[1, 2], [3, 4]], "float32")) == 4
        assert run("counted", "length", np.array([b"abc"], object)) == [3]
        assert run("counted", "calls", np.array([b"abc"], object)) == 1


if __name__ == "__main__":
    write()
    check()
