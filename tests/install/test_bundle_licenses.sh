#!/usr/bin/env bash
# copra_bundle refuses a library that has no licence or is under the GPL, and finds licences where systems keep them.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
bundle=game/build/bundle/game
gpl="GNU GENERAL PUBLIC LICENSE"

# write_game LIBRARY [BUNDLE_ARGUMENTS [LINE]]
write_game() {
    cat >game/CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 3.22)
project(game C)
find_package(copra REQUIRED HINTS "$COPRA_BUILD/lib/cmake/copra")
${3:-}
add_executable(game main.c)
target_link_libraries(game PRIVATE -Wl,--no-as-needed "$1" -Wl,--as-needed)
copra_bundle(game ASSETS assets ${2:-})
CMAKE
}

make_library() {
    mkdir -p "$(dirname "$1")"
    cc -shared -fPIC -Wl,-soname,"$(basename "$1")" game/extra.c -o "$1"
}

# expect_refusal TEXT: the build fails, and leaves a game to run but none to ship.
expect_refusal() {
    expect_status 0 cmake -S game -B game/build -G Ninja
    expect_status 1 cmake --build game/build
    tr -s ' \n' ' ' <output.txt >message.txt
    expect_in message.txt "$1"
    expect_status 0 game/build/game
    expect_equal "what is bundled" "$(find $bundle -name game -type f -o -name 'lib*.so*')" ""
}

# expect_bundle LINE: the bundle runs, and its list has that line.
expect_bundle() {
    build_project game -G Ninja
    expect_status 0 $bundle/game
    expect_in $bundle/licenses/README.txt "$1"
}

mkdir -p game/assets game/legal
echo 'int main(void) { return 0; }' >game/main.c
echo 'int extra(void) { return 1; }' >game/extra.c
extra=$PWD/vendor/libextra.so.3
make_library "$extra"

write_game "$extra"
expect_refusal "No licence was found for $extra. Save it as libextra.txt"
write_game "$extra" "LICENSES legal"
touch game/legal/libextra.txt
expect_refusal "No licence was found"
echo "Permission is hereby granted" >game/legal/libextra.txt
expect_bundle "libextra.so.3: libextra.txt"
expect_in $bundle/licenses/libextra.txt "Permission is hereby granted"
echo "$gpl" >game/legal/libextra.txt
expect_refusal "$extra is under the GPL"
write_game "$extra" "ALLOW_GPL LICENSES legal"
expect_bundle "libextra.so.3: libextra.txt"

write_game logic "" "add_library(logic SHARED extra.c)"
expect_bundle "liblogic.so: part of the game"

jbig=$(cc -print-file-name=libjbig.so.0)
if command -v dpkg-query >/dev/null && [[ -e $jbig ]]; then
    write_game "$(realpath "$jbig")"
    expect_refusal "libjbig.so.0 is under the GPL"
else
    echo "Debian's libjbig: skipped, as it is not installed"
fi

# expect_found LIBRARY PACKAGE
expect_found() {
    make_library "$PWD/$1"
    write_game "$PWD/$1"
    expect_bundle "${1##*/}: $2.txt"
    expect_in "$bundle/licenses/$2.txt" "The terms of $2"
}
mkdir -p Cellar/brewed/1.2 installed/{vcpkg/info,x64-linux/share/port} share/licenses mocks
echo "The terms of brewed" >Cellar/brewed/1.2/LICENSE.md
expect_found Cellar/brewed/1.2/lib/libone.so brewed
echo x64-linux/lib/libtwo.so >installed/vcpkg/info/port_1.0_x64-linux.list
echo "The terms of port" >installed/x64-linux/share/port/copyright
expect_found installed/x64-linux/lib/libtwo.so port

# Stand-ins for the package managers of other systems, each of which owns one library.
echo "The terms of fedoras" >share/licenses/rpm
echo "The terms of archs" >share/licenses/pacman
cat >mocks/rpm <<SCRIPT
#!/bin/sh
case "\$*" in
*queryformat*libthree.so) printf fedoras ;;
*licensefiles*libthree.so) echo "$PWD/share/licenses/rpm" ;;
*) echo "file is not owned by any package" && exit 1 ;;
esac
SCRIPT
cat >mocks/pacman <<SCRIPT
#!/bin/sh
case "\$*" in
*owns*libfour.so) echo archs ;;
*list\ archs) printf '%s\n' "$PWD/share/licenses/" "$PWD/share/licenses/pacman" "$PWD/vendor/libfour.so" ;;
*info\ archs) printf '%s\n' "Name            : archs" "Licenses        : custom" ;;
*) exit 1 ;;
esac
SCRIPT
chmod +x mocks/*
PATH=$PWD/mocks:$PATH expect_found vendor/libthree.so fedoras
PATH=$PWD/mocks:$PATH expect_found vendor/libfour.so archs

cat >judge.cmake <<'CMAKE'
cmake_minimum_required(VERSION 3.22)
include("$ENV{COPRA_SOURCE}/cmake/bundle/gpl.cmake")
file(READ terms.txt text)
is_gpl(verdict "${text}" libthing)
message(${verdict})
CMAKE
while IFS='|' read -r verdict terms; do
    printf '%b\n' "$terms" >terms.txt
    expect_equal "whether this is the GPL: $terms" "$(cmake -P judge.cmake 2>&1)" "$verdict"
done <<'CASES'
ON|Format: 1.0\n\nFiles: *\nCopyright: A; B [c]\nLicense: GPL-2+
ON|Format: 1.0\n\nFiles: *\nLicense: AGPL-3.0-or-later\n Its text.\n\nFiles: debian/*\nLicense: MIT
ON|Format: 1.0\n\nFiles: *\nLicense: GPL-2 or GPL-3
ON|Format: 1.0\n\nFiles: *\nLicense: GPL-2+ and MIT
ON|Format: 1.0\n\nFiles: *\nLicense: GPL-2+\n\nFiles: libother/*\nLicense: MIT
OFF|Format: 1.0\n\nFiles: *\nLicense: GPL-2+\n\nFiles: doc/*\n src/libThing/*\nLicense: BSD-3-clause
OFF|Format: 1.0\n\nFiles: *\nLicense: LGPL-2.1\n\nFiles: debian/*\nLicense: GPL-2+
OFF|Format: 1.0\n\nFiles: *\nLicense: GPL-2 or BSD-3-clause
OFF|Format: 1.0\n\nFiles: *\nLicense: GPL-3+ with linking exception
ON|See /usr/share/common-licenses/GPL-2.
ON|GNU GENERAL PUBLIC LICENSE\nFor a library, use the GNU Lesser General Public License.
OFF|GNU LESSER GENERAL PUBLIC LICENSE\nIt adds to the GNU General Public License.
OFF|GNU GENERAL PUBLIC LICENSE\nGCC RUNTIME LIBRARY EXCEPTION
CASES
