# What the tests of installing and bundling share. Each starts in an empty folder.
# shellcheck shell=bash
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

rm -rf fresh
mkdir fresh
cd fresh || exit
unset CMAKE_PREFIX_PATH CMAKE_GENERATOR MAKEFLAGS

# install_and_move NAME: sets `prefix` to an installed tree that has been moved to a folder of that name.
install_and_move() {
    cmake --install "$COPRA_BUILD" --prefix "$PWD/first" >/dev/null
    prefix=$PWD/$1
    mv first "$prefix"
}

# build_project FOLDER [CMAKE_ARGUMENTS...]: what both steps print goes to built.txt.
build_project() {
    { cmake -S "$1" -B "$1/build" "${@:2}" && cmake --build "$1/build" --parallel 2; } >built.txt 2>&1 ||
        fail "building $1 failed: $(tail -n 40 built.txt)"
}

# refuse_project FOLDER TEXT [CMAKE_ARGUMENTS...]: configuring fails with that text, however CMake wraps it.
refuse_project() {
    rm -rf "$1/build"
    expect_status 1 cmake -S "$1" -B "$1/build" "${@:3}"
    tr -s ' \n' ' ' <output.txt >message.txt
    expect_in message.txt "$2"
}

# expect_playing GAME: the starter runs from another folder, and finds all its files.
expect_playing() {
    local game stats=$PWD/stats.json
    game=$(realpath "$1")
    expect_status 0 env -C / "$game" --no-render --frames 30 --strict --stats-json "$stats"
    (($(stat_of "$stats" sprites) > 7)) || fail "$1 drew too little: $(cat "$stats")"
}

# cached NAME: a setting of Copra's own build.
cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$COPRA_BUILD/CMakeCache.txt"
}
