#!/usr/bin/env bash
# The player in a real window, and under signals: the error screen, stuck scripts, saves and reloading.
# shellcheck source=tests/lua/player.sh
source "$(dirname "$0")/player.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

hears() {
    eventually grep -qxF -- "$1" heard.txt
}

# A shell would have it ignore SIGINT.
launch() {
    : >heard.txt
    env --default-signal=INT "$copra" run "$@" >>heard.txt 2>&1 &
    game=$!
}

has_ended() {
    ! kill -0 "$game"
}

expect_end() {
    local status=0
    # A game that is stuck for good would not heed the signal that ends the other jobs.
    (eventually has_ended) || kill -KILL "$game"
    wait "$game" || status=$?
    expect_equal "the status, after $(cat heard.txt)," "$status" "$1"
}

put game/main.lua <<'LUA'
local cop = require "copra"
local function spin()
  print "stuck"
  while true do pcall(function() while true do end end) end
end
if arg[1] == "top" then spin() end
cop.run { design_size = { 160, 90 }, on_stop = function() print "stopped" end, on_start = function()
  local scene = cop.scene()
  cop.sprite(scene, { image = "hero.png" })
  cop.cache.listen(scene, function(_, path) print("reloaded " .. path) end)
  scene:listen { type = "key", fn = function() error "a key" end }
  scene:timer { times = 1, fn = function()
    local runs = cop.storage.int("runs", 0) + 1
    cop.storage.set_int("runs", runs)
    print("run " .. runs)
    if arg[1] == "stuck" then spin() end
  end }
  cop.director.push(scene)
end }
LUA
cp "$COPRA_SOURCE/examples/hello/hero.png" game

# interrupt HOW ARGUMENTS...: by that signal, or by closing the window.
interrupt() {
    launch game "${@:2}"
    hears stuck
    if [[ $1 == close ]]; then
        eventually find_window Copra
        eventually activate
        xdotool key alt+F4
    else
        kill "-$1" "$game"
    fi
    expect_end 1
    hears "copra: main.lua:4: interrupted"
    hears "    main.lua:4: in spin"
}
# What a stuck game had stored is there in the next run.
interrupt close stuck --loop single
interrupt close stuck --loop pipelined
interrupt INT stuck --loop lockstep
hears "run 3"
interrupt TERM stuck --no-render
interrupt INT top

# A game that is well just quits. This one has no name either, and still has saves of its own.
cp -r game other
for display in --no-render --stats; do
    launch other "$display"
    hears "run 1"
    if [[ $display == --stats ]]; then
        cp "$COPRA_SOURCE/tools/copra/starter/icon.png" other/hero.png
        hears "reloaded hero.png"
    fi
    kill -INT "$game"
    expect_end 0
    hears stopped
done

is_large() {
    xdotool getwindowgeometry "$window" | grep -q 640x400
}
# A game that cannot be edited shows its error itself, as one that has shipped does.
zip -qr game.zip game
launch game.zip --loop lockstep --record failure.replay
hears "run 1"
eventually find_window Copra
eventually activate
xdotool key a
hears "copra: main.lua:11: a key"
eventually is_large
xdotool key ctrl+c Down Escape
expect_end 1
expect_output 1 "$(cat heard.txt)" game.zip --no-render --replay failure.replay

# Otherwise another window does, and the recording still fails in the same way and no other.
launch game --record failure.replay
hears "run 4"
eventually find_window Copra
eventually activate
xdotool key a
hears "copra: the game failed: main.lua:11: a key"
eventually find_window "Error in game"
eventually activate
xdotool key Escape
expect_end 1
expect_output 1 "run 4
copra: main.lua:11: a key
    main.lua:11: in the function that starts on line 11" game --no-render --replay failure.replay
