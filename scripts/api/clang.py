"""Asks clang what the headers declare."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from .description import DescriptionError

Node = dict[str, Any]


def _run(header: Path, *options: str) -> str:
    command = ["clang", "-x", "c", "-std=c99", *options, str(header)]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    except FileNotFoundError:
        raise DescriptionError("clang is not installed: scripts/setup installs it.") from None
    if done.returncode != 0:
        raise DescriptionError(done.stderr)
    return done.stdout


def declarations(header: Path) -> list[Node]:
    """The syntax trees of all that is declared in the header's own folder, in order."""
    last: Node = {}

    # A location names its file and its line only where they differ from those of the one before.
    def complete_location(node: Node) -> Node:
        if "offset" in node:
            for key in ("file", "line"):
                last[key] = node.setdefault(key, last.get(key))
        return node.get("expansionLoc") or node

    tree = json.loads(_run(header, "-fsyntax-only", "-Xclang", "-ast-dump=json"), object_hook=complete_location)
    return [node for node in tree["inner"] if Path(node["loc"].get("file", "")).parent == header.parent]


def macros(header: Path) -> dict[str, tuple[str | None, str]]:
    """The parameter list, if there is one, and the definition of each macro, as C sees them."""
    found = re.finditer(r"^#define (COP_\w+)(?:\(([^)]*)\))? ?(.*)$", _run(header, "-E", "-dM"), re.MULTILINE)
    return {match[1]: (match[2], match[3]) for match in found}


def children(node: Node, *kinds: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] in kinds]


def constant(node: Node) -> int | None:
    """The value that an enumerator is given, if it is given one."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if node["kind"] == "ConstantExpr":
            return int(node["value"])
        waiting += node.get("inner", [])
    return None
