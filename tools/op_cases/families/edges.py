"""Elementwise ops at zeros of both signs, infinities, NaN, branch cuts and the ends of a range."""

import inspect
import itertools
from typing import Any

import numpy as np
import tensorflow as tf

from ..case import BFLOAT16, INF, NAN, Array, Case, Cases, op

EDGES = [0.0, -0.0, 1.0, -1.0, INF, -INF, NAN]

UNARY = """Abs Neg Sign Square Reciprocal Sqrt Rsqrt Exp Expm1 Log Log1p Sin Cos Tan Erf Floor Ceil
Rint Round Asin Acos Atan Sinh Cosh Asinh Acosh Atanh Erfc Erfinv Ndtri Lgamma Digamma Relu
Relu6 Elu Selu Sigmoid Tanh Softplus Softsign LeakyRelu""".split()
BINARY = """AddV2 Sub Mul RealDiv Maximum Minimum Atan2 SquaredDifference Pow FloorDiv TruncateDiv
Mod FloorMod DivNoNan MulNoNan Xdivy Xlogy Xlog1py NextAfter ApproximateEqual ReluGrad Relu6Grad
EluGrad SeluGrad LeakyReluGrad SoftplusGrad SoftsignGrad SigmoidGrad TanhGrad SqrtGrad RsqrtGrad
ReciprocalGrad""".split()
COMPLEX = """Sqrt Rsqrt Log Log1p Asin Acos Atan Asinh Acosh Atanh Angle Sign""".split()


def cases() -> Cases:
    yield from _reals()
    yield from _branch_cuts()
    yield from _casts()
    yield from _poles()
    yield op("Atanh", np.complex64([1, -1])).on("host")
    yield op("FakeQuantWithMinMaxArgsGradient", [INF, NAN, INF], [9.0, -9, 0]).on("each")
    yield op("Range", 0.0, NAN, 1.0).on("host").failing()


def _reals() -> Cases:
    for name in UNARY:
        yield _steady(name, np.float32([*EDGES, 0.5, -0.5, -2.0, 100.0, -100.0])).signed()
    pairs = np.array(list(itertools.product(EDGES, EDGES)), np.float32)
    for name in BINARY:
        yield _steady(name, *pairs.T).signed()
    clipped = np.array([[NAN, 1, 1, 0], [0, NAN, 0, 3], [1, 2, NAN, 2]], np.float32)
    yield _steady("ClipByValue", *clipped)


def _branch_cuts() -> Cases:
    """The sign of a zero part chooses the side of a cut."""
    along = [0.5, -0.5, 3.0, -3.0]
    points = [(x, zero) for x in along for zero in [0.0, -0.0]]
    z = np.complex64([complex(*at) for point in points for at in [point, point[::-1]]])
    for name in COMPLEX:
        yield _steady(name, z)
    yield _steady("Pow", z, np.full_like(z, 0.5 + 0.25j))


def _poles() -> Cases:
    values = [0.0, 1.0, -1.0, 0.5, -1.5, 2.0, 3.0, INF, -INF, NAN]
    pairs = np.array(list(itertools.product(values, values)), np.float32)
    for name in "Igamma Igammac IgammaGradA RandomGammaGrad Zeta Polygamma".split():
        yield _steady(name, *pairs.T).within(1e-4)
    yield _steady("Erf", np.float64([INF, -INF, NAN, 1e154, 2e154, -2e154]))
    exponents = [0, 1, -1, -2, 0.5, 1j, 1 + 1j, -1 + 1j]
    powers = [*((0, exponent) for exponent in exponents), (INF, 0), (2j, 0), (1, INF)]
    for dtype in np.complex64, np.complex128:
        yield _steady("Pow", *np.array(powers, dtype).T)


def _casts() -> Cases:
    beyond = [NAN, INF, -INF, -1.5, -0.5, 300.7, -300.7, -70001, 3e9, -3e9, 5e9, 1e19, -1e19, 2e19]
    for source in [np.float32, np.float64]:
        for target in "int8 uint8 int16 uint16 int32 uint32 int64 uint64".split():
            values = np.asarray(beyond, source)
            yield _steady("Cast", values, DstT=target).on("host")
            yield op("Cast", values, DstT=target).on("xla")
    z = np.asarray([1j, 1, 0, complex(0, NAN), complex(NAN, 0), 3e9 + 1j], np.complex64)
    for target in ["bool", "int32", "float16"]:
        yield op("Cast", z, DstT=target).on("each")
    yield op("Cast", EDGES, DstT="bool")
    # Just past a tie of the narrow type, by less than a float32 can tell.
    for narrow, bits in [(np.float16, 11), (BFLOAT16, 8)]:
        yield op("Cast", np.float64([1 + 2**-bits + 2**-40]), DstT=narrow).on("each").within(1e-9)
    for narrow in [np.float16, BFLOAT16]:
        yield op("Cast", np.float64([1.99999]), DstT=narrow, Truncate=True).on("each").within(1e-9)
    for integer in ["int32", "int64"]:
        yield (
            op("Cast", np.array([2**30 + 2**22 + 1], integer), DstT=BFLOAT16)
            .on("each")
            .within(1e-9)
        )


def _steady(name: str, *operands: Array, **attributes: Any) -> Case:
    """A case of those elements whose answer does not depend on their place in a tensor.

    TensorFlow computes whole vectors in one way and the elements left over in another.
    """
    raw = getattr(tf.raw_ops, name)

    def run(*values: Array) -> Array:
        arguments = dict(zip(inspect.signature(raw).parameters, values, strict=False))
        return np.asarray(raw(**arguments, **attributes).numpy(), np.complex128)

    def is_steady(at: int) -> bool:
        few, many = (run(*(np.repeat(x[at], count) for x in operands))[0] for count in [1, 256])
        signs = [np.signbit(np.nan_to_num([it.real, it.imag])) for it in [few, many]]
        return bool(np.isclose(few, many, 1e-2, 0, equal_nan=True) and (signs[0] == signs[1]).all())

    kept = [at for at in range(len(operands[0])) if is_steady(at)]
    return op(name, *(x[kept] for x in operands), **attributes).on("each")
