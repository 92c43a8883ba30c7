/* Places, tracebacks and protected calls. */
#include "binding/errors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "binding/game.h"
#include "binding/members.h"
#include "binding/objects.h"

enum { INNERMOST_CALLS = 14, OUTERMOST_CALLS = 6, LONGEST_NAME = 48 };

static bool is_script(const lua_Debug *call) {
    return call->currentline > 0 && strncmp(call->source, PRELUDE_SOURCE, strlen(PRELUDE_SOURCE)) != 0;
}

const char *script_place(lua_State *lua) {
    binding *self = binding_of(lua);
    lua_Debug call;
    for (int level = 0; level < INNERMOST_CALLS && lua_getstack(lua, level, &call); level++) {
        lua_getinfo(lua, "Sl", &call);
        if (is_script(&call)) {
            const char *file = call.source[0] == '@' ? call.source + 1 : call.short_src;
            snprintf(self->place, sizeof self->place, "%.180s:%d", file, call.currentline);
            return self->place;
        }
    }
    return NULL;
}

_Noreturn void raise_error(lua_State *lua, const char *format, ...) {
    luaL_checkstack(lua, 4, NULL);
    const char *place = script_place(lua);
    lua_pushfstring(lua, "%s%s", place ? place : "", place ? ": " : "");
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(lua, format, arguments);
    va_end(arguments);
    lua_concat(lua, 2);
    lua_error(lua);
    __builtin_unreachable();
}

bool is_namespace(lua_State *lua, int index) {
    if (!lua_istable(lua, index) || luaL_getmetafield(lua, index, "__metatable") == LUA_TNIL) {
        return false;
    }
    bool is_named_so = lua_type(lua, -1) == LUA_TSTRING && strcmp(lua_tostring(lua, -1), "namespace") == 0;
    lua_pop(lua, 1);
    return is_named_so;
}

const char *push_description(lua_State *lua, int index) {
    const object *given = object_at(lua, index);
    const char *noun = given ? api_classes[given->class_index].name : luaL_typename(lua, index);
    noun = tagged_at(lua, index, TAG_STEP) ? "step" : noun;
    if (is_namespace(lua, index)) {
        return lua_pushliteral(lua, "the table that has the function. Call it with a dot, and not a colon");
    }
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return lua_pushliteral(lua, "nil");
    case LUA_TBOOLEAN:
    case LUA_TNUMBER: return luaL_tolstring(lua, index, NULL);
    case LUA_TSTRING:
        if (lua_rawlen(lua, index) <= LONGEST_NAME) {
            return lua_pushfstring(lua, "the string \"%s\"", lua_tostring(lua, index));
        }
        return lua_pushliteral(lua, "a string");
    default: return lua_pushfstring(lua, "%s %s", strchr("aeiou", noun[0]) ? "an" : "a", noun);
    }
}

static void add_call(luaL_Buffer *text, lua_State *thread, lua_Debug *call) {
    lua_getinfo(thread, "Sln", call);
    if (!is_script(call)) {
        return;
    }
    lua_State *lua = text->L;
    const char *file = call->source[0] == '@' ? call->source + 1 : call->short_src;
    lua_pushfstring(lua, "%s%s:%d: ", luaL_bufflen(text) > 0 ? "\n" : "", file, call->currentline);
    if (call->name && strcmp(call->name, "?") != 0) {
        lua_pushfstring(lua, "in %s", call->name);
    } else if (strcmp(call->what, "main") == 0) {
        lua_pushliteral(lua, "at the top of the file");
    } else {
        lua_pushfstring(lua, "in the function that starts on line %d", call->linedefined);
    }
    lua_concat(lua, 2);
    luaL_addvalue(text);
}

/* Each lua_getstack walks the stack from its top, so this takes few of them. */
static int stack_depth(lua_State *thread) {
    lua_Debug call;
    int low = 0;
    int high = 1;
    while (lua_getstack(thread, high, &call)) {
        low = high;
        high *= 2;
    }
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (lua_getstack(thread, middle, &call)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void push_traceback(lua_State *lua, lua_State *thread) {
    int depth = stack_depth(thread);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    lua_Debug call;
    for (int level = 0; lua_getstack(thread, level, &call); level++) {
        int left_out = level == INNERMOST_CALLS ? depth - OUTERMOST_CALLS - level : 0;
        if (left_out > 1) {
            lua_pushfstring(lua, "\n(%d more calls)", left_out);
            luaL_addvalue(&text);
            level += left_out - 1;
        } else {
            add_call(&text, thread, &call);
        }
    }
    luaL_pushresult(&text);
}

/* Pushes what the error's __tostring gives, if it has one that works. */
static bool push_own_text(lua_State *lua) {
    if (luaL_getmetafield(lua, 1, "__tostring") == LUA_TNIL) {
        return false;
    }
    lua_pushvalue(lua, 1);
    return lua_pcall(lua, 1, 1, 0) == LUA_OK && lua_type(lua, -1) == LUA_TSTRING;
}

/* Gives the error as text, and leaves the traceback in the registry. */
static int describe_error(lua_State *lua, lua_State *thread) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        lua_pushvalue(lua, 1);
    } else if (!push_own_text(lua)) {
        const char *place = script_place(thread);
        lua_pushfstring(lua, "%s%sthe error is ", place ? place : "", place ? ": " : "");
        push_description(lua, 1);
        lua_concat(lua, 2);
    }
    explain_failed_method(lua, thread);
    push_traceback(lua, thread);
    lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_TRACEBACK);
    return 1;
}

