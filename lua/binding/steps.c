/* Steps, groups, and running them.
 *
 * In C a group is a list. Here it is a value like any step: a userdata that holds the whole list, from its begin to its
 * end. Steps only borrow, so its user value keeps their arrays, strings and callbacks. */
#include "binding/steps.h"

#include <string.h>

#include "binding/callbacks.h"
#include "binding/calls.h"
#include "binding/objects.h"

/* A group's markers are not among the steps that the engine counts. */
enum { MAX_STEPS_AND_MARKERS = 3 * COP_MAX_ACTION_STEPS };

typedef struct steps {
    userdata_tag tag;
    uint32_t count;
    cop_step items[];
} steps;

void steps_open(lua_State *lua) {
    lua_createtable(lua, 0, 2);
    lua_pushliteral(lua, "step");
    lua_setfield(lua, -2, "__name");
    lua_pushliteral(lua, "step");
    lua_setfield(lua, -2, "__metatable");
    binding_of(lua)->step_metatable = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static steps *push_steps(reader *from, size_t count) {
    lua_State *lua = from->lua;
    steps *made = lua_newuserdatauv(lua, sizeof *made + count * sizeof(cop_step), 1);
    made->tag = TAG_STEP;
    made->count = (uint32_t)count;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, binding_of(lua)->step_metatable);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, from->anchors);
    lua_setiuservalue(lua, -2, 1);
    return made;
}

void push_step(reader *from, const cop_step *step) {
    push_steps(from, 1)->items[0] = *step;
}

/* Counts the steps of the value at `index`, and has the reader keep what they borrow. Or copies them to `out`. */
static size_t take_one(reader *from, int index, cop_step *out) {
    const steps *given = tagged_at(from->lua, index, TAG_STEP);
    if (!given) {
        reader_expected(from, index, "a step, such as cop.move_by(1, {100, 0})");
    }
    if (out) {
        memcpy(out, given->items, given->count * sizeof *out);
    } else if (lua_getiuservalue(from->lua, index, 1) != LUA_TNIL) {
        reader_anchor(from);
    } else {
        lua_pop(from->lua, 1);
    }
    return given->count;
}

/* The same for the arguments from `first` on, each of which is a step or a list of steps. */
static size_t take_all(reader *from, int first, cop_step *out) {
    lua_State *lua = from->lua;
    size_t count = 0;
    reader_enter(from, "steps", 0);
    for (int index = first; index < from->anchors; index++) {
        reader_enter(from, NULL, index - first + 1);
        bool is_list = lua_istable(lua, index);
        size_t length = is_list ? read_length(from, index) : 1;
        for (size_t i = 1; i <= length && count <= MAX_STEPS_AND_MARKERS; i++) {
            if (is_list) {
                lua_rawgeti(lua, index, (lua_Integer)i);
            } else {
                lua_pushvalue(lua, index);
            }
            count += take_one(from, lua_gettop(lua), out ? out + count : NULL);
            lua_pop(lua, 1);
        }
        reader_leave(from);
    }
    if (count > MAX_STEPS_AND_MARKERS) {
        reader_fail(from, "are more than the %d that an action can have", COP_MAX_ACTION_STEPS);
    }
    reader_leave(from);
    return count;
}

/* The collector may have emptied a weak list since it was counted. */
static void copy_all(reader *from, int first, cop_step *out, size_t count) {
    if (take_all(from, first, out) != count) {
        reader_fail(from, "the collector has taken steps from a weak list");
    }
}

static void begin_reading(reader *from, lua_State *lua, const char *name, int leading) {
    if (lua_gettop(lua) < leading) {
        lua_settop(lua, leading);
    }
    reader_begin(from, lua, name, API_KEEPS);
}

int make_group(lua_State *lua, const api_function *begin, const char *name) {
    const api_type *type = begin->arguments;
    reader from;
    begin_reading(&from, lua, name, type->field_count);
    _Alignas(max_align_t) unsigned char arguments[API_MAX_ARGUMENTS_SIZE] = {0};
    for (int i = 0; i < type->field_count; i++) {
        read_field(&from, i + 1, &type->fields[i], arguments);
    }
    begin->call(arguments);
    size_t count = take_all(&from, type->field_count + 1, NULL);
    steps *group = push_steps(&from, count + 2);
    memcpy(group->items, arguments + begin->result->offset, sizeof(cop_step));
    copy_all(&from, type->field_count + 1, group->items + 1, count);
    group->items[count + 1] = cop_end();
    return 1;
}

int ease_steps(lua_State *lua) {
    const steps *given = tagged_at(lua, 2, TAG_STEP);
    if (!given || given->count != 1 || lua_gettop(lua) != 2) {
        return make_group(lua, &api_function_begin_eased, "cop.ease");
    }
    reader from;
    begin_reading(&from, lua, "cop.ease", 2);
    cop_easing easing;
    require_value(&from, 1, "easing", &api_type_easing, &easing);
    take_all(&from, 2, NULL);
    cop_step eased = cop_ease(easing, given->items[0]);
    push_step(&from, &eased);
    return 1;
}

/* The engine copies all but the callbacks, which a site keeps until the action or the clip drops it. */
static const cop_step *read_steps(reader *from, int first, callback_scope *scope, size_t *count) {
    *count = take_all(from, first, NULL);
    if (!lua_isnil(from->lua, from->anchors)) {
        site_of_scope(from, scope);
    }
    const steps *only = first + 1 == from->anchors ? tagged_at(from->lua, first, TAG_STEP) : NULL;
    cop_step *items = only ? NULL : lua_newuserdatauv(from->lua, *count * sizeof *items, 0);
    if (items) {
        copy_all(from, first, items, *count);
    }
    sites_commit(from);
    return only ? only->items : items;
}

static int run_from(lua_State *lua, const char *name, bool has_def) {
    reader from;
    begin_reading(&from, lua, name, 1 + has_def);
    cop_node node;
    cop_action_def def = {0};
    if (!object_at(lua, 1)) {
        reader_fail(&from, "it needs a node, and not %s. Call it with a colon", push_description(lua, 1));
    }
    require_value(&from, 1, "node", &api_type_node, &node);
    if (has_def && !lua_isnil(lua, 2)) {
        require_value(&from, 2, "def", &api_type_action_def, &def);
    }
    size_t count;
    callback_scope scope = {&api_type_action_def, (unsigned char *)&def, def.user};
    const cop_step *items = read_steps(&from, 2 + has_def, &scope, &count);
    lua_State *outer = enter_engine(lua);
    cop_action action = cop_action_run_with(node, &def, items, count);
    leave_engine(lua, outer);
    push_object(lua, api_type_action.object_class, action.id, false);
    return 1;
}

int run_steps(lua_State *lua) {
    return run_from(lua, "node:run", false);
}

int run_steps_with(lua_State *lua) {
    return run_from(lua, "node:run_with", true);
}

int make_clip(lua_State *lua) {
    reader from;
    begin_reading(&from, lua, "cop.clip", 0);
    cop_engine engine = require_engine(&from);
    cop_clip_def def = {0};
    size_t count;
    const cop_step *items = read_steps(&from, 1, &(callback_scope){&api_type_clip_def, (unsigned char *)&def}, &count);
    lua_State *outer = enter_engine(lua);
    cop_clip clip = cop_clip_create_with(engine, &def, items, count);
    leave_engine(lua, outer);
    push_object(lua, api_type_clip.object_class, clip.id, true);
    return 1;
}
