/* Each kind of transition that works on pictures, part of the way through and in each direction. The screen is 64 by
 * 64, the old scene red, the new one blue, and the colour green. */
#include <math.h>
#include <stdlib.h>

#include "support/picture.h"

static const cop_vec2 ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

#define EACH_SIDE(way) for (cop_direction way = COP_DIRECTION_LEFT; (way) <= COP_DIRECTION_DOWN; (way)++)
#define EACH_DIRECTION(way) for (cop_direction way = COP_DIRECTION_LEFT; (way) <= COP_DIRECTION_DOWN_RIGHT; (way)++)

/* With a white square, 8 a side, in the middle if it is marked. */
static cop_node create_scene(cop_color color, bool marked) {
    cop_node made = cop_scene_create(engine);
    cop_rectangle_create(made, &(cop_rectangle_def){{64, 64}, {32, 32}, .tint = color});
    cop_rectangle_create(made, &(cop_rectangle_def){{8, 8}, {32, 32}, .hidden = !marked});
    return made;
}

static void show_scenes(cop_transition_def def, double progress, bool marked) {
    def.duration = 1;
    def.color = GREEN;
    cop_director_replace(engine, create_scene(RED, marked), NULL);
    step(0);
    assert_true(cop_director_replace(engine, create_scene(BLUE, marked), &def));
    step(0);
    step(progress);
    snap();
}

static void show(cop_transition_type kind, cop_direction direction, double progress) {
    show_scenes((cop_transition_def){kind, .direction = direction}, progress, false);
}

static void show_marked(cop_transition_type kind, cop_direction direction, double progress) {
    show_scenes((cop_transition_def){kind, .direction = direction}, progress, true);
}

/* The pixel whose centre is so far along the direction from the middle, and so far to one side. */
static cop_vec2 place(cop_direction direction, float along, float aside) {
    cop_vec2 way = ways[direction];
    return V(floorf(32 + way.x * along - way.y * aside), floorf(32 + way.y * along + way.x * aside));
}

#define assert_at(direction, along, aside, color) \
    assert_pixel((int)place(direction, along, aside).x, (int)place(direction, along, aside).y, color)

static void start(void) {
    restart_drawing((cop_engine_def){0});
}

TEST(a_cross_fade_mixes_the_scenes) {
    start();
    show(COP_TRANSITION_CROSS_FADE, COP_DIRECTION_LEFT, 0.25);
    assert_pixel(0, 63, RGB(191, 0, 64));
}

TEST(moving_in_covers_a_scene_that_stays_still) {
    start();
    EACH_DIRECTION(way) {
        show_marked(COP_TRANSITION_MOVE_IN, way, 0.25);
        assert_at(way, -16.5f, 0, BLUE);
        assert_at(way, -15.5f, 0, RED);
        assert_at(way, 0.5f, 0, WHITE);
        show_marked(COP_TRANSITION_MOVE_IN, way, 0.75);
        assert_at(way, -16.5f, 0, WHITE);
        assert_at(way, 15.5f, 0, BLUE);
        assert_at(way, 16.5f, 0, RED);
    }
}

TEST(moving_out_uncovers_a_scene_that_stays_still) {
    start();
    EACH_DIRECTION(way) {
        show_marked(COP_TRANSITION_MOVE_OUT, way, 0.25);
        assert_at(way, -16.5f, 0, BLUE);
        assert_at(way, -15.5f, 0, RED);
        assert_at(way, 16.5f, 0, WHITE);
        show_marked(COP_TRANSITION_MOVE_OUT, way, 0.75);
        assert_at(way, 0.5f, 0, WHITE);
        assert_at(way, 16.5f, 0, RED);
    }
    assert_pixel(63, 0, BLUE);
    assert_pixel(0, 63, BLUE);
}

