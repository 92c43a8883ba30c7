"""Reads the Lua stubs, both those that are generated and those that are written by hand."""

import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Entry:
    """A function, a field or one name of an enum."""

    name: str
    comment: str = ""
    c_names: list[str] = field(default_factory=list)
    annotation: str = ""  # Of a field.
    forms: list[str] = field(default_factory=list)  # Of a function: each way to call it, as in "(x: number): string".
    is_method: bool = False


@dataclass
class Section:
    """A class or an alias."""

    name: str
    comment: str = ""
    c_names: list[str] = field(default_factory=list)
    bases: list[str] = field(default_factory=list)
    is_alias: bool = False
    meaning: str = ""  # Of an alias that is no list of names.
    entries: dict[str, Entry] = field(default_factory=dict)


def _split_comment(lines: list[str]) -> tuple[str, list[str]]:
    comment, _, c_names = "\n".join(lines).partition("In C: ")
    return comment.strip(), re.findall(r"`([^`]+)`", c_names)


class _Reader:
    def __init__(self) -> None:
        self.sections: dict[str, Section] = {}
        self.tables: dict[str, Section] = {}  # By the variables that stand for them.
        self.section = Section("")
        self.comment: list[str] = []
        self.tags: list[tuple[str, str]] = []  # Those of the function that is to come.

    def _take_comment(self) -> tuple[str, list[str]]:
        taken, self.comment = self.comment, []
        return _split_comment(taken)

    def _open(self, tag: str, text: str) -> None:
        name, _, rest = text.removeprefix("(partial) ").partition(" ")
        name = name.removesuffix(":").removesuffix(".fields")
        self.section = self.sections.setdefault(name, Section(name, is_alias=tag == "alias"))
        if self.comment:
            self.section.comment, self.section.c_names = self._take_comment()
        if tag == "alias":
            self.section.meaning = rest
        else:
            self.section.bases += [base for base in rest.split(", ") if base and not base.endswith(".fields")]

    def _add_field(self, text: str) -> None:
        declared, _, remark = text.partition(" # ")
        name, _, annotation = declared.partition(" ")
        comment, c_names = self._take_comment()
        name = name.removesuffix("?")
        self.section.entries[name] = Entry(name, remark or comment, c_names, annotation)

    def _add_function(self, table: str, separator: str, name: str) -> None:
        parameters = [text.replace(" ", ": ", 1) for tag, text in self.tags if tag == "param" and text != "self T"]
        results = [text.partition(" # ") for tag, text in self.tags if tag == "return"]
        forms = [f"({', '.join(parameters)})" + ": " * bool(results) + ", ".join(each[0] for each in results)]
        forms += [re.sub(r"^fun\((self: [\w.]+(, )?)?", "(", text) for tag, text in self.tags if tag == "overload"]
        comment, c_names = self._take_comment()
        remarks = [f"`{declared.split()[-1]}`: {remark}" for declared, _, remark in results if remark]
        entry = self.tables[table].entries.setdefault(name, Entry(name, is_method=separator == ":"))
        entry.comment = "\n\n".join(filter(None, [entry.comment, comment, *remarks]))
        entry.c_names += c_names
        entry.forms += forms

    def read(self, line: str) -> None:
        if found := re.fullmatch(r"---@(\w+) ?(.*)", line):
            tag, text = found.groups()
            if tag in ("class", "alias"):
                self._open(tag, text)
            elif tag == "field":
                self._add_field(text)
            else:
                self.tags.append((tag, text))
        elif found := re.fullmatch(r"---\| (\S+)(?: # (.*))?", line):
            self.section.entries[found[1]] = Entry(found[1], found[2] or "")
        elif line.startswith("---"):
            self.comment.append(line[3:])
        elif found := re.fullmatch(r"(?:local )?([\w.]+) = \{\}", line):
            self.tables[found[1]] = self.section
        elif found := re.match(r"function ([\w.]+)([.:])(\w+)\(", line):
            self._add_function(*found.groups())
        elif not line:
            self.comment, self.tags = [], []


def read(paths: list[Path]) -> dict[str, Section]:
    reader = _Reader()
    for path in paths:
        for line in [*path.read_text(encoding="utf-8").splitlines(), ""]:
            reader.read(line)
    return reader.sections
