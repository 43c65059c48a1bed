import struct
from typing import Any

import numpy as np
import tensorflow as tf

from ..case import Case, Cases, floats, host_op, host_program, ints, positive, strings
from ..media import animation, picture, png, saved, wav


def cases() -> Cases:
    yield from _jpeg()
    yield from _png()
    yield from _other_images()
    yield from _sound()


def _decode(name: str, file: bytes, *others: Any, **attributes: Any) -> Case:
    return host_op(name, strings(file), *others, **attributes)


def _each(name: str, file: bytes, *options: dict[str, Any]) -> Case:
    """One file, decoded in several ways."""
    raw = getattr(tf.raw_ops, name)
    return host_program(
        name, lambda it: [raw(contents=it, **own) for own in options], strings(file)
    )


def _jpeg() -> Cases:
    usual = saved(picture(9, 18), "JPEG", optimize=True)
    ways: list[dict[str, Any]] = [
        {},
        {"channels": 1},
        {"dct_method": "INTEGER_ACCURATE"},
        {"fancy_upscaling": False},
    ]
    yield _each("DecodeJpeg", usual, *ways, *({"ratio": ratio} for ratio in (2, 4, 8)))
    for options in (
        {"subsampling": "4:4:4", "quality": 100},
        {"subsampling": "4:2:2", "restart_marker_blocks": 1},
        {"progressive": True},
        {"keep_rgb": True},
    ):
        yield _decode("DecodeJpeg", saved(picture(3, 17), "JPEG", optimize=True, **options))
    for mode in "L", "CMYK":
        file = saved(picture(3, 5, mode), "JPEG", optimize=True)
        yield _each("DecodeJpeg", file, {}, {"channels": 3})
        yield _decode("ExtractJpegShape", file, output_type=tf.int64)
    wide = saved(picture(34, 50), "JPEG", optimize=True, quality=50)
    for window in [0, 0, 2, 16], [31, 35, 3, 15]:
        yield _decode("DecodeAndCropJpeg", wide, window)
    yield _decode("DecodeAndCropJpeg", wide, [15, 16, 3, 4], fancy_upscaling=False)
    yield _decode("DecodeAndCropJpeg", wide, [2, 9, 3, 4], ratio=2, channels=1)
    yield _decode("DecodeAndCropJpeg", wide, [30, 0, 5, 4]).failing()
    yield _each("DecodeImage", usual[:-2] + b"\xff\xd9junk", {"dtype": tf.uint16})
    yield _each("DecodeImage", saved(picture(2, 2), "JPEG", optimize=True), {"dtype": tf.float32})

    def around_the_cut(file: tf.Tensor) -> list[tf.Tensor]:
        options = {"try_recover_truncated": True, "acceptable_fraction": 0.5, "ratio": 8}
        image = tf.io.decode_jpeg(file, **options)
        return [image[:1], image[-1:, -1:], tf.shape(image)]

    yield host_program("a cut file", around_the_cut, strings(wide[:-60]))
    for bad in wide[:-60], wide[:100], b"", b"<html>":
        yield _decode("DecodeJpeg", bad).failing()
    yield _decode("DecodeImage", usual, channels=4).failing()
    yield _decode("DecodeBmp", usual).failing()


def _png() -> Cases:
    ways = [
        {"channels": count, "dtype": dtype}
        for count in (0, 1, 3, 4)
        for dtype in (tf.uint8, tf.uint16)
    ]
    for color, depths in (0, (1, 4, 8, 16)), (2, (8, 16)), (3, (2, 8)), (4, (8, 16)), (6, (8, 16)):
        yield from (_each("DecodePng", png(color, depth), *ways) for depth in depths)
    yield _each("DecodePng", png(3, 2, tRNS=b"\x00\x80"), *ways)
    yield _each("DecodePng", png(0, 1, tRNS=b"\x00\x01"), *ways)
    yield _each("DecodePng", png(2, 8, interlaced=True), {})
    for file in png(6, 8, gAMA=struct.pack(">I", 45455)), png(6, 8, sRGB=b"\0"):
        yield _each("DecodePng", file, {"channels": 1}, {"channels": 3})
    yield _each("DecodeImage", png(2, 8), {"dtype": tf.float32})
    yield _each("DecodeImage", png(2, 16), {"dtype": tf.float32})
    yield from (_decode(name, png(6, 8)) for name in ("DecodeJpeg", "DecodeGif"))
    yield _decode("DecodePng", png(2, 8)[:-30]).failing()


def _other_images() -> Cases:
    moving, still = animation("GIF", "RGB"), saved(picture(17, 2), "GIF", interlace=True)
    yield _decode("DecodeGif", moving)
    yield _each("DecodeImage", moving, {}, {"expand_animations": False, "dtype": tf.uint16})
    yield _each("DecodeImage", still, {})
    yield _decode("DecodeGif", saved(picture(2, 3, "P"), "GIF", transparency=0))
    yield _decode("DecodePng", still, channels=3)
    yield _decode("DecodePng", moving).failing()
    yield _decode("DecodeImage", still, channels=1).failing()

    for mode in "RGB", "RGBA":
        file = saved(picture(2, 3, mode), "BMP")
        yield _each("DecodeBmp", file, {}, {"channels": 3}, {"channels": 4})
    yield _each("DecodeImage", saved(picture(2, 3, "L"), "BMP"), {}, {"channels": 3})
    yield _decode("DecodeImage", file[:22] + struct.pack("<i", -2) + file[26:])
    yield _decode("DecodeBmp", file[:-1]).failing()
    yield _decode("DecodeJpeg", file).failing()

    for mode in "RGB", "RGBA":
        for lossless in False, True:
            yield _decode("DecodeWebP", saved(picture(5, 18, mode), "WEBP", lossless=lossless))
    yield _each("DecodeImage", saved(picture(2, 3), "WEBP"), {}, {"expand_animations": False})
    moving = animation("WEBP", "RGBA", lossless=True)
    yield _each("DecodeImage", moving, {}, {"expand_animations": False})


def _sound() -> Cases:
    stereo = wav(ints(5, 2, low=-32768, high=32768, dtype=np.int16), 44100)
    ways = (
        {"desired_channels": 1, "desired_samples": 7},
        {"desired_channels": 3, "desired_samples": 2},
    )
    yield _each("DecodeWav", stereo, {}, *ways)
    listed = stereo[:36] + b"LIST\4\0\0\0INFO" + stereo[36:]
    yield _decode("DecodeWav", listed)
    yield _decode("DecodeWav", wav(np.zeros([0, 1], np.int16)))
    for bad in stereo[:-1], stereo[:20], wav(np.zeros([4, 1], np.uint8)), b"ID3":
        yield _decode("DecodeWav", bad).failing()

    yield host_op("AudioSpectrogram", floats(21, 2), window_size=6, stride=5).within(1e-4)
    yield host_op("AudioSpectrogram", floats(9, 1), window_size=8, stride=1, magnitude_squared=True)
    yield host_op("AudioSpectrogram", floats(9, 1), window_size=2, stride=4)
    yield host_op("AudioSpectrogram", floats(3, 1), window_size=4, stride=1)
    yield host_op("Mfcc", positive(1, 1, 257), 16000)
    yield host_op("Mfcc", np.zeros([1, 1, 9], np.float32), 8000).within(1e-4)
    bands = {"lower_frequency_limit": 300.0, "upper_frequency_limit": 7600.0}
    counts = {"filterbank_channel_count": 6, "dct_coefficient_count": 4}
    yield host_op("Mfcc", positive(2, 2, 17), 22050, **bands, **counts)
