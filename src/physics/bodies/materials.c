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
    if ((unsigned)material->friction_combine > COP_COMBINE_GREATEST ||
        (unsigned)material->bounce_combine > COP_COMBINE_GREATEST) {
        return "friction_combine and bounce_combine must each be a cop_combine";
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

static float combine(cop_combine rule, float a, float b) {
    switch (rule) {
    case COP_COMBINE_GEOMETRIC_MEAN: return sqrtf(a * b);
    case COP_COMBINE_AVERAGE: return (a + b) / 2;
    case COP_COMBINE_LEAST: return COP_MIN(a, b);
    case COP_COMBINE_PRODUCT: return a * b;
    default: return COP_MAX(a, b);
    }
}

static float mix_friction(const cop_collider_data *a, const cop_collider_data *b) {
    cop_combine rule = COP_MAX(a->material.friction_combine, b->material.friction_combine);
    /* A frictionless collider has no grip, so no rule can make a character cling to a wall. */
    if (rule == COP_COMBINE_DEFAULT || a->material.frictionless || b->material.frictionless) {
        return (float)(a->grip * b->grip);
    }
    return combine(rule, a->material.given_friction.value, b->material.given_friction.value);
}

cop_mixture cop_materials_mix(const cop_collider_data *a, const cop_collider_data *b) {
    cop_combine bounce_rule = COP_MAX(a->material.bounce_combine, b->material.bounce_combine);
    return (cop_mixture){
        .friction = mix_friction(a, b),
        .bounce = combine(bounce_rule, a->material.bounce, b->material.bounce),
        .surface_speed = a->material.surface_speed + b->material.surface_speed,
    };
}
