/* Raising errors at the script's line, and catching them before they can unwind through the engine. */
#ifndef LUA_BINDING_ERRORS_H
#define LUA_BINDING_ERRORS_H

#include "binding/state.h"

/* The file and line of the innermost script on that thread, or null. It lasts until the next call, and never raises. */
const char *script_place(lua_State *lua);

/* Raises an error that starts with the script's place. The format is lua_pushfstring's. */
_Noreturn void raise_error(lua_State *lua, const char *format, ...);

/* Whether it is `cop` or a table such as cop.director, which a call with a colon passes by mistake. */
bool is_namespace(lua_State *lua, int index);

/* What a value is, for messages: "nil", "a table", "a sprite". The text is pushed. */
const char *push_description(lua_State *lua, int index);

/* Calls `fn` with a light userdata, on the thread that is calling the engine or else the main one. It never raises: an
 * error goes to the binding's `on_failure`, and gives false. So does any call once the binding has halted. */
bool call_protected(binding *self, lua_CFunction fn, void *argument);

/* For the prelude: fail(error, coroutine) reports the error that has ended a coroutine, as one in a callback is. */
int fail_coroutine(lua_State *lua);

/* Finds the name that a mistaken one was most likely meant to be. Start it with the mistaken one, and offer it each. */
typedef struct nearest_name {
    const char *mistaken, *best;
    size_t distance;
    bool is_close; /* Enough to be a slip, and not another word. */
} nearest_name;
void nearest_name_offer(nearest_name *self, const char *name);

#endif
