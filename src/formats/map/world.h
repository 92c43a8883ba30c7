/* A world of maps as it is held in memory: an LDtk project or a world of Tiled's. It never changes, and all of it is in
 * its reading's `kept`, so any thread may read a level from it. */
#ifndef COP_FORMATS_MAP_WORLD_H
#define COP_FORMATS_MAP_WORLD_H

#include <copra/map_world.h>

#include "formats/document.h"
#include "formats/map/map.h"

enum { COP_MAX_LEVELS = 1 << 16 };

#define COP_LEVEL_FILE_CAUSE "it is an LDtk level, which is read only through its project, as in \"game.ldtk#Level_0\""

/* Where to find a level. */
typedef struct cop_level_source {
    const char *file;    /* Its own, or null. */
    cop_excerpt excerpt; /* Otherwise, its part of the project. */
} cop_level_source;

typedef struct cop_world_file {
    cop_map_world_info info;
    cop_map_level *levels;     /* Those of `info`. */
    cop_level_source *sources; /* One for each. */
    float mount_density;
    /* Of an LDtk project. */
    cop_excerpt definitions;
    int32_t grid_size;
    uint32_t *by_iid; /* A hash table of one more than each level's index. */
    size_t by_iid_size;
} cop_world_file;

/* What formats/optional.h reaches LDtk's reader by. */
typedef struct cop_world_reader {
    void (*read_world)(cop_reading *reading, const cop_value *root, cop_world_file *world);
    void (*read_level)(cop_reading *reading, const cop_world_file *world, size_t index, cop_map_data *map);
} cop_world_reader;

/* The lists that hold the bulk of a project, for cop_document_skim. */
extern const char *const cop_world_bulk[];

/* Whether a document's root is that of a world. */
bool cop_is_world_document(const cop_value *root);
/* `world` comes zeroed. */
bool cop_world_file_read(cop_reading *reading, const cop_file *file, cop_world_file *world);
/* As cop_tiled_read. An empty `name` is the first level's. */
bool cop_world_file_read_level(cop_reading *reading, const cop_world_file *world, const char *name, cop_map_data *map);
/* By its name, iid or path, or else by its name within one of several worlds. Null if there is none. */
const cop_map_level *cop_world_file_find(const cop_world_file *world, const char *name);
/* If a map's path stands for a level of a world, how much of it is the world's path. Otherwise 0. */
size_t cop_world_path_length(const char *path);

/* For the readers: makes room for levels, with no names yet. `root` is for a failure. */
bool cop_world_file_make_room(cop_world_file *world, const cop_value *root, size_t count);
void cop_tiled_read_world(cop_reading *reading, const cop_value *root, cop_world_file *world);

#endif
