/* Every everyday widget, in the default theme and in others. */
#include "../gallery.h"

static const char *const themes[] = {"Night", "Day", "Ember", "Mirrored"};

static void change_theme(cop_node chooser, void *user) {
    (void)user;
    cop_theme looks[] = {
        {0},
        cop_theme_light(),
        {.accent = CORAL,
         .panel = {0x33, 0x20, 0x24},
         .control = {0x58, 0x37, 0x3a},
         .field = {0x20, 0x13, 0x17},
         .muted_text = {0xc9, 0xa4, 0x9e},
         .radius = COP_UI_NONE},
        {.accent = TEAL, .direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT},
    };
    cop_theme *theme = &looks[cop_chooser_selected(chooser)];
    theme->font_size = 21;
    cop_node_set_theme(cop_node_scene(chooser), theme);
}

static void show_volume(cop_node slider, void *user) {
    (void)user;
    cop_progress_bar_set_value(cop_node_find(cop_node_scene(slider), "meter"), cop_slider_value(slider));
}

static void ask_to_erase(cop_node button, void *user) {
    (void)user;
    static const cop_menu_item buttons[] = {{.text = "Keep it"}, {.text = "Erase", .style = COP_BUTTON_DANGER}};
    cop_dialog_create(cop_node_scene(button),
                      &(cop_dialog_def){.title = "Erase the saved game?",
                                        .text = "Twelve islands and 340 coconuts will be lost. This cannot be undone.",
                                        .buttons = buttons,
                                        .button_count = COUNT_OF(buttons)});
}

static void add_options(cop_node parent) {
    static const char *const levels[] = {"Easy", "Normal", "Hard"};
    cop_node panel = cop_panel_create(parent, &(cop_panel_def){.title = "Options", .grow = 1, .focused = true});
    cop_chooser_create(panel, &(cop_chooser_def){"Theme", themes, COUNT_OF(themes), .on_change = change_theme});
    cop_slider_create(panel, &(cop_slider_def){"Music", 0.7f, .show_value = true, .on_change = show_volume});
    cop_slider_create(panel, &(cop_slider_def){"Lives", 3, .min = 1, .max = 7, .step = 1, .show_value = true});
    cop_toggle_create(panel, &(cop_toggle_def){"Screen shake", .on = true});
    cop_toggle_create(panel, &(cop_toggle_def){"Subtitles"});
    cop_toggle_create(panel, &(cop_toggle_def){"Cloud saves", .on = true, .disabled = true});
    cop_radio_group_create(panel, &(cop_radio_group_def){levels, COUNT_OF(levels), .selected = 1, .horizontal = true});
    cop_spacer_create(panel);
    cop_node row = cop_row_create(panel, NULL);
    cop_button_create(row, &(cop_button_def){"Reset", .style = COP_BUTTON_FLAT});
    cop_spacer_create(row);
    cop_button_create(row, &(cop_button_def){"Cancel"});
    cop_button_create(row, &(cop_button_def){"Apply", .style = COP_BUTTON_PRIMARY});
}

static void add_profile(cop_node parent) {
    cop_node panel = cop_panel_create(parent, &(cop_panel_def){.title = "Profile", .grow = 1});
    cop_text_field_create(panel, &(cop_text_field_def){"Coco the Brave", "Your name", .max_length = 40});
    cop_text_field_create(panel, &(cop_text_field_def){.placeholder = "Your motto"});
    cop_text_field_create(panel, &(cop_text_field_def){"coconut", .label = "Password", .password = true});
    cop_toggle_create(panel, &(cop_toggle_def){"Remember me", .on = true, .check_box = true});
    cop_toggle_create(panel, &(cop_toggle_def){"Send me news", .check_box = true});
    cop_progress_bar_create(panel, &(cop_progress_bar_def){"Level", 0.7f, .color = TEAL, .name = "meter"});
    cop_progress_bar_create(panel, &(cop_progress_bar_def){"Syncing", .busy = true});
    cop_spacer_create(panel);
    cop_node row = cop_row_create(panel, NULL);
    cop_button_create(row, &(cop_button_def){.icon.image = "star.png", .tint_icon = true});
    cop_button_create(row, &(cop_button_def){"Rate", .icon.image = "star.png", .tint_icon = true, .grow = 1});
    cop_button_create(row, &(cop_button_def){"Erase", .style = COP_BUTTON_DANGER, .on_press = ask_to_erase, .grow = 1});
}

static void add_menu(cop_node parent) {
    static const cop_menu_item items[] = {
        {.text = "Continue", .style = COP_BUTTON_PRIMARY},
        {.text = "New game", .on_press = ask_to_erase},
        {.text = "Online", .disabled = true},
        {.text = "Credits"},
    };
    cop_node panel = cop_panel_create(parent, &(cop_panel_def){.title = "Menu"});
    cop_menu_create(panel, &(cop_menu_def){items, COUNT_OF(items)});
    cop_node faders = cop_row_create(panel, &(cop_layout_def){.align = COP_PLACE_STRETCH, .grow = 1});
    for (int i = 0; i < 3; i++) {
        cop_slider_create(faders, &(cop_slider_def){.value = 0.8f - 0.25f * (float)i, .vertical = true, .grow = 1});
    }
}

static void build(cop_node scene) {
    cop_node_set_theme(scene, &(cop_theme){.font_size = 21});
    cop_node row = cop_row_create(scene, &(cop_layout_def){.gap = GAP, .align = COP_PLACE_STRETCH});
    cop_node_pin(
        row,
        &(cop_pin_def){.margin = MARGIN, .insets.top = HEADER_HEIGHT - MARGIN, .stretch_x = true, .stretch_y = true});
    add_options(row);
    add_profile(row);
    add_menu(row);
}

const example widgets_example = {
    .name = "widgets",
    .place = 300,
    .title = "Widgets",
    .summary = "Buttons, sliders, fields,\nmenus and dialogs",
    .hint = "Use the mouse, a finger, a gamepad, or the arrows, Tab and Enter.",
    .build = build,
};
