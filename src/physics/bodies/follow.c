/* Keeps a body and its node together, through whatever nodes lie between it and the world's.
 *
 * The node's transform is split into a stance, which the body takes, and a stretch, which is worked into its shapes. */
#include "physics/bodies/body.h"
#include "physics/bodies/parts.h"
#include "scene/properties.h"

#define MIN_STRETCH 1e-4
#define MAX_STRETCH 1e4
/* Rounding changes a stretch by less than this share. */
#define STRETCH_TOLERANCE 1e-4
/* A kinematic body whose node is farther from it, in metres, jumps there. */
#define MAX_GLIDE 1.0

/* Where a node's parent is in the world. */
typedef struct setting {
    cpTransform transform;
    double angle, handedness;
    uint32_t depth;
    bool inside;
} setting;

static setting setting_of(const cop_body *body, cop_spot spot) {
    setting above = {.transform = cpTransformIdentity, .handedness = 1};
    uint32_t world = cop_id_index(body->world->base.node.id);
    uint32_t flags = cop_spot_flags(spot);
    while (cop_spot_parent(spot).index != world && !cop_spot_is_layer(spot)) {
        spot = cop_spot_parent(spot);
        cpTransform step = cop_widen_transform(cop_spot_transform(spot, false));
        double handedness = cop_determinant(step) < 0 ? -1 : 1;
        above.transform = cpTransformMult(step, above.transform);
        above.angle = (double)cop_spot_rotation(spot) * COP_RADIANS_PER_DEGREE + handedness * above.angle;
        above.handedness *= handedness;
        above.depth++;
        flags |= cop_spot_flags(spot);
    }
    above.inside = cop_spot_parent(spot).index == world && !(flags & COP_FLAG_DISABLED);
    return above;
}

static void remember(cop_body *body, cop_spot spot, const setting *above) {
    body->seen = (cop_pose){cop_spot_position(spot), cop_spot_rotation(spot)};
    body->seen_shape = cop_widen_transform(cop_transform_make((cop_vec2){0, 0}, 0, cop_spot_scale(spot)));
    if (cop_spot_flags(spot) & COP_FLAG_SKEWED) {
        body->seen_shape =
            cpTransformMult(body->seen_shape, cop_widen_transform(cop_skew_transform(cop_spot_skew(spot))));
    }
    body->parent = above->transform;
    body->parent_angle = above->angle;
    body->depth = above->depth;
}

static double size_of(cpTransform t) {
    return fabs(t.a) + fabs(t.b) + fabs(t.c) + fabs(t.d);
}

static double difference(cpTransform a, cpTransform b) {
    return fabs(a.a - b.a) + fabs(a.b - b.b) + fabs(a.c - b.c) + fabs(a.d - b.d);
}

static bool is_usable(cpTransform stretch, cpVect position) {
    double size = size_of(stretch);
    return size < MAX_STRETCH && fabs(cop_determinant(stretch)) > MIN_STRETCH * size && fabs(position.x) <= COP_REACH &&
           fabs(position.y) <= COP_REACH;
}

static void take_stance(cop_body *body, cop_stance stance, bool jump) {
    cop_stance way = {cpvsub(stance.position, cop_body_origin(body)), stance.angle - body->solid.a};
    if (body->type == COP_BODY_KINEMATIC && body->stepped && !body->paused && !jump &&
        !cop_world_is_all_but_frozen(body->world) && cpvlength(way.position) <= MAX_GLIDE * body->world->meter) {
        body->owed = way;
        body->led = body->world->has_led = true;
        return;
    }
    body->owed = (cop_stance){0};
    body->before.position = cpvadd(body->before.position, way.position);
    body->before.angle += way.angle;
    cop_body_place(body, stance);
    cop_body_move_parts(body);
    cop_body_wake_with_neighbours(body);
}