TEST(a_slide_shows_its_colour_where_neither_scene_is) {
    start();
    show(COP_TRANSITION_SLIDE, COP_DIRECTION_UP_LEFT, 0.25);
    assert_pixel(47, 47, RED);
    assert_pixel(48, 48, BLUE);
    assert_pixel(48, 47, GREEN);
    assert_pixel(47, 48, GREEN);
    /* Half way, this easing is at 1.088, which is 6 pixels too far. */
    show_scenes((cop_transition_def){COP_TRANSITION_SLIDE, .easing = COP_EASE_OUT_BACK}, 0.5, false);
    assert_pixel(57, 5, BLUE);
    assert_pixel(58, 5, GREEN);
}

/* At 60 degrees, with the eye 128 away, the card's edges are 27.7 nearer and further. So the near one is 20.4 from the
 * middle, and the far one 13.2 from it and 26.3 to each side. The light is three quarters. */
TEST(a_flip_has_perspective) {
    start();
    EACH_SIDE(way) {
        for (int side = -1; side <= 1; side += 2) {
            float near = (float)side;
            cop_color face = side < 0 ? RGB(191, 0, 0) : RGB(0, 0, 191);
            show(COP_TRANSITION_FLIP, way, side < 0 ? 1.0 / 3 : 2.0 / 3);
            assert_at(way, 19.5f * near, 31.5f, face);
            assert_at(way, 21.5f * near, 0.5f, GREEN);
            assert_at(way, -12.5f * near, 25.5f, face);
            assert_at(way, -12.5f * near, -27.5f, GREEN);
            assert_at(way, -14.5f * near, 0.5f, GREEN);
        }
    }
    show(COP_TRANSITION_FLIP, COP_DIRECTION_LEFT, 0.5);
    assert_pixel(32, 32, GREEN);
}

/* The same at a scale of 1 - sin(60) / 2: 11.58 and 7.46, which also shows that edges are smooth. */
TEST(a_zoom_flip_draws_back) {
    start();
    EACH_SIDE(way) {
        show(COP_TRANSITION_ZOOM_FLIP, way, 1.0 / 3);
        assert_at(way, -10.5f, 0.5f, RGB(191, 0, 0));
        assert_at(way, -11.5f, 0.5f, RGB(111, 107, 0));
        assert_at(way, -12.5f, 0.5f, GREEN);
        assert_at(way, 7.5f, 0.5f, RGB(87, 139, 0));
    }
}

TEST(one_scene_shrinks_as_the_other_grows) {
    start();
    EACH_DIRECTION(way) {
        /* The old one reaches 24 from a centre 4 ahead, and the new one 8 from a centre 12 behind. */
        show(COP_TRANSITION_SHRINK_GROW, way, 0.25);
        assert_at(way, 28.5f, 0, GREEN);
        assert_at(way, 27.5f, 0, RED);
        assert_at(way, -3.5f, 0, RED);
        assert_at(way, -4.5f, 0, BLUE);
        assert_at(way, -19.5f, 0, BLUE);
        assert_at(way, -20.5f, 0, GREEN);
    }
}

TEST(a_rotate_zoom_spins_either_way) {
    start();
    EACH_SIDE(way) {
        /* Turned by 60 degrees at 5/6 of its size, the card has a corner at 15 degrees, and 37.7 away. */
        bool clockwise = way == COP_DIRECTION_LEFT || way == COP_DIRECTION_UP;
        show(COP_TRANSITION_ROTATE_ZOOM, way, 1.0 / 12);
        assert_pixel(62, 40, clockwise ? RED : GREEN);
        assert_pixel(62, 23, clockwise ? GREEN : RED);
        show(COP_TRANSITION_ROTATE_ZOOM, way, 0.75);
        assert_at(way, 15.5f, 15.5f, BLUE);
        assert_at(way, 16.5f, 0.5f, GREEN);
    }
}

