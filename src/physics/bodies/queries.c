/* Casts and overlap queries of a world. Each first brings bodies to their nodes, and maps' colliders to their tiles. */
#include "physics/maps/fill.h"

typedef struct query {
    cop_world_data *world;
    cop_physics_filter filter;
    cpVect from, motion; /* Of a cast, or the centre of an area. */
    double radius;
    cpPolyShape *box; /* If the area is one. */
    bool is_cast;
    cop_box_search search;
    size_t tree;
} query;

static bool begin(query *asked, cop_physics world, const cop_physics_filter *filter, const char *fault,
                  const char *call) {
    asked->world = cop_world_require(world, call);
    if (!asked->world) {
        return false;
    }
    fault = fault ? fault : cop_world_follow_maps(asked->world);
    if (fault) {
        return cop_error(asked->world->core, call, "%s", fault);
    }
    asked->filter = filter ? *filter : (cop_physics_filter){0};
    asked->filter.layer_mask = asked->filter.layer_mask ? asked->filter.layer_mask : UINT32_MAX;
    cop_world_follow_nodes(asked->world);
    cpBB area = asked->box ? asked->box->shape.bb : cpBBNewForCircle(asked->from, asked->radius);
    cop_box_search_begin(&asked->search, &asked->world->trees[0], area, asked->motion, UINT32_MAX);
    return true;
}

static cop_part *next_part(query *asked) {
    for (;;) {
        cop_part *part = cop_box_search_next(&asked->search);
        if (!part) {
            if (++asked->tree == COP_COUNT_OF(asked->world->trees)) {
                return NULL;
            }
            cop_box_search_begin(&asked->search, &asked->world->trees[asked->tree], asked->search.box, asked->motion,
                                 UINT32_MAX);
        } else if ((part->collider->layers & asked->filter.layer_mask) &&
                   (asked->filter.sensors || !part->collider->sensor) &&
                   !COP_SAME(part->body->base.node, asked->filter.ignore)) {
            return part;
        }
    }
}

/* A ray from inside one piece of a polygon would hit the others. */
static bool starts_inside(const query *asked, const cop_part *part) {
    const cop_part *other = part->type == COP_PART_POLYGON ? part->collider->parts : NULL;
    for (; other; other = other->next) {
        if (other != part && cpBBIntersects(other->shape->bb, asked->search.box) &&
            cpShapePointQuery(other->shape, asked->from, NULL) < asked->radius) {
            return true;
        }
    }
    return false;
}

/* One that starts on a surface hits it only if it is heading in. A map's walls are hit only by their outline, and from
 * the front. So a cast passes over the wall that it starts in, and hits the next. */
static bool cast_at(const query *asked, const cop_part *part, cpSegmentQueryInfo *hit) {
    if (part->type == COP_PART_FILL ||
        !cpShapeSegmentQuery(part->shape, asked->from, cpvadd(asked->from, asked->motion), asked->radius, hit)) {
        return false;
    }
    if (hit->alpha == 0) {
        cpPointQueryInfo nearest;
        if (cpShapePointQuery(part->shape, asked->from, &nearest) < asked->radius) {
            return false;
        }
        bool is_line = part->shape->klass->type == CP_SEGMENT_SHAPE && nearest.distance == 0 && part->radius == 0;
        hit->normal = is_line ? ((const cpSegmentShape *)part->shape)->tn : nearest.gradient;
        hit->point = cpvsub(asked->from, cpvmult(hit->normal, asked->radius));
    }
    return cpvdot(hit->normal, asked->motion) < 0 && !starts_inside(asked, part) &&
           (part->type != COP_PART_EDGE || !cop_part_hides(part, hit->normal));
}

static bool test(const query *asked, const cop_part *part, cop_physics_hit *hit) {
    cpSegmentQueryInfo found = {0};
    if (asked->is_cast) {
        if (!cast_at(asked, part, &found)) {
            return false;
        }
    } else {
        cpPointQueryInfo nearest;
        double distance = cpShapePointQuery(part->shape, asked->from, &nearest);
        if (distance > asked->radius && (!asked->box || !cpBBIntersects(asked->box->shape.bb, part->shape->bb) ||
                                         cpShapesCollide(&asked->box->shape, part->shape).count == 0)) {
            return false;
        }
        found.point = distance == 0 || isnan(nearest.point.x + nearest.point.y) ? asked->from : nearest.point;
        found.normal = nearest.gradient;
    }
    *hit = (cop_physics_hit){part->body->base.node, part->collider->handle, cop_narrow(found.point),
                             cop_narrow(found.normal), (float)found.alpha};
    return true;
}

/* A map's collider has many parts in one place, of which fills lie beneath the surface. So its nearest is looked up. */
static void describe(const query *asked, const cop_part *part, cop_physics_hit *hit) {
    cpVect point;
    cpVect normal;
    test(asked, part, hit);
    if (!asked->is_cast && (part->type == COP_PART_FILL || part->type == COP_PART_EDGE) &&
        cop_fill_find_surface(part, asked->from, &point, &normal)) {
        hit->point = cop_narrow(point);
        hit->normal = cop_narrow(normal);
    }
}

