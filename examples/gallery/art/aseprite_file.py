"""Writes the parts of an RGBA .aseprite file, by the format's specification."""

import struct
import zlib

Color = tuple[int, int, int, int]

FORWARD, PING_PONG = 0, 2
NORMAL, ADDITION = 0, 16
IMAGE, GROUP, TILEMAP = 0, 1, 2


def _string(text: str) -> bytes:
    return struct.pack("<H", len(text.encode())) + text.encode()


def _chunk(kind: int, data: bytes) -> bytes:
    return struct.pack("<IH", len(data) + 6, kind) + data


def layer(name: str, kind: int = IMAGE, depth: int = 0, blend: int = NORMAL, opacity: int = 255,
          visible: bool = True) -> bytes:
    fields = struct.pack("<3H4xHB3x", 2 | visible, kind, depth, blend, opacity)
    return _chunk(0x2004, fields + _string(name) + (bytes(4) if kind == TILEMAP else b""))


def cel(layer_index: int, x: int, y: int, width: int, height: int, pixels: bytes) -> bytes:
    return _chunk(0x2005, struct.pack("<H2hBH7x2H", layer_index, x, y, 255, 2, width, height) + zlib.compress(pixels))


def tilemap_cel(layer_index: int, rows: list[list[int]]) -> bytes:
    fields = struct.pack("<H2hBH7x3H4I10x", layer_index, 0, 0, 255, 3, len(rows[0]), len(rows), 32,
                         0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000)
    return _chunk(0x2005, fields + zlib.compress(b"".join(struct.pack(f"<{len(row)}I", *row) for row in rows)))


def tileset(name: str, size: int, tiles: list[bytes]) -> bytes:
    """The tiles get the numbers from 1, after the empty one."""
    pixels = zlib.compress(bytes(4 * size * size) + b"".join(tiles))
    fields = struct.pack("<3I2Hh14x", 0, 2 | 4, len(tiles) + 1, size, size, 1)
    return _chunk(0x2023, fields + _string(name) + struct.pack("<I", len(pixels)) + pixels)


def tags(*ranges: tuple[str, int, int, int]) -> bytes:
    """Each is a name, its first and last frames, and a direction."""
    entries = (struct.pack("<2HB12x", first, last, way) + _string(name) for name, first, last, way in ranges)
    return _chunk(0x2018, struct.pack("<H8x", len(ranges)) + b"".join(entries))


def slice_keys(name: str, keys: dict[int, tuple[int, ...]]) -> bytes:
    """`keys` has the bounds that hold from each frame on."""
    entries = (struct.pack("<I2i2I", frame, *bounds) for frame, bounds in keys.items())
    return _chunk(0x2022, struct.pack("<I8x", len(keys)) + _string(name) + b"".join(entries))


def sprite(width: int, height: int, frames: list[tuple[int, list[bytes]]]) -> bytes:
    """Each frame is its milliseconds and its chunks."""
    body = b""
    for milliseconds, chunks in frames:
        data = b"".join(chunks)
        body += struct.pack("<I3H2xI", len(data) + 16, 0xF1FA, len(chunks), milliseconds, len(chunks)) + data
    return struct.pack("<I5HIH14x2B92x", len(body) + 128, 0xA5E0, len(frames), width, height, 32, 1, 100, 1, 1) + body
