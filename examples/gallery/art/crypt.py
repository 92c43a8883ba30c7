#!/usr/bin/env python3
"""Draws the art of the lights example into ../assets/lights. Each thing is a colour and a height for every pixel, and
its normal map comes from the slopes of those heights."""
import math
import random
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

Color = tuple[float, float, float, float]
Surface = Callable[[float, float], tuple[Color, float]]

FOLDER = Path(__file__).parent / "../assets/lights"
FLOOR = 192
dice = random.Random(7)
STONES = [((x + dice.uniform(0.2, 0.8)) * FLOOR / 5, (y + dice.uniform(0.2, 0.8)) * FLOOR / 5, dice.uniform(0.8, 1))
          for x in range(5) for y in range(5)]


def write_png(name: str, size: int, pixel: Callable[[float, float], Color]) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + bytes(round(clamp(level) * 255) for x in range(size) for level in pixel(x + 0.5, y + 0.5))
                    for y in range(size))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    (FOLDER / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + body)


def write_pair(name: str, size: int, surface: Surface) -> None:
    def normal(x: float, y: float) -> Color:
        right = surface(x - 0.5, y)[1] - surface(x + 0.5, y)[1]
        up = surface(x, y + 0.5)[1] - surface(x, y - 0.5)[1]
        length = math.hypot(right, up, 1)
        return 0.5 + right / length / 2, 0.5 + up / length / 2, 0.5 + 1 / length / 2, 1

    write_png(name, size, lambda x, y: surface(x, y)[0])
    write_png(f"{name}_n", size, normal)


def clamp(share: float) -> float:
    return min(max(share, 0), 1)


def bevel(inside: float, width: float) -> float:
    """The height of a rounded rim, at that distance from its edge."""
    return width * 0.7 * math.sin(clamp(inside / width) * math.pi / 2)


def flagstones(x: float, y: float) -> tuple[Color, float]:
    near = sorted((math.hypot(math.remainder(x - a, FLOOR), math.remainder(y - b, FLOOR)), shade)
                  for a, b, shade in STONES)
    inside = (near[1][0] - near[0][0]) / 2 - 0.6
    shade = 0.55 + (near[0][1] - 0.55) * clamp(inside)
    return (0.62 * shade, 0.6 * shade, 0.6 * shade, 1), bevel(inside, 5) - near[0][0] ** 2 / 300 * clamp(inside)


def pillar(x: float, y: float) -> tuple[Color, float]:
    away = math.hypot(x - 32, y - 32)
    flutes = math.cos(12 * math.atan2(y - 32, x - 32)) * clamp((away - 19) / 6)
    height = bevel(31 - away, 11) + bevel(17 - away, 4) + flutes
    return (0.86, 0.82, 0.74, clamp(31.5 - away)), height


def crate(x: float, y: float) -> tuple[Color, float]:
    inside = 32 - max(abs(x - 32), abs(y - 32))
    frame = max(min(inside, 9 - inside), 4.5 - abs(x - y) / math.sqrt(2) if inside > 8 else 0)
    plank = 5.75 - abs((y - 9) % 11.5 - 5.75)
    shade = 1 if frame > 0 else 0.6 + 0.2 * clamp(plank)
    return (0.8 * shade, 0.55 * shade, 0.3 * shade, 1), bevel(frame, 3) + 1.4 if frame > 0 else bevel(plank, 2)


def rose_window(x: float, y: float) -> Color:
    away = math.hypot(x - 80, y - 80)
    turns = math.atan2(y - 80, x - 80) / math.tau * (12 if away > 46 else 6)
    spoke = abs(math.remainder(turns, 1)) * math.tau / (12 if away > 46 else 6) * away if away > 18 else 9
    glass = clamp((min(abs(away - 18), abs(away - 46), 78 - away, spoke) - 1) / 3)
    panes = [(0.3, 0.55, 1), (1, 0.35, 0.45), (0.35, 1, 0.75)]
    red, green, blue = panes[math.floor(turns) % 3] if away > 18 else (1, 0.85, 0.4)
    return red, green, blue, glass


FOLDER.mkdir(exist_ok=True)
write_pair("floor", FLOOR, flagstones)
write_pair("pillar", 64, pillar)
write_pair("crate", 64, crate)
write_png("window", 160, rose_window)
