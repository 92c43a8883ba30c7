/* A Lua state that does the same on every machine, with the parts of the standard library that a game can rely on. */
#ifndef LUA_VM_VM_H
#define LUA_VM_VM_H

#include <copra/engine.h>
#include <lauxlib.h>
#include <lua.h>

/* Null if there is no memory. An allocator with no `resize` is the C library's. */
lua_State *vm_open(cop_allocator allocator);
void vm_close(lua_State *lua);

/* Call it once a frame, in protected mode, where a script may do anything. Finalizers run here, and never in the
 * middle of an allocation. */
void vm_end_frame(lua_State *lua);

#endif
