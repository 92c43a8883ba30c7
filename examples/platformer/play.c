/* The screen on which people play a level. */
#include "controls.h"
#include "game.h"
#include "hud.h"

typedef struct play {
    trip so_far;
    level *level;
    cop_action cheering; /* The wait for the results. Null until the level is finished. */
} play;

static void show_results(cop_node scene, void *user) {
    (void)scene;
    const play *self = user;
    trip onward = self->so_far;
    onward.level++;
    onward.coins += level_coins(self->level);
    onward.coins_to_find += self->level->coins_to_find;
    onward.seconds += self->level->seconds;
    results_open(self->level, onward);
}

/* A player who is alone has the keys and the gamepad of both. */
static hero_intent either(hero_intent a, hero_intent b) {
    return (hero_intent){cop_clamp(a.run + b.run, -1, 1), a.jump || b.jump, a.drop || b.drop};
}

static void step(cop_node scene, float seconds, void *user) {
    (void)seconds;
    play *self = user;
    level *in = self->level;
    cop_engine engine = cop_node_engine(scene);
    if (in->hero_count == 1) {
        in->heroes[0]->intent = either(controls_read(engine, 0), controls_read(engine, 1));
    } else {
        in->heroes[0]->intent = controls_read(engine, 0);
        in->heroes[1]->intent = controls_read(engine, 1);
    }
}

/* An update follows the frame's physics, so the level is saved in the very frame in which its star is taken. So is any
 * coin that a hero lands on afterwards. */
static void finish(cop_node scene, float seconds, void *user) {
    (void)seconds;
    play *self = user;
    if (!self->level->finished) {
        return;
    }
    progress_record(cop_node_engine(scene), self->level->index, level_coins(self->level));
    if (COP_IS_NULL(self->cheering)) {
        self->cheering = COP_RUN_ACTION(scene, cop_delay(1.4f), cop_call(show_results, self));
    }
}

static void ask_for_pause(cop_node node, void *user) {
    const play *self = user;
    cop_engine engine = cop_node_engine(node);
    if (!self->level->finished && cop_node_is_in_top_scene(node)) {
        pause_open(engine, self->so_far);
    }
}

static void hear_lifecycle(cop_node scene, const cop_event *event, void *user) {
    if (event->lifecycle == COP_LIFECYCLE_FOCUS_LOST || event->lifecycle == COP_LIFECYCLE_SUSPEND) {
        ask_for_pause(scene, user);
    }
}

static void add_pause(cop_node scene, play *self) {
    cop_node button = cop_button_create(
        cop_camera_hud(self->level->heroes[0]->camera),
        &(cop_button_def){.icon.image = "images/pause.png", .on_press = ask_for_pause, .user = self, .name = "pause"});
    cop_node_pin(button, &(cop_pin_def){.at = COP_ANCHOR_TOP_RIGHT, .margin = 16});
    cop_control_listen(scene, &(cop_control_listener_def){.name = "pause", .on_press = ask_for_pause, .user = self});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = hear_lifecycle, .user = self});
}

static void add_divider(cop_node lower_hud) {
    cop_node line = cop_rectangle_create(lower_hud, &(cop_rectangle_def){.size = {1, 5}, .tint = {58, 34, 30}});
    cop_node_pin(line, &(cop_pin_def){.at = COP_ANCHOR_TOP, .to = COP_PIN_SCREEN, .stretch_x = true});
}

cop_node play_create(cop_engine engine, trip so_far) {
    cop_node scene = cop_scene_create(engine);
    cop_node_set_name(scene, "play");
    play *self = cop_node_add_state(scene, sizeof *self, NULL);
    *self = (play){so_far, level_create(scene, so_far.level, so_far.players)};
    if (!self->level) {
        return scene;
    }
    for (int i = 0; i < so_far.players; i++) {
        hud_create(self->level, i);
    }
    if (so_far.players > 1) {
        add_divider(cop_camera_hud(self->level->heroes[1]->camera));
    }
    add_pause(scene, self);
    level_play_music(self->level);
    cop_schedule_fixed_update(scene, &(cop_update_def){.fn = step, .user = self});
    cop_schedule_update(scene, &(cop_update_def){.fn = finish, .user = self});
    return scene;
}
