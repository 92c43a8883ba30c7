/* A node's extra, and the tree of followed nodes that runs through the extras. Only `scene` may use the names in this
 * file.
 *
 * A node is followed if a hook wants to hear of changes to it, or to a node beneath it. Each followed node lists its
 * followed children, so a change is passed down without looking at the others. */
#ifndef COP_SCENE_EXTRA_H
#define COP_SCENE_EXTRA_H

#include "scene/spot.h"

/* Makes the extra if need be. Null if memory ran out. */
cop_extra *cop_extra_obtain(cop_spot spot);
/* The same by handle, with an error for `call`. */
cop_extra *cop_extra_require(cop_node node, const char *call, cop_spot *spot);
/* As its node dies, after all beneath it. The extra then waits for cop_store_reclaim. */
void cop_extra_bury(cop_spot spot);

/* Makes sure that a followed node can be put under `parent`. Returns false if memory ran out. */
bool cop_followed_reserve(cop_store *store, uint32_t parent);
/* These two go round a followed node's change of parent. */
void cop_followed_unlink(cop_store *store, uint32_t index);
void cop_followed_link(cop_store *store, uint32_t index);
/* During a flush: calls the `changed` hooks of a followed node, and of those beneath it that the changes reach. */
void cop_followed_notify(cop_store *store, uint32_t index);

#endif
