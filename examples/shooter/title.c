/* The title screen: the logo and a menu, over a battle that the autopilot flies. */
#include "battle.h"

#define MARGIN 28.0f

static void start_at(cop_node button, int wave) {
    game_show(play_create(cop_node_engine(button), wave), COP_TRANSITION_BAR_WIPE);
}

static void start_afresh(cop_node button, void *user) {
    (void)user;
    start_at(button, 1);
}

static void carry_on(cop_node button, void *user) {
    (void)user;
    start_at(button, records_wave(cop_node_engine(button)));
}

static void show_records(cop_node button, void *user) {
    (void)user;
    static const cop_menu_item back = {"Back", .style = COP_BUTTON_PRIMARY};
    cop_node hud = cop_node_parent(cop_node_parent(button));
    cop_node dialog =
        cop_dialog_create(hud, &(cop_dialog_def){.title = "Best scores", .buttons = &back, .button_count = 1});
    records_show(cop_dialog_content(dialog), -1);
}

static void quit(cop_node button, void *user) {
    (void)user;
    cop_engine_quit(cop_node_engine(button));
}

static void add_menu(cop_node hud) {
    cop_node row = cop_row_create(hud, &(cop_layout_def){.focused = true});
    cop_node_pin(row, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM, .margin = 2.6f * MARGIN});
    cop_vec2 size = {200, 0};
    cop_button_create(row, &(cop_button_def){"Play", .style = COP_BUTTON_PRIMARY, .on_press = start_afresh,
                                             .size = size, .name = "play"});
    int wave = records_wave(cop_node_engine(hud));
    if (wave > 1) {
        cop_node button =
            cop_button_create(row, &(cop_button_def){.on_press = carry_on, .size = size, .name = "continue"});
        cop_widget_printf(button, "From wave %d", wave);
    }
    cop_button_create(row, &(cop_button_def){"Best scores", .on_press = show_records, .size = size, .name = "scores"});
    cop_button_create(row,
                      &(cop_button_def){"Options", .on_press = game_open_options, .size = size, .name = "options"});
    cop_button_create(row, &(cop_button_def){"Quit", .on_press = quit, .size = size, .name = "quit"});
}

/* It names the player's own bindings, on the device that they last used. */
static void write_hint(cop_node hint) {
    cop_engine engine = cop_node_engine(hint);
    cop_device device = cop_controls_last_device(engine);
    if (device == COP_DEVICE_TOUCH) {
        cop_label_set_text(hint, "Your left thumb flies, and your right thumb fires");
        return;
    }
    const char *fire = cop_binding_name(engine, cop_control_binding(engine, "fire", device, 0));
    const char *pause = cop_binding_name(engine, cop_control_binding(engine, "pause", device, 0));
    cop_label_printf(hint, "Nine waves lie between you and home.   Fire: %s   Pause: %s", fire, pause);
}

static void rewrite_hint(cop_node hint, const cop_event *event, void *user) {
    (void)event, (void)user;
    write_hint(hint);
}

cop_node title_create(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    battle *fight = battle_create(scene, WAVES_A_SECTOR, true);
    autopilot_start(fight);
    cop_music_play(engine, "sound/title.ogg", 1);

    cop_node hud = cop_camera_hud(fight->camera);
    cop_node logo = cop_sprite_create(hud, &(cop_sprite_def){.image = "logo.png", .name = "logo"});
    cop_node_pin(logo, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = 2 * MARGIN});
    COP_RUN_ACTION(logo, COP_FOREVER(cop_delay(4), cop_flash(0.8f, cop_color_with_alpha(WHITE, 0.5f))));
    add_menu(hud);

    cop_node hint = cop_label_create(
        hud, &(cop_label_def){.name = "hint", .font_size = 19, .color = MIST, .shadow_offset = {0, 2}});
    cop_node_pin(hint, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM, .margin = MARGIN});
    write_hint(hint);
    cop_listen(hint, &(cop_listener_def){.name = COP_CONTROLS_CHANGED, .fn = rewrite_hint});
    return scene;
}
