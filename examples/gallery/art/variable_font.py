#!/usr/bin/env python3
"""Draws Driftwood, a variable font of capitals. It is committed, so only a change to it needs this.

Each letter is a few strokes with round ends. Of an em's 1,000 units:

    a stroke is 10 + weight / 5 wide, and a capital is as high as the axis HIGH says
    a letter advances by a stroke and 140, and all but "I" by 3.6 times the width as well
    "AV" is kerned by -40, and above a weight of 400 by a tenth of the excess as well
    the ascent is 900, and above a weight of 400 a fifth of the excess as well. The descent is 200

With no arguments it writes the gallery's font. "variable_font.py FILE AIV" writes one with only those letters.
"""

import math
import struct
import sys
from pathlib import Path
from typing import NamedTuple

Point = tuple[int, int]
Place = dict[str, float]


class Axis(NamedTuple):
    tag: str
    name: str
    least: float
    initial: float
    most: float


AXES = [Axis("wght", "Weight", 100, 400, 900), Axis("wdth", "Width", 60, 100, 160), Axis("slnt", "Slant", -12, 0, 0),
        Axis("HIGH", "Höhe", 700, 700, 800)]
DEFAULT: Place = {axis.tag: axis.initial for axis in AXES}
INSTANCES: dict[str, Place] = {
    "Thin": {"wght": 100}, "Regular": {}, "Bold": {"wght": 700}, "Black": {"wght": 900},
    "Condensed Light": {"wght": 300, "wdth": 60},
}
# Each stroke is a run of points, and each point is two digits: 0 to 4 across, and 0 to 8 up.
LETTERS = {
    "A": "002840 1232", "B": "00083847453443413000 0434", "C": "4738180701103041", "D": "00083846423000",
    "E": "48080040 0434", "F": "480800 0434", "G": "47381807011030414424", "H": "0008 4048 0444", "I": "0008",
    "J": "484130100102", "K": "0008 4803 1440", "L": "080040", "M": "0008244840", "N": "00084048",
    "O": "100107183847413010", "P": "00083847443303", "Q": "100107183847413010 2240", "R": "00083847453404 2440",
    "S": "473818070514344341301001", "T": "0848 2820", "U": "080110304148", "V": "082048", "W": "0810253048",
    "X": "0048 0840", "Y": "082448 2420", "Z": "08480040", " ": "",
}


def capsule(start: tuple[float, float], end: tuple[float, float], radius: float) -> list[tuple[float, float]]:
    """Clockwise. Each end is a point on the curve, four control points, and another point on it."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    points = []
    for (x, y), facing in (end, heading), (start, heading + math.pi):
        for sixteenths in 4, 3, 1, -1, -3, -4:
            reach = radius if abs(sixteenths) == 4 else radius / math.cos(math.pi / 8)
            angle = facing + sixteenths * math.pi / 8
            points.append((x + reach * math.cos(angle), y + reach * math.sin(angle)))
    return points


def outline(letter: str, place: Place) -> list[Point]:
    """It ends with the four points by which TrueType varies a glyph's advance."""
    stroke = 10 + place["wght"] / 5
    width = 0 if letter == "I" else 3.6 * place["wdth"]
    lean = math.tan(math.radians(-place["slnt"]))
    points = []
    for run in LETTERS[letter].split():
        path = [(70 + stroke / 2 + width * int(x) / 4, stroke / 2 + (place["HIGH"] - stroke) * int(y) / 8)
                for x, y in zip(run[::2], run[1::2])]
        for start, end in zip(path, path[1:]):
            points += [(round(x + lean * (y - 350)), round(y)) for x, y in capsule(start, end, stroke / 2)]
    return points + [(0, 0), (round(width + stroke + 140), 0), (0, 0), (0, 0)]


def words(*numbers: int) -> bytes:
    return b"".join(struct.pack(">H", number % 65536) for number in numbers)


def fixed(*numbers: float) -> bytes:
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def offsets(parts: list[bytes]) -> bytes:
    return b"".join(struct.pack(">I", sum(map(len, parts[:count]))) for count in range(len(parts) + 1))


def glyph(points: list[Point]) -> bytes:
    if not points:
        return b""
    on_curve, overlaps = 1, 64
    xs, ys = [x for x, _ in points], [y for _, y in points]
    flags = bytes(on_curve * (i % 6 in (0, 5)) + overlaps * (i == 0) for i in range(len(points)))
    steps = [after - before for values in (xs, ys) for before, after in zip([0] + values, values)]
    ends = range(11, len(points), 12)
    return words(len(ends), min(xs), min(ys), max(xs), max(ys), *ends, 0) + flags + words(*steps)


def packed(deltas: list[int]) -> bytes:
    data = b""
    for run in (deltas[at:at + 64] for at in range(0, len(deltas), 64)):
        is_small = all(abs(delta) < 128 for delta in run)
        data += bytes([len(run) - 1 + 64 * (not is_small)])
        data += bytes(delta % 256 for delta in run) if is_small else words(*run)
    return data


