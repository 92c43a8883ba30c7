/* What the walk saves on a family that holds still: its owner gets bounds, so that it can be culled whole, and if it is
 * large, its quads stay on the GPU. Only `scene` may use the names in this file. */
#ifndef COP_SCENE_STILL_H
#define COP_SCENE_STILL_H

#include "scene/family.h"
#include "scene/queue.h"

/* Long enough that a family which changes every few frames is never measured in vain. */
enum { COP_STILL_FRAMES = 10 };

void cop_still_measure(cop_store *store, uint32_t owner);
/* When something beneath the owner of a measured family has changed. */
void cop_still_forget(cop_store *store, uint32_t owner);
/* Queues the whole of a keepable family from its buffer. Returns false if it must be swept instead. */
bool cop_still_draw(cop_store *store, cop_queue *queue, uint32_t owner, const cop_pen *pen);

/* As the walk leaves a family. */
static inline bool cop_still_is_due(const cop_family *family, uint32_t epoch) {
    return !(family->flags & COP_FAMILY_MEASURED) && epoch - family->changed_at > COP_STILL_FRAMES;
}

#endif
