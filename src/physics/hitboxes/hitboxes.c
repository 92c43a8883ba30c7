/* Puts hitboxes on nodes, keeps the tree of them in step with their nodes, and draws them. */
#include "physics/hitboxes/hitboxes.h"

#include "nodes/map/layer_check.h"
#include "physics/debug_draw.h"
#include "scene/life.h"
#include "scene/transform.h"

/* Beyond it, a float has no fractions left. */
#define FARTHEST 1e15

cop_region cop_hitbox_own_region(const cop_hitbox_def *def, cop_rect box) {
    cpVect half = cpv(fabs((double)box.width) / 2, fabs((double)box.height) / 2);
    cop_region region = {.center = cop_widen(def->offset)};
    if (def->size.x > 0) {
        half = cpvmult(cop_widen(def->size), 0.5);
    } else if (def->radius == 0) {
        region.center = cpvadd(region.center, cop_widen(cop_rect_center(box)));
    }
    if (def->type == COP_HITBOX_CIRCLE) {
        region.radius = def->radius > 0 ? (double)def->radius : cpfmin(half.x, half.y);
    } else {
        region.arms[0] = cpv(half.x, 0);
        region.arms[1] = cpv(0, half.y);
    }
    return region;
}

static cop_region region_around(cop_walls *walls) {
    cpBB box;
    if (!cop_walls_measure(walls, &box)) {
        return (cop_region){0};
    }
    return (cop_region){cpBBCenter(box), {cpv((box.r - box.l) / 2, 0), cpv(0, (box.t - box.b) / 2)}, 0};
}

bool cop_hitbox_place(const cop_hitbox *hitbox, cop_region *region, uint32_t *layer) {
    cop_spot spot = cop_store_spot(hitbox->all->store, cop_id_index(hitbox->node.id));
    cop_region own =
        hitbox->walls ? region_around(hitbox->walls) : cop_hitbox_own_region(&hitbox->def, cop_spot_box(spot));
    cpTransform transform = cop_widen_transform(cop_spot_transform(spot, false));
    uint32_t flags = cop_spot_flags(spot);
    while (!cop_spot_is_top_of_world(spot)) {
        spot = cop_spot_parent(spot);
        transform = cpTransformMult(cop_widen_transform(cop_spot_transform(spot, false)), transform);
        flags |= cop_spot_flags(spot);
    }
    *layer = spot.index;
    *region = (cop_region){
        .center = cpTransformPoint(transform, own.center),
        .arms = {cpTransformVect(transform, own.arms[0]), cpTransformVect(transform, own.arms[1])},
        .radius = own.radius > 0 ? own.radius * sqrt(fabs(cop_determinant(transform))) : 0,
    };
    cpBB box = cop_region_bounds(region);
    if (hitbox->walls) {
        hitbox->walls->to_world = transform;
        hitbox->walls->bounds = box;
        hitbox->all->core->starved |= hitbox->walls->objects_are_stale;
    }
    return !(flags & COP_FLAG_DISABLED) && fabs(box.l) + fabs(box.r) + fabs(box.b) + fabs(box.t) < FARTHEST &&
           (region->radius > 0 || cpvcross(region->arms[0], region->arms[1]) != 0);
}

static void take_out(cop_hitbox *hitbox) {
    if (hitbox->leaf) {
        cop_box_tree_remove(&hitbox->all->tree, hitbox->leaf);
        hitbox->leaf = 0;
    }
}

/* A leaf is larger than its hitbox, most of all ahead of it, so that most moves leave the tree alone. */
static void follow(void *follower) {
    cop_hitbox *hitbox = follower;
    cop_box_tree *tree = &hitbox->all->tree;
    cpVect before = hitbox->region.center;
    if (!cop_hitbox_place(hitbox, &hitbox->region, &hitbox->layer)) {
        take_out(hitbox);
        return;
    }
    cpBB box = cop_region_bounds(&hitbox->region);
    if (hitbox->leaf && cpBBContainsBB(cop_box_tree_box(tree, hitbox->leaf), box)) {
        return;
    }
    double size = cpfmin(box.r - box.l, box.t - box.b);
    if (hitbox->leaf) {
        box = cop_box_stretch(box, cpvclamp(cpvmult(cpvsub(hitbox->region.center, before), 8), 8 * size));
        box = cop_box_grow(box, size / 8);
    }
    take_out(hitbox);
    hitbox->leaf = cop_box_tree_insert(tree, box, hitbox->def.layers, hitbox);
}

