-- Values that are wrong for their place, and tables that are right but for some trick.
local cop = require "copra"
local dice = require "dice"
local objects = require "objects"

local junk = {}
-- The last event, canvas, step and coroutine that the test was given. The first two are soon over.
junk.kept = {}

local function planted()
  error("planted in a metamethod")
end

local TRAPS = { __index = planted, __newindex = planted, __len = planted, __pairs = planted, __tostring = planted,
  __call = planted, __eq = planted, __lt = planted, __concat = planted, __name = "planted" }

function junk.number()
  local size = dice.one_of(0, 0.0, 1, 0.5, 1e-45, 1e-20, 1000, 65536, 1e7, 1 << 31, (1 << 31) - 1, 1 << 32, 1 << 53,
    math.maxinteger, math.mininteger, 2.0 ^ 63, 1e30, 3.4e38, 1e39, 1.7e308, math.huge, 0 / 0)
  return dice.one_in(3) and -size or size
end

-- Any of these may become a path to write to, so none leads out of the working folder.
function junk.text()
  local text = dice.one_of("", "x", "12", "ab ", "\xFF\xFE", "\xC3", "\xED\xA0\x80", "a\0b", "%s%n%999d", "\n", "#12",
    "#ffc857", "[color=#ff0000]", "a/", "__index")
  return text:rep(dice.one_in(5) and dice.one_of(50, 300, 2000) or 1)
end

local function looped()
  local list = {}
  list[1], list.x, list.group, list.settings, list.collider = list, list, list, list, list
  return dice.one_in(2) and list or setmetatable({}, { __index = list })
end

local function own_prototype()
  local class = {}
  class.__index = class
  return setmetatable(class, class)
end

local function deep()
  local list = {}
  for _ = 1, 300 do
    list = { list }
  end
  return list
end

local makers = {
  junk.number, junk.number, junk.text, objects.any, objects.dead, objects.dead, looped, own_prototype, deep,
  function() return dice.one_of(nil, true, false, planted, cop.node, cop.time, (coroutine.running())) end,
  function() return junk.kept[dice.one_of("event", "canvas", "step", "spawned")] end,
  function() return dice.one_of({}, { {} }, { 1 }, { 1, 2, 3, 4, 5, 6, 7 }, { x = 1 }, { [0] = 1, [2] = 2 }) end,
  function() return { junk.number(), junk.number() } end,
  function() return setmetatable({}, TRAPS) end,
  function() return setmetatable({}, { __index = objects.any() }) end,
}

function junk.value()
  return (dice.pick(makers)())
end

local function lengthen(list)
  local count = #list
  for index = count + 1, count > 0 and dice.one_of(9, 40, 300, 300, 3000) or 0 do
    list[index] = list[index - count]
  end
  return list
end

local function make_hole(list)
  list[dice.between(1, #list + 1)] = nil
  list[#list + dice.one_of(2, 1 << 40)] = list[1]
  return list
end

local function add_key(list)
  list[dice.one_of("postion", "", "name\0", ("long"):rep(40), 1, 0, 1.5, true, list)] = junk.value()
  return list
end

local function inherit(list)
  for _ = 1, dice.one_of(1, 1, 3, 40) do
    list = setmetatable({}, { __index = list })
  end
  return list
end

-- The collector may empty it while the binding reads it.
local function weaken(list)
  return setmetatable(list, { __mode = "kv" })
end

local tricks = { lengthen, lengthen, make_hole, add_key, inherit, inherit, weaken, weaken,
  function(list) return setmetatable(list, TRAPS) end }

function junk.spoil(list)
  return dice.pick(tricks)(list)
end

return junk
