/* A pose's memory, and blending one whole pose into another. */
#include "nodes/skeleton/pose_parts.h"

static cop_skeleton_pose lay_out(const cop_spine_data *data, cop_cutter *cutter) {
    cop_skeleton_pose pose = {.data = data};
    pose.values = cop_cut(cutter, data->value_count, sizeof *pose.values);
    pose.switches = cop_cut(cutter, data->switch_count, sizeof *pose.switches);
    pose.slots = cop_cut(cutter, data->slot_count, sizeof *pose.slots);
    pose.deforms = cop_cut(cutter, data->deform_count, sizeof *pose.deforms);
    return pose;
}

size_t cop_pose_size(const cop_spine_data *data) {
    cop_cutter cutter = {.only_measures = true};
    lay_out(data, &cutter);
    return cutter.used;
}

cop_skeleton_pose cop_pose_make(const cop_spine_data *data, void *memory) {
    cop_skeleton_pose pose = lay_out(data, &(cop_cutter){.bytes = memory});
    cop_pose_reset(&pose);
    return pose;
}

void cop_pose_reset(cop_skeleton_pose *pose) {
    const cop_spine_data *data = pose->data;
    memcpy(pose->values, data->values, data->value_count * sizeof *pose->values);
    memcpy(pose->switches, data->switches, data->switch_count * sizeof *pose->switches);
    /* Every field becomes -1, or an image that there is not. */
    memset(pose->slots, 0xFF, data->slot_count * sizeof *pose->slots);
    pose->order = data->order;
}

void cop_pose_copy(cop_skeleton_pose *to, const cop_skeleton_pose *from) {
    const cop_spine_data *data = from->data;
    memcpy(to->values, from->values, data->value_count * sizeof *to->values);
    memcpy(to->switches, from->switches, data->switch_count * sizeof *to->switches);
    memcpy(to->slots, from->slots, data->slot_count * sizeof *to->slots);
    to->order = from->order;
    for (uint32_t i = 0; data->deform_count > 0 && i < data->slot_count; i++) {
        if (from->slots[i].deformed >= 0) {
            uint32_t first = data->slots[i].first_deform;
            uint32_t count = cop_spine_deform_size(&data->attachments[from->slots[i].deformed]);
            memcpy(to->deforms + first, from->deforms + first, count * sizeof *to->deforms);
        }
    }
}

float *cop_pose_open_deform(cop_skeleton_pose *pose, const cop_spine_attachment *attachment) {
    float *deform = pose->deforms + pose->data->slots[attachment->slot].first_deform;
    if (pose->slots[attachment->slot].deformed != attachment->keyed_as) {
        pose->slots[attachment->slot].deformed = attachment->keyed_as;
        memset(deform, 0, cop_spine_deform_size(attachment) * sizeof *deform);
    }
    return deform;
}

static void blend_deform(cop_skeleton_pose *pose, const cop_skeleton_pose *other,
                         const cop_spine_attachment *attachment, float weight) {
    bool other_has_one = other->slots[attachment->slot].deformed == attachment->keyed_as;
    if (!other_has_one && pose->slots[attachment->slot].deformed != attachment->keyed_as) {
        return;
    }
    float *deform = cop_pose_open_deform(pose, attachment);
    const float *others = other->deforms + (deform - pose->deforms);
    for (uint32_t i = 0, count = cop_spine_deform_size(attachment); i < count; i++) {
        deform[i] += ((other_has_one ? others[i] : 0) - deform[i]) * weight;
    }
}

void cop_pose_blend(cop_skeleton_pose *pose, const cop_skeleton_pose *other, const cop_armature *armature, float weight,
                    float *turns) {
    const cop_spine_data *data = pose->data;
    if (weight >= 1) {
        cop_pose_copy(pose, other);
        return;
    }
    float *values = pose->values;
    for (uint32_t i = 0; i < data->bone_count; i++) {
        values[i] += cop_pose_turn(values[i], other->values[i], turns ? &turns[i] : NULL) * weight;
    }
    /* A bone that one pose mirrors flips at once. On its way through zero it would look like a sheet of paper. */
    uint32_t scales_end = cop_spine_bone_place(data, data->bone_stride, COP_SPINE_SCALE_Y);
    for (uint32_t i = cop_spine_bone_place(data, 0, COP_SPINE_SCALE_X); i < scales_end; i++) {
        values[i] = values[i] * other->values[i] < 0 ? -values[i] : values[i];
    }
    for (uint32_t i = data->bone_stride; i < data->value_count; i++) {
        values[i] += (other->values[i] - values[i]) * weight;
    }
    memcpy(pose->switches, other->switches, data->switch_count * sizeof *pose->switches);
    pose->order = other->order;
    for (uint32_t i = 0; i < data->slot_count; i++) {
        pose->slots[i].sequenced = other->slots[i].sequenced;
        pose->slots[i].image = other->slots[i].image;
        const cop_spine_attachment *attachment = cop_armature_attachment(armature, pose, i);
        if (attachment) {
            blend_deform(pose, other, attachment, weight);
        }
    }
}
