#!/usr/bin/env bash
# copra new: the game builds and runs, any name stays text, and nothing is overwritten or left half written.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
copra=$COPRA_BIN/copra

# From a build folder, through a link, into folders that do not exist yet.
ln -s "$copra" linked
expect_status 0 ./linked new "games/my game/"
expect_equal "the files" "$(cd "games/my game" && find . -type f | LC_ALL=C sort | paste -sd' ')" \
    "./.gitignore ./CMakeLists.txt ./README.md ./assets/chime.wav ./assets/hero@2x.png ./assets/lagoon@2x.png ./assets/star@2x.png ./icon.png ./local.cmake ./main.c"
diff -r "$COPRA_SOURCE/tools/copra/starter/assets" "games/my game/assets"
build_project "games/my game" -DCMAKE_C_FLAGS="-std=c99 -Wall -Wpedantic -Werror"
expect_playing "games/my game/build/game"
expect_in "games/my game/main.c" ".save_name = SAVE_NAME"
expect_in "games/my game/CMakeLists.txt" "find_package(copra $("$copra" --version | grep -oE '[0-9]+\.[0-9]+') "
if [[ -e $COPRA_SOURCE/.git ]]; then
    pin=$(sed -n 's/.*set(COPRA_GIT_TAG "\([0-9a-f]\{40,\}\)")/\1/p' "games/my game/CMakeLists.txt")
    expect_equal "what is pinned" "$(git --git-dir="$COPRA_SOURCE/.git" cat-file -t "$pin")" commit
fi

# From an installed tree that has been moved.
install_and_move "l'été 游戏"
# shellcheck disable=SC2016 # The dollars are part of the name.
name='it'\''s ${HOME} $5 ü'
expect_status 0 "$prefix/bin/copra" new "$name"
build_project "$name"
expect_playing "$name/build/game"
expect_playing "$name/build/bundle/game/game"
ldd "$name/build/game" >libraries.txt
expect_in libraries.txt "$prefix/"

# CMake allows no custom target under this one.
expect_status 0 "$prefix/bin/copra" new C#
build_project C#
expect_playing C#/build/bundle/game/game

# expect_title NAME [TITLE [SAVE_NAME]]: as C and as CMake read it. CMake cannot build under every such path, so the game is moved.
expect_title() {
    rm -rf moved
    expect_status 0 "$prefix/bin/copra" new -- "$1"
    mv -- "$1" moved
    {
        grep -E '^#define (TITLE|SAVE_NAME)' moved/main.c
        printf '#include <stdio.h>\nint main(int n, char **a) { return fputs(a[1] ? SAVE_NAME : TITLE, stdout) < 0; }\n'
    } | cc -std=c99 -Wall -Werror -x c - -o title
    expect_equal "the title in C" "$(./title)" "${2:-$1}"
    expect_equal "the name for saves" "$(./title saves)" "${3:-${2:-$1}}"
    build_project moved
    expect_equal "the title in CMake" "$(cat moved/build/CMakeFiles/game_bundle.dir/title.txt)" "${2:-$1}"
    expect_playing moved/build/game
}
# shellcheck disable=SC2016,SC1003 # The dollars and the backslashes are part of the name.
expect_title '-a "b"; \n\; $ENV{HOME} $<1:x> $(id) ]==] [ %s ??! @VERSION@ 游戏\'
expect_title $'two\nlines \xff\xed\xa0\x80.' 'two lines ????.'
expect_title ASSETS
# The name for saves has at most 80 bytes, and 26 of these have 78.
long=$(printf '游%.0s' {1..30})
expect_title "$long" "$long" "$(printf '游%.0s' {1..26})"

# expect_refusal STATUS TEXT ARGUMENTS...: nothing in ./place changes.
expect_refusal() {
    local before
    before=$(find place -printf '%p %s\n' | sort)
    expect_status "$1" "${@:3}"
    expect_in output.txt "$2"
    expect_equal "what is in the folder" "$(find place -printf '%p %s\n' | sort)" "$before"
}
mkdir -p place/full place/empty place/clone/.git
echo mine >place/full/main.c
ln -s nowhere place/dangling
expect_refusal 1 "place/full is not empty" "$copra" new place/full
expect_refusal 1 "place/full/main.c exists, and is not a folder" "$copra" new place/full/main.c
expect_refusal 1 "place/full/main.c exists, and is not a folder" "$copra" new place/full/main.c/game
expect_refusal 1 "place/dangling exists, and is not a folder" "$copra" new place/dangling
expect_refusal 1 "File name too long" "$copra" new "place/a/b/$(printf 'x%.0s' {1..300})"
expect_refusal 1 "too long" "$copra" new "place/$(printf 'x/%.0s' {1..3000})"
expect_refusal 2 "new needs a folder" "$copra" new
expect_refusal 2 "new needs a folder" "$copra" new ""
expect_refusal 2 "give one folder" "$copra" new place/a place/b
expect_refusal 2 'is not an option of "new"' "$copra" new place/a --time 1

# With files limited to 24 KiB, the first few are written and the largest is not.
for folder in place/a/b place/empty; do
    # shellcheck disable=SC2016 # The inner shell expands its own arguments.
    expect_refusal 1 "lagoon@2x.png: File too large" bash -c 'ulimit -f 24 && exec "$0" new "$1"' "$copra" "$folder"
done

expect_status 0 env -C place/empty "$copra" new .
expect_in place/empty/main.c '#define TITLE "empty"'
expect_status 0 "$copra" new place/clone
