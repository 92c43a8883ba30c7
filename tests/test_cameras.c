/* Cameras: what they show, how they move, their HUDs, and input through them. */
#include <math.h>
#include <stdio.h>

#include "support/picture.h"

static cop_node square(cop_node parent, float x, float y, float size, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {x, y}, .size = {size, size}, .tint = color});
}

static void note_place(cop_node owner UNUSED, const cop_event *event, void *user) {
    cop_vec2 place = event->type == COP_EVENT_TAP ? event->gesture.position : event->pointer.position;
    note("%s(%.0f,%.0f)", (const char *)user, place.x, place.y);
    if (event->type == COP_EVENT_POINTER) {
        cop_event_claim(event);
    }
}

static void listen_on(cop_node node, const char *name) {
    cop_listen(node, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_place, .user = TEXT(name), .hit_test = true});
}

static void point(cop_phase phase, float x, float y) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer.position = {x, y}});
    frames(1);
}

static const char *tap(float x, float y) {
    point(COP_PHASE_BEGAN, x, y);
    const char *heard = take_log();
    static char kept[256];
    snprintf(kept, sizeof kept, "%s", heard);
    point(COP_PHASE_CANCELLED, x, y);
    take_log();
    return kept;
}

TEST(a_new_camera_changes_nothing) {
    restart_drawing((cop_engine_def){.window_size = {101, 77}, .fit = COP_FIT_EXPAND});
    cop_node_set_rotation(square(scene, 20, 30, 21, RED), 10);
    snap();
    uint64_t before = picture_hash();
    cop_camera_create(scene, NULL);
    snap();
    assert_int_equal(picture_hash(), before);
}

TEST(position_zoom_and_rotation_move_the_picture) {
    restart_drawing((cop_engine_def){0});
    square(scene, 110, 100, 4, RED);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {100, 100}});
    snap();
    assert_pixel(42, 32, RED);
    cop_camera_set_zoom(camera, 2);
    assert_near(cop_camera_zoom(camera), 2, 0);
    snap();
    assert_pixel(48, 28, RED);
    assert_pixel(55, 35, RED);
    assert_pixel(47, 32, BLACK);
    /* The camera turns clockwise, so what was to its right is now above. */
    cop_node_set_rotation(camera, 90);
    snap();
    assert_pixel(32, 12, RED);
    assert_vec2(cop_camera_from_world(camera, V(110, 100)), 32, 12);
    assert_vec2(cop_camera_to_world(camera, V(32, 12)), 110, 100);
    assert_vec2(cop_screen_to_world(scene, V(32, 12)), 110, 100);
    assert_vec2(cop_screen_from_world(scene, V(110, 100)), 32, 12);
}

TEST(a_turned_camera_culls_only_what_it_cannot_see) {
    restart_drawing((cop_engine_def){0});
    for (int i = 0; i < 100; i++) {
        square(scene, (float)(i % 10) * 20 - 58, floorf((float)i / 10) * 20 - 58, 20, RED);
    }
    cop_camera_create(scene, &(cop_camera_def){.rotation = 45});
    snap();
    for (int i = 0; i < 4; i++) {
        assert_pixel(i % 2 * 63, i / 2 * 63, RED);
    }
    assert_int_equal(cop_engine_stats(engine).sprites, 36);
}

TEST(actions_move_and_zoom_a_camera) {
    cop_node camera = cop_camera_create(scene, NULL);
    COP_RUN_ACTION(camera, COP_TOGETHER(cop_move_by(1, V(100, 0)), cop_scale_to(1, V(3, 3))));
    step(0.5);
    assert_vec2(cop_camera_view_center(camera), 370, 180);
    assert_near(cop_camera_view_scale(camera), 2, 1e-5);
    assert_near(cop_camera_view_bounds(camera).width, 320, 1e-3);
}

static void run_right(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), V(50, 0)));
}

