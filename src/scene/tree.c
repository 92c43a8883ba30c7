/* Parents, children, look-up and order. */
#include "scene/tree.h"

#include "scene/stage.h"

static bool is_within(const cop_store *store, uint32_t index, uint32_t ancestor) {
    if (!store->records.items[ancestor].children) {
        return index == ancestor;
    }
    while (index != ancestor && index != COP_TOP_NODE) {
        index = cop_store_parent(store, index);
    }
    return index == ancestor;
}

static const char *why_not_movable(cop_spot spot, cop_spot parent) {
    const cop_record *record = cop_spot_record(spot);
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
    if (cop_spot_record(parent)->state & COP_STATE_DOOMED) {
        return "the parent is being destroyed";
    }
    return is_within(spot.store, parent.index, spot.index) ? "the parent is the node itself, or lies beneath it" : NULL;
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
    if (above.store == spot.store && above.index == spot.family->owner) {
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
    if (!cop_node_require(node, __func__, &spot) || spot.family->owner == COP_TOP_NODE) {
        return (cop_node){0};
    }
    return cop_store_handle(spot.store, spot.family->owner);
}

cop_node cop_node_scene(cop_node node) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        for (uint32_t index = spot.index; index != COP_TOP_NODE; index = cop_store_parent(spot.store, index)) {
            if (spot.store->records.items[index].flags & COP_FLAG_SCENE) {
                return cop_store_handle(spot.store, index);
            }
        }
    }
    return (cop_node){0};
}

size_t cop_node_child_count(cop_node node) {
    cop_spot spot;
    const cop_family *children = cop_node_require(node, __func__, &spot) ? cop_spot_record(spot)->children : NULL;
    return children ? children->live : 0;
}

/* What a cop_children holds. While no row has moved it goes on from `row`, and otherwise finds its place by `order`. */
typedef struct cursor {
    cop_node parent;
    uint64_t order; /* The least that the next child can have. */
    uint32_t row, layout, arrivals;
} cursor;

cop_children cop_node_children(cop_node node) {
    cop_children children = {0};
    cop_spot spot;
    cop_family *family = cop_node_require(node, __func__, &spot) ? cop_spot_record(spot)->children : NULL;
    if (family) {
        cop_family_tidy(spot.store, family);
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
    cop_family *family = cop_node_locate(at.parent, &spot) ? cop_spot_record(spot)->children : NULL;
    if (!family) {
        return false;
    }
    if (at.layout != family->layout) {
        cop_family_tidy(spot.store, family);
        at.row = cop_family_seek(family, at.order);
        at.layout = family->layout;
    }
    uint32_t row = cop_family_next_live(family, at.row);
    while (row < family->count && (uint32_t)family->order[row] >= at.arrivals) {
        row = cop_family_next_live(family, row + 1);
    }
    if (row >= family->count) {
        return false;
    }
    at.row = row + 1;
    at.order = family->order[row] + 1;
    memcpy(children->opaque, &at, sizeof at);
    children->node = family->node[row];
    return true;
}

cop_node cop_node_find(cop_node node, const char *name) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot) || !name) {
        return (cop_node){0};
    }
    cop_store *store = spot.store;
    for (uint32_t index = spot.index; index != COP_NO_NODE; index = cop_store_next(store, spot.index, index)) {
        const cop_record *record = &store->records.items[index];
        if (index != spot.index && record->extra && record->extra->name && strcmp(record->extra->name, name) == 0) {
            return cop_store_handle(store, index);
        }
    }
    return (cop_node){0};
}

cop_standing cop_store_standing(const cop_store *store, uint32_t index) {
    cop_standing standing = {.index = index};
    bool has_global_z = false;
    for (; index != COP_TOP_NODE; index = cop_store_parent(store, index)) {
        const cop_record *record = &store->records.items[index];
        if (!has_global_z && (record->flags & COP_FLAG_GLOBAL_Z)) {
            standing.global_z = record->extra->global_z;
            has_global_z = true;
        }
        standing.in_hud |= standing.depth > 0 && (record->flags & COP_FLAG_CAMERA);
        standing.layer = index;
        standing.depth++;
    }
    return standing;
}

static uint64_t order_of(const cop_store *store, uint32_t index) {
    cop_slot slot = store->slots.items[index];
    return slot.family->order[slot.row];
}

/* The ancestor of `node` at `depth`, or the node itself if it is no deeper. */
static uint32_t ancestor_at(const cop_store *store, cop_standing node, uint32_t depth) {
    for (; node.depth > depth; node.depth--) {
        node.index = cop_store_parent(store, node.index);
    }
    return node.index;
}

/* The HUDs under the root lie between the scenes and the notification node. */
static uint64_t layer_order(const cop_store *store, cop_standing node) {
    bool over_scenes = node.in_hud && node.layer == cop_id_index(store->root.id);
    return over_scenes ? cop_order_make(INT32_MAX - 1, 0) : order_of(store, node.layer);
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
    uint32_t above_a = ancestor_at(store, a, b.depth);
    uint32_t above_b = ancestor_at(store, b, a.depth);
    if (above_a == b.index) {
        return cop_order_z(order_of(store, ancestor_at(store, a, b.depth + 1))) >= 0;
    }
    if (above_b == a.index) {
        return cop_order_z(order_of(store, ancestor_at(store, b, a.depth + 1))) < 0;
    }
    while (store->slots.items[above_a].family != store->slots.items[above_b].family) {
        above_a = cop_store_parent(store, above_a);
        above_b = cop_store_parent(store, above_b);
    }
    return order_of(store, above_a) > order_of(store, above_b);
}

float cop_node_global_z(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_store_standing(spot.store, spot.index).global_z : 0;
}
