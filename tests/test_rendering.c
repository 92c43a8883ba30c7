/* What reaches the surface, against pixels worked out by hand. */
#include "support/picture.h"

static cop_node box(cop_node parent, cop_rect at, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {at.x, at.y},
                                                             .size = {at.width, at.height},
                                                             .tint = color,
                                                             .anchor = COP_ANCHOR_TOP_LEFT});
}

static cop_node whole(cop_color color) {
    return box(scene, (cop_rect){0, 0, 64, 64}, color);
}

/* Red and green above, blue and white below. */
static cop_texture quarters(cop_filter filter) {
    const cop_color pixels[] = {RED, GREEN, BLUE, WHITE};
    return cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 2, .height = 2, .filter = filter});
}

static cop_node filling(cop_texture texture) {
    return cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .position = {32, 32}, .size = {64, 64}});
}

TEST(a_rectangle_covers_exactly_its_pixels) {
    restart_drawing((cop_engine_def){.background = {0, 0, 255}});
    box(scene, (cop_rect){10, 20, 5, 3}, RED);
    snap();
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            assert_pixel(x, y, x >= 10 && x < 15 && y >= 20 && y < 23 ? RED : BLUE);
        }
    }
}

TEST(a_sprite_is_upright_and_flips_and_turns_clockwise) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    cop_node sprite = filling(quarters(COP_FILTER_DEFAULT));
    snap();
    assert_pixel(31, 31, RED);
    assert_pixel(32, 31, GREEN);
    assert_pixel(31, 32, BLUE);
    cop_sprite_set_flip(sprite, true, false);
    snap();
    assert_pixel(0, 0, GREEN);
    cop_sprite_set_flip(sprite, false, true);
    snap();
    assert_pixel(0, 0, BLUE);
    assert_true(cop_sprite_is_flipped_y(sprite) && !cop_sprite_is_flipped_x(sprite));
    cop_sprite_set_flip(sprite, false, false);
    cop_node_set_rotation(sprite, 90);
    snap();
    assert_pixel(63, 0, RED);
}

TEST(linear_filtering_mixes_inside_an_image_and_never_with_its_neighbours_in_the_atlas) {
    restart_drawing((cop_engine_def){0});
    solid_texture(2, 2, WHITE);
    filling(quarters(COP_FILTER_DEFAULT));
    solid_texture(2, 2, BLACK);
    snap();
    assert_pixel(0, 0, RED);
    assert_pixel(63, 0, GREEN);
    assert_pixel(0, 63, BLUE);
    assert_pixel(23, 0, RGB(195, 60, 0)); /* 7.5 of the 32 pixels from one texel's centre to the next. */
}

TEST(a_part_of_an_image_shows_nothing_of_the_rest) {
    restart_drawing((cop_engine_def){0});
    cop_node sprite = filling(quarters(COP_FILTER_LINEAR));
    assert_true(cop_sprite_set_frame(sprite, &(cop_frame){.source = {1, 0, 1, 1}}));
    snap();
    assert_pixel(0, 0, GREEN);
    assert_pixel(0, 63, GREEN);
    assert_pixel(63, 63, GREEN);
    assert_near(cop_sprite_source(sprite).x, 1, 0);
    assert_false(cop_sprite_set_frame(sprite, &(cop_frame){.source = {1, 0, 2, 1}}));
    assert_error("does not lie inside the texture, which is 2 by 2");
    assert_near(cop_sprite_source(sprite).x, 1, 0);
}

TEST(opacity_works_in_each_blend_mode) {
    /* Grey 200 on grey 100, at opacity 1, 0.5 and 0. */
    static const uint8_t expected[][3] = {
        [COP_BLEND_NORMAL] = {200, 150, 100},
        [COP_BLEND_ADD] = {255, 200, 100},
        [COP_BLEND_MULTIPLY] = {78, 89, 100},
        [COP_BLEND_SCREEN] = {222, 161, 100},
    };
    restart_drawing((cop_engine_def){.background = {100, 100, 100}});
    cop_node sprite = filling(solid_texture(4, 4, RGB(200, 200, 200)));
    for (int blend = 0; blend < 4; blend++) {
        for (int i = 0; i < 3; i++) {
            cop_node_set_blend(sprite, (cop_blend)blend);
            cop_node_set_opacity(sprite, 1 - 0.5f * (float)i);
            snap();
            assert_pixel(9, 9, RGB(expected[blend][i], expected[blend][i], expected[blend][i]));
            assert_int_equal(pixel(9, 9).a, 255);
        }
    }
}

