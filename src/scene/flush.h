/* The flush: see cop_store_flush. Only `scene` may use the names in this file. */
#ifndef COP_SCENE_FLUSH_H
#define COP_SCENE_FLUSH_H

#include "scene/store.h"

typedef void (*cop_flush_fn)(cop_store *store);

/* The quickest that this processor can run. All give the same bits. */
cop_flush_fn cop_flush_choose(void);
void cop_flush_avx2(cop_store *store);

#endif
