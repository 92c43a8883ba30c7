/* The screen that is played: a battle with its HUD, and the menus for pausing and for losing. */
#include "battle.h"

#define LIFE_BONUS 10000
#define MENU_WIDTH 400.0f

static const cop_transition_def quickly = {.duration = 0.2f};

/* Lays a panel over the battle, and returns it. */
static cop_node open_panel(const battle *fight, const char *title, const cop_overlay_def *def) {
    cop_node overlay = cop_overlay_create(fight->engine, def);
    cop_backdrop_create(overlay, &(cop_backdrop_def){.color = cop_node_theme(overlay).scrim});
    cop_node panel = cop_panel_create(overlay, &(cop_panel_def){.title = title, .name = title});
    cop_node_pin(panel, NULL);
    cop_director_push(fight->engine, overlay, &quickly);
    return panel;
}

/* Returns its place among the best scores, or -1. */
static int keep_score(battle *fight) {
    record earlier = fight->entered;
    fight->entered = (record){fight->score, fight->won ? LAST_WAVE + 1 : fight->wave};
    return records_enter(fight->engine, earlier, fight->entered);
}

static void resume(cop_node node, void *user) {
    (void)user;
    if (cop_node_is_in_top_scene(node)) {
        cop_director_pop(cop_node_engine(node), &quickly);
    }
}

static void give_up(cop_node button, void *user) {
    keep_score(user);
    game_return_to_title(button, NULL);
}

static void pause_game(cop_node node, void *user) {
    battle *fight = user;
    if (!cop_node_is_in_top_scene(node) || fight->lives == 0 || fight->won) {
        return;
    }
    static const cop_menu_item items[] = {
        {"Resume", resume, COP_BUTTON_PRIMARY, "resume"},
        {"Options", game_open_options, .name = "options"},
        {"Give up", give_up, .name = "give up"},
    };
    cop_node panel = open_panel(fight, "Paused", NULL);
    cop_menu_create(
        panel, &(cop_menu_def){items, COUNT_OF(items), .on_cancel = resume, .user = fight, .size = {MENU_WIDTH, 0}});
    cop_control_listen(panel, &(cop_control_listener_def){.name = "pause", .on_press = resume});
}

/* A phone may hide the game without taking its focus. A hidden page may then be closed with no further word, so the
 * score is kept now, and not only at the game's end. */
static void hear_lifecycle(cop_node scene, const cop_event *event, void *user) {
    bool away = event->lifecycle == COP_LIFECYCLE_FOCUS_LOST || event->lifecycle == COP_LIFECYCLE_SUSPEND;
    if (away || event->lifecycle == COP_LIFECYCLE_DESTROY) {
        keep_score(user);
    }
    if (away) {
        pause_game(scene, user);
    }
}

static void try_again(cop_node button, void *user) {
    const battle *fight = user;
    game_show(play_create(cop_node_engine(button), fight->wave), COP_TRANSITION_BAR_WIPE);
}

static void lose(cop_node scene, const cop_event *event, void *user) {
    battle *fight = user;
    if (!cop_node_is_in_top_scene(scene)) {
        return;
    }
    static const cop_menu_item items[] = {
        {"Try this wave again", try_again, COP_BUTTON_PRIMARY, "again"},
        {"Back to the title", game_return_to_title, .name = "title"},
    };
    cop_music_play(event->engine, "sound/title.ogg", 2);
    cop_node panel = open_panel(fight, "Ship lost", &(cop_overlay_def){.update_beneath = true});
    records_show(panel, keep_score(fight));
    cop_menu_create(panel, &(cop_menu_def){items, COUNT_OF(items), .user = fight});
}

static void arrive_home(cop_node ship, void *user) {
    game_show(ending_create(cop_node_engine(ship), keep_score(user)), COP_TRANSITION_IRIS_OPEN);
}

/* The ship backs off for a run-up, and is gone. */
static void win(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    battle *fight = user;
    cop_music_stop(event->engine, 2);
    fight->score += LIFE_BONUS * fight->lives;
    cop_label_printf(effect_caption(fight, cop_node_position(fight->ship), GOLD), "%d for each ship", LIFE_BONUS);
    cop_vec2 away = battle_point(fight, (cop_vec2){SCREEN_WIDTH + 300, CENTER_Y});
    COP_RUN_ACTION(fight->ship, cop_rotate_to(0.6f, 0), cop_ease(COP_EASE_IN_BACK, cop_move_to(1.6f, away)),
                   cop_call(arrive_home, fight));
}

cop_node play_create(cop_engine engine, int wave) {
    cop_node scene = cop_scene_create(engine);
    battle *fight = battle_create(scene, wave, false);
    hud_create(fight, pause_game);
    cop_control_listen(scene, &(cop_control_listener_def){.name = "pause", .on_press = pause_game, .user = fight});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = hear_lifecycle, .user = fight});
    cop_listen(scene, &(cop_listener_def){.name = BATTLE_LOST, .fn = lose, .user = fight});
    cop_listen(scene, &(cop_listener_def){.name = BATTLE_WON, .fn = win, .user = fight});
    return scene;
}
