/* Draws a world's colliders, joints and contacts, where their nodes are drawn. */
#include "physics/bodies/pairs.h"
#include "physics/debug_draw.h"
#include "physics/joints/joints.h"
#include "scene/life.h"

enum {
    DYNAMIC_COLOR = 0x7dffb0,
    ASLEEP_COLOR = 0x8a93a8,
    KINEMATIC_COLOR = 0x6cb2ff,
    STATIC_COLOR = 0xe8ecf5,
    SENSOR_COLOR = 0xffd84d,
    JOINT_COLOR = 0xd98cff,
    CONTACT_COLOR = 0xff5a5a,
};

/* The sizes of joints' marks, in pixels, and the corners of a spring's zigzag. */
enum { MARK = 4, RING = 9, ZIGZAGS = 10 };

static cpTransform as_drawn(const cop_body *body) {
    double lag = (double)cop_store_lag_share(body->base.physics->store);
    cpVect origin = cpvlerp(cop_body_origin(body), body->before.position, lag);
    cpVect turn = cop_turn(cpflerp(body->solid.a, body->before.angle, lag));
    return cpTransformNew(turn.x, turn.y, -turn.y, turn.x, origin.x, origin.y);
}

static void draw_part(const cop_debug_draw *draw, const cop_part *part) {
    if (part->type == COP_PART_CIRCLE) {
        const cpCircleShape *circle = (const cpCircleShape *)part->shape;
        cop_debug_draw_outline(draw, &circle->c, 1, circle->r);
        cop_debug_draw_line(draw, circle->c, cpvadd(circle->c, cpv(circle->r, 0)));
    } else if (part->type == COP_PART_POLYGON) {
        const cpPolyShape *polygon = (const cpPolyShape *)part->shape;
        cpVect corners[COP_MAX_POLYGON_POINTS];
        for (int i = 0; i < polygon->count; i++) {
            corners[i] = polygon->planes[polygon->count + i].v0;
        }
        cop_debug_draw_outline(draw, corners, polygon->count, polygon->r);
    } else if (part->shape->klass->type == CP_SEGMENT_SHAPE) { /* A fill's outline is drawn by its edges. */
        const cpSegmentShape *line = (const cpSegmentShape *)part->shape;
        cop_debug_draw_outline(draw, (cpVect[]){line->a, line->b}, 2, line->r);
    }
}

static void draw_body(cop_debug_draw draw, const cop_body *body) {
    const uint32_t colors[] = {body->awake ? DYNAMIC_COLOR : ASLEEP_COLOR, KINEMATIC_COLOR, STATIC_COLOR};
    draw.transform = as_drawn(body);
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        draw.color = cop_color_hex(collider->sensor ? SENSOR_COLOR : colors[body->type]);
        for (const cop_part *part = collider->parts; part; part = part->next) {
            draw_part(&draw, part);
        }
    }
}

static cpVect drawn_point(const cop_body *body, cpVect point) {
    return body ? cpTransformPoint(as_drawn(body), cpTransformVect(body->stretch, point)) : point;
}

static void draw_coil(const cop_debug_draw *draw, cpVect from, cpVect to) {
    cpVect aside = cpvmult(cpvperp(cpvnormalize(cpvsub(to, from))), MARK * draw->pixel);
    cpVect last = from;
    for (int i = 0; i < ZIGZAGS; i++) {
        cpVect next = cpvadd(cpvlerp(from, to, (i + 0.5) / ZIGZAGS), i % 2 ? aside : cpvneg(aside));
        cop_debug_draw_line(draw, last, next);
        last = next;
    }
    cop_debug_draw_line(draw, last, to);
}

/* The line on which an anchor slides, with a bar at each limit. */
static void draw_track(const cop_debug_draw *draw, const cop_joint_plan *plan, cpVect start, cpVect anchor) {
    cpVect whole = cpvsub(drawn_point(plan->bodies[0], cpvadd(plan->anchors[0], plan->axis)), start);
    cpVect way = cpvnormalize(whole);
    cpVect aside = cpvmult(cpvperp(way), MARK * draw->pixel);
    cpVect ends[2] = {start, plan->type == COP_JOINT_GROOVE ? cpvadd(start, whole) : anchor};
    for (int i = 0; i < 2 && (plan->limited || plan->type == COP_JOINT_GROOVE); i++) {
        ends[i] = plan->limited ? cpvadd(start, cpvmult(way, i ? plan->high : plan->low)) : ends[i];
        cop_debug_draw_line(draw, cpvsub(ends[i], aside), cpvadd(ends[i], aside));
    }
    cop_debug_draw_line(draw, ends[0], ends[1]);
    if (plan->frequency > 0) {
        draw_coil(draw, ends[0], anchor);
    }
}

static void draw_joint(const cop_debug_draw *draw, const cop_joint_plan *plan) {
    if (!plan->bodies[1]->present || (plan->bodies[0] && !plan->bodies[0]->present)) {
        return;
    }
    cpVect from = drawn_point(plan->bodies[0], plan->anchors[0]);
    cpVect to = drawn_point(plan->bodies[1], plan->anchors[1]);
    if (cop_joint_only_turns(plan->type)) {
        cop_debug_draw_outline(draw, &to, 1, RING * draw->pixel);
        from = plan->bodies[0] ? from : to;
    }
    if (!cpveql(plan->axis, cpvzero)) {
        draw_track(draw, plan, from, to);
    } else if (plan->type == COP_JOINT_SPRING) {
        draw_coil(draw, from, to);
        cop_debug_draw_dot(draw, from);
    } else {
        cop_debug_draw_line(draw, from, to);
        cop_debug_draw_dot(draw, from);
    }
    cop_debug_draw_dot(draw, to);
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    (void)user;
    cop_debug_draw draw = cop_debug_draw_begin(canvas);
    const cop_world_data *world = cop_world_above(draw.store, cop_id_index(node.id));
    if (!world) {
        return;
    }
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        if (world->bodies.items[i]->present) {
            draw_body(draw, world->bodies.items[i]);
        }
    }
    draw.color = cop_color_hex(JOINT_COLOR);
    for (uint32_t i = 0; i < world->joints.all.count; i++) {
        draw_joint(&draw, &world->joints.all.items[i]->plan);
    }
    draw.color = cop_color_hex(CONTACT_COLOR);
    for (uint32_t i = 0; i < world->pairs.count; i++) {
        if (world->pairs.items[i].pair->solid) {
            cop_debug_draw_dot(&draw, cop_pair_point(world->pairs.items[i].pair));
        }
    }
}

cop_node cop_physics_create_debug_node(cop_physics world) {
    static const cop_node_kind kind = {.draw = draw};
    const cop_world_data *data = cop_world_require(world, __func__);
    return data ? cop_debug_node_create(data->base.node, COP_NODE_TYPE_PHYSICS_OUTLINES, &kind, __func__)
                : (cop_node){0};
}
