-- Functions as callbacks: steps, listeners, widgets and drawing, and errors inside them.

case("groups are values, which any number of nodes can run", function(scene)
  local hop = cop.sequence(cop.ease("in_quad", cop.move_by(0.5, { 100, 0 })), { cop.delay(0.25), cop.move_by(0.25, 0, 8) })
  local once, twice = cop.node(scene), cop.node(scene)
  local action = once:run(hop)
  twice:run(cop.together(cop.repeated(2, hop), cop.ease("in_quad", cop.sequence(cop.rotate_by(2, 360)))))
  frames(15)
  equal({ once.x, twice.rotation }, { 25, 360 / 64 }, 1e-3)
  frames(105)
  equal({ once.position, twice.position, action:is_alive() }, { { x = 100, y = 8 }, { x = 200, y = 16 }, false }, 1e-3)
  raises(function() once:run(hop, "jump") end, "steps[2] must be a step")
  raises(function()
    for _ = 1, 40 do
      hop = cop.sequence(hop, hop)
    end
  end, "more than the 30000")
end)

case("a step's functions and arrays outlive the collector", function(scene)
  local node, heard = cop.node(scene), {}
  local function note(_, value)
    heard[#heard + 1] = value or "call"
  end
  local clip = cop.clip(cop.follow_path(0.1, { { 0, 0 }, { 5, 0 } }, function(...) note(...) end))
  node:run_with({ on_finish = function() note(node, "finish") end },
    cop.play(clip), cop.call(function(...) note(...) end),
    cop.curved({ fn = function(t) return t * t end }, cop.move_by(0.2, { 0, 100 })))
  clip:release()
  for _ = 1, 12 do
    collectgarbage()
    frames()
  end
  equal(node.position, { x = 5, y = 25 }, 1e-2)
  frames(7)
  equal(heard, { 1, 2, "call", "finish" })
end)

case("a listener gets a table, and answers through it", function(scene)
  local heard, kept = {}, nil
  scene:listen { type = "key", priority = -1, fn = function(owner, event)
    heard[#heard + 1] = { owner, event.type, event.phase, event.key.code, event.pointer }
    event:stop()
    kept = event
  end }
  scene:listen { type = "key", fn = function() heard[#heard + 1] = "stopped too late" end }
  cop.input.inject { type = "key", key = { code = "space" } }
  frames()
  equal(heard, { { scene, "key", "began", "space" } })
  equal(cop.key.is_down("space"), true)
  raises(function() kept:stop() end, "only inside its listener")
  cop.input.inject { type = "key", phase = "ended", key = { code = "space" } }
end)

case("a custom event carries any value", function(scene)
  local sent, heard = {}, {}
  scene:listen { name = "hit", fn = function(_, event) heard[#heard + 1] = { event.custom.data } end }
  cop.emit("hit", sent)
  cop.emit("hit")
  cop.emit("hit", false)
  equal({ heard[1][1] == sent, heard[2], heard[3] }, { true, {}, { false } })
end)

case("each item of a menu has its own function", function(scene)
  local heard = {}
  local menu = cop.menu(scene, {
    items = {
      { text = "Play", name = "play", on_press = function() heard[#heard + 1] = "play" end },
      { text = "Quit", name = "quit", on_press = function(button) heard[#heard + 1] = button.text end },
    },
    on_choose = function(self) heard[#heard + 1] = self:choice() end,
  })
  collectgarbage()
  menu:find("quit"):press()
  menu:find("play"):press()
  equal(heard, { "Quit", 2, "play", 1 })
end)

case("a node of the script's own kind draws on a canvas", function(scene)
  local kept
  cop.custom_node(scene, { position = { 50, 50 } }, { name = ("dots"):rep(20), draw = function(_, canvas)
    canvas:draw_rect({ 0, 0, 4, 4 }, "#fff")
    canvas:draw_rect({ 8, 0, 4, 4 }, "#fff")
    kept = canvas
  end })
  collectgarbage()
  frames(2)
  equal(cop.stats().sprites, 2)
  kept:draw_rect({ 0, 0, 1, 1 }, "#fff")
  holds(take_errors()[1], "test_callbacks.lua:", "cop_draw_rect")
end)

case("an error in a callback is reported with its traceback, and does not unwind through the engine", function(scene)
  local function explode()
    error("boom")
  end
  local heard = false
  scene:listen { name = "go", fn = function() explode() end }
  scene:listen { name = "go", fn = function() heard = true end }
  equal({ cop.emit("go"), heard }, { true, true })
  holds(take_failure(), "test_callbacks.lua:95: boom\ntest_callbacks.lua:95: in explode\ntest_callbacks.lua:98: in the")

  scene:listen { name = "odd", fn = function() error({}) end }
  cop.emit("odd")
  holds(take_failure(), "test_callbacks.lua:", "the error is a table")

  scene:listen { name = "yield", fn = function() coroutine.yield() end }
  cop.emit("yield")
  holds(take_failure(), "yield")
end)

case("runaway recursion through the engine is an error", function(scene)
  local function nest(parent)
    cop.node(parent):watch(function(node, event)
      if event == "enter" then
        coroutine.wrap(nest)(node)
      end
    end)
  end
  nest(scene)
  holds(take_failure(), "stack overflow")
end)

case("the game can be described only once", function()
  raises(function() cop.run {} end, "called already")
end)
