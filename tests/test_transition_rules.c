/* What holds for every kind of transition, and transitions that are the game's own shaders. */
#include <math.h>
#include <stdlib.h>

#include "support/picture.h"

enum { WIDTH = 75, HEIGHT = 41 }; /* Odd, and with a bar on each side of a square design. */

#define EACH_KIND(kind) \
    for (cop_transition_type kind = COP_TRANSITION_FADE; (kind) <= COP_TRANSITION_PAGE_TURN_BACK; (kind)++)
#define ALMOST_ALL 0.99999

typedef struct kept {
    cop_color pixels[HEIGHT][WIDTH];
} kept;

static kept keep(void) {
    kept picture;
    snap();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            picture.pixels[y][x] = pixel(x, y);
        }
    }
    return picture;
}

static void assert_shows(const kept *picture, cop_transition_type kind, int tolerance) {
    snap();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            cop_color a = pixel(x, y);
            cop_color b = picture->pixels[y][x];
            if (abs(a.r - b.r) > tolerance || abs(a.g - b.g) > tolerance || abs(a.b - b.b) > tolerance) {
                fail_msg("kind %d: (%d, %d) is %d %d %d, and not %d %d %d", kind, x, y, a.r, a.g, a.b, b.r, b.g, b.b);
            }
        }
    }
}

/* Translucent boxes that overlap and leave gaps, seen through a camera with a HUD. */
static cop_node furnish(cop_node parent, uint64_t seed) {
    cop_node camera = cop_camera_create(parent, &(cop_camera_def){.zoom = 1.5f, .viewport = {0.1f, 0, 0.9f, 1}});
    seed_dice(seed);
    for (int i = 0; i < 12; i++) {
        cop_rectangle_def def = {.size = {20, 14}, .tint = cop_color_hsv((float)(40 * i + 90 * (int)seed), 1, 1)};
        def.position.x = (float)dice(0, 64);
        def.position.y = (float)dice(0, 64);
        def.tint.a = i % 2 ? 255 : 128;
        cop_rectangle_create(i < 9 ? parent : cop_camera_hud(camera), &def);
    }
    cop_node_retain(parent);
    return parent;
}

static void start(void) {
    restart_drawing((cop_engine_def){.window_size = {WIDTH, HEIGHT}, .background = {30, 60, 90, 255}});
}

static cop_transition_def def_of(cop_transition_type kind, int direction) {
    return (cop_transition_def){kind, 1, (cop_direction)(direction % 8), .color = GREEN};
}

/* Follows the transition that has just been asked for. */
static void assert_goes(const kept *from, const kept *to, cop_transition_type kind, int tolerance) {
    assert_shows(from, kind, tolerance);
    step(ALMOST_ALL);
    assert_true(cop_director_is_in_transition(engine));
    assert_shows(to, kind, 2);
    step(1);
}

TEST(each_starts_on_the_old_picture_and_ends_on_the_new) {
    start();
    furnish(scene, 1);
    cop_node other = furnish(cop_scene_create(engine), 2);
    kept old = keep();
    cop_director_push(engine, other, NULL);
    kept new = keep();
    EACH_KIND(kind) {
        for (int direction = 0; direction < 8; direction += 2) {
            cop_transition_def def = def_of(kind, direction);
            def.softness = (float)direction;
            def.pieces = direction;
            cop_director_pop(engine, &def);
            assert_goes(&new, &old, kind, 0);
            def = def_of(kind, direction + 1);
            cop_director_push(engine, other, &def);
            assert_goes(&old, &new, kind, 0);
        }
    }
}

TEST(so_it_does_with_overlays_over_a_scene_that_stays) {
    start();
    furnish(scene, 1);
    cop_node menu = furnish(cop_overlay_create(engine, NULL), 2);
    cop_node cover = furnish(cop_overlay_create(engine, &(cop_overlay_def){.hide_beneath = true}), 3);
    kept bare = keep();
    cop_director_push(engine, menu, NULL);
    kept with_menu = keep();
    cop_director_replace(engine, cover, NULL);
    kept covered = keep();
    EACH_KIND(kind) {
        cop_transition_def def = def_of(kind, (int)kind);
        cop_director_replace(engine, menu, &def);
        assert_goes(&covered, &with_menu, kind, 2);
        cop_director_pop(engine, &def);
        assert_goes(&with_menu, &bare, kind, 2);
        cop_director_push(engine, menu, &def);
        assert_goes(&bare, &with_menu, kind, 2);
        cop_director_replace(engine, cover, &def);
        assert_goes(&with_menu, &covered, kind, 2);
    }
}