static int handle_error(lua_State *lua) {
    return describe_error(lua, lua);
}

static void report(binding *self, lua_State *lua, const char *message, const char *traceback) {
    if (self->halted) {
        return;
    }
    /* The engine would put the place of an outer call before a message that has its own. Callbacks that the report
     * sets off still need their thread. */
    lua_State *outer = enter_engine(lua);
    self->reporting = true;
    self->halted = true;
    self->halted = !self->on_failure(&(script_failure){message, traceback}, self->user);
    self->reporting = false;
    leave_engine(lua, outer);
}

/* Takes the message off the stack. The key is a constant that is interned already, so nothing here allocates. */
static void report_described(binding *self, lua_State *lua, bool has_traceback) {
    lua_getfield(lua, LUA_REGISTRYINDEX, REGISTRY_TRACEBACK);
    const char *message = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "an error in handling an error";
    report(self, lua, message, has_traceback ? lua_tostring(lua, -1) : "");
    lua_pop(lua, 2);
}

uint32_t binding_running_call(const binding *self) {
    return atomic_load_explicit(&self->running_call, memory_order_relaxed);
}

/* The function and its arguments are on the stack, and there is room for two more. */
static bool call_on(binding *self, lua_State *lua, int argument_count) {
    int handler = lua_gettop(lua) - argument_count;
    lua_pushcfunction(lua, handle_error);
    lua_insert(lua, handler);
    lua_State *outer = self->calling;
    self->calling = NULL;
    uint32_t outer_call = binding_running_call(self);
    /* It is odd, and so never 0. */
    uint32_t call = outer_call ? outer_call : (++self->call_count << 1 | 1);
    atomic_store_explicit(&self->running_call, call, memory_order_relaxed);
    int status = lua_pcall(lua, argument_count, 0, handler);
    atomic_store_explicit(&self->running_call, outer_call, memory_order_relaxed);
    self->calling = outer;
    if (status != LUA_OK) {
        report_described(self, lua, status == LUA_ERRRUN);
    }
    lua_pop(lua, 1);
    if (!outer_call) {
        tidy_if_overdue(self);
    }
    return status == LUA_OK;
}

bool call_protected(binding *self, lua_CFunction fn, void *argument) {
    lua_State *lua = self->calling ? self->calling : self->main;
    if (self->halted) {
        return false;
    }
    if (!lua_checkstack(lua, 4)) {
        report(self, lua, "there is no room on the stack for a callback", "");
        return false;
    }
    lua_pushcfunction(lua, fn);
    lua_pushlightuserdata(lua, argument);
    return call_on(self, lua, 1);
}

bool binding_call(binding *self, int argument_count) {
    if (self->halted || !lua_checkstack(self->main, 2)) {
        lua_pop(self->main, argument_count + 1);
        report(self, self->main, "not enough memory", "");
        return false;
    }
    return call_on(self, self->main, argument_count);
}

int fail_coroutine(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TTHREAD);
    describe_error(lua, lua_tothread(lua, 2));
    report_described(binding_of(lua), lua, true);
    return 0;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return a == b || (a >= 'A' && a <= 'Z' && a - 'A' + 'a' == b);
}

/* How many letters must be added, dropped, changed or swapped with the next. */
static size_t edit_distance(const char *from, const char *to) {
    size_t rows = strnlen(from, LONGEST_NAME);
    size_t columns = strnlen(to, LONGEST_NAME);
    size_t costs[3][LONGEST_NAME + 1] = {0};
    for (size_t i = 0; i <= rows; i++) {
        size_t *row = costs[i % 3];
        const size_t *above = costs[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= columns; j++) {
            row[j] = row[j - 1] + 1;
            if (i > 0) {
                row[j] = least(row[j], least(above[j] + 1, above[j - 1] + !same_letter(from[i - 1], to[j - 1])));
            }
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = least(row[j], costs[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return costs[rows % 3][columns];
}

/* As "pos" is for "position", and "lshift" for "left_shift". */
static bool is_short_for(const char *part, const char *whole) {
    size_t size = strlen(part);
    if (size >= 3 && strstr(whole, part)) {
        return true;
    }
    if (size < 3 || part[0] != whole[0] || 2 * size < strlen(whole)) {
        return false;
    }
    for (; *whole; whole++) {
        part += *part == *whole;
    }
    return *part == '\0';
}

void nearest_name_offer(nearest_name *self, const char *name) {
    size_t distance = 2 * edit_distance(self->mistaken, name);
    bool is_short = is_short_for(self->mistaken, name);
    distance = is_short ? least(distance, 3) : distance;
    if (!self->best || distance < self->distance) {
        self->best = name;
        self->distance = distance;
        self->is_close = is_short || 3 * distance <= 2 * strlen(self->mistaken);
    }
}
