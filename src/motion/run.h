/* One running action. It is a single block of memory: this struct, its ops, the names of its rows in the pools, its
 * details, and last its options if it has any. */
#ifndef COP_MOTION_RUN_H
#define COP_MOTION_RUN_H

#include "base/hash_table.h"
#include "motion/op.h"

typedef struct cop_run cop_run;
typedef struct cop_claims cop_claims;

/* The two clocks that an action can follow. */
typedef enum cop_time_kind { COP_GAME_TIME, COP_REAL_TIME, COP_TIME_KINDS } cop_time_kind;

/* Names a row of a pool: see pools.h. */
typedef uint32_t cop_row;

/* An index in the table of runs that is none. */
#define COP_NO_RUN UINT32_MAX

struct cop_run {
    cop_run *next;  /* In a list of its queue, or among the ended. */
    cop_run **link; /* What points to it in that list of its queue, or null if it is in none. */
    cop_ticks due;  /* When its clock will reach its next boundary. */
    cop_action handle;
    cop_ticks elapsed;     /* Its own time, */
    cop_ticks counted_to;  /* when its clock showed this. */
    cop_claims *claims;    /* Its node's, if any of its steps makes a claim there. */
    uint32_t node;         /* The index of its node, which is alive unless the run has ended. */
    uint32_t older, newer; /* Its neighbours on its node, by index in the table of runs. */
    float speed, carry;
    uint32_t most_slack; /* The most ticks by which a step may end early, to absorb rounding. */
    uint16_t op_count, row_count, detail_count;
    bool paused : 1;
    bool node_paused : 1; /* Its node is not updating. */
    bool ended : 1;
    bool real_time : 1;
    bool node_real_time : 1;
    bool skips_frame : 1;   /* It must not advance in this frame. */
    bool opens_quietly : 1; /* Its first steps call no game code, so it can begin ahead of its turn. */
    /* It has a cop_tween, or an older run on its node had one. A tween's callback comes after the pools, and would undo
     * what they set. So this run sets its properties itself, in its turn. */
    bool near_tween : 1;
    bool has_options : 1;
    cop_op ops[];
};

/* What most actions do without. */
typedef struct cop_run_options {
    cop_hash_link tag_link; /* In the table of tagged runs, unless the tag is 0. */
    cop_run *run;
    int32_t tag;
    cop_node_fn on_finish;
    cop_owned owned;
    cop_clip_data *clip;
} cop_run_options;

/* The rows for its plain tweens come first, and then those in the pool of detailed steps. */
static inline cop_row *cop_run_rows(const cop_run *run) {
    return (cop_row *)(void *)&run->ops[run->op_count];
}

/* What follows the rows needs the alignment of two of them. */
static inline size_t cop_run_rows_size(size_t count) {
    return (count + count % 2) * sizeof(cop_row);
}

static inline cop_detail *cop_run_details(const cop_run *run) {
    return (cop_detail *)(void *)((char *)cop_run_rows(run) + cop_run_rows_size(run->row_count));
}

/* For an op that is `detailed`. */
static inline cop_detail *cop_run_detail(const cop_run *run, const cop_op *op) {
    return &cop_run_details(run)[op->slot];
}

/* Null if it has none. */
static inline cop_run_options *cop_run_options_of(const cop_run *run) {
    return run->has_options ? (cop_run_options *)(void *)&cop_run_details(run)[run->detail_count] : NULL;
}

static inline size_t cop_run_size(const cop_run *run) {
    return sizeof *run + run->op_count * sizeof(cop_op) + cop_run_rows_size(run->row_count) +
           run->detail_count * sizeof(cop_detail) + (run->has_options ? sizeof(cop_run_options) : 0);
}

static inline int32_t cop_run_tag(const cop_run *run) {
    return run->has_options ? cop_run_options_of(run)->tag : 0;
}

/* The numbers that a step was given. */
static inline const float *cop_run_values(const cop_run *run, const cop_op *op) {
    return op->detailed ? cop_run_detail(run, op)->arguments.values : op->plain.values;
}

static inline bool cop_run_is_halted(const cop_run *run) {
    return run->paused || run->node_paused || run->ended;
}

static inline cop_time_kind cop_run_time_kind(const cop_run *run) {
    return run->real_time || run->node_real_time ? COP_REAL_TIME : COP_GAME_TIME;
}

/* How much too early the boundary at `time` may be taken. The limit keeps a long step from swallowing short ones. */
static inline cop_ticks cop_run_slack(const cop_run *run, cop_ticks time) {
    return COP_MIN(cop_ticks_slack(time), (cop_ticks)run->most_slack);
}

#endif
