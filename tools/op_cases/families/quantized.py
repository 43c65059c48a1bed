from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.core.util.quantization import uniform_quant_ops_attr_pb2

from ..case import Array, Case, Cases, floats, ints, op, program

TYPES = tf.qint8, tf.quint8, tf.qint16, tf.quint16
SCALES, ZEROS = [0.031, 0.2, 0.0077], [3, -7, 0]


def cases() -> Cases:
    yield from (case.on("host") for case in (*_ranges(), *_uniform(), *_products()))


def levels(*shape: int, dtype: tf.DType = tf.qint8, limit: int = 1 << 16) -> Array:
    plain = _plain(dtype)
    low, high = max(plain.min, -limit), min(plain.max, limit) + 1
    return ints(*shape, low=low, high=high, dtype=plain.dtype).view(dtype.as_numpy_dtype)


def _plain(dtype: tf.DType) -> Any:
    return np.iinfo(np.dtype(dtype.as_numpy_dtype)[0])


def _ranges() -> Cases:
    for mode in "MIN_COMBINED", "MIN_FIRST", "SCALED":
        for dtype in TYPES:
            yield op("QuantizeV2", floats(12), -1.3, 1.7, T=dtype, mode=mode)
            yield op("Dequantize", levels(6, dtype=dtype), -1.3, 1.7, mode=mode).within(1e-4)
        yield op("Dequantize", levels(6, dtype=tf.qint32), -1e3, 1e3, mode=mode).within(1e-2)
        yield op("QuantizeV2", floats(6), 0.5, 0.5, T=tf.quint8, mode=mode)
    ranges = [-1.1, -2.3, 0.0], [0.7, 2.1, 1.9]
    for mode in "MIN_COMBINED", "SCALED":
        per_axis = {"mode": mode, "axis": 1, "narrow_range": True}
        yield op("QuantizeV2", floats(2, 3, 2), *ranges, T=tf.qint8, **per_axis)
        yield op("Dequantize", levels(2, 3, 2), *ranges, **per_axis).within(1e-4)
    halves = np.arange(-3, 4, dtype=np.float32) + 0.5
    for rounding in "HALF_TO_EVEN", "HALF_AWAY_FROM_ZERO":
        yield op(
            "QuantizeV2", halves, -128.0, 127.0, T=tf.qint8, mode="SCALED", round_mode=rounding
        )
    yield op("QuantizeV2", floats(4), 0.0, 0.1, T=tf.quint8, ensure_minimum_range=1.5)
    yield op("QuantizeV2", floats(4), 1.0, -1.0, T=tf.quint8).failing()
    yield op("Dequantize", levels(4), -1.0, 2.0, dtype=tf.bfloat16)

    for constant in [[1, -2], [3, 127]], [[5, 5]]:
        yield program(
            "a quantized constant",
            lambda high, c=constant: tf.quantization.dequantize(
                tf.constant(np.int8(c).view(tf.qint8.as_numpy_dtype)), -1, high
            ),
            2.0,
        )


def _limits(dtype: tf.DType, *prefixes: str) -> dict[str, int]:
    ends = {"min": _plain(dtype).min, "max": _plain(dtype).max}
    return {f"{at}quantization_{end}_val": ends[end] for at in prefixes for end in ends}


