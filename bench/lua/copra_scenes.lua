-- The scenes that LÖVE also runs, written as any game would write them. Each function fills a parent, and may return
-- what to do in each frame.
local cop = require "copra"
local workload = require "workload"

local IMAGE <const> = "bunny.png"

---@alias update fun(seconds: number, frame: integer)
---@type table<string, fun(parent: cop.node): update?>
local scenes = {}

function scenes.bunnies(parent)
  local bunnies = workload.make_bunnies(workload.BUNNY_COUNT)
  local sprites = {}
  for i = 1, bunnies.count do
    sprites[i] = cop.sprite(parent, { image = IMAGE })
  end
  return function(seconds)
    local xs, ys, speeds_x, speeds_y = bunnies.xs, bunnies.ys, bunnies.speeds_x, bunnies.speeds_y
    local fall = 600 * seconds
    for i = 1, #sprites do
      local sprite, speed_y = sprites[i], speeds_y[i]
      local x, y = xs[i] + speeds_x[i] * seconds, ys[i] + speed_y * seconds
      if x < 0 or x > 1280 then
        x, speeds_x[i] = xs[i], -speeds_x[i]
      end
      if y < 0 or y > 720 then
        y, speeds_y[i] = ys[i], -speed_y
      else
        speeds_y[i] = speed_y + fall
      end
      xs[i] = x
      ys[i] = y
      sprite.x = x
      sprite.y = y
    end
  end
end

-- Its origin is at its feet.
---@param parent cop.node
---@param health_width number
---@return cop.node
local function add_unit(parent, health_width)
  local unit = cop.node(parent)
  cop.sprite(unit, { image = IMAGE, size = { 26, workload.SHADOW_HEIGHT }, tint = workload.SHADOW_COLOR })
  cop.sprite(unit, { image = IMAGE, anchor = "bottom" })
  local corner, height = { -workload.BAR_WIDTH / 2, workload.BAR_Y }, workload.BAR_HEIGHT
  cop.rectangle(unit,
    { position = corner, anchor = "top_left", size = { workload.BAR_WIDTH, height }, tint = workload.BAR_COLOR })
  cop.rectangle(unit,
    { position = corner, anchor = "top_left", size = { health_width, height }, tint = workload.HEALTH_COLOR })
  return unit
end

function scenes.horde(parent)
  local walkers = workload.make_walkers(workload.UNIT_COUNT, workload.UNIT_MARGIN)
  local units = {}
  for i = 1, walkers.count do
    units[i] = add_unit(parent, workload.health_width(i))
  end
  return function(seconds)
    workload.move_walkers(walkers, seconds)
    local xs, ys = walkers.xs, walkers.ys
    for i = 1, #units do
      local unit, y = units[i], ys[i]
      unit.x = xs[i]
      unit.y = y
      unit.z = math.floor(y)
    end
  end
end

-- Returns its parts, of which the first is the trunk.
---@param parent cop.node
---@return cop.node[]
local function add_figure(parent)
  local parts = { cop.sprite(parent, { image = IMAGE }) }
  for _, joint in ipairs(workload.JOINTS) do
    parts[#parts + 1] = cop.sprite(parts[1], { image = IMAGE, position = joint, anchor = "top" })
    for _ = 1, 2 do
      local def = { image = IMAGE, position = { 0, workload.PART_LENGTH }, anchor = "top" }
      parts[#parts + 1] = cop.sprite(parts[#parts], def)
    end
  end
  return parts
end

function scenes.rigs(parent)
  local walkers = workload.make_walkers(workload.FIGURE_COUNT, workload.FIGURE_MARGIN)
  local figures = {}
  for i = 1, walkers.count do
    figures[i] = add_figure(parent)
  end
  return function(seconds, frame)
    workload.move_walkers(walkers, seconds)
    local rest, reach = workload.REST_ANGLES, workload.SWING_ANGLES
    for i = 1, #figures do
      local parts, swing = figures[i], workload.swing_at(frame, i)
      local trunk = parts[1]
      trunk.x = walkers.xs[i]
      trunk.y = walkers.ys[i]
      for part = 1, #parts do
        parts[part].rotation = rest[part] + reach[part] * swing
      end
    end
  end
end

function scenes.eased(parent)
  for _ = 1, workload.EASED_COUNT do
    local x, y, offset_x, offset_y, seconds, wait = workload.make_traveller()
    cop.sprite(parent, { image = IMAGE, position = { x, y } }):run(cop.forever(
      cop.together(cop.ease("in_out_quad", cop.move_by(seconds, { offset_x, offset_y })),
        cop.scale_to(seconds, workload.EASED_SCALE), cop.fade_to(seconds, workload.EASED_OPACITY)),
      cop.delay(wait),
      cop.together(cop.ease("in_out_quad", cop.move_to(seconds, { x, y })), cop.scale_to(seconds, 1),
        cop.fade_in(seconds)),
      cop.delay(wait)))
  end
end

return scenes
