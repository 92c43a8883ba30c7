/* The sizes of titles, headings and notes. */
#include "support/fonts.h"
#include "support/widgets.h"

#define assert_sizes(node, body, title, heading, note)   \
    do {                                                 \
        cop_theme in_use = cop_node_theme(node);         \
        assert_near(in_use.font_size, body, 1e-4);       \
        assert_near(in_use.title_size, title, 1e-4);     \
        assert_near(in_use.heading_size, heading, 1e-4); \
        assert_near(in_use.note_size, note, 1e-4);       \
    } while (0)

/* In the block font a letter is as wide as the size. */
static float width_of_a_letter(cop_text_role role) {
    cop_node text = cop_text_block_create(scene, &(cop_text_block_def){"a", role});
    cop_layout_update(engine);
    return cop_node_world_bounds(text).width;
}

static cop_font pixel_block_font(void) {
    block_font();
    return cop_font_create(engine, &(cop_font_def){.file = "blocks.fnt", .pixelated = true});
}

TEST(an_outline_font_takes_any_size) {
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 15});
    assert_sizes(scene, 15, 30, 20, 12);
}

TEST(a_bitmap_font_gets_whole_multiples_of_its_own_size) {
    restart((cop_engine_def){.design_size = {1280, 720}});
    cop_ui_set_theme(engine, &(cop_theme){.font = block_font()});
    assert_sizes(scene, 20, 40, 30, 20);
    assert_near(width_of_a_letter(COP_TEXT_ROLE_BODY), 20, 0);
    assert_near(width_of_a_letter(COP_TEXT_ROLE_TITLE), 40, 0);
    assert_near(width_of_a_letter(COP_TEXT_ROLE_HEADING), 30, 0);
    assert_near(width_of_a_letter(COP_TEXT_ROLE_NOTE), 20, 0);
    cop_node_set_theme(scene, &(cop_theme){.font_size = 10});
    assert_sizes(scene, 10, 20, 10, 10);
}

TEST(the_engines_default_font_and_the_heading_font_each_count) {
    restart((cop_engine_def){.design_size = {1280, 720}});
    cop_ui_set_theme(engine, &(cop_theme){.heading_font = pixel_block_font()});
    assert_sizes(scene, 24, 50, 30, 19.2);
    cop_ui_set_theme(engine, NULL);
    cop_font_set_default(engine, pixel_block_font());
    assert_sizes(scene, 20, 40, 30, 20);
}

TEST(a_large_smooth_bitmap_font_is_scaled_down_and_a_pixel_font_is_not) {
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 3, .heading_font = block_font()});
    assert_sizes(scene, 3, 6, 4, 2.4);
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 3, .heading_font = pixel_block_font()});
    assert_sizes(scene, 3, 10, 10, 2.4);
}

TEST(a_pixel_font_with_no_known_grid_gets_multiples_of_the_font_size) {
    installed_font(LATIN_FILE);
    cop_font font = cop_font_create(engine, &(cop_font_def){.file = LATIN_FILE, .pixelated = true});
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 9, .font = font});
    assert_sizes(scene, 9, 18, 9, 9);
}

TEST(a_theme_sets_each_size_and_widgets_that_exist_follow) {
    cop_ui_set_theme(engine, &(cop_theme){.font_size = 10, .font = block_font(), .title_size = 33, .note_size = 7});
    cop_node panel = cop_panel_create(scene, &(cop_panel_def){.title = "abcdef", .padding = COP_UI_NONE});
    cop_node_set_theme(scene, &(cop_theme){.heading_size = 25});
    assert_near(width_of_a_letter(COP_TEXT_ROLE_TITLE), 33, 1e-3);
    assert_near(width_of_a_letter(COP_TEXT_ROLE_NOTE), 7, 1e-3);
    assert_near(cop_node_world_bounds(panel).width, 6 * 25, 1e-3);
    assert_false(cop_ui_set_theme(engine, &(cop_theme){.note_size = -2}));
    assert_error("note size");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_outline_font_takes_any_size),
        CASE(a_bitmap_font_gets_whole_multiples_of_its_own_size),
        CASE(the_engines_default_font_and_the_heading_font_each_count),
        CASE(a_large_smooth_bitmap_font_is_scaled_down_and_a_pixel_font_is_not),
        CASE(a_pixel_font_with_no_known_grid_gets_multiples_of_the_font_size),
        CASE(a_theme_sets_each_size_and_widgets_that_exist_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
