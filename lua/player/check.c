/* Compiles a game's scripts, and runs main.lua without starting the game that it describes. */
#include "player/check.h"

#include <stdio.h>

#include "player/game_files.h"
#include "player/modules.h"

typedef struct checking {
    const check_def *def;
    binding *scripts;
    const char *path; /* Of the script that is next. */
} checking;

static bool report(const script_failure *failure, void *user) {
    const checking *self = user;
    self->def->on_fault(failure->message);
    return true;
}

static int compile_script(lua_State *lua) {
    const checking *self = lua_touserdata(lua, 1);
    modules_push_script(lua, self->scripts, self->path);
    return 1;
}

static int run_script(lua_State *lua) {
    const checking *self = lua_touserdata(lua, 1);
    modules_open(lua, self->scripts);
    lua_newtable(lua);
    lua_pushstring(lua, self->path);
    lua_rawseti(lua, -2, 0);
    lua_setglobal(lua, "arg");
    compile_script(lua);
    lua_call(lua, 0, 0);
    return 0;
}

static bool call_with(checking *self, lua_State *lua, lua_CFunction function, const char *path) {
    self->path = path;
    lua_pushcfunction(lua, function);
    lua_pushlightuserdata(lua, self);
    return binding_call(self->scripts, 1);
}

static bool check_scripts(checking *self, lua_State *lua, const char *first) {
    bool good = true;
    for (size_t i = 0; i < self->def->script_count; i++) {
        good = call_with(self, lua, compile_script, self->def->scripts[i]) && good;
    }
    if (!good || !call_with(self, lua, run_script, first)) {
        return false;
    }
    if (!binding_game(self->scripts)) {
        self->def->on_fault("main.lua ends without calling cop.run, so there is no game to ship");
        return false;
    }
    return true;
}

bool check_game(const check_def *def, char *title, size_t title_size) {
    game_files files = {0};
    cop_engine reader = game_files_open(&files, def->folder);
    if (COP_IS_NULL(reader)) {
        def->on_fault(files.problem);
        return false;
    }
    checking self = {def};
    lua_State *lua = vm_open((cop_allocator){0});
    self.scripts = lua ? binding_open(lua, report, &self) : NULL;
    bool good = false;
    if (self.scripts) {
        binding_use_files_of(self.scripts, reader);
        good = check_scripts(&self, lua, files.script);
    } else {
        def->on_fault("there is no memory for Lua");
    }
    const char *given = good ? binding_game(self.scripts)->title : NULL;
    snprintf(title, title_size, "%s", given ? given : "");
    cop_engine_destroy(reader);
    if (lua) {
        vm_close(lua);
    }
    return good;
}
