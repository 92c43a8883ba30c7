"""Writes include/copra/cpp.h: overloads that take defs by reference, steps as a braced list, and lambdas."""

import subprocess

from .cpp_defs import Defs, declare, twin
from .description import ROOT, Description, DescriptionError, Function, Member

PATH = "include/copra/cpp.h"

# A braced list that suits a C struct suits its twin too. The overload that is not a template then wins.
_TEMPLATE = "template <class = void>"
_PLAIN_LIST = "std::initializer_list<cop_step> steps"
_OWNING_LIST = "std::initializer_list<copra::step> steps"


class _Overload:
    """A function that calls the C function of its name. It starts with the same parameters."""

    def __init__(self, function: Function, prefix: str = _TEMPLATE) -> None:
        self.name = self.calls = function["name"]
        self.prefix = prefix
        self.result = function["result"]["c_type"]
        self.taken = {one["name"]: declare(one["c_type"], one["name"]) for one in function["parameters"]}
        self.passed = {name: name for name in self.taken}
        self.before: list[str] = []
        self.ending = "{};" if self.result == "void" else "return {};"
        for parameter in function["parameters"]:
            if _goes_by_reference(function, parameter):
                self.change(parameter["name"], f"const {parameter['type']} &", f"&{parameter['name']}")

    def change(self, name: str, c_type: str | None, passed: str) -> None:
        self.taken[name] = declare(c_type, name) if c_type else ""
        self.passed[name] = passed

    def take_list(self, declaration: str) -> None:
        self.taken |= {"steps": declaration, "count": ""}
        self.passed |= {"steps": "steps.begin()", "count": "steps.size()"}

    def return_step(self, closure: str) -> None:
        self.result, self.ending = "copra::step", f"return {{{{{{}}, {closure}}}}};"

    def __str__(self) -> str:
        head = declare(self.result, f"{self.name}({', '.join(filter(None, self.taken.values()))})")
        call = self.ending.format(f"{self.calls}({', '.join(self.passed.values())})")
        return "\n".join([f"{self.prefix} {head} {{", *self.before, call, "}"])


def _goes_by_reference(function: Function, parameter: Member) -> bool:
    name = parameter["type"]
    return parameter["c_type"] == f"const {name} *" and "length" not in parameter and (
        name.endswith(("_def", "_settings")) or name in ("cop_frame", "cop_paint", "cop_theme")
        or function["name"] == "cop_input_inject"
    )


def _members(function: Function) -> list[Member]:
    return [*function["parameters"], function["result"]]


def _takes_steps(function: Function) -> bool:
    return any(one["type"] == "cop_step" and "length" in one for one in function["parameters"])


def _plain(function: Function) -> list[_Overload]:
    overload = _Overload(function, "inline")
    if _takes_steps(function):
        overload.take_list(_PLAIN_LIST)
    changed = overload.passed != {name: name for name in overload.taken}
    parameters = function["parameters"]
    return [overload] if changed and "variadic" not in function and not any("size" in one for one in parameters) else []


def _with_function(defs: Defs, function: Function, fn: Member) -> _Overload:
    """For a callback that is a parameter, with its `user` and perhaps its `drop`."""
    overload = _Overload(function)
    name, function_type = fn["name"], defs.function_type(fn)
    lifetime = next(one["lifetime"] for one in function["parameters"] if one["name"] == "user")
    overload.change(name, function_type, f"copra::detail::callback({name})")
    if function["result"]["type"] == "cop_step":
        overload.before.append(f"auto kept = copra::detail::shared::make({name});")
        overload.change("user", None, f"kept.template get<decltype({name})>()")
        overload.return_step("kept")
    elif lifetime == "until_drop":
        # It is moved, so that a thread that posts it is left with no share in it.
        overload.before.append(f"auto c = {overload.passed[name]};")
        overload.passed[name] = "c"
        overload.change("user", None, f"new auto(static_cast<decltype({name}) &&>({name}))")
        overload.change("drop", None, f"copra::detail::drop<decltype({name})>")
    elif lifetime == "call":
        overload.change("user", None, f"&{name}")
    else:
        raise DescriptionError(f"Nothing would free a lambda that is given to {function['name']}. It needs a `drop`.")
    return overload


def _keep_items(overload: _Overload, given: Member, items: Member) -> None:
    """For a menu or a dialog."""
    name, array, count = given["name"], items["name"], f"{given['name']}.{items['length']}"
    short, item = given["type"].removeprefix("cop_"), items["type"]
    overload.before += [
        f"using whole = copra::detail::with_items<Def, {twin(item)}, {given['type'].removesuffix('_def')}_choice>;",
        f"size_t count = {name}.{array} && {count} <= COP_MAX_OPTIONS ? {count} : 0;",
        f"copra::detail::array<{item}> plain(count);",
        f"auto *kept = new whole({name}, {name}.{array}, count);",
        "for (size_t i = 0; i < count; i++) {",
        f"plain.items[i] = copra::detail::lend_{item.removeprefix('cop_')}(kept->copies.items[i]);",
        "plain.items[i].on_press = plain.items[i].on_press ? whole::press : nullptr; }",
        f"auto c = copra::detail::lend_{short}<Def>(*kept);",
        f"c.{array} = plain.items;",
        "c.drop = copra::detail::drop<Def, whole>;",
    ]
    overload.ending = "cop_node node = {}; if (!COP_IS_NULL(node)) {{ kept->node = node; }} return node;"


