-- Plays the Lua tutorial's finished game by keyboard: from its title, through a pause, to its ending and back.
local cop = require "copra"

local function hold(key, is_down)
  if cop.key.is_down(key) ~= is_down then
    cop.input.inject { type = "key", phase = is_down and "began" or "ended", key = { code = key } }
  end
end

local function press_enter()
  hold("enter", true)
  cop.wait()
  hold("enter", false)
  cop.wait(1)
end

local function play()
  cop.wait(1.5)
  local best = cop.director.scene():find("best")
  assert(best.text == "Best 0")
  press_enter()
  local level = cop.director.scene()
  local boat = level:find("boat")
  while level.score < 6 do
    local star = level.stars:children()[1]
    hold("left", star and star.x < boat.x - 10 or false)
    hold("right", star and star.x > boat.x + 10 or false)
    cop.wait()
  end

  cop.input.inject { type = "lifecycle", lifecycle = "focus_lost" }
  cop.input.inject { type = "lifecycle", lifecycle = "focus_gained" }
  cop.wait(20)
  assert(level.misses == 0 and cop.director.scene():kind() == "overlay")
  press_enter()

  hold("left", true)
  cop.wait_until(function() return not level:is_alive() end)
  assert(level.misses == 3 and level.score >= 6 and best.text == "Best " .. level.score)
  print("played to the end")
  cop.quit()
end

local run = cop.run
function cop.run(def)
  local start = def.on_start
  function def.on_start()
    start()
    cop.root():spawn(play)
  end
  run(def)
end
require "step8"
