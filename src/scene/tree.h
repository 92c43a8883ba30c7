/* Where nodes stand in the tree, and in the draw order. */
#ifndef COP_SCENE_TREE_H
#define COP_SCENE_TREE_H

#include "scene/spot.h"

/* Whether the node is `ancestor`, or lies beneath it. */
bool cop_store_is_within(const cop_store *store, uint32_t index, uint32_t ancestor);
/* Whether cop_store_next comes to `a` before `b`. */
bool cop_store_comes_before(const cop_store *store, uint32_t a, uint32_t b);

/* It holds until cop_store_order_version changes. */
typedef struct cop_standing {
    uint32_t index, depth;
    uint32_t layer;
    bool in_hud;
    float global_z;
} cop_standing;

cop_standing cop_store_standing(const cop_store *store, uint32_t index);
/* Whether `a` is drawn after `b`, or would be if both drew something. */
bool cop_store_is_in_front(const cop_store *store, cop_standing a, cop_standing b);

#endif
