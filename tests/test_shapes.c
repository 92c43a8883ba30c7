/* Lines, curves and shapes, by the areas that they cover and by pixels that can be worked out by hand. */
#include "support/drawing.h"

#define HALF ((cop_color){255, 255, 255, 128})
#define POINTS(...) \
    .points = (cop_vec2[]){__VA_ARGS__}, .point_count = sizeof((cop_vec2[]){__VA_ARGS__}) / sizeof(cop_vec2)
#define SHOW(...) show(&(cop_shape_def){__VA_ARGS__})

/* Draws it alone. */
static cop_node show(const cop_shape_def *def) {
    cop_node_destroy_children(scene);
    cop_node shape = cop_shape_create(scene, def);
    snap();
    return shape;
}

TEST(a_line_covers_each_pixel_by_its_share) {
    start_on_black();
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
    start_on_black();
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

TEST(caps_and_joins_add_their_own_areas) {
    start_on_black();
    const double caps[] = {0, PI * 25, 100};
    for (cop_cap cap = COP_CAP_BUTT; cap <= COP_CAP_SQUARE; cap++) {
        SHOW(COP_SHAPE_POLYLINE, {.width = 10, .cap = cap}, POINTS({15, 15}, {39, 47}));
        assert_near(area(), 400 + caps[cap], 3);
        SHOW(COP_SHAPE_POLYLINE, {.width = 10, .cap = cap}, POINTS({30, 30}, {30, 30}));
        assert_near(area(), caps[cap], 2);
    }
    const double joins[] = {25, 12.5, PI * 25 / 4};
    for (cop_join join = COP_JOIN_MITER; join <= COP_JOIN_ROUND; join++) {
        SHOW(COP_SHAPE_POLYLINE, {.width = 10, .join = join}, POINTS({10, 20}, {40, 20}, {40, 50}));
        assert_near(area(), 600 - 25 + joins[join], 1);
        SHOW(COP_SHAPE_POLYGON, {.width = 10, .join = join}, POINTS({10, 10}, {10, 50}, {50, 50}, {50, 10}));
        assert_near(area(), 1600 - 100 + 4 * joins[join], 3);
    }
}

TEST(a_line_thinner_than_a_pixel_is_as_bright_wherever_it_lies) {
    start_on_black();
    for (int i = 0; i < 10; i++) {
        float y = 20 + (float)i / 10;
        SHOW(COP_SHAPE_POLYLINE, {.width = 0.25f}, POINTS({10, y}, {50, y}));
        assert_near(area(), 10, 0.2);
        SHOW(COP_SHAPE_RECTANGLE, .size = {40, 0.25f}, .position = {32, y}, .rotation = 3);
        assert_near(area(), 10, 0.2);
    }
}

TEST(an_edge_is_one_pixel_soft_at_any_scale_skew_or_zoom) {
    start_on_black();
    cop_node line = SHOW(COP_SHAPE_POLYLINE, {.width = 1}, POINTS({-200, 0}, {200, 0}), .scale = {0.1f, 20.5f},
                         .position = {32, 32});
    for (int i = 0; i < 2; i++) {
        assert_pixel(32, 20, BLACK);
        assert_pixel(32, 21, GREY(64));
        assert_pixel(32, 22, WHITE);
        assert_near(area(), 40 * 20.5, 2);
        cop_node_set_skew(line, V(89, 0));
        snap();
    }
    SHOW(COP_SHAPE_ELLIPSE, .radius = 0.25f, .position = {500, 500});
    cop_camera_create(scene, &(cop_camera_def){.position = {500, 500}, .zoom = 100, .rotation = 30});
    snap();
    assert_near(area(), PI * 25 * 25, 3);
    assert_true(pixel(32 + 24, 32).r > 240 && pixel(32 + 25, 32).r < 15);
}

TEST(a_translucent_stroke_is_never_painted_twice) {
    start_on_black();
    seed_dice(5);
    for (int round = 0; round < 300; round++) {
        cop_vec2 points[8];
        size_t count = (size_t)dice(2, 8);
        for (size_t i = 0; i < count; i++) {
            points[i] = V((float)dice(8, 56), (float)dice(8, 56));
        }
        cop_paint paint = {
            .stroke = HALF, .width = (float)dice(2, 14), .cap = (cop_cap)dice(0, 2), .join = (cop_join)dice(0, 2)};
        SHOW(COP_SHAPE_POLYLINE, paint, .points = points, .point_count = count, .closed = dice(0, 1));
        for (int i = 0; i < 64 * 64; i++) {
            assert_in_range(pixel(i % 64, i / 64).r, 0, 133);
        }
    }
}

static double distance_to(const cop_vec2 *points, size_t count, cop_vec2 point) {
    float least = INFINITY;
    for (size_t i = 1; i < count; i++) {
        cop_vec2 way = cop_vec2_subtract(points[i], points[i - 1]);
        float t = cop_vec2_dot(cop_vec2_subtract(point, points[i - 1]), way) / fmaxf(cop_vec2_dot(way, way), 1e-9f);
        least = fminf(least, cop_vec2_distance(point, cop_vec2_lerp(points[i - 1], points[i], cop_clamp(t, 0, 1))));
    }
    return least;
}

TEST(a_round_stroke_covers_all_that_is_within_half_its_width) {
    start_on_black();
    seed_dice(6);
    for (int round = 0; round < 200; round++) {
        cop_vec2 points[6];
        size_t count = (size_t)dice(2, 6);
        int grain = round % 2 ? 1 : 16; /* A coarse grid gives repeats and reversals. */
        for (size_t i = 0; i < count; i++) {
            points[i] = V((float)(8 + grain * dice(0, 48 / grain)), (float)(8 + grain * dice(0, 48 / grain)));
        }
        cop_paint paint = {.width = (float)dice(2, 20), .cap = COP_CAP_ROUND, .join = COP_JOIN_ROUND};
        SHOW(COP_SHAPE_POLYLINE, paint, .points = points, .point_count = count);
        for (int i = 0; i < 64 * 64; i++) {
            int y = i / 64;
            double beyond =
                distance_to(points, count, V((float)(i % 64) + 0.5f, (float)y + 0.5f)) - (double)paint.width / 2;
            if (fabs(beyond) > 0.9) {
                assert_pixel(i % 64, y, beyond < 0 ? WHITE : BLACK);
            }
        }
    }
}

TEST(a_concave_polygon_of_either_winding_has_the_shoelace_area) {
    start_on_black();
    seed_dice(7);
    for (int round = 0; round < 200; round++) {
        cop_vec2 points[100];
        int count = round % 10 == 0 ? 100 : dice(3, 12);
        for (int i = 0; i < count; i++) {
            float angle = (round % 2 ? 360.0f : -360.0f) * (float)i / (float)count;
            points[i] = cop_vec2_scale(cop_vec2_from_angle(angle), (float)dice(6, 30));
        }
        double twice = 0;
        for (int i = 0; i < count; i++) {
            twice += (double)(points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x);
        }
        SHOW(COP_SHAPE_POLYGON, {HALF}, .points = points, .point_count = (size_t)count, .position = {32.2f, 31.7f});
        assert_near(area() * 255 / 128, fabs(twice) / 2, 5);
    }
}

TEST(a_polygon_that_crosses_itself_is_filled_once_wherever_it_winds) {
    start_on_black();
    SHOW(COP_SHAPE_POLYGON, POINTS({10, 10}, {50, 50}, {50, 10}, {10, 50}));
    assert_near(area(), 800, 1.5);
    SHOW(COP_SHAPE_POLYGON, {HALF}, POINTS({32, 4}, {49, 56}, {4, 24}, {60, 24}, {15, 56}));
    assert_pixel(32, 32, GREY(128));
    assert_pixel(32, 16, GREY(128));
    assert_pixel(32, 52, BLACK);
    SHOW(COP_SHAPE_POLYGON, POINTS({-1e6f, -1e6f}, {1e6f, 1e6f}, {1e6f, -1e6f}, {-1e6f, 1e6f}));
    assert_near(area(), 64 * 64 / 2.0, 2);
}

TEST(shapes_are_right_under_a_turned_camera_and_as_masks) {
    start_on_black();
    cop_node bow = SHOW(COP_SHAPE_POLYGON, POINTS({22, 22}, {42, 42}, {42, 22}, {22, 42}));
    cop_camera_create(scene, &(cop_camera_def){.zoom = 2, .rotation = 33});
    snap();
    assert_near(area(), 800, 1.5);
    cop_node sheet = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {200, 200}});
    assert_true(cop_node_set_parent(bow, sheet) && cop_node_set_mask(sheet, bow, COP_MASK_INSIDE));
    snap();
    assert_near(area(), 800, 1.5);
    cop_node_destroy(bow);
    cop_node hole = cop_shape_create(sheet, &(cop_shape_def){COP_SHAPE_ELLIPSE, .radius = 10, .position = {32, 32}});
    assert_true(cop_node_set_mask(sheet, hole, COP_MASK_OUTSIDE));
    snap();
    assert_near(area(), 64 * 64 - PI * 400, 2);
}

