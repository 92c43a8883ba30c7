/* One moment of a transition that works on pictures of the scenes, and the functions that draw one. */
#ifndef COP_DIRECTOR_TRANSITIONS_MOMENT_H
#define COP_DIRECTOR_TRANSITIONS_MOMENT_H

#include <copra/transition.h>

#include "scene/group.h"

/* All is in pixels, and the queue's view has its origin at the top left of the screen. A kind that plays another
 * backwards has the pictures, the progress and the way reversed. */
typedef struct cop_moment {
    cop_queue *queue;
    const cop_transition_def *def;
    cop_group from, to; /* A side with no scene is filled with what shows where neither is. */
    bool has_from, has_to;
    float progress;    /* Eased, and so perhaps beyond 0 to 1. */
    cop_vec2 way;      /* Each of x and y is -1, 0 or 1. */
    cop_vec2 size;     /* Of the screen. */
    cop_vec2 per_unit; /* Pixels for each design unit. */
} cop_moment;

/* 1 for clockwise, or -1. */
static inline float cop_moment_spin(const cop_moment *moment) {
    return -cop_or(moment->way.x, moment->way.y);
}

static inline int32_t cop_moment_pieces(const cop_moment *moment, int32_t by_default) {
    return moment->def->pieces > 0 ? moment->def->pieces : by_default;
}

/* In transitions.c. Covers the screen with `picture`, times `color`, through one of the engine's own shaders.
 * `uniforms` is a struct of floats, in the order in which the static `source` declares them. */
void cop_moment_shade(const cop_moment *moment, const cop_group *picture, cop_color color, const char *source,
                      const void *uniforms);

/* In strips.c. */
void cop_moment_move_out(const cop_moment *moment);
void cop_moment_split_rows(const cop_moment *moment);
void cop_moment_split_columns(const cop_moment *moment);
/* In cards.c. */
void cop_moment_flip(const cop_moment *moment);
void cop_moment_zoom_flip(const cop_moment *moment);
void cop_moment_shrink_grow(const cop_moment *moment);
void cop_moment_rotate_zoom(const cop_moment *moment);
void cop_moment_jump_zoom(const cop_moment *moment);
/* In wipes.c. */
void cop_moment_cross_fade(const cop_moment *moment);
void cop_moment_tiles(const cop_moment *moment);
void cop_moment_random_tiles(const cop_moment *moment);
void cop_moment_bar_wipe(const cop_moment *moment);
void cop_moment_radial_wipe(const cop_moment *moment);
void cop_moment_iris(const cop_moment *moment);
/* In page.c. */
void cop_moment_page_turn(const cop_moment *moment);

#endif
