"""Writes the tables that the Lua binding reads. lua/binding/api.h declares their types."""

import json
import re

from . import lua_rules as rules
from .description import Description, Member
from .lua_model import Call, Class, Model, Property, constants
from .lua_types import Callback, Field, Type

HEADING = "/* scripts/write-api writes this from api/copra.json. */\n/* clang-format off */\n"
# The functions that code written by hand refers to.
SHARED_FUNCTIONS = {"cop_begin_eased"}
# Types with no pointer and no size_t in them, of which there are long lists, or that have no fields of their own here.
SAME_SIZE_EVERYWHERE = {"float", "color", "vec2", "mesh_vertex", "index_uint16_t", "step"}


def _flags(names: list[str]) -> str:
    return " | ".join(f"API_{name.upper()}" for name in dict.fromkeys(names)) or "0"


def _class(name: str) -> str:
    return f"API_CLASS_{name.upper() or 'NONE'}"


def _short(call: Call) -> str:
    return call.source["name"].removeprefix("cop_")


def _declare(member: Member, name: str) -> str:
    c_type = re.sub(r" ?\[\d+\]", " *", member["c_type"])
    return f"{c_type}{'' if c_type.endswith('*') else ' '}{name}"


def _offset(struct: str, name: str) -> str:
    outer, _, path = struct.partition(".")
    if path:
        return f"offsetof({outer}, {path}.{name}) - offsetof({outer}, {path})"
    return f"offsetof({struct}, {name})"


def _field(struct: str, members: list[Member], each: Field) -> str:
    parts = [f'"{each.name}"', f"&api_type_{each.type.key}", _offset(struct, each.member["name"])]
    parts += [f".flags = {_flags(each.flags)}"] * bool(each.flags)
    parts += [f".shape = API_{each.shape.upper()}"] * (each.shape != "value")
    if each.count:
        count = next(one for one in members if one["name"] == each.count)
        parts += [f".count_offset = {_offset(struct, each.count)}", f".count_size = sizeof({count['type']})"]
    if "size" in each.member:
        parts.append(f".capacity = {each.member['size']}")
    if each.callback:
        parts += [f".slot = {each.callback.slot}", f".trampoline = (api_any_fn *)callback_{each.callback.slot}"]
    return f"{{{', '.join(parts)}}}"


def _struct_parts(struct: str, members: list[Member], fields: list[Field]) -> str:
    names = [each["name"] for each in members]
    rows = "".join(f"\n    {_field(struct, members, each)}," for each in fields)
    user, drop = (_offset(struct, name) if name in names else "API_NO_OFFSET" for name in ("user", "drop"))
    listed = f".fields = (const api_field[]){{{rows}\n}}, .field_count = {len(fields)}, " if fields else ""
    return f"{listed}.user_offset = {user}, .drop_offset = {drop}"


def _most_bytes(api: Description, members: list[Member]) -> int:
    """No less than the size of a struct on any platform."""
    structs = {each["name"]: each["fields"] for each in api["structs"]}
    total = 0
    for each in members:
        inner = None if each.get("pointers") else each.get("fields") or structs.get(each["type"])
        total += each.get("size", 1) * (_most_bytes(api, inner) if inner else 8)
    return total


def _type(api: Description, made: Type) -> str:
    struct = made.outer or made.c_type
    size = "sizeof((({} *)0)->{})".format(*made.outer.split(".")) if made.outer else f"sizeof({made.c_type})"
    room = size if made.key in SAME_SIZE_EVERYWHERE else _most_bytes(api, made.members) or 8
    parts = [json.dumps(made.noun or made.key), size, str(room), made.read or "NULL", made.push or "NULL", made.least,
             made.most]
    if made.kind == "enum":
        rows = "".join(f'\n    {{"{name}", {value}}},' for name, value in made.names.items())
        parts.append(f".names = (const api_name[]){{{rows}\n}}, .name_count = {len(made.names)}")
    elif made.kind == "handle":
        parts.append(f".object_class = {_class(made.key)}")
    elif made.kind == "struct":
        parts.append(_struct_parts(struct, made.members, made.fields))
        parts += [f".shorthand = &(const api_field){_field(struct, made.members, each)}"
                  for each in made.fields if each.name == made.shorthand]
        parts += [f'.metatable = "{made.metatable}"'] * bool(made.metatable)
    return f"const api_type api_type_{made.key} = {{{', '.join(parts)}}};\n"


