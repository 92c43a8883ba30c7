/* Calling a function of the API with a script's arguments. */
#ifndef LUA_BINDING_CALLS_H
#define LUA_BINDING_CALLS_H

#include "binding/reader.h"

/* Its arguments are the whole stack. Returns how many results it has pushed. `name` is for its errors. */
int call_function(lua_State *lua, const api_function *function, const char *name);
/* The same as a C closure, whose upvalue is the api_function. */
int call_closure(lua_State *lua);

/* For the functions that are written by hand. Each raises an error if it cannot give what it says. */
cop_engine require_engine(reader *self);
const char *require_text(reader *self, int index, const char *name);
void require_value(reader *self, int index, const char *name, const api_type *type, void *out);

#endif
