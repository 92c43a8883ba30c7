/* Works out the parts that a piece of a layer gives its colliders. It changes nothing in the world. */
#ifndef COP_PHYSICS_LAYER_PLAN_H
#define COP_PHYSICS_LAYER_PLAN_H

#include "physics/maps/layer_shapes.h"
#include "physics/maps/outline.h"

/* A zeroed one needs only `shapes`, and the cores of its outlines. It keeps its memory from one use to the next. */
typedef struct cop_layer_planner {
    cop_layer_shapes *shapes;
    cop_collider_outline outlines[COP_ROLES];
    bool whole_one_way;                      /* One-way shapes get all their edges, and not only their tops. */
    COP_ARRAY(const cop_map_figure *) cells; /* Of a chunk and those around it, row by row. */
} cop_layer_planner;

/* These add to the parts of each role, and set their `starved` or that of the layer's shapes if memory runs out. */

/* The tiles of the chunk with that corner. Their edges join those of the chunks around it with no seam. */
void cop_plan_chunk(cop_layer_planner *planner, cop_cell corner, cop_parts parts[COP_ROLES]);
/* An object that is merged with others. The figure must last until cop_plan_finish(), which adds their edges. */
void cop_plan_merged_object(cop_layer_planner *planner, const cop_map_figure *figure, cop_parts parts[COP_ROLES]);
void cop_plan_finish(cop_layer_planner *planner, cop_parts parts[COP_ROLES]);
/* An object with a collider of its own. No merged object may be waiting for the finish. */
void cop_plan_lone_object(cop_layer_planner *planner, const cop_map_figure *figure, cop_parts parts[COP_ROLES]);

/* A chunk that is not cannot be planned. */
bool cop_plan_is_chunk_in_reach(const cop_layer_shapes *shapes, cop_cell corner);
/* Those cells, and the ones around them whose parts depend on their tiles. */
cop_cell_rect cop_plan_neighbourhood(const cop_layer_shapes *shapes, cop_cell_rect cells);
void cop_layer_planner_free(cop_layer_planner *planner);

#endif
