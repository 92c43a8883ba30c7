/* The running actions of one engine.
 *
 * An action is *visited*, which runs its tree of ops, only at a boundary, where one of its steps begins or ends. In
 * between it is *parked*: the pools move its running steps on, and the queue knows when it is next due. */
#ifndef COP_MOTION_ACTIONS_H
#define COP_MOTION_ACTIONS_H

#include "base/table.h"
#include "motion/clock.h"
#include "motion/pack.h"
#include "motion/pools.h"
#include "motion/queue.h"
#include "scene/spot.h"

/* A node's attachment. */
typedef struct cop_actor {
    uint32_t newest; /* The index of its latest run, or COP_NO_RUN. */
    uint32_t count;
    cop_claims *claims; /* Null until a step needs them. */
} cop_actor;

struct cop_actions {
    cop_core *core;
    cop_store *store;
    cop_table runs, clips;
    cop_hash_table tagged; /* The options of the runs that have a tag, by node and tag. */
    cop_run *ended;
    bool new_runs_wait;    /* The frame has begun, and the actions have yet to advance. */
    bool any_new;          /* Some run that has not begun is in the queue. */
    cop_drafts drafts;     /* Room for compiling, */
    cop_packed_ops packed; /* and for packing. */
    cop_pools pools;
    cop_run_queue queue;
};

cop_actions *cop_actions_create(cop_store *store);
/* Every node has died, and everything has been reclaimed. */
void cop_actions_destroy(cop_actions *actions);
/* Actions that start from now on wait for the next frame. */
void cop_actions_begin_frame(cop_actions *actions);
void cop_actions_advance(cop_actions *actions, const cop_beat *beat);
/* Frees the actions that have ended. Returns whether there were any. */
bool cop_actions_reclaim(cop_actions *actions);
/* Releases the clips that the game has not. Returns whether there were any. */
bool cop_actions_release_clips(cop_actions *actions);

/* Null for COP_NO_RUN. */
static inline cop_run *cop_run_at(const cop_actions *actions, uint32_t index) {
    return index == COP_NO_RUN ? NULL : actions->runs.slots.items[index].object;
}

/* For a run that has not ended. */
static inline cop_actor *cop_run_actor(const cop_actions *actions, const cop_run *run) {
    return cop_spot_attachment(cop_store_spot(actions->store, run->node), COP_ATTACHMENT_ACTIONS);
}

/* How long it has run. */
cop_ticks cop_run_elapsed(const cop_actions *actions, const cop_run *run);
/* These two go round any change to a run's speed, its clock, or whether it is halted. The first takes it out of the
 * pools, and the second has it visited, and so parked again, as soon as can be. */
void cop_run_unpark(cop_actions *actions, cop_run *run);
void cop_run_wake(cop_actions *actions, cop_run *run);

/* In run.c. */

/* Makes the attachment if need be. Null if memory ran out. */
cop_actor *cop_actor_of(cop_spot spot);
/* Makes a run of the drafts that have just been compiled, in place of any of its tag. It takes over the hold on `clip`,
 * which may be null. Returns null if memory ran out. */
cop_run *cop_run_start(cop_actions *actions, cop_spot spot, const cop_action_def *def, cop_clip_data *clip);
/* Null if the node with that index has no run of that tag. */
cop_run *cop_run_find(const cop_actions *actions, uint32_t node, int32_t tag);
/* Ends a run of that actor, with no callbacks. */
void cop_run_end(cop_actions *actions, cop_actor *actor, cop_run *run, const char *fate);

#endif
