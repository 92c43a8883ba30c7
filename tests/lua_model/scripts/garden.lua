-- A tree of nodes that only this file changes, so that its model is exact. Random calls know them by their names, and
-- leave them alone. The model holds no node: the binding must keep them, with their fields.
local cop = require "copra"
local dice = require "dice"
local host = require "host"

-- round.lua sets `watcher`, which makes a callback.
local garden = {}
local MOST_PLANTS = 14
local top, plants, planted, is_busy

-- Siblings are in order of z, and then of when they came to it.
local function place(plant, parent)
  local siblings = parent.children
  local index = #siblings + 1
  while index > 1 and siblings[index - 1].z > plant.z do
    index = index - 1
  end
  table.insert(siblings, index, plant)
  plant.parent = parent
end

local function remove_from(list, plant)
  for index, each in ipairs(list) do
    if each == plant then
      table.remove(list, index)
    end
  end
end

local function uproot(plant)
  while plant.children[1] do
    uproot(plant.children[1])
  end
  remove_from(plant.parent.children, plant)
  remove_from(plants, plant)
end

local function node_of(plant)
  return plant.parent and top:find(plant.name) or top
end

local function is_under(plant, ancestor)
  return plant == ancestor or plant.parent ~= nil and is_under(plant.parent, ancestor)
end

-- Each changes the model, and returns a function that does the same to the nodes.
local changes = {}

changes[1] = function(parent)
  planted = planted + 1
  local plant = { name = "plant " .. planted, children = {}, z = dice.between(-1, 1), x = 0 }
  local parent_node, watcher = node_of(parent), dice.one_in(3) and garden.watcher()
  plants[#plants + 1] = plant
  place(plant, parent)
  return function()
    local node = cop.rectangle(parent_node, { name = plant.name, z = plant.z })
    if node then
      node.tag_of_plant = plant.name
      return watcher and node:watch(watcher)
    end
  end
end

changes[2] = function(plant, node)
  local is_doomed = plant.parent and (#plants >= MOST_PLANTS or dice.one_in(3))
  if is_doomed then
    uproot(plant)
    return function()
      node:destroy()
      return node:is_alive() and host.broken("a node has outlived its end")
    end
  end
  return changes[1](plant)
end

changes[3] = function(plant, node)
  local parent = dice.pick(plants)
  local parent_node = node_of(parent)
  if not is_under(parent, plant) and parent ~= plant.parent then
    remove_from(plant.parent.children, plant)
    place(plant, parent)
    return function() node:set_parent(parent_node) end
  end
end

changes[4] = function(plant, node)
  local z = dice.between(-1, 1)
  if plant.parent and z ~= plant.z then
    remove_from(plant.parent.children, plant)
    plant.z = z
    place(plant, plant.parent)
    return function() node.z = z end
  end
end

changes[5] = function(plant, node)
  local x, seeds = dice.between(-9, 9), dice.one_of(nil, 1, "many")
  plant.x, plant.seeds = x, seeds
  return dice.one_in(2) and function() node.x, node.seeds = x, seeds end
    or function() node.position.x, node.seeds = x, seeds end
end

-- Each node gets a new table that only it holds, at whatever point the collector has come to.
local function check_and_renew_soil(plant, node)
  if (node.soil and node.soil[1]) ~= plant.soil then
    host.broken(("%s has lost a table of its own"):format(node))
  end
  plant.soil = dice.between(1, 999)
  node.soil = { plant.soil }
end

local function check(plant, node)
  check_and_renew_soil(plant, node)
  local children = node:children()
  local agrees = node.tag_of_plant == plant.name and node.seeds == plant.seeds and node.x == plant.x and node.z == plant.z
    and #children == #plant.children and node:child_count() == #children and rawequal(node, node_of(plant))
  if not agrees then
    host.broken(("%s is not as the model of %s says"):format(node, plant.name))
  end
  for index, child in ipairs(children) do
    if not rawequal(child.parent, node) then
      host.broken(("%s is not the parent of its child %s"):format(node, child))
    end
    check(plant.children[index], child)
  end
end

local function abandon()
  local old = top
  top = nil
  if old and old:is_alive() then
    host.attempt(old.destroy, old)
  end
end

-- Random calls cannot reach the garden but through the root.
function garden.may_be_destroyed_by(receiver)
  if top and select(3, host.inspect(receiver)) == select(3, host.inspect(cop.root())) then
    top = nil
  end
end

local function change()
  if not top then
    top = cop.node(cop.root(), { name = "plant 0" })
    if not top then
      return
    end
    top.tag_of_plant, planted = "top", 0
    plants = { { name = "top", children = {}, z = 0, x = 0 } }
  end
  local plant = dice.pick(plants)
  local apply = dice.pick(changes)(plant, node_of(plant))
  local _, refused = host.troubles()
  local returned, message = host.attempt(apply or function() end)
  if select(2, host.troubles()) ~= refused then
    abandon()
  elseif not returned then
    host.broken(message)
  elseif top then
    check(plants[1], top)
  end
end

-- Callbacks that a change sets off leave the garden alone.
function garden.tend()
  if not is_busy and not garden.is_closed and cop.root() then
    is_busy = true
    change()
    is_busy = false
  end
end

function garden.close()
  garden.is_closed = true
  abandon()
end

return garden
