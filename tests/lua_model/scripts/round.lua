-- The stages of a round, which round.c calls in turn.
local api = require "api"
local callbacks = require "callbacks"
local calls = require "calls"
local cop = require "copra"
local dice = require "dice"
local garden = require "garden"
local host = require "host"
local junk = require "junk"
local objects = require "objects"
local player = require "player"
local values = require "values"

local round = {}
local REACTIONS_IN_A_TURN = 16
local pace = dice.one_of(10, 16, 30)
local is_starved, is_swept = dice.one_in(2), dice.one_in(3)
local turns_to_halt = host.seed % 5 == 0 and dice.between(15, 30)
local calm_turns = 0

function garden.watcher()
  return callbacks.make("node:watch fn")
end

-- A refusal makes Lua collect all and ask again, so one that is to be an error must last for two requests or more.
local function choose_hardship()
  local odds = is_starved and dice.one_in(3) and dice.one_of(30, 100, 400) or 0
  host.set_hardship(odds, dice.one_of(1, 2, 2, 3, 8), is_swept and dice.one_in(8) and 40 or 0, is_swept and dice.one_in(3))
end

local function begin_turn()
  calls.depth, calls.under_way = 0, nil
  callbacks.reactions_left = REACTIONS_IN_A_TURN
end

local function make_calls(count)
  for _ = 1, count do
    begin_turn()
    if dice.one_in(6) then
      local worked, message = pcall(dice.pick(callbacks.CHORES))
      host.arm(false)
      if not worked and not tostring(message):find("not enough memory") then
        host.broken(message)
      end
    elseif dice.one_in(8) and objects.living("node") then
      local object = objects.any() or objects.living("node")
      calls.call_on(host.inspect(object), object)
    else
      calls.call_next()
    end
  end
  begin_turn()
end

local function furnish()
  cop.font.set_default(cop.font.built_in())
  for _, name in ipairs { "a", "b", "c" } do
    cop.control.define { name = name, keys = { name } }
  end
  objects.admit(cop.root())
end

function round.begin()
  -- A def that is wrong in its last field leaves the game still to be described.
  local wrong = values.makers.struct({ type = api.types.engine_def }, "cop.run")
  wrong.touch_screen = "yes"
  calls.try("cop.run", cop.run, wrong)
  local on_start = callbacks.make("engine_def on_start")
  cop.run {
    design_size = { 100, 80 },
    hash_draws = true,
    seed = host.seed,
    idle = dice.one_in(8),
    cache_budget = dice.one_of(1, 20000, nil),
    on_error = callbacks.make("engine_def on_error"),
    on_stop = callbacks.make("engine_def on_stop"),
    on_start = function()
      furnish()
      cop.director.push(cop.scene())
      on_start()
    end,
  }
  calls.successes["cop.run"] = 1
  -- Most calls are errors until the game has started.
  for _ = 1, 20 do
    calls.call_any()
  end
end

-- An empty stack would end the round, and a pause would leave little of it.
local function keep_going(is_thorough)
  if cop.director.scene_count() < 2 then
    local scene = cop.scene()
    objects.admit(scene)
    cop.director.push(scene)
  end
  if is_thorough then
    cop.director.stopped, cop.director.paused, cop.time.scale = false, false, 1
    cop.inspector.close()
    cop.inspector.set_paused(false)
    cop.input.inject { type = "lifecycle", lifecycle = "resume" }
  end
end

function round.turn()
  choose_hardship()
  make_calls(dice.between(0, pace))
  player.play()
  if dice.one_in(30) then
    begin_turn()
    callbacks.run_away()
  end
  turns_to_halt = turns_to_halt and turns_to_halt - 1
  if turns_to_halt == 0 then
    host.halt_at_next_failure()
  end
  keep_going(dice.one_in(2))
  begin_turn()
end

local function drop_all()
  callbacks.reactions_left = 0
  host.set_hardship(0, 0, 0, false)
  objects.forget_all()
  player.focuses, calls.under_way = nil, nil
  junk.kept = {}
  -- The first cycle runs finalizers, and the second frees what they held.
  for _ = 1, 2 do
    repeat until pcall(collectgarbage)
  end
  host.arm(false)
end

function round.calm_down()
  callbacks.reactions_left = 0
  host.set_hardship(0, 0, 0, false)
  calm_turns = calm_turns + 1
  if calm_turns == 1 then
    garden.close()
    for thread in pairs(calls.threads) do
      if coroutine.status(thread) == "suspended" then
        coroutine.close(thread)
      end
    end
    for _, node in ipairs { cop.root(), cop.autorelease_pool(), cop.director.notification_node() } do
      node:destroy_children()
      node:cancel_tasks()
    end
    cop.root().pause_mode, cop.root().active = "none", true
    cop.director.pop_to_root()
    cop.director.replace(cop.scene())
  elseif calm_turns == 4 then
    objects.note_the_dead()
  end
  keep_going(true)
end

function round.check_objects_are_let_go()
  drop_all()
  objects.check_are_let_go()
  host.tally("a check that dead objects are let go", 1)
end

function round.last_turn()
  choose_hardship()
  make_calls(20)
  calls.call(api.named[dice.one_of("cop.quit", "cop.fail")])
  begin_turn()
end

function round.finish()
  make_calls(20)
  drop_all()
  callbacks.check_are_let_go()
  for _, entry in ipairs(api.entries) do
    host.tally(entry.name, calls.successes[entry.name] or 0)
  end
  for _, kind in pairs(api.callback_kinds) do
    host.tally("the callback " .. kind, callbacks.runs[kind] or 0)
  end
  host.tally("a finalizer", callbacks.runs["a finalizer"] or 0)
  -- These run as the state closes.
  begin_turn()
  for _ = 1, 4 do
    setmetatable({}, { __gc = callbacks.make("a finalizer") })
  end
end

return round
