"""The format of api/copra.json, which docs/api-description.md explains."""

import json
from pathlib import Path
from typing import Literal, NotRequired, Required, TypedDict

ROOT = Path(__file__).resolve().parents[2]
PATH = "api/copra.json"
FORMAT = 1

Lifetime = Literal[
    "copied",  # The engine copies what it keeps before the call returns.
    "until_run",  # A step borrows it, until the step is run or made into a clip.
    "until_drop",  # The engine keeps it, and then gives it to the `drop` beside it.
    "kept",  # The engine keeps it, and the game must keep it good.
    "call",  # It is good, or is used, only until the call or the callback returns.
    "frame",  # It is good until the end of the frame.
    "until_changed",  # It is good until what it came from changes, as its comment says.
    "until_released",  # It is good until the game releases it.
    "engine",  # It is good for as long as the engine.
    "owned",  # A handle that the caller must release.
    "borrowed",  # A handle of such a type, which the caller need not release.
]


class DescriptionError(Exception):
    """The headers leave a fact out, or a generator cannot handle one."""


class Member(TypedDict, total=False):
    """A parameter, a result or a field."""

    name: str
    type: Required[str]
    c_type: Required[str]
    pointers: int
    const: bool
    size: int
    length: str
    direction: Literal["out", "in_out"]
    fields: list["Member"]
    callback: "Signature"
    comment: str
    default: str
    default_value: float
    lifetime: Lifetime
    literal: bool
    optional_macro: str


class Signature(TypedDict):
    parameters: list[Member]
    result: Member


class Header(TypedDict):
    name: str
    comment: str


class Item(TypedDict):
    name: str
    header: str
    comment: str


class EnumValue(TypedDict):
    name: str
    value: int
    comment: str


class Enum(TypedDict):
    name: str | None
    header: str
    comment: str
    values: list[EnumValue]


class Alias(Item):
    type: str


class Struct(Item):
    fields: list[Member]


class Callback(Item, Signature):
    pass


class Function(Item, Signature):
    group: NotRequired[str]
    variadic: NotRequired[bool]
    getter: NotRequired[list[str]]


class Macro(Item):
    definition: str
    parameters: NotRequired[list[str]]
    value: NotRequired[float | str]


class Group(Item):
    """A titled section of a header. Its comment holds for all of its functions."""


class Description(TypedDict):
    format: int
    version: str
    headers: list[Header]
    groups: list[Group]
    handles: list[Item]
    enums: list[Enum]
    aliases: list[Alias]
    structs: list[Struct]
    callbacks: list[Callback]
    functions: list[Function]
    macros: list[Macro]


def load(path: Path = ROOT / PATH) -> Description:
    description: Description = json.loads(path.read_text(encoding="utf-8"))
    return description


def _layout(value: object, indent: str) -> str:
    """Puts each member and each enum value on a line of its own, so that a change to one is a change to one line."""
    inner = indent + " "
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
    if isinstance(value, dict) and any(isinstance(item, list | dict) for item in value.values()):
        lines = (f"{inner}{json.dumps(key)}: {_layout(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return json.dumps(value, ensure_ascii=False)


def generate(description: Description) -> dict[str, str]:
    return {PATH: _layout(description, "") + "\n"}
