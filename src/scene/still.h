/* What the walk saves on a family that holds still: it learns its bounds, so that it can be culled whole, and if it is
 * large, its quads stay on the GPU. */
#ifndef COP_SCENE_STILL_H
#define COP_SCENE_STILL_H

#include "scene/queue.h"
#include "scene/store.h"

/* As walk number `walk` enters the family. */
void cop_still_enter(cop_store *store, cop_family *family, uint64_t walk);
/* Queues the whole family from its kept buffer. Returns false if it must be swept instead. */
bool cop_still_draw(cop_store *store, cop_queue *queue, cop_family *family, const cop_pen *pen);
/* As the walk leaves the family, after all beneath it. */
void cop_still_leave(cop_store *store, cop_family *family, uint64_t walk);

#endif
