#!/usr/bin/env bash
# The window changes between saves, edits hang, and the command is killed.
# shellcheck source=tests/run/editing.sh
source "$(dirname "$0")/editing.sh"

# save WIDTH [STATEMENT]
save() {
    put game/main.lua.new "local cop = require 'copra'
cop.run { title = 'Quest', design_size = { 200, 120 }, window_size = { $1, 240 }, on_start = function()
  local scene = cop.scene()
  local frame = 0
  scene:on_update(function()
    frame = frame + 1
    if cop.key.was_pressed('f') then cop.window.set_fullscreen(not cop.window.is_fullscreen()) end
    print(frame)
    ${2:-}
  end)
  cop.director.push(scene)
end }"
    mv game/main.lua.new game/main.lua
}

# has_place PATTERN
has_place() {
    [[ $(place) =~ $1 ]]
}

is_at() {
    [[ $(place) == "$1" ]]
}

save 300
launch game
shows Quest
save 360
shows Quest
eventually has_place 360x240

# A window that leaves full screen goes back to where an earlier one was.
xdotool windowmove "$window" 150 90 windowsize "$window" 400 300
eventually has_place 400x300
where=$(place)
seen=$(tail -n 1 frames.txt)
eventually grep -qx "$((seen + 3))" frames.txt
xdotool key f
eventually has_place 800x600
save 360 "-- Another edition."
shows Quest
eventually has_place 800x600
xdotool key f
eventually is_at "$where"

# A game that hangs cannot tell that an editor has taken the keyboard, and the editor still keeps it.
save 360 "if cop.key.was_pressed('h') then print('hangs') while true do end end"
shows Quest
xdotool key h
eventually grep -qx hangs frames.txt
"$COPRA_BIN/probe" >/dev/null 2>&1 &
editor_process=$!
eventually find_window probe
eventually activate
editor=$window
save 360
is_mended() {
    find_window Quest && [[ $window =~ ^[0-9]+$ && $(xdotool getwindowpid "$window") != "$old_process" ]]
}
eventually is_mended
expect_equal "the window with the keyboard" "$(xdotool getwindowfocus)" "$editor"
kill "$editor_process"
shows Quest

# The old window names the frame in which its successor hangs.
xdotool key F12 F6
save 360 "while frame == 2 do end" # The scene starts to run in frame 2.
names_frame() {
    xdotool key l
    grep -q "Frame 3 is very slow" heard.txt
}
eventually names_frame

# No process outlives a command that is killed, and a later run removes its files.
mapfile -t games < <(pgrep -P "$command")
expect_equal "the game's processes" "${#games[@]}" 2
kill -KILL "$command"
has_ended() {
    [[ $(ps -o stat= -p "$1") != [DRS]* ]]
}
eventually has_ended "${games[0]}"
eventually has_ended "${games[1]}"
left=(temporary/*)
mkdir temporary/copra-run-notes
touch -d yesterday temporary/*
save 360
launch game
shows Quest
[[ ! -e ${left[0]} ]] || fail "${left[0]} is still there"
rmdir temporary/copra-run-notes

# A run that is alive keeps its files, however old they are.
touch -d yesterday temporary/*
expect_status 0 "$copra" run game --frames 1
save 360 "-- Another edition."
shows Quest
kill -TERM "$command"
expect_end 0
