/* Cameras, masks, effects, transitions, multisampling and idle mode, each tried with the others. */
#include <stdlib.h>

#include "support/maps.h"

enum { WIDTH = 101, HEIGHT = 77 };

static cop_node square(cop_node parent, float x, float y, float size, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {x, y}, .size = {size, size}, .tint = color});
}

static void add_effect(cop_node node, const char *source) {
    assert_true(cop_node_add_effect(node, cop_shader_create(engine, &(cop_shader_def){.source = source})));
}

#define UNCHANGED "vec4 shade(vec2 uv) { return cop_sample(uv); }"

/* From black on the left to red on the right. */
static void add_gradient(cop_node parent) {
    const cop_gradient_stop stops[] = {{0, BLACK}, {1, RED}};
    cop_backdrop_create(parent, &(cop_backdrop_def){.gradient = {stops, 2}});
}

/* One of each kind of node, and a family that is large enough for a kept buffer. */
static cop_node make_busy_world(void) {
    cop_node world = cop_node_create(scene, NULL);
    add_gradient(world);
    cop_backdrop_create(
        world, &(cop_backdrop_def){.texture = solid_texture(5, 5, BLUE), .spacing = {9, 9}, .parallax = {0.5f, 0.5f}});
    cop_node_set_parent(show_map_text(MAP("", TILESET("") LAYER("parallaxx='0.5'", "2,4,1,2"))), world);
    cop_node crowd = cop_node_create(world, &(cop_node_def){.position = {24, 24}});
    for (int i = 0; i < 2100; i++) {
        square(crowd, (float)(i % 5) * 3.13f, (float)(i / 5 % 5) * 3.13f, 2.07f, GREEN);
    }
    cop_label_create(world, &(cop_label_def){.text = "Copra", .position = {32, 44}});
    cop_shape_create(world, &(cop_shape_def){COP_SHAPE_ELLIPSE, .radius = 7, .position = {44, 20}});
    cop_node comet = square(world, 10, 30, 3, WHITE);
    cop_streak_create(comet, NULL);
    cop_emitter_create(comet, NULL);
    for (int i = 0; i < 4; i++) {
        cop_node_set_position(comet, V(10 + 8 * (float)i, 30 + (float)i));
        frames(1);
    }
    return world;
}

static cop_color kept[HEIGHT][WIDTH];

static void keep_picture(void) {
    snap();
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        kept[i / WIDTH][i % WIDTH] = pixel(i % WIDTH, i / WIDTH);
    }
}

/* An edge that passes through a pixel's centre may round the other way. */
static void assert_same_picture(const char *when, int round) {
    int wrong = 0;
    snap();
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cop_color a = kept[i / WIDTH][i % WIDTH];
        cop_color b = pixel(i % WIDTH, i / WIDTH);
        wrong += abs(a.r - b.r) > 3 || abs(a.g - b.g) > 3 || abs(a.b - b.b) > 3;
    }
    if (wrong > 4) {
        fail_msg("in round %d, %d pixels differ %s", round, wrong, when);
    }
}

static cop_node add_random_camera(float left, float rotation) {
    cop_camera_def def = {.viewport = {left, 0, 0.5f, 1}, .rotation = rotation};
    def.position.x = (float)dice(250, 400) / 10;
    def.position.y = (float)dice(250, 400) / 10;
    def.zoom = (float)dice(6, 18) / 10;
    return cop_camera_create(scene, &def);
}

