-- The order of a table's keys.
-- luacheck: read globals test equal raises contains dice end_frame userdata

local objects = {print, type, math.sin, (coroutine.running()), true, 0.5, -3, 1 << 40}
for i = 1, 10 do
  for _, object in ipairs {{}, function() return i end, userdata(), coroutine.create(print), i, i + 0.25} do
    objects[#objects + 1] = object
  end
end

-- Strings are made afresh, so that the collector can free one that is no longer a key.
local function key_of(number)
  if number % 3 == 0 then
    return objects[number // 3]
  end
  return (number % 3 == 1 and "key" or ("long"):rep(12)) .. number
end

-- Sets and clears keys at random, and gives the orders in which they were found.
local function churn(seed, between)
  local roll, set, present, orders = dice(seed), {}, {}, {}
  local range = roll(3 * #objects)
  for step = 1, 600 do
    local number = roll(range)
    local value = roll(2) == 1 and number or nil
    present[number] = value or false
    if step % 2 == 0 then
      set[key_of(number)] = value
    else
      rawset(set, key_of(number), value)
    end
    between(step)
    if step % 20 == 0 then
      local count = 0
      for key, found in pairs(set) do
        assert(key == key_of(found) and present[found])
        orders[#orders + 1] = found
        count = count + 1
      end
      for other = 1, range do
        assert(set[key_of(other)] == (present[other] or nil))
        count = count - (present[other] and 1 or 0)
      end
      equal(count, 0)
    end
  end
  return table.concat(orders, " ")
end

test("the order does not depend on when the collector runs", function()
  collectgarbage("stop")
  for seed = 1, 30 do
    local undisturbed = churn(seed, function() end)
    equal(churn(seed, function(step) return step % 13 == 0 and collectgarbage() end), undisturbed)
    equal(churn(seed, function() collectgarbage("step") end), undisturbed)
  end
  collectgarbage("restart")
end)

test("a key can be cleared and set again in the middle of pairs", function()
  local set = {}
  for number = 1, 64 do
    set["key" .. number] = 0
  end
  for key, visits in pairs(set) do
    set[key] = nil
    collectgarbage()
    set[key] = visits + 1
  end
  for number = 1, 64 do
    equal(set["key" .. number], 1)
  end
end)

test("clearing and setting a field makes no garbage", function()
  local guard = {x = 1, y = 2, health = 3, target = 4}
  collectgarbage()
  local before = collectgarbage("count")
  for _ = 1, 100 do
    guard.x, guard.y, guard.health, guard.target = nil, nil, nil, nil
    guard.target, guard.health, guard.y, guard.x = 4, 3, 2, 1
  end
  equal(collectgarbage("count"), before)
  equal(guard.health, 3)
end)

local function keys_of(set)
  local keys = {}
  for key in pairs(set) do
    keys[#keys + 1] = key
  end
  return keys
end

local function same_list(actual, expected)
  equal(#actual, #expected)
  for i, key in ipairs(expected) do
    assert(rawequal(actual[i], key))
  end
end

test("once it has an object as a key, a table keeps its keys in the order in which they came", function()
  local makers = {
    function() return {} end,
    function(i) return function() return i end end,
    function() return coroutine.create(print) end,
    function() return userdata() end,
    function(i) return "key" .. i end,
    function(i) return ("long" .. i):rep(12) end,
    function(i) return -i end,
    function(i) return i + 0.5 end,
  }
  for seed = 1, 10 do
    local roll, set, expected = dice(seed), {[print] = 0}, {print}
    for step = 1, 2000 do
      -- It grows, and then dwindles.
      if #expected > 0 and roll(10) <= (step < 1000 and 3 or 8) then
        set[table.remove(expected, roll(2) == 1 and 1 or roll(#expected))] = nil
      else
        expected[#expected + 1] = makers[roll(#makers)](step)
        set[expected[#expected]] = step
      end
      assert(rawequal(next(set), expected[1]))
      if step % 100 == 0 then
        collectgarbage("step")
        same_list(keys_of(set), expected)
      end
    end
  end
end)

test("each key is visited once while they are being cleared and collected", function()
  local set, visits = {}, 0
  for i = 1, 200 do
    set[i % 2 == 0 and "key" .. i or {}] = i
  end
  for key, value in pairs(set) do
    visits = visits + 1
    equal(value, visits)
    set[key] = nil
    collectgarbage(visits % 8 == 0 and "collect" or "count")
    set[key] = visits % 3 == 0 and value or nil
  end
  equal(visits, 200)
  equal(select(2, next(set)), 3)
  raises("invalid key to 'next'", next, set, {})
end)

test("a key that is set again is found by a traversal that has seen it missing", function()
  local first, second = {}, {}
  local set = {[first] = 1, [-1] = 2, [second] = 3}
  set[first], set[-1] = nil, nil
  equal(next(set), second)
  set[-1] = 2
  equal(next(set), -1)
  set[first] = 1
  equal(next(set), first)
end)

test("a list that is also a set stays a list", function()
  local both = {[type] = 0, ("abc"):byte(1, 3)}
  for i = 4, 1000 do
    local item = {}
    both[#both + 1.0], both[item] = item, i
  end
  equal(#both, 1000)
  local count = 0
  for key, value in pairs(both) do
    if math.type(key) then
      count = count + 1
      equal(key, count)
      equal(count > 3 and both[value] or value - 96, count)
    end
  end
  equal(count, 1000)
  raises("index is nil", function() both[nil] = 1 end)
  raises("index is NaN", function() both[0 / 0] = 1 end)
end)

test("a set whose members come and go, and going through it, take no memory", function()
  local pool, set = {}, {}
  for i = 1, 1000 do
    pool[i] = {}
  end
  collectgarbage("stop")
  local before
  for i = 1, 6000 do
    set[pool[i % 1000 + 1]], set[pool[(i - 20) % 1000 + 1]] = true, nil
    for member in pairs(set) do
      assert(member)
    end
    local now = collectgarbage("count")
    before = i <= 100 and now or before
    assert(now == before)
  end
  collectgarbage("restart")
end)
