/* A Lua state that does the same on every machine, with the parts of the standard library that a game can rely on.
 * docs/lua-determinism.md says how it differs from stock Lua. */
#ifndef LUA_VM_VM_H
#define LUA_VM_VM_H

#include <copra/engine.h>
#include <lauxlib.h>
#include <lua.h>

/* Null if there is no memory. An allocator with no `resize` is the C library's. */
lua_State *vm_open(cop_allocator allocator);
void vm_close(lua_State *lua);

/* Call it once a frame, in protected mode, where a script may do anything. Finalizers run here, and never in the
 * middle of an allocation. If one raises an error then so does this, and the others wait for the next call. */
void vm_end_frame(lua_State *lua);

/* Unless the heap is large, weak tables are cleared and finalizers found only by a *clearing*, which vm_end_frame()
 * does in every 600th frame. These tell whether its next call will do one, and ask for that. */
bool vm_is_clearing_due(lua_State *lua);
void vm_clear_soon(lua_State *lua);

/* The number that stands for an object in text. It can raise an error, for lack of memory. */
uint32_t vm_shown_number(lua_State *lua, int index);

/* Makes the script that is running, in whichever coroutine, raise an error such as "main.lua:12: interrupted". Scripts
 * cannot catch it, and each one that is called later raises it too, until it is cleared.
 *
 * Any thread or signal handler may call this while the state is open. `lua` is what vm_open() gave. */
void vm_interrupt(lua_State *lua);
bool vm_is_interrupted(lua_State *lua);
/* Only for the thread that runs the scripts. */
void vm_clear_interrupt(lua_State *lua);

/* Has the thread that runs the scripts call `fn` once, at the next place where it would heed an interrupt. `fn` must
 * leave the state alone. Any thread may call this, and it replaces a request that still waits. */
void vm_call_soon(lua_State *lua, void (*fn)(void));

#endif