TEST(what_should_change_nothing_changes_nothing_under_any_fit_and_cameras) {
    static const cop_fit fits[] = {COP_FIT_LETTERBOX, COP_FIT_STRETCH, COP_FIT_CROP, COP_FIT_EXPAND};
    restart_drawing((cop_engine_def){.window_size = {WIDTH, HEIGHT}});
    cop_shader unchanged = cop_shader_create(engine, &(cop_shader_def){.source = UNCHANGED});
    seed_dice(1);
    for (int round = 0; round < (int)COUNT_OF(fits); round++) {
        cop_window_set_fit(engine, fits[round]);
        cop_node world = make_busy_world();
        add_random_camera(0, 0);
        cop_node turned = add_random_camera(0.5f, (float)dice(0, 359));
        keep_picture();
        cop_node_set_mask(world, square(world, 32, 32, 900, WHITE), COP_MASK_INSIDE);
        assert_same_picture("in a mask", round);
        cop_node_set_size(world, V(900, 900));
        cop_node_set_clipping(world, true);
        assert_same_picture("in a clip", round);
        cop_node_add_effect(world, unchanged);
        assert_same_picture("in an effect", round);
        cop_node_add_effect(turned, unchanged);
        for (int i = 0; i < 8; i++) {
            step(0);
        }
        assert_same_picture("once it has held still", round);
        scene = cop_scene_create(engine);
        cop_director_push(engine, scene, &(cop_transition_def){.type = COP_TRANSITION_CROSS_FADE, .duration = 1});
        assert_same_picture("as a transition begins", round);
        step(1);
    }
}

/* 20.5 / 64 of the way across. */
#define RED_AT_20 RGB(82, 0, 0)

static void slide_a_quarter_left(void) {
    cop_transition_def slide = {.type = COP_TRANSITION_SLIDE, .direction = COP_DIRECTION_LEFT, .duration = 1};
    cop_director_push(engine, cop_scene_create(engine), &slide);
    step(0);
    step(0.25);
    snap();
}

TEST(a_gradient_keeps_its_place_in_a_mask_a_clip_and_a_slide) {
    restart_drawing((cop_engine_def){0});
    cop_node window = cop_node_create(scene, &(cop_node_def){.position = {16, 32}, .size = {16, 16}});
    add_gradient(window);
    cop_node_set_clipping(window, true);
    snap();
    assert_pixel(20, 32, RED_AT_20);
    cop_node_set_clipping(window, false);
    cop_node mask = square(window, 0, 0, 16, WHITE);
    cop_node_set_mask(window, mask, COP_MASK_INSIDE);
    snap();
    assert_pixel(20, 32, RED_AT_20);
    cop_node_destroy(mask);
    cop_node_set_position(window, V(8, 32));
    cop_node_set_size(window, V(40, 16));
    add_effect(window, UNCHANGED);
    snap();
    assert_pixel(20, 32, RED_AT_20);
    cop_node_clear_effects(window);
    slide_a_quarter_left();
    assert_pixel(20 - 16, 32, RED_AT_20);
    cop_camera_create(scene, NULL);
    snap();
    assert_pixel(20 - 16, 32, RED_AT_20);
}

TEST(an_effect_on_the_whole_view_slides_with_it) {
    for (int on_camera = 0; on_camera < 2; on_camera++) {
        restart_drawing((cop_engine_def){0});
        add_effect(on_camera ? cop_camera_create(scene, NULL) : scene,
                   "vec4 shade(vec2 uv) { return vec4(uv.x, 0, 0, 1); }");
        square(scene, 0, 0, 1, WHITE);
        slide_a_quarter_left();
        assert_pixel(20 - 16, 32, RED_AT_20);
    }
}

TEST(an_idle_engine_draws_a_mask_that_comes_into_view) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node stage = square(scene, 32, 32, 64, RED);
    cop_node spotlight = square(stage, -100, 0, 8, WHITE);
    cop_node_set_mask(stage, spotlight, COP_MASK_INSIDE);
    frames(3);
    cop_node_set_position(spotlight, V(0, 0));
    snap();
    assert_pixel(32, 32, RED);
}

enum { CAST = 14, CAMERAS = 2 };

typedef struct troupe {
    cop_node nodes[CAST]; /* The cameras come first. A node's parent is always an earlier one. */
    cop_shader tinge;
    cop_texture target;
} troupe;

