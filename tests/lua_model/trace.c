/* Prints calls for --trace. It takes no memory from Lua, so a round goes just as it does without. */
#include "binding/objects.h"
#include "host.h"

enum { DEEPEST = 4, MOST_ENTRIES = 40 };

static void print_value(lua_State *lua, int index) {
    const object *given = object_at(lua, index);
    if (given) {
        printf("<%s %u>", api_classes[given->class_index].name, (unsigned)given->number);
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        printf("\"%.120s\"", lua_tostring(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        printf("%g", lua_tonumber(lua, index));
    } else {
        printf("%s", !lua_isboolean(lua, index)  ? luaL_typename(lua, index)
                     : lua_toboolean(lua, index) ? "true"
                                                 : "false");
    }
}

/* Pops it. Each table that is open lies on the stack with the last of its keys. A star marks one with a metatable. */
static void print_nested(lua_State *lua) {
    int depth = 0;
    int entries = 0;
    do {
        if (lua_istable(lua, -1) && depth < DEEPEST) {
            int has_metatable = lua_getmetatable(lua, -1);
            printf(has_metatable ? "*{" : "{");
            lua_pop(lua, has_metatable);
            lua_pushnil(lua);
            depth++;
        } else {
            print_value(lua, -1);
            lua_pop(lua, 1);
        }
        for (; depth > 0; depth--) {
            if (++entries > MOST_ENTRIES) {
                lua_pop(lua, 1);
            } else if (lua_next(lua, -2)) {
                printf(" ");
                print_value(lua, -2);
                printf("=");
                break;
            }
            printf(" }");
            lua_pop(lua, 1);
        }
    } while (depth > 0);
}

int trace(lua_State *lua) {
    if (tracing) {
        printf("%*s%s", 2 * (int)lua_tointeger(lua, 1), "", lua_tostring(lua, 2));
        for (int index = 3; index <= lua_gettop(lua); index++) {
            printf(" ");
            lua_pushvalue(lua, index);
            print_nested(lua);
        }
        printf("\n");
    }
    return 0;
}
