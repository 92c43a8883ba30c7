/* Runs a script on the bare virtual machine, with no engine: run_lua SCRIPT...
 *
 * The scripts share one state, which has a few more globals than a game's. Its status is 1 if one raises an error. */
#include "vm/vm.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static int end_frame(lua_State *lua) {
    vm_end_frame(lua);
    return 0;
}

/* userdata([metatable]). Like a binding's, its size follows the word size. */
static int make_userdata(lua_State *lua) {
    lua_settop(lua, 1);
    lua_newuserdatauv(lua, 5 * sizeof(void *), 1);
    if (lua_istable(lua, 1)) {
        lua_pushvalue(lua, 1);
        lua_setmetatable(lua, -2);
    }
    return 1;
}

static int add_traceback(lua_State *lua) {
    luaL_traceback(lua, lua, luaL_tolstring(lua, 1, NULL), 1);
    return 1;
}

static const char *read_piece(lua_State *lua, void *file, size_t *size) {
    (void)lua;
    static char piece[4096];
    *size = fread(piece, 1, sizeof piece, file);
    return piece;
}

/* The chunk is named without its folder, so that the state holds the same strings wherever the tests are. */
static int load_script(lua_State *lua, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        lua_pushfstring(lua, "cannot open %s", path);
        return LUA_ERRFILE;
    }
    const char *slash = strrchr(path, '/');
    char name[LUA_IDSIZE];
    snprintf(name, sizeof name, "@%s", slash ? slash + 1 : path);
    int status = lua_load(lua, read_piece, file, name, NULL);
    fclose(file);
    return status;
}

int main(int argc, char **argv) {
    /* As a game's toolkit might, so that the tests can be run in a locale with a decimal comma. */
    setlocale(LC_ALL, "");
    lua_State *lua = vm_open((cop_allocator){0});
    if (!lua) {
        return EXIT_FAILURE;
    }
    lua_register(lua, "end_frame", end_frame);
    lua_register(lua, "userdata", make_userdata);
    lua_pushcfunction(lua, add_traceback);
    int status = EXIT_SUCCESS;
    for (int i = 1; i < argc && status == EXIT_SUCCESS; i++) {
        if (load_script(lua, argv[i]) != LUA_OK || lua_pcall(lua, 0, 0, 1) != LUA_OK) {
            fprintf(stderr, "%s\n", lua_tostring(lua, -1));
            status = EXIT_FAILURE;
        }
    }
    vm_close(lua);
    return status;
}
