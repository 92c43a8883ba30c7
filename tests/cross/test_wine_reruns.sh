#!/usr/bin/env bash
# What starts a game again or outlives it, under Wine: editing, a step back, the monkey, shrink and the flight recorder.
# shellcheck source=tests/cross/wine.sh
source "$COPRA_SOURCE/tests/cross/wine.sh"

programs=$COPRA_BUILD/bin
mkdir "$folder/temp" "$folder/jeu"

# Wine takes this variable from its registry alone.
set_temporary_folder() {
    wine reg add 'HKCU\Environment' /v TEMP /d "$1" /f >/dev/null
}

usual=$(wine cmd /c 'echo %TEMP%' | tr -d '\r')
trap 'set_temporary_folder "$usual"; jobs -p | xargs -r kill 2>/dev/null || true' EXIT
set_temporary_folder "$(wine winepath -w "$PWD/$folder/temp" | tr -d '\r')"

hears() {
    eventually grep -q -- "$1" heard.txt
}

is_replaced() {
    has_focus "$1" && [[ $window =~ ^[0-9]+$ && $(xdotool getwindowpid "$window") != "${old_process:-}" ]] &&
        old_process=$(xdotool getwindowpid "$window")
}

# shows TITLE: waits for a new window of that title to be the only one, and to have the keys.
shows() {
    eventually is_replaced "$1"
}

close_window() {
    xdotool key alt+F4
    wait "$1" || fail "the game ended with status $?: $(cat heard.txt)"
    expect_equal "what is left of the run's files" "$(ls -A "$folder/temp")" ""
}

# save EDITION [STATEMENT]: in each frame the game prints "EDITION FRAME PRESSES NUMBER".
save() {
    cat >"$folder/main.new" <<LUA
local cop = require "copra"
cop.run { title = "Quest", design_size = { 200, 120 }, on_start = function()
  local scene, frame, presses = cop.scene(), 0, 0
  scene:on_update(function()
    frame, presses = frame + 1, presses + (cop.key.was_pressed "space" and 1 or 0)
    ${2:-}
    print(("$1 %d %d %d"):format(frame, presses, cop.random.int(1, 1000000)))
  end)
  cop.director.push(scene)
end }
LUA
    mv "$folder/main.new" "$folder/jeu/main.lua"
}

# press EDITION PRESSES
press() {
    xdotool key space
    hears "^$1 [0-9]* $2 "
}

# expect_same_run OLD NEW
expect_same_run() {
    hears "^$2 $(sed -n "s/^$1 //p" heard.txt | tail -n 1)"
}

a_game_is_edited_while_it_plays() {
    save one
    wine "$programs/copra.exe" run "$folder\\jeu" >>heard.txt 2>&1 &
    shows Quest
    press one 1
    [[ -n $(ls -A "$folder/temp") ]] || fail "the run's files are elsewhere"
    local place
    place=$(xdotool getwindowgeometry "$window" | sed 1d)
    save two
    shows Quest
    expect_same_run one two
    expect_equal "the window's place" "$(xdotool getwindowgeometry "$window" | sed 1d)" "$place"
    press two 2

    save three "assert(presses < 2, 'too many')"
    shows "Error in jeu"
    hears $'main.lua:6: too many\r$'
    save four
    shows Quest
    expect_same_run two four

    xdotool key F5
    shows Quest
    : >heard.txt
    press four 1
    close_window $!
}

# This one has no manifest, so its environment is not in UTF-8.
a_game_steps_back_by_itself() {
    wine "$programs/platformer.exe" --inspect --strict --size 640x360 >heard.txt 2>&1 &
    shows "Coco Hop"
    recording=$(echo "$folder"/temp/*/1.replay)
    eventually test -s "$recording"
    wait_for_frames 10
    xdotool key shift+F10
    shows "Coco Hop"
    close_window $!
    expect_equal "what the game printed" "$(cat heard.txt)" ""
}

the_monkey_plays_on_after_the_game_quits() {
    expect_status 0 "$COPRA_BIN/playground" quit --monkey --no-render --seed 3 --frames 5000
    grep -Eq "no failure in 5000 frames and [0-9]+ rounds" output.txt || fail "it printed: $(cat output.txt)"
}

a_crash_is_found_traced_and_shrunk() {
    expect_status 3 "$COPRA_BIN/combination" polled --no-render --monkey --seed 1 --frames 50000 --record crash.replay
    expect_in output.txt "combination.exe+0x"
    expect_in output.txt "To get it again: --monkey --seed 1"
    expect_status 0 "$COPRA_BIN/copra" shrink crash.replay -o "$folder/court.replay" -- "$programs/combination.exe" polled
    expect_equal "the presses" "$(grep -E '  (press|hold) ' output.txt | grep -Eo 'Up|Left|Right' | xargs)" "Up Left Up Right"
    expect_in output.txt "the game crashes with an abort"
    expect_status 3 "$COPRA_BIN/combination" polled --no-render --replay "$folder/court.replay"
}

# A scene hears nothing in the first frame.
answers() {
    grep -q '^key' heard.txt || { xdotool key "$1" && false; }
}

# fly TOLD KEY STATUS
fly() {
    local status=0
    wine "$programs/passenger.exe" >heard.txt 2>&1 &
    shows passenger
    hears "^told of $1"
    eventually answers "$2"
    wait $! || status=$?
    expect_equal "the status after $2" $status "$3"
}

the_flight_recorder_keeps_a_crash() {
    local saves crash
    saves=$WINEPREFIX/drive_c/users/$(whoami)/AppData/Roaming/passenger
    rm -rf "$saves"
    fly nothing c 3
    crash=$(grep '^key' heard.txt)
    fly '%APPDATA%.passenger.crash-1.replay' q 0
    fly nothing x 0
    fly nothing q 0
    expect_equal "what is kept" "$(ls "$saves")" crash-1.replay
    expect_status 3 wine "$programs/passenger.exe" --no-render --replay "$saves/crash-1.replay"
    expect_in output.txt "$crash"
}

a_game_is_edited_while_it_plays
a_game_steps_back_by_itself
the_monkey_plays_on_after_the_game_quits
a_crash_is_found_traced_and_shrunk
the_flight_recorder_keeps_a_crash