TEST(a_jump_zoom_shrinks_hops_and_grows) {
    start();
    EACH_SIDE(way) {
        show(COP_TRANSITION_JUMP_ZOOM, way, 0.125);
        assert_at(way, 23.5f, 23.5f, RED);
        assert_at(way, 24.5f, 0.5f, GREEN);
        show(COP_TRANSITION_JUMP_ZOOM, way, 0.5);
        assert_at(way, 8.5f, 15.5f, RED);
        assert_at(way, 7.5f, 0.5f, GREEN);
        assert_at(way, -8.5f, -15.5f, BLUE);
    }
    /* At the top of a hop of 12.8. */
    show(COP_TRANSITION_JUMP_ZOOM, COP_DIRECTION_LEFT, 0.375);
    assert_pixel(20, 4, RED);
    assert_pixel(20, 36, GREEN);
}

TEST(the_strips_of_a_split_leave_in_turn) {
    start();
    EACH_SIDE(way) {
        bool rows = way <= COP_DIRECTION_RIGHT;
        cop_transition_def def = {rows ? COP_TRANSITION_SPLIT_ROWS : COP_TRANSITION_SPLIT_COLUMNS, .direction = way};
        def.pieces = 4;
        show_scenes(def, 0.25, false);
        for (int across = 0; across < 64; across++) {
            bool towards_zero = (across / 16 + (int)way) % 2 == 0;
            int last_old = towards_zero ? 47 : 16;
            int first_new = towards_zero ? 48 : 15;
            assert_pixel(rows ? last_old : across, rows ? across : last_old, RED);
            assert_pixel(rows ? first_new : across, rows ? across : first_new, BLUE);
        }
    }
}

TEST(tiles_shrink_in_a_wave) {
    start();
    EACH_DIRECTION(way) {
        /* Of three tiles, the first has gone at a half, the second is half its size, and the last is about to start. */
        show_scenes((cop_transition_def){COP_TRANSITION_TILES, .direction = way, .pieces = 3}, 0.5, false);
        assert_at(way, -21.5f, 0, BLUE);
        assert_at(way, -6.5f, 0, BLUE);
        assert_at(way, 4.5f, 0, RED);
        assert_at(way, 6.5f, 0, BLUE);
        assert_at(way, 11.5f, 0, RED);
        assert_at(way, 31.5f, 0, RED);
    }
}

TEST(random_tiles_fade_whole_and_never_come_back) {
    int before[16][16] = {0};
    start();
    for (int quarter = 1; quarter < 4; quarter++) {
        int halves[2] = {0};
        show_scenes((cop_transition_def){COP_TRANSITION_RANDOM_TILES, .pieces = 16}, quarter / 4.0, false);
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 16; x++) {
                cop_color color = pixel(4 * x, 4 * y);
                assert_pixel(4 * x + 3, 4 * y + 3, color);
                assert_true(color.b >= before[y][x]);
                before[y][x] = color.b;
                halves[x / 8] += color.b > 127;
            }
        }
        /* A tile is half faded a tenth after its turn, and the turns are spread over eight tenths. */
        assert_near(halves[0] / 128.0, (quarter / 4.0 - 0.1) / 0.8, 0.12);
        assert_near(halves[1] / 128.0, (quarter / 4.0 - 0.1) / 0.8, 0.12);
    }
}

TEST(a_bar_wipe_sweeps_across) {
    start();
    EACH_DIRECTION(way) {
        show(COP_TRANSITION_BAR_WIPE, way, 0.25);
        assert_at(way, -17.5f, 0, BLUE);
        assert_at(way, -14.5f, 0, RED);
    }
    EACH_SIDE(way) {
        show_scenes((cop_transition_def){COP_TRANSITION_BAR_WIPE, .direction = way, .softness = 16}, 0.5, false);
        assert_at(way, -8.5f, 20.5f, BLUE);
        assert_at(way, 3.5f, 20.5f, RGB(183, 0, 72));
        assert_at(way, 8.5f, 20.5f, RED);
        show_scenes((cop_transition_def){COP_TRANSITION_BAR_WIPE, .direction = way, .pieces = 2}, 0.5, false);
        assert_at(way, -0.5f, 0.5f, RED);
        assert_at(way, 0.5f, 0.5f, BLUE);
        assert_at(way, 15.5f, 0.5f, BLUE);
        assert_at(way, 16.5f, 0.5f, RED);
    }
}

