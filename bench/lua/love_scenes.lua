-- The scenes in LÖVE, tuned: one SpriteBatch, flat arrays, a counting sort, no cull and no garbage.
--
-- Each function returns its batch, and what fills that in each frame. LuaJIT cannot compile a call of the batch, so the
-- sums are in loops of their own, which it compiles whole.
local workload = require "workload"

local scenes = {}

-- The image has a white patch beside it, so that rectangles share its batch. The two quads follow the batch.
---@param capacity integer
---@return any batch, any sprite, any white
local function make_batch(capacity)
  local atlas = love.image.newImageData(32, 37)
  atlas:paste(love.image.newImageData("bunny.png"), 0, 0)
  atlas:mapPixel(function() return 1, 1, 1, 1 end, 29, 0, 3, 3)
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage(atlas), capacity, "stream")
  return batch, love.graphics.newQuad(0, 0, 26, 37, 32, 37), love.graphics.newQuad(30, 1, 1, 1, 32, 37)
end

-- For the scenes that have only sprites, which need no quad.
---@param capacity integer
---@return any
local function make_plain_batch(capacity)
  return love.graphics.newSpriteBatch(love.graphics.newImage("bunny.png"), capacity, "stream")
end

function scenes.bunnies()
  local bunnies = workload.make_bunnies(workload.BUNNY_COUNT)
  local batch = make_plain_batch(bunnies.count)
  return batch, function(seconds)
    local xs, ys, speeds_x, speeds_y, add = bunnies.xs, bunnies.ys, bunnies.speeds_x, bunnies.speeds_y, batch.add
    local fall = 600 * seconds
    for i = 1, bunnies.count do
      local x, y = xs[i] + speeds_x[i] * seconds, ys[i] + speeds_y[i] * seconds
      if x < 0 or x > 1280 then
        speeds_x[i] = -speeds_x[i]
      else
        xs[i] = x
      end
      if y < 0 or y > 720 then
        speeds_y[i] = -speeds_y[i]
      else
        ys[i], speeds_y[i] = y, speeds_y[i] + fall
      end
    end
    for i = 1, bunnies.count do
      add(batch, xs[i] - 13, ys[i] - 18.5)
    end
  end
end

-- A counting sort by the row of pixels.
---@param walkers movers
---@param starts integer[]
---@param order integer[]
local function sort_by_y(walkers, starts, order)
  local ys, floor = walkers.ys, math.floor
  for row = 1, 721 do
    starts[row] = 0
  end
  for i = 1, walkers.count do
    local row = floor(ys[i]) + 1
    starts[row] = starts[row] + 1
  end
  for row = 2, 721 do
    starts[row] = starts[row] + starts[row - 1]
  end
  for i = 1, walkers.count do
    local row = floor(ys[i])
    starts[row] = starts[row] + 1
    order[starts[row]] = i
  end
end

---@param color integer[]
---@return number, number, number, number
local function channels(color)
  return color[1] / 255, color[2] / 255, color[3] / 255, color[4] / 255
end

function scenes.horde()
  local walkers = workload.make_walkers(workload.UNIT_COUNT, workload.UNIT_MARGIN)
  local batch, sprite, white = make_batch(walkers.count * 4)
  local starts, order, health = {}, {}, {}
  for i = 1, walkers.count do
    order[i], health[i] = i, workload.health_width(i)
  end
  return batch, function(seconds)
    workload.move_walkers(walkers, seconds)
    sort_by_y(walkers, starts, order)
    local xs, ys, add, set_color = walkers.xs, walkers.ys, batch.add, batch.setColor
    local shadow_r, shadow_g, shadow_b, shadow_a = channels(workload.SHADOW_COLOR)
    local bar_r, bar_g, bar_b = channels(workload.BAR_COLOR)
    local health_r, health_g, health_b = channels(workload.HEALTH_COLOR)
    local width, height, bar_y, shadow = workload.BAR_WIDTH, workload.BAR_HEIGHT, workload.BAR_Y, workload.SHADOW_HEIGHT
    for place = 1, walkers.count do
      local i = order[place]
      local x, y = xs[i], ys[i]
      set_color(batch, shadow_r, shadow_g, shadow_b, shadow_a)
      add(batch, sprite, x - 13, y - shadow / 2, 0, 1, shadow / 37)
      set_color(batch, 1, 1, 1)
      add(batch, sprite, x - 13, y - 37)
      set_color(batch, bar_r, bar_g, bar_b)
      add(batch, white, x - width / 2, y + bar_y, 0, width, height)
      set_color(batch, health_r, health_g, health_b)
      add(batch, white, x - width / 2, y + bar_y, 0, health[i], height)
    end
  end
