/* The pilot runs to the right while the way is level. Where it is not, it picks a place to land and steers for that. */
#include "pilot.h"

#include <math.h>

#define HIGHEST_CLIMB 150.0f
#define DEEPEST_DROP 420.0f
#define HIGHEST_STEP 40.0f
#define LOOK_AHEAD 56.0f
/* The ground that it wants on each side of a landing. */
#define ELBOW_ROOM 26.0f

/* Finds the highest thing that it could reach at that distance. Returns whether that is ground. */
static bool find_ground(const hero *flown, float ahead, cop_physics_hit *hit) {
    cop_vec2 feet = hero_feet(flown);
    cop_vec2 top = {feet.x + ahead, feet.y - HIGHEST_CLIMB};
    cop_vec2 bottom = {feet.x + ahead, feet.y + DEEPEST_DROP};
    const cop_physics_filter filter = {LAYER_GROUND | LAYER_HAZARD, .sensors = true};
    return cop_physics_cast_ray(flown->level->world, top, bottom, &filter, hit) &&
           cop_collider_layers(hit->collider) == LAYER_GROUND && hit->normal.y < -0.5f;
}

/* A slope can be walked up, but the edge of a raft cannot. */
static bool is_way_level(const hero *flown) {
    cop_physics_hit ahead;
    cop_contact beneath;
    if (!find_ground(flown, LOOK_AHEAD, &ahead)) {
        return false;
    }
    float rise = hero_feet(flown).y - ahead.point.y;
    bool same_body = cop_body_ground(flown->node, &beneath) && COP_SAME(beneath.other, ahead.node);
    bool still = cop_body_type_of(ahead.node) == COP_BODY_STATIC;
    return fabsf(rise) < HIGHEST_STEP && (same_body || still);
}

/* How long a full jump takes to come down at that height over the feet. */
static float flight_time(float height) {
    float rise = JUMP_SPEED / GRAVITY;
    float peak = JUMP_SPEED * rise / 2;
    return rise + sqrtf(2 * fmaxf(peak - height, 0) / (GRAVITY * FALL_GRAVITY_SCALE));
}

static bool is_landing(const hero *flown, float ahead, cop_physics_hit *hit) {
    cop_physics_hit before;
    cop_physics_hit after;
    if (!find_ground(flown, ahead, hit) || !find_ground(flown, ahead - ELBOW_ROOM, &before) ||
        !find_ground(flown, ahead + ELBOW_ROOM, &after) || fabsf(before.point.y - after.point.y) > HIGHEST_STEP) {
        return false;
    }
    /* A raft will have moved on by the time of the landing. */
    float height = hero_feet(flown).y - hit->point.y;
    cop_vec2 drift = cop_vec2_scale(cop_body_velocity(hit->node), flight_time(height));
    height -= fminf(drift.y, 0);
    return height < HIGHEST_CLIMB && ahead + fmaxf(drift.x, 0) < RUN_SPEED * flight_time(height) + ELBOW_ROOM;
}

static void aim_at(pilot *self, cop_node target, cop_vec2 point) {
    self->target = target;
    self->spot = cop_node_from_world(target, point);
}

static bool aim_at_landing(pilot *self, const hero *flown, int nearest) {
    cop_physics_hit hit;
    for (int ahead = nearest; ahead < 360; ahead += 10) {
        if (is_landing(flown, (float)ahead, &hit)) {
            aim_at(self, hit.node, hit.point);
            return true;
        }
    }
    return false;
}

/* Looks for a body on those layers, in a box that is given from the feet. */
static bool sees(const hero *flown, uint32_t layers, cop_rect box, cop_physics_hit *hit) {
    cop_vec2 feet = hero_feet(flown);
    box.x += feet.x;
    box.y += feet.y;
    return cop_physics_query_box(flown->level->world, box, &(cop_physics_filter){layers, .sensors = true}, hit, 1) > 0;
}

/* An ember is in the way until it is on its way back down. */
static bool must_wait(const hero *flown) {
    cop_physics_hit hit;
    const cop_rect gap = {20, -400, 220, 420};
    return sees(flown, LAYER_HAZARD, gap, &hit) && cop_body_type_of(hit.node) == COP_BODY_KINEMATIC;
}

static hero_intent steer(const pilot *self, const hero *flown) {
    float distance = cop_node_to_world(self->target, self->spot).x - hero_feet(flown).x;
    float speed = cop_body_velocity(flown->node).x - cop_body_velocity(self->target).x;
    float miss = distance - speed * fabsf(speed) / (2 * AIR_ACCELERATION);
    return (hero_intent){.run = fabsf(miss) < 14 ? 0 : copysignf(1, miss), .jump = self->jumping};
}

static hero_intent walk(pilot *self, const hero *flown) {
    cop_physics_hit hit;
    if (sees(flown, LAYER_ENEMY, (cop_rect){0, -HERO_HEIGHT, 160, HERO_HEIGHT}, &hit)) {
        aim_at(self, hit.node, cop_node_position(hit.node));
    } else if (is_way_level(flown)) {
        return (hero_intent){.run = 1};
    } else if (must_wait(flown) || !aim_at_landing(self, flown, 100)) {
        return (hero_intent){0};
    }
    self->jumping = true;
    return steer(self, flown);
}

hero_intent pilot_decide(pilot *self, const hero *flown) {
    if (flown->on_ground && !flown->held_jump) {
        *self = (pilot){0};
        return walk(self, flown);
    }
    /* It lets go at the top of a jump, to be ready for the next. */
    self->jumping = self->jumping && flown->rising;
    if (!cop_node_has_body(self->target) && !aim_at_landing(self, flown, 40)) {
        return (hero_intent){0};
    }
    return steer(self, flown);
}
