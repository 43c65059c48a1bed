import tensorflow as tf

from ..case import Cases, Variable, floats, ints, op, program

INDEXES = {
    "1": 1,
    "-1, 1:": (-1, slice(1, None)),
    "::-1, ..., ::2": (slice(None, None, -1), ..., slice(None, None, 2)),
    "None, :, -1, None": (None, slice(None), -1, None),
    "..., 3:0:-2": (..., slice(3, 0, -2)),
    ":, 2:1": (slice(None), slice(2, 1)),
    "-9:9, :-9:-1": (slice(-9, 9), slice(None, -9, -1)),
}


def cases() -> Cases:
    yield op("Pack", (ints(2, 3), ints(2, 3)), axis=-1)
    yield op("Pack", (1.0, 2.0))
    yield op("Unpack", ints(2, 3), num=3, axis=-1)
    yield op("Concat", 0, (ints(1, 2), ints(2, 2)))
    yield op("ConcatV2", (ints(2, 1), ints(2, 0), ints(2, 2)), -1)
    yield op("ConcatV2", (ints(2, 1), ints(3, 1)), 1).failing()
    yield op("Split", -1, ints(2, 4), num_split=2)
    yield op("SplitV", ints(5, 2), [1, -1, 0], 0, num_split=3)
    yield op("Slice", ints(3, 4), [1, 1], [-1, 2])
    yield op("Slice", ints(3), [3], [0])
    yield op("Slice", ints(3), [2], [2]).on("host").failing()
    yield op("Pad", ints(2, 2), [[1, 0], [0, 2]])
    yield op("PadV2", floats(0, 2), [[1, 1], [0, 1]], 1.5)
    for mode in ["REFLECT", "SYMMETRIC"]:
        yield op("MirrorPad", ints(2, 3), [[1, 0], [2, 1]], mode=mode)
        yield op("MirrorPadGrad", floats(3, 6), [[1, 0], [2, 1]], mode=mode)
    yield from _strided()


def _strided() -> Cases:
    for text, index in INDEXES.items():

        def read(x: tf.Tensor, index: object = index) -> list[tf.Tensor]:
            part = x[index]
            return [part, tf.gradients(part * part, x)[0]]

        yield program(f"x[{text}] and its gradient", read, floats(2, 3, 4))
    yield op("StridedSlice", ints(3, 2), [-2], [-1], [1], shrink_axis_mask=1)
    yield op("StridedSlice", ints(3), [3], [4], [1], shrink_axis_mask=1).on("host").failing()
    yield op("StridedSliceGrad", [3, 2], [1], [2], [1], floats(2), shrink_axis_mask=1)
    yield op("TensorStridedSliceUpdate", ints(5, 2), [4], [0], [-2], ints(2, 2))
    yield op("TensorStridedSliceUpdate", ints(3, 2), [1], [2], [1], ints(2), shrink_axis_mask=1)
    yield op("ResourceStridedSliceAssign", Variable(floats(4)), [1], [3], [1], floats(2))
