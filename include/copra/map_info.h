/** @file
 *  What a map holds, as read-only structs. No string in them is null. map.h says how long they last.
 *
 *  Lengths are in pixels, which are units. A map from a dense mount has them in units too: see cop_map_info::density.
 */
#ifndef COPRA_MAP_INFO_H
#define COPRA_MAP_INFO_H

#include "node.h"

COP_BEGIN_C

/** These are a column and a row, as Tiled counts them. They can be negative in an infinite map. */
typedef struct cop_cell {
    int32_t x, y;
} cop_cell;

/** These give a block of cells, by its first column and row, and how many of each it has. */
typedef struct cop_cell_rect {
    int32_t x, y, width, height;
} cop_cell_rect;

/** A tile's number in its map (Tiled's "global id") with any of the flags below, or 0 for none. */
typedef uint32_t cop_tile;
/** These mirror a tile from left to right, and from top to bottom. */
#define COP_TILE_FLIP_X 0x80000000U
#define COP_TILE_FLIP_Y 0x40000000U
/** Swaps x and y, before the other two flips. In a hexagonal map the same bit is #COP_TILE_TURN_60. */
#define COP_TILE_FLIP_DIAGONAL 0x20000000U
/** These two turn a tile of a hexagonal map clockwise, after its flips. */
#define COP_TILE_TURN_60 0x20000000U
#define COP_TILE_TURN_120 0x10000000U
/** `tile & COP_TILE_NUMBER` is the tile without its flags. */
#define COP_TILE_NUMBER 0x0FFFFFFFU

/** @name Properties
 *  @{ */
/** What a property holds. An enum is text or an integer, with a `custom_type`. */
typedef enum cop_map_property_type {
    COP_MAP_PROPERTY_TEXT, /**< Tiled's "string". */
    /** These are in `number`, where true is 1. */
    COP_MAP_PROPERTY_INT,
    COP_MAP_PROPERTY_FLOAT,
    COP_MAP_PROPERTY_BOOL,
    /** It is in `color`. */
    COP_MAP_PROPERTY_COLOR,
    COP_MAP_PROPERTY_FILE,   /**< `text` is a path that the engine can load, or a URL as it was written. */
    COP_MAP_PROPERTY_OBJECT, /**< `number` is an object's id, or 0. */
    /** These have `members`. */
    COP_MAP_PROPERTY_CLASS,
    COP_MAP_PROPERTY_LIST,
} cop_map_property_type;

/** The custom properties of a part of a map. Look one up with cop_map_property_find(). */
typedef struct cop_map_properties {
    const struct cop_map_property *items; /**< Its own, in the file's order. */
    size_t count;
    /** Where to look next, or null: an object's template, then its tile, and last the defaults of the class. */
    const struct cop_map_properties *inherited;
} cop_map_properties;

/** One custom property. */
typedef struct cop_map_property {
    const char *name; /**< As in Tiled. */
    cop_map_property_type type;
    const char *custom_type;    /**< The name of its class or enum, or "". */
    const char *text;           /**< The value as text, but "" for a class or a list. */
    double number;              /**< Of an int, a float, a bool or an object. */
    cop_color color;            /**< Of a colour. */
    cop_map_properties members; /**< Of a class or a list. A list's have no names. */
} cop_map_property;

/** The property of that name, own or inherited, or null. "door.key" finds a member of a class. */
COP_API const cop_map_property *cop_map_property_find(cop_map_properties properties, const char *name);
/** These give `fallback` if the property is absent or cannot be read as that type. Text that holds a number, a truth or
 *  a colour can, since old maps have nothing but text. */
COP_API const char *cop_map_property_text(cop_map_properties properties, const char *name, const char *fallback);
COP_API int32_t cop_map_property_int(cop_map_properties properties, const char *name, int32_t fallback);
COP_API float cop_map_property_float(cop_map_properties properties, const char *name, float fallback);
COP_API bool cop_map_property_bool(cop_map_properties properties, const char *name, bool fallback);
COP_API cop_color cop_map_property_color(cop_map_properties properties, const char *name, cop_color fallback);
/** @} */

/** @name Objects
 *  @{ */
/** These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`. */
typedef enum cop_map_shape {
    COP_MAP_SHAPE_RECTANGLE,
    COP_MAP_SHAPE_ELLIPSE,
    COP_MAP_SHAPE_CAPSULE,
    COP_MAP_SHAPE_POINT,
    COP_MAP_SHAPE_POLYGON,
    COP_MAP_SHAPE_POLYLINE,
    COP_MAP_SHAPE_TILE,
    COP_MAP_SHAPE_TEXT,
} cop_map_shape;

