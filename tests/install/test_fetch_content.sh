#!/usr/bin/env bash
# The starter fetches Copra from a git URL, and gets the library and nothing else.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
if ! command -v git >/dev/null; then
    echo "Skipped: there is no git."
    exit 77
fi

# The files as they are now, committed or not. With no tests, examples or tools in it, building one would fail.
mkdir repository
cp -R "$COPRA_SOURCE"/{CMakeLists.txt,LICENSE,cmake,include,scripts,src} repository
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
export GIT_CONFIG_GLOBAL=/dev/null
git -C repository init -q -b main
git -C repository add .
commit() {
    git -C repository -c user.name=test -c user.email= commit -q -a -m "$1"
}
commit "A copy"

# pin_of FOLDER: the commit that a command built from that folder would pin.
pin_of() {
    cmake -Dsource="$PWD/$1" -Doutput=commit.h -P "$COPRA_SOURCE/tools/copra/commit.cmake"
    cut -d'"' -f2 commit.h
}
pin=$(pin_of repository)
expect_equal "the pin" "$pin" "$(git -C repository rev-parse HEAD)"
expect_equal "the pin of a folder in another's checkout" "$(pin_of repository/src)" ""
echo 'message(FATAL_ERROR "The game followed the repository.")' >repository/CMakeLists.txt
commit "A later change"

expect_status 0 "$COPRA_BIN/copra" new game
rm game/local.cmake
sed -i "s/set(COPRA_GIT_TAG \".*\")/set(COPRA_GIT_TAG \"$pin\")/" game/CMakeLists.txt
echo 'install(TARGETS game)' >>game/CMakeLists.txt
fetching=(-G Ninja -DCOPRA_GIT_URL="file://$PWD/repository" -DCOPRA_DEPS_DIR="$(cached COPRA_DEPS_DIR)")

refuse_project game "Set COPRA_GIT_TAG" "${fetching[@]}" -DCOPRA_GIT_TAG=
cp -R game "game [1]"
refuse_project "game [1]" "that path has square brackets" "${fetching[@]}"

# A pkg-config that knows every package but one.
cat >forgetful <<'SCRIPT'
#!/bin/sh
case "$*" in *vorbisfile*) exit 1 ;; esac
exec pkg-config "$@"
SCRIPT
chmod +x forgetful
refuse_project game libvorbis-dev "${fetching[@]}" -DPKG_CONFIG_EXECUTABLE="$PWD/forgetful"

# The game asks for a warning that Copra's own sources would raise.
rm -rf game/build
build_project game "${fetching[@]}" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG= -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_C_FLAGS="-Wfloat-equal -Werror"
if grep -iE 'warning[: ]' built.txt; then
    fail "the build warned"
fi
expect_playing game/build/game
expect_equal "the game's flags" \
    "$(jq -r '.[] | select(.file | endswith("/game/main.c")) | .command' game/build/compile_commands.json |
        grep -oE ' -[DWfOm][^ ]*| -std[^ ]*' | tr -d '\n')" " -Wfloat-equal -Werror -ffp-contract=off"
expect_equal "the archives" "$(find game/build -name '*.a')" ""

expect_status 0 cmake --install game/build --prefix "$PWD/installed"
expect_equal "what is installed" "$(find installed ! -type d)" installed/bin/game

# Configuring again fetches again, and must cope with having nothing new.
expect_status 0 cmake game/build
mv game/build/bundle/game shipped
rm -rf game repository
expect_playing shipped/game
expect_licensed shipped
