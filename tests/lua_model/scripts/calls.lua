-- Makes one call, or one use of a property, and checks what comes of it.
local api = require "api"
local cop = require "copra"
local dice = require "dice"
local garden = require "garden"
local host = require "host"
local junk = require "junk"
local objects = require "objects"
local values = require "values"

local calls = { depth = 0, successes = {}, callbacks_run = 0 }
-- Each coroutine that has made a call.
calls.threads = setmetatable({}, { __mode = "k" })
local MOST_DEPTH = 8
-- These give times and handles' ids, which differ from run to run.
local UNREPEATABLE = { ["cop.timing"] = true, ["cop.last_error"] = true }
-- It is all that these can do once the game has started.
local ALWAYS_ERRS = { ["cop.report_error"] = true, ["cop.fail"] = true }
-- They would end the round, so round.lua calls them, in its last turn.
calls.ENDINGS = { ["cop.quit"] = true, ["cop.fail"] = true }

-- Adds a result to the digest, and keeps the objects in it.
function calls.take(value, depth)
  if type(value) == "table" then
    local left = 40
    for key, each in next, depth < 3 and value or {} do
      left = left - 1
      if left < 0 then
        break
      end
      host.see(key)
      calls.take(each, depth + 1)
    end
  elseif type(value) == "userdata" then
    host.see(tostring(value))
    objects.admit(value)
  else
    host.see(value)
  end
end

local function check_error(name, message)
  local is_bare = message == "not enough memory" or message == "error in error handling"
  if name == "cop.wait_until" then
    -- It calls its condition at once, and whatever that raises comes straight out.
    return
  elseif type(message) ~= "string" then
    host.broken(("%s raised a %s"):format(name, type(message)))
  elseif not is_bare and not message:find("^[%w_]+%.lua:%d+: ") and not message:find("stack overflow") then
    host.broken(("%s raised an error that does not start with the script's place: %s"):format(name, message))
  end
  host.see(message)
end

-- Returns whether it worked with no error of either kind, its result, and whether it raised no error.
function calls.try(name, fn, ...)
  host.trace(calls.depth, name, ...)
  host.count_call(true)
  local errors = host.troubles()
  local outer = calls.under_way
  calls.under_way, calls.threads[coroutine.running()] = table.pack(name, fn, ...), true
  local returned, result = host.attempt(fn, ...)
  calls.under_way = outer
  local worked = returned and (host.troubles() == errors or ALWAYS_ERRS[name] or name:find("wait"))
  host.trace(calls.depth, worked and "->" or "-> error", result)
  if not returned then
    check_error(name, result)
  elseif name == "node:spawn" then
    junk.kept.spawned = result
  elseif not UNREPEATABLE[name] then
    calls.take(result, 0)
  end
  return worked, returned and result or nil, returned
end

function calls.note(name, worked)
  calls.successes[name] = worked and (calls.successes[name] or 0) + 1 or calls.successes[name]
end

local makers_of = { map_layer = { api.named["tilemap:layer"], api.named["tilemap:add_layer"] }, step = {},
  action = { api.named["node:run"] }, clip = { api.named["cop.clip"] } }
for _, entry in ipairs(api.entries) do
  local named = entry.name:match("^cop%.([%w_]+)$")
  local class = entry.makes_step and "step" or entry.makes == "node" and api.classes[named] and named
    or entry.makes ~= "node" and entry.makes
  while class and class ~= entry.class do
    makers_of[class] = makers_of[class] or {}
    table.insert(makers_of[class], entry)
    class = api.classes[class] and api.classes[class].base
  end
end

-- One that lives, which is made if there is none.
function calls.object_of(class)
  local found = class == "canvas" and junk.kept.canvas or values.living_or_dead(class)
  for _ = 1, makers_of[class] and calls.depth < MOST_DEPTH and 3 or 0 do
    if found then
      break
    end
    calls.call(dice.pick(makers_of[class]))
    found = objects.living(class)
  end
  return found
end

