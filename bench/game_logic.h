/* The numbers and the logic of the scenes that are shaped like games, which the engine and the peer share. */
#ifndef BENCH_GAME_LOGIC_H
#define BENCH_GAME_LOGIC_H

#include <math.h>

#include "workload.h"

enum {
    UNIT_COUNT = 8000,
    UNIT_MARGIN = 45, /* A unit that keeps this far from the edges is wholly in view. */
    BAR_WIDTH = 24,
    BAR_HEIGHT = 3,
    BAR_Y = -41, /* From the unit's feet. */
    SHADOW_HEIGHT = 10,

    FIGURE_COUNT = 2500,
    FIGURE_MARGIN = 120,
    LIMB_COUNT = 4,
    LIMB_PARTS = 3,
    FIGURE_PARTS = 1 + LIMB_COUNT * LIMB_PARTS,
    PART_LENGTH = 30, /* From one joint to the next. */

    EASED_COUNT = 30000,

    SMOOTH_COUNT = 40000,
    /* Just under the frame rate: nearly every frame has a fixed step, and each falls at another point between two. */
    FIXED_RATE = 59,
};

#define SHADOW_COLOR ((cop_color){0, 0, 0, 100})
#define BAR_COLOR ((cop_color){120, 20, 20, 255})
#define HEALTH_COLOR ((cop_color){60, 220, 60, 255})

/* An eased sprite's scale and opacity at the far end of its way. */
#define EASED_SCALE 1.5f
#define EASED_OPACITY 0.3f

/* The part of the screen that is at least `margin` from its edges. */
static inline cop_rect screen_within(float margin) {
    return (cop_rect){margin, margin, SCREEN_WIDTH - 2 * margin, SCREEN_HEIGHT - 2 * margin};
}

static inline void place_walker(point *position, point *velocity, cop_rect area) {
    *position = random_point(area.width, area.height);
    position->x += area.x;
    position->y += area.y;
    velocity->x = random_between(-60, 60);
    velocity->y = random_between(-60, 60);
}

/* It goes straight on, and turns back at the edges of its area. */
static inline void move_walker(point *position, point *velocity, cop_rect area) {
    point next = {position->x + velocity->x * FRAME_SECONDS, position->y + velocity->y * FRAME_SECONDS};
    bool hits_side = (next.x < area.x) | (next.x > area.x + area.width);
    bool hits_end = (next.y < area.y) | (next.y > area.y + area.height);
    *velocity = (point){hits_side ? -velocity->x : velocity->x, hits_end ? -velocity->y : velocity->y};
    *position = (point){hits_side ? position->x : next.x, hits_end ? position->y : next.y};
}

/* How much of a unit's bar is filled. */
static inline float health_width(int unit) {
    return (float)(BAR_WIDTH - unit % (BAR_WIDTH - 1));
}

/* Where a limb joins the trunk. */
static inline point limb_joint(int limb) {
    return (point){limb % 2 ? 10.0f : -10.0f, limb / 2 ? 16.0f : -6.0f};
}

/* From -1 to 1 and back in 64 frames, with a start of its own for each walker. */
static inline float swing_at(long frame, int walker) {
    return fabsf((float)((frame + 7L * walker) % 64) / 16 - 2) - 1;
}

/* In degrees, against the part's parent. Part 0 is the trunk, and each limb's three follow from the trunk outwards. */
static inline float part_angle(int part, float swing) {
    static const float rest[FIGURE_PARTS] = {0, 80, 15, 10, -80, -15, -10, 20, -10, 5, -20, 10, -5};
    static const float reach[FIGURE_PARTS] = {6, 30, 20, 15, 30, 20, 15, -25, 15, 10, 25, -15, -10};
    return rest[part] + reach[part] * swing;
}

/* It goes by `offset` while it grows and fades, waits, comes back in the same way and waits again, for ever. */
typedef struct traveller {
    point home, offset;
    float move_seconds, wait_seconds;
} traveller;

static inline traveller make_traveller(void) {
    traveller made = {.home = random_point(SCREEN_WIDTH - 200, SCREEN_HEIGHT - 200)};
    made.home.x += 100;
    made.home.y += 100;
    made.offset.x = random_between(-100, 100);
    made.offset.y = random_between(-100, 100);
    made.move_seconds = random_between(0.5f, 2.5f);
    made.wait_seconds = random_between(0.1f, 0.5f);
    return made;
}

#endif
