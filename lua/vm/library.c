/* Opens Lua's libraries, less all that reaches outside the game or could break the interpreter. */
#include "vm/library.h"

#include "vm/maths.h"
#include "vm/state.h"

#include <lualib.h>
#include <string.h>

/* In one piece, so that another thread's output cannot land in the middle of it. */
static int print_line(lua_State *lua) {
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_addstring(&line, "\n");
    fwrite(luaL_buffaddr(&line), 1, luaL_bufflen(&line), stdout);
    fflush(stdout);
    return 0;
}

static void write_warning(void *user, const char *piece, int continues) {
    vm_state *state = user;
    if (!state->within_warning && !continues && piece[0] == '@') {
        if (strcmp(piece, "@off") == 0 || strcmp(piece, "@on") == 0) {
            state->warnings_off = strcmp(piece, "@off") == 0;
        }
        return;
    }
    if (!state->warnings_off) {
        fprintf(stderr, "%s%s%s", state->within_warning ? "" : "Lua warning: ", piece, continues ? "" : "\n");
        fflush(stderr);
    }
    state->within_warning = continues;
}

static int math_log(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, lua_isnoneornil(lua, 2) ? vm_log(x) : vm_log_in_base(x, luaL_checknumber(lua, 2)));
    return 1;
}

/* Its upvalue is Lua's own debug.getinfo. A C function that is found on the stack may be one that trusts its caller,
 * so none is given out. */
static int debug_getinfo(lua_State *lua) {
    lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    if (lua_istable(lua, -1)) {
        lua_getfield(lua, -1, "func");
        if (lua_iscfunction(lua, -1)) {
            lua_pushnil(lua);
            lua_setfield(lua, -3, "func");
        }
        lua_pop(lua, 1);
    }
    return 1;
}

static int open_debug(lua_State *lua) {
    luaopen_debug(lua);
    lua_newtable(lua);
    lua_getfield(lua, -2, "traceback");
    lua_setfield(lua, -2, "traceback");
    lua_getfield(lua, -2, "getinfo");
    lua_pushcclosure(lua, debug_getinfo, 1);
    lua_setfield(lua, -2, "getinfo");
    return 1;
}

/* A change with no function takes that name out. */
static void open_library(lua_State *lua, const char *name, lua_CFunction open, const luaL_Reg *changes) {
    luaL_requiref(lua, name, open, 1);
    for (; changes && changes->name; changes++) {
        if (changes->func) {
            lua_pushcfunction(lua, changes->func);
        } else {
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, changes->name);
    }
    lua_pop(lua, 1);
}

/* Lua makes these where nothing would catch a lack of memory. While they are kept, it only has to find them. */
static void keep_messages(lua_State *lua) {
    static const char *const messages[] = {"error in error handling", "cannot resume non-suspended coroutine",
                                           "cannot resume dead coroutine", "C stack overflow"};
    for (size_t i = 0; i < sizeof messages / sizeof messages[0]; i++) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, LUA_REGISTRYINDEX, messages[i]);
    }
}

static void open_shown_numbers(lua_State *lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, VM_SHOWN_NUMBERS);
}

int vm_open_libraries(lua_State *lua) {
    static const luaL_Reg base_changes[] = {{"print", print_line}, {"dofile"}, {"loadfile"}, {NULL}};
    static const luaL_Reg math_changes[] = {{"log", math_log}, {"random"}, {"randomseed"}, {NULL}};
    keep_messages(lua);
    open_shown_numbers(lua);
    lua_setwarnf(lua, write_warning, vm_state_of(lua));
    open_library(lua, LUA_GNAME, luaopen_base, base_changes);
    open_library(lua, LUA_COLIBNAME, luaopen_coroutine, NULL);
    open_library(lua, LUA_DBLIBNAME, open_debug, NULL);
    open_library(lua, LUA_MATHLIBNAME, luaopen_math, math_changes);
    open_library(lua, LUA_STRLIBNAME, luaopen_string, vm_string_functions);
    open_library(lua, LUA_TABLIBNAME, luaopen_table, NULL);
    open_library(lua, LUA_UTF8LIBNAME, luaopen_utf8, NULL);
    return 0;
}
