/* The inside of an outline. A fill pushes nothing by its own sides, most of which are seams. It only finds that
 * something is buried, and the way out is then through the nearest edge of its collider. */
#ifndef COP_PHYSICS_FILL_H
#define COP_PHYSICS_FILL_H

#include "physics/bodies/collide.h"

/* Whether one of two parts is a fill, and they would be solid to each other. Nothing can run into such a fill. */
static inline bool cop_is_solid_fill_pair(const cop_part *a, const cop_part *b) {
    return (a->type == COP_PART_FILL || b->type == COP_PART_FILL) && !a->collider->sensor && !b->collider->sensor;
}

/* As cop_parts_measure, for such a pair. It has a point only if the other part's middle is in the fill. */
void cop_fill_measure(const cop_part *a, const cop_part *b, cop_manifold *manifold);

/* For any two parts that have been measured. It sees to what has sunk deep over an edge. If its middle is in the wall,
 * the edge leaves it to the fill. If not, the edge pushes it straight out, also where the shortest way apart would be
 * off an end at which the wall goes on. */
void cop_edge_mend_measure(const cop_part *a, const cop_part *b, cop_manifold *manifold);

/* Finds the point of a collider's outline that is nearest to `from`, and the normal out of it there. `part` is one of
 * its fills or edges. Returns false if no edge faces the right way. */
bool cop_fill_find_surface(const cop_part *part, cpVect from, cpVect *point, cpVect *normal);

#endif
