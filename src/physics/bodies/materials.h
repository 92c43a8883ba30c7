/* The materials of colliders, and how two of them behave together. */
#ifndef COP_PHYSICS_MATERIALS_H
#define COP_PHYSICS_MATERIALS_H

#include "physics/bodies/world.h"

/* The fault of its values, or null. */
const char *cop_material_fault(const cop_physics_material *material);
void cop_collider_take_material(cop_collider_data *collider, cop_physics_material material);

typedef struct cop_mixture {
    float friction, bounce, surface_speed;
} cop_mixture;

cop_mixture cop_materials_mix(const cop_collider_data *a, const cop_collider_data *b);

#endif
