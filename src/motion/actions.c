/* Advances the running actions: first the pools, and then the runs that have come to a boundary. */
#include "motion/actions.h"

#include "motion/claims.h"
#include "motion/clip.h"
#include "motion/look_ahead.h"
#include "motion/parking.h"
#include "motion/timeline.h"

/* The run's time now. `carry` is as for cop_ticks_scale. */
static COP_INLINE cop_ticks elapsed_now(const cop_actions *actions, const cop_run *run, float *carry) {
    if (cop_run_is_halted(run) || run->skips_frame) {
        return run->elapsed;
    }
    cop_ticks step = cop_run_queue_now(&actions->queue, run) - run->counted_to;
    return cop_ticks_add(run->elapsed, run->speed == 1 ? step : cop_ticks_scale(step, run->speed, carry));
}

cop_ticks cop_run_elapsed(const cop_actions *actions, const cop_run *run) {
    float carry = run->carry;
    return elapsed_now(actions, run, &carry);
}

static COP_INLINE void count_time(const cop_actions *actions, cop_run *run) {
    run->elapsed = elapsed_now(actions, run, &run->carry);
    run->counted_to = cop_run_queue_now(&actions->queue, run);
}

static bool is_new(const cop_run *run) {
    return run->ops[0].phase == COP_OP_WAITING;
}

void cop_run_unpark(cop_actions *actions, cop_run *run) {
    count_time(actions, run);
    cop_run_switch_rows_off(actions, run);
}

/* A run that is due already keeps its turn. One that skips a frame is visited even if it is halted, to clear that. */
void cop_run_wake(cop_actions *actions, cop_run *run) {
    run->counted_to = cop_run_queue_now(&actions->queue, run);
    actions->any_new |= is_new(run);
    if (run->link && run->due <= run->counted_to) {
        return;
    }
    cop_run_queue_remove(&actions->queue, run);
    if (!cop_run_is_halted(run) || run->skips_frame) {
        cop_run_queue_add(&actions->queue, run, run->counted_to);
    }
}

static void finish(cop_actions *actions, cop_run *run) {
    const cop_run_options *options = cop_run_options_of(run);
    cop_run_end(actions, cop_run_actor(actions, run), run, "has finished");
    if (options && options->on_finish) {
        options->on_finish(cop_store_handle(actions->store, run->node), options->owned.user);
    }
}

static void visit(cop_actions *actions, cop_run *run) {
    cop_ticks next;
    count_time(actions, run);
    if (run->skips_frame || cop_run_is_halted(run)) {
        run->skips_frame = false;
        cop_run_wake(actions, run);
    } else if (cop_timeline_advance(actions, run, &next)) {
        finish(actions, run);
    } else if (!cop_run_is_halted(run) && !run->link) {
        /* It is in the queue already if one of its callbacks has woken it. */
        cop_run_park(actions, run, next);
    }
}

/* Whether there are other actions on its node, and the one before it has begun. */
static bool follows_others(const cop_actions *actions, const cop_run *run) {
    const cop_run *older = cop_run_at(actions, run->older);
    return older ? !is_new(older) : run->newer != COP_NO_RUN;
}

/* New actions take their properties over before any time passes, or an older step would move them for one frame more.
 * One that opens with a call waits for its turn, so that calls keep their order, and so do those after it. */
static void begin_new_runs(cop_actions *actions) {
    for (cop_run *run = actions->queue.due; run; run = run->next) {
        if (run->opens_quietly && is_new(run) && !run->skips_frame && follows_others(actions, run)) {
            cop_timeline_begin(actions, run);
        }
    }
}

static void visit_due_runs(cop_actions *actions) {
    cop_look_ahead ahead = cop_look_ahead_begin(actions, actions->queue.due);
    for (cop_run *run = cop_run_queue_take(&actions->queue); run; run = cop_run_queue_take(&actions->queue)) {
        cop_look_ahead_next(actions, &ahead);
        visit(actions, run);
    }
}