TEST(a_chase_is_never_a_frame_late) {
    restart_drawing((cop_engine_def){0});
    cop_node hero = square(scene, 500, 500, 4, RED);
    cop_camera_create(scene, &(cop_camera_def){.follow = hero, .offset = {10, 0}});
    cop_schedule_update(hero, &(cop_update_def){.fn = run_right});
    snap();
    snap();
    assert_pixel(22, 32, RED);
}

TEST(the_camera_rests_while_its_node_is_in_the_dead_zone_and_after_it_dies) {
    cop_node hero = square(scene, 0, 0, 4, RED);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.follow = hero, .dead_zone = {100, 40}});
    frames(1);
    cop_node_set_position(hero, V(49, -19));
    frames(1);
    assert_vec2(cop_camera_view_center(camera), 0, 0);
    cop_node_set_position(hero, V(80, -50));
    frames(1);
    assert_vec2(cop_camera_view_center(camera), 30, -30);
    cop_node_destroy(hero);
    cop_camera_set_dead_zone(camera, V(0, 0));
    frames(1);
    assert_vec2(cop_camera_view_center(camera), 30, -30);
}

TEST(smoothing_halves_the_way_in_its_time_at_any_frame_rate) {
    static const int rates[] = {30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_node camera = cop_camera_create(scene, &(cop_camera_def){.smoothing.half_life = 0.25f});
        step(0);
        cop_node_set_position(camera, V(720, 180));
        for (int frame = 0; frame < rates[i] / 2; frame++) {
            step(1.0 / rates[i]);
        }
        assert_near(cop_camera_view_center(camera).x, 620, 0.01);
        cop_director_set_paused(engine, true);
        step(1);
        assert_near(cop_camera_view_center(camera).x, 620, 0.01);
        cop_director_set_paused(engine, false);
        cop_camera_reset_smoothing(camera);
        assert_vec2(cop_camera_view_center(camera), 720, 180);
    }
}

TEST(bounds_hold_a_turned_view_inside) {
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.rotation = 90, .bounds = {0, 0, 2000, 2000}});
    cop_node_set_position(camera, V(-500, -500));
    frames(1);
    assert_vec2(cop_node_position(camera), 180, 320);
    cop_camera_set_bounds(camera, (cop_rect){0});
    cop_node_set_position(camera, V(-500, -500));
    assert_vec2(cop_camera_view_center(camera), -500, -500);
}

TEST(a_shake_stays_within_its_distance_ends_at_rest_and_leaves_the_games_numbers_alone) {
    cop_random_seed(engine, 5);
    float expected = cop_random_float(engine, 0, 1);
    cop_random_seed(engine, 5);
    cop_node camera = cop_camera_create(scene, NULL);
    cop_camera_shake(camera, 10, 1);
    cop_camera_shake(camera, 1, 0.01f);
    float farthest = 0;
    for (int frame = 0; frame < 60; frame++) {
        frames(1);
        cop_vec2 origin = cop_camera_from_world(camera, V(0, 0));
        farthest = fmaxf(farthest, fmaxf(fabsf(origin.x), fabsf(origin.y)));
        assert_vec2(cop_camera_view_center(camera), 320, 180);
    }
    assert_true(farthest > 4 && farthest <= 10);
    assert_vec2(cop_camera_from_world(camera, V(0, 0)), 0, 0);
    assert_true(cop_random_float(engine, 0, 1) == expected);
}

TEST(snapping_scrolls_by_whole_pixels_of_the_surface) {
    restart((cop_engine_def){.design_size = {100, 100}, .window_size = {400, 400}});
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {50.3f, 50.1f}, .snap = true});
    assert_vec2(cop_camera_from_world(camera, V(0, 0)), -0.25f, 0);
}

