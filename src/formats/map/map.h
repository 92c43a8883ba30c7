/* A map of any format as it is held in memory: the public description, and what drawing it takes. */
#ifndef COP_FORMATS_MAP_MAP_H
#define COP_FORMATS_MAP_MAP_H

#include <copra/map.h>

#include "formats/map/chunks.h"
#include "formats/map/geometry.h"
#include "formats/reading.h"

enum {
    COP_MAX_MAP_CELLS = 1 << 27, /* In all of a map's layers. */
    COP_MAX_MAP_CHUNKS = 1 << 20,
    COP_MAX_MAP_TILES = 1 << 20, /* In all of its tilesets. */
    COP_MAX_MAP_OBJECTS = 1 << 20,
    COP_MAX_MAP_NUMBER = 1000000000, /* For a position, a size or a factor. */
    COP_MAX_TILE_NUMBER = 1 << 22,
    COP_MAX_TILE_SIZE = 16384,
    COP_MAX_TILESETS = 4096,
    COP_MAX_MAP_LAYERS = 4096,
    COP_MAX_MAP_NESTING = 32, /* Of groups, and of properties. */
    COP_OBJECTS_IN_RUN = 32,
};

typedef struct cop_texels {
    uint32_t texture, needs;
    uint16_t left, top, right, bottom;
} cop_texels;

typedef struct cop_map_image {
    const char *path;
    cop_bitmap bitmap;        /* Its pixels last only as long as the reading, and are null if the file is missing. */
    cop_vec2 size;            /* Of the file, if it was read. The bitmap may hold that several times over. */
    cop_image_file file;      /* While the map is read. */
    cop_color key;            /* The colour that stands for none, if its alpha is not 0. */
    bool unlike_file;         /* A plain load of its path would not give these pixels. */
    cop_texels texels;        /* For whoever puts them on a texture. */
    struct cop_image *placed; /* The same. */
    struct cop_map_image *next;
} cop_map_image;

typedef struct cop_stamp_frame {
    const struct cop_stamp *stamp; /* Null for a tile that does not exist. */
    uint64_t end;                  /* In milliseconds from the start. */
} cop_stamp_frame;

/* A tile, ready to draw. Its boxes are from a cell's foot: see cop_map_grid_foot. */
typedef struct cop_stamp {
    cop_rect boxes[2]; /* As it is, and flipped diagonally. */
    cop_texels texels; /* For whoever puts its image on a texture. */
    uint32_t frame_count;
    const cop_stamp_frame *frames;
    const cop_map_tile *tile;
    const cop_map_image *image;
    cop_rect reach;       /* All that it can cover, with any flags and in any frame. */
    cop_rect shape_reach; /* The same for its collision shapes. */
    float y_sort_offset;  /* For whoever sorts it. */
    const struct cop_stamp *next_animated;
    bool is_value; /* It is a value of an IntGrid, and shows nothing. */
} cop_stamp;

typedef struct cop_tileset_data {
    cop_map_tileset info;
    cop_map_tile *tiles;
    cop_stamp *stamps;        /* One for each tile. */
    const cop_cause *absence; /* While the map is read: why its file could not be found, or null. */
} cop_tileset_data;

typedef struct cop_drawn_object {
    const cop_map_object *object;
    cop_rect bounds;
    cop_vec2 feet;       /* For whoever sorts it. */
    float y_sort_offset; /* The same. Not a number if it has its tile's. */
} cop_drawn_object;

typedef struct cop_layer_data {
    const cop_map_layer *info;
    uint32_t line;
    cop_vec2 offset; /* With those of its groups. */
    cop_chunks chunks;
    cop_rect reach;       /* Of its tiles, as for a stamp; or around its drawn objects. */
    cop_rect shape_reach; /* Of its tiles. */
    const cop_map_image *image;
    /* Null, or how its image or each of its objects is laid out in a box. */
    const struct cop_map_fill *fills;
    cop_drawn_object *drawn; /* Its tile and text objects, in the order in which they are drawn. */
    uint32_t drawn_count;
    cop_rect *runs; /* The bounds of each COP_OBJECTS_IN_RUN of them. */
    bool has_text;
    const struct cop_map_data *map;
    const cop_map_grid *grid;          /* Null if it has its map's. */
    const struct cop_map_loose *loose; /* Null unless its cells are not all that it shows: see loose.h. */
    const cop_tileset_data *values;    /* Of an IntGrid. */
    float parallax_scale;              /* How much smaller parallax makes it look, or 0. */
} cop_layer_data;

typedef struct cop_map_data {
    cop_map_info info;
    cop_map_grid grid;
    cop_layer_data *layers;      /* As many as `info` has. */
    cop_tileset_data **tilesets; /* The same. */
    cop_map_image *images;
    const cop_stamp **stamps; /* By tile number. Some are null. */
    uint32_t stamp_count;
    const cop_stamp *first_animated;
    struct cop_tilemap *tilemaps; /* For the nodes that show it. */
} cop_map_data;

/* `map` comes zeroed, and needs cop_map_data_free however these two end. The def has been checked. */
bool cop_tiled_read(cop_reading *reading, const cop_file *file, cop_map_data *map);
/* `file` is the def's image or its tileset. */
bool cop_tiled_make(cop_reading *reading, const cop_map_def *in_units, const cop_file *file, cop_map_data *map);
/* Frees what is not in the reading's `kept`. */
void cop_map_data_free(const cop_core *core, cop_map_data *map);

/* A tile layer of that map, with no name and no tiles. */
cop_map_layer cop_map_empty_layer(const cop_map_info *map);
/* Reads #RRGGBB or #AARRGGBB, with or without the #. */
bool cop_map_parse_color(const char *text, cop_color *color);

static inline const cop_stamp *cop_map_stamp(const cop_map_data *map, cop_tile tile) {
    return (tile & COP_TILE_NUMBER) < map->stamp_count ? map->stamps[tile & COP_TILE_NUMBER] : NULL;
}

/* Pixels a unit. */
static inline float cop_map_density(const cop_map_data *map) {
    return cop_or(map->info.density, 1);
}

/* A union in which an all-zero rectangle is nothing. */
static inline cop_rect cop_reach_add(cop_rect reach, cop_rect more) {
    return reach.width == 0 && reach.height == 0 ? more : cop_rect_union(reach, more);
}

#endif
