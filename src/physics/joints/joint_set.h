/* A world's joints, and what solving them needs. The arrays have room for any step. */
#ifndef COP_PHYSICS_JOINT_SET_H
#define COP_PHYSICS_JOINT_SET_H

#include "base/array.h"
#include "physics/links.h"

struct cop_body;
typedef struct cop_world_data cop_world_data;
typedef struct cop_physics_module cop_physics_module;

typedef struct cop_joint_set {
    COP_ARRAY(struct cop_joint_data *) all;
    cop_link *broken;            /* Those that the game has yet to hear of. */
    struct cop_joint_data *dead; /* Those that have ended, and whose `user` is yet to be dropped. */

    /* These are filled again in each step: see hinge_batch.h, */
    COP_ARRAY(struct cop_hinged_body) hinged;
    COP_ARRAY(struct cop_hinge) hinges;
    COP_ARRAY(struct cop_hinge_batch) batches;
    /* and trees.h. */
    COP_ARRAY(struct cop_joint_body) bodies;
    COP_ARRAY(struct cop_joint_body *) members; /* Of each tree in turn. */
    COP_ARRAY(struct cop_live_joint) live;      /* Likewise. */
    COP_ARRAY(struct cop_joint_row) rows;
    COP_ARRAY(struct cop_joint_tree) trees;
    COP_ARRAY(struct cop_joint_front) fronts; /* It grows in the step that first needs it to. */
    bool moved;                               /* The bodies have, since the rows were made. */
} cop_joint_set;

/* Call it when a body has been mirrored, with the sum of its angles before and after. A joint is mirrored too if both
 * its bodies are between two steps. */
void cop_joints_mirror(const struct cop_body *body, double angle_sum);
/* After the last joint has ended. Like the next, it may run the game's drops. */
void cop_joints_free(cop_world_data *world);
/* Frees the joints that have ended with a `user` to drop, and drops it. Returns whether there were any. */
bool cop_joints_reclaim(cop_physics_module *physics);

#endif
