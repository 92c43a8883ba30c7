/* Builds the module "copra". */
#include "binding/embedded.h"
#include "binding/errors.h"
#include "binding/internals.h"
#include "binding/members.h"
#include "binding/objects.h"

#include "binding/steps.h"

/* The plain tables that have methods, which are the functions of the namespace of the same name. */
static void push_value_metatables(lua_State *lua, int cop) {
    static const char *const names[] = {"vec2", "rect", "transform", "color", "event", "random_stream"};
    lua_newtable(lua);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        luaL_newmetatable(lua, names[i]);
        lua_getfield(lua, cop, names[i]);
        lua_setfield(lua, -2, "__index");
        lua_setfield(lua, -2, names[i]);
    }
}

static void run_prelude(lua_State *lua, int cop, int internal) {
    for (size_t i = 0; i < binding_prelude.count; i++) {
        const embedded_file *each = &binding_prelude.files[i];
        const char *name = lua_pushfstring(lua, PRELUDE_SOURCE "%s", each->name);
        if (luaL_loadbufferx(lua, (const char *)each->bytes, each->size, name, "t") != LUA_OK) {
            lua_error(lua);
        }
        lua_pushvalue(lua, cop);
        lua_pushvalue(lua, internal);
        lua_call(lua, 2, 0);
        lua_pop(lua, 1);
    }
}

static int raise_at_script(lua_State *lua) {
    raise_error(lua, "%s", luaL_checkstring(lua, 1));
}

static int describe_value(lua_State *lua) {
    push_description(lua, 1);
    return 1;
}

static int has_started(lua_State *lua) {
    lua_pushboolean(lua, !COP_IS_NULL(binding_of(lua)->engine));
    return 1;
}

static int open_module(lua_State *lua) {
    binding *self = lua_newuserdatauv(lua, sizeof *self, 0);
    *self = (binding){.main = lua};
    *(binding **)lua_getextraspace(lua) = self;
    lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_BINDING);
    self->spare = lua_newthread(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pushliteral(lua, "");
    lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_TRACEBACK);
    objects_open(lua);
    steps_open(lua);

    namespaces_open(lua);
    int cop = lua_gettop(lua);
    /* What the prelude gets besides. docs/architecture.md describes it. */
    static const luaL_Reg functions[] = {{"fail", fail_coroutine},
                                         {"raise", raise_at_script},
                                         {"describe", describe_value},
                                         {"has_started", has_started},
                                         {"has_variables_to_close", has_variables_to_close},
                                         {NULL, NULL}};
    luaL_newlib(lua, functions);
    int internal = lua_gettop(lua);
    classes_open(lua);
    lua_setfield(lua, internal, "methods");
    push_value_metatables(lua, cop);
    lua_setfield(lua, internal, "metatables");
    lua_pushvalue(lua, internal);
    lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_PRELUDE);
    run_prelude(lua, cop, internal);
    namespaces_seal(lua, cop);

    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushvalue(lua, cop);
    lua_setfield(lua, -2, "copra");
    return 0;
}

binding *binding_open(lua_State *lua, script_failure_fn on_failure, void *user) {
    lua_pushcfunction(lua, open_module);
    if (lua_pcall(lua, 0, 0, 0) != LUA_OK) {
        const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "not enough memory";
        on_failure(&(script_failure){message, ""}, user);
        lua_pop(lua, 1);
        return NULL;
    }
    binding *self = binding_of(lua);
    self->on_failure = on_failure;
    self->user = user;
    return self;
}
