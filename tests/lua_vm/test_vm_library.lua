-- What a game has of the standard library, and scripts that would crash or hang stock Lua.
-- luacheck: read globals test equal raises contains dice end_frame userdata os io dofile

test("what is left out is nil, and its error says what to use", function()
  for _, name in ipairs {"os", "io", "package", "dofile", "loadfile"} do
    equal(_G[name], nil)
  end
  equal(string.dump or math.random or math.randomseed or debug.sethook or debug.getregistry or debug.setmetatable, nil)
  raises("(global 'os'); a game has no 'os': use cop.time", function() return os.time() end)
  raises("(global 'io'); a game has no 'io': use cop.file.load", function() return io.open("level.txt") end)
  raises("with require", function() dofile("level.lua") end)
  local os = os
  raises("(upvalue 'os'); a game has no 'os'", function() return os.clock() end)
  local _, message = pcall(function(package) return package.weight end)
  assert(message:find("%(local 'package'%)$"))
end)

test("load takes only text", function()
  equal(load("return ...")(7), 7)
  equal(load("return x", "chunk", "t", {x = 8})(), 8)
  contains(select(2, load("\27Lua", "chunk", "b")), "must be text")
  contains(select(2, load("\27Lua")), "must be text")
end)

test("debug tells where a script is, and gives out no C function", function()
  local function here()
    return (debug.getinfo(1))
  end
  local info = here()
  equal(info.short_src, "test_vm_library.lua")
  equal(info.currentline, info.linedefined + 1)
  equal(debug.getinfo(here, "f").func, here)
  equal(select(2, pcall(debug.getinfo, 1)).func, nil)
  equal(debug.getinfo(100), nil)
  contains(debug.traceback("lost"), "lost\nstack traceback:\n\ttest_vm_library.lua:")
end)

test("a table that is its own __call is an error", function()
  local callable = {}
  setmetatable(callable, {__call = callable})
  raises("'__call' chain too long", callable)
  equal(setmetatable({}, {__call = setmetatable({}, {__call = function(...) return select("#", ...) end})})(), 2)
end)

test("an upvalue can be indexed by a comparison", function()
  local names = {[true] = "less", [false] = "more"}
  local function name(a, b)
    return names[a < b]
  end
  equal(name(1, 2) .. name(2, 1), "lessmore")
end)

test("closing a coroutine forgets its message handler", function()
  local routine = coroutine.create(function()
    xpcall(function()
      local _ <close> = setmetatable({}, {__close = function() error("while closing", 0) end})
      coroutine.yield()
    end, function() return "handled" end)
  end)
  coroutine.resume(routine)
  equal(select(2, coroutine.close(routine)), "while closing")
end)

test("memory has a limit", function()
  raises("not enough memory", string.rep, "x", 1 << 30)
end)
