/* What the body of a map's layer keeps, to have its colliders follow the layer a piece at a time. */
#ifndef COP_PHYSICS_MAP_SOURCE_H
#define COP_PHYSICS_MAP_SOURCE_H

#include "physics/maps/layer_plan.h"

typedef enum cop_patch_type { COP_PATCH_CHUNK, COP_PATCH_MERGED_OBJECTS, COP_PATCH_LONE_OBJECT } cop_patch_type;

typedef struct cop_patch_key {
    cop_patch_type type;
    cop_cell corner;    /* Of a chunk. */
    uint32_t object_id; /* These two are of a lone object. */
    cop_map_role role;
} cop_patch_key;

/* The parts that one piece of the layer gives one collider, sorted by a hash of their shapes. */
typedef struct cop_patch_parts {
    cop_collider collider; /* If the game has destroyed it, the parts have gone too. */
    COP_ARRAY(cop_sort_item) sorted;
} cop_patch_parts;

/* A piece of the layer whose parts are worked out together. */
typedef struct cop_map_patch {
    cop_hash_link link;
    cop_patch_key key;
    cop_link in_all;
    bool stale;
    struct cop_map_patch *next_stale;
    cop_patch_parts roles[COP_ROLES];
    cop_parts planned[COP_ROLES]; /* Those that are to take their place. */
} cop_map_patch;

struct cop_map_source {
    cop_body *body;
    cop_layer_shapes shapes;
    cop_layer_planner planner;
    cop_collider_def def;           /* For each of its colliders. */
    cop_collider shared[COP_ROLES]; /* Of all that is merged. Each is null until it is needed. */
    cop_hash_table patches;
    cop_link *all;
    cop_map_patch *first_stale, *last_stale;
    bool all_stale;
    cop_link in_changed;             /* Among the world's layers that are out of date. */
    COP_ARRAY(cop_sort_item) sorted; /* Scratch. */
};

/* patches.c */

/* Puts the patch with that key among the stale ones, and makes it if need be. Null if memory ran out. */
cop_map_patch *cop_map_patch_mark(cop_map_source *source, cop_patch_key key);
void cop_map_patch_mark_existing(cop_map_source *source, cop_map_patch *patch);
/* Leaves its parts to their colliders. It is not among the stale ones, unless the source is ending. */
void cop_map_patch_free(cop_map_source *source, cop_map_patch *patch);
/* Makes the room that cop_map_patch_apply() needs, but for that in the world. */
bool cop_map_patch_reserve(cop_map_source *source, cop_map_patch *patch, int role);
/* Gives the collider the planned parts in place of the patch's old ones, and disturbs only what those differ for. */
void cop_map_patch_apply(cop_map_source *source, cop_map_patch *patch, int role, cop_collider_data *collider);

#endif
