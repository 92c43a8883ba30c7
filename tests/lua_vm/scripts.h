/* What the programs beside this share. */
#ifndef TESTS_LUA_VM_SCRIPTS_H
#define TESTS_LUA_VM_SCRIPTS_H

#include "vm/vm.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Runs that text as main.lua. Gives its result or its error as text, which lasts until the next run. */
static inline const char *run_script(lua_State *lua, const char *text) {
    lua_settop(lua, 0);
    if (luaL_loadbuffer(lua, text, strlen(text), "@main.lua") == LUA_OK) {
        (void)lua_pcall(lua, 0, 1, 0);
    }
    return lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : luaL_typename(lua, -1);
}

#endif