void cop_hitboxes_follow_nodes(cop_hitboxes *all) {
    cop_store_flush(all->store);
    cop_set_drain(&all->moved, follow);
}

static void node_changed(void *module, void *attachment, unsigned changes) {
    (void)changes;
    cop_hitbox *hitbox = attachment;
    cop_set_add(&((cop_hitboxes *)module)->moved, &hitbox->in_moved, hitbox, hitbox->serial);
}

static void end(void *module, void *attachment) {
    cop_hitboxes *all = module;
    cop_hitbox *hitbox = attachment;
    take_out(hitbox);
    if (hitbox->walls) {
        cop_walls_free(hitbox->walls);
    }
    cop_set_remove(&all->moved, &hitbox->in_moved);
    all->count--;
    cop_give_back(all->core, hitbox, sizeof *hitbox);
}

static bool create(void *state, cop_core *core) {
    cop_hitboxes *all = state;
    all->core = core;
    all->store = cop_module_of(core->engine.id, COP_MODULE_SCENE);
    all->store->hooks[COP_ATTACHMENT_HITBOX] = (cop_hooks){
        .module = all, .died = end, .changed = node_changed, .wanted = COP_CHANGE_PLACEMENT | COP_CHANGE_BOX};
    return true;
}

static void destroy(void *state) {
    cop_hitboxes *all = state;
    cop_array_free(all->core, &all->moved);
    cop_box_tree_free(all->core, &all->tree);
    cop_array_free(all->core, &all->found);
    cop_array_free(all->core, &all->sorted);
    cop_array_free(all->core, &all->pieces);
    cop_array_free(all->core, &all->piece_order);
    cop_array_free(all->core, &all->overlaps);
}

const cop_service cop_hitbox_service = {
    .module = COP_MODULE_HITBOXES,
    .size = sizeof(cop_hitboxes),
    .create = create,
    .destroy = destroy,
};

cop_hitbox *cop_hitbox_find(cop_node node) {
    cop_spot spot;
    return cop_node_locate(node, &spot) ? cop_hitbox_at(spot.store, spot.index) : NULL;
}

cop_hitbox *cop_hitbox_require(cop_node node, const char *call) {
    cop_spot spot;
    cop_hitbox *hitbox = cop_hitbox_find(node);
    if (!hitbox && cop_node_require(node, call, &spot)) {
        cop_error(spot.store->core, call, "the node has no hitbox; give it one with cop_hitbox_add");
    }
    return hitbox;
}

static const char *fault_of(const cop_hitbox_def *def) {
    if ((unsigned)def->type > COP_HITBOX_CIRCLE) {
        return "type is not a cop_hitbox_type";
    }
    if (!cop_vec2_is_finite(def->size) || !cop_vec2_is_finite(def->offset) || !isfinite(def->radius)) {
        return "size, radius and offset must be finite";
    }
    if (def->size.x < 0 || def->size.y < 0 || (def->size.x == 0) != (def->size.y == 0) || def->radius < 0) {
        return "size and radius must be positive, or else zero to use the node's box";
    }
    return def->type == COP_HITBOX_BOX && def->radius > 0 ? "a box has no radius; set type to COP_HITBOX_CIRCLE" : NULL;
}

