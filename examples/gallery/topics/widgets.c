/* Every everyday widget, in the default theme and in others. */
#include "../gallery.h"

static const char *const themes[] = {"Night", "Day", "Ember", "Mirrored"};
static const char *const levels[] = {"Easy", "Normal", "Hard"};

typedef struct options {
    int32_t theme, level;
    float music, lives;
    bool shake, subtitles;
} options;

static const options defaults = {.level = 1, .music = 0.7f, .lives = 3, .shake = true};

/* The widgets hold what the visitor is trying out, and `applied` what Cancel goes back to. */
typedef struct form {
    cop_node theme, level, music, lives, shake, subtitles, meter;
    options applied;
} form;

static void preview(cop_node widget, void *user) {
    const form *self = user;
    const cop_theme looks[] = {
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
    cop_node_set_theme(stage_hud(widget), &looks[cop_chooser_selected(self->theme)]);
    cop_progress_bar_set_value(self->meter, cop_slider_value(self->music));
}

/* A setter calls no callback, so this previews by itself. */
static void show_options(form *self, options shown) {
    cop_chooser_set_selected(self->theme, shown.theme);
    cop_radio_group_set_selected(self->level, shown.level);
    cop_slider_set_value(self->music, shown.music);
    cop_slider_set_value(self->lives, shown.lives);
    cop_toggle_set_on(self->shake, shown.shake);
    cop_toggle_set_on(self->subtitles, shown.subtitles);
    preview(self->theme, self);
}

static void reset(cop_node button, void *user) {
    (void)button;
    show_options(user, defaults);
}

static void cancel(cop_node button, void *user) {
    (void)button;
    form *self = user;
    show_options(self, self->applied);
}

static void apply(cop_node button, void *user) {
    form *self = user;
    self->applied = (options){
        .theme = cop_chooser_selected(self->theme),
        .level = cop_radio_group_selected(self->level),
        .music = cop_slider_value(self->music),
        .lives = cop_slider_value(self->lives),
        .shake = cop_toggle_is_on(self->shake),
        .subtitles = cop_toggle_is_on(self->subtitles),
    };
    announce(button, "Applied");
}

static void add_options(cop_node pages, form *self) {
    cop_node panel = cop_panel_create(pages, &(cop_panel_def){.title = "Options", .grow = 1, .focused = true});
    cop_node view = cop_scroll_view_create(panel, &(cop_scroll_view_def){.grow = 1});
    self->theme = cop_chooser_create(view, &(cop_chooser_def){"Theme", themes, COUNT_OF(themes), .on_change = preview,
                                                              .user = self, .name = "theme"});
    self->music = cop_slider_create(
        view, &(cop_slider_def){"Music", .show_value = true, .on_change = preview, .user = self, .name = "music"});
    self->lives =
        cop_slider_create(view, &(cop_slider_def){"Lives", 1, .min = 1, .max = 7, .step = 1, .show_value = true});
    self->shake = cop_toggle_create(view, &(cop_toggle_def){"Screen shake", .name = "shake"});
    self->subtitles = cop_toggle_create(view, &(cop_toggle_def){"Subtitles"});
    cop_toggle_create(view, &(cop_toggle_def){"Cloud saves", .on = true, .disabled = true});
    self->level = cop_radio_group_create(view, &(cop_radio_group_def){levels, COUNT_OF(levels), .horizontal = true});

    cop_node row = cop_row_create(panel, NULL);
    cop_button_create(row,
                      &(cop_button_def){"Reset", .style = COP_BUTTON_FLAT, .on_press = reset, self, .name = "reset"});
    cop_spacer_create(row);
    cop_button_create(row, &(cop_button_def){"Cancel", .on_press = cancel, self, .name = "cancel"});
    cop_button_create(
        row, &(cop_button_def){"Apply", .style = COP_BUTTON_PRIMARY, .on_press = apply, self, .name = "apply"});
}

static void erase(cop_node button, void *user) {
    (void)user;
    static const char *const fields[] = {"name", "motto", "password"};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        cop_widget_set_text(cop_node_find(stage_hud(button), fields[i]), "");
    }
    announce(button, "Erased");
}

static void ask_to_erase(cop_node button, void *user) {
    (void)user;
    static const cop_menu_item buttons[] = {{"Keep it"}, {"Erase", erase, COP_BUTTON_DANGER, .name = "confirm"}};
    cop_dialog_create(stage_hud(button), &(cop_dialog_def){.title = "Erase the profile?",
                                                           .text = "Its name, motto and password will be lost.",
                                                           .buttons = buttons,
                                                           .button_count = COUNT_OF(buttons)});
}

