/* Clipping by rectangle and by mask. */
#include "support/picture.h"

#define HALF_RED RGB(128, 0, 0)

static cop_node square(cop_node parent, float x, float y, float size, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {x, y}, .size = {size, size}, .tint = color});
}

static cop_node clip(cop_node parent, float x, float y, float size) {
    cop_node node = cop_node_create(parent, &(cop_node_def){.position = {x, y}, .size = {size, size}});
    cop_node_set_clipping(node, true);
    return node;
}

static cop_node masked(cop_node parent, float x, float y, float size, cop_mask_side side) {
    cop_node node = cop_node_create(parent, NULL);
    assert_true(cop_node_set_mask(node, square(node, x, y, size, WHITE), side));
    return node;
}

TEST(clips_nest_and_end_with_their_subtree) {
    restart_drawing((cop_engine_def){0});
    cop_node outer = clip(scene, 20, 20, 20);
    square(outer, 0, 0, 100, RED);
    square(clip(outer, 10, 10, 10), 0, 0, 100, GREEN);
    square(scene, 50, 50, 4, BLUE);
    snap();
    assert_true(cop_node_is_clipping(outer));
    assert_pixel(9, 20, BLACK);
    assert_pixel(10, 10, RED);
    assert_pixel(24, 24, RED);
    assert_pixel(25, 25, GREEN);
    assert_pixel(29, 29, GREEN);
    assert_pixel(30, 30, BLACK);
    assert_pixel(50, 50, BLUE);
    cop_node_set_clipping(outer, false);
    snap();
    assert_pixel(9, 20, RED);
    assert_pixel(30, 30, GREEN);
}

TEST(drawn_clipped_and_hit_areas_agree_at_any_scale_and_angle) {
    static const float scales[] = {1, 1.25f, 2};
    for (size_t i = 0; i < 2 * COUNT_OF(scales); i++) {
        float scale = scales[i / 2];
        restart_drawing((cop_engine_def){.window_size = {64 * scale, 64 * scale}});
        cop_node window = clip(scene, 30.37f, 30.21f, 25);
        cop_node_set_rotation(window, (float)(i % 2) * 31);
        cop_node button = square(window, 10, 10, 21, RED);
        snap();
        int drawn = 0;
        for (int y = 0; y < (int)(64 * scale); y++) {
            for (int x = 0; x < (int)(64 * scale); x++) {
                bool hit = cop_node_hit_test(button, V(((float)x + 0.5f) / scale, ((float)y + 0.5f) / scale));
                assert_int_equal(pixel(x, y).r, hit ? 255 : 0);
                drawn += hit;
            }
        }
        assert_near(drawn, 13 * 13 * scale * scale, 14 * scale);
    }
}

TEST(global_z_sorts_across_a_clip_and_keeps_it) {
    restart_drawing((cop_engine_def){0});
    cop_node_set_global_z(square(clip(scene, 20, 20, 20), 0, 0, 100, RED), 1);
    square(scene, 32, 32, 64, BLUE);
    snap();
    assert_pixel(20, 20, RED);
    assert_pixel(40, 40, BLUE);
}

TEST(a_mask_shows_its_inside_or_its_outside_as_softly_as_it_is_drawn) {
    restart_drawing((cop_engine_def){.background = BLUE});
    cop_node node = cop_node_create(scene, NULL);
    square(node, 32, 32, 48, RED);
    cop_node mask = square(node, 20, 20, 16, GREEN);
    cop_node_set_mask(node, mask, COP_MASK_INSIDE);
    snap();
    assert_pixel(12, 12, RED);
    assert_pixel(11, 11, BLUE);
    assert_pixel(40, 40, BLUE);
    cop_node_set_mask(node, mask, COP_MASK_OUTSIDE);
    snap();
    assert_pixel(20, 20, BLUE);
    assert_pixel(40, 40, RED);
    cop_node_set_opacity(mask, 0.25f);
    snap();
    assert_pixel(20, 20, RGB(191, 0, 64));
    cop_node_set_opacity(mask, 1);
    cop_node_set_mask(node, (cop_node){0}, COP_MASK_INSIDE);
    snap();
    assert_pixel(20, 20, GREEN);
}

TEST(a_faded_node_does_not_fade_its_mask_too) {
    restart_drawing((cop_engine_def){0});
    cop_node node = masked(scene, 32, 32, 16, COP_MASK_INSIDE);
    square(node, 32, 32, 64, RED);
    cop_node_set_opacity(node, 0.5f);
    snap();
    assert_pixel(32, 32, HALF_RED);
}

