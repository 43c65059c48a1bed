import numpy as np
import tensorflow as tf

from ..case import (
    BFLOAT16,
    INF,
    NAN,
    Cases,
    bools,
    complexes,
    floats,
    int64,
    ints,
    op,
    positive,
)

EDGES = [0.0, -0.5, 0.5, 1.5, 2.5, -2.5, INF, -INF, NAN]


def cases() -> Cases:
    yield from _unary()
    yield from _binary()
    yield from _division()
    yield from _logic()
    yield from _conversions()


def _unary() -> Cases:
    for name in "Abs Neg Sign Square Inv Reciprocal Sqrt Rsqrt Exp Expm1 Log Log1p".split():
        yield op(name, EDGES)
        yield op(name, complexes(3) if name != "Abs" else floats(3))
    for name in "Sin Cos Tan Erf Floor Ceil Rint Round IsFinite IsInf IsNan".split():
        yield op(name, EDGES)
    for name in ["Abs", "Neg", "Sign", "Square", "Round"]:
        yield op(name, ints(6))
    for dtype in [np.float16, BFLOAT16, np.float64]:
        yield op("Exp", floats(4, dtype=dtype))
    yield op("Neg", floats(0, 3))


def _binary() -> Cases:
    for name in "Add AddV2 Sub Mul Maximum Minimum SquaredDifference".split():
        yield op(name, floats(2, 1, 3), floats(2, 1))
        yield op(name, ints(3, dtype=np.int64), int64(2))
    for name in "Maximum Minimum Atan2 Pow DivNoNan MulNoNan Xdivy Xlogy Xlog1py".split():
        yield op(name, [[0.0], [-2.0], [1.5], [NAN]], [0.0, 2.0, -0.5, NAN])
    for name in ["InvGrad", "ReciprocalGrad", "SqrtGrad", "RsqrtGrad"]:
        yield op(name, positive(3), floats(3))
        yield op(name, complexes(2), complexes(2))
    yield op("AddV2", floats(0, 1), floats(3))
    yield op("AddV2", floats(2), floats(3)).failing()
    yield op("SquaredDifference", complexes(2), complexes(2))
    yield op("Pow", [2, -3, 0, 1], [5, 3, 0, 9])
    yield op("Pow", [2], [-1]).on("host").failing()
    yield op("AddN", (floats(2, 2), floats(2, 2), floats(2, 2)))
    yield op("ClipByValue", floats(2, 3), -0.5, 1.0)
    yield op("ClipByValue", ints(4), [-1, 0, 1, 2], [3, 3, 3, 3])


def _division() -> Cases:
    for name in "Div TruncateDiv FloorDiv Mod TruncateMod FloorMod".split():
        yield op(name, [[7], [-7], [6], [0]], [2, -2, -3])
        yield op(name, [[7.5], [-7.5], [6.0]], [2.0, -2.0])
    for name in ["Div", "Mod"]:
        yield op(name, [7, -7], [0, 0]).on("each").failing()
    for name in ["FloorDiv", "FloorMod"]:
        yield op(name, np.uint8([200, 7]), np.uint8(3))
        yield op(name, [1], [0]).on("host").failing()
    yield op("RealDiv", [[1.0], [0.0]], [0.0, -4.0])
    yield op("RealDiv", complexes(2), complexes(2))


def _logic() -> Cases:
    for name in "Equal NotEqual Less LessEqual Greater GreaterEqual".split():
        yield op(name, [[1.0], [NAN]], [0.0, 1.0, 2.0, NAN])
    for name in ["Equal", "NotEqual"]:
        yield op(name, ints(2), ints(3), incompatible_shape_error=False).on("host")
    yield op("ApproximateEqual", [1.0, 1.0], [1.05, 1.2], tolerance=0.1)
    yield op("LogicalNot", [True, False])
    for name in ["LogicalAnd", "LogicalOr"]:
        yield op(name, [[True], [False]], [True, False])
    for condition in [True, [True, False], bools(2, 3)]:
        yield op("Select", condition, floats(2, 3), floats(2, 3))
    yield op("SelectV2", [True, False, True], floats(2, 1), 0.5)
    for name in ["Invert", "PopulationCount"]:
        yield op(name, ints(4))
    for name in ["BitwiseAnd", "BitwiseOr", "BitwiseXor"]:
        yield op(name, ints(2, 1), ints(3))
    for name in ["LeftShift", "RightShift"]:
        yield op(name, [[-9], [9]], [-1, 0, 2, 31, 40]).on("each")
        yield op(name, np.uint8([200, 7]), np.uint8(3))


def _conversions() -> Cases:
    yield op("Complex", floats(3), floats(3))
    for name in ["ComplexAbs", "Conj", "Real", "Imag", "Angle"]:
        yield op(name, complexes(3))
    for dtype in [tf.int32, tf.int8, tf.bool, tf.float16, tf.bfloat16, tf.float64, tf.complex64]:
        yield op("Cast", [0.0, 0.3, -1.7, 100.6], DstT=dtype)
    yield op("Cast", [1e20, -1e20, NAN], DstT=tf.int32).on("xla")
    yield op("Cast", [300, -1, 0], DstT=tf.uint8)
    yield op("Cast", [True, False], DstT=tf.float32)
    yield op("Cast", complexes(2), DstT=tf.float32)
    yield op("Cast", [1.999, -1.007], DstT=tf.bfloat16, Truncate=True).within(1e-9)
    yield op("Bitcast", floats(3), type=tf.int32)
    yield op("Bitcast", floats(2), type=tf.uint8)
    yield op("Bitcast", ints(2, 2), type=tf.int64)
