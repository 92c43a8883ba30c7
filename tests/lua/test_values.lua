-- How values cross between Lua and C, and the errors for those that cannot.

case("a mistake names the value and the nearest right name", function(scene)
  raises(function() cop.sprite(scene, { positon = { 1, 2 } }) end,
    "test_values.lua:4: cop.sprite: ", 'no field "positon"', 'Did you mean "position"?')
  raises(function() cop.ease("out_bakc", cop.delay(1)) end, '"out_bakc"', 'Did you mean "out_back"?')
  raises(function() cop.node(scene, { position = { 1, "2" } }) end, 'position.y must be a number, and not the string "2"')
  raises(function() cop.node(scene, { position = { 1, 2, 3 } }) end, "position has more than 2 numbers")
  raises(function() cop.sprite(scene, { image = 5 }) end, "image must be a string, and not 5")
  raises(function() cop.sprite(scene, { "hero.png" }) end, "a value with no name")
  raises(function() cop.sprite({ image = "hero.png" }) end, "parent must be a node, and not a table")
  raises(function() cop.shape(scene, { points = { { 0, 0 }, { 1 } } }) end, "points[2].y must be a number, and not nil")
  raises(function() cop.shape(scene, { points = { { 0, 0 }, nil, { 1, 1 } } }) end, "points[2] is nil")
  raises(function() scene.z = 1.5 end, "node.z", "a whole number, and not 1.5")
  raises(function() scene.z = 1 << 40 end, "must be from -2147483648 to 2147483647")
  raises(function() scene.x = nil end, "node.x must be a number, and not nil")
  raises(function() scene.name = "a\0b" end, "zero byte")
  raises(function() scene.tint = "#12345" end, "a colour such as")
  equal(scene:child_count(), 0)
end)

case("nil is the default, and 0 is 0", function(scene)
  equal(cop.node(scene, { scale = nil }).scale, { x = 1, y = 1 })
  equal(cop.node(scene, { scale = { 0, 2 } }).scale, { x = 0, y = 2 })
  equal(cop.node(scene, { scale = 0 }).scale, { x = 0, y = 0 })
  equal(cop.camera(scene, { position = { 0, 0 } }).position, { x = 0, y = 0 })
  equal(cop.node(scene, { size = { 4, 4 } }):add_hitbox({ layer_mask = 0 }).layer_mask, 0)
  equal(cop.node(scene, { tint = "#ff000000" }).tint.a <= 1, true)
  local row = cop.row(scene, { gap = 0 })
  cop.node(row, { size = { 10, 10 } })
  cop.node(row, { size = { 10, 10 } })
  cop.layout.update()
  equal(row.size.x, 20)
  local sound = cop.sound { samples = { 0, 0.5, 0, -0.5 }, channels = 2 }
  equal(sound:describe().frame_count, 2)
  equal({ cop.sound.play({ sound = sound, volume = 0 }).volume, cop.sound.play({ sound = sound }).volume }, { 0, 1 })

  local calls = 0
  scene:timer { delay = 0, interval = 10, fn = function() calls = calls + 1 end }
  frames(2)
  equal(calls, 1)
  raises(function() scene:timer { times = 0, fn = print } end, "times cannot be 0")
end)

case("a colour is a string or a table", function(scene)
  for given, expected in pairs({
    ["#ffc857"] = { r = 255, g = 200, b = 87, a = 255 },
    ["#FFC85780"] = { r = 255, g = 200, b = 87, a = 128 },
    ["#f80"] = { r = 255, g = 136, b = 0, a = 255 },
    [{ 1, 2, 3 }] = { r = 1, g = 2, b = 3, a = 255 },
    [{ r = 300, g = -4, b = 127.6, a = 0 }] = { r = 255, g = 0, b = 128, a = 0 },
  }) do
    scene.tint = given
    equal(scene.tint, expected)
  end
end)

case("vectors have operators and methods", function(scene)
  scene.position = { 3, 4 }
  local at = scene.position
  equal({ at:length(), at + { 1, 1 }, 2 * at, -at / 2 }, { 5, { x = 4, y = 5 }, { x = 6, y = 8 }, { x = -1.5, y = -2 } })
  equal({ at == cop.vec2(3, 4), at == cop.vec2(4, 3), table.unpack(at) }, { true, false, 3, 4 })
  equal(cop.rect.contains({ 0, 0, 10, 10 }, at), true)
  equal(scene:world_transform():invert():point(at), { x = 0, y = 0 })
  equal(cop.transform.invert({ 0, 0, 0, 0, 0, 0 }), nil)
  raises(function() return at + "far" end, "test_values.lua:", "cannot be combined")
end)

case("a def may inherit its fields", function(scene)
  local class = { z = 4, rotation = 10, greet = print }
  class.__index = class
  local node = cop.node(scene, setmetatable({ rotation = 20 }, class))
  equal({ node.z, node.rotation }, { 4, 20 })
end)

case("indices count from 1, and none is nil", function(scene)
  local options = { "low", "high" }
  local group = cop.radio_group(scene, { options = options, selected = 2 })
  equal(options[group.selected], "high")
  group.selected = nil
  equal({ group.selected, cop.radio_group(scene, { options = options, selected = false }).selected }, {})
  raises(function() group.selected = 0 end, "counts from 1")
end)

