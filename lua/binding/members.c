/* What a name means on an object.
 *
 * A class has a table of its own members, in which a method is a function and a property is a light userdata, its
 * api_member. Assigning to a property goes to the engine. Any other name is the script's own, and hides a method. */
#include "binding/members.h"

#include <string.h>

#include "binding/calls.h"
#include "binding/internals.h"
#include "binding/objects.h"

/* In a class's table: the names that cannot be assigned to, each with the reason. */
enum { REFUSALS = 1 };

void add_members(lua_State *lua, const api_class *class, int methods, int properties) {
    for (const api_member *each = class->members; each < class->members + class->member_count; each++) {
        if (each->function) {
            lua_pushlightuserdata(lua, (void *)each->function);
            lua_pushcclosure(lua, call_closure, 1);
        } else if (each->by_hand) {
            lua_pushcfunction(lua, each->by_hand);
        } else if (each->refusal) {
            continue;
        } else {
            lua_pushlightuserdata(lua, (void *)each);
        }
        lua_setfield(lua, lua_isfunction(lua, -1) ? methods : properties, each->name);
    }
}

/* Pushes the member whose name is at index 2, from the object's class or a base of that. */
static int push_member(lua_State *lua, uint16_t class_index, bool is_refusal) {
    for (; class_index != 0; class_index = api_classes[class_index].base) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, binding_of(lua)->members[class_index]);
        if (is_refusal) {
            lua_rawgeti(lua, -1, REFUSALS);
            lua_remove(lua, -2);
        }
        lua_pushvalue(lua, 2);
        int type = lua_rawget(lua, -2);
        lua_remove(lua, -2);
        if (type != LUA_TNIL && lua_type(lua, 2) == LUA_TSTRING) {
            return type;
        }
        lua_pop(lua, 1);
    }
    lua_pushnil(lua);
    return LUA_TNIL;
}

static int index_object(lua_State *lua) {
    const object *self = object_at(lua, 1);
    if (lua_getiuservalue(lua, 1, OBJECT_OWN_FIELDS) == LUA_TTABLE) {
        lua_pushvalue(lua, 2);
        if (lua_rawget(lua, -2) != LUA_TNIL) {
            return 1;
        }
    }
    if (push_member(lua, self->class_index, false) != LUA_TLIGHTUSERDATA) {
        return 1;
    }
    const api_member *member = lua_touserdata(lua, -1);
    lua_settop(lua, 2);
    if (member->property) {
        return get_property(lua, member->property);
    }
    if (api_classes[member->part].is_alive(self->id)) {
        push_part(lua, 1, member->part);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int assign_to_object(lua_State *lua) {
    const object *self = object_at(lua, 1);
    const api_member *member =
        push_member(lua, self->class_index, false) == LUA_TLIGHTUSERDATA ? lua_touserdata(lua, -1) : NULL;
    if (member && member->property) {
        lua_settop(lua, 3);
        return set_property(lua, member->property);
    }
    if (push_member(lua, self->class_index, true) != LUA_TNIL) {
        raise_error(lua, "%s.%s cannot be set: %s", api_classes[self->class_index].name, lua_tostring(lua, 2),
                    (const char *)lua_touserdata(lua, -1));
    }
    if (lua_isnil(lua, 2) || !lua_rawequal(lua, 2, 2)) {
        raise_error(lua, "the key of a field cannot be %s", push_description(lua, 2));
    }
    push_object_table(lua, 1, OBJECT_OWN_FIELDS);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 3);
    lua_rawset(lua, -3);
    return 0;
}

static int next_own_field(lua_State *lua) {
    lua_settop(lua, 2);
    return lua_next(lua, lua_upvalueindex(1)) ? 2 : 0;
}

static int pairs_of_object(lua_State *lua) {
    push_object_table(lua, 1, OBJECT_OWN_FIELDS);
    lua_pushcclosure(lua, next_own_field, 1);
    return 1;
}

static void push_refusals(lua_State *lua, const api_class *class) {
    lua_newtable(lua);
    for (const api_member *each = class->members; each < class->members + class->member_count; each++) {
        if (each->refusal) {
            lua_pushlightuserdata(lua, (void *)each->refusal);
            lua_setfield(lua, -2, each->name);
        }
    }
}

void classes_open(lua_State *lua) {
    static const luaL_Reg metamethods[] = {{"__index", index_object},
                                           {"__newindex", assign_to_object},
                                           {"__pairs", pairs_of_object},
                                           {"__tostring", object_to_string},
                                           {NULL, NULL}};
    binding *self = binding_of(lua);
    lua_newtable(lua);
    for (size_t i = 1; i < API_CLASS_COUNT; i++) {
        const api_class *class = &api_classes[i];
        lua_createtable(lua, 1, class->member_count);
        add_members(lua, class, lua_gettop(lua), lua_gettop(lua));
        push_refusals(lua, class);
        lua_rawseti(lua, -2, REFUSALS);
        self->member_tables[i] = lua_topointer(lua, -1);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, class->name);
        self->members[i] = luaL_ref(lua, LUA_REGISTRYINDEX);

        luaL_newlib(lua, metamethods);
        lua_pushstring(lua, class->name);
        lua_setfield(lua, -2, "__name");
        /* So a script cannot take the metamethods, and call them with anything else. */
        lua_pushstring(lua, class->name);
        lua_setfield(lua, -2, "__metatable");
        if (class->release) {
            lua_pushcfunction(lua, object_collect);
            lua_setfield(lua, -2, "__gc");
        }
        self->metatables[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    shortcuts_open(lua);
}

bool is_node_property(const char *name) {
    const api_class *node = &api_classes[api_type_node.object_class];
    for (const api_member *each = node->members; each < node->members + node->member_count; each++) {
        if (each->property && strcmp(each->name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns the type of the member that has just that name. The prelude's methods are only in these tables. */
static int offer_methods(lua_State *lua, uint16_t class_index, nearest_name *nearest) {
    for (; class_index != 0; class_index = api_classes[class_index].base) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, binding_of(lua)->members[class_index]);
        int type = lua_getfield(lua, -1, nearest->mistaken);
        if (type != LUA_TNIL) {
            return type;
        }
        for (; lua_next(lua, -2); lua_pop(lua, 1)) {
            if (lua_isfunction(lua, -1)) {
                nearest_name_offer(nearest, lua_tostring(lua, -2));
            }
        }
        lua_pop(lua, 1);
    }
    return LUA_TNIL;
}

void explain_failed_method(lua_State *lua, lua_State *thread) {
    int message = lua_gettop(lua);
    const char *name = strstr(lua_tostring(lua, message), "(method '") ? push_failed_receiver(lua, thread) : NULL;
    const object *self = name ? object_at(lua, message + 1) : NULL;
    if (self) {
        nearest_name nearest = {name};
        int type = offer_methods(lua, self->class_index, &nearest);
        const char *hint = nearest.is_close ? lua_pushfstring(lua, ". Did you mean \"%s\"?", nearest.best) : "";
        lua_pushvalue(lua, message);
        if (type == LUA_TFUNCTION) {
            lua_pushfstring(lua, "; your own field \"%s\" hides the method", name);
        } else if (type != LUA_TNIL) {
            lua_pushfstring(lua, "; it is a property, so write .%s", name);
        } else {
            lua_pushfstring(lua, "; this %s has no such method%s", api_classes[self->class_index].name, hint);
        }
        lua_concat(lua, 2);
        lua_replace(lua, message);
    }
    lua_settop(lua, message);
}
