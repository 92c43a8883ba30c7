/* Overlap and swept queries of hitboxes. Each first brings the tree up to date. */
#include "physics/hitboxes/queries.h"

#include "scene/properties.h"

enum { MAX_SLIDES = 4 };

cop_hitbox *cop_probe_next(const cop_probe *query, cop_box_search *search) {
    cop_hitbox *hitbox = cop_box_search_next(search);
    while (hitbox && (hitbox == query->own || !cop_hitbox_is_beneath(hitbox, query->root))) {
        hitbox = cop_box_search_next(search);
    }
    return hitbox;
}

static cop_hitbox_hit hit_of(const cop_hitbox *hitbox, const cop_met_piece *met) {
    return (cop_hitbox_hit){.node = hitbox->node,
                            .normal = cop_narrow(met->impact.normal),
                            .depth = (float)met->impact.depth,
                            .fraction = (float)met->impact.fraction,
                            .cell = met->name.cell,
                            .object_id = met->name.object_id,
                            .sensor = met->name.role == COP_ROLE_SENSOR};
}

bool cop_probe_find_overlaps(const cop_probe *query) {
    cop_hitboxes *all = query->all;
    cop_box_search search;
    cop_box_search_begin(&search, &all->tree, cop_region_bounds(&query->region), cpvzero, query->layers);
    all->found.count = 0;
    for (cop_hitbox *hitbox; (hitbox = cop_probe_next(query, &search));) {
        cop_impact impact;
        if ((hitbox->walls || cop_region_overlaps(&query->region, &hitbox->region, &impact)) &&
            !cop_array_push(all->core, &all->found, (cop_sort_item){.key = hitbox->serial, .object = hitbox})) {
            return false;
        }
    }
    if (all->found.count > 1) {
        if (!cop_array_reserve(all->core, &all->found, 2 * (size_t)all->found.count)) {
            return false;
        }
        cop_sort(all->found.items, all->found.count);
    }
    return true;
}

typedef struct gathering {
    cop_hitboxes *all;
    bool starved;
} gathering;

static void gather_piece(void *user, const cop_wall_name *name, const cop_impact *impact) {
    gathering *self = user;
    self->starved |= !cop_array_push(self->all->core, &self->all->pieces, (cop_met_piece){*name, *impact});
}

/* A cell or an object is one overlap, however many pieces it has. A solid piece stands for it before any other. */
static void keep_one_piece_each(cop_hitboxes *all) {
    cop_sort_item *items = all->piece_order.items;
    for (uint32_t i = 0; i < all->pieces.count; i++) {
        items[i] = (cop_sort_item){.key = all->pieces.items[i].name.order, .object = &all->pieces.items[i]};
    }
    cop_sort(items, all->pieces.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->pieces.count; i++) {
        if (count == 0 || items[count - 1].key != items[i].key) {
            items[count++] = items[i];
            continue;
        }
        const cop_met_piece *kept = items[count - 1].object;
        const cop_met_piece *met = items[i].object;
        if (met->name.role != kept->name.role ? met->name.role < kept->name.role
                                              : met->impact.depth > kept->impact.depth) {
            items[count - 1] = items[i];
        }
    }
    all->piece_order.count = count;
}

bool cop_hitbox_find_pieces(const cop_hitbox *layer, const cop_region *region, bool ways_out) {
    cop_hitboxes *all = layer->all;
    gathering gathered = {all, false};
    all->pieces.count = all->piece_order.count = 0;
    cop_walls_each_overlap(layer->walls, region, gather_piece, &gathered);
    if (gathered.starved || !cop_array_reserve(all->core, &all->piece_order, 2 * (size_t)all->pieces.count)) {
        return false;
    }
    cpVect way;
    if (ways_out && all->pieces.count > 0 && cop_walls_way_out(layer->walls, region, &way) && !cpveql(way, cpvzero)) {
        cop_impact out = {.normal = cpvnormalize(way), .depth = cpvlength(way)};
        for (uint32_t i = 0; i < all->pieces.count; i++) {
            cop_met_piece *met = &all->pieces.items[i];
            met->impact = met->name.role == COP_ROLE_SOLID ? out : met->impact;
        }
    }
    keep_one_piece_each(all);
    return true;
}

