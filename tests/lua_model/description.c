/* Gives the scripts the binding's own tables, so that they can make arguments for any function in them.
 *
 * A type or a function is a light userdata until it is asked about, since types refer to each other. */
#include "binding/objects.h"
#include "host.h"

#define READER(name) \
    { read_##name, #name }
#define TYPE(name) \
    { &api_type_##name, #name }

static const struct {
    api_read_fn *read;
    const char *name;
} readers[] = {
    READER(anchor_point), READER(bool),        READER(callback),   READER(color),      READER(colors),
    READER(double),       READER(enum),        READER(event_data), READER(float),      READER(handle),
    READER(heard_event),  READER(index),       READER(integer),    READER(layer_mask), READER(loose_tuple),
    READER(optional),     READER(samples),     READER(shown_text), READER(sound_def),  READER(struct),
    READER(text),         READER(texture_def), READER(tuple),      READER(vec2),
};

/* Those that the functions which are written by hand take. */
static const struct {
    const api_type *type;
    const char *name;
} named_types[] = {
    TYPE(action_def), TYPE(curve),   TYPE(easing),       TYPE(engine), TYPE(engine_def), TYPE(event), TYPE(event_type),
    TYPE(float),      TYPE(int32_t), TYPE(listener_def), TYPE(node),   TYPE(path_def),   TYPE(step),  TYPE(text),
};

static void set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_integer(lua_State *lua, const char *key, lua_Integer value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_flag(lua_State *lua, const char *key, bool value) {
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_pointer(lua_State *lua, const char *key, const void *pointer) {
    if (pointer) {
        lua_pushlightuserdata(lua, (void *)pointer);
        lua_setfield(lua, -2, key);
    }
}

static void push_field_table(lua_State *lua, const api_field *field) {
    static const char *const shapes[] = {
        [API_VALUE] = "value", [API_POINTER] = "value", [API_ARRAY] = "list", [API_FIXED] = "list",
        [API_BYTES] = "bytes", [API_IN_OUT] = "value",  [API_OUT] = "out",    [API_OUT_ARRAY] = "out",
    };
    lua_newtable(lua);
    set_text(lua, "name", field->name);
    set_pointer(lua, "type", field->type);
    set_text(lua, "shape", shapes[field->shape]);
    set_flag(lua, "may_be_nil", field->flags & API_MAY_BE_NIL);
    if (field->shape == API_FIXED) {
        set_integer(lua, "capacity", field->capacity);
    }
    if (field->trampoline) {
        set_integer(lua, "slot", field->slot);
    }
}

static int describe_type(lua_State *lua) {
    const api_type *type = lua_touserdata(lua, 1);
    lua_newtable(lua);
    for (size_t i = 0; i < sizeof readers / sizeof readers[0]; i++) {
        if (readers[i].read == type->read) {
            set_text(lua, "reader", readers[i].name);
        }
    }
    set_text(lua, "class", type->read == read_handle ? api_classes[type->object_class].name : NULL);
    set_text(lua, "shorthand", type->shorthand ? type->shorthand->name : NULL);
    lua_newtable(lua);
    for (size_t i = 0; i < type->name_count; i++) {
        lua_pushstring(lua, type->names[i].text);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "names");
    lua_newtable(lua);
    for (size_t i = 0; i < type->field_count; i++) {
        push_field_table(lua, &type->fields[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "fields");
    return 1;
}

static int describe_function(lua_State *lua) {
    const api_function *function = lua_touserdata(lua, 1);
    lua_newtable(lua);
    set_text(lua, "name", function->name);
    set_pointer(lua, "arguments", function->arguments);
    set_pointer(lua, "result", function->result ? function->result->type : NULL);
    set_pointer(lua, "with", function->with);
    set_text(lua, "part", api_classes[function->part].name);
    return 1;
}

static void push_member_table(lua_State *lua, const api_member *member) {
    lua_newtable(lua);
    set_text(lua, "name", member->name);
    set_pointer(lua, "fn", member->function);
    set_flag(lua, "is_property", member->property);
    set_flag(lua, "is_refused", member->refusal);
    set_text(lua, "part", api_classes[member->part].name);
    if (member->property) {
        set_pointer(lua, "setter", member->property->setter);
        set_pointer(lua, "getter", member->property->getters[member->property->part]);
        set_integer(lua, "place", member->property->part + 1);
    }
}

static void set_classes(lua_State *lua, const char *key, const api_class *classes, size_t count) {
    lua_newtable(lua);
    for (size_t i = 0; i < count; i++) {
        lua_newtable(lua);
        set_text(lua, "name", classes[i].name);
        set_text(lua, "base", api_classes[classes[i].base].name);
        set_flag(lua, "is_shared", classes[i].release);
        set_flag(lua, "is_part", classes[i].is_part);
        for (size_t j = 0; j < classes[i].member_count; j++) {
            push_member_table(lua, &classes[i].members[j]);
            lua_rawseti(lua, -2, (lua_Integer)j + 1);
        }
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, key);
}

/* An object's class, whether it lives, and its handle's id, straight from C. Nothing for any other value. */
static int inspect(lua_State *lua) {
    const object *given = object_at(lua, 1);
    if (!given) {
        return 0;
    }
    const api_class *class = &api_classes[given->class_index];
    bool is_of_dead_node = class->is_part && !cop_node_is_alive((cop_node){given->id});
    lua_pushstring(lua, class->name);
    lua_pushboolean(lua, class->is_alive && !is_of_dead_node && class->is_alive(given->id));
    lua_pushinteger(lua, (lua_Integer)given->id);
    return 3;
}

void add_description(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"describe_type", describe_type}, {"describe_function", describe_function}, {"inspect", inspect}, {NULL, NULL}};
    luaL_setfuncs(lua, functions, 0);
    set_classes(lua, "classes", api_classes + 1, API_CLASS_COUNT - 1);
    set_classes(lua, "namespaces", api_namespaces, api_namespace_count);
    lua_newtable(lua);
    for (size_t i = 0; i < sizeof named_types / sizeof named_types[0]; i++) {
        set_pointer(lua, named_types[i].name, named_types[i].type);
    }
    lua_setfield(lua, -2, "types");
    lua_getfield(lua, LUA_REGISTRYINDEX, REGISTRY_PRELUDE);
    lua_getfield(lua, -1, "methods");
    lua_setfield(lua, -3, "methods");
    lua_pop(lua, 1);
}
