/* Outline fonts, the system's fonts, fallbacks and handles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fonts.h"

static cop_vec2 size_in(cop_font font, const char *text) {
    return cop_label_measure(engine, &(cop_label_def){.text = text, .font = font, .font_size = 20}).size;
}

/* DejaVu Sans has 2,048 units an em, and rises 1,901 and falls 483. */
TEST(a_font_describes_itself) {
    cop_font font = installed_font(LATIN_FILE);
    cop_font_info info = cop_font_describe(font);
    assert_int_equal(info.type, COP_FONT_OUTLINE);
    assert_string_equal(info.format, "truetype");
    assert_string_equal(info.family, "DejaVu Sans");
    assert_near(info.ascent, 24 * 1901.0 / 2048, 1e-3);
    assert_near(info.line_height, 24 * (1901.0 + 483) / 2048, 1e-3);
    assert_true(cop_font_has_character(font, 0x416) && !cop_font_has_character(font, 0x4E2D));
    assert_int_equal(cop_font_describe(cop_font_built_in(engine)).type, COP_FONT_BUILT_IN);
}

TEST(a_collection_gives_the_face_that_is_asked_for) {
    assert_int_equal(cop_font_describe(installed_font(CHINESE_FILE)).face_count, 2);
    cop_font second = cop_font_create(engine, &(cop_font_def){.file = CHINESE_FILE, .face_index = 1});
    assert_string_equal(cop_font_describe(second).family, "WenQuanYi Micro Hei Mono");
    assert_true(COP_IS_NULL(cop_font_create(engine, &(cop_font_def){.file = CHINESE_FILE, .face_index = 2})));
    assert_error("there is no face 2");
}

TEST(fallbacks_are_tried_in_order_and_outlive_their_handles) {
    cop_font arabic = installed_font(ARABIC_FILE);
    cop_font latin = installed_font(LATIN_FILE);
    cop_font chinese = installed_font(CHINESE_FILE);
    float expected = 20 + size_in(arabic, "سلام").x + size_in(latin, "Ж").x + 20;
    cop_font inner =
        cop_font_create(engine, &(cop_font_def){.file = LATIN_FILE, .fallbacks = &chinese, .fallback_count = 1});
    cop_font_release(block_font());
    cop_font font = cop_font_create(engine, &(cop_font_def){.file = "blocks.fnt",
                                                            .fallbacks = (cop_font[]){arabic, inner},
                                                            .fallback_count = 2,
                                                            .no_system_fallback = true});
    cop_font_release(arabic);
    cop_font_release(inner);
    cop_font_release(chinese);
    frames(1);
    assert_vec2(size_in(font, "aسلامЖ中"), expected, 24);
}

TEST(the_system_gives_families_styles_and_what_a_font_lacks) {
    cop_font alone = installed_font(LATIN_FILE);
    cop_font_release(installed_font(CHINESE_FILE));
    cop_font bold = cop_font_create(engine, &(cop_font_def){.family = "DejaVu Serif", .bold = true});
#if defined(COP_HAS_FONTCONFIG) || defined(_WIN32)
    assert_string_equal(cop_font_describe(bold).family, "DejaVu Serif");
    assert_string_equal(cop_font_describe(bold).style, "Bold");
    assert_near(size_in(cop_font_load(engine, LATIN_FILE), "中文").x, 40, 0.01);
    assert_near(size_in((cop_font){0}, "中文").x, 40, 0.01);
#else
    assert_true(COP_IS_NULL(bold));
    assert_error("no fontconfig");
#endif
    assert_near(size_in(alone, "中文").x, size_in(cop_font_built_in(engine), "中文").x, 0);
}

/* In Roboto, H advances 1,461 units of 2,048. An imitated bold adds a twenty-fourth of an em. */
TEST(the_default_font_is_the_built_in_one_in_every_style) {
    const char *text = "Hé ß Ł ệ Ωά Жї – — “” ‘’ «» • … € £ ¥ ₽ ₹ \uFFFD";
    cop_font built_in = cop_font_built_in(engine);
    assert_string_equal(cop_font_describe(built_in).family, "Roboto");
    assert_vec2(size_in((cop_font){0}, "H"), 20 * 1461.0f / 2048, 20 * BUILT_IN_LINE_HEIGHT);
    assert_near(size_in((cop_font){0}, text).x, size_in(built_in, text).x, 0);
    const uint32_t covered[] = {0xE9, 0x141, 0x1EC7, 0x3A9, 0x457, 0x2014, 0x201C, 0x2022, 0x2026, 0x20BD, 0xFFFD};
    for (size_t i = 0; i < COUNT_OF(covered); i++) {
        assert_true(cop_font_has_character(built_in, covered[i]));
    }
    cop_font bold = cop_font_create(engine, &(cop_font_def){.bold = true});
    assert_int_equal(cop_font_describe(bold).type, COP_FONT_BUILT_IN);
    assert_near(size_in(bold, "H").x, 20 * (1461.0 / 2048 + 1.0 / 24), 1e-3);
}

TEST(the_built_in_font_fills_in_before_the_system_is_asked) {
    cop_font_release(block_font());
    assert_near(size_in(cop_font_load(engine, "blocks.fnt"), "aH").x, 20 + 20 * 1461.0 / 2048, 1e-3);
}

