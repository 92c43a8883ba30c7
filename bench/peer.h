/* What the peer's scenes share: their arrays, and the arithmetic of quads. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include <SDL3/SDL.h>
#include <math.h>

#include "workload.h"

#define HALF_WIDTH (SPRITE_WIDTH / 2.0f)
#define HALF_HEIGHT (SPRITE_HEIGHT / 2.0f)

typedef struct corners {
    point at[4];
} corners;

typedef struct corner_colors {
    SDL_FColor at[4];
} corner_colors;

typedef struct world {
    int count;
    point *positions, *velocities;
    void *own;                /* One block for whatever else the scene keeps. */
    corners *shapes, *texels; /* What is drawn. The texels start as those of the first image. */
    corner_colors *colors;    /* Null if all is white. */
    int *indices;
    corners image_texels[IMAGE_COUNT], white_texels;
} world;

typedef struct scene {
    const char *name;
    int count, quads_each;
    void (*set_up)(world *w);
    int (*fill)(world *w, long frame); /* Returns the number of quads. */
} scene;

/* Each ends with a null name. */
extern const scene flat_scenes[], game_scenes[];

static inline bool is_in_view(point centre, float half_width, float half_height) {
    return centre.x > -half_width && centre.x < SCREEN_WIDTH + half_width && centre.y > -half_height &&
           centre.y < SCREEN_HEIGHT + half_height;
}

static inline corners box(float left, float top, float right, float bottom) {
    return (corners){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

/* Returns how many quads that adds. */
static inline int add_upright(corners *shape, point at) {
    if (!is_in_view(at, HALF_WIDTH, HALF_HEIGHT)) {
        return 0;
    }
    *shape = box(at.x - HALF_WIDTH, at.y - HALF_HEIGHT, at.x + HALF_WIDTH, at.y + HALF_HEIGHT);
    return 1;
}

/* The sine of a share of a full turn, from -0.5 to 0.5: a polynomial is quicker than the C library. */
static inline float sine_of_turn(float turn) {
    float folded = copysignf(0.25f - fabsf(fabsf(turn) - 0.25f), turn);
    float x = folded * 2 * SDL_PI_F;
    float x2 = x * x;
    return x * (1 + x2 * (-1.0f / 6 + x2 * (1.0f / 120 + x2 * (-1.0f / 5040))));
}

#endif