TEST(tint_and_opacity_multiply_down_the_tree) {
    restart_drawing((cop_engine_def){0});
    cop_node parent = cop_node_create(scene, &(cop_node_def){.tint = {255, 128, 255}});
    cop_node_set_opacity(parent, 0.5f);
    box(parent, (cop_rect){0, 0, 64, 64}, RGB(200, 200, 0));
    snap();
    assert_pixel(9, 9, RGB(100, 50, 0));
}

TEST(a_flash_keeps_the_shape_and_the_batch) {
    restart_drawing((cop_engine_def){0});
    cop_node flashing = filling(solid_texture(4, 4, (cop_color){0, 0, 200, 128}));
    box(scene, (cop_rect){0, 0, 8, 8}, GREEN);
    cop_node_set_flash_color(flashing, (cop_color){255, 0, 0, 128});
    snap();
    assert_pixel(20, 20, RGB(64, 0, 50));
    assert_pixel(4, 4, GREEN);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
}

TEST(images_rectangles_and_text_share_one_draw_call) {
    cop_texture textures[8];
    for (int i = 0; i < 8; i++) {
        textures[i] = solid_texture(20 + i, 30, RED);
    }
    for (int i = 0; i < 100; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){.texture = textures[i % 8]});
        box(scene, (cop_rect){0, 0, 1, 1}, RED);
        cop_label_create(scene, &(cop_label_def){.text = "a b", .position = {50, 50}});
    }
    cop_node outside = box(scene, (cop_rect){640, 0, 10, 10}, RED);
    cop_node_set_blend(outside, COP_BLEND_ADD);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
    assert_int_equal(cop_engine_stats(engine).sprites, 400);
    cop_node_set_position(outside, V(639, 0));
    filling(solid_texture(513, 1, RED));
    frames(1);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 3);
}

TEST(the_design_size_is_fitted_with_bars) {
    restart_drawing((cop_engine_def){.design_size = {80, 60}, .window_size = {192, 108}, .background = {0, 0, 255}});
    box(scene, (cop_rect){-50, 0, 90, 30}, RED);
    snap();
    assert_pixel(23, 0, BLACK);
    assert_pixel(24, 0, RED);
    assert_pixel(95, 53, RED);
    assert_pixel(96, 54, BLUE);
    assert_pixel(168, 107, BLACK);
    cop_window_set_size(engine, V(40, 60));
    step(0);
    snap();
    assert_pixel(0, 14, BLACK);
    assert_pixel(0, 15, RED);
}

static void draw_green(cop_node node UNUSED, cop_canvas canvas, void *user) {
    cop_draw_rect(canvas, *(const cop_rect *)user, GREEN);
}

TEST(handlers_the_scene_and_the_notification_node_stack_up) {
    restart_drawing((cop_engine_def){0});
    box(cop_director_notification_node(engine), (cop_rect){0, 0, 10, 64}, BLUE);
    cop_schedule_draw(scene,
                      &(cop_draw_handler_def){.fn = draw_green, .user = &(cop_rect){0, 0, 20, 64}, .above = true});
    cop_node_set_global_z(box(scene, (cop_rect){0, 0, 30, 64}, RED), 100);
    cop_task beneath =
        cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_green, .user = &(cop_rect){0, 0, 40, 64}});
    box(cop_engine_root(engine), (cop_rect){0, 0, 64, 64}, WHITE);
    snap();
    assert_pixel(5, 0, BLUE);
    assert_pixel(15, 0, GREEN);
    assert_pixel(25, 0, RED);
    assert_pixel(35, 0, GREEN);
    assert_pixel(45, 0, BLACK);
    cop_task_cancel(beneath);
    snap();
    assert_pixel(35, 0, BLACK);
}

static cop_canvas kept_canvas;

static void draw_like_nodes(cop_node node UNUSED, cop_canvas canvas, void *user) {
    cop_draw_sprite(canvas, user);
    cop_draw_label(canvas, &(cop_label_def){.text = "Hi", .position = {20, 40}, .tint = GREEN});
    kept_canvas = canvas;
}

TEST(a_custom_kind_draws_what_nodes_would) {
    static const cop_node_kind kind = {.draw = draw_like_nodes};
    restart_drawing((cop_engine_def){0});
    cop_sprite_def def = {
        .texture = quarters(COP_FILTER_NEAREST), .position = {20, 16}, .scale = {8, 4}, .flip_x = true};
    cop_node_def placement = {.position = {8, 2}, .tint = {255, 255, 128}};
    cop_node parent = cop_node_create(scene, &placement);
    cop_sprite_create(parent, &def);
    cop_label_create(parent, &(cop_label_def){.text = "Hi", .position = {20, 40}, .tint = GREEN});
    snap();
    uint64_t from_nodes = picture_hash();
    cop_node_destroy(parent);
    cop_node_create_custom(scene, &placement, &kind, &def, NULL);
    snap();
    assert_pixel(21, 15, GREEN);
    assert_int_equal(picture_hash(), from_nodes);
    cop_draw_rect(kept_canvas, (cop_rect){0}, RED);
    assert_error("only inside the draw callback");
}

