/* Checks materials, fills in their defaults, and mixes them. */
#include "physics/bodies/materials.h"

#define DEFAULT_FRICTION 0.6f
#define MAX_FRICTION 1000.0

const char *cop_material_fault(const cop_physics_material *material) {
    if (!cop_is_within(cop_optional_or(material->given_friction, 0), 0, MAX_FRICTION)) {
        return "the friction must be a COP_FRICTION() from 0 to 1000";
    }
    if (!cop_is_within(material->bounce, 0, 1)) {
        return "bounce must be from 0 to 1";
    }
    if (!cop_is_within(material->density, 0, COP_REACH)) {
        return "density must be from 0 to 1e7";
    }
    return cop_is_within(material->surface_speed, -COP_REACH, COP_REACH) ? NULL
                                                                         : "surface_speed must be within 1e7 of 0";
}

void cop_collider_take_material(cop_collider_data *collider, cop_physics_material material) {
    float friction = material.frictionless ? 0 : cop_optional_or(material.given_friction, DEFAULT_FRICTION);
    material.given_friction = (cop_optional){friction, true};
    material.density = cop_or(material.density, 1);
    collider->material = material;
    collider->grip = sqrt((double)friction);
}

cop_mixture cop_materials_mix(const cop_collider_data *a, const cop_collider_data *b) {
    return (cop_mixture){
        .friction = (float)(a->grip * b->grip),
        .bounce = COP_MAX(a->material.bounce, b->material.bounce),
        .surface_speed = a->material.surface_speed + b->material.surface_speed,
    };
}
