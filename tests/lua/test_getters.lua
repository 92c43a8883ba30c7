-- Properties whose getters give tables, lists and shared things.

-- What is assigned comes back, and assigning what was read changes nothing.
local function check(object, values)
  for name, value in pairs(values) do
    object[name] = value
    local read = object[name]
    equal(read, value)
    object[name] = read
    equal(object[name], value)
  end
end

local function pixel()
  return cop.texture { pixels = { "#ffffff" }, width = 1, height = 1 }
end

case("lists come back as they were assigned", function(scene)
  check(cop.chooser(scene, { options = { "one" } }), { options = { "easy", "", "hard" } })
  local line = cop.shape(scene, { type = "polyline", points = { { 0, 0 }, { 1, 1 } } })
  check(line, { points = { { x = 1, y = 2 }, { x = 3, y = 4 }, { x = 5, y = 6 } } })
end)

case("a setter of two values keeps the one that is not assigned", function(scene)
  local label = cop.label(scene, { text = "a", outline_width = 2 })
  label.outline_color = "#ff0000"
  equal(label.outline_width, 2)
  local panel = cop.nine_slice(scene, { texture = pixel(), flip_x = true })
  panel.flip_y = true
  equal({ panel.flip_x, panel.flip_y }, { true, true })
end)

case("a shared thing comes back as the same value", function(scene)
  local texture = pixel()
  local sprite = cop.sprite(scene, { texture = texture })
  local frame = sprite.frame
  equal(frame.texture, texture)
  sprite.frame = frame
  equal(sprite.frame.texture, texture)
  check(sprite, { shader = cop.shader.create { source = "vec4 shade(vec2 uv) { return vec4(1.0); }" } })
  check(cop.label(scene, { text = "a" }), { font = cop.font.built_in(), language = "zh-TW" })
end)

case("changing one field of a node's theme leaves the rest to those above", function(scene)
  local menu = cop.node(scene)
  menu.theme = { font = cop.font.built_in() }
  menu.theme.gap = 3
  scene.theme = { padding = 9 }
  equal({ menu.theme.font, menu:theme_in_use().gap, menu:theme_in_use().padding }, { cop.font.built_in(), 3, 9 })
end)
