-- The round's random numbers. They do not come from the engine, whose own the test calls and seeds.
local host = require "host"

local dice = {}
local state = host.seed

-- SplitMix64.
function dice.between(low, high)
  state = state + 0x9E3779B97F4A7C15
  local mixed = (state ~ state >> 30) * 0xBF58476D1CE4E5B9
  mixed = (mixed ~ mixed >> 27) * 0x94D049BB133111EB
  return low + ((mixed ~ mixed >> 31) >> 1) % (high - low + 1)
end

function dice.one_in(count)
  return dice.between(1, count) == 1
end

function dice.number(low, high)
  return low + (high - low) * dice.between(0, 64) / 64
end

function dice.pick(list)
  return #list > 0 and list[dice.between(1, #list)] or nil
end

function dice.one_of(...)
  return (select(dice.between(1, select("#", ...)), ...))
end

-- Of a thousand values, how many are not what their place asks for.
dice.oddness = dice.one_of(5, 10, 10, 30, 30, 100)

function dice.odd()
  return dice.between(1, 1000) <= dice.oddness
end

return dice
