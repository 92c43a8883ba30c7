/* Lets a binding read and write its objects' fields without the cost of a call through Lua's stack. */
#ifndef LUA_VM_SHORTCUTS_H
#define LUA_VM_SHORTCUTS_H

#include <lobject.h>
#include <lua.h>
#include <stdbool.h>

/* When a script indexes a full userdata, `get` or `set` is tried first. If it returns false, the metamethod is called
 * as usual.
 *
 * `result` may be the same place as `key`. Whichever of the two moves the stack must return true. */
typedef struct vm_shortcuts {
    bool (*get)(lua_State *lua, Udata *userdata, const TValue *key, TValue *result);
    bool (*set)(lua_State *lua, Udata *userdata, const TValue *key, const TValue *value);
} vm_shortcuts;

void vm_set_shortcuts(lua_State *lua, const vm_shortcuts *shortcuts);

#endif
