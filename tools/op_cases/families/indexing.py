import numpy as np
import tensorflow as tf

from ..case import Cases, Variable, floats, indices, int64, ints, op, positive


def cases() -> Cases:
    yield from _gathers()
    yield from _scatters()
    yield from _segments()


def _gathers() -> Cases:
    yield op("Gather", ints(3, 2), [2, 0, 2])
    yield op("GatherV2", ints(2, 3, 2), indices(3, 2, 2), -2)
    yield op("GatherV2", ints(2, 3), int64(1), 1)
    yield op("GatherV2", ints(2, 2, 3), indices(3, 2, 2), 2, batch_dims=1)
    yield op("GatherV2", ints(2, 3, 2), indices(3, 2, 4), 1, batch_dims=-1)
    yield op("GatherV2", ints(0, 2), [], 0)
    yield op("GatherV2", [5, 6, 7], [3, -1, 1], 0).on("each").failing()
    yield op("ResourceGather", Variable(floats(3, 2)), indices(3, 2, 2), dtype=tf.float32)
    yield op("ResourceGather", Variable(ints(2, 3)), indices(3, 2, 2), dtype=tf.int32, batch_dims=1)
    yield op("ResourceGatherNd", Variable(ints(2, 3)), [[1, 2]], dtype=tf.int32)
    yield op("GatherNd", ints(2, 3, 2), [[[1, 2]], [[0, 1]]])
    yield op("GatherNd", ints(2, 2), [1, 0])
    yield op("GatherNd", ints(2), ints(2, 0))
    yield op("GatherNd", ints(2, 2), [[0, 2]]).on("each").failing()
    yield op("DynamicStitch", ([0, 1, 2], [[1], [3]]), (ints(3, 2), ints(2, 1, 2)))
    yield op("ParallelDynamicStitch", ([2, 0], 1), (floats(2), 0.5))
    yield op("UnravelIndex", [0, 7, 23], [2, 3, 4])


def _scatters() -> Cases:
    yield op("ScatterNd", [[1], [1], [3]], floats(3, 2), [4, 2])
    yield op("ScatterNd", [[0, 1], [5, 0]], floats(2), [2, 2]).on("each").failing()
    yield op("ScatterNd", ints(0, 1), floats(0), [2])
    for name in ["Update", "Add", "Sub", "Max", "Min"]:
        points = [[0, 1], [2, 0], [1, 1] if name == "Update" else [0, 1]]
        yield op(f"TensorScatter{name}", floats(3, 2), points, floats(3))
        yield op(f"ResourceScatterNd{name}", Variable(floats(3, 2)), [[2], [0]], floats(2, 2))
    for name in ["Update", "Add", "Sub", "Mul", "Div", "Max", "Min"]:
        rows = [2, 0, 1 if name == "Update" else 2]
        yield op(f"ResourceScatter{name}", Variable(floats(4, 2)), rows, positive(3, 2))
    yield op("ResourceScatterAdd", Variable(floats(3, 2)), [[1], [1]], 0.5)
    yield op("ResourceScatterAdd", Variable(floats(2)), [2], [1.0]).on("each").failing()
    yield op("SparseToDense", int64([[0, 1], [1, 0]]), int64([2, 2]), floats(2), -1.0)
    yield op("SparseToDense", [1, 3], [4], True, False)
    yield op("Bincount", [1, 1, 3, 7], 4, floats(4))
    yield op("DenseBincount", [[1, 1, 0], [2, 5, 2]], 3, ints(0))
    yield op("DenseBincount", [1, 1, 0], 3, floats(0), binary_output=True)


def _segments() -> Cases:
    for name in ["Sum", "Prod", "Max", "Min"]:
        yield op(f"UnsortedSegment{name}", floats(2, 2, 2), [[2, 0], [-1, 2]], 3)
        yield op(f"UnsortedSegment{name}", ints(0), [], np.int64(2))
        yield op(f"Segment{name}V2", floats(3, 2), [0, 0, 1], 2).on("xla for both")
    yield op("UnsortedSegmentSum", floats(2), [0, 2], 2).on("each").failing()
