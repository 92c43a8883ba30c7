-- Hashes all that differs between machines in stock Lua. The other tests show that the results are right, and this one
-- that they are the same: every build must give the hashes at the end. A change to those breaks games' recordings.
-- luacheck: read globals test equal raises contains dice end_frame userdata

local roll = dice(2)
local hash = 0

local function note(...)
  local text = ""
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    text = text .. (math.type(value) == "float" and string.pack("d", value) or tostring(value))
  end
  for i = 1, #text do
    hash = (hash ~ text:byte(i)) * 0x100000001b3
  end
end

local built_in = {print, type, math.sin, string.rep, pairs, (coroutine.running())}
local makers = {
  function() return "key" .. roll(300) end,
  function() return ("long"):rep(roll(400)) end,
  function() return roll(1000) / 7 end,
  function() return roll(1 << 40) end,
  function() return built_in[roll(#built_in)] end,
  function() return {} end,
  function() return function() return roll end end,
  function() return coroutine.create(print) end,
  function() return userdata() end,
}

local function any_value()
  return makers[roll(#makers)]()
end

local function orders()
  local set, keys = {}, {}
  for step = 1, 20000 do
    local place = roll(200)
    if keys[place] and roll(2) == 1 then
      set[keys[place]] = not set[keys[place]] and step or nil
    else
      set[keys[place] or 0] = nil
      keys[place] = any_value()
    end
    if step % 200 == 0 then
      for key, value in pairs(set) do
        note(type(key) == "string" and #key or key, value)
      end
    end
  end
end

local function collections()
  local kept, weak = {}, {}
  for i, mode in ipairs {"k", "v", "kv"} do
    weak[i] = setmetatable({}, {__mode = mode})
  end
  for frame = 1, 700 do
    -- For a while the heap is large, so that allocation decides when weak tables are cleared.
    kept.ballast = frame < 300 and (kept.ballast or ("x"):rep(9 << 20)) or nil
    for _ = 1, frame < 400 and 50 or 2 do
      kept[roll(3000)] = any_value()
      weak[roll(3)][any_value()] = kept[roll(3000)]
      local number = roll(1000)
      kept[roll(3000)] = userdata {__gc = function() note(frame, number) end}
    end
    pcall(load("return 1 + {}"))
    note(next(weak[1]) == nil, frame % 50 == 0 and collectgarbage("step", 64))
    for _, value in pairs(weak[frame % 3 + 1]) do
      hash = hash * 31 + #type(value)
    end
    end_frame()
    note(frame)
  end
end

local function any_float()
  return (roll(1 << 40) / (1 << 39) - 1) * 2.0 ^ (roll(4) == 1 and roll(2090) - 1070 or roll(12) - 4)
end

local function maths()
  for _ = 1, 2000 do
    local x, y = any_float(), any_float()
    note(math.sin(x), math.cos(x), math.tan(x), math.asin(x), math.acos(x), math.atan(x, y), math.exp(x), math.log(x))
    note(math.log(x, y), math.abs(x) ^ y, x ^ roll(40), math.sqrt(x), math.fmod(x, y), x % y, x // y, x * y + x)
  end
end

local function text()
  for _ = 1, 1000 do
    local x = any_float()
    note(("%g %.3f %12.5e %a %q %s %x %5d"):format(x, x, x, x, x, x, roll(1 << 45), -roll(1 << 45)))
    note(tonumber(roll(1 << 45) .. "." .. roll(1 << 45) .. "e" .. roll(660) - 350))
    note(tonumber(("0x%x.%xp%d"):format(roll(1 << 45), roll(1 << 45), roll(2200) - 1150)))
  end
end

local function sorting()
  local items = {}
  for i = 1, 5000 do
    items[i] = {rank = math.min(i, 5000 - i) // 20, number = i}
  end
  table.sort(items, function(a, b) return a.rank < b.rank end)
  for _, item in ipairs(items) do
    note(item.number)
  end
end

local function depths()
  local depth = 0
  local function descend()
    depth = depth + 1
    descend()
  end
  note(pcall(descend), depth)
  note(pcall(string.gsub, "a", ".", function()
    local function again()
      depth = depth + 1
      return (("a"):gsub(".", again))
    end
    return again()
  end), depth)
end

local hashes = {}
for i, part in ipairs {orders, collections, maths, text, sorting, depths} do
  hash = 0
  part()
  hashes[i] = ("%016x"):format(hash)
end
print(table.concat(hashes, " "))
equal(table.concat(hashes, " ", 1, 3), "35d58b2b0ba38700 f43f2960f3d38223 f33f3d476ea33774")
equal(table.concat(hashes, " ", 4, 6), "fa45cc4c2372a4bd d8a94d6e1dde596d fd3d0b8553affe71")
