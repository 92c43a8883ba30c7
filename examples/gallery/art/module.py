#!/usr/bin/env python3
"""Composes ../assets/sound/chip.xm, which any tracker can open. It is committed, so only a change to it needs this.

A bar of drums leads into eight bars that loop. The tune's last note rings on over the join.
"""

import math
import random
import struct
from pathlib import Path
from typing import NamedTuple

ROWS = 16
LEAD, BASS, CHORD, KICK, HAT = range(1, 6)
# Notes count semitones from middle C. A minor, F, C and G: each is a root, and the arpeggio that spells its chord.
CHORDS = [(-3, 0x37), (-7, 0x47), (0, 0x47), (-5, 0x47)]
# A bar a line, and two rows a note. A dot holds the last one.
TUNE = [". . 16 . 14 12 14 16", "17 . 16 12 9 . 12 .", "16 . 19 . 16 14 12 16", "14 . . 11 7 . 11 14",
        "21 . 19 16 . 14 16 19", "21 . 17 . 12 . 17 21", "19 . 16 19 24 . 19 16", "14 . 11 14 19 . 21 ."]


class Instrument(NamedTuple):
    wave: list[float]
    loops: bool
    ticks: int  # In which it dies away.
    volume: int  # Of 64.
    pan: int  # Of 255.


def instruments() -> list[Instrument]:
    noise = random.Random(1)
    return [
        Instrument([1 if i < 8 else -1 / 3 for i in range(32)], True, 70, 30, 150),
        Instrument([abs(i - 16) / 8 - 1 for i in range(32)], True, 20, 64, 128),
        Instrument([1 if i < 16 else -1 for i in range(32)], True, 22, 13, 80),
        Instrument([math.sin(60 * (1 - math.exp(-i / 500))) * (1 - i / 1000) for i in range(1000)], False, 20, 60, 128),
        Instrument([noise.uniform(-1, 1) * (1 - i / 900) ** 2 for i in range(900)], False, 20, 22, 180),
    ]


def cell(note: int, instrument: int, arpeggio: int = 0) -> bytes:
    return bytes([49 + note, instrument, 0, 0, arpeggio])


def pattern(bar: int | None) -> bytes:
    """With no bar, it is the introduction."""
    rest = b"\x80"
    data = b""
    for row in range(ROWS):
        data += cell(0, KICK) if row % 4 == 0 else cell(24, HAT) if row % 2 == 0 else rest
        if bar is None:
            data += rest * 3
            continue
        root, arpeggio = CHORDS[bar % 4]
        note = TUNE[bar].split()[row // 2]
        data += cell(int(note), LEAD) if row % 2 == 0 and note != "." else rest
        data += cell(root - 24 + 12 * (row % 4 == 2), BASS) if row % 2 == 0 else rest
        data += cell(root, CHORD, arpeggio) if row % 4 == 2 else bytes([0x90, arpeggio])
    return struct.pack("<IBHH", 9, 0, ROWS, len(data)) + data


def instrument_bytes(instrument: Instrument) -> bytes:
    levels = [round(120 * level) for level in instrument.wave]
    envelope = struct.pack("<6H", 0, 64, instrument.ticks // 4, 36, instrument.ticks, 0).ljust(96, b"\0")
    header = struct.pack("<I22xBHI96x", 263, 0, 1, 40) + envelope + struct.pack("<B7xB", 3, 1)
    sample = struct.pack("<3IBbBB24x", len(levels), 0, len(levels) * instrument.loops, instrument.volume, 0,
                         instrument.loops, instrument.pan)
    return header.ljust(263, b"\0") + sample + bytes((now - last) % 256 for last, now in zip([0] + levels, levels))


def module() -> bytes:
    patterns = [pattern(None)] + [pattern(bar) for bar in range(len(TUNE))]
    sounds = [instrument_bytes(instrument) for instrument in instruments()]
    restart, channels, speed, tempo = 1, 4, 6, 140
    header = struct.pack("<17s20sB20sHI8H", b"Extended Module: ", b"Coconut Chip", 0x1A, b"Copra", 0x104, 276,
                         len(patterns), restart, channels, len(patterns), len(sounds), 1, speed, tempo)
    return header + bytes(range(len(patterns))).ljust(256, b"\0") + b"".join(patterns + sounds)


if __name__ == "__main__":
    (Path(__file__).parent / "../assets/sound/chip.xm").write_bytes(module())
