/** @file
 *  Worlds of maps: an LDtk project, or a world of Tiled's. A world says where its levels lie, and loads none of them.
 *  Each level has a `path` for cop_tilemap_create(), cop_map_load() or cop_load_start().
 *
 *  A description, with all that it points to, lasts until the end of the frame in which its world is reloaded or
 *  released. No string in it is null. A parameter called `level` takes a level's name, its iid or its path. */
#ifndef COPRA_MAP_WORLD_H
#define COPRA_MAP_WORLD_H

#include "map_info.h"

COP_BEGIN_C

/* clang-format off */
typedef struct cop_map_world { uint64_t id; } cop_map_world; /**< A world of maps as it was loaded, until released. */
/* clang-format on */

/** One level of a world. */
typedef struct cop_map_level {
    /** LDtk's identifier, which in a project of several worlds comes after its world's and a dot. In Tiled, the file's
     *  name without its extension. */
    const char *name;
    const char *path;              /**< What to load it by. */
    const char *iid;               /**< In LDtk, it stays the same when the level is renamed. Otherwise "". */
    const char *world;             /**< Which of a project's several worlds it is in, or "". */
    cop_vec2 position;             /**< Where its tilemap goes. */
    cop_rect bounds;               /**< In the world, in pixels. */
    int32_t depth;                 /**< Its storey in LDtk. A greater one is above. */
    cop_color background;          /**< All zero if the world's file has none. */
    cop_map_properties properties; /**< Its fields in LDtk. */
} cop_map_level;

/** A whole world, from cop_map_world_describe(). */
typedef struct cop_map_world_info {
    const char *path;            /**< That it was loaded by. */
    const cop_map_level *levels; /**< In the file's order. */
    size_t level_count;
    cop_rect bounds; /**< Around all of them. */
} cop_map_world_info;

/** Where one level lies, as seen from another. */
typedef enum cop_map_side {
    /** These share a stretch of an edge. */
    COP_MAP_SIDE_LEFT,
    COP_MAP_SIDE_RIGHT,
    COP_MAP_SIDE_TOP,
    COP_MAP_SIDE_BOTTOM,
    COP_MAP_SIDE_CORNER,  /**< They touch only at a corner. */
    COP_MAP_SIDE_OVERLAP, /**< They overlap, at one depth. */
    /** These overlap, and its depth is greater or less by one. */
    COP_MAP_SIDE_ABOVE,
    COP_MAP_SIDE_BELOW,
} cop_map_side;

/** A level that touches another. */
typedef struct cop_map_neighbor {
    const cop_map_level *level; /**< Never null. */
    cop_map_side side;          /**< Of the level that was asked about. */
} cop_map_neighbor;

/** Returns a new handle, or null with an error that names the file, the line and the cause. */
COP_API cop_map_world cop_map_world_load(cop_engine engine, const char *path);
/** Its levels that are loaded stay. */
COP_API void cop_map_world_release(cop_map_world world);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_map_world_is_alive(cop_map_world world);

/** Null for a stale handle. */
COP_API const cop_map_world_info *cop_map_world_describe(cop_map_world world);
/** Null, with no error, if there is none. */
COP_API const cop_map_level *cop_map_world_find_level(cop_map_world world, const char *level);
/** The level that holds a point, or null with no error. `level` is where the player has been: only levels of its world
 *  and depth count, and it wins where they overlap. If it is null, the first level that holds the point does. */
COP_API const cop_map_level *cop_map_world_level_at(cop_map_world world, cop_vec2 point, const char *level);
/** Writes as many as `capacity` of the levels that touch one, in the file's order, and returns how many there are. */
COP_API size_t cop_map_world_neighbors(cop_map_world world, const char *level, cop_map_neighbor *neighbors,
                                       size_t capacity);

COP_END_C
#endif
