/* Path constraints: bones are laid one after another along the path that a slot shows. */
#include "nodes/skeleton/pose_parts.h"
#include "nodes/skeleton/spline.h"

/* The bones as they are being laid. */
typedef struct procession {
    const cop_spine_constraint *constraint;
    const float *values;
    cop_spline spline;
    float bones_length; /* Of all of them, in the world. */
    float offset;       /* In degrees. */
} procession;

static float world_length(const cop_armature *armature, uint32_t bone) {
    return armature->data->bones[bone].length * cop_length(cop_x_axis(&armature->worlds[bone]));
}

/* How far along the path the next bone is from this one. A spacing in units grows with the bone's scale. */
static float gap_after(const cop_armature *armature, const procession *self, uint32_t bone) {
    float spacing = self->values[COP_SPINE_SPACING];
    float scale = cop_length(cop_x_axis(&armature->worlds[bone]));
    switch (self->constraint->spacing) {
    case COP_SPINE_SPACING_LENGTH: return (armature->data->bones[bone].length + spacing) * scale;
    case COP_SPINE_SPACING_FIXED: return spacing * scale;
    case COP_SPINE_SPACING_PERCENT: return spacing * self->spline.length;
    default: break;
    }
    float share = self->bones_length > COP_POSE_TINY ? world_length(armature, bone) / self->bones_length
                                                     : 1 / (float)self->constraint->bone_count;
    return spacing * self->spline.length * share;
}

/* Lays one of its bones at `start`, and returns where the next one starts. */
static cop_vec2 lay(cop_armature *armature, const procession *self, uint32_t place, cop_spline_point start,
                    cop_vec2 next) {
    const cop_spine_constraint *constraint = self->constraint;
    uint32_t bone = constraint->bones[place];
    cop_transform *world = &armature->worlds[bone];
    float mix = self->values[COP_SPINE_MIX_ROTATION];
    float length = world_length(armature, bone);
    world->tx += (start.position.x - world->tx) * self->values[COP_SPINE_MIX_X];
    world->ty += (start.position.y - world->ty) * self->values[COP_SPINE_MIX_Y];

    cop_vec2 span = cop_difference(next, start.position);
    float distance = cop_length(span);
    if (constraint->turning == COP_SPINE_TURNING_CHAIN_SCALE && length > COP_POSE_TINY) {
        cop_set_axes(world, cop_vec2_scale(cop_x_axis(world), 1 + (distance / length - 1) * mix), cop_y_axis(world));
    }
    bool follows_span = constraint->turning != COP_SPINE_TURNING_TANGENT && distance > COP_POSE_TINY;
    float turn = cop_turn_between(cop_x_axis(world), follows_span ? span : start.direction);
    cop_turn_axes(world, cop_pose_turn(0, turn + self->offset, cop_constraint_turn(armature, place)) * mix);

    /* A chain is rigid: the next bone starts at this one's tip, even where that has left the path. */
    if (constraint->turning == COP_SPINE_TURNING_CHAIN && self->offset == 0 && follows_span) {
        return cop_vec2_add(next, cop_vec2_scale(span, (length / distance - 1) * mix));
    }
    return next;
}

static void update_what_it_needs(cop_armature *armature, const cop_spine_constraint *constraint,
                                 const cop_spine_attachment *path) {
    for (uint32_t i = 0; i < path->bone_count; i++) {
        cop_bone_world(armature, path->bones[i]);
    }
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        cop_bone_world(armature, constraint->bones[i]);
    }
}

void cop_apply_path_constraint(cop_armature *armature, const cop_skeleton_pose *pose,
                               const cop_spine_constraint *constraint, const float *values) {
    const cop_spine_attachment *path = cop_armature_attachment(armature, pose, (uint32_t)constraint->target);
    bool is_on = values[COP_SPINE_MIX_ROTATION] != 0 || values[COP_SPINE_MIX_X] != 0 || values[COP_SPINE_MIX_Y] != 0;
    if (!is_on || !path || path->type != COP_SPINE_PATH || path->vertex_count < 2 * 3) {
        return;
    }
    update_what_it_needs(armature, constraint, path);
    bool is_mirrored = cop_determinant(cop_bone_world(armature, armature->data->slots[path->slot].bone)) < 0;
    cop_pose_vertices(pose, path, armature->worlds, armature->work->path_vertices, sizeof(cop_vec2));
    procession self = {
        .constraint = constraint,
        .values = values,
        .spline = cop_spline_make(path, armature->work->path_vertices, armature->work->path_lengths),
        .offset = constraint->offsets[COP_SPINE_ROTATION] * (is_mirrored ? -1.0f : 1.0f),
    };
    for (uint32_t i = 0; constraint->spacing == COP_SPINE_SPACING_PROPORTIONAL && i < constraint->bone_count; i++) {
        self.bones_length += world_length(armature, constraint->bones[i]);
    }
    float distance = values[COP_SPINE_POSITION] * (constraint->position_is_fraction ? self.spline.length : 1);
    cop_spline_point start = cop_spline_at(&self.spline, distance);
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        distance += gap_after(armature, &self, constraint->bones[i]);
        cop_spline_point next = cop_spline_at(&self.spline, distance);
        next.position = lay(armature, &self, i, start, next.position);
        start = next;
    }
    cop_bones_place(armature, constraint->bones, constraint->bone_count);
}
