/* Converts truths, numbers, indices, text and enums. */
#include <string.h>

#include "binding/reader.h"

/* Adding it to a number of a game changes nothing, and yet it is not zero, even when it is squared. */
#define TINY 1e-18F

enum { MOST_NAMES_LISTED = 40 };

void read_bool(reader *self, int index, const api_field *field, void *out) {
    (void)field;
    if (!lua_isboolean(self->lua, index) && !lua_isnil(self->lua, index)) {
        reader_expected(self, index, "true or false");
    }
    *(bool *)out = lua_toboolean(self->lua, index);
}

void push_bool(lua_State *lua, const api_field *field, const void *value) {
    (void)field;
    lua_pushboolean(lua, *(const bool *)value);
}

float read_zero(reader *self, const api_field *field) {
    bool is_of_def = self->makes_object && self->depth == 2 && self->zero_count < READER_MAX_ZEROS;
    if ((field->flags & API_ZERO_SET_AFTER) && is_of_def) {
        self->zeros[self->zero_count++] = field->name;
    } else if (field->flags & API_ZERO_REFUSED) {
        reader_fail(self, "cannot be 0 here. Leave it out to get its default%s",
                    field->flags & API_ZERO_SET_AFTER ? ", and set the property afterwards" : "");
    }
    return field->flags & API_ZERO_AS_TINY ? TINY : field->flags & API_ZERO_AS_NONE ? COP_UI_NONE : 0;
}

static double read_number(reader *self, int index) {
    if (lua_type(self->lua, index) != LUA_TNUMBER) {
        reader_expected(self, index, "a number");
    }
    return lua_tonumber(self->lua, index);
}

void read_float(reader *self, int index, const api_field *field, void *out) {
    float value = (float)read_number(self, index);
    *(float *)out = value == 0 ? read_zero(self, field) : value;
}

void push_float(lua_State *lua, const api_field *field, const void *value) {
    float number = *(const float *)value;
    bool is_zero = number == TINY || (field->flags & API_ZERO_AS_NONE && number == COP_UI_NONE);
    lua_pushnumber(lua, is_zero ? 0 : (double)number);
}

void read_double(reader *self, int index, const api_field *field, void *out) {
    double value = read_number(self, index);
    *(double *)out = value == 0 ? (double)read_zero(self, field) : value;
}

void push_double(lua_State *lua, const api_field *field, const void *value) {
    (void)field;
    lua_pushnumber(lua, *(const double *)value);
}

void read_optional(reader *self, int index, const api_field *field, void *out) {
    (void)field;
    *(cop_optional *)out = (cop_optional){(float)read_number(self, index), true};
}

void push_optional(lua_State *lua, const api_field *field, const void *value) {
    (void)field;
    const cop_optional *optional = value;
    if (optional->given) {
        lua_pushnumber(lua, (double)optional->value);
    } else {
        lua_pushnil(lua);
    }
}

static lua_Integer read_whole_number(reader *self, int index, lua_Integer least, lua_Integer most) {
    int is_whole = 0;
    lua_Integer value = lua_tointegerx(self->lua, index, &is_whole);
    if (!is_whole || lua_type(self->lua, index) != LUA_TNUMBER) {
        reader_expected(self, index, "a whole number");
    }
    if (value < least || value > most) {
        reader_fail(self, "is %I, and must be from %I to %I", value, least, most);
    }
    return value;
}

void store_integer(const api_type *type, lua_Integer value, void *out) {
    switch (type->size) {
    case sizeof(uint16_t): *(uint16_t *)out = (uint16_t)value; break;
    case sizeof(uint32_t): *(uint32_t *)out = (uint32_t)value; break;
    default: memcpy(out, &value, sizeof value); break;
    }
}

static lua_Integer load_integer(const api_type *type, const void *value) {
    lua_Integer wide;
    switch (type->size) {
    case sizeof(uint16_t): return *(const uint16_t *)value;
    case sizeof(uint32_t):
        return type->most > INT32_MAX ? (lua_Integer) * (const uint32_t *)value : *(const int32_t *)value;
    default: memcpy(&wide, value, sizeof wide); return wide;
    }
}

void read_integer(reader *self, int index, const api_field *field, void *out) {
    lua_Integer value = read_whole_number(self, index, field->type->least, field->type->most);
    if (value == 0) {
        read_zero(self, field);
    }
    store_integer(field->type, value, out);
}

void push_integer(lua_State *lua, const api_field *field, const void *value) {
    lua_pushinteger(lua, load_integer(field->type, value));
}

/* A mask that is left out looks in every layer. */
void read_layer_mask(reader *self, int index, const api_field *field, void *out) {
    *(uint32_t *)out = COP_ALL_LAYERS;
    if (!lua_isnil(self->lua, index)) {
        read_integer(self, index, field, out);
    }
}

