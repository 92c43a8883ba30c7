/* Advances the running actions, and moves each between being awake, parked and asleep. */
#include "motion/actions.h"

#include "motion/clip.h"
#include "motion/timeline.h"
#include "motion/tweens.h"

cop_actor *cop_actor_of(cop_spot spot) {
    cop_actor *actor = cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS);
    if (!actor) {
        actor = cop_take(spot.store->core, sizeof *actor);
        if (actor && !cop_spot_attach(spot, COP_ATTACHMENT_ACTIONS, actor)) {
            cop_give_back(spot.store->core, actor, sizeof *actor);
            return NULL;
        }
    }
    return actor;
}

static void keep_awake(cop_actions *actions, cop_run *run) {
    if (!run->awake && !run->due) {
        run->awake = true;
        actions->awake.items[actions->awake.count++] = run;
    }
}

void cop_run_wake(cop_actions *actions, cop_run *run) {
    if (run->parked) {
        cop_tweens_unpark(actions, run);
    }
    cop_tweens_give_up_row(actions, run);
    if (!cop_run_is_halted(run)) {
        keep_awake(actions, run);
    }
}

void cop_run_end(cop_actions *actions, cop_run *run, const char *fate) {
    run->ended = true;
    run->parked = false;
    cop_tweens_give_up_row(actions, run);
    for (uint16_t i = 0; i < run->op_count; i++) {
        if (run->ops[i].phase == COP_OP_RUNNING) {
            cop_leaf_end(actions, run, &run->ops[i]);
        }
    }
    *(run->previous ? &run->previous->next : &run->actor->first) = run->next;
    if (run->next) {
        run->next->previous = run->previous;
    }
    run->next = actions->ended;
    actions->ended = run;
    cop_table_remove(actions->core, &actions->runs, run->handle.id, fate);
}

static bool may_advance(const cop_actions *actions, const cop_run *run, const cop_beat *beat) {
    return !cop_run_is_halted(run) && run->frame != actions->frame &&
           (run->real_time || run->node_real_time || !beat->paused);
}

static void advance_run(cop_actions *actions, cop_run *run, const cop_beat *beat) {
    if (run->parked) {
        cop_tweens_unpark(actions, run);
    }
    bool real_time = run->real_time || run->node_real_time;
    bool advances = may_advance(actions, run, beat);
    if (advances) {
        run->frame = actions->frame;
        cop_ticks step = cop_ticks_scale(real_time ? beat->real : beat->scaled, run->speed, &run->carry);
        if (cop_timeline_advance(actions, run, step)) {
            cop_run_end(actions, run, "has finished");
            if (run->on_finish) {
                run->on_finish(run->node, run->owned.user);
            }
        }
    }
    run->due = false;
    if (cop_run_is_halted(run) || !advances || !cop_tweens_park(actions, run)) {
        cop_run_wake(actions, run);
    }
}

static bool is_new(const cop_run *run) {
    return run->op_count > 0 && run->ops[0].phase == COP_OP_WAITING;
}

/* Whether there are other actions on its node, and all the older ones have begun. */
static bool follows_others(const cop_run *run) {
    bool any = false;
    for (const cop_run *other = run->actor->first; other; other = other->next) {
        if (other->serial < run->serial && is_new(other)) {
            return false;
        }
        any |= other != run;
    }
    return any;
}

/* New actions take their properties over before any time passes, or an older step would move them for one frame more.
 * One that opens with a call waits for its turn, so that calls keep their order. */
static void begin_new_runs(cop_actions *actions, const cop_beat *beat) {
    for (uint32_t i = 0; i < actions->awake.count; i++) {
        cop_run *run = actions->awake.items[i];
        if (is_new(run) && may_advance(actions, run, beat) && follows_others(run) &&
            cop_ops_open_quietly(run->ops, 0)) {
            cop_timeline_advance(actions, run, 0);
        }
    }
}

/* Lists the runs whose trees need attention in this frame, in the order in which they were started. */
static void gather_work(cop_actions *actions, const cop_beat *beat) {
    actions->work.count = 0;
    if (!beat->paused) {
        actions->before = actions->now;
        actions->now = cop_ticks_add(actions->now, beat->scaled);
        actions->tweened_frame = actions->frame;
        cop_tweens_advance(actions);
    }
    for (uint32_t i = 0; i < actions->awake.count; i++) {
        actions->work.items[actions->work.count++].object = actions->awake.items[i];
    }
    actions->awake.count = 0;
    for (uint32_t i = 0; i < actions->work.count; i++) {
        cop_run *run = actions->work.items[i].object;
        run->awake = false;
        run->due = true;
        actions->work.items[i].key = run->serial;
    }
    cop_sort(actions->work.items, actions->work.count);
}

