/* The setters for many nodes at once. */
#include "scene/properties.h"

typedef bool (*item_fn)(cop_spot spot, void *values, size_t i);
typedef size_t (*run_fn)(cop_spot spot, const cop_node *nodes, const void *values, size_t i, size_t count);

COP_COLD static bool refuse(const cop_node *nodes, size_t count, size_t first_bad, size_t bad, const char *call) {
    cop_node node = nodes[first_bad];
    cop_core *core = cop_core_of(node.id);
    for (size_t i = 0; i < count && !core; i++) {
        core = cop_core_of(nodes[i].id);
    }
    return cop_error(core, call, "%zu of the nodes were skipped; the first, at index %zu, has a %s", bad, first_bad,
                     cop_node_is_alive(node) ? "bad value" : "stale handle");
}

/* Whether the nodes are alive and have the indices from `first` on, as those that were made together usually do, and
 * their values are smaller than `limit`. */
static COP_INLINE bool is_good_block(cop_spot first, const cop_node *nodes, const float *values, size_t floats,
                                     float limit) {
    static const uint32_t steps[COP_LANES] = {0, 1, 2, 3};
    const uint32_t *generations = &first.store->columns.generation[first.index];
    uint32_t high_half = (uint32_t)(cop_id_make(first.store->core, first.index, 0) >> 32);
    cop_lanes places = cop_lanes_add_bits(cop_lanes_splat_bits(high_half), cop_lanes_load(steps));
    cop_lanes good = cop_lanes_splat_bits(UINT32_MAX);
    cop_lanes dead = cop_lanes_splat_bits(0);
    COP_UNROLL
    for (size_t i = 0; i < COP_NODE_BLOCK; i += COP_LANES) {
        cop_lanes first_two = cop_lanes_load(&nodes[i]);
        cop_lanes last_two = cop_lanes_load(&nodes[i + 2]);
        cop_lanes living = cop_lanes_load(&generations[i]);
        good = cop_lanes_and(good, cop_lanes_same_bits(cop_lanes_evens(first_two, last_two), living));
        good = cop_lanes_and(good, cop_lanes_same_bits(cop_lanes_odds(first_two, last_two), places));
        dead = cop_lanes_add_bits(dead, cop_lanes_same_bits(living, cop_lanes_splat_bits(0)));
        places = cop_lanes_add_bits(places, cop_lanes_splat_bits(COP_LANES));
    }
    /* If only their sum is too large, the values are just set one by one. */
    cop_lanes sum = cop_lanes_splat(0);
    COP_UNROLL
    for (size_t i = 0; i < COP_NODE_BLOCK * floats; i += COP_LANES) {
        sum = cop_lanes_add(sum, cop_lanes_abs(cop_lanes_load(&values[i])));
    }
    good = cop_lanes_and(good, cop_lanes_less(sum, cop_lanes_splat(limit)));
    return cop_lanes_signs(good) == COP_ALL_LANES && !cop_lanes_signs(dead);
}

/* Sets a block at a time, from `spot` on, for as long as the blocks are the given nodes and the values are good. A
 * value is `floats` floats, each smaller than `limit`. Returns how many it set. */
static COP_INLINE size_t set_run(cop_spot spot, void *column, size_t floats, float limit, unsigned change,
                                 const cop_node *nodes, const void *values, size_t count) {
    cop_columns *columns = &spot.store->columns;
    size_t done = 0;
    count = COP_MIN(count, columns->count - spot.index);
    for (; done + COP_NODE_BLOCK <= count; done += COP_NODE_BLOCK) {
        uint32_t first = spot.index + (uint32_t)done;
        const float *from = (const float *)values + done * floats;
        if (!is_good_block(cop_store_spot(spot.store, first), &nodes[done], from, floats, limit)) {
            break;
        }
        memcpy((float *)column + first * floats, from, COP_NODE_BLOCK * floats * sizeof *from);
        uint16_t *changes = &columns->changes[first];
        for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
            changes[i] |= (uint16_t)change;
        }
        cop_columns_note_block(columns, first / COP_NODE_BLOCK);
    }
    return done;
}

