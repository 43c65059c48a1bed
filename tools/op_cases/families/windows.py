from typing import Any

import tensorflow as tf

from ..case import Case, Cases, distinct, floats, op, positive, program

EXPLICIT = {"padding": "EXPLICIT", "explicit_paddings": [0, 0, 1, 0, 0, 1, 0, 0]}
PADDINGS: list[dict[str, Any]] = [{"padding": "VALID"}, {"padding": "SAME"}]


def cases() -> Cases:
    yield from _convolutions()
    yield from _pools()
    yield from _normalizations()


def with_gradients(case: Case, count: int) -> Case:
    """Adds the gradients of the first result for the first `count` inputs."""

    def function(*inputs: tf.Tensor) -> list[tf.Tensor]:
        results = tf.nest.flatten(case.function(*inputs))
        return [*results, *tf.gradients(tf.sin(results[0]), inputs[:count])]

    return program(f"{case.name} and its gradients", function, *case.inputs).within(1e-4)


def _convolutions() -> Cases:
    def convolution(name: str, image: list[int], kernel: list[int], **attributes: Any) -> Case:
        attributes = {"strides": [1] * len(image), "padding": "SAME", **attributes}
        return with_gradients(op(name, floats(*image), floats(*kernel), **attributes), 2)

    for padding in [*PADDINGS, EXPLICIT]:
        yield convolution("Conv2D", [2, 4, 3, 2], [2, 2, 2, 2], strides=[1, 3, 2, 1], **padding)
    by_xla = [
        convolution("Conv2D", [1, 5, 3, 1], [2, 2, 1, 2], dilations=[1, 3, 1, 1]),
        convolution("Conv2D", [1, 2, 3, 3], [2, 2, 2, 1], strides=[1, 1, 2, 1], data_format="NCHW"),
        convolution("Conv2D", [2, 2, 2, 4], [2, 1, 2, 6]),
        convolution("DepthwiseConv2dNative", [1, 4, 3, 2], [2, 2, 2, 1], dilations=[1, 2, 1, 1]),
    ]
    yield from (case.on("xla for both") for case in by_xla)
    for padding in PADDINGS:
        depthwise = {"strides": [1, 2, 2, 1], **padding}
        yield convolution("DepthwiseConv2dNative", [2, 3, 4, 2], [2, 3, 2, 2], **depthwise)
        yield convolution(
            "Conv3D", [1, 3, 2, 3, 1], [2, 1, 2, 1, 2], strides=[1, 2, 1, 1, 1], **padding
        )
    yield convolution("Conv2D", [0, 2, 2, 1], [1, 1, 1, 2]).on("xla for both")
    unit = {"strides": [1, 1, 1, 1], "padding": "VALID"}
    yield op("Conv2D", floats(1, 2, 2, 3), floats(1, 1, 2, 1), **unit).failing()
    yield op("Conv2DBackpropInput", [3, 2], floats(2, 1, 1, 2), floats(1, 2, 2, 2), **unit)
    yield op("Conv", floats(2, 1, 2, 2, 1), floats(2, 1, 1, 2), batch_dims=2, **unit)


def _pools() -> Cases:
    plane = {"ksize": [1, 3, 2, 1], "strides": [1, 2, 2, 1]}
    volume = {"ksize": [1, 2, 2, 1, 1], "strides": [1, 1, 2, 1, 1]}
    for padding in PADDINGS:
        for name in ["MaxPool", "AvgPool"]:
            yield with_gradients(op(name, distinct(1, 4, 3, 2), **plane, **padding), 1)
            yield with_gradients(op(f"{name}3D", distinct(1, 3, 3, 2, 1), **volume, **padding), 1)
    yield with_gradients(op("MaxPool", distinct(1, 4, 3, 1), **plane, **EXPLICIT), 1)
    yield with_gradients(op("MaxPool", floats(1, 3, 2, 1) * 0, **plane, padding="SAME"), 1)
    yield with_gradients(op("MaxPoolV2", distinct(1, 4, 3, 1), *plane.values(), padding="SAME"), 1)
    channels_first = {"ksize": [1, 1, 2, 2], "strides": [1, 1, 2, 1], "data_format": "NCHW"}
    for name in ["MaxPool", "AvgPool"]:
        pool = op(name, distinct(1, 2, 3, 2), **channels_first, padding="SAME")
        yield with_gradients(pool, 1).on("xla for both")
    image, block = distinct(1, 4, 3, 1), distinct(1, 3, 2, 1, 1)
    images = (
        image,
        tf.raw_ops.MaxPool(input=image, **plane, padding="SAME").numpy(),
        floats(1, 4, 3, 1),
    )
    yield op("MaxPoolGradGrad", *images, **plane, padding="SAME")
    yield op("MaxPoolGradGradV2", *images, *plane.values(), padding="SAME")
    volumes = (
        block,
        tf.raw_ops.MaxPool3D(input=block, **volume, padding="VALID").numpy(),
        floats(*block.shape),
    )
    yield op("MaxPool3DGradGrad", *volumes, **volume, padding="VALID")


def _normalizations() -> Cases:
    def batch_norm(name: str, **attributes: Any) -> Case:
        vectors = floats(2), floats(2), floats(2), positive(2)
        return with_gradients(op(name, floats(2, 2, 3, 2), *vectors, **attributes).first(3), 3)

    for name in ["FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3"]:
        yield batch_norm(name, epsilon=0.01)
    yield batch_norm("FusedBatchNormV3", is_training=False)
    yield batch_norm("FusedBatchNormV3", exponential_avg_factor=0.25, data_format="NCHW")
    yield with_gradients(op("LRN", floats(1, 1, 2, 5), depth_radius=1, alpha=0.5, beta=0.75), 1)
