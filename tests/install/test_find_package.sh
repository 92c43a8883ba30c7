#!/usr/bin/env bash
# find_package(copra) from a moved tree: both libraries, versions, and a machine with no development packages.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
install_and_move "l'été 游戏"
export CMAKE_PREFIX_PATH=$prefix

mkdir game
cp "$COPRA_SOURCE/tests/install/same_names.c" game
cat >game/CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.16)
project(game C)
find_package(copra ${wanted} REQUIRED ${components})
find_package(copra REQUIRED)
foreach(library ${libraries})
    add_executable(with_${library} same_names.c)
    target_link_libraries(with_${library} PRIVATE copra::${library})
endforeach()
CMAKE

version=$("$prefix/bin/copra" --version | cut -d' ' -f2)
build_project game -Dwanted="$version" -Dlibraries="copra;static"
expect_status 0 game/build/with_copra
expect_status 0 game/build/with_static
ldd game/build/with_copra >shared.txt
ldd game/build/with_static >static.txt
expect_in shared.txt "$prefix/"
if grep libcopra static.txt || grep -F "$(cached COPRA_DEPS_DIR)" shared.txt static.txt; then
    fail "the games use those libraries"
fi

# As games written for an earlier major version ask.
expect_status 0 cmake game/build -Dwanted=1.0
refuse_project game "compatible with requested version" -Dwanted=$((${version%%.*} + 1))
refuse_project game "compatible with requested version" -Dwanted="${version%%.*}.999"
refuse_project game 'no component "sound"' -Dcomponents=sound
refuse_project game "This Copra was built for Linux" -DCMAKE_SYSTEM_NAME=FreeBSD

export PKG_CONFIG_LIBDIR=$PWD/nothing PKG_CONFIG_PATH=
refuse_project game "which pkg-config does not find: libpng," -Dcomponents=static
rm -rf game/build
build_project game -Dlibraries=copra
expect_status 0 game/build/with_copra

if grep -rlF --include='*.cmake' --include='*.pc' -e "$COPRA_SOURCE/" -e "$COPRA_BUILD" "$prefix"; then
    fail "those installed files name the checkout"
fi
