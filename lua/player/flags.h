/* What the player needs to know of the command line, which the engine reads. */
#ifndef LUA_PLAYER_FLAGS_H
#define LUA_PLAYER_FLAGS_H

#include <lua.h>
#include <stdbool.h>

/* Whether the standard flag of that name, such as "--replay", is given. */
bool flags_include(int argc, char **argv, const char *name);
/* Pushes a list of the arguments that are no standard flags. It may raise an error. */
void flags_push_own_arguments(lua_State *lua, int argc, char **argv);

#endif
