/* Makes Chipmunk's shapes in memory of our own, keeps their leaves in the world's trees, and groups them. */
#include "physics/bodies/parts.h"

#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

/* A moving part's leaf has this margin in metres, and reaches 3 to 5 steps ahead, but no farther than a metre. */
#define LEAF_MARGIN 0.01
#define LEAF_LEAD 3.0
#define LEAF_LEAD_SPREAD 3U
/* In slops: the least that is left of the margin, so that parts are a pair before the solver needs them. */
#define LEAST_MARGIN 2.0

static size_t shape_size(cop_part_type type, int32_t count) {
    if (type != COP_PART_POLYGON && type != COP_PART_FILL) {
        return type == COP_PART_CIRCLE ? sizeof(cpCircleShape) : sizeof(cpSegmentShape);
    }
    size_t planes = count > CP_POLY_SHAPE_INLINE_ALLOC ? 2 * (size_t)count : 0;
    return sizeof(cpPolyShape) + planes * sizeof(struct cpSplittingPlane);
}

static size_t part_size(cop_part_type type, int32_t count) {
    return sizeof(cop_part) + shape_size(type, count) + (size_t)count * sizeof(cop_vec2);
}

void cop_parts_add(cop_parts *parts, cop_part_type type, const cop_vec2 *points, int32_t count, float radius) {
    cop_part *part = parts->starved ? NULL : cop_take(parts->core, part_size(type, count));
    if (!part) {
        parts->starved = true;
        return;
    }
    *part = (cop_part){
        .shape = (cpShape *)(part + 1), .previous = parts->last, .type = type, .point_count = count, .radius = radius};
    part->points = (cop_vec2 *)((char *)part->shape + shape_size(type, count));
    memcpy(part->points, points, (size_t)count * sizeof *points);
    *(parts->last ? &parts->last->next : &parts->first) = part;
    parts->last = part;
    parts->count++;
}

void cop_parts_free(cop_parts *parts) {
    for (cop_part *part = parts->first, *next; part; part = next) {
        next = part->next;
        cop_give_back(parts->core, part, part_size(part->type, part->point_count));
    }
    *parts = (cop_parts){.core = parts->core};
}

/* Chipmunk would allocate the sides of a large polygon, so it makes a triangle, and they are filled in here. */
static void shape_polygon(cop_part *part, const cpVect *corners, double radius) {
    int count = part->point_count;
    cpPolyShape *polygon = cpPolyShapeInitRaw((cpPolyShape *)part->shape, &part->body->solid, 3, corners, radius);
    polygon->count = count;
    polygon->planes = count > CP_POLY_SHAPE_INLINE_ALLOC ? (struct cpSplittingPlane *)(polygon + 1) : polygon->_planes;
    cpVect center = cpCentroidForPoly(count, corners);
    double moment = cpMomentForPoly(1, count, corners, cpvneg(center), radius);
    if (!isfinite(moment)) {
        center = corners[0];
        moment = 0;
    }
    part->shape->massInfo = (struct cpShapeMassInfo){0, moment, center, fabs(cpAreaForPoly(count, corners, radius))};
    part->core = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        cpVect normal = cpvnormalize(cpvrperp(cpvsub(corners[i], corners[(i + count - 1) % count])));
        polygon->planes[count + i] = (struct cpSplittingPlane){corners[i], normal};
        part->core = cpfmin(part->core, fabs(cpvdot(normal, cpvsub(corners[i], center))) + radius);
    }
}

static void shape_part(cop_part *part) {
    cpBody *solid = &part->body->solid;
    cpTransform stretch = part->body->stretch;
    double determinant = cop_determinant(stretch);
    double radius = (double)part->radius * sqrt(fabs(determinant));
    cpVect points[COP_MAX_POLYGON_POINTS];
    points[0] = points[1] = points[2] = points[3] = cpvzero;
    for (int32_t i = 0; i < part->point_count; i++) {
        points[determinant < 0 ? part->point_count - 1 - i : i] = cpTransformVect(stretch, cop_widen(part->points[i]));
    }
    part->core = radius;
    if (part->type == COP_PART_CIRCLE) {
        cpCircleShapeInit((cpCircleShape *)part->shape, solid, radius, points[0]);
    } else if (part->type == COP_PART_POLYGON || part->type == COP_PART_FILL) {
        shape_polygon(part, points, radius);
    } else if (part->type == COP_PART_CAPSULE) {
        cpSegmentShapeInit((cpSegmentShape *)part->shape, solid, points[0], points[1], radius);
    } else {
        cpSegmentShapeInit((cpSegmentShape *)part->shape, solid, points[1], points[2], radius);
        part->onward[0] = cop_narrow(cpvnormalize(cpvsub(points[0], points[1])));
        part->onward[1] = cop_narrow(cpvnormalize(cpvsub(points[3], points[2])));
    }
    part->centroid = part->shape->massInfo.cog;
    part->reach = 0;
    /* The first and last points of a link are its neighbours'. */
    int32_t skipped = part->type == COP_PART_LINK || part->type == COP_PART_EDGE;
    for (int32_t i = skipped; i < part->point_count - skipped; i++) {
        part->reach =
            cpfmax(part->reach, cpvdist(cpTransformVect(stretch, cop_widen(part->points[i])), part->centroid));
    }
}

void cop_body_shape_parts(cop_body *body) {
    for (cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (cop_part *part = collider->parts; part; part = part->next) {
            shape_part(part);
        }
    }
}