TEST(a_split_screen_draws_and_hits_through_each_camera) {
    restart_drawing((cop_engine_def){0});
    cop_node red = square(scene, 100, 100, 200, RED);
    cop_node green = square(scene, 500, 100, 8, GREEN);
    cop_camera_create(scene, &(cop_camera_def){.follow = red, .viewport = {0, 0, 0.5f, 1}});
    cop_camera_create(scene, &(cop_camera_def){.follow = green, .viewport = {0.5f, 0, 0.5f, 1}, .zoom = 2});
    listen_on(red, "red");
    listen_on(green, "green");
    snap();
    assert_pixel(31, 0, RED);
    assert_pixel(32, 0, BLACK);
    assert_pixel(40, 24, GREEN);
    assert_string_equal(tap(20, 32), "red(104,100)");
    assert_string_equal(tap(52, 32), "green(502,100)");
    /* A drag stays with the camera that it began in. */
    point(COP_PHASE_BEGAN, 20, 32);
    point(COP_PHASE_CHANGED, 52, 32);
    assert_log("red(104,100) red(136,100)");
}

TEST(two_scenes_can_share_the_screen) {
    restart_drawing((cop_engine_def){0});
    cop_node other = cop_overlay_create(engine, &(cop_overlay_def){.update_beneath = true, .input_beneath = true});
    listen_on(square(scene, 32, 32, 200, RED), "red");
    listen_on(square(other, 32, 32, 200, GREEN), "green");
    cop_camera_create(scene, &(cop_camera_def){.viewport = {0, 0, 1, 0.5f}});
    cop_camera_create(other, &(cop_camera_def){.viewport = {0, 0.5f, 1, 0.5f}});
    cop_director_push(engine, other, NULL);
    snap();
    assert_pixel(5, 31, RED);
    assert_pixel(5, 32, GREEN);
    assert_string_equal(tap(32, 16), "red(32,32)");
    assert_string_equal(tap(32, 48), "green(32,32)");
}

TEST(layers_choose_what_a_minimap_shows_and_its_background_hides_what_is_behind) {
    restart_drawing((cop_engine_def){0});
    cop_node ground = square(scene, 32, 32, 64, WHITE);
    cop_node marker = square(ground, 0, 0, 16, RED);
    cop_node_set_layers(marker, 2);
    assert_int_equal(cop_node_layers(square(marker, 0, 0, 0, RED)), 2);
    cop_camera_def minimap = {
        .viewport = {0, 0, 0.25f, 0.25f}, .zoom = 0.25f, .layer_mask = 2, .background = BLUE, .z = 1};
    cop_camera_create(scene, &minimap);
    cop_camera_create(scene, &(cop_camera_def){.layer_mask = 1});
    listen_on(ground, "ground");
    listen_on(marker, "marker");
    snap();
    assert_pixel(32, 32, WHITE);
    assert_pixel(8, 8, RED);
    assert_pixel(2, 2, BLUE);
    assert_string_equal(tap(32, 32), "ground(32,32)");
    assert_string_equal(tap(8, 8), "marker(32,32)");
}

TEST(a_hud_is_drawn_last_touched_first_and_outlives_scenes) {
    restart_drawing((cop_engine_def){0});
    cop_node camera = cop_camera_create(cop_engine_root(engine),
                                        &(cop_camera_def){.position = {500, 500}, .viewport = {0.5f, 0, 0.5f, 1}});
    cop_node hud = cop_camera_hud(camera);
    assert_vec2(cop_node_size(hud), 32, 64);
    listen_on(square(hud, 8, 8, 8, GREEN), "hud");
    cop_node world = square(scene, 500, 500, 100, RED);
    cop_node_set_global_z(world, 1000);
    listen_on(world, "world");
    snap();
    assert_pixel(40, 8, GREEN);
    assert_pixel(48, 32, RED);
    assert_string_equal(tap(40, 8), "hud(8,8) world(492,476)");

    cop_node next = cop_scene_create(engine);
    square(next, 500, 500, 100, BLUE);
    cop_director_replace(engine, next, &(cop_transition_def){.duration = 1, .color = WHITE});
    step(0);
    step(0.5);
    snap();
    assert_pixel(48, 32, WHITE);
    assert_pixel(40, 8, GREEN);
    step(1);
    snap();
    assert_pixel(48, 32, BLUE);
    assert_pixel(40, 8, GREEN);
}

