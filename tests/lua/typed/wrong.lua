-- Each line that ends with the name of a warning must get that one from lua-language-server, and no other line any.
local cop = require "copra"

local scene = cop.scene()
local hero = cop.sprite(scene, { image = "hero.png" })

cop.sprit(scene) -- undefined-field
cop.director.psuh(scene) -- undefined-field
cop.time.scal = 2 -- inject-field
cop.time.scale = "slow" -- assign-type-mismatch
cop.sprite(scene, { image = 3 }) -- assign-type-mismatch
cop.sprite(scene, { blend = "aditive" }) -- assign-type-mismatch
cop.sprite("scene") -- param-type-mismatch
cop.ease("out_bakc", cop.delay(1)) -- param-type-mismatch
cop.key.is_down("spacebar") -- param-type-mismatch
cop.move_by(1) -- missing-parameter
cop.quit(1) -- redundant-parameter
hero.rotation = "left" -- assign-type-mismatch
hero.x = { 1, 2 } -- assign-type-mismatch
hero.position = "top" -- assign-type-mismatch
hero.scale = "big" -- assign-type-mismatch
hero.blend = "aditive" -- assign-type-mismatch
hero:set_opacity("half") -- param-type-mismatch
hero:run(1) -- param-type-mismatch
hero:run(cop.delay(1)):wiat() -- undefined-field
hero:add_body():apply_impluse(1, 2) -- undefined-field
hero.body:apply_impulse("up") -- param-type-mismatch
hero:timer(3) -- param-type-mismatch
hero:timer(function(self) self.flip_x = 1 end) -- assign-type-mismatch
print(os.time()) -- undefined-global
debug.sethook() -- undefined-field
print((hero.position * 2):lenght()) -- undefined-field
print(hero.body:ground().normal.z) -- undefined-field
hero:listen("kye", print) -- param-type-mismatch
hero:listen("key", function(_, event) print(event.key.coed) end) -- undefined-field
hero:on_draw(function(_, canvas) canvas:draw_cirlce() end) -- undefined-field
hero:on_update(function(self) self.flip_x = 1 end) -- assign-type-mismatch
hero:spawn(function(self) self.flip_x = 1 end) -- assign-type-mismatch
cop.slider(scene, { on_change = function(slider) slider.value = "loud" end }) -- assign-type-mismatch
scene:find("hero").opacity = "half" -- assign-type-mismatch
cop.director.push(cop.texture.load("hero.png")) -- param-type-mismatch

local hit = cop.hitboxes.cast_ray(scene, { 0, 0 }, { 10, 0 })
print(hit.node) -- need-check-nil
