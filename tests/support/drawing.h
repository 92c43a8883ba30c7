/* What the tests of shapes, meshes, progress, streaks and backdrops share. */
#ifndef TESTS_DRAWING_H
#define TESTS_DRAWING_H

#include <math.h>

#include "support/picture.h"

#define PI 3.14159265358979
#define GREY(level) RGB(level, level, level)

static inline void start_on_black(void) {
    restart_drawing((cop_engine_def){.background = BLACK});
}

/* Of the last snap, in pixels of full red. */
static inline double area(void) {
    double sum = 0;
    for (int i = 0; i < 64 * 64; i++) {
        cop_color color = pixel(i % 64, i / 64);
        sum += color.r / 255.0;
    }
    return sum;
}

/* Red and green over blue and white, unfiltered. */
static inline cop_texture quarters(bool repeat) {
    const cop_color pixels[] = {RED, GREEN, BLUE, WHITE};
    cop_texture_def def = {.pixels = pixels, .width = 2, .height = 2, .filter = COP_FILTER_NEAREST, .repeat = repeat};
    return cop_texture_create(engine, &def);
}

/* Fails each of the allocations of `make` in turn, in a new engine, until there is none left to fail. */
static inline void fail_each_allocation(cop_node (*make)(void)) {
    for (long turn = 1;; turn++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + turn;
        cop_node node = make();
        assert_int_equal(cop_node_child_count(scene), COP_IS_NULL(node) ? 0 : 1);
        frames(3);
        bool failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        int errors = take_errors();
        if (!failed) {
            assert_true(turn > 1 && errors == 0 && cop_node_is_alive(node));
            return;
        }
        assert_true(errors > 0 || cop_node_is_alive(node));
    }
}

#endif
