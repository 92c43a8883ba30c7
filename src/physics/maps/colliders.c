/* Gives a map's layer a body, and keeps its colliders in line with the layer.
 *
 * A change only marks the patches that it touches. The next step or query plans them all, and then, when nothing can
 * fail any more, applies the plans. */
#include "nodes/map/layer_check.h"
#include "physics/bodies/body.h"
#include "physics/maps/source.h"

static const char out_of_memory[] = "out of memory";

static cop_collider_data *living(const cop_map_source *source, cop_collider collider) {
    return cop_table_get(&source->body->base.physics->collider_handles, collider.id);
}

static void mark_chunk(void *user, cop_cell_rect cells, const cop_tile *tiles) {
    cop_map_source *source = user;
    (void)tiles;
    cop_patch_key key = {.type = COP_PATCH_CHUNK, .corner = cop_chunk_corner((cop_cell){cells.x, cells.y})};
    source->all_stale |= !cop_map_patch_mark(source, key);
}

static void layer_changed(void *user, const cop_cell_rect *cells) {
    cop_map_source *source = user;
    if (cells) {
        cop_layer_each_chunk(source->shapes.layer, cop_plan_neighbourhood(&source->shapes, *cells), mark_chunk, source);
    } else {
        cop_layer_shapes_forget(&source->shapes);
        source->all_stale = true;
    }
    if (!source->in_changed.back) {
        cop_link_insert(&source->body->world->changed_maps, &source->in_changed, source, NULL);
    }
}

/* A shared collider that the game has destroyed comes back whole. */
static bool mark_all_if_need_be(cop_map_source *source) {
    for (int role = 0; role < COP_ROLES; role++) {
        if (!COP_IS_NULL(source->shared[role]) && !living(source, source->shared[role])) {
            source->shared[role] = (cop_collider){0};
            source->all_stale = true;
        }
    }
    if (source->all_stale) {
        source->all_stale = false;
        cop_layer_each_chunk(source->shapes.layer, source->shapes.layer->cells, mark_chunk, source);
        for (const cop_link *link = source->all; link; link = link->next) {
            cop_map_patch_mark_existing(source, link->pair);
        }
    }
    return !source->all_stale;
}

static bool plan_objects(cop_map_source *source) {
    cop_core *core = source->shapes.core;
    const cop_map_layer *info = source->shapes.layer->data->info;
    COP_ARRAY(cop_map_figure) figures = {0};
    bool good = cop_array_reserve(core, &figures, info->object_count);
    for (size_t i = 0; i < info->object_count && good; i++) {
        cop_map_figure *figure = &figures.items[figures.count++];
        cop_layer_shapes_of_object(&source->shapes, &info->objects[i], figure);
        if (figure->alone != COP_ROLE_NONE) {
            cop_map_patch *patch = cop_map_patch_mark(source, (cop_patch_key){.type = COP_PATCH_LONE_OBJECT,
                                                                              .object_id = info->objects[i].id,
                                                                              .role = figure->alone});
            good = patch != NULL;
            if (patch) {
                cop_plan_lone_object(&source->planner, figure, patch->planned);
            }
        }
    }
    cop_map_patch *merged = good ? cop_map_patch_mark(source, (cop_patch_key){.type = COP_PATCH_MERGED_OBJECTS}) : NULL;
    for (uint32_t i = 0; i < figures.count && merged; i++) {
        if (figures.items[i].alone == COP_ROLE_NONE) {
            cop_plan_merged_object(&source->planner, &figures.items[i], merged->planned);
        }
    }
    if (merged) {
        cop_plan_finish(&source->planner, merged->planned);
    }
    for (uint32_t i = 0; i < figures.count; i++) {
        cop_map_figure_free(core, &figures.items[i]);
    }
    cop_array_free(core, &figures);
    return merged != NULL;
}

