#!/usr/bin/env bash
# Whole programs under Wine, as a player or a game's author would use them, in folders whose names are not ASCII.
# shellcheck source=tests/cross/wine.sh
source "$COPRA_SOURCE/tests/cross/wine.sh"
rm -rf installed

# play TITLE KEYS COMMAND...: presses each key in a real window, closes it, and leaves $recording and played.json.
play() {
    recording=$folder/partie.replay
    : >"$recording"
    "${@:3}" --strict --size 640x360 --record "$folder\\partie.replay" --stats-json played.json >heard.txt 2>&1 &
    local process=$! key
    eventually has_focus "$1"
    wait_for_frames 40
    for key in $2; do
        xdotool keydown "$key"
        wait_for_frames 4
        xdotool keyup "$key"
        wait_for_frames 20
    done
    xdotool key alt+F4
    wait "$process" || fail "$1 ended with status $?: $(cat heard.txt)"
}

# expect_replay COMMAND...
expect_replay() {
    expect_status 0 "$@" --strict --no-render --replay "$recording" --stats-json again.json
    expect_equal "the hash of the replay by $*" "$(stat_of again.json draw_hash)" "$(stat_of played.json draw_hash)"
}

the_dll_exports_the_api_and_needs_only_windows() {
    x86_64-w64-mingw32-objdump -p "$COPRA_BUILD/bin/copra.dll" >dll.txt
    expect_equal "what copra.dll exports" "$(sed -n '/Name Pointer\] Table/,/^$/s/.*\] \([A-Za-z_0-9]*\)$/\1/p' dll.txt |
        grep -vx Table | sort)" "$(nm -D --defined-only "$COPRA_HOST_BIN/../lib/libcopra.so" |
        awk '$2 == "T" {sub(/@.*/, "", $3); print $3}' | sort)"
    if grep -iE 'DLL Name: (lib|sdl|zlib)' dll.txt; then
        fail "copra.dll needs a library that Windows lacks"
    fi
}

# The shooter has no manifest, so these names reach the engine only if it reads the real command line.
a_game_takes_paths_that_are_not_ascii() {
    local full
    full=$(wine winepath -w "$PWD/$folder" | tr -d '\r')
    expect_status 0 "$COPRA_BIN/shooter" --strict --headless --frames 120 --seed 1 --size 320x180 \
        --screenshot "$full\\écran.png" --stats-json="$folder/数.json" --trace "$folder\\ő.json"
    expect_equal frames "$(stat_of "$folder/数.json" frames)" 120
    jq -e . "$folder/ő.json" >/dev/null
    expect_status 0 "$COPRA_BIN/copra" info "$full\\écran.png"
    expect_equal "the screenshot's size" "$(jq -c '[.width, .height]' output.txt)" "[320,180]"
    expect_status 1 "$COPRA_BIN/shooter" --no-render --replay "$folder/néant"
    expect_in output.txt "cannot play \"$folder/néant\": No such file"
}

a_game_is_played_by_keyboard_and_replays_on_both_systems() {
    echo "<fontconfig><cachedir>$PWD</cachedir><include>$COPRA_SOURCE/tests/cross/fonts-of-wine.conf</include></fontconfig>" \
        >fonts.conf
    play Starwake "Return Return Return Right space Left Up space Down" "$COPRA_BIN/shooter"
    expect_replay "$COPRA_BIN/shooter" --loop pipelined
    FONTCONFIG_FILE=$PWD/fonts.conf expect_replay "$COPRA_HOST_BIN/shooter"
}

keys_arrive_and_saves_last() {
    rm -rf saves
    for run in 1 2; do
        play diary a "$COPRA_BIN/diary"
        expect_in heard.txt "run $run,"
    done
    expect_replay "$COPRA_HOST_BIN/diary"
    play probe "Left t x" "$COPRA_BIN/probe"
    expect_in heard.txt "key 80 began"
    expect_in heard.txt "text x"
}

a_new_game_is_built_bundled_and_moved() {
    expect_status 0 cmake --install "$COPRA_BUILD" --prefix "$PWD/installed"
    expect_status 0 wine installed/bin/copra.exe new "$folder\\jeu"
    expect_status 0 cmake -S "$folder/jeu" -B "$folder/jeu/build" -G Ninja -DCMAKE_PREFIX_PATH="$PWD/installed" \
        --toolchain "$COPRA_SOURCE/cmake/windows/mingw.cmake"
    expect_status 0 cmake --build "$folder/jeu/build"
    mv "$folder/jeu/build/bundle/game" "$folder/発売"
    rm -r "$folder/jeu" installed
    play jeu "Right space" wine "$folder/発売/game.exe"
    (($(stat_of played.json sprites) > 2)) || fail "the new game draws next to nothing"
}

a_game_in_lua_is_bundled_played_and_replays_on_both_systems() {
    cp -R "$COPRA_SOURCE/tests/lua/orders" "$folder/ordres"
    for _ in 1 2; do
        expect_status 0 "$COPRA_BIN/copra" bundle "$folder\\ordres" --for windows --title "Où? 游戏"
    done
    mv "$folder/ordres/bundle/Où 游戏-windows" "$folder/livré"
    rm -r "$folder/ordres"
    x86_64-w64-mingw32-objdump -p "$folder/livré/Où 游戏.exe" >headers.txt
    expect_in headers.txt "(Windows GUI)"
    play Orders "space Right space" wine "$folder/livré/Où 游戏.exe"
    expect_replay "$COPRA_BIN/copra" run "$COPRA_SOURCE/tests/lua/orders"
    expect_replay "$COPRA_HOST_BIN/copra" run "$COPRA_SOURCE/tests/lua/orders"
}

the_dll_exports_the_api_and_needs_only_windows
a_game_takes_paths_that_are_not_ascii
a_game_is_played_by_keyboard_and_replays_on_both_systems
keys_arrive_and_saves_last
a_new_game_is_built_bundled_and_moved
a_game_in_lua_is_bundled_played_and_replays_on_both_systems