static cop_hitbox *attach(cop_spot spot, cop_node node) {
    cop_core *core = spot.store->core;
    cop_hitboxes *all = cop_service_obtain(core, &cop_hitbox_service);
    if (!all || !cop_box_tree_reserve(core, &all->tree, all->count + 1) ||
        !cop_set_reserve(core, &all->moved, (size_t)all->count + 1)) {
        return NULL;
    }
    cop_hitbox *hitbox = cop_take(core, sizeof *hitbox);
    if (!hitbox || !cop_spot_attach(spot, COP_ATTACHMENT_HITBOX, hitbox)) {
        cop_give_back(core, hitbox, sizeof *hitbox);
        return NULL;
    }
    *hitbox = (cop_hitbox){.all = all, .node = node, .serial = ++all->serial};
    all->count++;
    return hitbox;
}

/* A shadow that is cast by the hitbox changes with it. */
static void redraw_shadow(const cop_hitbox *hitbox) {
    cop_spot spot = cop_store_spot(hitbox->all->store, cop_id_index(hitbox->node.id));
    if (cop_spot_attachment(spot, COP_ATTACHMENT_SHADOW)) {
        cop_spot_redraw(spot);
    }
}

static void define(cop_hitbox *hitbox, cop_hitbox_def def, cop_walls *walls) {
    if (hitbox->walls) {
        cop_walls_free(hitbox->walls);
    }
    def.layers = def.layers ? def.layers : 1;
    def.layer_mask = def.layer_mask ? def.layer_mask : COP_ALL_LAYERS;
    hitbox->def = def;
    hitbox->walls = walls;
    redraw_shadow(hitbox);
    take_out(hitbox);
    follow(hitbox);
}

bool cop_hitbox_add(cop_node node, const cop_hitbox_def *def) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return false;
    }
    cop_hitbox_def own = def ? *def : (cop_hitbox_def){0};
    const char *fault = fault_of(&own);
    if (fault) {
        return cop_error(spot.store->core, __func__, "%s", fault);
    }
    cop_hitbox *hitbox = cop_hitbox_at(spot.store, spot.index);
    hitbox = hitbox ? hitbox : attach(spot, node);
    if (!hitbox) {
        return cop_error_memory(spot.store->core, __func__);
    }
    define(hitbox, own, NULL);
    return true;
}

/* The layer's box may have changed. */
static void layer_changed(void *user, const cop_cell_rect *cells) {
    cop_hitbox *hitbox = user;
    if (!cells) {
        cop_layer_shapes_forget(&hitbox->walls->shapes);
        hitbox->walls->objects_are_stale = true;
    }
    node_changed(hitbox->all, hitbox, 0);
}

bool cop_tilemap_add_hitboxes(cop_node layer, const cop_map_hitboxes_def *def) {
    cop_map_hitboxes_def own = def ? *def : (cop_map_hitboxes_def){0};
    cop_spot spot;
    if (COP_IS_NULL(cop_map_of_layer(layer, true, __func__)) || !cop_node_locate(layer, &spot)) {
        return false;
    }
    cop_core *core = spot.store->core;
    if ((unsigned)own.tiles > COP_TILE_COLLISION_WHOLE) {
        return cop_error(core, __func__, "tiles is not a cop_tile_collision");
    }
    cop_walls *walls = cop_take(core, sizeof *walls);
    if (!walls) {
        return cop_error_memory(core, __func__);
    }
    walls->objects_are_stale = true;
    cop_layer_shapes_begin(&walls->shapes, cop_layer_of(spot), own.tiles, cop_map_role_asked(own.sensor, own.one_way));
    cpBB box;
    cop_walls_measure(walls, &box);
    cop_hitbox *hitbox = cop_hitbox_at(spot.store, spot.index);
    if (walls->objects_are_stale || (!hitbox && !(hitbox = attach(spot, layer)))) {
        cop_walls_free(walls);
        return cop_error_memory(core, __func__);
    }
    walls->shapes.watcher.changed = layer_changed;
    walls->shapes.watcher.user = hitbox;
    define(hitbox, (cop_hitbox_def){.layers = own.layers}, walls);
    return true;
}

