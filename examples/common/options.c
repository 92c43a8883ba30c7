/* Builds the options screen from the widget kit, and keeps each choice in storage. */
#include "options.h"

#define SCREEN_NAME "options"
#define FULLSCREEN_KEY "options/fullscreen"
#define DEFAULT_VOLUME 0.8f
#define BINDING_EMS 9.0f

static const char *const volume_keys[] = {
    [COP_SOUND_GROUP_EFFECTS] = "options/effects",
    [COP_SOUND_GROUP_MUSIC] = "options/music",
};
static const cop_transition_def fade = {.duration = 0.15f};

static const char *or_else(const char *text, const char *english) {
    return text ? text : english;
}

static float stored_volume(cop_engine engine, int32_t group) {
    return cop_clamp((float)cop_storage_number(engine, volume_keys[group], DEFAULT_VOLUME), 0, 1);
}

/* Squared, because the ear hears ratios: half way along should sound about half as loud. */
static void apply_volumes(cop_engine engine) {
    float music = stored_volume(engine, COP_SOUND_GROUP_MUSIC);
    float effects = stored_volume(engine, COP_SOUND_GROUP_EFFECTS);
    cop_sound_group_set_volume(engine, COP_SOUND_GROUP_MUSIC, music * music);
    cop_sound_group_set_volume(engine, COP_SOUND_GROUP_EFFECTS, effects * effects);
    cop_sound_group_set_volume(engine, COP_SOUND_GROUP_INTERFACE, effects * effects);
}

/* A slider is named for its key in storage. */
static void change_volume(cop_node slider, void *user) {
    (void)user;
    cop_storage_set_number(cop_node_engine(slider), cop_node_name(slider), cop_slider_value(slider));
    apply_volumes(cop_node_engine(slider));
}

/* The system may refuse, so the switch goes back to how the window is, and moves only when that does. */
static void ask_for_fullscreen(cop_node toggle, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(toggle);
    cop_window_set_fullscreen(engine, cop_toggle_is_on(toggle));
    cop_toggle_set_on(toggle, cop_window_is_fullscreen(engine));
}

static void show_fullscreen(cop_node toggle, const cop_event *event, void *user) {
    (void)user;
    cop_toggle_set_on(toggle, cop_window_is_fullscreen(event->engine));
}

/* Only a change is stored. A game that is to start in full screen has a window at first, and in a browser it keeps that
 * until the player's first press. */
static void store_fullscreen(cop_node keeper, const cop_event *event, void *user) {
    (void)user;
    bool *was_fullscreen = cop_node_state(keeper);
    if (cop_window_is_fullscreen(event->engine) != *was_fullscreen) {
        *was_fullscreen = !*was_fullscreen;
        cop_storage_set_bool(event->engine, FULLSCREEN_KEY, *was_fullscreen);
    }
}

static void hear_f11(cop_node keeper, const cop_event *event, void *user) {
    (void)keeper, (void)user;
    if (event->phase == COP_PHASE_BEGAN && event->key.code == COP_KEY_F11) {
        cop_window_set_fullscreen(event->engine, !cop_window_is_fullscreen(event->engine));
    }
}

static void restore_fullscreen(cop_engine engine) {
    if (cop_storage_bool(engine, FULLSCREEN_KEY, false)) {
        cop_window_set_fullscreen(engine, true);
    }
    cop_node keeper = cop_node_create(cop_engine_root(engine), NULL);
    if (cop_node_add_state(keeper, sizeof(bool), NULL)) {
        cop_listen(keeper, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = store_fullscreen});
        cop_listen(keeper, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear_f11});
    }
}

static void reset_controls(cop_node button, void *user) {
    (void)user;
    cop_controls_reset(cop_node_engine(button));
}

static void leave(cop_node widget, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(widget);
    if (cop_node_is_in_top_scene(widget)) {
        cop_director_pop(engine, &fade);
    }
}

static void add_volume(cop_node column, int32_t group, const char *text) {
    cop_slider_create(column, &(cop_slider_def){.text = text,
                                                .value = stored_volume(cop_node_engine(column), group),
                                                .step = 0.05f,
                                                .on_change = change_volume,
                                                .name = volume_keys[group]});
}

static void add_fullscreen(cop_node column, const char *text) {
    bool on = cop_window_is_fullscreen(cop_node_engine(column));
    cop_node toggle = cop_toggle_create(
        column, &(cop_toggle_def){.text = text, .on = on, .on_change = ask_for_fullscreen, .name = FULLSCREEN_KEY});
    cop_listen(toggle, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = show_fullscreen});
}