def _with_twin(defs: Defs, function: Function, given: Member) -> _Overload:
    """For a struct that has callbacks. `Def` is never deduced: as a parameter, it puts off compiling the body."""
    name, short = given["name"], given["type"].removeprefix("cop_")
    overload = _Overload(function, f"template <class Def = {twin(given['type'])}>")
    overload.change(name, f"const {twin(given['type'])} &", "&c" if "pointers" in given else "c")
    lifetime = defs.user_lifetime(given["type"])
    if items := defs.items(given["type"]):
        _keep_items(overload, given, items)
    elif function["result"]["type"] == "cop_step":
        overload.before += [
            f"auto kept = copra::detail::shared::make<Def>({name});",
            f"auto c = copra::detail::lend_{short}(*kept.template get<Def>());",
        ]
        overload.return_step("kept")
    elif given.get("lifetime") == "kept":
        overload.before += [
            f"using whole = copra::detail::with_table<Def, {given['type']}>;",
            f"auto *kept = new whole{{{name}, {{}}}};",
            f"kept->table = copra::detail::lend_{short}<Def>(*kept);",
        ]
        overload.passed[name] = "&kept->table"
        overload.change("user", None, "static_cast<Def *>(kept)")
        overload.change("drop", None, "copra::detail::drop<Def, whole>")
    elif lifetime == "until_drop":
        overload.before.append(f"auto c = copra::detail::give_{short}<Def>({name});")
    elif lifetime != "kept" or not any(one["type"] in defs.handles for one in _members(function)):
        # A function with no handle has nowhere to keep it.
        overload.before += [f"Def lent = {name};", f"auto c = copra::detail::lend_{short}(lent);"]
    else:
        raise DescriptionError(f"Nothing would free the lambdas that are given to {function['name']}.")
    return overload


def _with_owning_steps(defs: Defs, function: Function, with_def: Function) -> list[_Overload]:
    """Each goes through the form that takes a def, whose `drop` frees the steps' closures."""
    def_type = next(one["type"] for one in with_def["parameters"] if one["name"] == "def")
    array, braced = _Overload(function), _Overload(function)
    array.calls, array.passed = with_def["name"], _Overload(with_def).passed
    array.taken["steps"] = "const copra::step *steps"
    array.passed |= {"def": "&c", "steps": "list.data()"}
    given = "def" if function is with_def else "{}"
    if function is with_def and def_type in defs.structs:
        # Either the C def or its twin.
        array.prefix = braced.prefix = f"template <class Def = {twin(def_type)}>"
        array.taken["def"] = braced.taken["def"] = "const Def &def"
        given = f"copra::detail::give_{def_type.removeprefix('cop_')}(def)"
    array.before += [f"copra::detail::step_list<{def_type}> list(steps, count);", f"auto c = list.owned_by({given});"]
    braced.take_list(_OWNING_LIST)
    if function is with_def:
        braced.passed["def"] = "def"
    return [array, braced]


def _with_closures(defs: Defs, function: Function, functions: dict[str, Function]) -> list[_Overload]:
    overloads = []
    for parameter in function["parameters"]:
        if defs.signature(parameter):
            overloads.append(_with_function(defs, function, parameter))
        elif parameter["type"] in defs.structs:
            overloads.append(_with_twin(defs, function, parameter))
        elif parameter["c_type"] == "cop_step":
            overloads.append(_Overload(function))
            overloads[-1].change(parameter["name"], "const copra::step &", f"{parameter['name']}.plain")
            overloads[-1].return_step(f"{parameter['name']}.closure")
    if _takes_steps(function):
        overloads += _with_owning_steps(defs, function, functions.get(f"{function['name']}_with", function))
    return overloads


def _format(text: str) -> str:
    command = ["clang-format", f"--assume-filename={ROOT / PATH}"]
    try:
        return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    except FileNotFoundError:
        raise DescriptionError("clang-format is not installed: scripts/setup ci installs it.") from None


def generate(description: Description) -> dict[str, str]:
    defs = Defs(description)
    functions = {function["name"]: function for function in description["functions"]}
    twins = "\n\n".join(defs.definition(struct) for struct in defs.structs.values())
    conversions = "\n".join(defs.conversions(struct) for struct in defs.structs.values())
    plain = "\n".join(str(one) for function in functions.values() for one in _plain(function))
    closures = "\n".join(str(one) for each in functions.values() for one in _with_closures(defs, each, functions))
    return {PATH: _format(f"""\
/** @file
 *  Overloads for C++17: defs by reference, steps as a braced list, and lambdas with captures as callbacks. Each struct
 *  that has callbacks has a twin in `namespace copra`, with the same fields but for `user` and `drop`.
 *
 *  scripts/write-api writes this file. */
#ifndef COPRA_CPP_H
#define COPRA_CPP_H
#ifdef __cplusplus

#include <initializer_list>

#include "copra.h"
#include "cpp_closures.h"

{plain}

namespace copra {{

{twins}

namespace detail {{

{conversions}

}} // namespace detail
}} // namespace copra

{closures}

#endif
#endif
""")}
