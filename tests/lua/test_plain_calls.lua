-- The commonest arguments are read in a quick way of their own, which must take and refuse just what the reader does.

case("a vector is the same in each of its forms", function(scene)
  local node = cop.node(scene)
  local grown = {}
  grown[1], grown[2] = 7, 8.5
  for _, vector in ipairs { { 7, 8.5 }, { x = 7, y = 8.5 }, { x = 7, y = 8.5, name = "exit" }, { 7, 8.5, x = 1, y = 2 }, grown } do
    node:set_position(0, 0)
    node.position = vector
    equal({ node.x, node.y }, { 7, 8.5 })
  end
  raises(function() node.position = { 1, 2, 3 } end, "has more than 2 numbers")
  grown[3] = 9
  raises(function() node.position = grown end, "has more than 2 numbers")
  raises(function() node.position = { x = 1, y = 2, [3] = 3 } end, "has more than 2 numbers")
  raises(function() node.position = { 1, nil } end, "must be a number, and not nil")
  raises(function() node.position = { x = 1 } end, "must be a number, and not nil")
  raises(function() node.position = { "1", 2 } end, "must be a number")
  raises(function() node:set_position(1, "2") end, "node:set_position")
  raises(function() node:set_position(1) end, "node:set_position")
  equal({ node.x, node.y }, { 7, 8.5 })
end)

case("a colour is the same in each of its forms", function(scene)
  local node = cop.node(scene)
  for _, color in ipairs { "#ff8800", "#F80", "#ff8800FF", { 255, 136, 0 }, { 255, 136, 0, 255 }, { 300, 135.6, -1 } } do
    node.tint = "#123"
    node.tint = color
    equal(node.tint, { r = 255, g = 136, b = 0, a = 255 })
  end
  raises(function() node.tint = "#ff880g" end, "must be a colour")
  raises(function() node.tint = { 1, 2, 3, 4, 5 } end, "has more than 4 numbers")
  raises(function() node.tint = { 1, 2 } end, "from 0 to 255")
end)

case("a whole number may be a float, but must be whole and in range", function(scene)
  local node = cop.node(scene)
  node.z = 7.9 // 1
  equal({ node.z, math.type(node.z) }, { 7, "integer" })
  raises(function() node.z = 7.5 end, "a whole number")
  raises(function() node.z = "7" end, "a whole number")
  raises(function() node.z = 2 ^ 31 end, "must be from")
  raises(function() node:set_z(-(1 << 31) - 1) end, "must be from")
  equal(node.z, 7)
end)

case("a name is found in its own enum, whatever was asked before", function(scene)
  local node = cop.node(scene)
  cop.input.inject { type = "key", key = { code = "left" } }
  frames()
  for _ = 1, 3 do
    equal({ cop.key.is_down("left"), cop.pointer.is_down("left"), cop.key.is_down("right") }, { true, false, false })
    raises(function() node.blend = "left" end, "cannot be \"left\"")
    raises(function() cop.key.is_down("left\0") end, "zero byte")
  end
end)

case("an object of another kind is refused", function(scene)
  local node = cop.node(scene)
  raises(function() node.parent = node:run(cop.delay(1)) end, "must be a node")
  raises(function() node.parent = cop.delay(1) end, "must be a node")
  raises(function() node.visible = 1 end, "true or false")
  raises(function() return cop.delay(1).x end, "attempt to index")
end)

local function recurse(depth)
  return depth == 0 and 0 or 1 + recurse(depth - 1)
end

case("a callback that a property sets off may move the stack, and collect", function(scene)
  local node, depth = cop.node(cop.scene()), 0
  node:watch(function()
    depth = recurse(2000)
    collectgarbage()
  end)
  coroutine.wrap(function()
    local before, kept = 1, { "kept" }
    node.parent = scene
    equal({ before, kept, depth, node.parent }, { 1, { "kept" }, 2000, scene })
  end)()
end)

case("a callback gets the value of each node that it is called for", function(scene)
  local first, second, heard = cop.node(scene), cop.node(scene), {}
  local step = cop.call(function(node) heard[#heard + 1] = node end)
  first:run(step)
  second:run(step)
  first:run(step)
  frames(2)
  equal(heard, { first, second, first })
end)
