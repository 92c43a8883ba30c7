/* Where nodes stand in the draw order. */
#ifndef COP_SCENE_TREE_H
#define COP_SCENE_TREE_H

#include "scene/store.h"

/* It holds until the store's order_version changes. */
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