static void add_settings(cop_node parent, const options_def *def) {
    cop_node column = cop_column_create(parent, &(cop_layout_def){.grow = 1, .focused = true});
    add_volume(column, COP_SOUND_GROUP_MUSIC, or_else(def->texts.music, "Music"));
    add_volume(column, COP_SOUND_GROUP_EFFECTS, or_else(def->texts.effects, "Effects"));
    add_fullscreen(column, or_else(def->texts.fullscreen, "Full screen"));
    if (def->add_rows) {
        def->add_rows(column, def->user);
    }
}

static void add_bindings(cop_node parent, const options_def *def) {
    cop_theme theme = cop_node_theme(parent);
    cop_node grid = cop_grid_create(parent, &(cop_layout_def){.columns = 3, .gap = theme.gap / 2});
    cop_node_set_theme(grid, &(cop_theme){.font_size = theme.note_size});
    const char *headings[] = {"", or_else(def->texts.keyboard, "Keyboard"), or_else(def->texts.gamepad, "Gamepad")};
    for (int i = 0; i < 3; i++) {
        cop_text_block_create(
            grid, &(cop_text_block_def){.text = headings[i], .color = theme.muted_text, .align = COP_ALIGN_CENTER});
    }
    for (size_t i = 0; i < def->control_count; i++) {
        cop_text_block_create(grid, &(cop_text_block_def){.text = def->controls[i].text});
        cop_binding_button_def button = {.control = def->controls[i].name,
                                         .prompt = def->texts.prompt,
                                         .name_of = def->name_of,
                                         .user = def->user,
                                         .name = def->controls[i].name,
                                         .size = {BINDING_EMS * theme.note_size, 0}};
        cop_binding_button_create(grid, &button);
        button.device = COP_DEVICE_GAMEPAD;
        button.name = NULL;
        cop_binding_button_create(grid, &button);
    }
}

/* The settings and the bindings lie side by side if the game is wide, and otherwise one over the other, scrolling. */
static cop_node add_body(cop_node panel, bool has_bindings) {
    cop_vec2 room = cop_engine_design_size(cop_node_engine(panel));
    float gap = 1.5f * cop_node_theme(panel).padding;
    if (room.x > room.y || !has_bindings) {
        return cop_row_create(panel, &(cop_layout_def){.gap = gap, .align = COP_PLACE_STRETCH});
    }
    return cop_scroll_view_create(panel, &(cop_scroll_view_def){.gap = gap, .size = {0, 0.6f * room.y}});
}

static cop_node build(cop_engine engine, const options_def *def) {
    cop_node screen = cop_overlay_create(engine, NULL);
    cop_node_set_name(screen, SCREEN_NAME);
    cop_node_set_theme(screen, def->theme);
    cop_backdrop_create(screen, &(cop_backdrop_def){.color = cop_node_theme(screen).scrim});
    cop_node panel =
        cop_panel_create(screen, &(cop_panel_def){.title = or_else(def->texts.title, "Options"), .on_cancel = leave});
    cop_node_pin(panel, NULL);

    bool has_bindings = def->control_count > 0 && options_offer_bindings(engine);
    cop_node body = add_body(panel, has_bindings);
    add_settings(body, def);

    cop_node buttons = cop_row_create(panel, &(cop_layout_def){.justify = COP_PLACE_END});
    if (has_bindings) {
        add_bindings(body, def);
        cop_button_create(buttons, &(cop_button_def){.text = or_else(def->texts.reset, "Reset controls"),
                                                     .on_press = reset_controls,
                                                     .name = "options/reset"});
    }
    cop_button_create(buttons, &(cop_button_def){.text = or_else(def->texts.back, "Back"),
                                                 .style = COP_BUTTON_PRIMARY,
                                                 .on_press = leave,
                                                 .name = "options/back"});
    return screen;
}

void options_restore(cop_engine engine) {
    apply_volumes(engine);
    cop_controls_remember(engine);
    restore_fullscreen(engine);
}

bool options_offer_bindings(cop_engine engine) {
    return !cop_window_is_touch_screen(engine) || cop_controls_last_device(engine) != COP_DEVICE_TOUCH;
}

cop_node options_open(cop_engine engine, const options_def *def) {
    cop_node screen = build(engine, def);
    cop_director_push(engine, screen, &fade);
    return screen;
}

void options_rebuild(cop_engine engine, const options_def *def) {
    cop_node old = cop_director_find_scene(engine, SCREEN_NAME);
    if (COP_IS_NULL(old)) {
        return;
    }
    cop_node screen = build(engine, def);
    cop_node focus = cop_ui_focused_widget(engine);
    if (!COP_IS_NULL(focus) && *cop_node_name(focus)) {
        cop_node same = cop_node_find(screen, cop_node_name(focus));
        cop_widget_focus(COP_IS_NULL(same) ? screen : same);
    }
    cop_director_replace_scene(engine, old, screen, NULL);
}
