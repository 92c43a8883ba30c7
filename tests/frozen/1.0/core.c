/* A host that steps an engine: scenes, the pool, state, tasks, actions, clips, events and errors. */
#include <copra/copra.h>
#include <string.h>

#include "expect.h"

static char diary[64];

static void note(const char *letter) {
    strncat(diary, letter, sizeof diary - strlen(diary) - 1);
}

static void note_tick(cop_node node, float seconds, void *user) {
    (void)node;
    (void)seconds;
    note(user);
}

static void note_call(cop_node node, void *user) {
    (void)node;
    note(user);
}

static void note_event(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    (void)user;
    note(event->custom.data);
}

static void note_drop(void *state) {
    note(state);
}

static void count_error(cop_engine engine, const char *message, void *user) {
    (void)engine;
    (void)message;
    ++*(int *)user;
}

static void steps(cop_engine engine, int count) {
    for (int i = 0; i < count; i++) {
        EXPECT(cop_engine_step(engine, 0.25));
    }
}

static void run_actions(cop_engine engine, cop_node scene) {
    cop_node arm = cop_node_create(scene, &(cop_node_def){.position = {100, 50}, .scale = {2, 2}});
    cop_node hand = cop_node_create(arm, &(cop_node_def){.position = {10, 0}, .name = "hand"});
    cop_clip wave = COP_CLIP(engine, COP_TOGETHER(cop_move_by(1, (cop_vec2){40, 0}), cop_rotate_by(1, 45)));
    cop_action action = COP_RUN_ACTION(arm, COP_REPEAT(2, cop_play(wave)), cop_delay(0.5f),
                                       cop_ease(COP_EASE_IN_QUAD, cop_fade_out(1)), cop_call(note_call, "!"));
    cop_clip_release(wave);
    steps(engine, 12);
    EXPECT_NEAR(cop_node_opacity(arm), 0.75f, 1e-4f);
    EXPECT(COP_SAME(cop_node_find(scene, "hand"), hand));
    cop_vec2 tip = cop_node_to_world(hand, (cop_vec2){0, 0});
    EXPECT_NEAR(tip.x, 180, 1e-3f);
    EXPECT_NEAR(tip.y, 70, 1e-3f);
    steps(engine, 2);
    EXPECT(!cop_action_is_alive(action) && strcmp(diary, "!") == 0);
}

static void run_tasks(cop_engine engine, cop_node scene) {
    diary[0] = 0;
    cop_node owner = cop_node_create(scene, NULL);
    memcpy(cop_node_add_state(owner, 2, note_drop), "x", 2);
    cop_schedule_timer(owner, &(cop_timer_def){.fn = note_tick, .user = "t", .interval = 0.5f, .times = 1});
    cop_schedule_update(owner, &(cop_update_def){.fn = note_tick, .user = "b"});
    cop_schedule_update(owner, &(cop_update_def){.fn = note_tick, .user = "a", .priority = -1});
    cop_listen(owner, &(cop_listener_def){.type = COP_EVENT_CUSTOM, .name = "ping", .fn = note_event});
    steps(engine, 2);
    cop_director_set_paused(engine, true);
    steps(engine, 2);
    cop_director_set_paused(engine, false);
    cop_emit(engine, "ping", "e");
    cop_node_destroy(owner);
    steps(engine, 1);
    EXPECT(strcmp(diary, "ababtex") == 0);
}

static void run_scenes(cop_engine engine, cop_node scene, const int *errors) {
    cop_node loose = cop_node_create(cop_autorelease_pool(engine), NULL);
    cop_node kept = cop_node_create(cop_autorelease_pool(engine), NULL);
    cop_node next = cop_scene_create(engine);
    cop_node_retain(kept);
    cop_director_push(engine, next, &(cop_transition_def){.type = COP_TRANSITION_SLIDE, .duration = 1});
    steps(engine, 2);
    EXPECT(cop_director_is_in_transition(engine) && cop_node_is_running(scene));
    steps(engine, 4);
    EXPECT(!cop_node_is_running(scene) && cop_node_is_running(next));
    EXPECT(!cop_node_is_alive(loose) && cop_node_is_alive(kept));

    EXPECT(*errors == 0);
    EXPECT(cop_node_position(loose).x == 0);
    EXPECT(*errors == 1 && strstr(cop_engine_last_error(engine), "cop_node_position"));

    cop_director_pop_to_level(engine, 0, NULL);
    EXPECT(!cop_engine_step(engine, 0.25));
}

int main(void) {
    int errors = 0;
    EXPECT(cop_version() >= 1000000);
    cop_engine engine =
        cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .on_error = count_error, .user = &errors});
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    steps(engine, 1);
    run_actions(engine, scene);
    run_tasks(engine, scene);
    run_scenes(engine, scene, &errors);
    cop_engine_destroy(engine);
    return failures != 0;
}
