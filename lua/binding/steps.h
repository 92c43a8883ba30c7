/* Steps as Lua values. */
#ifndef LUA_BINDING_STEPS_H
#define LUA_BINDING_STEPS_H

#include "binding/reader.h"

void steps_open(lua_State *lua);
/* Pushes a step, which keeps all that the reader holds. */
void push_step(reader *from, const cop_step *step);

/* A group from its `cop_begin_` function: the stack has the arguments of that, and then the steps. */
int make_group(lua_State *lua, const api_function *begin, const char *name);

#endif
