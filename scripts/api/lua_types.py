"""How each C type, field and parameter appears in Lua."""

import os
import re
from dataclasses import dataclass, field, replace

from . import lua_rules as rules
from .description import Description, DescriptionError, EnumValue, Member, Signature


@dataclass
class Field:
    """A field of a struct, a parameter or a result, as a script sees it."""

    name: str
    member: Member
    type: "Type"
    shape: str = "value"  # An api_shape of lua/binding/api.h, in lower case and without its prefix.
    flags: list[str] = field(default_factory=list)  # Likewise of api_field_flag.
    count: str = ""  # The C name of the sibling that counts it.
    callback: "Callback | None" = None


@dataclass
class Type:
    key: str  # Its C name without "cop_", or the name of a conversion.
    c_type: str
    read: str
    push: str
    noun: str = ""
    kind: str = "scalar"  # Or "enum", "handle" or "struct".
    comment: str = ""
    least: str = "0"
    most: str = "0"
    names: dict[str, int] = field(default_factory=dict)
    values: dict[str, EnumValue] = field(default_factory=dict)  # What each of those names is in C.
    fields: list[Field] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)  # All of a struct's in C, the hidden ones too.
    outer: str = ""  # Of a struct with no name: the struct that has it, and its field's name, as in "cop_event.key".
    shorthand: str = ""
    metatable: str = ""


@dataclass
class Callback:
    """One parameter or field that takes a function."""

    slot: int
    signature: Signature
    parameters: list[Field]
    result: Field | None
    is_of_item: bool


def _scalars() -> list[Type]:
    def integer(key: str, least: str, most: str, c_type: str = "", reader: str = "integer") -> Type:
        pusher = "index" if reader == "index" else "integer"
        return Type(key, c_type or key, f"read_{reader}", f"push_{pusher}", least=least, most=most)

    return [
        Type("bool", "bool", "read_bool", "push_bool"),
        Type("float", "float", "read_float", "push_float"),
        Type("double", "double", "read_double", "push_double"),
        Type("optional", "cop_optional", "read_optional", "push_optional"),
        Type("color", "cop_color", "read_color", "push_color"),
        Type("text", "const char *", "read_text", "push_text"),
        Type("shown_text", "const char *", "read_shown_text", "push_text"),
        Type("byte", "char", "", ""),
        Type("engine", "cop_engine", "", ""),
        Type("step", "cop_step", "", ""),
        Type("function", "api_any_fn *", "read_callback", ""),
        Type("heard_event", "const cop_event *", "read_heard_event", ""),
        Type("event_data", "void *", "read_event_data", "push_event_data"),
        Type("colors", "void *", "read_colors", ""),
        Type("samples", "void *", "read_samples", ""),
        Type("map_properties", "cop_map_properties", "read_map_properties", "push_map_properties"),
        integer("int32_t", "INT32_MIN", "INT32_MAX"),
        integer("int64_t", "INT64_MIN", "INT64_MAX"),
        integer("uint64_t", "INT64_MIN", "INT64_MAX"),
        # Bits that a script has inverted are negative.
        integer("uint32_t", "INT32_MIN", "UINT32_MAX"),
        # No more than fits on every platform.
        integer("size_t", "0", "UINT32_MAX"),
        integer("layer_mask", "INT32_MIN", "UINT32_MAX", "uint32_t", "layer_mask"),
        integer("index_int32_t", "-1", "INT32_MAX - 1", "int32_t", "index"),
        integer("index_size_t", "0", "INT32_MAX - 1", "size_t", "index"),
        integer("index_uint16_t", "0", "UINT16_MAX", "uint16_t", "index"),
    ]


def article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _among(names: list[str], owner: str, name: str) -> bool:
    return name in names or f"{owner}.{name}" in names


