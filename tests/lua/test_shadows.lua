-- Shadow casters.

case("a node takes a caster with no def, or with one, and gives it up", function(scene)
  local crate = cop.rectangle(scene, { size = { 8, 8 } })
  equal(crate:has_shadow_caster(), false)
  equal(crate:add_shadow_caster(), true)
  equal(crate:add_shadow_caster { type = "capsule", size = { 12, 4 }, offset = { 0, 3 } }, true)
  equal(crate:add_shadow_caster { points = { { 0, 0 }, { 9, 0 }, { 0, 9 } }, shades_itself = true }, true)
  equal(crate:has_shadow_caster(), true)
  crate:remove_shadow_caster()
  equal(crate:has_shadow_caster(), false)
end)

case("a caster's bad def names its fault", function(scene)
  equal(scene:add_shadow_caster { points = { { 0, 0 }, { 9, 0 } } }, false)
  holds(take_errors()[1], "from 3 to 65536 points")
end)
