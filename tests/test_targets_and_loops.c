/* Render targets, read-backs, and what survives a lost context. */
#include <stdio.h>
#include <string.h>

#include "support/picture.h"

#define GLASS ((cop_color){255, 0, 0, 128})

static cop_node square(cop_node parent, float x, float y, float size, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {x, y}, .size = {size, size}, .tint = color});
}

static cop_texture show_new_target(cop_node parent, bool preserved) {
    cop_target_def def = {.width = 32, .height = 32, .preserved = preserved};
    cop_texture target = cop_target_create(cop_node_engine(parent), &def);
    cop_sprite_create(parent, &(cop_sprite_def){.texture = target, .anchor = COP_ANCHOR_TOP_LEFT});
    return target;
}

static void note_pixels(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    cop_color last = pixels->colors[pixels->width * pixels->height - 1];
    note("%dx%d:%d,%d,%d,%d", (int)pixels->width, (int)pixels->height, last.r, last.g, last.b, last.a);
}

TEST(drawing_through_a_target_is_the_same_as_drawing_straight) {
    restart_drawing((cop_engine_def){.background = WHITE});
    cop_node glass = square(cop_autorelease_pool(engine), 16, 16, 32, GLASS);
    cop_target_draw(show_new_target(scene, false), &(cop_target_draw_def){.node = glass, .clear_color = BLUE});
    square(scene, 48, 16, 32, BLUE);
    square(scene, 48, 16, 32, GLASS);
    snap();
    cop_color through = pixel(16, 16);
    assert_pixel(48, 16, RGB(128, 0, 127));
    assert_near(through.r, pixel(48, 16).r, 1);
    assert_near(through.g, 0, 1);
    assert_near(through.b, pixel(48, 16).b, 1);
}

TEST(opacity_darkens_white_on_black_in_both_blends_and_through_a_target) {
    static const int levels[] = {255, 128, 0};
    for (int i = 0; i < 12; i++) {
        restart_drawing((cop_engine_def){0});
        cop_node white = square(i < 6 ? scene : cop_autorelease_pool(engine), 16, 16, 8, WHITE);
        cop_node_set_opacity(white, (float)levels[i % 3] / 255);
        cop_node_set_blend(white, i % 6 < 3 ? COP_BLEND_NORMAL : COP_BLEND_ADD);
        if (i >= 6) {
            cop_target_draw(show_new_target(scene, false), &(cop_target_draw_def){.node = white});
        }
        snap();
        assert_near(pixel(16, 16).g, levels[i % 3], 1);
    }
}

static void draw_corner(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    cop_draw_rect(canvas, (cop_rect){0, 0, 8, 8}, GREEN);
}

TEST(a_hidden_subtree_is_drawn_upright_through_its_view_and_more_can_be_added) {
    restart_drawing((cop_engine_def){0});
    cop_texture target = show_new_target(scene, false);
    cop_node group = cop_node_create(scene, &(cop_node_def){.position = {100, 100}, .hidden = true});
    square(group, 48, 16, 32, RED);
    cop_target_draw(target, &(cop_target_draw_def){.node = group, .view = {100, 100, 64, 64}});
    snap();
    cop_target_draw(target,
                    &(cop_target_draw_def){.fn = draw_corner, .user = TEXT("it"), .drop = note_drop, .keep = true});
    snap();
    assert_log("drop:it");
    assert_pixel(24, 8, RED);
    assert_pixel(24, 24, BLACK);
    assert_pixel(4, 4, GREEN);
    cop_target_draw(target, NULL);
    snap();
    assert_pixel(24, 8, BLACK);
}

TEST(pixels_arrive_two_frames_on_with_straight_alpha) {
    restart_drawing((cop_engine_def){.background = GREEN});
    cop_texture target = cop_target_create(engine, &(cop_target_def){.width = 3, .height = 2});
    cop_target_draw(target, &(cop_target_draw_def){.clear_color = GLASS});
    cop_pixels_request(scene, &(cop_pixels_request_def){.texture = target, .fn = note_pixels});
    cop_pixels_request(scene, &(cop_pixels_request_def){.texture = solid_texture(5, 4, BLUE), .fn = note_pixels});
    cop_pixels_request(scene, &(cop_pixels_request_def){.fn = note_pixels});
    cop_texture_release(target);
    frames(1);
    cop_director_set_background(engine, RED);
    frames(1);
    assert_log("");
    frames(1);
    assert_log("3x2:255,0,0,128 5x4:0,0,255,255 64x64:0,255,0,255");
}

TEST(light_over_a_transparent_part_is_read_as_it_looks_over_black) {
    restart_drawing((cop_engine_def){0});
    cop_texture target = cop_target_create(engine, &(cop_target_def){.width = 2, .height = 2});
    cop_node light = square(cop_autorelease_pool(engine), 0, 0, 8, RGB(100, 20, 0));
    cop_node_set_blend(light, COP_BLEND_ADD);
    cop_target_draw(target, &(cop_target_draw_def){.node = light});
    cop_pixels_request(scene, &(cop_pixels_request_def){.texture = target, .fn = note_pixels});
    frames(3);
    assert_log("2x2:255,51,0,100");
}

TEST(with_no_display_pixels_are_zero_and_a_dead_owner_hears_nothing) {
    cop_node owner = cop_node_create(scene, NULL);
    cop_pixels_request(owner, &(cop_pixels_request_def){.fn = note_pixels, .user = TEXT("dead"), .drop = note_drop});
    cop_pixels_request(scene, &(cop_pixels_request_def){.fn = note_pixels});
    cop_node_destroy(owner);
    frames(3);
    assert_log("640x360:0,0,0,0 drop:dead");
    cop_pixels_request(scene, &(cop_pixels_request_def){.fn = note_pixels, .user = TEXT("late"), .drop = note_drop});
    restart((cop_engine_def){0});
    assert_log("drop:late");
}

