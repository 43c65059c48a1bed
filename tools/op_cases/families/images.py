import numpy as np
import tensorflow as tf

from ..case import Cases, floats, fractions, host_op, ints, op

BOXES = [
    [0, 0, 1.0, 1],
    [0, 0.1, 1, 1.1],
    [1, 0.9, 0, -0.1],
    [0, 10, 1, 11],
    [0, 10.5, 1, 11.5],
    [2, 2, 2, 2],
]
SCORES = [0.75, 0.5, 0.875, 0.9375, 0.25, 0.125]


def cases() -> Cases:
    yield from (case.within(1e-4) for case in _resizing())
    yield from (case.within(1e-4) for case in _colors())
    yield from (case.within(1e-4) for case in _sampling())
    yield from _suppression()


def _resizing() -> Cases:
    image, upstream, size = floats(1, 5, 3, 1), floats(1, 2, 7, 1), [2, 7]
    for mode in {}, {"align_corners": True}, {"half_pixel_centers": True}:
        for method in "Bilinear", "Bicubic", "NearestNeighbor":
            original = [5, 3] if method == "NearestNeighbor" else image
            yield op(f"Resize{method}", image, size, **mode)
            yield op(f"Resize{method}Grad", upstream, original, **mode)
    pixels = ints(2, 2, 2, 2, low=0, high=256, dtype=np.uint8)
    yield op("ResizeBilinear", pixels, [1, 3], align_corners=True)
    yield op("ResizeNearestNeighbor", pixels, [3, 1])
    yield op("ResizeBilinear", image, [0, 1]).failing()
    for aligned in False, True:
        yield op("ResizeArea", image, size, align_corners=aligned)
    motion = [0.4, 2.0], [0.0, 1.5]
    for (
        kernel
    ) in "box triangle gaussian keyscubic mitchellcubic lanczos1 lanczos3 lanczos5".split():
        yield op("ScaleAndTranslate", image, size, *motion, kernel_type=kernel)
    yield op("ScaleAndTranslate", image, size, *motion, antialias=False)
    yield op("ScaleAndTranslateGrad", upstream, image, *motion)


def _colors() -> Cases:
    image = fractions(2, 4, 3)
    image[0, 0], image[0, 1] = 0, 0.5
    yield op("RGBToHSV", image)
    yield op("HSVToRGB", image)
    yield op("AdjustHue", image, -0.3)
    yield op("AdjustHue", floats(2, 2, 3), 0.6)
    yield op("AdjustSaturation", image, 1.5)
    yield op("AdjustContrastv2", fractions(2, 2, 2, 2), 1.5)


def _sampling() -> Cases:
    for padding in "SAME", "VALID":
        steps = {"strides": [1, 2, 1, 1], "rates": [1, 1, 2, 1], "padding": padding}
        yield op("ExtractImagePatches", ints(1, 4, 3, 2), ksizes=[1, 3, 2, 1], **steps)
        yield op("Dilation2D", floats(1, 4, 3, 2), floats(3, 2, 2), **steps)
    volume = {"ksizes": [1, 2, 1, 2, 1], "strides": [1, 1, 2, 2, 1], "padding": "SAME"}
    yield op("ExtractVolumePatches", floats(1, 2, 3, 3, 1), **volume)

    boxes = [[0.0, 0.0, 1.0, 1.0], [0.9, -0.25, 0.2, 0.6]]
    for method, size in ("bilinear", [2, 3]), ("bilinear", [1, 2]), ("nearest", [2, 3]):
        attributes = {"method": method, "extrapolation_value": 9.0}
        yield op("CropAndResize", floats(2, 3, 4, 2), boxes, [1, 0], size, **attributes)
    yield op("CropAndResize", floats(1, 2, 2, 1), boxes, [1, 0], [1, 1]).on("host").failing()

    transform = [[1.7, 0.6, -3.1, -0.7, 2.3, 0.2, 0.01, 0.0]]
    yield op(
        "ImageProjectiveTransformV2", floats(2, 3, 3, 1), transform, [2, 3], interpolation="NEAREST"
    )
    for fill in "CONSTANT", "NEAREST", "REFLECT", "WRAP":
        attributes = {"interpolation": "BILINEAR", "fill_mode": fill}
        yield op(
            "ImageProjectiveTransformV3", floats(1, 3, 4, 1), transform, [4, 6], 5.0, **attributes
        )


def _suppression() -> Cases:
    yield host_op("NonMaxSuppressionV2", BOXES, SCORES, 3, 0.5)
    yield op("NonMaxSuppressionV3", BOXES, SCORES, 9, 0.5, 0.0)
    yield op("NonMaxSuppressionV3", floats(0, 4), floats(0), 2, 0.5, 0.0)
    padded = op("NonMaxSuppressionV4", BOXES, SCORES, 4, 0.25, 0.2, pad_to_max_output_size=True)
    yield padded.on("each")
    for softness in 0.0, 0.5:
        yield host_op("NonMaxSuppressionV5", BOXES, SCORES, 6, 0.5, 0.1, softness)
    boxes = np.array(BOXES, "float32")[None, :, None] / 8
    scores = tf.stack([SCORES, np.float32(SCORES[::-1]) - 0.01], 1).numpy()[None]
    for pad in False, True:
        yield host_op("CombinedNonMaxSuppression", boxes, scores, 2, 5, 0.5, 0.2, pad_per_class=pad)
