/* The camera: it sways after the ship, shakes, and looks through a lens. The player can switch the last two off. */
#include "battle.h"

/* The share of the ship's way from the middle that the camera goes, which is just enough to show the sky's depth. */
#define SWAY 0.06f
#define SHOCK_SECONDS 0.9f
#define ALARM_SECONDS 0.8f

enum { TAG_SHOCK = 1, TAG_ALARM };

static void sway(cop_node camera, float seconds, void *user) {
    (void)seconds;
    const battle *fight = user;
    float y = cop_lerp(CENTER_Y, cop_node_position(fight->ship).y, SWAY);
    cop_node_set_position(camera, (cop_vec2){CENTER_X, y});
}

static void fit_lens(const battle *fight) {
    cop_node_clear_effects(fight->camera);
    if (cop_storage_bool(fight->engine, OPTION_LENS, true)) {
        cop_node_add_effect(fight->camera, fight->lens);
    }
}

static void follow_options(cop_node camera, const cop_event *event, void *user) {
    (void)camera, (void)event;
    fit_lens(user);
}

static void release_lens(void *user) {
    const battle *fight = user;
    cop_shader_release(fight->lens);
}

void view_create(battle *fight, cop_node scene) {
    fight->camera = cop_camera_create(scene, &(cop_camera_def){.smoothing.half_life = 0.15f});
    cop_schedule_update(fight->camera, &(cop_update_def){.fn = sway, .user = fight});

    fight->lens = cop_shader_load(fight->engine, "lens.frag");
    cop_shader_set_float(fight->lens, "spread", 1);
    fit_lens(fight);
    cop_listen(fight->node,
               &(cop_listener_def){.name = OPTIONS_CHANGED, .fn = follow_options, .user = fight, .drop = release_lens});
}

void view_shake(const battle *fight, float distance, float seconds) {
    if (cop_storage_bool(fight->engine, OPTION_SHAKE, true)) {
        cop_camera_shake(fight->camera, distance, seconds);
    }
}

static void set_spread(cop_node camera, float spread, void *user) {
    (void)camera;
    const battle *fight = user;
    cop_shader_set_float(fight->lens, "spread", spread);
}

void view_shock_wave(battle *fight, cop_vec2 position) {
    cop_rect view = cop_camera_view_bounds(fight->camera);
    cop_vec2 center = {(position.x - view.x) / view.width, (position.y - view.y) / view.height};
    cop_shader_set_vec2(fight->lens, "center", center);
    cop_action_run_with(fight->camera, &(cop_action_def){.tag = TAG_SHOCK},
                        COP_STEPS(cop_ease(COP_EASE_OUT_SINE, cop_tween(SHOCK_SECONDS, 0, 1, set_spread, fight))));
}

static void set_alarm(cop_node camera, float alarm, void *user) {
    (void)camera;
    const battle *fight = user;
    cop_shader_set_float(fight->lens, "alarm", alarm);
}

void view_alarm(battle *fight) {
    cop_action_run_with(fight->camera, &(cop_action_def){.tag = TAG_ALARM},
                        COP_STEPS(cop_tween(ALARM_SECONDS, 1, 0, set_alarm, fight)));
}