cop_hitbox_hit cop_hitbox_overlap_with(const cop_region *region, const cop_hitbox *hitbox) {
    cop_met_piece met = {0};
    cop_region_overlaps(region, &hitbox->region, &met.impact);
    return hit_of(hitbox, &met);
}

static size_t list_overlaps(const cop_probe *query, cop_hitbox_hit *hits, size_t capacity, const char *call) {
    cop_hitboxes *all = query->all;
    if (!cop_probe_find_overlaps(query)) {
        return cop_error_memory(all->core, call);
    }
    size_t count = 0;
    for (uint32_t i = 0; i < all->found.count; i++) {
        const cop_hitbox *hitbox = all->found.items[i].object;
        if (hitbox->walls && !cop_hitbox_find_pieces(hitbox, &query->region, count < capacity)) {
            return cop_error_memory(all->core, call);
        }
        for (uint32_t j = 0; j < (hitbox->walls ? all->piece_order.count : 1); j++, count++) {
            if (hits && count < capacity) {
                hits[count] = hitbox->walls ? hit_of(hitbox, all->piece_order.items[j].object)
                                            : cop_hitbox_overlap_with(&query->region, hitbox);
            }
        }
    }
    return count;
}

/* Of two at the same moment, a side comes before a corner, so that a row of boxes is as smooth as one. */
static bool is_sooner(const cop_impact *a, uint32_t a_serial, const cop_impact *b, uint32_t b_serial, double length) {
    double lead = (b->fraction - a->fraction) * length;
    if (a->glancing != b->glancing && fabs(lead) <= COP_TOUCHING_DEPTH) {
        return b->glancing;
    }
    return lead != 0 ? lead > 0 : a_serial < b_serial;
}

/* A query of a place is a ray, which passes over what it starts inside. */
static bool runs_into(const cop_probe *query, cpVect motion, const cop_hitbox *hitbox, cop_met_piece *met) {
    met->name = (cop_wall_name){0};
    if (!query->own) {
        return hitbox->walls
                   ? cop_walls_cast_ray(hitbox->walls, query->region.center, motion, &met->impact, &met->name)
                   : cop_region_sweep(&query->region, motion, &hitbox->region, &met->impact) && met->impact.depth == 0;
    }
    return (hitbox->walls ? cop_walls_sweep(hitbox->walls, &query->region, motion, &met->impact, &met->name)
                          : cop_region_sweep(&query->region, motion, &hitbox->region, &met->impact)) &&
           !cop_hitbox_is_beneath(hitbox, cop_id_index(query->own->node.id));
}

static const cop_hitbox *find_first(const cop_probe *query, cpVect motion, cop_met_piece *first) {
    const cop_hitbox *found = NULL;
    double length = cpvlength(motion);
    cop_box_search search;
    cpBB box = cop_box_grow(cop_region_bounds(&query->region), 2 * COP_TOUCHING_DEPTH);
    cop_box_search_begin(&search, &query->all->tree, box, motion, query->layers);
    for (const cop_hitbox *hitbox; (hitbox = cop_probe_next(query, &search));) {
        cop_met_piece met;
        if (runs_into(query, motion, hitbox, &met) &&
            (!found || is_sooner(&met.impact, hitbox->serial, &first->impact, found->serial, length))) {
            found = hitbox;
            *first = met;
            cop_box_search_shorten(&search, met.impact.fraction);
        }
    }
    return found;
}

static bool cast(const cop_probe *query, cpVect motion, cop_hitbox_hit *hit) {
    cop_met_piece met;
    const cop_hitbox *found = find_first(query, motion, &met);
    if (found && hit) {
        *hit = hit_of(found, &met);
    }
    return found != NULL;
}

static bool check_arguments(cop_core *core, bool finite, bool has_room, const char *call) {
    return (finite && has_room) || cop_error(core, call, "%s",
                                             finite ? "hits is null, but capacity is not 0"
                                                    : "points and motions must be finite, and sizes not negative");
}

static cop_probe probe_of(const cop_hitbox *own) {
    return (cop_probe){own->all, own->region, own->leaf ? own->def.layer_mask : 0, own->layer, own};
}