static void set_leaf(cop_part *part, cpBB box) {
    cop_body *body = part->body;
    cop_box_tree *tree = cop_body_tree(body);
    if (part->leaf) {
        cop_box_tree_remove(tree, part->leaf);
    }
    if (body->type != COP_BODY_STATIC) {
        /* Bodies that move together would otherwise all need new leaves in the same step. */
        double steps = LEAF_LEAD + (double)(body->index % LEAF_LEAD_SPREAD);
        cpVect lead = cpvclamp(cpvmult(body->path.travel, steps), body->world->meter);
        box = cop_box_stretch(cop_box_grow(box, LEAF_MARGIN * body->world->meter), lead);
    }
    part->leaf_box = box;
    part->leaf =
        cop_box_tree_insert(tree, box, 1U << body->type | (part->type == COP_PART_EDGE ? COP_LEAF_EDGE : 0U), part);
    cop_part_seek_pairs(part);
}

void cop_part_move(cop_part *part) {
    cpBB box = part->box = cpShapeCacheBB(part->shape);
    part->travel = (cop_vec2){0, 0};
    part->moving = false;
    if (part->body->present && !(part->leaf && cpBBContainsBB(part->leaf_box, box))) {
        set_leaf(part, box);
        part->body->strayed = true;
    }
}

void cop_body_cover_path(cop_body *body, cpVect travel) {
    double turn = cpfmin(fabs(body->path.turn), 2);
    body->core = HUGE_VAL;
    body->reach = 0;
    for (cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (cop_part *part = collider->parts; part; part = part->next) {
            part->travel = cop_narrow(travel);
            part->moving = true;
            if (part == body->colliders->parts) {
                bool is_polygon = part->type >= COP_PART_POLYGON;
                body->part_size = (uint32_t)(sizeof *part + (is_polygon ? offsetof(cpPolyShape, _planes[8])
                                                                        : shape_size(part->type, 0)));
            }
            body->core = cpfmin(body->core, part->core);
            body->reach = cpfmax(body->reach, cop_part_reach(part));
            part->box = cop_box_grow(part->box, turn * cop_part_reach(part));
            cpBB box = cop_box_stretch(cop_box_grow(part->box, LEAST_MARGIN * body->world->slop), travel);
            if (!cpBBContainsBB(part->leaf_box, box)) {
                set_leaf(part, box);
            }
        }
    }
}

void cop_body_move_parts(cop_body *body) {
    for (cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (cop_part *part = collider->parts; part; part = part->next) {
            cop_part_move(part);
        }
    }
}

void cop_part_take_out(cop_part *part) {
    while (part->pairs) {
        cop_pair_end(part->body->world, part->pairs->pair);
    }
    if (part->leaf) {
        cop_box_tree_remove(cop_body_tree(part->body), part->leaf);
        part->leaf = 0;
        part->paired = false;
        cop_link_remove(&part->seeking);
    }
}

bool cop_world_reserve_parts(cop_world_data *world, size_t count) {
    return cop_box_tree_reserve(world->core, &world->trees[0], world->part_count + count) &&
           cop_box_tree_reserve(world->core, &world->trees[1], world->part_count + count);
}

void cop_part_end(cop_part *part) {
    cop_world_data *world = part->body->world;
    cop_part_take_out(part);
    *(part->previous ? &part->previous->next : &part->collider->parts) = part->next;
    if (part->next) {
        part->next->previous = part->previous;
    }
    world->part_count--;
    cop_give_back(world->core, part, part_size(part->type, part->point_count));
}

void cop_collider_add_parts(cop_collider_data *collider, cop_parts *parts) {
    for (cop_part *part = parts->first; part; part = part->next) {
        part->collider = collider;
        part->body = collider->body;
        shape_part(part);
        cop_part_move(part);
    }
    if (parts->last) {
        parts->last->next = collider->parts;
        if (collider->parts) {
            collider->parts->previous = parts->last;
        }
        collider->parts = parts->first;
    }
    collider->body->world->part_count += parts->count;
    *parts = (cop_parts){.core = parts->core};
}

void cop_collider_take_parts(cop_collider_data *collider, cop_parts *parts) {
    while (collider->parts) {
        cop_part_end(collider->parts);
    }
    cop_collider_add_parts(collider, parts);
}

cop_collider_data *cop_collider_make(cop_body *body, const cop_collider_def *def) {
    cop_physics_module *physics = body->base.physics;
    cop_collider_data *collider = cop_take(physics->core, sizeof *collider);
    uint64_t id = collider ? cop_table_add(physics->core, &physics->collider_handles, collider) : 0;
    if (!id) {
        cop_give_back(physics->core, collider, sizeof *collider);
        return NULL;
    }
    *collider = (cop_collider_data){
        .body = body,
        .handle = {id},
        .serial = ++physics->serial,
        .previous = body->last_collider,
        .layers = def->layers ? def->layers : 1,
        .mask = def->layer_mask ? def->layer_mask : UINT32_MAX,
        .group = def->group,
        .sensor = def->sensor,
        .one_way = def->one_way,
    };
    cop_collider_take_material(collider, def->material);
    *(body->last_collider ? &body->last_collider->next : &body->colliders) = collider;
    body->last_collider = collider;
    return collider;
}

void cop_collider_end(cop_collider_data *collider, const char *fate) {
    cop_body *body = collider->body;
    cop_physics_module *physics = body->base.physics;
    cop_collider_take_parts(collider, &(cop_parts){.core = physics->core});
    cop_collider_leave_contacts(collider);
    *(collider->previous ? &collider->previous->next : &body->colliders) = collider->next;
    *(collider->next ? &collider->next->previous : &body->last_collider) = collider->previous;
    cop_table_remove(physics->core, &physics->collider_handles, collider->handle.id, fate);
    cop_give_back(physics->core, collider, sizeof *collider);
}
