/* Reads a tilemap's layer into the parts of colliders. It changes nothing, and does not run the game's code. */
#ifndef COP_PHYSICS_SURVEY_H
#define COP_PHYSICS_SURVEY_H

#include "physics/maps/outline.h"

typedef enum cop_map_role { COP_ROLE_NONE, COP_ROLE_SOLID, COP_ROLE_ONE_WAY, COP_ROLE_SENSOR, COP_ROLES } cop_map_role;

/* One collider to be. */
typedef struct cop_plot {
    cop_parts parts;
    cop_map_role role;
    uint32_t object_id;
    cop_collider_data *collider; /* For whoever makes it. */
    bool is_new;
} cop_plot;

typedef struct cop_survey {
    cop_core *core;
    /* One for each role, which may be empty, and then those of single objects. */
    COP_ARRAY(cop_plot) plots;
} cop_survey;

/* Returns a fault, or null. The survey is to be freed either way. */
const char *cop_survey_layer(cop_survey *survey, cop_node layer, const cop_map_source *source);
void cop_survey_free(cop_survey *survey);

#endif
