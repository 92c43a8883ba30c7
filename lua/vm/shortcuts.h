/* Lets a binding read and write its objects' fields without the cost of a call through Lua's stack. */
#ifndef LUA_VM_SHORTCUTS_H
#define LUA_VM_SHORTCUTS_H

#include <lobject.h>
#include <lua.h>
#include <stdbool.h>

/* Where the metamethod is the light C function `index`, `get` is tried first, and likewise `set` for `newindex`. If it
 * returns false, the metamethod is called as usual.
 *
 * `result` may be the same place as `object` or `key`. Whichever of the two moves the stack must return true. */
typedef struct vm_shortcuts {
    lua_CFunction index;
    bool (*get)(lua_State *lua, const TValue *object, const TValue *key, TValue *result);
    lua_CFunction newindex;
    bool (*set)(lua_State *lua, const TValue *object, const TValue *key, const TValue *value);
} vm_shortcuts;

void vm_set_shortcuts(lua_State *lua, const vm_shortcuts *shortcuts);

#endif
