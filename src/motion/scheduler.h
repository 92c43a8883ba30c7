/* Tasks: updates, fixed updates, timers and draw handlers. */
#ifndef COP_MOTION_SCHEDULER_H
#define COP_MOTION_SCHEDULER_H

#include "motion/clock.h"
#include "scene/walk.h"

typedef enum cop_task_kind {
    COP_TASK_FIXED,
    COP_TASK_UPDATE,
    COP_TASK_TIMER,
    COP_TASK_OWN,
    COP_TASK_DRAW_BENEATH,
    COP_TASK_DRAW_ABOVE,
    COP_TASK_KINDS,
} cop_task_kind;

typedef struct cop_task_data {
    cop_tick_fn tick;
    cop_draw_fn draw;
    cop_owned owned;
    cop_node owner;
    uint64_t frame; /* One in which it must not run. */
    bool ended, paused, real_time;
    cop_task_kind kind;
    int32_t priority;
    uint64_t serial;
    cop_ticks waited, wait, interval; /* A timer's. `wait` is the delay, and then the interval. */
    int32_t calls_left;               /* 0 for no end. */
    cop_task handle;
    struct cop_task_data *next, *previous; /* On its owner, or `next` among the ended. */
} cop_task_data;

typedef struct cop_task_list {
    COP_ARRAY(cop_task_data *) tasks;
    bool unsorted, has_ended;
} cop_task_list;

typedef struct cop_scheduler {
    cop_store *store;
    cop_table handles;
    cop_task_list lists[COP_TASK_KINDS];
    cop_task_data *ended;
    uint64_t frame, serial;
    COP_ARRAY(cop_sort_item) sort_room;
} cop_scheduler;

cop_scheduler *cop_scheduler_create(cop_store *store);
/* Every node has died, and everything has been reclaimed. */
void cop_scheduler_destroy(cop_scheduler *scheduler);

/* Tasks that are added from now on wait for the next frame. */
void cop_scheduler_begin_frame(cop_scheduler *scheduler);
/* Runs the tasks of a kind that does not draw. */
void cop_scheduler_run(cop_scheduler *scheduler, cop_task_kind kind, const cop_beat *beat);
/* Calls the draw handlers whose owners are in `world`, a layer or a camera, with `color` multiplied in. */
void cop_scheduler_draw(cop_scheduler *scheduler, cop_task_kind kind, cop_node world, cop_walker *walker,
                        cop_color color);
/* Frees the tasks that have ended. Returns whether there were any. */
bool cop_scheduler_reclaim(cop_scheduler *scheduler);

/* An update for one of the engine's own kinds of node. It runs after the game's timers, and cop_node_cancel_tasks
 * leaves it alone. Null, with an error for `call`, if it fails. */
cop_task cop_schedule_own(cop_node owner, cop_tick_fn fn, void *user, const char *call);

/* Adds a copy of `task`, whose owner lives and has an extra. Returns null if memory ran out. */
cop_task cop_scheduler_add(cop_scheduler *scheduler, const cop_task_data *task);
void cop_scheduler_end(cop_scheduler *scheduler, cop_task_data *task, const char *fate);

#endif