case("an array is a table in and a table out, of any length", function(scene)
  local nodes, places = {}, {}
  for i = 1, 100 do
    nodes[i], places[i] = cop.node(scene, { size = { 1000, 10 } }), { x = i, y = 0 }
    nodes[i]:add_hitbox()
  end
  cop.nodes.set_positions(nodes, places)
  equal(cop.nodes.positions(nodes), places)
  local hits = cop.hitboxes.query_point(scene, { 0, 0 })
  equal({ #hits, hits[100].node }, { 100, nodes[100] })
  equal(cop.hitboxes.cast_ray(scene, { 0, 50 }, { 0, 40 }), nil)
  equal(cop.hitboxes.cast_ray(scene, { 0, 50 }, { 0, 0 }).fraction, 0.9, 1e-4)
  raises(function() cop.nodes.set_positions({}, places) end, "values has 100 items, where 0 are needed")
  raises(function() cop.control.define { name = "a", keys = { "a", "b", "c", "d", "e" } } end, "can have only 4")
  raises(function() cop.texture { pixels = "1234", width = 2, height = 2 } end, "needs 4 pixels")
end)

case("a random stream goes on from call to call", function()
  local stream, copy = cop.random_stream.named("sparks"), cop.random_stream.named("sparks")
  local first, second = stream:int(1, 1 << 30), stream:int(1, 1 << 30)
  equal({ first == second, copy:int(1, 1 << 30) }, { false, first })
end)

case("files are strings", function()
  local mount = cop.mount { name = "data/a.bin", bytes = "a\0b" }
  equal({ cop.file.load("data/a.bin"), cop.file.exists("data/b.bin") }, { "a\0b", false })
  mount:destroy()
  equal(cop.file.load("data/a.bin"), nil)
  holds(take_errors()[1], "test_values.lua:", "data/a.bin")
end)

case("a map has its project's defaults, and comes out of a dense mount in units", function()
  local project = cop.mount { name = "hd/game.tiled-project", bytes = [[{"propertyTypes": [
    {"name": "Bat", "type": "class", "members": [{"name": "health", "type": "int", "value": 3},
      {"name": "bite", "type": "class", "propertyType": "Bite", "value": {"reach": 2}}]},
    {"name": "Bite", "type": "class", "members": [{"name": "reach", "type": "float", "value": 1},
      {"name": "poison", "type": "bool", "value": true}]}]}]] }
  local cave = cop.mount { name = "hd/cave.tmx", density = 2, bytes = [[
    <map orientation="oblique" skewx="8" width="3" height="2" tilewidth="16" tileheight="16">
     <objectgroup><object name="bat" type="Bat" x="32" y="16"/></objectgroup>
    </map>]] }
  local map = cop.map.load("hd/cave.tmx")
  local bat, info = map:find_object("bat"), map:describe()
  equal(bat.properties, { health = 3, bite = { reach = 2, poison = true } })
  equal({ info.orientation, info.skew_x, info.cell_width, bat.position }, { "oblique", 4, 8, { x = 20, y = 8 } })
  project:destroy()
  cave:destroy()
end)

case("a map's descriptions are tables, and its properties plain values", function(scene)
  cop.mount { name = "tile.png", bytes = cop.file.load("../../examples/hello/hero.png") }
  cop.mount { name = "room.tmx", bytes = [[
    <map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
     <tileset firstgid="1" name="walls" tilewidth="8" tileheight="8" tilecount="1" columns="1">
      <image source="tile.png" width="8" height="8"/>
      <tile id="0"><properties><property name="cost" type="float" value="2.5"/>
       <property name="hits" type="int" value="1"/></properties></tile>
     </tileset>
     <layer id="1" name="ground" width="3" height="2"><data encoding="csv">0,1,0,0,0,0</data></layer>
     <objectgroup id="2"><object id="1" name="door" gid="1" x="0" y="8" width="8" height="8"><properties>
      <property name="hits" type="int" value="3"/><property name="locked" type="bool" value="true"/>
      <property name="key" type="class"><properties><property name="name" value="brass"/></properties></property>
     </properties></object></objectgroup>
    </map>]] }
  local tilemap = cop.tilemap(scene, { file = "room.tmx" })
  local map, ground = tilemap:map(), tilemap:find("ground")
  local door = map:find_object("door")
  equal(door.properties, { cost = 2.5, hits = 3, locked = true, key = { name = "brass" } })
  equal({ math.type(door.properties.hits), #cop.map.object_outline(door) }, { "integer", 4 })
  equal({ map:describe().layers[1].name, tilemap:layer(1) }, { "ground", ground })
  equal({ ground:describe_tile({ 1, 0 }).tileset.name, ground:describe_tile({ 0, 0 }) }, { "walls" })
  local path = ground:find_path { from = { 0, 0 }, to = { 2, 0 } }
  equal({ path.status, #path.cells, path.cells[3] }, { "found", 5, { x = 1, y = 1 } })
  equal(#ground:find_path({ from = { 0, 0 }, to = { 2, 0 }, cost = function() return 1 end }).cells, 3)
end)