TEST(each_corner_has_its_own_radius_and_all_shrink_to_fit) {
    start_on_black();
    cop_node box = SHOW(.size = {40, 30}, .corners = {10, 0, 6, 0}, .position = {32, 32});
    assert_near(area(), 1200 - (100 + 36) * (1 - PI / 4), 0.5);
    assert_pixel(12, 17, BLACK);
    assert_pixel(51, 17, WHITE);
    assert_true(cop_shape_set_corners(box, (cop_corners){99, 99, 99, 99}));
    cop_node_set_size(box, V(50, 20));
    for (int i = 0; i < 2; i++) {
        snap();
        assert_near(area(), 30 * 20 + PI * 100, 1.5);
        cop_node_set_rotation(box, 20);
    }
}

TEST(upright_rounded_rectangles_share_the_sprites_draw_call) {
    start_on_black();
    cop_texture texture = solid_texture(4, 4, RED);
    for (int i = 0; i < 10; i++) {
        cop_shape_create(scene,
                         &(cop_shape_def){.paint = {BLUE, WHITE}, .size = {50, 20}, .radius = 6, .position = {32, 32}});
        cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .position = {32, 32}});
    }
    snap();
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
}

TEST(a_gradient_runs_across_the_shape_and_turns_with_it) {
    start_on_black();
    cop_node box =
        SHOW(.paint = {RED, .fill_to = BLUE, .fill_angle = 90}, .size = {41, 41}, .position = {32.5f, 32.5f});
    assert_pixel(20, 32, RGB(128, 0, 128));
    assert_pixel(20, 22, RGB(190, 0, 65));
    cop_node_set_rotation(box, 90);
    cop_node_set_scale(box, V(1, -1));
    snap();
    assert_pixel(22, 20, RGB(190, 0, 65));
}