static bool find_first(query *asked, cop_physics_hit *hit) {
    cop_physics_hit first = {.fraction = 1};
    uint64_t serial = UINT64_MAX;
    for (const cop_part *part; (part = next_part(asked));) {
        cop_physics_hit found;
        if (test(asked, part, &found) && (found.fraction < first.fraction ||
                                          (found.fraction == first.fraction && part->collider->serial < serial))) {
            first = found;
            serial = part->collider->serial;
        }
        cop_box_search_shorten(&asked->search, (double)(first.fraction + FLT_EPSILON));
    }
    if (serial != UINT64_MAX && hit) {
        *hit = first;
    }
    return serial != UINT64_MAX;
}

/* Sorts by age, and then stably by distance. Only the first part of each collider is listed. */
static size_t find_all(query *asked, cop_physics_hit *hits, size_t capacity, const char *call) {
    cop_world_data *world = asked->world;
    uint32_t count = 0;
    cop_physics_hit found;
    for (cop_part *part; (part = next_part(asked));) {
        if (test(asked, part, &found)) {
            if (!cop_array_reserve(world->core, &world->sorted, 2 * ((size_t)count + 1))) {
                return cop_error_memory(world->core, call);
            }
            world->sorted.items[count++] = (cop_sort_item){.key = part->collider->serial, .object = part};
        }
    }
    cop_sort_item *items = world->sorted.items;
    cop_sort(items, count);
    for (uint32_t i = 0; i < count && asked->is_cast; i++) {
        test(asked, items[i].object, &found);
        items[i].key = cop_sort_key_float(found.fraction);
    }
    cop_sort(items, count);
    uint64_t mark = ++world->base.physics->serial;
    size_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cop_part *part = items[i].object;
        if (part->collider->listed != mark && listed++ < capacity && hits) {
            describe(asked, part, &hits[listed - 1]);
        }
        part->collider->listed = mark;
    }
    return listed;
}

static const char *fault_of(cop_vec2 first, cop_vec2 second, float size, bool has_room) {
    if (!cop_is_in_reach(first) || !cop_is_in_reach(second) || !cop_is_within(size, 0, COP_REACH)) {
        return "points must be within 1e7 of 0, and sizes from 0 to 1e7";
    }
    return has_room ? NULL : "hits is null, but capacity is not 0";
}

static query cast_of(cop_vec2 from, cop_vec2 to, float radius) {
    return (query){.from = cop_widen(from),
                   .motion = cpvsub(cop_widen(to), cop_widen(from)),
                   .radius = (double)radius,
                   .is_cast = true};
}

bool cop_physics_cast_ray(cop_physics world, cop_vec2 from, cop_vec2 to, const cop_physics_filter *filter,
                          cop_physics_hit *hit) {
    query asked = cast_of(from, to, 0);
    return begin(&asked, world, filter, fault_of(from, to, 0, true), __func__) && find_first(&asked, hit);
}

bool cop_physics_cast_circle(cop_physics world, cop_vec2 from, cop_vec2 to, float radius,
                             const cop_physics_filter *filter, cop_physics_hit *hit) {
    query asked = cast_of(from, to, radius);
    return begin(&asked, world, filter, fault_of(from, to, radius, true), __func__) && find_first(&asked, hit);
}

size_t cop_physics_cast_ray_all(cop_physics world, cop_vec2 from, cop_vec2 to, const cop_physics_filter *filter,
                                cop_physics_hit *hits, size_t capacity) {
    query asked = cast_of(from, to, 0);
    const char *fault = fault_of(from, to, 0, hits || capacity == 0);
    return begin(&asked, world, filter, fault, __func__) ? find_all(&asked, hits, capacity, __func__) : 0;
}

size_t cop_physics_query_point(cop_physics world, cop_vec2 point, const cop_physics_filter *filter,
                               cop_physics_hit *hits, size_t capacity) {
    query asked = {.from = cop_widen(point)};
    const char *fault = fault_of(point, point, 0, hits || capacity == 0);
    return begin(&asked, world, filter, fault, __func__) ? find_all(&asked, hits, capacity, __func__) : 0;
}

size_t cop_physics_query_circle(cop_physics world, cop_vec2 center, float radius, const cop_physics_filter *filter,
                                cop_physics_hit *hits, size_t capacity) {
    query asked = {.from = cop_widen(center), .radius = (double)radius};
    const char *fault = fault_of(center, center, radius, hits || capacity == 0);
    return begin(&asked, world, filter, fault, __func__) ? find_all(&asked, hits, capacity, __func__) : 0;
}

size_t cop_physics_query_box(cop_physics world, cop_rect box, const cop_physics_filter *filter, cop_physics_hit *hits,
                             size_t capacity) {
    const char *fault = fault_of((cop_vec2){box.x, box.y}, (cop_vec2){box.width, box.height},
                                 COP_MIN(box.width, box.height), hits || capacity == 0);
    cpBB area = {(double)box.x, (double)box.y, (double)box.x + (double)box.width, (double)box.y + (double)box.height};
    cpPolyShape shape = {0};
    /* Chipmunk needs an area. */
    cpBoxShapeInit2(&shape, NULL, cop_box_grow(area, 1e-6), 0);
    cpShapeUpdate(&shape.shape, cpTransformIdentity);
    query asked = {.from = cpBBCenter(area), .box = &shape};
    return begin(&asked, world, filter, fault, __func__) ? find_all(&asked, hits, capacity, __func__) : 0;
}
