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
    local noun = wanted == "userdata" and name or wanted
    internal.raise(("%s: %s must be a %s, and not %s"):format(call, name, noun, internal.describe(value)))
  end
end