static cop_node random_parent(const troupe *cast, int child) {
    int index = dice(-3, child - 1);
    if (index < 0) {
        return scene;
    }
    return index < CAMERAS ? cop_camera_hud(cast->nodes[index]) : cast->nodes[index];
}

static void change_something(troupe *cast) {
    int index = dice(0, CAST - 1);
    cop_node node = cast->nodes[index];
    cop_node parent = cop_node_parent(node);
    float near = (float)dice(0, 24);
    bool on = dice(0, 2) == 0;
    switch (dice(0, index < CAMERAS ? 6 : 13)) {
    case 0: cop_node_set_position(node, V(on ? 300 : near, 10)); break;
    case 1: cop_node_set_position(node, V(12, near)); break;
    case 2: cop_node_set_rotation(node, on ? 30 : 0); break;
    case 3: cop_node_set_visible(node, dice(0, 4) > 0); break;
    case 4: cop_node_set_z(node, dice(-1, 1)); break;
    case 5:
        cop_node_clear_effects(node);
        assert_true(!on || cop_node_add_effect(node, cast->tinge));
        break;
    case 6: cop_camera_set_layer_mask(cast->nodes[index % CAMERAS], (uint32_t)dice(0, 3)); break;
    case 7: cop_node_set_parent(node, random_parent(cast, index)); break;
    case 8: cop_node_set_clipping(node, on); break;
    case 9: cop_node_set_mask(parent, on ? node : (cop_node){0}, (cop_mask_side)dice(0, 1)); break;
    case 10: cop_node_set_layers(node, on ? 2 : 0); break;
    case 11: cop_node_set_global_z(node, (float)dice(-1, 1)); break;
    case 12: cop_target_draw(cast->target, &(cop_target_draw_def){.node = node}); break;
    default: cop_node_set_opacity(node, on ? 0.5f : 1); break;
    }
    /* A query flushes the store, as drawing does. */
    if (dice(0, 1)) {
        cop_hitboxes_query_point(scene, V(10, 10), 0, NULL, 0);
    }
}

static void mark_all_as_changed(const troupe *cast) {
    for (int i = CAMERAS; i < CAST; i++) {
        cop_node_set_flash_color(cast->nodes[i], WHITE);
        cop_node_set_flash_color(cast->nodes[i], (cop_color){0});
    }
}

TEST(an_idle_engine_always_shows_what_drawing_afresh_would) {
    restart_drawing((cop_engine_def){.idle = true});
    seed_dice(1);
    troupe cast = {.target = cop_target_create(engine, &(cop_target_def){32, 32})};
    cast.tinge =
        cop_shader_create(engine, &(cop_shader_def){.source = "vec4 shade(vec2 uv) { return cop_sample(uv).gbra; }"});
    for (int i = 0; i < CAMERAS; i++) {
        cop_camera_def def = {.viewport = {0.5f * (float)i, 0, 0.5f, 1}, .position = {16, 16}};
        cast.nodes[i] = cop_camera_create(i ? scene : cop_engine_root(engine), &def);
    }
    for (int i = CAMERAS; i < CAST; i++) {
        cast.nodes[i] = square(random_parent(&cast, i), 5, 5, 12, RGB((uint8_t)(18 * i), 90, (uint8_t)(250 - 15 * i)));
        assert_true(i % 3 > 0 || cop_hitbox_add(cast.nodes[i], NULL));
    }
    for (int turn = 0; turn < 600; turn++) {
        change_something(&cast);
        snap();
        uint64_t shown = picture_hash();
        cop_director_set_background(engine, BLACK);
        if (turn % 40 == 39) {
            mark_all_as_changed(&cast);
        }
        snap();
        if (picture_hash() != shown) {
            fail_msg("the picture is stale after change %d", turn);
        }
    }
}

static void note_draw(cop_node owner UNUSED, const cop_event *event UNUSED, void *user UNUSED) {
    note("drawn");
}

