/* The title screen: the logo over a battle that the autopilot fights. */
#include "battle.h"

#define LOGO_SIZE ((cop_vec2){799, 170})
#define LOGO_Y 160.0f

static void start_playing(cop_node scene, const cop_event *event, void *user) {
    (void)scene, (void)user;
    command given = controls_command(event);
    bool start_button = given == COMMAND_PAUSE && event->type == COP_EVENT_GAMEPAD_BUTTON;
    if (given == COMMAND_CONFIRM || start_button || event->type == COP_EVENT_TAP) {
        game_show(play_create(event->engine));
    }
}

static void restart_when_lost(cop_node scene, float seconds, void *user) {
    (void)seconds;
    const battle *fight = user;
    /* The demo runs on while it fades out, and must not call off a game that has just begun. */
    if (fight->lost && game_is_on_top(scene)) {
        game_show(title_create(fight->engine));
    }
}

static void add_logo(cop_node scene) {
    cop_node logo = cop_sprite_create(
        scene,
        &(cop_sprite_def){.image = "logo.png", .name = "logo", .position = {CENTER_X, -LOGO_Y}, .size = LOGO_SIZE});
    COP_RUN_ACTION(logo, cop_ease(COP_EASE_OUT_BACK, cop_move_to(0.9f, (cop_vec2){CENTER_X, LOGO_Y})),
                   COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(2, (cop_vec2){0, 8})))));
}

static void add_instructions(cop_node scene) {
    cop_node prompt = cop_label_create(
        scene, &(cop_label_def){.text = "PRESS ENTER OR TAP TO PLAY", .position = {CENTER_X, 640}, .font_size = 32});
    COP_RUN_ACTION(prompt, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_SINE, cop_fade_to(0.625f, 0.35f)))));
    cop_label_create(scene, &(cop_label_def){
                                .text = "ARROWS or WASD: fly     SPACE: fire     ESC: pause     F11: full screen",
                                .position = {CENTER_X, 684},
                                .font_size = 19,
                                .tint = MIST,
                            });
}

cop_node title_create(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    battle *fight = battle_create(scene, true);
    cop_schedule_update(scene, &(cop_update_def){.fn = restart_when_lost, .user = fight});
    add_logo(scene);
    add_instructions(scene);
    controls_listen(scene, start_playing);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = start_playing});
    return scene;
}