TEST(masks_and_clips_nest_and_sort_by_global_z_inside_and_out) {
    restart_drawing((cop_engine_def){0});
    cop_node outer = masked(clip(scene, 0, 0, 80), 0, 0, 1000, COP_MASK_INSIDE);
    cop_node inner = masked(outer, 16, 16, 8, COP_MASK_OUTSIDE);
    cop_node_set_global_z(square(inner, 16, 16, 24, GREEN), 5);
    square(inner, 32, 32, 64, RED);
    cop_node_set_global_z(square(masked(outer, 36, 4, 4, COP_MASK_INSIDE), 0, 0, 200, WHITE), -1);
    cop_node_set_global_z(square(scene, 32, 32, 64, BLUE), -3);
    snap();
    assert_pixel(16, 16, BLUE);
    assert_pixel(8, 8, GREEN);
    assert_pixel(36, 36, RED);
    assert_pixel(36, 4, WHITE);
    assert_pixel(40, 40, BLUE);
}

TEST(light_inside_a_mask_adds_to_what_is_behind) {
    restart_drawing((cop_engine_def){.background = BLUE});
    cop_node_set_blend(square(masked(scene, 32, 32, 16, COP_MASK_INSIDE), 32, 32, 64, RED), COP_BLEND_ADD);
    snap();
    assert_pixel(32, 32, RGB(255, 0, 255));
}

static void draw_clipped(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    const cop_rect all = {-100, -100, 300, 300};
    cop_canvas_push_clipping(canvas, (cop_rect){10, 10, 20, 20});
    cop_canvas_push_clipping(canvas, (cop_rect){40, 40, 5, 5});
    cop_draw_rect(canvas, all, WHITE);
    cop_canvas_pop_clipping(canvas);
    cop_draw_rect(canvas, all, RED);
    /* A square on its corner, around (30, 30). It is left for the callback's end to pop. */
    cop_canvas_set_transform(canvas, (cop_transform){1, 1, -1, 1, 30, 30});
    cop_canvas_push_clipping(canvas, (cop_rect){-4, -4, 8, 8});
    cop_canvas_set_blend(canvas, COP_BLEND_ADD);
    cop_draw_rect(canvas, all, GREEN);
}

TEST(a_callback_can_clip_and_its_clips_end_with_it) {
    restart_drawing((cop_engine_def){0});
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_clipped});
    square(scene, 50, 50, 4, BLUE);
    snap();
    assert_pixel(42, 42, BLACK);
    assert_pixel(24, 24, RED);
    assert_pixel(29, 24, RGB(255, 255, 0));
    assert_pixel(31, 31, BLACK);
    assert_pixel(50, 50, BLUE);
}

static void pop_too_many(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    cop_canvas_pop_clipping(canvas);
}

static void destroy_parent(cop_node node, cop_canvas canvas UNUSED, void *user UNUSED) {
    cop_node_destroy(cop_node_parent(node));
}

TEST(misuse_is_reported_and_death_inside_a_mask_is_safe) {
    static const cop_node_kind popper = {.draw = pop_too_many};
    static const cop_node_kind destroyer = {.draw = destroy_parent};
    assert_false(cop_node_set_mask(scene, scene, COP_MASK_INSIDE));
    assert_error("must be a child");
    cop_node node = masked(clip(scene, 0, 0, 100), 0, 0, 10, COP_MASK_INSIDE);
    cop_node_create_custom(node, NULL, &popper, NULL, NULL);
    cop_node_create_custom(node, NULL, &destroyer, NULL, NULL);
    frames(2);
    assert_error("has pushed no clip");
    for (int depth = 0; depth < 17; depth++) {
        node = masked(depth ? node : scene, 0, 0, 10, COP_MASK_INSIDE);
    }
    frames(1);
    assert_error("more than 16 deep");
}

TEST(a_steady_frame_with_masks_asks_for_no_memory) {
    restart_drawing((cop_engine_def){0});
    cop_node node = masked(scene, 32, 32, 16, COP_MASK_INSIDE);
    square(node, 32, 32, 64, RED);
    COP_RUN_ACTION(node, COP_FOREVER(cop_rotate_by(1, 20)));
    frames(5);
    long before = memory.requests;
    frames(30);
    assert_int_equal(memory.requests, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(clips_nest_and_end_with_their_subtree),
        CASE(drawn_clipped_and_hit_areas_agree_at_any_scale_and_angle),
        CASE(global_z_sorts_across_a_clip_and_keeps_it),
        CASE(a_mask_shows_its_inside_or_its_outside_as_softly_as_it_is_drawn),
        CASE(a_faded_node_does_not_fade_its_mask_too),
        CASE(masks_and_clips_nest_and_sort_by_global_z_inside_and_out),
        CASE(light_inside_a_mask_adds_to_what_is_behind),
        CASE(a_callback_can_clip_and_its_clips_end_with_it),
        CASE(misuse_is_reported_and_death_inside_a_mask_is_safe),
        CASE(a_steady_frame_with_masks_asks_for_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
