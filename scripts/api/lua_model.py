"""The module "copra" as a script sees it: its classes and namespaces, with their functions and properties."""

import re
from dataclasses import dataclass, field

from . import lua_rules as rules
from .description import Description, DescriptionError, Function
from .lua_types import Field, Type, Types, article


@dataclass
class Call:
    """A function of the API, with its Lua name."""

    source: Function
    owner: str  # The name of its class or its namespace.
    name: str
    is_method: bool
    by_hand: str = ""  # The C function that converts it. It then has no fields.
    is_group: bool = False  # Its arguments are followed by steps.
    fields: list[Field] = field(default_factory=list)
    result: Field | None = None
    flags: list[str] = field(default_factory=list)
    part: str = ""  # The part that it puts on its node, and returns.
    twin: "Call | None" = None  # The one that takes a def, for when it is given a table.

    @property
    def label(self) -> str:
        if self.is_method:
            return f"{self.owner}:{self.name}"
        return ".".join(filter(None, ["cop", self.owner, self.name]))

    @property
    def arguments(self) -> list[Field]:
        """Those that a script gives, after the object of a method."""
        given = [each for each in self.fields if each.type.key != "engine" and not each.shape.startswith("out")]
        return given[self.is_method:]

    @property
    def returned(self) -> Field | None:
        return next((each for each in self.fields if each.shape.startswith("out")), self.result)


@dataclass
class Property:
    name: str
    setter: Call
    getters: list[Call]  # One for each value that the setter takes.
    part: int  # Which of those this is.


@dataclass
class Class:
    """A kind of object, or a namespace."""

    name: str
    handle: Type | None = None
    base: str = ""
    calls: dict[str, Call] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)  # Names that cannot be assigned to, with the reason.


