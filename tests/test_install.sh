#!/usr/bin/env bash
# Installs the library, moves it, and uses it through pkg-config: from C99, statically, and from C++17.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/install/common.sh"
install_and_move "un été"
pc_folder=$(dirname "$(find "$prefix" -name copra.pc)")

# flags_of ARRAY OPTIONS...: no other package's file is there to be found.
flags_of() {
    # shellcheck disable=SC2162 # pkg-config puts a backslash before each odd character.
    LC_ALL=C read -a "$1" <<<"$(PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$pc_folder pkg-config "${@:2}" copra)"
}
declare -a compile link link_static
flags_of compile --cflags
flags_of link --libs
flags_of link_static --static --libs

cmp "$COPRA_SOURCE/api/copra.json" "$prefix/share/copra/api.json"

cp "$COPRA_SOURCE"/examples/hello/hero.png .
awk '/^```c$/ && !done {copying = 1; next} copying && /^```$/ {copying = 0; done = 1} copying' \
    "$COPRA_SOURCE/README.md" >hello.c
cc -std=c99 -Wall -Wpedantic -Werror hello.c "${compile[@]}" "${link[@]}" -o hello
cc hello.c "${compile[@]}" "${link_static[@]/#-lcopra/-l:libcopra.a}" -o hello_static
for program in ./hello ./hello_static "$COPRA_BIN/hello"; do
    expect_status 0 "$program" --headless --frames 90 --strict --stats-json stats.json
    expect_equal "the sprites of $program" "$(stat_of stats.json sprites)" 1
    hash=$(stat_of stats.json draw_hash)
    expect_equal "the hash of $program" "$hash" "${first_hash:=$hash}"
done

macros=$COPRA_SOURCE/tests/programs/every_macro.cpp
c++ -std=c++17 -Wall -Wextra -Wno-missing-field-initializers -Wpedantic -Werror "$macros" "${compile[@]}" "${link[@]}" -o macros
expect_status 0 ./macros
# The few that only the headers themselves use are left out.
grep -hoE '^ *# *define COP_[A-Z0-9_]+' "$prefix"/include/copra/*.h | grep -oE 'COP_\w+' |
    grep -vxE 'COP_(API|STEP_API|MUST_USE|PRINTF|BEGIN_C|END_C)' | sort -u >defined.txt
sed 's|//.*||' "$macros" | grep -oE 'COP_\w+' | sort -u >used.txt
expect_in defined.txt COP_SEQUENCE
expect_equal "what every_macro.cpp lacks" "$(comm -23 defined.txt used.txt)" ""

for header in "$prefix"/include/copra/*.h; do
    echo "#include <copra/$(basename "$header")>
    int unit_is_not_empty;" | cc -std=c99 -Wall -Wextra -Wpedantic -Werror "${compile[@]}" -fsyntax-only -x c -
done

# Both libraries export what the headers declare, and nothing else.
grep -hoE '^COP_(STEP_)?API [^(]*\(' "$prefix"/include/copra/*.h | grep -oE 'cop_[a-z0-9_]+\($' | tr -d '(' | sort >declared.txt
nm -D --defined-only "$pc_folder/../libcopra.so" | awk '{print $3}' | sort | diff declared.txt -
nm -g --defined-only "$pc_folder/../libcopra.a" | awk 'NF == 3 {print $3}' | sort | diff declared.txt -
