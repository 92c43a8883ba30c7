-- What people write who are used to other engines. Each either works, or says what to write.

case("a timer with a delay of 0 is called at once, and then at its interval", function(scene)
  local calls = 0
  scene:timer { delay = 0, interval = 0.5, fn = function() calls = calls + 1 end }
  frames(2)
  equal(calls, 1)
  frames(28)
  equal(calls, 1)
  frames(2)
  equal(calls, 2)
end)

case("0 is 0 in a curve, and comes back as 0", function(scene)
  equal(cop.curve.at({ easing = "in_back", amount = 0 }, 0.5), 0.5 ^ 3, 1e-6)
  equal(cop.camera(scene, { zoom = 0 }).zoom, 0)
end)

case("changing one of an emitter's settings leaves the defaults of the others", function(scene)
  local emitter = cop.emitter(scene, { settings = { burst = 1 } })
  emitter.settings.rate = 5
  local settings = emitter.settings
  equal({ settings.lifetime.value, settings.start_size.value, settings.start_opacity.value }, { 1, 16, 1 })
  local fire = cop.particle_preset("fire")
  equal(cop.emitter(scene, { settings = fire }).settings, cop.emitter(scene, { preset = "fire" }).settings)
end)

case("an argument too many is an error, but a call that takes nothing can be a callback", function(scene)
  raises(function() cop.key.is_down("a", "left") end, 'no use for argument 2, which is the string "left"')
  raises(function() scene:set_position(1, 2, 3) end, "node:set_position: it has no use for argument 3")
  raises(function() scene:set_rotation(1, nil, 3) end, "argument 3")
  raises(function() cop.scene { name = "title" } end, "cop.scene: it has no use for argument 1")
  raises(function() cop.emit("hit", 1, 2) end, "one value")
  raises(function() cop.director:push(scene) end, "with a dot")
  raises(function() cop.director:pop() end, "with a dot")
  equal({ scene.x, scene.rotation }, { 0, 0 })
  scene:set_rotation(5, nil)
  local node = cop.node(scene)
  node:after(0, node.destroy)
  scene:after(0, cop.layout.update)
  frames(2)
  equal(node:is_alive(), false)
end)

