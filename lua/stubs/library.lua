---@meta
-- What a game has of Lua's own `debug` and `package`. Its .luarc.json turns the usual ones off, with `io` and `os`.

---Runs a script of the game's once, and gives what it returned. "enemies.bat" is `enemies/bat.lua` or
---`enemies/bat/init.lua`, in the game's folder or its zip.
---@param name string
---@return unknown
---@return unknown origin # The file, when it has just been run.
function require(name) end

---@class packagelib
---@field loaded table<string, any> # What `require` has given, by name.
---@field preload table<string, function> # Functions that `require` calls in place of looking for a file.
---@field path string # Libraries read this and add to it. It changes nothing.
package = {}

---@class debuglib
debug = {}

---The message, followed by the calls that led here.
---@param message? any
---@param level? integer
---@return string
---@overload fun(thread: thread, message?: any, level?: integer): string
function debug.traceback(message, level) end

---Describes a function, or the one at that level of the stack. Its `func` is never a function written in C.
---@param fn function|integer
---@param what? string
---@return table
---@overload fun(thread: thread, fn: function|integer, what?: string): table
function debug.getinfo(fn, what) end
