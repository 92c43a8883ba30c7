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

# expect_licensed BUNDLE: each library, built in or not, has its licence's text, and those that are known to be GPL or
# needless are not there.
expect_licensed() {
    local library license
    expect_in "$1/licenses/Copra.txt" "Permission is hereby granted"
    expect_in "$1/licenses/Chipmunk2D.txt" "Permission is hereby granted"
    expect_in "$1/licenses/ICU.txt" "UNICODE LICENSE V3"
    expect_in "$1/licenses/libunibreak.txt" "Permission is granted to anyone"
    expect_in "$1/licenses/libtiff.txt" "Sam Leffler"
    expect_in "$1/licenses/libtiff.txt" "University of California, Berkeley"
    expect_in "$1/licenses/libxmp.txt" "Claudio Matsuoka"
    expect_in "$1/licenses/minimp3.txt" "public domain"
    expect_in "$1/licenses/Roboto.txt" "Copyright 2011 Google"
    expect_in "$1/licenses/Roboto.txt" "Apache License"
    for library in "$1"/lib/*; do
        license=$(awk -v name="${library##*/}:" '$1 == name {print $2}' "$1/licenses/README.txt")
        [[ -f $1/licenses/$license && -s $1/licenses/$license ]] || fail "$library has no licence"
    done
    if [[ -e $1/lib/libiconv.so.2 ]]; then
        expect_in "$1/licenses/libiconv.txt" "GNU LESSER GENERAL PUBLIC LICENSE"
    fi
    expect_equal "the unwanted libraries" "$(find "$1/lib" -name '*jbig*' -o -name 'libtiff*' -o -name 'libicu*')" ""
}