class _Signatures:
    """The struct of a function's arguments and result, with its tables. Those that are alike share them."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def declare(self, members: list[Member], fields: list[Field], result: Field | None) -> tuple[str, int]:
        members = members + ([result.member] if result else [])
        text = f"typedef struct {{ {' '.join(_declare(each, each['name']) + ';' for each in members)} }} arguments_@;\n"
        text += '_Static_assert(sizeof(arguments_@) <= API_MAX_ARGUMENTS_SIZE, "");\n'
        parts = _struct_parts("arguments_@", members, fields)
        text += f"static const api_type signature_@ = {{.size = sizeof(arguments_@), {parts}}};\n"
        if result:
            text += f"static const api_field result_@ = {_field('arguments_@', members, result)};\n"
        is_new = text not in self.numbers
        number = self.numbers.setdefault(text, len(self.numbers))
        return text.replace("@", str(number)) * is_new, number


def _callback(signatures: _Signatures, callback: Callback) -> str:
    members = callback.signature["parameters"]
    text, number = signatures.declare(members, callback.parameters, callback.result)
    head = _declare(callback.signature["result"], f"callback_{callback.slot}")
    result = f"&result_{number}" if callback.result else "NULL"
    return (f"{text}static {head}({', '.join(_declare(each, 'in_' + each['name']) for each in members)}) {{\n"
            f"    static const api_callback callback = {{&signature_{number}, {result}}};\n"
            f"    arguments_{number} a = {{{', '.join('in_' + each['name'] for each in members)}}};\n"
            f"    callback_invoke{'_item' * callback.is_of_item}(in_user, {callback.slot}, &callback, &a);\n"
            + "    return a.result;\n" * bool(callback.result) + "}\n")


def _function(signatures: _Signatures, call: Call) -> str:
    members, name = call.source["parameters"], _short(call)
    text, number = signatures.declare(members, call.fields, call.result)
    arguments = ", ".join(f"a->{each['name']}" for each in members)
    parts = [f'"{call.label}"', f"call_{name}", f"&signature_{number}", f"&result_{number}" if call.result else "NULL",
             _flags(call.flags), _class(call.part), f"&api_function_{_short(call.twin)}" if call.twin else "NULL"]
    storage = "" if call.source["name"] in SHARED_FUNCTIONS else "static "
    text += (f"static void call_{name}(void *p) {{ arguments_{number} *a = p; "
             f"{'a->result = ' * bool(call.result)}{call.source['name']}({arguments}); }}\n"
             f"{storage}const api_function api_function_{name} = {{{', '.join(parts)}}};\n")
    if call.is_group:
        text += (f"static int group_{name}(lua_State *lua) "
                 f'{{ return make_group(lua, &api_function_{name}, "{call.label}"); }}\n')
    return text


def _property(label: str, each: Property) -> str:
    getters = ", ".join(f"&api_function_{_short(getter)}" for getter in each.getters)
    value = each.setter.arguments[each.part]
    is_table = value.type.kind == "struct" or value.type.key == "color" or value.shape == "array"
    return (f'.property = &(const api_property){{"{label}.{each.name}", &api_function_{_short(each.setter)}, '
            f"{{{getters}}}, {each.part}, {str(is_table).lower()}}}")


def _members(label: str, kind: Class) -> str:
    rows = [(name, _property(label, each)) for name, each in kind.properties.items()]
    for name, call in kind.calls.items():
        by_hand = f"group_{_short(call)}" if call.is_group else call.by_hand
        rows.append((name, f".by_hand = {by_hand}" if by_hand else f".function = &api_function_{_short(call)}"))
    rows += [(name, f".refusal = {json.dumps(reason)}") for name, reason in kind.refusals.items()]
    if label == "node":
        rows += [(axis, f".property = &(const api_property){{.get = get_{axis}, .set = set_{axis}}}") for axis in "xy"]
        rows += [(part, f".part = {_class(part)}") for part in rules.PARTS]
    rows += [("node", ".by_hand = part_node")] * (label in rules.PARTS)
    listed = "".join(f'\n        {{"{name}", {value}}},' for name, value in rows)
    return f"(const api_member[]){{{listed}\n    }}, {len(rows)}" if rows else "(const api_member[1]){{0}}, 0"


def _classes(model: Model) -> str:
    helpers, rows = "", ""
    for name, kind in model.classes.items():
        assert kind.handle
        parts = [f'"{name}"', _members(name, kind), _class(kind.base), f"&api_type_{kind.handle.key}"]
        handle = f"({kind.handle.c_type}){{id}}"
        is_alive = f"cop_node_has_{name}" if name in rules.PARTS else f"cop_{name}_is_alive"
        if is_alive in model.calls:
            helpers += f"static bool lives_{name}(uint64_t id) {{ return {is_alive}({handle}); }}\n"
            parts.append(f".is_alive = lives_{name}")
        elif kind.base:
            parts.append(".is_alive = lives_node")
        if name != "node" and f"cop_{name}_release" in model.calls:
            helpers += f"static void release_{name}(uint64_t id) {{ cop_{name}_release({handle}); }}\n"
            parts.append(f".release = release_{name}")
        parts += [".is_part = true"] * (name in rules.PARTS)
        rows += f"    {{{', '.join(parts)}}},\n"
    nodes = "".join(f"    {_class(name)},\n" for name in model.types.made["node_type"].names)
    return (f"{helpers}const api_class api_classes[] = {{\n    {{0}},\n{rows}}};\n"
            f"const uint16_t api_node_classes[] = {{\n{nodes}}};\n")


def _namespaces(model: Model) -> str:
    rows = "".join(f'    {{"{name}", {_members(f"cop.{name}".rstrip("."), each)}}},\n'
                   for name, each in model.namespaces.items())
    values = ""
    for name, value in constants(model.api).items():
        number = f"NULL, {value}, {str(isinstance(value, int)).lower()}"
        values += f'    {{"{name}", {json.dumps(value) if isinstance(value, str) else number}}},\n'
    return (f"const api_class api_namespaces[] = {{\n{rows}}};\n"
            f"const size_t api_namespace_count = sizeof api_namespaces / sizeof api_namespaces[0];\n"
            f"const api_constant api_constants[] = {{\n{values}}};\n"
            f"const size_t api_constant_count = sizeof api_constants / sizeof api_constants[0];\n")


def _header(model: Model) -> str:
    types = model.types.made.values()
    by_hand = [*rules.BY_HAND.values(), "get_x", "get_y", "set_x", "set_y", "part_node"]
    lines = [
        "enum {", *(f"    {_class(name)}," for name in ["", *model.classes]), "    API_CLASS_COUNT,", "};",
        f"enum {{ API_MAX_FIELDS = {max(len(each.fields) for each in types)}, "
        f"API_CALLBACK_SLOTS = {len(model.types.callbacks) + 1} }};",
        *(f"api_read_fn {name};" for name in sorted({each.read for each in types} - {""})),
        *(f"api_push_fn {name};" for name in sorted({each.push for each in types} - {""})),
        *(f"int {name}(lua_State *lua);" for name in by_hand),
        *(f"extern const api_type api_type_{each.key};" for each in types),
        *(f"extern const api_function api_function_{name.removeprefix('cop_')};" for name in sorted(SHARED_FUNCTIONS)),
    ]
    return HEADING + "".join(f"{line}\n" for line in lines)


def generate(api: Description) -> dict[str, str]:
    model = Model(api)
    signatures = _Signatures()
    # A function's twin comes before it.
    calls = sorted((each for each in model.calls.values() if not each.by_hand), key=lambda each: bool(each.twin))
    source = "\n".join([
        HEADING + '#include "binding/callbacks.h"\n#include "binding/steps.h"\n',
        *(_callback(signatures, each) for each in model.types.callbacks),
        *(_type(api, each) for each in model.types.made.values()),
        *(_function(signatures, each) for each in calls),
        _classes(model),
        _namespaces(model),
    ])
    return {"lua/binding/api_tables.h": _header(model), "lua/binding/api_tables.c": source}
