/* The parts of Lua's standard library that a game has. */
#ifndef LUA_VM_LIBRARY_H
#define LUA_VM_LIBRARY_H

#include <lauxlib.h>

/* In the registry: a table with weak keys, of the objects that vm_shown_number() has numbered. */
#define VM_SHOWN_NUMBERS "vm.shown_numbers"

/* A lua_CFunction that sets the globals. */
int vm_open_libraries(lua_State *lua);

/* What takes the place of Lua's own, or with no function takes it out: see strings.inc. */
extern const luaL_Reg vm_string_functions[];

#endif
