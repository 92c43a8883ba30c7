-- A node keeps its effects from the collector, which would release the handles that node:effects() gives.
local _, internal = ...
local node = internal.methods.node
local effects, is_alive = node.effects, node.is_alive

---@type table<any, any[]>
local kept = setmetatable({}, { __mode = "k" })

for _, name in ipairs({ "add_effect", "remove_effect", "clear_effects" }) do
  local change = node[name]
  node[name] = function(self, ...)
    local result = change(self, ...)
    kept[self] = is_alive(self) and effects(self) or nil
    return result
  end
end
