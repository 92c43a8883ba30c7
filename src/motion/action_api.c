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

static cop_run *first_run(cop_node node, const char *call) {
    cop_spot spot;
    const cop_actor *actor =
        cop_node_require(node, call, &spot) ? cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS) : NULL;
    return actor ? actor->first : NULL;
}

static cop_action find_tag(const cop_run *run, int32_t tag) {
    while (run && run->tag != tag) {
        run = run->next;
    }
    return run && tag != 0 ? run->handle : (cop_action){0};
}

/* The longest stretch that ends, which is what the rounding of its durations can add up over. */
static cop_ticks span_of(const cop_ops *ops) {
    cop_ticks span = 0;
    for (uint32_t i = 0; i < ops->count; i++) {
        const cop_op *op = &ops->items[i];
        cop_ticks length = op->duration == COP_TICKS_NEVER && cop_op_is_group(op) ? op->group.length : op->duration;
        span = length < COP_TICKS_NEVER ? COP_MAX(span, length) : span;
    }
    return span;
}

/* Makes a run of the ops that have just been compiled. Null if memory ran out. */
static cop_run *add_run(cop_actions *actions, cop_spot spot, const cop_action_def *def) {
    cop_core *core = actions->core;
    size_t ops_size = actions->compiled.count * sizeof(cop_op);
    cop_actor *actor = cop_actor_of(spot);
    if (!actor || !cop_array_reserve(core, &actions->awake, actions->unreclaimed + 1) ||
        !cop_array_reserve(core, &actions->work, 2 * ((size_t)actions->unreclaimed + 1))) {
        return NULL;
    }
    cop_run *run = cop_take(core, sizeof *run + ops_size);
    cop_action handle = {run ? cop_table_add(core, &actions->runs, run) : 0};
    if (!run || !handle.id) {
        cop_give_back(core, run, sizeof *run + ops_size);
        return NULL;
    }
    cop_action_stop(find_tag(actor->first, def->tag));
    *run = (cop_run){
        .span = span_of(&actions->compiled),
        .serial = actions->serial++,
        .frame = actions->frame,
        .node = cop_store_handle(spot.store, spot.index),
        .speed = 1,
        .op_count = (uint16_t)actions->compiled.count,
        .real_time = def->real_time,
        .resting = !cop_spot_is_updating(spot),
        .node_real_time = cop_spot_state(spot) & COP_STATE_REAL_TIME,
        .tag = def->tag,
        .handle = handle,
        .actor = actor,
        .next = actor->first,
        .on_finish = def->on_finish,
        .owned = {def->user, def->drop},
    };
    memcpy(run->ops, actions->compiled.items, ops_size);
    if (actor->first) {
        actor->first->previous = run;
    }
    actor->first = run;
    actions->unreclaimed++;
    cop_run_wake(actions, run);
    return run;
}

static cop_run *compile_and_add(cop_node node, const cop_action_def *def, const cop_step *steps, size_t count,
                                const char *call) {
    cop_actions *actions = cop_module_of(node.id, COP_MODULE_ACTIONS);
    cop_spot spot;
    cop_cause cause;
    if (!cop_node_require(node, call, &spot)) {
        return NULL;
    }
    if (!cop_compile(actions->core, steps, count, &actions->compiled, &cause)) {
        cop_error(actions->core, call, "%s", cause.text);
        return NULL;
    }
    cop_run *run = add_run(actions, spot, def);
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
        return compile_and_add(node, def, steps, count, call);
    }
    cop_clip_data *clip = cop_clip_copy(core, steps, count, call);
    cop_run *run = clip ? compile_and_add(node, def, clip->steps, count, call) : NULL;
    if (run) {
        run->clip = clip;
    } else {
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
        cop_run_end(cop_module_of(action.id, COP_MODULE_ACTIONS), run, "has been stopped");
    }
}

bool cop_action_is_alive(cop_action action) {
    return run_of(action) != NULL;
}

void cop_action_set_paused(cop_action action, bool paused) {
    cop_run *run = require_run(action, __func__);
    if (run && run->paused != paused) {
        run->paused = paused;
        cop_run_wake(cop_module_of(action.id, COP_MODULE_ACTIONS), run);
    }
}

bool cop_action_is_paused(cop_action action) {
    const cop_run *run = require_run(action, __func__);
    return run && run->paused;
}

void cop_action_set_speed(cop_action action, float factor) {
    cop_run *run = require_run(action, __func__);
    if (run && cop_speed_check(cop_core_of(action.id), factor, __func__) && run->speed != factor) {
        run->speed = factor;
        cop_run_wake(cop_module_of(action.id, COP_MODULE_ACTIONS), run);
    }
}

float cop_action_speed(cop_action action) {
    const cop_run *run = require_run(action, __func__);
    return run ? run->speed : 0;
}

cop_action cop_node_find_action(cop_node node, int32_t tag) {
    return find_tag(first_run(node, __func__), tag);
}

void cop_node_stop_action(cop_node node, int32_t tag) {
    cop_action_stop(find_tag(first_run(node, __func__), tag));
}

void cop_node_stop_actions(cop_node node) {
    for (const cop_run *run = first_run(node, __func__); run; run = first_run(node, __func__)) {
        cop_action_stop(run->handle);
    }
}

size_t cop_node_action_count(cop_node node) {
    size_t count = 0;
    for (const cop_run *run = first_run(node, __func__); run; run = run->next) {
        count++;
    }
    return count;
}
