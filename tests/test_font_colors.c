/* Colour glyphs, and glyphs that cannot be drawn. Each test writes a small font, by the OpenType specification. */
#include <string.h>

#include "support/fonts.h"

typedef struct table {
    uint8_t bytes[2048];
    size_t size;
} table;

/* Big-endian numbers. Each digit of `widths` is the bytes of the next. */
static void put_all(table *to, const char *widths, const int *values) {
    for (; *widths; widths++, values++) {
        for (int shift = 8 * (*widths - '1'); shift >= 0; shift -= 8) {
            assert_true(to->size < sizeof to->bytes);
            to->bytes[to->size++] = (uint8_t)((unsigned)*values >> shift);
        }
    }
}
#define PUT(to, widths, ...) put_all(to, widths, (const int[sizeof(widths) - 1]){__VA_ARGS__})

/* The font has 64 units an em, so that a unit is a pixel at size 64, and its baseline is the bottom of the picture.
 * Glyph 1 is "A", and has no outline. WHOLE is "B", a square of the whole em, and HALF is "C", its left half. */
enum { EM = 64, LETTER = 1, WHOLE, HALF, GLYPHS };
enum { PALETTE_RED, PALETTE_BLUE, PALETTE_ORANGE, FOREGROUND = 0xFFFF };
enum { ONE = 1 << 14, FIXED_ONE = 1 << 16 };

static cop_font make_font(const char *tag, const table *extra) {
    static table tables[9];
    const char *tags[] = {"CPAL", tag, "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"};
    memset(tables, 0, sizeof tables);
    PUT(&tables[0], "222242444", 0, 3, 1, 3, 14, 0, 0x0000FFFF, (int)0xFF0000FF, 0x2080C0FF);
    tables[1] = *extra;
    PUT(&tables[2], "2222422444444", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, 'A', 'C', LETTER);
    for (int width = EM; width >= EM / 2; width /= 2) {
        PUT(&tables[3], "2222222111122222222", 1, 0, 0, width, EM, 3, 0, 1, 1, 1, 1, 0, 0, width, 0, 0, EM, 0, -EM);
    }
    PUT(&tables[4], "4444224444222222222", FIXED_ONE, 0, 0, 0x5F0F3CF5, 0, EM, 0, 0, 0, 0, 0, 0, EM, EM, 0, 8, 2, 0, 0);
    PUT(&tables[5], "42222222222222222", FIXED_ONE, EM, 0, 0, EM, 0, 0, EM, 1, 0, 0, 0, 0, 0, 0, 0, 1);
    PUT(&tables[6], "22222", EM, 0, 0, 0, 0);
    PUT(&tables[7], "22222", 0, 0, 0, 17, 34);
    PUT(&tables[8], "422222222222222", FIXED_ONE, GLYPHS, 4, 1, 0, 0, 2);
    table file = {0};
    PUT(&file, "42222", FIXED_ONE, COUNT_OF(tables), 128, 3, 16);
    size_t offset = file.size + 16 * COUNT_OF(tables);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        PUT(&file, "1111444", tags[i][0], tags[i][1], tags[i][2], tags[i][3], 0, (int)offset, (int)tables[i].size);
        assert_true(offset + tables[i].size + 4 < sizeof file.bytes);
        memcpy(file.bytes + offset, tables[i].bytes, tables[i].size);
        offset += (tables[i].size + 3) / 4 * 4;
    }
    write_font_file("made.ttf", file.bytes, offset);
    cop_font font = cop_font_create(engine, &(cop_font_def){.file = "made.ttf", .no_system_fallback = true});
    assert_false(COP_IS_NULL(font));
    return font;
}

static void show(cop_font font, const char *text) {
    cop_node label = add_label((cop_label_def){.text = text, .font = font, .font_size = EM, .color = GREEN});
    snap();
    cop_node_destroy(label);
}

/* A table of version 1 in which `glyph` is that paint. Its two layers are the paint too. */
static table colr_of(int glyph, const table *paint) {
    table colr = {0};
    PUT(&colr, "2244244444", 1, 0, 0, 0, 0, 34, 44, 0, 0, 0);
    PUT(&colr, "424", 1, glyph, 22);
    PUT(&colr, "444", 2, 12, 12);
    memcpy(colr.bytes + colr.size, paint->bytes, paint->size);
    colr.size += paint->size;
    return colr;
}

/* It empties `paint`. */
static void show_paint(table *paint) {
    table colr = colr_of(LETTER, paint);
    show(make_font("COLR", &colr), "A");
    paint->size = 0;
}

/* The paint that comes next fills the shape. */
static void put_shape(table *paint, int glyph) {
    PUT(paint, "132", 10, 6, glyph);
}

static void put_solid_shape(table *paint, int glyph, int entry, int alpha) {
    put_shape(paint, glyph);
    PUT(paint, "122", 2, entry, alpha);
}

/* From red to blue, with the stops out of order. */
static void put_stops(table *paint, int extend) {
    PUT(paint, "12222222", extend, 2, ONE, PALETTE_BLUE, ONE, 0, PALETTE_RED, ONE);
}

