-- The objects that calls have given, kept for later calls. Each is checked as it arrives: it is the one value of its
-- handle, and it has the fields that the script gave it.
local api = require "api"
local dice = require "dice"
local host = require "host"

local objects = {}
local POOL_SIZE = 8
local pools, dead = {}, {}
-- By class. The list of nodes, whose kinds differ, has them all.
local function pool_of(class)
  pools[class] = pools[class] or {}
  return pools[class]
end

-- Every object that has been seen and not yet collected, with the fields that it should have.
local seen = setmetatable({}, { __mode = "k" })

local function is_of_garden(object, class)
  return (class == "node" or class == "rectangle") and object.name:find("^plant ")
end

local function keep(list, object)
  list[#list < POOL_SIZE and #list + 1 or dice.between(1, POOL_SIZE)] = object
end

local function check_is_new(object, class, id)
  local kind = api.is_a(class, "node") and object:kind() or class
  if kind ~= class then
    host.broken(("%s is of the kind %s"):format(object, kind))
  end
  local family = api.is_a(class, "node") and "node" or class
  for _, other in ipairs(pool_of(family)) do
    if select(3, host.inspect(other)) == id then
      host.broken(("%s and %s are two values of one handle"):format(object, other))
    end
  end
end

function objects.check_fields(object)
  local fields, count = seen[object], 0
  for key, value in pairs(fields) do
    count = count + 1
    if not rawequal(object[key], value) then
      host.broken(("the field %s of %s is %s, and not %s"):format(key, object, object[key], value))
    end
  end
  for _ in pairs(object) do
    count = count - 1
  end
  if count ~= 0 then
    host.broken(("%s has fields that it was not given"):format(object))
  end
end

local function assign(object, key, value)
  object[key] = value
end

function objects.set_field(object)
  if seen[object] then
    local key = dice.one_of("health", "mine", ("long"):rep(20), 1, 2.5, true, objects.set_field)
    local value = dice.one_of(nil, false, dice.between(1, 9), "text" .. dice.between(1, 999), {})
    if host.attempt(assign, object, key, value) then
      seen[object][key] = value
    end
    objects.check_fields(object)
  end
end

function objects.admit(object)
  local class, is_alive, id = host.inspect(object)
  if not class or is_alive and is_of_garden(object, class) or object.tag_of_plant then
    return
  end
  if not seen[object] then
    seen[object] = {}
    if is_alive and not api.classes[class].is_part then
      check_is_new(object, class, id)
    end
  end
  while class do
    keep(is_alive and pool_of(class) or dead, object)
    class = is_alive and api.classes[class].base
  end
end

-- One that lives, or nil. Those found dead on the way are kept as such.
function objects.living(class)
  local pool = pool_of(class)
  while #pool > 0 do
    local index = dice.between(1, #pool)
    if select(2, host.inspect(pool[index])) then
      return pool[index]
    end
    keep(dead, table.remove(pool, index))
  end
end

function objects.is_admitted(value)
  return seen[value or false] ~= nil
end

function objects.dead()
  return dice.pick(dead)
end

function objects.any()
  return objects.living(dice.one_in(2) and "node" or dice.pick(host.classes).name)
end

function objects.forget_all()
  pools, dead = {}, {}
end

local noted = setmetatable({}, { __mode = "k" })

function objects.note_the_dead()
  for object in pairs(seen) do
    local class, is_alive = host.inspect(object)
    noted[object] = not is_alive and not api.classes[class].is_shared and not api.classes[class].is_part or nil
  end
end

-- For some frames after that, when the test holds none and the collector has run.
function objects.check_are_let_go()
  if next(noted) then
    host.broken(("%s is still held"):format((next(noted))))
  end
end

return objects
