/* Runs a file of cases in Lua, in an engine with no display: lua_cases FOLDER FILE. FOLDER has harness.lua and the
 * assets. Unlike the player, it goes on after an error in a callback, so that a case can look at the report. */
#include <copra/copra.h>
#include <lualib.h>
#include <stdio.h>
#include <string.h>

#include "binding/binding.h"

enum { MOST_FRAMES = 100000 };

static char failure[4096];
static int failure_count;

static bool note_failure(const script_failure *reported, void *user) {
    (void)user;
    if (failure_count++ == 0) {
        snprintf(failure, sizeof failure, "%s\n%s", reported->message, reported->traceback);
    }
    return true;
}

/* For scripts: the first failure since the last call, with its traceback, and how many there were. */
static int take_failure(lua_State *lua) {
    lua_pushstring(lua, failure_count > 0 ? failure : NULL);
    lua_pushinteger(lua, failure_count);
    failure_count = 0;
    return 2;
}

static bool run_file(binding *bound, lua_State *lua, cop_engine files, const char *path) {
    cop_file_data file = cop_file_load(files, path);
    const char *name = lua_pushfstring(lua, "@%s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    if (!file.bytes || luaL_loadbufferx(lua, file.bytes, file.size, name, "t") != LUA_OK) {
        fprintf(stderr, "%s\n", lua_tostring(lua, -1));
        return false;
    }
    return binding_call(bound, 0);
}

static bool play(const binding *bound, const char *folder) {
    cop_engine_def def = *binding_game(bound);
    def.display = COP_DISPLAY_NONE;
    def.assets = folder;
    cop_engine engine = cop_engine_create(&def);
    int frames = 0;
    while (frames < MOST_FRAMES && cop_engine_step(engine, 1.0 / 60)) {
        frames++;
    }
    cop_engine_destroy(engine);
    return frames < MOST_FRAMES;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    cop_engine files = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .assets = argv[1]});
    lua_State *lua = vm_open((cop_allocator){0});
    binding *bound = binding_open(lua, note_failure, NULL);
    bool passed = bound;
    if (bound) {
        binding_use_files_of(bound, files);
        lua_register(lua, "take_failure", take_failure);
        /* With which a case can list what the module has. */
        luaopen_debug(lua);
        lua_setglobal(lua, "whole_debug");
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
        lua_getfield(lua, -1, "copra");
        lua_setglobal(lua, "cop");
        passed =
            run_file(bound, lua, files, "harness.lua") && run_file(bound, lua, files, argv[2]) && play(bound, argv[1]);
        lua_getglobal(lua, "all_passed");
        passed = passed && lua_toboolean(lua, -1);
    }
    if (failure_count > 0) {
        fprintf(stderr, "%s\n", failure);
    }
    vm_close(lua);
    cop_engine_destroy(files);
    return passed && failure_count == 0 ? 0 : 1;
}
