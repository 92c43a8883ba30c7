#!/usr/bin/env python3
"""Draws a knight and a tileset as .aseprite files, and a torch as a GIF, in ../assets/aseprite. It needs ImageMagick.

The gallery filters its images smoothly, so each dot of this pixel art is several pixels wide.
"""

import math
import subprocess
from pathlib import Path
from typing import NamedTuple

import aseprite_file as ase
from aseprite_file import Color

Dots = dict[tuple[int, int], Color]

DOT = 4
WIDTH, HEIGHT, TILE = 44, 36, 8
INK, CREAM, CORAL = (24, 18, 30, 255), (255, 244, 224, 255), (255, 122, 107, 255)
GOLD, TEAL, DARK_TEAL = (255, 200, 87, 255), (79, 214, 184, 255), (44, 150, 138, 255)
HUSK, DARK_HUSK, LIGHT_HUSK = (156, 98, 60, 255), (112, 66, 44, 255), (190, 132, 84, 255)
STEEL, DARK_STEEL = (206, 216, 236, 255), (136, 152, 188, 255)


class Pose(NamedTuple):
    milliseconds: int
    sword: float  # In degrees, clockwise from the right.
    rise: int = 0
    lean: int = 0
    stride: int = 0
    swings: bool = False


POSES = [
    Pose(320, -62), Pose(160, -60, rise=-1), Pose(320, -54, rise=-1),
    Pose(130, -50, stride=3), Pose(130, -56, rise=1), Pose(130, -62, stride=-3), Pose(130, -57, rise=1),
    Pose(260, -72), Pose(200, -88, lean=-1, rise=-1), Pose(70, -25, lean=2, stride=2, swings=True),
    Pose(200, 15, lean=3, rise=-1, stride=2, swings=True), Pose(140, -20, lean=1, stride=1),
]


def oval(x: float, y: float, across: float, down: float, color: Color) -> Dots:
    return {(i, j): color for i in range(WIDTH) for j in range(HEIGHT)
            if math.hypot((i + 0.5 - x) / across, (j + 0.5 - y) / down) <= 1}


def box(x: int, y: int, width: int, height: int, color: Color) -> Dots:
    return {(i, j): color for i in range(x, x + width) for j in range(y, y + height)}


def within(base: Dots, paint: Dots) -> Dots:
    return {place: paint.get(place, color) for place, color in base.items()}


def outlined(dots: Dots) -> Dots:
    return {(x + i, y + j): INK for x, y in dots for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))} | dots


def body(x: int, y: int, stride: int) -> Dots:
    feet = box(x - 5 - stride, 30, 4, 2, CORAL) | box(x + 1 + stride, 30, 4, 2, CORAL)
    nut = within(oval(x, y, 8, 8, DARK_HUSK), oval(x + 1, y - 1, 8, 7.5, HUSK) | oval(x + 3, y - 3, 4, 3, LIGHT_HUSK))
    for eye in (x - 1, x + 3):
        nut |= box(eye, y - 1, 2, 3, CREAM) | box(eye + 1, y, 1, 2, INK)
    return outlined(feet) | outlined(nut | box(x + 1, y + 4, 3, 1, INK))


def helmet(x: int, y: int) -> Dots:
    dome = within(oval(x, y - 2, 8.6, 8, DARK_STEEL), oval(x + 2, y - 4, 7, 6, STEEL))
    plume = oval(x - 2, y - 12, 4, 2, TEAL) | oval(x - 5, y - 10, 2, 2, DARK_TEAL)
    cap = {(i, j): color for (i, j), color in dome.items() if j < y - 3}
    return outlined(plume | cap | box(x - 9, y - 4, 18, 1, GOLD))


def sword(x: float, y: float, degrees: float) -> Dots:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    dots: Dots = {}
    for i, j in box(0, 0, WIDTH, HEIGHT, INK):
        along, across = (i + 0.5 - x) * cos + (j + 0.5 - y) * sin, (j + 0.5 - y) * cos - (i + 0.5 - x) * sin
        if 2.6 < along and abs(across) < min(1.2, (14 - along) / 2):
            dots[i, j] = CREAM if across < 0 else DARK_STEEL
        elif (1.2 < along <= 2.6 and abs(across) < 3) or (-2 < along <= 1.2 and abs(across) < 0.9):
            dots[i, j] = GOLD
    return outlined(dots)


def swoosh(x: float, y: float, degrees: float) -> Dots:
    dots: Dots = {}
    for i, j in box(0, 0, WIDTH, HEIGHT, INK):
        behind = degrees - math.degrees(math.atan2(j + 0.5 - y, i + 0.5 - x))
        if 0 < behind < 75 and 7 + behind / 13 < math.hypot(i + 0.5 - x, j + 0.5 - y) < 14:
            dots[i, j] = (108, 178, 255, round(230 - 2 * behind))
    return dots


