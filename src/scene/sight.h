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

/* An offset in the world, rounded to whole pixels if the camera snaps. */
cop_vec2 cop_sight_snap(const cop_core *core, const cop_sight *sight, cop_vec2 offset);
/* For a node that draws in the space of its ancestor `ground`, as a trail does. Returns its pen's transform without the
 * nudge of any steadied node beneath `ground`, so that what a hero has left behind lies still. */
cop_transform cop_sight_undo_nudge(const cop_sight *sight, cop_spot spot, uint32_t ground, cop_transform drawn);

/* For a node that has a kind's data. `factor` is how much of the world's motion across the view it shares, and it is at
 * its position when the view looks at `origin`. That is a point of its own space, or else of its parent's. */
void cop_spot_set_parallax(cop_spot spot, cop_vec2 factor, cop_vec2 origin, bool origin_in_parent);

/* How far its own parallax moves a node that has COP_FLAG_PARALLAX, in the world. `to_world` is where it would be drawn
 * without that. */
cop_vec2 cop_spot_parallax_shift(cop_spot spot, const cop_transform *to_world, const cop_sight *sight);
/* The same in the node's own space, for a caller that has no `to_world`. */
cop_vec2 cop_spot_own_parallax_shift(cop_spot spot, const cop_sight *sight);
/* For any node: how far its own parallax and its ancestors' move it in the world. */
cop_vec2 cop_spot_total_parallax_shift(cop_spot spot, const cop_sight *sight);
/* Its world transform, with that shift. */
cop_transform cop_spot_seen_transform(cop_spot spot, const cop_sight *sight);

struct cop_pen;
/* Where, and in what colour, a walk from `root` would draw the node: its pen has no more. The root's own colour is left
 * out. Returns false if the node is hidden, or is not in that walk. It flushes nothing. */
bool cop_spot_pen_beneath(cop_spot spot, uint32_t root, const cop_sight *sight, struct cop_pen *pen);

#endif
