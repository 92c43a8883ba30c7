/* Converts the small values whose numbers may be written in order or by name: vectors, rectangles, colours. */
#include <math.h>
#include <string.h>

#include "binding/reader.h"

/* Pushes the number that has that place or that name. */
static int push_component(reader *self, int index, int place, const char *name, bool by_place) {
    if (by_place) {
        return lua_rawgeti(self->lua, index, place + 1);
    }
    lua_pushstring(self->lua, name);
    return lua_rawget(self->lua, index);
}

static bool is_by_place(reader *self, int index, int most) {
    lua_State *lua = self->lua;
    bool by_place = lua_rawgeti(lua, index, 1) != LUA_TNIL;
    if (lua_rawgeti(lua, index, most + 1) != LUA_TNIL) {
        reader_fail(self, "has more than %d numbers", most);
    }
    lua_pop(lua, 2);
    return by_place;
}

/* Each number must be given. Other keys are passed over, so a table with an x and a y is a vector. */
void read_tuple(reader *self, int index, const api_field *field, void *out) {
    const api_type *type = field->type;
    if (!lua_istable(self->lua, index)) {
        reader_expected(self, index, type->name);
    }
    bool by_place = is_by_place(self, index, type->field_count);
    for (int i = 0; i < type->field_count; i++) {
        push_component(self, index, i, type->fields[i].name, by_place);
        read_field(self, lua_gettop(self->lua), &type->fields[i], out);
        lua_pop(self->lua, 1);
    }
}

/* In order, or else as a def, whose fields may be left out. */
void read_loose_tuple(reader *self, int index, const api_field *field, void *out) {
    const api_type *type = field->type;
    if (lua_type(self->lua, index) == LUA_TNUMBER && !type->shorthand) {
        for (int i = 0; i < type->field_count; i++) {
            read_field(self, index, &type->fields[i], out);
        }
    } else if (lua_istable(self->lua, index) && is_by_place(self, index, type->field_count)) {
        read_tuple(self, index, field, out);
    } else {
        read_struct(self, index, field, out);
    }
    bool is_zero = true;
    for (size_t i = 0; i < type->size / sizeof(float); i++) {
        is_zero &= ((const float *)out)[i] == 0;
    }
    if (is_zero) {
        *(float *)out = read_zero(self, field);
    }
}

void read_vec2(reader *self, int index, const api_field *field, void *out) {
    cop_vec2 *vector = out;
    if (field->flags & API_NUMBER_FOR_BOTH && lua_type(self->lua, index) == LUA_TNUMBER) {
        vector->x = vector->y = (float)lua_tonumber(self->lua, index);
    } else {
        read_tuple(self, index, field, out);
    }
    if (vector->x == 0 || vector->y == 0) {
        float zero = read_zero(self, field);
        *vector = (cop_vec2){vector->x == 0 ? zero : vector->x, vector->y == 0 ? zero : vector->y};
    }
}

/* The property takes the names that a def's anchor does. */
void read_anchor_point(reader *self, int index, const api_field *field, void *out) {
    if (lua_type(self->lua, index) != LUA_TSTRING) {
        read_vec2(self, index, field, out);
        return;
    }
    cop_anchor anchor = COP_ANCHOR_DEFAULT;
    read_enum(self, index, &(api_field){.type = &api_type_anchor}, &anchor);
    int place = (int)(anchor == COP_ANCHOR_DEFAULT ? COP_ANCHOR_CENTER : anchor) - COP_ANCHOR_TOP_LEFT;
    int column = place % 3;
    int row = place / 3;
    *(cop_vec2 *)out = (cop_vec2){(float)column / 2, (float)row / 2};
}

static int hex_digit(char letter) {
    if (letter >= '0' && letter <= '9') {
        return letter - '0';
    }
    if (letter >= 'a' && letter <= 'f') {
        return letter - 'a' + 10;
    }
    return letter >= 'A' && letter <= 'F' ? letter - 'A' + 10 : -1;
}

bool parse_color(const char *text, size_t size, uint8_t channels[4]) {
    if (text[0] != '#' || (size != 4 && size != 5 && size != 7 && size != 9)) {
        return false;
    }
    size_t digits = size > 5 ? 2 : 1;
    for (size_t i = 0; i < (size - 1) / digits; i++) {
        int high = hex_digit(text[1 + i * digits]);
        int low = hex_digit(text[(i + 1) * digits]);
        if (high < 0 || low < 0) {
            return false;
        }
        channels[i] = (uint8_t)(high * 16 + low);
    }
    return true;
}

/* It may truly be meant, as on the way to black, so it is no error. */
static void warn_of_small_color(lua_State *lua) {
    binding *self = binding_of(lua);
    const char *place = self->has_warned_of_color ? NULL : script_place(lua);
    if (place) {
        self->has_warned_of_color = true;
        lua_warning(lua, place, true);
        lua_warning(lua, ": no channel of this colour is above 1, but they go from 0 to 255", false);
    }
}

static void read_channels(reader *self, int index, uint8_t channels[4]) {
    static const char *const names[] = {"r", "g", "b", "a"};
    bool by_place = is_by_place(self, index, 4);
    double most = 0;
    for (int i = 0; i < 4; i++) {
        int type = push_component(self, index, i, names[i], by_place);
        double value = lua_tonumber(self->lua, -1);
        if (type == LUA_TNUMBER && !isnan(value)) {
            channels[i] = (uint8_t)(fmin(fmax(value, 0), UINT8_MAX) + 0.5);
            most = fmax(most, value);
        } else if (type != LUA_TNIL || i < 3) {
            reader_enter(self, names[i], 0);
            reader_expected(self, lua_gettop(self->lua), "a number from 0 to 255");
        }
        lua_pop(self->lua, 1);
    }
    if (by_place && most > 0 && most <= 1) {
        warn_of_small_color(self->lua);
    }
}

void read_color(reader *self, int index, const api_field *field, void *out) {
    uint8_t channels[4] = {[3] = UINT8_MAX};
    lua_State *lua = self->lua;
    if (lua_istable(lua, index)) {
        read_channels(self, index, channels);
    } else if (lua_type(lua, index) != LUA_TSTRING ||
               !parse_color(lua_tostring(lua, index), (size_t)lua_rawlen(lua, index), channels)) {
        reader_expected(self, index, "a colour such as \"#ffc857\" or {255, 200, 87}");
    }
    /* A def takes an alpha of 0 for opaque, and a mesh all zeros for white. An alpha of 1 draws nothing anywhere. */
    bool is_exact = field->flags & API_LITERAL && !(field->flags & API_ZERO_AS_TINY);
    *(cop_color *)out = (cop_color){channels[0], channels[1], channels[2], channels[3] || is_exact ? channels[3] : 1};
}

void push_color(lua_State *lua, const api_field *field, const void *value) {
    const cop_color *color = value;
    int alpha = color->a;
    if (!(field->flags & API_LITERAL) && alpha <= 1) {
        alpha = alpha == 0 ? UINT8_MAX : 0;
    }
    const int channels[] = {color->r, color->g, color->b, alpha};
    static const char *const names[] = {"r", "g", "b", "a"};
    lua_createtable(lua, 0, 4);
    for (int i = 0; i < 4; i++) {
        lua_pushinteger(lua, channels[i]);
        lua_setfield(lua, -2, names[i]);
    }
    luaL_setmetatable(lua, "color");
}
