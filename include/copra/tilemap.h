/** @file
 *  Tilemaps: nodes that show a map.
 *
 *  A tilemap's origin is its map's, and one unit is one pixel of the map. It has a node for each layer, nested and
 * named as in Tiled, so cop_node_find() gives a layer. A layer's offset, opacity, tint, visibility and blend mode are
 * those of its node. Among their siblings the layers' z rises to -1, so a new child is drawn over them all, and one
 * with a layer's z just over that layer. cop_tilemap_set_y_sorting() puts new children among the layers instead.
 *
 *  A parameter called `node` takes a tilemap or any of its layers, and works in that node's space. */
#ifndef COPRA_TILEMAP_H
#define COPRA_TILEMAP_H

#include "map_info.h"

COP_BEGIN_C

/** Give `file` or `map`. The fields after `no_parallax` are as in cop_node_def. */
typedef struct cop_tilemap_def {
    const char *file; /**< A path, cached. */
    cop_map map;      /**< In place of `file`. The handle may then be released. */
    bool no_parallax; /**< Draw every layer where its node is, wherever the camera looks. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    const char *name;
    bool hidden;
} cop_tilemap_def;

/** Makes the node with a child for each layer. Returns null if the map cannot be loaded. */
COP_API cop_node cop_tilemap_create(cop_node parent, const cop_tilemap_def *def);
/** Adds an empty tile layer to a tilemap or to one of its layers. `def` may be null; its size and anchor are unused. */
COP_API cop_node cop_tilemap_add_layer(cop_node node, const cop_node_def *def);

/** A handle that belongs to the tilemap, and ends with it. There is no need to release it. */
COP_API cop_map cop_tilemap_map(cop_node node);
/** The node of cop_map_info::layers[layer_index], for layers that share a name. Null if it has been destroyed. */
COP_API cop_node cop_tilemap_layer(cop_node node, size_t layer_index);
/** The layer as the file has it. Null, with no error, for a living node that is not a layer. */
COP_API const cop_map_layer *cop_tilemap_describe_layer(cop_node layer);

/** Tiles are animated by a clock that starts at 0 and runs while the tilemap does. */
COP_API void cop_tilemap_set_time(cop_node node, double seconds);
COP_API double cop_tilemap_time(cop_node node);

/** Shows or hides a tile or text object, such as a coin that has been taken. Fails if the map has no such id. */
COP_API bool cop_tilemap_set_object_visible(cop_node node, uint32_t id, bool visible);
COP_API bool cop_tilemap_is_object_visible(cop_node node, uint32_t id);
/** Hides a tile object, and makes a sprite that looks the same, so that it can move or take a body.
 *
 *  The sprite is a child of the object's layer, with the object's name and its anchor at its centre. Its y-sort
 *  offset keeps its feet where they were. It does not play the tile's animation. If its image is embedded, or
 *  has a colour key or an EXIF orientation, it does not follow a reload. */
COP_API cop_node cop_tilemap_object_to_sprite(cop_node node, uint32_t id);

/** @name Y-sorting
 *  Sprites pass behind and in front of the tiles and objects of the layers that sort.
 *  @{ */

/** Has a layer sort by y, as its bool property "cop_y_sort" does in Tiled. Layers in it follow, unless they are set
 * too.
 *
 *  Its tiles or objects then sort with those of the other such layers, and with each node at z 0 that is a child of
 *  the tilemap or of such a layer. Layers after the last that sorts are drawn over all of those, and the rest beneath.
 *  To that end it changes the layers' z, and sets cop_node_set_y_sorting() on the layer, its groups and the tilemap.
 *  It lasts through a reload, unless that changes the property. */
COP_API void cop_tilemap_set_y_sorting(cop_node layer, bool sorting);
COP_API bool cop_tilemap_is_y_sorting(cop_node layer);
/** Moves the feet of a tile down by that many pixels, on all of this tilemap's layers, in place of the tile's property
 *  "cop_y_sort_offset". Give each tile of a tall tree its distance from the trunk's cell, and the tree sorts as one.
 *
 *  With no offset, the feet are at the bottom of a rectangular cell, and at the centre of any other. The tile's flags
 *  are ignored. It lasts through a reload. Fails for a tile that the map lacks. */
COP_API bool cop_tilemap_set_y_sort_offset(cop_node node, cop_tile tile, float offset);
COP_API float cop_tilemap_y_sort_offset(cop_node node, cop_tile tile);
/** @} */

/** @name Tiles
 *  These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
 *
 *  Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest
 *  show as long as the cell has that tile.
 *  @{ */

/** 0 for an empty cell, and outside the layer. */
COP_API cop_tile cop_tilemap_tile(cop_node layer, cop_cell cell);
/** The description of the cell's tile, or null if it has none. */
COP_API const cop_map_tile *cop_tilemap_describe_tile(cop_node layer, cop_cell cell);
/** 0 empties the cell. An infinite map grows. Fails outside a finite one, or for a tile that the map lacks. */
COP_API bool cop_tilemap_set_tile(cop_node layer, cop_cell cell, cop_tile tile);
/** The same for many cells. If it fails, none has changed. */
COP_API bool cop_tilemap_fill(cop_node layer, cop_cell_rect cells, cop_tile tile);
/** No tile lies outside these. They are all the cells of a finite map; in an infinite one they only grow. */
COP_API cop_cell_rect cop_tilemap_cells(cop_node layer);
/** Goes up whenever the layer's tiles change, by a call or a reload. */
COP_API uint32_t cop_tilemap_revision(cop_node layer);
/** From the pixels of the cell's tile, in which its shapes are given, to the layer's space. It holds the tile's flips,
 *  its size and its tileset's offset. For an empty cell it is the move to the top left corner of the cell's box. */
COP_API cop_transform cop_tilemap_tile_transform(cop_node layer, cop_cell cell);
/** @} */

/** @name Cells and points
 *  They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of
 *  the screen through cop_screen_to_world() with that layer.
 *  @{ */

/** The centre of the cell, in the world. */
COP_API cop_vec2 cop_tilemap_cell_to_world(cop_node node, cop_cell cell);
/** The cell whose rectangle, diamond or hexagon holds that point of the world. */
COP_API cop_cell cop_tilemap_cell_from_world(cop_node node, cop_vec2 point);
/** These are the same two in the node's own space, where its children are. */
COP_API cop_vec2 cop_tilemap_cell_center(cop_node node, cop_cell cell);
COP_API cop_cell cop_tilemap_cell_at(cop_node node, cop_vec2 point);
/** Writes the cell's 4 or 6 corners, clockwise, in the node's space. Returns how many. */
COP_API size_t cop_tilemap_cell_outline(cop_node node, cop_cell cell, cop_vec2 corners[6]);
/** Writes the cells that share an edge with `cell` and then, with `diagonals`, those that share only a corner. It
 * leaves out those beyond a finite map's edge, and returns how many it wrote. */
COP_API size_t cop_tilemap_neighbors(cop_node node, cop_cell cell, bool diagonals, cop_cell neighbors[8]);
/** @} */

COP_END_C
#endif
