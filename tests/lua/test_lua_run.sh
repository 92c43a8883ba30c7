#!/usr/bin/env bash
# copra run and copra-player: where a game is found, its arguments, and its modules.
# shellcheck source=tests/lua/player.sh
source "$(dirname "$0")/player.sh"
hello=$COPRA_SOURCE/examples/hello

# The first program draws what it does in C, in each loop and from wherever it lies.
(cd "$hello" && "$COPRA_BIN/hello" --no-render --frames 100 --stats-json "$OLDPWD/c.json")
expect_hello() {
    rm -f lua.json
    expect_status 0 "$@" --no-render --frames 100 --strict --stats-json "$PWD/lua.json"
    expect_equal "the hash of $*" "$(stat_of lua.json draw_hash)" "$(stat_of c.json draw_hash)"
}
for loop in single lockstep pipelined; do
    expect_hello "$copra" run --loop "$loop" "$hello"
done
game="l'été 游戏"
mkdir -p "$game" __MACOSX shipped
cp "$hello/main.lua" "$hello/hero.png" "$game"
(cd "$game" && zip -q ../files.zip main.lua hero.png)
zip -qr folder.zip "$game" __MACOSX
for path in "$game/" "$game/main.lua" files.zip folder.zip; do
    expect_hello "$copra" run "$path"
done
(cd "$game" && expect_output 0 "" --no-render --frames 1 && expect_output 0 "" main.lua --no-render --frames 1)

# The shipped player looks beside itself, and not in the working folder.
cp "$COPRA_BIN/copra-player" shipped
put assets/main.lua 'error "the wrong game"'
expect_status 1 shipped/copra-player --no-render
expect_in output.txt 'shipped/assets": No such file'
cp folder.zip shipped/assets.zip
expect_hello shipped/copra-player
cp -r "$game" shipped/assets
echo spoilt >shipped/assets.zip
expect_hello shipped/copra-player

# Nor do assets come from the working folder.
mv "$game/hero.png" .
zip -qr bare.zip "$game"
expect_failure hero.png "$game" --strict
expect_failure '"hero.png": No such file or directory (looked for in "' bare.zip --strict

put guard/main.lua <<'LUA'
local cop = require "copra"

cop.run { on_start = function()
  local scene = cop.scene()
  local guard = cop.rectangle(scene, { size = {20, 30}, position = {0, 100}, name = "guard" })
  guard.health = 3                                  -- the script's own field
  guard:on_update(function(self, seconds) self.y = self.y + 10 * seconds end)
  guard:spawn(function(self)                        -- a coroutine that pauses and ends with its node
    self:run(cop.move_by(1, {200, 0})):wait()
    cop.wait(0.5)
    print(self.x, self.health, scene:find("guard") == self)   -- 200.0  3  true
    self:destroy()
    cop.quit()
  end)
  cop.director.push(scene)
end }
LUA
expect_output 0 $'200.0\t3\ttrue' guard --no-render

expect_output 1 'copra: cannot run "absent": No such file or directory' absent
expect_failure 'there is no main.lua in "' __MACOSX
head -c 100 files.zip >short.zip
expect_output 1 'copra: cannot run "short.zip": it is not a zip archive, or it is cut short' short.zip
zip -qr two.zip "$game" assets
expect_failure "2 of its folders have a main.lua" two.zip
expect_status 2 "$copra" run "$game" --frames many

# No standard flag is in arg, and all else is.
put arguments/main.lua 'print(arg[0], table.concat(arg, "|"), select("#", ...))'
expect_output 0 $'main.lua\t--level|3|two words|--frames|-h\t5' --seed 1 arguments --level 3 --size=9x9 "two words" -- --frames -h
expect_status 0 "$copra" run arguments --help
mapfile -t flags < <(sed -n 's/^  \(--[^ ]*\) \([^ ]*\).*/\1 \2/p' output.txt | grep -v -e --help | tr ' ' '\n' | grep .)
((${#flags[@]} > 20)) || fail "the flags are only ${flags[*]}"
expect_output 0 $'main.lua\t\t0' arguments "${flags[@]}"

put silent/main.lua "local _ = 1"
expect_output 0 "copra: notice: main.lua has ended without calling cop.run, so there is no game to show" silent

# Modules, before the game's engine exists and after.
put modules/enemies/bat.lua 'RUNS = (RUNS or 0) + 1 return { ... }'
put modules/maps/init.lua 'return "maps"'
put modules/empty.lua ""
put modules/early.lua 'package.loaded.early = { 7 } require "late"'
put modules/late.lua 'return require "early"[1]'
put modules/broken.lua 'error "no"'
printf '\xef\xbb\xbf#!/usr/bin/env lua\r\n\r\nreturn function() error "here" end\r\n' >modules/saved.lua
put modules/main.lua <<'LUA'
local bat = require "enemies.bat"
print(bat[1], bat[2], require "enemies/bat" == bat, package.loaded["enemies.bat"] == bat, RUNS)
package.loaded["enemies.bat"] = nil
package.preload.made = function(name) return name end
print(require "enemies.bat" == bat, RUNS, require "made", require "empty", require "early"[1], (require "late"))
for _ = 1, 2 do print(select(2, coroutine.resume(coroutine.create(require), "broken"))) end
require "copra".run { on_start = function() print(require "maps", select(2, pcall((require "saved")))) end }
LUA
zip -qr modules.zip modules
for path in modules modules.zip; do
    expect_output 0 $'enemies.bat\tenemies/bat.lua\ttrue\ttrue\t1\nfalse\t2\tmade\ttrue\t7\t7
broken.lua:1: no\nbroken.lua:1: no\nmaps\tsaved.lua:3: here' "$path" --no-render --frames 1
done

put modules/main.lua 'require(arg[1])'
put modules/a.lua 'require "b"'
put modules/b.lua 'require "a"'
put modules/wrong.lua $'\nlocal = 1'
printf '\x1bLua\x54\0' >modules/compiled.lua
printf '\xff\xfex\0=\0001\0' >modules/wide.lua
put outside.lua 'print "outside"'
expect_failure 'main.lua:1: there is no module "x.y": the game has neither x/y.lua nor x/y/init.lua' modules x.y
expect_failure 'leave out the ".lua"' modules a.lua
expect_failure 'b.lua:1: modules go round in a circle: "a" requires "b" requires "a"' modules a
expect_failure "copra: wrong.lua:2: <name> expected" modules wrong
expect_failure "cannot run compiled.lua: it is precompiled" modules compiled
expect_failure "cannot run wide.lua: it is in UTF-16" modules wide
expect_failure 'there is no module "outside"' modules outside
for name in ../outside '..\outside' "$PWD/outside" C:outside ""; do
    expect_failure "cannot name a module" modules "$name"
done
[[ ! -e saves ]] || fail "runs with no window left $(find saves)"

put colours/main.lua 'local cop = require "copra"
cop.run { on_start = function()
  local node = cop.node(cop.root(), { tint = { 0, 0, 0 } })
  node.tint = { 0, 0, 1, 255 }
  node.tint = { 1, 0, 0 }
  node.tint = { 1, 0.5, 0 }
end }'
expect_output 0 "Lua warning: main.lua:5: no channel of this colour is above 1, but they go from 0 to 255" \
    colours --no-render --frames 1
