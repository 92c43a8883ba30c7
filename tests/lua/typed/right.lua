-- Ordinary game code, about which lua-language-server must say nothing.
local cop = require "copra"

---@param sprite cop.sprite
local function face_left(sprite)
  sprite.flip_x = true
end

local function values(scene)
  local hero = cop.sprite(scene, { image = "hero.png", position = { 160, 180 }, scale = 2, tint = "#fff" })
  hero.position = { 1, 2 }
  hero.position = { x = 1, y = 2 }
  hero.position = hero.position + cop.vec2(1, 2) * 3 - { 1, 1 }
  hero.position = 2 * -hero.position:normalize() * hero.anchor
  hero.tint = "#fff"
  hero.tint = { 255, 0, 0 }
  hero.tint = cop.color.lerp(hero.tint, "#000", 0.5)
  hero.scale = 2
  hero.scale = cop.vec2.lerp(hero.scale, { 1, 1 }, 0.5) * 1.5
  hero.scale = 0.5
  hero.scale.x = -1
  hero.anchor = "top_left"
  hero:set_position(1, 2)
  hero:set_position { 1, 2 }
  local position = hero.position
  cop.wait(position.x + position[2] + hero.tint.r + position:length() + hero.scale.x)
  local area = hero:world_bounds()
  print(area:contains(hero.position), cop.rect.contains({ 0, 0, 10, 10 }, 1, 2), area.width)
  local score = cop.label(scene, { text = 0 })
  score.text = 12
  score.text = "twelve"
  local shown = score.text
  print(shown:upper(), string.len(shown))
  local sparks = cop.emitter(scene, { settings = { rate = 10, speed = { 100, 20 }, lifetime = 1 } })
  local settings = cop.particle_preset("fire")
  local rate = settings.rate
  cop.wait(rate)
  sparks.settings = settings
  return hero
end

local function own_fields(scene)
  local guard = cop.rectangle(scene, { size = { 20, 30 }, name = "guard" })
  guard.health = 3
  guard.timer = 0
  guard.kind = "enemy"
  function guard:hurt(amount)
    self.health = self.health - amount
  end
  guard:on_update(function(self, seconds)
    self.y = self.y + 10 * seconds
    self.timer = self.timer + seconds
    self:hurt(1)
    if self.timer > 1 and self.kind == "enemy" then
      print(math.floor(self.timer), self.kind:upper())
    end
  end)
  guard:spawn(function(self)
    self:run(cop.move_by(1, { 200, 0 })):wait()
    print(self.x, self.health, scene:find("guard") == self)
  end)
  guard:timer { interval = 1, fn = function(self)
    self.velocity = 3
    self.range = 10
    self.text = { "Halt!" }
    cop.wait(self.range)
  end }
end

local function searches()
  local scene = cop.director.scene()
  local found = scene:find("hero")
  found:play("run")
  found:play { animation = "run" }
  face_left(found)
  found = cop.sprite(scene)
  for _, child in ipairs(scene:children()) do
    face_left(child)
  end
  local hit = cop.hitboxes.cast_ray(scene, { 0, 0 }, { 10, 0 })
  if hit then
    hit.node.body.velocity = hit.normal * 10
  end
  local voice = cop.sound.play { sound = cop.sound.load("coin.wav") }
  voice.volume = 0.5
  voice = nil
  return found, voice
end

cop.run { title = "Hello", design_size = { 640, 360 }, on_start = function()
  local scene = cop.scene()
  local hero = values(scene)
  own_fields(scene)
  searches()
  hero:run(cop.forever(
    cop.ease("out_back", cop.move_by(1, { 320, 0 })),
    cop.together { cop.move_by(1, -320, 0), cop.rotate_by(1, 360) }))
  hero:listen("key", function(self, event)
    if event.key.code == "space" and event.phase == "began" then
      self:play("jump")
      event:stop()
    end
  end)
  hero:listen { type = "tap", fn = function(_, event) print(event.gesture.position.x) end }
  cop.slider(scene, { on_change = function(slider) cop.audio.volume = slider.value end })
  cop.texture { width = 1, height = 1, pixels = { "#fff" } }
  cop.time.scale = 0.5
  hero.tint = hero.tint:with_alpha(0.5)
  scene:on_draw(function(_, canvas) canvas:draw_circle(1, 2, 3, hero.tint) end)
  cop.dialog(scene, { text = cop.save.list()[1], buttons = { "No", "Yes" } })
  cop.storage.set("best", cop.storage.get("best", 0) + math.random(6))
  print(cop.MAX_GAMEPADS, cop.key.is_down("left"), cop.random_stream.named("sparks"):float(0, 1), debug.traceback())
  cop.director.push(scene, "fade")
end }
