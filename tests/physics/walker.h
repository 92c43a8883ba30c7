/* A character, as the manual makes one, for the tests of walking and riding. */
#ifndef TESTS_PHYSICS_WALKER_H
#define TESTS_PHYSICS_WALKER_H

#include "rig.h"

/* A box, a circle and a capsule. */
#define SHAPES (COP_COLLIDER_CAPSULE + 1)

/* What its fixed update does, and what that has seen. A jump is made once, as soon as it is on the ground. */
typedef struct walker_state {
    float pace, effort, jump;
    int steps_in_air;
} walker_state;

static cop_node walker;
static walker_state *legs;
static float half_height;

static inline void walk(cop_node node, float seconds UNUSED, void *user) {
    walker_state *own = user;
    bool on_ground = cop_body_walk(node, own->pace, own->effort);
    own->steps_in_air += !on_ground;
    if (on_ground && own->jump > 0) {
        cop_body_set_velocity(node, V(cop_body_velocity(node).x, -own->jump));
        own->jump = 0;
    }
}

/* It is 20 wide, and 40 high unless it is a circle. It is put with its feet just over that point, and comes to rest. */
static inline void put_walker(cop_collider_type shape, cop_vec2 feet) {
    half_height = shape == COP_COLLIDER_CIRCLE ? 10 : 20;
    walker = put("walker", V(feet.x, feet.y - half_height - 1), V(20, 2 * half_height),
                 (cop_body_def){.collider = {shape, .material.frictionless = true}, .fixed_rotation = true});
    legs = cop_node_add_state(walker, sizeof *legs, NULL);
    cop_schedule_fixed_update(walker, &(cop_update_def){.fn = walk, .user = legs});
    frames(30);
    legs->steps_in_air = 0;
}

static inline float feet_y(void) {
    return y_of(walker) + half_height;
}

/* The least y of its feet in that many frames. */
static inline float highest_in(int count) {
    float top = feet_y();
    for (int i = 0; i < count; i++) {
        frames(1);
        top = fminf(top, feet_y());
    }
    return top;
}

static inline void begin_again(void) {
    restart((cop_engine_def){0});
    open_earth();
}

/* A static box, by its sides. */
static inline cop_node put_block(float left, float top, float right, float bottom) {
    return put("block", V((left + right) / 2, (top + bottom) / 2), V(right - left, bottom - top),
               (cop_body_def){COP_BODY_STATIC});
}

#endif
