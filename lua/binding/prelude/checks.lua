-- For the other files of the prelude, which run after this one.
local _, internal = ...
local type = type

---Raises an error at the script's line, unless the argument has that Lua type.
---@param call string
---@param name string
---@param value any
---@param wanted type
function internal.check(call, name, value, wanted)
  if type(value) ~= wanted then
    internal.raise(("%s: %s must be a %s, and not %s"):format(call, name, wanted, internal.describe(value)))
  end
end

---Likewise for the node of a method.
---@param call string
---@param value any
function internal.check_node(call, value)
  if type(value) ~= "userdata" then
    internal.raise(("%s: it needs a node, and not %s. Call it with a colon"):format(call, internal.describe(value)))
  end
end
