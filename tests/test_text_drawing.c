/* What labels draw, and the glyph cache behind them. */

#include "support/fonts.h"

TEST(spans_replace_the_colour_and_the_tint_multiplies_all) {
    restart_drawing((cop_engine_def){0});
    cop_node label = add_label((cop_label_def){
        .markup = "a[color=#ff0000]b[color=#00ff00]c[/color]d[/color]e", .font = block_font(), .color = BLUE});
    snap();
    const cop_color expected[] = {BLUE, RED, GREEN, RED, BLUE};
    for (int i = 0; i < 5; i++) {
        assert_pixel(5 + 10 * i, 6, expected[i]);
    }
    cop_label_set_spans(label, (cop_text_span[]){{1, 99, WHITE}, {2, 3, RED}}, 2);
    cop_node_set_tint(label, RGB(128, 255, 255));
    snap();
    assert_pixel(5, 6, BLUE);
    assert_pixel(25, 6, RGB(128, 0, 0));
    assert_pixel(45, 6, RGB(128, 255, 255));
}

TEST(an_outline_surrounds_all_the_letters_and_the_shadow_lies_beneath_both) {
    restart_drawing((cop_engine_def){0});
    add_label((cop_label_def){.text = "ab",
                              .font = block_font(),
                              .position = {10, 10},
                              .outline_width = 3,
                              .outline_color = RED,
                              .shadow_offset = {0, 5},
                              .shadow_color = BLUE});
    snap();
    assert_box(ink_bounds(), 11 - 3, 12 - 3, 18 + 6, 8 + 6 + 5);
    assert_pixel(18, 15, WHITE);
    assert_pixel(8, 15, RED);
    assert_pixel(15, 22, RED);
    assert_pixel(15, 27, BLUE);
}

TEST(an_outline_is_as_wide_as_was_asked_at_any_display_scale) {
    for (int scale = 1; scale <= 3; scale++) {
        restart_drawing((cop_engine_def){.window_size = {64 * (float)scale, 64 * (float)scale}});
        cop_node label =
            add_label((cop_label_def){.text = "H", .font = installed_font(LATIN_FILE), .position = {10, 10}});
        snap();
        cop_rect grown = cop_rect_grow(ink_bounds(), 2 * (float)scale);
        cop_label_set_outline(label, 2, WHITE);
        snap();
        assert_box(ink_bounds(), grown.x, grown.y, grown.width, grown.height);
    }
}

TEST(what_reaches_out_of_a_box_that_is_off_screen_is_still_drawn) {
    restart_drawing((cop_engine_def){0});
    cop_node group = cop_node_create(scene, NULL);
    cop_label_create(
        group,
        &(cop_label_def){
            .text = "a", .font = block_font(), .position = {-100, 20}, .shadow_offset = {120, 0}, .shadow_color = RED});
    frames(15);
    snap();
    assert_pixel(20, 20, RED);
}

TEST(text_is_rasterised_for_the_surface_and_laid_out_without_it) {
    cop_label_def def = {.text = "Sharp at any size", .font_size = 26, .wrap_width = 120};
    restart_drawing((cop_engine_def){.design_size = {128, 128}});
    def.font = installed_font(LATIN_FILE);
    cop_node large = add_label(def);
    cop_rect end = cop_label_caret(large, 99);
    snap();
    uint64_t expected = picture_hash();

    restart_drawing((cop_engine_def){.design_size = {64, 64}, .window_size = {128, 128}});
    def.font = installed_font(LATIN_FILE);
    def.hidden = true;
    assert_box(cop_label_caret(add_label(def), 99), end.x, end.y, 0, end.height);
    add_label((cop_label_def){.text = def.text, .font = def.font, .font_size = 13, .wrap_width = 60});
    snap();
    assert_int_equal(picture_hash(), expected);
}

TEST(upright_text_lies_on_whole_pixels) {
    restart_drawing((cop_engine_def){0});
    cop_node label = add_label((cop_label_def){.text = "Will", .font = installed_font(LATIN_FILE), .position = {3, 3}});
    snap();
    uint64_t expected = picture_hash();
    cop_node_set_position(label, V(3.3f, 2.6f));
    snap();
    assert_int_equal(picture_hash(), expected);
}

