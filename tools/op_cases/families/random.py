import numpy as np
import tensorflow as tf

from ..case import Cases, Variable, floats, int64, op, positive

SEED = [3, 7]
KEY, COUNTER = np.uint64([0x123456789]), np.uint64([2**64 - 1, 5])
PHILOX, THREEFRY = 1, 2


def cases() -> Cases:
    yield from _stateless()
    yield from _stateful()


def _stateless() -> Cases:
    for name in ["StatelessRandomUniform", "StatelessRandomNormal", "StatelessTruncatedNormal"]:
        yield op(name, [2, 3], SEED).on("each").within(1e-4)
        yield op(f"{name}V2", [3, 3], KEY, COUNTER, PHILOX).on("each").within(1e-4)
        yield op(f"{name}V2", [3, 2], KEY, COUNTER, THREEFRY).on("xla").within(1e-4)
    for dtype in [tf.float16, tf.bfloat16, tf.float64]:
        yield op("StatelessRandomUniformV2", [5], KEY, COUNTER, PHILOX, dtype=dtype).on("each")
    yield op("StatelessRandomUniform", [2], int64([-1, 2**40])).on("host")
    yield op("StatelessRandomUniform", [2], [-1, -5]).on("each")
    yield op("StatelessRandomUniformV2", [0], KEY, COUNTER, 3).on("each")
    yield op("StatelessRandomUniformInt", [5], SEED, -3, 10).on("each")
    yield op("StatelessRandomUniformIntV2", [3], KEY, COUNTER, PHILOX, int64(1), int64(99)).on(
        "each"
    )
    yield op("StatelessRandomUniformFullInt", [3], SEED, dtype=tf.uint32).on("host")
    yield op("StatelessRandomUniformFullIntV2", [3], KEY, COUNTER, PHILOX, dtype=tf.int64).on(
        "each"
    )
    yield op("StatelessMultinomial", floats(2, 4), 4, SEED).on("each")
    bounded = floats(3), positive(3), -1.0, 2.5
    yield op("StatelessParameterizedTruncatedNormal", [2, 3], SEED, *bounded).on("xla").within(1e-3)
    yield op("StatelessRandomGetKeyCounter", SEED).on("each")
    yield op("StatelessRandomGetKeyCounterAlg", SEED).on("host")
    yield op("StatelessRandomGetAlg").on("host")


def _stateful() -> Cases:
    seeds = {"seed": 3, "seed2": 7}
    for name in ["RandomUniform", "RandomStandardNormal", "TruncatedNormal"]:
        yield op(name, [2, 3], dtype=tf.float32, **seeds).on("host").within(1e-4)
    yield op("RandomUniformInt", [5], -3, 10, **seeds).on("host")
    yield op("Multinomial", floats(2, 4), 4, **seeds).on("host")
    state, algorithm = Variable(int64([-2, 1, 9])), int64(PHILOX)
    for name in ["StatefulUniform", "StatefulStandardNormalV2", "StatefulTruncatedNormal"]:
        yield op(name, state, algorithm, [5]).on("host").within(1e-4)
    yield op("StatefulUniformFullInt", state, algorithm, [3]).on("host")
    yield op("StatefulUniformInt", state, algorithm, [3], 2, 50).on("host")
    yield op("RngReadAndSkip", state, PHILOX, np.uint64(3)).on("each")
    yield op("RngSkip", state, algorithm, int64(3))
