/* Turns bones' local values into world transforms, in each way of inheriting, and back again after a constraint. */
#include "base/simd.h"
#include "nodes/skeleton/pose_parts.h"

static const cop_transform identity = {1, 0, 0, 1, 0, 0};

/* Works out the local matrices of the lanes of bones from `first` on. */
static void make_axes(const cop_armature *armature, uint32_t first) {
    size_t stride = armature->data->bone_stride;
    const float *values = armature->work->values + first;
    float *axes = armature->work->axes + first;
    cop_lanes rotation = cop_lanes_load(values + COP_SPINE_ROTATION * stride);
    cop_lanes shear_x = cop_lanes_load(values + COP_SPINE_SHEAR_X * stride);
    cop_lanes shear_y = cop_lanes_load(values + COP_SPINE_SHEAR_Y * stride);
    cop_lanes scale_x = cop_lanes_load(values + COP_SPINE_SCALE_X * stride);
    cop_lanes scale_y = cop_lanes_load(values + COP_SPINE_SCALE_Y * stride);
    cop_lanes sine;
    cop_lanes cosine;
    cop_lanes_sin_cos(cop_lanes_add(rotation, shear_x), &sine, &cosine);
    cop_lanes_store(axes, cop_lanes_mul(cosine, scale_x));
    cop_lanes_store(axes + stride, cop_lanes_mul(sine, scale_x));
    if (cop_lanes_signs(cop_lanes_same_bits(shear_x, shear_y)) != COP_ALL_LANES) {
        cop_lanes_sin_cos(cop_lanes_add(rotation, shear_y), &sine, &cosine);
    }
    cop_lanes_store(axes + 2 * stride, cop_lanes_mul(cop_lanes_negate(sine), scale_y));
    cop_lanes_store(axes + 3 * stride, cop_lanes_mul(cosine, scale_y));
}

cop_transform cop_bone_turning_space(const cop_transform *parent, cop_spine_inherit inherit) {
    if (inherit == COP_SPINE_INHERIT_ONLY_TRANSLATION) {
        return identity;
    }
    if (inherit != COP_SPINE_INHERIT_NO_ROTATION_OR_REFLECTION) {
        return *parent;
    }
    /* It still stretches things along its own axes, made square, but it neither turns nor mirrors them. */
    float width = cop_length(cop_x_axis(parent));
    bool has_width = width > COP_POSE_TINY;
    float height = has_width ? fabsf(cop_determinant(parent)) / width : cop_length(cop_y_axis(parent));
    cop_vec2 along = cop_vec2_normalize(has_width ? cop_x_axis(parent) : (cop_vec2){parent->d, -parent->c});
    cop_transform squared = {along.x * width, along.y * width, -along.y * height, along.x * height, 0, 0};
    cop_transform unturn = {along.x, -along.y, along.y, along.x, 0, 0};
    return cop_transform_combine(&squared, &unturn);
}

/* What the bone's local matrix is multiplied by, to give its world axes. */
static cop_transform inherited(const cop_transform *parent, cop_spine_inherit inherit, float rotation) {
    if (inherit != COP_SPINE_INHERIT_NO_SCALE && inherit != COP_SPINE_INHERIT_NO_SCALE_OR_REFLECTION) {
        return cop_bone_turning_space(parent, inherit);
    }
    /* The bone points where the whole parent would take it, but is neither stretched nor skewed. */
    cop_vec2 turn = cop_cos_sin(rotation);
    cop_vec2 along = cop_vec2_normalize(cop_through(parent, turn));
    float mirror = inherit == COP_SPINE_INHERIT_NO_SCALE && cop_determinant(parent) < 0 ? -1 : 1;
    cop_transform frame = {along.x, along.y, -along.y * mirror, along.x * mirror, 0, 0};
    cop_transform unturn = {turn.x, -turn.y, turn.y, turn.x, 0, 0};
    return cop_transform_combine(&frame, &unturn);
}

