/** @file
 *  The cheapest path between two cells of a tile layer, by A*, in any orientation. It needs no physics world. */
#ifndef COPRA_PATHFINDING_H
#define COPRA_PATHFINDING_H

#include "map_info.h"

COP_BEGIN_C

/** The cost of stepping into a cell, or 0 if nothing can. It is asked at most once for a cell in a search. */
typedef float (*cop_path_cost_fn)(cop_node layer, cop_cell cell, void *user);

/** What the cells of an IntGrid that have one value cost. */
typedef struct cop_value_cost {
    int32_t value; /**< 0 stands for empty cells. */
    float cost;    /**< 0 for a wall. */
} cop_value_cost;

/** With neither `cost` nor `cost_property`, the layer's tiles are walls, or with `needs_tile` its floor. Of an
 *  IntGrid's values, only those that are solid are walls: see cop_tilemap_set_value_role(). */
typedef struct cop_path_def {
    cop_cell from, to; /**< The first cell and the goal. */
    bool diagonals;    /**< Allows a step across a corner, at 1.414 times the cost, if both cells beside it are open. */
    bool needs_tile;   /**< Empty cells are closed. Otherwise they cost 1. Not with `cost`. */
    const char *cost_property; /**< Names the tiles' property that gives their cost: 0 for a wall, 1 if absent. */
    cop_path_cost_fn cost;     /**< In place of `cost_property`. */
    void *user;                /**< For `cost`, which runs only during the call. */
    float min_cost;    /**< The least that `cost` gives for an open cell. Anything less counts as this. Default: 1. */
    int32_t max_cells; /**< Gives up after going on from this many, up to 16,777,216. Default: 65,536. */
    bool partial;      /**< If it does not reach `to`, gives the path to the nearest cell that it did reach. */
    const cop_value_cost *value_costs; /**< For some values of an IntGrid, in place of the above. Not with `cost`. */
    size_t value_cost_count;
} cop_path_def;

/** How a search ended. */
typedef enum cop_path_status {
    COP_PATH_FAILED,  /**< After an error. */
    COP_PATH_FOUND,   /**< The path reaches `to`. */
    COP_PATH_BLOCKED, /**< There is no way. */
    COP_PATH_GAVE_UP, /**< It came to `max_cells`. */
} cop_path_status;

/** What a search found. With `partial`, one that falls short still has a path. */
typedef struct cop_path_result {
    cop_path_status status;
    size_t cell_count; /**< In cells, with both ends. It may be more than there was room for. */
    float cost;        /**< The sum of its steps' costs. */
    int32_t searched;  /**< The cells that it went on from. */
} cop_path_result;

/** Writes as many as `capacity` cells of the path, from its start, which need not be open. Of equally cheap paths it
 *  gives the same one in every run. */
COP_API cop_path_result cop_tilemap_find_path(cop_node layer, const cop_path_def *def, cop_cell *cells,
                                              size_t capacity);

COP_END_C
#endif
