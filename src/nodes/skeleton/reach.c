/* Works out how far from its origin a skeleton can draw, so that a rig which is far out of view need not be posed.
 *
 * Each bone is taken to be stretched straight out from its parent, with the largest offset and scale that any animation
 * gives it. That holds for any mix of those animations too. It errs on the large side, which only costs a little time.
 */
#include "nodes/shapes/vectors.h"
#include "nodes/skeleton/skeleton.h"

/* A shear makes no line longer than this many times. */
#define MOST_FROM_SHEAR 1.415f
/* A deform moves a vertex along both axes, and its curve may overshoot. */
#define MOST_FROM_DEFORM 2.0f

typedef struct measure {
    const cop_spine_data *data;
    float *limits;             /* For each value, the furthest that it gets from zero. */
    int32_t *switches;         /* For each, the bits of all its values. */
    float *distances, *scales; /* The most for each bone, in the skeleton's space. */
    const float *bone_reaches;
} measure;

static float largest_in(const float *numbers, size_t count) {
    float largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = fmaxf(largest, fabsf(numbers[i]));
    }
    return largest;
}

/* `deforms` gets the largest offset of each attachment. */
static void take_in_animation(measure *self, const cop_spine_animation *animation, float *deforms) {
    for (uint32_t i = 0; i < animation->curve_count; i++) {
        const cop_spine_curve *curve = &animation->curves[i];
        for (uint32_t point = 0; point < curve->count; point++) {
            self->limits[curve->place] = fmaxf(self->limits[curve->place], fabsf(curve->points[point].value));
        }
    }
    for (uint32_t i = 0; i < animation->switch_count; i++) {
        const cop_spine_switch_timeline *timeline = &animation->switches[i];
        for (uint32_t key = 0; key < timeline->count; key++) {
            self->switches[timeline->place] |= timeline->keys[key].value;
        }
    }
    for (uint32_t i = 0; i < animation->deform_count; i++) {
        const cop_spine_deform_timeline *timeline = &animation->deforms[i];
        for (uint32_t key = 0; key < timeline->count; key++) {
            float largest = largest_in(timeline->keys[key].offsets, timeline->keys[key].count);
            deforms[timeline->attachment] = fmaxf(deforms[timeline->attachment], largest);
        }
    }
}

static void take_in_attachment(cop_skeleton_data *skeleton, const cop_spine_attachment *attachment, float deform) {
    float *reaches = skeleton->bone_reaches;
    for (uint32_t i = 0; attachment->weights && i < attachment->weight_count; i++) {
        const cop_spine_weight *weight = &attachment->weights[i];
        reaches[weight->bone] = fmaxf(reaches[weight->bone], cop_length(weight->position) + deform);
    }
    int32_t bone = skeleton->spine.slots[attachment->slot].bone;
    uint32_t count = attachment->vertex_count * (attachment->type == COP_SPINE_REGION ? attachment->image_count : 1);
    for (uint32_t i = 0; !attachment->weights && i < count; i++) {
        reaches[bone] = fmaxf(reaches[bone], cop_length(attachment->positions[i]) + deform);
    }
}

static float limit_of(const measure *self, uint32_t bone, cop_spine_bone_value value) {
    return self->limits[cop_spine_bone_place(self->data, bone, value)];
}

static float offset_of(const measure *self, uint32_t bone) {
    return cop_length((cop_vec2){limit_of(self, bone, COP_SPINE_X), limit_of(self, bone, COP_SPINE_Y)});
}

/* Passes distances and scales down to the children. A bone need not inherit a scale, so none counts as below 1. */
static void spread(measure *self) {
    for (uint32_t i = 0; i < self->data->bone_count; i++) {
        int32_t parent = self->data->bones[i].parent;
        float distance = parent >= 0 ? self->distances[parent] : 0;
        float scale = parent >= 0 ? self->scales[parent] : 1;
        float own = fmaxf(limit_of(self, i, COP_SPINE_SCALE_X), limit_of(self, i, COP_SPINE_SCALE_Y));
        bool shears = limit_of(self, i, COP_SPINE_SHEAR_X) > 0 || limit_of(self, i, COP_SPINE_SHEAR_Y) > 0;
        self->distances[i] = fmaxf(self->distances[i], distance + scale * offset_of(self, i));
        self->scales[i] = fmaxf(self->scales[i], fmaxf(scale * own * (shears ? MOST_FROM_SHEAR : 1), 1));
    }
}

static float reach_of(const measure *self, uint32_t bone) {
    return self->distances[bone] + self->scales[bone] * self->bone_reaches[bone];
}

static void stretch_to(measure *self, uint32_t bone, float length) {
    float own = fabsf(self->data->bones[bone].length);
    self->scales[bone] = fmaxf(self->scales[bone], own > 0 ? length / own : 0);
}

