"""Finds which comment covers each line of a header, by the rules at the top of docs/reference/filter.awk."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .description import Group

_TOKEN = re.compile(r"/\*.*?\*/|\n[ \t]*(?=\n)|[^\s/][^\n/]*|/", re.DOTALL)


def _prose(comment: str) -> str:
    """Joins the lines of each paragraph, but not those of a table."""
    lines = [re.sub(r"^\s*\*(?=\s|$)", "", line).strip() for line in comment[3:-2].removeprefix("<").split("\n")]
    text = re.sub(r"(?<![|\n])\n(?!\n)", " ", "\n".join(lines).strip())
    return re.sub(r"#(?=cop_|COP_)", "", text)


@dataclass
class Source:
    """One header. Its tables go by line number."""

    name: str
    data: bytes
    comment: str = ""
    groups: list[Group] = field(default_factory=list)
    group_at: dict[int, Group] = field(default_factory=dict)
    before: dict[int, str] = field(default_factory=dict)
    after: dict[int, str] = field(default_factory=dict)
    shared: dict[int, str] = field(default_factory=dict)
    macro_lines: dict[str, int] = field(default_factory=dict)

    def own_comment(self, first_line: int, last_line: int) -> str:
        return self.after.get(last_line, "") or self.before.get(first_line, "")

    def comment_at(self, first_line: int, last_line: int) -> str:
        return self.own_comment(first_line, last_line) or self.shared.get(first_line, "")


def read(path: Path) -> Source:
    source = Source(path.name, path.read_bytes())
    text = source.data.decode("utf-8").replace("\r\n", "\n")
    line, offset, before, shared, private = 1, 0, "", "", False
    group: Group | None = None
    for match in _TOKEN.finditer(text):
        token = match[0]
        line += text.count("\n", offset, match.start())
        offset = match.start()
        if token.startswith("/**<"):
            source.after[line], shared = _prose(token), ""
        elif token.startswith("/**"):
            before = _prose(token)
            shared = before if before.startswith("These ") else ""
            if before.startswith("@file"):
                source.comment = before.removeprefix("@file").strip()
            elif title := re.match(r"/\*\* @name (.*)", token):
                about = before.removeprefix(f"@name {title[1]}").removesuffix("@{").strip()
                group = {"name": title[1], "header": path.name, "comment": about}
                source.groups.append(group)
            elif before == "@}":
                group = None
            elif before.startswith(("@cond", "@endcond")):
                private = before.startswith("@cond")
            if before.startswith("@"):
                before = ""
        elif token.isspace() or token.startswith("}"):
            shared = ""
        elif not token.startswith("/*"):
            if before:
                source.before[line], before = before, ""
            source.shared.setdefault(line, shared)
            if group:
                source.group_at[line] = group
            if not private and (macro := re.match(r"#define (COP_\w+)", token)):
                # Of the definitions for C++ and for C, the second has the comment.
                source.macro_lines[macro[1]] = line
    return source
