/* Reads and writes a property, through its getter and its setter. */
#include "binding/calls.h"
#include "binding/internals.h"
#include "binding/members.h"
#include "binding/objects.h"

/* Its arguments are a function and then that function's own. */
static int call_first(lua_State *lua) {
    const api_function *function = lua_touserdata(lua, 1);
    lua_remove(lua, 1);
    return call_function(lua, function, function->name);
}

int get_property(lua_State *lua, const api_property *property) {
    if (property->get) {
        return property->get(lua);
    }
    const api_function *getter = property->getters[property->part];
    if (property->is_table && is_read_for_assignment(lua)) {
        lua_getfield(lua, LUA_REGISTRYINDEX, REGISTRY_PRELUDE);
        lua_getfield(lua, -1, "assign_through");
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, 2);
        lua_call(lua, 2, 1);
        return 1;
    }
    lua_settop(lua, object_at(lua, 1) ? 1 : 0);
    return call_function(lua, getter, property->name);
}

/* The other values that the setter takes stay as they are. */
int set_property(lua_State *lua, const api_property *property) {
    if (property->set) {
        return property->set(lua);
    }
    bool has_receiver = object_at(lua, 1);
    lua_remove(lua, 2);
    for (int i = 0; property->getters[1] && i < API_MAX_PROPERTY_PARTS && property->getters[i]; i++) {
        if (i == property->part) {
            lua_pushvalue(lua, 2);
        } else {
            lua_pushcfunction(lua, call_first);
            lua_pushlightuserdata(lua, (void *)property->getters[i]);
            lua_pushvalue(lua, 1);
            lua_call(lua, 2, 1);
        }
    }
    if (property->getters[1]) {
        lua_remove(lua, 2);
    }
    if (!has_receiver) {
        lua_remove(lua, 1);
    }
    call_function(lua, property->setter, property->name);
    return 0;
}

static int get_coordinate(lua_State *lua, int axis) {
    lua_State *outer = enter_engine(lua);
    cop_vec2 position = cop_node_position((cop_node){object_at(lua, 1)->id});
    leave_engine(lua, outer);
    lua_pushnumber(lua, (double)(axis == 0 ? position.x : position.y));
    return 1;
}

static int assign_coordinate(lua_State *lua, int axis) {
    if (lua_type(lua, 3) != LUA_TNUMBER) {
        raise_error(lua, "node.%s must be a number, and not %s", axis == 0 ? "x" : "y", push_description(lua, 3));
    }
    lua_State *outer = enter_engine(lua);
    set_coordinate(binding_of(lua), (cop_node){object_at(lua, 1)->id}, axis, (float)lua_tonumber(lua, 3));
    leave_engine(lua, outer);
    return 0;
}

int get_x(lua_State *lua) {
    return get_coordinate(lua, 0);
}

int get_y(lua_State *lua) {
    return get_coordinate(lua, 1);
}

int set_x(lua_State *lua) {
    return assign_coordinate(lua, 0);
}

int set_y(lua_State *lua) {
    return assign_coordinate(lua, 1);
}
