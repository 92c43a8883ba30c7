/* The growth table's rows for tasks. */
#include "growth.h"

static void tick(cop_node node, float seconds, void *user) {
    (void)node;
    (void)seconds;
    (void)user;
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    (void)canvas;
    (void)user;
}

static void call(cop_engine engine, void *user) {
    (void)engine;
    (void)user;
}

static void schedule_update(trial *t, int i) {
    t->items[i].task = cop_schedule_update(t->items[i].host, &(cop_update_def){.fn = tick});
}

static void schedule_with_priority(trial *t, int i) {
    cop_schedule_update(t->items[i].host, &(cop_update_def){.fn = tick, .priority = -i});
}

static void schedule_fixed(trial *t, int i) {
    cop_schedule_fixed_update(t->items[i].host, &(cop_update_def){.fn = tick});
}

static void schedule_timer(trial *t, int i) {
    cop_schedule_timer(t->items[i].host, &(cop_timer_def){.fn = tick, .interval = FRAME_SECONDS / 2});
}

/* It makes its call in the frames that are timed. */
static void schedule_one_call(trial *t, int i) {
    cop_schedule_timer(t->items[i].host, &(cop_timer_def){.fn = tick, .delay = 1.5f * FRAME_SECONDS, .times = 1});
}

static void schedule_draw(trial *t, int i) {
    cop_schedule_draw(t->items[i].host, &(cop_draw_handler_def){.fn = draw});
}

static void post(trial *t, int i) {
    (void)i;
    cop_engine_post(t->engine, call, NULL, NULL);
}

static void cancel(trial *t, int i) {
    cop_task_cancel(scattered(t, i)->task);
}

static void cancel_all(trial *t, int i) {
    cop_node_cancel_tasks(t->items[i].host);
}

static void replace(trial *t, int i) {
    cancel(t, i);
    schedule_timer(t, i);
}

static void set_priority(trial *t, int i) {
    cop_task_set_priority(scattered(t, i)->task, i);
}

static void pause_task(trial *t, int i) {
    cop_task_set_paused(scattered(t, i)->task, true);
}

static void pause_and_resume_node(trial *t, int i) {
    cop_node_set_pause_mode(t->items[i].host, COP_PAUSE_ALL);
    cop_node_set_pause_mode(t->items[i].host, COP_PAUSE_NONE);
}

const row task_rows[] = {
    {"schedule an update", SPREAD | PILED, NULL, schedule_update},
    {"schedule with a priority", SPREAD | PILED, NULL, schedule_with_priority},
    {"schedule a fixed update", SPREAD | PILED, NULL, schedule_fixed},
    {"schedule a timer", SPREAD | PILED, NULL, schedule_timer},
    {"schedule a draw handler", SPREAD | PILED, NULL, schedule_draw},
    {"post", PILED, NULL, post},
    {"run updates", SPREAD | PILED, schedule_update, NULL},
    {"run timers", SPREAD | PILED, schedule_timer, NULL},
    {"finish timers", SPREAD | PILED, schedule_one_call, NULL},
    {"cancel", SPREAD | PILED, schedule_update, cancel},
    {"cancel the node's", SPREAD | PILED, schedule_update, cancel_all},
    {"cancel and schedule in turn", SPREAD | PILED, schedule_update, replace},
    {"set priority", SPREAD | PILED, schedule_update, set_priority},
    {"pause", SPREAD | PILED, schedule_update, pause_task},
    {"pause and resume the node", SPREAD | PILED, schedule_update, pause_and_resume_node},
    {0},
};
