---@meta
-- What copra.lua leaves out: the parts of the module "copra" that are written by hand, in C or in its Lua prelude.

---A colour. Wherever one is taken, it may also be `{255, 200, 87}` or `"#ffc857"`, with or without an alpha.
---
---In C: `cop_color`
---@class (partial) cop.color: cop.color.fields

---@class cop.color.fields
---@field r integer # From 0 to 255.
---@field g integer # From 0 to 255.
---@field b integer # From 0 to 255.
---@field a integer # From 0, which is clear, to 255. Default: 255.

---@class (partial) cop.vec2
---@operator add: cop.vec2
---@operator sub: cop.vec2
---@operator mul: cop.vec2
---@operator div: cop.vec2
---@operator unm: cop.vec2

---One number, which may be assigned to a scale for both of its axes. It is read back as a vector.
---@class cop.number_for_both: cop.vec2, number

---A string such as "#ffc857", which may be assigned to a colour. It is read back as a table.
---@class cop.color_as_text: cop.color, string

---A string, to which a number may be assigned too.
---@alias cop.text string|cop.shown_number

---@class cop.shown_number: string, number

---One step of an action, or a group of them. It is a plain value, which can be run any number of times.
---
---In C: `cop_step`
---@class cop.step

---@class cop.pixels
---@field colors string # Four bytes for each pixel, row by row from the top: red, green, blue and alpha.

---@class cop.path_result
---@field cells cop.cell[] # The path, from its start.

---@class copra
local cop = {}

---Sets up the game, which starts when `main.lua` has ended. Make nodes from `on_start` on.
---
---In C: `cop_app_run`
---@param def cop.engine_def
function cop.run(def) end

---Runs the steps in sequence, at the pace of an easing.
---
---In C: `cop_ease`
---@param easing cop.easing
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.ease(easing, ...) end

---Keeps a checked copy of the steps, for any number of nodes to `cop.play()`.
---
---In C: `cop_clip_create`
---@param ... cop.step|cop.step[]
---@return cop.clip
function cop.clip(...) end

---Sends a custom event to the listeners of `name`, before this returns.
---
---In C: `cop_emit`
---@param name string
---@param data? any
---@return boolean
function cop.emit(name, data) end

---Suspends the function that `node:spawn()` is running for that many seconds, or else until the next frame.
---@param seconds? number
---@return number seconds # The time that has passed.
function cop.wait(seconds) end

---Suspends the function that `node:spawn()` is running until the condition holds. It is tried at once, and each frame.
---@generic T
---@param condition fun(): T?
---@return T result # What the condition gave.
function cop.wait_until(condition) end

---Suspends the function that `node:spawn()` is running until there is an event. Given the name of a custom event, it
---returns what was sent with that. Given a listener's def, it returns the event.
---@param name string
---@return any data
---@overload fun(def: cop.listener_def): cop.event
function cop.wait_for(name) end

---@class copra.vec2
---@overload fun(x?: number|cop.vec2, y?: number): cop.vec2
cop.vec2 = {}

---Makes a vector, which has methods and the operators `+`, `-`, `*`, `/` and `==`. One number serves for both.
---@param x? number|cop.vec2
---@param y? number
---@return cop.vec2
function cop.vec2.create(x, y) end

---@class copra.audio
cop.audio = {}

---Takes up to `frames` of the captured mix, oldest first, as pairs of left and right. The last 10 seconds are kept.
---
---In C: `cop_audio_read`
---@param frames integer
---@return number[]
function cop.audio.read(frames) end

---@class copra.file
cop.file = {}

---Reads a file of the game's own. It is not cached. If it fails it gives nil, with an error.
---
---In C: `cop_file_load`
---@param path string
---@return string
function cop.file.load(path) end

---@class copra.save
cop.save = {}

---Saves a value, which may hold tables, strings, numbers and booleans. `version` is the game's own number for its layout.
---@param name string
---@param value any
---@param version? integer
---@return boolean
function cop.save.write(name, value, version) end

---Reads what `cop.save.write()` wrote. `version` is the newest that the game understands.
---@param name string
---@param version? integer
---@return any value # Nil unless the status is "ok".
---@return cop.save_status status
---@return integer version # The one that it was written with.
function cop.save.read(name, version) end

---@class copra.storage
cop.storage = {}

---Stores a table, a string, a number or a boolean under a key. Nil removes the key.
---@param key string
---@param value any
---@return boolean
function cop.storage.set(key, value) end

