/* What the parts of the Tiled reader share. One reader serves TMX and JSON, which mostly use the same names.
 *
 * As in a document, a value may be null, and a function that fails has failed the reading. */
#ifndef COP_FORMATS_TILED_PARSER_H
#define COP_FORMATS_TILED_PARSER_H

#include "formats/map/builder.h"

/* values.c */

static inline bool cop_tiled_is_xml(const cop_value *value) {
    return value && value->document->syntax == COP_SYNTAX_XML;
}

/* The first item of a list, and the one after an item. In XML they are the elements called `tag` in `owner`, and in
 * JSON what is in its `key`. */
const cop_value *cop_tiled_first(const cop_value *owner, const char *tag, const char *key);
const cop_value *cop_tiled_next(const cop_value *item);
size_t cop_tiled_count(const cop_value *first);
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define COP_TILED_EACH(item, first) for (const cop_value *item = first; item; item = cop_tiled_next(item))

/* An object's children by name, for where cop_value_get would be called once for each of as many others. */
typedef struct cop_tiled_index {
    const cop_value **slots; /* In `scratch`. At least one is null. */
    size_t size;
} cop_tiled_index;
cop_tiled_index cop_tiled_index_make(cop_map_builder *parser, const cop_value *object);
const cop_value *cop_tiled_index_get(cop_tiled_index index, const char *name);

/* Its "class", or its "type" as other versions call that. */
const char *cop_tiled_class(cop_map_builder *parser, const cop_value *owner, const char *fallback);
/* The path of the file that a value names, in `scratch`. A URL, or the name of a file inside Tiled, stays as it is. */
const char *cop_tiled_path(cop_map_builder *parser, const cop_value *named);
/* Whether a path is one of Tiled's own, such as that of its automapping tileset. */
bool cop_tiled_is_built_in(const char *path);
/* The place of the value among `words`, which have ", " between them. 0 if it is absent. */
int cop_tiled_choice(const cop_value *owner, const char *name, const char *words);
/* The same for any text: -1, and no failure, if it is none of them. */
int cop_tiled_word_index(const char *word, const char *words);
/* The root of a document if it is a Tiled file of that kind, and otherwise null. */
const cop_value *cop_tiled_root(const cop_value *root, const char *kind);

/* map.c */

/* The size and the shape of a map and its cells. */
void cop_tiled_read_grid(const cop_value *root, cop_map_info *info);

/* properties.c */

cop_map_properties cop_tiled_properties(cop_map_builder *parser, const cop_value *owner);
/* From old JSON: one object of values by name, and perhaps one of their types. */
cop_map_properties cop_tiled_old_properties(cop_map_builder *parser, const cop_value *values, const cop_value *types);

/* tilesets.c */

/* The image of a tileset, a tile or a layer. Null if it has none. A small one that repeats is made larger. */
const cop_map_image *cop_tiled_image_of(cop_map_builder *parser, const cop_value *owner, bool repeat_x, bool repeat_y);
/* A tileset in a map, which may be only the name of a file. */
void cop_tiled_read_tileset(cop_map_builder *parser, const cop_value *value);
/* A `first_tile` of 0 puts it after all the others. */
const cop_tileset_data *cop_tiled_load_tileset(cop_map_builder *parser, const char *path, cop_tile first_tile);
const cop_tileset_data *cop_tiled_make_tileset(cop_map_builder *parser, const cop_map_def *def, const cop_file *file);

/* objects.c */

/* Reads the objects in `owner`. `projection` takes their positions to the layer or, for `collision`, to the tile. */
const cop_map_object *cop_tiled_objects(cop_map_builder *parser, const cop_value *owner, cop_transform projection,
                                        bool collision, size_t *count);

/* layers.c and cells.c */

/* Adds up the sizes that the layers declare, and fails if they pass a limit. Returns how many layers there are. */
size_t cop_tiled_count_layers(cop_map_builder *parser, const cop_value *root);
void cop_tiled_count_cells(cop_map_builder *parser, const cop_value *value);
void cop_tiled_read_layers(cop_map_builder *parser, const cop_value *root, size_t count);
void cop_tiled_read_cells(cop_map_builder *parser, const cop_value *value, cop_map_layer *info, cop_layer_data *layer);

#endif
