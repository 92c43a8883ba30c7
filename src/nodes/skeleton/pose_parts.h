/* What the files behind pose.h share. */
#ifndef COP_NODES_SKELETON_POSE_PARTS_H
#define COP_NODES_SKELETON_POSE_PARTS_H

#include "base/numbers.h"
#include "nodes/skeleton/pose.h"

/* Lengths and areas below this have no direction that is worth following. */
#define COP_POSE_TINY 1e-6f

/* Memory */

/* Cuts one block into arrays. */
typedef struct cop_cutter {
    uint8_t *bytes;
    size_t used;
    bool only_measures;
} cop_cutter;

static inline void *cop_cut(cop_cutter *cutter, size_t count, size_t size) {
    enum { ALIGNMENT = 16 };
    size_t start = cutter->used;
    cutter->used += (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return cutter->only_measures ? NULL : cutter->bytes + start;
}

/* Blending */

/* The turn from one angle to another that is nearest to `*last`, which becomes it. With a null one, the shortest. */
static inline float cop_pose_turn(float from, float to, float *last) {
    float usual = last ? cop_finite(*last) : 0;
    float turn = to - from;
    if (!(fabsf(turn - usual) <= 180)) {
        turn = usual + cop_angle_between(usual, turn);
    }
    if (last) {
        *last = turn;
    }
    return turn;
}

/* The slot's deform, which is zeroed unless it was already for that attachment. */
float *cop_pose_open_deform(cop_skeleton_pose *pose, const cop_spine_attachment *attachment);

/* Bones */

typedef struct cop_bone_state {
    uint16_t changed; /* The last step that changed it or a bone above it. */
    uint16_t checked; /* The last step in which its world transform was found to be right. */
    bool is_stale;    /* Its local values are newer than its world transform. */
    bool is_placed;   /* The other way round: a constraint has set its world transform. */
} cop_bone_state;

/* An update works out a world transform only when it is needed, so a constraint costs no pass over the skeleton. */
typedef struct cop_armature_work {
    const int32_t *inherits;
    float *values; /* The bones' local values, which constraints change. */
    float *axes;   /* The same as matrices: every bone's a, then b, c and d. */
    cop_bone_state *states;
    cop_transform *placed_under; /* A placed bone's parent, as it was then. */
    uint16_t *chain;             /* Room for a bone's ancestors. */
    uint16_t step;               /* It goes up with each constraint that changes anything. */
    float *turns;                /* For each bone of each constraint, as cop_pose_turn keeps them. */
    float *own_turns;            /* Those of the constraint that is being applied, or null unless it is fading. */
    cop_vec2 *path_vertices;
    float *path_lengths;
} cop_armature_work;

static inline float *cop_bone_value(const cop_armature *armature, uint32_t bone, cop_spine_bone_value value) {
    return &armature->work->values[cop_spine_bone_place(armature->data, bone, value)];
}

/* An update starts with the first of these, and ends with the second. */
void cop_bones_begin(cop_armature *armature, const cop_skeleton_pose *pose);
void cop_bones_finish(cop_armature *armature);
/* Brings a bone's world transform up to date. Bone -1 gives the identity. */
const cop_transform *cop_bone_world(cop_armature *armature, int32_t bone);
/* Brings its local values up to date. */
void cop_bone_open(cop_armature *armature, uint32_t bone);
/* A constraint ends with one of these: the first if it has changed the local values of bones that it opened, and the
 * second if it has changed world transforms that were up to date. */
void cop_bones_change(cop_armature *armature, const uint16_t *bones, uint32_t count);
void cop_bones_place(cop_armature *armature, const uint16_t *bones, uint32_t count);
/* The space in which a bone that inherits in that way has its rotation. */
cop_transform cop_bone_turning_space(const cop_transform *parent, cop_spine_inherit inherit);

/* Constraints. `values` are the constraint's own, in the pose. */

/* For cop_pose_turn. `place` is the bone's among those of the constraint. */
static inline float *cop_constraint_turn(const cop_armature *armature, uint32_t place) {
    return armature->work->own_turns ? &armature->work->own_turns[place] : NULL;
}

void cop_apply_ik(cop_armature *armature, const cop_spine_constraint *ik, const float *values, int32_t flags);
void cop_apply_transform_constraint(cop_armature *armature, const cop_spine_constraint *constraint,
                                    const float *values);
void cop_apply_path_constraint(cop_armature *armature, const cop_skeleton_pose *pose,
                               const cop_spine_constraint *constraint, const float *values);

/* Geometry */

static inline cop_vec2 cop_x_axis(const cop_transform *t) {
    return (cop_vec2){t->a, t->b};
}

static inline cop_vec2 cop_y_axis(const cop_transform *t) {
    return (cop_vec2){t->c, t->d};
}

static inline cop_vec2 cop_origin(const cop_transform *t) {
    return (cop_vec2){t->tx, t->ty};
}

static inline cop_vec2 cop_difference(cop_vec2 to, cop_vec2 from) {
    return (cop_vec2){to.x - from.x, to.y - from.y};
}

static inline float cop_length(cop_vec2 v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

static inline float cop_determinant(const cop_transform *t) {
    return t->a * t->d - t->b * t->c;
}

/* `v` turned by the angle whose cosine and sine are `turn`. */
static inline cop_vec2 cop_turned(cop_vec2 v, cop_vec2 turn) {
    return (cop_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/* The shortest turn from one direction to another, in degrees. */
static inline float cop_turn_between(cop_vec2 from, cop_vec2 to) {
    return cop_vec2_angle((cop_vec2){from.x * to.x + from.y * to.y, from.x * to.y - from.y * to.x});
}

/* These two leave out the transform's move. Going back through one that flattens the plane gives zero. */
static inline cop_vec2 cop_through(const cop_transform *t, cop_vec2 v) {
    return (cop_vec2){t->a * v.x + t->c * v.y, t->b * v.x + t->d * v.y};
}

static inline cop_vec2 cop_back_through(const cop_transform *t, cop_vec2 v) {
    float determinant = cop_determinant(t);
    if (!(fabsf(determinant) > COP_POSE_TINY * COP_POSE_TINY)) {
        return (cop_vec2){0};
    }
    return (cop_vec2){(t->d * v.x - t->c * v.y) / determinant, (t->a * v.y - t->b * v.x) / determinant};
}

static inline void cop_set_axes(cop_transform *t, cop_vec2 x, cop_vec2 y) {
    *t = (cop_transform){x.x, x.y, y.x, y.y, t->tx, t->ty};
}

/* Turns it about its own origin. */
static inline void cop_turn_axes(cop_transform *t, float degrees) {
    cop_vec2 turn = cop_cos_sin(degrees);
    cop_set_axes(t, cop_turned(cop_x_axis(t), turn), cop_turned(cop_y_axis(t), turn));
}

#endif