TEST(curves_enclose_what_calculus_says) {
    start_on_black();
    cop_node curve = SHOW(COP_SHAPE_QUADRATIC, {WHITE}, POINTS({8, 56}, {32, -24}, {56, 56}));
    assert_near(area(), 2.0 / 3 * 48 * 40, 7);
    assert_vec2(cop_node_size(curve), 48, 40);
    curve = SHOW(COP_SHAPE_CUBIC, {WHITE}, POINTS({8, 56}, {8, 16}, {56, 16}, {56, 56}));
    assert_near(area(), 0.6 * 48 * 40, 7);
    assert_vec2(cop_node_size(curve), 48, 30);
    SHOW(COP_SHAPE_SPLINE, {.width = 3}, POINTS({5, 5}, {20.5f, 50.5f}, {30.5f, 10.5f}, {33.5f, 12.5f}, {60, 40}));
    assert_pixel(20, 50, WHITE);
    assert_pixel(30, 10, WHITE);
    assert_pixel(33, 12, WHITE);
}

TEST(a_thick_arc_ends_along_its_radii) {
    start_on_black();
    cop_node arc = SHOW(COP_SHAPE_ARC, {.width = 16}, .radius = 20, .position = {32, 32});
    assert_near(area(), 0, 0);
    assert_true(cop_shape_set_angles(arc, 0, 90));
    snap();
    assert_near(area(), PI * 20 * 16 / 2, 1.5);
    assert_pixel(45, 31, BLACK);
    assert_pixel(45, 32, WHITE);
    assert_pixel(58, 32, WHITE);
}

