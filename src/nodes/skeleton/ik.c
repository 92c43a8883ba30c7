/* IK constraints: turning one bone to point at a target, or two so that the tip of the second reaches it. */
#include "nodes/skeleton/pose_parts.h"

/* The way from a bone to a point in the world, in the space in which the bone turns. */
static cop_vec2 way_to(cop_vec2 point, const cop_transform *parent, cop_spine_inherit inherit, cop_vec2 position) {
    cop_transform space = cop_bone_turning_space(parent, inherit);
    return cop_back_through(&space, cop_difference(point, cop_transform_point(*parent, position)));
}

/* The rotation that lays a bone's x axis along `way`. `values` are those of all the bones. */
static float rotation_along(const cop_spine_data *data, const float *values, uint32_t bone, cop_vec2 way) {
    float rotation = values[cop_spine_bone_place(data, bone, COP_SPINE_ROTATION)];
    float shear = values[cop_spine_bone_place(data, bone, COP_SPINE_SHEAR_X)];
    float flip = values[cop_spine_bone_place(data, bone, COP_SPINE_SCALE_X)] < 0 ? 180 : 0;
    if (way.x == 0 && way.y == 0) {
        return rotation;
    }
    return rotation + cop_pose_turn(rotation, cop_vec2_angle(way) - shear + flip, NULL);
}

static cop_vec2 position_of(const cop_spine_data *data, const float *values, uint32_t bone) {
    return (cop_vec2){values[cop_spine_bone_place(data, bone, COP_SPINE_X)],
                      values[cop_spine_bone_place(data, bone, COP_SPINE_Y)]};
}

float cop_armature_rotation_towards(const cop_armature *armature, const cop_skeleton_pose *pose, uint32_t bone,
                                    cop_vec2 point) {
    int32_t above = armature->data->bones[bone].parent;
    cop_transform parent = above >= 0 ? armature->worlds[above] : COP_IDENTITY;
    cop_vec2 position = position_of(armature->data, pose->values, bone);
    cop_vec2 way = way_to(point, &parent, (cop_spine_inherit)pose->switches[bone], position);
    return rotation_along(armature->data, pose->values, bone, way);
}

static void turn_towards(const cop_armature *armature, const cop_spine_constraint *ik, uint32_t place, float wanted,
                         float mix) {
    float *rotation = cop_bone_value(armature, ik->bones[place], COP_SPINE_ROTATION);
    *rotation += cop_pose_turn(*rotation, wanted, cop_constraint_turn(armature, place)) * mix;
}

static void scale_towards(const cop_armature *armature, const cop_spine_constraint *ik, float wanted, float mix) {
    float factor = 1 + (wanted - 1) * mix;
    *cop_bone_value(armature, ik->bones[0], COP_SPINE_SCALE_X) *= factor;
    *cop_bone_value(armature, ik->bones[0], COP_SPINE_SCALE_Y) *= ik->uniform ? factor : 1;
}

static void aim_one(cop_armature *armature, const cop_spine_constraint *ik, cop_vec2 way, float mix, int32_t flags) {
    uint32_t bone = ik->bones[0];
    turn_towards(armature, ik, 0, rotation_along(armature->data, armature->work->values, bone, way), mix);
    float distance = cop_length(way);
    float reach = fabsf(armature->data->bones[bone].length * *cop_bone_value(armature, bone, COP_SPINE_SCALE_X));
    if (reach > COP_POSE_TINY && (flags & (distance > reach ? COP_SPINE_STRETCH : COP_SPINE_COMPRESS))) {
        scale_towards(armature, ik, distance / reach, mix);
    }
}

/* Two bones, in the space of the upper one. Its rotation is left out, as it does not change how far the tip is. */
typedef struct limb {
    cop_transform shape; /* The upper bone's scale and shear. */
    cop_vec2 joint;
    cop_vec2 straight; /* The direction of the joint. */
    float length;      /* Of the lower bone. */
} limb;

/* Where the tip is when the lower bone is bent from straight by the angle with that cosine and sine. */
static cop_vec2 tip_of(const limb *self, cop_vec2 bend) {
    cop_vec2 along = cop_turned(self->straight, bend);
    return cop_through(&self->shape,
                       (cop_vec2){self->joint.x + along.x * self->length, self->joint.y + along.y * self->length});
}

/* By the law of cosines. */
static cop_vec2 bend_evenly_scaled(const limb *self, float distance, float side) {
    float scale = cop_length(cop_x_axis(&self->shape));
    float upper = cop_length(self->joint) * scale;
    float lower = self->length * scale;
    float cosine = cop_clamp((distance * distance - upper * upper - lower * lower) / (2 * upper * lower), -1, 1);
    return (cop_vec2){cosine, side * sqrtf(1 - cosine * cosine)};
}

/* The tip goes round an ellipse. This halves the arc from straight to folded until the tip is at that distance. */
static cop_vec2 bend_unevenly_scaled(const limb *self, float distance, float side) {
    enum { HALVINGS = 22 };
    cop_vec2 too_far = {1, 0};
    cop_vec2 too_near = {-1, 0};
    if (cop_length(tip_of(self, too_far)) <= distance) {
        return too_far;
    }
    cop_vec2 middle = {0, side};
    for (int i = 0; i < HALVINGS; i++) {
        *(cop_length(tip_of(self, middle)) > distance ? &too_far : &too_near) = middle;
        middle = cop_vec2_normalize(cop_vec2_add(too_far, too_near));
    }
    return middle;
}

