/* One call of the API: reads every argument, which may raise an error, then calls the engine, which never does, and
 * then pushes the result. */
#include "binding/calls.h"

#include <string.h>

#include "binding/callbacks.h"
#include "binding/objects.h"
#include "binding/plain_calls.h"
#include "binding/steps.h"

enum { FIRST_CAPACITY = 12 };

typedef struct call {
    const api_function *function;
    reader from;
    int given;            /* How many arguments the script has given. */
    const api_field *out; /* The argument that the engine writes through, if there is one. */
    int out_index;        /* Where the script's table for it is, if it goes both ways. */
    size_t capacity;
    _Alignas(max_align_t) unsigned char arguments[API_MAX_ARGUMENTS_SIZE];
} call;

cop_engine require_engine(reader *self) {
    const binding *owner = binding_of(self->lua);
    cop_engine engine = self->flags & API_BEFORE_START ? binding_files(owner) : owner->engine;
    if (COP_IS_NULL(engine)) {
        raise_error(self->lua, "%s: the game has not started yet. Call this from the on_start of cop.run, or later",
                    self->function);
    }
    return engine;
}

void require_value(reader *self, int index, const char *name, const api_type *type, void *out) {
    memset(out, 0, type->size);
    read_field(self, index, &(api_field){name, type}, out);
}

const char *require_text(reader *self, int index, const char *name) {
    const char *text;
    require_value(self, index, name, &api_type_text, &text);
    return text;
}

static bool is_implied(const api_field *field) {
    return field->type == &api_type_engine || field->shape == API_OUT || field->shape == API_OUT_ARRAY;
}

static void make_room(call *self, size_t capacity) {
    const api_field *out = self->out;
    void *room = reader_allocate(&self->from, capacity, out->type->room);
    memcpy(self->arguments + out->offset, &room, sizeof room);
    if (out->count_size != 0) {
        store_count(out, self->arguments, capacity);
    }
    self->capacity = capacity;
}

static size_t first_capacity(const call *self) {
    const api_field *out = self->out;
    if (out->shape == API_OUT || out->capacity != 0) {
        return out->shape == API_OUT ? 1 : out->capacity;
    }
    /* With no count for a result, there is one for each of an array that was passed in. */
    bool counts = self->function->result && self->function->result->type->read == read_integer;
    return counts ? FIRST_CAPACITY : load_count(out, self->arguments);
}

/* A vector, a cell or a rectangle may be given as its numbers, which makes no garbage. Returns whether it is. */
static bool read_numbers(call *self, int index, const api_field *field) {
    const api_type *type = field->type;
    lua_State *lua = self->from.lua;
    bool can_spread = type->fields == api_type_vec2.fields || type == &api_type_rect || type == &api_type_cell ||
                      type == &api_type_cell_rect;
    if (!can_spread || field->shape != API_VALUE || index + type->field_count - 1 > self->given ||
        lua_type(lua, index) != LUA_TNUMBER || lua_type(lua, index + 1) != LUA_TNUMBER) {
        return false;
    }
    reader_enter(&self->from, field->name, 0);
    for (int i = 0; i < type->field_count; i++) {
        read_field(&self->from, index + i, &type->fields[i], self->arguments + field->offset);
    }
    reader_leave(&self->from);
    return true;
}

/* One that takes nothing, such as node.destroy or cop.quit, can be a callback, and so be given anything. */
static void check_surplus(call *self, int index) {
    lua_State *lua = self->from.lua;
    bool is_method = strchr(self->from.function, ':');
    bool takes_nothing = index == 1 ? !lua_istable(lua, 1) : index == 2 && is_method;
    for (int at = index; at <= self->given && !takes_nothing; at++) {
        if (!lua_isnil(lua, at)) {
            reader_fail(&self->from, "it has no use for argument %d, which is %s", at - is_method,
                        push_description(lua, at));
        }
    }
}

static void check_receiver(call *self) {
    const api_field *first = &self->function->arguments->fields[0];
    const object *given = object_at(self->from.lua, 1);
    const char *colon = strchr(self->from.function, ':');
    if (colon && first->type->read == read_handle &&
        (!given || api_classes[given->class_index].handle != first->type)) {
        reader_fail(&self->from, "it needs %s, and not %s. Call it with a colon, as in x%s(...)", first->type->name,
                    push_description(self->from.lua, 1), colon);
    }
}

static void read_arguments(call *self) {
    const api_type *type = self->function->arguments;
    callback_scope scope = {type, self->arguments};
    self->from.scope = &scope;
    int index = 1;
    for (const api_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->type == &api_type_engine) {
            cop_engine engine = require_engine(&self->from);
            memcpy(self->arguments + field->offset, &engine, sizeof engine);
        } else if (is_implied(field)) {
            self->out = field;
        } else if (read_numbers(self, index, field)) {
            index += field->type->field_count;
        } else {
            if (index == 1) {
                check_receiver(self);
            }
            self->out = field->shape == API_IN_OUT ? field : self->out;
            self->out_index = field->shape == API_IN_OUT ? index : self->out_index;
            read_field(&self->from, index++, field, self->arguments);
        }
    }
    self->from.scope = NULL;
    if (index <= self->given) {
        check_surplus(self, index);
    }
    if (self->out && self->out->shape != API_IN_OUT) {
        make_room(self, first_capacity(self));
    }
}

