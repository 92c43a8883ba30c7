/* The screen on which a person plays, with its pause and game-over menus. */
#include "battle.h"
#include "menu.h"

static void play_again(cop_engine engine) {
    game_show(play_create(engine));
}

static void quit_to_title(cop_engine engine) {
    game_show(title_create(engine));
}

static const menu_def pause_menu = {
    .heading = "PAUSED",
    .color = 0x6eebff,
    .items = {{"RESUME", menu_close}, {"QUIT TO TITLE", quit_to_title}},
    .escape = menu_close,
};

static const menu_def game_over_menu = {
    .heading = "GAME OVER",
    .color = 0xff558c,
    .items = {{"PLAY AGAIN", play_again}, {"QUIT TO TITLE", quit_to_title}},
    .escape = quit_to_title,
    .update_beneath = true,
};

static void pause_game(cop_node node) {
    if (game_is_on_top(node)) {
        menu_open(cop_node_engine(node), &pause_menu);
    }
}

/* Polled, so that a defeat in the very frame of a pause still ends the game once it is resumed. */
static void end_when_lost(cop_node scene, float seconds, void *user) {
    (void)seconds;
    const battle *fight = user;
    if (fight->lost && game_is_on_top(scene)) {
        bool best = fight->score > 0 && fight->score == game_best_score(fight->engine);
        cop_node detail = menu_open(fight->engine, &game_over_menu);
        cop_label_printf(detail, "%s %d", best ? "BEST SCORE" : "SCORE", fight->score);
    }
}

static void on_command(cop_node scene, const cop_event *event, void *user) {
    (void)user;
    if (controls_command(event) == COMMAND_PAUSE) {
        pause_game(scene);
    }
}

static void on_lifecycle(cop_node scene, const cop_event *event, void *user) {
    (void)user;
    if (event->lifecycle == COP_LIFECYCLE_FOCUS_LOST || event->lifecycle == COP_LIFECYCLE_SUSPEND) {
        pause_game(scene);
    }
}

static void on_pause_button(cop_node button, const cop_event *event, void *user) {
    (void)event, (void)user;
    pause_game(button);
}

cop_node play_create(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    battle *fight = battle_create(scene, false);
    cop_schedule_update(scene, &(cop_update_def){.fn = end_when_lost, .user = fight});
    cop_node button = cop_sprite_create(
        scene, &(cop_sprite_def){
                   .image = "pause.png", .name = "pause", .position = {SCREEN_WIDTH - 48, 42}, .size = {56, 56}});
    cop_listen(button, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = on_pause_button, .hit_test = true});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = on_lifecycle});
    controls_listen(scene, on_command);
    return scene;
}
