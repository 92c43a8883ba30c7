/* The calls and types whose data no rule converts well: files, pixels, samples, paths and a map's properties. */
#include <string.h>

#include "binding/calls.h"
#include "binding/objects.h"

#define REGISTRY_PATH "copra.path"

enum { LONGEST_USUAL_PATH = 65537, MOST_FRAMES_CAPTURED = 10 * COP_MIX_RATE };

static int push_file(lua_State *lua) {
    const cop_file_data *file = lua_touserdata(lua, 1);
    lua_pushlstring(lua, file->bytes, file->size);
    return 1;
}

int load_file(lua_State *lua) {
    lua_settop(lua, 1);
    reader from;
    reader_begin(&from, lua, "cop.file.load", API_BEFORE_START);
    cop_engine engine = require_engine(&from);
    const char *path = require_text(&from, 1, "path");
    lua_State *outer = enter_engine(lua);
    cop_file_data file = cop_file_load(engine, path);
    leave_engine(lua, outer);
    if (!file.bytes) {
        lua_pushnil(lua);
        return 1;
    }
    /* The file is released also if there is no memory for the string. */
    lua_pushcfunction(lua, push_file);
    lua_pushlightuserdata(lua, &file);
    int status = lua_pcall(lua, 1, 1, 0);
    cop_file_release(file);
    return status == LUA_OK ? 1 : lua_error(lua);
}

