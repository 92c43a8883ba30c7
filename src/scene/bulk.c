/* The setters and getters for many nodes at once. */
#include "scene/properties.h"

typedef bool (*item_fn)(cop_spot spot, void *values, size_t i);

COP_COLD static bool refuse(const cop_node *nodes, size_t count, size_t first_bad, size_t bad, const char *call) {
    cop_node node = nodes[first_bad];
    cop_core *core = cop_core_of(node.id);
    for (size_t i = 0; i < count && !core; i++) {
        core = cop_core_of(nodes[i].id);
    }
    return cop_error(core, call, "%zu of the nodes were skipped; the first, at index %zu, has a %s", bad, first_bad,
                     cop_node_is_alive(node) ? "bad value" : "stale handle");
}

/* Always inlined, so that each caller gets a loop of its own with its functions inside it. `blocks` is the change that
 * cop_kernels::set_blocks can make for it, or 0. */
static COP_INLINE bool for_each(const cop_node *nodes, const void *values, size_t count, item_fn fn, unsigned blocks,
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
        } else if (blocks && ++spot.index % COP_NODE_BLOCK == 0) {
            i += spot.store->kernels.set_blocks(spot, blocks, nodes, values, i + 1, count);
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

static COP_INLINE bool get_rotation(cop_spot spot, void *values, size_t i) {
    ((float *)values)[i] = cop_spot_rotation(spot);
    return true;
}

static COP_INLINE bool get_scale(cop_spot spot, void *values, size_t i) {
    ((cop_vec2 *)values)[i] = cop_spot_scale(spot);
    return true;
}

static COP_INLINE bool get_opacity(cop_spot spot, void *values, size_t i) {
    ((float *)values)[i] = cop_spot_opacity(spot);
    return true;
}

static COP_INLINE bool get_tint(cop_spot spot, void *values, size_t i) {
    ((cop_color *)values)[i] = cop_spot_tint(spot);
    return true;
}

static COP_INLINE bool get_z(cop_spot spot, void *values, size_t i) {
    ((int32_t *)values)[i] = cop_spot_z(spot);
    return true;
}

bool cop_nodes_set_positions(const cop_node *nodes, const cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, set_position, COP_CHANGE_POSITION, __func__);
}

bool cop_nodes_set_rotations(const cop_node *nodes, const float *values, size_t count) {
    return for_each(nodes, values, count, set_rotation, COP_CHANGE_ROTATION, __func__);
}

bool cop_nodes_set_scales(const cop_node *nodes, const cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, set_scale, 0, __func__);
}

bool cop_nodes_set_opacities(const cop_node *nodes, const float *values, size_t count) {
    return for_each(nodes, values, count, set_opacity, 0, __func__);
}

bool cop_nodes_set_tints(const cop_node *nodes, const cop_color *values, size_t count) {
    return for_each(nodes, values, count, set_tint, 0, __func__);
}

bool cop_nodes_set_z(const cop_node *nodes, const int32_t *values, size_t count) {
    return for_each(nodes, values, count, set_z, 0, __func__);
}

bool cop_nodes_positions(const cop_node *nodes, cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, get_position, 0, __func__);
}

bool cop_nodes_rotations(const cop_node *nodes, float *values, size_t count) {
    return for_each(nodes, values, count, get_rotation, 0, __func__);
}

bool cop_nodes_scales(const cop_node *nodes, cop_vec2 *values, size_t count) {
    return for_each(nodes, values, count, get_scale, 0, __func__);
}

bool cop_nodes_opacities(const cop_node *nodes, float *values, size_t count) {
    return for_each(nodes, values, count, get_opacity, 0, __func__);
}

bool cop_nodes_tints(const cop_node *nodes, cop_color *values, size_t count) {
    return for_each(nodes, values, count, get_tint, 0, __func__);
}

bool cop_nodes_z(const cop_node *nodes, int32_t *values, size_t count) {
    return for_each(nodes, values, count, get_z, 0, __func__);
}
