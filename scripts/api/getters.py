"""Pairs each setter with the functions that read it back."""

import re

from .description import Description, Function


def _names(setter: Function) -> list[str]:
    """What its getters may be called. A setter of several values may have one for each."""
    noun, value = setter["name"].split("_set_", 1)
    names = [f"{noun}_{value}", f"{noun}_is_{value}", f"{noun}_has_{value}", f"{noun}_{value}_of"]
    for parameter in setter["parameters"][1:]:
        names.append(f"{noun}_{value}_{parameter['name']}")
        if parameter["name"].endswith(f"_{value}"):
            names.append(f"{noun}_{parameter['name']}")
    return names


def pair(description: Description) -> None:
    functions = description["functions"]
    readers: dict[str, list[str]] = {}
    for function in functions:
        for name in re.findall(r"\b[Rr]eads? what (cop_\w+)\(\) sets", function["comment"]):
            readers.setdefault(name, []).append(function["name"])
    for place, setter in enumerate(functions):
        if "_set_" not in setter["name"]:
            continue
        names = _names(setter) + readers.get(setter["name"], [])
        getters = [one for one in functions if one["name"] in names and one["result"]["c_type"] != "void"]
        if getters:
            setter["getter"] = [getter["name"] for getter in getters]
        for getter in getters:
            follows = getter in functions[place + 1:place + 1 + len(getters)]
            if not getter["comment"] or (follows and getter["comment"] == setter["comment"]):
                getter["comment"] = f"Reads what {setter['name']}() sets."
