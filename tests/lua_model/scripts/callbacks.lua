-- The functions that the test gives as callbacks, and all that they may do when they run.
local api = require "api"
local calls = require "calls"
local cop = require "copra"
local dice = require "dice"
local garden = require "garden"
local host = require "host"
local junk = require "junk"
local objects = require "objects"
local values = require "values"

-- `reactions_left` bounds the work of a turn, since callbacks set off more callbacks.
local callbacks = { runs = {}, reactions_left = 0 }
-- Each one that has been made and not yet collected, with its kind.
local alive = setmetatable({}, { __mode = "k" })

local function raise()
  error(dice.one_of("planted", "planted %s\0", nil, 12, {}, junk.kept.step,
    setmetatable({}, { __tostring = dice.one_of(function() return "planted" end, function() return {} end, raise) })), 0)
end

-- Takes away what the calls that are under way were given.
local function meddle()
  for given in pairs(values.in_flight) do
    for key in next, given do
      rawset(given, key, dice.one_of(nil, nil, "x", 1e30))
    end
  end
  junk.kept.step = nil
end

local function collect()
  host.attempt(collectgarbage, dice.one_in(12) and "collect" or "step")
end

local function end_object(subject)
  local object = subject or objects.any()
  local class = host.inspect(object)
  for _, key in ipairs { "destroy", "cancel", "release", "stop", "remove" } do
    local entry = class and api.named[(api.is_a(class, "node") and "node" or class) .. ":" .. key]
    if entry then
      return calls.call(entry, object)
    end
  end
end

local function in_coroutine()
  local thread = coroutine.create(calls.call_any)
  local resumed, message = coroutine.resume(thread)
  if not resumed then
    error(message, 0)
  end
  coroutine.close(thread)
end

local function yield()
  if not coroutine.isyieldable() or callbacks.is_spawned[coroutine.running()] then
    coroutine.yield()
  end
end

local function leave_finalizer()
  setmetatable({}, { __gc = callbacks.make("a finalizer") })
end

local function use_subject(subject)
  local class = host.inspect(subject)
  return class and calls.call_on(class, subject)
end

local function use_spawned()
  local spawned, key = junk.kept.spawned, dice.one_of("cancel", "is_alive", "wait")
  return spawned and calls.try("coroutine:" .. key, spawned[key], spawned)
end

local function set_own_field(subject)
  objects.set_field(subject or objects.any())
end

-- The test's own books may be cut short at any point too, so the checks that trust them rest meanwhile.
local function go_deep(fn)
  local depth, was_deep, was_closed = calls.depth, calls.is_deep, garden.is_closed
  calls.is_deep, garden.is_closed = true, true
  local returned, message = pcall(fn)
  if not returned and not message:find("stack overflow") and not message:find("not enough memory") then
    host.broken(message)
  end
  host.arm(false)
  calls.depth, calls.is_deep, garden.is_closed = depth, was_deep, was_closed
end

-- While there are echoes left, each callback does nothing but make this call again.
local echoed, echoes_left = nil, 0

local function echo()
  echoes_left = echoes_left - 1
  calls.try(table.unpack(echoed, 1, echoed.n))
end

-- Runs away through whichever call has set off this callback.
local function start_echoes()
  local call = calls.under_way
  if call and not echoed and not call[1]:find("wait") and not call[1]:find("destroy_children") then
    echoed, echoes_left = call, 100
    go_deep(echo)
    echoed, echoes_left = nil, 0
  end
end

local REACTIONS = { start_echoes, calls.call_any, calls.call_any, calls.call_any, use_subject, use_subject, use_subject, end_object,
  garden.tend, raise, meddle, collect, in_coroutine, yield, leave_finalizer, use_spawned, set_own_field }
-- What a turn does between callbacks.
callbacks.CHORES = { garden.tend, garden.tend, garden.tend, in_coroutine, leave_finalizer, use_spawned, set_own_field,
  set_own_field, end_object, calls.misuse_names }
callbacks.is_spawned = setmetatable({}, { __mode = "k" })

