/* What a cop_step holds. */
#ifndef COP_MOTION_STEP_H
#define COP_MOTION_STEP_H

#include <copra/action.h>
#include <string.h>

#include "base/core.h"

typedef enum cop_verb {
    COP_VERB_NONE, /* A zeroed step. */

    /* These add to a property. */
    COP_VERB_MOVE,   /* values: x, y */
    COP_VERB_JUMP,   /* values: x, y, height; count: jumps */
    COP_VERB_BEZIER, /* values: the end, and the two control points */
    COP_VERB_SPLINE, /* list: points */
    COP_VERB_ROTATE, /* values[0] */
    COP_VERB_SKEW,   /* values: x, y */
    /* These set one. */
    COP_VERB_SCALE, /* values: x, y */
    COP_VERB_TINT,  /* values: red, green, blue */
    COP_VERB_FADE,  /* values[0]; count: 1 if fading the other way is its opposite */
    COP_VERB_FLASH, /* values: red, green, blue, alpha */
    COP_VERB_BLINK, /* count */

    COP_VERB_DELAY,
    COP_VERB_ANIMATE,     /* list: frames */
    COP_VERB_TWEEN,       /* tween */
    COP_VERB_SET_VISIBLE, /* values[0]: 0 or 1 */
    COP_VERB_TOGGLE_VISIBLE,
    COP_VERB_FLIP, /* values: x and y, each 0 or 1 */
    COP_VERB_DESTROY,
    COP_VERB_CALL,     /* call */
    COP_VERB_WAYPOINT, /* list: its `count` is the index. Only in ops. */

    /* These are written out as other ops. */
    COP_VERB_PATH, /* list: points */
    COP_VERB_PLAY, /* handle, or in a clip's own steps `clip` */

    /* Markers. The first three are also the ops that have children. */
    COP_VERB_SEQUENCE, /* count: laps */
    COP_VERB_TOGETHER,
    COP_VERB_EASED, /* the step's curve */
    COP_VERB_FOREVER,
    COP_VERB_SPEED, /* values[0] */
    COP_VERB_REVERSE,
    COP_VERB_THERE_AND_BACK,
    COP_VERB_ON, /* handle */
    COP_VERB_END,
} cop_verb;

typedef struct cop_clip_data cop_clip_data;

typedef union cop_arguments {
    struct {
        float values[6];
        int32_t count;
    };
    struct {
        const void *items;
        size_t count;
        union {
            float tension;
            cop_waypoint_fn fn;
        };
        void *user;
    } list;
    struct {
        float from, to;
        cop_tween_fn fn;
        void *user;
    } tween;
    struct {
        cop_node_fn fn;
        void *user;
    } call;
    uint64_t handle;
    cop_clip_data *clip;
} cop_arguments;

enum { COP_MAX_EASINGS = 4, COP_ENDLESS = -1 };

typedef struct cop_step_data {
    uint8_t verb;         /* A cop_verb. */
    bool absolute;        /* A `to` step. */
    uint8_t easing_count; /* From cop_ease, innermost first. One more than the limit if there were too many. */
    uint8_t easings[COP_MAX_EASINGS];
    float seconds;
    union {
        cop_arguments arguments;
        cop_curve curve;
    };
} cop_step_data;

_Static_assert(sizeof(cop_step_data) <= sizeof(cop_step), "a step's data fits");

static inline cop_step_data cop_step_unpack(const cop_step *step) {
    cop_step_data data;
    memcpy(&data, step, sizeof data);
    return data;
}

static inline cop_step cop_step_pack(cop_step_data data) {
    cop_step step = {{0}};
    memcpy(&step, &data, sizeof data);
    return step;
}

static inline bool cop_verb_begins_group(unsigned verb) {
    return verb >= COP_VERB_SEQUENCE && verb < COP_VERB_END;
}

/* Checks each step's numbers and handles, and that the groups balance. Sets `borrows` if the steps point to anything
 * that must be kept while they run. */
bool cop_steps_check(const cop_core *core, const cop_step *steps, size_t count, bool *borrows, cop_cause *cause);

#endif
