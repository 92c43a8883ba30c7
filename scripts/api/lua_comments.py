"""Turns a header's comment into one for Lua: with Lua's names, and without what is true only of C."""

import re

from .lua_model import Model, constants
from .lua_types import Type

# The structs whose names are those of classes too.
RENAMED_STRUCTS = {"map_layer": "map_layer_info"}

# Phrases that are put another way, before anything else is done.
_PHRASES = [
    (r"(?:A|a) new handle, to be released, for (the particles' picture|one frame)", r"A texture for \1"),
    (r"(?:These return|Returns) a new handle, to be released, or null with", "If it fails it gives nil, with"),
    (r"(?:Copies|Writes) as many as `capacity` (?:of )?(?:the )?", "Gives the "),
    (r", and returns how many (?:there are|it has)", ""),
    (r"Writes the cell", "Gives the cell"),
    (r"COP_[A-Z_]+\(\), (?=for|as)|COP_[A-Z_]+\(\): ", ""),
    (r", until (?:it is )?released", ""),
    (r" Those that take an array fill[^.]*\.| ?A null filter means all defaults, and `hit` may be null\.", ""),
    (r"Fills as much of the array as it can with the", "Gives the"),
    (r", and returns how many it wrote", ""),
    (r"Returns false, and leaves `inverse` alone,", "Gives nil"),
    (r"These read that of `nodes\[i\]` into `values\[i\]`", "These give a list with that of each node"),
    (r"Returns a new handle, or null with", "If it fails it gives nil, with"),
    (r"to and from the C library's unit", "between degrees and radians"),
    (r"[Ii]n the order of strcmp", "in the order of their bytes"),
    (r"A field that is zero comes", "A field that is nil comes"),
    (r"Default, if both are zero:", "Default:"),
    (r"Positions in this file are", "Positions are"),
    (r" or is null:", ":"),
    (r"cop_storage,", "cop.storage,"),
    (r"player 1 has gamepad 0", "player 1 has gamepad 1"),
    (r"; `fn` then may not run, but `drop` does", ""),
    (r",? and the fields from `user` on as in ui\.h", ""),
    (r", and the `user` of the menu or the dialog", ""),
    (r", which is good for the call", ""),
    (r"`frames` and `frame_count`", "`frames`"),
    (r"`frame_count` times `channels` of them, interleaved,", "Interleaved, and"),
    (r"^`frame_count` (names|indices|times)", r"The frames' \1"),
]

# A sentence that has one of these is left out.
_ONLY_OF_C = re.compile(r"""
    `(user|drop|capacity)` | \b(is|are)\ copied\. | to\ be\ released | (may|can)\ (then\ )?be\ released
    | ^Release\ it | no\ need\ to\ release | releasing\ it\ does | used\ and\ released
    | \blasts?\ (until|for\ the\ call) (?!\ another\ is) | Any\ thread | The\ macros | malloc | own\ arrays
    | ^Returns\ how\ many\.$ | ^Meanwhile\ cop_engine_step | ^See\ cop_map_properties
    | ^Zero\ is\ the\ default | ^A\ zero\ (alpha|component\ is\ 1) | ^All\ zero\ is\ white | ^COP_[A-Z_]+\(\)\.$
""", re.VERBOSE)

# These hold where an index is meant.
_INDICES = [
    (r"from 0 to below", "from 1 to"), (r"([Ff])rom 0\b(?! to)", r"\1rom 1"), (r"(?<=\. )-1\b", "Nil"),
    (r"(?<![\w(])-1\b", "nil"),
]


def type_name(made: Type) -> str:
    return "cop." + (RENAMED_STRUCTS.get(made.key, made.key) if made.kind == "struct" else made.key)


class Comments:
    def __init__(self, model: Model) -> None:
        self.names = {made.c_type: type_name(made) for made in reversed(model.types.made.values())
                      if made.kind != "scalar"}
        self.names |= {"cop_color": "cop.color", "cop_step": "cop.step", "COP_UI_NONE": "0"}
        self.names |= {f"COP_{name}": f"cop.{name}" for name in constants(model.api)}
        for made in model.types.made.values():
            self.names |= {value["name"]: f'"{name}"' for name, value in made.values.items()}
        for name, call in model.calls.items():
            self.names[name] = f"{call.label}()"
            self.names |= {"COP_" + name.removeprefix("cop_begin_").upper(): f"{call.label}()"} if call.is_group else {}
        for kind in [*model.classes.values(), *model.namespaces.values()]:
            owner = kind.name if kind.handle else f"cop.{kind.name}"
            for name, each in kind.properties.items():
                getter = each.getters[each.part]
                if model.owner_of(getter).calls.get(getter.name) is not getter:
                    self.names[getter.source["name"]] = f"{owner}.{name}"

    def _rename(self, found: re.Match[str]) -> str:
        name, member = self.names.get(found["name"]), found["member"]
        if name is None:
            return found[0]
        member = member and member.removeprefix("given_")
        return f"`{name}.{member}`" if member else f"`{name}`"

    def rewrite(self, comment: str, has_index: bool = False) -> str:
        """`has_index` says that the comment is of something that counts from 1 in Lua."""
        for pattern, replacement in _PHRASES + _INDICES * has_index:
            comment = re.sub(pattern, replacement, comment)
        paragraphs = []
        for paragraph in comment.split("\n\n"):
            if paragraph.startswith(("    ", "```", "@code")):
                continue
            lines = (" ".join(each for each in re.split(r"(?<=\.) (?=[A-Z`])", line) if not _ONLY_OF_C.search(each))
                     for line in paragraph.split("\n"))
            paragraphs.append("\n".join(filter(None, lines)))
        text = "\n\n".join(filter(None, paragraphs))
        text = re.sub(r"(`)?\b(?P<name>(?:cop|COP)_\w+)(?:\(\)|::(?P<member>\w+))?(?(1)`)", self._rename, text)
        text = re.sub(r"\b([Nn])ull\b(?: handle)?", r"\1il", text)
        return text[:1].upper() + text[1:]
