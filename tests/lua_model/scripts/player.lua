-- What a player does, and small scenes for it, which set off the callbacks that calls alone seldom would.
local api = require "api"
local callbacks = require "callbacks"
local calls = require "calls"
local cop = require "copra"
local dice = require "dice"
local host = require "host"
local objects = require "objects"
local values = require "values"

local player = {}
-- A list of events for each of the coming frames.
local coming = {}

local function later(frames, event)
  for index = #coming + 1, frames do
    coming[index] = {}
  end
  table.insert(coming[frames], event)
end

local function press(frames, code)
  later(frames, { type = "key", key = { code = code } })
  later(frames + 1, { type = "key", phase = "ended", key = { code = code } })
end

-- Up and to the left, in steps of that size.
local function drag(frames, id, across, up)
  for step, phase in ipairs { "began", "changed", "changed", "changed", "ended" } do
    local position = { 85 - across * step, 70 - up * step }
    later(frames + step, { type = "pointer", phase = phase, pointer = { id = id, position = position } })
  end
end

local function call(name, receiver)
  local worked, result = calls.call(api.named[name], receiver)
  return worked and result or nil
end

local function call_with(name, ...)
  local entry = api.named[name]
  local worked, result = calls.try(name, (entry.table or host.methods[entry.class])[entry.key], ...)
  calls.note(name, worked)
  return result
end

local function call_all(class, object)
  for _, entry in ipairs(object and api.entries or {}) do
    if entry.class == class and entry.key ~= "destroy" and entry.key ~= "remove" then
      calls.call(entry, object)
    end
  end
end

