/* The Lua value of each handle. */
#ifndef LUA_BINDING_OBJECTS_H
#define LUA_BINDING_OBJECTS_H

#include "binding/state.h"

/* An object's user values. Each is nil until it is needed. */
enum {
    OBJECT_OWN_FIELDS = 1, /* The script's. */
    OBJECT_HELD,           /* Its parts, and the shared things that it uses, by name. */
    OBJECT_USER_VALUES = OBJECT_HELD,
};

typedef struct object {
    userdata_tag tag;
    uint16_t class_index;
    bool is_node;
    bool owned;      /* The collector releases it. */
    uint32_t number; /* Its key in `shared`. A handle's id need not be the same in a replay. */
    uint64_t id;
    struct object *next;
} object;

static inline object *object_at(lua_State *lua, int index) {
    return tagged_at(lua, index, TAG_OBJECT);
}

/* Sets x for an axis of 0, and y for 1. A stale node gives one error, and not one from each call. */
static inline void set_coordinate(const binding *self, cop_node node, int axis, float value) {
    uint32_t errors = self->engine_errors;
    cop_vec2 position = cop_node_position(node);
    if (self->engine_errors == errors) {
        cop_node_set_position(node, axis == 0 ? (cop_vec2){value, position.y} : (cop_vec2){position.x, value});
    }
}

void objects_open(lua_State *lua);
/* Pushes the one value of that handle, or nil for the null handle. */
void push_object(lua_State *lua, uint16_t class_index, uint64_t id, bool owned);
/* Pushes the body or the hitbox of the node at that index, whether or not it has one. */
void push_part(lua_State *lua, int node, uint16_t class_index);
/* Pushes one of an object's user values, as a table. */
void push_object_table(lua_State *lua, int index, int user_value);
/* Lets go of some of the objects that have died. Between frames. */
void objects_sweep(lua_State *lua);

/* The metamethods __gc and __tostring. */
int object_collect(lua_State *lua);
int object_to_string(lua_State *lua);

#endif
