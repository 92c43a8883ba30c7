-- All that a script can call or assign to, as a list of entries: from the binding's tables, and from what the prelude
-- has added to them.
local cop = require "copra"
local host = require "host"
local recipes = require "recipes"

local api = { entries = {}, named = {}, classes = {}, types = {}, callback_kinds = {} }
local described = {}

local function type_at(pointer, owner)
  if not described[pointer] then
    local found = host.describe_type(pointer)
    described[pointer] = found
    for _, field in ipairs(found.fields) do
      field.type = type_at(field.type, owner .. " " .. field.name)
      field.kind = field.slot and (api.callback_kinds[field.slot] or owner .. " " .. field.name)
      api.callback_kinds[field.slot or 0] = field.kind
    end
  end
  return described[pointer]
end

for name, pointer in pairs(host.types) do
  api.types[name] = type_at(pointer, name)
end

local function parameters_of(pointer)
  local described_function = host.describe_function(pointer)
  local parameters = {}
  for _, field in ipairs(type_at(described_function.arguments, described_function.name).fields) do
    parameters[#parameters + 1] = field.shape ~= "out" and field.type ~= api.types.engine and field or nil
  end
  return parameters, described_function
end

-- A recipe's word is "name" or "name:type". A type that the binding does not have is one of values.lua's own.
local function parameters_in(recipe, name)
  local parameters = {}
  for word in recipe:gmatch("%S+") do
    local field_name, type_name = word:match("^([%w_]+):?(.*)$")
    type_name = type_name == "" and field_name or type_name
    local field = { name = field_name, shape = "value", type = api.types[type_name] or { reader = type_name } }
    field.kind = type_name == "callback" and name .. " " .. field_name or nil
    api.callback_kinds[#api.callback_kinds + 1] = field.kind
    parameters[#parameters + 1] = field
  end
  return parameters
end

local function add(entry)
  api.entries[#api.entries + 1] = entry
  api.named[entry.name] = api.named[entry.name] or entry
end

local function add_function(owner, key, pointer, name)
  local parameters, about = parameters_of(pointer)
  local result = about.result and type_at(about.result, name)
  if owner.class then
    table.remove(parameters, 1)
  end
  add { name = name, key = key, class = owner.class, table = owner.table, parameters = parameters,
    makes = about.part or result and result.class, makes_step = result == api.types.step }
  if about.with then
    add_function(owner, key, about.with, name .. " with a def")
  end
end

local function add_property(owner, member, name)
  local field = { name = member.name, shape = "value", type = api.types.float }
  if member.setter then
    field = parameters_of(member.setter)[member.place + (owner.class and 1 or 0)]
  end
  add { name = name, key = member.name, class = owner.class, table = owner.table, field = field,
    getter = member.getter and host.describe_function(member.getter).name:match("[%w_]+$") }
end

local function add_members(owner, members, functions)
  local known = {}
  for _, member in ipairs(members) do
    known[member.name] = member.fn
    if member.fn then
      add_function(owner, member.name, member.fn, owner.prefix .. member.name)
    elseif member.is_property then
      add_property(owner, member, owner.prefix:gsub(":$", ".") .. member.name .. " (property)")
    end
  end
  for key, value in pairs(functions) do
    local name = owner.prefix .. key
    if type(value) == "function" and (recipes[name] or not known[key]) then
      add { name = known[key] and name .. " in short" or name, key = key, class = owner.class, table = owner.table,
        parameters = parameters_in(recipes[name] or "anything anything", name), waits = key:find("^wait") }
    end
  end
end

for _, class in ipairs(host.classes) do
  api.classes[class.name] = class
  add_members({ class = class.name, prefix = class.name .. ":" }, class, host.methods[class.name])
end
for _, namespace in ipairs(host.namespaces) do
  local is_top = namespace.name == ""
  local functions = is_top and cop or cop[namespace.name]
  add_members({ table = functions, prefix = is_top and "cop." or "cop." .. namespace.name .. "." }, namespace, functions)
end
add_members({ table = math, prefix = "math." }, {}, { random = math.random, randomseed = math.randomseed })

-- Whether an object of the first class has the members of the second.
function api.is_a(class, wanted)
  while class and class ~= wanted do
    class = api.classes[class].base
  end
  return class ~= nil
end

return api
