/* What the parts of LDtk's reader share.
 *
 * A project is only skimmed, and its text is kept. Reading a level parses that level's part of the text and the
 * project's definitions, and nothing else. As in a document, a value may be null, and a function that fails has failed
 * the reading. */
#ifndef COP_FORMATS_LDTK_PARSER_H
#define COP_FORMATS_LDTK_PARSER_H

#include "formats/map/builder.h"
#include "formats/map/loose.h"
#include "formats/map/world.h"

enum { COP_MAX_GRID_VALUE = 65535 };

typedef struct cop_ldtk_tileset {
    const cop_value *definition;
    cop_tileset_data *tiles;    /* It has none until the level uses it. */
    const cop_map_image *image; /* The same. It stays null if it has no file. */
    int32_t rows;
    bool used;
} cop_ldtk_tileset;

typedef struct cop_ldtk_parser {
    cop_map_builder base; /* Its map is null while a project is read. */
    const cop_world_file *world;
    cop_tile next_tile;           /* The first number that no tileset has. */
    cop_tileset_data *rectangles; /* The pictures of entities that are not one tile of a tileset. */
    cop_vec2 size;                /* Of the level. */
} cop_ldtk_parser;

void cop_ldtk_read_world(cop_reading *reading, const cop_value *root, cop_world_file *world);
void cop_ldtk_read_level(cop_reading *reading, const cop_world_file *world, size_t index, cop_map_data *map);

/* project.c */

/* Null if no level has that iid. */
const cop_map_level *cop_ldtk_level_by_iid(const cop_world_file *world, const char *iid);
cop_vec2 cop_ldtk_level_size(const cop_value *level);

/* values.c */

/* The list of objects or of text that `owner` has under that name, or null. */
const cop_value *cop_ldtk_list(const cop_value *owner, const char *name);
static inline size_t cop_ldtk_count(const cop_value *list) {
    return list ? list->count : 0;
}
/* Goes through a list of objects until the reading fails. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define COP_LDTK_EACH(item, list) \
    for (const cop_value *item = cop_ldtk_item(cop_value_first(list)); item; item = cop_ldtk_item(item->next))
/* NOLINTEND(bugprone-macro-parentheses) */
const cop_value *cop_ldtk_item(const cop_value *value);
int32_t cop_ldtk_require_int(const cop_value *owner, const char *name, int32_t low, int32_t high);
/* A list of exactly `count` numbers. They are zero after a failure. */
void cop_ldtk_numbers(const cop_value *owner, const char *name, float *numbers, uint32_t count);
cop_vec2 cop_ldtk_pair(const cop_value *owner, const char *name);
/* The text of a name that may be copied for each thing that refers to it, and so must be short. It may be "". */
const char *cop_ldtk_name(const cop_value *value);
/* The path of a file that the project names, in `scratch`, or "". */
const char *cop_ldtk_path(cop_ldtk_parser *parser, const cop_value *named);
/* Parses the project's definitions, and returns them. */
const cop_value *cop_ldtk_read_definitions(cop_ldtk_parser *parser);
/* The definition in the list `kind`, such as "layers", that `uid` names. Null, and no failure, if there is none. */
const cop_value *cop_ldtk_definition(cop_ldtk_parser *parser, const char *kind, const cop_value *uid);
/* Where a rectangle of a tileset lies in its image. */
cop_rect cop_ldtk_source(const cop_value *rectangle);

/* fields.c */

/* A point is in cells of `grid_size`. */
cop_map_properties cop_ldtk_fields(cop_ldtk_parser *parser, const cop_value *owner, int32_t grid_size);
/* A plain property of the type that a JSON value has. */
cop_map_property cop_ldtk_plain_property(cop_ldtk_parser *parser, const char *name, const cop_value *value);

/* tilesets.c */

/* Gives every tileset its numbers, so that they are the same in all of a project's levels. */
void cop_ldtk_number_tilesets(cop_ldtk_parser *parser, const cop_value *definitions);
/* Reads the image and the tiles of the tileset that `uid` names, if that has not been done. Null if there is none. */
const cop_ldtk_tileset *cop_ldtk_use_tileset(cop_ldtk_parser *parser, const cop_value *uid);
/* The tile whose top left corner is there in the image, or null. */
const cop_map_tile *cop_ldtk_tile_at(const cop_ldtk_tileset *tileset, cop_vec2 corner);
/* A tileset with no tiles yet, which takes so many numbers. */
cop_tileset_data *cop_ldtk_add_tileset(cop_ldtk_parser *parser, const cop_value *value, const char *name,
                                       int64_t numbers);

/* tile_properties.c, int_grids.c, tiles.c and entities.c */

void cop_ldtk_describe_tiles(cop_ldtk_parser *parser, const cop_value *definition, cop_tileset_data *tileset);
void cop_ldtk_read_values(cop_ldtk_parser *parser, const cop_value *value, const cop_value *definition,
                          cop_map_layer *info, cop_layer_data *layer);
/* For an IntGrid, it comes after its values. */
void cop_ldtk_read_tiles(cop_ldtk_parser *parser, const cop_value *value, const cop_value *definition,
                         cop_map_layer *info, cop_layer_data *layer);
bool cop_ldtk_put_tile(cop_ldtk_parser *parser, cop_map_layer *info, cop_layer_data *layer, cop_cell cell,
                       cop_tile tile);
void cop_ldtk_read_entities(cop_ldtk_parser *parser, const cop_value *value, cop_map_layer *info,
                            cop_layer_data *layer);

#endif