static cop_hitbox *begin_own(cop_node node, cop_vec2 motion, bool has_room, const char *call) {
    cop_hitbox *own = cop_hitbox_require(node, call);
    if (!own || !check_arguments(own->all->core, cop_vec2_is_finite(motion), has_room, call)) {
        return NULL;
    }
    if (own->walls) {
        cop_error(own->all->core, call, "a layer's hitboxes can only be met; ask about the node that meets them");
        return NULL;
    }
    cop_hitboxes_follow_nodes(own->all);
    return own;
}

size_t cop_hitbox_overlaps(cop_node node, cop_hitbox_hit *hits, size_t capacity) {
    const cop_hitbox *own = begin_own(node, (cop_vec2){0, 0}, hits || capacity == 0, __func__);
    if (!own) {
        return 0;
    }
    cop_probe query = probe_of(own);
    return list_overlaps(&query, hits, capacity, __func__);
}

cop_hitbox_hit cop_hitbox_layer_hit(const cop_hitbox *other, const cop_met_piece *met) {
    cop_hitbox_hit hit = hit_of(other, met);
    hit.normal = other->walls ? hit.normal : cop_narrow(cpvsub(cpvzero, met->impact.normal));
    return hit;
}

bool cop_hitbox_overlaps_node(cop_node node, cop_node other, cop_hitbox_hit *hit) {
    const cop_hitbox *own = cop_hitbox_require(node, __func__);
    const cop_hitbox *obstacle = own ? cop_hitbox_require(other, __func__) : NULL;
    cop_region regions[2];
    uint32_t layer;
    if (!obstacle || obstacle == own || (own->walls && obstacle->walls) ||
        !cop_hitbox_place(own, &regions[0], &layer) || !cop_hitbox_place(obstacle, &regions[1], &layer)) {
        return false;
    }
    cop_met_piece met = {0};
    if (!own->walls && !obstacle->walls) {
        bool overlaps = cop_region_overlaps(&regions[0], &regions[1], &met.impact);
        if (overlaps && hit) {
            *hit = hit_of(obstacle, &met);
        }
        return overlaps;
    }
    cop_hitboxes *all = own->all;
    if (!cop_hitbox_find_pieces(own->walls ? own : obstacle, &regions[own->walls != NULL], hit != NULL)) {
        return cop_error_memory(all->core, __func__);
    }
    const cop_met_piece *first = NULL;
    for (uint32_t i = 0; i < all->piece_order.count; i++) {
        const cop_met_piece *piece = all->piece_order.items[i].object;
        first = !first || piece->name.role < first->name.role ? piece : first;
    }
    if (first && hit) {
        *hit = cop_hitbox_layer_hit(obstacle, first);
    }
    return first != NULL;
}

bool cop_hitbox_sweep(cop_node node, cop_vec2 motion, cop_hitbox_hit *hit) {
    const cop_hitbox *own = begin_own(node, motion, true, __func__);
    if (!own) {
        return false;
    }
    cop_probe query = probe_of(own);
    return cast(&query, cop_widen(motion), hit);
}

static void shift_node(cop_hitbox *own, cpVect way) {
    cop_spot spot = cop_store_spot(own->all->store, cop_id_index(own->node.id));
    if (!cop_spot_is_top_of_world(spot)) {
        cop_node parent = cop_spot_handle(cop_spot_parent(spot));
        way = cpTransformVect(cpTransformInverse(cop_widen_transform(cop_node_world_transform(parent))), way);
    }
    cpVect position = cpvadd(cop_widen(cop_spot_position(spot)), way);
    if (fabs(position.x) + fabs(position.y) < (double)FLT_MAX) {
        cop_spot_set_position(spot, cop_narrow(position));
    }
}

/* The most that a position near there is rounded by. */
static double rounding_at(cpVect point) {
    return (fabs(point.x) + fabs(point.y)) * (double)FLT_EPSILON;
}

/* Far from the origin, the node's position may have rounded into an obstacle. It is moved clear only then, or one that
 * just fits a corridor would be pressed into the other side. */
static void undo_rounding(cop_hitbox *own, cpVect center, const cpVect *normals, size_t count) {
    double rounding = rounding_at(center);
    cop_region placed;
    uint32_t layer;
    for (size_t i = 0; i < count && rounding > COP_TOUCHING_DEPTH; i++) {
        if (cop_hitbox_place(own, &placed, &layer) &&
            cpvdot(cpvsub(center, placed.center), normals[i]) > COP_TOUCHING_DEPTH / 64) {
            shift_node(own, cpvmult(normals[i], rounding));
        }
    }
}

