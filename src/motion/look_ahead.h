/* Fetches what the next few visits will need. The runs that are due have not been touched for a while and lie all over
 * memory, so a visit would otherwise spend most of its time waiting. */
#ifndef COP_MOTION_LOOK_AHEAD_H
#define COP_MOTION_LOOK_AHEAD_H

#include "motion/actions.h"
#include "scene/property_lanes.h"

/* Three places in a list of runs. Each fetches what the one behind it will read. A callback can move a run to another
 * list, or end it, and then they only fetch the wrong things: no run is freed before the end of the frame. */
typedef struct cop_look_ahead {
    const cop_run *for_runs, *for_ops, *for_rows;
} cop_look_ahead;

static COP_INLINE const cop_run *prefetch_run(const cop_run *run) {
    if (!run) {
        return NULL;
    }
    /* A short action is all in these, and of a longer one they say where the rest is. */
    COP_PREFETCH((const char *)run + COP_CACHE_LINE);
    COP_PREFETCH((const char *)run + (size_t)2 * COP_CACHE_LINE);
    return run->next;
}

static COP_INLINE const cop_run *prefetch_ops(const cop_actions *actions, const cop_run *run) {
    enum { MOST_BYTES = 10 * COP_CACHE_LINE };
    if (!run) {
        return NULL;
    }
    const char *end = (const char *)&cop_run_details(run)[run->detail_count];
    COP_PREFETCH(cop_run_rows(run));
    COP_PREFETCH(run->claims);
    if (run->detail_count > 0) {
        cop_spot_prefetch_record(cop_store_spot(actions->store, run->node));
    }
    for (size_t at = (size_t)3 * COP_CACHE_LINE; at < MOST_BYTES && (const char *)run + at < end;
         at += COP_CACHE_LINE) {
        COP_PREFETCH((const char *)run + at);
    }
    return run->next;
}

static COP_INLINE const cop_run *prefetch_rows(const cop_actions *actions, const cop_run *run) {
    enum { MOST_ROWS = 4 };
    if (!run) {
        return NULL;
    }
    if (run->detail_count > 0) {
        cop_spot_prefetch_extra(cop_store_spot(actions->store, run->node));
    }
    for (size_t i = 0; !run->ended && i < COP_MIN(run->row_count, MOST_ROWS); i++) {
        cop_row row = cop_run_rows(run)[i];
        cop_pool_block *block = cop_row_block(&actions->pools, row);
        unsigned pool = cop_row_pool(row);
        unsigned lane = cop_row_lane(row);
        COP_PREFETCH(&block->start[lane]);
        COP_PREFETCH(&block->rate[lane]);
        COP_PREFETCH(cop_row_header(&actions->pools, row));
        if (pool != COP_POOL_DETAILED) {
            COP_PREFETCH(cop_tween_value_at(block, pool, COP_TWEEN_WAY, lane));
            COP_PREFETCH(cop_tween_value_at(block, pool, COP_TWEEN_BASE, lane));
            COP_PREFETCH(cop_tween_value_at(block, pool, cop_tween_adds(pool) ? COP_TWEEN_LAST : COP_TWEEN_BASE, lane));
            cop_spot_prefetch(cop_store_spot(actions->store, run->node), (cop_lane_property)pool);
        }
    }
    return run->next;
}

static COP_INLINE cop_look_ahead cop_look_ahead_begin(const cop_actions *actions, const cop_run *first) {
    enum { SPACING = 3 };
    cop_look_ahead ahead = {first, first, first};
    for (size_t i = 0; i < SPACING; i++) {
        ahead.for_runs = prefetch_run(prefetch_run(prefetch_run(ahead.for_runs)));
        ahead.for_ops = prefetch_ops(actions, prefetch_ops(actions, ahead.for_ops));
        ahead.for_rows = prefetch_rows(actions, ahead.for_rows);
    }
    return ahead;
}

static COP_INLINE void cop_look_ahead_next(const cop_actions *actions, cop_look_ahead *ahead) {
    ahead->for_runs = prefetch_run(ahead->for_runs);
    ahead->for_ops = prefetch_ops(actions, ahead->for_ops);
    ahead->for_rows = prefetch_rows(actions, ahead->for_rows);
}

#endif
