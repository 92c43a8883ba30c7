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

static void set_fullscreen(cop_engine engine, bool fullscreen) {
    cop_window_set_fullscreen(engine, fullscreen);
    cop_storage_set_bool(engine, FULLSCREEN_KEY, fullscreen);
}

static void change_fullscreen(cop_node toggle, void *user) {
    (void)user;
    set_fullscreen(cop_node_engine(toggle), cop_toggle_is_on(toggle));
}

static void hear_f11(cop_node root, const cop_event *event, void *user) {
    (void)root, (void)user;
    if (event->phase != COP_PHASE_BEGAN || event->key.code != COP_KEY_F11) {
        return;
    }
    cop_node screen = cop_director_find_scene(event->engine, SCREEN_NAME);
    if (COP_IS_NULL(screen)) {
        set_fullscreen(event->engine, !cop_window_is_fullscreen(event->engine));
    } else {
        cop_widget_press(cop_node_find(screen, FULLSCREEN_KEY));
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

static void add_settings(cop_node parent, const options_def *def) {
    cop_node column = cop_column_create(parent, &(cop_layout_def){.grow = 1, .focused = true});
    add_volume(column, COP_SOUND_GROUP_MUSIC, or_else(def->texts.music, "Music"));
    add_volume(column, COP_SOUND_GROUP_EFFECTS, or_else(def->texts.effects, "Effects"));
    cop_toggle_create(column, &(cop_toggle_def){.text = or_else(def->texts.fullscreen, "Full screen"),
                                                .on = cop_window_is_fullscreen(cop_node_engine(parent)),
                                                .on_change = change_fullscreen,
                                                .name = FULLSCREEN_KEY});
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
static cop_node add_body(cop_node panel, const options_def *def) {
    cop_vec2 room = cop_engine_design_size(cop_node_engine(panel));
    float gap = 1.5f * cop_node_theme(panel).padding;
    if (room.x > room.y || def->control_count == 0) {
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

    cop_node body = add_body(panel, def);
    add_settings(body, def);

    cop_node buttons = cop_row_create(panel, &(cop_layout_def){.justify = COP_PLACE_END});
    if (def->control_count > 0) {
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
    if (cop_storage_bool(engine, FULLSCREEN_KEY, false)) {
        cop_window_set_fullscreen(engine, true);
    }
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear_f11});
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