/* Finds the local values that give a placed bone its world transform. All of its shear goes to its y axis. */
static void recover_values(cop_armature *armature, uint32_t bone) {
    cop_armature_work *work = armature->work;
    const cop_transform *parent = &work->placed_under[bone];
    const cop_transform *world = &armature->worlds[bone];
    cop_spine_inherit inherit = (cop_spine_inherit)work->inherits[bone];
    cop_vec2 position = cop_back_through(parent, cop_difference(cop_origin(world), cop_origin(parent)));
    cop_transform space = cop_bone_turning_space(parent, inherit);
    float rotation = cop_vec2_angle(cop_back_through(&space, cop_x_axis(world)));
    space = inherited(parent, inherit, rotation);
    cop_vec2 x = cop_back_through(&space, cop_x_axis(world));
    cop_vec2 y = cop_back_through(&space, cop_y_axis(world));
    float mirror = x.x * y.y - x.y * y.x < 0 ? -1 : 1;
    *cop_bone_value(armature, bone, COP_SPINE_ROTATION) = rotation;
    *cop_bone_value(armature, bone, COP_SPINE_X) = position.x;
    *cop_bone_value(armature, bone, COP_SPINE_Y) = position.y;
    *cop_bone_value(armature, bone, COP_SPINE_SCALE_X) = cop_length(x);
    *cop_bone_value(armature, bone, COP_SPINE_SCALE_Y) = cop_length(y) * mirror;
    *cop_bone_value(armature, bone, COP_SPINE_SHEAR_X) = 0;
    *cop_bone_value(armature, bone, COP_SPINE_SHEAR_Y) =
        cop_angle_between(rotation, cop_vec2_angle((cop_vec2){y.y * mirror, -y.x * mirror}));
    make_axes(armature, bone / COP_LANES * COP_LANES);
    work->states[bone].is_placed = false;
}

/* Its parent must be up to date. */
static inline void refresh(cop_armature *armature, uint32_t bone) {
    cop_armature_work *work = armature->work;
    cop_bone_state *state = &work->states[bone];
    int32_t above = armature->data->bones[bone].parent;
    uint16_t changed = above >= 0 ? work->states[above].changed : 0;
    if (!state->is_stale && changed <= state->changed) {
        return;
    }
    if (state->is_placed) {
        recover_values(armature, bone);
    }
    state->is_stale = false;
    state->changed = COP_MAX(state->changed, changed);
    size_t stride = armature->data->bone_stride;
    const float *axes = work->axes + bone;
    const cop_transform *parent = above >= 0 ? &armature->worlds[above] : &identity;
    cop_transform local = {axes[0],
                           axes[stride],
                           axes[2 * stride],
                           axes[3 * stride],
                           *cop_bone_value(armature, bone, COP_SPINE_X),
                           *cop_bone_value(armature, bone, COP_SPINE_Y)};
    cop_transform world = cop_transform_combine(parent, &local);
    if (work->inherits[bone] != COP_SPINE_INHERIT_ALL) {
        float rotation = *cop_bone_value(armature, bone, COP_SPINE_ROTATION);
        cop_transform space = inherited(parent, (cop_spine_inherit)work->inherits[bone], rotation);
        cop_set_axes(&world, cop_through(&space, cop_x_axis(&local)), cop_through(&space, cop_y_axis(&local)));
    }
    armature->worlds[bone] = world;
}

void cop_bones_begin(cop_armature *armature, const cop_skeleton_pose *pose) {
    const cop_spine_data *data = armature->data;
    cop_armature_work *work = armature->work;
    work->inherits = pose->switches;
    work->step = 1;
    memcpy(work->values, pose->values, cop_spine_slot_place(data, 0) * sizeof *work->values);
    for (uint32_t i = 0; i < data->bone_count; i += COP_LANES) {
        make_axes(armature, i);
    }
    for (uint32_t i = 0; i < data->bone_count; i++) {
        work->states[i] = (cop_bone_state){.is_stale = true};
    }
}

void cop_bones_finish(cop_armature *armature) {
    for (uint32_t i = 0; i < armature->data->bone_count; i++) {
        refresh(armature, i);
    }
}

const cop_transform *cop_bone_world(cop_armature *armature, int32_t bone) {
    cop_armature_work *work = armature->work;
    uint32_t count = 0;
    for (int32_t at = bone; at >= 0 && work->states[at].checked != work->step; at = armature->data->bones[at].parent) {
        work->states[at].checked = work->step;
        work->chain[count++] = (uint16_t)at;
    }
    while (count > 0) {
        refresh(armature, work->chain[--count]);
    }
    return bone >= 0 ? &armature->worlds[bone] : &identity;
}

void cop_bone_open(cop_armature *armature, uint32_t bone) {
    if (armature->work->states[bone].is_placed) {
        recover_values(armature, bone);
    }
}

void cop_bones_change(cop_armature *armature, const uint16_t *bones, uint32_t count) {
    cop_armature_work *work = armature->work;
    work->step++;
    for (uint32_t i = 0; i < count; i++) {
        make_axes(armature, bones[i] / COP_LANES * COP_LANES);
        work->states[bones[i]].changed = work->step;
        work->states[bones[i]].is_stale = true;
    }
}

void cop_bones_place(cop_armature *armature, const uint16_t *bones, uint32_t count) {
    cop_armature_work *work = armature->work;
    work->step++;
    for (uint32_t i = 0; i < count; i++) {
        work->states[bones[i]].changed = work->step;
        work->states[bones[i]].is_placed = true;
    }
    for (uint32_t i = 0; i < count; i++) {
        work->placed_under[bones[i]] = *cop_bone_world(armature, armature->data->bones[bones[i]].parent);
    }
}
