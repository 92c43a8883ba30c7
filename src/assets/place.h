/* A place that files are looked for in: a folder, an archive, or one file in memory. It never changes once it is made,
 * so any thread may look in it. Paths are tidy, and "" is the top. */
#ifndef COP_ASSETS_PLACE_H
#define COP_ASSETS_PLACE_H

#include "assets/listings.h"
#include "formats/zip.h"

typedef struct cop_entry {
    const char *name;
    bool is_folder;
    const cop_zip_member *member; /* If it is an archive's. */
} cop_entry;

/* Names, with the memory that they are in. A zeroed one but for `core` is empty. */
typedef struct cop_entries {
    const cop_core *core;
    COP_ARRAY(cop_entry) list;
    cop_arena names;
    bool starved;
} cop_entries;

/* Copies `length` bytes of the name. */
bool cop_entries_add(cop_entries *entries, const char *name, size_t length, bool is_folder);
/* By cop_name_compare, and equals by their bytes. */
void cop_entries_sort(cop_entries *entries);
void cop_entries_free(cop_entries *entries);

typedef struct cop_file_place {
    const cop_core *core;
    uint32_t holders;
    uint32_t serial;   /* It differs from that of every other place in the engine. */
    const char *path;  /* Of the folder or the archive, or null for what was given in memory. */
    const char *under; /* The folder that its files appear in. */
    float density;     /* Pixels a unit in its files. */
    bool is_folder;
    bool is_archive;
    bool takes_rooted;      /* It answers for absolute paths too. */
    cop_listings *listings; /* Only a folder uses them. They have a lock of their own. */
    cop_zip zip;
    cop_entries entries; /* Sorted. A folder has none. The name of a folder among them ends with a slash. */
    const uint8_t *bytes;
    size_t size;
    cop_bytes own_bytes;
} cop_file_place;

/* An empty place with one holder, or null if memory ran out. `path` may be null. */
cop_file_place *cop_file_place_create(const cop_core *core, const char *path, const char *under);
/* Makes it the archive in its `bytes`, or with none the one at its `path`. */
bool cop_file_place_open_archive(cop_file_place *place, cop_cause *cause);
/* For the game side. */
void cop_file_place_let_go(cop_file_place *place);

typedef struct cop_found {
    const cop_file_place *place;
    cop_path_info info;
    const cop_zip_member *member; /* For a file in an archive. */
    char path[COP_PATH_SIZE];     /* On the disk, or in the archive. */
} cop_found;

/* Whether there is something of that type at `path`. */
bool cop_file_place_find(const cop_file_place *place, const char *path, cop_path_type type, cop_found *found);
/* Spells its path as the disk does, even on a system that takes any case. */
void cop_found_spell(cop_found *found);
/* As cop_file_read. */
bool cop_found_read(const cop_found *found, cop_bytes *bytes, cop_cause *cause);
/* Adds the names in `folder`, and returns whether the place has such a folder. */
bool cop_file_place_list(const cop_file_place *place, const char *folder, cop_entries *entries);
/* Makes `name`, which may start empty, the first of itself and the names in `folder` that have that ending. */
void cop_file_place_find_ending(const cop_file_place *place, const char *folder, const char *ending,
                                char name[COP_PATH_SIZE]);
/* Where on the disk a folder would have `path`. False if it could not have it. */
bool cop_file_place_locate(const cop_file_place *place, const char *path, char located[COP_PATH_SIZE]);

#endif
