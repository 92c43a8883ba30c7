/* The loops that move the rows of the pools on. They are built once for each width of lanes. */
#ifndef COP_MOTION_POOLS_LANES_H
#define COP_MOTION_POOLS_LANES_H

#include "motion/easing_lanes.h"
#include "motion/leaf.h"
#include "motion/tweens.h"
#include "scene/property_lanes.h"

/* A set of lanes within a block. */
typedef struct row_set {
    cop_pool_block *block;
    const cop_block_header *header;
    const uint32_t *nodes;
    unsigned first;
    unsigned active; /* A bit for each lane. */
} row_set;

static COP_INLINE cop_lanes eased_progress(row_set rows, const double now[COP_TIME_KINDS]) {
    const double *start = &rows.block->start[rows.first];
    const double *rate = &rows.block->rate[rows.first];
    cop_lanes progress = cop_lanes_progress(now[COP_GAME_TIME], start, rate);
    if (!COP_LIKELY(rows.header->real_time == 0)) {
        cop_lanes real_time = cop_lanes_mask_of((unsigned)rows.header->real_time >> rows.first);
        progress = cop_lanes_select(real_time, cop_lanes_progress(now[COP_REAL_TIME], start, rate), progress);
    }
    progress = cop_lanes_clamp(progress, cop_lanes_splat(0), cop_lanes_splat(1));
    return cop_ease_lanes(&rows.header->easing[rows.first], progress);
}

/* The same sums as cop_tween_show, for rows whose nodes are consecutive. Returns false, and does nothing, if a result
 * needs the care of a single setter. */
static COP_INLINE bool show_tweens_at_once(cop_store *store, row_set rows, unsigned property, cop_lanes eased) {
    cop_spot first = cop_store_spot(store, rows.header->first_node + rows.first);
    cop_lane_property column = (cop_lane_property)property;
    const float *way = cop_tween_value_at(rows.block, property, COP_TWEEN_WAY, rows.first);
    float *base = cop_tween_value_at(rows.block, property, COP_TWEEN_BASE, rows.first);
    float *last = cop_tween_value_at(rows.block, property, COP_TWEEN_LAST, rows.first);
    size_t parts = cop_tween_floats(property);
    cop_lanes shares[2] = {eased, eased};
    cop_lanes wanted[2] = {cop_lanes_mask_of(rows.active)};
    if (parts == 2) {
        cop_lanes_double(eased, shares);
        cop_lanes_double(wanted[0], wanted);
    }
    cop_lanes bases[2];
    cop_lanes values[2];
    COP_UNROLL
    for (size_t i = 0; i < parts; i++) {
        cop_lanes now = cop_spots_get(first, column, i);
        bases[i] = cop_lanes_load(&base[i * COP_LANES]);
        if (cop_tween_adds(property)) {
            cop_lanes lost = cop_lanes_sub(cop_lanes_load(&last[i * COP_LANES]), now);
            bases[i] = cop_lanes_sub(bases[i], cop_lanes_and(wanted[i], lost));
        }
        cop_lanes value = cop_lanes_mul_add(cop_lanes_load(&way[i * COP_LANES]), shares[i], bases[i]);
        values[i] = cop_lanes_select(wanted[i], value, now);
    }
    if (!cop_spots_set(first, column, values, rows.active)) {
        return false;
    }
    /* A row that is switched off may belong to a step that is paused, and so must keep its numbers. */
    size_t parts_to_keep = cop_tween_adds(property) ? parts : 0;
    COP_UNROLL
    for (size_t i = 0; i < parts_to_keep; i++) {
        size_t at = i * COP_LANES;
        cop_lanes_store(&base[at], bases[i]);
        cop_lanes_store(&last[at], cop_lanes_select(wanted[i], values[i], cop_lanes_load(&last[at])));
    }
    return true;
}

static COP_INLINE void show_tweens(cop_store *store, row_set rows, unsigned property, cop_lanes eased) {
    if (COP_LIKELY(rows.header->consecutive && show_tweens_at_once(store, rows, property, eased))) {
        return;
    }
    float shares[COP_LANES];
    cop_lanes_store(shares, eased);
    for (unsigned left = rows.active; left != 0; left &= left - 1) {
        size_t lane = cop_lowest_bit(left);
        cop_spot spot = cop_store_spot(store, rows.nodes[rows.first + lane]);
        cop_tween_show(spot, rows.block, property, rows.first + lane, shares[lane]);
    }
}

static COP_INLINE void show_detailed_steps(cop_store *store, row_set rows, cop_lanes eased) {
    const cop_detailed_block *block = (const cop_detailed_block *)rows.block;
    cop_lanes scaled =
        cop_lanes_mul_add(eased, cop_lanes_load(&block->scale[rows.first]), cop_lanes_load(&block->offset[rows.first]));
    float progress[COP_LANES];
    cop_lanes_store(progress, cop_lanes_clamp(scaled, cop_lanes_load(&block->low[rows.first]),
                                              cop_lanes_load(&block->high[rows.first])));
    for (unsigned left = rows.active; left != 0; left &= left - 1) {
        size_t lane = rows.first + cop_lowest_bit(left);
        cop_leaf_show(cop_store_spot(store, rows.nodes[lane]), block->op[lane], block->detail[lane],
                      progress[lane - rows.first]);
    }
}

