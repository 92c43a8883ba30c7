/* The peer's scenes that are shaped like games. A unit or a figure is culled whole, so the texels and colours of its
 * quads never change places. */
#include <string.h>

#include "game_logic.h"
#include "peer.h"

enum { SHADOW_QUAD, BODY_QUAD, BAR_QUAD, HEALTH_QUAD, UNIT_QUADS };

static corner_colors all_corners(cop_color color) {
    SDL_FColor one = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255};
    return (corner_colors){{one, one, one, one}};
}

static void place_walkers(world *w, float margin) {
    for (int i = 0; i < w->count; i++) {
        place_walker(&w->positions[i], &w->velocities[i], screen_within(margin));
    }
}

static void move_walkers(world *w, float margin) {
    for (int i = 0; i < w->count; i++) {
        move_walker(&w->positions[i], &w->velocities[i], screen_within(margin));
    }
}

static void set_up_horde(world *w) {
    place_walkers(w, UNIT_MARGIN);
    w->own = allocate((size_t)w->count, sizeof(int));
    w->colors = allocate((size_t)w->count * UNIT_QUADS, sizeof *w->colors);
    for (int first = 0; first < w->count * UNIT_QUADS; first += UNIT_QUADS) {
        w->colors[first + SHADOW_QUAD] = all_corners(SHADOW_COLOR);
        w->colors[first + BODY_QUAD] = all_corners((cop_color){255, 255, 255, 255});
        w->colors[first + BAR_QUAD] = all_corners(BAR_COLOR);
        w->colors[first + HEALTH_QUAD] = all_corners(HEALTH_COLOR);
        w->texels[first + BAR_QUAD] = w->white_texels;
        w->texels[first + HEALTH_QUAD] = w->white_texels;
    }
}

/* A counting sort by the row of pixels. */
static void sort_by_y(const world *w, int *order) {
    int starts[SCREEN_HEIGHT + 1] = {0};
    for (int i = 0; i < w->count; i++) {
        starts[(int)w->positions[i].y + 1]++;
    }
    for (int row = 1; row < SCREEN_HEIGHT; row++) {
        starts[row] += starts[row - 1];
    }
    for (int i = 0; i < w->count; i++) {
        order[starts[(int)w->positions[i].y]++] = i;
    }
}

static int fill_horde(world *w, long frame) {
    (void)frame;
    int *order = w->own;
    move_walkers(w, UNIT_MARGIN);
    sort_by_y(w, order);
    corners *shape = w->shapes;
    for (int i = 0; i < w->count; i++) {
        point at = w->positions[order[i]];
        if (is_in_view(at, UNIT_MARGIN, UNIT_MARGIN)) {
            point bar = {at.x - BAR_WIDTH / 2.0f, at.y + BAR_Y};
            shape[SHADOW_QUAD] =
                box(at.x - HALF_WIDTH, at.y - SHADOW_HEIGHT / 2.0f, at.x + HALF_WIDTH, at.y + SHADOW_HEIGHT / 2.0f);
            shape[BODY_QUAD] = box(at.x - HALF_WIDTH, at.y - SPRITE_HEIGHT, at.x + HALF_WIDTH, at.y);
            shape[BAR_QUAD] = box(bar.x, bar.y, bar.x + BAR_WIDTH, bar.y + BAR_HEIGHT);
            shape[HEALTH_QUAD] = box(bar.x, bar.y, bar.x + health_width(order[i]), bar.y + BAR_HEIGHT);
            shape += UNIT_QUADS;
        }
    }
    return (int)(shape - w->shapes);
}

static void set_up_rigs(world *w) {
    place_walkers(w, FIGURE_MARGIN);
}

/* Each part's turn in the world. The arrays are padded to a whole number of SIMD lanes. */
enum { PADDED_PARTS = 16 };
typedef struct pose {
    float sine[PADDED_PARTS], cosine[PADDED_PARTS];
} pose;

/* Parts only turn, so their angles add up and no matrices are multiplied. All stay within half a turn. */
static void find_pose(pose *found, float swing) {
    float degrees[PADDED_PARTS] = {part_angle(0, swing)};
    for (int limb = 0, part = 1; limb < LIMB_COUNT; limb++) {
        float sum = degrees[0];
        for (int i = 0; i < LIMB_PARTS; i++, part++) {
            sum += part_angle(part, swing);
            degrees[part] = sum;
        }
    }
    for (int part = 0; part < PADDED_PARTS; part++) {
        float turn = degrees[part] * (1.0f / 360);
        found->sine[part] = sine_of_turn(turn);
        found->cosine[part] = sine_of_turn(0.25f - fabsf(turn));
    }
}

/* A sprite that hangs by the middle of its top edge. */
static corners hanging(point top, float sine, float cosine) {
    point across = {cosine * HALF_WIDTH, sine * HALF_WIDTH};
    point bottom = {top.x - sine * SPRITE_HEIGHT, top.y + cosine * SPRITE_HEIGHT};
    return (corners){{{top.x - across.x, top.y - across.y},
                      {top.x + across.x, top.y + across.y},
                      {bottom.x + across.x, bottom.y + across.y},
                      {bottom.x - across.x, bottom.y - across.y}}};
}

