/* Drawing nodes between their fixed steps. */
#ifndef COP_SCENE_INTERPOLATION_H
#define COP_SCENE_INTERPOLATION_H

#include "scene/store.h"

void cop_interpolation_begin_step(cop_store *store);
void cop_interpolation_end_step(cop_store *store);
/* `fraction` is how far time has gone from the last fixed step towards the next. */
void cop_interpolation_set_fraction(cop_store *store, float fraction);
/* When an interpolated node dies, or stops being one. */
void cop_interpolation_forget(cop_spot spot);

#endif