TEST(a_shape_of_points_has_their_box_and_keeps_its_origin_or_its_anchor) {
    start_on_black();
    cop_node line = SHOW(COP_SHAPE_POLYLINE, {.width = 4}, POINTS({10, 20}, {30, 20}));
    assert_vec2(cop_node_size(line), 24, 4);
    assert_true(cop_node_hit_test(line, V(20, 21)) && !cop_node_hit_test(line, V(20, 23)));
    assert_true(cop_shape_set_points(line, (cop_vec2[]){{10, 40}, {30, 40}, {50, 40}}, 3));
    snap();
    assert_pixel(45, 40, WHITE);
    cop_node_set_anchor(line, V(0, 0));
    assert_true(cop_shape_set_paint(line, &(cop_paint){.stroke = RED, .width = 8}));
    snap();
    assert_pixel(4, 7, RED);
    assert_pixel(3, 7, BLACK);
    assert_near(cop_shape_paint(line).width, 8, 0);
    SHOW(COP_SHAPE_ELLIPSE, {.width = 10}, .radius = 10, .position = {-12, 32});
    assert_pixel(1, 32, WHITE);
}

static const cop_vec2 zigzag[] = {{5, 50}, {20, 8}, {35, 40}, {60, 12}};
static const cop_paint gaudy = {{255, 0, 0}, {0, 255, 0}, 3};
static const cop_shape_def *const twins[] = {
    &(const cop_shape_def){COP_SHAPE_POLYLINE, .points = zigzag, .point_count = 2},
    &(const cop_shape_def){COP_SHAPE_POLYLINE, .points = zigzag, .point_count = 4},
    &(const cop_shape_def){COP_SHAPE_POLYGON, .points = zigzag, .point_count = 4},
    &(const cop_shape_def){COP_SHAPE_QUADRATIC, .points = zigzag, .point_count = 3},
    &(const cop_shape_def){COP_SHAPE_CUBIC, .points = zigzag, .point_count = 4},
    &(const cop_shape_def){COP_SHAPE_SPLINE, .points = zigzag, .point_count = 4},
    &(const cop_shape_def){COP_SHAPE_ELLIPSE, .radius = 20},
    &(const cop_shape_def){COP_SHAPE_ELLIPSE, .size = {40, 20}},
    &(const cop_shape_def){COP_SHAPE_ARC, .radius = 20, .start_angle = 10, .sweep = 70},
    &(const cop_shape_def){.size = {40, 20}, .radius = 5},
    &(const cop_shape_def){COP_SHAPE_SPLINE, .points = zigzag, .point_count = 4, .anchor = COP_ANCHOR_TOP},
};

static void draw_twins(cop_node owner UNUSED, cop_canvas canvas, void *user UNUSED) {
    const cop_vec2 *p = zigzag;
    cop_draw_line(canvas, p[0], p[1], &gaudy);
    cop_draw_polyline(canvas, p, 4, &gaudy);
    cop_draw_polygon(canvas, p, 4, &gaudy);
    cop_draw_quadratic(canvas, p[0], p[1], p[2], &gaudy);
    cop_draw_cubic(canvas, p[0], p[1], p[2], p[3], &gaudy);
    cop_draw_spline(canvas, p, 4, &gaudy);
    cop_draw_circle(canvas, V(0, 0), 20, &gaudy);
    cop_draw_ellipse(canvas, V(0, 0), V(20, 10), &gaudy);
    cop_draw_arc(canvas, V(0, 0), 20, 10, 70, &gaudy);
    cop_draw_rounded_rect(canvas, (cop_rect){-20, -10, 40, 20}, 5, &gaudy);
    cop_shape_def last = *twins[COUNT_OF(twins) - 1];
    last.paint = gaudy;
    cop_draw_shape(canvas, &last);
}

