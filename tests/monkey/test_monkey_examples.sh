#!/usr/bin/env bash
# The monkey plays each game, starter and example for a moment, and games in Lua end as those in C do.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait' EXIT

MONKEY_FOLDER=$PWD "$COPRA_SOURCE/scripts/monkey" "$COPRA_BIN" 200 1

mkdir -p game
cat >game/main.lua <<'LUA'
local cop = require "copra"
local mode = ...
cop.run {
  on_start = function()
    local scene = cop.scene()
    scene:on_update(function()
      if cop.key.was_pressed "k" then
        if mode == "error" then error "planted" end
        if mode == "quit" then cop.quit() end
      end
    end)
    cop.director.push(scene)
    print "started"
  end,
}
LUA
play=("$COPRA_BIN/copra" run game --monkey --no-render --seed 1)

expect_status 1 "${play[@]}" error --frames 5000
grep -q -- '--monkey: failed in frame [0-9]*: .*main.lua:8: planted' output.txt || fail "it printed: $(cat output.txt)"
expect_status 0 "${play[@]}" quit --frames 1000
(($(grep -c started output.txt) > 1)) || fail "the game was not started again: $(cat output.txt)"

: >endless.txt
"${play[@]}" >>endless.txt 2>&1 &
until grep -q started endless.txt; do
    kill -0 $!
    sleep 0.05
done
kill -TERM $!
status=0
wait $! || status=$?
expect_equal "the status after SIGTERM" $status 143