end

-- Finds the middle of each part's top edge, and its angle. Parts only turn, so their angles add up.
---@param walkers movers
---@param frame integer
---@param xs number[]
---@param ys number[]
---@param angles number[]
local function pose_figures(walkers, frame, xs, ys, angles)
  local rest, reach, length = workload.REST_ANGLES, workload.SWING_ANGLES, workload.PART_LENGTH
  local sin, cos, rad = math.sin, math.cos, math.rad
  for i = 1, walkers.count do
    local first, swing = (i - 1) * #rest, workload.swing_at(frame, i)
    local trunk = rad(rest[1] + reach[1] * swing)
    local sine, cosine = sin(trunk), cos(trunk)
    xs[first + 1], ys[first + 1], angles[first + 1] = walkers.xs[i] + sine * 18.5, walkers.ys[i] - cosine * 18.5, trunk
    for limb = 1, 4 do
      local joint, part = workload.JOINTS[limb], limb * 3 - 1
      local x = walkers.xs[i] + cosine * joint[1] - sine * joint[2]
      local y = walkers.ys[i] + sine * joint[1] + cosine * joint[2]
      local upper = trunk + rad(rest[part] + reach[part] * swing)
      local lower = upper + rad(rest[part + 1] + reach[part + 1] * swing)
      local at = first + part
      xs[at], ys[at], angles[at] = x, y, upper
      x, y = x - sin(upper) * length, y + cos(upper) * length
      xs[at + 1], ys[at + 1], angles[at + 1] = x, y, lower
      xs[at + 2], ys[at + 2] = x - sin(lower) * length, y + cos(lower) * length
      angles[at + 2] = lower + rad(rest[part + 2] + reach[part + 2] * swing)
    end
  end
end

function scenes.rigs()
  local walkers = workload.make_walkers(workload.FIGURE_COUNT, workload.FIGURE_MARGIN)
  local count = walkers.count * #workload.REST_ANGLES
  local batch = make_plain_batch(count)
  local xs, ys, angles = {}, {}, {}
  return batch, function(seconds, frame)
    workload.move_walkers(walkers, seconds)
    pose_figures(walkers, frame, xs, ys, angles)
    local add = batch.add
    for i = 1, count do
      add(batch, xs[i], ys[i], angles[i], 1, 1, 13, 0)
    end
  end
end

function scenes.eased()
  local count = workload.EASED_COUNT
  local batch = make_plain_batch(count)
  local homes_x, homes_y, offsets_x, offsets_y, moves, waits, times = {}, {}, {}, {}, {}, {}, {}
  for i = 1, count do
    homes_x[i], homes_y[i], offsets_x[i], offsets_y[i], moves[i], waits[i] = workload.make_traveller()
    times[i] = 0
  end
  local xs, ys, scales, opacities = {}, {}, {}, {}
  return batch, function(seconds)
    local add, set_color, min, max, abs = batch.add, batch.setColor, math.min, math.max, math.abs
    for i = 1, count do
      local half_lap = moves[i] + waits[i]
      local time = (times[i] + seconds) % (2 * half_lap)
      local along = min(time / moves[i], 1) - min(max(time - half_lap, 0) / moves[i], 1)
      local eased = 0.5 + 2 * (along - 0.5) * (1 - abs(along - 0.5))
      local scale = 1 + (workload.EASED_SCALE - 1) * along
      xs[i], ys[i] = homes_x[i] + offsets_x[i] * eased - 13 * scale, homes_y[i] + offsets_y[i] * eased - 18.5 * scale
      times[i], scales[i], opacities[i] = time, scale, 1 + (workload.EASED_OPACITY - 1) * along
    end
    for i = 1, count do
      set_color(batch, 1, 1, 1, opacities[i])
      add(batch, xs[i], ys[i], 0, scales[i])
    end
  end
end

return scenes
