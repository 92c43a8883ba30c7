/* Keeps the runs by when they are next due, and hands out those of a frame in the order in which they were started.
 *
 * Each clock has a timing wheel: a ring of slots, each of which lists the runs that are due in one short stretch of
 * time. A frame looks only at the slots that its time passes. All the lists are chained through the runs, so nothing
 * here allocates or fails. */
#ifndef COP_MOTION_QUEUE_H
#define COP_MOTION_QUEUE_H

#include "motion/clock.h"
#include "motion/run.h"

/* A slot is about 1.5 ms, and a turn about 6 s. A run that is due later is passed over once in each turn. */
enum { COP_SLOT_TICKS = 1 << 20, COP_WHEEL_SLOTS = 4096 };

typedef struct cop_wheel {
    cop_ticks now, gathered_to;
    /* The runs that are due in every frame skip the slots. They are added as they are handed out, so they stay sorted.
     */
    cop_run *recurring, **recurring_end;
    cop_run *recurring_due; /* Those of them that this frame has yet to hand out. */
    cop_run *slots[COP_WHEEL_SLOTS];
} cop_wheel;

typedef struct cop_run_queue {
    cop_run *due;    /* What this frame took from the slots and has yet to hand out, oldest first. */
    uint32_t newest; /* No run of this frame has a later generation in its handle. */
    cop_wheel wheels[COP_TIME_KINDS];
} cop_run_queue;

/* For a zeroed queue, which stays where it is from now on. */
void cop_run_queue_init(cop_run_queue *queue);
/* Moves the clocks on. */
void cop_run_queue_advance(cop_run_queue *queue, const cop_beat *beat);
/* Gathers the runs that are now due: if the game is `paused`, only those in real time. No run may be added between
 * cop_run_queue_advance and this. `newest` is the engine's latest generation. */
void cop_run_queue_gather(cop_run_queue *queue, bool paused, uint32_t newest);
/* Takes out the oldest run that is due in this frame. Null if none is left. */
cop_run *cop_run_queue_take(cop_run_queue *queue);

static inline cop_ticks cop_run_queue_now(const cop_run_queue *queue, const cop_run *run) {
    return queue->wheels[cop_run_time_kind(run)].now;
}

static inline void cop_run_list_push(cop_run **list, cop_run *run) {
    run->next = *list;
    run->link = list;
    if (*list) {
        (*list)->link = &run->next;
    }
    *list = run;
}

/* For a run that is not in the queue. It is handed out once its clock has reached `due`, which is not
 * in the past. */
static inline void cop_run_queue_add(cop_run_queue *queue, cop_run *run, cop_ticks due) {
    run->due = due;
    cop_run_list_push(&queue->wheels[cop_run_time_kind(run)].slots[(uint64_t)due / COP_SLOT_TICKS % COP_WHEEL_SLOTS],
                      run);
}

/* For the run that was handed out last: it is due again in the next frame. */
static inline void cop_run_queue_add_again(cop_run_queue *queue, cop_run *run) {
    cop_wheel *wheel = &queue->wheels[cop_run_time_kind(run)];
    run->due = wheel->now;
    cop_run_list_push(wheel->recurring_end, run);
    wheel->recurring_end = &run->next;
}

/* It does nothing to a run that is not in the queue. */
static inline void cop_run_queue_remove(cop_run_queue *queue, cop_run *run) {
    if (!run->link) {
        return;
    }
    cop_wheel *wheel = &queue->wheels[cop_run_time_kind(run)];
    if (wheel->recurring_end == &run->next) {
        wheel->recurring_end = run->link;
    }
    if (run->next) {
        run->next->link = run->link;
    }
    *run->link = run->next;
    run->link = NULL;
}

#endif
