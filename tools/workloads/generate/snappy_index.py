"""Compresses a checkpoint's index, which TensorFlow still reads but no longer writes."""

import io

FOOTER_SIZE, MAGIC_SIZE, SNAPPY = 48, 8, b"\1"


def compress_index(index: bytes) -> bytes:
    """The index must have one block of data, at its start."""
    footer, file = io.BytesIO(index[-FOOTER_SIZE:]), bytearray()

    def append(block: bytes) -> bytes:
        packed = _snappy(block)
        pointer = _varint(len(file)) + _varint(len(packed))
        file.extend(packed + SNAPPY + _checksum(packed + SNAPPY))
        return pointer

    # The block of filters follows the data and its five bytes of trailer.
    data = append(index[: _read_varint(footer) - 5])
    one_restart = bytes([0, 0, 0, 0, 1, 0, 0, 0])
    pointers = append(one_restart) + append(bytes([0, 1, len(data), 0xFF]) + data + one_restart)
    return bytes(file) + pointers.ljust(FOOTER_SIZE - MAGIC_SIZE, b"\0") + index[-MAGIC_SIZE:]


def _snappy(data: bytes) -> bytes:
    """Copies each eight bytes that have occurred before, and spells out the others."""
    packed = _varint(len(data))
    for start in range(0, len(data), 8):
        piece = data[start : start + 8]
        earlier = data.rfind(piece, 0, start)
        if earlier < 0:
            packed += bytes([(len(piece) - 1) << 2]) + piece
        else:
            packed += bytes([(len(piece) - 1) << 2 | 2]) + (start - earlier).to_bytes(2, "little")
    return packed


def _checksum(data: bytes) -> bytes:
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0x82F63B78 * (crc & 1)
    crc ^= 0xFFFFFFFF
    return (((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF).to_bytes(4, "little")


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def _read_varint(stream: io.BytesIO) -> int:
    [byte] = stream.read(1)
    return byte if byte < 128 else byte & 127 | _read_varint(stream) << 7