size_t cop_hitbox_move(cop_node node, cop_vec2 motion, cop_hitbox_hit *hits, size_t capacity) {
    cop_hitbox *own = begin_own(node, motion, hits || capacity == 0, __func__);
    if (!own) {
        return 0;
    }
    cop_probe query = probe_of(own);
    cpVect wanted = cop_widen(motion);
    cpVect left = wanted;
    cpVect way = cpvzero;
    cpVect start = query.region.center;
    cpVect normals[MAX_SLIDES];
    size_t count = 0;
    while (count < MAX_SLIDES && cpvdot(left, wanted) > 0) {
        cop_met_piece met;
        const cop_hitbox *found = find_first(&query, left, &met);
        if (!found) {
            way = cpvadd(way, left);
            break;
        }
        if (hits && count < capacity) {
            hits[count] = hit_of(found, &met);
        }
        cop_impact impact = met.impact;
        normals[count++] = impact.normal;
        double sunk = impact.sunk + (impact.depth <= rounding_at(start) ? impact.depth : 0);
        cpVect leg = cpvadd(cpvmult(left, impact.fraction), cpvmult(impact.normal, sunk));
        way = cpvadd(way, leg);
        query.region.center = cpvadd(query.region.center, leg);
        left = cpvproject(cpvmult(left, 1 - impact.fraction), cpvperp(impact.normal));
    }
    shift_node(own, way);
    undo_rounding(own, cpvadd(start, way), normals, count);
    return count;
}

bool cop_probe_begin(cop_node root, bool finite, bool has_room, const char *call, cop_probe *query) {
    cop_spot spot;
    if (!cop_node_require(root, call, &spot) || !check_arguments(spot.store->core, finite, has_room, call)) {
        return false;
    }
    query->all = cop_module_of(root.id, COP_MODULE_HITBOXES);
    query->root = spot.index;
    if (query->all) {
        cop_hitboxes_follow_nodes(query->all);
    }
    return query->all != NULL;
}

static size_t query_circle(cop_node root, cop_vec2 center, float radius, uint32_t layers, cop_hitbox_hit *hits,
                           size_t capacity, const char *call) {
    cop_probe query = {.region = {.center = cop_widen(center), .radius = (double)radius}, .layers = layers};
    bool finite = cop_vec2_is_finite(center) && isfinite(radius) && radius >= 0;
    return cop_probe_begin(root, finite, hits || capacity == 0, call, &query)
               ? list_overlaps(&query, hits, capacity, call)
               : 0;
}

size_t cop_hitboxes_query_point(cop_node root, cop_vec2 point, uint32_t layer_mask, cop_hitbox_hit *hits,
                                size_t capacity) {
    return query_circle(root, point, 0, layer_mask, hits, capacity, __func__);
}

size_t cop_hitboxes_query_circle(cop_node root, cop_vec2 center, float radius, uint32_t layer_mask,
                                 cop_hitbox_hit *hits, size_t capacity) {
    return query_circle(root, center, radius, layer_mask, hits, capacity, __func__);
}

size_t cop_hitboxes_query_box(cop_node root, cop_rect box, uint32_t layer_mask, cop_hitbox_hit *hits, size_t capacity) {
    cpVect half = cpv((double)box.width / 2, (double)box.height / 2);
    cpVect center = cpvadd(cpv((double)box.x, (double)box.y), half);
    cop_probe query = {.region = {center, {cpv(half.x, 0), cpv(0, half.y)}, 0}, .layers = layer_mask};
    bool finite = cop_rect_is_finite(box) && box.width >= 0 && box.height >= 0;
    return cop_probe_begin(root, finite, hits || capacity == 0, __func__, &query)
               ? list_overlaps(&query, hits, capacity, __func__)
               : 0;
}

bool cop_hitboxes_cast_ray(cop_node root, cop_vec2 from, cop_vec2 to, uint32_t layer_mask, cop_hitbox_hit *hit) {
    cop_probe query = {.region = {.center = cop_widen(from)}, .layers = layer_mask};
    return cop_probe_begin(root, cop_vec2_is_finite(from) && cop_vec2_is_finite(to), true, __func__, &query) &&
           cast(&query, cpvsub(cop_widen(to), cop_widen(from)), hit);
}