static void add_figure(corners *shapes, point at, const pose *p) {
    shapes[0] =
        hanging((point){at.x + p->sine[0] * HALF_HEIGHT, at.y - p->cosine[0] * HALF_HEIGHT}, p->sine[0], p->cosine[0]);
    for (int limb = 0, part = 1; limb < LIMB_COUNT; limb++) {
        point local = limb_joint(limb);
        point joint = {at.x + p->cosine[0] * local.x - p->sine[0] * local.y,
                       at.y + p->sine[0] * local.x + p->cosine[0] * local.y};
        for (int i = 0; i < LIMB_PARTS; i++, part++) {
            shapes[part] = hanging(joint, p->sine[part], p->cosine[part]);
            joint = (point){joint.x - p->sine[part] * PART_LENGTH, joint.y + p->cosine[part] * PART_LENGTH};
        }
    }
}

static int fill_rigs(world *w, long frame) {
    move_walkers(w, FIGURE_MARGIN);
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        if (is_in_view(w->positions[i], FIGURE_MARGIN, FIGURE_MARGIN)) {
            pose now;
            find_pose(&now, swing_at(frame, i));
            add_figure(&w->shapes[quads], w->positions[i], &now);
            quads += FIGURE_PARTS;
        }
    }
    return quads;
}

typedef struct journey {
    point home, offset;
    float time, half_lap; /* In seconds. Half a lap is one way and one wait. */
    float per_second;     /* The share of one way. */
} journey;

static void set_up_eased(world *w) {
    journey *journeys = w->own = allocate((size_t)w->count, sizeof *journeys);
    w->colors = allocate((size_t)w->count, sizeof *w->colors);
    for (int i = 0; i < w->count; i++) {
        traveller made = make_traveller();
        journeys[i] =
            (journey){made.home, made.offset, 0, made.move_seconds + made.wait_seconds, 1 / made.move_seconds};
        w->colors[i] = all_corners((cop_color){255, 255, 255, 255});
    }
}

static float at_most_one(float value) {
    return value < 1 ? value : 1;
}

static int fill_eased(world *w, long frame) {
    (void)frame;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        journey *j = (journey *)w->own + i;
        j->time += FRAME_SECONDS;
        j->time -= j->time >= 2 * j->half_lap ? 2 * j->half_lap : 0;
        /* Written without branches, as neighbours are at different stages. `back` is 0 until the way back begins. */
        float back = (j->time - j->half_lap) * j->per_second;
        float along = at_most_one(j->time * j->per_second) - at_most_one((back + fabsf(back)) / 2);
        float from_middle = along - 0.5f;
        float eased = 0.5f + 2 * from_middle * (1 - fabsf(from_middle)); /* Quadratic, in and out. */
        point at = {j->home.x + j->offset.x * eased, j->home.y + j->offset.y * eased};
        float scale = 1 + (EASED_SCALE - 1) * along;
        point half = {HALF_WIDTH * scale, HALF_HEIGHT * scale};
        if (is_in_view(at, half.x, half.y)) {
            for (int corner = 0; corner < 4; corner++) {
                w->colors[quads].at[corner].a = 1 + (EASED_OPACITY - 1) * along;
            }
            w->shapes[quads++] = box(at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y);
        }
    }
    return quads;
}

static void set_up_smooth(world *w) {
    place_walkers(w, 0);
    w->own = allocate((size_t)w->count, sizeof(point));
    memcpy(w->own, w->positions, (size_t)w->count * sizeof(point));
}

static int fill_smooth(world *w, long frame) {
    enum { FRAME_RATE = 60 };
    point *before = w->own;
    if (frame * FIXED_RATE / FRAME_RATE > (frame - 1) * FIXED_RATE / FRAME_RATE) {
        memcpy(before, w->positions, (size_t)w->count * sizeof *before);
        move_walkers(w, 0);
    }
    float fraction = (float)(frame * FIXED_RATE % FRAME_RATE) / FRAME_RATE;
    int quads = 0;
    for (int i = 0; i < w->count; i++) {
        point at = {before[i].x + (w->positions[i].x - before[i].x) * fraction,
                    before[i].y + (w->positions[i].y - before[i].y) * fraction};
        quads += add_upright(&w->shapes[quads], at);
    }
    return quads;
}

const scene game_scenes[] = {
    {"horde", UNIT_COUNT, UNIT_QUADS, set_up_horde, fill_horde},
    {"horde-y-sort", UNIT_COUNT, UNIT_QUADS, set_up_horde, fill_horde},
    {"rigs", FIGURE_COUNT, FIGURE_PARTS, set_up_rigs, fill_rigs},
    {"eased", EASED_COUNT, 1, set_up_eased, fill_eased},
    {"smooth", SMOOTH_COUNT, 1, set_up_smooth, fill_smooth},
    {0},
};
