/* Converts defs and other structs, to and from tables with the names of their fields. */
#include <string.h>

#include "binding/callbacks.h"
#include "binding/members.h"

enum { MAX_PROTOTYPES = 16 };

static _Noreturn void refuse_key(reader *self, const api_type *type, int table, int key) {
    if (is_namespace(self->lua, table)) {
        reader_expected(self, table, "a def");
    }
    if (lua_type(self->lua, key) != LUA_TSTRING) {
        reader_fail(self, "has a value with no name. Write it as in {%s = ...}", type->fields[0].name);
    }
    nearest_name nearest = {lua_tostring(self->lua, key)};
    luaL_Buffer all;
    luaL_buffinit(self->lua, &all);
    bool is_of_node = false;
    for (size_t i = 0; i < type->field_count; i++) {
        nearest_name_offer(&nearest, type->fields[i].name);
        luaL_addstring(&all, i == 0 ? "" : ", ");
        luaL_addstring(&all, type->fields[i].name);
        is_of_node |= strcmp(type->fields[i].name, "z") == 0;
    }
    luaL_pushresult(&all);
    if (is_of_node && is_node_property(nearest.mistaken)) {
        reader_fail(self, "has no field \"%s\". That is a property, to set on the node once it is made",
                    nearest.mistaken);
    }
    if (nearest.is_close) {
        reader_fail(self, "has no field \"%s\". Did you mean \"%s\"?", nearest.mistaken, nearest.best);
    }
    reader_fail(self, "has no field \"%s\". Its fields are: %s", nearest.mistaken, lua_tostring(self->lua, -1));
}

/* A prototype's methods and metamethods are no mistakes. The key's value lies above it. */
static bool is_of_class(lua_State *lua, int key) {
    return lua_isfunction(lua, key + 1) || (lua_type(lua, key) == LUA_TSTRING && lua_tostring(lua, key)[0] == '_');
}

/* The count of fields, if it is none of them. */
static size_t find_field(lua_State *lua, const api_type *type, int key) {
    size_t size = 0;
    const char *name = lua_type(lua, key) == LUA_TSTRING ? lua_tolstring(lua, key, &size) : "";
    for (size_t i = 0; i < type->field_count; i++) {
        const char *known = type->fields[i].name;
        if (name[0] == known[0] && strcmp(name, known) == 0 && strlen(known) == size) {
            return i;
        }
    }
    return type->field_count;
}

/* Replaces the table on top of the stack with the one that its __index names, or pops it and returns false. */
static bool next_prototype(lua_State *lua) {
    int type = luaL_getmetafield(lua, -1, "__index");
    if (type != LUA_TNIL) {
        lua_remove(lua, -2);
    }
    if (type != LUA_TTABLE) {
        lua_pop(lua, 1);
    }
    return type == LUA_TTABLE;
}

/* Pushes the value of each field that the table or its prototypes have, and notes where on the stack it is. */
static void gather(reader *self, int index, const api_type *type, int *places) {
    lua_State *lua = self->lua;
    luaL_checkstack(lua, type->field_count + 8, NULL);
    lua_pushvalue(lua, index);
    for (int level = 0; level < MAX_PROTOTYPES; level++) {
        int table = lua_gettop(lua);
        lua_pushnil(lua);
        while (lua_next(lua, table)) {
            int key = lua_gettop(lua) - 1;
            size_t i = find_field(lua, type, key);
            if (i == type->field_count && (level == 0 || !is_of_class(lua, key))) {
                refuse_key(self, type, index, key);
            }
            if (i == type->field_count || places[i] != 0) {
                lua_pop(lua, 1);
            } else {
                lua_insert(lua, table);
                places[i] = table++;
            }
        }
        if (!next_prototype(lua)) {
            return;
        }
    }
    reader_fail(self, "has more than %d tables in its chain of __index", MAX_PROTOTYPES);
}

/* The fields are read in the struct's order and not the table's, so that the first error is always the same one. */
static void read_table(reader *self, int index, const api_type *type, unsigned char *bytes) {
    int top = lua_gettop(self->lua);
    int places[API_MAX_FIELDS] = {0};
    gather(self, index, type, places);
    self->def = self->depth == 1 && self->zero_count == 0 ? index : self->def;
    for (size_t i = 0; i < type->field_count; i++) {
        if (places[i] != 0) {
            read_field(self, places[i], &type->fields[i], bytes);
        }
    }
    lua_settop(self->lua, top);
}

void read_struct(reader *self, int index, const api_field *field, void *out) {
    const api_type *type = field->type;
    callback_scope *outer = self->scope;
    callback_scope scope = {type, out};
    self->scope = type->user_offset == API_NO_OFFSET ? outer : &scope;
    if (lua_istable(self->lua, index)) {
        read_table(self, index, type, out);
    } else if (type->shorthand && !lua_isnil(self->lua, index)) {
        read_field(self, index, type->shorthand, out);
    } else {
        reader_expected(self, index, "a table");
    }
    self->scope = outer;
}

/* A colour in any of its forms is a fill. */
void read_paint(reader *self, int index, const api_field *field, void *out) {
    lua_State *lua = self->lua;
    int top = lua_gettop(lua);
    lua_pushliteral(lua, "r");
    bool is_color =
        lua_istable(lua, index) && (lua_rawget(lua, index) != LUA_TNIL || lua_rawgeti(lua, index, 1) == LUA_TNUMBER);
    lua_settop(lua, top);
    if (is_color) {
        read_field(self, index, field->type->shorthand, out);
    } else {
        read_struct(self, index, field, out);
    }
}

/* A field that C has at its default is nil, so that what a getter gives can be given to its setter. */
static bool is_at_default(const api_field *field, const unsigned char *bytes) {
    if (field->shape == API_ARRAY && field->flags & API_MAY_BE_NIL) {
        return !*(const void *const *)(bytes + field->offset);
    }
    bool has_default = field->flags & (API_ZERO_AS_TINY | API_ZERO_AS_NONE | API_ZERO_REFUSED) ||
                       (field->type == &api_type_color && !(field->flags & API_LITERAL));
    if (!has_default || field->shape != API_VALUE) {
        return false;
    }
    for (size_t i = 0; i < field->type->size; i++) {
        if (bytes[field->offset + i] != 0) {
            return false;
        }
    }
    return true;
}

void fill_table(lua_State *lua, const api_field *field, const void *value) {
    luaL_checkstack(lua, 4, NULL);
    for (size_t i = 0; i < field->type->field_count; i++) {
        const api_field *inner = &field->type->fields[i];
        bool is_deep = inner->shape == API_ARRAY || inner->shape == API_POINTER;
        bool can_push = inner->type->push || inner->shape == API_BYTES;
        if (can_push && !(is_deep && field->flags & API_SHALLOW) && !is_at_default(inner, value)) {
            lua_pushstring(lua, inner->name);
            push_field(lua, inner, value);
            lua_rawset(lua, -3);
        }
    }
}

void push_struct(lua_State *lua, const api_field *field, const void *value) {
    lua_createtable(lua, 0, field->type->field_count);
    fill_table(lua, field, value);
    /* Its first number stands in for a script's zeros. */
    if (field->type->read == read_loose_tuple) {
        push_float(lua, field, value);
        lua_setfield(lua, -2, field->type->fields[0].name);
    }
    if (field->type->metatable) {
        luaL_setmetatable(lua, field->type->metatable);
    }
}

/* A struct that is only an array and its count is a list. */
void push_only_field(lua_State *lua, const api_field *field, const void *value) {
    push_field(lua, &field->type->fields[0], value);
}
