/* A quick way to read the arguments of the commonest calls. */
#ifndef LUA_BINDING_PLAIN_CALLS_H
#define LUA_BINDING_PLAIN_CALLS_H

#include "binding/state.h"

/* Reads the `count` values on top of the stack into the function's struct of arguments. It allocates nothing and
 * raises nothing. If it gives false, the call needs a reader, which is also what says that an argument is wrong. */
bool read_plain_arguments(lua_State *lua, const api_function *function, int count, unsigned char *arguments);

#endif
