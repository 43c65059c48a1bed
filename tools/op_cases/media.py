"""Small image and sound files, of each kind that their formats allow."""

import io
import struct
import wave
import zlib
from typing import Any

import numpy as np
from PIL import Image

from .case import Array, ints


def picture(height: int, width: int, mode: str = "RGB") -> Any:
    """Slopes with some noise."""
    y, x = np.mgrid[:height, :width]
    slopes = np.stack([x * 11, y * 23, x * y, 255 - x * 9], -1) + ints(height, width, 4, high=60)
    return Image.fromarray(slopes.clip(0, 255).astype(np.uint8)).convert(mode)


def saved(image: Any, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def png(color: int, depth: int, *, interlaced: bool = False, **chunks: bytes) -> bytes:
    """Three by two pixels of noise, also at the depths that Pillow does not write."""
    samples = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[color]
    widths = [1, 1, 1, 3] if interlaced else [3, 3]
    sizes = [-(-width * samples * depth // 8) for width in widths]
    rows = b"".join(b"\0" + ints(size, low=0, high=256, dtype="u1").tobytes() for size in sizes)
    parts = {"IHDR": struct.pack(">IIBBBBB", 3, 2, depth, color, 0, 0, interlaced)}
    if color == 3:
        parts["PLTE"] = ints(3 << depth, low=0, high=256, dtype="u1").tobytes()
    file = b"\x89PNG\r\n\x1a\n"
    for name, data in {**parts, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}.items():
        body = name.encode() + data
        file += struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
    return file


def animation(kind: str, mode: str, **options: Any) -> bytes:
    """Three frames that differ in a patch, which is all that the later ones store."""
    frames = [picture(4, 5, mode)]
    for corner in (1, 1), (3, 2):
        frames.append(frames[-1].copy())
        frames[-1].paste(picture(2, 2, mode).rotate(90), corner)
    return saved(frames[0], kind, save_all=True, append_images=frames[1:], **options)


def wav(samples: Array, rate: int = 16000) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((samples.shape[1], samples.itemsize, rate, 0, "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()
