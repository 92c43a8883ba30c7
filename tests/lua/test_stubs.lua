-- The type stubs declare just what the module has.
local registry = whole_debug.getregistry()
local internal = registry["copra.prelude"]

-- The names in each class of the stubs, each as a "function" or a "field".
local function read_stubs(...)
  local classes = {}
  for _, file in ipairs({ ... }) do
    local tables, class = {}, nil
    for line in cop.file.load("../../lua/stubs/" .. file):gmatch("[^\r\n]+") do
      local opened = line:gsub("%(partial%) ", ""):match("^%-%-%-@class ([%w_.]+)")
      local field = line:match("^%-%-%-@field ([%w_]+)")
      local variable = line:gsub("^local ", ""):match("^([%w_.]+) = {}$")
      local owner, name = line:match("^function ([%w_.]+)[.:]([%w_]+)%(")
      if opened then
        classes[opened] = classes[opened] or {}
        class = classes[opened]
      elseif field then
        class[field] = "field"
      elseif variable then
        tables[variable] = class
      elseif owner then
        local members = tables[owner]
        members[name] = "function"
      end
    end
  end
  return classes
end

local function names_in(...)
  local names = {}
  for _, members in ipairs({ ... }) do
    for name, value in next, members do
      if type(name) == "string" and not name:find("^__") and type(value) ~= "table" then
        names[name] = type(value) == "function" and "function" or "field"
      end
    end
  end
  return names
end

local function names_of_namespace(namespace)
  local _, properties = whole_debug.getupvalue(whole_debug.getmetatable(namespace).__index, 1)
  return names_in(namespace, properties)
end

local function compare(faults, class, declared, live)
  for name, kind in pairs(live) do
    if not declared or declared[name] ~= kind then
      faults[#faults + 1] = ("the stubs lack the %s %s.%s"):format(kind, class, name)
    end
  end
  for name, kind in pairs(declared or {}) do
    if not live[name] then
      faults[#faults + 1] = ("the module lacks the %s %s.%s"):format(kind, class, name)
    end
  end
end

case("the stubs and the module have the same namespaces, classes and names", function(scene)
  local stubs = read_stubs("copra.lua", "prelude.lua")
  local live = { copra = names_of_namespace(cop) }
  live["cop.coroutine"] = names_in(getmetatable(scene:spawn(function() end)))
  for name, namespace in pairs(cop) do
    live["copra." .. name] = type(namespace) == "table" and names_of_namespace(namespace) or nil
  end
  for name, members in pairs(internal.methods) do
    live["cop." .. name] = names_in(members)
  end

  local faults = {}
  for class, names in pairs(live) do
    compare(faults, class, stubs[class], names)
  end
  for class, declared in pairs(stubs) do
    -- The methods of a vector are functions of cop.vec2, and likewise for the other plain values.
    local functions = internal.metatables[class:sub(5)] and live["copra." .. class:sub(5)] or {}
    for name, kind in pairs(live[class] and {} or declared) do
      if (kind == "function" or class:find("^copra")) and not functions[name] then
        faults[#faults + 1] = ("the module lacks %s.%s"):format(class, name)
      end
    end
  end
  equal(table.concat(faults, "\n"), "")
  equal(stubs["cop.node"].position, "field")
end)

case("the stubs have all that is left of the debug library", function()
  equal(read_stubs("library.lua").debuglib, names_in(debug))
end)
