/* Labels: their text, their setters and their errors, and the built-in font. */
#include <math.h>
#include <string.h>

#include "support/fonts.h"

static cop_node label(const char *text, cop_align align) {
    return add_label((cop_label_def){.text = text, .font = cop_font_built_in(engine), .font_size = 32, .align = align});
}

/* The first column with ink, in those rows. */
static int left_edge(int top, int bottom) {
    for (int x = 0; x < 64; x++) {
        for (int y = top; y < bottom; y++) {
            if (pixel(x, y).r > 128) {
                return x;
            }
        }
    }
    return -1;
}

TEST(text_is_shown_as_it_is_and_formats_only_on_request) {
    cop_node node = label("100%s %n", COP_ALIGN_LEFT);
    assert_string_equal(cop_label_text(node), "100%s %n");
    cop_label_printf(node, "%s: %05d %.2f", "Score", 42, 1.5);
    assert_string_equal(cop_label_text(node), "Score: 00042 1.50");
    cop_label_printf(node, "%s%1000d", cop_label_text(node), 7);
    assert_int_equal(strlen(cop_label_text(node)), 1017);
    cop_label_set_text(node, cop_label_text(node) + 1015);
    assert_string_equal(cop_label_text(node), " 7");
    assert_false(cop_label_set_text(scene, "x"));
    assert_error("the node's kind is \"scene\", and this call is for a label");
}

TEST(the_size_follows_the_text_and_digits_are_equally_wide) {
    cop_node node = label("1", COP_ALIGN_LEFT);
    float digit = cop_node_size(node).x;
    assert_in_range(digit, 12, 24);
    cop_label_set_text(node, "1\r\n2890\n");
    assert_vec2(cop_node_size(node), 4 * digit, 3 * 32 * BUILT_IN_LINE_HEIGHT);
    cop_node_set_size(node, V(1, 1));
    assert_error("a label's size follows what it shows");
}

/* The built-in font's box is 908 of its 2,048 units wide. */
TEST(a_grapheme_that_no_font_has_is_one_box) {
    cop_node node = label("游😀👍🏽🇫🇷क्षि", COP_ALIGN_LEFT);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).sprites, 5);
    assert_near(cop_node_size(node).x, 5 * 32 * 908.0 / 2048, 1e-3);
}

TEST(lines_line_up_within_the_block) {
    restart_drawing((cop_engine_def){0});
    for (int align = COP_ALIGN_LEFT; align <= COP_ALIGN_RIGHT; align++) {
        cop_node node = label("HHH\nH", (cop_align)align);
        snap();
        assert_near(left_edge(40, 64) - left_edge(0, 40), cop_node_size(node).x / 3 * (float)(align - COP_ALIGN_LEFT),
                    1);
        cop_node_destroy(node);
    }
}

TEST(every_printable_character_has_a_shape_of_its_own) {
    uint64_t shapes[128] = {0};
    restart_drawing((cop_engine_def){0});
    cop_node node = label("", COP_ALIGN_LEFT);
    for (int character = ' '; character <= 127; character++) {
        cop_label_printf(node, "%c", character < 127 ? character : 0xFF);
        snap();
        shapes[character] = picture_hash();
        for (int earlier = ' '; earlier < character; earlier++) {
            assert_int_not_equal(shapes[earlier], shapes[character]);
        }
    }
}

TEST(scaled_text_is_as_sharp_as_text_of_that_size) {
    restart_drawing((cop_engine_def){0});
    cop_node node = label("Ag", COP_ALIGN_LEFT);
    snap();
    uint64_t large = picture_hash();
    cop_node_destroy(node);
    add_label((cop_label_def){.text = "Ag", .font = cop_font_built_in(engine), .font_size = 8, .scale = {4, 4}});
    snap();
    assert_int_equal(picture_hash(), large);
}

TEST(markup_is_read_only_on_request) {
    const char *tagged = "a[color=#ff0000]b[/color]";
    cop_node node = add_label((cop_label_def){.markup = tagged, .font = block_font()});
    assert_string_equal(cop_label_text(node), "ab");
    cop_label_set_text(node, tagged);
    assert_string_equal(cop_label_text(node), tagged);
    cop_label_printf(node, "%s!", tagged);
    assert_int_equal(strlen(cop_label_text(node)), strlen(tagged) + 1);
    cop_label_set_markup(node, "[[color=#ff0000] [b] [/color] [color=#ff00] [color=#ff000080]x[");
    assert_string_equal(cop_label_text(node), "[color=#ff0000] [b] [/color] [color=#ff00] x[");
}

TEST(each_setter_changes_the_layout_as_the_def_does) {
    cop_node node = label("aaa bbb ccc", COP_ALIGN_START);
    assert_true(cop_label_set_font(node, block_font()) && cop_label_set_font_size(node, 20));
    assert_vec2(cop_node_size(node), 200, 24);
    cop_label_set_font_size(node, 0);
    assert_near(cop_label_font_size(node), 10, 0);
    cop_label_set_letter_spacing(node, 1);
    assert_vec2(cop_node_size(node), 111, 12);
    cop_label_set_wrap_width(node, 50);
    cop_label_set_line_spacing(node, 2);
    assert_vec2(cop_node_size(node), 50, 12 + 2 * 24);
    cop_label_set_max_lines(node, 2);
    assert_vec2(cop_node_size(node), 50, 12 + 24);
    cop_label_set_direction(node, COP_TEXT_DIRECTION_RIGHT_TO_LEFT);
    assert_near(cop_label_caret(node, 0).x, 50 - 33, 1e-3);
    cop_label_set_align(node, COP_ALIGN_END);
    assert_near(cop_label_caret(node, 0).x, 0, 1e-3);
}

