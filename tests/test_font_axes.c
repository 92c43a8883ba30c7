/* Variable fonts. The expected sizes follow from the rules at the top of examples/gallery/art/variable_font.py. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/disk.h"
#include "support/fonts.h"

#define AXES(...)                                      \
    .axes = (const cop_font_variation[]){__VA_ARGS__}, \
    .axis_count = sizeof((const cop_font_variation[]){__VA_ARGS__}) / sizeof(cop_font_variation)

static uint8_t bytes[1 << 13];
static size_t size;

static void put_font(void) {
    char path[4096];
    const char *source = getenv("COPRA_SOURCE");
    snprintf(path, sizeof path, "%s/tests/fuzz/seeds/font/variable.ttf", source ? source : ".");
    FILE *file = fopen(path, "rb");
    size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    assert_true(file && fclose(file) == 0);
    put_file("driftwood.ttf", bytes, size);
}

static cop_font open_font(cop_font_def def) {
    def.file = "driftwood.ttf";
    def.no_system_fallback = true;
    return cop_font_create(engine, &def);
}

/* In the font's own units. */
static float width_of(cop_font font, const char *text) {
    return cop_label_measure(engine, &(cop_label_def){.text = text, .font = font, .font_size = 1000}).size.x;
}

/* Of an "I" at a tenth of the font's units. */
static cop_rect ink_of(cop_font font) {
    cop_node label = add_label((cop_label_def){.text = "I", .font = font, .font_size = 100, .position = {20, -15}});
    snap();
    cop_node_destroy(label);
    return ink_bounds();
}

TEST(a_font_lists_its_axes_and_instances) {
    put_font();
    cop_font_info info = cop_font_describe(open_font((cop_font_def){AXES({"wdth", 75.5f})}));
    const cop_font_axis axes[] = {{"wght", "Weight", 100, 900, 400, 400},
                                  {"wdth", "Width", 60, 160, 100, 75.5f},
                                  {"slnt", "Slant", -12, 0, 0, 0},
                                  {"HIGH", "Höhe", 700, 800, 700, 700}};
    assert_int_equal(info.axis_count, COUNT_OF(axes));
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        assert_string_equal(info.axes[i].tag, axes[i].tag);
        assert_string_equal(info.axes[i].name, axes[i].name);
        assert_true(info.axes[i].min == axes[i].min && info.axes[i].max == axes[i].max);
        assert_true(info.axes[i].initial == axes[i].initial && info.axes[i].value == axes[i].value);
    }
    assert_int_equal(info.instance_count, 5);
    assert_string_equal(info.instances[0], "Thin");
    assert_string_equal(info.instances[4], "Condensed Light");
    info = cop_font_describe(cop_font_built_in(engine));
    assert_true(info.axis_count == 0 && info.instance_count == 0);
}

TEST(advances_kerning_and_the_ascent_follow_the_axes) {
    put_font();
    const struct {
        float weight, width, stroke, kerning, ascent;
    } cases[] = {
        {400, 100, 90, -40, 900}, {100, 60, 30, -40, 900}, {650, 130, 140, -65, 950}, {900, 100, 190, -90, 1000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cop_font font = open_font((cop_font_def){AXES({"wght", cases[i].weight}, {"wdth", cases[i].width})});
        float advance = cases[i].stroke + 140 + 3.6f * cases[i].width;
        assert_near(width_of(font, "I"), cases[i].stroke + 140, 0.01);
        assert_near(width_of(font, "VA"), 2 * advance, 0.01);
        assert_near(width_of(font, "AV"), 2 * advance + cases[i].kerning, 0.01);
        assert_near(cop_font_describe(font).ascent, 24 * cases[i].ascent / 1000, 0.001);
    }
}

TEST(outlines_follow_the_axes_and_two_places_do_not_share_glyphs) {
    restart_drawing((cop_engine_def){.design_size = {128, 128}});
    put_font();
    cop_rect plain = ink_of(open_font((cop_font_def){0}));
    assert_near(plain.width, 9, 1);
    assert_near(plain.height, 70, 1);
    assert_near(ink_of(open_font((cop_font_def){AXES({"wght", 900})})).width, 19, 1);
    assert_near(ink_of(open_font((cop_font_def){AXES({"HIGH", 750})})).height, 75, 1);
    /* The middles of its round ends are 61 pixels apart, and the tangent of 12 degrees is 0.213. */
    assert_near(ink_of(open_font((cop_font_def){AXES({"slnt", -12})})).width, 9 + 13, 1.5);
}

TEST(bold_and_italic_move_the_axes_and_are_not_imitated) {
    restart_drawing((cop_engine_def){.design_size = {128, 128}});
    put_font();
    cop_font font = open_font((cop_font_def){.bold = true});
    assert_string_equal(cop_font_describe(font).style, "Bold");
    assert_near(width_of(font, "I"), 150 + 140, 0.01);
    assert_near(ink_of(font).width, 15, 1);
    font = open_font((cop_font_def){.italic = true});
    assert_true(cop_font_describe(font).axes[2].value == -12);
    assert_near(ink_of(font).width, 9 + 13, 1.5);

    assert_near(width_of(open_font((cop_font_def){.bold = true, .instance = "Black"}), "I"), 190 + 140, 0.01);
    assert_near(width_of(open_font((cop_font_def){.bold = true, AXES({"wght", 200})}), "I"), 50 + 140, 0.01);
}

TEST(an_instance_sets_all_the_axes_and_a_value_wins_over_it) {
    put_font();
    cop_font font = open_font((cop_font_def){.instance = "condensed light"});
    assert_string_equal(cop_font_describe(font).style, "Condensed Light");
    assert_near(width_of(font, "A"), 70 + 140 + 216, 0.01);
    font = open_font((cop_font_def){.instance = "Condensed Light", AXES({"wght", 900})});
    assert_near(width_of(font, "A"), 190 + 140 + 216, 0.01);
}

TEST(the_font_that_fills_in_for_a_heavy_one_is_bold) {
    put_font();
    cop_font heavy = cop_font_create(engine, &(cop_font_def){.file = "driftwood.ttf", .instance = "Black"});
    assert_near(width_of(heavy, "x"), width_of(cop_font_create(engine, &(cop_font_def){.bold = true}), "x"), 0);
}

/* Half a unit moves no box and no advance, so only the glyph's name can tell the two apart. */
TEST(the_draw_hash_tells_places_apart) {
    const float heights[] = {733, 733.5f, 733};
    uint64_t hashes[COUNT_OF(heights)];
    put_font();
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        restart((cop_engine_def){.hash_draws = true});
        add_label((cop_label_def){.text = "I", .font = open_font((cop_font_def){AXES({"HIGH", heights[i]})})});
        frames(1);
        hashes[i] = cop_engine_stats(engine).draw_hash;
    }
    assert_true(hashes[0] != hashes[1] && hashes[0] == hashes[2]);
}

