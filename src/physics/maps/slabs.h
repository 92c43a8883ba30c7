/* Fills a polygon that is beyond ear clipping, because it has very many corners or touches itself. */
#ifndef COP_PHYSICS_SLABS_H
#define COP_PHYSICS_SLABS_H

#include "physics/bodies/parts.h"

typedef enum cop_filling { COP_FILLING_NONE, COP_FILLING_EARS, COP_FILLING_SLABS } cop_filling;

/* Puts a polygon's convex pieces in the empty `parts`: its ears if it can, or else its upright slices. It gives none,
 * and leaves only some pieces, if it crosses itself or is so intricate that slicing it would take too long. */
cop_filling cop_parts_fill_polygon(cop_parts *parts, const cop_vec2 *points, uint32_t count);

#endif
