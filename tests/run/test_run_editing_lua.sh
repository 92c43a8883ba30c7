#!/usr/bin/env bash
# A game in Lua is edited while it runs in a window.
# shellcheck source=tests/run/editing.sh
source "$(dirname "$0")/editing.sh"

put game/main.lua <<'LUA'
local cop = require "copra"
local rules = require "rules.play"
cop.run { title = "Quest", design_size = { 200, 120 }, on_start = function()
  local scene = cop.scene()
  local frame, presses = 0, 0
  cop.sprite(scene, { image = "hero.png" })
  cop.cache.listen(scene, function(_, path) print("reloaded " .. path) end)
  scene:listen { type = "key", fn = function(_, event)
    if event.key.code == "space" and event.phase == "began" then
      presses = presses + 1
      cop.storage.set_int("presses", cop.storage.int("presses", 0) + 1)
      assert(cop.storage.flush())
    end
  end }
  scene:on_update(function()
    frame = frame + 1
    rules.check(presses)
    print(("%s %d %d %d"):format(rules.edition, frame, presses, cop.random.int(1, 1000000)))
  end)
  if arg[1] == "count" then print(cop.storage.int("presses", 0)) end
  cop.director.push(scene)
end }
LUA
cp "$COPRA_SOURCE/examples/hello/hero.png" game

# save EDITION [CHECK]: by renaming, as many editors do.
save() {
    put game/rules/play.lua.new "return { edition = '$1', check = function(presses) ${2:-} end }"
    mv game/rules/play.lua.new game/rules/play.lua
}

# A mistake from the very start waits for a save too.
save one "?"
launch game
shows "Error in game"
hears "rules/play.lua:1: unexpected symbol"
save one
shows Quest
press one 1
press one 2
first_place=$(place)
xdotool windowmove "$window" 150 90
has_moved() {
    [[ $(place) != "$first_place" ]]
}
eventually has_moved
where=$(place)

# What the player has stored is neither written again nor counted twice.
stored=$(find saves -type f -printf '%p %i %T@\n')
[[ -n $stored ]] || fail "nothing has been stored"
save two
shows Quest
expect_same_run one two
expect_equal "the window's place" "$(place)" "$where"
expect_equal "the stored files" "$(find saves -type f -printf '%p %i %T@\n')" "$stored"
press two 3

# An asset reloads in place, and a save with no change does nothing.
save two
cp "$COPRA_SOURCE/tools/copra/starter/icon.png" game/hero.png
eventually grep -qx "reloaded hero.png" frames.txt
press two 4
expect_equal "the starts of edition two" "$(grep -c '^two 1 ' frames.txt)" 1

# An error half way through catching up loses nothing of the run.
save three "assert(presses < 2, 'too many')"
shows "Error in game"
hears "rules/play.lua:1: too many"
is_readable() {
    [[ $(place) == *640x400 ]]
}
eventually is_readable
hears "the run is kept in $(pwd -P)/game/.copra-run/last.replay"
save four
shows Quest
expect_same_run two four
expect_equal "the window's place" "$(place)" "$where"
press four 5

# A loop ends in the same frame after each save, until it is left.
xdotool key F4
press four 6
xdotool key F4
shows Quest
save five
shows Quest
loop_end=$(history_of four | sort -n | tail -n 1)
eventually grep -qx "five $loop_end" frames.txt
xdotool key Shift+F4
shows Quest
has_looped_twice() {
    (($(grep -cx "five $loop_end" frames.txt) == 2))
}
eventually has_looped_twice
expect_equal "the last frame" "$(history_of five | sort -n | tail -n 1)" "$loop_end"
xdotool key F4
eventually grep -q "^five $((${loop_end%% *} + 2)) " frames.txt
press five 7

# A step back from an error is from the frame that failed, and not from where the old window stood.
save five "assert(presses < 2)"
shows "Error in game"
xdotool key Shift+F10
shows Quest

# An editor that lies over the game keeps the keyboard, and stays on top.
"$COPRA_BIN/probe" >/dev/null 2>&1 &
editor_process=$!
eventually find_window probe
eventually activate
editor=$window
save six
is_replaced_behind() {
    find_window Quest && [[ $window =~ ^[0-9]+$ && $(xdotool getwindowpid "$window") != "$old_process" ]] &&
        [[ $(xprop -root _NET_CLIENT_LIST_STACKING) == *"$(printf '# %#x, %#x' "$window" "$editor")" ]]
}
eventually is_replaced_behind
expect_equal "the window with the keyboard" "$(xdotool getwindowfocus)" "$editor"
kill "$editor_process"
shows Quest
save five
shows Quest

xdotool key F5
shows Quest
: >frames.txt
press five 1
kill -TERM "$command"
expect_end 0
expect_output 0 8 game count --frames 0

# The run that was left plays to the same end.
expect_status 0 "$copra" run game --no-render --replay game/.copra-run/last.replay
expect_in output.txt "$(grep "^five [0-9]* 1 " frames.txt | sed -n 1p)"
