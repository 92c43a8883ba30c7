"""Pairs each setter with the functions that read it back, and finds those that have none."""

import re

from .description import Description, Function

# The setters that have no getter, and why.
NO_GETTER = {
    "cop_body_set_contact_handler": "It registers callbacks, whose `user` is dropped when it is replaced.",
    "cop_ui_set_feedback": "It registers a callback, whose `user` is dropped when it is replaced.",
    "cop_inspector_set_paused": "The inspector must give the game no result, or replays would differ.",
    "cop_window_set_query": "The page's query reaches a game as its flags, when it next starts.",
    "cop_label_set_markup": "Markup is not kept. It becomes what cop_label_text() and cop_label_spans() give.",
}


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
        names = readers.get(setter["name"]) or _names(setter)
        getters = [one for one in functions if one["name"] in names and one["result"]["c_type"] != "void"]
        # One that takes the value, as cop_rig_has_skin() does, asks about it and does not read it.
        getters = [one for one in getters if one["parameters"] != setter["parameters"]]
        if getters:
            setter["getter"] = [getter["name"] for getter in getters]
        for getter in getters:
            follows = getter in functions[place + 1:place + 1 + len(getters)]
            if not getter["comment"] or (follows and getter["comment"] == setter["comment"]):
                getter["comment"] = f"Reads what {setter['name']}() sets."


def check(description: Description) -> list[str]:
    """Returns a fault for each setter with neither a getter nor a reason, and for each reason that is out of date."""
    lacking = {one["name"] for one in description["functions"] if "_set_" in one["name"] and "getter" not in one}
    advice = 'Add one, say "Reads what ...() sets" of it, or give the reason in NO_GETTER of scripts/api/getters.py.'
    faults = [f"{name} has no getter. {advice}" for name in sorted(lacking - NO_GETTER.keys())]
    needless = sorted(NO_GETTER.keys() - lacking)
    return faults + [f"{name} has a getter, or has gone. Take it out of NO_GETTER." for name in needless]
