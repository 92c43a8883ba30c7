/* Skeletons as assets: what was read, and what drawing needs besides. */
#ifndef COP_NODES_SKELETON_SKELETON_H
#define COP_NODES_SKELETON_SKELETON_H

#include <copra/skeleton.h>
#include <string.h>

#include "assets/asset.h"
#include "nodes/skeleton/pose.h"

typedef struct cop_rig_node cop_rig_node;

/* A frame of the atlas, as it lies on a texture. Pages stay whole, so that a rig with one page is one draw call. */
typedef struct cop_skeleton_picture {
    cop_transform to_texels; /* From a uv, which is 0 to 1 across the upright image before it was trimmed. */
    cop_vec2 corners[4];     /* The uvs of a region's vertices. */
    cop_rect allowed;        /* The uvs that a mesh can have without showing the frame's neighbours. */
    cop_look look;           /* Only its texels, as cop_vertex has them. */
    uint32_t texture;
} cop_skeleton_picture;

typedef struct cop_skeleton_data {
    cop_spine_data spine;
    cop_skeleton_picture *pictures; /* For each frame of the atlas. */
    cop_rect *uv_bounds;            /* For each attachment that is a mesh. */
    float *bone_reaches;            /* How far from each bone, in its own space, a vertex can lie. */
    float reach;                    /* How far from the origin the animations can take one. */
    cop_rig_node *first_rig;        /* Of those that show it. */

    /* Working memory, which its rigs share. None of it outlasts a call of the game's code. */
    cop_skeleton_pose spare_poses[2];
    cop_transform *placed_bones;
    cop_vec2 *points; /* For the vertices of any one attachment. */
} cop_skeleton_data;

extern const cop_asset_kind cop_skeleton_kind;

static inline cop_skeleton_data *cop_skeleton_data_of(const cop_asset *asset) {
    return asset->content->data;
}

/* -1 if it is not there. The name may be null. */
static inline int32_t cop_skeleton_find(const cop_names *names, const char *name) {
    return name ? cop_names_find(names, name, strlen(name)) : -1;
}

static inline bool cop_attachment_is_drawn(const cop_spine_attachment *attachment) {
    return attachment && (attachment->type == COP_SPINE_REGION || attachment->type == COP_SPINE_MESH);
}

/* False, with an error for `call`, unless the index is below the count. */
bool cop_skeleton_check_index(cop_core *core, int32_t index, uint32_t count, const char *call);

/* In reach.c: works out `bone_reaches` and `reach`. False if the reading has failed. */
bool cop_skeleton_measure_reach(cop_reading *reading, cop_skeleton_data *skeleton);

#endif
