"""TensorFlow Serving's own gRPC client, and plain HTTP, against `systole serve`."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import numpy as np
import pytest
import tensorflow as tf
from tensorflow.core.protobuf import saved_model_pb2
from tensorflow_serving.apis import (
    classification_pb2,
    get_model_metadata_pb2,
    get_model_status_pb2,
    inference_pb2,
    input_pb2,
    predict_pb2,
    prediction_log_pb2,
    regression_pb2,
)

ENDPOINTS = Path(__file__).parents[1] / "models/endpoints/saved_model"
Code = grpc.StatusCode


def request(signature="", **inputs):
    message = predict_pb2.PredictRequest(model_spec={"name": "m", "signature_name": signature})
    for name, value in inputs.items():
        is_proto = hasattr(value, "tensor_shape")
        message.inputs[name].CopyFrom(value if is_proto else tf.make_tensor_proto(value))
    return message


def repeated(value, shape):
    """One listed value that stands for a whole tensor."""
    proto = tf.make_tensor_proto(value)
    for size in shape:
        proto.tensor_shape.dim.add(size=size)
    return proto


def example(x):
    return tf.train.Example(features={"feature": {"x": {"float_list": {"value": [x]}}}})


def code_of(method, message, timeout=120):
    with pytest.raises(grpc.RpcError) as raised:
        method(message, timeout)
    return raised.value.code()


@pytest.mark.parametrize("name", ["tpu_serving", "keras3_transformer", "hash_table"])
def test_workloads_get_tensorflows_answers(serve, name):
    folder = Path(os.environ["WORKLOADS"]) / name
    case = json.loads((folder / "case.json").read_text())
    inputs, expected = (dict(np.load(folder / file)) for file in ["inputs.npz", "expected.npz"])
    server = serve(folder / "saved_model")

    def check(outputs):
        assert outputs.keys() == expected.keys()
        for key, want in expected.items():
            assert np.shape(outputs[key]) == want.shape
            np.testing.assert_allclose(outputs[key], want, case["rtol"], case["atol"])

    response = server.predictions.Predict(request(**inputs), 120)
    assert (response.model_spec.version.value, response.model_spec.name) == (7, "m")
    check({key: tf.make_ndarray(tensor) for key, tensor in response.outputs.items()})

    def rest(body):
        return json.loads(server.http("/v1/models/m:predict", body))

    [(key, array)] = inputs.items()
    values = (array.astype(str) if array.dtype.kind == "S" else array).tolist()
    columns = rest({"inputs": {key: values}})["outputs"]
    rows = rest({"instances": values})["predictions"]
    if len(expected) == 1:
        check(dict.fromkeys(expected, columns))
        check(dict.fromkeys(expected, rows))
    else:
        check(columns)
        check({key: [row[key] for row in rows] for key in rows[0]})


def test_tensors_come_in_either_encoding(serve):
    server, packing = serve(ENDPOINTS), serve(ENDPOINTS, "--enable_serialization_as_tensor_content")
    short = repeated(np.float32(1), [4])
    short.float_val.append(3)
    assert server.predictions.Predict(request(x=short)).outputs["y"].float_val == [2, 6, 6, 6]
    zipped = server.predictions.Predict(request(x=[1.0, 2.0]), compression=grpc.Compression.Gzip)
    assert zipped.outputs["y"].float_val == [2, 4]
    packed = packing.predictions.Predict(request(x=[1.0, 2.0])).outputs["y"]
    assert packed.tensor_content == np.float32([2, 4]).tobytes()

    inputs = {
        "text": np.array([b"a", b"\xff"], object),
        "raw_bytes": np.array([b"", b"b"], object),
        "big": np.uint64([2**64 - 1, 0]),
        "flag": np.array([True, False]),
        "small": np.int8([-128, 127]),
        "half": np.float16([-1.5, np.inf]),
    }
    message = request("echo", **inputs)
    outputs = server.predictions.Predict(message).outputs
    for name, array in inputs.items():
        np.testing.assert_array_equal(tf.make_ndarray(outputs[name]), array, strict=True)
    message.output_filter.append("small")
    assert list(server.predictions.Predict(message).outputs) == ["small"]


def test_a_bad_request_is_refused_and_the_next_one_works(serve):
    server = serve(ENDPOINTS, "--max_request_bytes=100000")
    predict = server.predictions.Predict
    filtered, cut, absent = (request(x=[1.0, 2.0]) for _ in range(3))
    filtered.output_filter.append("z")
    cut.inputs["x"].tensor_content = b"abc"
    absent.model_spec.version.value = 8
    for message, code in [
        (request(), Code.INVALID_ARGUMENT),
        (request(x=[1]), Code.INVALID_ARGUMENT),
        (request(x=repeated(1.0, [1 << 28])), Code.INVALID_ARGUMENT),
        (request(x=repeated(1.0, [1 << 62, 1 << 62, 0])), Code.INVALID_ARGUMENT),
        (request(x=repeated(1.0, [-1])), Code.INVALID_ARGUMENT),
        (request("regress", inputs=repeated("long" * 250, [1000])), Code.INVALID_ARGUMENT),
        (filtered, Code.INVALID_ARGUMENT),
        (cut, Code.INVALID_ARGUMENT),
        (absent, Code.NOT_FOUND),
        (request(x=np.ones(30_000, "float32")), Code.OUT_OF_RANGE),
    ]:
        assert code_of(predict, message) == code
        assert predict(request(x=[1.0])).outputs["y"].float_val == [2]


def test_a_deadline_ends_a_loop_and_frees_its_thread(serve):
    server = serve(ENDPOINTS, "--threads=1")
    predict, endless = server.predictions.Predict, request("count", limit=np.int64([1 << 62]))
    for _ in range(3):
        assert code_of(predict, endless, timeout=0.3) == Code.DEADLINE_EXCEEDED
    assert predict(request("count", limit=np.int64([5])), 120).outputs["count"].int64_val == [5]


def test_examples_are_classified_and_regressed(serve):
    stub = serve(ENDPOINTS).predictions
    listed = input_pb2.Input(example_list={"examples": [example(2), example(0)]})
    shared = input_pb2.Input(
        example_list_with_context={"examples": [tf.train.Example()], "context": example(5)}
    )
    specs = {name: {"name": "m", "signature_name": name} for name in ["classify", "regress"]}

    classified = stub.Classify(
        classification_pb2.ClassificationRequest(model_spec=specs["classify"], input=listed)
    ).result
    pairs = [[(c.label, c.score) for c in row.classes] for row in classified.classifications]
    assert pairs == [[("a", 2), ("b", -2)], [("none", 0), ("none", 0)]]
    regressed = stub.Regress(
        regression_pb2.RegressionRequest(model_spec=specs["regress"], input=shared)
    ).result
    assert [regression.value for regression in regressed.regressions] == [15]

    tasks = [{"model_spec": s, "method_name": f"tensorflow/serving/{n}"} for n, s in specs.items()]
    both = stub.MultiInference(inference_pb2.MultiInferenceRequest(tasks=tasks, input=listed))
    assert both.results[0].classification_result == classified
    assert [it.value for it in both.results[1].regression_result.regressions] == [6, 0]


def test_status_metadata_and_health(serve):
    server = serve(ENDPOINTS)
    asked = get_model_status_pb2.GetModelStatusRequest(model_spec={"name": "m"})
    [status] = server.models.GetModelStatus(asked).model_version_status
    assert (status.version, status.state, status.status.error_code) == (7, status.AVAILABLE, 0)

    asked = get_model_metadata_pb2.GetModelMetadataRequest(
        model_spec={"name": "m"}, metadata_field=["signature_def"]
    )
    signatures = get_model_metadata_pb2.SignatureDefMap()
    assert server.predictions.GetModelMetadata(asked).metadata["signature_def"].Unpack(signatures)
    saved = saved_model_pb2.SavedModel.FromString((ENDPOINTS / "saved_model.pb").read_bytes())
    assert dict(signatures.signature_def) == dict(saved.meta_graphs[0].signature_def)

    serving = b"\x08\x01"
    assert server.channel.unary_unary("/grpc.health.v1.Health/Check")(b"") == serving


def test_warm_up_compiles_every_batch_size_before_the_first_request(serve, tmp_path):
    model = shutil.copytree(ENDPOINTS.parents[1] / "keras3_dense/saved_model", tmp_path / "model")
    (model / "assets.extra").mkdir()
    row = request(features=np.ones([1, 3], "float32"))
    log = prediction_log_pb2.PredictionLog(predict_log={"request": row})
    with tf.io.TFRecordWriter(str(model / "assets.extra/tf_serving_warmup_requests")) as writer:
        writer.write(log.SerializeToString())
    parameters = tmp_path / "batching"
    parameters.write_text(
        "max_batch_size { value: 4 } allowed_batch_sizes: [2, 4] num_batch_threads { value: 1 }\n"
        "batch_timeout_micros { value: 100000000 }"
    )
    server = serve(model, "--enable_batching", f"--batching_parameters_file={parameters}")
    compilations = server.metric("systole_compilations_total")
    assert compilations > 0

    with ThreadPoolExecutor(4) as clients:
        list(clients.map(lambda _: server.predictions.Predict(row, 120), range(8)))
    assert server.metric("systole_batches_total") == 2
    assert server.metric("systole_compilations_total") == compilations
