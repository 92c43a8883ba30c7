#!/usr/bin/env bash
# Ends a game in a real window in every way, and sees what the flight recorder leaves and what the next run is told.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
rm -rf fresh
mkdir fresh
cd fresh
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

ulimit -c 0
export HOME=$PWD/zoë SDL_AUDIO_DRIVER=dummy
unset XDG_DATA_HOME
mkdir "$HOME"
passenger=$COPRA_BIN/passenger
folder=$HOME/.local/share/passenger
ABORTED=134
KILLED=137

hears() {
    eventually grep -q -- "$1" heard.txt
}

# launch TOLD ARGUMENTS...: TOLD is the number of the crash that it must be told of, or "nothing".
launch() {
    : >heard.txt
    "$passenger" "${@:2}" >>heard.txt 2>&1 &
    game=$!
    hears "^told of"
    if [[ $1 == nothing ]]; then
        expect_in heard.txt "told of nothing"
    else
        expect_in heard.txt "told of ~/.local/share/passenger/crash-$1.replay"
    fi
}

press() {
    eventually find_window passenger
    eventually activate
    xdotool key "$@"
}

ends_with() {
    local status=0
    wait "$game" 2>/dev/null || status=$?
    expect_equal "the status after $(cat heard.txt)" "$status" "$1"
}

expect_files() {
    expect_equal "the recorder's files" "$(find "$folder" -name 'crash-*' -printf '%f\n' | sort | xargs)" "$*"
}

# expect_replay STATUS NUMBER ARGUMENTS...: it must go as the last run did.
expect_replay() {
    expect_status "$1" "$passenger" "${@:3}" --replay "$folder/crash-$2.replay" --no-render
    ! grep differs output.txt || fail "the replay differs"
    expect_equal "the replay" "$(grep '^key\|^told' output.txt)" "$(grep '^key\|^told' heard.txt)"
}

echo "Ends that are no crash leave nothing"
launch nothing
press q
ends_with 0
expect_files
launch nothing
press x
ends_with 0
expect_files
for signal in TERM HUP; do
    launch nothing
    kill -"$signal" "$game"
    ends_with 0
    expect_files
done

echo "A crash leaves a replay that crashes again, also of a run that showed the path and could not save"
launch nothing
press a s c
ends_with $ABORTED
expect_replay $ABORTED 1
mkdir "$folder/save-noise.dat"
launch 1 --loop pipelined
press b c
ends_with $ABORTED
expect_in heard.txt '(in "~/.local/share/passenger/")'
rmdir "$folder/save-noise.dat"
expect_replay $ABORTED 2
if grep -qa "zoë" "$folder/crash-2.replay"; then
    fail "the recording names the player"
fi

echo "Runs that are recorded or played in another way leave the recorder off, and the news for later"
expect_status 0 "$passenger" --frames 2 --record own.replay
expect_in output.txt "told of nothing"
expect_status 0 "$passenger" --replay own.replay
expect_status 0 "$passenger" --frames 1 --monkey --seed 1
expect_status 0 "$passenger" --frames 2 --no-render
expect_files crash-1.replay crash-2.lock crash-2.replay

echo "A second copy takes the first for no crash, and clean runs lose no earlier file"
launch 2
expect_status 0 "$passenger" --frames 2
expect_in output.txt "told of nothing"
expect_files crash-1.replay crash-2.replay crash-3.lock crash-3.replay

echo "A kill while it is suspended is no crash, but one in a hang is"
press a
xdotool windowminimize "$window"
eventually test -e "$folder/crash-3.away"
kill -KILL "$game"
ends_with $KILLED
launch nothing
press a
xdotool windowminimize "$window"
hears suspended
eventually activate
hears resumed
press h
hears "^key 11 "
kill -TERM "$game"
kill -KILL "$game"
ends_with $KILLED

echo "So are a failure, a run that is kept, and a crash after the last frame. The latest three stay"
cp "$folder/crash-1.replay" "$folder/crash-1 (copy).replay"
launch 3
press f
ends_with 1
expect_replay 1 4
expect_in output.txt "no fuel"
launch 4
press k q
ends_with 0
launch 5
press d q
ends_with $ABORTED
expect_replay $ABORTED 6

echo "At its limit the file stops, and says so"
launch 6 small
expect_files "crash-1 (copy).replay" crash-4.replay crash-5.replay crash-6.replay crash-7.lock crash-7.replay
press a
hears handled
press b
hears "at its limit of 8192 bytes"
press c
ends_with $ABORTED
(($(stat -c %s "$folder/crash-7.replay") <= 8192)) || fail "the file is past its limit"
frame=$(sed -n 's/^key 5 in frame \([0-9]*\).*/\1/p' heard.txt)
expect_status 0 "$passenger" small --replay "$folder/crash-7.replay" --no-render --strict
expect_in output.txt "stops after frame $((frame - 1)), where it reached its size limit"
expect_in output.txt "$(grep '^key 4 ' heard.txt)"

echo "With a disk that is full, or no folder, the game goes on"
rm -r "$folder"
(
    trap '' XFSZ
    ulimit -f 0
    "$passenger" --frames 2 2>&1
) | cat >output.txt
expect_in output.txt "the flight recorder is off for this run"
expect_in output.txt "told of nothing"
expect_files
XDG_DATA_HOME=$PWD/own.replay/inside expect_status 0 "$passenger" --frames 2
expect_in output.txt "the flight recorder is off for this run"

if [[ -x $COPRA_BIN/copra-player ]]; then
    echo "A script's error is kept, though the player then closes the window"
    mkdir -p scripted/assets
    cp "$COPRA_BIN/copra-player" scripted/
    cat >scripted/assets/main.lua <<'LUA'
local cop = require "copra"
cop.run {
  title = "passenger",
  flight_recorder = true,
  on_start = function()
    print("told of " .. (cop.crash_replay() or "nothing"))
    cop.root():listen("key", function() error("no wings") end)
  end,
}
LUA
    passenger=$PWD/scripted/copra-player launch nothing
    press a
    hears "no wings"
    kill -TERM "$game"
    ends_with 1
    passenger=$PWD/scripted/copra-player expect_replay 1 1
    expect_in output.txt "no wings"
    expect_status 0 "$COPRA_BIN/copra" run scripted/assets --frames 2
    expect_in output.txt "told of nothing"
    expect_status 0 scripted/copra-player --frames 2
    expect_in output.txt "told of ~/.local/share/passenger/crash-1.replay"
    rm "$folder/crash-1.replay"
fi

echo "Losing the display, as at a log-out, is no crash"
launch nothing
press a
hears handled
kill %Xvfb
wait "$game" || true
expect_files
