-- Copra's side. Its arguments are a scene, and then any of these words:
--
--   timed     print an empty line in each frame, by which bench_lua counts them
--   garbage   first print the bytes that Lua allocates in a steady frame
local cop = require "copra"

local name = arg[1] or "bunnies"
local set_up = require("copra_scenes")[name] or require("copra_habits")[name] or error("there is no scene " .. name)
local options = {}
for i = 2, #arg do
  options[arg[i]] = true
end

local FIRST_STEADY_FRAME <const> = 120
local STEADY_FRAMES <const> = 30
local kilobytes_before = 0.0

---@param frame integer
local function measure_garbage(frame)
  if frame == FIRST_STEADY_FRAME then
    collectgarbage("stop")
    kilobytes_before = collectgarbage("count")
  elseif frame == FIRST_STEADY_FRAME + STEADY_FRAMES then
    local bytes = (collectgarbage("count") - kilobytes_before) * 1024 / STEADY_FRAMES
    collectgarbage("restart")
    print("garbage_bytes " .. bytes)
    options.garbage = false
  end
end

cop.run { title = "Benchmark", design_size = { 1280, 720 }, strict = true, on_start = function()
  local scene = cop.scene()
  local update = set_up(cop.node(scene))
  local frame = 0
  scene:on_update(function(_, seconds)
    frame = frame + 1
    if options.garbage then
      measure_garbage(frame)
    elseif options.timed then
      print()
    end
    if update then
      update(seconds, frame)
    end
  end)
  cop.director.push(scene)
end }
