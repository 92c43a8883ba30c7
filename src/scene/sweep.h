/* The inner loop of the walk: places, culls and queues sprites, and goes in and out of their parents. Only `scene` may
 * use the names in this file. */
#ifndef COP_SCENE_SWEEP_H
#define COP_SCENE_SWEEP_H

#include "scene/y_sort.h"

/* Goes on with the visit at the top of the stack. It returns the first entry that needs more than it can do, with the
 * visit that holds it on top and past it. Or it returns COP_NO_NODE, when a visit that is not plain has reached its
 * stop. */
typedef uint32_t (*cop_sweep_fn)(cop_store *store, cop_queue *queue, cop_visits *visits, const cop_y_sort *sort);

/* The quickest that this processor can run. All give the same bits. */
cop_sweep_fn cop_sweep_choose(void);
uint32_t cop_sweep_avx2(cop_store *store, cop_queue *queue, cop_visits *visits, const cop_y_sort *sort);

#endif
