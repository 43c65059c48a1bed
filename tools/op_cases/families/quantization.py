from ..case import Cases, floats, op

LOWS, HIGHS = [-1.1, 0.3, -2.3], [1.3, 1.9, -0.2]


def cases() -> Cases:
    x, upstream = floats(4, 3) * 1.01, floats(4, 3)
    for grid in {}, {"num_bits": 3, "narrow_range": True}:
        yield op("FakeQuantWithMinMaxArgs", x, min=-1.1, max=1.3, **grid)
        yield op("FakeQuantWithMinMaxArgsGradient", upstream, x, min=-1.1, max=1.3, **grid)
        yield op("FakeQuantWithMinMaxVarsPerChannel", x, LOWS, HIGHS, **grid)
        yield op("FakeQuantWithMinMaxVarsPerChannelGradient", upstream, x, LOWS, HIGHS, **grid)
    for limits in (-0.7, 1.0), (0.0, 0.0):
        yield op("FakeQuantWithMinMaxVars", x, *limits)
        yield op("FakeQuantWithMinMaxVarsGradient", upstream, x, *limits)
    yield op("QuantizeAndDequantizeV2", x, 0.0, 0.0)
    yield op(
        "QuantizeAndDequantizeV2", x, 0.0, 1.5, signed_input=False, range_given=True, num_bits=3
    )
    yield op(
        "QuantizeAndDequantizeV2",
        [0.5, 1.5, -2.5],
        -8.0,
        7.0,
        range_given=True,
        num_bits=4,
        round_mode="HALF_UP",
    )
    yield op("QuantizeAndDequantizeV3", x, -1.0, 0.5, 4, narrow_range=True)
    yield op("QuantizeAndDequantizeV3", x, LOWS, HIGHS, 4, axis=1)
    yield op("QuantizeAndDequantizeV4", x, LOWS, HIGHS, axis=1, num_bits=4)
    yield op("QuantizeAndDequantizeV4Grad", upstream, x, -1.0, 0.5)
    yield op("QuantizeAndDequantizeV4Grad", upstream, x, LOWS, HIGHS, axis=1)
