-- Skeletons and rigs.

local SKELETON = [[{"skeleton": {"spine": "4.2.0"},
  "bones": [{"name": "root"}, {"name": "hand", "parent": "root", "x": 10}],
  "slots": [{"name": "palm", "bone": "hand", "attachment": "box"}],
  "skins": [{"name": "default", "attachments": {"palm": {
    "box": {"type": "boundingbox", "vertexCount": 3, "vertices": [0, 0, 4, 0, 0, 4]}}}}, {"name": "red"}, {"name": "hat"}],
  "events": {"step": {"string": "left"}},
  "animations": {"rest": {}, "slide": {"bones": {"root": {"translatex": [{}, {"time": 1, "value": 60}]}},
    "events": [{"time": 0.5, "name": "step"}]}}}]]

case("a rig plays, queues and calls back", function(scene)
  local mount, heard = cop.mount { name = "doll.json", bytes = SKELETON }, {}
  local rig = cop.rig(scene, { file = "doll.json", on_event = function(_, event) heard[#heard + 1] = event.text end })
  rig:play { animation = "slide", loops = 1, on_finish = function() heard[#heard + 1] = "finish" end }
  rig:play { animation = "rest", queued = true, fade = 0 }
  collectgarbage()
  frames(31) -- A rig moves on after the updates, from the frame after it was made.
  equal({ rig:animation(), rig:time(), rig:bone_node("hand").x }, { "slide", 0.5, 40 }, 1e-3)
  frames(30)
  equal({ heard, rig:animation(), rig:bone_position("hand").x }, { { "left", "finish" }, "rest", 10 })
  rig:stop()
  equal(rig:animation(), nil)
  equal(rig:play("wlak"), false)
  holds(take_errors()[1], 'no animation "wlak"')
  mount:destroy()
end)

case("a script reads and moves a rig's bones, which count from 1", function(scene)
  local mount = cop.mount { name = "doll.json", bytes = SKELETON }
  local rig = cop.rig(scene, { skeleton = cop.skeleton.load("doll.json") })
  collectgarbage()
  rig.flip_x = true
  rig:move_bone("hand", 20, 30)
  equal({ rig:pick_box(19, 29), rig:slot_points("palm")[2] }, { "box", { x = 16, y = 30 } }, 1e-3)
  equal({ rig:bone_at(1).parent, rig:bone_at(2).parent, rig:slot_at(1).bone }, { nil, 1, 2 })
  equal(rig:skeleton():animation_at(rig:skeleton():find_animation("slide")), { name = "slide", duration = 1 })
  mount:destroy()
end)

case("a rig's skin is a property", function(scene)
  local mount = cop.mount { name = "doll.json", bytes = SKELETON }
  local rig = cop.rig(scene, { file = "doll.json", skin = "hat" })
  rig.skin = "red"
  equal({ rig.skin, rig:has_skin("hat") }, { "red", false })
  rig.skin = nil
  equal({ rig.skin == nil, rig:has_skin("red") }, { true, false })
  mount:destroy()
end)
