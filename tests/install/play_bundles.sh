#!/usr/bin/env bash
# What scripts/test-packages runs in its folder: plays the bundles for Linux and Windows in a real window, and leaves a
# screenshot of each as it starts, and one after the right arrow has been held.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/../support/desktop.sh"
export SDL_AUDIO_DRIVER=dummy XDG_DATA_HOME=$PWD/home
export WINEPREFIX=$PWD/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=d'
trap 'wineserver -k || true; jobs -p | xargs -r kill 2>/dev/null || true; wait' EXIT

has_grown() {
    (($(stat -c %s played.replay) >= $1))
}

# A frame adds five bytes to the file, or a few more if its step is uneven.
wait_for_frames() {
    eventually has_grown $(($(stat -c %s played.replay) + 8 * $1))
}

# play PLATFORM COMMAND...
play() {
    expect_status 0 "${@:2}" --strict --headless --frames 30 --screenshot "$1-idle.png"
    : >played.replay
    "${@:2}" --strict --size 640x360 --record played.replay --screenshot "$1-played.png" >heard.txt 2>&1 &
    local process=$!
    eventually find_window "Sea Quest"
    eventually activate
    wait_for_frames 20
    xdotool keydown Right
    wait_for_frames 120
    xdotool keyup Right key alt+F4
    wait "$process" || fail "the bundle for $1 ended with status $?: $(cat heard.txt)"
}

play linux "bundles/linux/Sea Quest"

unset SDL_VIDEO_DRIVER
x86_64-w64-mingw32-objdump -p "bundles/windows/Sea Quest.exe" >headers.txt
expect_in headers.txt "(Windows GUI)"
mkdir -p "$WINEPREFIX"
wineserver --persistent
wine wineboot >wineboot.txt 2>&1
play windows wine "bundles/windows/Sea Quest.exe"
