/* The running actions of one engine.
 *
 * An action is in one of three ways at a time. Awake, its tree of ops is run each frame. Parked, its one running step
 * is a row in a pool of tweens, and the tree is left alone until that step ends. Asleep, because it or its node is
 * paused, it costs nothing. */
#ifndef COP_MOTION_ACTIONS_H
#define COP_MOTION_ACTIONS_H

#include "base/simd.h"
#include "motion/clock.h"
#include "motion/op.h"
#include "scene/spot.h"

typedef enum cop_property {
    COP_PROPERTY_POSITION,
    COP_PROPERTY_ROTATION,
    COP_PROPERTY_SCALE,
    COP_PROPERTY_OPACITY,
    COP_PROPERTY_NONE, /* This one and those above have a pool. */
    COP_PROPERTY_SKEW,
    COP_PROPERTY_TINT,
    COP_PROPERTY_FLASH,
    COP_PROPERTY_VISIBLE,
    COP_PROPERTY_FRAME,
    COP_PROPERTY_COUNT,
    COP_POOL_COUNT = COP_PROPERTY_NONE + 1,
} cop_property;

typedef struct cop_run cop_run;

/* A node's attachment. */
typedef struct cop_actor {
    cop_run *first;
    uint32_t claims[COP_PROPERTY_COUNT]; /* The latest on each property. */
    bool blinking, visible_before_blink;
} cop_actor;

/* One running action. */
struct cop_run {
    cop_ticks elapsed; /* While parked: the game time at which it would have been zero. */
    cop_ticks span;    /* Its length, with each forever counted as one lap. */
    uint64_t serial;
    uint64_t frame; /* The last in which it advanced, or must not. */
    cop_node node;
    float speed, carry;
    uint32_t row;
    uint16_t leaf, op_count;
    uint8_t pool; /* A cop_property. */
    bool parked;
    bool in_pool; /* It has a row. A run that is due keeps it, in case its next step can use it. */
    bool awake, due;
    bool paused, real_time;
    bool resting; /* Its node is not updating. */
    bool node_real_time;
    bool ended;

    int32_t tag;
    cop_action handle;
    cop_actor *actor;
    cop_run *next, *previous; /* On its node, or `next` among the ended. */
    cop_node_fn on_finish;
    cop_owned owned;
    cop_clip_data *clip;
    cop_op ops[];
};

/* Parked steps, a set of lanes at a time. */
typedef struct cop_tween_block {
    double start[COP_LANES]; /* In ticks of game time. */
    float rate[COP_LANES];   /* Progress a tick. */
    float limit[COP_LANES];  /* The progress at which its run is due. */
    uint8_t easing[COP_LANES];
    /* A bit for each row that only waits. It stays in its pool meanwhile, which keeps the rows in the order of their
     * nodes. */
    uint8_t waiting;
    cop_node node[COP_LANES];
    /* Each lane's way, then each one's base, then each one's last, as in an op: pairs of floats, or for a property that
     * is one number, single ones. */
    float values[3 * 2 * COP_LANES];
} cop_tween_block;

/* What a row needs only when its step ends. */
typedef struct cop_tween_end {
    cop_run *run;
    /* An action that spins, or goes to and fro, for ever has its other step here, and never leaves the pool. For any
     * other, `other_duration` is zero. */
    cop_ticks start, duration, other_duration;
    cop_vec2 other_way;
    uint8_t other_easing;
} cop_tween_end;

typedef struct cop_pool {
    COP_ARRAY(cop_tween_block) blocks;
    COP_ARRAY(cop_tween_end) ends; /* One for each row. */
} cop_pool;

typedef struct cop_actions {
    cop_core *core;
    cop_store *store;
    cop_table runs, clips;
    cop_pool pools[COP_POOL_COUNT];
    /* These two always have room for every run that is not yet reclaimed. */
    COP_ARRAY(cop_run *) awake;
    COP_ARRAY(cop_sort_item) work;
    cop_run *ended;
    uint32_t unreclaimed;
    uint64_t frame, serial;
    uint64_t tweened_frame;
    cop_ticks now, before; /* The game time that the pools are at, and were at in the last frame. */
    cop_ops compiled;
} cop_actions;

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

/* Makes the attachment if need be. Null if memory ran out. */
cop_actor *cop_actor_of(cop_spot spot);
/* Call it after a change to anything that decides whether the run is awake, parked or asleep. */
void cop_run_wake(cop_actions *actions, cop_run *run);
/* Ends the run, with no callbacks. */
void cop_run_end(cop_actions *actions, cop_run *run, const char *fate);

static inline bool cop_run_is_halted(const cop_run *run) {
    return run->ended || run->paused || run->resting;
}

/* How much too early the boundary at `time` may be taken. The limit keeps a long step from swallowing short ones. */
static inline cop_ticks cop_run_slack(const cop_run *run, cop_ticks time) {
    return cop_ticks_slack(COP_MIN(COP_MIN(time, run->span), 1000 * COP_TICKS_PER_SECOND));
}

#endif
