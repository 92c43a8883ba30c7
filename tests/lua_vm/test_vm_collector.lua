-- When the collector runs, and when finalizers do.
-- luacheck: read globals test equal raises contains dice end_frame userdata

local function make_garbage()
  local last
  for i = 1, 30000 do
    last = {i}
  end
  return last
end

local function drop(finalizer)
  userdata {__gc = finalizer}
end

local function finish_cycle()
  repeat until collectgarbage("step")
end

-- Goes on to the end of a frame that has a clearing.
local function await_clearing()
  local weak = setmetatable({{}}, {__mode = "v"})
  repeat end_frame() until not weak[1]
end

test("finalizers wait for the frame's end, and the newest goes first", function()
  local order = ""
  for i = 1, 3 do
    drop(function() order = order .. i end)
  end
  finish_cycle()
  finish_cycle()
  equal(order, "")
  end_frame()
  equal(order, "321")
end)

test("a whole collection runs them at once", function()
  local count = 0
  for _ = 1, 300 do
    drop(function()
      collectgarbage()
      count = count + 1
    end)
  end
  collectgarbage()
  equal(count, 300)
end)

test("weak tables are cleared and finalizers run in every 600th frame, whatever the garbage", function()
  for _, garbage_period in ipairs {70, 190, 1000} do
    await_clearing()
    local by_key, by_value = setmetatable({[{}] = 1}, {__mode = "k"}), setmetatable({{}}, {__mode = "v"})
    local finalized = false
    drop(function() finalized = true end)
    for frame = 1, 600 do
      assert(next(by_key) and by_value[1] and not finalized)
      if frame % garbage_period == 0 then
        make_garbage()
      end
      end_frame()
    end
    assert(not next(by_key) and not by_value[1] and finalized)
  end
end)

test("in a large heap, frames alone bring a collection about, and so does garbage", function()
  local ballast = ("x"):rep(9 << 20)
  collectgarbage()
  local finalized = false
  drop(function() finalized = true end)
  for _ = 1, 620 do
    end_frame()
  end
  assert(finalized)
  local weak = setmetatable({{}}, {__mode = "v"})
  make_garbage()
  assert(not weak[1] and #ballast > 0)
end)

test("what only a weak table or a finalizer holds does not pile up", function()
  local cache, metatable = setmetatable({}, {__mode = "k"}), {__gc = function() end}
  for _, make in ipairs {
    function(i) cache[{}] = ("x"):rep(200000) .. i end,
    function(i) setmetatable({("x"):rep(200000) .. i}, metatable) end,
    function() cache[{}] = {("x"):rep(12000):byte(1, -1)} end,
  } do
    collectgarbage()
    for i = 1, 300 do
      make(i)
      end_frame()
      assert(collectgarbage("count") < 20 * 1024)
    end
  end
end)

test("a finalizer's error comes out of the frame's end, and loses no other", function()
  local finalized = false
  drop(function() finalized = true end)
  drop(function() error("too late") end)
  finish_cycle()
  local _, traceback = xpcall(end_frame, debug.traceback)
  contains(traceback, "too late")
  contains(traceback, "in metamethod '__gc'")
  assert(not finalized)
  end_frame()
  assert(finalized)
end)

test("a finalizer that makes more of its kind lets the frame end", function()
  local generations = 0
  local function breed()
    generations = generations + 1
    if generations < 3 then
      drop(breed)
      finish_cycle()
    end
  end
  drop(breed)
  collectgarbage()
  equal(generations, 1)
  end_frame()
  end_frame()
  equal(generations, 3)
end)

test("what waits for its finalizer stays whole, at any stage of a cycle", function()
  for steps = 0, 16 do
    local parts, finalized = setmetatable({}, {__mode = "k"}), 0
    local metatable = {__gc = function(self)
      assert(parts[self.part], "a part was freed")
      finalized = finalized + 1
      assert(finalized ~= 2500, "halfway")
    end}
    collectgarbage()
    collectgarbage("stop")
    for _ = 1, 5000 do
      parts[setmetatable({part = {}}, metatable).part] = true
    end
    repeat until collectgarbage("step")
    for _ = 1, steps do
      collectgarbage("step")
    end
    collectgarbage("restart")
    raises("halfway", end_frame)
    collectgarbage()
    equal(finalized, 5000)
  end
end)

test("a loop of garbage stays small within one frame", function()
  local text = ("x"):rep(1000)
  for _, make in ipairs {
    function(i) return {i} end,
    function(i) return "number " .. i end,
    function(i) return function() return i end end,
    function() return coroutine.wrap(print) end,
    function() return userdata() end,
    function() return text:upper() end,
    function() return load("return 1") end,
    function() return pcall(math.floor) end,
  } do
    collectgarbage()
    local before = collectgarbage("count")
    for i = 1, 30000 do
      make(i)
      assert(collectgarbage("count") < before + 1500)
    end
  end
end)

test("a large heap is collected a little at a time, and at most triples", function()
  local kept = {}
  for i = 1, 50000 do
    kept[i] = {x = i, y = i}
  end
  collectgarbage()
  local live = collectgarbage("count")
  local last = live
  for i = 1, 400000 do
    local place = i % #kept + 1
    kept[place] = {x = i, y = kept[place].x}
    local now = collectgarbage("count")
    assert(now < 3 * live and last - now < live / 10)
    last = now
  end
end)

test("the count is of real bytes", function()
  collectgarbage()
  collectgarbage("stop")
  local before = collectgarbage("count")
  local text = ("x"):rep(1 << 20)
  assert(math.abs(collectgarbage("count") - before - #text / 1024) < 1)
  collectgarbage("restart")
end)

test("it can be stopped, and other modes change nothing", function()
  local weak = setmetatable({}, {__mode = "v"})
  collectgarbage("stop")
  weak[1] = {}
  make_garbage()
  for _ = 1, 600 do
    end_frame()
  end
  assert(weak[1] and not collectgarbage("isrunning"))
  collectgarbage("restart")
  equal(collectgarbage("generational"), "incremental")
  equal(collectgarbage("incremental", 1000, 1), "incremental")
  await_clearing()
  equal(weak[1], nil)
end)

test("a table with weak keys and values keeps a new metatable", function()
  local weak = setmetatable({}, {__mode = "kv"})
  local ballast = {}
  for i = 1, 10000 do
    ballast[i] = {}
  end
  for _ = 1, 3 do
    local seen = setmetatable({}, {__mode = "v"})
    repeat
      assert(seen[1] == nil or seen[1] == getmetatable(weak))
      seen[1] = {__mode = "kv"}
      setmetatable(weak, seen[1])
      local has_ended = collectgarbage("step")
      assert(seen[1] and #ballast > 0)
    until has_ended
  end
end)
