/* A body's life and mass, and how it and its node follow each other. None of this runs the game's code. */
#ifndef COP_PHYSICS_BODY_H
#define COP_PHYSICS_BODY_H

#include "physics/bodies/world.h"

/* Null for a stale node too. */
cop_body *cop_body_find(cop_node node);
/* The same, with an error for `call`. The body has followed its node. */
cop_body *cop_body_require(cop_node node, const char *call);
/* Makes a body with no collider and no handler, from a def that has been checked. Null if memory ran out. */
cop_body *cop_body_make(cop_world_data *world, cop_spot spot, const cop_body_def *def);
/* Why the node cannot take a body, or null. */
const char *cop_body_fault_of_node(cop_spot spot);
void cop_body_end(cop_body *body);
void cop_body_change_type(cop_body *body, cop_body_type type);
void cop_body_wake(cop_body *body);
/* Something that may have held it up no longer touches it. */
void cop_body_lose_support(cop_body *body);
/* Also wakes what touches it or is joined to it, and has its pairs tested again. */
void cop_body_wake_with_neighbours(cop_body *body);
/* Works out its mass, its inertia and its centre from its colliders. */
void cop_body_weigh(cop_body *body);
/* Its parts do not move until cop_body_move_parts. */
void cop_body_place(cop_body *body, cop_stance stance);
/* Moves it and its parts. */
void cop_body_shift(cop_body *body, cpVect way);
void cop_body_go_to_end_of_path(cop_body *body);
/* Puts all its parts into the world, or takes them out. */
void cop_body_set_present(cop_body *body, bool present);

/* Does to the body what the game has done to its node. With `jump`, a kinematic body goes there at once too. */
void cop_body_follow(cop_body *body, bool jump);
/* Moves the node to the body. Bodies above it go first. */
void cop_body_lead(cop_body *body);

#endif
