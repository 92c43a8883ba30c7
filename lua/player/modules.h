/* Scripts, from the game's files alone. */
#ifndef LUA_PLAYER_MODULES_H
#define LUA_PLAYER_MODULES_H

#include "binding/binding.h"

/* Sets the globals `require` and `package`. It may raise an error. */
void modules_open(lua_State *lua, binding *scripts);
/* Pushes the script at `path` as a function, or raises an error. */
void modules_push_script(lua_State *lua, binding *scripts, const char *path);

/* How many bytes of `text` are a byte-order mark of UTF-8. */
size_t byte_order_mark_size(const char *text);

#endif
