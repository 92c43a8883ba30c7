/* A node's life: making, state, retaining and destroying. */
#include "scene/life.h"

#include "scene/extra.h"
#include "scene/properties.h"
#include "scene/stage.h"

cop_vec2 cop_anchor_point(cop_anchor anchor) {
    unsigned cell = (unsigned)(anchor == COP_ANCHOR_DEFAULT ? COP_ANCHOR_CENTER : anchor) - COP_ANCHOR_TOP_LEFT;
    unsigned column = cell % 3;
    unsigned row = cell / 3;
    return (cop_vec2){(float)column / 2, (float)row / 2};
}

bool cop_node_def_check(cop_core *core, const cop_node_def *def, const char *call) {
    if (!cop_vec2_is_finite(def->position)) {
        return cop_error(core, call, "the position is not finite");
    }
    if (!cop_vec2_is_finite(def->scale) || !cop_vec2_is_finite(def->size) || !isfinite(def->rotation)) {
        return cop_error(core, call, "the scale, the size or the rotation is not finite");
    }
    if ((unsigned)def->anchor > COP_ANCHOR_BOTTOM_RIGHT) {
        return cop_error(core, call, "%d is not a cop_anchor", (int)def->anchor);
    }
    return true;
}

static bool fail_for_room(cop_store *store, const char *call) {
    if (store->live == COP_INDEX_LIMIT) {
        return cop_error(store->core, call, "an engine can have %d nodes", COP_INDEX_LIMIT - COP_BUILT_IN_NODES);
    }
    return cop_error_memory(store->core, call);
}

bool cop_node_make(cop_node parent, const cop_node_def *def, const char *call, cop_spot *spot) {
    static const cop_node_def defaults;
    def = def ? def : &defaults;
    cop_spot above;
    if (!cop_node_locate(parent, &above)) {
        cop_error_stale(parent.id, call, "parent");
        return false;
    }
    cop_store *store = above.store;
    if (!cop_node_def_check(store->core, def, call)) {
        return false;
    }
    if (cop_spot_state(above) & COP_STATE_DOOMED) {
        cop_error(store->core, call, "the parent is being destroyed");
        return false;
    }
    if (!cop_store_add(store, above.index, def->z, spot)) {
        fail_for_room(store, call);
        return false;
    }
    if (def->name && !cop_spot_set_name(*spot, def->name)) {
        cop_store_remove(store, spot->index, "was never made");
        return cop_error_memory(store->core, call);
    }
    /* The node is noted as new already. Defaults are left as they are, which spares the next flush some work. */
    cop_record *record = cop_record_of(*spot);
    store->columns.position[spot->index] = def->position;
    record->size = def->size;
    record->anchor = cop_anchor_point(def->anchor);
    record->flags = def->hidden ? COP_FLAG_HIDDEN : 0;
    if (def->scale.x != 0 || def->scale.y != 0) {
        cop_spot_set_scale(*spot, (cop_vec2){cop_or(def->scale.x, 1), cop_or(def->scale.y, 1)});
    }
    if (def->rotation != 0) {
        cop_spot_set_rotation(*spot, def->rotation);
    }
    if (cop_color_bits(def->tint) != 0) {
        cop_spot_set_tint(*spot, cop_color_from_def(def->tint, COP_WHITE));
    }
    return true;
}

cop_node cop_node_create(cop_node parent, const cop_node_def *def) {
    cop_spot spot;
    if (!cop_node_make(parent, def, __func__, &spot)) {
        return (cop_node){0};
    }
    return cop_store_handle(spot.store, spot.index);
}

cop_node cop_node_make_custom(cop_node parent, const cop_node_def *def, cop_node_type type, const cop_node_kind *kind,
                              cop_owned custom, const char *call) {
    cop_spot spot;
    if (!kind && type == COP_NODE_TYPE_CUSTOM) {
        cop_error(cop_core_of(parent.id), call, "the kind is null");
    } else if (cop_node_make(parent, def, call, &spot)) {
        if (cop_spot_set_custom(spot, custom)) {
            cop_record_of(spot)->type = (uint8_t)type;
            cop_spot_set_kind(spot, kind ? kind : cop_spot_kind(spot));
            return cop_store_handle(spot.store, spot.index);
        }
        cop_store_remove(spot.store, spot.index, "was never made");
        cop_error_memory(spot.store->core, call);
    }
    cop_drop(cop_core_of(parent.id), custom);
    return (cop_node){0};
}

