"""Writes a skeleton as Spine 4.2 exports one: the JSON, an atlas and its page. It needs rsvg-convert and ImageMagick.

Bones and pictures are given as they stand in the setup pose, with y down as in SVG. Keys are Spine's own: y is up, and
angles are anticlockwise.
"""

import cmath
import json
import math
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]
Point = tuple[float, float]
Box = tuple[int, int, int, int]  # The left, top, width and height.

DENSITY = 1.25  # The page's pixels in a unit.
PAGE_WIDTH = 512
PADDING = 4
CELL = 20  # The widest that a cell of a mesh is.


class Bone(NamedTuple):
    parent: str | None
    start: Point
    end: Point | None = None  # With none, it points to the right.

    def span(self) -> complex:
        return upright(self.end) - upright(self.start) if self.end else 0

    def angle(self) -> float:
        return math.degrees(cmath.phase(self.span()))

    def local(self, point: Point) -> tuple[float, float]:
        place = (upright(point) - upright(self.start)) * cmath.rect(1, -cmath.phase(self.span()))
        return round(place.real, 1), round(place.imag, 1)


class Picture(NamedTuple):
    slot: str
    bones: list[str]  # With several it is a mesh, which bends with them.
    box: Box
    svg: str
    name: str = ""  # Default: the slot's.


def upright(point: Point) -> complex:
    return complex(point[0], -point[1])


def keys(seconds: float, count: int, value: Callable[[float], float]) -> list[Json]:
    """Follows a function of the phase, from 0 to 1, with that many curves."""
    nudge, reach = 1e-4, 1 / count / 3
    made: list[Json] = []
    for index in range(count + 1):
        start, end = index / count, (index + 1) / count
        made.append({"time": round(start * seconds, 3), "value": round(value(start), 2)})
        if index < count:
            leaving = value(start) + (value(start + nudge) - value(start)) / nudge * reach
            arriving = value(end) + (value(end - nudge) - value(end)) / nudge * reach
            handles = [(start + reach) * seconds, leaving, (end - reach) * seconds, arriving]
            made[-1]["curve"] = [round(number, 2) for number in handles]
    return made


def write_bone(name: str, bones: dict[str, Bone]) -> Json:
    bone = bones[name]
    if bone.parent is None:
        return {"name": name}
    parent = bones[bone.parent]
    x, y = parent.local(bone.start)
    rotation = round(math.remainder(bone.angle() - parent.angle(), 360), 1)
    length = round(abs(bone.span()), 1)
    return {"name": name, "parent": bone.parent, "length": length, "x": x, "y": y, "rotation": rotation}


def write_region(picture: Picture, bones: dict[str, Bone]) -> Json:
    left, top, width, height = picture.box
    bone = bones[picture.bones[0]]
    x, y = bone.local((left + width / 2, top + height / 2))
    return {"x": x, "y": y, "rotation": round(-bone.angle(), 1), "width": width, "height": height}


def weigh(point: Point, names: list[str], bones: dict[str, Bone]) -> list[float]:
    """Shares a vertex between the two bones whose middles are nearest."""
    distances = {name: 1 + abs(upright(point) - upright(bones[name].start) - bones[name].span() / 2) for name in names}
    first, second, *others = sorted(names, key=lambda name: distances[name])
    pulls = [distances[name] ** -3 - (distances[others[0]] ** -3 if others else 0) for name in (first, second)]
    share = round(pulls[0] / sum(pulls), 2)
    vertex: list[float] = [2]
    for name, weight in (first, share), (second, round(1 - share, 2)):
        vertex += [list(bones).index(name), *bones[name].local(point), weight]
    return vertex


def write_mesh(picture: Picture, bones: dict[str, Bone]) -> Json:
    """A grid over the picture. Its outline comes first, in order."""
    left, top, width, height = picture.box
    columns, rows = math.ceil(width / CELL), math.ceil(height / CELL)
    hull = [(x, 0) for x in range(columns)] + [(columns, y) for y in range(rows)]
    hull += [(columns - x, rows - y) for x, y in hull]
    grid = hull + [(x, y) for y in range(1, rows) for x in range(1, columns)]
    corners = [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
    points = [(left + width * x / columns, top + height * y / rows) for x, y in grid]
    return {
        "type": "mesh",
        "hull": len(hull),
        "uvs": [round(number, 3) for x, y in grid for number in (x / columns, y / rows)],
        "triangles": [grid.index((x + i, y + j)) for y in range(rows) for x in range(columns) for i, j in corners],
        "vertices": [number for point in points for number in weigh(point, picture.bones, bones)],
    }


def write_skins(skins: dict[str, list[Picture]], bones: dict[str, Bone]) -> list[Json]:
    """A mesh is written once, and later skins link to it."""
    written = []
    owners: dict[str, str] = {}
    for skin, pictures in skins.items():
        slots: Json = {}
        for picture in pictures:
            name = picture.name or picture.slot
            if len(picture.bones) == 1:
                attachment = write_region(picture, bones)
            elif owners.setdefault(name, skin) == skin:
                attachment = write_mesh(picture, bones)
            else:
                attachment = {"type": "linkedmesh", "skin": owners[name], "parent": name}
            slots.setdefault(picture.slot, {})[name] = {"name": f"{skin}/{name}", **attachment}
        written.append({"name": skin, "attachments": slots})
    return written


def write_atlas(path: Path, skins: dict[str, list[Picture]]) -> None:
    """Packs the pictures in rows, the tallest first."""
    named = [(f"{skin}/{each.name or each.slot}", each) for skin, pictures in skins.items() for each in pictures]
    regions = drawing = ""
    x = y = bottom = PADDING
    for name, picture in sorted(named, key=lambda pair: -pair[1].box[3]):
        width, height = (round(side * DENSITY) for side in picture.box[2:])
        if x + width + PADDING > PAGE_WIDTH:
            x, y = PADDING, bottom
        view = " ".join(map(str, picture.box))
        regions += f"{name}\nbounds:{x},{y},{width},{height}\n"
        drawing += f'<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{view}" '
        drawing += f'preserveAspectRatio="none">{picture.svg}</svg>'
        x, bottom = x + width + PADDING, max(bottom, y + height + PADDING)

    page = path.with_suffix(".png")
    path.write_text(f"{page.name}\nsize:{PAGE_WIDTH},{bottom}\nfilter:Linear,Linear\nscale:{DENSITY}\n{regions}")
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}" height="{bottom}" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round">{drawing}</svg>'
    )
    pixels = subprocess.run(["rsvg-convert"], input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
    # A palette makes it a third of the size. Choosing one leaves the clear parts very slightly opaque, hence the level.
    palette = ["+dither", "-colors", "255", "-channel", "A", "-level", "1%,100%"]
    subprocess.run(["convert", "png:-", "-strip", *palette, page], input=pixels, check=True)


def save(path: Path, bones: dict[str, Bone], order: list[str], skins: dict[str, list[Picture]], rest: Json) -> None:
    """`order` is that of the slots, the hindmost first. `rest` has the constraints, events and animations."""
    bone_of = {picture.slot: picture.bones[0] for pictures in skins.values() for picture in pictures}
    skeleton = {
        "skeleton": {"spine": "4.2.0"},
        "bones": [write_bone(name, bones) for name in bones],
        "slots": [{"name": slot, "bone": bone_of[slot], "attachment": slot} for slot in order],
        "skins": write_skins(skins, bones),
        **rest,
    }
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(skeleton, separators=(",", ":")) + "\n")
    write_atlas(path.with_suffix(".atlas"), skins)
