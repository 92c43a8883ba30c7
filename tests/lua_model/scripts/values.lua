-- Makes a value for any field of the binding's tables: mostly a plausible one, in any of the forms that it can take.
local cop = require "copra"
local dice = require "dice"
local junk = require "junk"
local objects = require "objects"
local words = require "words"

-- calls.lua adds the makers that need calls of their own: those of handles, steps and callbacks.
local values = { makers = {} }
local makers = values.makers

function makers.bool()
  return dice.one_in(2)
end

function makers.float(field, call)
  return dice.odd() and junk.number() or words.number(field.name, call)
end

function makers.integer(field)
  return dice.odd() and junk.number() or words.integer(field.name)
end

function makers.index()
  return dice.odd() and junk.number() or dice.one_of(1, 1, 1, 2, 3)
end

function makers.text(field, call)
  return dice.odd() and junk.text() or words.text(field.name, call)
end

-- Few keys, so that those which are pressed are those which are listened for.
function makers.enum(field)
  local names = field.type.names
  return names[dice.between(1, #names > 100 and 6 or #names)]
end

function makers.color()
  local shade = dice.between(0, 255)
  return dice.one_of("#ffc857", "#f008", { shade, 0, 99 }, { r = 1, g = shade, b = 3, a = dice.one_of(0, 1, 128) })
end

function makers.tuple(field, call)
  local tuple, by_place = {}, dice.one_in(2)
  for place, part in ipairs(field.type.fields) do
    tuple[by_place and place or part.name] = values.make(part, call)
  end
  return tuple
end

function makers.vec2(field)
  local x, y = makers.float(field), makers.float(field)
  return dice.one_of({ x, y }, { x = x, y = y }, setmetatable({ x = x, y = y }, values.vec2_metatable))
end

function makers.anchor_point(field)
  return dice.one_in(2) and dice.one_of("top_left", "center", "bottom") or makers.vec2(field)
end

function makers.samples()
  return { 0, 0.5, makers.float { name = "value" }, -1 }
end

function makers.colors()
  return dice.one_in(2) and ("rgba"):rep(4) or { "#fff", "#000", "#f00", makers.color() }
end

function makers.heard_event()
  return junk.kept.event
end

function makers.anything()
  return dice.one_of(1, 2.5, "text", true, { 1, { name = "a" } }, junk.value())
end

-- A def takes one of these as a rule, since they are ways to say the same thing.
local SOURCES = {}
for name in ("image texture sheet_file sheet file font_file font map sound pixels samples preset settings path bytes " ..
  "tileset family"):gmatch("%S+") do
  SOURCES[name] = true
end
-- It makes little sense without these.
local NEEDED = { fn = true, fill_row = true, triangles = true, vertices = true, points = true, control = true,
  options = true, items = true, buttons = true, paths = true, from = true, to = true, left = true, right = true, up = true,
  down = true, keys = true, size = true }
local ALSO_NEEDED = {
  ["cop.control.define"] = { name = true },
  ["cop.control.listen"] = { name = true },
  ["cop.control.capture"] = { name = true },
  ["cop.target"] = { width = true, height = true },
  ["cop.list"] = { count = true },
  ["cop.map.create"] = { tile_width = true, tile_height = true, columns = true, rows = true },
  ["sheet:add_animation"] = { name = true, frames = true },
  ["sprite:play with a def"] = { animation = true },
  ["joint:set_breaking"] = { force = true },
  ["node:listen"] = { name = true },
}

local function source_of(type)
  if not type.sources then
    type.sources = {}
    for _, field in ipairs(type.fields) do
      -- The system's fonts take long to find.
      type.sources[#type.sources + 1] = SOURCES[field.name] and field.name ~= "family" and field or nil
    end
  end
  return dice.pick(type.sources)
end

function makers.struct(field, call)
  local def, rarity = {}, dice.one_of(3, 8, 8, 30)
  local source, also_needed = source_of(field.type), ALSO_NEEDED[call] or NEEDED
  for _, each in ipairs(field.type.fields) do
    local is_likely = NEEDED[each.name] or also_needed[each.name] or each.kind or each == source or each.name == "contacts"
    local is_given = is_likely and not dice.one_in(8) or not is_likely and dice.one_in(rarity)
    if is_given and (each == source or not SOURCES[each.name] or each.name ~= "family" and dice.odd()) then
      def[each.name] = values.make(each, call)
    end
  end
  return field.type.shorthand and dice.one_in(3) and def[field.type.shorthand] or def
end

function makers.texture_def(field, call)
  local def = makers.struct(field, call)
  if def.pixels and not dice.one_in(4) then
    def.width, def.height = 2, 2
  end
  return def
end

function makers.loose_tuple(field, call)
  return dice.one_of(makers.float, makers.tuple, makers.struct)(field, call)
end

makers.double, makers.optional, makers.layer_mask = makers.float, makers.float, makers.integer
makers.shown_text, makers.sound_def = makers.text, makers.struct
values.vec2_metatable = getmetatable(cop.vec2(0, 0))

-- The tables of the calls that have not returned yet, for callbacks to meddle with.
values.in_flight = setmetatable({}, { __mode = "k" })

local function make_one(field, call)
  if dice.odd() then
    return junk.value()
  end
  local maker = makers[field.type.reader]
  return maker and maker(field, call)
end

local function make_list(field, call)
  local list = {}
  for index = 1, dice.one_in(5) and dice.between(0, field.capacity or 20) or math.min(3, field.capacity or 3) do
    list[index] = make_one(field, call)
  end
  return list
end

-- `call` is the name of the function that it is for.
function values.make(field, call)
  local value
  if field.shape == "bytes" then
    value = dice.odd() and junk.value() or junk.text()
  elseif field.shape == "list" and not dice.odd() then
    value = make_list(field, call)
  else
    value = make_one(field, call)
  end
  if type(value) == "table" and not getmetatable(value) then
    values.in_flight[value] = true
    value = dice.odd() and junk.spoil(value) or value
  end
  return value
end

function values.living_or_dead(class)
  return dice.odd() and objects.dead() or objects.living(class)
end

return values