class Types:
    """Makes each type when it is first asked for, so `made` has only those that scripts can meet."""

    def __init__(self, api: Description) -> None:
        self.api = api
        self.made = {each.key: each for each in _scalars()}
        self.callbacks: list[Callback] = []
        self._structs = {each["name"]: each for each in api["structs"]}
        self._signatures = {each["name"]: each for each in api["callbacks"]}
        for handle in api["handles"]:
            key = handle["name"].removeprefix("cop_")
            if key != "engine":
                noun = article("physics world" if key == "physics" else key)
                self.made[key] = Type(key, handle["name"], "read_handle", "push_handle", noun, "handle",
                                      handle["comment"])
        self._add_enums()
        vec2 = self.named("cop_vec2")
        self.made["anchor_point"] = replace(vec2, key="anchor_point", read="read_anchor_point")

    def _add_enums(self) -> None:
        for enum in self.api["enums"]:
            values = {each["name"]: each["value"] for each in enum["values"] if each["name"] != "COP_KEY_LIMIT"}
            prefix = os.path.commonprefix(list(values)).rpartition("_")[0] + "_"
            names = {name.removeprefix(prefix).lower(): value for name, value in values.items()}
            key = (enum["name"] or prefix.lower()[:-1]).removeprefix("cop_")
            if key != "modifier":
                self.made[key] = Type(key, enum["name"] or "int32_t", "read_enum", "push_enum", "", "enum",
                                      enum["comment"], names=names, values=dict(zip(names, enum["values"])))
        key_type, bindable = self.made["key"], self.made["bindable"]
        names = key_type.names | bindable.names
        self.made["binding"] = Type("binding", "cop_binding", "read_enum", "push_enum", "", "enum", names=names)
        # These also take the numbers that have no name.
        self.made["sound_group"].most = "COP_MAX_SOUND_GROUPS - 1"
        for each in key_type, self.made["binding"]:
            each.least, each.most = "COP_KEY_A", "COP_KEY_LIMIT - 1"

    def named(self, name: str) -> Type:
        name = "uint32_t" if name == "cop_tile" else name
        key = name.removeprefix("cop_")
        if key not in self.made:
            if name not in self._structs:
                raise DescriptionError(f"Lua has no conversion for the type {name}. See scripts/api/lua_types.py.")
            struct = self._structs[name]
            self._add_struct(Type(key, name, "read_struct", "push_struct", comment=struct["comment"]), struct["fields"])
        return self.made[key]

    def _add_struct(self, made: Type, members: list[Member]) -> Type:
        name = made.outer or made.c_type
        self.made[made.key] = made
        made.kind, made.members = "struct", members
        if name in rules.TUPLES | rules.LOOSE_TUPLES:
            made.read = "read_tuple" if name in rules.TUPLES else "read_loose_tuple"
        made.read, made.push = rules.STRUCTS_BY_HAND.get(name, (made.read, made.push))
        made.metatable = made.key if name in rules.WITH_METHODS else "vec2" * (name == "cop_cell")
        # An array is read last, so that it is checked against a count that the script gives.
        made.fields = sorted(self.fields(name, members, is_struct=True), key=lambda each: each.shape == "array")
        names = [each.name for each in made.fields]
        made.shorthand = rules.SHORTHANDS.get(name, "fn" if "fn" in names else "")
        made.noun = f"{{{', '.join(names)}}}"
        return made

    def fields(self, owner: str, members: list[Member], is_struct: bool = False) -> list[Field]:
        counts = {each.get("length") for each in members}
        shown: list[Field] = []
        for member in members:
            name, place = member["name"], f"{owner}.{member['name']}"
            is_count = name in counts and place not in rules.SHOWN_COUNTS
            if is_count or name in ("user", "drop") or place in rules.HIDDEN_FIELDS:
                continue
            made = self.field(owner, member)
            if any(each.count == made.count != "" and each.shape == made.shape for each in shown):
                made.flags.append("shares_count")
            if is_struct:
                made.flags += _zero_flags(owner, made)
            elif made.type.key == "color" and owner != "cop_flash":
                made.flags.append("literal")
            shown.append(made)
        return shown

    def result(self, owner: str, signature: Signature) -> Field | None:
        if signature["result"]["c_type"] == "void":
            return None
        member = signature["result"].copy()
        member["name"] = "result"
        return self.fields(owner, [member])[0]

    def field(self, owner: str, member: Member) -> Field:
        name, place = member["name"], f"{owner}.{member['name']}"
        made = Field(rules.FIELD_NAMES.get(place, name.removeprefix("given_")), member, self._type_of(owner, member))
        if place not in rules.TYPES and made.type.key != "heard_event":
            made.shape, made.count = _shape(place, member)
        if made.type.key == "function":
            made.callback = self._callback(owner, member.get("callback") or self._signatures[member["type"]])
        made.flags += ["literal"] * member.get("literal", False)
        made.flags += ["owned"] * (member.get("lifetime") == "owned")
        made.flags += ["shallow"] * (place in rules.BACK_POINTERS)
        made.flags += ["number_for_both"] * (made.type.key == "vec2" and name in ("scale", "factor", "parallax"))
        return made

    def _type_of(self, owner: str, member: Member) -> Type:
        name, c_name, place = member["name"], member["type"], f"{owner}.{member['name']}"
        if place in rules.TYPES:
            return self.made[rules.TYPES[place]]
        if c_name == "struct":
            key = place.removeprefix("cop_").replace(".", "_")
            return self._add_struct(Type(key, "", "read_struct", "push_struct", outer=place), member["fields"])
        if c_name == "function" or c_name in self._signatures:
            return self.made["function"]
        if c_name == "char":
            return self.made["shown_text" if name in ("text", "options") and "storage" not in owner else "text"]
        if c_name == "void" and "length" in member:
            return self.made["byte"]
        if c_name == "cop_event" and owner.startswith("cop_event_") and not owner.endswith("_fn"):
            return self.made["heard_event"]
        if f"index_{c_name}" in self.made and (name in rules.INDEX_NAMES or place in rules.INDICES):
            return self.made[f"index_{c_name}"]
        if name.endswith("layer_mask") and owner.startswith("cop_hitboxes_"):
            return self.made["layer_mask"]
        if name == "group" and owner.startswith("cop_sound_group_"):
            return self.made["sound_group"]
        return self.named(c_name)

    def _callback(self, owner: str, signature: Signature) -> Callback:
        name = str(signature.get("name", owner))
        parameters = [each for each in self.fields(name, signature["parameters"]) if each.type.key != "engine"]
        result = self.result(name, signature)
        if result and result.type.key == "text":
            result.flags.append("may_be_nil")
        slot = len(self.callbacks) + 1
        self.callbacks.append(Callback(slot, signature, parameters, result, is_of_item=owner == "cop_menu_item"))
        return self.callbacks[-1]


