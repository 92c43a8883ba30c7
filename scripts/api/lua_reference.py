"""Writes the Lua reference from the stubs, beside the C reference. scripts/write-reference runs it.

usage: python3 -m api.lua_reference DOXYGEN_TAG_FILE FOLDER"""

import html
import re
import sys
from collections import defaultdict
from pathlib import Path
from string import Template
from xml.etree import ElementTree

from . import description, lua_declarations
from . import lua_rules as rules
from .description import ROOT
from .lua_comments import type_name
from .lua_declarations import Entry, Section
from .lua_model import Model

# These exist only to steer lua-language-server.
HIDDEN = {"cop.every_kind", "cop.shown_number"}
PARTS = ["The module", "Objects", "Values and defs", "Names"]


def _c_links(tag_file: Path) -> dict[str, str]:
    """Where the C reference has each name, and each header."""
    links = {}
    for compound in ElementTree.parse(tag_file).getroot():
        name, page = compound.findtext("name", ""), compound.findtext("filename", "")
        if compound.get("kind") in ("group", "struct"):
            links[re.sub("_h$", ".h", name)] = page
        for member in compound.iter("member") if compound.get("kind") == "group" else []:
            links[member.findtext("name", "")] = f"{member.findtext('anchorfile')}#{member.findtext('anchor')}"
    return links


def _title(section: Section) -> str:
    return re.sub("^copra", "cop", section.name)


def _label(section: Section, entry: Entry) -> str:
    if section.name.startswith("copra"):
        return f"{_title(section)}.{entry.name}"
    return f"{section.name.removeprefix('cop.')}{':' if entry.is_method else '.'}{entry.name}"


def _anchor(section: Section) -> str:
    """A namespace, a function and a type may all be cop.font."""
    return section.name if section.name.startswith("copra") else f"type-{section.name.removeprefix('cop.')}"


class _Reference:
    def __init__(self, c_links: dict[str, str]) -> None:
        self.c_links = c_links
        self.model = Model(description.load())
        stubs = lua_declarations.read([ROOT / "lua/stubs/copra.lua", ROOT / "lua/stubs/prelude.lua"])
        self.sections = {name: each for name, each in stubs.items() if name not in HIDDEN}
        for made in self.model.types.made.values():
            for name, value in made.values.items():
                self.sections[type_name(made)].entries[f'"{name}"'].c_names = [value["name"]]
        self.labels = {_label(section, entry) for section in self.sections.values()
                       for entry in section.entries.values()}

    def _c_name(self, name: str) -> str:
        link = self.c_links.get(name.partition(".")[0])
        return f'<a href="{link}">{name}</a>' if link else name

    def _link(self, found: re.Match[str]) -> str:
        name = found[0]
        if name in self.sections and not found.string.startswith("(", found.end()):
            return f'<a href="#{_anchor(self.sections[name])}">{name}</a>'
        label = name if name in self.labels else name.removeprefix("cop.")
        return f'<a href="#{label}">{name}</a>' if label in self.labels else name

    def _code(self, text: str) -> str:
        return re.sub(r"\w+(?:[.:]\w+)+", self._link, html.escape(text, quote=False))

    def _prose(self, text: str) -> str:
        pieces = text.split("`")
        pieces[1::2] = [f"<code>{self._code(each)}</code>" for each in pieces[1::2]]
        pieces[::2] = [re.sub(r"\w+\.h\b", self._header, html.escape(each)) for each in pieces[::2]]
        return "".join(f"<p>{each}</p>" for each in "".join(pieces).split("\n\n") if each)

    def _header(self, found: re.Match[str]) -> str:
        return f'<a href="{self.c_links[found[0]]}">{found[0]}</a>' if found[0] in self.c_links else found[0]

    def _in_c(self, names: list[str]) -> str:
        return f'<span class="c">{", ".join(map(self._c_name, names))}</span>' * bool(names)

    def _entry(self, section: Section, entry: Entry) -> str:
        label = _label(section, entry)
        shown = html.escape(entry.name if section.is_alias else label, quote=False)
        # T is the class of the node whose method is called.
        tails = [re.sub(r"(?<=\w: )T(?=[,)])", "self", form) for form in entry.forms]
        tails = tails or [f": {entry.annotation}" * bool(entry.annotation)]
        heads = "".join(f"<code><b>{shown}</b>{self._code(tail)}</code>" for tail in tails)
        return (f'<article id="{html.escape(label)}">{self._in_c(entry.c_names)}<h4>{heads}</h4>'
                f"{self._prose(entry.comment)}</article>\n")

    def _section(self, section: Section) -> str:
        bases = [] if "number" in section.bases else section.bases
        about = [section.comment, *(f"It also has all that a `{base}` has." for base in bases)]
        about += [f"It is `{section.meaning}`."] * (bool(section.meaning) and section.name not in self._of_hidden())
        if section.name.startswith("copra.") and "create" in section.entries:
            about.append(f"Calling `{_title(section)}(...)` calls `{_title(section)}.create()`.")
        entries = sorted(section.entries.values(), key=lambda each: bool(each.forms) != (section.name == "copra"))
        return (f'<section id="{_anchor(section)}"><header>{self._in_c(section.c_names)}<h3>{_title(section)}</h3>'
                + "".join(map(self._prose, about)) + "</header>\n"
                + "".join(self._entry(section, each) for each in entries) + "</section>\n")

    def _of_hidden(self) -> set[str]:
        return {name for name, each in self.sections.items() if HIDDEN & set(each.meaning.split("|"))}

    def _part_of(self, section: Section) -> str:
        name = section.name.removeprefix("cop.")
        if section.name.startswith("copra"):
            return "The module"
        if name in self.model.classes or name in ("any_node", "coroutine"):
            return "Objects"
        return "Names" if section.is_alias and name != "text" else "Values and defs"

    def index(self) -> dict[str, str]:
        contents, body = "", ""
        for part in PARTS:
            sections = [each for _, each in sorted(self.sections.items()) if self._part_of(each) == part]
            links = "".join(f'<a href="#{_anchor(each)}">{_title(each)}</a>' for each in sections)
            contents += f"<details{' open' * (part == PARTS[0])}><summary>{part}</summary>{links}</details>\n"
            body += f"<h2>{part}</h2>\n" + "".join(map(self._section, sections))
        return {"contents": contents, "body": body}

    def unbound(self) -> dict[str, str]:
        by_reason = defaultdict(list)
        for name, reason in rules.UNBOUND.items():
            by_reason[reason].append(f"<code>{self._c_name(name)}</code>")
        return {"rows": "".join(f"<tr><td>{'<br>'.join(names)}</td><td>{html.escape(reason)}</td></tr>\n"
                                for reason, names in by_reason.items())}

    def missing(self) -> list[str]:
        entries = [each for section in self.sections.values() for each in section.entries.values()]
        return sorted(self.model.calls.keys() - {name for each in entries for name in each.c_names})


def main(tag_file: Path, folder: Path) -> int:
    reference = _Reference(_c_links(tag_file))
    for name, values in ("lua.html", reference.index()), ("lua-unbound.html", reference.unbound()):
        page = Template((ROOT / "docs/reference" / name).read_text(encoding="utf-8"))
        (folder / name).write_text(page.substitute(values), encoding="utf-8")
    for name in reference.missing():
        print(f'No entry in lua/stubs says "In C: `{name}`".', file=sys.stderr)
    return int(bool(reference.missing()))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