class Model:
    def __init__(self, api: Description) -> None:
        self.api = api
        self.types = Types(api)
        self.classes = self._make_classes()
        self.namespaces = {name: Class(name) for name in ["", *rules.NAMESPACES]}
        self.calls: dict[str, Call] = {}  # By their C names.
        self._check_rules()
        for function in api["functions"]:
            if function["name"] not in rules.UNBOUND:
                self.calls[function["name"]] = self._make_call(function)
        for name in "cop_engine_def", "cop_action_def", "cop_clip_def", "cop_path_def", "cop_path_result":
            self.types.named(name)
        getters = [name for call in self.calls.values() for name in self._add_properties(call)]
        for name, call in self.calls.items():
            self._place(call, name in getters)
        for each in self.classes.values():
            self._check_overrides(each)
            self._add_refusals(each)
        for name, ways in rules.FOREIGN_NAMES.items():
            reasons = {foreign: f"{way}. A field of your own needs another name" for foreign, way in ways.items()}
            self.classes[name].refusals |= reasons

    def _make_classes(self) -> dict[str, Class]:
        handles = {key: Class(key, each) for key, each in self.types.made.items() if each.kind == "handle"}
        node = self.types.made["node"]
        kinds = {"widget": Class("widget", node, "node")} | {name: Class(name, node) for name in rules.PARTS}
        for name in self.types.made["node_type"].names:
            if name != "node":
                kinds[name] = Class(name, node, rules.BASES.get(name, "widget" if name in rules.WIDGETS else "node"))
        return handles | kinds

    def _check_rules(self) -> None:
        known = {each["name"] for each in self.api["functions"]}
        for name in [*rules.UNBOUND, *rules.BY_HAND, *rules.NAMES, *rules.PROPERTY_NAMES, *rules.BEFORE_START]:
            if name not in known:
                raise DescriptionError(f"scripts/api/lua_rules.py names {name}, which is no public function.")

    def lineage(self, name: str) -> list[Class]:
        """A class and its bases."""
        found = []
        while name:
            found.append(self.classes[name])
            name = found[-1].base
        return found

    def _label_of(self, function: Function) -> str:
        name = function["name"].removeprefix("cop_")
        first = function["parameters"][0] if function["parameters"] else None
        handle = first["type"].removeprefix("cop_") if first and not first.get("pointers") else ""
        if function["result"]["type"] == "cop_step":
            return "cop." + name.removeprefix("begin_")
        if name.endswith("_create"):
            noun = name.removesuffix("_create")
            return f"cop.{noun}.create" if noun in rules.NAMESPACES else f"cop.{noun}"
        for noun in sorted(self.classes, key=len, reverse=True):
            owner = self.classes[noun].handle
            if first and name.startswith(f"{noun}_") and owner and owner.key == handle:
                # A parameter's name tells which nodes a call is for.
                wider = {("widget", "node"): "node", ("tilemap", "layer"): "map_layer"}
                return f"{wider.get((noun, first['name']), noun)}:{name.removeprefix(noun + '_')}"
        for noun in sorted(rules.NAMESPACES, key=len, reverse=True):
            if name.startswith(f"{noun}_"):
                return f"cop.{noun}.{name.removeprefix(noun + '_')}"
        return f"{handle}:{name}" if handle in self.classes else "cop." + name.removeprefix("engine_")

    def _make_call(self, function: Function) -> Call:
        c_name = function["name"]
        label = rules.NAMES.get(c_name) or self._label_of(function)
        owner, _, name = label.rpartition(":" if ":" in label else ".")
        owner = re.sub(r"^cop\b\.?", "", owner)
        call = Call(function, owner, name, ":" in label, rules.BY_HAND.get(c_name, ""))
        if call.by_hand:
            return call
        try:
            if function.get("variadic"):
                raise DescriptionError("It takes any number of arguments.")
            call.fields = self.types.fields(c_name, function["parameters"])
            call.result = self.types.result(c_name, function)
        except DescriptionError as error:
            raise DescriptionError(f"{c_name} is not bound for Lua. {error} Or list the function, with a reason, "
                                   "under UNBOUND in scripts/api/lua_rules.py.") from error
        for each in call.arguments:
            each.flags += ["may_be_nil"] * _may_be_nil(function, each)
        call.is_group = c_name.startswith("cop_begin_")
        call.part = next((part for part in rules.PARTS if c_name == f"cop_{part}_add"), "")
        is_step = call.result is not None and call.result.type.key == "step"
        call.flags += ["before_start"] * (c_name in rules.BEFORE_START)
        call.flags += ["keeps"] * (is_step or c_name == "cop_node_create_custom")
        call.flags += ["holds"] * (not is_step and bool(re.search(r"_create$|_set_", c_name)))
        return call

    def owner_of(self, call: Call) -> Class:
        return (self.classes if call.is_method else self.namespaces)[call.owner]

    def _add_properties(self, setter: Call) -> list[str]:
        """Returns the getters whose names the properties have taken."""
        getters = [self.calls[name] for name in setter.source.get("getter", []) if name in self.calls]
        values = [each for each in setter.arguments if each.name != "animated"]
        if not getters or len(getters) != len(values) or any(each.arguments or each.by_hand for each in getters):
            return []
        # Any node can be disabled, but only a widget gives up a name such as `enabled` for that.
        is_of_widget = setter.source["name"].startswith("cop_widget_")
        owner = self.classes["widget"] if is_of_widget else self.owner_of(setter)
        taken = []
        for part, (getter, value) in enumerate(zip(getters, values)):
            returned = getter.returned
            if not returned or returned.type.c_type != value.type.c_type or returned.type.push != value.type.push:
                raise DescriptionError(f"In Lua, {getter.source['name']} does not give what {setter.source['name']} "
                                       "takes. See INDICES and TYPES in scripts/api/lua_rules.py.")
            name = setter.name.removeprefix("set_") if len(getters) == 1 else re.sub("^(is|has)_", "", getter.name)
            name = rules.PROPERTY_NAMES.get(getter.source["name"], name)
            owner.properties[name] = Property(name, setter, getters, part)
            taken += [getter.source["name"]] * (getter.name.removesuffix("_of") == name)
        return taken

    def _place(self, call: Call, is_property: bool) -> None:
        owner = self.owner_of(call)
        if not is_property:
            is_namespace = call.label.removeprefix("cop.") in rules.NAMESPACES
            if call.name in owner.calls or call.name in owner.properties or is_namespace:
                raise DescriptionError(f"{call.label} is taken. Give {call.source['name']} another name, under NAMES "
                                       "in scripts/api/lua_rules.py.")
            owner.calls[call.name] = call
        twin = self.calls.get(call.source["name"] + "_with")
        call.twin = twin if twin and not twin.by_hand else None

    def _check_overrides(self, kind: Class) -> None:
        own = {*kind.calls, *kind.properties} - rules.OVERRIDES.get(kind.name, set())
        for base in self.lineage(kind.base):
            for name in sorted(own & {*base.calls, *base.properties}):
                raise DescriptionError(f"{kind.name}.{name} hides {base.name}.{name}. See scripts/api/lua_rules.py.")

    def _add_refusals(self, kind: Class) -> None:
        """Assigning to a def's field that is no property would seem to work, and do nothing."""
        maker = self.calls.get(f"cop_{kind.name}_create") or self.calls.get(f"cop_{kind.name}_add")
        lineage = self.lineage(kind.name)
        defs = [each.type for each in maker.fields if each.name == "def"] if maker else []
        kind.refusals |= {name: f"call {name}(function)" for name in rules.HANDLERS if name in kind.calls}
        for each in (one for made in defs for one in made.fields):
            if not any(each.name in {*one.properties, *one.refusals} for one in lineage):
                setter = f"set_{each.name}"
                way = f"call {setter}()" if any(setter in one.calls for one in lineage) else None
                if each.name in rules.FRAME_FIELDS and "set_frame" in kind.calls:
                    way = f"call set_frame{{ {each.name} = ... }}. A field of your own needs another name"
                kind.refusals[each.name] = rules.REFUSALS.get(each.name) or way or (
                    f"it can be given only when {article(kind.name)} is made. A field of your own needs another name")


def _may_be_nil(function: Function, argument: Field) -> bool:
    key = argument.type.key
    if argument.shape == "pointer" or (argument.type.kind == "handle" and argument.shape == "value"):
        return argument.name != "owner"
    if key in ("text", "shown_text", "function") and argument.shape == "value":
        return argument.name == "fallback" or bool(re.search(r"(?<!or )\bnull\b|Null|if given", function["comment"]))
    return bool({argument.name, argument.member["type"]} & rules.OPTIONAL_ARGUMENTS)


def constants(api: Description) -> dict[str, float | str]:
    values = {each["name"]: each["value"] for each in api["macros"] if "value" in each}
    del values["COP_UI_NONE"]  # In Lua it is 0.
    for enum in api["enums"]:
        values |= {each["name"]: each["value"] for each in enum["values"] if each["name"].startswith("COP_MODIFIER_")}
    return {name.removeprefix("COP_"): value for name, value in values.items()}
