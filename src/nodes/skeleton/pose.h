/* Posing a skeleton, with no engine. Nothing here allocates or looks up a name, and no index is checked.
 *
 * A *pose* holds what animations change: each bone's place in its parent, and so on. An *armature* is one skeleton in a
 * game: its skins, and the world transforms that follow from a pose. "World" is the skeleton's own space, with y down
 * and clockwise degrees: the reader has already mirrored the file.
 *
 * A frame is cop_pose_reset, a cop_pose_apply for each track, any changes of the game's own, and cop_armature_update.
 * For a cross-fade, copy the pose of the tracks beneath, apply the old animation to one and the new one to the other,
 * and cop_pose_blend them. What both animations key then never dips towards the setup pose. */
#ifndef COP_NODES_SKELETON_POSE_H
#define COP_NODES_SKELETON_POSE_H

#include "formats/spine/spine.h"

/* A slot's deform and its sequence's image count only while it shows the attachment that they were keyed for. */
typedef struct cop_slot_keys {
    int32_t deformed, sequenced; /* An attachment's `keyed_as`, or -1. */
    uint32_t image;
} cop_slot_keys;

/* spine.h gives the places in `values` and `switches`, which the caller may change. */
typedef struct cop_skeleton_pose {
    const cop_spine_data *data;
    float *values;
    int32_t *switches;
    const uint16_t *order; /* Every slot, the hindmost first. It points into the data. */
    cop_slot_keys *slots;
    float *deforms;
} cop_skeleton_pose;

typedef struct cop_armature {
    const cop_spine_data *data;
    /* For each placeholder, the attachment that the skins give it, or -1. The caller may put in another of that slot.
     */
    int32_t *attachments;
    bool *active_bones, *active_constraints;
    bool *fading_constraints; /* The caller sets these for cop_armature_advance, which clears them. */
    cop_transform *worlds;    /* For each bone, active or not, as of the last update. */
    struct cop_armature_work *work;
} cop_armature;

/* Poses */

/* The bytes that a pose needs. */
size_t cop_pose_size(const cop_spine_data *data);
/* The setup pose, in `memory`, which is aligned for any type and stays the caller's. */
cop_skeleton_pose cop_pose_make(const cop_spine_data *data, void *memory);
/* Back to the setup pose. */
void cop_pose_reset(cop_skeleton_pose *pose);
/* Both are of the same data. */
void cop_pose_copy(cop_skeleton_pose *to, const cop_skeleton_pose *from);

typedef struct cop_pose_layer {
    const cop_spine_animation *animation;
    float time; /* In seconds. It does not loop. */
    bool adds;  /* The keys' difference from the setup pose is added to the pose, and does not replace it. */
} cop_pose_layer;

/* Changes only what the animation has keyed by that time. The armature tells which attachments are showing. */
void cop_pose_apply(cop_skeleton_pose *pose, const cop_armature *armature, const cop_pose_layer *layer);

/* Moves `pose` a `weight` of the way to `other`. It takes the switches, order and images of `other` at once.
 *
 * Bones turn the shorter way. So that none changes its way half through a fade, `turns` may give a float for each bone,
 * zeroed when the fade begins and kept until it ends. Or it is null. */
void cop_pose_blend(cop_skeleton_pose *pose, const cop_skeleton_pose *other, const cop_armature *armature, float weight,
                    float *turns);

/* Armatures */

size_t cop_armature_size(const cop_spine_data *data);
/* As cop_pose_make. It wears only the default skin, and has no world transforms until it is updated. */
cop_armature cop_armature_make(const cop_spine_data *data, void *memory);
/* Wears these over the default skin, each over those before it. It fills `attachments` and the `active_` arrays anew.
 */
void cop_armature_set_skins(cop_armature *armature, const int32_t *skins, size_t count);

/* Works out `worlds`, with the active constraints in their order. */
void cop_armature_update(cop_armature *armature, const cop_skeleton_pose *pose);
/* The same, but a constraint that is fading goes on turning its bones the way that it did in the last of these calls,
 * even once the other way is shorter. */
void cop_armature_advance(cop_armature *armature, const cop_skeleton_pose *pose);
/* The rotation for a pose that points a bone's x axis at a point in the world, with its parent where the last update
 * left it. */
float cop_armature_rotation_towards(const cop_armature *armature, const cop_skeleton_pose *pose, uint32_t bone,
                                    cop_vec2 point);

/* Slots */

/* Null if the slot shows nothing, or its bone is not active. */
static inline const cop_spine_attachment *cop_armature_attachment(const cop_armature *armature,
                                                                  const cop_skeleton_pose *pose, uint32_t slot) {
    const cop_spine_data *data = armature->data;
    int32_t placeholder = pose->switches[cop_spine_slot_switch(data, slot)];
    int32_t index =
        placeholder >= 0 && armature->active_bones[data->slots[slot].bone] ? armature->attachments[placeholder] : -1;
    return index >= 0 ? &data->attachments[index] : NULL;
}

/* Which of a region's or a mesh's `frames` it shows. */
static inline uint32_t cop_pose_image(const cop_skeleton_pose *pose, const cop_spine_attachment *attachment) {
    const cop_slot_keys *keys = &pose->slots[attachment->slot];
    return keys->sequenced == attachment->keyed_as && keys->image < attachment->image_count ? keys->image
                                                                                            : attachment->setup_image;
}

/* Writes the attachment's `vertex_count` positions, deformed, as a cop_vec2 every `stride` bytes. `bones` is an
 * armature's `worlds`, or those with one more transform around each, which saves a pass over the vertices. Huge numbers
 * in a file can make them infinite or NaN. */
void cop_pose_vertices(const cop_skeleton_pose *pose, const cop_spine_attachment *attachment,
                       const cop_transform *bones, void *out, size_t stride);

#endif
