"""Prints one of the lists that scripts/freeze-api compares with those of the last release: `symbols` or `types`."""

import re
import sys
from collections.abc import Iterator

from .description import ROOT, Description, Member, Signature, load


def _type(member: Member) -> str:
    """As clang spells it, since the lists of earlier releases do."""
    if "callback" in member:
        return _signature(member["callback"], "(*)")
    return re.sub(r"\bbool\b", "_Bool", member["c_type"]).replace("va_list", "struct __va_list_tag *")


def _signature(signature: Signature, middle: str = "", variadic: bool = False) -> str:
    parameters = [re.sub(r"\[\d+\]", " *", _type(parameter)) for parameter in signature["parameters"]]
    result = _type(signature["result"])
    space = "" if result.endswith("*") else " "
    return f"{result}{space}{middle}({', '.join(parameters + ['...'] * variadic) or 'void'})"


def symbols(description: Description) -> Iterator[str]:
    for function in description["functions"]:
        yield f"{function['name']} {_signature(function, variadic='variadic' in function)}"


def _fields(path: str, fields: list[Member]) -> Iterator[str]:
    for place, field in enumerate(fields):
        yield f"field {path} {place} {field['name']} {_type(field)}"
        yield from _fields(f"{path}.{field['name']}", field.get("fields", []))


def types(description: Description) -> Iterator[str]:
    """Fields with their places in their structs, the values of enums, typedefs, macros and headers."""
    for handle in description["handles"]:
        yield f"type {handle['name']} struct {handle['name']}"
        yield f"field {handle['name']} 0 id uint64_t"
    for struct in description["structs"]:
        yield f"type {struct['name']} struct {struct['name']}"
        yield from _fields(struct["name"], struct["fields"])
    for enum in description["enums"]:
        if enum["name"]:
            yield f"type {enum['name']} enum {enum['name']}"
        yield from (f"value {enum['name'] or 'int'} {value['name']} {value['value']}" for value in enum["values"])
    yield from (f"type {alias['name']} {alias['type']}" for alias in description["aliases"])
    yield from (f"type {callback['name']} {_signature(callback, '(*)')}" for callback in description["callbacks"])
    # The version and the limits may rise, and a macro with arguments may be written anew.
    for macro in description["macros"]:
        if "parameters" in macro:
            yield f"macro {macro['name']}({','.join(macro['parameters'])})"
        elif macro["name"].startswith(("COP_MAX_", "COP_VERSION")):
            yield f"macro {macro['name']}"
        else:
            yield f"macro {macro['name']} {macro['definition']}"
    yield from (f"header copra/{path.name}" for path in (ROOT / "include/copra").glob("*.h"))


if __name__ == "__main__":
    print(*{"symbols": symbols, "types": types}[sys.argv[1]](load()), sep="\n")
