-- Tables as saves and stored values, and math.random.

case("a table comes back as it was saved", function()
  local state = {
    level = 3, time = 12.0, name = "Zoë\0\255", done = false, huge = math.huge, least = math.mininteger,
    items = { "sword", "key", [10] = "far", [0.5] = true, [true] = {} }, at = cop.vec2(1, 2),
  }
  equal(cop.save.write("slot", state, 2), true)
  local loaded, status, version = cop.save.read("slot", 3)
  equal({ loaded, status, version }, { state, "ok", 2 })
  equal({ math.type(loaded.level), math.type(loaded.time), loaded.at + { 1, 1 } }, { "integer", "float", { x = 2, y = 3 } })
  equal({ cop.save.read("none") }, { nil, "missing", 0 })
  equal(select(2, cop.save.read("slot", 1)), "newer")
  equal(#take_errors(), 1)
end)

case("shared tables, cycles and long chains are kept", function()
  local party = { {}, {} }
  party[1].friend, party[2].friend, party.leader = party[2], party[1], party[1]
  for _ = 1, 5000 do
    party.log = { before = party.log }
  end
  cop.save.write("party", party)
  local loaded, length = cop.save.read("party"), 0
  equal({ loaded.leader == loaded[1], loaded[1].friend.friend == loaded[1] }, { true, true })
  while loaded.log do
    loaded.log, length = loaded.log.before, length + 1
  end
  equal(length, 5000)
end)

case("what is not data is refused by name, and the old save stays", function(scene)
  cop.save.write("kept", { 1 })
  raises(function() cop.save.write("kept", { party = { { hero = scene } } }) end,
    "test_saves.lua:", "the value.party[1].hero is a scene")
  raises(function() cop.save.write("kept", { on_load = print }) end, "the value.on_load is a function")
  equal(cop.save.read("kept"), { 1 })
end)

-- Written by hand from the format's description: {7, name = "a", at = cop.vec2(0.5, 0)}.
local FORMAT_1 = "copra table\0\1\2\0\0\0" .. "T\1\0\0\0"
  .. "\0\3\0\0\0" .. "i\1\0\0\0\0\0\0\0i\7\0\0\0\0\0\0\0" .. "s\4\0\0\0names\1\0\0\0a" .. "s\2\0\0\0atT\2\0\0\0"
  .. "\1\2\0\0\0" .. "s\1\0\0\0xd\0\0\0\0\0\0\224\63" .. "s\1\0\0\0yi\0\0\0\0\0\0\0\0"

case("format 1 opens", function()
  cop.save.write_bytes("old", 0, FORMAT_1)
  local loaded = cop.save.read("old")
  equal({ loaded, loaded.at:length() }, { { 7, name = "a", at = { x = 0.5, y = 0 } }, 0.5 })
end)

case("a save is never run, and one that is cut short or changed gives a message or a value", function()
  cop.save.write_bytes("code", 0, "return { ran = true }")
  equal({ cop.save.read("code") }, { nil, "failed", 0 })
  holds(take_errors()[1], "test_saves.lua:", '"code" was not written as a Lua value')
  for at = 1, #FORMAT_1 do
    cop.save.write_bytes("cut", 0, FORMAT_1:sub(1, at - 1))
    equal({ cop.save.read("cut"), #take_errors() }, { nil, 1 })
    cop.save.write_bytes("cut", 0, FORMAT_1:sub(1, at - 1) .. "\255" .. FORMAT_1:sub(at + 1))
    equal(cop.save.read("cut") == nil, #take_errors() == 1)
  end
end)

case("a stored value keeps its type", function()
  for _, value in ipairs({ 7, 7.0, false, "text", "a\0b", "copra table\0", -math.huge, { best = { 1, 2 } } }) do
    cop.storage.set("key", value)
    equal({ cop.storage.get("key", "fallback"), type(value) == "number" and math.type(cop.storage.get("key")) },
      { value, type(value) == "number" and math.type(value) })
  end
  cop.storage.set("key", 12)
  equal(cop.storage.int("key"), 12)
  cop.storage.set("key", nil)
  equal(cop.storage.get("key", "fallback"), "fallback")
end)

case("math.random draws the engine's numbers", function()
  cop.random.seed(5)
  local expected = { cop.random.int(1, 6), cop.random.int(-3, 3), cop.random.float(0, 1) }
  math.randomseed(5)
  equal({ math.random(6), math.random(-3, 3), math.random() }, expected)
  local seen = {}
  for _ = 1, 200 do
    seen[math.random(1 << 40, (1 << 40) + 2) - (1 << 40) + 1] = true
  end
  equal(seen, { true, true, true })
  equal(math.type(math.random(math.mininteger, math.maxinteger)), "integer")
  raises(function() math.random(2, 1) end, "no number from 2 to 1")
  raises(function() math.random(1.5) end, "whole numbers")
end)
