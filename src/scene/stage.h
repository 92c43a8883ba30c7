/* How a node's state and stage follow from its ancestors', and the callbacks that tell of it. Everything here but
 * cop_inherited_state can run the game's code. */
#ifndef COP_SCENE_STAGE_H
#define COP_SCENE_STAGE_H

#include "scene/spot.h"

static inline uint8_t cop_inherited_state(cop_spot parent) {
    unsigned state = cop_spot_state(parent) & ~(unsigned)COP_STATE_PAUSED;
    return (uint8_t)(state & COP_STATE_CHILDREN_PAUSED ? state | COP_STATE_PAUSED : state);
}

/* Brings the subtree up to date after a change to its root's flags or parent, and tells its watchers. */
void cop_stage_update(cop_store *store, uint32_t index);
/* For a layer, which has no stage to inherit. */
void cop_stage_set(cop_store *store, uint32_t index, cop_stage stage);
void cop_stage_clean_up(cop_store *store, uint32_t index);
/* Sends the subtree's exit and clean-up callbacks, and removes it. */
void cop_stage_destroy(cop_store *store, uint32_t index, const char *fate);

#endif
