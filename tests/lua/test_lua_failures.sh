#!/usr/bin/env bash
# A script that fails: what is reported, what is shown, and that a replay does the same.
# shellcheck source=tests/lua/player.sh
source "$(dirname "$0")/player.sh"

put top/main.lua $'local function f() error "at the top" end\nf()'
expect_output 1 $'copra: main.lua:1: at the top\n    main.lua:1: in f\n    main.lua:2: at the top of the file' top --no-render
put syntax/main.lua $'\nif then'
expect_output 1 "copra: main.lua:2: unexpected symbol near 'then'" syntax --no-render --stats-json stats.json
expect_equal "the errors" "$(stat_of stats.json errors)" 1
# It is told also if no window can be opened.
expect_status 1 env SDL_VIDEO_DRIVER=none "$copra" run syntax
expect_in output.txt "main.lua:2: unexpected symbol"

# A traceback that is longer than an error of the engine's can be.
name=$(printf 'n%.0s' {1..120})
put long/main.lua "local function $name(n) if n == 0 then error(('é'):rep(1500)) end $name(n - 1) end $name(15)"
expect_failure "main.lua:1: at the top of the file" long
expect_equal "the calls" "$(grep -c "^    main.lua:1: in $name$" output.txt)" 16
expect_equal "the letters" "$(grep -o é output.txt | wc -l)" 1500

# Each game fails in the same call, so whatever else it has done, the screen must be the same.
put game/main.lua <<'LUA'
local cop = require "copra"
local function fail() error "the same" end
local ways = {
  update = function(scene) scene:on_update(fail) end,
  draw = function(scene) scene:on_draw(fail) end,
  stopped = function(scene) scene:watch(function() cop.director.set_stopped(true) end) scene:on_draw(fail) end,
  emptied = function(scene) scene:on_update(function() cop.director.pop() end) scene:on_update(fail) end,
  transition = function(scene)
    scene:timer { times = 1, fn = function() cop.director.push(cop.scene(), { type = "fade", duration = 9 }) end }
    cop.root():timer { delay = 0.1, fn = fail }
  end,
  dressed = function(scene)
    local camera = cop.camera(cop.root(), { zoom = 3, rotation = 30 })
    cop.rectangle(camera:hud(), { size = { 99, 99 } })
    cop.rectangle(cop.director.notification_node(), { size = { 99, 99 } })
    cop.font.set_default(cop.font.create { pixelated = true, bold = true })
    cop.time.set_scale(0)
    scene:on_update { fn = fail, real_time = true }
  end,
}
local dressed = arg[1] == "dressed"
cop.run {
  design_size = dressed and { 40, 90 } or { 640, 400 },
  fit = dressed and "stretch" or nil,
  filter = dressed and "nearest" or nil,
  idle = dressed,
  on_start = function()
    local scene = cop.scene()
    cop.rectangle(scene, { size = { 200, 200 } }):run(cop.move_by(1, { 99, 0 }))
    ways[arg[1]](scene)
    cop.director.push(scene)
  end,
  on_stop = function() print "a script ran on" end,
  on_error = function() print "a script ran on" end,
}
LUA
report=$'copra: main.lua:2: the same\n    main.lua:2: in the function that starts on line 2'
for way in update draw stopped emptied transition dressed; do
    expect_output 1 "$report" game "$way" --headless --size 640x400 --screenshot "$way.png" --record "$way.replay"
    cmp update.png "$way.png"
    expect_output 1 "$report" game "$way" --no-render --loop pipelined --replay "$way.replay"
done
expect_status 1 "$copra" run top --headless --size 640x400 --screenshot top.png
! cmp -s top.png update.png || fail "two errors look the same"
