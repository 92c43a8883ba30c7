/* The growth table's rows for actions. */
#include "growth.h"

static void run(trial *t, int i) {
    t->items[i].action = COP_RUN_ACTION(t->items[i].host, cop_move_by(10, (cop_vec2){1, 1}));
}

/* Each takes over from the one before it on the same node. */
static void run_to(trial *t, int i) {
    COP_RUN_ACTION(t->items[i].host, cop_move_to(10, t->items[i].place));
}

/* It crosses a boundary in every frame. */
static void run_group(trial *t, int i) {
    COP_RUN_ACTION(t->items[i].host,
                   COP_FOREVER(COP_TOGETHER(cop_ease(COP_EASE_OUT_BACK, cop_rotate_by(FRAME_SECONDS, 1)),
                                            cop_fade_to(FRAME_SECONDS, 0.5f)),
                               cop_delay(FRAME_SECONDS / 2)));
}

static void run_tagged(trial *t, int i) {
    COP_RUN_TAGGED(t->items[i].host, 1 + i, cop_rotate_by(10, 1));
}

static void run_same_tag(trial *t, int i) {
    COP_RUN_TAGGED(t->items[i].host, 1, cop_rotate_by(10, 1));
}

/* It finishes in the frames that are timed. */
static void run_brief(trial *t, int i) {
    COP_RUN_ACTION(t->items[i].host, cop_move_by(1.5f * FRAME_SECONDS, (cop_vec2){1, 1}));
}

static void run_self_destruct(trial *t, int i) {
    make_node(t, i);
    COP_RUN_ACTION(t->items[i].node, cop_delay(1.5f * FRAME_SECONDS), cop_destroy_self());
}

static void find(trial *t, int i) {
    cop_node_find_action(t->items[i].host, 1 + i);
}

static void stop(trial *t, int i) {
    cop_action_stop(scattered(t, i)->action);
}

static void stop_tagged(trial *t, int i) {
    cop_node_stop_action(t->items[i].host, 1 + i);
}

static void stop_all(trial *t, int i) {
    cop_node_stop_actions(t->items[i].host);
}

static void pause_and_resume(trial *t, int i) {
    cop_action_set_paused(scattered(t, i)->action, true);
    cop_action_set_paused(scattered(t, i)->action, false);
}

static void pause_node(trial *t, int i) {
    cop_node_set_pause_mode(t->items[i].host, COP_PAUSE_ALL);
}

static void set_speed(trial *t, int i) {
    cop_action_set_speed(scattered(t, i)->action, 2);
}

static void count(trial *t, int i) {
    cop_node_action_count(t->items[i].host);
}

const row action_rows[] = {
    {"run", SPREAD | PILED, NULL, run},
    {"run a step that takes over", SPREAD | PILED, NULL, run_to},
    {"run a group", SPREAD | PILED, NULL, run_group},
    {"run tagged", SPREAD | PILED, NULL, run_tagged},
    {"run with one tag among others", SPREAD | PILED, run, run_same_tag},
    {"find", SPREAD | PILED, run_tagged, find},
    {"stop", SPREAD | PILED, run, stop},
    {"stop by tag", SPREAD | PILED, run_tagged, stop_tagged},
    {"stop all", SPREAD | PILED, run, stop_all},
    {"pause and resume", SPREAD | PILED, run, pause_and_resume},
    {"pause the node", SPREAD | PILED, run, pause_node},
    {"set speed", SPREAD | PILED, run, set_speed},
    {"count", SPREAD | PILED, run, count},
    {"finish", SPREAD | PILED, run_brief, NULL},
    {"finish by destroying the node", SPREAD | PILED, run_self_destruct, NULL},
    {0},
};
