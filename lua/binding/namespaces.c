/* `cop`, and the tables in it such as cop.director. Their functions are plain fields, and their properties are behind
 * their metatables. */
#include "binding/errors.h"
#include "binding/members.h"

/* These two have the namespace's properties and its name as upvalues. */
static int index_namespace(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        return 1;
    }
    const api_member *member = lua_touserdata(lua, -1);
    lua_settop(lua, 2);
    return get_property(lua, member->property);
}

static int assign_to_namespace(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
        const api_member *member = lua_touserdata(lua, -1);
        lua_settop(lua, 3);
        return set_property(lua, member->property);
    }
    nearest_name nearest = {luaL_tolstring(lua, 2, NULL)};
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(1)); lua_pop(lua, 1)) {
        nearest_name_offer(&nearest, lua_tostring(lua, -2));
    }
    const char *hint = nearest.is_close ? lua_pushfstring(lua, ". Did you mean \"%s\"?", nearest.best) : "";
    raise_error(lua, "%s has no property \"%s\"%s", lua_tostring(lua, lua_upvalueindex(2)), nearest.mistaken, hint);
}

/* cop.sound{...} is cop.sound.create{...}. */
static int call_namespace(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_replace(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 1);
    return 1;
}

static void add_constants(lua_State *lua) {
    for (const api_constant *each = api_constants; each < api_constants + api_constant_count; each++) {
        if (each->text) {
            lua_pushstring(lua, each->text);
        } else if (each->is_integer) {
            lua_pushinteger(lua, (lua_Integer)each->number);
        } else {
            lua_pushnumber(lua, each->number);
        }
        lua_setfield(lua, -2, each->name);
    }
}

void namespaces_open(lua_State *lua) {
    int cop = lua_gettop(lua) + 1;
    for (size_t i = 0; i < api_namespace_count; i++) {
        lua_createtable(lua, 0, api_namespaces[i].member_count);
        lua_newtable(lua);
        add_members(lua, &api_namespaces[i], lua_gettop(lua) - 1, lua_gettop(lua));
        lua_setfield(lua, -2, "__properties");
        if (i > 0) {
            lua_setfield(lua, cop, api_namespaces[i].name);
        }
    }
    add_constants(lua);
}

static void seal(lua_State *lua, const char *name) {
    static const luaL_Reg metamethods[] = {
        {"__index", index_namespace}, {"__newindex", assign_to_namespace}, {NULL, NULL}};
    int namespace = lua_gettop(lua);
    luaL_newlibtable(lua, metamethods);
    lua_getfield(lua, namespace, "__properties");
    lua_pushfstring(lua, "cop%s%s", name[0] ? "." : "", name);
    luaL_setfuncs(lua, metamethods, 2);
    lua_pushliteral(lua, "namespace");
    lua_setfield(lua, -2, "__metatable");
    if (lua_getfield(lua, namespace, "create") != LUA_TNIL) {
        lua_pushcclosure(lua, call_namespace, 1);
    }
    lua_setfield(lua, -2, "__call");
    lua_pushnil(lua);
    lua_setfield(lua, namespace, "__properties");
    lua_setmetatable(lua, namespace);
    lua_pop(lua, 1);
}

void namespaces_seal(lua_State *lua, int cop) {
    for (size_t i = 1; i < api_namespace_count; i++) {
        lua_getfield(lua, cop, api_namespaces[i].name);
        seal(lua, api_namespaces[i].name);
    }
    lua_pushvalue(lua, cop);
    seal(lua, "");
}
