-- What both engines get: the numbers and the logic of ../workload.c and ../game_logic.h, for Lua 5.4 and for LuaJIT.
local workload = {
  BUNNY_COUNT = 100000,
  UNIT_COUNT = 8000,
  UNIT_MARGIN = 45,
  FIGURE_COUNT = 2500,
  FIGURE_MARGIN = 120,
  EASED_COUNT = 30000,

  BAR_WIDTH = 24,
  BAR_HEIGHT = 3,
  BAR_Y = -41,
  SHADOW_HEIGHT = 10,
  SHADOW_COLOR = { 0, 0, 0, 100 },
  BAR_COLOR = { 120, 20, 20, 255 },
  HEALTH_COLOR = { 60, 220, 60, 255 },

  -- Where each limb joins the trunk. The parts are the trunk, and then each limb's three from the trunk outwards.
  JOINTS = { { -10, -6 }, { 10, -6 }, { -10, 16 }, { 10, 16 } },
  PART_LENGTH = 30,
  REST_ANGLES = { 0, 80, 15, 10, -80, -15, -10, 20, -10, 5, -20, 10, -5 },
  SWING_ANGLES = { 6, 30, 20, 15, 30, 20, 15, -25, 15, 10, 25, -15, -10 },

  EASED_SCALE = 1.5,
  EASED_OPACITY = 0.3,
}

local state = 1

-- The two engines' own generators differ. This one's products are exact in a double.
---@param low number
---@param high number
---@return number
local function random_between(low, high)
  state = state * 48271 % 2147483647
  return low + (high - low) * state / 2147483647
end

---@class movers
---@field count integer
---@field margin number They stay this far from the edges of the screen.
---@field xs number[]
---@field ys number[]
---@field speeds_x number[]
---@field speeds_y number[]

---@param count integer
---@param margin number
---@param most_x number The greatest speed across.
---@param most_y number
---@return movers
local function make_movers(count, margin, most_x, most_y)
  local made = { count = count, margin = margin, xs = {}, ys = {}, speeds_x = {}, speeds_y = {} }
  for i = 1, count do
    made.xs[i] = random_between(margin, 1280 - margin)
    made.ys[i] = random_between(margin, 720 - margin)
    made.speeds_x[i] = random_between(-most_x, most_x)
    made.speeds_y[i] = random_between(-most_y, most_y)
  end
  return made
end

---@param count integer
---@return movers
function workload.make_bunnies(count)
  return make_movers(count, 0, 250, 100)
end

---@param count integer
---@param margin number
---@return movers
function workload.make_walkers(count, margin)
  return make_movers(count, margin, 60, 60)
end

-- Each goes straight on, and turns back at the margin.
---@param walkers movers
---@param seconds number
function workload.move_walkers(walkers, seconds)
  local xs, ys, speeds_x, speeds_y = walkers.xs, walkers.ys, walkers.speeds_x, walkers.speeds_y
  local near, right, bottom = walkers.margin, 1280 - walkers.margin, 720 - walkers.margin
  for i = 1, walkers.count do
    local x, y = xs[i] + speeds_x[i] * seconds, ys[i] + speeds_y[i] * seconds
    if x < near or x > right then
      speeds_x[i] = -speeds_x[i]
    else
      xs[i] = x
    end
    if y < near or y > bottom then
      speeds_y[i] = -speeds_y[i]
    else
      ys[i] = y
    end
  end
end

-- How much of a unit's bar is filled.
---@param unit integer
---@return integer
function workload.health_width(unit)
  return workload.BAR_WIDTH - (unit - 1) % (workload.BAR_WIDTH - 1)
end

-- From -1 to 1 and back in 64 frames, with a start of its own for each figure.
---@param frame integer
---@param figure integer
---@return number
function workload.swing_at(frame, figure)
  return math.abs((frame + 7 * (figure - 1)) % 64 / 16 - 2) - 1
end

-- It goes by its offset while it grows and fades, waits, comes back in the same way and waits again, for ever.
---@return number x, number y, number offset_x, number offset_y, number move_seconds, number wait_seconds
function workload.make_traveller()
  return random_between(100, 1180), random_between(100, 620), random_between(-100, 100), random_between(-100, 100),
    random_between(0.5, 2.5), random_between(0.1, 0.5)
end

return workload
