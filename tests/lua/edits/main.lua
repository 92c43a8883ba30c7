-- An ordinary game that prints a digest of its state. test_lua_edits.sh puts statements that do not change its logic in
-- place of the comments that say "edit".
local cop = require "copra"
-- edit

local scene, hud, frame = nil, nil, 0
local enemies, effects, listeners, patrols, squad, by_name = {}, {}, {}, {}, { name = "squad", size = 0 }, {}
local memories = setmetatable({}, { __mode = "k" })
local digests, ids = {}, 0
-- edit

local function note(topic, number)
  digests[topic] = ((digests[topic] or 0) * 31 + math.floor(number)) % 1000000007
end

local Effect = { __gc = function(effect) note("finalizers", effect.id * frame) end }

local function new_id()
  ids = ids + 1
  return ids
end

local function add_enemy()
  -- edit
  local enemy = cop.rectangle(scene, { size = { 6, 6 }, position = { 160, 90 } })
  enemy.id, enemy.health = new_id(), math.random(5, 40)
  enemies[enemy] = true
  memories[enemy] = enemy.id
  by_name[tostring(enemy)] = enemy
  -- edit
  squad[enemy], squad["seat " .. enemy.id], squad[enemy.id], squad[enemy.id + 0.5] = enemy.id, 1, 2, 3
  enemy.listener = function() note("functions", enemy.id * math.random(9)) end
  listeners[enemy.listener] = true
  patrols[coroutine.create(function()
    for _ = 1, math.random(20) do
      -- edit
      coroutine.yield(enemy.id)
    end
  end)] = true
  enemy:spawn(function(self)
    while true do
      cop.wait(math.random() / 4)
      -- edit
      self.rotation = math.random(360)
    end
  end)
end

local function remove_enemy(enemy)
  enemies[enemy], listeners[enemy.listener], by_name[tostring(enemy)] = nil, nil, nil
  squad[enemy], squad["seat " .. enemy.id], squad[enemy.id], squad[enemy.id + 0.5] = nil, nil, nil, nil
  -- edit
  local effect = setmetatable({ id = new_id(), life = math.random(30) }, Effect)
  effects[effect], by_name[tostring(effect)] = true, effect
  enemy:destroy()
end

local function move()
  for enemy in pairs(enemies) do
    enemy.x, enemy.y = enemy.x + math.random(-3, 3), enemy.y + math.random(-3, 3)
    enemy.health = enemy.health - math.random(0, 1)
    note("nodes", enemy.id * enemy.x)
    if enemy.health <= 0 then
      remove_enemy(enemy)
    end
  end
  -- edit
  for effect in next, effects do
    effect.life = effect.life - math.random(2)
    note("tables", effect.id)
    if effect.life <= 0 then
      effects[effect], by_name[tostring(effect)] = nil, nil
    end
  end
  for patrol in pairs(patrols) do
    local _, id = coroutine.resume(patrol)
    note("coroutines", id or 0)
    patrols[patrol] = id and true
  end
end

local function think()
  for listener in pairs(listeners) do
    listener()
  end
  for key, value in pairs(squad) do
    note("mixed", type(key) == "number" and key or type(value) == "number" and value or #value)
  end
  for _, id in pairs(memories) do
    note("weak", id)
  end
  -- edit
  for _, thing in pairs(by_name) do
    note("text", thing.id)
  end
  local ranked = {}
  for enemy in pairs(enemies) do
    ranked[#ranked + 1] = enemy
  end
  table.sort(ranked, function(a, b) return a.health // 8 < b.health // 8 end)
  for _, enemy in ipairs(ranked) do
    note("sorting", enemy.id)
  end
end

-- What a script has loaded and dropped is released when the collector finds it.
local function decorate()
  local texture = frame % 8 == 0 and cop.texture.load("badge.png") or cop.texture { width = 1, height = 1, pixels = "rgba" }
  local badge = cop.sprite(scene, { texture = texture, position = { math.random(320), 20 } })
  badge:after(0.2, badge.destroy)
end

local function update()
  frame = frame + 1
  -- edit
  if frame % 4 == 0 then
    add_enemy()
  end
  if frame % 4 == 0 and frame < 90 then
    decorate()
  end
  move()
  think()
  if frame % 100 == 0 then
    for topic, digest in pairs(digests) do
      print(frame, topic, digest)
    end
  end
end

cop.run { title = "Edits", design_size = { 320, 180 }, on_start = function()
  scene = cop.scene()
  hud = cop.node(scene)
  -- edit
  for _ = 1, 20 do
    add_enemy()
  end
  scene:on_update(update)
  cop.director.push(scene)
  cop.label(hud, { text = "Edits" })
end }
