/* Lines, curves and shapes, by the areas that they cover and by pixels that can be worked out by hand. */
#include <math.h>

#include "support/picture.h"

#define PI 3.14159265358979
#define HALF ((cop_color){255, 255, 255, 128})
#define GREY(level) RGB(level, level, level)
#define POINTS(...) .points = (cop_vec2[]){__VA_ARGS__}, .count = sizeof((cop_vec2[]){__VA_ARGS__}) / sizeof(cop_vec2)
#define SHOW(...) show(&(cop_shape_def){__VA_ARGS__})

static void start(void) {
    restart_drawing((cop_engine_def){.background = BLACK});
}

/* Draws it alone. */
static cop_node show(const cop_shape_def *def) {
    cop_node_destroy_children(scene);
    cop_node shape = cop_shape_create(scene, def);
    snap();
    return shape;
}

/* In pixels of full white. */
static double area(void) {
    double sum = 0;
    for (int i = 0; i < 64 * 64; i++) {
        sum += pixel(i % 64, i / 64).r / 255.0;
    }
    return sum;
}

TEST(a_line_covers_each_pixel_by_its_share) {
    start();
    SHOW(COP_SHAPE_POLYLINE, {.width = 3}, POINTS({8, 20.25f}, {56, 20.25f}));
    assert_pixel(30, 17, BLACK);
    assert_pixel(30, 18, GREY(64));
    assert_pixel(30, 19, WHITE);
    assert_pixel(30, 21, GREY(191));
    assert_pixel(30, 22, BLACK);
    assert_pixel(7, 20, BLACK);
    assert_pixel(8, 20, WHITE);
}

TEST(circles_ellipses_and_slices_have_their_areas) {
    start();
    const float radii[] = {0.3f, 1, 2.5f, 10, 30};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        double radius = radii[i];
        SHOW(COP_SHAPE_ELLIPSE, .radius = radii[i], .position = {32.3f, 31.6f});
        assert_near(area(), PI * radius * radius, 0.02 + fmin(radius / 2, 1));
    }
    SHOW(COP_SHAPE_ELLIPSE, .size = {50, 20}, .position = {32, 32}, .rotation = 30);
    assert_near(area(), PI * 25 * 10, 2);
    SHOW(COP_SHAPE_ELLIPSE, {.width = 4}, .radius = 20, .position = {32, 32});
    assert_near(area(), 2 * PI * 20 * 4, 2);
    SHOW(COP_SHAPE_ARC, {WHITE}, .radius = 20, .sweep = -270, .position = {32, 32});
    assert_near(area(), PI * 20 * 20 * 0.75, 2);
    assert_pixel(40, 40, BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_line_covers_each_pixel_by_its_share),
        CASE(circles_ellipses_and_slices_have_their_areas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