/** What a text object shows. */
typedef struct cop_map_text {
    const char *text, *font_family;                         /**< A tilemap draws it in the engine's default font. */
    float font_size;                                        /**< In pixels. */
    cop_color color;                                        /**< Of the letters. */
    cop_anchor align;                                       /**< Where it lies in its object's box. */
    bool wrap, justify, bold, italic, underline, strikeout; /**< A tilemap uses only `wrap`. */
} cop_map_text;

/** An object of a layer, or a collision shape of a tile. What its template gives it is filled in. */
typedef struct cop_map_object {
    uint32_t id;               /**< Unique among the objects of a map. */
    const char *name;          /**< Or "". */
    const char *class_name;    /**< Its own, its template's or its tile's. */
    const char *template_path; /**< Or "". */
    cop_map_shape shape;
    cop_vec2 position;      /**< In its layer's space, or in its tile's pixels. */
    cop_vec2 file_position; /**< As Tiled shows it. In an isometric or oblique map it runs along the grid. */
    cop_vec2 size;          /**< In pixels. */
    float rotation;         /**< About `position`. */
    float opacity;          /**< From 0 to 1. */
    bool hidden;            /**< As the file has it, whatever a tilemap shows. */
    /** From its own space to that of `position`. In its own space it fills (0, 0) to `size`, or follows `points`. */
    cop_transform transform;
    const cop_vec2 *points; /**< Of a polygon or a polyline. */
    size_t point_count;
    cop_tile tile;                /**< Of a tile object. */
    cop_transform tile_transform; /**< From that tile's pixels to the layer's space, flips included. */
    const cop_map_text *text;     /**< Null unless it is a text object. */
    cop_map_properties properties;
    cop_vec2 pivot;          /**< The point of its box that is at `position`, from (0, 0) to (1, 1). */
    const char *iid;         /**< Of an LDtk entity: unique in its project. Otherwise "". */
    const char *const *tags; /**< Of an LDtk entity. */
    size_t tag_count;
} cop_map_object;

/** Writes as many as `capacity` points of the outline, in the space of the object's `position`, and returns how many it
 *  has. A box has 4, a point 1, an ellipse 24 and a capsule 26. The first point is not repeated. */
COP_API size_t cop_map_object_outline(const cop_map_object *object, cop_vec2 *points, size_t capacity);
/** @} */

/** @name Tiles
 *  @{ */
/** One frame of a tile's animation. */
typedef struct cop_map_frame {
    uint32_t id;           /**< Of a tile in the same tileset. */
    uint32_t milliseconds; /**< How long it shows. */
} cop_map_frame;

/** One tile of a tileset. */
typedef struct cop_map_tile {
    cop_tile tile;                         /**< Its number in the map. */
    uint32_t id;                           /**< In its tileset. */
    const struct cop_map_tileset *tileset; /**< The one that it is in. */
    const char *class_name;                /**< Or "". */
    const char *image;            /**< A path, which with `source` can make a sprite; "" if the image is embedded. */
    cop_rect source;              /**< Where it lies in its image, in pixels. */
    float probability;            /**< Its weight for Tiled's random brushes, 1 by default. */
    const cop_map_object *shapes; /**< From the collision editor, in the tile's pixels. */
    size_t shape_count;
    const cop_map_frame *frames; /**< Of its animation, if it has one. */
    size_t frame_count;
    cop_map_properties properties;
} cop_map_tile;

/** Tiles from one image, or a collection of images. */
typedef struct cop_map_tileset {
    const char *name, *class_name;                             /**< As in Tiled. */
    const char *path;                                          /**< "" if it is in the map's own file. */
    const char *image;                                         /**< "" for a collection of images. */
    cop_tile first_tile;                                       /**< The number in the map of its tile with id 0. */
    int32_t tile_width, tile_height, margin, spacing, columns; /**< How `image` is cut up, in pixels. */
    cop_vec2 offset;                                           /**< Moves its tiles as they are drawn. */
    cop_anchor object_anchor;  /**< The point of a tile object that is at its position. */
    bool fits_cell;            /**< Its tiles are drawn at the size of a cell. */
    bool keeps_aspect;         /**< A resized tile keeps its proportions. */
    const cop_map_tile *tiles; /**< By rising id. A collection's ids may have gaps. */
    size_t tile_count;
    cop_map_properties properties;
} cop_map_tileset;
/** @} */

/** @name Layers and the map
 *  @{ */
/** What a layer holds. */
typedef enum cop_map_layer_type {
    COP_MAP_LAYER_TILE,   /**< Tiles, in `cells`. */
    COP_MAP_LAYER_OBJECT, /**< `objects`. */
    COP_MAP_LAYER_IMAGE,  /**< One `image`. */
    COP_MAP_LAYER_GROUP,  /**< The layers whose `group` it is. */
} cop_map_layer_type;

