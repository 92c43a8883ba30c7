/* The peer's scenes that are flat lists of sprites. */
#include "peer.h"

/* Of the circle that holds a turning sprite. */
#define RADIUS 22.7f

static void set_up_bunnies(world *w) {
    for (int i = 0; i < w->count; i++) {
        bunny made = make_bunny();
        w->positions[i] = made.position;
        w->velocities[i] = made.velocity;
    }
}

static int fill_bunnies(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        move_bunny(&w->positions[i], &w->velocities[i]);
        quads += add_upright(&w->shapes[quads], w->positions[i]);
    }
    return quads;
}

typedef struct tweens {
    float move_time, turn_time; /* From 0 to 2, and to 1. */
    float move_step, turn_step;
    point home, offset;
} tweens;

static void set_up_actions(world *w) {
    tweens *actors = w->own = allocate((size_t)w->count, sizeof *actors);
    for (int i = 0; i < w->count; i++) {
        actor made = make_actor();
        actors[i] = (tweens){
            0, 0, FRAME_SECONDS / made.move_seconds, FRAME_SECONDS / made.turn_seconds, made.home, made.offset};
    }
}

static int fill_actions(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        tweens *a = (tweens *)w->own + i;
        a->move_time += a->move_time + a->move_step >= 2 ? a->move_step - 2 : a->move_step;
        a->turn_time += a->turn_time + a->turn_step >= 1 ? a->turn_step - 1 : a->turn_step;
        float along = 1 - fabsf(a->move_time - 1);
        point at = {a->home.x + a->offset.x * along, a->home.y + a->offset.y * along};
        if (is_in_view(at, RADIUS, RADIUS)) {
            float sine = sine_of_turn(0.5f - a->turn_time);
            float cosine = sine_of_turn(fabsf(a->turn_time - 0.5f) - 0.25f);
            point down = {cosine * HALF_WIDTH - sine * HALF_HEIGHT, sine * HALF_WIDTH + cosine * HALF_HEIGHT};
            point up = {cosine * HALF_WIDTH + sine * HALF_HEIGHT, sine * HALF_WIDTH - cosine * HALF_HEIGHT};
            w->shapes[quads++] = (corners){{{at.x - down.x, at.y - down.y},
                                            {at.x + up.x, at.y + up.y},
                                            {at.x + down.x, at.y + down.y},
                                            {at.x - up.x, at.y - up.y}}};
        }
    }
    return quads;
}

static void set_up_static(world *w) {
    for (int i = 0; i < w->count; i++) {
        int column = i / SPRITES_PER_CELL % GRID_COLUMNS;
        int row = i / SPRITES_PER_CELL / GRID_COLUMNS;
        point in_cell = random_point(CELL_WIDTH, CELL_HEIGHT);
        w->positions[i] = (point){(float)(column * CELL_WIDTH) + in_cell.x, (float)(row * CELL_HEIGHT) + in_cell.y};
    }
}

static int fill_static(world *w, long frame) {
    point pan = pan_at(frame);
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        quads += add_upright(&w->shapes[quads], (point){w->positions[i].x - pan.x, w->positions[i].y - pan.y});
    }
    return quads;
}

static void set_up_crowd(world *w) {
    for (int i = 0; i < w->count; i++) {
        w->positions[i] = random_point(SCREEN_WIDTH, SCREEN_HEIGHT);
    }
}

static int fill_crowd(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        quads += add_upright(&w->shapes[quads], w->positions[i]);
    }
    return quads;
}

static int fill_mixed(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        w->texels[quads] = w->image_texels[i % IMAGE_COUNT];
        quads += add_upright(&w->shapes[quads], w->positions[i]);
    }
    return quads;
}

/* For churn the peer only draws. */
const scene flat_scenes[] = {
    {"bunnies", BUNNY_COUNT, 1, set_up_bunnies, fill_bunnies},
    {"bunnies-bulk", BUNNY_COUNT, 1, set_up_bunnies, fill_bunnies},
    {"actions", ACTOR_COUNT, 1, set_up_actions, fill_actions},
    {"static", GRID_COLUMNS *GRID_ROWS *SPRITES_PER_CELL, 1, set_up_static, fill_static},
    {"mixed", CROWD_COUNT, 1, set_up_crowd, fill_mixed},
    {"churn", CROWD_COUNT, 1, set_up_crowd, fill_crowd},
    {0},
};