TEST(a_pixel_font_has_no_grey_at_any_scale) {
    restart_drawing((cop_engine_def){0});
    cop_label_def def = {.text = "Sag", .font = installed_font(LATIN_FILE), .font_size = 10, .scale = {3, 3}};
    cop_node label = add_label(def);
    snap();
    assert_true(grey_pixels() > 50);
    cop_label_set_font(label, cop_font_create(engine, &(cop_font_def){.file = LATIN_FILE, .pixelated = true}));
    snap();
    assert_int_equal(grey_pixels(), 0);
    assert_true(ink_bounds().width > 40 && (int)ink_bounds().width % 3 == 0);
}

TEST(an_animated_scale_takes_few_glyphs_and_ends_sharp_even_when_idle) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_label_def def = {.text = "H", .font = installed_font(LATIN_FILE), .font_size = 12};
    cop_node label = add_label(def);
    snap();
    uint32_t images = cop_engine_stats(engine).images;
    COP_RUN_ACTION(label, cop_scale_to(2, V(3.5f, 3.5f)));
    frames(140);
    assert_in_range(cop_engine_stats(engine).images - images, 1, 12);
    snap();
    uint64_t settled = picture_hash();
    cop_node_destroy(label);
    def.font_size = 42;
    add_label(def);
    snap();
    assert_int_equal(picture_hash(), settled);
}

static void draw_growing(cop_node owner UNUSED, cop_canvas canvas, void *user) {
    float *size = user;
    cop_draw_label(canvas,
                   &(cop_label_def){.text = "H", .font = cop_font_built_in(engine), .font_size = *size += 0.31f});
}

TEST(an_animated_size_that_is_drawn_by_hand_takes_few_glyphs_too) {
    float size = 12;
    uint32_t images = cop_engine_stats(engine).images;
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_growing, .user = &size});
    frames(100);
    assert_in_range(cop_engine_stats(engine).images - images, 1, 12);
}

TEST(glyphs_share_the_batch_of_sprites) {
    cop_font font = installed_font(LATIN_FILE);
    cop_texture texture = solid_texture(4, 4, RED);
    for (int i = 0; i < 5; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
        add_label((cop_label_def){.text = "ab", .font = font, .outline_width = 1, .shadow_offset = {1, 1}});
    }
    frames(1);
    assert_int_equal(cop_engine_stats(engine).sprites, 5 * (1 + 3 * 2));
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
}

enum { CELL = 64, IDEOGRAPHS = 5000, SAMPLES = 8 };

static cop_node add_ideograph(cop_font font, int index, int cell) {
    int code = 0x4E00 + index;
    char text[] = {(char)(0xE0 | code >> 12), (char)(0x80 | (code >> 6 & 63)), (char)(0x80 | (code & 63)), 0};
    return add_label((cop_label_def){.text = text,
                                     .font = font,
                                     .font_size = 48,
                                     .outline_width = 2,
                                     .outline_color = RED,
                                     .position = {(float)(cell * CELL + 6), 2}});
}

static uint64_t hash_of_cell(int cell) {
    uint64_t hash = 0;
    for (int i = 0; i < CELL * CELL; i++) {
        cop_color color = pixel(cell * CELL + i % CELL, i / CELL);
        hash = hash * 1099511628211U + (uint64_t)(color.r << 8 | color.g);
    }
    return hash;
}

/* Cell 0 and the last have the same label. Most of the glyphs pile up in cell 1, and some have a cell of their own. */
TEST(five_thousand_outlined_glyphs_in_one_frame_each_look_as_they_do_alone_and_are_evicted_later) {
    const cop_engine_def def = {.design_size = {CELL * (SAMPLES + 3), CELL}};
    const int pitch = IDEOGRAPHS / SAMPLES;
    restart_drawing(def);
    cop_font font = installed_font(CHINESE_FILE);
    uint64_t alone[SAMPLES + 1];
    for (int i = 0; i <= SAMPLES; i++) {
        cop_node label = add_ideograph(font, i * pitch, 0);
        snap();
        alone[i] = hash_of_cell(0);
        assert_true(i == 0 || alone[i] != alone[i - 1]);
        cop_node_destroy(label);
    }
    restart_drawing(def);
    font = installed_font(CHINESE_FILE);
    add_ideograph(font, 0, 0);
    cop_node crowd[IDEOGRAPHS];
    for (int i = 1; i <= IDEOGRAPHS; i++) {
        crowd[i - 1] = add_ideograph(font, i, i % pitch ? 1 : 1 + i / pitch);
    }
    add_ideograph(font, 0, SAMPLES + 2);
    snap();
    assert_in_range(cop_engine_stats(engine).images, 2 * IDEOGRAPHS, 2 * IDEOGRAPHS + 200);
    assert_int_equal(hash_of_cell(0), alone[0]);
    assert_int_equal(hash_of_cell(SAMPLES + 2), alone[0]);
    for (int i = 1; i <= SAMPLES; i++) {
        assert_int_equal(hash_of_cell(1 + i), alone[i]);
    }
    for (int i = 0; i < IDEOGRAPHS; i++) {
        cop_node_destroy(crowd[i]);
    }
    frames(4);
    assert_in_range(cop_engine_stats(engine).images, 1, IDEOGRAPHS / 2);
    add_ideograph(font, pitch, 1);
    snap();
    assert_int_equal(hash_of_cell(0), alone[0]);
    assert_int_equal(hash_of_cell(1), alone[1]);
}

