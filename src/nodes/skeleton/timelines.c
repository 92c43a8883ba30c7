/* Applies an animation's timelines to a pose. */
#include "nodes/skeleton/pose_parts.h"

/* How many of the keys are no later than `time`. Each is `size` bytes and starts with its own time. The search has no
 * branch that depends on them, since the processor could not guess it. */
static inline uint32_t count_keys(const void *keys, uint32_t count, size_t size, float time) {
    const char *bytes = keys;
    size_t first = 0;
    float key_time;
    if (count == 0) {
        return 0;
    }
    while (count > 1) {
        uint32_t half = count / 2;
        memcpy(&key_time, bytes + (first + half) * size, sizeof key_time);
        first = key_time <= time ? first + half : first;
        count -= half;
    }
    memcpy(&key_time, bytes + first * size, sizeof key_time);
    return (uint32_t)first + (key_time <= time);
}

/* False before the first point. */
static inline bool sample(const cop_spine_curve *curve, float time, float *value) {
    uint32_t passed = count_keys(curve->points, curve->count, sizeof *curve->points, time);
    if (passed == 0) {
        return false;
    }
    const cop_spine_point *from = &curve->points[passed - 1];
    *value = from->value;
    if (passed < curve->count) {
        *value += (from[1].value - from->value) * ((time - from->time) / (from[1].time - from->time));
    }
    return true;
}

static void set_curves(cop_skeleton_pose *pose, const cop_spine_animation *animation, float time) {
    float *values = pose->values;
    for (uint32_t i = 0; i < animation->curve_count; i++) {
        const cop_spine_curve *curve = &animation->curves[i];
        float keyed;
        if (sample(curve, time, &keyed)) {
            values[curve->place] = keyed;
        }
    }
}

static void add_curves(cop_skeleton_pose *pose, const cop_spine_animation *animation, float time) {
    for (uint32_t i = 0; i < animation->curve_count; i++) {
        const cop_spine_curve *curve = &animation->curves[i];
        float keyed;
        if (sample(curve, time, &keyed)) {
            pose->values[curve->place] += keyed - pose->data->values[curve->place];
        }
    }
}

/* The attachment that its slot shows, if that follows the keys of this one. */
static const cop_spine_attachment *follower_of(const cop_skeleton_pose *pose, const cop_armature *armature,
                                               int32_t keyed) {
    const cop_spine_attachment *shown =
        cop_armature_attachment(armature, pose, (uint32_t)pose->data->attachments[keyed].slot);
    return shown && shown->keyed_as == keyed ? shown : NULL;
}

static void add_offsets(float *deform, const cop_spine_deform_key *key, float share) {
    for (uint32_t i = 0; i < key->count; i++) {
        deform[key->first + i] += key->offsets[i] * share;
    }
}

static void apply_deform(cop_skeleton_pose *pose, const cop_armature *armature,
                         const cop_spine_deform_timeline *timeline, const cop_pose_layer *layer) {
    const cop_spine_attachment *attachment = follower_of(pose, armature, timeline->attachment);
    float progress;
    if (!attachment || !sample(&timeline->progress, layer->time, &progress)) {
        return;
    }
    bool had_one = pose->slots[attachment->slot].deformed == attachment->keyed_as;
    float *deform = cop_pose_open_deform(pose, attachment);
    if (had_one && !layer->adds) {
        memset(deform, 0, cop_spine_deform_size(attachment) * sizeof *deform);
    }
    uint32_t passed = count_keys(timeline->keys, timeline->count, sizeof *timeline->keys, layer->time);
    add_offsets(deform, &timeline->keys[passed - 1], 1 - progress);
    if (passed < timeline->count) {
        add_offsets(deform, &timeline->keys[passed], progress);
    }
}

static uint32_t image_at(const cop_spine_sequence_key *key, float time, uint32_t count) {
    /* Without the nudge, rounding would show an image a frame late when its time falls exactly on a frame. */
    const float nudge = 1e-4f;
    const float most_steps = 1e9f;
    uint32_t last = count - 1;
    uint32_t step = key->image;
    if (key->mode != COP_SPINE_HOLD && key->delay > 0) {
        step += (uint32_t)fminf((time - key->time) / key->delay + nudge, most_steps);
    }
    uint32_t image = COP_MIN(step, last);
    if (key->mode == COP_SPINE_LOOP || key->mode == COP_SPINE_LOOP_REVERSE) {
        image = step % count;
    } else if (last > 0 && (key->mode == COP_SPINE_PING_PONG || key->mode == COP_SPINE_PING_PONG_REVERSE)) {
        step %= 2 * last;
        image = COP_MIN(step, 2 * last - step);
    }
    return key->mode >= COP_SPINE_ONCE_REVERSE ? last - image : image;
}

static void apply_sequence(cop_skeleton_pose *pose, const cop_armature *armature,
                           const cop_spine_sequence_timeline *timeline, float time) {
    const cop_spine_attachment *attachment = follower_of(pose, armature, timeline->attachment);
    uint32_t passed = count_keys(timeline->keys, timeline->count, sizeof *timeline->keys, time);
    if (attachment && attachment->image_count > 0 && passed > 0) {
        pose->slots[attachment->slot].sequenced = timeline->attachment;
        pose->slots[attachment->slot].image = image_at(&timeline->keys[passed - 1], time, attachment->image_count);
    }
}

void cop_pose_apply(cop_skeleton_pose *pose, const cop_armature *armature, const cop_pose_layer *layer) {
    const cop_spine_animation *animation = layer->animation;
    if (layer->adds) {
        add_curves(pose, animation, layer->time);
    } else {
        set_curves(pose, animation, layer->time);
    }
    for (uint32_t i = 0; i < animation->switch_count; i++) {
        const cop_spine_switch_timeline *timeline = &animation->switches[i];
        uint32_t passed = count_keys(timeline->keys, timeline->count, sizeof *timeline->keys, layer->time);
        if (passed > 0) {
            pose->switches[timeline->place] = timeline->keys[passed - 1].value;
        }
    }
    for (uint32_t i = 0; i < animation->deform_count; i++) {
        apply_deform(pose, armature, &animation->deforms[i], layer);
    }
    for (uint32_t i = 0; i < animation->sequence_count; i++) {
        apply_sequence(pose, armature, &animation->sequences[i], layer->time);
    }
    uint32_t passed = count_keys(animation->orders, animation->order_count, sizeof *animation->orders, layer->time);
    if (passed > 0) {
        pose->order = animation->orders[passed - 1].slots;
    }
}
