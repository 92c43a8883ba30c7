/* Where the game's files are found: the service that keeps the search, and that has the cache's files watched. */
#ifndef COP_ASSETS_FILES_H
#define COP_ASSETS_FILES_H

#include "assets/search.h"
#include "base/table.h"

typedef struct cop_files {
    cop_core *core;
    cop_search *search;
    uint32_t serial;    /* Of the latest place. */
    cop_table mounts;   /* Of cop_file_place, which the search holds. */
    cop_table contents; /* Of cop_bytes, which the game has loaded. */
    cop_bytes notices;  /* Strings that wait for the main thread. */
    /* Tells the game that what it loaded by `path` has been reloaded. Null until it listens. */
    void (*announce)(cop_core *core, const char *path);
} cop_files;

extern const cop_service cop_files_service;

/* Puts a place in the search. It takes over the caller's hold, also if memory runs out. */
bool cop_files_add_place(cop_files *files, cop_file_place *place, bool last);

/* For the game side: has the game hear, before the next frame, of what a file lacks. False if memory ran out. */
bool cop_files_add_notice(cop_core *core, const char *text);

/* These three are for the game side. The first gives null if memory ran out. */
cop_search *cop_files_search(cop_core *core);
/* It follows the mounts, so it is for the game side too. Another thread needs a cop_search_source. */
cop_source cop_files_source(cop_core *core);
/* Reads the first file of a reading from that source: with `variants`, as cop_search_open_variant does. */
bool cop_files_open(cop_core *core, cop_reading *reading, const char *path, bool variants, cop_file *file);
/* Whether two tidy paths are spellings of one file's name. For the game side. */
bool cop_files_are_one(cop_core *core, const char *a, const char *b, bool variants);

#endif
