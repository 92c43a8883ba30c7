-- Numbers and text that are plausible for a field of that name, in a call of that name. The files are those that
-- tests/model/run.sh puts in the working folder.
local dice = require "dice"

local words = {}

local function split(text)
  local list = {}
  for word in text:gmatch("[^|]+") do
    list[#list + 1] = word
  end
  return list
end

local function by_name(groups)
  local found = {}
  for names, value in pairs(groups) do
    for _, name in ipairs(split(names)) do
      found[name] = type(value) == "string" and split(value) or value
    end
  end
  return found
end

local IMAGES = "Art/tiles.png|Art/tiles.png|Art/blue.png|one.png"
local SHEETS = "hero.json|hero.json|hero.json|sheet.json|sheet.plist"
local WRITTEN = split "written/picture.png"
local ANY_FILES = split "Art|Art/tiles.png|hero.json|world.tmx|font.fnt|tone.flac|pack.zip|missing.png"

-- By a word in the name of the call.
local FILES = {
  { "texture", split(IMAGES) },
  { "sheet", split(SHEETS) },
  { "map_world", split "rooms.ldtk" },
  { "map", split "world.tmx|world.tmx|world.tmx|level.tmj|maps/groups.tmx|maps/objects.tmx|maps/collection.tmj" },
  { "font", split "font.fnt" },
  { "emitter", split "sparks.pex" },
  { "skeleton", split "puppet.json|puppet-ess.json" },
  { "cop.rig", split "puppet.json" },
  { "sound", split "tone.ogg|tone.flac" },
  { "music", split "tone.ogg|stereo.mp3" },
  { "shader", split "wobble.glsl" },
  { "mount", split "maps|Art|pack.zip" },
  { "folder", split "Art|Art|." },
  { "request", WRITTEN },
}

local NAMES = split "a|a|b|c"
local TEXTS = by_name {
  image = IMAGES,
  sheet_file = SHEETS,
  tileset = "Art/tiles.tsx",
  font_file = "font.fnt",
  ["frame|frames|prefix"] = "green|blue|panel",
  animation = "blink|walk",
  ["bone|slot"] = "arm|hand",
  skin = "default|red",
  attachment = "skin",
  atlas = "puppet.atlas",
  ["text|markup|title|options|utf8|prompt|placeholder"] =
    "AB|ABBA AB|Score: 120|One two,\nthree|a [color=#ff8000]b[/color]|informa\u{E7}\u{E3}o \u{5E9}\u{5DC}",
  source = "vec4 shade(vec2 uv) { return cop_sample(uv); }",
  language = "en|ar",
  cost_property = "cost",
}
local NAMES_IN_CALLS = {
  { "^shader:.*float$", split "amount" },
  { "^shader:.*floats", split "weights" },
  { "^shader:.*vec2", split "center" },
  { "^shader:.*color", split "tint" },
  { "^shader:.*texture", split "lookup" },
  { "^sheet:", split "green|blink|box" },
  { "^map:", split "walls|things|door" },
}

local function list_for(call, lists)
  for _, each in ipairs(lists) do
    if call:find(each[1]) then
      return each[2]
    end
  end
end

function words.text(name, call)
  if name == "path" or name == "file" or name == "paths" then
    return dice.pick(list_for(call, FILES) or ANY_FILES)
  end
  return dice.pick(name == "name" and list_for(call, NAMES_IN_CALLS) or TEXTS[name] or NAMES)
end

local RANGES = by_name {
  ["seconds|seconds_per_frame|duration|interval|delay|fade_seconds|fade_in|half_life|prewarm|start"] = { 0, 0.3 },
  ["value|opacity|volume|t|probability|pan|dead_zone|at|tension|amount|taper|bounce|min|damping|step"] = { 0, 1 },
  ["scale|factor|zoom|pitch|speed|time_scale|max|ratio|a|d|border_scale|line_spacing|min_cost"] = { 0.5, 2 },
  ["x|y|degrees|rotation|angle|from|to|low"] = { -10, 70 },
  ["share|cone_fade"] = { 0, 1 },
  ["force|torque"] = { 0, 0.1 },
}

function words.number(name, call)
  local range = call and call:find("viewport") and { 0.1, 0.5 } or RANGES[name]
  return range and dice.number(range[1], range[2]) or dice.between(1, 40)
end

local WHOLE_RANGES = by_name {
  ["width|height|columns|rows|tile_width|tile_height|count|id|high"] = { 1, 4 },
  ["z|priority"] = { -2, 2 },
  ["rate"] = { 8000, 8001 },
  ["character"] = { 60, 70 },
  ["channels|passes|level|layers|layer_mask|limit"] = { 1, 2 },
  ["player|margin|spacing|version|modifiers"] = { 0, 1 },
}

function words.integer(name)
  local range = WHOLE_RANGES[name]
  return range and dice.between(range[1], range[2]) or dice.between(0, 3)
end

return words
