"""Writes lua/stubs/copra.lua, from which lua-language-server gives completion, documentation and type checks.

What is bound by hand is declared by hand, in lua/stubs/prelude.lua."""

import re

from . import lua_rules as rules
from .description import Description
from .lua_annotations import ANY_NODE, Annotations, is_index
from .lua_comments import Comments, type_name
from .lua_model import Call, Class, Model, Property, constants
from .lua_types import Field, Type

HEADING = "---@meta copra\n-- scripts/write-api writes this from api/copra.json.\n"
# The tables whose methods are the functions of the namespace of the same name.
VALUES_WITH_METHODS = {name.removeprefix("cop_") for name in rules.WITH_METHODS} | {"color", "event"}
# A property has one type for reading and for writing. These can be read as the first of the types that they take.
PROPERTY_TYPES = {
    "cop.node": ANY_NODE, "string|number": "cop.text", "cop.vec2|number": "cop.vec2|cop.number_for_both",
    "cop.color|string": "cop.color|cop.color_as_text",
}
# These are declared as other types.
UNDECLARED = {"anchor_point", "save_names"}
KEYWORDS = {"end", "until", "repeat", "function", "local", "in", "then", "do"}


def _comment(text: str) -> list[str]:
    return [f"---{line}" for line in text.split("\n")] if text else []


def _with_c_name(text: str, *c_names: str) -> list[str]:
    return _comment("\n\n".join(filter(None, [text, "In C: " + ", ".join(f"`{name}`" for name in c_names)])))


def _field(name: str, annotation: str, comment: str) -> str:
    return f"---@field {name} {annotation}" + f" # {' '.join(comment.split())}" * bool(comment)


def _reachable(fields: list[Field]) -> set[str]:
    """The keys of their types, and of all the types that those hold."""
    found: set[str] = set()
    waiting = list(fields)
    while waiting:
        made = waiting.pop().type
        if made.key not in found:
            found.add(made.key)
            waiting += made.fields
    return found