TEST(a_canvas_draws_what_the_nodes_do) {
    start_on_black();
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        assert_true(cop_shape_set_paint(cop_shape_create(scene, twins[i]), &gaudy));
    }
    snap();
    uint64_t as_nodes = picture_hash();
    assert_true(area() > 100);
    cop_node_destroy_children(scene);
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_twins});
    snap();
    assert_true(picture_hash() == as_nodes);
}

TEST(degenerate_shapes_draw_nothing_and_report_nothing) {
    start_on_black();
    for (cop_shape_type type = COP_SHAPE_RECTANGLE; type <= COP_SHAPE_SPLINE; type++) {
        SHOW(type, {WHITE}, .position = {32, 32});
        assert_near(area(), 0, 0);
    }
    for (cop_shape_type type = COP_SHAPE_POLYLINE; type <= COP_SHAPE_SPLINE; type++) {
        SHOW(type, gaudy, POINTS({9, 9}));
        assert_near(area(), 0, 0);
        SHOW(type, {WHITE}, POINTS({9, 9}, {9, 9}, {20, 20}, {30, 30}, {9, 9}, {20, 20}, {9, 9}));
        assert_near(area(), 0, 0.1);
    }
    cop_node_set_scale(SHOW(COP_SHAPE_ELLIPSE, gaudy, .radius = 9, .position = {32, 32}), V(0, 1));
    snap();
    assert_near(area(), 0, 0);
}

static cop_vec2 scribble[5000];

static cop_node make_scribble(void) {
    seed_dice(8);
    for (size_t i = 0; i < COUNT_OF(scribble); i++) {
        scribble[i] = V((float)dice(10, 50), (float)dice(10, 50));
    }
    cop_shape_def def = {
        COP_SHAPE_POLYGON, {RED, HALF, 2, .join = COP_JOIN_ROUND}, .points = scribble, .point_count = 300};
    return cop_shape_create(scene, &def);
}

TEST(thousands_of_tangled_points_are_drawn_with_no_allocation_in_a_steady_frame) {
    start_on_black();
    cop_node shape = make_scribble();
    assert_true(cop_shape_set_paint(shape, &(cop_paint){.stroke = HALF, .width = 2, .join = COP_JOIN_ROUND}));
    long before = 0;
    for (int i = 0; i < 5; i++) {
        before = memory.requests;
        assert_true(cop_shape_set_points(shape, scribble, COUNT_OF(scribble)));
        frames(1);
    }
    assert_int_equal(memory.requests, before);
    snap();
    assert_pixel(30, 30, GREY(128));
    assert_pixel(30, 52, BLACK);
}

static float any_size(void) {
    static const float sizes[] = {0, 1e-30f, 1e-4f, 0.3f, 1, 7, 50, 3e3f, 1e5f, 1e8f, 1e20f, 1e37f};
    return sizes[dice(0, COUNT_OF(sizes) - 1)];
}

static cop_vec2 any_point(void) {
    float x = any_size() * (float)dice(-1, 1);
    return V(x, any_size() * (float)dice(-1, 1));
}