void cop_hitbox_remove(cop_node node) {
    cop_hitbox *hitbox = cop_hitbox_find(node);
    if (hitbox) {
        cop_spot_attach(cop_store_spot(hitbox->all->store, cop_id_index(node.id)), COP_ATTACHMENT_HITBOX, NULL);
        redraw_shadow(hitbox);
        end(hitbox->all, hitbox);
    }
}

bool cop_node_has_hitbox(cop_node node) {
    return cop_hitbox_find(node) != NULL;
}

void cop_hitbox_set_layers(cop_node node, uint32_t layers) {
    cop_hitbox *hitbox = cop_hitbox_require(node, __func__);
    if (hitbox && hitbox->def.layers != layers) {
        hitbox->def.layers = layers;
        take_out(hitbox);
        follow(hitbox);
    }
}

uint32_t cop_hitbox_layers(cop_node node) {
    const cop_hitbox *hitbox = cop_hitbox_require(node, __func__);
    return hitbox ? hitbox->def.layers : 0;
}

void cop_hitbox_set_layer_mask(cop_node node, uint32_t layer_mask) {
    cop_hitbox *hitbox = cop_hitbox_require(node, __func__);
    if (hitbox) {
        hitbox->def.layer_mask = layer_mask;
    }
}

uint32_t cop_hitbox_layer_mask(cop_node node) {
    const cop_hitbox *hitbox = cop_hitbox_require(node, __func__);
    return hitbox ? hitbox->def.layer_mask : 0;
}

static void draw_region(const cop_debug_draw *draw, const cop_region *region) {
    cpVect first = cpvadd(region->arms[0], region->arms[1]);
    cpVect second = cpvsub(region->arms[0], region->arms[1]);
    cpVect center = region->center;
    const cpVect corners[] = {cpvadd(center, first), cpvadd(center, second), cpvsub(center, first),
                              cpvsub(center, second)};
    cop_debug_draw_outline(draw, corners, region->radius > 0 ? 1 : 4, region->radius);
}

static void draw_piece(void *user, const cop_convex *piece, const cop_wall_name *name) {
    static const uint32_t colors[COP_ROLES] = {0xe8ecf5, 0x6cb2ff, 0xffd84d};
    cop_debug_draw draw = *(const cop_debug_draw *)user;
    draw.color = cop_color_hex(colors[name->role]);
    cop_debug_draw_outline(&draw, piece->points, (int)piece->count, 0);
}

static void draw_walls(cop_debug_draw *draw, cop_walls *walls) {
    cop_rect view = cop_canvas_view(draw->canvas);
    cpBB box = cpBBNewForExtents(cop_widen(cop_rect_center(view)), (double)view.width / 2, (double)view.height / 2);
    cop_walls_each_piece(walls, cpTransformbBB(cpTransformInverse(draw->transform), box), draw_piece, draw);
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    (void)user;
    cop_debug_draw draw = cop_debug_draw_begin(canvas);
    cop_store *store = draw.store;
    cop_transform from_world;
    if (!cop_transform_invert(cop_node_world_transform(node), &from_world)) {
        return;
    }
    draw.transform = cop_widen_transform(from_world);
    draw.color = cop_color_hex(0x7dffb0);
    uint32_t root = cop_store_parent(store, cop_id_index(node.id));
    for (uint32_t index = root; index != COP_NO_NODE; index = cop_store_next(store, root, index)) {
        const cop_hitbox *hitbox = cop_hitbox_at(store, index);
        cop_region region;
        uint32_t layer;
        if (!hitbox || !cop_hitbox_place(hitbox, &region, &layer) || !cop_hitbox_is_beneath(hitbox, root)) {
            continue;
        }
        if (hitbox->walls) {
            draw_walls(&draw, hitbox->walls);
        } else {
            draw_region(&draw, &region);
        }
    }
}

cop_node cop_hitboxes_create_debug_node(cop_node root) {
    static const cop_node_kind kind = {.draw = draw};
    return cop_debug_node_create(root, COP_NODE_TYPE_HITBOX_OUTLINES, &kind, __func__);
}
