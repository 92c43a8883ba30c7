/* The public calls that start, find, steer and stop actions. */
#include "motion/actions.h"
#include "motion/clip.h"

static cop_run *run_of(cop_action action) {
    const cop_actions *actions = cop_module_of(action.id, COP_MODULE_ACTIONS);
    return actions ? cop_table_get(&actions->runs, action.id) : NULL;
}

static cop_run *require_run(cop_action action, const char *call) {
    cop_run *run = run_of(action);
    if (!run) {
        cop_error_stale(action.id, call, "action");
    }
    return run;
}

/* Null if the node has never had an action, or with an error if it is stale. */
static const cop_actor *require_actor(cop_node node, const char *call) {
    cop_spot spot;
    return cop_node_require(node, call, &spot) ? cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS) : NULL;
}

static cop_action find_tag(cop_node node, int32_t tag, const char *call) {
    const cop_actions *actions = cop_module_of(node.id, COP_MODULE_ACTIONS);
    const cop_run *run = require_actor(node, call) ? cop_run_find(actions, cop_id_index(node.id), tag) : NULL;
    return run ? run->handle : (cop_action){0};
}

static cop_run *compile_and_add(cop_node node, const cop_action_def *def, const cop_step *steps, size_t count,
                                cop_clip_data *clip, const char *call) {
    cop_actions *actions = cop_module_of(node.id, COP_MODULE_ACTIONS);
    cop_spot spot;
    cop_cause cause;
    if (!cop_node_require(node, call, &spot)) {
        return NULL;
    }
    if (!cop_compile(actions->core, steps, count, &actions->drafts, &cause)) {
        cop_error(actions->core, call, "%s", cause.text);
        return NULL;
    }
    cop_run *run = cop_run_start(actions, spot, def, clip);
    if (!run) {
        cop_error_memory(actions->core, call);
    }
    return run;
}

static cop_run *start(cop_node node, const cop_action_def *def, const cop_step *steps, size_t count, const char *call) {
    cop_spot spot;
    cop_cause cause;
    bool borrows;
    if (!cop_node_require(node, call, &spot)) {
        return NULL;
    }
    cop_core *core = spot.store->core;
    if (!cop_steps_check(core, steps, count, &borrows, &cause)) {
        cop_error(core, call, "%s", cause.text);
        return NULL;
    }
    if (!borrows) {
        return compile_and_add(node, def, steps, count, NULL, call);
    }
    cop_clip_data *clip = cop_clip_copy(core, steps, count, call);
    cop_run *run = clip ? compile_and_add(node, def, clip->steps, count, clip, call) : NULL;
    if (!run) {
        cop_clip_let_go(core, clip);
    }
    return run;
}

static cop_action start_or_drop(cop_node node, const cop_action_def *def, const cop_step *steps, size_t count,
                                const char *call) {
    static const cop_action_def defaults;
    def = def ? def : &defaults;
    const cop_run *run = start(node, def, steps, count, call);
    if (!run) {
        cop_drop(cop_core_of(node.id), (cop_owned){def->user, def->drop});
    }
    return run ? run->handle : (cop_action){0};
}

cop_action cop_action_run(cop_node node, const cop_step *steps, size_t count) {
    return start_or_drop(node, NULL, steps, count, __func__);
}

cop_action cop_action_run_with(cop_node node, const cop_action_def *def, const cop_step *steps, size_t count) {
    return start_or_drop(node, def, steps, count, __func__);
}

void cop_action_stop(cop_action action) {
    cop_run *run = run_of(action);
    if (run) {
        cop_actions *actions = cop_module_of(action.id, COP_MODULE_ACTIONS);
        cop_run_end(actions, cop_run_actor(actions, run), run, "has been stopped");
    }
}

bool cop_action_is_alive(cop_action action) {
    return run_of(action) != NULL;
}

void cop_action_set_paused(cop_action action, bool paused) {
    cop_run *run = require_run(action, __func__);
    if (run && run->paused != paused) {
        cop_actions *actions = cop_module_of(action.id, COP_MODULE_ACTIONS);
        cop_run_unpark(actions, run);
        run->paused = paused;
        cop_run_wake(actions, run);
    }
}

bool cop_action_is_paused(cop_action action) {
    const cop_run *run = require_run(action, __func__);
    return run && run->paused;
}

void cop_action_set_speed(cop_action action, float factor) {
    cop_run *run = require_run(action, __func__);
    if (run && cop_speed_check(cop_core_of(action.id), factor, __func__) && run->speed != factor) {
        cop_actions *actions = cop_module_of(action.id, COP_MODULE_ACTIONS);
        cop_run_unpark(actions, run);
        run->speed = factor;
        cop_run_wake(actions, run);
    }
}

float cop_action_speed(cop_action action) {
    const cop_run *run = require_run(action, __func__);
    return run ? run->speed : 0;
}

cop_action cop_node_find_action(cop_node node, int32_t tag) {
    return find_tag(node, tag, __func__);
}

void cop_node_stop_action(cop_node node, int32_t tag) {
    cop_action_stop(find_tag(node, tag, __func__));
}

void cop_node_stop_actions(cop_node node) {
    const cop_actions *actions = cop_module_of(node.id, COP_MODULE_ACTIONS);
    const cop_actor *actor = require_actor(node, __func__);
    while (actor && actor->count > 0) {
        cop_action_stop(cop_run_at(actions, actor->newest)->handle);
    }
}

size_t cop_node_action_count(cop_node node) {
    const cop_actor *actor = require_actor(node, __func__);
    return actor ? actor->count : 0;
}
