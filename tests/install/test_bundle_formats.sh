#!/usr/bin/env bash
# copra_bundle fails, and names the file, for a format that Copra was built without.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
install_and_move copra
expect_status 0 "$prefix/bin/copra" new game
bundled=game/build/bundle/game/game

# To spare a second build of the engine, the installed list of its formats is cut down.
sed -i 's/\(PROPERTY COPRA_FORMATS\) ".*"/\1 "FLAC;TIFF"/' "$(find "$prefix" -name copra-config.cmake)"
cp "$COPRA_SOURCE/tests/sounds/tone.flac" game/assets
build_project game
[[ -e $bundled ]] || fail "the game was not bundled"

cp "$COPRA_SOURCE/tests/sounds/tone.mp3" game/assets/theme.ogg
expect_status 2 cmake --build game/build
expect_in output.txt "game/assets/theme.ogg needs MP3, which this Copra was built without."
[[ ! -e $bundled && -e game/build/game ]] || fail "the game should be built, and not be in its bundle"
rm game/assets/theme.ogg
build_project game
expect_playing $bundled

sed -i 's/^copra_bundle(game/& FORMATS TIFF WEBP/' game/CMakeLists.txt
refuse_project game "was asked for WEBP, which this Copra was built without"
sed -i 's/TIFF WEBP/gif/' game/CMakeLists.txt
refuse_project game "needs ASEPRITE, FLAC, GIF, LDTK, MP3, OPUS, TIFF"