static COP_INLINE size_t set_position_run(cop_spot spot, const cop_node *nodes, const void *values, size_t i,
                                          size_t count) {
    return set_run(spot, spot.store->columns.position, 2, INFINITY, COP_CHANGE_POSITION, &nodes[i],
                   (const cop_vec2 *)values + i, count - i);
}

static COP_INLINE size_t set_rotation_run(cop_spot spot, const cop_node *nodes, const void *values, size_t i,
                                          size_t count) {
    return set_run(spot, spot.store->columns.rotation, 1, COP_MAX_QUICK_DEGREES, COP_CHANGE_ROTATION, &nodes[i],
                   (const float *)values + i, count - i);
}

/* Always inlined, so that each caller gets a loop of its own with its functions inside it. `run` may be null. */
static COP_INLINE bool for_each(const cop_node *nodes, const void *values, size_t count, item_fn fn, run_fn run,
                                const char *call) {
    if (count > 0 && (!nodes || !values)) {
        return cop_error(nodes ? cop_core_of(nodes[0].id) : NULL, call, "an array is null");
    }
    size_t bad = 0;
    size_t first_bad = 0;
    for (size_t i = 0; i < count; i++) {
        cop_spot spot;
        if (!COP_LIKELY(cop_node_locate(nodes[i], &spot) && fn(spot, (void *)values, i))) {
            first_bad = bad++ == 0 ? i : first_bad;
        } else if (run && ++spot.index % COP_NODE_BLOCK == 0) {
            i += run(spot, nodes, values, i + 1, count);
        }
    }
    return bad == 0 || refuse(nodes, count, first_bad, bad, call);
}

static COP_INLINE bool set_position(cop_spot spot, void *values, size_t i) {
    return cop_spot_set_position(spot, ((const cop_vec2 *)values)[i]);
}

static COP_INLINE bool set_rotation(cop_spot spot, void *values, size_t i) {
    return cop_spot_set_rotation(spot, ((const float *)values)[i]);
}

static COP_INLINE bool set_scale(cop_spot spot, void *values, size_t i) {
    return cop_spot_set_scale(spot, ((const cop_vec2 *)values)[i]);
}

static COP_INLINE bool set_opacity(cop_spot spot, void *values, size_t i) {
    return cop_spot_set_opacity(spot, ((const float *)values)[i]);
}

static COP_INLINE bool set_tint(cop_spot spot, void *values, size_t i) {
    return cop_spot_set_tint(spot, ((const cop_color *)values)[i]);
}

static COP_INLINE bool set_z(cop_spot spot, void *values, size_t i) {
    return cop_spot_set_z(spot, ((const int32_t *)values)[i]);
}

static COP_INLINE bool get_position(cop_spot spot, void *values, size_t i) {
    ((cop_vec2 *)values)[i] = cop_spot_position(spot);
    return true;
}

bool cop_nodes_set_positions(const cop_node *nodes, const cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, set_position, set_position_run, __func__);
}

bool cop_nodes_set_rotations(const cop_node *nodes, const float *values, size_t count) {
    return for_each(nodes, values, count, set_rotation, set_rotation_run, __func__);
}

bool cop_nodes_set_scales(const cop_node *nodes, const cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, set_scale, NULL, __func__);
}

bool cop_nodes_set_opacities(const cop_node *nodes, const float *values, size_t count) {
    return for_each(nodes, values, count, set_opacity, NULL, __func__);
}

bool cop_nodes_set_tints(const cop_node *nodes, const cop_color *values, size_t count) {
    return for_each(nodes, values, count, set_tint, NULL, __func__);
}

bool cop_nodes_set_z(const cop_node *nodes, const int32_t *values, size_t count) {
    return for_each(nodes, values, count, set_z, NULL, __func__);
}

bool cop_nodes_positions(const cop_node *nodes, cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, get_position, NULL, __func__);
}