/* Tiles that are out of reach are a fault, but the others are planned all the same. */
static const char *plan(cop_map_source *source) {
    const char *fault = NULL;
    source->shapes.starved = false;
    if (!mark_all_if_need_be(source) ||
        (source->shapes.layer->data->info->type == COP_MAP_LAYER_OBJECT && !plan_objects(source))) {
        return out_of_memory;
    }
    for (cop_map_patch *patch = source->first_stale; patch && !source->shapes.starved; patch = patch->next_stale) {
        if (patch->key.type != COP_PATCH_CHUNK) {
            continue;
        }
        if (cop_plan_is_chunk_in_reach(&source->shapes, patch->key.corner)) {
            cop_plan_chunk(&source->planner, patch->key.corner, patch->planned);
        } else {
            fault = "the layer has tiles farther than 1e7 from its origin, and those cannot collide";
        }
    }
    return source->shapes.starved ? out_of_memory : fault;
}

static cop_collider *collider_of(cop_map_source *source, cop_map_patch *patch, int role) {
    return patch->key.type == COP_PATCH_LONE_OBJECT ? &patch->roles[role].collider : &source->shared[role];
}

static bool provide_collider(cop_map_source *source, cop_map_patch *patch, int role) {
    cop_collider *handle = collider_of(source, patch, role);
    if (patch->planned[role].count == 0 || living(source, *handle)) {
        return true;
    }
    cop_collider_def def = source->def;
    def.sensor = role == COP_ROLE_SENSOR;
    def.one_way = role == COP_ROLE_ONE_WAY;
    cop_collider_data *collider = cop_collider_make(source->body, &def);
    if (collider) {
        collider->object_id = patch->key.object_id;
        patch->roles[role].sorted.count = 0;
        *handle = collider->handle;
    }
    return collider != NULL;
}

/* The shared colliders are made first, in the order of their roles, and then those of objects in theirs. */
static bool make_room(cop_map_source *source) {
    size_t count = 0;
    for (int pass = 0; pass <= COP_ROLES; pass++) {
        for (cop_map_patch *patch = source->first_stale; patch; patch = patch->next_stale) {
            bool lone = patch->key.type == COP_PATCH_LONE_OBJECT;
            if (lone != (pass == COP_ROLES)) {
                continue;
            }
            int role = lone ? (int)patch->key.role : pass;
            count += patch->planned[role].count;
            if (patch->planned[role].starved || !cop_map_patch_reserve(source, patch, role) ||
                !provide_collider(source, patch, role)) {
                return false;
            }
        }
    }
    return cop_world_reserve_parts(source->body->world, count);
}

/* A patch with nothing left in it goes, and so does the collider of an object that has gone. */
static void apply(cop_map_source *source, cop_map_patch *patch) {
    bool empty = true;
    for (int role = 0; role < COP_ROLES; role++) {
        cop_collider_data *collider = living(source, *collider_of(source, patch, role));
        if (!collider) {
            continue;
        }
        cop_map_patch_apply(source, patch, role, collider);
        empty = empty && patch->roles[role].sorted.count == 0;
        if (patch->key.type == COP_PATCH_LONE_OBJECT && !collider->parts) {
            cop_collider_end(collider, "ended when its object left the map");
        }
    }
    patch->stale = false;
    if (empty) {
        cop_map_patch_free(source, patch);
    }
}

/* Returns a fault, or null. If memory runs out, the parts stay as they were and the layer is still out of date. */
static const char *update(cop_map_source *source) {
    const char *fault = plan(source);
    if (fault == out_of_memory || !make_room(source)) {
        for (cop_map_patch *patch = source->first_stale; patch; patch = patch->next_stale) {
            for (int role = 0; role < COP_ROLES; role++) {
                cop_parts_free(&patch->planned[role]);
            }
        }
        return out_of_memory;
    }
    while (source->first_stale) {
        cop_map_patch *patch = source->first_stale;
        source->first_stale = patch->next_stale;
        apply(source, patch);
    }
    cop_link_remove(&source->in_changed);
    /* The game may have given the layer's body another type. */
    if (source->body->type == COP_BODY_DYNAMIC) {
        cop_body_weigh(source->body);
        source->body->disturbed = true;
    }
    return fault;
}

