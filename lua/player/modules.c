/* `require`: the module "a.b" is the file a/b.lua or a/b/init.lua of the game, and nothing else. */
#include "player/modules.h"

#include <copra/files.h>
#include <string.h>

/* The slots of a running `require`. */
enum { GIVEN_NAME = 1, NAME, LOADED, LOADER, ORIGIN };
/* Lua allows 200 calls of C inside one another, so a circle of modules closes within a few times as many calls. */
enum { CALLS_SEARCHED = 1000 };

size_t byte_order_mark_size(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

/* Why the file is no script, or null. A zero byte follows it. */
static const char *check_text(const char *text, size_t size) {
    if (text[byte_order_mark_size(text)] == LUA_SIGNATURE[0]) {
        return "it is precompiled, and only source text is run";
    }
    bool has_mark = strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0;
    return has_mark || (size >= 2 && memchr(text, '\0', 2)) ? "it is in UTF-16 or UTF-32; save it as UTF-8" : NULL;
}

/* A first line that starts with # is left out, but for its end, so that the others keep their numbers. */
static size_t size_of_preamble(const char *text) {
    size_t size = byte_order_mark_size(text);
    return text[size] == '#' ? size + strcspn(text + size, "\r\n") : size;
}

void modules_push_script(lua_State *lua, binding *scripts, const char *path) {
    const char *chunk_name = lua_pushfstring(lua, "@%s", path);
    cop_file_data file = cop_file_load(binding_files(scripts), path);
    if (!file.bytes) {
        luaL_error(lua, "cannot read %s", path);
        return;
    }
    /* Nothing may raise an error until the file has been released. */
    const char *text = file.bytes;
    const char *problem = check_text(text, file.size);
    size_t skipped = size_of_preamble(text);
    int status = problem ? LUA_ERRSYNTAX : luaL_loadbufferx(lua, text + skipped, file.size - skipped, chunk_name, "t");
    cop_file_release(file);
    if (problem) {
        luaL_error(lua, "cannot run %s: %s", path, problem);
    } else if (status != LUA_OK) {
        lua_error(lua);
    }
    lua_remove(lua, -2);
}

/* With no empty part there is no "..", and no slash at the start. */
static bool is_module_name(const char *name, size_t length) {
    return length > 0 && strlen(name) == length && name[0] != '.' && name[length - 1] != '.' && !strstr(name, "..") &&
           !strpbrk(name, "\\:");
}

static const char *push_path(lua_State *lua, binding *scripts, const char *given, const char *name) {
    const char *stem = luaL_gsub(lua, name, ".", "/");
    const char *path = lua_pushfstring(lua, "%s.lua", stem);
    if (!cop_file_exists(binding_files(scripts), path)) {
        lua_pop(lua, 1);
        path = lua_pushfstring(lua, "%s/init.lua", stem);
    }
    if (!cop_file_exists(binding_files(scripts), path)) {
        const char *last = strrchr(name, '.');
        luaL_error(lua, "there is no module \"%s\": the game has neither %s.lua nor %s%s", given, stem, path,
                   last && strcmp(last, ".lua") == 0 ? "; leave out the \".lua\"" : "");
    }
    lua_remove(lua, -2);
    return path;
}

/* Looks through the calls of `require` that led to this one. A list of them would outlast one that ended in an error.
 */
static void refuse_circle(lua_State *lua, lua_CFunction require, const char *name) {
    lua_pushfstring(lua, "\"%s\"", name);
    int circle = lua_gettop(lua);
    lua_Debug call;
    for (int level = 1; level < CALLS_SEARCHED && lua_getstack(lua, level, &call); level++) {
        lua_getinfo(lua, "f", &call);
        if (lua_tocfunction(lua, -1) == require && lua_getlocal(lua, &call, NAME) && lua_type(lua, -1) == LUA_TSTRING) {
            lua_pushfstring(lua, "\"%s\" requires %s", lua_tostring(lua, -1), lua_tostring(lua, circle));
            lua_replace(lua, circle);
            if (lua_rawequal(lua, -1, NAME)) {
                luaL_error(lua,
                           "modules go round in a circle: %s; require one of them inside the function that uses it",
                           lua_tostring(lua, circle));
            }
        }
        lua_settop(lua, circle);
    }
    lua_pop(lua, 1);
}

/* Pushes what the table has under either spelling of the name, and returns whether that is anything. */
static bool push_entry(lua_State *lua, int table) {
    lua_getfield(lua, table, lua_tostring(lua, GIVEN_NAME));
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_getfield(lua, table, lua_tostring(lua, NAME));
    }
    return lua_toboolean(lua, -1);
}

/* Fills the slots LOADER and ORIGIN. */
static void push_loader(lua_State *lua, binding *scripts) {
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    if (push_entry(lua, LOADER)) {
        lua_replace(lua, LOADER);
        lua_pushliteral(lua, ":preload:");
        return;
    }
    lua_settop(lua, LOADED);
    const char *given = lua_tostring(lua, GIVEN_NAME);
    const char *name = lua_tostring(lua, NAME);
    if (!is_module_name(name, (size_t)lua_rawlen(lua, GIVEN_NAME))) {
        luaL_error(lua, "\"%s\" cannot name a module; start from the game's folder, as in \"enemies.bat\"", given);
    }
    modules_push_script(lua, scripts, push_path(lua, scripts, given, name));
    lua_insert(lua, LOADER);
}

static int require(lua_State *lua) {
    const char *given = luaL_checkstring(lua, GIVEN_NAME);
    lua_settop(lua, GIVEN_NAME);
    const char *name = luaL_gsub(lua, given, "/", ".");
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (push_entry(lua, LOADED)) {
        return 1;
    }
    lua_settop(lua, LOADED);
    refuse_circle(lua, require, name);
    push_loader(lua, lua_touserdata(lua, lua_upvalueindex(1)));

    lua_pushvalue(lua, LOADER);
    lua_pushvalue(lua, NAME);
    lua_pushvalue(lua, ORIGIN);
    lua_call(lua, 2, 1);
    if (lua_isnil(lua, -1) && lua_getfield(lua, LOADED, name) == LUA_TNIL) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LOADED, name);
    lua_pushvalue(lua, ORIGIN);
    return 2;
}

void modules_open(lua_State *lua, binding *scripts) {
    lua_pushlightuserdata(lua, scripts);
    lua_pushcclosure(lua, require, 1);
    lua_setglobal(lua, "require");

    lua_createtable(lua, 0, 3);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    lua_setfield(lua, -2, "preload");
    /* Libraries read this and add to it. It changes nothing. */
    lua_pushliteral(lua, "?.lua;?/init.lua");
    lua_setfield(lua, -2, "path");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "package");
    lua_setfield(lua, -2, "loaded");
    lua_setglobal(lua, "package");
}
