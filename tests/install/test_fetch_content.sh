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
git -C repository -c user.name=test -c user.email= commit -q -m "A copy"

expect_status 0 "$COPRA_BIN/copra" new game
rm game/local.cmake
echo 'install(TARGETS game)' >>game/CMakeLists.txt
fetching=(-G Ninja -DCOPRA_GIT_URL="file://$PWD/repository" -DCOPRA_DEPS_DIR="$(cached COPRA_DEPS_DIR)")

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
if grep -i warning built.txt; then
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
expect_in shipped/licenses/Chipmunk2D.txt "Permission is hereby granted"
