from ..case import Cases, complexes, floats, int64, ints, op


def cases() -> Cases:
    yield op("Reshape", ints(2, 3), [3, -1, 1])
    yield op("Reshape", ints(1, 1), [])
    yield op("Reshape", ints(0, 3), [-1, 6])
    yield op("Reshape", ints(0, 6), [0, -1, 2])
    yield op("Reshape", ints(2, 3), [4, -1]).failing()
    yield op("ExpandDims", ints(2, 3), -1)
    yield op("Squeeze", ints(1, 2, 1))
    yield op("Squeeze", ints(1, 2, 1), axis=[-1])
    yield op("Transpose", ints(2, 3, 2), [2, 0, 1])
    yield op("ConjugateTranspose", complexes(2, 3), [1, 0])
    yield op("InvertPermutation", [2, 0, 3, 1])
    yield op("InvertPermutation", [1, 1]).on("host").failing()
    yield op("BroadcastTo", ints(2, 1), [2, 2, 3])
    yield op("Tile", ints(2, 1, 2), [2, 3, 1])
    yield op("Tile", ints(2), [0])
    yield op("Reverse", ints(2, 3), [False, True])
    yield op("ReverseV2", ints(2, 3, 2), [-1, 0])
    yield op("ReverseSequence", ints(3, 4), int64([0, 2, 4]), seq_dim=1)
    yield op("ReverseSequence", ints(3, 2, 2), [3, 2], seq_dim=0, batch_dim=2)
    yield op("Roll", ints(2, 5), [-7, 1, 1], [1, 0, -1])
    yield op("SpaceToBatchND", ints(2, 3, 4, 1), [2, 3], [[1, 0], [1, 1]])
    yield op("BatchToSpaceND", ints(6, 2, 2, 1), [2, 3], [[1, 0], [1, 1]])
    yield op("SpaceToBatch", ints(1, 3, 2, 2), [[1, 0], [0, 0]], block_size=2)
    yield op("BatchToSpace", ints(4, 2, 1, 2), [[1, 0], [0, 0]], block_size=2)
    yield op("SpaceToDepth", floats(1, 2, 4, 2), block_size=2)
    yield op("DepthToSpace", floats(1, 1, 2, 8), block_size=2)
    yield op("SpaceToDepth", floats(1, 2, 2, 4), block_size=2, data_format="NCHW").on(
        "xla for both"
    )
    yield op("DepthToSpace", floats(1, 8, 1, 2), block_size=2, data_format="NCHW").on(
        "xla for both"
    )
    yield op("DataFormatDimMap", [0, 1, 2, 3, -1, -4])
    yield op("DataFormatVecPermute", [5, 6, 7, 8])
    yield op("DataFormatVecPermute", ints(4, 2), src_format="NCHW", dst_format="NHWC")
