-- Coroutines that belong to a node, and all that they can wait for.
--
-- A coroutine that waits has a timer or a listener on its node, and nothing else keeps it. So it pauses and ends with
-- the node as they do. Only one with variables to close is listed, so that its end is noticed.
local cop, internal = ...
local close, create, isyieldable = coroutine.close, coroutine.create, coroutine.isyieldable
local resume, running, status, yield = coroutine.resume, coroutine.running, coroutine.status, coroutine.yield
local methods, next = internal.methods, next
local is_alive, listen, timer = methods.node.is_alive, methods.node.listen, methods.node.timer

---@class (private) Spawned
---@field owner any
---@field thread thread
---@field waker any The timer or the listener that is to resume it.
---@field cancelled boolean
local Spawned = { __name = "coroutine" }
Spawned.__index = Spawned

---The innermost one that has been resumed.
---@type Spawned?
local current

---Those that wait with a `<close>` variable in scope.
---@type table<Spawned, true>
local unclosed = {}
local has_variables_to_close = internal.has_variables_to_close

---@param self Spawned
local function drop_waker(self)
  if self.waker then
    self.waker:cancel()
    self.waker = nil
  end
end

---@param self Spawned
local function finish(self)
  unclosed[self] = nil
  local closed, message = close(self.thread)
  if not closed then
    internal.fail(message, self.thread)
  end
end

---@param self Spawned
---@param ... any
local function go_on(self, ...)
  -- A wait that ran out of memory may have left a waker which nothing can cancel.
  if status(self.thread) ~= "suspended" then
    return
  end
  drop_waker(self)
  local outer = current
  current = self
  local worked, message = resume(self.thread, ...)
  current = outer
  unclosed[self] = worked and has_variables_to_close(self.thread) or nil
  if not worked then
    internal.fail(message, self.thread)
    close(self.thread)
  elseif self.cancelled or not is_alive(self.owner) then
    finish(self)
  elseif status(self.thread) == "suspended" and not self.waker then
    -- A bare coroutine.yield() waits for a frame.
    self.waker = timer(self.owner, function(_, seconds) go_on(self, seconds) end)
  end
end

---Suspends the coroutine that is running, until the timer or the listener that `make_waker` gives resumes it.
---@param name string
---@param make_waker fun(self: Spawned): any
---@return any
local function suspend(name, make_waker)
  local self = current
  if not self or self.thread ~= running() or not isyieldable() then
    return internal.raise(name .. ": only the function given to node:spawn can wait, and not a callback inside it")
  end
  if not self.cancelled and is_alive(self.owner) then
    self.waker = make_waker(self)
  end
  return yield()
end

---@param name string
---@param is_over fun(): any
---@param real_time boolean Whether it goes on while the director is paused, as what it waits for may.
---@return any
local function poll(name, is_over, real_time)
  local result = is_over()
  return result or suspend(name, function(self)
    return timer(self.owner, { real_time = real_time, fn = function()
      result = is_over()
      if result and self.waker then
        go_on(self, result)
      end
    end })
  end)
end

---@param node any
---@param fn function
---@param ... any
---@return Spawned
function methods.node.spawn(node, fn, ...)
  internal.check_node("node:spawn", node)
  internal.check("node:spawn", "fn", fn, "function")
  local self = setmetatable({ owner = node, thread = create(fn), cancelled = not is_alive(node) }, Spawned)
  if self.cancelled then
    cop.report_error("node:spawn: the node no longer exists")
  else
    go_on(self, node, ...)
  end
  return self
end

---@return boolean
function Spawned:is_alive()
  local can_wake = not self.waker or self.waker:is_alive()
  return can_wake and not self.cancelled and status(self.thread) ~= "dead" and is_alive(self.owner)
end

---One that cancels itself goes on as far as its next wait.
function Spawned:cancel()
  self.cancelled = true
  drop_waker(self)
  if status(self.thread) == "suspended" then
    finish(self)
  end
end

---The binding calls this in each frame. Closing runs the script, which may add to the list.
function internal.close_abandoned()
  local abandoned
  for spawned in next, unclosed do
    if not spawned:is_alive() then
      abandoned = abandoned or {}
      abandoned[#abandoned + 1] = spawned
    end
  end
  for i = 1, abandoned and #abandoned or 0 do
    abandoned[i]:cancel()
  end
end

---@param seconds? number
---@return number
function cop.wait(seconds)
  if seconds ~= nil then
    internal.check("cop.wait", "seconds", seconds, "number")
  end
  return suspend("cop.wait", function(self)
    local delay = seconds and seconds > 0 and seconds or nil
    return timer(self.owner, { delay = delay, times = 1, fn = function(_, waited) go_on(self, waited) end })
  end)
end

---@param condition fun(): any
---@return any
function cop.wait_until(condition)
  internal.check("cop.wait_until", "condition", condition, "function")
  return poll("cop.wait_until", condition, false)
end

---@param event string|table The name of a custom event, or a listener's def.
---@return any
function cop.wait_for(event)
  local is_name = type(event) == "string"
  if not is_name then
    internal.check("cop.wait_for", "event", event, "table")
  end
  return suspend("cop.wait_for", function(self)
    local def = setmetatable({}, { __index = is_name and { name = event } or event })
    def.fn = function(_, heard)
      if is_name then
        go_on(self, heard.custom.data)
      else
        go_on(self, heard)
      end
    end
    return listen(self.owner, def)
  end)
end

---@param class table
---@param name string
---@param real_time boolean
---@param is_busy? fun(object: any): any Asked only while the object lives.
local function add_wait(class, name, real_time, is_busy)
  local lives = class.is_alive or is_alive
  function class.wait(object)
    poll(name .. ":wait", function() return not (lives(object) and (not is_busy or is_busy(object))) end, real_time)
  end
end

add_wait(Spawned, "coroutine", true)
add_wait(methods.action, "action", true)
add_wait(methods.task, "task", true)
add_wait(methods.load, "load", true)
add_wait(methods.voice, "voice", false)
add_wait(methods.label, "label", true, methods.label.is_revealing)
add_wait(methods.emitter, "emitter", true, function(emitter)
  return methods.emitter.is_emitting(emitter) or methods.emitter.particle_count(emitter) > 0
end)

---@param sprite any
function methods.sprite.wait(sprite)
  local animation, index = methods.sprite.animation, methods.sprite.animation_index
  local name = is_alive(sprite) and animation(sprite)
  poll("sprite:wait", function()
    return not (is_alive(sprite) and index(sprite) and animation(sprite) == name)
  end, true)
end

---@param dialog any
---@return integer? choice
function methods.dialog.wait(dialog)
  local choice
  if is_alive(dialog) then
    methods.node.watch(dialog, function(_, event)
      choice = event == "cleanup" and methods.dialog.choice(dialog) or choice
    end)
  end
  poll("dialog:wait", function() return not is_alive(dialog) end, true)
  return choice
end