TEST(a_covered_hud_lets_the_engine_idle) {
    restart((cop_engine_def){.idle = true});
    cop_node light = square(cop_camera_hud(cop_camera_create(scene, NULL)), 4, 4, 8, GREEN);
    cop_director_push(engine, cop_overlay_create(engine, &(cop_overlay_def){.hide_beneath = true}), NULL);
    frames(2);
    cop_node_set_tint(light, RED);
    frames(2);
    cop_listen(cop_engine_root(engine), &(cop_listener_def){COP_EVENT_AFTER_DRAW, .fn = note_draw});
    frames(3);
    assert_log("");
}

TEST(an_effect_is_not_run_for_a_camera_that_does_not_show_its_node) {
    restart_drawing((cop_engine_def){0});
    cop_node sign = square(scene, 32, 32, 16, WHITE);
    cop_node_set_layers(sign, 2);
    add_effect(sign, "vec4 shade(vec2 uv) { return vec4(1, cop_sample(uv).g, 0, 1); }");
    cop_camera_create(scene, &(cop_camera_def){.layer_mask = 1});
    snap();
    assert_pixel(32, 32, BLACK);
    cop_node_set_layers(square(sign, 0, 0, 4, GREEN), 1);
    snap();
    assert_pixel(32, 32, RGB(255, 255, 0));
}

TEST(a_cameras_effect_does_not_hide_the_camera_behind_it) {
    restart_drawing((cop_engine_def){.background = BLUE});
    square(scene, 10, 10, 8, RED);
    cop_node_set_layers(square(scene, 32, 32, 8, GREEN), 2);
    cop_camera_create(scene, &(cop_camera_def){.layer_mask = 1});
    add_effect(cop_camera_create(scene, &(cop_camera_def){.layer_mask = 2}), UNCHANGED);
    snap();
    assert_pixel(10, 10, RED);
    assert_pixel(32, 32, GREEN);
    assert_pixel(50, 50, BLUE);
}

TEST(bounds_do_not_push_a_camera_off_the_node_that_it_rides) {
    cop_node hero = cop_node_create(scene, &(cop_node_def){.position = {0, 500}});
    cop_node camera = cop_camera_create(hero, &(cop_camera_def){.bounds = {0, 0, 2000, 1000}});
    frames(1);
    assert_vec2(cop_camera_view_center(camera), 320, 500);
    cop_node_set_position(hero, V(1000, 500));
    frames(1);
    assert_vec2(cop_camera_view_center(camera), 1000, 500);
}

TEST(bounds_fill_a_window_of_odd_size_to_its_last_pixel) {
    restart_drawing((cop_engine_def){.window_size = {65, 64}, .fit = COP_FIT_EXPAND});
    square(scene, 100, 100, 200, RED);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {900, 0}, .bounds = {0, 0, 200, 200}});
    snap();
    assert_pixel(64, 10, RED);
    assert_near(cop_camera_view_bounds(camera).x, 200 - 65, 0.001);
    cop_node_set_position(camera, V(-900, 0));
    assert_near(cop_camera_view_bounds(camera).x, 0, 0.001);
}

TEST(viewports_in_twentieths_start_and_end_on_their_own_pixels) {
    cop_node camera = cop_camera_create(scene, NULL);
    for (int start = 0; start < 20; start++) {
        for (int length = 1; start + length <= 20; length++) {
            cop_camera_set_viewport(camera, (cop_rect){(float)start / 20, 0, (float)length / 20, 1});
            assert_near(cop_camera_screen_bounds(camera).x, 32 * start, 0);
            assert_near(cop_camera_screen_bounds(camera).width, 32 * length, 0);
        }
    }
}