static cop_color red_to_blue(double share) {
    return RGB((uint8_t)(255.5 - 255 * share), 0, (uint8_t)(255 * share + 0.5));
}

TEST(layers_of_version_0_lie_in_order) {
    restart_drawing((cop_engine_def){0});
    table colr = {0};
    PUT(&colr, "224422222222", 0, 1, 14, 20, 2, LETTER, 0, 2, WHOLE, PALETTE_RED, HALF, PALETTE_BLUE);
    cop_font font = make_font("COLR", &colr);
    assert_true(cop_font_describe(font).has_color);
    show(font, "A");
    assert_pixel(16, 32, BLUE);
    assert_pixel(48, 32, RED);
    show(font, "C");
    assert_pixel(16, 32, GREEN);
}

TEST(a_solid_paint_has_its_palette_s_colour_or_the_label_s) {
    restart_drawing((cop_engine_def){0});
    table paint = {0};
    put_solid_shape(&paint, HALF, PALETTE_RED, ONE / 2);
    show_paint(&paint);
    assert_box(ink_bounds(), 0, 0, 32, 64);
    assert_pixel(16, 32, RGB(128, 0, 0));
    put_solid_shape(&paint, HALF, FOREGROUND, ONE);
    show_paint(&paint);
    assert_pixel(16, 32, GREEN);
}

/* A pixel's centre is half a unit past its number. */
TEST(gradients_follow_their_shapes_and_extend_past_their_stops) {
    restart_drawing((cop_engine_def){0});
    table paint = {0};
    const double beyond[] = {1, 8.5 / 32, 1 - 8.5 / 32};
    for (int extend = 0; extend < 3; extend++) {
        put_shape(&paint, WHOLE);
        PUT(&paint, "13222222", 4, 16, 0, 0, 32, 0, 0, 10);
        put_stops(&paint, extend);
        show_paint(&paint);
        assert_pixel(8, 5, red_to_blue(8.5 / 32));
        assert_pixel(40, 50, red_to_blue(beyond[extend]));
    }
    /* The pixel's centre is 20.5 right of and 0.5 above the circles' own. */
    put_shape(&paint, WHOLE);
    PUT(&paint, "13222222", 6, 16, 32, 32, 10, 32, 32, 30);
    put_stops(&paint, 0);
    show_paint(&paint);
    assert_pixel(32, 32, RED);
    assert_pixel(52, 31, red_to_blue((20.506 - 10) / 20));
    /* Anticlockwise, from 0 to 180 degrees. */
    put_shape(&paint, WHOLE);
    PUT(&paint, "132222", 8, 12, 32, 32, -ONE, 0);
    put_stops(&paint, 0);
    show_paint(&paint);
    assert_pixel(52, 11, red_to_blue(0.25));
    assert_pixel(11, 11, red_to_blue(0.75));
    assert_pixel(11, 52, BLUE);
}

static void check_moved_half(table *paint, float x, float y, float width, float height) {
    put_solid_shape(paint, HALF, PALETTE_RED, ONE);
    show_paint(paint);
    assert_box(ink_bounds(), x, y, width, height);
}

TEST(transforms_move_a_shape_with_y_running_up) {
    restart_drawing((cop_engine_def){0});
    table paint = {0};
    PUT(&paint, "1322", 14, 8, 10, 20);
    check_moved_half(&paint, 10, 0, 32, 44);
    PUT(&paint, "1322", 16, 8, ONE / 2, ONE / 4);
    check_moved_half(&paint, 0, 48, 16, 16);
    PUT(&paint, "13222", 22, 10, ONE / 2, 64, 64);
    check_moved_half(&paint, 32, 0, 16, 32);
    PUT(&paint, "13222", 26, 10, ONE / 2, 32, 32);
    check_moved_half(&paint, 0, 32, 64, 32);
    PUT(&paint, "133444444", 12, 31, 7, 0, FIXED_ONE, FIXED_ONE / 2, 0, 4 * FIXED_ONE, 0);
    check_moved_half(&paint, 4, 32, 32, 32);
    /* A skew of -45 degrees leans it to the right. */
    PUT(&paint, "1322", 28, 8, -ONE / 4, 0);
    put_solid_shape(&paint, HALF, PALETTE_RED, ONE);
    show_paint(&paint);
    assert_pixel(50, 30, RED);
    assert_pixel(20, 30, BLACK);
}

