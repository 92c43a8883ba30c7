/* cocos2d-x's scheduler: updates, timers and posted functions, with hooks that change them on the way. */
#include "kinds.h"

#include <stdio.h>

typedef struct world {
    trial *trial;
    cop_node scene;
    const cJSON *hooks;
    struct callback *callbacks;
    int32_t tick;
    bool in_task;
    cJSON *calls; /* Of this tick. */
} world;

typedef struct callback {
    struct callback *next;
    world *world;
    char name[128];
    cop_node target;
    cop_task task;
    int32_t priority;
    bool waiting; /* A timer that has not had its first tick. */
} callback;

static void run_hooks(world *w, const char *inside);

static void log_call(const callback *called, float seconds) {
    append(called->world->calls, new_pair(cJSON_CreateString(called->name), new_number(seconds)));
    run_hooks(called->world, called->name);
}

static void on_task(cop_node node, float seconds, void *user) {
    (void)node;
    const callback *called = user;
    called->world->in_task = true;
    log_call(called, seconds);
    called->world->in_task = false;
}

static void on_posted(cop_engine engine, void *user) {
    (void)engine;
    log_call(user, 0);
}

static cop_node target_of(world *w, const cJSON *op) {
    const char *name = text_at(w->trial, op, "target");
    cop_node target = cop_node_find(w->scene, name);
    return COP_IS_NULL(target) ? cop_node_create(w->scene, &(cop_node_def){.name = name}) : target;
}

static callback *new_callback(world *w) {
    callback *added = allocate(w->trial, 1, sizeof *added);
    *added = (callback){.next = w->callbacks, .world = w};
    w->callbacks = added;
    return added;
}

/* The update of the op's target, or with a key, that timer of it. Its task is null until it is scheduled. */
static callback *callback_of(world *w, const cJSON *op, const char *key) {
    char name[sizeof w->callbacks->name];
    snprintf(name, sizeof name, "%s%s%s", text_at(w->trial, op, "target"), key ? "." : "", key ? key : "");
    for (callback *found = w->callbacks; found; found = found->next) {
        if (!COP_IS_NULL(found->target) && same_text(found->name, name)) {
            return found;
        }
    }
    callback *added = new_callback(w);
    snprintf(added->name, sizeof added->name, "%s", name);
    added->target = target_of(w, op);
    return added;
}

static void add_update(void *user, const cJSON *op) {
    world *w = user;
    callback *update = callback_of(w, op, NULL);
    int32_t priority = integer_at(w->trial, op, "priority");
    if (!cop_task_is_alive(update->task)) {
        cop_update_def def = {.fn = on_task, .user = update, .priority = priority};
        update->task = cop_schedule_update(update->target, &def);
    } else if (priority != update->priority) {
        cop_task_set_priority(update->task, priority);
    }
    update->priority = priority;
}

/* In the data a timer does not count the first tick that it sees. For one that an update or a timer adds, that is the
 * tick under way, as in Copra. Any other is paused for a tick, while the updates run. */
static void add_timer(void *user, const cJSON *op) {
    world *w = user;
    trial *t = w->trial;
    callback *timer = callback_of(w, op, text_at(t, op, "key"));
    bool forever = same_text(cJSON_GetStringValue(field(op, "repeat")), "forever");
    cop_timer_def def = {
        .fn = on_task,
        .user = timer,
        .interval = float_at(t, op, "interval"),
        .delay = float_at(t, op, "delay"),
        .times = forever ? 0 : count_at(t, op, "repeat") + 1,
    };
    cop_task_cancel(timer->task);
    timer->task = cop_schedule_timer(timer->target, &def);
    timer->waiting = !w->in_task;
    cop_task_set_paused(timer->task, timer->waiting);
}

static void remove_update(void *user, const cJSON *op) {
    cop_task_cancel(callback_of(user, op, NULL)->task);
}

static void remove_timer(void *user, const cJSON *op) {
    world *w = user;
    cop_task_cancel(callback_of(w, op, text_at(w->trial, op, "key"))->task);
}

static void remove_all(void *user, const cJSON *op) {
    cop_node_cancel_tasks(target_of(user, op));
}

static void pause_target(void *user, const cJSON *op) {
    cop_node_set_pause_mode(target_of(user, op), COP_PAUSE_SELF);
}

static void resume_target(void *user, const cJSON *op) {
    cop_node_set_pause_mode(target_of(user, op), COP_PAUSE_NONE);
}

static void set_time_scale(void *user, const cJSON *op) {
    world *w = user;
    cop_time_set_scale(w->trial->engine, float_at(w->trial, op, "scale"));
}

static void post(void *user, const cJSON *op) {
    world *w = user;
    callback *posted = new_callback(w);
    snprintf(posted->name, sizeof posted->name, "%s", text_at(w->trial, op, "key"));
    cop_engine_post(w->trial->engine, on_posted, posted, NULL);
}

static const operation operations[] = {
    {"add_update", "op target priority", add_update},
    {"add_timer", "op target key interval repeat delay", add_timer},
    {"remove_update", "op target", remove_update},
    {"remove_timer", "op target key", remove_timer},
    {"remove_all", "op target", remove_all},
    {"pause", "op target", pause_target},
    {"resume", "op target", resume_target},
    {"time_scale", "op scale", set_time_scale},
    {"post", "op key", post},
    {0},
};

/* Runs this tick's hooks for a callback, or with null, those that come before the tick. */
static void run_hooks(world *w, const char *inside) {
    trial *t = w->trial;
    EACH(t, hook, w->hooks) {
        bool here = field(hook, "inside") ? same_text(text_at(t, hook, "inside"), inside) : !inside;
        if (here && count_at(t, hook, "tick") == w->tick) {
            run_operations(t, operations, field(hook, "do"), w);
        }
    }
}

static void run_tick(world *w, double seconds) {
    run_hooks(w, NULL);
    for (callback *timer = w->callbacks; timer; timer = timer->next) {
        if (cop_task_is_alive(timer->task)) {
            cop_task_set_paused(timer->task, timer->waiting);
            timer->waiting &= cop_node_pause_mode(timer->target) != COP_PAUSE_NONE;
        }
    }
    run_frame(w->trial, seconds);
    w->tick++;
}

void run_scheduler(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "setup hooks dts");
    allow_fields(t, output, "ticks");
    open_engine(t, (cop_engine_def){0});
    world w = {.trial = t, .scene = open_scene(t), .hooks = array_at(t, input, "hooks")};
    EACH(t, hook, w.hooks) {
        allow_fields(t, hook, "inside tick do");
        check_operations(t, operations, array_at(t, hook, "do"));
    }
    run_operations(t, operations, array_at(t, input, "setup"), &w);
    cJSON *ticks = cJSON_CreateArray();
    EACH(t, step, array_at(t, input, "dts")) {
        w.calls = append(ticks, cJSON_CreateArray());
        run_tick(&w, as_number(t, step, "dts"));
    }
    w.calls = NULL;
    w.hooks = NULL;
    close_engine(t);
    expect_each(t, "ticks", ticks, field(output, "ticks"), t->tolerance);
}
