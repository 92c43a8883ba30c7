-- math.random, from the engine's numbers, so that --seed and replays hold for it.
local cop, internal = ...
local float, int, seed = cop.random.float, cop.random.int, cop.random.seed
local tointeger, ult = math.tointeger, math.ult
local LEAST, MOST = -1 << 31, (1 << 31) - 1

---A seed that was given before the game had started.
---@type integer?
local waiting_seed

local function start()
  if not internal.has_started() then
    internal.raise("math.random: the game has not started, so it has no seed yet. Draw numbers in on_start, or later")
  elseif waiting_seed then
    seed(waiting_seed)
    waiting_seed = nil
  end
end

---@param value any
---@return integer
local function whole(value)
  return type(value) == "number" and tointeger(value)
    or internal.raise("math.random: it needs whole numbers, and not " .. internal.describe(value))
end

---@return integer
local function all_bits()
  local high = int(LEAST, MOST)
  return high << 32 | int(LEAST, MOST) & 0xffffffff
end

---@param span integer Unsigned.
---@return integer
local function up_to(span)
  local mask = span
  for shift = 0, 5 do
    mask = mask | mask >> (1 << shift)
  end
  local bits
  repeat
    bits = all_bits() & mask
  until not ult(span, bits)
  return bits
end

---@param first? integer
---@param second? integer
---@return number
local function random(first, second)
  start()
  if first == nil and second == nil then
    return float(0, 1)
  elseif first == 0 and second == nil then
    return all_bits()
  end
  local low, high = second == nil and 1 or whole(first), whole(second or first)
  if low > high then
    internal.raise(("math.random: there is no number from %d to %d"):format(low, high))
  end
  return low >= LEAST and high <= MOST and int(low, high) or low + up_to(high - low)
end

---With no seed it does nothing, since each run in a window has a new one already.
---@param given? number
local function randomseed(given)
  if given ~= nil then
    internal.check("math.randomseed", "the seed", given, "number")
    waiting_seed = tointeger(given) or string.unpack("<i8", string.pack("<d", given == given and given or 0))
    if internal.has_started() then
      start()
    end
  end
end

rawset(math, "random", random)
rawset(math, "randomseed", randomseed)
