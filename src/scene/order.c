/* Compares where two nodes come in the draw order, without walking the tree. */
#include "scene/family.h"
#include "scene/tree.h"
#include "scene/y_sort.h"

cop_standing cop_store_standing(const cop_store *store, uint32_t index) {
    cop_standing standing = {.index = index};
    bool has_global_z = false;
    for (cop_spot spot = cop_store_spot(store, index); spot.index != COP_TOP_NODE; spot = cop_spot_parent(spot)) {
        if (!has_global_z && (cop_spot_flags(spot) & COP_FLAG_GLOBAL_Z)) {
            standing.global_z = cop_spot_own_global_z(spot);
            has_global_z = true;
        }
        standing.in_hud |= standing.depth > 0 && (cop_spot_flags(spot) & COP_FLAG_CAMERA);
        standing.layer = spot.index;
        standing.depth++;
    }
    return standing;
}

/* Where the ways down to two different nodes part. */
typedef struct junction {
    uint32_t ancestor;
    uint32_t towards_a, towards_b; /* Its children, or COP_NO_NODE for a node that is the ancestor itself. */
} junction;

static junction junction_of(const cop_store *store, cop_standing a, cop_standing b) {
    junction found = {.towards_a = COP_NO_NODE, .towards_b = COP_NO_NODE};
    while (a.index != b.index) {
        bool a_is_deeper = a.depth >= b.depth;
        cop_standing *deeper = a_is_deeper ? &a : &b;
        *(a_is_deeper ? &found.towards_a : &found.towards_b) = deeper->index;
        deeper->index = cop_store_parent(store, deeper->index);
        deeper->depth--;
    }
    found.ancestor = a.index;
    return found;
}

bool cop_store_comes_before(const cop_store *store, uint32_t a, uint32_t b) {
    junction at = junction_of(store, cop_store_standing(store, a), cop_store_standing(store, b));
    const cop_rank *ranks = store->columns.rank;
    return at.towards_b != COP_NO_NODE &&
           (at.towards_a == COP_NO_NODE || ranks[at.towards_a].place < ranks[at.towards_b].place);
}

/* The HUDs under the root lie between the scenes and the notification node. */
static uint64_t layer_order(const cop_store *store, cop_standing node) {
    bool over_scenes = node.in_hud && node.layer == cop_id_index(store->root.id);
    return cop_rank_order(over_scenes ? (cop_rank){.z = INT32_MAX - 1} : store->columns.rank[node.layer]);
}

bool cop_store_is_in_front(const cop_store *store, cop_standing a, cop_standing b) {
    if (a.layer != b.layer) {
        return layer_order(store, a) > layer_order(store, b);
    }
    if (a.in_hud != b.in_hud) {
        return a.in_hud;
    }
    if (a.global_z != b.global_z || a.index == b.index) {
        return a.global_z > b.global_z;
    }
    junction at = junction_of(store, a, b);
    if (cop_spot_flags(cop_store_spot(store, at.ancestor)) & COP_FLAG_Y_SORTING) {
        uint64_t order_a = cop_y_sort_order(store, at.ancestor, a.index);
        uint64_t order_b = cop_y_sort_order(store, at.ancestor, b.index);
        if (order_a != order_b) {
            return order_a > order_b;
        }
    }
    const cop_rank *ranks = store->columns.rank;
    if (at.towards_b == COP_NO_NODE) {
        return ranks[at.towards_a].z >= 0;
    }
    if (at.towards_a == COP_NO_NODE) {
        return ranks[at.towards_b].z < 0;
    }
    return cop_rank_order(ranks[at.towards_a]) > cop_rank_order(ranks[at.towards_b]);
}

float cop_node_global_z(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_store_standing(spot.store, spot.index).global_z : 0;
}
