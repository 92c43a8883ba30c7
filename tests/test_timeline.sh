#!/usr/bin/env bash
# Goes through a live run and then its replay with the inspector's timeline, in a real window. Wherever it gets to, the
# draw hash must be the one that playing to that frame gave.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/support/desktop.sh"
export SDL_AUDIO_DRIVER=dummy HOME=$PWD XDG_DATA_HOME=$PWD/data
rm -f slow

hears() {
    eventually grep -q -- "$1" heard.txt
}

focus() {
    find_window traveller && activate
}

launch() {
    : >heard.txt
    "$COPRA_BIN/traveller" --strict --inspect "$@" >>heard.txt 2>&1 &
    game=$!
    hears "^after 1 "
    eventually focus
}

close_window() {
    xdotool key alt+F4
    wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
}

# logs PATTERN: L makes the inspector log a row that matches. A window that has just gone does not answer.
logs() {
    local before
    before=$(wc -l <heard.txt)
    xdotool key l
    sleep 0.05
    tail -n "+$((before + 1))" heard.txt | grep -q -- "^copra: notice: $1"
}

# The run's length, as the bar last gave it.
length() {
    sed -n 's/^copra: notice: [^0-9]*[0-9]*  of \([0-9]*\) .*/\1/p' heard.txt | tail -n 1
}

last_frame() {
    awk '$1 == "after" {frame = $2 + 1} END {print frame}' heard.txt
}

go_to() {
    xdotool key g
    xdotool type "$1"
    xdotool key Return
}

# arrives FRAME: it is paused there, and a step prints the hash that was played.
arrives() {
    eventually logs "frame $1, paused"
    : >heard.txt
    xdotool key F10
    hears "^after $1 "
    expect_equal "the hash of frame $1" "$(grep "^after" heard.txt)" "$(grep "^after $1 " played.txt)"
    eventually logs "Take over  $(($1 + 1))  of $played "
}

# cancels FRAME: a slow seek to there shows its progress, and Escape stops it.
cancels() {
    touch slow
    go_to "$1"
    eventually logs "Going to frame $1  Esc"
    xdotool key Escape
    eventually is_at_rest
    rm slow
}

is_at_rest() {
    : >heard.txt
    logs "Take over" && ! grep -q "Going to" heard.txt
}

travel() {
    go_to 20
    arrives 20
    go_to "$((played - 5))"
    arrives "$((played - 5))"
    xdotool key shift+F10
    arrives "$((played - 5))"
    cancels "$((played - 10))"
    arrives "$((played - 4))"

    # The track runs from 14 to 626.
    eventually find_window traveller
    xdotool mousemove --window "$window" 14 200 click 1
    arrives 1
    cancels "$played"
    local stopped
    stopped=$(sed -n 's/^copra: notice: frame \([0-9]*\), paused/\1/p' heard.txt | tail -n 1)
    ((stopped < played - 10)) || fail "a seek that was cancelled went on to frame $stopped of $played"
    arrives "$stopped"
}

# Takes over in frame 30, and plays another future.
take_over() {
    go_to 29
    arrives 29
    xdotool key t
    hears "^after 32 "
    xdotool key space
    hears "^moved"
    xdotool key F8
    eventually logs "Live"
    expect_equal "the run's length" "$(length)" "$(last_frame)"
    expect_equal "the hash of the frame that was taken over" "$(grep "^after 30 " heard.txt)" "$(grep "^after 30 " played.txt)"
    played=$(length)
    grep "^after" heard.txt >played.txt
}

launch --record first.replay
xdotool key space
hears "^moved"
hears "^after $(($(last_frame) + 50)) "
close_window
grep "^after" heard.txt >played.txt

# In the replay.
launch --replay first.replay --seek 1000000
eventually logs "frame [1-9][0-9]*, paused"
close_window
launch --replay first.replay --seek 30
eventually logs "frame 30, paused"
played=$(length)
travel
take_over
close_window

# In a live run.
launch --record second.replay
xdotool key space
hears "^moved"
hears "^after $(($(last_frame) + 50)) "
xdotool key F8
eventually logs "Live"
played=$(length)
grep "^after" heard.txt >played.txt
travel
take_over
close_window

# What was recorded is the run as it was left, with the new future.
expect_status 0 "$COPRA_BIN/traveller" --replay second.replay --no-render
expect_in output.txt "$(tail -n 1 played.txt)"