function values.makers.handle(field, call)
  if field.name == "scene" or field.name == "old_scene" then
    return field.name == "scene" and not dice.one_in(4) and select(2, calls.call(api.named["cop.scene"]))
      or calls.object_of("scene")
  elseif field.name == "parent" and dice.one_in(2) then
    return (select(2, calls.call(api.named["cop.director.scene"])))
  elseif call:find("^cop%..*_joint") or call == "cop.collider" then
    local body = dice.one_in(3) and select(2, calls.call(api.named["node:add_body"])) or calls.object_of("body")
    return host.inspect(body) == "body" and select(2, calls.call(api.named["body:node"], body)) or body
  end
  return calls.object_of(field.type.class)
end

local GROUPS = { "cop.sequence", "cop.together", "cop.ease", "cop.curved", "cop.repeated", "cop.on", "cop.call" }

local function make_step()
  if calls.depth < MOST_DEPTH and not dice.one_in(5) then
    local entry = dice.one_in(5) and api.named[dice.pick(GROUPS)] or dice.pick(makers_of.step)
    junk.kept.step = select(2, calls.call(entry)) or junk.kept.step
  end
  return junk.kept.step
end

function values.makers.steps()
  if dice.one_in(4) then
    local list = { make_step(), make_step(), cop.delay(0), cop.show() }
    return dice.one_in(8) and junk.spoil(list) or list
  end
  return make_step()
end

local function arguments_for(entry)
  local arguments, count = {}, #entry.parameters
  for place, field in ipairs(entry.parameters) do
    if not (field.may_be_nil and dice.one_in(6)) then
      arguments[place] = values.make(field, entry.name)
    end
  end
  if count > 0 and entry.parameters[count].type.reader == "vec2" and dice.one_in(3) then
    arguments[count], arguments[count + 1] = dice.between(-9, 60), dice.between(-9, 60)
    count = count + 1
  end
  if dice.odd() then
    arguments[count + 1] = junk.value()
    count = dice.between(0, count + 3)
  end
  return table.unpack(arguments, 1, count)
end

local function call_function(entry, receiver)
  if not entry.class then
    return calls.try(entry.name, entry.table[entry.key], arguments_for(entry))
  end
  local method = host.methods[entry.class][entry.key]
  if entry.key == "destroy_children" then
    garden.may_be_destroyed_by(receiver)
  end
  return calls.try(entry.name, method, receiver, arguments_for(entry))
end

local function get(owner, key)
  return owner[key]
end

local function set(owner, key, value)
  owner[key] = value
end

-- On a shared object that would make a field of the script's own, which the model does not know of.
local function set_part(owner, key, value)
  local class = host.inspect(owner[key])
  if not (class and api.classes[class].is_shared) then
    owner[key].x = value
  end
end

-- Where two values first differ, or nil.
local function difference(a, b)
  if math.type(a) == "float" and math.type(b) == "float" and a > 1e9 and math.abs(a - b) < 1e-3 then
    -- A time stops at about a century, and is rounded to a millisecond or a frame when it is set again.
    return nil
  elseif type(a) ~= "table" or type(b) ~= "table" then
    return not rawequal(a, b) and (" went from %s to %s"):format(a, b) or nil
  end
  for _, keys in ipairs { a, b } do
    for key in next, keys do
      local found = difference(rawget(a, key), rawget(b, key))
      if found then
        return "." .. key .. found
      end
    end
  end
end

-- It changes whenever anything but the call in hand may have changed a property.
local function disturbances()
  return calls.callbacks_run + select(2, host.troubles())
end

-- A view that is pulled past its end reads as that, and is put back within its content by an assignment.
local CLAMPED = { ["scroll_view.offset (property)"] = true }