TEST(a_reload_keeps_the_axes) {
    put_font();
    char instance[] = "Condensed Light";
    char tag[] = "wght";
    cop_font font = open_font((cop_font_def){.instance = instance, AXES({tag, 900})});
    instance[0] = tag[0] = '\0';
    put_font();
    assert_true(cop_cache_reload(engine, "driftwood.ttf"));
    assert_near(width_of(font, "A"), 190 + 140 + 216, 0.01);
}

static void check_refused(cop_font font, const char *cause) {
    assert_true(COP_IS_NULL(font));
    assert_error(cause);
}

TEST(a_place_that_the_font_lacks_is_refused_with_what_it_has) {
    put_font();
    check_refused(open_font((cop_font_def){AXES({"wght", 901})}),
                  "driftwood.ttf\": its axis \"wght\" goes from 100 to 900, and cannot be 901");
    check_refused(open_font((cop_font_def){AXES({"wght", NAN})}), "goes from 100 to 900");
    check_refused(open_font((cop_font_def){AXES({"opsz", 12})}),
                  "no axis \"opsz\"; it has \"wght\", \"wdth\", \"slnt\", \"HIGH\"");
    check_refused(open_font((cop_font_def){.instance = "%s"}), "no instance \"%s\"; it has \"Thin\", \"Regular\"");
    check_refused(open_font((cop_font_def){AXES({"weight", 400})}), "1 to 4 letters");
    check_refused(open_font((cop_font_def){AXES({NULL, 400})}), "1 to 4 letters");
    check_refused(open_font((cop_font_def){.axis_count = 1}), "the axes are null");
    check_refused(cop_font_create(engine, &(cop_font_def){AXES({"wght", 700})}), "Roboto\": it is not a variable font");
    block_font();
    check_refused(cop_font_create(engine, &(cop_font_def){.file = "blocks.fnt", .instance = "Bold"}), "has no axes");
}

static void draw_with_axes(void) {
    cop_font font = open_font((cop_font_def){.instance = "Bold", AXES({"wdth", 150})});
    if (!COP_IS_NULL(font)) {
        add_label((cop_label_def){.text = "I", .font = font});
        frames(2);
    }
}

TEST(any_one_allocation_can_fail_with_no_leak) {
    put_font();
    long before = memory.requests;
    draw_with_axes();
    long requests = memory.requests - before;
    long reported = 0;
    for (long failing = 1; failing <= requests; failing++) {
        memory.failing_request = 0;
        cop_engine_destroy(engine);
        assert_int_equal(memory.bytes, 0);
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        draw_with_axes();
        reported += take_errors() > 0;
    }
    memory.failing_request = 0;
    assert_in_range(reported, requests * 8 / 10, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_font_lists_its_axes_and_instances),
        CASE(advances_kerning_and_the_ascent_follow_the_axes),
        CASE(outlines_follow_the_axes_and_two_places_do_not_share_glyphs),
        CASE(bold_and_italic_move_the_axes_and_are_not_imitated),
        CASE(an_instance_sets_all_the_axes_and_a_value_wins_over_it),
        CASE(the_font_that_fills_in_for_a_heavy_one_is_bold),
        CASE(the_draw_hash_tells_places_apart),
        CASE(a_reload_keeps_the_axes),
        CASE(a_place_that_the_font_lacks_is_refused_with_what_it_has),
        CASE(any_one_allocation_can_fail_with_no_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
