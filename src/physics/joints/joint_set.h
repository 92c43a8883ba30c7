/* A world's joints, and what solving them needs. Each array has room for any step, so a step allocates nothing. */
#ifndef COP_PHYSICS_JOINT_SET_H
#define COP_PHYSICS_JOINT_SET_H

#include "base/array.h"

typedef struct cop_world_data cop_world_data;

typedef struct cop_joint_set {
    COP_ARRAY(struct cop_joint_data *) all;

    /* These are filled again in each step: see trees.h. */
    COP_ARRAY(struct cop_joint_body) bodies;
    COP_ARRAY(struct cop_joint_body *) members; /* Of each tree in turn. */
    COP_ARRAY(struct cop_live_joint) live;      /* Likewise. */
    COP_ARRAY(struct cop_joint_row) rows;
    COP_ARRAY(struct cop_joint_tree) trees;
    bool moved; /* The bodies have, since the rows were made. */
} cop_joint_set;

/* After the last joint has ended. */
void cop_joints_free(cop_world_data *world);

#endif