TEST(a_composite_lays_its_source_on_its_backdrop) {
    const struct {
        int mode;
        cop_color where_both, where_backdrop;
    } cases[] = {
        {3, RED, RGB(192, 128, 32)},                /* Source over. */
        {5, RED, BLACK},                            /* Source in. */
        {8, BLACK, RGB(192, 128, 32)},              /* Destination out. */
        {13, RGB(255, 128, 32), RGB(192, 128, 32)}, /* Screen. */
        {21, RGB(63, 128, 32), RGB(192, 128, 32)},  /* Difference. */
        {23, RGB(192, 0, 0), RGB(192, 128, 32)},    /* Multiply. */
        /* Hue: red, with the backdrop's spread of 160 and luminosity of 136.6. */
        {24, RGB(249, 89, 89), RGB(192, 128, 32)},
    };
    restart_drawing((cop_engine_def){0});
    table paint = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PUT(&paint, "1313", 32, 8, cases[i].mode, 19);
        put_solid_shape(&paint, HALF, PALETTE_RED, ONE);
        put_solid_shape(&paint, WHOLE, PALETTE_ORANGE, ONE);
        show_paint(&paint);
        assert_pixel(16, 32, cases[i].where_both);
        assert_pixel(48, 32, cases[i].where_backdrop);
    }
}

/* The built-in font's box is 1,456 of its 2,048 units high. */
static void assert_shows_a_box(void) {
    assert_near(ink_bounds().height, EM * 1456.0 / 2048, 1);
}

TEST(a_graph_that_cannot_be_painted_gives_the_outline_or_else_a_box) {
    restart_drawing((cop_engine_def){0});
    table paints[3] = {0};
    PUT(&paints[0], "114", 1, 2, 0);             /* Two layers, each of which is itself. */
    PUT(&paints[1], "1", 99);                    /* A format from the future. */
    PUT(&paints[2], "122", 2, PALETTE_RED, ONE); /* A colour without end. */
    for (size_t i = 0; i < COUNT_OF(paints); i++) {
        table colr = colr_of(HALF, &paints[i]);
        show(make_font("COLR", &colr), "C");
        assert_box(ink_bounds(), 0, 0, 32, 64);
        show_paint(&paints[i]);
        assert_shows_a_box();
    }
}

TEST(an_svg_glyph_gives_its_outline_or_else_the_next_font_s_or_else_a_box) {
    restart_drawing((cop_engine_def){0});
    table svg = {0};
    PUT(&svg, "24422244", 0, 10, 0, 1, LETTER, HALF, 14, 6);
    PUT(&svg, "111111", '<', 's', 'v', 'g', '/', '>');
    cop_font font = make_font("SVG ", &svg);
    show(font, "C");
    assert_box(ink_bounds(), 0, 0, 32, 64);
    show(font, "A");
    assert_shows_a_box();
    cop_font next = cop_font_built_in(engine);
    show(next, "A");
    float width = ink_bounds().width;
    show(cop_font_create(engine, &(cop_font_def){.file = "made.ttf", .fallbacks = &next, .fallback_count = 1}), "A");
    assert_near(ink_bounds().width, width, 0);
}

static table every_sort_of_paint(void) {
    table paint = {0};
    PUT(&paint, "1313", 32, 8, 23, 19);
    put_solid_shape(&paint, HALF, PALETTE_RED, ONE);
    PUT(&paint, "13222", 26, 10, ONE / 8, 32, 32);
    put_shape(&paint, WHOLE);
    PUT(&paint, "13222222", 6, 16, 32, 32, 10, 20, 32, 30);
    put_stops(&paint, 2);
    return colr_of(LETTER, &paint);
}

TEST(a_damaged_table_draws_without_harm) {
    seed_dice(8);
    for (int round = 0; round < 400; round++) {
        table colr = every_sort_of_paint();
        for (int i = dice(1, 3); i > 0; i--) {
            colr.bytes[dice(0, (int)colr.size - 1)] = (uint8_t)dice(0, round % 2 ? 32 : 255);
        }
        colr.size -= round % 8 ? 0 : (size_t)dice(0, 60);
        cop_font font = make_font("COLR", &colr);
        cop_node label = add_label((cop_label_def){.text = "A", .font = font, .font_size = 30});
        frames(1);
        assert_in_range(cop_engine_stats(engine).sprites, 0, 1);
        cop_node_destroy(label);
        cop_font_release(font);
    }
}

TEST(painting_survives_any_allocation_failing) {
    table colr = every_sort_of_paint();
    for (long failing = 1, used = 1; failing <= used; failing++) {
        restart((cop_engine_def){0});
        add_label((cop_label_def){.text = "A", .font = make_font("COLR", &colr)});
        long before = memory.requests;
        memory.failing_request = before + failing;
        frames(1);
        used = memory.requests - before;
        memory.failing_request = 0;
        take_errors();
        frames(1);
        assert_int_equal(cop_engine_stats(engine).sprites, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(layers_of_version_0_lie_in_order),
        CASE(a_solid_paint_has_its_palette_s_colour_or_the_label_s),
        CASE(gradients_follow_their_shapes_and_extend_past_their_stops),
        CASE(transforms_move_a_shape_with_y_running_up),
        CASE(a_composite_lays_its_source_on_its_backdrop),
        CASE(a_graph_that_cannot_be_painted_gives_the_outline_or_else_a_box),
        CASE(an_svg_glyph_gives_its_outline_or_else_the_next_font_s_or_else_a_box),
        CASE(a_damaged_table_draws_without_harm),
        CASE(painting_survives_any_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
