-- Objects: identity, properties, the script's own fields, and what happens when they die.

local function pixel()
  return cop.texture { pixels = { "#ffffff" }, width = 1, height = 1 }
end

case("one object is one value, and carries its own fields", function(scene)
  cop.rectangle(scene, { size = { 2, 3 }, name = "guard" }).health = 3
  collectgarbage()
  frames(2)
  local guard = scene:find("guard")
  equal(guard.health, 3)
  equal(({ [guard] = "found" })[scene:children()[1]], "found")
  equal(guard.parent, scene)
  equal(guard:kind(), "rectangle")
  equal(scene:find("nobody"), nil)
  local fields = {}
  for key, value in pairs(guard) do
    fields[key] = value
  end
  equal(fields, { health = 3 })
end)

case("properties reach the engine", function(scene)
  local node = cop.node(scene, { position = { 1, 2 } })
  node.x, node.rotation, node.opacity, node.z, node.visible = 5, 90, 0.5, 7, false
  equal({ node.position, node.rotation, node.opacity, node.z, node:is_visible() }, { { x = 5, y = 2 }, 90, 0.5, 7, false })
  equal(node:to_world({ 1, 0 }), { x = 5, y = 3 })
  node.position = { x = 8, y = 9 }
  equal({ node.x, node.y, node.position[1], node.position[2] }, { 8, 9, 8, 9 })
  node:set_position(3, 4)
  node.scale, node.anchor, node.z = 2, "bottom", 3.0
  equal({ node.x, node.y, node.scale, node.anchor, node.z }, { 3, 4, { x = 2, y = 2 }, { x = 0.5, y = 1 }, 3 })
  cop.time.scale = 0.5
  equal(cop.time.scale, 0.5)
  cop.time.scale = 1
end)

case("moving a node through x and y makes no garbage", function(scene)
  local node = cop.node(scene)
  node.speed = 0
  local function move()
    for _ = 1, 1000 do
      node.speed = node.speed + 1
      node.x, node.y, node.rotation = node.x + 1, node.y + node.speed, node.rotation + 1
      node:set_position(node.x, 0)
      node.visible = not node.visible
    end
  end
  move()
  collectgarbage()
  move()
  local before = collectgarbage("count")
  move()
  equal(collectgarbage("count"), before)
  equal(node.x, 3000)
end)

case("assigning to a field of a property sets the property, but a copy stays a copy", function(scene)
  local node = cop.node(scene, { position = { 1, 2 } })
  node.position.x = node.position.y * 5
  node.scale[2] = -1
  node.tint.a = 128
  equal({ node.position, node.scale, node.tint.a }, { { x = 10, y = 2 }, { x = 1, y = -1 }, 128 })
  node.position.x, node.y = 20, 30
  equal(node.position, { x = 20, y = 30 })

  local copy = node.position
  copy.x = 99
  local kept = { at = node.position }
  kept.at.x = 98
  node.start = node.position
  node.start.x = 97
  equal({ node.x, copy.x, kept.at.x, node.start.x }, { 20, 99, 98, 97 })

  local emitter = cop.emitter(scene, { preset = "fire" })
  emitter.settings.speed.value = 12
  equal(emitter.settings.speed.value, 12)
end)

case("a field of the script's own hides a method, on that object alone", function(scene)
  local bat, other = cop.node(scene), cop.node(scene)
  bat.kind, bat.body = "bat", other
  equal({ bat.kind, bat.body, other:kind() }, { "bat", other, "node" })
  bat.kind = nil
  equal(bat:kind(), "node")
end)

case("each kind of node has its own properties, and leaves the other names to the script", function(scene)
  local sprite = cop.sprite(scene, { texture = pixel() })
  sprite.text, sprite.speed, sprite.velocity, sprite.enabled = "mine", 5000, 3, "yes"
  equal({ sprite.text, sprite.speed, sprite.velocity, sprite.enabled }, { "mine", 5000, 3, "yes" })
  sprite.flip_y = true
  sprite.flip_x = true
  equal({ sprite:is_flipped_x(), sprite:is_flipped_y() }, { true, true })
  local label = cop.label(scene, { text = "a" })
  label.text = 42
  equal({ label.text, label:metrics().grapheme_count }, { "42", 2 })
end)

