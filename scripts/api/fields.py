"""Gives each field its own comment and default, also where the header says them once for several defs."""

import re

from .description import Description, DescriptionError, Member, Struct

_DEFAULT = re.compile(r"\bDefault(?:, ([^:.]*))?: (.*?)\.(?= [A-Z`]|$)")
_STANDARD = {"user": "Passed to each callback.", "drop": "Frees `user`, exactly once: see cop_drop_fn. May be null."}


class _Comments:
    """Looks comments up in the structs, and in the tables of fields in the headers' own comments."""

    def __init__(self, description: Description) -> None:
        self.about = {struct["name"]: struct["comment"] for struct in description["structs"]}
        self.said = {
            (struct["name"], field["name"]): field.get("comment", "")
            for struct in description["structs"] for field in struct["fields"]
        }
        for header in description["headers"]:
            for names, meaning in re.findall(r"^\| (`.*`) \| (.*) \|$", header["comment"], re.MULTILINE):
                self.said |= {(header["name"], name): meaning for name in re.findall(r"`(\w+)`", names)}

    def find(self, owner: str, name: str, seen: tuple[str, ...] = ()) -> str:
        if owner in seen:
            return ""
        if own := self.said.get((owner, name)):
            reference = re.match(r"As in (cop_\w+)(\. ?|,)", own)
            shared = self.find(reference[1], name, (*seen, owner)) if reference else ""
            if not reference or not shared:
                return own
            rest = own if reference[2] == "," else own[reference.end():]
            return f"{_DEFAULT.sub('', shared).strip() if _DEFAULT.search(rest) else shared} {rest}".strip()
        # Of several defs that have the field, the last to be named counts.
        for other in reversed(re.findall(r"\bcop_\w+|\b\w+\.h\b", self.about.get(owner, ""))):
            if shared := self.find(other, name, (*seen, owner)):
                return shared
        return ""


def _plain_comment(description: Description, struct: Struct, field: Member, siblings: list[Member]) -> str:
    """For a field that needs no comment in the header."""
    if field["name"] in _STANDARD:
        return _STANDARD[field["name"]]
    for sibling in siblings:
        if sibling.get("length") == field["name"]:
            return f"The length of `{sibling['name']}`."
    for enum in description["enums"]:
        if enum["name"] == field["type"] and struct["name"].endswith(("_def", "_settings")):
            return f"See {field['type']}. Default: {enum['values'][0]['name']}."
    return f"See {field['type']}." if field["type"].startswith("cop_") else ""


def _read_comment(struct: Struct, field: Member) -> None:
    comment = field.get("comment", "")
    if default := _DEFAULT.search(comment):
        field["default"] = f"{default[2]}, {default[1]}" if default[1] else default[2]
        if re.fullmatch(r"-?\d+(,\d{3})*(\.\d+)?", field["default"]):
            digits = field["default"].replace(",", "")
            field["default_value"] = float(digits) if "." in digits else int(digits)
    if field["type"] == "cop_color" and re.search(r"literal|straight alpha", comment + struct["comment"], re.I):
        field["literal"] = True
    if field["type"] == "cop_optional":
        macro = re.search(r"\b(COP_\w+)\(\)", comment)
        if not macro:
            raise DescriptionError(f"The comment of {struct['name']}::{field['name']} must name its macro: COP_NAME().")
        field["optional_macro"] = macro[1]


def complete(description: Description) -> None:
    comments = _Comments(description)
    for struct in description["structs"]:
        for field in struct["fields"]:
            if shared := comments.find(struct["name"], field["name"]):
                field["comment"] = shared
        for siblings in [struct["fields"], *(field["fields"] for field in struct["fields"] if "fields" in field)]:
            for field in siblings:
                if comment := field.get("comment") or _plain_comment(description, struct, field, siblings):
                    field["comment"] = comment
                _read_comment(struct, field)