TEST(numbers_of_any_size_take_bounded_memory) {
    restart((cop_engine_def){.design_size = {64, 64}});
    seed_dice(9);
    for (int round = 0; round < 4000; round++) {
        cop_vec2 points[7];
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            points[i] = any_point();
        }
        cop_shape_def def = {
            (cop_shape_type)dice(0, COP_SHAPE_SPLINE), {RED, HALF, any_size(), .fill_to = BLUE}, .points = points};
        def.point_count = def.type >= COP_SHAPE_POLYLINE ? COUNT_OF(points) : 0;
        def.paint.cap = (cop_cap)dice(0, 2);
        def.paint.join = (cop_join)dice(0, 2);
        def.size = any_point();
        def.scale = round % 2 ? any_point() : V(1, 1);
        def.radius = any_size();
        def.sweep = any_point().x;
        def.rotation = (float)dice(0, 3) * 30;
        cop_node shape = cop_shape_create(scene, &def);
        frames(1);
        cop_node_destroy(shape);
        assert_in_range(memory.bytes, 0, 64 << 20);
    }
}

TEST(any_allocation_may_fail) {
    fail_each_allocation(make_scribble);
}

TEST(bad_values_and_handles_are_refused) {
    const struct {
        cop_shape_def def;
        const char *message;
    } cases[] = {
        {{.type = 99}, "cop_shape_type"},
        {{.radius = -1}, "radius"},
        {{.size = {NAN, 1}}, "not finite"},
        {{.paint = {.width = -1}}, "width"},
        {{.paint = {.cap = 7}}, "cop_cap"},
        {{.paint = {.join = 7}}, "cop_join"},
        {{COP_SHAPE_POLYGON, .point_count = 3}, "null"},
        {{COP_SHAPE_POLYGON, .points = zigzag, .point_count = COP_MAX_SHAPE_POINTS + 1}, "65536"},
        {{COP_SHAPE_CUBIC, .points = zigzag, .point_count = 3}, "no whole curves"},
        {{COP_SHAPE_POLYLINE, POINTS({0, 0}, {INFINITY, 0})}, "point 1"},
        {{.points = zigzag, .point_count = 4}, "has no points"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(cop_shape_create(scene, &cases[i].def)));
        assert_error(cases[i].message);
    }
    cop_node box = cop_shape_create(scene, NULL);
    assert_false(cop_shape_set_angles(box, 0, 90));
    assert_error("COP_SHAPE_ARC");
    assert_false(cop_shape_set_paint(scene, NULL));
    assert_error("for a shape");
    cop_node_destroy(box);
    assert_false(cop_shape_set_corners(box, (cop_corners){0}));
    assert_error("destroyed");
    cop_draw_circle((cop_canvas){scene.id}, V(0, 0), 1, NULL);
    assert_error("canvas");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_line_covers_each_pixel_by_its_share),
        CASE(circles_ellipses_and_slices_have_their_areas),
        CASE(caps_and_joins_add_their_own_areas),
        CASE(a_line_thinner_than_a_pixel_is_as_bright_wherever_it_lies),
        CASE(an_edge_is_one_pixel_soft_at_any_scale_skew_or_zoom),
        CASE(a_translucent_stroke_is_never_painted_twice),
        CASE(a_round_stroke_covers_all_that_is_within_half_its_width),
        CASE(a_concave_polygon_of_either_winding_has_the_shoelace_area),
        CASE(a_polygon_that_crosses_itself_is_filled_once_wherever_it_winds),
        CASE(shapes_are_right_under_a_turned_camera_and_as_masks),
        CASE(each_corner_has_its_own_radius_and_all_shrink_to_fit),
        CASE(upright_rounded_rectangles_share_the_sprites_draw_call),
        CASE(a_gradient_runs_across_the_shape_and_turns_with_it),
        CASE(curves_enclose_what_calculus_says),
        CASE(a_thick_arc_ends_along_its_radii),
        CASE(a_shape_of_points_has_their_box_and_keeps_its_origin_or_its_anchor),
        CASE(a_canvas_draws_what_the_nodes_do),
        CASE(degenerate_shapes_draw_nothing_and_report_nothing),
        CASE(thousands_of_tangled_points_are_drawn_with_no_allocation_in_a_steady_frame),
        CASE(numbers_of_any_size_take_bounded_memory),
        CASE(any_allocation_may_fail),
        CASE(bad_values_and_handles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
