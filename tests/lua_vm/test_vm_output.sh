#!/usr/bin/env bash
# What print and warn write, and the licence that games in Lua ship.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

cat >talk.lua <<'LUA'
print("one", 2, nil)
warn("low ", "fuel")
print()
warn("@off")
warn("unheard")
warn("@on")
pcall(print, "half", setmetatable({}, {__tostring = error}))
warn("100%s")
Last = setmetatable({}, {__gc = function() print("closed") end})
LUA
"$COPRA_BIN/run_lua" talk.lua >both.txt 2>&1
expect_equal "the output" "$(cat both.txt)" $'one\t2\tnil\nLua warning: low fuel\n\nLua warning: 100%s\nclosed'
expect_equal "the standard output" "$("$COPRA_BIN/run_lua" talk.lua 2>/dev/null)" $'one\t2\tnil\n\nclosed'

expect_in "$COPRA_BUILD/lua/licenses/Lua.txt" "Copyright (C) 1994-2024 Lua.org, PUC-Rio."
expect_in "$COPRA_BUILD/lua/licenses/Lua.txt" "OTHER DEALINGS IN THE SOFTWARE."
