"""Turns the headers' declarations into a description that has their types and their own comments."""

import math
import re
from pathlib import Path

from . import clang, comments
from .clang import Node
from .comments import Source
from .description import FORMAT, Description, DescriptionError, EnumValue, Function, Macro, Member, Signature


def _member(c_type: str, name: str = "") -> Member:
    c_type = re.sub(r"\b_Bool\b", "bool", c_type.strip())
    match = re.fullmatch(r"(const )?(?:struct )?(\w+) ?((?:\*(?:const )?)*)(?:\[(\d+)\])?", c_type)
    if not match:
        raise DescriptionError(f"The description has no way to give the type `{c_type}` of `{name}`.")
    member: Member = {"name": name, "type": match[2], "c_type": c_type}
    if not name:
        del member["name"]
    if match[3]:
        member["pointers"] = match[3].count("*")
    if match[1]:
        member["const"] = True
    if match[4]:
        member["size"] = int(match[4])
    return member


def _text(source: Source, node: Node) -> str:
    """The declaration as it is written. clang's tree lacks the sizes and the names in some lists of parameters."""
    start, end = node["range"]["begin"], node["range"]["end"]
    return " ".join(source.data[start["offset"]:end["offset"] + end["tokLen"]].decode("utf-8").split())


def _parameter(text: str) -> Member:
    match = re.fullmatch(r"(.*[ *])(\w+)(\[.*\])?", text)
    if not match:
        raise DescriptionError(f"The parameter `{text}` needs a name, and a callback needs a typedef.")
    return _member(match[1].strip() + (match[3] or ""), match[2])


def _signature(text: str) -> Signature:
    """Of a function pointer."""
    result, _, parameters = re.split(r"\(\*(\w+)\)\(", text.removeprefix("typedef ").removesuffix(")"))
    named = [] if parameters == "void" else parameters.split(", ")
    return {"parameters": [_parameter(one) for one in named], "result": _member(result)}


def _lines(node: Node) -> tuple[int, int]:
    return node["range"]["begin"]["line"], node["range"]["end"]["line"]


def _fields(source: Source, record: Node) -> list[Member]:
    fields: list[Member] = []
    inner: list[Member] = []
    for node in clang.children(record, "RecordDecl", "FieldDecl"):
        if node["kind"] == "RecordDecl":
            inner = _fields(source, node)
            continue
        c_type = node["type"]["qualType"].replace("_Bool", "bool")
        member: Member
        if re.search(r"\((unnamed|anonymous)", c_type):
            member = {"name": node["name"], "type": "struct", "c_type": "struct", "fields": inner}
        elif "(*)" in c_type:
            member = {"name": node["name"], "type": "function", "c_type": c_type}
            member["callback"] = _signature(_text(source, node))
        else:
            member = _member(c_type, node["name"])
        if comment := source.comment_at(*_lines(node)):
            member["comment"] = comment
        fields.append(member)
    return fields


def _values(source: Source, enum: Node) -> list[EnumValue]:
    values: list[EnumValue] = []
    value = -1
    for node in clang.children(enum, "EnumConstantDecl"):
        given = clang.constant(node)
        value = value + 1 if given is None else given
        values.append({"name": node["name"], "value": value, "comment": source.comment_at(*_lines(node))})
    return values


def _function(source: Source, node: Node) -> Function:
    function: Function = {
        "name": node["name"],
        "header": source.name,
        "comment": source.comment_at(*_lines(node)),
        "parameters": [_parameter(_text(source, one)) for one in clang.children(node, "ParmVarDecl")],
        "result": _member(node["type"]["qualType"].split("(")[0]),
    }
    if group := source.group_at.get(_lines(node)[0]):
        function["group"] = group["name"]
    if node.get("variadic"):
        function["variadic"] = True
    return function


