/* The hitbox of a map's layer. Tiles are read where a query looks, so nothing is kept for each cell. */
#ifndef COP_PHYSICS_WALLS_H
#define COP_PHYSICS_WALLS_H

#include "physics/box_tree.h"
#include "physics/hitboxes/convex.h"
#include "physics/maps/layer_shapes.h"

typedef struct cop_walls {
    cop_layer_shapes shapes;
    cpTransform to_world;
    cpBB bounds; /* In the world. */
    bool objects_are_stale;
    COP_ARRAY(cop_map_figure) objects; /* One for each of the layer's. */
    cop_box_tree tree;                 /* Of those. */
} cop_walls;

/* Which tile or object was met. */
typedef struct cop_wall_name {
    uint64_t order; /* Rows of cells from the top, or objects as the file has them. */
    cop_cell cell;
    cop_tile tile;
    uint32_t object_id;
    cop_map_role role;
} cop_wall_name;

/* walls.c */

/* Reads its objects if they are stale, and gets the box of all its shapes in the layer's space. False if it has none.
 */
bool cop_walls_measure(cop_walls *walls, cpBB *box);
void cop_walls_free(cop_walls *walls);

/* The piece is in world space. */
typedef void (*cop_wall_fn)(void *user, const cop_convex *piece, const cop_wall_name *name);
/* Visits the convex pieces that may touch a box of the world. `fn` may do so too. */
void cop_walls_each_piece(cop_walls *walls, cpBB box, cop_wall_fn fn, void *user);

/* wall_queries.c */

typedef void (*cop_wall_overlap_fn)(void *user, const cop_wall_name *name, const cop_impact *impact);
/* Calls `fn` for each piece that the region overlaps, with the way out of that piece alone. */
void cop_walls_each_overlap(cop_walls *walls, const cop_region *region, cop_wall_overlap_fn fn, void *user);
/* The shortest move that takes the region out of all solid pieces, which is zero if it is in none. Returns false if it
 * lies too deep in them to find one. */
bool cop_walls_way_out(cop_walls *walls, const cop_region *region, cpVect *way);
/* The first that a region runs into. If it overlaps solid pieces, it is stopped only from going deeper. */
bool cop_walls_sweep(cop_walls *walls, const cop_region *region, cpVect motion, cop_impact *impact,
                     cop_wall_name *name);
/* The first that a ray enters from the open. */
bool cop_walls_cast_ray(cop_walls *walls, cpVect from, cpVect motion, cop_impact *impact, cop_wall_name *name);

#endif
