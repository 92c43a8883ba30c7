/* Reads a tilemap's layer into the parts of colliders. It changes nothing, and does not run the game's code. */
#ifndef COP_PHYSICS_LAYER_PLAN_H
#define COP_PHYSICS_LAYER_PLAN_H

#include "physics/maps/outline.h"

typedef enum cop_map_role { COP_ROLE_NONE, COP_ROLE_SOLID, COP_ROLE_ONE_WAY, COP_ROLE_SENSOR, COP_ROLES } cop_map_role;

/* One collider to be. */
typedef struct cop_planned_collider {
    cop_parts parts;
    cop_map_role role;
    uint32_t object_id;
    cop_collider_data *collider; /* For whoever makes it. */
    bool is_new;
} cop_planned_collider;

typedef struct cop_layer_plan {
    cop_core *core;
    /* One for each role, which may be empty, and then those of single objects. */
    COP_ARRAY(cop_planned_collider) colliders;
} cop_layer_plan;

/* Returns a fault, or null. The plan is to be freed either way. */
const char *cop_layer_plan_make(cop_layer_plan *plan, cop_node layer, const cop_map_source *source);
void cop_layer_plan_free(cop_layer_plan *plan);

#endif
