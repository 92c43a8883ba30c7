-- A small game to start from: float a coconut about the lagoon, and gather starfish.
local cop = require "copra"

local TITLE = "@TITLE@"
-- Names the folder of the players' saves. Make it one that no other game has, and keep it once you have shipped.
local SAVE_NAME = "@SAVE_NAME@"
local WIDTH, HEIGHT = 960, 540
local MIDDLE = { WIDTH / 2, HEIGHT / 2 }
local WATER = { 90, 110, WIDTH - 180, HEIGHT - 210 }
local SPEED = 260 -- Units a second.
local REACH = 52
local STAR_COUNT = 5
local Z_STARS, Z_HERO, Z_TEXT = 1, 2, 3

-- The game asks for a control by name, and never learns whether a key, a gamepad or a finger answered.
---@type cop.control_def[]
local CONTROLS = {
  { name = "left", keys = { "left", "a" }, buttons = { "left_stick_left", "dpad_left" } },
  { name = "right", keys = { "right", "d" }, buttons = { "left_stick_right", "dpad_right" } },
  { name = "up", keys = { "up", "w" }, buttons = { "left_stick_up", "dpad_up" } },
  { name = "down", keys = { "down", "s" }, buttons = { "left_stick_down", "dpad_down" } },
  { name = "spin", keys = { "space" }, buttons = { "south" } },
}

-- A player with no keys is not told of any.
local HINTS = {
  keyboard = "Move with the arrow keys, and spin with Space",
  gamepad = "Move with the left stick, and spin with the bottom button",
  touch = "Move with your left thumb, and spin with your right",
}

---@param scene cop.scene
---@return cop.sprite
local function add_hero(scene)
  local hero = cop.sprite(scene, { image = "hero.png", position = MIDDLE, z = Z_HERO, name = "hero" })
  local velocity = cop.vec2(0, 0)
  local is_spinning = false

  hero:on_update(function(_, seconds)
    if cop.control.was_pressed("spin") and not is_spinning then
      is_spinning = true
      hero:run(cop.ease("out_cubic", cop.rotate_by(0.6, 360)), cop.call(function() is_spinning = false end))
    end
    local wanted = cop.control.vector("left", "right", "up", "down") * (is_spinning and 2 * SPEED or SPEED)
    velocity = velocity:lerp(wanted, math.min(8 * seconds, 1))
    hero.position = cop.rect.clamp(WATER, hero.position + velocity * seconds)
  end)
  return hero
end

---@param scene cop.scene
---@param hero cop.sprite
---@return cop.sprite
local function add_star(scene, hero)
  local position
  repeat
    position = cop.random.point(WATER)
  until position:distance(hero.position) >= 2 * REACH

  local star = cop.sprite(scene, { image = "star.png", position = position, scale = { 0, 0 }, z = Z_STARS })
  star:run(
    cop.ease("out_back", cop.scale_to(0.4, { 1, 1 })),
    cop.forever(cop.there_and_back(cop.ease("in_out_sine", cop.rotate_by(1.2, 30)))))
  return star
end

---@param star cop.sprite
local function gather(star)
  star:stop_actions()
  star:run(cop.together(cop.scale_to(0.3, { 2, 2 }), cop.fade_out(0.3)), cop.destroy_self())
  cop.sound.play { file = "chime.wav", pitch_variance = 0.06 }
end

---@param scene cop.scene
---@param text string
---@param size number
---@param y number
---@return cop.label
local function add_text(scene, text, size, y)
  return cop.label(scene, {
    text = text,
    font_size = size,
    position = { WIDTH / 2, y },
    z = Z_TEXT,
    shadow_offset = { 0, 2 },
    shadow_color = "#0a4664a0",
  })
end

---@param scene cop.scene
local function add_hint(scene)
  local hint = add_text(scene, HINTS[cop.controls.last_device()], 18, HEIGHT - 36)
  hint:listen { name = cop.CONTROLS_CHANGED, fn = function() hint.text = HINTS[cop.controls.last_device()] end }
end

-- These show only to a player who touches the screen.
---@param scene cop.scene
local function add_touch_controls(scene)
  cop.touch_stick(scene, {
    left = "left", right = "right", up = "up", down = "down",
    touch_only = true, position = { 130, HEIGHT - 130 }, z = Z_TEXT,
  })
  cop.touch_button(scene, {
    control = "spin", text = "Spin",
    touch_only = true, position = { WIDTH - 110, HEIGHT - 110 }, z = Z_TEXT,
  })
end

local function start()
  for _, control in ipairs(CONTROLS) do
    cop.control.define(control)
  end

  local scene = cop.scene()
  cop.sprite(scene, { image = "lagoon.png", position = MIDDLE })
  local hero = add_hero(scene)
  local stars = {} ---@type cop.sprite[]
  for i = 1, STAR_COUNT do
    stars[i] = add_star(scene, hero)
  end
  local score = 0
  local score_label = add_text(scene, "Starfish: 0", 34, 48)
  add_hint(scene)
  add_touch_controls(scene)

  scene:on_update(function()
    for i, star in ipairs(stars) do
      if star.position:distance(hero.position) < REACH then
        gather(star)
        stars[i] = add_star(scene, hero)
        score = score + 1
        score_label.text = "Starfish: " .. score
      end
    end
  end)
  cop.director.push(scene)
end

cop.run { title = TITLE, save_name = SAVE_NAME, design_size = { WIDTH, HEIGHT }, on_start = start }
