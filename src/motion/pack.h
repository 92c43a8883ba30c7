/* Packs a tree of drafts into ops, and counts the rows that those need in the pools. */
#ifndef COP_MOTION_PACK_H
#define COP_MOTION_PACK_H

#include "motion/draft.h"
#include "motion/pools.h"

/* The most rows of each pool that some ops can use at once. */
typedef struct cop_row_counts {
    uint16_t of[COP_POOL_COUNT];
} cop_row_counts;

typedef struct cop_packed_ops {
    COP_ARRAY(cop_op) ops;
    COP_ARRAY(cop_detail) details;
    cop_row_counts rows;
    bool claims_own_node; /* Some step makes a claim on the action's own node. */
} cop_packed_ops;

/* Replaces what `packed` held. Returns false if memory ran out. */
bool cop_pack(const cop_core *core, cop_drafts *drafts, cop_packed_ops *packed);

#endif