TEST(a_style_that_a_file_lacks_is_imitated) {
    restart_drawing((cop_engine_def){0});
    cop_node label = add_label((cop_label_def){.text = "I", .font = installed_font(LATIN_FILE), .font_size = 48});
    snap();
    float stem = ink_bounds().width;
    cop_label_set_font(label, cop_font_create(engine, &(cop_font_def){.file = LATIN_FILE, .bold = true}));
    snap();
    assert_near(ink_bounds().width, stem + 2, 1);
    cop_label_set_font(label, cop_font_create(engine, &(cop_font_def){.file = LATIN_FILE, .italic = true}));
    snap();
    assert_near(ink_bounds().width, stem + 7, 1);
}

TEST(the_default_font_is_for_labels_made_afterwards_and_labels_keep_a_released_font) {
    cop_font font = block_font();
    cop_font_set_default(engine, font);
    cop_font_release(font);
    cop_node first = add_label((cop_label_def){0});
    cop_font_set_default(engine, cop_font_built_in(engine));
    frames(2);
    cop_label_set_text(first, "ab");
    assert_vec2(cop_node_size(first), 20, 12);
    assert_near(cop_node_size(add_label((cop_label_def){0})).y, 24 * BUILT_IN_LINE_HEIGHT, 1e-3);

    cop_font_release(font);
    cop_font_release(cop_font_built_in(engine));
    assert_true(cop_font_is_alive(cop_font_built_in(engine)) && !cop_font_is_alive(font));
    assert_string_equal(cop_font_describe(font).family, "");
    assert_error("the font has been released");
    assert_false(cop_font_set_default(engine, font));
    assert_error("the font has been released");
}

TEST(a_bad_def_is_refused_with_its_cause) {
    const struct {
        cop_font_def def;
        const char *cause;
    } cases[] = {
        {{.file = "a.ttf", .family = "serif"}, "only one"},
        {{.file = "a.ttf", .face_index = -1}, "face index"},
        {{.distance_range = -1}, "distance range"},
        {{.fallback_count = 1}, "fallbacks are null"},
        {{.fallbacks = &(cop_font){0}, .fallback_count = 1}, "fallback handle is null"},
        {{.file = "absent.ttf"}, "absent.ttf"},
        {{.file = "web.woff"}, "convert it"},
        {{.file = "picture.png"}, "is not a TrueType or OpenType font"},
    };
    write_font_file("web.woff", "wOFF....", 8);
    write_png("picture.png", 1, 1, &RED);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(cop_font_create(engine, &cases[i].def)));
        assert_error(cases[i].cause);
    }
}

TEST(a_damaged_font_is_refused_by_name_or_else_draws) {
    cop_font_release(installed_font(ARABIC_FILE));
    cop_file_data file = cop_file_load(engine, ARABIC_FILE);
    uint8_t *bytes = malloc(file.size);
    int refused = 0;
    seed_dice(3);
    for (int round = 0; round < 60; round++) {
        memcpy(bytes, file.bytes, file.size);
        for (int i = 0; i < 40; i++) {
            bytes[dice(4, i < 4 ? 600 : (int)file.size - 1)] = (uint8_t)dice(0, 255);
        }
        write_font_file("damaged.ttf", bytes, round % 6 ? file.size : (size_t)dice(4, 900));
        cop_font font = cop_font_create(engine, &(cop_font_def){.file = "damaged.ttf", .no_system_fallback = true});
        if (COP_IS_NULL(font)) {
            assert_error("damaged.ttf");
            refused++;
            continue;
        }
        cop_node label = add_label((cop_label_def){.text = "سلام عليكم 12", .font = font, .wrap_width = 60});
        frames(1);
        cop_node_destroy(label);
        cop_font_release(font);
    }
    assert_in_range(refused, 10, 59);
    free(bytes);
    cop_file_release(file);
}

static void show_text(void) {
    cop_font fallback = cop_font_load(engine, ARABIC_FILE);
    cop_font font = cop_font_create(
        engine,
        &(cop_font_def){.file = "blocks.fnt", .fallbacks = &fallback, .fallback_count = 1, .no_system_fallback = true});
    if (!COP_IS_NULL(font)) {
        cop_node label = add_label((cop_label_def){.markup = "ab [color=#ff0000]لا[/color]",
                                                   .font = font,
                                                   .font_size = 30,
                                                   .wrap_width = 70,
                                                   .outline_width = 1,
                                                   .reveal_rate = 999});
        frames(2);
        cop_label_printf(label, "%300s", "a");
    }
}

TEST(any_one_allocation_can_fail_with_an_error_and_no_leak) {
    cop_font_release(installed_font(ARABIC_FILE));
    cop_font_release(block_font());
    restart((cop_engine_def){0});
    long before = memory.requests;
    show_text();
    long requests = memory.requests - before;
    long reported = 0;
    for (long failing = 1; failing <= requests; failing++) {
        memory.failing_request = 0;
        cop_engine_destroy(engine);
        assert_int_equal(memory.bytes, 0);
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        show_text();
        reported += take_errors() > 0;
    }
    memory.failing_request = 0;
    assert_in_range(reported, requests * 9 / 10, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_font_describes_itself),
        CASE(a_collection_gives_the_face_that_is_asked_for),
        CASE(fallbacks_are_tried_in_order_and_outlive_their_handles),
        CASE(the_system_gives_families_styles_and_what_a_font_lacks),
        CASE(the_default_font_is_the_built_in_one_in_every_style),
        CASE(the_built_in_font_fills_in_before_the_system_is_asked),
        CASE(a_style_that_a_file_lacks_is_imitated),
        CASE(the_default_font_is_for_labels_made_afterwards_and_labels_keep_a_released_font),
        CASE(a_bad_def_is_refused_with_its_cause),
        CASE(a_damaged_font_is_refused_by_name_or_else_draws),
        CASE(any_one_allocation_can_fail_with_an_error_and_no_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
