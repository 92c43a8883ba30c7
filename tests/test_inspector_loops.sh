#!/usr/bin/env bash
# Drives the inspector in a real window in each loop, while recording, and then while watching that replay.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/support/desktop.sh"

hears() {
    eventually grep -qx -- "$1" heard.txt
}

launch() {
    : >heard.txt
    "$COPRA_BIN/specimen" --strict "$@" >>heard.txt 2>&1 &
    game=$!
    hears "step 2 .*"
    eventually find_window specimen
    eventually activate
}

close_window() {
    xdotool key alt+F4
    wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
}

last_frame() {
    awk '$1 == "step" {frame = $2} END {print frame}' heard.txt
}

# logs TEXT: the panel shows a row that ends so.
logs() {
    xdotool key l
    sleep 0.1
    grep -q -- "^copra: notice: .*$1\$" heard.txt
}

for loop in single lockstep pipelined; do
    launch --loop "$loop" --record "$loop.replay" --stats-json played.json --trace "$loop.json"
    xdotool key F12 F6
    eventually logs "rectangle  hero"
    # The picture is now half its size, and 100 pixels down.
    xdotool mousemove --window "$window" 200 200 click 1
    hears "pointer 400,200"

    xdotool keydown w
    hears "key 26 began"
    xdotool key F8 keyup w key a mousemove --window "$window" 201 201 click 1
    eventually logs "position  400, 200"
    paused_at=$(last_frame)
    hears ".*frame $paused_at, paused"
    sleep 0.3
    expect_equal "the frame in a pause" "$(last_frame)" "$paused_at"

    # A step is one frame of the usual length, and brings the release that the game was owed.
    xdotool key F10
    hears "step $((paused_at + 1)) 40"
    hears "key 26 ended"
    sleep 0.3
    expect_equal "the frame after a step" "$(last_frame)" "$((paused_at + 1))"
    xdotool key F12
    hears "step $((paused_at + 2)) 40"
    hears "step $((paused_at + 5)) .*"

    xdotool key b
    hears "key 5 began"
    eventually logs "frame $(last_frame), paused"
    expect_equal "what the game heard" "$(awk '/^key.*began/ {printf "%s ", $2} /^pointer/ {printf "p "}' heard.txt)" \
        "p 26 5 "
    close_window
    expect_equal "the pauses in the trace" "$(jq '[.[] | select(.name == "paused")] | length' "$loop.json")" 3

    expect_status 0 "$COPRA_BIN/specimen" --replay "$loop.replay" --no-render --stats-json replayed.json
    expect_equal "the replay's hash" "$(stat_of replayed.json draw_hash)" "$(stat_of played.json draw_hash)"
done

# The game's own breakpoint stops the replay too, and the inspector has the real keyboard.
launch --replay pipelined.replay --loop pipelined --stats-json watched.json
hears "key 5 began"
eventually logs "rectangle  hero"
xdotool key 3
eventually logs "1 draw call, 1 sprite"
xdotool key F8
wait "$game" || fail "the replay ended with status $?: $(cat heard.txt)"
expect_equal "the watched hash" "$(stat_of watched.json draw_hash)" "$(stat_of played.json draw_hash)"

# With no window nobody could resume, so the breakpoint is passed.
expect_status 0 "$COPRA_BIN/specimen" --replay pipelined.replay --headless --inspect --lose-context-at 5
expect_status 0 "$COPRA_BIN/probe" --headless --frames 1 --inspect
expect_in output.txt "this game does not allow the inspector"
