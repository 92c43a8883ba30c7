#!/usr/bin/env bash
# copra new --lua and --stubs: the game is the one in C, it can be played, and any name stays text.
# shellcheck source=tests/lua/player.sh
source "$(dirname "$0")/player.sh"

expect_status 0 "$copra" new --lua game
expect_equal "the files" "$(find game -maxdepth 1 -type f -printf '%f\n' | LC_ALL=C sort | paste -sd' ')" \
    ".gitignore .luarc.json README.md chime.wav hero@2x.png icon.png lagoon@2x.png main.lua star@2x.png"
expect_equal "the editor's library" "$(jq -r '."workspace.library"[0]' game/.luarc.json)" .copra
diff -r "$COPRA_SOURCE/lua/stubs" game/.copra
expect_status 1 "$copra" new --lua game
expect_in output.txt "game is not empty"

flags=(--no-render --frames 90 --seed 7 --strict)
env -C "$COPRA_SOURCE/tools/copra/starter" "$COPRA_BIN/starter" "${flags[@]}" --stats-json "$PWD/c.json"
expect_output 0 "" game "${flags[@]}" --stats-json lua.json
expect_equal "the hash" "$(stat_of lua.json draw_hash)" "$(stat_of c.json draw_hash)"

# This runs main.lua, and plays it with the keys.
put game/play.lua <<'LUA'
local cop = require "copra"
local game
package.loaded.copra = setmetatable({ run = function(def) game = def end }, { __index = cop })
require "main"
if arg[1] == "names" then return print(game.title .. "|" .. game.save_name) end

local function key(code, phase) cop.input.inject { type = "key", phase = phase, key = { code = code } } end
local function texts(scene)
  local found = {}
  for _, child in ipairs(scene:children()) do found[#found + 1] = child:kind() == "label" and child.text or nil end
  return table.concat(found, "|")
end
local moves = {
  [0.1] = function() key("d", "began") key("space", "began") end,
  [0.4] = function(_, hero) assert(hero.rotation > 0 and hero.rotation < 360 and hero.x > 520) end,
  [3] = function(_, hero) print(hero.x, hero.y, hero.rotation) key("d", "ended") end,
  [4] = function(scene, hero)
    print(texts(scene))
    hero.position = scene:children()[2].position
    cop.input.inject { type = "gamepad", phase = "began" }
    cop.input.inject { type = "gamepad_button", phase = "began", gamepad = { button = "north" } }
  end,
  [4.1] = function(scene) print(texts(scene)) cop.quit() end,
}
local start = game.on_start
game.on_start = function()
  start()
  local scene = cop.director.scene()
  for time, move in pairs(moves) do
    scene:timer { delay = time, times = 1, fn = function() move(scene, scene:find("hero")) end }
  end
end
cop.run(game)
LUA
expect_status 0 "$copra" run game/play.lua --no-render --strict
# The water ends at 870, and a spin is one turn.
expect_in output.txt $'870.0\t270.0\t360.0'
score=$(sed -n 's/^Starfish: \([0-9]*\)|Move with the arrow keys.*/\1/p' output.txt)
expect_in output.txt "Starfish: $((score + 1))|Move with the left stick"

# shellcheck disable=SC1003 # The backslash is part of the name.
name='-a "b" \n ]] %s -- @VERSION@ 游戏\'
expect_status 0 "$copra" new --lua -- "$name"
cp -- game/play.lua "$name"
expect_output 0 "$name|$name" "./$name/play.lua" names

# --stubs renews the stubs, and touches nothing that is the game's own.
stubs=(game/.copra/*.lua)
echo old >"${stubs[0]}"
echo mine >game/.luarc.json
expect_status 0 "$copra" new --stubs game
diff -r "$COPRA_SOURCE/lua/stubs" game/.copra
expect_equal "the game's settings" "$(cat game/.luarc.json)" mine
put bare/main.lua ""
expect_status 0 "$copra" new --stubs bare
diff -r "$COPRA_SOURCE/lua/stubs" bare/.copra
cmp -- "$name/.luarc.json" bare/.luarc.json
expect_status 1 "$copra" new --stubs absent
[[ ! -e absent ]] || fail "--stubs made a folder"