/* Runs are scattered over the heap, and those that are due have not been touched for a while. */
static void prefetch_run(const cop_run *run) {
    enum { LINE = 64, MOST_LINES = 8 };
    size_t lines = COP_MIN(run->op_count * sizeof(cop_op) / LINE + 1, MOST_LINES);
    COP_PREFETCH(&run->actor->claims);
    for (size_t line = 0; line < lines; line++) {
        COP_PREFETCH((const char *)run->ops + line * LINE);
    }
}

void cop_actions_advance(cop_actions *actions, const cop_beat *beat) {
    enum { LOOK_AHEAD = 4 };
    begin_new_runs(actions, beat);
    gather_work(actions, beat);
    for (uint32_t i = 0; i < actions->work.count; i++) {
        if (i + LOOK_AHEAD < actions->work.count) {
            prefetch_run(actions->work.items[i + LOOK_AHEAD].object);
        }
        advance_run(actions, actions->work.items[i].object, beat);
    }
}

void cop_actions_begin_frame(cop_actions *actions) {
    actions->frame++;
}

bool cop_actions_reclaim(cop_actions *actions) {
    cop_run *run = actions->ended;
    if (!run) {
        return false;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < actions->awake.count; i++) {
        if (!actions->awake.items[i]->ended) {
            actions->awake.items[kept++] = actions->awake.items[i];
        }
    }
    actions->awake.count = kept;
    actions->ended = NULL;
    while (run) {
        cop_run *next = run->next;
        cop_owned owned = run->owned;
        cop_clip_let_go(actions->core, run->clip);
        cop_give_back(actions->core, run, sizeof *run + run->op_count * sizeof(cop_op));
        actions->unreclaimed--;
        cop_drop_now(owned);
        run = next;
    }
    return true;
}

bool cop_actions_release_clips(cop_actions *actions) {
    bool any = actions->clips.live > 0;
    for (uint32_t i = 0; i < actions->clips.slots.count; i++) {
        cop_clip_release((cop_clip){cop_id_make(actions->core, i, actions->clips.slots.items[i].generation)});
    }
    return any;
}

static void node_changed(void *module, void *attachment, bool entered) {
    cop_actions *actions = module;
    const cop_actor *actor = attachment;
    for (cop_run *run = actor->first; run; run = run->next) {
        cop_spot spot = cop_store_spot(actions->store, cop_id_index(run->node.id));
        bool resting = !cop_spot_is_updating(spot);
        bool real_time = cop_spot_state(spot) & COP_STATE_REAL_TIME;
        if (resting != run->resting || real_time != run->node_real_time) {
            run->resting = resting;
            run->node_real_time = real_time;
            cop_run_wake(actions, run);
        }
        if (entered) {
            run->frame = actions->frame;
        }
    }
}

static void node_died(void *module, void *attachment) {
    cop_actions *actions = module;
    cop_actor *actor = attachment;
    while (actor->first) {
        cop_run_end(actions, actor->first, "ended with its node");
    }
    cop_give_back(actions->core, actor, sizeof *actor);
}

cop_actions *cop_actions_create(cop_store *store) {
    cop_actions *actions = cop_allocate(store->core, sizeof *actions);
    if (actions) {
        *actions = (cop_actions){.core = store->core, .store = store};
        store->hooks[COP_ATTACHMENT_ACTIONS] =
            (cop_hooks){.module = actions, .died = node_died, .state_changed = node_changed};
        cop_core_set_module(store->core, COP_MODULE_ACTIONS, actions);
    }
    return actions;
}

void cop_actions_destroy(cop_actions *actions) {
    cop_core *core = actions->core;
    for (int i = 0; i < COP_POOL_COUNT; i++) {
        cop_array_free(core, &actions->pools[i].blocks);
        cop_array_free(core, &actions->pools[i].ends);
    }
    cop_table_free(core, &actions->runs);
    cop_table_free(core, &actions->clips);
    cop_array_free(core, &actions->awake);
    cop_array_free(core, &actions->work);
    cop_array_free(core, &actions->compiled);
    cop_free(core, actions, sizeof *actions);
    cop_core_set_module(core, COP_MODULE_ACTIONS, NULL);
}
