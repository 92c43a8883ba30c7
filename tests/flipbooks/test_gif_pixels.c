/* The exact pixels of GIFs that are written here, and what damage to them gives. */
#include "inside.h"

/* Into the palette, which is red, green, blue and white. */
#define INDICES(...) ((const uint8_t[]){__VA_ARGS__})

static void begin(int width, int height) {
    gif_begin(width, height, 2, &colors[1]);
}

static void end(void) {
    gif_end();
    read_written();
}

TEST(each_disposal_leaves_what_it_should) {
    static const char *const after[] = {"rggb", "rggb", "r..b", "rr.b", "rr.b"};
    for (int disposal = 0; disposal < (int)COP_COUNT_OF(after); disposal++) {
        begin(4, 1);
        gif_add_frame((gif_frame){0, 0, 2, 1, INDICES(0, 0)});
        gif_add_frame((gif_frame){1, 0, 2, 1, INDICES(1, 1), .disposal = disposal});
        gif_add_frame((gif_frame){3, 0, 1, 1, INDICES(2)});
        end();
        assert_string_equal(picture(0), "rr..");
        assert_string_equal(picture(1), "rgg.");
        assert_string_equal(picture(2), after[disposal]);
    }
}

TEST(a_palette_and_a_transparent_index_hold_for_one_frame) {
    const cop_color own[] = {colors[4], colors[3], colors[2], colors[1]};
    begin(2, 1);
    gif_add_frame((gif_frame){0, 0, 2, 1, INDICES(0, 1), .transparent = 1});
    gif_add_frame((gif_frame){0, 0, 2, 1, INDICES(0, 2), .transparent = 3, .palette = own});
    gif_add_frame((gif_frame){0, 0, 2, 1, INDICES(0, 2)});
    end();
    assert_string_equal(picture(0), ".g");
    assert_string_equal(picture(1), "wg");
    assert_string_equal(picture(2), "rb");
}

TEST(interlaced_rows_go_to_their_places) {
    static const char *const pictures[] = {"r", "r g", "r b g", "r b g w", "r w b r g", "r r w g b b r w g"};
    static const int heights[] = {1, 2, 3, 4, 5, 9};
    for (size_t i = 0; i < COP_COUNT_OF(heights); i++) {
        begin(1, heights[i]);
        gif_add_frame((gif_frame){0, 0, 1, heights[i], INDICES(0, 1, 2, 3, 0, 0, 1, 2, 3), .interlaced = true});
        end();
        assert_string_equal(picture(0), pictures[i]);
    }
}

TEST(only_the_first_frame_can_make_the_canvas_larger) {
    begin(1, 0);
    gif_add_frame((gif_frame){1, 1, 1, 1, INDICES(0)});
    gif_add_frame((gif_frame){1, 0, 2, 3, INDICES(1, 3, 2, 3, 3, 3), .disposal = 2});
    gif_add_frame((gif_frame){9, 9, 1, 1, INDICES(0), .disposal = 2});
    end();
    assert_string_equal(picture(0), ".. .r");
    assert_string_equal(picture(1), ".g .b");
    assert_string_equal(picture(2), ".. ..");
}

TEST(noise_and_runs_come_back_through_a_full_dictionary) {
    enum { SIDE = 160 };
    static uint8_t indices[SIDE * SIDE];
    cop_color palette[256];
    for (int i = 0; i < 256; i++) {
        palette[i] = RGBA((uint8_t)i, 0, 0, 255);
    }
    for (int bits = 2; bits <= 8; bits += 3) {
        uint32_t seed = 1;
        for (int i = 0; i < SIDE * SIDE; i++) {
            seed = seed * 1664525 + 1013904223;
            indices[i] = (uint8_t)(i % 1000 < 100 ? 3 : seed >> (32 - bits));
        }
        gif_begin(SIDE, SIDE, bits, palette);
        gif_add_frame((gif_frame){0, 0, SIDE, SIDE, indices, .disposal = 2});
        gif_add_frame((gif_frame){0, 0, SIDE, SIDE, indices, .never_clears = true});
        end();
        assert_int_equal(sheet.pages.count, 1);
        for (int i = 0; i < SIDE * SIDE; i++) {
            assert_color(color_at(1, i % SIDE, i / SIDE), palette[indices[i]], 0);
        }
    }
}

TEST(delays_and_loops_are_as_in_a_browser) {
    static const int counts[] = {-1, 0, 1, 65535};
    static const int loops[] = {1, COP_PLAY_FOREVER, 2, 65536};
    static const float seconds[] = {0.1f, 0.1f, 0.02f};
    for (size_t i = 0; i < COP_COUNT_OF(counts); i++) {
        begin(1, 1);
        if (counts[i] >= 0) {
            gif_add_loop_count(counts[i]);
        }
        for (int delay = 0; delay < 3; delay++) {
            gif_add_frame((gif_frame){0, 0, 1, 1, INDICES(0), delay});
        }
        end();
        assert_int_equal(sheet.animations.items[0].info.loops, loops[i]);
        assert_memory_equal(sheet.animations.items[0].info.durations, seconds, sizeof seconds);
    }
}

TEST(only_the_trailer_may_be_missing) {
    begin(2, 1);
    gif_add_frame((gif_frame){0, 0, 2, 1, INDICES(0, 1)});
    read_written();
    assert_string_equal(picture(0), "rg");
    for (size_t size = 6; size < written.size; size++) {
        assert_false(read_bytes(written.bytes, size, (cop_sheet_def){0}));
        assert_cause(size == 25 || size == 33 ? "it has no frames" : "the file ends early");
    }
}

TEST(damage_is_named_with_its_place) {
    begin(2, 1);
    gif_add_frame((gif_frame){0, 0, 2, 1, INDICES(0, 1)});
    gif_end();
    written.bytes[45] = 0xFC; /* A clear code, and then 7. */
    assert_refused("cannot load \"file\": the GIF is damaged in frame 0 (the compressed data is not valid)");
    written.bytes[43] = 12;
    assert_refused("at byte 33 (a frame's codes are of no possible size)");
    written.bytes[33] = 'x';
    assert_refused("at byte 33 (a block is of no known type)");
}

TEST(limits_are_met_before_anything_is_drawn) {
    begin(8000, 8000);
    for (int i = 0; i < 17; i++) {
        gif_add_frame((gif_frame){0, 0, 1, 1, INDICES(0)});
    }
    assert_refused("its frames take more than the limit of 1073741824 pixels to draw");
    begin(65535, 1);
    gif_add_frame((gif_frame){0, 0, 1, 1, INDICES(0)});
    assert_refused("it is 65535 by 1 pixels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_disposal_leaves_what_it_should),
        CASE(a_palette_and_a_transparent_index_hold_for_one_frame),
        CASE(interlaced_rows_go_to_their_places),
        CASE(only_the_first_frame_can_make_the_canvas_larger),
        CASE(noise_and_runs_come_back_through_a_full_dictionary),
        CASE(delays_and_loops_are_as_in_a_browser),
        CASE(only_the_trailer_may_be_missing),
        CASE(damage_is_named_with_its_place),
        CASE(limits_are_met_before_anything_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