static COP_INLINE void prefetch_block(const void *block, unsigned pool) {
    COP_UNROLL
    for (size_t at = 0; at < cop_pool_block_size(pool); at += COP_CACHE_LINE) {
        COP_PREFETCH((const char *)block + at);
    }
}

static COP_INLINE void prefetch_detailed_steps(row_set rows) {
    const cop_detailed_block *block = (const cop_detailed_block *)rows.block;
    for (unsigned left = rows.active; left != 0; left &= left - 1) {
        size_t lane = rows.first + cop_lowest_bit(left);
        COP_PREFETCH(block->op[lane]);
        COP_PREFETCH(&block->op[lane]->full.progress);
        COP_PREFETCH(block->detail[lane]);
        COP_PREFETCH(&block->detail[lane]->last);
    }
}

/* A pool is gone through some blocks at a time: first for their progress, and then to show it. One loop that did both
 * would be a longer chain of sums than a processor can overlap with the next. */
enum { BATCH_BLOCKS = 16, BATCH_SETS = BATCH_BLOCKS * COP_BLOCK_ROWS / COP_LANES };

typedef struct row_batch {
    cop_lanes eased[BATCH_SETS];
    uint32_t first_row[BATCH_SETS];
    unsigned active[BATCH_SETS];
} row_batch;

static COP_INLINE row_set row_set_at(const cop_pool *from, unsigned pool, size_t first_row, unsigned active) {
    size_t block = first_row / COP_BLOCK_ROWS;
    unsigned first = (size_t)COP_LANES == COP_BLOCK_ROWS ? 0 : (unsigned)(first_row % COP_BLOCK_ROWS);
    return (row_set){(cop_pool_block *)(void *)&from->blocks[block * cop_pool_block_size(pool)],
                     &from->headers.items[block], &from->nodes.items[block * COP_BLOCK_ROWS], first, active};
}

/* Works out the progress of the rows that are switched on, from the block at `next`. Returns how many sets there are.
 */
static COP_INLINE size_t fill_batch(const cop_pool *from, unsigned pool, const double now[COP_TIME_KINDS], bool paused,
                                    size_t next, row_batch *batch) {
    size_t count = 0;
    size_t ahead = next + (size_t)2 * BATCH_BLOCKS <= from->headers.count ? BATCH_BLOCKS : 0;
    for (size_t end = COP_MIN(next + BATCH_BLOCKS, from->headers.count); next < end; next++) {
        const cop_block_header *header = &from->headers.items[next];
        unsigned active = paused ? header->active & header->real_time : header->active;
        for (unsigned first = 0; first < COP_BLOCK_ROWS; first += COP_LANES) {
            row_set rows = row_set_at(from, pool, next * COP_BLOCK_ROWS + first, active >> first & COP_ALL_LANES);
            if (rows.active != 0) {
                prefetch_block(&from->blocks[(next + ahead) * cop_pool_block_size(pool)], pool);
                batch->first_row[count] = (uint32_t)(next * COP_BLOCK_ROWS + first);
                batch->active[count] = rows.active;
                batch->eased[count++] = eased_progress(rows, now);
            }
        }
    }
    return count;
}

/* Always inlined, so that each pool gets loops of its own. */
static COP_INLINE void advance_pool(cop_actions *actions, unsigned pool, bool paused, row_batch *batch) {
    enum { SETS_AHEAD = 2 };
    const double now[COP_TIME_KINDS] = {(double)actions->queue.wheels[COP_GAME_TIME].now,
                                        (double)actions->queue.wheels[COP_REAL_TIME].now};
    const cop_pool from = actions->pools.of[pool];
    cop_store *store = actions->store;
    for (size_t next = 0; next < from.headers.count; next += BATCH_BLOCKS) {
        size_t count = fill_batch(&from, pool, now, paused, next, batch);
        for (size_t i = 0; pool != COP_POOL_DETAILED && i < count; i++) {
            show_tweens(store, row_set_at(&from, pool, batch->first_row[i], batch->active[i]), pool, batch->eased[i]);
        }
        for (size_t i = 0; pool == COP_POOL_DETAILED && i < count + SETS_AHEAD; i++) {
            if (i < count) {
                prefetch_detailed_steps(row_set_at(&from, pool, batch->first_row[i], batch->active[i]));
            }
            if (i >= SETS_AHEAD) {
                size_t at = i - SETS_AHEAD;
                show_detailed_steps(store, row_set_at(&from, pool, batch->first_row[at], batch->active[at]),
                                    batch->eased[at]);
            }
        }
    }
}

static inline void advance_pools(cop_actions *actions, bool paused) {
    row_batch batch;
    advance_pool(actions, COP_PROPERTY_POSITION, paused, &batch);
    advance_pool(actions, COP_PROPERTY_ROTATION, paused, &batch);
    advance_pool(actions, COP_PROPERTY_SCALE, paused, &batch);
    advance_pool(actions, COP_PROPERTY_OPACITY, paused, &batch);
    advance_pool(actions, COP_POOL_DETAILED, paused, &batch);
}

#endif