def _uniform() -> Cases:
    for scales, zeros, axis in (0.031, 3, -1), (SCALES, ZEROS, 1):
        for dtype in tf.qint8, tf.qint32:
            own = {"quantization_axis": axis, **_limits(dtype, "")}
            yield op("UniformQuantize", floats(2, 3), scales, zeros, Tout=dtype, **own)
            x = levels(2, 3, dtype=dtype)
            yield op("UniformDequantize", x, scales, zeros, Tout=tf.float32, **own)
        wide = levels(4, 3, dtype=tf.qint32, limit=500)
        low, high = (levels(*np.shape(scales), dtype=tf.qint32, limit=300) for _ in range(2))
        yield op("UniformQuantizedClipByValue", wide, low, high, scales, zeros, **own)
        for scale in 0.11, 2.5:
            yield op(
                "UniformRequantize",
                *(wide, scales, zeros, scale, -2),
                Tout=tf.qint8,
                input_quantization_axis=axis,
                **_limits(tf.qint32, "input_"),
                **_limits(tf.qint8, "output_"),
            )
        bias = levels(3, dtype=tf.qint32, limit=500)
        other = np.multiply(scales, 1.7, dtype=np.float32)
        yield op(
            "UniformQuantizedAdd",
            *(wide, bias, scales, zeros, other, zeros, other * other, zeros),
            lhs_quantization_axis=axis,
            rhs_quantization_axis=min(axis, 0),
            output_quantization_axis=axis,
            **_limits(tf.qint32, "lhs_", "rhs_", "output_"),
        )
    narrow = {"Tout": tf.qint8, "quantization_min_val": -7, "quantization_max_val": 7}
    yield op("UniformQuantize", floats(16), 0.25, 0, **narrow)


def _both(name: str, x: tuple[int, ...], y: tuple[int, ...], **attributes: Any) -> list[Case]:
    """The product of integers, and its hybrid twin."""
    axis = attributes.get("rhs_quantization_axis", -1)
    right = (0.013, -3) if axis < 0 else (np.resize(np.float32(SCALES), y[axis]), ints(y[axis]))
    attributes |= _limits(tf.qint8, "rhs_")
    limits = _limits(tf.qint8, "lhs_") | _limits(tf.qint32, "output_")
    whole = levels(*x), levels(*y), 0.07, 4, *right, 0.003, -9
    hybrid = floats(*x) * np.float32(0.93), levels(*y), *right
    return [
        op(name, *whole, Tout=tf.qint32, **attributes, **limits),
        op(f"{name}Hybrid", *hybrid, Tout=tf.float32, **attributes).within(2e-4),
    ]


def _products() -> Cases:
    for axis in -1, 1:
        yield from _both("UniformQuantizedDot", (2, 5), (5, 3), rhs_quantization_axis=axis)
    rows = [[0.0, 0.0], [0.3, 1.1], [-0.3, -1.1]]
    limits = _limits(tf.qint8, "rhs_")
    yield op("UniformQuantizedDotHybrid", rows, levels(2, 2), 0.1, 0, Tout=tf.float32, **limits)

    features_last = uniform_quant_ops_attr_pb2.UniformQuantizedConvolutionDimensionNumbersAttr(
        input_feature_dimension=3,
        input_spatial_dimensions=[1, 2],
        kernel_input_feature_dimension=2,
        kernel_output_feature_dimension=3,
        kernel_spatial_dimensions=[0, 1],
        output_feature_dimension=3,
        output_spatial_dimensions=[1, 2],
    ).SerializeToString()
    name = "UniformQuantizedConvolution"
    yield from _both(name, (2, 2, 3, 4), (3, 2, 2, 2), padding="VALID", rhs_quantization_axis=0)
    yield from _both(name, (2, 1, 2, 3), (2, 1, 2, 2), padding="SAME", batch_group_count=2)
    dilated = {"lhs_dilation": [2, 1], "rhs_dilation": [1, 2]}
    yield from _both(name, (1, 1, 3, 4), (1, 1, 2, 2), padding="SAME", **dilated)
    explicit = {"padding": "EXPLICIT", "explicit_padding": [1, 0, 0, 2]}
    yield from _both(name, (1, 1, 2, 3), (1, 1, 2, 2), **explicit)
    yield from _both(
        name,
        (2, 4, 3, 2),
        (3, 2, 1, 4),
        padding="SAME",
        window_strides=[2, 1],
        feature_group_count=2,
        dimension_numbers=features_last,
        rhs_quantization_axis=3,
    )