static void wreck_the_tree(cop_node node, cop_canvas canvas UNUSED, void *user UNUSED) {
    cop_node parent = cop_node_parent(node);
    for (int i = 0; i < 100; i++) {
        box(parent, (cop_rect){0, 0, 64, 64}, RED);
    }
    cop_node_destroy(cop_node_parent(parent));
}

TEST(a_draw_callback_may_destroy_what_is_being_walked) {
    static const cop_node_kind kind = {.draw = wreck_the_tree};
    restart_drawing((cop_engine_def){0});
    cop_node parent = cop_node_create(cop_node_create(scene, NULL), NULL);
    cop_node_create_custom(parent, &(cop_node_def){.z = -1}, &kind, TEXT("kind"), note_drop);
    box(parent, (cop_rect){0, 0, 64, 64}, RED);
    box(scene, (cop_rect){0, 0, 8, 8}, GREEN);
    snap();
    assert_pixel(4, 4, GREEN);
    assert_pixel(20, 20, BLACK);
    assert_log("drop:kind");
}

static void note_drawing(cop_node node, cop_canvas canvas UNUSED, void *user) {
    note_call(node, user);
}

static const cop_node_kind noting_kind = {.draw = note_drawing};

static void leave_and_add(cop_node node, cop_canvas canvas UNUSED, void *user) {
    cop_node_set_parent(cop_node_parent(node), cop_autorelease_pool(engine));
    cop_node_create_custom(*(const cop_node *)user, NULL, &noting_kind, TEXT("new"), NULL);
}

TEST(a_walk_calls_neither_what_has_left_nor_what_is_new) {
    static const cop_node_kind kind = {.draw = leave_and_add};
    cop_node leaving = cop_node_create(scene, NULL);
    cop_node later = cop_node_create_custom(scene, NULL, &noting_kind, TEXT("later"), NULL);
    cop_node_create_custom(leaving, NULL, &kind, &later, NULL);
    cop_node_create_custom(leaving, NULL, &noting_kind, TEXT("left"), NULL);
    frames(2);
    assert_log("later later new");
}

TEST(two_engines_draw_side_by_side) {
    restart_drawing((cop_engine_def){0});
    whole(RED);
    cop_engine other = cop_engine_create(
        &(cop_engine_def){.display = COP_DISPLAY_OFFSCREEN, .design_size = {1, 1}, .background = GREEN});
    cop_color only;
    assert_true(cop_engine_step(other, 0));
    snap();
    assert_true(cop_engine_read_pixels(other, &only, 1));
    cop_engine_destroy(other);
    assert_int_equal(only.g, 255);
    assert_pixel(9, 9, RED);
    snap();
    assert_pixel(9, 9, RED);
}

TEST(the_statistics_show_but_are_not_hashed_or_counted) {
    cop_stats stats[2];
    uint64_t pictures[2];
    for (int shown = 0; shown < 2; shown++) {
        restart_drawing((cop_engine_def){.design_size = {160, 90}, .hash_draws = true, .stats_visible = shown});
        cop_label_create(scene, &(cop_label_def){.text = "Later glyphs", .position = {80, 12}});
        snap();
        stats[shown] = cop_engine_stats(engine);
        pictures[shown] = picture_hash();
    }
    assert_int_equal(stats[0].draw_hash, stats[1].draw_hash);
    assert_int_equal(stats[1].draw_calls, 1);
    assert_int_equal(stats[1].sprites, 11);
    assert_int_not_equal(pictures[0], pictures[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_rectangle_covers_exactly_its_pixels),
        CASE(a_sprite_is_upright_and_flips_and_turns_clockwise),
        CASE(linear_filtering_mixes_inside_an_image_and_never_with_its_neighbours_in_the_atlas),
        CASE(a_part_of_an_image_shows_nothing_of_the_rest),
        CASE(opacity_works_in_each_blend_mode),
        CASE(tint_and_opacity_multiply_down_the_tree),
        CASE(a_flash_keeps_the_shape_and_the_batch),
        CASE(images_rectangles_and_text_share_one_draw_call),
        CASE(the_design_size_is_fitted_with_bars),
        CASE(handlers_the_scene_and_the_notification_node_stack_up),
        CASE(a_custom_kind_draws_what_nodes_would),
        CASE(a_draw_callback_may_destroy_what_is_being_walked),
        CASE(a_walk_calls_neither_what_has_left_nor_what_is_new),
        CASE(two_engines_draw_side_by_side),
        CASE(the_statistics_show_but_are_not_hashed_or_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
