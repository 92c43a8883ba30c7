-- Odd uses of the module, each of which once went wrong. tests/lua_model looks for more.

case("a 0 in a def holds when another table follows the def", function(scene)
  local node = cop.custom_node(scene, { scale = 0 }, { name = "dots" })
  equal(node.scale, { x = 0, y = 0 })
end)

case("an emitter's settings can be given back, with their zeros and their defaults", function(scene)
  local emitter = cop.emitter(scene, { settings = { start_size = 9, end_size = 0, start_opacity = 0, end_opacity = 0 } })
  local settings = emitter.settings
  equal({ settings.end_size, settings.start_opacity }, { { value = 0, variance = 0 }, { value = 0, variance = 0 } })
  emitter.settings = settings
  equal(emitter.settings, settings)

  for _, preset in ipairs { "fountain", "fire", "smoke", "explosion", "snow", "rain", "sparks" } do
    local copy = cop.emitter(scene, { settings = cop.particle_preset(preset) })
    equal(copy.settings, cop.emitter(scene, { preset = preset }).settings)
  end
end)

case("a group is whole, or an error, if the collector empties its list", function(scene)
  -- Only in a large heap does it clear weak tables in the middle of a frame.
  local refused, ballast = 0, ("x"):rep(9 << 20)
  collectgarbage()
  for _ = 1, 40 do
    local weak = setmetatable({}, { __mode = "v" })
    collectgarbage("stop")
    for index = 1, 9000 do
      weak[index] = cop.delay(1)
    end
    collectgarbage("restart")
    local worked, group = pcall(cop.sequence, weak)
    if worked then
      scene:run(group):stop()
    elseif group:find("weak list") then
      refused = refused + 1
    end
  end
  equal({ refused > 0, #ballast, take_errors() }, { true, 9 << 20, {} })
end)

case("memory is steady while nodes, callbacks and shared things come and go", function(scene)
  local function churn()
    for _ = 1, 100 do
      local node = cop.sprite(scene, { texture = cop.texture { width = 1, height = 1, pixels = "rgba" } })
      node.own = { ("x"):rep(100) }
      node:on_update(function() return node end)
      node:listen("key", function() return node end)
      node:spawn(function() cop.wait_for("never") end)
      node:run(cop.call(function() return node end), cop.destroy_self())
      frames()
    end
    frames(3)
    collectgarbage()
    collectgarbage()
    return collectgarbage("count")
  end
  churn()
  local kilobytes = churn()
  churn()
  equal(churn(), kilobytes, 8)
end)

case("dead nodes are let go, and finalizers run, while the root is paused", function(scene)
  local held = setmetatable({ cop.node(scene) }, { __mode = "v" })
  local was_finalized, count = false, 0
  held[1]:destroy()
  setmetatable({}, { __gc = function() was_finalized = true end })
  cop.root().pause_mode = "all"
  local outcome
  scene:on_update(function()
    count = count + 1
    collectgarbage("step", 10000)
    if count == 60 then
      outcome = { held[1], was_finalized }
      cop.root().pause_mode = "none"
    end
  end)
  repeat frames() until outcome
  equal(outcome, { nil, true })
end)

case("an error whose __tostring fails is still reported, and only reported", function(scene)
  for _, to_text in ipairs { error, function() return {} end } do
    local spawned = scene:spawn(function() error(setmetatable({}, { __tostring = to_text })) end)
    holds(take_failure(), "test_misuse.lua:", "the error is a table")
    equal(spawned:is_alive(), false)
  end
end)

case("a mesh with no indices can be given its own triangles", function(scene)
  local mesh = cop.mesh(scene, { triangles = { vertices = { {}, { position = { 9, 0 } }, { position = { 0, 9 } } } } })
  mesh.triangles = mesh.triangles
  equal({ #mesh.triangles.vertices, mesh.triangles.indices }, { 3 })
end)

case("a callback that lasts does not hold the last node that it was given", function(scene)
  local held, heard = setmetatable({ cop.button(scene) }, { __mode = "v" }), 0
  cop.ui.set_feedback(function() heard = heard + 1 end)
  frames()
  held[1]:focus()
  cop.input.inject { type = "key", key = { code = "enter" } }
  cop.input.inject { type = "key", phase = "ended", key = { code = "enter" } }
  frames(2)
  held[1]:destroy()
  frames(10)
  collectgarbage()
  equal({ heard > 0, held[1] }, { true })
end)
