/* Puts shadow casters on nodes, and takes them off. */
#include "lighting/casters/casters.h"

#include "frame/service.h"
#include "nodes/map/tilemap.h"
#include "physics/hitboxes/hitboxes.h"

/* In frames: how long a map's silhouettes are kept after a lamp was last near them, and how often that is checked. */
enum { KEPT_FRAMES = 1024, CHECKED_FRAMES = 256 };
enum { SHAPE_CHANGES = COP_CHANGE_BOX | COP_CHANGE_LOOKS };

static void free_caster(cop_core *core, cop_caster *caster) {
    if (caster->layer) {
        cop_layer_caster_destroy(caster->layer);
    }
    cop_silhouette_free(&caster->silhouette);
    cop_give_back(core, caster, sizeof *caster + caster->def.point_count * sizeof(cop_vec2));
}

/* A layer may cast while it is hidden, and then its own changes would not wake an idle engine. */
static void redraw_layer(const cop_caster *caster) {
    if (caster->layer) {
        cop_request_redraw(caster->spot.store->core);
    }
}

static void end(void *module, void *attachment) {
    cop_casters *casters = module;
    cop_caster *caster = attachment;
    redraw_layer(caster);
    cop_set_remove(&casters->all, &caster->in_all);
    free_caster(casters->core, caster);
}

static void node_changed(void *module, void *attachment, unsigned changes) {
    (void)module;
    cop_caster *caster = attachment;
    const cop_shadow_caster_def *def = &caster->def;
    bool has_own_size = def->points || def->size.x > 0 || (def->type == COP_SHADOW_CASTER_CIRCLE && def->radius > 0);
    caster->stale |= !has_own_size && (changes & SHAPE_CHANGES);
    redraw_layer(caster);
}

static bool create(void *state, cop_core *core) {
    cop_casters *casters = state;
    cop_store *store = cop_module_of(core->engine.id, COP_MODULE_SCENE);
    casters->shadows = cop_casting;
    casters->core = casters->scenery.core = core;
    store->hooks[COP_ATTACHMENT_SHADOW] =
        (cop_hooks){.module = casters,
                    .died = end,
                    .changed = node_changed,
                    .wanted = SHAPE_CHANGES | COP_CHANGE_TRANSFORM | COP_CHANGE_FLAGS};
    return true;
}

static bool forget_far_tiles(void *state) {
    const cop_casters *casters = state;
    for (uint32_t i = 0; casters->core->frame % CHECKED_FRAMES == 0 && i < casters->all.count; i++) {
        const cop_caster *caster = cop_set_at(&casters->all, i);
        if (caster->layer) {
            cop_layer_caster_forget(caster->layer, KEPT_FRAMES);
        }
    }
    return false;
}

static void destroy(void *state) {
    cop_casters *casters = state;
    cop_array_free(casters->core, &casters->all);
    cop_array_free(casters->core, &casters->sorted);
    cop_array_free(casters->core, &casters->sparing);
    cop_array_free(casters->core, &casters->batches);
    cop_scenery_free(&casters->scenery);
}

static const cop_service service = {COP_MODULE_SHADOWS, sizeof(cop_casters), create, .reclaim = forget_far_tiles,
                                    .destroy = destroy};

static cop_shadow_caster_type type_of(const cop_shadow_caster_def *def) {
    if (def->type != COP_SHADOW_CASTER_AUTO) {
        return def->type;
    }
    if (def->points || def->point_count > 0) {
        return COP_SHADOW_CASTER_POLYGON;
    }
    if (def->size.x > 0) {
        return COP_SHADOW_CASTER_BOX;
    }
    return def->radius > 0 ? COP_SHADOW_CASTER_CIRCLE : COP_SHADOW_CASTER_AUTO;
}

static const char *fault_of_points(const cop_shadow_caster_def *def) {
    bool is_polygon = def->type == COP_SHADOW_CASTER_POLYGON;
    if (!is_polygon && def->type != COP_SHADOW_CASTER_POLYLINE) {
        return def->points || def->point_count > 0 ? "only a polygon or a polyline has points" : NULL;
    }
    if (!def->points || def->point_count < (is_polygon ? 3U : 2U) || def->point_count > COP_MAX_SHAPE_POINTS) {
        return is_polygon ? "a polygon has from 3 to 65536 points" : "a polyline has from 2 to 65536 points";
    }
    for (size_t i = 0; i < def->point_count; i++) {
        if (!cop_is_in_reach(def->points[i])) {
            return "each point must be within 1e7 of 0";
        }
    }
    return NULL;
}