def variations(letter: str) -> bytes:
    """How each point moves on the way to each end of each axis."""
    headers, bodies = [], []
    for axis in AXES:
        for value, sign in (axis.least, -1), (axis.most, 1):
            if value != axis.initial:
                pairs = list(zip(outline(letter, DEFAULT), outline(letter, DEFAULT | {axis.tag: value})))
                bodies.append(b"\0" + b"".join(packed([to[i] - at[i] for at, to in pairs]) for i in (0, 1)))
                headers.append(words(len(bodies[-1]), 0xA000, *(16384 * sign * (other == axis) for other in AXES)))
    return words(len(headers), 4 + sum(map(len, headers))) + b"".join(headers + bodies)


def store(delta: int) -> bytes:
    """An item variation store of one number, which has grown by `delta` at the greatest weight."""
    regions = words(len(AXES), 1, 0, 16384, 16384) + bytes(6 * (len(AXES) - 1))
    return words(1, 0, 12, 1, 0, 12 + len(regions)) + regions + words(1, 1, 1, 0, delta)


def kerning(first: int, second: int) -> bytes:
    scripts = words(1) + b"DFLT" + words(8, 4, 0, 0, 0xFFFF, 1, 0)
    features = words(1) + b"kern" + words(8, 0, 1, 0)
    # One lookup of one pair. Its advance has a variation index, whose offset counts from the set of pairs.
    lookups = words(1, 4, 2, 0, 1, 8) + words(1, 12, 0x44, 0, 1, 18) + words(1, 1, first)
    lookups += words(1, second, -40, 8) + words(0, 0, 0x8000)
    return words(1, 0, 10, 10 + len(scripts), 10 + len(scripts + features)) + scripts + features + lookups


def names() -> bytes:
    texts = {1: "Driftwood", 2: "Regular"} | dict(enumerate([axis.name for axis in AXES] + list(INSTANCES), 256))
    records, storage = b"", b""
    for number, text in texts.items():
        records += words(3, 1, 0x409, number, 2 * len(text), len(storage))
        storage += text.encode("utf-16-be")
    return words(0, len(texts), 6 + len(records)) + records + storage


def axes() -> bytes:
    data = words(1, 0, 16, 2, len(AXES), 20, len(INSTANCES), 4 + 4 * len(AXES))
    for number, axis in enumerate(AXES, 256):
        data += axis.tag.encode() + fixed(axis.least, axis.initial, axis.most) + words(0, number)
    for number, place in enumerate(INSTANCES.values(), 256 + len(AXES)):
        data += words(number, 0) + fixed(*(DEFAULT | place).values())
    return data


def tables(wanted: str) -> dict[str, bytes]:
    # The first glyph stands for what the font lacks.
    letters = [" "] + sorted(wanted)
    outlines = [outline(letter, DEFAULT) for letter in letters]
    glyphs = [glyph(points[:-4]) for points in outlines]
    moves = [variations(letter) for letter in letters]
    count = len(letters)
    groups = b"".join(words(0, ord(letter), 0, ord(letter), 0, i) for i, letter in enumerate(letters) if i > 0)
    return {
        "GDEF": words(1, 3, 0, 0, 0, 0, 0, 0, 18) + store(-50),
        "GPOS": kerning(letters.index("A"), letters.index("V")),
        "MVAR": words(1, 0, 0, 8, 1, 20) + b"hasc" + words(0, 0) + store(100),
        "OS/2": words(4, 590, 400, 5) + bytes(54) + words(0xC0, 32, 90, 900, -200, 0, 900, 200) + bytes(18),
        "cmap": words(0, 1, 3, 10, 0, 12) + words(12, 0, 0, 16 + len(groups), 0, 0, 0, count - 1) + groups,
        "fvar": axes(),
        "glyf": b"".join(glyphs),
        "gvar": words(1, 0, len(AXES), 0, 0, 0, count, 1, 0, 24 + 4 * count) + offsets(moves) + b"".join(moves),
        "head": words(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, 1000) + bytes(16) + words(0, 0, 600, 700, 0, 8, 2, 1, 0),
        "hhea": words(1, 0, 900, -200, 0, 590, 0, 0, 600, 1) + bytes(14) + words(count),
        "hmtx": b"".join(words(points[-3][0], min((x for x, _ in points[:-4]), default=0)) for points in outlines),
        "loca": offsets(glyphs),
        "maxp": words(1, 0, count, 256, 32, 0, 0, 2) + bytes(16),
        "name": names(),
        "post": words(3, 0) + bytes(28),
    }


def font(letters: str) -> bytes:
    parts = tables(letters)
    directory, body = words(1, 0, len(parts), 128, 3, 16 * len(parts) - 128), b""
    for tag, table in parts.items():
        padded = table + bytes(-len(table) % 4)
        check_sum = sum(word for (word,) in struct.iter_unpack(">I", padded)) % 2**32
        directory += tag.encode() + struct.pack(">3I", check_sum, 12 + 16 * len(parts) + len(body), len(table))
        body += padded
    return directory + body


if __name__ == "__main__":
    if len(sys.argv) == 3:
        Path(sys.argv[1]).write_bytes(font(sys.argv[2]))
    else:
        (Path(__file__).parent / "../assets/text/driftwood.ttf").write_bytes(font("".join(LETTERS)))
