/* A reader's memory and its errors. */
#include "binding/reader.h"

#include <string.h>

/* Each level of a def or a list keeps a few values on the stack. */
enum { STACK_PER_LEVEL = 8 };

void reader_begin(reader *self, lua_State *lua, const char *function, uint16_t flags) {
    self->lua = lua;
    self->function = function;
    self->flags = flags;
    self->spare_used = flags & API_KEEPS ? READER_SPARE_SIZE : 0;
    self->depth = 0;
    self->scope = NULL;
    self->sites = NULL;
    self->makes_object = false;
    self->zero_count = 0;
    self->def = 0;
    lua_pushnil(lua);
    lua_pushnil(lua);
    self->held = lua_gettop(lua);
    self->anchors = self->held - 1;
}

void reader_anchor(reader *self) {
    lua_State *lua = self->lua;
    if (lua_isnil(lua, self->anchors)) {
        lua_createtable(lua, 2, 0);
        lua_replace(lua, self->anchors);
    }
    lua_rawseti(lua, self->anchors, (lua_Integer)lua_rawlen(lua, self->anchors) + 1);
}

void *reader_allocate(reader *self, size_t count, size_t size) {
    enum { ALIGNMENT = 8 };
    if (count > INT32_MAX / size) {
        reader_fail(self, "is too long");
    }
    size_t bytes = (count * size + ALIGNMENT) / ALIGNMENT * ALIGNMENT;
    void *block = self->spare + self->spare_used;
    if (bytes <= READER_SPARE_SIZE - self->spare_used) {
        self->spare_used += bytes;
    } else {
        block = lua_newuserdatauv(self->lua, bytes, 0);
        reader_anchor(self);
    }
    return memset(block, 0, bytes);
}

void reader_enter(reader *self, const char *name, lua_Integer item) {
    if (self->depth == READER_MAX_DEPTH) {
        reader_fail(self, "is nested too deeply");
    }
    if (self->depth > 0) {
        luaL_checkstack(self->lua, STACK_PER_LEVEL, NULL);
    }
    self->path[self->depth].name = name;
    self->path[self->depth++].item = item;
}

/* Such as "collider.points[3]". The name of a def adds nothing before those of its fields. */
static const char *push_path(const reader *self) {
    lua_State *lua = self->lua;
    int first = self->depth > 1 && self->path[0].name && strcmp(self->path[0].name, "def") == 0;
    lua_pushliteral(lua, "");
    for (int i = first; i < self->depth; i++) {
        if (self->path[i].name) {
            lua_pushfstring(lua, "%s%s", i > first ? "." : "", self->path[i].name);
        } else {
            lua_pushfstring(lua, "[%I]", self->path[i].item);
        }
        lua_concat(lua, 2);
    }
    return lua_tostring(lua, -1);
}

_Noreturn void reader_fail(reader *self, const char *format, ...) {
    luaL_checkstack(self->lua, STACK_PER_LEVEL, NULL);
    va_list arguments;
    va_start(arguments, format);
    const char *fault = lua_pushvfstring(self->lua, format, arguments);
    va_end(arguments);
    const char *path = push_path(self);
    raise_error(self->lua, "%s: %s%s%s", self->function, path, path[0] ? " " : "", fault);
}

_Noreturn void reader_expected(reader *self, int index, const char *expected) {
    reader_fail(self, "must be %s, and not %s", expected, push_description(self->lua, index));
}