case("another engine's name for a property is refused, with the right one", function(scene)
  local sprite, label = cop.sprite(scene, { texture = pixel() }), cop.label(scene)
  for name, right in pairs { alpha = "`opacity`", color = "`tint`", angle = "`rotation`", width = "`size.x`", xScale = "`scale.x`" } do
    raises(function() sprite[name] = 1 end, "sprite." .. name .. " cannot be set", right)
    equal(sprite[name], nil)
  end
  raises(function() label.colour = "#f00" end, "set `color`")
  label.color = "#f00"
  equal(label.color, { r = 255, g = 0, b = 0, a = 255 })
end)

case("a def's field that is no property cannot be assigned to", function(scene)
  raises(function() cop.node(scene).hidden = true end, "test_objects.lua:", "node.hidden cannot be set", "visible")
  raises(function() cop.button(scene).on_press = print end, "button.on_press cannot be set")
  raises(function() cop.time.scael = 1 end, 'cop.time has no property "scael"', '"scale"')
end)

case("a node's body is an object of its own", function(scene)
  cop.physics(scene, { gravity = { 0, 0 } })
  local crate = cop.rectangle(scene, { size = { 10, 10 } })
  equal(crate.body, nil)
  local body = crate:add_body { velocity = { 60, 0 } }
  equal({ crate.body, body:node(), body.type }, { body, crate, "dynamic" })
  crate.body.velocity.y = 120
  body.angular_damping = 2
  equal({ body.damping, body.angular_damping }, { 0, 2 })
  frames(30)
  equal(crate.position, { x = 30, y = 60 }, 0.01)
  body:remove()
  equal(crate.body, nil)
end)

case("a dead node gives the engine's error with the script's line, and raises nothing", function(scene)
  local node = cop.node(scene)
  node.health = 1
  node:destroy()
  local line = debug.getinfo(1, "l").currentline
  node.x = 5
  equal(node.rotation, 0)
  node:set_parent(scene)
  local errors = take_errors()
  equal(#errors, 3)
  for i, each in ipairs(errors) do
    holds(each, ("test_objects.lua:%d: cop_node_"):format(line + i))
  end
  equal({ node:is_alive(), node.health }, { false, 1 })
  holds(tostring(node), "node: ", "(gone)")
end)

case("a dead node's fields and callbacks are let go", function(scene)
  local kept = setmetatable({}, { __mode = "k" })
  do
    local node, field, upvalue, of_step = cop.node(scene), {}, {}, {}
    kept[field], kept[upvalue], kept[of_step] = true, true, true
    node.field = field
    node:on_update(function() return upvalue end)
    node:run(cop.forever(cop.delay(0.01), cop.call(function() return of_step end)))
  end
  collectgarbage()
  frames(3)
  local count = 0
  for _ in pairs(kept) do
    count = count + 1
  end
  equal(count, 3)
  cop.root():cancel_tasks()
  scene:destroy_children()
  frames(4)
  collectgarbage()
  equal(next(kept), nil)
end)

case("the collector releases a texture that nothing names, and never one that is shown", function(scene)
  collectgarbage()
  frames(2)
  local before = cop.stats().images
  for _ = 1, 10 do
    pixel()
  end
  local sprite = cop.sprite(scene, { texture = pixel() })
  equal(cop.stats().images, before + 11)
  collectgarbage()
  frames(2)
  equal({ cop.stats().images, sprite.size }, { before + 1, { x = 1, y = 1 } })
end)

case("a method that is called with a dot says so", function(scene)
  raises(function() scene.find("hero") end, "node:find: it needs a node", "colon")
  raises(function() scene.run(cop.delay(1)) end, "it needs a node, and not a step", "colon")
  equal(getmetatable(scene), "scene")
end)