static void draw_score(cop_node label, cop_canvas canvas, void *user) {
    int *score = user;
    cop_label_printf(label, "Score %d", *score += 7);
    cop_draw_printf(canvas, &(cop_label_def){.position = {99, 99}, .outline_width = 1}, "%d points", *score);
    cop_draw_label(canvas, &(cop_label_def){.markup = "The [color=#ff0000]same[/color]", .position = {99, 99}});
}

TEST(a_score_that_changes_each_frame_asks_for_no_memory) {
    int score = 10000;
    cop_font_set_default(engine, installed_font(LATIN_FILE));
    cop_schedule_draw(add_label((cop_label_def){.font_size = 16}),
                      &(cop_draw_handler_def){.fn = draw_score, .user = &score});
    frames(30);
    long before = memory.requests;
    frames(500);
    assert_int_equal(memory.requests - before, 0);
}

static void draw_formatted(cop_node owner UNUSED, cop_canvas canvas, void *user) {
    cop_draw_printf(canvas, user, "%s %.1f", "%n[[", 2.5);
}

TEST(text_drawn_by_hand_looks_as_a_label_does) {
    restart_drawing((cop_engine_def){0});
    cop_label_def def = {.text = "%n[[ 2.5",
                         .font = installed_font(LATIN_FILE),
                         .wrap_width = 60,
                         .position = {32, 32},
                         .outline_width = 1,
                         .outline_color = RED};
    cop_node label = cop_label_create(scene, &def);
    snap();
    uint64_t expected = picture_hash();
    cop_node_destroy(label);
    def.text = "ignored";
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_formatted, .user = &def});
    snap();
    assert_int_equal(picture_hash(), expected);
    assert_true(ink_bounds().height > 30);
}

TEST(extreme_sizes_draw_without_harm) {
    const float lengths[] = {1e-30f, 0.3f, 700, 1e6f};
    const cop_font fonts[] = {installed_font(LATIN_FILE), block_font(), cop_font_built_in(engine)};
    for (size_t i = 0; i < COUNT_OF(fonts) * 64; i++) {
        cop_node label = add_label((cop_label_def){.text = ".",
                                                   .font = fonts[i / 64],
                                                   .font_size = lengths[i % 4],
                                                   .outline_width = lengths[i / 4 % 4],
                                                   .scale = {lengths[i / 16 % 4], lengths[i / 16 % 4]}});
        frames(1);
        assert_in_range(cop_engine_stats(engine).sprites, 0, 2);
        cop_node_destroy(label);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(spans_replace_the_colour_and_the_tint_multiplies_all),
        CASE(an_outline_surrounds_all_the_letters_and_the_shadow_lies_beneath_both),
        CASE(an_outline_is_as_wide_as_was_asked_at_any_display_scale),
        CASE(what_reaches_out_of_a_box_that_is_off_screen_is_still_drawn),
        CASE(text_is_rasterised_for_the_surface_and_laid_out_without_it),
        CASE(upright_text_lies_on_whole_pixels),
        CASE(a_pixel_font_has_no_grey_at_any_scale),
        CASE(an_animated_scale_takes_few_glyphs_and_ends_sharp_even_when_idle),
        CASE(an_animated_size_that_is_drawn_by_hand_takes_few_glyphs_too),
        CASE(glyphs_share_the_batch_of_sprites),
        CASE(five_thousand_outlined_glyphs_in_one_frame_each_look_as_they_do_alone_and_are_evicted_later),
        CASE(a_score_that_changes_each_frame_asks_for_no_memory),
        CASE(text_drawn_by_hand_looks_as_a_label_does),
        CASE(extreme_sizes_draw_without_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
