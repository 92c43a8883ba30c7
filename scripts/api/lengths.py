"""Tells how many things each pointer points to, and which way they go."""

import re

from .description import Description, Member

_PRODUCT = r"(`\w+`(?: times (?:`\w+`|\d+))?)"
_IRREGULAR = {"vertices": "vertex", "indices": "index", "aliases": "alias", "axes": "axis"}


def _is_array(member: Member) -> bool:
    """By its name, which is a plural that is not its type's own, as `settings` is."""
    name = member.get("name", "")
    if member["type"] == "char":
        return member.get("pointers") == 2
    if member["type"] == "void":
        return member.get("const", False)
    return "pointers" in member and name.endswith("s") and not member["type"].endswith(f"_{name}")


def _stated(member: Member, comment: str) -> str | None:
    """From "`width` times `height` of them" in a field's comment, or "`samples` holds `frames` times 2"."""
    match = re.search(rf"(?:^|\. ){_PRODUCT} (?:of them|names|indices|times,)", member.get("comment", ""))
    match = match or re.search(rf"`{member.get('name')}` holds {_PRODUCT}", comment)
    return match[1].replace("`", "").replace(" times ", " * ") if match else None


def _counter(member: Member, later: list[Member]) -> str | None:
    """The count that follows the array, or that follows the run of arrays which it is in."""
    name = member.get("name", "")
    counts = ["count", "capacity", f"{_IRREGULAR.get(name, name[:-1])}_count"]
    if member["type"] == "void":
        counts = ["size"]
    following = next((one for one in later if not _is_array(one)), None)
    return following["name"] if following and following["name"] in counts else None


def _measure(owner: str, members: list[Member], comment: str) -> list[str]:
    faults = []
    names = [member["name"] for member in members]
    for place, member in enumerate(members):
        faults += _measure(f"{owner}::{member['name']}", member.get("fields", []), "")
        length = _stated(member, comment) if "pointers" in member else None
        if member["name"] == "argv":
            length = "argc"
        elif not length and not _is_array(member):
            if "pointers" in member and names[place + 1:place + 2] in (["count"], ["capacity"]):
                faults.append(f"{owner}: `{member['name']}` has a count after it, so its name must be a plural.")
            continue
        length = length or _counter(member, members[place + 1:])
        if length and all(word in names for word in re.findall(r"[a-z]\w*", length)):
            member["length"] = length
        else:
            faults.append(f"{owner}: how many does `{member['name']}` point to? Put its count after it, or say so.")
    return faults


def complete(description: Description) -> list[str]:
    """Returns what it cannot tell."""
    faults = []
    for struct in description["structs"]:
        faults += _measure(struct["name"], struct["fields"], "")
        for field in struct["fields"]:
            if "callback" in field:
                faults += _measure(struct["name"], field["callback"]["parameters"], field.get("comment", ""))
    for callback in description["callbacks"]:
        faults += _measure(callback["name"], callback["parameters"], callback["comment"])
    for function in description["functions"]:
        parameters = function["parameters"]
        faults += _measure(function["name"], parameters, function["comment"])
        for place, parameter in enumerate(parameters):
            # In `const char **` it is the text that is constant, and not the array.
            constant = parameter.get("const") and not parameter["c_type"].endswith("**")
            written = ("pointers" in parameter or "size" in parameter) and not constant
            if written and parameter["type"] != "void" and parameter["name"] != "argv":
                # The first parameter is what the function works on.
                parameter["direction"] = "out" if place > 0 else "in_out"
        if _is_array(function["result"]):
            if any(one["name"] == "size" and "direction" in one for one in parameters):
                function["result"]["length"] = "size"
            else:
                faults.append(f"{function['name']}: how many does its result point to? Give it a `size_t *size`.")
    return faults
