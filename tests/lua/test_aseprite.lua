-- Aseprite's own files, from a script.

local KNIGHT = "../../examples/gallery/assets/aseprite/knight.aseprite"

case("a list of names chooses a file's layers", function(scene)
  local whole = cop.sheet { file = KNIGHT }
  local shadow = cop.sheet { file = KNIGHT, only_layers = { "shadow", "gear" }, hidden_layers = { "gear" } }
  equal(whole:describe().page_count > 1, true)
  equal(shadow:describe().page_count, 1)
  equal(cop.sprite(scene, { sheet = shadow, animation = "walk" }):frame_name(), "3")
end)

case("a sprite plays the animation that has no name if it is given none", function(scene)
  local sprite = cop.sprite(scene, { sheet_file = "../../examples/gallery/assets/aseprite/torch.gif" })
  equal(sprite:play(), true)
  frames(12)
  equal(sprite:frame_name() ~= "0", true)
  raises(function() sprite:play(nil) end, "animation must be a string")
end)