---What is stored under a key, or else the fallback.
---@param key string
---@param fallback? any
---@return any
function cop.storage.get(key, fallback) end

---The bytes that are stored under a key, if there are any.
---
---In C: `cop_storage_bytes`
---@param key string
---@return string?
function cop.storage.bytes(key) end

---@class cop.node
---@field x number # The first number of `position`. Using it makes no garbage.
---@field y number # The second number of `position`. Using it makes no garbage.
---@field body cop.body # What `node:add_body()` made, or nil.
---@field hitbox cop.hitbox # What `node:add_hitbox()` made, or nil.
---@field [any] any # Any other name is a field of the script's own.
local node = {}

-- A field of the script's own hides a method, and games often choose these names for one.
node.bounds = nil ---@type any
node.kind = nil ---@type any
node.scene = nil ---@type any
node.timer = nil ---@type any

---Starts an action, which runs the steps in sequence while the node is running and not paused.
---
---In C: `cop_action_run`
---@param ... cop.step|cop.step[]
---@return cop.action
function node:run(...) end

---Starts an action as `node:run()` does, with a def.
---
---In C: `cop_action_run_with`
---@param def? cop.action_def
---@param ... cop.step|cop.step[]
---@return cop.action
function node:run_with(def, ...) end

---A new list of the children, in draw order.
---
---In C: `cop_node_children`
---@return cop.any_node[]
function node:children() end

---Runs `fn` at once, as a coroutine that pauses and ends with the node. Only such a function can wait.
---@generic T: cop.node
---@param self T
---@param fn fun(node: T, ...: any)
---@param ... any
---@return cop.coroutine
function node:spawn(fn, ...) end

---Calls `fn` once, after that many seconds.
---@generic T: cop.node
---@param self T
---@param seconds number
---@param fn fun(node: T, seconds: number)
---@return cop.task
function node:after(seconds, fn) end

---Calls `fn` each time that so many seconds have passed.
---@generic T: cop.node
---@param self T
---@param seconds number
---@param fn fun(node: T, seconds: number)
---@return cop.task
function node:every(seconds, fn) end

---Calls `fn` for each event of that type, or of that def.
---@generic T: cop.node
---@param self T
---@param type cop.event_type|cop.listener_def
---@param fn fun(owner: T, event: cop.event)
---@return cop.listener
function node:listen(type, fn) end

---Calls `fn` with the data of each custom event of that name. See `cop.emit()`.
---@generic T: cop.node
---@param self T
---@param name string
---@param fn fun(owner: T, data: any)
---@return cop.listener
function node:on_event(name, fn) end

---A function that `node:spawn()` is running.
---@class cop.coroutine
local spawned = {}

---False once it has ended, been cancelled or lost its node.
---@return boolean
function spawned:is_alive() end

---Ends it. One that cancels itself goes on as far as its next wait.
function spawned:cancel() end

---Waits until it has ended.
function spawned:wait() end

---@class cop.action
local action = {}

---Waits until it has finished or been stopped.
function action:wait() end

---@class cop.task
local task = {}

---Waits until it has ended.
function task:wait() end

---@class cop.load
local load = {}

---Waits until it has ended.
function load:wait() end

---@class cop.voice
local voice = {}

---Waits until it has ended.
function voice:wait() end

---@class cop.label
local label = {}

---Waits until all of its text is revealed.
function label:wait() end

---@class cop.emitter
local emitter = {}

---Waits until it has stopped, and its last particle has gone.
function emitter:wait() end

---@class cop.sprite
local sprite = {}

---Waits until the animation that it is playing has ended, or given way to another.
function sprite:wait() end

---@class cop.dialog
local dialog = {}

---Waits until it has closed.
---@return integer? choice # The index of the button that closed it, or nil if it was cancelled.
function dialog:wait() end

---@class cop.body
local body = {}

---The node that has this body.
---@return cop.any_node
function body:node() end

---@class cop.hitbox
local hitbox = {}

---The node that has this hitbox.
---@return cop.any_node
function hitbox:node() end

---@class cop.map_layer
local map_layer = {}

---Finds the cheapest path. Its start need not be open. Of equally cheap paths it gives the same one in every run.
---
---In C: `cop_tilemap_find_path`
---@param def cop.path_def
---@return cop.path_result
function map_layer:find_path(def) end