TEST(a_screenshot_is_written_even_if_the_game_ends_first) {
    restart_drawing((cop_engine_def){.background = GREEN});
    remove("shot.png");
    assert_true(cop_screenshot_request(engine, "shot.png"));
    frames(1);
    restart_drawing((cop_engine_def){0});
    cop_sprite_create(scene, &(cop_sprite_def){.image = "shot.png", .anchor = COP_ANCHOR_TOP_LEFT});
    cop_screenshot_request(engine, "no/such/folder.png");
    snap();
    assert_pixel(63, 63, GREEN);
    frames(2);
    assert_error("cannot write \"no/such/folder.png\"");
}

TEST(misuse_is_reported) {
    restart_drawing((cop_engine_def){0});
    assert_true(COP_IS_NULL(cop_target_create(engine, NULL)));
    assert_error("0 by 0");
    assert_false(
        cop_target_draw(solid_texture(1, 1, RED), &(cop_target_draw_def){.user = TEXT("it"), .drop = note_drop}));
    assert_error("not a render target");
    assert_log("drop:it");
    assert_false(cop_pixels_request(scene, NULL));
    assert_error("give a function");
    cop_target_draw(show_new_target(scene, false), &(cop_target_draw_def){.node = scene});
    frames(1);
    assert_error("cannot be drawn into itself");
}

/* A whole game, so that it can be run with the standard flags. */

static void redraw(cop_node owner UNUSED, const cop_event *event, void *user) {
    if (event->lifecycle == COP_LIFECYCLE_SURFACE_CREATED) {
        cop_target_draw(*(cop_texture *)user, &(cop_target_draw_def){.fn = draw_corner, .clear_color = BLUE});
    }
}

static void note_arrival(cop_node owner, const cop_pixels *pixels, void *user UNUSED) {
    uint64_t hash = 0;
    for (int i = 0; i < pixels->width * pixels->height; i++) {
        hash = hash * 31 + (uint64_t)(pixels->colors[i].r << 16 | pixels->colors[i].g << 8 | pixels->colors[i].b);
    }
    const cop_color *row = &pixels->colors[4 * (size_t)pixels->width];
    note("%d %d,%d,%d %llx", (int)cop_engine_stats(cop_node_engine(owner)).frames, row[4].g, row[36].r, row[60].b,
         (unsigned long long)hash);
}

static void ask_for_pixels(cop_node owner, float seconds UNUSED, void *user UNUSED) {
    cop_pixels_request(owner, &(cop_pixels_request_def){.fn = note_arrival});
}

static void start_game(cop_engine game, void *user) {
    cop_node stage = cop_scene_create(game);
    cop_texture *redrawn = user;
    *redrawn = show_new_target(stage, false);
    cop_listen(cop_engine_root(game), &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = redraw, .user = redrawn});
    cop_node right = cop_node_create(stage, &(cop_node_def){.position = {32, 0}});
    cop_node stamp = square(cop_autorelease_pool(game), 4, 4, 8, RED);
    cop_target_draw(show_new_target(right, true), &(cop_target_draw_def){.node = stamp, .clear_color = BLUE});
    cop_node label = cop_label_create(stage, &(cop_label_def){.text = "Hi", .position = {16, 48}});
    cop_shader_def mirror = {.source = "vec4 shade(vec2 uv) { return cop_sample(1.0 - uv); }"};
    cop_node_add_effect(label, cop_shader_create(game, &mirror));
    cop_schedule_timer(stage, &(cop_timer_def){.fn = ask_for_pixels, .delay = 0.1f, .times = 1});
    cop_director_push(game, stage, NULL);
}

TEST(every_loop_and_a_lost_context_give_the_same_pixels_in_the_same_frame) {
    skip_without_gl();
    static const char *const loops[] = {"single", "lockstep", "pipelined"};
    char first[128] = "";
    for (size_t i = 0; i < 2 * COUNT_OF(loops); i++) {
        cop_texture redrawn;
        const char *flags[] = {"game",   "--headless", "--strict",          "--frames", "12",
                               "--loop", loops[i / 2], "--lose-context-at", "3,5"};
        cop_engine_def def = {.design_size = {64, 64}, .on_start = start_game, .user = &redrawn};
        assert_int_equal(cop_app_run(&def, i % 2 ? 9 : 7, (char **)flags), 0);
        if (i == 0) {
            snprintf(first, sizeof first, "%s", take_log());
            /* The scene enters in frame 1, so the timer fires in frame 7, and 8 are over when the pixels come. */
            assert_true(strncmp(first, "8 255,255,255 ", 14) == 0);
        } else {
            assert_log(first);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(drawing_through_a_target_is_the_same_as_drawing_straight),
        CASE(opacity_darkens_white_on_black_in_both_blends_and_through_a_target),
        CASE(a_hidden_subtree_is_drawn_upright_through_its_view_and_more_can_be_added),
        CASE(pixels_arrive_two_frames_on_with_straight_alpha),
        CASE(light_over_a_transparent_part_is_read_as_it_looks_over_black),
        CASE(with_no_display_pixels_are_zero_and_a_dead_owner_hears_nothing),
        CASE(a_screenshot_is_written_even_if_the_game_ends_first),
        CASE(misuse_is_reported),
        CASE(every_loop_and_a_lost_context_give_the_same_pixels_in_the_same_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
