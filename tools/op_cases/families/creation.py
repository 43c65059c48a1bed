import numpy as np
import tensorflow as tf

from ..case import Cases, floats, int64, ints, op, program


def cases() -> Cases:
    yield program("Const", lambda: [tf.constant([[1.5, 2.0]]), tf.constant(7, shape=[2, 2])])
    yield op("Fill", [2, 3], 1.5)
    yield op("Fill", int64([0, 2]), True)
    yield op("Fill", [-1], 1).failing()
    yield op("Empty", [2, 2], dtype=tf.float32, init=True)
    yield op("ZerosLike", floats(2, 2))
    yield op("OnesLike", ints(3))
    for start, limit, step in [
        (0, 7, 3),
        (5, -2, -2),
        (3, 3, 1),
        (0.5, 2.0, 0.4),
        (1.0, 0.0, -0.25),
    ]:
        yield op("Range", start, limit, step)
    yield op("Range", 3, 1, 1).failing()
    yield op("LinSpace", 1.0, 2.0, 4)
    yield op("LinSpace", 1.0, 2.0, 1)
    yield op("OneHot", [[0, 2], [-1, 3]], 3, 1.0, -1.0)
    yield op("OneHot", np.uint8([2, 0]), 3, True, False, axis=0)
    yield op("Shape", floats(2, 0, 3), out_type=tf.int64)
    yield op("Shape", 1.0)
    yield op("ShapeN", (floats(2), floats(1, 3)))
    yield op("Size", floats(2, 3))
    yield op("Rank", floats(2, 1, 1))
    yield op("BroadcastArgs", [2, 1, 0], [3, 1])
    for pair in [([2, 1, 3], [4, 1]), ([1, 3], [1, 3]), ([1, 1, 3], [3]), ([], [1, 2])]:
        yield op("BroadcastGradientArgs", *pair)
    yield op("ConcatOffset", -1, ([2, 3], [2, 4], [2, 1]))