int stored_bytes(lua_State *lua) {
    lua_settop(lua, 1);
    reader from;
    reader_begin(&from, lua, "cop.storage.bytes", 0);
    cop_engine engine = require_engine(&from);
    const char *key = require_text(&from, 1, "key");
    size_t size = 0;
    lua_State *outer = enter_engine(lua);
    const char *bytes = cop_storage_bytes(engine, key, &size);
    leave_engine(lua, outer);
    if (bytes) {
        lua_pushlstring(lua, bytes, size);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

int read_audio(lua_State *lua) {
    lua_settop(lua, 1);
    reader from;
    reader_begin(&from, lua, "cop.audio.read", 0);
    cop_engine engine = require_engine(&from);
    size_t frames;
    require_value(&from, 1, "frames", &api_type_size_t, &frames);
    frames = frames < MOST_FRAMES_CAPTURED ? frames : MOST_FRAMES_CAPTURED;
    float *samples = reader_allocate(&from, 2 * frames, sizeof *samples);
    lua_State *outer = enter_engine(lua);
    frames = cop_audio_read(engine, samples, frames);
    leave_engine(lua, outer);
    push_list(lua, &(api_field){.type = &api_type_float}, samples, 2 * frames);
    return 1;
}

int list_children(lua_State *lua) {
    lua_settop(lua, 1);
    reader from;
    reader_begin(&from, lua, "node:children", 0);
    cop_node node;
    require_value(&from, 1, "node", &api_type_node, &node);
    lua_newtable(lua);
    lua_State *outer = enter_engine(lua);
    cop_children children = cop_node_children(node);
    for (lua_Integer count = 1; cop_children_next(&children); count++) {
        leave_engine(lua, outer);
        push_object(lua, api_type_node.object_class, children.node.id, false);
        lua_rawseti(lua, -2, count);
        enter_engine(lua);
    }
    leave_engine(lua, outer);
    return 1;
}

/* One block serves every search, since the engine writes a path only after its last call of the cost. */
static cop_cell *push_room_for_path(lua_State *lua, size_t count) {
    lua_getfield(lua, LUA_REGISTRYINDEX, REGISTRY_PATH);
    if (lua_rawlen(lua, -1) < count * sizeof(cop_cell)) {
        lua_newuserdatauv(lua, count * sizeof(cop_cell), 0);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_PATH);
    }
    return lua_touserdata(lua, -1);
}

int find_path(lua_State *lua) {
    lua_settop(lua, 2);
    reader from;
    reader_begin(&from, lua, "map_layer:find_path", 0);
    cop_node layer;
    cop_path_def def;
    require_value(&from, 1, "layer", &api_type_node, &layer);
    require_value(&from, 2, "def", &api_type_path_def, &def);
    cop_path_result result = {.cell_count = LONGEST_USUAL_PATH};
    cop_cell *cells = NULL;
    for (size_t capacity = 0; result.cell_count > capacity;) {
        capacity = result.cell_count;
        lua_settop(lua, from.held);
        cells = push_room_for_path(lua, capacity);
        lua_State *outer = enter_engine(lua);
        result = cop_tilemap_find_path(layer, &def, cells, capacity);
        leave_engine(lua, outer);
    }
    push_struct(lua, &(api_field){.type = &api_type_path_result}, &result);
    push_list(lua, &(api_field){.type = &api_type_cell}, cells, result.cell_count);
    lua_setfield(lua, -2, "cells");
    return 1;
}

/* A string with four bytes for each pixel, or a list of colours. */
void read_colors(reader *self, int index, const api_field *field, void *out) {
    (void)field;
    size_t before = self->loose_count;
    if (lua_type(self->lua, index) == LUA_TSTRING) {
        *(const void **)out = read_bytes(self, index, &self->loose_count);
    } else {
        api_field each = {.type = &api_type_color, .flags = API_LITERAL};
        *(const void **)out = read_list(self, index, &each, &self->loose_count);
        self->loose_count *= sizeof(cop_color);
    }
    if (before != SIZE_MAX && before != self->loose_count) {
        reader_fail(self, "has %I bytes, but there must be as many `normals` as `pixels`, and the other has %I",
                    (lua_Integer)self->loose_count, (lua_Integer)before);
    }
}

void read_texture_def(reader *self, int index, const api_field *field, void *out) {
    self->loose_count = SIZE_MAX; /* Neither of its lists has been read. */
    read_struct(self, index, field, out);
    const cop_texture_def *def = out;
    int64_t wanted = (int64_t)def->width * def->height;
    if (def->pixels &&
        (self->loose_count % sizeof(cop_color) || (int64_t)(self->loose_count / sizeof(cop_color)) != wanted)) {
        reader_fail(self, "is %d by %d, and so needs %I pixels of four bytes, but it has %I bytes", (int)def->width,
                    (int)def->height, (lua_Integer)wanted, (lua_Integer)self->loose_count);
    }
}

void push_pixels(lua_State *lua, const api_field *field, const void *value) {
    const cop_pixels *pixels = value;
    push_struct(lua, field, value);
    size_t count = pixels->colors ? (size_t)pixels->width * (size_t)pixels->height : 0;
    lua_pushlstring(lua, (const char *)pixels->colors, count * sizeof(cop_color));
    lua_setfield(lua, -2, "colors");
}

void read_samples(reader *self, int index, const api_field *field, void *out) {
    (void)field;
    *(const void **)out = read_list(self, index, &(api_field){.type = &api_type_float}, &self->loose_count);
}

void read_sound_def(reader *self, int index, const api_field *field, void *out) {
    read_struct(self, index, field, out);
    cop_sound_def *def = out;
    size_t channels = def->channels > 1 ? (size_t)def->channels : 1;
    if (def->samples && self->loose_count % channels != 0) {
        reader_fail(self, "has %I samples, which is not the same number for each of %d channels",
                    (lua_Integer)self->loose_count, (int)def->channels);
    }
    def->frame_count = def->samples ? self->loose_count / channels : 0;
}

static void push_property_value(lua_State *lua, const cop_map_property *property) {
    const api_type *members = &api_type_map_properties;
    lua_Integer whole = 0;
    switch (property->type) {
    case COP_MAP_PROPERTY_BOOL: lua_pushboolean(lua, property->number != 0); break;
    case COP_MAP_PROPERTY_COLOR: push_color(lua, &(api_field){.flags = API_LITERAL}, &property->color); break;
    case COP_MAP_PROPERTY_CLASS:
    case COP_MAP_PROPERTY_LIST: members->push(lua, NULL, &property->members); break;
    case COP_MAP_PROPERTY_INT:
    case COP_MAP_PROPERTY_OBJECT:
    case COP_MAP_PROPERTY_FLOAT:
        if (property->type != COP_MAP_PROPERTY_FLOAT && lua_numbertointeger(property->number, &whole)) {
            lua_pushinteger(lua, whole);
        } else {
            lua_pushnumber(lua, property->number);
        }
        break;
    default: lua_pushstring(lua, property->text); break;
    }
}

/* A table of their values, by name or for a list in order, with those that are inherited. The readers of maps limit
 * how deeply they nest. */
void push_map_properties(lua_State *lua, const api_field *field, const void *value) {
    (void)field;
    luaL_checkstack(lua, 6, NULL);
    lua_newtable(lua);
    for (const cop_map_properties *each = value; each; each = each->inherited) {
        for (size_t i = 0; i < each->count; i++) {
            if (each->items[i].name[0]) {
                lua_pushstring(lua, each->items[i].name);
            } else {
                lua_pushinteger(lua, (lua_Integer)i + 1);
            }
            lua_pushvalue(lua, -1);
            if (lua_rawget(lua, -3) == LUA_TNIL) {
                lua_pop(lua, 1);
                push_property_value(lua, &each->items[i]);
                lua_rawset(lua, -3);
            } else {
                lua_pop(lua, 2);
            }
        }
    }
}

/* An object goes back to the engine only for its outline, which needs none. */
void read_map_properties(reader *self, int index, const api_field *field, void *out) {
    (void)self;
    (void)index;
    (void)field;
    (void)out;
}
