/* With plain_calls.c, all of the binding that leans on the insides of the pinned Lua, for what its API cannot do, or
 * not as fast. */
#ifndef LUA_BINDING_INTERNALS_H
#define LUA_BINDING_INTERNALS_H

#include <lobject.h>

#include "binding/objects.h"

/* Null unless it is one of the binding's objects. */
static inline const object *object_in(const Udata *userdata) {
    const object *block = (const object *)((const char *)userdata + udatamemoffset(OBJECT_USER_VALUES));
    return userdata->nuvalue == OBJECT_USER_VALUES && block->tag == TAG_OBJECT ? block : NULL;
}

/* Pushes the userdata whose memory is `block`. Something else must have kept it alive. */
void push_userdata_of(lua_State *lua, void *block, int user_values);

/* In an __index: whether the script reads the value only to assign to a field of it, as in `node.scale.x = -1`. */
bool is_read_for_assignment(lua_State *lua);

/* If an error has stopped `thread` as a script called a method, pushes the object on `lua` and gives the method's name.
 */
const char *push_failed_receiver(lua_State *lua, lua_State *thread);

/* For the prelude: whether a coroutine has a <close> variable in scope. */
int has_variables_to_close(lua_State *lua);

/* Lets the interpreter read and write the commonest fields of objects without calling their metamethods. */
void shortcuts_open(lua_State *lua);

#endif
