"""NaN, infinities and zeros of both signs, in the ops that order or compare elements.

Left out is what TensorFlow decides by the width of the processor's vectors or by accident of a
sorting algorithm: which zero is the greater, and where TopKV2 puts a NaN that it meets early.
"""

import numpy as np
import tensorflow as tf

from ..case import BFLOAT16, INF, NAN, Array, Cases, Variable, bools, floats, host_op, int64, op

PAIRS: Array = np.array(
    [[NAN, 1], [1, NAN], [NAN, NAN], [-INF, -INF], [INF, INF], [2, 2], [-INF, 3]], np.float32
)


def cases() -> Cases:
    yield from _extremes()
    yield from _ranks()
    yield from _scatters()
    yield from _windows()
    yield from _sets()


def _extremes() -> Cases:
    least = np.finfo(np.float32).min
    rows = [[NAN, 1, 2], [2, NAN, 1], [1, 2, NAN], [NAN] * 3, [NAN, -INF, -INF], [-INF, least, INF]]
    rows += [[NAN, INF, INF], [-INF, least, -INF], [INF, -least, INF], [-0.0, 0, 0], [0, -0.0, 0]]
    for name in ["ArgMax", "ArgMin"]:
        yield op(name, rows, 1).on("host")
        yield op(name, np.asarray(rows[:5], BFLOAT16).T, 0).on("host")
        yield op(name, [[-0.0, 0, -1], [0, -0.0, 1], [-INF] * 3, [INF] * 3], 1).on("each")
    for name in ["Max", "Min"]:
        yield op(name, PAIRS, 1).on("each")
    yield op("Cumsum", [-0.0, -0.0, INF, -INF], 0).on("each").signed()
    yield op("CumulativeLogsumexp", [[INF, INF, 1], [1, INF, -INF]], 1).on("host")
    for name in ["Softmax", "LogSoftmax"]:
        yield op(name, PAIRS).on("each")
    logits = [[-INF, 1.0], [-INF, 1.0]]
    yield op("SoftmaxCrossEntropyWithLogits", logits, [[0.0, 1.0], [1.0, 0.0]]).on("each")
    yield op("SparseSoftmaxCrossEntropyWithLogits", logits, [1, 0]).on("each")


def _ranks() -> Cases:
    zeros = [[-0.0, 0, -0.0, 0, -1], [-INF, -0.0, INF, 0, -INF]]
    for count in [1, 3, 5]:
        yield op("TopKV2", zeros, count).on("each").signed()
    yield op("TopKV2", np.asarray(zeros, BFLOAT16), 3).on("each").signed()
    yield op("TopKV2", [[1, 3, 2, NAN, 0], [1, 3, -NAN, 2, 4]], 2).on("each")
    scores = [[1, NAN, 0], [1, INF, 0], [1, -INF, 0], [INF, 0, 0], [-0.0, 0, 0], [NAN, 0, 0]]
    yield op("InTopKV2", [*scores, [1, 0, 0], [1, 2, 3]], [0] * 6 + [-1, 3], 1).on("host")
    yield op("InTopKV2", scores, [0] * 6, 1).on("xla")
    rows = [[-INF, -1, -0.0, 0, 1, INF], [-1, 0, 1, 2, NAN, NAN], [-1, 0, 1, 2, 3, NAN]]
    for name in ["LowerBound", "UpperBound"]:
        yield op(name, rows, [[NAN, -0.0, 0, INF, -INF, 1.5, 2.5]] * 3).on("each")
        yield op(name, [[3, 1, NAN, 2, 0, 5, 4]], [[0, 1.5, 2, 3.5, 9]]).on("host")
    yield op("Bucketize", [NAN, -0.0, 0, INF, -INF], boundaries=[-1.0, 0.0, 1.0]).on("each")
    yield op("Bucketize", int64([-1, -2, 2**24 + 1]), boundaries=[-1.5, 2.0**24]).on("each")
    boxes = [[0.0, 0, 1, 1], [0, 2, 1, 3], [0, 4, 1, 5], [0, 4, 1, 5], [0, 6, 1, 7]]
    for scores_of_boxes in [[-0.0, 0, -0.0, 0, -1], [1, NAN, 2, INF, -INF]]:
        yield host_op("NonMaxSuppressionV3", boxes, scores_of_boxes, 5, 0.5, -INF)
    odd = [[0.0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 1, 3]]
    for threshold in [0.0, 1.0]:
        yield host_op("NonMaxSuppressionV3", odd, [5.0, 4, 3, 2, 1], 5, threshold, 0.0)
    yield host_op("NonMaxSuppressionV2", boxes[:2], [float(np.finfo(np.float32).min), -INF], 5, 0.5)

    corners = [[0, 0, 1, 1], [0, 0, 1, 1.1], [5, 5, 6, 6], [0, 0, 1, 0.9], [8, 8, 9, 9]]
    apart, falling = np.array(corners, "float32"), np.array([0.9, 0.8, 0.7, 0.6, 0.1], "float32")
    padded = {"pad_to_max_output_size": True}
    for ranked in falling, falling[::-1], falling / 10:
        yield op("NonMaxSuppressionV4", apart, ranked, 5, 0.5, 0.15, **padded).on("each")
    for row, column in (0, 0), (0, 3), (1, 1), (1, 2):
        spoiled = apart.copy()
        spoiled[row, column] = NAN
        yield op("NonMaxSuppressionV4", spoiled, falling, 5, 0.5, 0.15, **padded).on("xla")
        for threshold, softness in (0.15, 0.0), (-INF, 0.0), (0.15, 0.5):
            yield host_op("NonMaxSuppressionV5", spoiled, falling, 5, 0.5, threshold, softness)
        by_class = spoiled[None, :, None], falling[None, :, None]
        yield host_op("CombinedNonMaxSuppression", *by_class, 5, 5, 0.5, 0.15, clip_boxes=False)