case("any argument that is a vector, a cell or a rectangle may be its numbers", function(scene)
  equal(cop.vec2.distance(0, 0, 3, 4), 5)
  equal(cop.vec2.lerp({ 0, 0 }, 4, 8, 0.5), { x = 2, y = 4 })
  equal(cop.rect.grow(1, 2, 3, 4, 1), { x = 0, y = 1, width = 5, height = 6 })
  local box = cop.node(scene, { size = { 10, 10 }, position = { 50, 50 } })
  box:add_hitbox()
  equal(cop.hitboxes.query_point(scene, 52, 48)[1].node, box)
  equal(#cop.hitboxes.query_box(scene, 0, 0, 60, 60, 2), 0)
  raises(function() cop.rect.grow(1, 2, "3", 4, 1) end, "rect.width must be a number")
  raises(function() cop.rect.center(1, 2, 3) end, "rect must be {x, y, width, height}")
end)

case("cells and rectangles compare by their numbers, and cells add up", function(scene)
  local map = cop.map { image = "../../examples/hello/hero.png", tile_width = 8, tile_height = 8 }
  local layer = cop.tilemap(scene, { map = map }):find("tiles")
  layer:set_tile(3, 2, 1)
  local cell = layer:cell_at(layer:cell_center(2, 2))
  equal(cell == layer:cell_at(layer:cell_center(cell)), true)
  equal({ layer:tile(cell), layer:tile(cell + { 1, 0 }) }, { 0, 1 })
  raises(function() layer:tile(0.5, 1) end, "cell.x must be a whole number")
  equal({ scene:bounds() == scene:bounds(), scene:bounds() == scene:bounds():grow(1) }, { true, false })
end)

case("a colour in any form is a paint, and a string is a menu's item", function(scene)
  for _, red in ipairs { "#f00", { 255, 0, 0 }, cop.color.hex(0xff0000), { fill = { 255, 0, 0 } } } do
    equal(cop.shape(scene, { size = { 4, 4 }, paint = red }).paint.fill, { r = 255, g = 0, b = 0, a = 255 })
  end
  equal(cop.menu(scene, { items = { "Play", { text = "Quit" } } }):children()[1].text, "Play")
end)

case("the saves are a list", function()
  cop.save.write("habits", 1)
  equal(cop.save.list(), { "habits" })
  cop.save.remove("habits")
end)

case("a listener's function may follow its def", function(scene)
  local heard
  scene:listen({ name = "coin", priority = 1 }, function(_, event) heard = event.custom.data end)
  cop.emit("coin", 5)
  equal(heard, 5)
end)

case("a handler cannot be assigned, as it would never be called", function(scene)
  raises(function() function scene.on_update() end end, "scene.on_update cannot be set: call on_update(function)")
  raises(function() cop.progress(scene).texture = 1 end, "call set_frame{ texture = ... }")
  raises(function() scene.after(1, print) end, "node:after", "with a colon")
end)

case("only a name that is close is offered", function(scene)
  raises(function() cop.node(scene, { x = 1 }) end, 'no field "x". That is a property')
  raises(function() cop.rectangle(scene, { color = "#f00" }) end, "Its fields are: size, position,", "tint")
  raises(function() cop.node(scene, { pos = 1 }) end, 'Did you mean "position"?')
  raises(function() cop.key.is_down("lshift") end, 'Did you mean "left_shift"?')
  raises(function() scene:listen("coin", print) end, "The names are: ")
  raises(function() cop.gamepad.is_down(1, "a") end, "The names are: south, east")
end)

case("a call of what is no method says why", function(scene)
  local node = cop.node(scene)
  node:spawn(function() node:set_positon(node.x > 0 and 1 or math.abs(2), 2) end)
  holds(take_failure(), 'this node has no such method. Did you mean "set_position"?')
  node:after(0, function() return node:position() end)
  frames(2)
  holds(take_failure(), "it is a property, so write .position")
  node.scene = scene
  node:spawn(function() node:scene() end)
  holds(take_failure(), 'your own field "scene" hides the method')
  node:spawn(function() ({}):fly() end)
  equal(take_failure():find(";"), nil)
end)

case("a node keeps its effects from the collector, until they are taken off", function(scene)
  local watched = setmetatable({}, { __mode = "v" })
  for i, name in ipairs { "blur", "glow", "waves" } do
    watched[i] = cop.effect(name)
    scene:add_effect(watched[i])
  end
  local function count_kept()
    collectgarbage()
    collectgarbage()
    return (watched[1] and 1 or 0) + (watched[2] and 1 or 0) + (watched[3] and 1 or 0)
  end
  equal(count_kept(), 3)
  equal(scene:effects()[1]:float("radius"), 12)
  scene:remove_effect(scene:effects()[1])
  equal({ #scene:effects(), count_kept() }, { 2, 2 })
  scene:clear_effects()
  equal(count_kept(), 0)
end)

case("each of a shader's samplers and of a theme's skins keeps its texture from the collector", function(scene)
  local function picture() return cop.texture { width = 1, height = 1, pixels = { "#fff" } } end
  local shader = cop.shader { source = "uniform sampler2D a, b; vec4 shade(vec2 uv) { return texture(a, uv); }" }
  shader:set_texture("a", picture())
  shader:set_texture("b", picture())
  scene.theme = { skins = { { part = "panel", texture = picture() }, { part = "button", texture = picture() } } }
  collectgarbage()
  collectgarbage()
  equal({ shader:texture("a"):is_alive(), shader:texture("b"):is_alive() }, { true, true })
  scene.theme.font_size = 12
  equal({ scene.theme.font_size, scene.theme.skins[1].texture:is_alive() }, { 12, true })
end)
