/* A search: the places that files are looked for in, in order. Mounting makes a new one, so a thread that reads through
 * an old one needs no lock, and finds what it would have found when its work was asked for. */
#ifndef COP_ASSETS_SEARCH_H
#define COP_ASSETS_SEARCH_H

#include "assets/place.h"
#include "formats/reading.h"

enum { COP_MAX_DENSITY = 4 };

typedef struct cop_search {
    const cop_core *core;
    uint32_t holders;
    uint32_t count;
    bool has_densities;       /* Some place has a density other than 1. */
    cop_file_place *places[]; /* Each is held. */
} cop_search;

/* These three are for the game side. The first two give a new search with one holder, or null, and take a null `old`.
 */
cop_search *cop_search_with(const cop_core *core, const cop_search *old, cop_file_place *place, bool last);
cop_search *cop_search_without(const cop_search *old, const cop_file_place *place);
void cop_search_let_go(cop_search *search);

/* The rest take paths in any spelling. */
bool cop_search_find(const cop_search *search, const char *path, cop_path_type type, cop_found *found);
/* Says why there is no file at `path`, and where it was looked for. */
void cop_search_explain(const cop_search *search, const char *path, cop_cause *cause);
/* These four are as in cop_source. A `density` of 0 prefers no mount. */
bool cop_search_read(const cop_search *search, const char *path, float density, cop_bytes *bytes, cop_cause *cause);
uint64_t cop_search_stamp(const cop_search *search, const char *path);
float cop_search_density(const cop_search *search, const char *path);
bool cop_search_find_ending(const cop_search *search, const char *folder, const char *ending, char name[COP_PATH_SIZE]);
/* Sorted, with each name once. False if no place has that folder. */
bool cop_search_list(const cop_search *search, const char *folder, cop_entries *entries);
/* It is good while the search is held. */
cop_source cop_search_source(const cop_search *search);

/* Reads `path`, or the variant of it that best suits so many pixels a unit, and sets the reading's density. */
bool cop_search_open_variant(const cop_search *search, cop_reading *reading, const char *path, float pixels_per_unit,
                             cop_file *file);
/* Whether two paths lead to one file. Variants are chosen as above, unless `pixels_per_unit` is 0. */
bool cop_search_finds_one(const cop_search *search, const char *a, const char *b, float pixels_per_unit);

#endif
