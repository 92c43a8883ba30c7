/* The ending: the ship comes home to fireworks. */
#include "battle.h"

static const cop_particle_settings firework = {
    .burst = 120,
    .lifetime = {1.3f, 0.4f},
    .angle = {0, 180},
    .speed = {280, 170},
    .gravity = {0, 60},
    .drag = 2.4f,
    .start_size = {64, 16},
    .end_size = {20},
    .aspect = 0.22f,
    .aligned = true,
    .blend = COP_BLEND_ADD,
};

static void set_off_firework(cop_node layer, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_engine engine = cop_node_engine(layer);
    cop_vec2 position = cop_random_point(engine, (cop_rect){60, 80, 600, 340});
    cop_color color = cop_color_hsv(cop_random_float(engine, 0, 360), 0.55f, 1);
    cop_emitter_create(layer, &(cop_emitter_def){.settings = &firework,
                                                 .sheet_file = SHEET,
                                                 .frame = "glow",
                                                 .position = position,
                                                 .tint = color,
                                                 .destroy_when_done = true});
    cop_sound_play_with(engine,
                        &(cop_sound_play_def){.file = "sound/burst.ogg", COP_VOLUME(0.25f), .pitch_variance = 0.3f});
}

static void add_homecoming(cop_node scene) {
    cop_node_set_visible(cop_node_find(sky_create(scene, 0), "planet"), false);
    cop_sprite_create(scene, &(cop_sprite_def){.image = "planet.png", .position = {260, 760}, .scale = {1.2f, 1.2f}});
    cop_schedule_timer(cop_node_create(scene, NULL), &(cop_timer_def){.fn = set_off_firework, .interval = 0.45f});

    cop_node ship = ship_create_hull(scene, (cop_vec2){-400, 120});
    COP_RUN_ACTION(ship, cop_ease(COP_EASE_OUT_CUBIC, cop_move_to(3, (cop_vec2){400, 300})),
                   COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(2, (cop_vec2){0, 24})))));
}

cop_node ending_create(cop_engine engine, int place) {
    cop_node scene = cop_scene_create(engine);
    cop_music_play(engine, "sound/home.ogg", 1);
    add_homecoming(scene);

    cop_node panel = cop_panel_create(scene, &(cop_panel_def){.name = "ending"});
    cop_node_pin(panel, &(cop_pin_def){.at = COP_ANCHOR_RIGHT, .margin = 90});
    cop_label_create(panel, &(cop_label_def){.text = "Home at last", .font_size = 56, .color = GOLD});
    cop_label_create(
        panel,
        &(cop_label_def){
            .text = "The last warden is dust, and the lanes between the stars are open again. Thank you for flying.",
            .font_size = 21,
            .align = COP_ALIGN_CENTER,
            .wrap_width = 400,
            .reveal_rate = 36,
        });
    records_show(panel, place);
    cop_button_create(panel, &(cop_button_def){"Back to the title", .style = COP_BUTTON_PRIMARY,
                                               .on_press = game_return_to_title, .name = "title", .focused = true});
    return scene;
}
