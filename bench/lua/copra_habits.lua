-- What games do in each frame that the other scenes do not. Each does its thing 5,000 times a frame, and has no peer.
local cop = require "copra"
local workload = require "workload"

local IMAGE <const> = "bunny.png"
local COUNT <const> = 5000

---@type table<string, fun(parent: cop.node): update?>
local scenes = {}

-- Each has its speed in fields of its own.
---@param parent cop.node
---@return cop.node[]
local function add_sprites(parent)
  local walkers = workload.make_walkers(COUNT, 0)
  local sprites = {}
  for i = 1, COUNT do
    local sprite = cop.sprite(parent, { image = IMAGE, position = { walkers.xs[i], walkers.ys[i] } })
    sprite.speed_x, sprite.speed_y = walkers.speeds_x[i], walkers.speeds_y[i]
    sprites[i] = sprite
  end
  return sprites
end

---@param sprite cop.node
---@param seconds number
local function walk(sprite, seconds)
  local x, y = sprite.x + sprite.speed_x * seconds, sprite.y + sprite.speed_y * seconds
  if x < 0 or x > 1280 then
    sprite.speed_x = -sprite.speed_x
  else
    sprite.x = x
  end
  if y < 0 or y > 720 then
    sprite.speed_y = -sprite.speed_y
  else
    sprite.y = y
  end
end

function scenes.fields(parent)
  local sprites = add_sprites(parent)
  return function(seconds)
    for _, sprite in ipairs(sprites) do
      walk(sprite, seconds)
    end
  end
end

function scenes.callbacks(parent)
  for _, sprite in ipairs(add_sprites(parent)) do
    sprite:on_update(walk)
  end
end

function scenes.set_position(parent)
  local sprites = add_sprites(parent)
  return function(_, frame)
    for i = 1, COUNT do
      sprites[i]:set_position(i / 4, frame % 720)
    end
  end
end

function scenes.is_down()
  return function()
    for _ = 1, COUNT do
      if cop.key.is_down("space") then
        cop.quit()
      end
    end
  end
end

function scenes.visible(parent)
  local sprites = add_sprites(parent)
  return function()
    for i = 1, COUNT do
      sprites[i].visible = not sprites[i].visible
    end
  end
end

function scenes.tint(parent)
  local sprites = add_sprites(parent)
  return function(_, frame)
    local tint = frame % 2 == 0 and "#ff8080" or "#ffffff"
    for i = 1, COUNT do
      sprites[i].tint = tint
    end
  end
end

function scenes.text(parent)
  local labels = {}
  for i = 1, COUNT do
    labels[i] = cop.label(parent, { position = { i % 50 * 25, i // 50 * 7 }, font_size = 10 })
  end
  return function(_, frame)
    for i, label in ipairs(labels) do
      label.text = (frame + i) % 1000
    end
  end
end

-- Each lasts for two frames.
function scenes.bullets(parent)
  local bullets = {}
  return function(_, frame)
    local first = frame % 2 * COUNT
    for i = 1, COUNT do
      if bullets[first + i] then
        bullets[first + i]:destroy()
      end
      local bullet = cop.sprite(parent, { image = IMAGE, position = { i / 4, frame % 720 } })
      bullet.damage = 1
      bullets[first + i] = bullet
    end
  end
end

function scenes.canvas(parent)
  parent:on_draw(function(_, canvas)
    for i = 1, COUNT do
      canvas:draw_rect({ i % 100 * 12, i // 100 * 12, 10, 10 }, "#ffc857")
    end
  end)
end

return scenes
