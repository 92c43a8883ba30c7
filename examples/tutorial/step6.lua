-- The game of docs/lua-tutorial.md, after step 6.
local cop = require "copra"

local WIDTH, HEIGHT, SEA_LEVEL = 960, 540, 470

---@return cop.scene
local function create_night()
  local scene = cop.scene()
  local sky = { { at = 0, color = "#0a0e2c" }, { at = 0.55, color = "#3a2a68" }, { at = 0.9, color = "#f08278" } }
  cop.backdrop(scene, { gradient = { stops = sky, angle = 90 } })

  for _ = 1, 70 do
    local position = cop.random.point({ 0, 0, WIDTH, 320 })
    local radius = cop.random.float(0.7, 1.8)
    cop.shape(scene, { type = "ellipse", radius = radius, position = position, paint = "#ffffff82" })
  end
  cop.shape(scene, { type = "ellipse", radius = 40, position = { 810, 110 }, paint = "#fff4d6" })

  local ridge = {
    { -40, 480 }, { 90, 385 }, { 210, 425 }, { 310, 405 }, { 500, 474 }, { 700, 455 }, { 860, 410 }, { 1040, 480 },
  }
  cop.shape(scene, { type = "spline", points = ridge, paint = "#4d3268" })

  cop.shape(scene, {
    size = { WIDTH, HEIGHT - SEA_LEVEL },
    paint = { fill = "#2c3270", fill_to = "#0a0e2c", fill_angle = 90 },
    position = { 0, SEA_LEVEL },
    anchor = "top_left",
    z = 1,
  })
  return scene
end

---@param boat cop.node
---@param seconds number
local function steer(boat, seconds)
  local way = cop.control.axis("left", "right")
  boat.x = cop.clamp(boat.x + 560 * way * seconds, 50, WIDTH - 50)
  boat.rotation = cop.approach(boat.rotation, 8 * way, 60 * seconds)
end

---@param scene cop.scene
---@return cop.node
local function create_boat(scene)
  local boat = cop.node(scene, { name = "boat", position = { WIDTH / 2, SEA_LEVEL - 8 } })
  cop.shape(boat, { type = "polygon", points = { { 2, -88 }, { 42, -18 }, { 2, -18 } }, paint = "#fff4d6" })
  cop.shape(boat, { type = "polygon", points = { { -4, -70 }, { -4, -18 }, { -34, -18 } }, paint = "#fff4d6" })
  local hull = { { -54, -12 }, { 54, -12 }, { 34, 18 }, { -34, 18 } }
  cop.shape(boat, { type = "polygon", points = hull, paint = "#1b1436" })
  boat:on_update(steer)
  return boat
end

---@param parent cop.node
---@param x number
---@param y number
---@return cop.shape
local function create_star(parent, x, y)
  local points = {}
  for i = 0, 9 do
    points[i + 1] = cop.vec2(0, i % 2 == 0 and -20 or -9):rotate(36 * i)
  end
  local star = cop.shape(parent, { type = "polygon", points = points, paint = "#ffd166", name = "star" })
  star.position = { x, y }
  cop.streak(star, { width = 14, taper = 1, color = "#ffd16678", z = -1 })
  return star
end

local BOATS, STARS = 1, 2

---@class Level: cop.scene
---@field score integer
---@field misses integer
---@field stars cop.node
---@field label cop.label

---@param level Level
local function show_score(level)
  level.label.text = ("Caught %d    Missed %d"):format(level.score, level.misses)
end

local NOTES = { 1, 9 / 8, 5 / 4, 3 / 2, 5 / 3 }

---@param level Level
---@param star cop.node
local function catch_star(level, star)
  cop.sound.play { file = "chime.wav", pitch = NOTES[level.score % #NOTES + 1] }
  level.score = level.score + 1
  show_score(level)
  cop.emitter(level, { preset = "confetti", position = star.position, scale = 0.5, destroy_when_done = true })
  star:destroy()
end

---@param level Level
local function end_game(level)
  level.stars:destroy()
  local banner = cop.label(level, { font_size = 56, position = { WIDTH / 2, -60 } })
  banner.text = "You caught " .. level.score
  banner:run(cop.ease("out_bounce", cop.move_to(1, { WIDTH / 2, 230 }))):wait()
  cop.wait(1.5)
  cop.director.pop { type = "page_turn_back", duration = 0.8 }
end

---@param level Level
---@param star cop.node
local function miss_star(level, star)
  cop.sound.play { file = "chime.wav", pitch = 0.25 }
  level.misses = level.misses + 1
  show_score(level)
  star:destroy()
  if level.misses == 3 then
    level:spawn(end_game)
  end
end

---@param level Level
local function find_catches(level)
  cop.hitboxes.each_overlap(level, STARS, BOATS, function(star) catch_star(level, star) end)
end

---@param level Level
local function drop_star(level)
  local star = create_star(level.stars, cop.random.float(80, WIDTH - 80), -30)
  star:add_hitbox { type = "circle", layers = STARS }
  local time = 90 / (30 + level.score)
  star:run(
    cop.together(cop.move_to(time, { star.x, SEA_LEVEL + 20 }), cop.rotate_by(time, 360)),
    cop.call(function() miss_star(level, star) end))
end

---@return Level
local function create_level()
  local level = create_night() --[[@as Level]]
  create_boat(level):add_hitbox { size = { 100, 60 }, offset = { 0, -20 }, layers = BOATS }
  level.score, level.misses = 0, 0
  level.stars = cop.node(level)
  level.label = cop.label(level, { name = "score", position = { 24, 16 }, anchor = "top_left" })
  show_score(level)
  level.stars:every(0.9, function() drop_star(level) end)
  level:on_update(find_catches)
  return level
end

local function define_controls()
  cop.control.define { name = "left", keys = { "left", "a" }, buttons = { "dpad_left", "left_stick_left" } }
  cop.control.define { name = "right", keys = { "right", "d" }, buttons = { "dpad_right", "left_stick_right" } }
end

---@param button cop.node
local function play(button)
  if button:is_in_top_scene() then
    cop.director.push(create_level(), { type = "page_turn", duration = 0.8 })
  end
end

---@return cop.scene
local function create_title()
  local scene = create_night()
  cop.label(scene, { text = "Starfall", font_size = 96, position = { WIDTH / 2, 170 } })
  create_star(scene, WIDTH / 2 + 200, 140):run(cop.forever(cop.rotate_by(6, 360)))
  cop.menu(scene, {
    items = { { text = "Play", on_press = play, style = "primary" }, { text = "Quit", on_press = cop.quit } },
    position = { WIDTH / 2, 350 },
    size = { 200, 0 },
  })
  return scene
end

local function start()
  define_controls()
  cop.ui.set_theme { accent = "#ffd166", font_size = 22 }
  cop.director.push(create_title(), { duration = 1 })
end

cop.run { title = "Starfall", save_name = "Starfall", design_size = { WIDTH, HEIGHT }, on_start = start }
