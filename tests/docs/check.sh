#!/usr/bin/env bash
# usage: tests/docs/check.sh [PAGE...]
# Compiles the samples of Markdown pages with $CC and $CXX, lints those in Lua, and checks the pages' names and links.
# Pages are named from the working folder, and by default are the whole manual.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=${here%/tests/docs}
if (($# == 0)); then
    cd "$root"
    set -- README.md CHANGELOG.md CONTRIBUTING.md docs/*.md
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C
shopt -s nullglob
status=0

# A sample need not use what it makes, and leaves out the fields whose defaults it wants.
flags=(-I"$root/include" -I"$here" -Werror -Wall -Wextra -Wconversion -Wformat=2 -Wno-missing-field-initializers
    -Wno-unused-parameter -Wno-unused-variable -Wno-unused-function -Wno-unused-but-set-variable)

# compile EXTENSION COMMAND...
compile() {
    local sources=("$work"/*."$1")
    shift
    if ((${#sources[@]} > 0)); then
        (cd "$work" && "$@" "${flags[@]}" -S "${sources[@]}") || status=1
    fi
    samples=$((${samples:-0} + ${#sources[@]}))
}

# Prints what is wrong with the samples in Lua. CI, which must have both tools for scripts/lint-lua, skips nothing.
lint_lua() {
    local known
    mapfile -t known < <(sed -n 's/ = .*//p' "$here/prelude.lua")
    if command -v luacheck >/dev/null; then
        luacheck --config "$root/.luacheckrc" --formatter plain --no-unused --no-max-line-length \
            --globals "${known[@]}" -- *.lua || echo "luacheck has found those faults."
    else
        echo "There is no luacheck, so the samples in Lua were not linted." >&2
    fi
    cp "$here/prelude.lua" .
    # Without a server, it says so.
    "$root/scripts/check-lua-types" . || (($? == 3)) || echo "lua-language-server has failed."
}

mkdir "$work/lua"
for page in "$@"; do
    if [[ $page == docs/tutorial.md ]]; then
        awk -v folder="$work" -f "$here/tutorial.awk" "$page"
    elif [[ $page != docs/lua-tutorial.md ]]; then # Its listings make the files in examples, which are linted whole.
        awk -v folder="$work" -f "$here/samples.awk" "$page" || status=1
    fi
done
compile c "${CC:-cc}" -std=c99 -Wpedantic -Wwrite-strings
compile cpp "${CXX:-c++}" -std=c++17
in_lua=("$work"/lua/*.lua)
samples=$((samples + ${#in_lua[@]}))
if ((${#in_lua[@]} > 0)); then
    faults=$(cd "$work/lua" && lint_lua)
    if [[ -n $faults ]]; then
        sed -E 's/^page~(.*)~[0-9]+\.lua:/\1:/; :more; s/^([^:]*)~/\1\//; t more' <<<"$faults" >&2
        status=1
    fi
fi

# The names that a shader is given are in GLSL, so the headers have them only in comments. Those of the properties
# that a map is given in Tiled are strings in the code that reads them.
{
    awk -f "$here/names.awk" "$root"/include/copra/*.h
    grep -E '^ \* +\| `' "$root/include/copra/shader.h" | grep -oE 'cop_[a-z_]+'
    grep -hoE 'properties, "cop_[a-z_]+"' "$root"/src/nodes/map/*.c | cut -d'"' -f2
    awk -f "$here/lua_names.awk" "$root"/lua/stubs/*.lua
    echo cop_noun_verb
} >"$work/public.txt"
for page in "$@"; do
    names=$work/public.txt
    if [[ $page == docs/architecture.md ]]; then
        names=$work/internal.txt
        find "$root/src" -name '*.h' -exec awk -f "$here/names.awk" {} + | cat - "$work/public.txt" >"$names"
    elif [[ $page == CHANGELOG.md ]]; then
        # It also names what a release has taken away. scripts/freeze-api checks that it does.
        names=$work/released.txt
        awk '$1 == "field" { print $2 "::" $4 } { print $1; print $2; print $3 }' "$root"/tests/frozen/*.txt |
            cat - "$work/public.txt" >"$names"
    fi
    awk -v names="$names" -f "$here/references.awk" "$page" || status=1
done

echo "Pages: $#. Samples: $samples."
exit "$status"
