/* Starts the game: its controls, its look, the sounds of its menus and its options. */
#include "game.h"

#include "common/options.h"
#include "common/save_warning.h"

#define SCREEN_NAME "screen"

static const cop_control_def controls[] = {
    {.name = "up", .keys = {COP_KEY_UP, COP_KEY_W}, .buttons = {COP_BIND_LEFT_STICK_UP, COP_BIND_DPAD_UP}},
    {.name = "down", .keys = {COP_KEY_DOWN, COP_KEY_S}, .buttons = {COP_BIND_LEFT_STICK_DOWN, COP_BIND_DPAD_DOWN}},
    {.name = "left", .keys = {COP_KEY_LEFT, COP_KEY_A}, .buttons = {COP_BIND_LEFT_STICK_LEFT, COP_BIND_DPAD_LEFT}},
    {.name = "right", .keys = {COP_KEY_RIGHT, COP_KEY_D}, .buttons = {COP_BIND_LEFT_STICK_RIGHT, COP_BIND_DPAD_RIGHT}},
    {.name = "fire", .keys = {COP_KEY_SPACE}, .buttons = {COP_BIND_SOUTH, COP_BIND_RIGHT_TRIGGER, COP_BIND_MOUSE_LEFT}},
    {.name = "pause", .keys = {COP_KEY_P, COP_KEY_ESCAPE}, .buttons = {COP_BIND_START}},
};

static const options_control control_texts[] = {
    {"up", "Up"}, {"down", "Down"}, {"left", "Left"}, {"right", "Right"}, {"fire", "Fire"}, {"pause", "Pause"},
};

static void set_look(cop_engine engine) {
    cop_font bold = cop_font_create(engine, &(cop_font_def){.bold = true});
    cop_font slanted = cop_font_create(engine, &(cop_font_def){.bold = true, .italic = true});
    cop_font_set_default(engine, slanted);
    const cop_theme theme = {
        .font = bold,
        .heading_font = slanted,
        .accent = CYAN,
        .focus = GOLD,
        .muted_text = MIST,
        .panel = {17, 16, 52, 240},
        .control = {46, 44, 112, 235},
        .border = {130, 140, 255, 90},
        .scrim = {7, 7, 30, 170},
    };
    cop_ui_set_theme(engine, &theme);
    cop_font_release(bold);
    cop_font_release(slanted);
}

static void click(cop_node widget, cop_feedback feedback, void *user) {
    (void)user;
    const char *file = feedback == COP_FEEDBACK_PRESS ? "sound/choose.ogg" : "sound/move.ogg";
    cop_sound_play_with(cop_node_engine(widget),
                        &(cop_sound_play_def){.file = file, .group = COP_SOUND_GROUP_INTERFACE});
}

static void start(cop_engine engine, void *user) {
    (void)user;
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        cop_control_define(engine, &controls[i]);
    }
    options_restore(engine);
    save_warning_start(engine, NULL);
    set_look(engine);
    cop_ui_set_feedback(engine, click, NULL, NULL);
    game_show(title_create(engine), COP_TRANSITION_FADE);
}

cop_engine_def game_def(void) {
    return (cop_engine_def){
        .title = "Starwake",
        .save_name = "Starwake",
        .assets = EXAMPLE_ASSETS,
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .fit = COP_FIT_EXPAND,
        .inspector = true,
        .on_start = start,
    };
}

void game_show(cop_node scene, cop_transition_type transition) {
    cop_engine engine = cop_node_engine(scene);
    cop_node shown = cop_director_find_scene(engine, SCREEN_NAME);
    cop_node_set_name(scene, SCREEN_NAME);
    if (COP_IS_NULL(shown)) {
        cop_director_push(engine, scene, NULL);
    } else {
        cop_transition_def def = {.type = transition, .duration = 0.7f, .color = NIGHT, .softness = 120};
        cop_director_replace_scene(engine, shown, scene, &def);
    }
}

void game_return_to_title(cop_node button, void *user) {
    (void)user;
    game_show(title_create(cop_node_engine(button)), COP_TRANSITION_FADE);
}

/* A switch is named for its key in storage. */
static void store_switch(cop_node toggle, void *user) {
    (void)user;
    cop_storage_set_bool(cop_node_engine(toggle), cop_node_name(toggle), cop_toggle_is_on(toggle));
    cop_emit(cop_node_engine(toggle), OPTIONS_CHANGED, NULL);
}

static void add_switch(cop_node column, const char *text, const char *key) {
    bool on = cop_storage_bool(cop_node_engine(column), key, true);
    cop_toggle_create(column, &(cop_toggle_def){.text = text, .on = on, .on_change = store_switch, .name = key});
}

static void add_switches(cop_node column, void *user) {
    (void)user;
    add_switch(column, "Lens effects", OPTION_LENS);
    add_switch(column, "Screen shake", OPTION_SHAKE);
}

void game_open_options(cop_node button, void *user) {
    (void)user;
    options_def def = {.controls = control_texts, .control_count = COUNT_OF(control_texts), .add_rows = add_switches};
    options_open(cop_node_engine(button), &def);
}