TEST(the_first_scene_comes_out_of_the_colour_and_the_last_goes_into_it) {
    start();
    cop_director_set_background(engine, GREEN);
    kept green = keep();
    cop_director_set_background(engine, BLUE);
    furnish(scene, 1);
    kept shown = keep();
    EACH_KIND(kind) {
        /* Destroying the only scene, unlike popping it, does not quit. */
        cop_transition_def def = def_of(kind, (int)kind);
        cop_node_destroy(scene);
        step(0);
        scene = furnish(kind % 2 ? cop_scene_create(engine) : cop_overlay_create(engine, NULL), 1);
        cop_director_push(engine, scene, &def);
        assert_goes(&green, &shown, kind, 0);
        cop_director_pop(engine, &def);
        assert_shows(&shown, kind, 0);
        step(ALMOST_ALL);
        assert_shows(&green, kind, 2);
        cop_director_push(engine, cop_scene_create(engine), NULL);
        cop_node_destroy(scene);
        scene = cop_director_scene(engine);
        step(0);
    }
}

static cop_node plain_scene(cop_node made, cop_color color) {
    cop_rectangle_create(made, &(cop_rectangle_def){{64, 64}, {32, 32}, .tint = color});
    return made;
}

TEST(a_kind_that_moves_one_side_moves_the_overlay) {
    restart_drawing((cop_engine_def){.background = RED});
    cop_node menu = cop_overlay_create(engine, NULL);
    cop_rectangle_create(menu, &(cop_rectangle_def){{8, 8}, {32, 32}});
    cop_director_push(engine, menu, &(cop_transition_def){COP_TRANSITION_MOVE_OUT, 1});
    step(0);
    step(0.75);
    snap();
    assert_pixel(48, 32, WHITE);
    assert_pixel(32, 32, RED);
    cop_director_pop(engine, &(cop_transition_def){COP_TRANSITION_MOVE_IN, 1});
    step(0);
    step(0.25);
    snap();
    assert_pixel(16, 32, WHITE);
    assert_pixel(32, 32, RED);
}

/* The background is the only source of green here but the page's back, which is never greener than it is red. */
TEST(an_easing_that_overshoots_shows_only_the_scenes_and_the_colour_and_spares_the_bars) {
    restart_drawing((cop_engine_def){.window_size = {WIDTH, HEIGHT}, .background = GREEN});
    plain_scene(scene, RED);
    EACH_KIND(kind) {
        cop_transition_def def = {kind, 1, (cop_direction)(kind % 8), .color = {255, 0, 255, 255}};
        def.easing = kind % 2 ? COP_EASE_IN_OUT_ELASTIC : COP_EASE_IN_OUT_BACK;
        cop_director_replace(engine, plain_scene(cop_scene_create(engine), kind % 2 ? RED : BLUE), &def);
        for (int i = 0; i < 10; i++) {
            snap();
            for (int y = 0; y < HEIGHT; y++) {
                assert_pixel(16, y, BLACK);
                assert_pixel(58, y, BLACK);
                for (int x = 17; x < 58; x++) {
                    assert_true(pixel(x, y).g <= pixel(x, y).r + 2 && pixel(x, y).r + pixel(x, y).b > 60);
                }
            }
            step(0.1);
        }
    }
}

TEST(a_resize_half_way_gives_the_picture_of_the_new_size) {
    start();
    cop_node first = furnish(scene, 1);
    cop_node second = furnish(cop_scene_create(engine), 2);
    EACH_KIND(kind) {
        kept steady;
        for (int resized = 0; resized < 2; resized++) {
            cop_transition_def def = def_of(kind, 0);
            cop_window_set_size(engine, resized ? V(30, 50) : V(WIDTH, HEIGHT));
            step(0);
            cop_director_replace(engine, second, &def);
            step(0);
            step(0.4);
            cop_window_set_size(engine, V(WIDTH, HEIGHT));
            step(0);
            if (resized) {
                assert_shows(&steady, kind, 0);
            }
            steady = keep();
            cop_director_replace(engine, first, NULL);
        }
    }
}

static void play_each_kind(void) {
    EACH_KIND(kind) {
        cop_transition_def def = def_of(kind, (int)kind);
        cop_director_replace(engine, plain_scene(cop_scene_create(engine), BLUE), &def);
        step(0);
        step(0.4);
    }
}