TEST(an_overlay_is_not_moved_and_covers_a_scenes_own_hud) {
    restart_drawing((cop_engine_def){0});
    cop_camera_create(cop_engine_root(engine), &(cop_camera_def){.position = {900, 900}});
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {500, 500}});
    square(cop_camera_hud(camera), 8, 8, 16, GREEN);
    square(scene, 500, 500, 8, RED);
    cop_node overlay = cop_overlay_create(engine, NULL);
    square(overlay, 4, 4, 8, BLUE);
    cop_director_push(engine, overlay, NULL);
    snap();
    assert_pixel(32, 32, RED);
    assert_pixel(12, 12, GREEN);
    assert_pixel(4, 4, BLUE);
}

TEST(a_scene_slides_with_its_cameras_and_its_hud) {
    restart_drawing((cop_engine_def){0});
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.viewport = {0.5f, 0, 0.5f, 1}, .background = RED});
    square(cop_camera_hud(camera), 4, 4, 8, GREEN);
    cop_director_replace(engine, cop_scene_create(engine), &(cop_transition_def){COP_TRANSITION_SLIDE, 1});
    step(0);
    step(0.25);
    snap();
    assert_pixel(15, 32, BLACK);
    assert_pixel(16, 32, RED);
    assert_pixel(47, 32, RED);
    assert_pixel(48, 32, BLACK);
    assert_pixel(20, 4, GREEN);
}

static void draw_dot(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    note("%.0f", cop_canvas_view(canvas).x);
    cop_draw_rect(canvas, (cop_rect){98, 98, 4, 4}, RED);
}

TEST(a_draw_handler_is_called_for_each_camera) {
    restart_drawing((cop_engine_def){0});
    cop_camera_create(scene, &(cop_camera_def){.position = {100, 100}, .viewport = {0, 0, 0.5f, 1}});
    cop_camera_create(scene, &(cop_camera_def){.position = {110, 100}, .viewport = {0.5f, 0, 0.5f, 1}});
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_dot});
    snap();
    assert_log("84 94");
    assert_pixel(16, 32, RED);
    assert_pixel(38, 32, RED);
}

TEST(a_touch_through_a_turned_zoomed_camera_hits_what_is_drawn_there) {
    restart_drawing((cop_engine_def){0});
    cop_node skewed = square(scene, 203, 98, 14, RED);
    cop_node_set_skew(skewed, V(25, -15));
    cop_camera_create(scene, &(cop_camera_def){.position = {200, 100}, .zoom = 1.7f, .rotation = 33});
    listen_on(skewed, "hit");
    snap();
    int inside = 0;
    for (int y = 8; y < 56; y += 3) {
        for (int x = 8; x < 56; x++) {
            bool drawn = pixel(x, y).r == 255;
            inside += drawn;
            assert_int_equal(tap((float)x + 0.5f, (float)y + 0.5f)[0] != '\0', drawn);
        }
    }
    assert_in_range(inside, 190, 235); /* A third of 14 * 14 * (1 + tan 25 tan 15) * 1.7 * 1.7. */
}

TEST(an_idle_engine_draws_when_a_camera_or_its_hud_changes) {
    restart_drawing((cop_engine_def){.idle = true});
    square(scene, 32, 32, 8, RED);
    cop_node camera = cop_camera_create(cop_engine_root(engine), NULL);
    cop_node light = square(cop_camera_hud(camera), 4, 4, 8, GREEN);
    for (int i = 0; i < 2; i++) {
        frames(3);
        cop_node_set_position(camera, V(32, 42 + 10 * (float)i));
        snap();
        assert_pixel(32, 22 - 10 * i, RED);
        frames(3);
        cop_node_set_tint(light, i ? WHITE : BLUE);
        snap();
        assert_pixel(4, 4, i ? WHITE : BLUE);
    }
    cop_node_set_visible(camera, false);
    snap();
    assert_pixel(32, 32, RED);
    assert_pixel(4, 4, BLACK);
}

