---@meta
-- What any fragment of Lua in the docs may use without declaring it. For more, see samples.awk.
cop = require "copra"

scene = cop.scene()
level = cop.tilemap(scene)
hud = cop.node(scene)
panel = cop.panel(scene)
hero = cop.sprite(scene)
ship = cop.sprite(scene)
enemy = cop.sprite(scene)
seconds = 0.1
