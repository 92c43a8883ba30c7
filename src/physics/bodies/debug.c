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
    } else {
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

static void draw_joint(const cop_debug_draw *draw, const cop_joint_plan *plan) {
    bool only_turns = plan->type == COP_JOINT_MOTOR || plan->type == COP_JOINT_GEAR;
    if (!plan->bodies[1]->present || (plan->bodies[0] ? !plan->bodies[0]->present : only_turns)) {
        return;
    }
    cpVect from = drawn_point(plan->bodies[0], plan->anchors[0]);
    cpVect to = drawn_point(plan->bodies[1], plan->anchors[1]);
    cop_debug_draw_line(
        draw, from,
        plan->type == COP_JOINT_GROOVE ? drawn_point(plan->bodies[0], cpvadd(plan->anchors[0], plan->axis)) : to);
    cop_debug_draw_dot(draw, from);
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
            cop_debug_draw_dot(&draw, world->pairs.items[i].pair->point);
        }
    }
}

cop_node cop_physics_create_debug_node(cop_physics world) {
    static const cop_node_kind kind = {.name = "physics outlines", .draw = draw};
    const cop_world_data *data = cop_world_require(world, __func__);
    return data
               ? cop_node_make_custom(data->base.node, &(cop_node_def){.z = INT32_MAX}, &kind, (cop_owned){0}, __func__)
               : (cop_node){0};
}
