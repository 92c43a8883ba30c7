/* Labels in the built-in font. */
#include <string.h>

#include "support/picture.h"

static cop_node label(const char *text, cop_align align) {
    return cop_label_create(
        scene, &(cop_label_def){.text = text, .font_size = 32, .align = align, .anchor = COP_ANCHOR_TOP_LEFT});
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
    assert_vec2(cop_node_size(node), 4 * digit, 96);
    cop_node_set_size(node, V(1, 1));
    assert_error("a label's size follows what it shows");
}

TEST(any_other_character_or_broken_utf8_is_one_box) {
    cop_node node = label("\xC3\xA9\xE6\xB8\xB8\xF0\x9F\x98\x80\xFF\xE6\xB8", COP_ALIGN_LEFT);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).sprites, 5);
    assert_near(cop_node_size(node).x, 5 * cop_node_size(label("\x80", COP_ALIGN_LEFT)).x, 1e-3);
}

TEST(lines_line_up_within_the_block) {
    restart_drawing((cop_engine_def){0});
    for (int align = COP_ALIGN_LEFT; align <= COP_ALIGN_RIGHT; align++) {
        cop_node node = label("HHH\nH", (cop_align)align);
        snap();
        assert_near(left_edge(32, 64) - left_edge(0, 32), cop_node_size(node).x / 3 * (float)(align - COP_ALIGN_LEFT), 1);
        cop_node_destroy(node);
    }
}

TEST(every_printable_character_has_a_shape_of_its_own) {
    uint64_t shapes[128] = {0};
    restart_drawing((cop_engine_def){0});
    cop_node node = label("", COP_ALIGN_LEFT);
    for (int character = ' '; character <= 127; character++) {
        cop_label_printf(node, "%c", character);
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
    cop_label_create(scene,
                     &(cop_label_def){.text = "Ag", .font_size = 8, .scale = {4, 4}, .anchor = COP_ANCHOR_TOP_LEFT});
    snap();
    assert_int_equal(picture_hash(), large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(text_is_shown_as_it_is_and_formats_only_on_request),
        CASE(the_size_follows_the_text_and_digits_are_equally_wide),
        CASE(any_other_character_or_broken_utf8_is_one_box),
        CASE(lines_line_up_within_the_block),
        CASE(every_printable_character_has_a_shape_of_its_own),
        CASE(scaled_text_is_as_sharp_as_text_of_that_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