TEST(the_typewriter_reveals_graphemes_at_its_rate_and_moves_nothing) {
    cop_node node = add_label(
        (cop_label_def){.text = "ae\xCC\x81 cccc", .font = block_font(), .wrap_width = 45, .reveal_rate = 10});
    assert_int_equal(cop_label_revealed(node), 0);
    frames(12);
    assert_int_equal(cop_label_revealed(node), 2);
    assert_int_equal(cop_engine_stats(engine).sprites, 2);
    frames(12);
    assert_string_equal(lines_of(node), "ae\xCC\x81 |cccc");
    cop_node_set_pause_mode(node, COP_PAUSE_ALL);
    frames(60);
    assert_int_equal(cop_label_revealed(node), 4);
    cop_node_set_pause_mode(node, COP_PAUSE_NONE);
    frames(18);
    assert_false(cop_label_is_revealing(node));

    cop_label_set_text(node, "abc");
    frames(6);
    cop_label_set_text(node, "abc");
    assert_int_equal(cop_label_revealed(node), 1);
    cop_label_set_revealed(node, -1);
    assert_int_equal(cop_label_revealed(node), 3);
    cop_label_reveal(node, 0);
    cop_label_set_text(node, "abcd");
    assert_false(cop_label_is_revealing(node));
    cop_label_reveal(node, 5);
    cop_node_destroy(node);
    frames(2);
}

TEST(a_bad_def_is_refused_with_its_cause) {
    const struct {
        cop_label_def def;
        const char *cause;
    } cases[] = {
        {{.font_size = NAN}, "font size"},
        {{.wrap_width = -1}, "wrap width"},
        {{.line_spacing = INFINITY}, "line spacing"},
        {{.letter_spacing = NAN}, "letter spacing"},
        {{.outline_width = -1}, "outline"},
        {{.shadow_offset = {0, NAN}}, "shadow"},
        {{.reveal_rate = -1}, "reveal rate"},
        {{.max_lines = -1}, "limit of lines"},
        {{.align = (cop_align)9}, "cop_align"},
        {{.direction = (cop_text_direction)3}, "cop_text_direction"},
        {{.language = "not a tag"}, "language tag"},
        {{.text = "a", .markup = "b"}, "either"},
        {{.span_count = 1}, "spans are null"},
        {{.spans = &(cop_text_span){2, 1}, .span_count = 1}, "ends before"},
        {{.font = {scene.id}}, "the font no longer exists"},
        {{.font = cop_font_built_in(engine), .font_file = "a.ttf"}, "only one"},
    };
    cop_font_set_default(engine, cop_font_built_in(engine));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(cop_label_create(scene, &cases[i].def)));
        assert_error(cases[i].cause);
        assert_int_equal(cop_label_measure(engine, &cases[i].def).line_count, 0);
        assert_error(cases[i].cause);
    }
}

TEST(a_call_that_fails_leaves_the_label_as_it_was) {
    cop_node node = add_label((cop_label_def){.text = "ab", .font = block_font()});
    assert_false(cop_label_set_font_size(node, -1) || cop_label_set_outline(node, NAN, RED) ||
                 cop_label_set_font(node, (cop_font){node.id}) || cop_label_offset_at(node, V(NAN, 0)) ||
                 cop_label_range_rects(node, 0, 1, NULL, 1));
    assert_int_equal(take_errors(), 5);
    assert_false(cop_label_printf(node, "%1048577d", 1));
    assert_error("longer than 1048576 bytes");
    assert_vec2(cop_node_size(node), 20, 12);
    cop_node_destroy(node);
    assert_false(cop_label_set_markup(node, "a") || cop_label_reveal(node, 1) || cop_label_metrics(node).line_count ||
                 cop_label_caret(node, 0).height > 0 || cop_label_set_color((cop_node){scene.id + 1}, RED));
    assert_int_equal(take_errors(), 5);
}

TEST(a_font_file_that_is_missing_is_reported_and_the_default_stands_in) {
    cop_font_set_default(engine, block_font());
    cop_node node = add_label((cop_label_def){.text = "ab", .font_file = "absent.ttf"});
    assert_error("absent.ttf");
    assert_vec2(cop_node_size(node), 20, 12);
}

static void destroy_scene(cop_engine from UNUSED, const char *message UNUSED, void *user UNUSED) {
    note("error");
    cop_node_destroy(scene);
}

TEST(the_error_callback_may_destroy_the_parent_of_a_label_being_made) {
    restart((cop_engine_def){.on_error = destroy_scene});
    cop_font_set_default(engine, cop_font_built_in(engine));
    assert_true(COP_IS_NULL(add_label((cop_label_def){.text = "ab", .font_file = "absent.ttf", .reveal_rate = 1})));
    assert_log("error error");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(text_is_shown_as_it_is_and_formats_only_on_request),
        CASE(the_size_follows_the_text_and_digits_are_equally_wide),
        CASE(a_grapheme_that_no_font_has_is_one_box),
        CASE(lines_line_up_within_the_block),
        CASE(every_printable_character_has_a_shape_of_its_own),
        CASE(scaled_text_is_as_sharp_as_text_of_that_size),
        CASE(markup_is_read_only_on_request),
        CASE(each_setter_changes_the_layout_as_the_def_does),
        CASE(the_typewriter_reveals_graphemes_at_its_rate_and_moves_nothing),
        CASE(a_bad_def_is_refused_with_its_cause),
        CASE(a_call_that_fails_leaves_the_label_as_it_was),
        CASE(a_font_file_that_is_missing_is_reported_and_the_default_stands_in),
        CASE(the_error_callback_may_destroy_the_parent_of_a_label_being_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
