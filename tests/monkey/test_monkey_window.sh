#!/usr/bin/env bash
# In a window the monkey plays as it does with none, and the player's window, clipboard and files stay as they are.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/../support/desktop.sh"
export SDL_AUDIO_DRIVER=dummy HOME=$PWD XDG_DATA_HOME=$PWD

rm -rf saves shot.png
flags=(--monkey --seed 2 --size 320x240)
: >heard.txt
"$COPRA_BIN/playground" "${flags[@]}" --record window.replay --stats-json window.json >>heard.txt 2>&1 &
game=$!
eventually find_window playground
eventually activate
xdotool key Tab Return F12 mousemove --window "$window" 12 12 click 1
eventually grep -qx "under way" heard.txt
expect_in <(xdotool getwindowgeometry "$window") "Geometry: 320x240"
expect_status 0 "$COPRA_BIN/playground" clipboard --size 64x64 --frames 3
expect_equal "what the clipboard holds" "$(grep ^clipboard output.txt | uniq)" "clipboard []"
eventually activate
xdotool key alt+F4
wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
frames=$(stat_of window.json frames)
expect_in heard.txt "no failure in $frames frames and 1 round"

expect_status 0 "$COPRA_BIN/playground" "${flags[@]}" --no-render --frames "$frames" --stats-json none.json
expect_equal "the hash with no window" "$(stat_of none.json draw_hash)" "$(stat_of window.json draw_hash)"
expect_status 0 "$COPRA_BIN/playground" --no-render --replay window.replay

# A game with no stderr would write errors.log.
status=0
"$COPRA_BIN/probe" error --monkey >/dev/null 2>&1 || status=$?
expect_equal "the status after an error" $status 1
expect_equal "the files that were written" "$(find . -name errors.log -o -name saves -o -name shot.png)" ""