cop_node cop_node_create_custom(cop_node parent, const cop_node_def *def, const cop_node_kind *kind, void *user,
                                cop_drop_fn drop) {
    return cop_node_make_custom(parent, def, COP_NODE_TYPE_CUSTOM, kind, (cop_owned){user, drop}, __func__);
}

void cop_node_destroy(cop_node node) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot)) {
        return;
    }
    if (cop_spot_flags(spot) & COP_FLAG_BUILT_IN) {
        cop_error(spot.store->core, __func__, "the node is the engine's own; use cop_node_destroy_children");
        return;
    }
    cop_stage_destroy(spot.store, spot.index, "has been destroyed");
}

void cop_node_destroy_children(cop_node node) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        for (cop_children it = cop_node_children(node); cop_children_next(&it);) {
            cop_node_destroy(it.node);
        }
    }
}

bool cop_node_is_alive(cop_node node) {
    cop_spot spot;
    return cop_node_locate(node, &spot);
}

cop_engine cop_node_engine(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? spot.store->core->engine : (cop_engine){0};
}

void *cop_node_add_state(cop_node node, size_t size, cop_drop_fn drop) {
    cop_spot spot;
    cop_extra *extra = cop_extra_require(node, __func__, &spot);
    if (!extra) {
        return NULL;
    }
    if (extra->state.user) {
        cop_error(spot.store->core, __func__, "the node has its state already; get it with cop_node_state");
        return NULL;
    }
    void *state = cop_take(spot.store->core, size);
    if (!state) {
        cop_error_memory(spot.store->core, __func__);
        return NULL;
    }
    extra->state = (cop_owned){state, drop};
    extra->state_size = size;
    return state;
}

void *cop_node_state(cop_node node) {
    cop_spot spot;
    const cop_extra *extra = cop_node_require(node, __func__, &spot) ? cop_record_of(spot)->extra : NULL;
    return extra ? extra->state.user : NULL;
}

void cop_node_retain(cop_node node) {
    cop_spot spot;
    cop_extra *extra = cop_extra_require(node, __func__, &spot);
    if (extra) {
        extra->retains++;
    }
}

void cop_node_release(cop_node node) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot)) {
        return;
    }
    cop_extra *extra = cop_record_of(spot)->extra;
    if (extra && extra->retains > 0) {
        extra->retains--;
    } else {
        cop_error(spot.store->core, __func__, "the node is not retained; to end a node, use cop_node_destroy");
    }
}

cop_node cop_autorelease_pool(cop_engine engine) {
    const cop_store *store = cop_module_find(engine, COP_MODULE_SCENE, __func__);
    return store ? store->pool : (cop_node){0};
}

cop_node cop_engine_root(cop_engine engine) {
    const cop_store *store = cop_module_find(engine, COP_MODULE_SCENE, __func__);
    return store ? store->root : (cop_node){0};
}

void cop_store_drain_pool(cop_store *store) {
    if (cop_store_child_count(store, cop_id_index(store->pool.id)) == 0) {
        return;
    }
    for (cop_children it = cop_node_children(store->pool); cop_children_next(&it);) {
        uint32_t index = cop_id_index(it.node.id);
        const cop_extra *extra = store->columns.record[index].extra;
        if (!extra || extra->retains == 0) {
            cop_stage_destroy(store, index,
                              "was in no scene when a frame ended, and died with the autorelease pool; give it a "
                              "parent, push it or retain it");
        }
    }
}

void cop_store_purge(cop_store *store) {
    /* Each is gone through once, so callbacks that make more nodes cannot keep it going. */
    const cop_node built_in[] = {store->notifications, store->pool, store->root};
    for (size_t i = 0; i < COP_COUNT_OF(built_in); i++) {
        for (cop_children it = cop_node_children(built_in[i]); cop_children_next(&it);) {
            cop_stage_destroy(store, cop_id_index(it.node.id), COP_FATE_PURGED);
        }
    }
    for (size_t i = 0; i < COP_COUNT_OF(built_in); i++) {
        cop_stage_set(store, cop_id_index(built_in[i].id), COP_STAGE_OUT);
    }
    for (size_t i = 0; i < COP_COUNT_OF(built_in); i++) {
        store->columns.record[cop_id_index(built_in[i].id)].flags |= COP_FLAG_DOOMED;
        cop_stage_clean_up(store, cop_id_index(built_in[i].id));
        cop_store_remove_children(store, cop_id_index(built_in[i].id));
    }
}
