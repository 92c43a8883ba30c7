/* The node that shows a skeleton, and what its files share.
 *
 * Its pose is worked out only when it is drawn or read. Nodes that follow its bones are moved at once after each
 * change, so a rig that has any is posed then too. */
#ifndef COP_NODES_SKELETON_NODE_H
#define COP_NODES_SKELETON_NODE_H

#include "nodes/shapes/drawn.h"
#include "nodes/skeleton/tracks.h"

enum { COP_NO_PLACEHOLDER = -1, COP_ANIMATED_PLACEHOLDER = -2 };

/* What the game has chosen for a slot. */
typedef struct cop_slot_choice {
    int32_t placeholder; /* Or one of the two above. */
    cop_color tint;
    cop_node node; /* From cop_rig_slot_node, or null. */
} cop_slot_choice;

typedef struct cop_bone_control {
    cop_bone_control_def def; /* With its defaults filled in, and no name. */
    uint32_t bone;
    float presence; /* From 0 to 1 as it fades in. */
    float rate;     /* How much that changes in a second. */
    float turn;     /* How far aiming last turned the bone. */
} cop_bone_control;

/* A node that follows a bone or a slot. */
typedef struct cop_follower {
    cop_node node;
    uint32_t index;
    bool is_slot;
} cop_follower;

/* All that is sized by the skeleton, in one block. */
typedef struct cop_rig_block {
    void *memory;
    size_t size;
    cop_slot_choice *slots;
    int32_t *skins; /* Those that are worn, in order. */
    uint32_t skin_count;
} cop_rig_block;

/* It stays until the end of the frame in which its node dies. */
struct cop_rig_node {
    cop_core *core;
    cop_node node;
    cop_skeleton_data *skeleton; /* Null only if memory ran out in a reload. The next call tries again. */
    cop_skeleton_pose pose;
    cop_armature armature;
    cop_rig_block block;
    bool stale;       /* The pose is out of date. */
    bool aged;        /* Some time has passed for it. */
    bool has_choices; /* The game has set the attachment of some slot. */
    bool flip_x, flip_y;
    cop_transform placement; /* From the skeleton's space to the node's, as of the last pose. */
    cop_transform to_world;  /* From the node's space, the same. Kept only while a bone has a goal in the world. */
    COP_ARRAY(cop_bone_control) controls; /* In the order of their bones. */
    COP_ARRAY(cop_follower) followers;
    cop_drawn drawn; /* For its box alone. */

    cop_asset *asset;
    cop_skeleton handle;           /* By which the game named it, or null. */
    cop_rig_node *next, *previous; /* Among the asset's. */
    cop_ticks fade;
    cop_rig_event_fn on_event;
    cop_owned owned;
    uint32_t track_count; /* Those from here on have never played. */
    cop_rig_track tracks[COP_MAX_RIG_TRACKS];
};

/* node.c. Only those that take `call` report errors, or run the game's code. */

/* Makes the rig show its asset's current content, and carries over by name what it had. False if memory ran out. */
bool cop_rig_bind(cop_rig_node *self);
/* Null, with an error for `call`, unless the node is a rig. */
cop_rig_node *cop_rig_require(cop_node node, const char *call);
/* The same, with its pose up to date. */
cop_rig_node *cop_rig_require_posed(cop_node node, const char *call);
/* The index of a name among one of the skeleton's tables, or -1 with an error for `call`. `noun` is "bone" and so on.
 */
int32_t cop_rig_require_name(const cop_rig_node *self, const cop_names *names, const char *noun, const char *name,
                             const char *call);
/* False, with an error for `call`, unless it is a length of time. */
bool cop_rig_check_seconds(cop_core *core, float seconds, const char *call);
/* From the skeleton's space to the node's: the flip, and any shift by an anchor that the game has set. */
cop_transform cop_rig_placement(const cop_rig_node *self, cop_spot spot);
/* After any change to what the pose follows from. */
void cop_rig_changed(cop_rig_node *self);
/* Brings the pose and the followers up to date. */
void cop_rig_refresh(cop_rig_node *self, cop_spot spot);
/* After a change of `block.skins`. It also fits the node's box. */
void cop_rig_wear_skins(cop_rig_node *self);

/* slots.c */

/* Puts the attachments that the game has chosen into the pose. */
void cop_slots_apply_choices(cop_rig_node *self);
/* Around the regions and meshes that a pose shows, in the skeleton's space. */
cop_rect cop_slots_bounds(const cop_rig_node *self, const cop_skeleton_pose *pose);
/* With the attachment's own colour and the game's tint. */
float cop_slots_alpha(const cop_rig_node *self, const cop_skeleton_pose *pose, const cop_spine_attachment *attachment);

/* bone_controls.c */

/* Applies the controls to the pose. */
void cop_bone_controls_apply(cop_rig_node *self);
/* Returns whether any has changed. */
bool cop_bone_controls_fade(cop_rig_node *self, float seconds);
bool cop_bone_controls_have_world_goal(const cop_rig_node *self);
/* As cop_tracks_carry_over. */
void cop_bone_controls_carry_over(cop_rig_node *self, const cop_spine_data *fresh);

/* followers.c */

/* Puts them where the pose says. */
void cop_followers_move(cop_rig_node *self);
/* As cop_tracks_carry_over. A node whose bone has gone stays where it is. */
void cop_followers_carry_over(cop_rig_node *self, const cop_spine_data *fresh);

/* drawing.c */

/* The kind's `draw`. */
void cop_rig_draw(cop_node node, cop_canvas canvas, void *user);

/* The triangles of a region or a mesh. */
static inline const uint16_t *cop_attachment_indices(const cop_spine_attachment *attachment, uint32_t *count) {
    static const uint16_t quad[] = {0, 1, 2, 0, 2, 3};
    *count = attachment->type == COP_SPINE_REGION ? (uint32_t)COP_COUNT_OF(quad) : attachment->index_count;
    return attachment->type == COP_SPINE_REGION ? quad : attachment->indices;
}

/* The clipping attachment that holds after a slot, given the one that held for it. Either may be null. Clips do not
 * nest, and one that names its own slot as its end goes on to the last. */
static inline const cop_spine_attachment *cop_clip_after(const cop_spine_attachment *clip, uint32_t slot,
                                                         const cop_spine_attachment *shown) {
    if (clip) {
        return clip->end_slot == (int32_t)slot ? NULL : clip;
    }
    return shown && shown->type == COP_SPINE_CLIPPING && shown->vertex_count >= 3 ? shown : NULL;
}

#endif
