#!/usr/bin/env bash
# copra shrink with hangs, with faults that come only sometimes or with GL, with Ctrl+C, and with mistakes.
# shellcheck source=tests/shrink/common.sh
source "$COPRA_SOURCE/tests/shrink/common.sh"

is_running() {
    [[ $(ps -o state= -p "$1") == [^Z]* ]]
}

expect_none_hanging() {
    local process tries
    while read -r process; do
        for ((tries = 0; tries < 600; tries++)); do
            is_running "$process" || continue 2
            sleep 0.05
        done
        fail "a game that hangs was left running"
    done <hanging.txt
}

# The game is the child of a shell, so killing what was started does not end it.
{ press 2 C 1; press 4 H 1; press 6 C 1; press 8 C 1; press 10 H; } | as_replay hang.replay
shrink hang.replay --hang-after 1 -- bash -c '"$@"; exit' shell "$faulty"
expect_steps "press C" "press C" "hold H" "the game hangs"
expect_none_hanging

# A shell that passes a crash on gives a status of its own for it.
{ press 2 S 1; press 4 B 1; press 6 A; } | as_replay two.replay
shrink two.replay -- bash -c '"$@"; exit' shell "$faulty"
expect_steps "press S" "hold A" "$crash"

{ press 2 U 1; press 3 F; } | as_replay sometimes.replay
shrink sometimes.replay -- "$faulty"
expect_steps "hold F" "$crash"
expect_in progress.txt "the result failed in 12 of 24 runs"

# The error on the way is not why the recording breaks off.
{ press 2 E 1; press 4 G; } | as_replay script.replay
expect_status $aborted "$faulty" --headless --replay script.replay --record gl.replay
shrink gl.replay -- "$faulty"
expect_steps "hold G" "$crash"
expect_in progress.txt ", with GL;"

# The driver's error is in the recording. It must come from the shader again, and not from there.
{ press 2 C 1; press 4 J; } | as_replay script.replay
COPRA_TRIAL=trial.txt expect_status 1 "$faulty" --headless --replay script.replay --record shader.replay
shrink shader.replay -- "$faulty" --headless
expect_steps "hold J" "the game reports:"
expect_in steps.txt "drawing: "

# This shell interrupts the command in place of the eighth run. The file is its own output.
{ press 100 S; press 700 A; } | among_noise same.replay
# shellcheck disable=SC2016
interrupting='echo >>runs.txt; (($(wc -l <runs.txt) < 8)) && exec "$@"; kill -TERM $PPID'
expect_status 0 "$copra" shrink same.replay -o same.replay -- bash -c "$interrupting" shell "$faulty"
expect_in output.txt "stopped early, and wrote same.replay"
expect_in output.txt "$crash"
mv same.replay out.replay
expect_true_replay $aborted "$faulty"

# Format 1 has the disk's own answers. This game fails on its last frame, whatever the input.
rm out.replay
mkdir -p old
echo 'local cop = require "copra"
cop.run { on_stop = function() error("the end") end }' >old/main.lua
shrink "$COPRA_SOURCE/tests/replays/version-1.replay" -- old/main.lua
expect_steps "the game reports:"

# expect_refusal STATUS TEXT ARGUMENTS...
expect_refusal() {
    expect_status "$1" "$copra" shrink "${@:3}"
    expect_in output.txt "$2"
    expect_equal "the file to write" "$(cat kept.replay*)" kept
    expect_equal "what is left in the temporary folder" "$(ls temporary)" ""
}
echo kept >kept.replay
press 2 C | as_replay well.replay
expect_refusal 1 "no crash, hang or error, so there is nothing to shrink" well.replay -o kept.replay -- "$faulty"
expect_in output.txt 'it was recorded by ""'
expect_refusal 1 "it is not a replay file" kept.replay -o kept.replay -- "$faulty"
expect_refusal 1 "cannot read absent.replay" absent.replay -o kept.replay -- "$faulty"
expect_refusal 1 "cannot write nowhere/out.replay" two.replay -o nowhere/out.replay -- "$faulty"
expect_refusal 1 "it is a folder" two.replay -o old -- "$faulty"
expect_refusal 1 'cannot start "./absent"' two.replay -o kept.replay -- ./absent
expect_refusal 1 "true has not played the replay" two.replay -o kept.replay -- true
# A script that drops the flags would open a window, and use the real saves.
expect_refusal 1 "has not been given the flags" two.replay -o kept.replay -- bash -c "'$faulty'"
expect_refusal 2 "put -- before the game" two.replay -o kept.replay "$faulty"
expect_refusal 2 "-o OUT -- GAME" two.replay -- "$faulty"
expect_refusal 2 "leave out --monkey" two.replay -o kept.replay -- "$faulty" --monkey
expect_refusal 2 "--hang-after needs a number" two.replay -o kept.replay --hang-after 0 -- "$faulty"
