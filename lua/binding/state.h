/* What the files of the binding share. */
#ifndef LUA_BINDING_STATE_H
#define LUA_BINDING_STATE_H

#include <stdatomic.h>

#include "binding/api.h"
#include "binding/binding.h"
#include "binding/id_map.h"

/* The keys of the binding's own values in the registry. */
#define REGISTRY_BINDING "copra.binding"
#define REGISTRY_GAME "copra.game"
#define REGISTRY_TRACEBACK "copra.traceback"
#define REGISTRY_PRELUDE "copra.prelude"

/* The prelude's chunks are named so, and are left out of places and tracebacks. */
#define PRELUDE_SOURCE "=copra/"

/* The first member of every userdata that a script can get hold of. */
typedef enum userdata_tag { TAG_OBJECT = 1, TAG_STEP } userdata_tag;

/* The names of the node's properties that are worth a short cut. */
typedef enum hot_name { HOT_X, HOT_Y, HOT_ROTATION, HOT_OPACITY, HOT_Z, HOT_SCALE, HOT_NAME_COUNT } hot_name;

enum { NAME_GUESS_COUNT = 251 };

struct binding {
    lua_State *main;
    lua_State *calling; /* The thread that is inside a call of the engine, or null. */
    lua_State *spare;   /* For letting go of references, when another thread's stack may be full. */
    cop_engine engine, files;
    cop_engine_def game;
    bool has_game, is_tidying, lacks_tidy_task;
    double tidied_at;                /* In real time. */
    cop_engine_fn on_start, on_stop; /* The trampolines to the script's own. */
    cop_error_fn on_error;

    script_failure_fn on_failure;
    void *user;
    bool halted, reporting, has_warned_of_color;
    uint32_t call_count;
    _Atomic uint32_t running_call;
    uint32_t engine_errors;
    char place[200];

    /* References in the registry. */
    int living, shared; /* The objects, by the keys that `keys` has for their ids. */
    int members[API_CLASS_COUNT], metatables[API_CLASS_COUNT];
    int step_metatable;

    id_map keys;
    /* A list of the objects in `living`, which is swept for those that have died. */
    struct object *objects, **next_to_sweep;
    size_t made_since_sweep;
    uint32_t objects_made, shared_made;

    struct heard_event *heard;
    struct sent_event *sent;

    uint16_t name_guesses[NAME_GUESS_COUNT]; /* Where in its enum the name at each address was last found. */

    /* For internals.c: Lua's own tables and strings. */
    const void *member_tables[API_CLASS_COUNT];
    const void *hot_names[HOT_NAME_COUNT];
};

static inline binding *binding_of(lua_State *lua) {
    return *(binding **)lua_getextraspace(lua);
}

/* These two go round each call of the engine. A callback then runs on the thread that made the call, which keeps Lua's
 * count of nested calls true, and an error can tell the script's line. Nothing between them may raise an error. */
static inline lua_State *enter_engine(lua_State *lua) {
    binding *self = binding_of(lua);
    lua_State *outer = self->calling;
    self->calling = lua;
    return outer;
}

static inline void leave_engine(lua_State *lua, lua_State *outer) {
    binding_of(lua)->calling = outer;
}

/* Null unless the value is a userdata with that tag. */
static inline void *tagged_at(lua_State *lua, int index, userdata_tag tag) {
    userdata_tag *block = lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : NULL;
    return block && *block == tag ? block : NULL;
}

#endif