/* A limb snaps straight as it nears its full reach. Softness eases that: from `softness` short of the reach to as far
 * beyond it, the distance that the limb tries for follows the parabola that joins the two lines smoothly. */
static float soften(float distance, float reach, float softness) {
    float into = fminf(distance - (reach - softness), 2 * softness);
    return softness > 0 && into > 0 ? reach - softness + into - into * into / (4 * softness) : distance;
}

static limb limb_of(const cop_armature *armature, uint32_t upper, uint32_t lower) {
    cop_vec2 x = cop_cos_sin(*cop_bone_value(armature, upper, COP_SPINE_SHEAR_X));
    cop_vec2 y = cop_cos_sin(*cop_bone_value(armature, upper, COP_SPINE_SHEAR_Y));
    float scale_x = *cop_bone_value(armature, upper, COP_SPINE_SCALE_X);
    float scale_y = *cop_bone_value(armature, upper, COP_SPINE_SCALE_Y);
    limb self = {
        .shape = {x.x * scale_x, x.y * scale_x, -y.y * scale_y, y.x * scale_y, 0, 0},
        .joint = position_of(armature->data, armature->work->values, lower),
        .length = fabsf(armature->data->bones[lower].length * *cop_bone_value(armature, lower, COP_SPINE_SCALE_X)),
    };
    self.straight = cop_length(self.joint) > COP_POSE_TINY ? cop_vec2_normalize(self.joint) : (cop_vec2){1, 0};
    return self;
}

static bool scales_evenly(const cop_transform *t) {
    const float slack = 1e-5f;
    cop_vec2 x = cop_x_axis(t);
    cop_vec2 y = cop_y_axis(t);
    float area = fabsf(cop_determinant(t));
    return fabsf(cop_vec2_dot(x, x) - cop_vec2_dot(y, y)) + fabsf(cop_vec2_dot(x, y)) <= slack * area;
}

static void reach_with_two(cop_armature *armature, const cop_spine_constraint *ik, cop_vec2 way, const float *values,
                           int32_t flags) {
    uint32_t upper = ik->bones[0];
    uint32_t lower = ik->bones[1];
    float mix = values[COP_SPINE_MIX_ROTATION];
    /* Recorded poses show that a limb that may stretch has its joint moved onto the upper bone's x axis. */
    if (flags & COP_SPINE_STRETCH) {
        *cop_bone_value(armature, lower, COP_SPINE_Y) = 0;
    }
    limb self = limb_of(armature, upper, lower);
    float reach = cop_length(tip_of(&self, (cop_vec2){1, 0}));
    float softness = values[COP_SPINE_SOFTNESS] * cop_length(cop_x_axis(&self.shape));
    float distance = soften(cop_length(way), reach, softness);
    /* In a mirrored upper bone, the same bend on the screen is the other one. */
    bool is_clockwise = ((flags & COP_SPINE_BEND_CLOCKWISE) != 0) != (cop_determinant(&self.shape) < 0);
    float side = is_clockwise ? 1 : -1;
    cop_vec2 bend = scales_evenly(&self.shape) ? bend_evenly_scaled(&self, distance, side)
                                               : bend_unevenly_scaled(&self, distance, side);
    turn_towards(armature, ik, 0, cop_turn_between(tip_of(&self, bend), way), mix);
    turn_towards(armature, ik, 1,
                 rotation_along(armature->data, armature->work->values, lower, cop_turned(self.straight, bend)), mix);
    if ((flags & COP_SPINE_STRETCH) && distance > reach && reach > COP_POSE_TINY) {
        scale_towards(armature, ik, distance / reach, mix);
    }
}

void cop_apply_ik(cop_armature *armature, const cop_spine_constraint *ik, const float *values, int32_t flags) {
    if (values[COP_SPINE_MIX_ROTATION] == 0) {
        return;
    }
    uint32_t bone = ik->bones[0];
    cop_vec2 target = cop_origin(cop_bone_world(armature, ik->target));
    const cop_transform *parent = cop_bone_world(armature, armature->data->bones[bone].parent);
    for (uint32_t i = 0; i < ik->bone_count; i++) {
        cop_bone_open(armature, ik->bones[i]);
    }
    cop_spine_inherit inherit = (cop_spine_inherit)armature->work->inherits[bone];
    cop_vec2 way = way_to(target, parent, inherit, position_of(armature->data, armature->work->values, bone));
    if (inherit == COP_SPINE_INHERIT_NO_SCALE || inherit == COP_SPINE_INHERIT_NO_SCALE_OR_REFLECTION) {
        /* The parent gives such a bone its direction, but does not change how far it reaches. */
        way = cop_vec2_scale(cop_vec2_normalize(way), cop_length(cop_through(parent, way)));
    }
    if (ik->bone_count == 1) {
        aim_one(armature, ik, way, values[COP_SPINE_MIX_ROTATION], flags);
    } else {
        reach_with_two(armature, ik, way, values, flags);
    }
    cop_bones_change(armature, ik->bones, ik->bone_count);
}
