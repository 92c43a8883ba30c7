#!/usr/bin/env bash
# Installs the library, moves it, and builds the README's first program against it with pkg-config.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
rm -rf first prefix
cmake --install "$COPRA_BUILD" --prefix "$PWD/first" >/dev/null
mv first prefix
pc_folder=$(dirname "$(find "$PWD/prefix" -name copra.pc)")
export PKG_CONFIG_PATH=$pc_folder
read -ra compile <<<"$(pkg-config --cflags copra)"
read -ra link <<<"$(pkg-config --libs copra)"
read -ra link_static <<<"$(pkg-config --static --libs copra | sed 's/-lcopra/-l:libcopra.a/')"

awk '/^```c$/ && !done {copying = 1; next} copying && /^```$/ {copying = 0; done = 1} copying' \
    "$COPRA_SOURCE/README.md" >hello.c
cp "$COPRA_SOURCE/examples/hello/hero.png" .
cc -std=c99 -Wall -Wpedantic -Werror hello.c "${compile[@]}" "${link[@]}" -o hello
cc hello.c "${compile[@]}" "${link_static[@]}" -o hello_static
for program in ./hello ./hello_static "$COPRA_BIN/hello"; do
    expect_status 0 "$program" --headless --frames 90 --strict --stats-json stats.json
    expect_equal "the sprites of $program" "$(stat_of stats.json sprites)" 1
    hash=$(stat_of stats.json draw_hash)
    expect_equal "the hash of $program" "$hash" "${first_hash:=$hash}"
done

c++ -std=c++17 -Wall -Wpedantic -Werror "$COPRA_SOURCE/tests/programs/every_macro.cpp" "${compile[@]}" "${link[@]}" -o macros
expect_status 0 ./macros

for header in prefix/include/copra/*.h; do
    echo "#include <copra/$(basename "$header")>
    int unit_is_not_empty;" | cc -std=c99 -Wall -Wextra -Wpedantic -Werror "${compile[@]}" -fsyntax-only -x c -
done

# The library exports what the headers declare, and nothing else.
grep -hoE '^COP_(STEP_)?API [^(]*\(' prefix/include/copra/*.h | grep -oE 'cop_[a-z0-9_]+\($' | tr -d '(' | sort >declared.txt
nm -D --defined-only "$pc_folder/../libcopra.so" | awk '{print $3}' | sort >exported.txt
diff declared.txt exported.txt