def _scatters() -> Cases:
    olds, news = np.array([*PAIRS, [-0.0, 0], [0, -0.0]], np.float32).T
    rows: Array = np.arange(len(olds), dtype=np.int32)
    ids: Array = np.repeat(rows[: len(PAIRS)], 2)
    for end in ["Max", "Min"]:
        yield op(f"TensorScatter{end}", olds, rows[:, None], news).on("each").signed()
        yield op(f"ResourceScatter{end}", Variable(olds), rows, news).on("host").signed()
        yield op(f"ResourceScatterNd{end}", Variable(olds), rows[:, None], news).on("host").signed()
        yield op(f"UnsortedSegment{end}", PAIRS.ravel(), ids, 8).on("each")
        yield host_op(f"Segment{end}", PAIRS.ravel(), ids)
    # A NaN that comes last wins or not, depending on how many values there are.
    rows_with_nan = np.float32([[NAN, 1, 2], [1, NAN, 2], [NAN, NAN, NAN]])
    places = np.argwhere(np.ones([3, 3]))
    yield host_op("SparseReduceMax", places, rows_with_nan.ravel(), np.int64([3, 3]), [1])


def _windows() -> Cases:
    image = PAIRS.reshape(1, -1, 2, 1)
    window = {"ksize": [1, 1, 2, 1], "strides": [1, 1, 2, 1], "padding": "VALID"}
    least = np.finfo(np.float32).min
    pooled = np.float32([1, 1, least, least, INF, 2, 3]).reshape(1, -1, 1, 1)
    marks: Array = np.arange(1, image.size + 1, dtype=np.float32).reshape(image.shape)
    yield op("MaxPool", image, **window).on("each")
    yield op("MaxPoolGrad", image, pooled, marks[:, :, :1], **window).on("each")
    yield op("MaxPoolGradGrad", image, pooled, marks, **window).on("host")
    steps = {"strides": [1, 1, 2, 1], "rates": [1] * 4, "padding": "VALID"}
    yield op("Dilation2D", image, np.zeros([1, 2, 1], np.float32), **steps).on("host")

    # Ties, which a ReLU leaves everywhere.
    volume = np.float32([[0, 0, 1, 1, 0], [0, 0, 1, 0, 2]]).reshape(1, 1, 2, 5, 1)
    for stride, padding, best in [(2, "SAME", [0, 1, 2]), (1, "VALID", [0, 1, 1, 2])]:
        box = {"ksize": [1, 1, 2, 2, 1], "strides": [1, 1, 2, stride, 1], "padding": padding}
        peaks = np.float32(best).reshape(1, 1, 1, -1, 1)
        yield op("MaxPool3DGrad", volume, peaks, np.cumsum(peaks + 1, 3), **box).on("each")
    coin_flips = np.float32(bools(1, 3, 3, 5, 2))
    for size, stride in [(3, 2), (2, 3)]:
        cube = {"ksize": [1, *[size] * 3, 1], "strides": [1, *[stride] * 3, 1], "padding": "SAME"}
        peaks = tf.raw_ops.MaxPool3D(input=coin_flips, **cube).numpy()
        yield op("MaxPool3DGrad", coin_flips, peaks, floats(*peaks.shape), **cube).on("host")
    # With enough channels to fill vectors.
    box = {"ksize": [1, 1, 1, 2, 1], "strides": [1, 1, 1, 2, 1], "padding": "VALID"}
    yield op("MaxPool3D", np.repeat(image[None, :, :4], 16, 4), **box).on("host")


def _sets() -> Cases:
    values = [NAN, 0, 1, -0.0, NAN, 0]
    yield op("Unique", values[1:4]).on("xla")
    for dtype in [np.float32, np.float16, BFLOAT16]:
        yield host_op("UniqueWithCounts", np.asarray(values, dtype)).signed()
    yield host_op("UniqueV2", [[NAN, 1], [0, 1], [-0.0, 1], [NAN, 1]], [0])
    yield op("ListDiff", values, [NAN, -0.0]).on("host")
    places, shape = int64([[0], [1]]), int64([2])
    yield host_op("SparseAdd", places, [NAN, 1], shape, places, [1.0, 1], shape, 0.5)
    yield op("Where", np.complex64([1j, 1, 0, NAN])).on("host")
    yield op("Where", [-0.0, NAN, 0, INF]).on("each")
    texts = ["a", "a ", "a b", " a  b  ", "", "  ", "a\tb\nc\x0b\x0c\r", ",a,,b,", "a,"]
    for separator in ["", ",", " ", "  "]:
        for limit in [-1, 0, 1, 2]:
            yield host_op("StringSplitV2", texts, separator, maxsplit=limit)
        for skips in [False, True]:
            yield host_op("StringSplit", texts, separator, skip_empty=skips)