class _Stubs:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.comments = Comments(model)
        self.annotations = Annotations(model)
        self.groups = {(each["header"], each["name"]): self.comments.rewrite(each["comment"])
                       for each in model.api["groups"]}
        calls = model.calls.values()
        made = model.types.made
        results = [call.returned for call in calls if call.returned]
        passed = [each for callback in model.types.callbacks for each in callback.parameters]
        self.given = _reachable(results + passed) | {"path_result"}
        defs = [each for name in ("engine_def", "action_def", "path_def") for each in made[name].fields]
        self.taken = _reachable([each for call in calls for each in call.arguments] + defs)

    def _enum(self, made: Type) -> list[str]:
        if made.key == "binding":
            return ["---A key, a button or a direction.", "---@alias cop.binding cop.key|cop.bindable"]
        lines = _with_c_name(self.comments.rewrite(made.comment), made.c_type) if made.c_type != "int32_t" else []
        lines.append(f"---@alias {type_name(made)}")
        for name, value in made.values.items():
            comment = self.comments.rewrite(value["comment"])
            lines.append(f'---| "{name}"' + f" # {comment}" * bool(comment))
        return lines + ["---| integer"] * (made.most != "0")

    def _struct_field(self, made: Type, each: Field) -> str:
        comment = self.comments.rewrite(each.member.get("comment", ""), is_index(each))
        if made.key in self.given and (made.key not in self.taken or made.key.startswith("map_")):
            return _field(each.name, self.annotations.given(each), comment)
        kind = made.key.removesuffix("_def")
        is_node = kind in self.model.classes and self.model.lineage(kind)[-1].name == "node"
        annotation = self.annotations.taken(each, f"cop.{kind}" if is_node else ANY_NODE)
        if is_index(each) and "-1" in each.member.get("comment", ""):
            annotation, comment = f"{annotation}|false", comment.replace("nil", "false")
        return _field(each.name + "?" * (made.key not in self.given), annotation, comment)

    def _struct(self, made: Type) -> list[str]:
        name = type_name(made)
        head = _with_c_name(self.comments.rewrite(made.comment), made.outer or made.c_type)
        fields = [self._struct_field(made, each) for each in made.fields]
        if made.key not in self.given or made.key not in self.taken:
            return [*head, f"---@class {name}", *fields]
        # Its fields are there when it is read, and may be left out when it is written. A partial class says that of
        # the fields which it inherits.
        base = f", cop.{made.metatable}" * (made.metatable not in ("", made.key))
        return [f"---@class {name}.fields", *fields, "", *head, f"---@class (partial) {name}: {name}.fields{base}"]

    def _parameters(self, call: Call, owner: str) -> list[tuple[str, str]]:
        parameters = []
        for place, each in enumerate(call.arguments):
            is_optional = "may_be_nil" in each.flags or each.type.key == "layer_mask"
            is_optional |= each.type.key == "bool" and (place > 0 or not call.name.startswith("set_"))
            annotation = self.annotations.taken(each, owner)
            annotation += "|nil" * (is_index(each) and "-1" in call.source["comment"])
            parameters.append((each.name + "_" * (each.name in KEYWORDS) + "?" * is_optional, annotation))
        return parameters + [("...", "cop.step|cop.step[]")] * call.is_group

    def _other_forms(self, call: Call, owner: str, skipped: int) -> list[list[tuple[str, str]]]:
        forms = [self._parameters(call.twin, owner)] if call.twin else []
        spread = [each for each in call.arguments[skipped:]
                  if each.type.c_type in rules.SPREAD and each.shape == "value"]
        numbers: list[tuple[str, str]] = []
        for each, whole in zip(call.arguments, self._parameters(call, owner)):
            prefix = f"{each.name}_" * (len(spread) > 1)
            parts = [(prefix + one.name, self.annotations.taken(one)) for one in each.type.fields]
            numbers += parts if any(each is one for one in spread) else [whole]
        return forms + [numbers] * bool(spread)

    def _call_comment(self, call: Call) -> str:
        has_index = any(is_index(each) for each in [*call.fields, *filter(None, [call.result])])
        return self.comments.rewrite(call.source["comment"], has_index)

    def _function(self, call: Call, table: str, receiver: str = "", skipped: int = 0) -> list[str]:
        """`receiver` is the class of a method, which stands for the first `skipped` of its arguments."""
        # The node that a callback gets first is the one whose method was called.
        owner = "T" if receiver == "cop.node" else ANY_NODE
        parameters = self._parameters(call, owner)[skipped:]
        result = self.annotations.result(call)
        shared = self.groups.get((call.source["header"], call.source.get("group", "")), "")
        lines = _with_c_name("\n\n".join(filter(None, [self._call_comment(call), shared])), call.source["name"])
        if any(": T" in annotation for _, annotation in parameters):
            lines += ["---@generic T: cop.node", "---@param self T"]
        lines += [f"---@param {name} {annotation}" for name, annotation in parameters]
        lines += [f"---@return {result}"] * bool(result)
        for form in self._other_forms(call, ANY_NODE, skipped):
            lines.append(_overload([("self", receiver)] * bool(receiver) + form[skipped:], result))
        names = ", ".join(name.rstrip("?") for name, _ in parameters)
        return [*lines, f"function {table}{':' if receiver else '.'}{call.name}({names}) end"]

    def _property(self, each: Property) -> list[str]:
        value, getter = each.setter.arguments[each.part], each.getters[each.part]
        annotation = self.annotations.taken(value) + "?" * is_index(value)
        annotation = PROPERTY_TYPES.get(annotation, annotation)
        of_getter = re.sub(r"(Reads|These read) what [^ ]+ sets\. ?", "", self._call_comment(getter))
        comments = dict.fromkeys(filter(None, [self._call_comment(each.setter), of_getter]))
        return [*_with_c_name(" ".join(comments), getter.source["name"], each.setter.source["name"]),
                _field(each.name, annotation, "")]

    def _class(self, kind: Class) -> list[list[str]]:
        assert kind.handle
        name = f"cop.{kind.name}"
        maker = self.model.calls.get(f"cop_{kind.name}_create") or self.model.calls.get(f"cop_{kind.name}_add")
        about = f"What `{maker.label}()` makes." if maker else ""
        if kind.name == kind.handle.key:
            about = self.comments.rewrite(kind.handle.comment)
        head = [*_with_c_name(about, kind.handle.c_type), f"---@class {name}" + f": cop.{kind.base}" * bool(kind.base)]
        head += [line for each in kind.properties.values() for line in self._property(each)]
        methods = [self._function(call, kind.name, name) for call in kind.calls.values() if not call.by_hand]
        return [head + [f"local {kind.name} = {{}}"] * bool(methods), *methods]

    def _any_node(self) -> list[str]:
        """The server meets a node's own fields before the other kinds, so their names may hold anything too."""
        kinds = [f"cop.{name}" for name in self.model.classes if self.model.lineage(name)[-1].name == "node"]
        return [f"---@class cop.every_kind: {', '.join(kinds)}", "",
                "---A node whose kind is known only when the game runs. It can be used as one of any kind.",
                f"---@alias {ANY_NODE} cop.every_kind|table"]

    def _namespace(self, space: Class) -> list[list[str]]:
        table = f"cop.{space.name}".rstrip(".")
        head = [f"---@class copra{table[3:]}"]
        head += [line for each in space.properties.values() for line in self._property(each)]
        if not space.name:
            head += self._constants()
        create = space.calls.get("create")
        if create:
            head.append(_overload(self._parameters(create, ANY_NODE), self.annotations.result(create)))
        head.append(f"{table} = {{}}" if space.name else "local cop = {}")
        blocks = [head, *(self._function(call, table) for call in space.calls.values() if not call.by_hand)]
        if space.name in VALUES_WITH_METHODS:
            methods = [call for call in space.calls.values()
                       if call.arguments and call.arguments[0].type.key in (space.name, f"heard_{space.name}")]
            blocks.append([f"---@class {table}", f"local {space.name} = {{}}"])
            blocks += [self._function(call, space.name, table, 1) for call in methods]
        return blocks

    def _constants(self) -> list[str]:
        api = self.model.api
        comments = {each["name"]: each["comment"] for each in api["macros"]}
        for enum in api["enums"]:
            comments |= {each["name"]: each["comment"] or enum["comment"] for each in enum["values"]}
        lines = []
        for name, value in constants(api).items():
            annotation = "string" if isinstance(value, str) else "integer" if isinstance(value, int) else "number"
            shown = f'`"{value}"`' if isinstance(value, str) else f"{value}"
            comment = self.comments.rewrite(comments[f"COP_{name}"])
            lines += _with_c_name(f"{comment} It is {shown}.".strip(), f"COP_{name}")
            lines.append(_field(name, annotation, ""))
        return lines

    def text(self) -> str:
        types = self.model.types.made.values()
        blocks = [self._enum(made) for made in types if made.kind == "enum"]
        blocks += [self._struct(made) for made in types if made.kind == "struct" and made.key not in UNDECLARED]
        blocks += [block for kind in self.model.classes.values() for block in self._class(kind)]
        blocks.append(self._any_node())
        blocks += [block for space in self.model.namespaces.values() for block in self._namespace(space)]
        return "\n".join([HEADING, *("\n".join(block) + "\n" for block in blocks), "return cop\n"])


def _overload(parameters: list[tuple[str, str]], result: str) -> str:
    listed = ", ".join(f"{name}: {annotation}" for name, annotation in parameters)
    return f"---@overload fun({listed})" + f": {result}" * bool(result)


def generate(api: Description) -> dict[str, str]:
    return {"lua/stubs/copra.lua": _Stubs(Model(api)).text()}
