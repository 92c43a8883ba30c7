-- LÖVE reads this before it starts.
---@param settings table
function love.conf(settings)
  settings.identity = "copra-bench"
  settings.window.width, settings.window.height = 1280, 720
  settings.window.vsync = 0
  for _, module in ipairs { "audio", "sound", "joystick", "physics", "video" } do
    settings.modules[module] = false
  end
end
