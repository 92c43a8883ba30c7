#!/usr/bin/env python3
"""Writes one score as held.mod, held.s3m, held.xm and held.it. They are committed, so only a change needs this.

A tick is 20 ms. The one note is a sine of 32 samples, which is struck once, in the introduction, and then held.

    introduction  4 rows of 6 ticks
    loop          4 rows of 6 ticks, and 4 of 3. The speed is never set back. Rows 2 to 4 are at half the volume.
"""

import math
import struct
from pathlib import Path
from typing import NamedTuple


class Cell(NamedTuple):
    note: bool = False
    volume: int = 0
    speed: int = 0


WAVE = [round(127 * math.sin(2 * math.pi * i / 32)) for i in range(32)]
SIGNED = bytes(level % 256 for level in WAVE)
INTRODUCTION = [Cell(note=True), Cell(), Cell(), Cell()]
LOOP = [Cell(), Cell(), Cell(volume=32), Cell(), Cell(speed=3), Cell(volume=64), Cell(), Cell()]
PATTERNS = [INTRODUCTION, LOOP]


def padded(data: bytes, size: int) -> bytes:
    return data.ljust(size, b"\0")


def mod() -> bytes:
    """Its patterns end with a break, and its header names the restart. Its title begins as XML does."""
    data = padded(b"<held>", 20) + padded(b"sine", 22) + struct.pack(">HBBHH", 16, 0, 64, 0, 16)
    data += (bytes(28) + b"\0\1") * 30 + b"\2\1" + padded(b"\0\1", 128) + b"M.K."
    for pattern in PATTERNS:
        rows = b""
        for row, cell in enumerate(pattern):
            effect = 0xC00 + cell.volume if cell.volume else 0xF00 + cell.speed if cell.speed else 0
            rows += struct.pack(">HH", 428 * cell.note, 0x1000 * cell.note + effect)
            rows += struct.pack(">HH8x", 0, 0xD00 if row == len(pattern) - 1 else 0)
        data += padded(rows, 1024)
    return data + SIGNED


def xm() -> bytes:
    """Its header names the restart."""
    data = b"Extended Module: " + padded(b"held", 20) + b"\x1a" + padded(b"Copra", 20)
    data += struct.pack("<HI8H", 0x104, 276, 2, 1, 2, 2, 1, 1, 6, 125) + padded(b"\0\1", 256)
    for pattern in PATTERNS:
        rows = b"".join(bytes([49 * cell.note, cell.note, cell.volume and 0x10 + cell.volume, cell.speed and 15,
                               cell.speed, 0x80]) for cell in pattern)
        data += struct.pack("<IBHH", 9, 0, len(pattern), len(rows)) + rows
    data += padded(struct.pack("<I22sBHI", 263, b"sine", 0, 1, 40), 263)
    data += struct.pack("<IIIBbBBbB22s", 32, 0, 32, 64, 0, 1, 128, 0, 0, b"sine")
    return data + bytes((level - before) % 256 for level, before in zip(WAVE, [0] + WAVE))


def s3m() -> bytes:
    """Its patterns end with a jump. The parts lie at the paragraphs, of 16 bytes, that the header gives."""
    data = padded(b"held", 28)
    data += struct.pack("<BB2x6H4s6B10x", 0x1A, 16, 2, 1, 2, 0, 0x1320, 1, b"SCRM", 64, 6, 125, 48, 0, 0)
    data = padded(data + b"\0\1".ljust(32, b"\xff") + b"\0\1" + struct.pack("<3H", 7, 12, 20), 7 * 16)
    data += struct.pack("<B12xBH3IBxBBI12x28s4s", 1, 0, 28, 32, 0, 32, 64, 0, 1, 8363, b"sine", b"SCRS")
    for pattern in PATTERNS:
        rows = b""
        for row, cell in enumerate(pattern):
            rows += b"\x20\x40\1" * cell.note
            rows += bytes([0x40, cell.volume]) * bool(cell.volume) + bytes([0x80, 1, cell.speed]) * bool(cell.speed)
            rows += b"\x81\2\1" * (row == len(pattern) - 1) + b"\0"
        rows += bytes(64 - len(pattern))
        data += padded(struct.pack("<H", len(rows) + 2) + rows, 8 * 16)
    return data + SIGNED


def it() -> bytes:
    """Its patterns end with a jump. It has a sample and no instruments."""
    data = struct.pack("<4s26s2x8H6B10x", b"IMPM", b"held", 3, 0, 1, 2, 0x214, 0x214, 9, 0, 128, 48, 6, 125, 128, 0)
    data = padded(data + b"\x20" * 64 + b"\x40" * 64 + b"\0\1\xff" + struct.pack("<3I", 208, 288, 352), 208)
    data += struct.pack("<4s13x3B26s2B7I4x", b"IMPS", 64, 0x11, 64, b"sine", 1, 32, 32, 0, 32, 8363, 0, 0, 416)
    for pattern in PATTERNS:
        rows = b""
        for row, cell in enumerate(pattern):
            rows += b"\x81\3\x3c\1" * cell.note
            rows += bytes([0x81, 4, cell.volume]) * bool(cell.volume)
            rows += bytes([0x81, 8, 1, cell.speed]) * bool(cell.speed)
            rows += b"\x82\x08\2\1" * (row == len(pattern) - 1) + b"\0"
        data += padded(struct.pack("<HH4x", len(rows), len(pattern)) + rows, 64)
    return data + SIGNED


if __name__ == "__main__":
    for write in mod, s3m, xm, it:
        Path(__file__).with_name(f"held.{write.__name__}").write_bytes(write())
