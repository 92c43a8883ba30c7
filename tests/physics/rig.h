/* What the tests of bodies share. */
#ifndef TESTS_PHYSICS_RIG_H
#define TESTS_PHYSICS_RIG_H

#include <math.h>

#include "support/support.h"

#define GRAVITY 1000.0f
#define PI 3.14159265358979323846
/* Things rest up to this deep in each other. */
#define SLOP 0.21

/* A child of the scene, and the world on it. */
extern cop_node stage;
extern cop_physics world;

void open_world(cop_physics_def def);
/* With GRAVITY. */
void open_earth(void);
/* A named node of that size under the stage, with a body. */
cop_node put(const char *name, cop_vec2 position, cop_vec2 size, cop_body_def def);
cop_node put_box(cop_vec2 position, cop_vec2 size);
cop_node put_ball(cop_vec2 position, float radius);
/* A static slab, 20,000 wide, whose top is at `y`. */
cop_node put_floor(float y);
/* Notes "+node:other" and "-node:other", with "gone" for an other that is. */
cop_contact_handler noting(void);

float x_of(cop_node node);
float y_of(cop_node node);
float roll(float low, float high);

#endif
