/* Sets the positions or the rotations of whole blocks of nodes. It is compiled once for each width of lanes. Only
 * `scene` may use it. */
#ifndef COP_SCENE_BULK_LANES_H
#define COP_SCENE_BULK_LANES_H

#include "base/simd.h"
#include "scene/store.h"

/* Whether the nodes are alive and have the indices from `first` on, as those that were made together usually do. */
static COP_INLINE bool is_block(const uint32_t *generations, uint32_t engine, uint32_t first, const cop_node *nodes) {
    cop_lanes high_halves = cop_lanes_count_from(engine | first);
    cop_lanes good = cop_lanes_splat_bits(UINT32_MAX);
    cop_lanes dead = cop_lanes_splat_bits(0);
    COP_UNROLL
    for (size_t i = 0; i < COP_NODE_BLOCK; i += COP_LANES) {
        cop_lanes first_two = cop_lanes_load_groups(&nodes[i], COP_GROUP * sizeof *nodes);
        cop_lanes last_two = cop_lanes_load_groups(&nodes[i + 2], COP_GROUP * sizeof *nodes);
        cop_lanes living = cop_lanes_load(&generations[first + i]);
        good = cop_lanes_and(good, cop_lanes_same_bits(cop_lanes_evens(first_two, last_two), living));
        good = cop_lanes_and(good, cop_lanes_same_bits(cop_lanes_odds(first_two, last_two), high_halves));
        dead = cop_lanes_add_bits(dead, cop_lanes_same_bits(living, cop_lanes_splat_bits(0)));
        high_halves = cop_lanes_add_bits(high_halves, cop_lanes_splat_bits(COP_LANES));
    }
    return cop_lanes_signs(good) == COP_ALL_LANES && !cop_lanes_signs(dead);
}

/* Copies `count` floats, unless one is not smaller than `limit`. If only their sum is too large, the caller just sets
 * them one by one. */
static COP_INLINE bool copy_if_within(float *to, const float *from, size_t count, float limit) {
    cop_lanes values[2 * COP_NODE_BLOCK / COP_LANES];
    cop_lanes sum = cop_lanes_splat(0);
    COP_UNROLL
    for (size_t i = 0; i < count / COP_LANES; i++) {
        values[i] = cop_lanes_load(&from[i * COP_LANES]);
        sum = cop_lanes_add(sum, cop_lanes_abs(values[i]));
    }
    if (cop_lanes_signs(cop_lanes_less(sum, cop_lanes_splat(limit))) != COP_ALL_LANES) {
        return false;
    }
    COP_UNROLL
    for (size_t i = 0; i < count / COP_LANES; i++) {
        cop_lanes_store(&to[i * COP_LANES], values[i]);
    }
    return true;
}

/* A value is `floats` floats. */
static COP_INLINE size_t set_blocks_of(cop_spot spot, unsigned change, float *column, size_t floats, float limit,
                                       const cop_node *nodes, const float *values, size_t count) {
    cop_columns *columns = &spot.store->columns;
    uint32_t engine = (uint32_t)(cop_id_make(spot.store->core, 0, 0) >> 32);
    size_t done = 0;
    count = COP_MIN(count, columns->count - spot.index);
    for (uint32_t first = spot.index; done + COP_NODE_BLOCK <= count; done += COP_NODE_BLOCK, first += COP_NODE_BLOCK) {
        if (!is_block(columns->generation, engine, first, &nodes[done]) ||
            !copy_if_within(&column[first * floats], &values[done * floats], COP_NODE_BLOCK * floats, limit)) {
            break;
        }
        uint16_t *changes = &columns->changes[first];
        for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
            changes[i] |= (uint16_t)change;
        }
        cop_columns_note_block(columns, first / COP_NODE_BLOCK);
    }
    return done;
}

static inline size_t set_blocks(cop_spot spot, unsigned change, const cop_node *nodes, const void *values, size_t from,
                                size_t count) {
    const cop_columns *columns = &spot.store->columns;
    if (change == COP_CHANGE_POSITION) {
        return set_blocks_of(spot, COP_CHANGE_POSITION, (float *)columns->position, 2, INFINITY, &nodes[from],
                             (const float *)values + 2 * from, count - from);
    }
    return set_blocks_of(spot, COP_CHANGE_ROTATION, columns->rotation, 1, COP_MAX_QUICK_DEGREES, &nodes[from],
                         (const float *)values + from, count - from);
}

#endif
