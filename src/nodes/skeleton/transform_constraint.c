/* Transform constraints: bones take on a target's rotation, position, scale or shear, or add it to their own. */
#include "nodes/skeleton/pose_parts.h"

/* The bone's value that each mix is for. */
static const cop_spine_bone_value mixed_values[] = {
    [COP_SPINE_MIX_ROTATION] = COP_SPINE_ROTATION,
    [COP_SPINE_MIX_X] = COP_SPINE_X,
    [COP_SPINE_MIX_Y] = COP_SPINE_Y,
    [COP_SPINE_MIX_SCALE_X] = COP_SPINE_SCALE_X,
    [COP_SPINE_MIX_SCALE_Y] = COP_SPINE_SCALE_Y,
    [COP_SPINE_MIX_SHEAR_Y] = COP_SPINE_SHEAR_Y,
};

enum { MIXES = COP_COUNT_OF(mixed_values) };

/* Where one of a bone's values ends up. `goal` is the target's, with the offset. */
static float mixed(const cop_spine_constraint *constraint, size_t mix, float own, float goal, float amount,
                   float *last_turn) {
    bool is_scale = mix == COP_SPINE_MIX_SCALE_X || mix == COP_SPINE_MIX_SCALE_Y;
    bool is_angle = mix == COP_SPINE_MIX_ROTATION || mix == COP_SPINE_MIX_SHEAR_Y;
    if (constraint->relative) {
        return is_scale ? own * (1 + (goal - 1) * amount) : own + goal * amount;
    }
    return own + (is_angle ? cop_pose_turn(own, goal, mix == COP_SPINE_MIX_ROTATION ? last_turn : NULL) : goal - own) *
                     amount;
}

static void apply_locally(cop_armature *armature, const cop_spine_constraint *constraint, const float *mixes) {
    float goals[MIXES];
    cop_bone_open(armature, (uint32_t)constraint->target);
    for (size_t mix = 0; mix < MIXES; mix++) {
        cop_spine_bone_value value = mixed_values[mix];
        goals[mix] = *cop_bone_value(armature, (uint32_t)constraint->target, value) + constraint->offsets[value];
    }
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        cop_bone_open(armature, constraint->bones[i]);
        for (size_t mix = 0; mix < MIXES; mix++) {
            float *value = cop_bone_value(armature, constraint->bones[i], mixed_values[mix]);
            *value = mixed(constraint, mix, *value, goals[mix], mixes[mix], cop_constraint_turn(armature, i));
        }
    }
    cop_bones_change(armature, constraint->bones, constraint->bone_count);
}

/* The same six values, of a transform in the world. The shear is how far its y axis is from square. */
static float world_value(const cop_transform *world, size_t mix) {
    switch (mix) {
    case COP_SPINE_MIX_ROTATION: return cop_vec2_angle(cop_x_axis(world));
    case COP_SPINE_MIX_X: return world->tx;
    case COP_SPINE_MIX_Y: return world->ty;
    case COP_SPINE_MIX_SCALE_X: return cop_length(cop_x_axis(world));
    case COP_SPINE_MIX_SCALE_Y: return cop_length(cop_y_axis(world));
    default: return cop_turn_between((cop_vec2){-world->b, world->a}, cop_y_axis(world));
    }
}

static void change_world_value(cop_transform *world, size_t mix, float from, float to) {
    cop_vec2 x = cop_x_axis(world);
    cop_vec2 y = cop_y_axis(world);
    float factor = from > COP_POSE_TINY ? to / from : 1;
    switch (mix) {
    case COP_SPINE_MIX_ROTATION: cop_turn_axes(world, to - from); break;
    case COP_SPINE_MIX_X: world->tx = to; break;
    case COP_SPINE_MIX_Y: world->ty = to; break;
    case COP_SPINE_MIX_SCALE_X: cop_set_axes(world, cop_vec2_scale(x, factor), y); break;
    case COP_SPINE_MIX_SCALE_Y: cop_set_axes(world, x, cop_vec2_scale(y, factor)); break;
    default: cop_set_axes(world, x, cop_turned(y, cop_cos_sin(to - from))); break;
    }
}

/* The offsets are in the target's space, so a mirrored target mirrors them. */
static void find_world_goals(const cop_spine_constraint *constraint, const cop_transform *target, const float *mixes,
                             float goals[MIXES]) {
    const float *offsets = constraint->offsets;
    float mirror = cop_determinant(target) < 0 ? -1 : 1;
    cop_vec2 position = cop_transform_point(*target, (cop_vec2){offsets[COP_SPINE_X], offsets[COP_SPINE_Y]});
    for (size_t mix = 0; mix < MIXES; mix++) {
        bool is_angle = mix == COP_SPINE_MIX_ROTATION || mix == COP_SPINE_MIX_SHEAR_Y;
        goals[mix] = mixes[mix] != 0 ? world_value(target, mix) : 0;
        goals[mix] += offsets[mixed_values[mix]] * (is_angle ? mirror : 1);
        goals[mix] = is_angle ? cop_pose_turn(0, goals[mix], NULL) : goals[mix];
    }
    goals[COP_SPINE_MIX_X] = position.x;
    goals[COP_SPINE_MIX_Y] = position.y;
}

static void apply_in_world(cop_armature *armature, const cop_spine_constraint *constraint, const float *mixes) {
    float goals[MIXES];
    find_world_goals(constraint, cop_bone_world(armature, constraint->target), mixes, goals);
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        cop_bone_world(armature, constraint->bones[i]);
    }
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        cop_transform *world = &armature->worlds[constraint->bones[i]];
        for (size_t mix = 0; mix < MIXES; mix++) {
            if (mixes[mix] != 0) {
                float own = world_value(world, mix);
                float to = mixed(constraint, mix, own, goals[mix], mixes[mix], cop_constraint_turn(armature, i));
                change_world_value(world, mix, own, to);
            }
        }
    }
    cop_bones_place(armature, constraint->bones, constraint->bone_count);
}

void cop_apply_transform_constraint(cop_armature *armature, const cop_spine_constraint *constraint,
                                    const float *values) {
    bool is_on = false;
    for (size_t mix = 0; mix < MIXES; mix++) {
        is_on |= values[mix] != 0;
    }
    if (is_on && constraint->local) {
        apply_locally(armature, constraint, values);
    } else if (is_on) {
        apply_in_world(armature, constraint, values);
    }
}
