-- luacheck's settings. Most Lua here runs in the player, which has only a part of the standard library.
std = "lua54"
max_line_length = 120
not_globals = { "dofile", "io", "loadfile", "os" }

-- A stub declares a function that does nothing, and its comments are not wrapped.
files["lua/stubs"] = {
  unused = false,
  redefined = false,
  max_line_length = false,
  globals = { "debug", "package", "require" },
}

files["tests"] = { max_line_length = 140 }

-- cases.c and harness.lua give these to each file of cases.
files["tests/lua"] = {
  read_globals = { "cop", "take_failure", "whole_debug" },
  globals = { "all_passed", "case", "equal", "frames", "holds", "raises", "take_errors" },
}

-- It is wrong on purpose.
files["tests/lua/typed/wrong.lua"] = { read_globals = { "os" } }

-- What a fragment in the manual may use without declaring it.
files["tests/docs/prelude.lua"] = { allow_defined_top = true, ignore = { "131" } }

-- These run in LÖVE too, whose Lua is LuaJIT.
files["bench/lua"] = { std = "max+love", read_globals = { "io", "os", "love.arg.parseGameArguments" } }