void cop_body_follow(cop_body *body, bool jump) {
    cop_spot spot = cop_physics_object_spot(&body->base);
    setting above = setting_of(body, spot);
    cop_pose pose = body->seen;
    cpTransform shape = body->seen_shape;
    cpTransform parent = body->parent;
    remember(body, spot, &above);
    bool carried = !body->present || difference(parent, body->parent) > 0 || parent.tx != body->parent.tx ||
                   parent.ty != body->parent.ty;
    bool moved = pose.position.x != body->seen.position.x || pose.position.y != body->seen.position.y;
    bool turned = carried || pose.rotation != body->seen.rotation;
    if (above.inside && !moved && !turned && !jump && difference(shape, body->seen_shape) == 0) {
        return;
    }
    double rotation = (double)body->seen.rotation * COP_RADIANS_PER_DEGREE;
    double angle = above.angle + above.handedness * rotation;
    cpVect position = cpTransformPoint(above.transform, cop_widen(body->seen.position));
    cpTransform whole = cpTransformMult(above.transform, cop_widen_transform(cop_spot_transform(spot, false)));
    cpVect turn = cop_turn(angle);
    cpTransform stretch = cpTransformMult(cpTransformNew(turn.x, -turn.y, turn.y, turn.x, 0, 0), whole);
    stretch.tx = stretch.ty = 0;
    if (!above.inside || !is_usable(stretch, position)) {
        cop_body_set_present(body, false);
        return;
    }
    if (body->character && body->type == COP_BODY_DYNAMIC && !moved && !jump &&
        cpvnear(position, cop_body_origin(body), MAX_GLIDE * body->world->meter) &&
        cop_character_rides_parent(body->character)) {
        position = cop_body_origin(body);
    }
    bool mirrored = cop_determinant(stretch) * cop_determinant(body->stretch) < 0;
    if (difference(stretch, body->stretch) > STRETCH_TOLERANCE * size_of(stretch)) {
        body->stretch = stretch;
        cop_body_shape_parts(body);
        cop_body_weigh(body);
        cop_body_move_parts(body);
        cop_body_wake_with_neighbours(body);
    }
    /* Joints count whole turns, which the node's rotation does not. */
    double aim = body->solid.a + body->owed.angle;
    take_stance(body, (cop_stance){position, turned ? aim + remainder(angle - aim, 2 * CP_PI) : aim}, jump);
    if (mirrored) {
        cop_joints_mirror(body, aim + body->solid.a + body->owed.angle);
    }
    if (moved && cpveql(body->owed.position, cpvzero)) {
        body->before.position = position;
        cop_node_reset_interpolation(body->base.node);
    }
    cop_body_set_present(body, true);
}

static void follow_node(void *body) {
    cop_body_follow(body, false);
}

void cop_world_follow_nodes(cop_world_data *world) {
    cop_store_flush(world->base.physics->store);
    /* The oldest goes first, so that results do not depend on when the store was flushed. */
    cop_set_drain(&world->moved, follow_node);
}

void cop_body_lead(cop_body *body) {
    cop_spot spot = cop_physics_object_spot(&body->base);
    setting above = setting_of(body, spot);
    cpVect position = cpvadd(cop_body_origin(body), body->owed.position);
    if (above.depth > 0) {
        position = cpTransformPoint(cpTransformInverse(above.transform), position);
    }
    double degrees = above.handedness * (body->solid.a + body->owed.angle - above.angle) / COP_RADIANS_PER_DEGREE;
    if (fabs(position.x) + fabs(position.y) < (double)FLT_MAX) {
        cop_spot_set_position(spot, cop_narrow(position));
    }
    if (body->solid.a != body->before.angle || above.angle != body->parent_angle) {
        cop_spot_set_rotation(spot, (float)(fabs(degrees) > 360 ? fmod(degrees, 360) : degrees));
    }
    body->seen = (cop_pose){cop_spot_position(spot), cop_spot_rotation(spot)};
    if (above.depth > 0) {
        body->parent = above.transform;
        body->parent_angle = above.angle;
    }
}
