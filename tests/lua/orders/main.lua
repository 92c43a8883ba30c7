-- A game that draws all that stock Lua leaves to chance or to the machine, so that its recording replays only where
-- each is the same. Each row of marks shows the numbers that one function below has given in this frame.
local cop = require "copra"

local MARKS = 24
local scene

local function sum_of(text)
  local sum = 0
  for i = 1, #text do
    sum = (sum * 31 + text:byte(i)) % 1000003
  end
  return sum
end

local function values_of(map)
  local values = {}
  for _, value in pairs(map) do
    values[#values + 1] = value
  end
  return values
end

-- The lowest bits of a float, which a position would round away.
local function last_bits(number)
  return string.unpack("<I2", string.pack("<d", number))
end

-- Gives a row of a table whose keys come from `make_key`. In each frame one is removed, added again, or replaced.
local function churn(make_key)
  local keys, map = {}, {}
  return function(frame)
    local index = math.random(40)
    local key = keys[index]
    if key and map[key] then
      map[key] = nil
    else
      keys[index] = key and frame % 3 > 0 and key or make_key(frame)
      map[keys[index]] = frame
    end
    return values_of(map)
  end
end

local by_weak_key = setmetatable({}, { __mode = "k" })
local weak_values = setmetatable({}, { __mode = "v" })
local finalized = {}
local walkers = {}

local rows = {
  churn(function(frame) return "key " .. frame end),
  churn(function(frame) return ("a string too long to be interned "):rep(2) .. frame end),
  churn(function() return cop.node(scene) end),
  churn(function() return {} end),
  churn(function(frame) return function() return frame end end),
  churn(function() return coroutine.create(print) end),
  churn(function(frame) return frame * 0.37 end),
  churn(function(frame) return frame << 33 | frame end),

  -- What is weak goes when the collector runs, and garbage of many sizes paces that.
  function(frame)
    for i = 1, 20 do
      local garbage = { ("x"):rep(frame % 50 * i), { i, i, i }, function() return i end }
      by_weak_key[garbage] = frame * i
      weak_values[i + frame % 4 * 20] = garbage
    end
    return { #values_of(weak_values), table.unpack(values_of(by_weak_key)) }
  end,

  function(frame)
    setmetatable({}, { __gc = function() finalized[#finalized + 1] = frame end })
    return { #finalized, table.unpack(finalized, math.max(#finalized - MARKS, 1)) }
  end,

  function(frame)
    local x, bits = frame * 0.731, {}
    for i, number in ipairs { math.sin(x), math.cos(x * 1e6), math.tan(x), math.atan(x, 3), math.exp(x % 40),
      math.log(x), x ^ 1.37, 2.5 ^ -(x % 30), math.asin(x % 1), math.sqrt(x), math.fmod(x, 0.1) } do
      bits[i] = last_bits(number)
    end
    return bits
  end,

  function()
    return { math.random(1000), math.random(-5, 1 << 40), last_bits(math.random()) }
  end,

  -- Lua picks pivots at random in a long list that is badly split.
  function(frame)
    local list, order = {}, {}
    for i = 1, 300 do
      list[i] = { rank = i % 150 == 0 and 0 or math.min(i, 300 - i) // (frame % 9 + 2), id = i }
    end
    table.sort(list, function(a, b) return a.rank < b.rank end)
    for i, item in ipairs(list) do
      order[i] = item.id
    end
    return order
  end,

  function(frame)
    walkers[coroutine.wrap(function()
      for step = 1, frame % 13 + 1 do
        coroutine.yield(step * math.random(100))
      end
    end)] = true
    local steps = {}
    for walker in pairs(walkers) do
      local step = walker()
      steps[#steps + 1] = step
      walkers[walker] = step and true
    end
    return steps
  end,

  function(frame)
    local sums = {}
    for i, value in ipairs { {}, function() return frame end, print, coroutine.create(print), scene, frame / 7,
      ("%p %.17g %a"):format({}, frame / 3, frame / 3), 0 / 0, "Z" < "a" } do
      sums[i] = sum_of(tostring(value))
    end
    return sums
  end,
}

local function add_row(y, numbers_of)
  local marks, frame = {}, 0
  for i = 1, MARKS do
    local color = ("#%02x%02x%02x"):format(90 + y % 160, 10 * i, 255 - y)
    marks[i] = cop.rectangle(scene, { size = { 2, 8 }, position = { 0, y }, tint = color })
  end
  cop.node(scene):on_update(function()
    frame = frame + (cop.key.is_down("space") and 3 or 1)
    local sums = {}
    for i, number in ipairs(numbers_of(frame)) do
      local place = (i - 1) % MARKS + 1
      sums[place] = ((sums[place] or 0) + number) * 97 % 2521
    end
    for i, mark in ipairs(marks) do
      mark.x = 2 + (sums[i] or 0) / 8
    end
  end)
end

cop.run { title = "Orders", design_size = { 320, 180 }, on_start = function()
  scene = cop.scene()
  for i, row in ipairs(rows) do
    add_row(i * 11, row)
  end
  cop.director.push(scene)
end }
