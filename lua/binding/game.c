/* cop.run, and the callbacks by which the game's engine reaches the binding. */
#include "binding/game.h"

#include <stdio.h>

#include "binding/callbacks.h"
#include "binding/calls.h"
#include "binding/objects.h"

#define LONGEST_UNTIDY_SECONDS 0.25

static binding *binding_of_site(void *user) {
    return ((const site *)user)->binding;
}

static int tidy(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, REGISTRY_PRELUDE);
    lua_getfield(lua, -1, "close_abandoned");
    lua_call(lua, 0, 0);
    objects_sweep(lua);
    vm_end_frame(lua);
    return 0;
}

static void tidy_up(cop_node root, float seconds, void *user) {
    (void)root;
    (void)seconds;
    binding *self = user;
    self->tidied_at = cop_time_real(self->engine);
    call_protected(self, tidy, NULL);
}

/* It is its own task's drop, so that a script which cancels the root's tasks does not end it. */
static void keep_tidying(void *user) {
    binding *self = user;
    self->lacks_tidy_task = false;
    if (self->is_tidying && cop_engine_is_alive(self->engine) && !cop_engine_is_quitting(self->engine)) {
        cop_update_def def = {tidy_up, self, keep_tidying, .priority = INT32_MIN, .real_time = true};
        self->is_tidying = false;
        self->lacks_tidy_task = COP_IS_NULL(cop_schedule_update(cop_engine_root(self->engine), &def));
        self->is_tidying = true;
    }
}

void tidy_if_overdue(binding *self) {
    if (self->is_tidying && cop_time_real(self->engine) > self->tidied_at + LONGEST_UNTIDY_SECONDS) {
        tidy_up((cop_node){0}, 0, self);
        if (self->lacks_tidy_task) {
            keep_tidying(self);
        }
    }
}

static void start(cop_engine engine, void *user) {
    binding *self = binding_of_site(user);
    self->engine = engine;
    self->is_tidying = true;
    keep_tidying(self);
    if (self->on_start) {
        self->on_start(engine, user);
    }
}

static void stop(cop_engine engine, void *user) {
    binding *self = binding_of_site(user);
    self->is_tidying = false;
    if (self->on_stop) {
        self->on_stop(engine, user);
    }
}

/* An error that the script's on_error can no longer hear must not be lost. */
static void pass_error_on(cop_engine engine, const char *message, void *user) {
    const binding *self = binding_of_site(user);
    if (self->halted) {
        fprintf(stderr, "copra: %s\n", message);
    } else {
        self->on_error(engine, message, user);
    }
}

static const char *place_of_error(void *user) {
    binding *self = binding_of_site(user);
    self->engine_errors++;
    return self->calling && !self->reporting ? script_place(self->calling) : NULL;
}

int run_game(lua_State *lua) {
    binding *self = binding_of(lua);
    lua_settop(lua, 1);
    reader from;
    reader_begin(&from, lua, "cop.run", API_KEEPS);
    if (self->has_game) {
        reader_fail(&from, "it has been called already, and a script has one game");
    }
    cop_engine_def def;
    require_value(&from, 1, "def", &api_type_engine_def, &def);
    site_of_scope(&from, &(callback_scope){&api_type_engine_def, (unsigned char *)&def, def.user});
    lua_pushvalue(lua, from.anchors);
    lua_setfield(lua, LUA_REGISTRYINDEX, REGISTRY_GAME);

    self->on_start = def.on_start;
    self->on_stop = def.on_stop;
    self->on_error = def.on_error;
    def.on_start = start;
    def.on_stop = stop;
    def.on_error = def.on_error ? pass_error_on : NULL;
    def.script_place = place_of_error;
    /* The registry keeps its functions for as long as the script lives. */
    def.drop = NULL;
    self->game = def;
    self->has_game = true;
    return 0;
}

void binding_use_files_of(binding *self, cop_engine engine) {
    self->files = engine;
}

cop_engine binding_files(const binding *self) {
    return COP_IS_NULL(self->engine) ? self->files : self->engine;
}

const cop_engine_def *binding_game(const binding *self) {
    return self->has_game ? &self->game : NULL;
}

cop_engine binding_engine(const binding *self) {
    return self->engine;
}