/* An index counts from 1, as Lua's lists do, and C's -1 is nil. A def says that with false. */
void read_index(reader *self, int index, const api_field *field, void *out) {
    bool is_none = field->type->least < 0 && !lua_toboolean(self->lua, index);
    lua_Integer value = is_none ? 0 : read_whole_number(self, index, 0, field->type->most + 1);
    if (value < 1 && !is_none) {
        reader_fail(self, "is 0, but in Lua it counts from 1");
    }
    store_integer(field->type, value - 1, out);
}

void push_index(lua_State *lua, const api_field *field, const void *value) {
    lua_Integer index = load_integer(field->type, value);
    if (index < 0) {
        lua_pushnil(lua);
    } else {
        lua_pushinteger(lua, index + 1);
    }
}

const char *read_bytes(reader *self, int index, size_t *size) {
    if (lua_type(self->lua, index) != LUA_TSTRING) {
        reader_expected(self, index, "a string");
    }
    const char *bytes = lua_tolstring(self->lua, index, size);
    bool is_argument = index < self->anchors;
    return is_argument && !(self->flags & API_KEEPS) ? bytes
                                                     : memcpy(reader_allocate(self, *size + 1, 1), bytes, *size);
}

void read_text(reader *self, int index, const api_field *field, void *out) {
    (void)field;
    size_t size;
    const char *text = read_bytes(self, index, &size);
    if (strlen(text) != size) {
        reader_fail(self, "has a zero byte in it, which text cannot have");
    }
    *(const char **)out = text;
}

/* Text for the player to read may be a number, as it may for print. */
void read_shown_text(reader *self, int index, const api_field *field, void *out) {
    if (lua_type(self->lua, index) == LUA_TNUMBER) {
        lua_tostring(self->lua, index);
    }
    read_text(self, index, field, out);
}

void push_text(lua_State *lua, const api_field *field, const void *value) {
    (void)field;
    lua_pushstring(lua, *(const char *const *)value);
}

static _Noreturn void refuse_name(reader *self, const api_type *type, const char *name) {
    nearest_name nearest = {name};
    luaL_Buffer all;
    luaL_buffinit(self->lua, &all);
    for (size_t i = 0; i < type->name_count; i++) {
        nearest_name_offer(&nearest, type->names[i].text);
        if (type->name_count <= MOST_NAMES_LISTED) {
            luaL_addstring(&all, i == 0 ? " The names are: " : ", ");
            luaL_addstring(&all, type->names[i].text);
        }
    }
    luaL_pushresult(&all);
    if (nearest.is_close || type->name_count > MOST_NAMES_LISTED) {
        reader_fail(self, "cannot be \"%s\". Did you mean \"%s\"?", name, nearest.best);
    }
    reader_fail(self, "cannot be \"%s\".%s", name, lua_tostring(self->lua, -1));
}

/* Lua keeps one copy of each short string, so the same name tends to come at the same address. */
bool store_name(binding *owner, const api_type *type, const char *name, void *out) {
    uint16_t *guess = &owner->name_guesses[(uintptr_t)name % NAME_GUESS_COUNT];
    size_t i = *guess;
    if (i >= type->name_count || strcmp(name, type->names[i].text) != 0) {
        i = 0;
        while (i < type->name_count && (name[0] != type->names[i].text[0] || strcmp(name, type->names[i].text) != 0)) {
            i++;
        }
        if (i == type->name_count) {
            return false;
        }
        *guess = (uint16_t)i;
    }
    store_integer(type, type->names[i].value, out);
    return true;
}

void read_enum(reader *self, int index, const api_field *field, void *out) {
    const api_type *type = field->type;
    lua_State *lua = self->lua;
    if (type->most > 0 && lua_type(lua, index) == LUA_TNUMBER) {
        store_integer(type, read_whole_number(self, index, type->least, type->most), out);
        return;
    }
    if (lua_type(lua, index) != LUA_TSTRING) {
        reader_expected(self, index, lua_pushfstring(lua, "a name such as \"%s\"", type->names[1].text));
    }
    const char *name;
    read_text(self, index, field, &name);
    if (!store_name(binding_of(lua), type, name, out)) {
        refuse_name(self, type, name);
    }
}

void push_enum(lua_State *lua, const api_field *field, const void *value) {
    const api_type *type = field->type;
    lua_Integer number = load_integer(type, value);
    for (size_t i = 0; i < type->name_count; i++) {
        if (type->names[i].value == number) {
            lua_pushstring(lua, type->names[i].text);
            return;
        }
    }
    lua_pushinteger(lua, number);
}
