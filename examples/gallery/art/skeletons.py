#!/usr/bin/env python3
"""Draws, rigs and animates a fox, as Spine's files in ../assets/skeletons. It stands on the origin."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from spine_file import Bone, Json, Picture, keys, save

INK, CREAM, BLUSH, GOLD = "#2b2233", "#fff4e0", "#ffb3a0", "#ffc857"
STRIDE = 44  # How far a foot goes back while it is on the ground, which is for half of the walk.

BONES = {
    "root": Bone(None, (0, 0)),
    "hips": Bone("root", (0, -62)),
    "body": Bone("hips", (0, -62), (0, -122)),
    "head": Bone("body", (2, -126)),
    "near ear": Bone("head", (-24, -186), (-40, -234)),
    "far ear": Bone("head", (28, -188), (40, -236)),
    "hat": Bone("head", (2, -200), (0, -234)),
    "hat tip": Bone("hat", (0, -234), (-22, -268)),
    "tail 1": Bone("hips", (-18, -68), (-50, -62)),
    "tail 2": Bone("tail 1", (-50, -62), (-82, -68)),
    "tail 3": Bone("tail 2", (-82, -68), (-108, -88)),
    "tail 4": Bone("tail 3", (-108, -88), (-122, -126)),
    "scarf 1": Bone("body", (-16, -120), (-40, -120)),
    "scarf 2": Bone("scarf 1", (-40, -120), (-64, -120)),
    "scarf 3": Bone("scarf 2", (-64, -120), (-88, -120)),
    "near arm": Bone("body", (-18, -108), (-26, -86)),
    "near hand": Bone("near arm", (-26, -86), (-22, -64)),
    "far arm": Bone("body", (18, -106), (38, -92)),
    "far hand": Bone("far arm", (38, -92), (62, -98)),
    "wand tip": Bone("far hand", (114, -111)),
    "aim": Bone("body", (62, -98)),
    "near thigh": Bone("hips", (-12, -60), (-2, -35)),
    "near shin": Bone("near thigh", (-2, -35), (-12, -10)),
    "near foot": Bone("root", (-12, -10)),
    "far thigh": Bone("hips", (10, -60), (20, -35)),
    "far shin": Bone("far thigh", (20, -35), (10, -10)),
    "far foot": Bone("root", (10, -10)),
}
TAIL = [name for name in BONES if name.startswith("tail")]
SCARF = [name for name in BONES if name.startswith("scarf")]
SLOTS = [
    "shadow", "tail", "far thigh", "far shin", "far foot", "far ear", "near ear", "head", "eyes", "mouth", "hat",
    "wand", "far arm", "far hand", "near thigh", "near shin", "near foot", "scarf", "body", "collar", "near arm",
    "near hand",
]
IK = [
    {"name": "near leg", "bones": ["near thigh", "near shin"], "target": "near foot", "bendPositive": False},
    {"name": "far leg", "order": 1, "bones": ["far thigh", "far shin"], "target": "far foot", "bendPositive": False},
    {"name": "wand arm", "order": 2, "bones": ["far arm", "far hand"], "target": "aim"},
]


class Coat(NamedTuple):
    fur: str
    shade: str
    socks: str
    scarf: str
    stripes: str
    masked: bool = False


COATS = {
    "fox": Coat("#ff9550", "#e0703c", "#8a5234", "#4fd6b8", "#35b39b"),
    "arctic": Coat("#d5e3fa", "#a9bde3", "#7f93c4", "#ff7a6b", "#e05a55"),
    "raccoon": Coat("#9aa0b8", "#7a809c", "#575a78", GOLD, "#e8a23a", masked=True),
}


def fill(path: str, color: str) -> str:
    return f'<path d="{path}" fill="{color}"/>'


def line(path: str, color: str, width: float) -> str:
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}"/>'


def rounded(path: str, color: str, width: float) -> str:
    return fill(path, color) + line(path, color, width)


def oval(x: float, y: float, across: float, down: float, color: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{color}"/>'


def within(name: str, outline: str, *marks: str) -> str:
    return f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">{"".join(marks)}</g>'


def limb(name: str, color: str, width: int, paw: int = 0) -> Picture:
    (x, y), (end_x, end_y) = BONES[name].start, BONES[name].end or BONES[name].start
    svg = line(f"M{x} {y}L{end_x} {end_y}", color, width) + oval(end_x, end_y, paw, paw, color)
    left, top = int(min(x, end_x)) - 12, int(min(y, end_y)) - 12
    return Picture(name, [name], (left, top, int(abs(end_x - x)) + 24, int(abs(end_y - y)) + 24), svg)


def foot(name: str, color: str) -> Picture:
    x = int(BONES[name].start[0])
    svg = fill(f"M{x - 9} -9c0-10 14-9 20-7s13 5 13 11q0 5-6 5h-21q-6 0-6-9z", color)
    return Picture(name, [name], (x - 12, -20, 38, 22), svg)


def draw_head(coat: Coat) -> list[Picture]:
    outline = "M2-204c28 0 48 16 52 42q3 8 12 13l-8 3 3 6C48-126 28-120 4-120"
    outline += "s-48-6-62-20l5-6-9-4q11-5 14-14c4-24 22-40 50-40z"
    cheeks = "M-66-152c22-10 52-12 66 0q14 10 19 1c8-12 30-9 50-1v40H-66z"
    mask = line("M-26-160q14-14 30-6M32-166q10-6 18 4", "#6a6e8e", 22) if coat.masked else ""
    fur = oval(0, -160, 80, 60, coat.shade) + oval(8, -164, 50, 44, coat.fur)
    face = within("head", outline, fur, mask, fill(cheeks, CREAM))
    face += oval(-22, -144, 8, 5.5, BLUSH) + oval(46, -145, 6, 5, BLUSH)
    face += fill("M11-151q8-3 16 0c1 4-5 9-8 9s-9-5-8-9z", INK)
    near = rounded("M-44-180q-6-30 2-54 24 10 38 36z", coat.fur, 6) + fill("M-38-186q-4-20 0-36 14 8 22 24z", CREAM)
    far = rounded("M12-198q12-28 30-38 10 26 4 56z", coat.shade, 6) + fill("M24-198q6-16 16-26 4 16 1 36z", BLUSH)
    return [
        Picture("head", ["head"], (-64, -206, 132, 88), face),
        Picture("near ear", ["near ear"], (-52, -240, 54, 66), near),
        Picture("far ear", ["far ear"], (6, -242, 48, 68), far),
    ]


def draw_coat(coat: Coat) -> list[Picture]:
    tail = "M-14-76c-22 2-34-14-56-22-20-7-38-12-52-40-16 22-18 56 2 78 24 26 78 26 106 0z"
    rings = line("M-54-100q-14 30-2 64M-78-110q-24 24-16 70", coat.socks, 11) if coat.masked else ""
    tip = fill("M-90-112l-14 8 4 8-14 2 1 9-13-2-14 10v-66h50z", coat.socks if coat.masked else CREAM)
    body = "M0-126c18 0 24 14 28 36 5 28-6 44-28 44s-33-16-28-44c4-22 10-36 28-36z"
    scarf = "M-14-127l-76-3 6 10-6 10 76-3z"
    stripes = line("M-50-134v28M-66-134v28", coat.stripes, 7)
    collar = line("M-22-122q22 10 46 0", coat.scarf, 15) + line("M-18-117q20 8 40 0", coat.stripes, 3)
    shade = oval(0, -90, 200, 90, coat.shade)
    brush = within("tail", tail, shade, oval(-66, -112, 76, 58, coat.fur), rings, tip)
    belly = within("body", body, shade, oval(5, -90, 28, 42, coat.fur), oval(11, -82, 16, 28, CREAM))
    return [
        *draw_head(coat),
        Picture("tail", TAIL, (-138, -140, 126, 102), brush),
        Picture("body", ["body"], (-32, -128, 64, 84), belly),
        Picture("scarf", SCARF, (-92, -132, 80, 24), fill(scarf, coat.scarf) + within("scarf", scarf, stripes)),
        Picture("collar", ["body"], (-32, -132, 66, 26), collar),
        limb("far thigh", coat.shade, 19), limb("far shin", coat.socks, 14), foot("far foot", coat.socks),
        limb("near thigh", coat.fur, 20), limb("near shin", coat.socks, 14), foot("near foot", coat.socks),
        limb("far arm", coat.shade, 14), limb("far hand", coat.socks, 13, paw=9),
        limb("near arm", coat.shade, 15), limb("near hand", coat.socks, 13, paw=9),
    ]


def draw_shared() -> list[Picture]:
    eyes, mouth = (-16, -176, 62, 24), (6, -146, 26, 22)
    open_eyes = "".join(oval(x, -164, 5, 7.5, INK) + oval(x + 1.5, -167, 2, 2.2, "#fff") for x in (-5, 36))
    smile = line("M19-143v3q-5 6-10 1m10-1q4 6 9 1", INK, 2.2)
    laugh = oval(19, -134, 6.5, 7, INK) + oval(19, -131, 4.5, 3.2, "#ff7a6b") + smile
    star = rounded("M114-121l3 7 7 1-5 5 1 7-6-4-7 4 2-7-6-5 8-1z", GOLD, 3)
    return [
        Picture("shadow", ["root"], (-52, -10, 104, 20), oval(0, 0, 50, 8, "#0004")),
        Picture("wand", ["far hand"], (46, -124, 82, 34), line("M50-95l62-15.5", CREAM, 4) + star),
        Picture("eyes", ["head"], eyes, open_eyes),
        Picture("eyes", ["head"], eyes, line("M-11-163q6 5 12 0M30-163q6 5 12 0", INK, 3), "shut"),
        Picture("eyes", ["head"], eyes, line("M-11-161q6-11 12 0M30-161q6-11 12 0", INK, 3.2), "glad"),
        Picture("mouth", ["head"], mouth, smile),
        Picture("mouth", ["head"], mouth, laugh, "open"),
    ]


def draw_hat() -> list[Picture]:
    cone = "M-26-200c6-18 10-34 8-46q-8-6-20-2c8-20 30-24 42-12 12 14 18 38 26 60z"
    svg = oval(2, -197, 46, 9, "#5a62c9") + fill(cone, "#7a84f0") + line("M-25-203q27 8 53 0", GOLD, 7)
    svg += oval(4, -228, 3, 3, CREAM) + oval(-6, -246, 2, 2, CREAM)
    return [Picture("hat", ["hat", "hat tip"], (-46, -270, 96, 84), svg)]


Motion = Callable[[float], float]


def swing(size: float, lag: float = 0, times: int = 1, about: float = 0) -> Motion:
    return lambda phase: about + size * math.sin(2 * math.pi * (phase * times - lag))


def through(*values: float) -> Motion:
    """Eases from each value to the next, in equal times."""

    def motion(phase: float) -> float:
        index = min(int(phase * (len(values) - 1)), len(values) - 2)
        part = phase * (len(values) - 1) - index
        return values[index] + (values[index + 1] - values[index]) * part * part * (3 - 2 * part)

    return motion


def animate(seconds: float, motions: list[tuple[str, str, int, Motion]]) -> Json:
    """Each motion is a bone, its timeline, how many curves it takes, and its value."""
    bones: Json = {}
    for bone, timeline, count, motion in motions:
        bones.setdefault(bone, {})[timeline] = keys(seconds, count, motion)
    return {"bones": bones}


def show(*changes: tuple[float, str]) -> Json:
    return {"attachment": [{"time": time, "name": name} for time, name in changes]}


def idle() -> Json:
    blink = {"eyes": show((0, "eyes"), (1.9, "shut"), (2.02, "eyes"))}
    return {"slots": blink} | animate(2.4, [
        ("hips", "translatey", 4, swing(1.4, about=2.2)),
        ("body", "rotate", 4, swing(1.5, 0.1)),
        ("head", "rotate", 4, swing(2, 0.25)),
        ("near ear", "rotate", 4, swing(4, 0.35)),
        ("far ear", "rotate", 4, swing(-3, 0.35)),
        ("hat tip", "rotate", 4, swing(6, 0.4)),
        ("near arm", "rotate", 4, swing(4, 0.2)),
        *[(bone, "rotate", 4, swing(8, 0.13 * i, about=-3)) for i, bone in enumerate(TAIL)],
        *[(bone, "rotate", 4, swing(7, 0.2 * i, about=(24, 14, 8)[i])) for i, bone in enumerate(SCARF)],
    ])


def step(bone: str, lag: float) -> list[tuple[str, str, int, Motion]]:
    """The foot lands at `lag`, goes back at a steady speed, and swings forward through the air."""
    inwards = -0.7 * BONES[bone].start[0]

    def forward(phase: float) -> float:
        part = 2 * ((phase - lag) % 1)
        return inwards + STRIDE * (0.5 - part if part < 1 else -0.5 * math.cos(math.pi * (part - 1)))

    def lift(phase: float) -> float:
        return max(0, swing(-1, lag)(phase))

    return [
        (bone, "translatex", 4, forward),
        (bone, "translatey", 4, lambda phase: 16 * lift(phase)),
        (bone, "rotate", 4, lambda phase: -30 * lift(phase) * lift(phase + 0.12)),
    ]


def walk() -> Json:
    footsteps = [{"name": "footstep", "string": "near foot"}, {"time": 0.3, "name": "footstep", "string": "far foot"}]
    return {"events": footsteps} | animate(0.6, [
        *step("near foot", 0), *step("far foot", 0.5),
        ("hips", "translatey", 8, swing(3, 0.27, 2, about=-0.5)),
        ("body", "rotate", 4, swing(2, about=-6)),
        ("head", "rotate", 8, swing(2, 0.5, 2, about=4)),
        ("near ear", "rotate", 8, swing(6, 0.6, 2, about=6)),
        ("far ear", "rotate", 8, swing(-5, 0.6, 2, about=4)),
        ("hat tip", "rotate", 8, swing(8, 0.7, 2, about=6)),
        ("near arm", "rotate", 4, swing(36, 0.25, about=6)),
        ("near hand", "rotate", 4, swing(18, 0.35, about=22)),
        ("aim", "translatex", 4, swing(-5, 0.25, about=-4)),
        *[(bone, "rotate", 4, swing(7, 0.17 * i, about=(-8, 4, 8, 10)[i])) for i, bone in enumerate(TAIL)],
        *[(bone, "rotate", 4, swing(10 + 7 * i, 0.25 * i)) for i, bone in enumerate(SCARF)],
    ])


def jump() -> Json:
    """It crouches for two eighths, flies for four, and lands for two."""

    def height(phase: float) -> float:
        return max(0, 80 * (1 - (4 * phase - 2) ** 2))

    crouch, tuck = through(0, -16, 0, 0, 0, 0, 0, -14, 0), through(0, 0, 0, 4, 18, 8, 0, 0, 0)
    trail = through(0, -8, 4, 16, 4, -12, -16, 8, 0)
    face = {"mouth": show((0, "mouth"), (0.2, "open"), (0.7, "mouth"))}
    landing = [{"time": 0.675, "name": "footstep", "string": bone} for bone in ("near foot", "far foot")]
    return {"slots": face, "events": landing} | animate(0.9, [
        ("hips", "translatey", 8, lambda phase: height(phase) + crouch(phase)),
        *[(bone, "translatey", 8, lambda phase: height(phase) + tuck(phase)) for bone in ("near foot", "far foot")],
        ("body", "rotate", 8, through(0, -14, -2, 5, 3, 0, -3, -12, 0)),
        ("near arm", "rotate", 4, through(0, -20, -95, -60, 0)),
        *[(bone, "rotate", 8, trail) for bone in ("near ear", "hat tip", *TAIL[:3], *SCARF[:2])],
    ])


def wave() -> Json:
    """It keys only an arm and the face, so it can play over any other."""
    face = {"eyes": show((0, "glad"), (1.2, "eyes")), "mouth": show((0, "open"), (1.2, "mouth"))}
    return {"slots": face} | animate(1.2, [
        ("near arm", "rotate", 6, through(-50, -88, -76, -88, -76, -88, -70)),
        ("near arm", "translatey", 1, through(8, 8)),
        ("near arm", "scalex", 1, through(1.3, 1.3)),
        ("near arm", "scaley", 1, through(1.1, 1.1)),
        ("near hand", "rotate", 6, through(-35, -95, -48, -95, -48, -95, -45)),
    ])


def main() -> None:
    skins = {"default": draw_shared(), **{name: draw_coat(coat) for name, coat in COATS.items()}, "hat": draw_hat()}
    animations = {"idle": idle(), "walk": walk(), "jump": jump(), "wave": wave()}
    path = Path(__file__).parent.parent / "assets/skeletons/fox.json"
    save(path, BONES, SLOTS, skins, {"ik": IK, "events": {"footstep": {}}, "animations": animations})


if __name__ == "__main__":
    main()
