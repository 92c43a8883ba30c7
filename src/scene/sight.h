/* What depends on who is looking: parallax, and the node that a snapping camera holds steady. Either moves a node and
 * all beneath it for one view only, so the store knows nothing of the result. */
#ifndef COP_SCENE_SIGHT_H
#define COP_SCENE_SIGHT_H

#include "scene/spot.h"

/* How a view looks at the world. It has no padding. */
typedef struct cop_sight {
    cop_vec2 focus;     /* The point of the world in the middle of the view. */
    cop_transform grid; /* From the world to pixels, with no translation. All zero unless the camera snaps. */
    uint32_t steadied;  /* The index of the node that it holds on whole pixels, or 0. */
    cop_vec2 nudge;     /* How far that moves the node, in the world. */
} cop_sight;

/* A way in the world, rounded to whole pixels if the camera snaps. */
cop_vec2 cop_sight_snap(const cop_core *core, const cop_sight *sight, cop_vec2 way);

/* For a node that has a kind's data. `factor` is how much of the world's motion across the view it shares, and it is at
 * its position when the view looks at `origin`. That is a point of its own space, or else of its parent's. */
void cop_spot_set_parallax(cop_spot spot, cop_vec2 factor, cop_vec2 origin, bool origin_in_parent);

/* These are for a node that has COP_FLAG_PARALLAX. The first gives how far its own parallax moves it in the world, if
 * `to_world` is where it would be drawn without. The second gives the same in its own space, wherever it is. */
cop_vec2 cop_spot_parallax_shift(cop_spot spot, const cop_transform *to_world, const cop_sight *sight);
cop_vec2 cop_spot_own_parallax_shift(cop_spot spot, const cop_sight *sight);
/* How far the parallax of any node and of its ancestors moves it in the world. */
cop_vec2 cop_spot_total_parallax_shift(cop_spot spot, const cop_sight *sight);

#endif
