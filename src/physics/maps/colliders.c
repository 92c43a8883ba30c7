/* Gives a map's layer a body, and keeps its colliders in line with a plan of the layer. */
#include "nodes/map/layer_check.h"
#include "physics/bodies/body.h"
#include "physics/maps/layer_plan.h"

/* The colliders that the whole layer shares keep their handles, so that contacts go on through a change of tiles. */
static bool find_collider(cop_body *body, cop_planned_collider *planned) {
    for (cop_collider_data *old = planned->object_id ? NULL : body->colliders; old && !planned->collider;
         old = old->next) {
        planned->collider = old->map_role == planned->role && old->object_id == 0 ? old : NULL;
    }
    if (planned->collider || planned->parts.count == 0) {
        return true;
    }
    cop_collider_def def = {
        .material = body->source.material,
        .sensor = planned->role == COP_ROLE_SENSOR,
        .one_way = planned->role == COP_ROLE_ONE_WAY,
        .layers = body->source.layers,
        .layer_mask = body->source.mask,
    };
    planned->collider = cop_collider_make(body, &def);
    planned->is_new = planned->collider != NULL;
    return planned->is_new;
}

static void apply(cop_body *body, cop_layer_plan *plan) {
    for (cop_collider_data *collider = body->colliders, *next; collider; collider = next) {
        next = collider->next;
        if (collider->object_id) {
            cop_collider_end(collider, "was made again from its map");
        }
    }
    for (uint32_t i = COP_ROLE_SOLID; i < plan->colliders.count; i++) {
        cop_planned_collider *planned = &plan->colliders.items[i];
        if (planned->collider) {
            planned->collider->map_role = (uint8_t)planned->role;
            planned->collider->object_id = planned->object_id;
            cop_collider_take_parts(planned->collider, &planned->parts);
        }
    }
    cop_body_weigh(body);
}

/* Returns a fault, with nothing changed, or null. */
static const char *rebuild(cop_body *body) {
    cop_layer_plan plan = {.core = body->world->core};
    const char *fault = cop_layer_plan_make(&plan, body->base.node, &body->source);
    size_t parts = 0;
    for (uint32_t i = COP_ROLE_SOLID; i < plan.colliders.count && !fault; i++) {
        parts += plan.colliders.items[i].parts.count;
        if (!cop_world_reserve_parts(body->world, parts) || !find_collider(body, &plan.colliders.items[i])) {
            fault = "out of memory";
        }
    }
    for (uint32_t i = 0; i < plan.colliders.count && fault; i++) {
        if (plan.colliders.items[i].is_new) {
            cop_collider_end(plan.colliders.items[i].collider, "could not be made");
        }
    }
    if (!fault) {
        apply(body, &plan);
        body->source.revision = body->source.has_tiles ? cop_tilemap_revision(body->base.node) : 0;
    }
    cop_layer_plan_free(&plan);
    return fault;
}

/* A reload may have changed what kind of layer it is, and a layer may outlive its tilemap and that one's handle. */
static bool is_out_of_date(const cop_body *body) {
    return body->source.has_tiles && cop_map_is_alive(body->source.map) &&
           cop_tilemap_describe_layer(body->base.node)->type == COP_MAP_LAYER_TILE &&
           cop_tilemap_revision(body->base.node) != body->source.revision;
}

void cop_world_follow_maps(cop_world_data *world) {
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        const char *fault = is_out_of_date(body) ? rebuild(body) : NULL;
        if (fault) {
            body->source.revision = cop_tilemap_revision(body->base.node);
            /* The error may change the list. Any other layer is seen to in the next step. */
            cop_error(world->core, "cop_tilemap_update_colliders", "%s", fault);
            return;
        }
    }
}

static const char *add_body(cop_spot spot, cop_map map, const cop_map_colliders_def *def) {
    const char *fault = cop_body_fault_of_node(spot);
    fault = fault ? fault : cop_material_fault(&def->material);
    if (fault || (unsigned)def->tiles > COP_TILE_COLLISION_WHOLE) {
        return fault ? fault : "tiles is not a cop_tile_collision";
    }
    cop_body *body =
        cop_body_make(cop_world_above(spot.store, spot.index), spot, &(cop_body_def){.type = COP_BODY_STATIC});
    if (!body) {
        return "out of memory";
    }
    body->source = (cop_map_source){
        .map = map,
        .has_tiles = cop_tilemap_describe_layer(body->base.node)->type == COP_MAP_LAYER_TILE,
        .tiles = def->tiles,
        .material = def->material,
        .layers = def->layers,
        .mask = def->layer_mask,
        .sensor = def->sensor,
        .one_way = def->one_way,
    };
    fault = rebuild(body);
    if (fault) {
        cop_body_end(body);
    } else {
        body->base.handler = def->contacts;
    }
    return fault;
}

bool cop_tilemap_add_colliders(cop_node layer, const cop_map_colliders_def *def) {
    cop_map_colliders_def own = def ? *def : (cop_map_colliders_def){0};
    cop_map map = cop_map_of_layer(layer, true, __func__);
    cop_spot spot;
    if (COP_IS_NULL(map) || !cop_node_locate(layer, &spot)) {
        cop_drop(cop_core_of(layer.id), (cop_owned){own.contacts.user, own.contacts.drop});
        return false;
    }
    const char *fault = add_body(spot, map, &own);
    return !fault || cop_refuse(spot.store->core, __func__, fault, &own.contacts);
}

bool cop_tilemap_update_colliders(cop_node layer) {
    cop_map map = cop_map_of_layer(layer, true, __func__);
    if (COP_IS_NULL(map)) {
        return false;
    }
    cop_body *body = cop_body_find(layer);
    const char *fault = "the layer has no colliders; give it them with cop_tilemap_add_colliders";
    if (body && !COP_IS_NULL(body->source.map)) {
        body->source.map = map;
        body->source.has_tiles = cop_tilemap_describe_layer(layer)->type == COP_MAP_LAYER_TILE;
        fault = rebuild(body);
    }
    return !fault || cop_error(cop_core_of(layer.id), __func__, "%s", fault);
}

cop_collider cop_tilemap_object_collider(cop_node layer, uint32_t id) {
    const cop_body *body = cop_body_require(layer, __func__);
    const cop_collider_data *collider = body && id != 0 ? body->colliders : NULL;
    while (collider && collider->object_id != id) {
        collider = collider->next;
    }
    return collider ? collider->handle : (cop_collider){0};
}
