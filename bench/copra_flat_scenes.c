/* The scenes that are flat lists of sprites. */
#include "copra_scenes.h"

static cop_node add_sprite(const world *w, cop_node parent, int image, point position) {
    return cop_sprite_create(parent, &(cop_sprite_def){.texture = w->textures[image], .position = position});
}

static void set_up_bunnies(world *w) {
    for (int i = 0; i < w->count; i++) {
        bunny made = make_bunny();
        w->sprites[i] = add_sprite(w, w->parent, 0, made.position);
        w->positions[i] = made.position;
        w->velocities[i] = made.velocity;
    }
}

static void update_bunnies(world *w, long frame) {
    (void)frame;
    for (int i = 0; i < w->count; i++) {
        move_bunny(&w->positions[i], &w->velocities[i]);
        cop_node_set_position(w->sprites[i], w->positions[i]);
    }
}

static void update_bunnies_in_bulk(world *w, long frame) {
    (void)frame;
    for (int i = 0; i < w->count; i++) {
        move_bunny(&w->positions[i], &w->velocities[i]);
    }
    cop_nodes_set_positions(w->sprites, w->positions, (size_t)w->count);
}

static void set_up_actions(world *w) {
    for (int i = 0; i < w->count; i++) {
        actor made = make_actor();
        cop_node sprite = add_sprite(w, w->parent, 0, made.home);
        COP_RUN_ACTION(sprite, COP_FOREVER(cop_move_by(made.move_seconds, made.offset),
                                           cop_move_by(made.move_seconds, (cop_vec2){-made.offset.x, -made.offset.y})));
        COP_RUN_ACTION(sprite, COP_FOREVER(cop_rotate_by(made.turn_seconds, 360)));
    }
}

static void set_up_static(world *w) {
    for (int row = 0; row < GRID_ROWS; row++) {
        for (int column = 0; column < GRID_COLUMNS; column++) {
            cop_vec2 corner = {(float)(column * CELL_WIDTH), (float)(row * CELL_HEIGHT)};
            cop_node cell = cop_node_create(w->parent, &(cop_node_def){.position = corner});
            for (int i = 0; i < SPRITES_PER_CELL; i++) {
                add_sprite(w, cell, 0, random_point(CELL_WIDTH, CELL_HEIGHT));
            }
        }
    }
}

static void update_static(world *w, long frame) {
    cop_node_set_position(w->parent, cop_vec2_scale(pan_at(frame), -1));
}

static void set_up_crowd(world *w) {
    for (int i = 0; i < w->count; i++) {
        w->sprites[i] = add_sprite(w, w->parent, 0, random_point(SCREEN_WIDTH, SCREEN_HEIGHT));
    }
}

static void set_up_mixed(world *w) {
    for (int i = 0; i < w->count; i++) {
        w->sprites[i] = add_sprite(w, w->parent, i % IMAGE_COUNT, random_point(SCREEN_WIDTH, SCREEN_HEIGHT));
    }
}

/* One sprite that moves is enough to keep the others from being kept on the GPU. */
static void update_one(world *w, long frame) {
    cop_node_set_rotation(w->sprites[0], (float)frame);
}

static void update_churn(world *w, long frame) {
    (void)frame;
    int living = w->count;
    while (living > w->count - CHURN_PER_FRAME) {
        uint32_t chosen = random_below((uint32_t)living--);
        cop_node_destroy(w->sprites[chosen]);
        w->sprites[chosen] = w->sprites[living];
    }
    while (living < w->count) {
        w->sprites[living++] = add_sprite(w, w->parent, 0, random_point(SCREEN_WIDTH, SCREEN_HEIGHT));
    }
}

const scene flat_scenes[] = {
    {"bunnies", BUNNY_COUNT, set_up_bunnies, update_bunnies},
    {"bunnies-bulk", BUNNY_COUNT, set_up_bunnies, update_bunnies_in_bulk},
    {"actions", ACTOR_COUNT, set_up_actions, NULL},
    {"static", GRID_COLUMNS *GRID_ROWS *SPRITES_PER_CELL, set_up_static, update_static},
    {"mixed", CROWD_COUNT, set_up_mixed, NULL},
    {"mixed-moving", CROWD_COUNT, set_up_mixed, update_one},
    {"churn", CROWD_COUNT, set_up_crowd, update_churn},
    {0},
};
