/* Works out a body's mass, its inertia and its centre of mass. */
#include "physics/bodies/body.h"

/* In metres: what a line weighs as if it had, and the radius of a body that has nothing to weigh. */
#define LINE_THICKNESS 0.02
#define BARE_RADIUS 0.25
#define MIN_MASS 1e-12

/* Adds up those colliders that are sensors, or those that are not. The inertia is about the body's origin. */
static struct cpShapeMassInfo add_up(const cop_body *body, bool sensors) {
    double meter = body->world->meter;
    struct cpShapeMassInfo sum = {0};
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor == sensors ? collider->parts : NULL; part; part = part->next) {
            struct cpShapeMassInfo own = part->shape->massInfo;
            if (part->type == COP_PART_LINK || part->type == COP_PART_EDGE) {
                const cpSegmentShape *line = (const cpSegmentShape *)part->shape;
                own.area = cpfmax(own.area, cpvdist(line->a, line->b) * LINE_THICKNESS * meter);
            }
            double mass = own.area * (double)collider->material.density / (meter * meter);
            sum.m += mass;
            sum.cog = cpvadd(sum.cog, cpvmult(own.cog, mass));
            sum.i += mass * (own.i + cpvlengthsq(own.cog));
        }
    }
    return sum;
}

void cop_body_weigh(cop_body *body) {
    cpBody *solid = &body->solid;
    cpVect old_center = solid->p;
    if (body->type == COP_BODY_DYNAMIC) {
        struct cpShapeMassInfo sum = add_up(body, false);
        sum = sum.m > 0 ? sum : add_up(body, true);
        double bare = BARE_RADIUS * body->world->meter;
        solid->cog = sum.m > 0 ? cpvmult(sum.cog, 1 / sum.m) : cpvzero;
        double spread = sum.m > 0 ? sum.i / sum.m - cpvlengthsq(solid->cog) : bare * bare / 2;
        spread = cpfmax(spread, body->world->slop * body->world->slop);
        body->extent = sqrt(3 * spread);
        solid->m = cpfmax(body->mass > 0 ? body->mass : (sum.m > 0 ? sum.m : 1), MIN_MASS);
        solid->i = body->fixed_rotation ? HUGE_VAL : solid->m * spread;
        solid->w = body->fixed_rotation ? 0 : solid->w;
    } else {
        solid->cog = cpvzero;
        solid->m = solid->i = HUGE_VAL;
    }
    solid->m_inv = 1 / solid->m;
    solid->i_inv = 1 / solid->i;
    solid->p = cpTransformPoint(solid->transform, solid->cog);
    if (body->stepped) {
        solid->v = cpvadd(solid->v, cpvmult(cpvperp(cpvsub(solid->p, old_center)), solid->w));
    }
    cop_body_wake(body);
}
