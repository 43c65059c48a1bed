import tensorflow as tf

from ..case import NAN, Cases, floats, host_op, host_program, int64, ints, strings

INDICES, SHAPE = int64([[0, 1], [0, 3], [2, 0], [2, 2]]), int64([4, 4])
SPARSE = INDICES, [1.0, -2.0, 0.5, 4.0], SHAPE
OTHER = int64([[0, 3], [1, 1], [2, 2]]), [2.0, 0.125, 1.0], SHAPE
UNSORTED = int64([[2, 1], [0, 3], [2, 0]]), ["a", "b", "c"], SHAPE
NESTED = int64([0, 2, 2, 3]), int64([0, 1, 4, 5])


def cases() -> Cases:
    yield from _selection()
    yield from _segments()
    yield from _sparse()
    yield from _ragged()


def _selection() -> Cases:
    yield host_op("Where", ints(2, 1, 3, low=0, high=2))
    yield host_op("Unique", ["b", "", "b", "a"])
    yield host_op("Unique", [0.0, NAN, -0.0, NAN])
    for axis in 0, -1:
        yield host_op("UniqueWithCountsV2", [[1, 0, 1], [2, 0, 2], [1, 0, 1]], [axis])
    yield host_op("DynamicPartition", ["a", "b", "c"], [1, 0, 1], num_partitions=3)
    yield host_op("DynamicPartition", [1], [2], num_partitions=2).failing()
    for merges in False, True:
        yield host_op("CTCGreedyDecoder", floats(6, 2, 3), [6, 4], merge_repeated=merges)
    yield host_op("ListDiff", ["a", "b", "a", "c"], ["b"])


def _segments() -> Cases:
    for name in "Sum", "Mean", "Prod", "Max", "Min":
        yield host_op(f"Segment{name}", floats(4, 2), [0, 0, 2, 2])
        yield host_op(f"Segment{name}", ints(3), int64([1, 1, 1]))
    yield host_op("SegmentSum", floats(0, 2), [])
    yield host_op("SegmentSum", floats(2), [1, 0]).failing()
    for name in "Sum", "Mean", "SqrtN":
        yield host_op(f"SparseSegment{name}", floats(3, 2), [2, 0, 2, 1], [0, 0, 0, 2])
        yield host_op(f"SparseSegment{name}WithNumSegments", floats(3, 2), [2, 0], [1, 1], 3)
        yield host_op(f"SparseSegment{name}Grad", floats(3, 2), [2, 0, 2, 1], [0, 0, 0, 2], 4)
    yield host_op("SparseSegmentSum", floats(3, 2), [3], [0]).failing()
    for weights, binary in (floats(0), False), (floats(4), False), (floats(0), True):
        yield host_op(
            "RaggedBincount", int64([0, 3, 3, 4]), [1, 1, 5, 0], 3, weights, binary_output=binary
        )
        yield host_op(
            "SparseBincount", INDICES, [1, 1, 5, 0], SHAPE, 3, weights, binary_output=binary
        )


def _sparse() -> Cases:
    yield host_op("SparseToDense", UNSORTED[0], SHAPE, UNSORTED[1], "-", validate_indices=False)
    yield host_op("SparseToDense", UNSORTED[0], SHAPE, UNSORTED[1], "-").failing()
    yield host_op("SparseToDense", [4], [4], 1, 0).failing()
    yield host_op("SparseReshape", INDICES, SHAPE, int64([2, -1, 2]))
    yield host_op("SparseReshape", INDICES[:0], int64([3, 0]), int64([3, -1]))
    yield host_op("SparseReshape", INDICES, SHAPE, int64([3, -1])).failing()
    yield host_op("SparseReorder", *UNSORTED)
    yield host_op("SparseFillEmptyRows", *UNSORTED, "-")
    yield host_op("SparseFillEmptyRows", INDICES[:0], strings([]), int64([2, 0]), "-")
    yield host_op("SparseFillEmptyRowsGrad", int64([2, 0]), floats(4))
    for axis in 0, -1:
        yield host_op("SparseConcat", *zip(SPARSE, OTHER, strict=True), concat_dim=axis)
    yield host_op("SparseSlice", *SPARSE, int64([0, 2]), int64([3, 9]))
    yield host_op("SparseTensorDenseMatMul", *SPARSE, floats(4, 2))
    yield host_op("SparseTensorDenseMatMul", *SPARSE, floats(2, 4), adjoint_a=True, adjoint_b=True)
    yield host_op("SparseTensorDenseAdd", *SPARSE, floats(4, 4))
    yield host_op("SparseDenseCwiseAdd", *SPARSE, floats(4, 4))
    yield host_op("SparseDenseCwiseMul", *SPARSE, floats(4, 1))
    yield host_op("SparseDenseCwiseDiv", *SPARSE, [1.0, 2.0, 4.0, 8.0])
    yield host_op("SparseReduceSum", *SPARSE, [-1], keep_dims=True)
    yield host_op("SparseReduceMax", *SPARSE, [0])
    yield host_op("SparseAdd", *SPARSE, *OTHER, 0.25)


def _ragged() -> Cases:
    splits = {"row_partition_types": ["ROW_SPLITS"] * 2}
    yield host_op("RaggedTensorToTensor", int64([-1, -1, -1]), list("abcde"), "", NESTED, **splits)
    yield host_op(
        "RaggedTensorToTensor", int64([4, 1, 2, -1]), ints(5, 2), [7, 8], NESTED, **splits
    )
    ids = {"row_partition_types": ["FIRST_DIM_SIZE", "VALUE_ROWIDS"]}
    yield host_op(
        "RaggedTensorToTensor", int64([-1, 3]), ints(3), 0, (int64(4), int64([0, 2, 2])), **ids
    )
    yield host_op("RaggedTensorToSparse", NESTED, ints(5, 2))
    for indices, rank in ([2, 0, 1], 2), ([[0], [2]], 3):
        yield host_op("RaggedGather", NESTED, list("abcde"), indices, OUTPUT_RAGGED_RANK=rank)
    yield host_op("RaggedGather", NESTED, ints(5), [3], OUTPUT_RAGGED_RANK=2).failing()
    yield host_op("RaggedFillEmptyRows", int64([0, 0, 2]), list("abc"), int64(4), "-")
    yield host_op("RaggedRange", [0, 5, 9], [4, 5, 2], [2, 1, -3])
    yield host_op("RaggedRange", 0.0, [1.0, -1.0], 0.25, Tsplits=tf.int32)
    yield host_op("RaggedRange", 0, 1, 0).failing()
    yield host_program(
        "a mean of each row's words",
        lambda x: tf.reduce_mean(tf.strings.to_number(tf.strings.split(x)), 1),
        ["1 2", "3", "4 5 6"],
    )