-- Gives a def every callback that the call's last parameter has.
local function with_callbacks(name, def)
  local parameters = api.named[name].parameters
  for _, field in ipairs(parameters[#parameters].type.fields) do
    def[field.name] = field.kind and values.make(field, name) or def[field.name]
  end
  return def
end

local ITEM_KIND = "cop.menu def items on_press"
local ITEMS = { "A", "B", "C" }
-- Each with what its def needs, how many children it needs, and the keys that work it. With none it is dragged.
local WIDGETS = {
  { "button", {}, 0, "enter" },
  { "toggle", {}, 0, "enter" },
  { "radio_group", { options = ITEMS }, 0, "down", "enter" },
  { "chooser", { options = ITEMS }, 0, "right" },
  { "slider", {}, 0, "right" },
  { "menu", {}, 0, "enter", "escape" },
  { "dialog", {}, 0, "enter" },
  { "panel", {}, 1, "escape" },
  { "scroll_view", {}, 3 },
  { "list", { count = 5 }, 0, "down", "enter" },
  { "page_view", {}, 2 },
  { "text_field", {}, 0, "a", "enter" },
  { "binding_button", { control = "a" }, 0, "enter", "c" },
}
local turn_of_widget, turns_to_next_widget = dice.between(0, #WIDGETS), 0

local function use_widget()
  turn_of_widget = turn_of_widget % #WIDGETS + 1
  local kind, needs, child_count = table.unpack(WIDGETS[turn_of_widget])
  local name, keys = "cop." .. kind, { table.unpack(WIDGETS[turn_of_widget], 4) }
  local def = with_callbacks(name, kind == "dialog" and {} or { position = { 50, 40 }, size = { 90, 70 } })
  for key, value in pairs(needs) do
    def[key] = value
  end
  if kind == "menu" or kind == "dialog" then
    def[kind == "menu" and "items" or "buttons"] = { { text = "A", on_press = callbacks.make(ITEM_KIND) } }
  end
  local scene = call("cop.scene")
  call_with("cop.director.replace", scene)
  local widget = call_with(name, scene, def)
  local focused = (kind == "menu" or kind == "radio_group") and (call_with("node:children", widget) or {})[1]
  for _ = 1, child_count do
    focused = call_with("cop.button", widget, { text = "AB", size = { 90, 70 } })
  end
  coming = { {} }
  player.focuses = kind ~= "dialog" and (focused or widget) or nil
  for index, key in ipairs(keys) do
    press(index + 1, key)
  end
  later(2, { type = "text", text = { utf8 = "A" } })
  if #keys == 0 or dice.one_in(8) then
    drag(1, 1, kind == "page_view" and 18 or 0, kind == "page_view" and 0 or 14)
  end
  turns_to_next_widget = #coming
end

local function use_controls()
  call("cop.control.listen")
  if dice.one_in(2) then
    call_with("cop.control.capture", cop.root(), with_callbacks("cop.control.capture", { name = "b", slot = 2 }))
  end
  press(1, dice.one_of("a", "a", "c", "f12", "escape"))
  press(3, dice.one_of("a", "b", "c"))
end

local function listen()
  local def = values.make({ type = api.types.listener_def, name = "def" }, "a listener")
  if type(def) == "table" and not getmetatable(def) then
    def.type, def.name = dice.one_of("key", "pointer", "pointer", "pointer"), nil
  end
  call_with("node:listen", dice.one_in(2) and cop.root() or call("cop.director.scene"), def)
  press(1, "a")
  drag(0, 2, dice.between(0, 9), 0)
end

local function crash_bodies()
  local scene = call("cop.director.scene")
  if scene and not call_with("node:physics", scene) then
    calls.try("cop.physics", cop.physics, scene, values.make(api.named["cop.physics"].parameters[2], "cop.physics"))
  end
  local nodes = {}
  for index = 1, 2 do
    nodes[index] = call_with("cop.rectangle", scene, { size = { 9, 9 }, position = { dice.between(0, 6), 0 } })
    call("node:add_body", nodes[index])
    call("node:add_hitbox", nodes[index])
  end
  local kind = dice.one_of("pivot", "distance", "wheel", "motor", "prismatic", "mouse", "spring")
  local joint = call_with("cop." .. kind .. "_joint", nodes[1], kind == "mouse" and {} or nodes[2])
  call_all("joint", joint)
  call_all("body", dice.one_in(4) and call_with("node:add_body", call_with("cop.node", scene, { size = { 9, 9 } })))
  call_all("collider", dice.one_in(3) and call_with("cop.collider", nodes[1]))
  call("joint:set_breaking", joint)
  calls.try("cop.hitboxes.each_overlap", cop.hitboxes.each_overlap, scene, nil, nil,
    values.make(api.named["cop.hitboxes.each_overlap"].parameters[4]))
end

local function animate()
  local sprite = call_with("cop.sprite", call("cop.director.scene"), { sheet_file = "hero.json" })
  call_with("sprite:play with a def", sprite,
    with_callbacks("sprite:play with a def", { animation = "blink", loops = 2, speed = 4 }))
  call("sprite:seek", sprite)
  call_with("rig:play_with", call_with("cop.rig", call("cop.director.scene"), { file = "puppet.json" }),
    with_callbacks("rig:play_with", { animation = "walk", loops = 2, speed = 4 }))
  call_with("sheet:add_animation", call("cop.sheet.load"), { name = "new", frames = { "green", "blue" } })
  call("node:retain", sprite)
  call("node:release", sprite)
  local custom = call("cop.custom_node")
  call_with("node:run", custom, cop.flip(true, false), cop.animate(0.01, { { image = "one.png" } }))
end

local function use_map()
  local tilemap = call_with("cop.tilemap", call("cop.director.scene"), { file = "world.tmx" })
  local layer = tilemap and call_with("tilemap:layer", tilemap, dice.one_of(1, 1, 2))
  call("map_layer:add_colliders", layer)
  for _ = 1, layer and 8 or 0 do
    calls.call_on("map_layer", layer)
  end
  call_with("tilemap:object_to_sprite", tilemap, 5)
  local map = tilemap and call_with("tilemap:map", tilemap)
  call_with("cop.map.object_outline", map and call_with("map:find_object_by_id", map, dice.between(1, 7)))
end

local function use_int_grid()
  local tilemap = call_with("cop.tilemap", call("cop.director.scene"), { file = "rooms.ldtk#a" })
  local layer = tilemap and call_with("tilemap:layer", tilemap, 1)
  if layer then
    call_with("map_layer:set_value", layer, { 1, 1 }, call_with("map_layer:find_value", layer, "b"))
    call_with("map_layer:set_value_role", layer, call_with("map_layer:value", layer, { 0, 2 }), "one_way")
    call_with("map_layer:value_role", layer, 1)
    calls.call_on("map_layer", layer)
  end
end

local function draw()
  local scene = call("cop.director.scene")
  call("node:on_draw", scene)
  call("shape:set_angles", call_with("cop.shape", scene, { type = "arc", radius = 9 }))
  call("shape:set_points", call_with("cop.shape", scene, { type = "polyline", points = { { 0, 0 }, { 9, 9 } } }))
  call("texture:draw", call("cop.target"))
  call("cop.pixels.request")
end

local function reload()
  call("cop.cache.listen")
  call_with("cop.cache.reload", dice.one_of("one.png", "hero.json", "Art/tiles.png", "world.tmx"))
end

local function use_coroutine()
  call("node:spawn", dice.one_in(2) and cop.root() or objects.living("node"))
  call_with("node:spawn", cop.root(), function()
    call_with("task:wait", call("node:after", cop.root()))
    call("cop.wait_for")
  end)
  for _ = 1, 2 do
    call("node:run_with", objects.living("node"))
    call("cop.emit")
  end
end

local SCENES = { use_controls, listen, crash_bodies, crash_bodies, animate, use_map, use_int_grid,
  draw, reload, use_coroutine,
  use_coroutine }

function player.play()
  turns_to_next_widget = math.max(turns_to_next_widget - 1, 0)
  if player.focuses then
    call_with("node:focus", player.focuses)
    player.focuses = nil
  elseif turns_to_next_widget == 0 then
    use_widget()
  end
  if dice.one_in(2) then
    dice.pick(SCENES)()
  end
  for _, event in ipairs(table.remove(coming, 1) or {}) do
    call_with("cop.input.inject", event)
  end
end

return player