TEST(multisampling_takes_no_colour_from_a_neighbour_in_the_atlas) {
    restart_drawing((cop_engine_def){.samples = 4});
    solid_texture(60, 60, RED);
    cop_texture green = solid_texture(60, 60, GREEN);
    solid_texture(60, 60, RED);
    cop_sprite_create(scene,
                      &(cop_sprite_def){.texture = green, .position = {32, 32}, .size = {12, 12}, .rotation = 20});
    snap();
    assert_pixel(32, 32, GREEN);
    for (int i = 0; i < 64 * 64; i++) {
        assert_int_equal(pixel(i % 64, i / 64).r, 0);
    }
}

TEST(text_between_bars_is_as_sharp_as_without_them) {
    /* The picture is 56.8 pixels high, so between bars it is stretched to 57. */
    restart_drawing((cop_engine_def){.design_size = {64, 36}, .window_size = {WIDTH, HEIGHT}, .fit = COP_FIT_EXPAND});
    cop_label_create(scene, &(cop_label_def){.text = "Copra", .font_size = 9, .position = {32, 12}});
    keep_picture();
    cop_window_set_fit(engine, COP_FIT_LETTERBOX);
    snap();
    int ink = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int expected = kept[i / WIDTH][i % WIDTH].r;
        assert_true(abs(pixel(i % WIDTH, i / WIDTH).r - expected) <= 16);
        ink += expected > 128;
    }
    assert_true(ink > 40);
}

static void note_pixels(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    cop_color last = pixels->colors[pixels->width * pixels->height - 1];
    note("%dx%d:%d,%d", (int)pixels->width, (int)pixels->height, last.r, last.a);
}

TEST(multisampling_leaves_the_inside_of_every_kind_of_node_as_it_is) {
    for (int samples = 0; samples <= 4; samples += 4) {
        restart_drawing((cop_engine_def){.window_size = {WIDTH, HEIGHT}, .fit = COP_FIT_NONE, .samples = samples});
        add_gradient(scene);
        cop_shape_create(scene, &(cop_shape_def){.paint = {BLUE}, .size = {30, 20}, .position = {20, 12}});
        cop_label_create(scene, &(cop_label_def){.text = "Copra", .position = {32, 44}});
        if (samples == 0) {
            keep_picture();
        }
    }
    assert_same_picture("with multisampling", 0);
}

TEST(a_target_that_was_never_drawn_reads_as_transparent) {
    restart_drawing((cop_engine_def){.samples = 4});
    for (int preserved = 0; preserved < 2; preserved++) {
        cop_texture target = cop_target_create(engine, &(cop_target_def){3, 5, .preserved = preserved});
        cop_pixels_request(scene, &(cop_pixels_request_def){.texture = target, .fn = note_pixels});
        cop_texture_release(target);
        frames(3);
        assert_log("3x5:0,0");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(what_should_change_nothing_changes_nothing_under_any_fit_and_cameras),
        CASE(a_gradient_keeps_its_place_in_a_mask_a_clip_and_a_slide),
        CASE(an_effect_on_the_whole_view_slides_with_it),
        CASE(an_idle_engine_draws_a_mask_that_comes_into_view),
        CASE(an_idle_engine_always_shows_what_drawing_afresh_would),
        CASE(a_covered_hud_lets_the_engine_idle),
        CASE(an_effect_is_not_run_for_a_camera_that_does_not_show_its_node),
        CASE(a_cameras_effect_does_not_hide_the_camera_behind_it),
        CASE(bounds_do_not_push_a_camera_off_the_node_that_it_rides),
        CASE(bounds_fill_a_window_of_odd_size_to_its_last_pixel),
        CASE(viewports_in_twentieths_start_and_end_on_their_own_pixels),
        CASE(multisampling_takes_no_colour_from_a_neighbour_in_the_atlas),
        CASE(text_between_bars_is_as_sharp_as_without_them),
        CASE(multisampling_leaves_the_inside_of_every_kind_of_node_as_it_is),
        CASE(a_target_that_was_never_drawn_reads_as_transparent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
