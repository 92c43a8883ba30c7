/* Converts events, of which a script sees only the member that the type uses. */
#include "binding/events.h"

#include <string.h>

#include "binding/calls.h"

static const char *member_of(cop_event_type type) {
    switch (type) {
    case COP_EVENT_CUSTOM: return "custom";
    case COP_EVENT_LIFECYCLE: return "lifecycle";
    case COP_EVENT_KEY: return "key";
    case COP_EVENT_TEXT:
    case COP_EVENT_COMPOSITION: return "text";
    case COP_EVENT_POINTER:
    case COP_EVENT_HOVER:
    case COP_EVENT_WHEEL: return "pointer";
    case COP_EVENT_POINTERS: return "pointers";
    case COP_EVENT_GAMEPAD:
    case COP_EVENT_GAMEPAD_BUTTON:
    case COP_EVENT_GAMEPAD_AXIS: return "gamepad";
    case COP_EVENT_ACCELERATION: return "acceleration";
    case COP_EVENT_TAP:
    case COP_EVENT_DOUBLE_TAP:
    case COP_EVENT_HOLD:
    case COP_EVENT_DRAG:
    case COP_EVENT_SWIPE:
    case COP_EVENT_PINCH: return "gesture";
    default: return "";
    }
}

void push_event(lua_State *lua, const api_field *field, const void *value) {
    const cop_event *event = value;
    const char *member = member_of(event->type);
    lua_createtable(lua, 0, 3);
    for (size_t i = 0; i < field->type->field_count; i++) {
        const api_field *each = &field->type->fields[i];
        if (each->offset <= offsetof(cop_event, phase) || strcmp(each->name, member) == 0) {
            push_field(lua, each, value);
            lua_setfield(lua, -2, each->name);
        }
    }
    luaL_setmetatable(lua, "event");
    heard_event *heard = binding_of(lua)->heard;
    heard->event = event;
    heard->table = lua_topointer(lua, -1);
    /* The listener may let go of its argument, and another table must not then come to have this address. */
    lua_pushvalue(lua, -1);
    lua_replace(lua, 1);
}

/* The engine's own events have data too, which is not a script's. */
void push_event_data(lua_State *lua, const api_field *field, const void *value) {
    (void)field;
    const sent_event *sent = binding_of(lua)->sent;
    while (sent && sent != *(void *const *)value) {
        sent = sent->outer;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sent ? sent->reference : LUA_REFNIL);
}

void read_event_data(reader *self, int index, const api_field *field, void *out) {
    (void)index;
    (void)field;
    (void)out;
    reader_fail(self, "can be sent only by cop.emit");
}

/* An answer must be given the very event that the engine is sending. */
void read_heard_event(reader *self, int index, const api_field *field, void *out) {
    (void)field;
    if (!lua_istable(self->lua, index)) {
        reader_expected(self, index, "an event");
    }
    for (const heard_event *each = binding_of(self->lua)->heard; each; each = each->outer) {
        if (each->table == lua_topointer(self->lua, index)) {
            *(const cop_event **)out = each->event;
            return;
        }
    }
    reader_fail(self, "is over: it can be answered only inside its listener");
}

int emit_event(lua_State *lua) {
    if (!lua_isnoneornil(lua, 3)) {
        raise_error(lua, "cop.emit: it sends one value. Put several in a table");
    }
    lua_settop(lua, 2);
    reader from;
    reader_begin(&from, lua, "cop.emit", 0);
    cop_engine engine = require_engine(&from);
    const char *name = require_text(&from, 1, "name");
    binding *self = binding_of(lua);
    lua_pushvalue(lua, 2);
    sent_event sent = {self->sent, luaL_ref(lua, LUA_REGISTRYINDEX)};
    self->sent = &sent;
    lua_State *outer = enter_engine(lua);
    bool was_sent = cop_emit(engine, name, &sent);
    leave_engine(lua, outer);
    self->sent = sent.outer;
    luaL_unref(lua, LUA_REGISTRYINDEX, sent.reference);
    lua_pushboolean(lua, was_sent);
    return 1;
}
