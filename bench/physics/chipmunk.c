/* The peer of the physics table: Chipmunk2D's own cpSpace, from the objects that the engine is built with. It keeps its
 * default 10 iterations and its tree, takes one step a frame, and does nothing but step. */
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "scenes.h"

static const cpFloat RADIANS = CP_PI / 180;
static const cpFloat DENSITY = 1e-4; /* A square metre weighs 1. */
static const cpFloat SLOP = 0.5; /* As in its own demos, which have this scale. It keeps contacts from flickering. */

static cpSpace *spaces[MOST_COPIES];
static size_t space_count;
static cpSpace *space;
static cpBody *walls;
static cpBody **bodies;

static cpVect vect(point p) {
    return cpv(p.x, p.y);
}

/* Chipmunk multiplies the frictions of two shapes. */
static void add_shape(cpShape *added) {
    cpShapeSetFriction(added, cpfsqrt(FRICTION));
    cpSpaceAddShape(space, added);
}

static void add_walls(const layout *scene) {
    walls = cpSpaceGetStaticBody(space);
    if (scene->turning != 0) {
        walls = cpSpaceAddBody(space, cpBodyNewKinematic());
        cpBodySetAngularVelocity(walls, scene->turning * RADIANS);
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        const wall *w = &scene->walls[i];
        add_shape(cpBoxShapeNew2(walls, cpBBNewForExtents(vect(w->center), w->size.x / 2, w->size.y / 2), 0));
    }
}

static cpShape *new_shape(cpBody *body, const piece *p) {
    cpFloat radius = p->size.x / 2;
    if (p->shape == SHAPE_CIRCLE) {
        return cpCircleShapeNew(body, radius, cpvzero);
    }
    if (p->shape == SHAPE_CAPSULE) {
        cpVect end = cpv(0, p->size.y / 2 - radius);
        return cpSegmentShapeNew(body, cpvneg(end), end, radius);
    }
    return cpBoxShapeNew(body, p->size.x, p->size.y, 0);
}

static cpBody *add_piece(const piece *p) {
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(0, 0));
    cpBodySetPosition(body, vect(p->start.position));
    cpBodySetAngle(body, p->start.rotation * RADIANS);
    cpShape *added = new_shape(body, p);
    cpShapeSetDensity(added, DENSITY);
    cpShapeSetFilter(added, cpShapeFilterNew(p->group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    add_shape(added);
    return body;
}

void build_scene(const layout *scene) {
    space = spaces[space_count++] = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, GRAVITY));
    cpSpaceSetCollisionSlop(space, SLOP);
    add_walls(scene);
    free((void *)bodies);
    bodies = (cpBody **)allocate(scene->piece_count, sizeof(cpBody *));
    for (size_t i = 0; i < scene->piece_count; i++) {
        bodies[i] = add_piece(&scene->pieces[i]);
    }
    for (size_t i = 0; i < scene->hinge_count; i++) {
        const hinge *h = &scene->hinges[i];
        cpBody *body = bodies[h->piece];
        cpBody *other = bodies[h->other];
        cpSpaceAddConstraint(space, cpPivotJointNew(other, body, cpBodyLocalToWorld(body, vect(h->anchor))));
        cpSpaceAddConstraint(space, cpRotaryLimitJointNew(other, body, h->min_angle * RADIANS, h->max_angle * RADIANS));
    }
}

void step_scene(void) {
    for (size_t i = 0; i < space_count; i++) {
        cpSpaceStep(spaces[i], 1.0 / 60);
    }
}

pose piece_pose(size_t index) {
    cpVect at = cpBodyGetPosition(bodies[index]);
    return (pose){{(float)at.x, (float)at.y}, (float)(cpBodyGetAngle(bodies[index]) / RADIANS)};
}

float walls_rotation(void) {
    return (float)(cpBodyGetAngle(walls) / RADIANS);
}
