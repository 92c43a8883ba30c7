/* Fills a polygon that is beyond ear clipping, because it has very many corners or touches itself. */
#ifndef COP_PHYSICS_SLABS_H
#define COP_PHYSICS_SLABS_H

#include "physics/bodies/parts.h"

/* Adds its upright slices to `parts`. Returns false, with only some of them added, if it crosses itself or is so
 * intricate that slicing it would take too long. */
bool cop_parts_add_slabs(cop_parts *parts, const cop_vec2 *points, uint32_t count);

#endif
