import numpy as np
import tensorflow as tf

from ..case import BFLOAT16, NAN, Cases, bools, complexes, floats, ints, op


def cases() -> Cases:
    for name in "Sum Prod Max Min Mean EuclideanNorm".split():
        yield op(name, floats(2, 3, 2), [0, -1])
        yield op(name, floats(2, 3), -1, keep_dims=True)
        yield op(name, floats(2, 0), [1])
        yield op(name, ints(2, 3), [1])
    for name in ["All", "Any"]:
        yield op(name, bools(4, 2), 1)
        yield op(name, bools(0), 0)
    yield op("Sum", floats(2), [])
    yield op("Sum", floats(2), [1]).failing()
    yield op("Max", [1.0, NAN, 2.0], 0)
    yield op("Mean", floats(40, dtype=BFLOAT16), 0)
    yield op("Mean", np.int8([100, 120, 110]), 0)
    yield op("EuclideanNorm", complexes(3), 0)
    for name in ["ArgMax", "ArgMin"]:
        yield op(name, floats(2, 4, 2), -2)
        yield op(name, [1, 3, 3, 1], 0, output_type=tf.int32)
        yield op(name, floats(0), 0).failing()
