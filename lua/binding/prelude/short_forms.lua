-- Short ways to write the commonest timers and listeners.
local _, internal = ...
local node = internal.methods.node
local listen, timer, type = node.listen, node.timer, type

---@param self any
---@param seconds number
---@param fn function
---@return any task
function node.after(self, seconds, fn)
  internal.check_node("node:after", self)
  internal.check("node:after", "seconds", seconds, "number")
  internal.check("node:after", "fn", fn, "function")
  return timer(self, { delay = seconds, times = 1, fn = fn })
end

---@param self any
---@param seconds number
---@param fn function
---@return any task
function node.every(self, seconds, fn)
  internal.check_node("node:every", self)
  internal.check("node:every", "seconds", seconds, "number")
  internal.check("node:every", "fn", fn, "function")
  return timer(self, { interval = seconds, fn = fn })
end

---@param self any
---@param def table|string A def, or the type of event.
---@param fn? function
---@return any listener
function node.listen(self, def, fn)
  if type(def) == "string" then
    internal.check("node:listen", "fn", fn, "function")
    return listen(self, { type = def, fn = fn })
  elseif fn ~= nil and type(def) == "table" then
    return listen(self, setmetatable({ fn = fn }, { __index = def }))
  end
  return listen(self, def)
end

---@param self any
---@param name string
---@param fn fun(self: any, data: any)
---@return any listener
function node.on_event(self, name, fn)
  internal.check_node("node:on_event", self)
  internal.check("node:on_event", "name", name, "string")
  internal.check("node:on_event", "fn", fn, "function")
  return listen(self, { name = name, fn = function(owner, event) return fn(owner, event.custom.data) end })
end
