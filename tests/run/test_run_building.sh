#!/usr/bin/env bash
# copra run with a CMake project that was written by hand, and no window: the build folder, the target and the status.
# shellcheck source=tests/lua/player.sh
source "$COPRA_SOURCE/tests/lua/player.sh"

game="l'été 游戏"
put "$game/CMakeLists.txt" <<'CMAKE'
cmake_minimum_required(VERSION 3.22)
project(two LANGUAGES CXX)
find_package(copra CONFIG REQUIRED)
add_subdirectory(play)
add_executable(packer play/main.cc)
CMAKE
put "$game/play/CMakeLists.txt" <<'CMAKE'
add_executable(quest main.cc)
set_target_properties(quest PROPERTIES OUTPUT_NAME "the quest" RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
target_link_libraries(quest PRIVATE copra::copra)
file(COPY assets DESTINATION ${CMAKE_BINARY_DIR}/bin)
CMAKE
put "$game/play/main.cc" <<'CPP'
#include <copra/engine.h>
#include <copra/files.h>
#include <stdio.h>
#ifndef EDITION
#define EDITION 0
#endif
int main(int argc, char **argv) {
    cop_engine_def def = {};
    def.assets = "assets";
    def.on_start = [](cop_engine engine, void *) { fputs((const char *)cop_file_load(engine, "name.txt").bytes, stdout); };
    printf("edition %d, %s\n", EDITION, argv[argc - 1]);
    return 40 + cop_app_run(&def, argc, argv);
}
CPP
put "$game/play/assets/name.txt" first
git init -q "$game"
git -C "$game" add .

expect_status 1 env PATH=/nowhere "$copra" run "$game"
expect_in output.txt "there is no cmake on the PATH"
mkdir tools
ln -s "$(command -v cmake)" tools
expect_status 1 env PATH="$PWD/tools" "$copra" run "$game"
expect_in output.txt "install ninja or make"
ln -s "$(command -v ninja)" tools
expect_status 1 env -u CXX PATH="$PWD/tools" "$copra" run "$game"
expect_in output.txt "CMake has found no C++ compiler"
expect_status 2 "$copra" run "$game" --target
expect_status 1 "$copra" run "$game"
expect_in output.txt "several programs; choose one with --target: packer, quest"
expect_failure 'no program "qest"; --target takes one of: packer, quest' "$game" --target qest

# Only the game writes to stdout. The paths of flags are from the user's working folder.
play() {
    local status=0
    "$copra" run "$@" --no-render --frames 3 --stats-json stats.json last >game.txt 2>output.txt || status=$?
    expect_equal "the status, after $(cat output.txt)," "$status" 40
}
play --target quest "$game"
expect_equal "the output" "$(cat game.txt)" $'edition 0, last\nfirst'
expect_equal "the frames" "$(stat_of stats.json frames)" 3
expect_equal "what Git does not know" "$(git -C "$game" ls-files --others --exclude-standard)" ""

# A folder that the user has configured is used as it is.
cmake -S "$game" -B "$game/build" -G "Unix Makefiles" -DCMAKE_CXX_FLAGS=-DEDITION=7 \
    -Dcopra_DIR="$COPRA_BUILD/lib/cmake/copra" >output.txt
cp "$game/build/CMakeCache.txt" cache.txt
play "$game" --target=quest
expect_equal "the output" "$(cat game.txt)" $'edition 7, last\nfirst'
cmp cache.txt "$game/build/CMakeCache.txt"

# One that is for another system is left alone.
sed -i 's/CMAKE_CROSSCOMPILING "FALSE"/CMAKE_CROSSCOMPILING "TRUE"/' "$game"/build/CMakeFiles/*/CMakeSystem.cmake
expect_failure "builds for another system" "$game" --build-folder "$game/build"
echo "#error unfinished" >>"$game/play/main.cc"
expect_failure "main.cc:14:2: error: " "$game" --target quest
expect_in output.txt "/.copra-run/build"
