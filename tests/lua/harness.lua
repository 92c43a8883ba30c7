-- Runs the cases of a test_*.lua in turn, each in a scene of its own. A case fails on any error that it does not take.
local cases, errors = {}, {}

-- `body` gets the scene, which is running.
function case(name, body)
  cases[#cases + 1] = { name = name, body = body }
end

-- Goes on that many frames later, after their actions and updates. Default: 1.
function frames(count)
  for _ = 1, count or 1 do
    coroutine.yield()
  end
end

local function show(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local parts = {}
  for key, each in pairs(value) do
    parts[#parts + 1] = tostring(key) .. " = " .. show(each)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ", ") .. "}"
end

local function same(a, b, tolerance)
  if type(a) == "number" and type(b) == "number" then
    return a == b or math.abs(a - b) <= tolerance
  elseif type(a) ~= "table" or type(b) ~= "table" then
    return rawequal(a, b)
  end
  for key, each in next, a do
    if not same(each, rawget(b, key), tolerance) then
      return false
    end
  end
  for key in next, b do
    if rawget(a, key) == nil then
      return false
    end
  end
  return true
end

-- Tables are compared by what they hold.
function equal(found, expected, tolerance)
  if not same(found, expected, tolerance or 0) then
    error(("found %s, and expected %s"):format(show(found), show(expected)), 2)
  end
end

local function check_text(text, level, ...)
  for _, part in ipairs({ ... }) do
    if not tostring(text):find(part, 1, true) then
      error(("found %s, and expected it to hold %s"):format(show(text), show(part)), level)
    end
  end
end

function holds(text, ...)
  check_text(text, 3, ...)
end

-- The function raises a Lua error, which holds each of the texts.
function raises(fn, ...)
  local worked, message = pcall(fn)
  if worked then
    error("no error was raised", 2)
  end
  check_text(message, 3, ...)
  return message
end

-- The engine's errors since the last call.
function take_errors()
  local taken = errors
  errors = {}
  return taken
end

local function run_all()
  local failed = 0
  for _, each in ipairs(cases) do
    local scene = cop.scene()
    cop.director.replace(scene)
    frames()
    local worked, message = xpcall(each.body, debug.traceback, scene)
    message = not worked and message or take_failure() or take_errors()[1]
    take_errors()
    print((message and "FAILED  " or "ok      ") .. each.name .. (message and "\n" .. tostring(message) or ""))
    failed = failed + (message and 1 or 0)
  end
  all_passed = failed == 0 and #cases > 0
  cop.quit()
end

cop.run {
  design_size = { 640, 360 },
  on_error = function(message) errors[#errors + 1] = message end,
  on_start = function()
    local run = coroutine.wrap(run_all)
    local clock = cop.node(cop.root(), { name = "harness" })
    clock:on_update { fn = function() run() end, priority = 1000000, real_time = true }
    run()
  end,
}