-- What a property gives is what its getter does, and giving it back changes nothing.
local function check_round_trip(entry, owner)
  local before = disturbances()
  local worked, value = calls.try(entry.name, get, owner, entry.key)
  if not worked then
    return false
  end
  local _, _, was_taken = calls.try(entry.name .. " =", set, owner, entry.key, value)
  local getter = entry.getter and (entry.class and host.methods[entry.class] or owner)[entry.getter]
  local read = type(getter) == "function" and getter or function() return owner[entry.key] end
  local _, after, was_read = calls.try(entry.name, read, owner)
  local fault = not was_taken and " raises an error" or not CLAMPED[entry.name] and difference(value, after)
  if fault and was_read and disturbances() == before and not calls.is_deep then
    host.broken("when it is given its own value, " .. entry.name .. fault)
  end
  return true
end

local function use_property(entry, owner)
  -- On an object, that would set a field which the model does not know of.
  local assign = dice.one_in(12) and not entry.field.type.class and set_part or set
  local worked = calls.try(entry.name .. " =", assign, owner, entry.key, values.make(entry.field, entry.name))
  return check_round_trip(entry, owner) and worked
end

local function call_as_it_is(entry, receiver)
  if entry.field then
    local owner = entry.table or receiver or calls.object_of(entry.class)
    local class = host.inspect(owner)
    return (entry.table or class and api.is_a(class, entry.class)) and use_property(entry, owner)
  end
  if entry.class and not receiver then
    receiver = dice.odd() and junk.value() or calls.object_of(entry.class)
  end
  return call_function(entry, receiver)
end

-- With random arguments, and a random receiver unless one is given. Returns whether it worked, and its result.
function calls.call(entry, receiver)
  local depth = calls.depth
  calls.depth = depth + 1
  local worked, result = call_as_it_is(entry, receiver)
  calls.depth = depth
  calls.note(entry.name, worked)
  return worked, result
end

local function accepts(entry)
  return not calls.ENDINGS[entry.name] and entry.class ~= "canvas" and not entry.waits
end

local ordinary, by_class = {}, {}
calls.waits = {}
for _, entry in ipairs(api.entries) do
  ordinary[#ordinary + 1] = accepts(entry) and entry or nil
  calls.waits[#calls.waits + 1] = entry.waits and entry or nil
  local class = entry.class or entry.name:match("^cop%.(event)%.")
  if class and not entry.waits then
    by_class[class] = by_class[class] or {}
    table.insert(by_class[class], entry)
  end
end

-- Of three, one that has not worked yet in this round goes first.
local function choose(entries)
  local entry = dice.pick(entries)
  for _ = 1, 2 do
    entry = calls.successes[entry.name] and dice.pick(entries) or entry
  end
  return entry
end

-- Those that have not worked in this round, each until it has had a few tries.
local agenda, tries = table.move(ordinary, 1, #ordinary, 1, {}), {}

function calls.call_next()
  while #agenda > 0 do
    local index = dice.between(1, #agenda)
    local entry = agenda[index]
    tries[entry] = (tries[entry] or 0) + 1
    if not calls.successes[entry.name] and tries[entry] <= 4 then
      return calls.call(entry)
    end
    agenda[index] = agenda[#agenda]
    agenda[#agenda] = nil
  end
  return calls.call_any()
end

-- A name that is refused, or that a namespace lacks, cannot be assigned to. Any key can be read.
function calls.misuse_names()
  local object = objects.any()
  local member = object and dice.pick(api.classes[host.inspect(object)])
  local owner, key = dice.one_of(cop, cop.time, cop.director), dice.one_of("sclae", 1, true, junk.text(), object)
  if member and member.is_refused then
    owner, key = object, member.name
  end
  calls.try("a read of any key", get, object or cop, junk.value())
  if select(3, calls.try("an assignment to a wrong name", set, owner, key, junk.value())) then
    host.broken(("%s of %s could be assigned to"):format(key, owner))
  end
end

function calls.call_any()
  return calls.call(dice.one_in(50) and dice.pick(dice.one_of(by_class.canvas, calls.waits)) or choose(ordinary))
end

-- A method or a property of that class or of a base of it, on that object.
function calls.call_on(class, object)
  while api.classes[class] and api.classes[class].base and (not by_class[class] or dice.one_in(3)) do
    class = api.classes[class].base
  end
  return calls.call(choose(by_class[class]), object)
end

return calls