/** The offset, the parallax, the opacity and the tint are the layer's own. Those of its groups apply too. */
typedef struct cop_map_layer {
    cop_map_layer_type type;
    uint32_t id;                       /**< It stays the same when the map is edited. */
    const char *name, *class_name;     /**< As in Tiled. */
    const struct cop_map_layer *group; /**< The one that it is in, or null. */
    cop_vec2 offset, parallax;         /**< In pixels; and as a factor, where 1 moves with the map. */
    /** These are what a tilemap gives the layer's node. */
    float opacity;
    cop_color tint;
    cop_blend blend;
    bool hidden;
    cop_cell_rect cells; /**< Of a tile layer. In an infinite map, the blocks of 16 by 16 that hold its tiles. */
    size_t tile_count;   /**< The cells that are not empty. */
    const cop_map_object *objects; /**< In the file's order. */
    size_t object_count;
    bool sorts_objects;      /**< They are drawn from the top down, and not in the file's order. */
    const char *image;       /**< Of an image layer. */
    cop_vec2 image_size;     /**< In pixels. */
    bool repeat_x, repeat_y; /**< Its image repeats without end along that axis. */
    cop_map_properties properties;
    int32_t cell_width, cell_height; /**< In pixels. In LDtk they can differ from the map's. */
    /** Of an IntGrid: a tile that shows nothing for each value, whose `id` is the value and `class_name` its name. */
    const cop_map_tile *values;
    size_t value_count;
} cop_map_layer;

/** The shape of a map's grid. */
typedef enum cop_map_orientation {
    COP_MAP_ORTHOGONAL, /**< Rectangles. */
    COP_MAP_ISOMETRIC,  /**< Diamonds, whose rows and columns run aslant. */
    COP_MAP_STAGGERED,  /**< Diamonds, with every other row or column shifted. */
    COP_MAP_HEXAGONAL,  /**< Hexagons, shifted in the same way. */
    COP_MAP_OBLIQUE,    /**< Parallelograms: each row, or each column, is shifted from the one before. */
} cop_map_orientation;

/** These are the orders in which orthogonal and oblique maps are drawn: along each row, and then row by row. */
typedef enum cop_map_order {
    COP_MAP_ORDER_RIGHT_DOWN,
    COP_MAP_ORDER_RIGHT_UP,
    COP_MAP_ORDER_LEFT_DOWN,
    COP_MAP_ORDER_LEFT_UP
} cop_map_order;

/** A whole map, from cop_map_describe(). */
typedef struct cop_map_info {
    const char *path, *class_name; /**< Either may be "". */
    cop_map_orientation orientation;
    cop_map_order order;
    bool infinite;                   /**< Its tile layers grow as tiles are set. */
    int32_t columns, rows;           /**< As the file gives them. They do not bound an infinite map. */
    cop_cell_rect cells;             /**< All of a finite map, or what the tile layers of an infinite one cover. */
    int32_t cell_width, cell_height; /**< In pixels. Tiles may be larger. */
    bool stagger_x;           /**< Every other column is shifted down, instead of every other row to the right. */
    bool stagger_even;        /**< The even ones are shifted, instead of the odd ones. */
    int32_t hex_side;         /**< The length of a hexagon's upright or level sides, in pixels. */
    cop_rect bounds;          /**< Of `cells`, in pixels. */
    cop_rect canvas;          /**< What tmxrasterizer 1.8 draws: about `bounds`, with room for the layers' offsets. */
    cop_color background;     /**< All zero if it has none. A tilemap does not draw it. */
    cop_vec2 parallax_origin; /**< With the middle of the view here, no layer is shifted. */
    const cop_map_tileset *tilesets; /**< By rising `first_tile`, with those that only templates name at the end. */
    size_t tileset_count;
    const cop_map_layer *layers; /**< All of them, back to front, with each group before what is in it. */
    size_t layer_count;
    cop_map_properties properties;
    /** The first thing that the map lacks, or "". A missing image shows as a placeholder, and a missing tile as
     *  nothing. */
    const char *problem;
    /** In an oblique map, how many pixels each row lies to the right of the last, and each column below the last. */
    int32_t skew_x, skew_y;
    /** The file's pixels a unit, which is its mount's density. Lengths have been divided by it, and those that are
     *  integers rounded, but not custom properties or how a tileset's image is cut up. */
    float density;
    const char *project; /**< The file that gave the defaults of its classes, or "". */
} cop_map_info;
/** @} */

COP_END_C
#endif
