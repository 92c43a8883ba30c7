/** @file
 *  The values of LDtk's IntGrids.
 *
 *  An IntGrid is a tile layer with a tile for each value, so all that works on tiles works on it. Those tiles show
 *  nothing, and are in cop_map_layer::values. What its rules have drawn in a cell shows while the cell has the value
 *  that the file gives it. These calls fail for any other layer. */
#ifndef COPRA_MAP_VALUES_H
#define COPRA_MAP_VALUES_H

#include "map_info.h"

COP_BEGIN_C

/** 0 for an empty cell, and outside the layer. */
COP_API int32_t cop_tilemap_value(cop_node layer, cop_cell cell);
/** 0 empties the cell. Fails outside the layer, or for a value that it lacks. */
COP_API bool cop_tilemap_set_value(cop_node layer, cop_cell cell, int32_t value);
/** The value that has that name in LDtk. If there is none it gives 0, with an error. */
COP_API int32_t cop_tilemap_find_value(cop_node layer, const char *name);

/** What the cells with some value are to colliders, hitboxes and paths. */
typedef enum cop_value_role {
    COP_VALUE_ROLE_SOLID,   /**< A wall, unless the def makes the whole layer one-way or a sensor. */
    COP_VALUE_ROLE_ONE_WAY, /**< It stops only what comes down on it. */
    COP_VALUE_ROLE_SENSOR,  /**< It is met, and stops nothing. */
    COP_VALUE_ROLE_NONE,    /**< It is never met. */
} cop_value_role;

/** A value is solid until this is called, unless its name or its group's is "one_way" or "sensor". The role lasts
 *  through a reload, and counts for colliders and hitboxes that the layer has already. Fails for a value that the layer
 *  lacks. */
COP_API bool cop_tilemap_set_value_role(cop_node layer, int32_t value, cop_value_role role);
COP_API cop_value_role cop_tilemap_value_role(cop_node layer, int32_t value);

COP_END_C
#endif
