/* Mixes a rig's tracks into its pose.
 *
 * Each layer is applied in full to a copy of what the tracks beneath have made, and those whole poses are blended. So
 * what only one of two animations keys moves smoothly to or from the tracks beneath, and what both key never dips. */
#include "nodes/skeleton/node.h"

static void apply(cop_skeleton_pose *pose, const cop_rig_node *rig, const cop_rig_layer *layer) {
    const cop_spine_animation *animation = layer->request.animation;
    if (animation) {
        float time = layer->time < layer->length ? (float)cop_ticks_to_seconds(layer->time) : animation->duration;
        cop_pose_apply(pose, &rig->armature, &(cop_pose_layer){animation, time, layer->request.additive});
    }
}

/* Attachments change at once. An empty slot's colour means nothing, so what appears in it starts with its own: a flash
 * that is keyed to start clear must not show while it fades from white. */
static void blend(cop_skeleton_pose *pose, const cop_skeleton_pose *other, const cop_rig_node *rig, float share,
                  float *turns) {
    const cop_spine_data *data = pose->data;
    for (uint32_t slot = 0; slot < data->slot_count; slot++) {
        uint32_t shown = cop_spine_slot_switch(data, slot);
        if (pose->switches[shown] < 0 && other->switches[shown] >= 0) {
            uint32_t place = cop_spine_slot_place(data, slot);
            memcpy(&pose->values[place], &other->values[place], COP_SPINE_SLOT_VALUES * sizeof(float));
        }
    }
    cop_pose_blend(pose, other, &rig->armature, share, turns);
}

static void mark_fading_constraints(cop_rig_node *rig, const cop_skeleton_pose *from, const cop_skeleton_pose *to) {
    for (uint32_t i = 0; i < from->data->constraint_count; i++) {
        uint32_t place = cop_spine_constraint_place(from->data, i) + COP_SPINE_MIX_ROTATION;
        rig->armature.fading_constraints[i] |= from->values[place] != to->values[place];
    }
}

static void mix_track(cop_rig_node *rig, const cop_rig_track *track) {
    if (track->layer_count == 1 && track->weight == 1 && cop_rig_layer_share(&track->layers[0]) == 1) {
        apply(&rig->pose, rig, &track->layers[0]);
        return;
    }
    cop_skeleton_pose *mixed = &rig->skeleton->spare_poses[0];
    cop_skeleton_pose *next = &rig->skeleton->spare_poses[1];
    cop_pose_copy(mixed, &rig->pose);
    for (uint32_t i = 0; i < track->layer_count; i++) {
        const cop_rig_layer *layer = &track->layers[i];
        float share = cop_rig_layer_share(layer);
        if (i == 0 && share == 1) {
            apply(mixed, rig, layer);
        } else {
            cop_pose_copy(next, &rig->pose);
            apply(next, rig, layer);
            mark_fading_constraints(rig, mixed, next);
            blend(mixed, next, rig, share, layer->turns);
        }
    }
    if (track->weight == 1) {
        cop_pose_copy(&rig->pose, mixed);
    } else {
        blend(&rig->pose, mixed, rig, track->weight, track->turns);
    }
}

void cop_tracks_mix(cop_rig_node *rig) {
    for (uint32_t i = 0; i < rig->track_count; i++) {
        if (rig->tracks[i].layer_count > 0 && rig->tracks[i].weight > 0) {
            mix_track(rig, &rig->tracks[i]);
        }
    }
}

bool cop_tracks_add_up(const cop_rig_node *rig) {
    for (uint32_t i = 0; i < rig->track_count; i++) {
        for (uint32_t layer = 0; layer < rig->tracks[i].layer_count; layer++) {
            if (rig->tracks[i].layers[layer].request.additive) {
                return true;
            }
        }
    }
    return false;
}
