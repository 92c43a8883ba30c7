#!/usr/bin/env bash
# copra_bundle: the folder runs with Copra gone, follows the assets, and names each mistake in its call.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
install_and_move "l'été 游戏"
expect_status 0 "$prefix/bin/copra" new "game [1]"
game="$PWD/game [1]"
bundle=$game/build/bundle/game
build_project "$game"

expect_current() {
    expect_status 0 cmake --build "$game/build"
    diff -r "$game/assets" "$bundle/assets"
    diff -r "$game/assets" "$game/build/assets"
    expect_equal "the links in the bundle" "$(find "$bundle" -type l)" ""
}
mkdir -p "$game/assets/levels" elsewhere
echo one >"$game/assets/levels/1.txt"
echo far >elsewhere/far.txt
ln -s "$PWD/elsewhere" "$game/assets/linked"
expect_current
echo two >"$game/assets/levels/1.txt"
expect_current
echo odd >"$game/assets/a;b [.txt"
expect_current
echo ODD >"$game/assets/a;b [.txt"
expect_current
rm -r "$game/assets/levels" "$game/assets/a;b [.txt"
expect_current
rm -r "$bundle"
expect_current

# A library that has gone takes its licence along, but not one that the user has added.
echo "libgone.so.1: gone.txt" >>"$bundle/licenses/README.txt"
touch "$bundle"/licenses/{gone,mine}.txt
rm "$bundle"/lib/libcopra.so.*
expect_current
expect_equal "the licences left" "$(find "$bundle" -name gone.txt -o -name mine.txt)" "$bundle/licenses/mine.txt"

expect_licensed "$bundle"
if command -v dpkg-query >/dev/null; then
    expect_in "$bundle/licenses/$(sed -n 's/^libfreetype.*: //p' "$bundle/licenses/README.txt")" FreeType
fi

# write_project LINES...
write_project() {
    printf '%s\n' "cmake_minimum_required(VERSION 3.16)" "project(game C)" "include(local.cmake)" \
        "find_package(copra REQUIRED HINTS \"\${copra_hint}\")" "add_executable(game main.c)" "$@" >other/CMakeLists.txt
}
expect_status 0 "$prefix/bin/copra" new other
mkdir other/more
while IFS='|' read -r call text; do
    write_project "$call"
    refuse_project other "$text"
done <<'CASES'
copra_bundle(game)|needs the folder of the game's assets
copra_bundle(game ASSETS)|needs a value after ASSETS
copra_bundle(game ASSETS assets LOGO x)|has no argument "LOGO"
copra_bundle(game ASSETS assets ICON x.png)|after ICON, and there is none at
copra_bundle(game ASSETS assets ICON main.c)|is not one
copra_bundle(game ASSETS assets ICON assets/lagoon@2x.png)|needs a square ICON
copra_bundle(game ASSETS assets ORIENTATION sideways)|needs landscape, portrait or any
copra_bundle(game ASSETS art)|there is none at
copra_bundle(game ASSETS assets LICENSES legal)|needs a folder after LICENSES
copra_bundle(game ASSETS .)|into itself
copra_bundle(copra::copra ASSETS assets)|needs a target from add_executable()
CASES
write_project "add_executable(editor main.c)" "copra_bundle(game ASSETS assets)" "copra_bundle(editor ASSETS more)"
refuse_project other "beside a game with other assets"

# Built among its sources, the game's "assets" is the real one. The static library needs no copy.
write_project "target_link_libraries(game PRIVATE copra::static)" "copra_bundle(game ASSETS assets)"
rm -r other/build
expect_status 0 cmake -S other -B other
expect_status 0 cmake --build other
[[ ! -L other/assets ]] || fail "the assets were replaced by a link"
diff -r "$COPRA_SOURCE/tools/copra/starter/assets" other/assets
expect_equal "the copies of Copra" "$(find other/bundle -name 'libcopra*')" ""

mv "$bundle" "shipped 1"
mv other/bundle/game "shipped 2"
rm -r "$prefix" "$game" other
for folder in "shipped 1" "shipped 2"; do
    expect_playing "$folder/game"
    expect_licensed "$folder"
    expect_equal "what $folder takes from the system" "$(ldd "$folder/game" | grep -vF "$folder/lib/" |
        grep -E 'not found|copra|SDL3|png|jpeg|freetype|harfbuzz|tiff|icu|unibreak' || true)" ""
    expect_equal "the paths in $folder" "$(objdump -p "$folder/game" "$folder"/lib/* | awk '/R(UN)?PATH/ {print $2}')" \
        "\$ORIGIN/lib"
done
