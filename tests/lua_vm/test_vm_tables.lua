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