static const char *fault_of_def(const cop_shadow_caster_def *def) {
    if ((unsigned)def->type > COP_SHADOW_CASTER_HITBOX) {
        return "type is not a cop_shadow_caster_type";
    }
    if ((unsigned)def->tiles > COP_TILE_COLLISION_WHOLE) {
        return "tiles is not a cop_tile_collision";
    }
    if (!cop_is_in_reach(def->size) || !cop_is_in_reach(def->offset) || !cop_is_in_reach((cop_vec2){def->radius, 0})) {
        return "size, radius and offset must be within 1e7 of 0";
    }
    if (def->size.x < 0 || def->size.y < 0 || (def->size.x == 0) != (def->size.y == 0) || def->radius < 0) {
        return "size and radius must be positive, or else zero to use the node's box";
    }
    if (def->type >= COP_SHADOW_CASTER_POLYGON && (def->size.x > 0 || def->radius > 0)) {
        return "only a box, a circle or a capsule has a size or a radius";
    }
    return fault_of_points(def);
}

static bool follows_node(const cop_shadow_caster_def *def) {
    return def->type == COP_SHADOW_CASTER_AUTO || def->type == COP_SHADOW_CASTER_HITBOX;
}

static const char *fault_of_node(cop_spot spot, const cop_shadow_caster_def *def) {
    const cop_layer *layer = cop_layer_of(spot);
    bool has_shapes =
        layer && (layer->data->info->type == COP_MAP_LAYER_TILE || layer->data->info->type == COP_MAP_LAYER_OBJECT);
    if (follows_node(def) && !has_shapes && (layer || cop_spot_type(spot) == COP_NODE_TYPE_TILEMAP)) {
        return "the node is not a tile layer or an object layer; find one in the tilemap with cop_node_find";
    }
    return NULL;
}

/* Null if memory ran out. */
static cop_caster *make(cop_casters *casters, cop_spot spot, const cop_shadow_caster_def *def) {
    size_t points_size = def->point_count * sizeof(cop_vec2);
    cop_caster *caster = cop_take(casters->core, sizeof *caster + points_size);
    if (!caster) {
        return NULL;
    }
    *caster = (cop_caster){spot, .silhouette.core = casters->core, .stale = true, .def = *def};
    if (def->points) {
        caster->def.points = memcpy(caster + 1, def->points, points_size);
    }
    if (!follows_node(def) || !cop_layer_of(spot)) {
        return caster;
    }
    const cop_hitbox *hitbox = cop_spot_attachment(spot, COP_ATTACHMENT_HITBOX);
    bool as_hitbox = def->type == COP_SHADOW_CASTER_HITBOX && hitbox && hitbox->walls;
    caster->layer =
        cop_layer_caster_create(spot, as_hitbox ? hitbox->walls->shapes.tiles : def->tiles, def->includes_one_way);
    if (!caster->layer) {
        free_caster(casters->core, caster);
        return NULL;
    }
    return caster;
}

static bool attach(cop_spot spot, const cop_shadow_caster_def *def) {
    cop_core *core = spot.store->core;
    cop_casters *casters = cop_service_obtain(core, &service);
    if (!casters || !cop_array_reserve(core, &casters->all, (size_t)casters->all.count + 1)) {
        return false;
    }
    cop_caster *old = cop_spot_attachment(spot, COP_ATTACHMENT_SHADOW);
    cop_caster *caster = make(casters, spot, def);
    if (!caster) {
        return false;
    }
    if (!cop_spot_attach(spot, COP_ATTACHMENT_SHADOW, caster)) {
        free_caster(core, caster);
        return false;
    }
    if (old) {
        end(casters, old);
    }
    cop_set_add(&casters->all, &caster->in_all, caster, 0);
    cop_spot_redraw(spot);
    return true;
}

bool cop_shadow_caster_add(cop_node node, const cop_shadow_caster_def *def) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return false;
    }
    cop_shadow_caster_def own = def ? *def : (cop_shadow_caster_def){0};
    own.type = type_of(&own);
    const char *fault = fault_of_def(&own);
    fault = fault ? fault : fault_of_node(spot, &own);
    if (fault) {
        return cop_error(spot.store->core, __func__, "%s", fault);
    }
    return attach(spot, &own) || cop_error_memory(spot.store->core, __func__);
}

void cop_shadow_caster_remove(cop_node node) {
    cop_spot spot;
    cop_caster *caster = cop_node_locate(node, &spot) ? cop_spot_attachment(spot, COP_ATTACHMENT_SHADOW) : NULL;
    if (caster) {
        cop_spot_attach(spot, COP_ATTACHMENT_SHADOW, NULL);
        end(cop_module_of(node.id, COP_MODULE_SHADOWS), caster);
        cop_spot_redraw(spot);
    }
}

bool cop_node_has_shadow_caster(cop_node node) {
    cop_spot spot;
    return cop_node_locate(node, &spot) && cop_spot_attachment(spot, COP_ATTACHMENT_SHADOW);
}
