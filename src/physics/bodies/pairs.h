/* Pairs of parts that are near each other, and the contacts of colliders that the game is told of. */
#ifndef COP_PHYSICS_PAIRS_H
#define COP_PHYSICS_PAIRS_H

#include "physics/bodies/world.h"

/* pairs.c */

/* By their bodies, filters and joints. */
bool cop_parts_may_meet(const cop_part *a, const cop_part *b);
/* Where two parts overlap. The normal is from the first to the second, and so is each point's r1 to its r2. */
typedef struct cop_manifold {
    cpVect normal;
    double depth;
    int count;
    struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
} cop_manifold;
/* Returns false also for an overlap that is only a seam's. */
bool cop_parts_collide(const cop_part *a, const cop_part *b, cpCollisionID *hint, cop_manifold *manifold);
/* Whether the part can push that way, by its being one-way or an edge. */
bool cop_part_can_push(const cop_part *part, cpVect normal);
/* Finds the new pairs, and tests those whose bodies have been disturbed. */
void cop_world_update_pairs(cop_world_data *world);
void cop_pair_end(cop_world_data *world, cop_pair *pair);
/* After a change to what it may meet. */
void cop_collider_meet_again(cop_collider_data *collider);

/* contacts.c */

/* Returns false if memory ran out. */
bool cop_pair_begin_touching(cop_world_data *world, cop_pair *pair);
void cop_pair_stop_touching(cop_world_data *world, cop_pair *pair);
void cop_pair_set_solid(cop_pair *pair, bool solid);
/* Adds what the pair has done in this step to its contact. */
void cop_pair_report(const cop_world_data *world, cop_pair *pair);
/* It has no pairs left. */
void cop_collider_leave_contacts(cop_collider_data *collider);
/* As one side sees it. */
cop_contact cop_contact_describe(const cop_contact_data *contact, int side);
/* Calls the handlers. Of all in this header, only this runs the game's code. */
void cop_world_tell(cop_world_data *world);
/* The world has no bodies left. */
void cop_world_free_contacts(cop_world_data *world);

#endif
