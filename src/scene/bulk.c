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

/* Sets a block of rows at a time, from `spot` on, for as long as they are the given nodes and the values are good. A
 * value is `floats` floats, each smaller than `limit`. Returns how many it set. */
static COP_INLINE size_t set_run(cop_spot spot, void *column, size_t floats, float limit, const cop_node *nodes,
                                 const void *values, size_t count) {
    const cop_family family = *spot.family; /* A copy that the stores below cannot alias. */
    const float *from = values;
    float *to = (float *)column + spot.row * floats;
    size_t done = 0;
    count = COP_MIN(count, family.count - spot.row);
    for (; done + COP_LANES <= count && cop_family_has_run(&family, spot.row + done, &nodes[done]); done += COP_LANES) {
        cop_lanes first = cop_lanes_load(&from[done * floats]);
        cop_lanes last = cop_lanes_load(&from[(done + COP_LANES) * floats - COP_LANES]);
        if (!cop_lanes_are_within(first, last, limit)) {
            break;
        }
        cop_lanes_store(&to[done * floats], first);
        cop_lanes_store(&to[(done + COP_LANES) * floats - COP_LANES], last);
    }
    return done;
}

static COP_INLINE size_t set_position_run(cop_spot spot, const cop_node *nodes, const void *values, size_t i,
                                          size_t count) {
    return set_run(spot, spot.family->position, 2, INFINITY, &nodes[i], (const cop_vec2 *)values + i, count - i);
}

static COP_INLINE size_t set_rotation_run(cop_spot spot, const cop_node *nodes, const void *values, size_t i,
                                          size_t count) {
    return set_run(spot, spot.family->rotation, 1, COP_MAX_QUICK_DEGREES, &nodes[i], (const float *)values + i,
                   count - i);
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
        } else if (run && i + 1 < count && COP_SAME(spot.family->node[spot.row + 1], nodes[i + 1])) {
            spot.row++;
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
    ((cop_vec2 *)values)[i] = spot.family->position[spot.row];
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
