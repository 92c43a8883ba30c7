/* A list of a hundred thousand rows, a view that scrolls, and pages. */
#include "../gallery.h"

enum { PLAYERS = 100000 };

static void make_row(cop_node row, void *user) {
    (void)user;
    cop_text_block_create(
        row, &(cop_text_block_def){.role = COP_TEXT_ROLE_NOTE, .align = COP_ALIGN_END, .size.x = 62, .name = "rank"});
    cop_sprite_create(row, &(cop_sprite_def){.image = "star.png", .size = {24, 24}, .name = "badge"});
    cop_text_block_create(row, &(cop_text_block_def){.max_lines = 1, .grow = 1, .name = "player"});
    cop_text_block_create(row, &(cop_text_block_def){.color = GOLD, .name = "score"});
}

static void fill_row(cop_node row, int32_t index, void *user) {
    (void)user;
    static const char *const moods[] = {"Brave", "Sunny", "Quiet", "Swift", "Lucky", "Salty", "Merry"};
    static const char *const beasts[] = {"Crab", "Gecko", "Heron", "Turtle", "Parrot"};
    size_t place = (size_t)index;
    cop_widget_printf(cop_node_find(row, "rank"), "%d", index + 1);
    cop_node_set_tint(cop_node_find(row, "badge"), accent(place));
    cop_widget_printf(cop_node_find(row, "player"), "%s %s", moods[place % COUNT_OF(moods)],
                      beasts[place % COUNT_OF(beasts)]);
    cop_widget_printf(cop_node_find(row, "score"), "%d", (PLAYERS - index) * 7);
}

static void add_scores(cop_node parent) {
    cop_node panel = cop_panel_create(parent, &(cop_panel_def){.title = "100,000 scores", .grow = 3});
    cop_node list = cop_list_create(panel, &(cop_list_def){PLAYERS, fill_row, make_row, .grow = 1, .focused = true});
    cop_list_set_selected(list, 2);
}

static void fill_settings(cop_node column) {
    static const char *const sounds[] = {"Master", "Music", "Effects", "Voices"};
    static const char *const looks[] = {"Motion blur", "Shadows", "Bloom", "Weather", "Screen shake", "Subtitles"};
    cop_text_block_create(column, &(cop_text_block_def){"Sound", COP_TEXT_ROLE_NOTE});
    for (size_t i = 0; i < COUNT_OF(sounds); i++) {
        cop_slider_create(column, &(cop_slider_def){sounds[i], 0.9f - 0.2f * (float)i, .name = sounds[i]});
    }
    cop_text_block_create(column, &(cop_text_block_def){"Picture", COP_TEXT_ROLE_NOTE});
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        cop_toggle_create(column, &(cop_toggle_def){looks[i], .on = i % 3 != 0});
    }
}

static void reset_settings(cop_node button, void *user) {
    (void)user;
    cop_node column = cop_node_find(cop_node_parent(button), "settings");
    cop_node_destroy_children(column);
    fill_settings(column);
}

static void add_settings(cop_node parent) {
    cop_node panel = cop_panel_create(parent, &(cop_panel_def){.title = "Settings", .grow = 1});
    cop_node view = cop_scroll_view_create(panel, &(cop_scroll_view_def){.grow = 1});
    fill_settings(cop_column_create(view, &(cop_layout_def){.gap = 6, .name = "settings"}));
    cop_button_create(view, &(cop_button_def){"Reset everything", .on_press = reset_settings, .name = "reset"});
}

/* The level that is pressed stands out, and opens the one after it. */
static void play_level(cop_node pressed, void *user) {
    (void)user;
    bool follows = false;
    for (cop_children it = cop_node_children(cop_node_parent(pressed)); cop_children_next(&it);) {
        if (follows) {
            cop_widget_set_enabled(it.node, true);
        }
        follows = COP_SAME(it.node, pressed);
        cop_button_set_style(it.node, follows ? COP_BUTTON_PRIMARY : COP_BUTTON_NORMAL);
    }
}

static void add_islands(cop_node parent) {
    static const char *const islands[] = {"Coral Cove", "Golden Sands", "Lagoon", "Sky Peak"};
    cop_node panel = cop_panel_create(parent, &(cop_panel_def){.title = "Islands", .grow = 1});
    cop_node pages = cop_page_view_create(panel, &(cop_page_view_def){.grow = 1});
    for (size_t i = 0; i < COUNT_OF(islands); i++) {
        cop_node page = cop_scroll_view_create(pages, NULL);
        cop_node_set_theme(page, &(cop_theme){.accent = accent(i)});
        cop_sprite_create(page, &(cop_sprite_def){.image = "coco.png", .size = {96, 96}});
        cop_text_block_create(page,
                              &(cop_text_block_def){islands[i], COP_TEXT_ROLE_HEADING, COP_ALIGN_CENTER, accent(i)});
        cop_node levels = cop_grid_create(page, &(cop_layout_def){.columns = 4});
        for (size_t level = 0; level < 12; level++) {
            cop_button_def def = {.style = level == 5 ? COP_BUTTON_PRIMARY : COP_BUTTON_NORMAL,
                                  .on_press = play_level,
                                  .size.x = 52,
                                  .disabled = level > 5};
            cop_widget_printf(cop_button_create(levels, &def), "%zu", level + 1);
        }
    }
}

static void build(cop_node scene) {
    cop_node pages = add_pages(stage_hud(scene));
    add_scores(pages);
    add_settings(pages);
    add_islands(pages);
}

const example lists_example = {
    .name = "lists",
    .place = 320,
    .title = "Lists",
    .summary = "Lists, scroll views\nand pages",
    .hint = "Drag, fling, turn the wheel, or use the arrows, Page Down and End.",
    .build = build,
};
