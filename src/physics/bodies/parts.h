/* Colliders and their parts. None of this runs the game's code. */
#ifndef COP_PHYSICS_PARTS_H
#define COP_PHYSICS_PARTS_H

#include "physics/bodies/materials.h"

/* Parts that are being made for a collider. A zeroed one, with its core set, is empty. */
typedef struct cop_parts {
    cop_core *core;
    cop_part *first, *last;
    uint32_t count;
    bool starved;
} cop_parts;

/* Sets `starved` if memory runs out. */
void cop_parts_add(cop_parts *parts, cop_part_type type, const cop_vec2 *points, int32_t count, float radius);
void cop_parts_free(cop_parts *parts);

/* Checks a def, and adds the parts of its shape. `box` is its node's. Returns a fault, or null. */
const char *cop_parts_add_def(cop_parts *parts, const cop_collider_def *def, cop_rect box);
/* Adds the convex pieces of a polygon of at most COP_MAX_POLYGON_POINTS. Returns a fault, or null. */
const char *cop_parts_add_polygon(cop_parts *parts, const cop_vec2 *points, int32_t count);

/* Makes a collider with no parts, from all of a checked def but its shape. Null if memory ran out. */
cop_collider_data *cop_collider_make(cop_body *body, const cop_collider_def *def);
/* Makes room in the world for that many more parts. */
bool cop_world_reserve_parts(cop_world_data *world, size_t count);
/* Gives the collider those parts, for which there is room, in place of its own. The body is then to be weighed. */
void cop_collider_take_parts(cop_collider_data *collider, cop_parts *parts);
/* The same, but it keeps its own, which then come after the new ones. */
void cop_collider_add_parts(cop_collider_data *collider, cop_parts *parts);
/* Takes one part out of its collider, and frees it. */
void cop_part_end(cop_part *part);
void cop_collider_end(cop_collider_data *collider, const char *fate);

/* Brings a part to its body, and into the world if the body is there. */
void cop_part_move(cop_part *part);
void cop_part_take_out(cop_part *part);
void cop_body_move_parts(cop_body *body);
/* Makes its leaves hold all that its parts pass over on its path. `travel` leads to the other end of that. */
void cop_body_cover_path(cop_body *body, cpVect travel);
/* Works the body's stretch into them. They are then to be moved. */
void cop_body_shape_parts(cop_body *body);

#endif