static void call_engine(call *self) {
    lua_State *outer = enter_engine(self->from.lua);
    self->function->call(self->arguments);
    leave_engine(self->from.lua, outer);
}

static size_t count_found(const call *self) {
    const api_field *result = self->function->result;
    if (!result || result->type->read != read_integer) {
        return self->capacity;
    }
    return load_count(&(api_field){.count_offset = result->offset, .count_size = result->type->size}, self->arguments);
}

static void push_out_array(call *self) {
    if (count_found(self) > self->capacity) {
        make_room(self, count_found(self));
        call_engine(self);
    }
    const void *items;
    memcpy(&items, self->arguments + self->out->offset, sizeof items);
    size_t count = count_found(self);
    push_list(self->from.lua, self->out, items, count < self->capacity ? count : self->capacity);
}

static void write_back(call *self) {
    const void *value;
    memcpy(&value, self->arguments + self->out->offset, sizeof value);
    lua_pushvalue(self->from.lua, self->out_index);
    fill_table(self->from.lua, self->out, value);
}

/* Pushes exactly one value. */
static void push_result(call *self) {
    lua_State *lua = self->from.lua;
    const api_field *result = self->function->result;
    bool failed = result && result->type == &api_type_bool && !*(const bool *)(self->arguments + result->offset);
    api_shape shape = self->out ? self->out->shape : API_VALUE;
    if (shape == API_IN_OUT) {
        write_back(self);
    }
    if (shape == API_OUT_ARRAY) {
        push_out_array(self);
    } else if (!result || (failed && (shape == API_OUT || self->function->part))) {
        lua_pushnil(lua);
    } else if (self->function->part) {
        push_part(lua, 1, self->function->part);
    } else if (result->type == &api_type_step) {
        push_step(&self->from, (const cop_step *)(self->arguments + result->offset));
    } else {
        push_field(lua, shape == API_OUT ? self->out : result, self->arguments);
    }
}

/* The object that was made, or else the one that was called, keeps the shared things from the collector. */
static void hold_shared(const reader *from, int made) {
    lua_State *lua = from->lua;
    int holder = object_at(lua, made) ? made : 1;
    if (object_at(lua, holder) && (holder == made || strncmp(from->function, "cop.", 4) != 0)) {
        push_object_table(lua, holder, OBJECT_HELD);
    } else {
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, from->function);
    }
    lua_pushnil(lua);
    while (lua_next(lua, from->held)) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 1);
}

static void finish_object(const reader *from, int made) {
    lua_State *lua = from->lua;
    const object *result = object_at(lua, made);
    if (!result) {
        return;
    }
    for (site *each = from->sites; each; each = each->next) {
        each->made.id = result->id;
    }
    for (int i = 0; i < from->zero_count; i++) {
        lua_getfield(lua, from->def, from->zeros[i]);
        lua_setfield(lua, made, from->zeros[i]);
    }
}

static int explicit_count(const api_type *arguments) {
    int count = 0;
    for (size_t i = 0; i < arguments->field_count; i++) {
        count += !is_implied(&arguments->fields[i]);
    }
    return count;
}

__attribute__((noinline)) static int call_with_reader(lua_State *lua, const api_function *function, const char *name) {
    call self;
    self.function = function;
    self.out = NULL;
    self.out_index = 0;
    self.capacity = 0;
    memset(self.arguments, 0, function->arguments->size);
    int count = explicit_count(function->arguments);
    luaL_checkstack(lua, count + LUA_MINSTACK, NULL);
    self.given = lua_gettop(lua);
    /* Those that are left out are nil, however many places the others take. */
    lua_settop(lua, self.given + count);
    reader_begin(&self.from, lua, name, function->flags);
    self.from.makes_object = function->part || (function->result && function->result->type->read == read_handle);

    read_arguments(&self);
    sites_commit(&self.from);
    call_engine(&self);
    push_result(&self);

    int result = lua_gettop(lua);
    if (!lua_isnil(lua, self.from.held)) {
        hold_shared(&self.from, result);
    }
    if (self.from.makes_object) {
        finish_object(&self.from, result);
    }
    return function->result || self.out;
}

int call_function(lua_State *lua, const api_function *function, const char *name) {
    const api_field *result = function->result;
    _Alignas(max_align_t) unsigned char arguments[API_MAX_ARGUMENTS_SIZE];
    memset(arguments, 0, function->arguments->size);
    if ((result && result->type == &api_type_step) ||
        !read_plain_arguments(lua, function, lua_gettop(lua), arguments)) {
        return call_with_reader(lua, function, name);
    }
    lua_State *outer = enter_engine(lua);
    function->call(arguments);
    leave_engine(lua, outer);
    if (result) {
        push_field(lua, result, arguments);
    }
    return result != NULL;
}

int call_closure(lua_State *lua) {
    const api_function *function = lua_touserdata(lua, lua_upvalueindex(1));
    const char *name = function->name;
    if (function->with) {
        /* A def may be left out. A nil is more likely to be a mistake, which the plain call reports. */
        int last = lua_type(lua, explicit_count(function->with->arguments));
        function = last == LUA_TTABLE || last == LUA_TNONE ? function->with : function;
    }
    return call_function(lua, function, name);
}
