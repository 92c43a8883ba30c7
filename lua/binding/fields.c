/* Converts one field of a struct by its shape: a value, a pointer or an array. Its type converts each value. */
#include <string.h>

#include "binding/reader.h"

size_t load_count(const api_field *field, const unsigned char *bytes) {
    const void *count = bytes + field->count_offset;
    if (field->count_size == sizeof(size_t)) {
        return *(const size_t *)count;
    }
    return *(const int32_t *)count > 0 ? (size_t) * (const int32_t *)count : 0;
}

void store_count(const api_field *field, unsigned char *bytes, size_t count) {
    void *place = bytes + field->count_offset;
    if (field->count_size == sizeof(size_t)) {
        *(size_t *)place = count;
    } else {
        *(int32_t *)place = (int32_t)count;
    }
}

size_t read_length(reader *self, int index) {
    lua_State *lua = self->lua;
    if (!lua_istable(lua, index)) {
        reader_expected(self, index, "a list");
    }
    size_t count = 0;
    while (lua_rawgeti(lua, index, (lua_Integer)count + 1) != LUA_TNIL) {
        lua_pop(lua, 1);
        count++;
    }
    /* The nil that ended the list starts the count of all its keys. */
    size_t numbered = 0;
    size_t keys = 0;
    for (; lua_next(lua, index); lua_pop(lua, 1)) {
        numbered += lua_isinteger(lua, -2) && lua_tointeger(lua, -2) > 0;
        keys++;
    }
    if (numbered > count) {
        reader_enter(self, NULL, (lua_Integer)count + 1);
        reader_fail(self, "is nil, in the middle of the list");
    }
    if (count == 0 && keys > 0) {
        reader_fail(self, "must be a list, and not a table of names");
    }
    return count;
}

static void read_items(reader *self, int index, const api_field *field, unsigned char *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        reader_enter(self, NULL, (lua_Integer)i + 1);
        lua_rawgeti(self->lua, index, (lua_Integer)i + 1);
        field->type->read(self, lua_gettop(self->lua), field, items + i * field->type->size);
        lua_pop(self->lua, 1);
        reader_leave(self);
    }
}

void *read_list(reader *self, int index, const api_field *field, size_t *count) {
    *count = read_length(self, index);
    unsigned char *items = reader_allocate(self, *count, field->type->room);
    read_items(self, index, field, items, *count);
    return items;
}

static void read_array(reader *self, int index, const api_field *field, unsigned char *bytes) {
    size_t count = 0;
    const void *items =
        field->shape == API_BYTES ? read_bytes(self, index, &count) : read_list(self, index, field, &count);
    size_t shared_count = load_count(field, bytes);
    if ((shared_count != 0 || field->flags & API_SHARES_COUNT) && shared_count != count) {
        reader_fail(self, "has %I items, where %I are needed", (lua_Integer)count, (lua_Integer)shared_count);
    }
    memcpy(bytes + field->offset, &items, sizeof items);
    store_count(field, bytes, count);
}

static void read_fixed(reader *self, int index, const api_field *field, unsigned char *items) {
    size_t count = read_length(self, index);
    if (count > field->capacity) {
        reader_fail(self, "has %I items, and can have only %d", (lua_Integer)count, (int)field->capacity);
    }
    read_items(self, index, field, items, count);
}

void read_field(reader *self, int index, const api_field *field, unsigned char *bytes) {
    if ((field->flags & API_MAY_BE_NIL) && lua_isnil(self->lua, index)) {
        return;
    }
    reader_enter(self, field->name, 0);
    switch (field->shape) {
    case API_ARRAY:
    case API_BYTES: read_array(self, index, field, bytes); break;
    case API_FIXED: read_fixed(self, index, field, bytes + field->offset); break;
    case API_POINTER:
    case API_IN_OUT: {
        void *value = reader_allocate(self, 1, field->type->room);
        field->type->read(self, index, field, value);
        memcpy(bytes + field->offset, &value, sizeof value);
        break;
    }
    default: field->type->read(self, index, field, bytes + field->offset); break;
    }
    reader_leave(self);
}

void push_list(lua_State *lua, const api_field *field, const void *items, size_t count) {
    luaL_checkstack(lua, 4, NULL);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        field->type->push(lua, field, (const unsigned char *)items + i * field->type->size);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

void push_field(lua_State *lua, const api_field *field, const unsigned char *bytes) {
    if (field->shape == API_VALUE) {
        field->type->push(lua, field, bytes + field->offset);
        return;
    }
    if (field->shape == API_FIXED) {
        push_list(lua, field, bytes + field->offset, field->capacity);
        return;
    }
    const void *target;
    memcpy(&target, bytes + field->offset, sizeof target);
    if (field->shape == API_ARRAY) {
        push_list(lua, field, target, target ? load_count(field, bytes) : 0);
    } else if (!target) {
        lua_pushnil(lua);
    } else if (field->shape == API_BYTES) {
        lua_pushlstring(lua, target, load_count(field, bytes));
    } else {
        field->type->push(lua, field, target);
    }
}
