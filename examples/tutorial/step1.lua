-- The game of docs/lua-tutorial.md, after step 1.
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

local function start()
  cop.director.push(create_night())
end

cop.run { title = "Starfall", save_name = "Starfall", design_size = { WIDTH, HEIGHT }, on_start = start }
