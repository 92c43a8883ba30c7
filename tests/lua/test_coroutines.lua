-- Coroutines that belong to nodes, what they wait for, and the short forms of timers and listeners.

-- How many frames pass until `body`, spawned on the node, has ended.
local function frames_of(node, body)
  local spawned, count = node:spawn(body), 0
  while spawned:is_alive() and count < 1000 do
    frames()
    count = count + 1
  end
  return count
end

case("a coroutine starts at once, and waits for an action and for time", function(scene)
  local guard, log = cop.node(scene), {}
  guard:spawn(function(self, word)
    log[1] = word
    self:run(cop.move_by(1, { 200, 0 })):wait()
    log[2], log[3] = self.x, cop.time.now()
    cop.wait(0.5)
    log[3] = cop.time.now() - log[3]
  end, "go")
  equal(log, { "go" })
  frames(100)
  equal(log, { "go", 200, 0.5 }, 1e-9)
end)

case("with no time it waits for one frame, as a bare yield does", function(scene)
  local times = {}
  scene:spawn(function()
    cop.wait()
    for _, wait in ipairs({ cop.wait, coroutine.yield, function() return cop.wait(0) end }) do
      local before = cop.time.now()
      times[#times + 1] = { wait(), cop.time.now() - before }
    end
  end)
  frames(6)
  equal(times, { { 1 / 60, 1 / 60 }, { 1 / 60, 1 / 60 }, { 1 / 60, 1 / 60 } }, 1e-6)
end)

case("it pauses and ends with its node", function(scene)
  local node, laps = cop.node(scene), 0
  local spawned = node:spawn(function()
    while true do
      cop.wait()
      laps = laps + 1
    end
  end)
  frames(3)
  local before = laps
  node.pause_mode = "all"
  frames(5)
  node.pause_mode = "none"
  frames(2)
  equal(laps, before + 2)
  node:destroy()
  frames(2)
  equal({ laps, spawned:is_alive() }, { before + 2, false })
end)

case("one that destroys its node, or cancels itself, ends at its next wait and closes its variables", function(scene)
  local log = {}
  local function body(self, finish)
    local _ <close> = setmetatable({}, { __close = function() log[#log + 1] = "closed" end })
    cop.wait()
    finish(self)
    log[#log + 1] = "on"
    cop.wait()
    log[#log + 1] = "too far"
  end
  cop.node(scene):spawn(body, function(self) self:destroy() end)
  local own
  own = scene:spawn(body, function() own:cancel() end)
  scene:spawn(body):cancel()
  frames(4)
  equal(log, { "closed", "on", "closed", "on", "closed" })
end)

case("it waits for an animation, a voice, a reveal, an emitter and another coroutine", function(scene)
  local sheet = cop.sheet { image = "../../examples/hello/hero.png", columns = 2 }
  sheet:add_animation { name = "flap", frame_rate = 10, loops = 1 }
  local samples = {}
  for i = 1, 300 do
    samples[i] = 0
  end
  local sound = cop.sound { samples = samples, rate = 1000 }
  equal({
    frames_of(scene, function() cop.sprite(scene, { sheet = sheet, animation = "flap" }):wait() end),
    frames_of(scene, function() cop.sound.play({ sound = sound }):wait() end),
    frames_of(scene, function() cop.label(scene, { text = "four", reveal_rate = 10 }):wait() end),
    frames_of(scene, function() cop.emitter(scene, { settings = { burst = 3, lifetime = 0.5 } }):wait() end),
    frames_of(scene, function() scene:spawn(function() cop.wait(1) end):wait() end),
  }, { 12, 18, 24, 30, 60 }, 2)
end)

case("it waits for a load", function(scene)
  local finished = false
  frames_of(scene, function()
    cop.load.start(scene, { paths = { "../../examples/hello/hero.png" }, on_finish = function() finished = 1 end }):wait()
    finished = finished and 2
  end)
  equal(finished, 2)
end)

case("it waits for a dialog's answer, also while the director is paused", function(scene)
  local answers = {}
  scene:spawn(function()
    cop.director.paused = true
    for i = 1, 2 do
      answers[i] = cop.dialog(scene, { name = "ask", buttons = { { text = "No" }, { text = "Yes", name = "yes" } } })
        :wait() or "none"
    end
    cop.director.paused = false
  end)
  frames(2)
  scene:find("yes"):press()
  frames(30)
  scene:find("ask"):destroy()
  frames(2)
  equal({ answers, cop.director.paused }, { { 2, "none" }, false })
end)

case("it waits for events and conditions", function(scene)
  local log, door = {}, nil
  scene:spawn(function()
    log[1] = cop.wait_for("coin")
    log[2] = cop.wait_for({ type = "key" }).key.code
    log[3] = cop.wait_until(function() return door end)
  end)
  cop.emit("coin", 5)
  cop.emit("coin", 6)
  cop.input.inject { type = "key", key = { code = "e" } }
  frames(3)
  equal(log, { 5, "e" })
  door = "open"
  frames(2)
  equal(log, { 5, "e", "open" })
end)

case("an error in one is reported with its own traceback", function(scene)
  local function stumble()
    error("ouch")
  end
  scene:spawn(function()
    cop.wait()
    stumble()
  end)
  frames(2)
  holds(take_failure(), "test_coroutines.lua:141: ouch\ntest_coroutines.lua:141: in stumble\ntest_coroutines.lua:145:")
  raises(function() cop.wait(1) end, "test_coroutines.lua:149: cop.wait: only the function given to node:spawn")
  raises(function() scene:spawn("patrol") end, 'fn must be a function, and not the string "patrol"')
end)

case("after, every, listen and on_event", function(scene)
  local log = {}
  scene:after(0.25, function() log[#log + 1] = "after" end)
  local every = scene:every(0.1, function() log[#log + 1] = "every" end)
  scene:listen("key", function(_, event) log[#log + 1] = event.key.code end)
  scene:on_event("hit", function(self, damage) log[#log + 1] = self == scene and damage end)
  frames(19)
  every:cancel()
  cop.emit("hit", 7)
  cop.input.inject { type = "key", key = { code = "q" } }
  frames(10)
  equal(log, { "every", "every", "after", "every", 7, "q" })
  raises(function() scene:listen("keys", print) end, "test_coroutines.lua:", 'Did you mean "key"?')
end)

case("its variables are closed once, by the next frame, if its node dies or its timer is cancelled as it waits", function(scene)
  local log = {}
  local function body(_, name, wait, ...)
    local _ <close> = setmetatable({}, { __close = function() log[#log + 1] = name end })
    wait(...)
    log[#log + 1] = "too far"
  end
  local parent, lasting, paused = cop.node(scene), cop.node(scene), cop.node(scene)
  cop.node(parent):spawn(body, "timer", cop.wait, 100)
  parent:spawn(body, "event", cop.wait_for, "never")
  parent:spawn(body, "yield", coroutine.yield)
  lasting:spawn(body, "cancelled", cop.wait, 100)
  local waiting = paused:spawn(body, "paused", cop.wait, 100)
  paused.pause_mode = "all"
  parent:destroy()
  lasting:cancel_tasks()
  frames(1)
  equal(log, { "timer", "event", "yield", "cancelled" })
  frames(3)
  equal({ #log, waiting:is_alive() }, { 4, true })
  paused:spawn(function()
    local _ <close> = setmetatable({}, { __close = function() error("in closing") end })
    cop.wait(100)
  end)
  paused:destroy()
  frames(1)
  holds(take_failure(), "in closing")
  equal(log[5], "paused")
end)
