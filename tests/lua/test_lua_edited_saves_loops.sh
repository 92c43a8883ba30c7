#!/usr/bin/env bash
# A game that is edited while it plays writes nothing twice, and gets true answers to whatever it now asks.
# shellcheck source=tests/lua/player.sh
source "$(dirname "$0")/player.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

# write_game VERSION LUA: the key X earns a coin, and the Lua runs at the start.
write_game() {
    put next.lua <<LUA
local cop = require "copra"
cop.run { title = "Purse", design_size = { 160, 90 }, on_start = function()
  local scene = cop.scene()
  cop.storage.set("launches", cop.storage.get("launches", 0) + 1)
  scene:listen { type = "key", fn = function(_, event)
    if event.phase ~= "began" or event.key.code ~= "x" then return end
    local coins = cop.save.read_bytes("purse").bytes or ""
    cop.save.write_bytes("purse", 0, coins .. "$1")
    print("$1 has " .. coins .. "$1")
  end }
  scene:after(0.01, function() print("running") end)
  $2
  cop.director.push(scene)
end }
LUA
    mv next.lua game/main.lua
}

hears() {
    eventually grep -qxF -- "$1" heard.txt
}

windows() {
    xdotool search --onlyvisible --name '^Purse$'
}

has_new_window() {
    [[ $(windows) =~ ^[0-9]+$ && $(windows) != "$window" ]]
}

mkdir game
put saves/Purse/values.json '{"format": "copra values", "version": 1, "values": {"launches": 5, "name": "Ada"}}'
write_game a ""
"$copra" run game --record run.replay >heard.txt 2>&1 &
game=$!
eventually find_window Purse
eventually activate
# The window comes before the first frame, in which the scene is not listening yet.
hears running
xdotool key x x
hears "a has aa"

write_game b 'print(cop.storage.get("name", "") .. " " .. cop.storage.get("launches", 0)) cop.save.write("new", {})'
hears "Ada 6"
hears "b has bb"
eventually has_new_window
expect_equal "the save, after catching up," "$(tail -n 1 saves/Purse/save-purse.dat)" aa

eventually find_window Purse
eventually activate
xdotool key x
hears "b has bbb"
xdotool key alt+F4
wait "$game" || fail "copra run failed: $(cat heard.txt)"
expect_equal "the save" "$(tail -n 1 saves/Purse/save-purse.dat)" bbb
expect_in saves/Purse/values.json '"launches": 6'
[[ ! -e saves/Purse/save-new.dat ]] || fail "catching up wrote a save"

rm -r saves
expect_output 0 "Ada 6
running
b has b
b has bb
b has bbb" game --no-render --replay run.replay
