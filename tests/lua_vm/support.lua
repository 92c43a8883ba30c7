-- What the scripts beside this one share. run_lua adds end_frame() and userdata([metatable]).
-- luacheck: globals test equal raises contains dice

function test(name, body)
  print(name)
  body()
end

local function shown(value)
  return math.type(value) == "float" and ("%.17g"):format(value) or tostring(value)
end

-- NaN is equal to NaN here, and 0.0 is not equal to -0.0, nor to 0.
function equal(actual, expected)
  if math.type(actual) ~= math.type(expected) or shown(actual) ~= shown(expected) or type(actual) ~= type(expected) then
    error(("got %s, and not %s"):format(shown(actual), shown(expected)), 2)
  end
end

function contains(text, part)
  if not tostring(text):find(part, 1, true) then
    error(("'%s' is not in: %s"):format(part, text), 2)
  end
end

function raises(part, body, ...)
  local ok, message = pcall(body, ...)
  if ok or not tostring(message):find(part, 1, true) then
    error(("expected an error with '%s', and got %s"):format(part, ok and "none" or message), 2)
  end
end

-- Gives a function that throws a number from 1 to its argument.
function dice(seed)
  return function(sides)
    seed = seed * 6364136223846793005 + 1442695040888963407
    return (seed >> 16) % sides + 1
  end
end