def pixels(dots: Dots, left: int, top: int, width: int, height: int) -> bytes:
    return b"".join(b"".join(bytes(dots.get((x, y), (0, 0, 0, 0))) * DOT for x in range(left, left + width)) * DOT
                    for y in range(top, top + height))


def cel(layer: int, dots: Dots) -> bytes:
    xs, ys = [x for x, _ in dots], [y for _, y in dots]
    bounds = (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    x, y, width, height = (DOT * number for number in bounds)
    return ase.cel(layer, x, y, width, height, pixels(dots, *bounds))


def knight() -> bytes:
    guides = {(i, 33): TEAL for i in range(4, 33, 2)} | {(18, j): TEAL for j in range(5, 34, 2)}
    frames = []
    for pose in POSES:
        x, y = 18 + pose.lean, 22 - pose.rise
        hand = (x + 8.5, y + 2.5, pose.sword)
        layers: list[Dots] = [oval(19, 33.5, 10, 1.5, (0, 0, 0, 255)), body(x, y, pose.stride), {}, helmet(x, y),
                              sword(*hand), swoosh(*hand) if pose.swings else {}, guides]
        frames.append((pose.milliseconds, [cel(index, dots) for index, dots in enumerate(layers) if dots]))
    reach = {0: (0, 0, 0, 0), 9: (29, 10, 14, 16), 10: (31, 14, 13, 17), 11: (0, 0, 0, 0)}
    frames[0][1][:0] = [
        ase.layer("shadow", opacity=80), ase.layer("body"), ase.layer("gear", ase.GROUP), ase.layer("helmet", depth=1),
        ase.layer("sword", depth=1), ase.layer("swoosh", depth=1, blend=ase.ADDITION),
        ase.layer("guides", opacity=200, visible=False),
        ase.tags(("idle", 0, 2, ase.PING_PONG), ("walk", 3, 6, ase.FORWARD), ("attack", 7, 11, ase.FORWARD)),
        ase.slice_keys("hit", {frame: tuple(DOT * number for number in bounds) for frame, bounds in reach.items()}),
    ]
    return ase.sprite(WIDTH * DOT, HEIGHT * DOT, frames)


def tiles() -> bytes:
    earth = box(0, 0, TILE, TILE, DARK_HUSK) | box(1, 5, 2, 1, HUSK) | box(5, 2, 1, 1, HUSK) | box(6, 6, 1, 1, HUSK)
    grass = earth | box(0, 0, TILE, 3, DARK_TEAL) | box(0, 0, TILE, 2, TEAL) | box(2, 3, 2, 1, DARK_TEAL)
    brick = (56, 69, 100, 255)
    wall = box(0, 0, TILE, TILE, (42, 52, 78, 255)) | box(0, 0, 7, 3, brick) | box(0, 4, 3, 3, brick)
    wall |= box(4, 4, 4, 3, brick)
    chunks = [ase.tileset("castle", TILE * DOT, [pixels(tile, 0, 0, TILE, TILE) for tile in (grass, earth, wall)]),
              ase.layer("sample", ase.TILEMAP), ase.tilemap_cel(0, [[3, 3], [1, 1], [2, 2]])]
    return ase.sprite(2 * TILE * DOT, 3 * TILE * DOT, [(100, chunks)])


def torch(phase: float) -> bytes:
    sway = math.sin(phase)
    flame = oval(5, 7, 2.8, 2.8, CORAL) | oval(5 + sway, 4.5, 1.5, 3.2 + math.cos(2 * phase), CORAL)
    flame |= oval(5 + sway / 2, 7, 1.5, 2.4, GOLD) | box(4 + (sway > 0), 8, 1, 1, CREAM)
    return pixels(flame | outlined(box(3, 10, 4, 1, DARK_STEEL) | box(4, 11, 2, 4, HUSK)), 0, 0, 10, 16)


def main() -> None:
    folder = Path(__file__).parent.parent / "assets" / "aseprite"
    folder.mkdir(exist_ok=True)
    (folder / "knight.aseprite").write_bytes(knight())
    (folder / "castle.aseprite").write_bytes(tiles())
    subprocess.run(["convert", "-size", f"{10 * DOT}x{6 * 16 * DOT}", "-depth", "8", "-dispose", "background",
                    "-delay", "11", "-loop", "0", "rgba:-", "-crop", "1x6@", "+repage", folder / "torch.gif"],
                   input=b"".join(torch(math.tau * (i + 0.3) / 6) for i in range(6)), check=True)


if __name__ == "__main__":
    main()
