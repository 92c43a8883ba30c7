-- main.lua. Run it with: copra run .
local cop = require "copra"

cop.run { title = "Hello", design_size = {640, 360}, on_start = function()
  local scene = cop.scene()
  local hero = cop.sprite(scene, { image = "hero.png", position = {160, 180} })
  hero:run(cop.forever(
    cop.ease("out_back", cop.move_by(1, {320, 0})),
    cop.together(cop.move_by(1, {-320, 0}), cop.rotate_by(1, 360))))
  cop.director.push(scene)
end }