TEST(an_idle_engine_draws_a_cameras_effect_although_the_cameras_parent_is_not_drawn) {
    restart_drawing((cop_engine_def){.idle = true});
    square(scene, 32, 32, 8, RED);
    cop_node camera = cop_camera_create(cop_engine_root(engine), NULL);
    cop_shader tinge =
        cop_shader_create(engine, &(cop_shader_def){.source = "vec4 shade(vec2 uv) { return cop_sample(uv).gbra; }"});
    frames(3);
    cop_node_add_effect(camera, tinge);
    snap();
    assert_pixel(32, 32, BLUE);
    frames(3);
    cop_node_clear_effects(camera);
    snap();
    assert_pixel(32, 32, RED);
}

static void destroy_camera(cop_node node UNUSED, cop_canvas canvas UNUSED, void *user) {
    cop_node_destroy(*(cop_node *)user);
    cop_camera_create(scene, &(cop_camera_def){.hidden = true});
}

TEST(cameras_can_be_made_and_destroyed_while_they_draw) {
    cop_node camera = cop_camera_create(scene, NULL);
    square(cop_camera_hud(camera), 0, 0, 8, RED);
    square(scene, 0, 0, 8, RED);
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = destroy_camera, .user = &camera});
    frames(10);
    assert_int_equal(cop_engine_stats(engine).sprites, 1);
}

TEST(bad_values_are_refused) {
    assert_true(COP_IS_NULL(cop_camera_create(scene, &(cop_camera_def){.viewport = {0, 0, 320, 360}})));
    assert_error("fractions of the screen");
    cop_node camera = cop_camera_create(scene, NULL);
    cop_camera_set_zoom(camera, 0);
    assert_error("above zero");
    cop_camera_set_bounds(camera, (cop_rect){0, 0, NAN, 1});
    assert_error("bounds");
    cop_camera_set_smoothing(camera, (cop_smoothing){.half_life = -1});
    assert_error("smoothing");
    cop_camera_set_offset(camera, V(INFINITY, 0));
    assert_error("offset");
    cop_camera_shake(camera, NAN, 1);
    assert_error("distance");
    cop_camera_set_layer_mask(scene, 1);
    assert_error("this call is for a camera");
    cop_node dead = cop_node_create(scene, NULL);
    cop_node_destroy(dead);
    cop_camera_follow(camera, dead);
    assert_error("is dead");
    cop_camera_set_viewport(camera, (cop_rect){0.5f, 0, 0.5f, 1});
    assert_near(cop_camera_screen_bounds(camera).x, 320, 0);
    assert_vec2(cop_camera_view_center(camera), 320, 180);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_new_camera_changes_nothing),
        CASE(position_zoom_and_rotation_move_the_picture),
        CASE(a_turned_camera_culls_only_what_it_cannot_see),
        CASE(actions_move_and_zoom_a_camera),
        CASE(a_chase_is_never_a_frame_late),
        CASE(the_camera_rests_while_its_node_is_in_the_dead_zone_and_after_it_dies),
        CASE(smoothing_halves_the_way_in_its_time_at_any_frame_rate),
        CASE(bounds_hold_a_turned_view_inside),
        CASE(a_shake_stays_within_its_distance_ends_at_rest_and_leaves_the_games_numbers_alone),
        CASE(snapping_scrolls_by_whole_pixels_of_the_surface),
        CASE(a_split_screen_draws_and_hits_through_each_camera),
        CASE(two_scenes_can_share_the_screen),
        CASE(layers_choose_what_a_minimap_shows_and_its_background_hides_what_is_behind),
        CASE(a_hud_is_drawn_last_touched_first_and_outlives_scenes),
        CASE(an_overlay_is_not_moved_and_covers_a_scenes_own_hud),
        CASE(a_scene_slides_with_its_cameras_and_its_hud),
        CASE(a_draw_handler_is_called_for_each_camera),
        CASE(a_touch_through_a_turned_zoomed_camera_hits_what_is_drawn_there),
        CASE(an_idle_engine_draws_when_a_camera_or_its_hud_changes),
        CASE(an_idle_engine_draws_a_cameras_effect_although_the_cameras_parent_is_not_drawn),
        CASE(cameras_can_be_made_and_destroyed_while_they_draw),
        CASE(bad_values_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
