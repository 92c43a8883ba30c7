"""Tells how long each pointer is good for, and which handles must be released."""

import re

from .description import Description, Function, Lifetime, Member, Signature, Struct

# The first that a comment has counts.
_WORDINGS: list[tuple[str, Lifetime]] = [
    (r"\blasts? for the call", "call"),
    (r"\blasts? until the (next frame|end of the frame)[.,]", "frame"),
    (r"\blasts? until the release", "until_released"),
    (r"\blasts? until ", "until_changed"),
    (r"\blasts? as long as the engine", "engine"),
]
_KEPT = "must outlive"
_SYNCHRONOUS = r"before returning|before this returns|only during the call"


def _stated(*comments: str) -> Lifetime | None:
    return next((lifetime for text in comments for wording, lifetime in _WORDINGS if re.search(wording, text)), None)


def _flat(fields: list[Member]) -> list[Member]:
    return [inner for field in fields for inner in field.get("fields", [field])]


def _is_opaque(member: Member) -> bool:
    return member["c_type"] == "void *"


class _Reader:
    def __init__(self, description: Description, group_comments: dict[str, str]) -> None:
        self.description = description
        self.group_comments = group_comments
        self.structs = {struct["name"]: struct for struct in description["structs"]}
        self.headers = {header["name"]: header["comment"] for header in description["headers"]}
        self.groups = {(group["header"], group["name"]): group["comment"] for group in description["groups"]}
        self.faults: list[str] = []

    def reachable(self, members: list[Member]) -> set[str]:
        """The structs of these members, and all that those lead to."""
        found: set[str] = set()
        while members:
            name = members.pop()["type"]
            if name in self.structs and name not in found:
                found.add(name)
                members += _flat(self.structs[name]["fields"])
        return found

    def header_comment(self, name: str) -> str:
        other = re.search(r"(\w+\.h) says how long", self.headers[name])
        return self.headers[other[1] if other else name]

    def struct_lifetime(self, struct: Struct) -> Lifetime | None:
        group = self.group_comments.get(struct["name"], "")
        return _stated(struct["comment"], group, self.header_comment(struct["header"]))

    def settle(self, owner: str, member: Member, lifetime: Lifetime | None, advice: str) -> None:
        if lifetime:
            member["lifetime"] = lifetime
        else:
            self.faults.append(f"{owner}: how long does `{member.get('name', 'the result')}` last? {advice}")

    def read_input(self, owner: str, member: Member, siblings: list[Member], comment: str) -> None:
        """Of what the game gives to the engine."""
        struct = self.structs.get(member["type"])
        lifetime: Lifetime | None = "copied"
        if member["name"] == "user" and any(one["type"] == "cop_drop_fn" for one in siblings):
            lifetime = "until_drop"
        elif _KEPT in member.get("comment", "") or (struct and _KEPT in struct["comment"]):
            lifetime = "kept"
        elif _is_opaque(member):
            lifetime = "kept" if _KEPT in comment else "call" if re.search(_SYNCHRONOUS, comment) else None
        elif "direction" in member:
            lifetime = "call"
        self.settle(owner, member, lifetime, 'Give it a `drop`, or say "before returning" or "must outlive".')

    def read_struct(self, struct: Struct, is_taken: bool, is_given: bool) -> None:
        fields = _flat(struct["fields"])
        for field in fields:
            if field["type"] == "cop_color" and is_given and (not is_taken or self.struct_lifetime(struct)):
                field["literal"] = True
            if "callback" in field:
                self.read_callback(field["callback"])
            if "pointers" not in field:
                continue
            mentions = [one["comment"] for one in fields if f"as `{field['name']}` does" in one.get("comment", "")]
            stated = _stated(field.get("comment", ""), *mentions) or self.struct_lifetime(struct)
            if is_given and (stated or not is_taken):
                self.settle(struct["name"], field, stated, 'Say "It lasts until ...".')
            else:
                self.read_input(struct["name"], field, fields, f"{field.get('comment', '')} {struct['comment']}")
                if _KEPT in struct["comment"]:
                    field["lifetime"] = "kept"

    def read_callback(self, callback: Signature) -> None:
        for parameter in callback["parameters"]:
            if "pointers" in parameter:
                parameter["lifetime"] = "call"
        if "pointers" in callback["result"]:
            callback["result"]["lifetime"] = "kept" if _is_opaque(callback["result"]) else "copied"

    def read_result(self, function: Function) -> None:
        result, name, comment = function["result"], function["name"], function["comment"]
        group = self.groups.get((function["header"], function.get("group", "")), "")
        struct = self.structs.get(result["type"])
        if "pointers" in result:
            stated = _stated(comment, group, self.header_comment(function["header"]))
            stated = stated or (self.struct_lifetime(struct) if struct else None)
            is_kept = name.endswith("_user") or (struct and _KEPT in struct["comment"])
            self.settle(name, result, "kept" if is_kept else stated, 'Say "It lasts until ...".')
        elif struct and any("pointers" in field for field in struct["fields"]) and (stated := _stated(comment)):
            result["lifetime"] = stated

    def read_handle(self, function: Function) -> None:
        lifetime: Lifetime | None = None
        if re.search(r"no need to release|releasing it does nothing", function["comment"], re.I):
            lifetime = "borrowed"
        elif re.search(r"_(create|load|copy)(_with)?$", function["name"]) or "new handle" in function["comment"]:
            lifetime = "owned"
        self.settle(function["name"], function["result"], lifetime, 'Say "a new handle" or "no need to release".')

    def read_function(self, function: Function) -> None:
        for parameter in function["parameters"]:
            if "pointers" in parameter and function["result"]["type"] == "cop_step":
                parameter["lifetime"] = "kept" if _is_opaque(parameter) else "until_run"
            elif "pointers" in parameter or "size" in parameter:
                self.read_input(function["name"], parameter, function["parameters"], function["comment"])
        self.read_result(function)


def complete(description: Description, group_comments: dict[str, str]) -> list[str]:
    """Returns what it cannot tell."""
    reader = _Reader(description, group_comments)
    functions = description["functions"]
    parameters = [parameter for function in functions for parameter in function["parameters"]]
    taken = reader.reachable([one for one in parameters if one.get("direction") != "out"])
    given = reader.reachable(
        [one for one in parameters if "direction" in one]
        + [function["result"] for function in functions]
        + [one for callback in description["callbacks"] for one in callback["parameters"]]
    )
    for struct in description["structs"]:
        reader.read_struct(struct, struct["name"] in taken, struct["name"] in given)
    for callback in description["callbacks"]:
        reader.read_callback(callback)

    # A node's release only undoes a retain.
    names = {function["name"] for function in functions}
    released = {
        handle["name"] for handle in description["handles"]
        if f"{handle['name']}_release" in names and f"{handle['name']}_retain" not in names
    }
    for function in functions:
        reader.read_function(function)
        if function["result"]["type"] in released:
            reader.read_handle(function)
    return reader.faults
