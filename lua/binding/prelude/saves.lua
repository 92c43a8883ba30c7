-- Tables as saves and as stored values. They are written as plain data, so reading one runs nothing.
--
-- The bytes are SIGNATURE, the format's number, the count of tables, the value itself, and then each table: its kind,
-- its count of entries, and each key and value. A value is a letter and what PACKING says. A table inside another is
-- its number, so one that is shared, or that holds itself, comes back the same.
local cop, internal = ...
local error, getmetatable, next, pcall, setmetatable, type = error, getmetatable, next, pcall, setmetatable, type
local concat, math_type, pack, unpack = table.concat, math.type, string.pack, string.unpack

local SIGNATURE, FORMAT = "copra table\0", 1
local PACKING = { i = "<i8", d = "<d", s = "<s4", T = "<I4" }
-- The kinds of table whose methods come back. Any other is plain, and is 0.
local KINDS = { "vec2", "rect", "transform", "color", "random_stream" }
local SMALLEST_TABLE = 5

local kind_of = {}
for number, name in ipairs(KINDS) do
  kind_of[internal.metatables[name]] = number
end

---@class (private) Found A table that is to be written, with the way to it.
---@field table table
---@field parent? Found
---@field key? any

---@param found? Found
---@param key any
---@return string
local function path_to(found, key)
  local path = ""
  for _ = 1, 12 do
    if not found then
      return "the value" .. path
    end
    local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$")
    path = (is_name and "." .. key or "[" .. (type(key) == "table" and "a table" or tostring(key)) .. "]") .. path
    key = found.key
    found = found.parent
  end
  return "the value..." .. path
end

---@param call string
---@param root any
---@return string
local function encode(call, root)
  ---@type Found[]
  local tables = {}
  local numbers, parts = {}, { "" }

  ---@param value any
  ---@param parent? Found
  ---@param key? any
  local function put(value, parent, key)
    local kind, letter = type(value), nil
    if kind == "boolean" then
      parts[#parts + 1] = value and "t" or "f"
      return
    elseif kind == "table" then
      if not numbers[value] then
        tables[#tables + 1] = { table = value, parent = parent, key = key }
        numbers[value] = #tables
      end
      letter, value = "T", numbers[value]
    elseif kind == "number" or kind == "string" then
      letter = kind == "string" and "s" or math_type(value) == "integer" and "i" or "d"
    else
      internal.raise(("%s: %s is %s, and only tables, strings, numbers and booleans can be saved"):format(
        call, path_to(parent, key), internal.describe(value)))
    end
    parts[#parts + 1] = letter .. pack(PACKING[letter], value)
  end

  put(root)
  for _, found in ipairs(tables) do
    local head, count = #parts + 1, 0
    parts[head] = ""
    for key, value in next, found.table do
      put(key, found, key)
      put(value, found, key)
      count = count + 1
    end
    parts[head] = pack("<BI4", kind_of[getmetatable(found.table) or 0] or 0, count)
  end
  parts[1] = SIGNATURE .. pack("<BI4", FORMAT, #tables)
  return concat(parts)
end

---Raises an error for any bytes that encode() did not write.
---@param bytes string
---@return any
local function decode_whole(bytes)
  local table_count, at = unpack("<xI4", bytes, #SIGNATURE + 1)
  if table_count * SMALLEST_TABLE > #bytes then
    error("too many tables")
  end
  local tables = {}
  for number = 1, table_count do
    tables[number] = {}
  end

  ---@return any
  local function take()
    local letter = bytes:sub(at, at)
    at = at + 1
    if letter == "t" or letter == "f" then
      return letter == "t"
    end
    local value
    value, at = unpack(PACKING[letter], bytes, at)
    return letter ~= "T" and value or tables[value] or error("no such table")
  end

  local root = take()
  for _, each in ipairs(tables) do
    local kind, count
    kind, count, at = unpack("<BI4", bytes, at)
    for _ = 1, count do
      local key = take()
      each[key] = take()
    end
    setmetatable(each, internal.metatables[KINDS[kind]])
  end
  if at ~= #bytes + 1 then
    error("bytes are left over")
  end
  return root
end

---@param bytes string
---@return boolean
local function is_encoded(bytes)
  return bytes:sub(1, #SIGNATURE) == SIGNATURE
end

---@param call string
---@param name string
---@param bytes string
---@return any value
---@return string status
local function decode(call, name, bytes)
  local fault, status = "was not written as a Lua value", "failed"
  if is_encoded(bytes) and (bytes:byte(#SIGNATURE + 1) or 0) > FORMAT then
    fault, status = "was written by a newer Copra", "newer"
  elseif is_encoded(bytes) then
    local worked, value = pcall(decode_whole, bytes)
    if worked then
      return value, "ok"
    elseif value == "not enough memory" then
      error(value, 0)
    end
    fault = "is damaged"
  end
  cop.report_error(('%s: "%s" %s'):format(call, name, fault))
  return nil, status
end

local read_bytes, write_bytes = cop.save.read_bytes, cop.save.write_bytes

---@param name string
---@param value any
---@param version? integer
---@return boolean
function cop.save.write(name, value, version)
  internal.check("cop.save.write", "name", name, "string")
  return write_bytes(name, version, encode("cop.save.write", value))
end

---@param name string
---@param version? integer
---@return any value
---@return string status
---@return integer version
function cop.save.read(name, version)
  internal.check("cop.save.read", "name", name, "string")
  local save = read_bytes(name, version)
  if save.status ~= "ok" then
    return nil, save.status, save.version
  end
  local value, status = decode("cop.save.read", name, save.bytes)
  return value, status, save.version
end

local storage = cop.storage

---@param key string
---@param value any
---@return boolean
function storage.set(key, value)
  internal.check("cop.storage.set", "key", key, "string")
  local kind = type(value) == "number" and math_type(value) or type(value)
  if kind == "nil" then
    return storage.remove(key)
  elseif kind == "boolean" then
    return storage.set_bool(key, value)
  elseif kind == "integer" then
    return storage.set_int(key, value)
  elseif kind == "float" and value - value == 0 then
    return storage.set_number(key, value)
  elseif kind == "string" and utf8.len(value) and not value:find("\0", 1, true) then
    return storage.set_text(key, value)
  end
  return storage.set_bytes(key, encode("cop.storage.set", value))
end

---@param key string
---@param fallback? any
---@return any
function storage.get(key, fallback)
  internal.check("cop.storage.get", "key", key, "string")
  local kind = storage.type_of(key)
  if kind == "nothing" then
    return fallback
  end
  local value = storage[kind](key)
  if kind == "bytes" and is_encoded(value) then
    value = decode("cop.storage.get", key, value)
  end
  if value == nil then
    return fallback
  end
  return value
end
