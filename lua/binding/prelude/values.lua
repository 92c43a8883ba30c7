-- Vectors and colours as values, and assignment to a field of a property.
local cop, internal = ...
local error, getmetatable, rawget, rawset, setmetatable, type = error, getmetatable, rawget, rawset, setmetatable, type

local vec2 = internal.metatables.vec2
local methods = cop.vec2
local axes = { "x", "y" }

---@param x number
---@param y number
---@return table
local function new(x, y)
  return setmetatable({ x = x, y = y }, vec2)
end

---The numbers of an operand, which is a vector in either form or one number for both.
---@param value any
---@return number x
---@return number y
local function numbers(value)
  if type(value) == "number" then
    return value, value
  elseif type(value) == "table" or type(value) == "userdata" then
    local x, y = value.x or value[1], value.y or value[2]
    if type(x) == "number" and type(y) == "number" then
      return x, y
    end
  end
  return internal.raise("a vector cannot be combined with " .. internal.describe(value))
end

---@param x? number|table
---@param y? number
---@return table
function methods.create(x, y)
  if y == nil then
    return new(numbers(x or 0))
  end
  return new(numbers({ x, y }))
end

---@param vector table
---@param key any
---@return any
function vec2.__index(vector, key)
  local axis = axes[key]
  if axis then
    return rawget(vector, axis)
  end
  return rawget(methods, key)
end

---@param vector table
---@param key any
---@param value any
function vec2.__newindex(vector, key, value)
  rawset(vector, axes[key] or key, value)
end

---@param combine fun(a: number, b: number): number
---@return fun(a: any, b: any): table
local function operator(combine)
  return function(a, b)
    local ax, ay = numbers(a)
    local bx, by = numbers(b)
    return new(combine(ax, bx), combine(ay, by))
  end
end

vec2.__add = operator(function(a, b) return a + b end)
vec2.__sub = operator(function(a, b) return a - b end)
vec2.__mul = operator(function(a, b) return a * b end)
vec2.__div = operator(function(a, b) return a / b end)

---@param vector table
---@return table
function vec2.__unm(vector)
  return new(-vector.x, -vector.y)
end

---@return integer
function vec2.__len()
  return 2
end

---@param a table
---@param b table
---@return boolean
function vec2.__eq(a, b)
  return (a.x or a[1]) == (b.x or b[1]) and (a.y or a[2]) == (b.y or b[2])
end

---@param vector table
---@return string
function vec2.__tostring(vector)
  return ("{%g, %g}"):format(vector.x, vector.y)
end

---@param a table
---@param b table
---@return boolean
function internal.metatables.rect.__eq(a, b)
  for place, name in ipairs({ "x", "y", "width", "height" }) do
    if (a[name] or a[place]) ~= (b[name] or b[place]) then
      return false
    end
  end
  return true
end

local color = internal.metatables.color

---@param a table
---@param b table
---@return boolean
function color.__eq(a, b)
  return a.r == (b.r or b[1]) and a.g == (b.g or b[2]) and a.b == (b.b or b[3]) and a.a == (b.a or b[4] or 255)
    or getmetatable(a) ~= color and getmetatable(b) == color and b == a
end

---@param value table
---@return string
function color.__tostring(value)
  return ("{%g, %g, %g, %g}"):format(value.r, value.g, value.b, value.a)
end

---A property gives a copy, so `node.scale.x = -1` would change nothing. In just such a statement it gives this instead,
---which reads the property, changes that field, and sets the property.
---@param owner any
---@param name string
---@param path? any[] The keys that lead from the property to the table that is assigned to.
---@return table
function internal.assign_through(owner, name, path)
  return setmetatable({}, {
    __index = function(_, key)
      local longer = table.move(path or {}, 1, path and #path or 0, 1, {})
      longer[#longer + 1] = key
      return internal.assign_through(owner, name, longer)
    end,
    __newindex = function(_, key, value)
      local whole = owner[name]
      local part = whole
      for _, step in ipairs(path or {}) do
        part = part[step]
      end
      if type(part) ~= "table" and type(part) ~= "userdata" then
        error(("cannot set a field of %s, which is %s"):format(name, internal.describe(part)), 2)
      end
      part[key] = value
      owner[name] = whole
    end,
  })
end