TEST(a_radial_wipe_goes_round_from_twelve) {
    start();
    show(COP_TRANSITION_RADIAL_WIPE, COP_DIRECTION_LEFT, 0.375);
    assert_pixel(32, 2, BLUE);
    assert_pixel(31, 2, RED);
    assert_pixel(52, 50, BLUE);
    assert_pixel(50, 50, RGB(159, 0, 96));
    assert_pixel(50, 52, RED);
    show(COP_TRANSITION_RADIAL_WIPE, COP_DIRECTION_RIGHT, 0.375);
    assert_pixel(32, 2, RED);
    assert_pixel(11, 50, BLUE);
    assert_pixel(13, 52, RED);
}

TEST(an_iris_opens_and_closes_about_a_point) {
    start();
    /* The furthest corner is 48 across and 36 down from (16, 28), and so 60 away. */
    cop_transition_def def = {COP_TRANSITION_IRIS_OPEN, .offset = {-16, -4}};
    show_scenes(def, 0.25, false);
    assert_pixel(29, 28, BLUE);
    assert_pixel(30, 28, RGB(66, 0, 189));
    assert_pixel(31, 28, RED);
    assert_pixel(16, 12, RED);
    def.type = COP_TRANSITION_IRIS_CLOSE;
    show_scenes(def, 0.75, false);
    assert_pixel(29, 28, RED);
    assert_pixel(31, 28, BLUE);
}

/* Half way, the fold is 8 past the middle and slants by 12 degrees. The curl's radius is 8, so its rim goes through the
 * middle, and its shadow falls on the 8 behind that. The back is paper with 15% of the page. */
TEST(a_page_shows_its_back_and_casts_a_shadow) {
    start();
    EACH_SIDE(way) {
        show(COP_TRANSITION_PAGE_TURN, way, 0.5);
        assert_at(way, 10.5f, 0.5f, RGB(246, 204, 195));
        assert_at(way, -9.5f, 0.5f, BLUE);
        cop_vec2 shaded = place(way, -3.5f, 0.5f);
        cop_color shadow = pixel((int)shaded.x, (int)shaded.y);
        assert_int_equal(shadow.r, 0);
        assert_near(shadow.b, 255 * (1 - 0.55 * pow(1 - 3.5 * 0.978 / 8, 2)), 4);
    }
    EACH_DIRECTION(way) {
        show(COP_TRANSITION_PAGE_TURN, way, 0.3);
        assert_at(way, 20.5f, 0, RED);
        assert_at(way, -31.5f, 0, BLUE);
        show(COP_TRANSITION_PAGE_TURN_BACK, way, 0.7);
        assert_at(way, -20.5f, 0, BLUE);
        assert_at(way, 31.5f, 0, RED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_cross_fade_mixes_the_scenes),
        CASE(moving_in_covers_a_scene_that_stays_still),
        CASE(moving_out_uncovers_a_scene_that_stays_still),
        CASE(a_slide_shows_its_colour_where_neither_scene_is),
        CASE(a_flip_has_perspective),
        CASE(a_zoom_flip_draws_back),
        CASE(one_scene_shrinks_as_the_other_grows),
        CASE(a_rotate_zoom_spins_either_way),
        CASE(a_jump_zoom_shrinks_hops_and_grows),
        CASE(the_strips_of_a_split_leave_in_turn),
        CASE(tiles_shrink_in_a_wave),
        CASE(random_tiles_fade_whole_and_never_come_back),
        CASE(a_bar_wipe_sweeps_across),
        CASE(a_radial_wipe_goes_round_from_twelve),
        CASE(an_iris_opens_and_closes_about_a_point),
        CASE(a_page_shows_its_back_and_casts_a_shadow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
