-- LÖVE's side. Its arguments are a scene, and then "timed" as for Copra's, or a number of frames and a PNG file to
-- write the last of them to.
local scenes = require "love_scenes"

-- LÖVE's own loop sleeps in each frame.
---@return fun(): integer?
function love.run()
  local name, option, screenshot = unpack(love.arg.parseGameArguments(arg))
  assert(jit.status(), "LuaJIT's compiler is off")
  local batch, fill = scenes[name or "bunnies"]()
  local frame = 0
  io.stdout:setvbuf("line")
  return function()
    love.event.pump()
    for event in love.event.poll() do
      if event == "quit" then
        return 0
      end
    end
    frame = frame + 1
    if option == "timed" then
      print()
    end
    batch:clear()
    fill(1 / 60, frame)
    love.graphics.clear(0, 0, 0)
    love.graphics.draw(batch)
    if frame == tonumber(option) then
      love.graphics.captureScreenshot(function(image)
        local file = assert(io.open(screenshot, "wb"))
        file:write(image:encode("png"):getString())
        file:close()
        love.event.quit()
      end)
    end
    love.graphics.present()
  end
end

-- LÖVE's own would show the error for ever, in a window that nobody sees.
---@param message string
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
end