static void follow_transform(measure *self, const cop_spine_constraint *constraint, const float *mixes) {
    const float *offsets = constraint->offsets;
    uint32_t target = (uint32_t)constraint->target;
    float moving = fmaxf(mixes[COP_SPINE_MIX_X], mixes[COP_SPINE_MIX_Y]);
    float scaling = fmaxf(mixes[COP_SPINE_MIX_SCALE_X], mixes[COP_SPINE_MIX_SCALE_Y]);
    float offset = cop_length((cop_vec2){offsets[COP_SPINE_X], offsets[COP_SPINE_Y]});
    float scale = self->scales[target] + largest_in(&offsets[COP_SPINE_SCALE_X], 2);
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        uint32_t bone = constraint->bones[i];
        int32_t parent = self->data->bones[bone].parent;
        float goal = constraint->local ? (parent >= 0 ? self->scales[parent] : 1) * (offset_of(self, target) + offset)
                                       : self->distances[target] + self->scales[target] * offset;
        self->distances[bone] += moving * (self->distances[bone] + goal);
        self->scales[bone] *= 1 + scaling * (scale - 1);
        self->scales[bone] *= mixes[COP_SPINE_MIX_SHEAR_Y] > 0 ? MOST_FROM_SHEAR : 1;
    }
}

/* Of the paths that a slot can show: how far any lies from the origin as x, and how long any is as y. */
static cop_vec2 measure_paths(const measure *self, int32_t slot) {
    const cop_spine_data *data = self->data;
    uint32_t own_bone = (uint32_t)data->slots[slot].bone;
    float reach = reach_of(self, own_bone);
    float scale = self->scales[own_bone];
    float length = 0;
    for (uint32_t i = 0; i < data->attachment_count; i++) {
        const cop_spine_attachment *path = &data->attachments[i];
        if (path->slot != slot || path->type != COP_SPINE_PATH) {
            continue;
        }
        for (uint32_t bone = 0; bone < path->bone_count; bone++) {
            reach = fmaxf(reach, reach_of(self, path->bones[bone]));
            scale = fmaxf(scale, self->scales[path->bones[bone]]);
        }
        uint32_t knots = path->vertex_count / 3;
        length = fmaxf(length, largest_in(path->lengths, path->closed || knots == 0 ? knots : knots - 1));
    }
    return (cop_vec2){reach, length * scale};
}

/* The bones may run on beyond the path's ends. */
static void follow_path(measure *self, const cop_spine_constraint *constraint, const float *limits) {
    cop_vec2 paths = measure_paths(self, constraint->target);
    bool by_length = constraint->spacing == COP_SPINE_SPACING_LENGTH || constraint->spacing == COP_SPINE_SPACING_FIXED;
    float along = limits[COP_SPINE_POSITION] * (constraint->position_is_fraction ? paths.y : 1);
    for (uint32_t i = 0; i < constraint->bone_count; i++) {
        uint32_t bone = constraint->bones[i];
        float own = fabsf(self->data->bones[bone].length);
        float space =
            by_length ? self->scales[bone] * (own + limits[COP_SPINE_SPACING]) : paths.y * limits[COP_SPINE_SPACING];
        self->distances[bone] = fmaxf(self->distances[bone], paths.x + along);
        along += space;
        if (constraint->turning == COP_SPINE_TURNING_CHAIN_SCALE) {
            stretch_to(self, bone, space);
        }
    }
}

static void follow_constraint(measure *self, uint32_t index) {
    const cop_spine_constraint *constraint = &self->data->constraints[index];
    const float *limits = &self->limits[cop_spine_constraint_place(self->data, index)];
    if (constraint->type == COP_SPINE_TRANSFORM_CONSTRAINT) {
        follow_transform(self, constraint, limits);
    } else if (constraint->type == COP_SPINE_PATH_CONSTRAINT) {
        follow_path(self, constraint, limits);
    } else if (self->switches[cop_spine_constraint_switch(self->data, index)] & COP_SPINE_STRETCH) {
        uint32_t first = constraint->bones[0];
        stretch_to(self, first, self->distances[first] + self->distances[constraint->target]);
    }
    spread(self);
}

bool cop_skeleton_measure_reach(cop_reading *reading, cop_skeleton_data *skeleton) {
    const cop_spine_data *data = &skeleton->spine;
    measure self = {
        .data = data,
        .limits = cop_reading_scratch(reading, data->value_count + 1, sizeof(float)),
        .switches = cop_reading_scratch(reading, data->switch_count + 1, sizeof(int32_t)),
        .distances = cop_reading_scratch(reading, data->bone_count + 1, sizeof(float)),
        .scales = cop_reading_scratch(reading, data->bone_count + 1, sizeof(float)),
        .bone_reaches = skeleton->bone_reaches,
    };
    float *deforms = cop_reading_scratch(reading, data->attachment_count + 1, sizeof *deforms);
    if (reading->failed) {
        return false;
    }
    for (uint32_t i = 0; i < data->value_count; i++) {
        self.limits[i] = fabsf(data->values[i]);
    }
    for (uint32_t i = 0; i < data->switch_count; i++) {
        self.switches[i] = data->switches[i];
    }
    for (uint32_t i = 0; i < data->animation_count; i++) {
        take_in_animation(&self, &data->animations[i], deforms);
    }
    for (uint32_t i = 0; i < data->attachment_count; i++) {
        const cop_spine_attachment *attachment = &data->attachments[i];
        take_in_attachment(skeleton, attachment, MOST_FROM_DEFORM * deforms[attachment->keyed_as]);
    }
    spread(&self);
    for (uint32_t i = 0; i < data->constraint_count; i++) {
        follow_constraint(&self, i);
    }
    for (uint32_t i = 0; i < data->bone_count; i++) {
        skeleton->reach = fmaxf(skeleton->reach, skeleton->bone_reaches[i] > 0 ? reach_of(&self, i) : 0);
    }
    return true;
}
