/* Parents and children. */
#include "scene/tree.h"

#include "scene/family.h"
#include "scene/stage.h"

bool cop_store_is_within(const cop_store *store, uint32_t index, uint32_t ancestor) {
    if (cop_store_child_count(store, ancestor) == 0) {
        return index == ancestor;
    }
    while (index != ancestor && index != COP_TOP_NODE) {
        index = cop_store_parent(store, index);
    }
    return index == ancestor;
}

static const char *why_not_movable(cop_spot spot, cop_spot parent) {
    const cop_record *record = cop_record_of(spot);
    if (spot.store != parent.store) {
        return "the parent belongs to another engine";
    }
    if (record->flags & COP_FLAG_BUILT_IN) {
        return "the node is the engine's own";
    }
    if (record->flags & COP_FLAG_SCENE) {
        return "a scene cannot have a parent; push it, or use a plain node";
    }
    if ((record->flags & COP_FLAG_DYING) || (record->state & COP_STATE_DOOMED)) {
        return "the node is being destroyed";
    }
    if (cop_spot_state(parent) & COP_STATE_DOOMED) {
        return "the parent is being destroyed";
    }
    return cop_store_is_within(spot.store, parent.index, spot.index)
               ? "the parent is the node itself, or lies beneath it"
               : NULL;
}

bool cop_node_set_parent(cop_node node, cop_node parent) {
    cop_spot spot;
    cop_spot above;
    if (!cop_node_require(node, __func__, &spot)) {
        return false;
    }
    if (!cop_node_locate(parent, &above)) {
        return parent.id ? cop_error_stale_for(spot.store->core, parent.id, __func__, "parent")
                         : cop_error(spot.store->core, __func__,
                                     "the parent is null; to take a node out of its "
                                     "scene, move it to cop_autorelease_pool");
    }
    if (above.store == spot.store && above.index == cop_spot_parent(spot).index) {
        return true;
    }
    const char *problem = why_not_movable(spot, above);
    if (problem) {
        return cop_error(spot.store->core, __func__, "%s", problem);
    }
    if (!cop_store_move(spot.store, spot.index, above.index)) {
        return cop_error_memory(spot.store->core, __func__);
    }
    cop_stage_update(spot.store, spot.index);
    return true;
}

cop_node cop_node_parent(cop_node node) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot) || cop_spot_is_layer(spot)) {
        return (cop_node){0};
    }
    return cop_store_handle(spot.store, cop_spot_parent(spot).index);
}

cop_node cop_node_scene(cop_node node) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        for (uint32_t index = spot.index; index != COP_TOP_NODE; index = cop_store_parent(spot.store, index)) {
            if (spot.store->columns.record[index].flags & COP_FLAG_SCENE) {
                return cop_store_handle(spot.store, index);
            }
        }
    }
    return (cop_node){0};
}

size_t cop_node_child_count(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_store_child_count(spot.store, spot.index) : 0;
}

/* What a cop_children holds. While no child has changed its place it goes on from `place`, and otherwise finds that
 * again by `order`. */
typedef struct cursor {
    cop_node parent;
    uint64_t order; /* The least that the next child can have. */
    uint32_t place, layout, arrivals;
} cursor;

cop_children cop_node_children(cop_node node) {
    cop_children children = {0};
    cop_spot spot;
    const cop_family *family = cop_node_require(node, __func__, &spot) ? cop_family_of(spot.store, spot.index) : NULL;
    if (family) {
        cop_family_tidy(spot.store, spot.index);
        cursor at = {.parent = node, .layout = family->layout, .arrivals = family->arrivals};
        _Static_assert(sizeof at <= sizeof children.opaque, "the cursor fits");
        memcpy(children.opaque, &at, sizeof at);
    }
    return children;
}

bool cop_children_next(cop_children *children) {
    if (!children) {
        return false;
    }
    cursor at;
    cop_spot spot;
    memcpy(&at, children->opaque, sizeof at);
    children->node = (cop_node){0};
    cop_family *family = cop_node_locate(at.parent, &spot) ? cop_family_of(spot.store, spot.index) : NULL;
    if (!family) {
        return false;
    }
    uint64_t least = 0;
    if (at.layout != family->layout) {
        at.place = 0;
        at.layout = family->layout;
        least = at.order;
    }
    /* Those that were there at the start, and have kept their z, are still in order among themselves. */
    for (at.place = cop_family_next_live(family, at.place); at.place < family->count;
         at.place = cop_family_next_live(family, at.place + 1)) {
        uint32_t child = family->children[at.place];
        cop_rank rank = spot.store->columns.rank[child];
        if (rank.arrival < at.arrivals && cop_rank_order(rank) >= least) {
            at.place++;
            at.order = cop_rank_order(rank) + 1;
            memcpy(children->opaque, &at, sizeof at);
            children->node = cop_store_handle(spot.store, child);
            return true;
        }
    }
    return false;
}
