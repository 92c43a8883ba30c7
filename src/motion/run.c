/* Starts and ends runs. */
#include "base/hash.h"
#include "motion/claims.h"
#include "motion/leaf.h"

/* The slack for rounding is a millionth of an action's length, so this caps it at 1 ms. */
#define LONGEST_SLACK_SPAN (1000 * COP_TICKS_PER_SECOND)

cop_actor *cop_actor_of(cop_spot spot) {
    cop_actor *actor = cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS);
    if (actor) {
        return actor;
    }
    actor = cop_take(spot.store->core, sizeof *actor);
    if (!actor || !cop_spot_attach(spot, COP_ATTACHMENT_ACTIONS, actor)) {
        cop_give_back(spot.store->core, actor, sizeof *actor);
        return NULL;
    }
    actor->newest = COP_NO_RUN;
    return actor;
}

static void give_back_rows(cop_actions *actions, const cop_run *run, size_t count) {
    while (count > 0) {
        cop_pools_give_back_row(&actions->pools, cop_run_rows(run)[--count]);
    }
}

/* Takes all of the run's rows, or none. */
static bool take_rows(cop_actions *actions, const cop_run *run, const cop_row_counts *counts) {
    size_t taken = 0;
    for (unsigned pool = 0; pool < COP_POOL_COUNT; pool++) {
        for (size_t i = 0; i < counts->of[pool]; i++, taken++) {
            if (!cop_pools_take_row(actions->core, &actions->pools, pool, run->node, &cop_run_rows(run)[taken])) {
                give_back_rows(actions, run, taken);
                return false;
            }
        }
    }
    return true;
}

static uint64_t hash_of(uint32_t node, int32_t tag) {
    return cop_hash_word(cop_hash_word(0, node), (uint32_t)tag);
}

cop_run *cop_run_find(const cop_actions *actions, uint32_t node, int32_t tag) {
    const cop_run_options *found = tag != 0 ? cop_hash_table_find(&actions->tagged, hash_of(node, tag)) : NULL;
    while (found && (found->tag != tag || found->run->node != node)) {
        found = cop_hash_table_find_next(&found->tag_link);
    }
    return found ? found->run : NULL;
}

static void unlist_tag(cop_actions *actions, const cop_run *run) {
    if (cop_run_tag(run) != 0) {
        cop_hash_table_remove(&actions->tagged, &cop_run_options_of(run)->tag_link);
    }
}

/* Lists the run by its tag and gives it a handle, or does neither. */
static bool list_run(cop_actions *actions, cop_run *run) {
    int32_t tag = cop_run_tag(run);
    if (tag != 0 && !cop_hash_table_add(actions->core, &actions->tagged, &cop_run_options_of(run)->tag_link,
                                        hash_of(run->node, tag))) {
        return false;
    }
    run->handle.id = cop_table_add(actions->core, &actions->runs, run);
    if (!run->handle.id) {
        unlist_tag(actions, run);
    }
    return run->handle.id != 0;
}

/* Makes a run that begins as `head` and has the packed ops. Null if memory ran out. */
static cop_run *make_run(cop_actions *actions, cop_run *head, cop_run_options *options) {
    const cop_packed_ops *packed = &actions->packed;
    head->op_count = (uint16_t)packed->ops.count;
    head->detail_count = (uint16_t)packed->details.count;
    for (size_t pool = 0; pool < COP_POOL_COUNT; pool++) {
        head->row_count = (uint16_t)(head->row_count + packed->rows.of[pool]);
    }
    head->has_options = options->tag != 0 || options->on_finish || options->owned.drop || options->clip;
    cop_run *run = cop_take(actions->core, cop_run_size(head));
    if (!run) {
        return NULL;
    }
    *run = *head;
    memcpy(run->ops, packed->ops.items, run->op_count * sizeof(cop_op));
    memcpy(cop_run_details(run), packed->details.items, run->detail_count * sizeof(cop_detail));
    if (run->has_options) {
        options->run = run;
        *cop_run_options_of(run) = *options;
    }
    if (take_rows(actions, run, &packed->rows)) {
        if (list_run(actions, run)) {
            return run;
        }
        give_back_rows(actions, run, run->row_count);
    }
    cop_give_back(actions->core, run, cop_run_size(head));
    return NULL;
}

static void join_actor(cop_actions *actions, cop_actor *actor, cop_run *run) {
    run->older = actor->newest;
    run->newer = COP_NO_RUN;
    actor->newest = cop_id_index(run->handle.id);
    actor->count++;
    if (run->older != COP_NO_RUN) {
        cop_run_at(actions, run->older)->newer = actor->newest;
    }
}

static void leave_actor(cop_actions *actions, cop_actor *actor, const cop_run *run) {
    *(run->newer == COP_NO_RUN ? &actor->newest : &cop_run_at(actions, run->newer)->older) = run->older;
    if (run->older != COP_NO_RUN) {
        cop_run_at(actions, run->older)->newer = run->newer;
    }
    actor->count--;
}

static bool has_tween(const cop_packed_ops *packed) {
    bool found = false;
    for (uint32_t i = 0; i < packed->ops.count; i++) {
        found |= packed->ops.items[i].verb == COP_VERB_TWEEN;
    }
    return found;
}

cop_run *cop_run_start(cop_actions *actions, cop_spot spot, const cop_action_def *def, cop_clip_data *clip) {
    cop_actor *actor = cop_actor_of(spot);
    if (!actor || !cop_pack(actions->core, &actions->drafts, &actions->packed) ||
        (actions->packed.claims_own_node && !cop_claims_of(spot))) {
        return NULL;
    }
    cop_ticks span = cop_drafts_span(&actions->drafts);
    const cop_run *older = cop_run_at(actions, actor->newest);
    cop_run head = {
        .claims = actions->packed.claims_own_node ? actor->claims : NULL,
        .node = spot.index,
        .speed = 1,
        .most_slack = (uint32_t)cop_ticks_slack(COP_MIN(span, LONGEST_SLACK_SPAN)),
        .node_paused = !cop_spot_is_updating(spot),
        .real_time = def->real_time,
        .node_real_time = cop_spot_state(spot) & COP_STATE_REAL_TIME,
        .skips_frame = actions->new_runs_wait,
        .opens_quietly = cop_drafts_open_quietly(actions->drafts.items, 0),
        .near_tween = has_tween(&actions->packed) || (older && older->near_tween),
    };
    cop_run_options options = {
        .tag = def->tag, .on_finish = def->on_finish, .owned = {def->user, def->drop}, .clip = clip};
    cop_run *replaced = cop_run_find(actions, spot.index, def->tag);
    cop_run *run = make_run(actions, &head, &options);
    if (!run) {
        return NULL;
    }
    if (replaced) {
        cop_run_end(actions, actor, replaced, "has been stopped");
    }
    join_actor(actions, actor, run);
    cop_run_wake(actions, run);
    return run;
}

void cop_run_end(cop_actions *actions, cop_actor *actor, cop_run *run, const char *fate) {
    run->ended = true;
    for (const cop_op *op = run->ops; op < run->ops + run->op_count; op++) {
        if (op->has_claim && op->phase == COP_OP_RUNNING) {
            cop_leaf_end(actions, run, op);
        }
        if (op->has_claim) {
            cop_leaf_release_claim(actions, run, op);
        }
    }
    unlist_tag(actions, run);
    give_back_rows(actions, run, run->row_count);
    leave_actor(actions, actor, run);
    cop_run_queue_remove(&actions->queue, run);
    run->next = actions->ended;
    actions->ended = run;
    cop_table_remove(actions->core, &actions->runs, run->handle.id, fate);
}