def _shape(place: str, member: Member) -> tuple[str, str]:
    pointers = member.get("pointers", 0) - (member["type"] == "char")
    length, direction = member.get("length", ""), member.get("direction")
    if not re.fullmatch(r"\w*", length):
        raise DescriptionError(f"The length of {place} is a sum, so it needs a conversion in scripts/api/lua_rules.py.")
    if direction == "out":
        return "out_array" if length or "size" in member else "out", length
    if length:
        return "bytes" if member["type"] == "void" else "array", length
    if "size" in member:
        return "fixed", ""
    return direction or ("pointer" if pointers > 0 else "value"), ""


def _zero_flags(owner: str, made: Field) -> list[str]:
    """How a script's 0 gets past a def's rule that zero is the default."""
    name, member, key = made.member["name"], made.member, made.type.key
    if owner == "cop_mesh_vertex" and key == "color":
        return ["zero_as_tiny"]
    if _among(rules.ZERO_IS_NONE, owner, name):
        return ["zero_as_none"]
    has_default = "default" in member and member.get("default_value") != 0
    has_default |= _among(rules.HAS_DEFAULT, owner, name)
    has_default |= name == "scale" and key == "vec2" and owner.endswith("_def")
    if has_default and made.shape == "array":
        return ["may_be_nil"]
    if not has_default or made.shape != "value" or _among(rules.ZERO_IS_DEFAULT, owner, name):
        return []
    after = ["zero_set_after"] * (_among(rules.ZERO_SET_AFTER, owner, name) and owner not in rules.NO_PROPERTIES)
    if key in ("float", "double", "vec2") or made.type.read == "read_loose_tuple":
        return ["zero_as_tiny", *after]
    return ["zero_refused", *after] if made.type.read == "read_integer" else []
