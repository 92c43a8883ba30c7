"""Writes each file that comes from the headers, or checks that they are all current."""

import argparse
import sys
from collections.abc import Callable

from . import cpp, description, getters, lua_stubs, lua_tables
from .describe import describe
from .description import ROOT, Description, DescriptionError

# Each gives the text of its files, by their paths from the top of the repository.
GENERATORS: list[Callable[[Description], dict[str, str]]] = [
    description.generate,
    lua_tables.generate,
    lua_stubs.generate,
    cpp.generate,
]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/write-api", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any file is stale")
    check = parser.parse_args().check
    try:
        api = describe()
        if faults := getters.check(api):
            raise DescriptionError("\n".join(faults))
        files = {path: text.encode("utf-8") for generate in GENERATORS for path, text in generate(api).items()}
    except DescriptionError as error:
        print(error, file=sys.stderr)
        return 1

    # What is current is left alone, so that nothing is rebuilt for it.
    stale = [path for path, data in files.items() if not (ROOT / path).exists() or (ROOT / path).read_bytes() != data]
    if check and stale:
        print(*stale, "These are out of date. Run scripts/write-api.", sep="\n", file=sys.stderr)
        return 1
    for path in stale:
        (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / path).write_bytes(files[path])
        print("Wrote", path)
    return 0


if __name__ == "__main__":
    sys.exit(main())