local function may_react(odds)
  local may = callbacks.reactions_left > 0 and calls.depth < 12 and dice.one_in(odds)
  callbacks.reactions_left = callbacks.reactions_left - (may and 1 or 0)
  return may
end

-- Returns the first argument, if it is an object that random calls may have.
local function take_arguments(kind, ...)
  for place = 1, select("#", ...) do
    local value = select(place, ...)
    if host.inspect(value) == "canvas" then
      junk.kept.canvas = value
      while may_react(1) and calls.call_on("canvas", value) ~= nil and not dice.one_in(4) do
        callbacks.reactions_left = callbacks.reactions_left + dice.between(0, 1)
      end
    elseif type(value) == "table" and getmetatable(value) and rawget(value, "phase") then
      junk.kept.event = value
      host.see(value.type)
      if may_react(2) then
        calls.call_on("event")
      end
    elseif not kind:find("on_error") then
      calls.take(value, 0)
    end
  end
  return objects.is_admitted((...)) and (...) or nil
end

local function answer(kind)
  if dice.odd() then
    return junk.value()
  end
  return kind:find("name_of") and "key " .. dice.between(1, 99) or kind:find("condition") and dice.one_in(3)
    or not kind:find("condition") and dice.number(1, 2)
end

local function wait_a_while()
  callbacks.is_spawned[coroutine.running()] = true
  for _ = 1, callbacks.reactions_left > 0 and dice.between(1, 4) or 0 do
    calls.call(callbacks.reactions_left > 0 and dice.pick(calls.waits) or api.named["cop.wait"])
  end
end

local function run(kind, ...)
  -- A script that is still running at the halt goes on, and it is that script which starts a coroutine.
  if kind ~= "node:spawn fn" then
    host.count_call(false)
  end
  host.see(kind)
  calls.callbacks_run = calls.callbacks_run + 1
  callbacks.runs[kind] = (callbacks.runs[kind] or 0) + 1
  host.trace(calls.depth, "in", kind, ...)
  if echoes_left > 0 then
    echo()
    return 1
  end
  local subject = take_arguments(kind, ...)
  if kind == "node:spawn fn" then
    wait_a_while()
  end
  -- A kind that has seldom run is seldom left to do nothing.
  while may_react(callbacks.runs[kind] < 10 and 2 or 12) do
    dice.pick(REACTIONS)(subject)
  end
  return answer(kind)
end

function callbacks.make(kind)
  local function callback(...)
    local was_armed = host.arm(false)
    local result = run(kind, ...)
    host.arm(was_armed)
    return result
  end
  alive[callback] = kind
  return callback
end

function values.makers.callback(field)
  return callbacks.make(field.kind)
end

-- For when the engine has ended, and the collector has run. Only those of cop.run are kept for good.
function callbacks.check_are_let_go()
  for _, kind in pairs(alive) do
    if not kind:find("^engine_def") then
      host.broken("a callback is still held: " .. kind)
    end
  end
end

local function descend(levels)
  if levels == 0 then
    return calls.call_any()
  end
  return pcall(descend, levels - 1)
end

local function emit_for_ever()
  local listener = cop.root():listen { name = "again", fn = function() coroutine.wrap(cop.emit)("again") end }
  cop.emit("again")
  return listener and listener:cancel()
end

local function nest_for_ever(parent)
  local node = parent and cop.node(parent)
  return node and node:watch(function(_, event) return event == "enter" and nest_for_ever(node) end) and node
end

-- The arguments fill the stack sooner.
local function recurse_in_lua(node, ...)
  return node.x + node:child_count() + recurse_in_lua(node, ...)
end

local RUNAWAYS = {
  -- Lua allows 200 nested calls of C, so these calls are made with few left or none.
  function()
    for levels = 190, 198 do
      descend(levels)
    end
  end,
  emit_for_ever,
  function()
    local node = nest_for_ever(cop.root())
    return node and node:destroy()
  end,
  function() recurse_in_lua(cop.root(), table.unpack({}, 1, dice.between(300, 400))) end,
}

function callbacks.run_away()
  go_deep(dice.pick(RUNAWAYS))
end

return callbacks