def _add(description: Description, source: Source, node: Node) -> None:
    name, header, comment = node.get("name", ""), source.name, source.comment_at(*_lines(node))
    if node["kind"] == "FunctionDecl":
        description["functions"].append(_function(source, node))
    elif node["kind"] == "EnumDecl":
        values = _values(source, node)
        description["enums"].append({"name": name or None, "header": header, "comment": comment, "values": values})
    elif node["kind"] == "RecordDecl":
        fields = _fields(source, node)
        if [(field["c_type"], field["name"]) for field in fields] == [("uint64_t", "id")]:
            description["handles"].append({"name": name, "header": header, "comment": comment})
        elif fields:
            description["structs"].append({"name": name, "header": header, "comment": comment, "fields": fields})
    elif node["kind"] != "TypedefDecl":
        raise DescriptionError(f"{header}:{_lines(node)[0]}: The description has no way to give a {node['kind']}.")
    elif "(*)" in (meaning := node["type"]["qualType"]):
        signature = _signature(_text(source, node))
        description["callbacks"].append({
            "name": name, "header": header, "comment": comment,
            "parameters": signature["parameters"], "result": signature["result"],
        })
    elif not meaning.startswith(("struct ", "enum ")):
        description["aliases"].append({"name": name, "header": header, "comment": comment, "type": meaning})


def _number(text: str, known: dict[str, float]) -> float | None:
    """Of a sum of products, which is the most that a constant is."""
    terms = []
    for term in text.removeprefix("(").removesuffix(")").split(" + "):
        factors: list[float] = []
        for word in term.split(" * "):
            if word in known:
                factors.append(known[word])
            elif re.fullmatch(r"-?(0x[0-9A-Fa-f]+|\d+)[UL]*", word):
                factors.append(int(word.rstrip("UL"), 0))
            elif re.fullmatch(r"-?\d[\d.e-]*f?", word):
                factors.append(float(word.rstrip("f")))
            else:
                return None
        terms.append(math.prod(factors))
    return sum(terms)


def _macros(umbrella: Path, sources: list[Source]) -> list[Macro]:
    defined = clang.macros(umbrella)
    known: dict[str, float] = {"UINT32_MAX": 2**32 - 1}
    macros: list[Macro] = []
    for source in sources:
        for name, line in sorted(source.macro_lines.items(), key=lambda pair: pair[1]):
            parameters, definition = defined[name]
            macro: Macro = {
                "name": name, "header": source.name, "comment": source.comment_at(line, line), "definition": definition
            }
            if parameters is not None:
                macro["parameters"] = parameters.split(",") if parameters else []
            elif re.fullmatch(r'"[^"\\]*"', definition):
                macro["value"] = definition[1:-1]
            elif (number := _number(definition, known)) is not None:
                macro["value"] = known[name] = number
            else:
                raise DescriptionError(f"{source.name}:{line}: The value of {name} is no plain number or string.")
            macros.append(macro)
    return macros


def read(umbrella: Path) -> tuple[Description, dict[str, str]]:
    """Describes the C headers in the folder of one that includes them all. Also gives, for each struct that lies in a
    group, that group's comment."""
    paths = sorted(path for path in umbrella.parent.glob("*.h") if not path.name.startswith("cpp"))
    sources = {path.name: comments.read(path) for path in paths}
    macros = _macros(umbrella, list(sources.values()))
    constants = {macro["name"]: macro.get("value") for macro in macros}
    description: Description = {
        "format": FORMAT,
        "version": ".".join(str(constants[f"COP_VERSION_{part}"]) for part in ("MAJOR", "MINOR", "PATCH")),
        "headers": [{"name": source.name, "comment": source.comment} for source in sources.values()],
        "groups": [group for source in sources.values() for group in source.groups],
        "handles": [], "enums": [], "aliases": [], "structs": [], "callbacks": [], "functions": [],
        "macros": macros,
    }
    group_comments = {}
    for node in sorted(clang.declarations(umbrella), key=lambda node: str(node["loc"]["file"])):
        source = sources[Path(node["loc"]["file"]).name]
        _add(description, source, node)
        if node["kind"] == "RecordDecl" and (group := source.group_at.get(_lines(node)[0])):
            group_comments[node["name"]] = group["comment"]
    return description, group_comments