TEST(the_draw_list_is_the_same_with_no_display_and_another_seed) {
    uint64_t hashes[2];
    for (int drawn = 0; drawn < 2; drawn++) {
        cop_display display = drawn ? COP_DISPLAY_OFFSCREEN : COP_DISPLAY_NONE;
        restart((cop_engine_def){
            .design_size = {64, 64}, .display = display, .hash_draws = true, .seed = 1 + (uint64_t)drawn});
        play_each_kind();
        hashes[drawn] = cop_engine_stats(engine).draw_hash;
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(the_frames_of_a_transition_allocate_nothing_once_it_has_been_seen) {
    play_each_kind();
    EACH_KIND(kind) {
        cop_transition_def def = def_of(kind, 0);
        cop_director_replace(engine, plain_scene(cop_scene_create(engine), BLUE), &def);
        frames(3);
        long requests = memory.requests;
        frames(50);
        assert_int_equal(memory.requests, requests);
    }
}

static cop_shader create_shader(void) {
    static const char source[] =
        "uniform float green;\n"
        "vec4 shade(vec2 uv) {\n"
        "    return (uv.x < cop_progress ? cop_sample_next(uv) : cop_sample(uv)) + vec4(0, green, 0, 0);\n"
        "}\n";
    return cop_shader_create(engine, &(cop_shader_def){.source = source});
}

TEST(a_shader_gets_both_scenes_and_the_eased_progress_and_outlives_its_handle) {
    restart_drawing((cop_engine_def){.background = RED});
    cop_transition_def def = {.duration = 1, .easing = COP_EASE_IN_QUAD, .shader = create_shader()};
    cop_director_replace(engine, plain_scene(cop_scene_create(engine), BLUE), &def);
    cop_shader_set_float(def.shader, "green", 0.5f);
    cop_shader_release(def.shader);
    step(0);
    step(0.5);
    snap();
    assert_pixel(15, 9, RGB(0, 128, 255));
    assert_pixel(16, 9, RGB(255, 128, 0));
}

TEST(a_shader_is_let_go_however_its_transition_ends) {
    enum { RUNS_OUT, OVERTAKEN, CUT_SHORT, CHANGES_NOTHING, ENDINGS };
    long settled = 0;
    for (int round = 0; round < 3 * ENDINGS; round++) {
        int ending = round % ENDINGS;
        cop_transition_def def = {.duration = 1, .shader = create_shader()};
        cop_director_push(engine, cop_scene_create(engine), &def);
        if (ending == RUNS_OUT || ending == CUT_SHORT) {
            step(0);
            step(ending == RUNS_OUT ? 1 : 0.5);
        }
        cop_director_pop(engine, ending == CHANGES_NOTHING ? &def : NULL);
        cop_shader_release(def.shader);
        frames(2);
        settled = round == 2 * ENDINGS - 1 ? memory.bytes : settled;
    }
    assert_int_equal(memory.bytes, settled);

    /* The engine ends with one running and one asked for. */
    cop_transition_def def = {.shader = create_shader()};
    cop_director_push(engine, cop_scene_create(engine), &def);
    step(0);
    cop_director_pop(engine, &def);
}

TEST(a_bad_def_is_refused_and_changes_nothing) {
    cop_shader released = create_shader();
    cop_shader_release(released);
    const struct {
        cop_transition_def def;
        const char *cause;
    } cases[] = {
        {{.type = COP_TRANSITION_PAGE_TURN_BACK + 1}, "out of range"},
        {{.direction = COP_DIRECTION_DOWN_RIGHT + 1}, "out of range"},
        {{.pieces = -1}, "pieces"},
        {{.pieces = COP_MAX_TRANSITION_PIECES + 1}, "pieces"},
        {{.softness = -1}, "softness"},
        {{.softness = NAN}, "softness"},
        {{.offset = {0, INFINITY}}, "offset"},
        {{.shader = released}, "released"},
        {{COP_TRANSITION_FLIP, .shader = create_shader()}, "both a type and a shader"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(cop_director_pop(engine, &cases[i].def));
        assert_error(cases[i].cause);
        assert_int_equal(cop_director_scene_count(engine), 1);
    }
}

TEST(any_one_allocation_can_fail) {
    for (long failing = 1, made = 1; failing <= made; failing++) {
        restart((cop_engine_def){.design_size = {64, 64}, .display = COP_DISPLAY_NONE});
        memory.requests = 0;
        memory.failing_request = failing;
        play_each_kind();
        made = memory.requests;
        memory.failing_request = 0;
        step(1);
        take_errors();
        assert_false(cop_director_is_in_transition(engine));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_starts_on_the_old_picture_and_ends_on_the_new),
        CASE(so_it_does_with_overlays_over_a_scene_that_stays),
        CASE(the_first_scene_comes_out_of_the_colour_and_the_last_goes_into_it),
        CASE(a_kind_that_moves_one_side_moves_the_overlay),
        CASE(an_easing_that_overshoots_shows_only_the_scenes_and_the_colour_and_spares_the_bars),
        CASE(a_resize_half_way_gives_the_picture_of_the_new_size),
        CASE(the_draw_list_is_the_same_with_no_display_and_another_seed),
        CASE(the_frames_of_a_transition_allocate_nothing_once_it_has_been_seen),
        CASE(a_shader_gets_both_scenes_and_the_eased_progress_and_outlives_its_handle),
        CASE(a_shader_is_let_go_however_its_transition_ends),
        CASE(a_bad_def_is_refused_and_changes_nothing),
        CASE(any_one_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
