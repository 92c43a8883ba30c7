/* What the readers of every format of map share, to fill in a map.
 *
 * As in a document, a value may be null, and a function that fails has failed the reading. */
#ifndef COP_FORMATS_MAP_BUILDER_H
#define COP_FORMATS_MAP_BUILDER_H

#include "formats/document.h"
#include "formats/map/map.h"

enum { COP_MEMO_BUCKETS = 512 };

typedef struct cop_map_builder {
    cop_reading *reading;
    cop_map_data *map;
    COP_ARRAY(cop_tileset_data *) tilesets; /* By rising first tile. */
    size_t tiles, cells, chunks, objects;   /* So far. */
    struct cop_tiled_project *project;      /* Null until a class is named. */
    struct cop_builder_memo *memos[COP_MEMO_BUCKETS];
} cop_map_builder;

/* builder.c */

/* A kept copy. */
const char *cop_builder_text(cop_map_builder *parser, const cop_value *owner, const char *name, const char *fallback);
/* A number small enough that what is worked out from it stays finite. */
float cop_map_float(const cop_value *owner, const char *name, float fallback);
cop_vec2 cop_map_vec2(const cop_value *owner, const char *x, const char *y, cop_vec2 fallback);
cop_color cop_map_color(const cop_value *value, cop_color fallback);
/* Turns the reading's failure into the map's `problem`, and lets the reading go on. */
void cop_builder_forgive(cop_map_builder *parser);
/* Where to keep what was made of a file, so that it is read once. It starts null. Null if memory ran out. */
void **cop_builder_memo(cop_map_builder *parser, const char *path, uint64_t variant);
/* Makes room for `count` tiles, which count towards the map's limit. `path` and `line` are for a failure. */
bool cop_builder_make_room(cop_map_builder *parser, cop_tileset_data *tileset, size_t count, const char *path,
                           uint32_t line);
/* By rising id. */
void cop_tileset_add_tile(cop_tileset_data *tileset, uint32_t id, const cop_map_image *image, cop_rect source);
/* These two give null, and no failure, if there is no such tile. */
cop_stamp *cop_tileset_stamp(const cop_tileset_data *tileset, uint32_t id);
const cop_map_tile *cop_builder_find_tile(const cop_map_builder *parser, cop_tile tile);
/* For a tile that the map uses and does not have: fails the reading if that is because its tileset's file is absent. */
void cop_builder_require_tileset(const cop_map_builder *parser, cop_tile tile);

/* images.c */

typedef struct cop_map_image_request {
    const char *path;                /* Or "", with `data`. */
    const cop_value *named;          /* The value that names it. */
    const cop_value *data;           /* The image in base64, or null. */
    const cop_value *width, *height; /* Its size if the file is missing. Either may be null. */
    cop_color key;
    bool repeat_x, repeat_y; /* A small one that repeats is made larger. */
} cop_map_image_request;

/* Null if the request has neither a path nor data. A file that is missing becomes the map's `problem`. */
const cop_map_image *cop_builder_request_image(cop_map_builder *parser, const cop_map_image_request *request);
const cop_map_image *cop_builder_load_image(cop_map_builder *parser, const cop_file *file);
/* For pixels that have been made from the file at `path`, and are the reading's. */
const cop_map_image *cop_builder_adopt_image(cop_map_builder *parser, const char *path, const cop_bitmap *bitmap);
/* Until this, which comes last, the images have only their sizes. */
void cop_builder_decode_images(cop_map_builder *parser);

static inline bool cop_map_image_exists(const cop_map_image *image) {
    return image->size.x > 0;
}

/* density.c */

/* Divides every length by the density of the map's mount. It comes before cop_builder_prepare. */
void cop_builder_apply_density(cop_map_builder *parser);

/* stamps.c */

/* Works out all that drawing needs, once everything has been read. */
void cop_builder_prepare(cop_map_builder *parser);

#endif
