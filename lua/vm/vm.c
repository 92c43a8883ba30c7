/* Opens and closes a state. */
#include "vm/vm.h"

#include <lualib.h>

lua_State *vm_open(cop_allocator allocator) {
    (void)allocator;
    lua_State *lua = luaL_newstate();
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
                                         {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8}};
    for (size_t i = 0; lua && i < sizeof libraries / sizeof libraries[0]; i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, 1);
        lua_pop(lua, 1);
    }
    return lua;
}

void vm_close(lua_State *lua) {
    lua_close(lua);
}

void vm_end_frame(lua_State *lua) {
    (void)lua;
}