static void toggle_favorite(cop_node button, void *user) {
    (void)user;
    bool *favorite = cop_node_state(button);
    *favorite = !*favorite;
    cop_button_set_style(button, *favorite ? COP_BUTTON_PRIMARY : COP_BUTTON_NORMAL);
}

static void thank(cop_node button, void *user) {
    (void)user;
    announce(button, "Thank you");
}

static void ask_to_rate(cop_node button, void *user) {
    (void)user;
    static const cop_menu_item buttons[] = {{"Not now"}, {"Rate", thank, COP_BUTTON_PRIMARY}};
    cop_node dialog = cop_dialog_create(
        stage_hud(button), &(cop_dialog_def){"Rate Coco", .buttons = buttons, .button_count = COUNT_OF(buttons)});
    cop_slider_create(cop_dialog_content(dialog),
                      &(cop_slider_def){"Stars", 4, .min = 1, .max = 5, .step = 1, .show_value = true});
}

static void add_profile(cop_node pages, form *self) {
    cop_node panel = cop_panel_create(pages, &(cop_panel_def){.title = "Profile", .grow = 1});
    cop_node view = cop_scroll_view_create(panel, &(cop_scroll_view_def){.grow = 1});
    cop_text_field_create(view, &(cop_text_field_def){"Coco the Brave", "Your name", .max_length = 40, .name = "name"});
    cop_text_field_create(view, &(cop_text_field_def){.placeholder = "Your motto", .name = "motto"});
    cop_text_block_create(view,
                          &(cop_text_block_def){"A box is a character that no font here has.", COP_TEXT_ROLE_NOTE});
    cop_text_field_create(view,
                          &(cop_text_field_def){"coconut", .label = "Password", .password = true, .name = "password"});
    cop_toggle_create(view, &(cop_toggle_def){"Remember me", .on = true, .check_box = true});
    cop_toggle_create(view, &(cop_toggle_def){"Send me news", .check_box = true});
    self->meter = cop_progress_bar_create(view, &(cop_progress_bar_def){"Music", .color = TEAL, .name = "meter"});
    cop_progress_bar_create(view, &(cop_progress_bar_def){"Syncing", .busy = true});

    cop_node row = cop_row_create(panel, NULL);
    cop_button_def star = {.icon.image = "star.png", .tint_icon = true, .on_press = toggle_favorite};
    cop_node favorite = cop_button_create(row, &star);
    cop_widget_set_enabled(favorite, cop_node_add_state(favorite, sizeof(bool), NULL) != NULL);
    cop_button_create(row, &(cop_button_def){"Rate", star.icon, .tint_icon = true, .on_press = ask_to_rate, .grow = 1});
    cop_button_create(row, &(cop_button_def){"Erase", .style = COP_BUTTON_DANGER, .on_press = ask_to_erase,
                                             .name = "erase", .grow = 1});
}

static void welcome(cop_node button, void *user) {
    (void)user;
    announce(button, "Welcome back");
}

static void show_credits(cop_node button, void *user) {
    (void)user;
    static const cop_menu_item buttons[] = {{"Close"}};
    cop_dialog_create(stage_hud(button), &(cop_dialog_def){"Credits", "Starring Coco.", buttons, COUNT_OF(buttons)});
}

static void add_menu(cop_node pages) {
    static const cop_menu_item items[] = {
        {"Continue", welcome, COP_BUTTON_PRIMARY},
        {"New game", ask_to_erase},
        {"Online", .disabled = true},
        {"Credits", show_credits},
    };
    cop_node panel = cop_panel_create(pages, &(cop_panel_def){.title = "Menu"});
    cop_node view = cop_scroll_view_create(panel, &(cop_scroll_view_def){.grow = 1});
    cop_menu_create(view, &(cop_menu_def){items, COUNT_OF(items)});
    cop_node faders = cop_row_create(view, &(cop_layout_def){.align = COP_PLACE_STRETCH, .grow = 1});
    for (int i = 0; i < 3; i++) {
        cop_slider_create(faders, &(cop_slider_def){.value = 0.8f - 0.25f * (float)i, .vertical = true, .grow = 1});
    }
}

static void build(cop_node scene) {
    form *self = cop_node_add_state(scene, sizeof *self, NULL);
    if (!self) {
        return;
    }
    cop_node pages = add_pages(stage_hud(scene));
    add_options(pages, self);
    add_profile(pages, self);
    add_menu(pages);
    self->applied = defaults;
    show_options(self, defaults);
}

const example widgets_example = {
    .name = "widgets",
    .place = 300,
    .title = "Widgets",
    .summary = "Buttons, sliders, fields,\nmenus and dialogs",
    .hint = "Use the mouse, a finger, a gamepad, or the arrows, Tab and Enter.",
    .build = build,
};
