from ..case import Cases, int64, ints, op


def cases() -> Cases:
    yield op("Diag", ints(2, 2))
    yield op("DiagPart", ints(2, 2, 2, 2))
    yield op("MatrixDiag", ints(2, 2))
    yield op("MatrixDiagPart", ints(2, 3, 2))
    yield op("MatrixDiagPart", ints(0, 0))
    yield op("MatrixSetDiag", ints(2, 2, 3), ints(2, 2))
    yield op("MatrixDiagV2", ints(2, 3), [0, 1], -1, -1, 9)
    yield op("MatrixDiagPartV2", ints(3, 4), [-1, 2], 9)
    yield op("MatrixSetDiagV2", ints(3, 4), ints(2), -1)
    yield op("MatrixDiagV3", ints(2), -1, -1, -1, 9)
    yield op("MatrixDiagV3", ints(2), 1, 2, 4, 9)
    for align in ["RIGHT_LEFT", "LEFT_RIGHT"]:
        yield op("MatrixDiagV3", ints(1, 4, 3), [-1, 2], -1, 4, 9, align=align)
        yield op("MatrixDiagPartV3", ints(1, 3, 4), [-2, 2], 9, align=align)
        yield op("MatrixSetDiagV3", ints(4, 3), ints(2, 2), [1, 2], align=align)
    yield op("MatrixDiagPartV3", ints(2, 2), 2, 0).failing()
    yield op("MatrixBandPart", ints(1, 3, 4), 1, 0)
    yield op("MatrixBandPart", ints(3, 3), int64(-1), int64(1))
