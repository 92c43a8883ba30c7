/* Works out a body's mass, its inertia and its centre of mass. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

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

static void weigh_dynamic(cop_body *body) {
    cpBody *solid = &body->solid;
    struct cpShapeMassInfo sum = add_up(body, false);
    sum = sum.m > 0 ? sum : add_up(body, true);
    cpVect centroid = sum.m > 0 ? cpvmult(sum.cog, 1 / sum.m) : cpvzero;
    /* The mean square of the distance from the centroid, which is the inertia for a mass of 1. */
    double bare = BARE_RADIUS * body->world->meter;
    double least_spread = body->world->slop * body->world->slop;
    double spread = cpfmax(sum.m > 0 ? sum.i / sum.m - cpvlengthsq(centroid) : bare * bare / 2, least_spread);

    solid->cog = body->has_center ? cpTransformVect(body->stretch, cop_widen(body->center)) : centroid;
    body->extent = sqrt(3 * spread) + cpvdist(solid->cog, centroid);
    solid->m = cpfmax(body->mass > 0 ? body->mass : (sum.m > 0 ? sum.m : 1), MIN_MASS);
    solid->i = body->inertia > 0 ? cpfmax(body->inertia, solid->m * least_spread) : solid->m * spread;
    if (body->fixed_rotation) {
        solid->i = HUGE_VAL;
        solid->w = 0;
    }
}

/* The impulses that held it up would throw it, now that it has only this share of its mass. */
static void lighten_pairs(const cop_body *body, float share) {
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->parts; part; part = part->next) {
            for (const cop_link *link = part->pairs; link; link = link->next) {
                cop_pair *pair = link->pair;
                pair->friction_impulse *= share;
                for (int i = 0; i < 2; i++) {
                    pair->impulses[i] *= share;
                    pair->preloads[i] *= share;
                }
            }
        }
    }
}

void cop_body_weigh(cop_body *body) {
    cpBody *solid = &body->solid;
    cpVect old_center = solid->p;
    if (body->type == COP_BODY_DYNAMIC) {
        double old_mass = solid->m;
        weigh_dynamic(body);
        if (solid->m < old_mass) {
            lighten_pairs(body, (float)(solid->m / old_mass));
        }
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
    /* Pairs keep their points from the centre of mass. */
    body->disturbed = true;
    cop_body_wake(body);
}