const char *cop_world_follow_maps(cop_world_data *world) {
    const char *fault = NULL;
    for (cop_link *link = world->changed_maps, *next; link; link = next) {
        next = link->next;
        const char *own = update(link->pair);
        fault = own ? own : fault;
    }
    return fault;
}

void cop_body_leave_map(cop_body *body) {
    cop_map_source *source = body->source;
    if (!source) {
        return;
    }
    cop_core *core = source->shapes.core;
    while (source->all) {
        cop_map_patch_free(source, source->all->pair);
    }
    cop_hash_table_free(core, &source->patches);
    cop_array_free(core, &source->sorted);
    cop_link_remove(&source->in_changed);
    cop_layer_planner_free(&source->planner);
    cop_layer_shapes_end(&source->shapes);
    cop_give_back(core, source, sizeof *source);
    body->source = NULL;
}

static bool join_map(cop_body *body, cop_layer *layer, const cop_map_colliders_def *def) {
    cop_core *core = body->world->core;
    cop_map_source *source = cop_take(core, sizeof *source);
    if (!source) {
        return false;
    }
    *source = (cop_map_source){
        .body = body,
        .planner = {&source->shapes, {{.core = core}, {.core = core}, {.core = core}}},
        .def = {.material = def->material, .layers = def->layers, .layer_mask = def->layer_mask},
        .all_stale = true,
    };
    cop_layer_shapes_begin(&source->shapes, layer, def->tiles, cop_map_role_asked(def->sensor, def->one_way));
    source->shapes.watcher.changed = layer_changed;
    source->shapes.watcher.user = source;
    body->source = source;
    return true;
}

static const char *add_body(cop_spot spot, const cop_map_colliders_def *def) {
    const char *fault = cop_body_fault_of_node(spot);
    fault = fault ? fault : cop_material_fault(&def->material);
    if (fault || (unsigned)def->tiles > COP_TILE_COLLISION_WHOLE) {
        return fault ? fault : "tiles is not a cop_tile_collision";
    }
    cop_body *body =
        cop_body_make(cop_world_above(spot.store, spot.index), spot, &(cop_body_def){.type = COP_BODY_STATIC});
    if (!body) {
        return out_of_memory;
    }
    fault = join_map(body, cop_layer_of(spot), def) ? update(body->source) : out_of_memory;
    if (fault) {
        cop_body_end(body);
    } else {
        body->base.handler = def->contacts;
    }
    return fault;
}

bool cop_tilemap_add_colliders(cop_node layer, const cop_map_colliders_def *def) {
    cop_map_colliders_def own = def ? *def : (cop_map_colliders_def){0};
    cop_spot spot;
    if (COP_IS_NULL(cop_map_of_layer(layer, true, __func__)) || !cop_node_locate(layer, &spot)) {
        cop_drop(cop_core_of(layer.id), (cop_owned){own.contacts.user, own.contacts.drop});
        return false;
    }
    const char *fault = add_body(spot, &own);
    return !fault || cop_refuse(spot.store->core, __func__, fault, &own.contacts);
}

bool cop_tilemap_update_colliders(cop_node layer) {
    if (COP_IS_NULL(cop_map_of_layer(layer, true, __func__))) {
        return false;
    }
    cop_body *body = cop_body_find(layer);
    const char *fault = body && body->source
                            ? update(body->source)
                            : "the layer has no colliders; give it them with cop_tilemap_add_colliders";
    return !fault || cop_error(cop_core_of(layer.id), __func__, "%s", fault);
}

cop_collider cop_tilemap_object_collider(cop_node layer, uint32_t id) {
    const cop_body *body = cop_body_require(layer, __func__);
    const char *fault = body && body->source && body->source->in_changed.back ? update(body->source) : NULL;
    if (fault) {
        cop_error(body->world->core, __func__, "%s", fault);
        return (cop_collider){0};
    }
    const cop_collider_data *collider = body && id != 0 ? body->colliders : NULL;
    while (collider && collider->object_id != id) {
        collider = collider->next;
    }
    return collider ? collider->handle : (cop_collider){0};
}