void cop_actions_advance(cop_actions *actions, const cop_beat *beat) {
    actions->new_runs_wait = false;
    cop_run_queue_advance(&actions->queue, beat);
    if (actions->runs.live == 0) {
        return;
    }
    bool game_time_stands = beat->paused || beat->scaled == 0;
    /* Where it can, the gathering comes last, so that the pools do not push the runs out of the cache again. */
    if (actions->any_new) {
        cop_run_queue_gather(&actions->queue, beat->paused, actions->core->generation);
        begin_new_runs(actions);
        actions->pools.advance(actions, game_time_stands);
    } else {
        actions->pools.advance(actions, game_time_stands);
        cop_run_queue_gather(&actions->queue, beat->paused, actions->core->generation);
    }
    /* A pause leaves the new runs of game time in the queue. */
    actions->any_new &= beat->paused;
    visit_due_runs(actions);
}

void cop_actions_begin_frame(cop_actions *actions) {
    actions->new_runs_wait = true;
}

bool cop_actions_reclaim(cop_actions *actions) {
    cop_run *run = actions->ended;
    bool any = run != NULL;
    actions->ended = NULL;
    while (run) {
        cop_run *next = run->next;
        cop_run_options options = run->has_options ? *cop_run_options_of(run) : (cop_run_options){0};
        cop_clip_let_go(actions->core, options.clip);
        cop_give_back(actions->core, run, cop_run_size(run));
        cop_drop_now(options.owned);
        run = next;
    }
    return any;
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
    cop_run *run = cop_run_at(actions, ((const cop_actor *)attachment)->newest);
    if (!run) {
        return;
    }
    cop_spot spot = cop_store_spot(actions->store, run->node);
    bool node_paused = !cop_spot_is_updating(spot);
    bool real_time = cop_spot_state(spot) & COP_STATE_REAL_TIME;
    bool skips_frame = entered && actions->new_runs_wait;
    /* All the runs on a node agree about these. */
    bool changes_clock = real_time != run->node_real_time;
    if (node_paused == run->node_paused && !changes_clock && !skips_frame) {
        return;
    }
    for (; run; run = cop_run_at(actions, run->older)) {
        cop_run_unpark(actions, run);
        if (changes_clock && !run->real_time) {
            cop_run_queue_remove(&actions->queue, run);
        }
        run->node_paused = node_paused;
        run->node_real_time = real_time;
        run->skips_frame |= skips_frame;
        cop_run_wake(actions, run);
    }
}

static void node_died(void *module, void *attachment) {
    cop_actions *actions = module;
    cop_actor *actor = attachment;
    while (actor->newest != COP_NO_RUN) {
        cop_run_end(actions, actor, cop_run_at(actions, actor->newest), "ended with its node");
    }
    cop_give_back(actions->core, actor->claims, sizeof(cop_claims));
    cop_give_back(actions->core, actor, sizeof *actor);
}

cop_actions *cop_actions_create(cop_store *store) {
    cop_actions *actions = cop_allocate_zeroed(store->core, sizeof *actions);
    if (actions) {
        actions->core = store->core;
        actions->store = store;
        cop_pools_init(&actions->pools);
        cop_run_queue_init(&actions->queue);
        store->hooks[COP_ATTACHMENT_ACTIONS] =
            (cop_hooks){.module = actions, .died = node_died, .state_changed = node_changed};
        cop_core_set_module(store->core, COP_MODULE_ACTIONS, actions);
    }
    return actions;
}

void cop_actions_destroy(cop_actions *actions) {
    cop_core *core = actions->core;
    cop_pools_free(core, &actions->pools);
    cop_hash_table_free(core, &actions->tagged);
    cop_table_free(core, &actions->runs);
    cop_table_free(core, &actions->clips);
    cop_array_free(core, &actions->drafts);
    cop_array_free(core, &actions->packed.ops);
    cop_array_free(core, &actions->packed.details);
    cop_free(core, actions, sizeof *actions);
    cop_core_set_module(core, COP_MODULE_ACTIONS, NULL);
}
