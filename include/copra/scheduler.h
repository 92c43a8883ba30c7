/** @file
 *  Updates, timers, the fixed step and the time scale.
 *
 *  A frame runs its fixed steps, then actions, updates, timers and posted functions. A task runs while its owner is
 *  running and not paused, and ends with its owner. One that is added during that part of a frame first runs in the
 *  next. */
#ifndef COPRA_SCHEDULER_H
#define COPRA_SCHEDULER_H

#include "types.h"

COP_BEGIN_C

/** A callback for each frame, or for each fixed step. */
typedef struct cop_update_def {
    cop_tick_fn fn; /**< It gets the owner and the step. */
    void *user;
    cop_drop_fn drop;
    int32_t priority; /**< Lower runs first; equals run in order of registration. */
    bool real_time;   /**< Ignore the time scale and the director's pause. Not for fixed updates. */
} cop_update_def;

/** Calls `fn` once a frame with the frame's step. */
COP_API cop_task cop_schedule_update(cop_node owner, const cop_update_def *def);
/** Calls `fn` once a fixed step, which may be several times in a frame or not at all. Inside it, the polled input
 *  shows each press and each release exactly once. */
COP_API cop_task cop_schedule_fixed_update(cop_node owner, const cop_update_def *def);

/** When a timer calls. For a single call, give `delay`, and `times` of 1. */
typedef struct cop_timer_def {
    cop_tick_fn fn; /**< Gets the time that it waited for: the delay, the interval or the frame's step. */
    void *user;
    cop_drop_fn drop;
    float interval; /**< Seconds between calls. Default: once a frame. */
    float delay;    /**< Seconds to the first call. Default: one interval. */
    int32_t times;  /**< The number of calls. Default: no end. */
    bool real_time; /**< Ignore the time scale and the director's pause. */
} cop_timer_def;

/** A timer does not drift: time left over counts towards the next call, and it catches up by as many as 1,000 calls in
 *  a frame. Timers run in order of registration. */
COP_API cop_task cop_schedule_timer(cop_node owner, const cop_timer_def *def);

/** It is not called again. It may cancel itself. */
COP_API void cop_task_cancel(cop_task task);
/** False once it is cancelled or has made its last call. */
COP_API bool cop_task_is_alive(cop_task task);
/** Holds this task alone. No time passes for a paused timer. */
COP_API void cop_task_set_paused(cop_task task, bool paused);
COP_API bool cop_task_is_paused(cop_task task);
/** Moves an update behind the others of that priority, from the next frame on. */
COP_API void cop_task_set_priority(cop_task task, int32_t priority);
COP_API int32_t cop_task_priority(cop_task task);
/** Cancels the node's updates, timers and draw handlers. */
COP_API void cop_node_cancel_tasks(cop_node node);

/** Multiplies the step of everything that is not real-time, by 0 to 1,000. A frame takes it before its fixed steps. */
COP_API void cop_time_set_scale(cop_engine engine, float scale);
COP_API float cop_time_scale(cop_engine engine);
/** The seconds of game time so far: scaled, and without pauses. */
COP_API double cop_time_now(cop_engine engine);
/** The sum of all frames' steps. */
COP_API double cop_time_real(cop_engine engine);
/** How far game time has gone from the last fixed step towards the next, from 0 to 1. */
COP_API float cop_time_fixed_fraction(cop_engine engine);

COP_END_C
#endif
