/** @file
 *  Maps from Tiled, as TMX or JSON, and the levels of LDtk's projects. A cop_map is the loaded file, which never
 *  changes; a tilemap (tilemap.h) is a node that shows one.
 *
 *  A description (map_info.h), with all that it points to, lasts until the end of the frame in which its map is
 *  reloaded, or loses the last of its handles and tilemaps. So keep names and ids between frames, not pointers. */
#ifndef COPRA_MAP_H
#define COPRA_MAP_H

#include "map_info.h"
#include "tilemap.h"

COP_BEGIN_C

/** Returns a new handle, or null with an error that names the file, the line and the cause.
 *
 *  "game.ldtk#Cave" is the path of a project's level "Cave", and "game.ldtk" that of its first level.
 *
 *  A map that only lacks an image or a tile is still loaded, and the error is reported: see cop_map_info::problem. */
COP_API cop_map cop_map_load(cop_engine engine, const char *path);

/** A map with no file, for a generated level. Give `image` or `tileset`. */
typedef struct cop_map_def {
    const char *image;               /**< A grid of tiles, which are numbered from 1 along each row. */
    const char *tileset;             /**< A Tiled tileset, with its tiles' data, or an ".aseprite" file. */
    int32_t tile_width, tile_height; /**< Of the tiles in `image`. */
    int32_t margin, spacing;         /**< Around and between them. */
    int32_t cell_width, cell_height; /**< Default: a tile's. */
    int32_t columns, rows;           /**< Default: the map is infinite. */
    cop_map_orientation orientation;
    bool stagger_x, stagger_even; /**< As in cop_map_info. */
    int32_t hex_side;             /**< Default: half of the cell. */
    const char *layer;            /**< The name of its one tile layer, which is empty. Default: "tiles". */
    int32_t skew_x, skew_y;       /**< Of an oblique map, as in cop_map_info. */
} cop_map_def;
/** Returns a new handle, to be released. Put tiles in a tilemap of it, with cop_tilemap_set_tile(). */
COP_API cop_map cop_map_create(cop_engine engine, const cop_map_def *def);

/** Tilemaps that show the map keep it. */
COP_API void cop_map_release(cop_map map);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_map_is_alive(cop_map map);

/** Null for a stale handle. */
COP_API const cop_map_info *cop_map_describe(cop_map map);
/** Null, with no error, if there is no such tile. Flips are ignored. */
COP_API const cop_map_tile *cop_map_describe_tile(cop_map map, cop_tile tile);
/** These three give the first match in the file, or null with no error. An object's iid serves as a name too. */
COP_API const cop_map_layer *cop_map_find_layer(cop_map map, const char *name);
COP_API const cop_map_object *cop_map_find_object(cop_map map, const char *name);
COP_API const cop_map_object *cop_map_find_object_by_id(cop_map map, uint32_t id);
/** What the file has in a cell of `layers[layer_index]`, whatever a tilemap has put there since. */
COP_API cop_tile cop_map_tile_at(cop_map map, size_t layer_index, cop_cell cell);

COP_END_C
#endif
