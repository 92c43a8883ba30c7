/* What the walk saves on a family that holds still. Its owner gets bounds, so that it can be culled whole. A long one
 * is also culled in chunks, and the quads of a very long one stay on the GPU. Only `scene` may use the names in this
 * file. */
#ifndef COP_SCENE_STILL_H
#define COP_SCENE_STILL_H

#include "scene/family.h"
#include "scene/visit.h"

/* Long enough that a family which changes every few frames is never measured in vain. */
enum { COP_STILL_FRAMES = 10 };

/* When something beneath the owner of a measured family has changed. */
void cop_still_forget(cop_store *store, uint32_t owner);
/* As the owner dies. It takes null too. */
void cop_still_free(cop_store *store, cop_still *still);
/* Moves the visit on past the chunks that are out of view. Returns where those that follow, and may be in view, end. */
const uint32_t *cop_still_skip_unseen(const cop_store *store, const cop_queue *queue, cop_visit *visit);
/* Queues the whole of a keepable family from its buffer. Returns false if it must be swept instead. */
bool cop_still_draw(cop_store *store, cop_queue *queue, uint32_t owner, const cop_pen *pen);

/* As the walk enters a family: tidies it, and measures it if it has held still. One that holds other families gets its
 * bounds in the frame after they do. Returns false if it could not be tidied. */
bool cop_family_prepare(cop_store *store, uint32_t owner);

/* `age` is how many epochs ago anything beneath the owner changed. */
static inline bool cop_family_is_prepared(const cop_family *family, uint32_t age) {
    return !(family->flags & COP_FAMILY_UNTIDY) && ((family->flags & COP_FAMILY_MEASURED) || age <= COP_STILL_FRAMES);
}

#endif
