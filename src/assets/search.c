/* Looks for a file in each place in turn, and picks among its variants. */
#include "assets/search.h"

#include <math.h>

#include "base/format.h"
#include "base/hash.h"
#include "formats/paths.h"

/* A window that is a shade larger than the design size does not call for four times the pixels. */
#define DENSITY_SLACK 0.1f

enum { SHOWN_PLACES = 4 };

static size_t size_of_search(uint32_t count) {
    return sizeof(cop_search) + count * sizeof(cop_file_place *);
}

static cop_search *begin_search(const cop_core *core, uint32_t room) {
    cop_search *search = cop_allocate(core, size_of_search(room));
    if (search) {
        *search = (cop_search){.core = core, .holders = 1};
    }
    return search;
}

static void append(cop_search *search, cop_file_place *place) {
    place->holders++;
    search->has_densities |= place->density != 1;
    search->places[search->count++] = place;
}

cop_search *cop_search_with(const cop_core *core, const cop_search *old, cop_file_place *place, bool last) {
    uint32_t count = old ? old->count : 0;
    cop_search *search = begin_search(core, count + 1);
    for (uint32_t i = 0; search && i <= count; i++) {
        append(search, i == (last ? count : 0) ? place : old->places[last ? i : i - 1]);
    }
    return search;
}

cop_search *cop_search_without(const cop_search *old, const cop_file_place *place) {
    cop_search *search = begin_search(old->core, old->count - 1);
    for (uint32_t i = 0; search && i < old->count; i++) {
        if (old->places[i] != place) {
            append(search, old->places[i]);
        }
    }
    return search;
}

void cop_search_let_go(cop_search *search) {
    if (!search || --search->holders > 0) {
        return;
    }
    for (uint32_t i = 0; i < search->count; i++) {
        cop_file_place_let_go(search->places[i]);
    }
    cop_free(search->core, search, size_of_search(search->count));
}

static bool make_tidy(char tidy[COP_PATH_SIZE], const char *path) {
    bool fits = cop_path_copy_tidy(tidy, COP_PATH_SIZE, path);
    if (fits && strcmp(tidy, ".") == 0) {
        tidy[0] = '\0';
    }
    return fits;
}

/* Looks only in places of that density, unless it is 0. */
static bool find_at_density(const cop_search *search, const char *path, cop_path_type type, float density,
                            cop_found *found) {
    char tidy[COP_PATH_SIZE];
    bool fits = make_tidy(tidy, path);
    for (uint32_t i = 0; fits && i < search->count; i++) {
        const cop_file_place *place = search->places[i];
        if ((density == 0 || place->density == density) && cop_file_place_find(place, tidy, type, found)) {
            return true;
        }
    }
    return false;
}

bool cop_search_find(const cop_search *search, const char *path, cop_path_type type, cop_found *found) {
    return find_at_density(search, path, type, 0, found);
}

/* Returns false for a place that could not have held the file. */
static bool describe_place(const cop_file_place *place, const char *path, char *text, size_t size) {
    char located[COP_PATH_SIZE];
    if (place->is_folder) {
        return cop_file_place_locate(place, path, located) && cop_format(text, size, "\"%s\"", located) > 0;
    }
    if (!place->is_archive || !cop_path_within(path, place->under)) {
        return false;
    }
    return place->path ? cop_format(text, size, "in \"%s\"", place->path) > 0
                       : cop_format(text, size, "in an archive in memory") > 0;
}

/* A game that is one archive gives its path as the assets folder too, so that files are looked for nowhere else. */
static bool is_mounted_archive(const cop_search *search, const char *path) {
    for (uint32_t i = 0; path && i < search->count; i++) {
        if (search->places[i]->is_archive && search->places[i]->path && strcmp(search->places[i]->path, path) == 0) {
            return true;
        }
    }
    return false;
}

static void explain_absence(const cop_search *search, const char *path, cop_cause *cause) {
    cop_cause reason = {"No such file or directory"};
    cop_cause places = {""};
    uint32_t shown = 0;
    for (uint32_t i = 0; i < search->count; i++) {
        const cop_file_place *place = search->places[i];
        char text[COP_PATH_SIZE];
        if (place->takes_rooted && !cop_path_is_rooted(path) && is_mounted_archive(search, place->path)) {
            continue;
        }
        if (place->takes_rooted && cop_file_place_locate(place, path, text)) {
            (void)cop_file_check(text, &reason);
        }
        if (describe_place(place, path, text, sizeof text) && ++shown <= SHOWN_PLACES) {
            size_t used = strlen(places.text);
            cop_format(places.text + used, sizeof places.text - used, "%s%s", used ? ", " : "", text);
        }
    }
    cop_cause_set(cause, "%s (looked for %s%s)", reason.text, places.text,
                  shown > SHOWN_PLACES ? " and elsewhere" : "");
}

void cop_search_explain(const cop_search *search, const char *path, cop_cause *cause) {
    char tidy[COP_PATH_SIZE];
    cop_found found;
    if (path[0] == '\0' || !make_tidy(tidy, path)) {
        cop_cause_set(cause, "the path is %s", path[0] ? "too long" : "empty");
    } else if (cop_search_find(search, path, COP_PATH_FOLDER, &found)) {
        cop_cause_set(cause, "it is a folder");
    } else {
        explain_absence(search, tidy, cause);
    }
}

bool cop_search_read(const cop_search *search, const char *path, float density, cop_bytes *bytes, cop_cause *cause) {
    cop_found found;
    if ((search->has_densities && find_at_density(search, path, COP_PATH_FILE, density, &found)) ||
        cop_search_find(search, path, COP_PATH_FILE, &found)) {
        return cop_found_read(&found, bytes, cause);
    }
    cop_search_explain(search, path, cause);
    return false;
}

/* Where densities differ, a file that is not the first of its name may be the one that was read, so all count. */
uint64_t cop_search_stamp(const cop_search *search, const char *path) {
    char tidy[COP_PATH_SIZE];
    bool fits = make_tidy(tidy, path);
    uint64_t stamp = 0;
    cop_found found;
    for (uint32_t i = 0; fits && i < search->count && (stamp == 0 || search->has_densities); i++) {
        if (cop_file_place_find(search->places[i], tidy, COP_PATH_FILE, &found)) {
            stamp = cop_hash_word(stamp + 1, found.place->serial);
            stamp = cop_hash_word(cop_hash_word(stamp, found.info.size), found.info.time);
        }
    }
    return stamp;
}

float cop_search_density(const cop_search *search, const char *path) {
    cop_found found;
    return search->has_densities && cop_search_find(search, path, COP_PATH_FILE, &found) ? found.place->density : 1;
}

bool cop_search_find_ending(const cop_search *search, const char *folder, const char *ending,
                            char name[COP_PATH_SIZE]) {
    char tidy[COP_PATH_SIZE];
    bool fits = make_tidy(tidy, folder);
    name[0] = '\0';
    for (uint32_t i = 0; fits && i < search->count; i++) {
        cop_file_place_find_ending(search->places[i], tidy, ending, name);
    }
    return name[0] != '\0';
}

bool cop_search_list(const cop_search *search, const char *folder, cop_entries *entries) {
    char tidy[COP_PATH_SIZE];
    bool fits = make_tidy(tidy, folder);
    bool exists = false;
    for (uint32_t i = 0; fits && i < search->count; i++) {
        exists |= cop_file_place_list(search->places[i], tidy, entries);
    }
    cop_entries_sort(entries);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < entries->list.count; i++) {
        if (kept == 0 || strcmp(entries->list.items[kept - 1].name, entries->list.items[i].name) != 0) {
            entries->list.items[kept++] = entries->list.items[i];
        }
    }
    entries->list.count = kept;
    return exists;
}

static bool read_for_source(void *user, const char *path, float density, cop_bytes *bytes, cop_cause *cause) {
    return cop_search_read(user, path, density, bytes, cause);
}

static float density_for_source(void *user, const char *path) {
    return cop_search_density(user, path);
}

static bool find_ending_for_source(void *user, const char *folder, const char *ending, char *name) {
    return cop_search_find_ending(user, folder, ending, name);
}

static uint64_t stamp_for_source(void *user, const char *path) {
    return cop_search_stamp(user, path);
}

static bool exists_for_source(void *user, const char *path) {
    cop_found found;
    return cop_search_find(user, path, COP_PATH_FILE, &found);
}

static cop_file_names list_for_source(void *user, const char *folder, cop_reading *reading) {
    cop_entries entries = {.core = reading->core};
    cop_search_list(user, folder, &entries);
    cop_file_names names = {(const char **)cop_reading_scratch(reading, entries.list.count, sizeof *names.items)};
    for (uint32_t i = 0; names.items && i < entries.list.count; i++) {
        if (!entries.list.items[i].is_folder) {
            names.items[names.count++] = cop_reading_path(reading, "", entries.list.items[i].name);
        }
    }
    if (entries.starved) {
        cop_reading_fail_memory(reading);
    }
    cop_entries_free(&entries);
    return names;
}

cop_source cop_search_source(const cop_search *search) {
    return (cop_source){read_for_source,    exists_for_source,
                        (void *)search,     search->core->def.hot_reload ? stamp_for_source : NULL,
                        density_for_source, find_ending_for_source,
                        list_for_source};
}

static bool name_variant(char variant[COP_PATH_SIZE], const char *path, int density) {
    size_t stem = COP_MIN(cop_path_stem_length(path), COP_PATH_SIZE);
    return cop_format(variant, COP_PATH_SIZE, "%.*s@%dx%s", (int)stem, path, density, path + stem) < COP_PATH_SIZE;
}

/* The least that is sharp enough, or else the sharpest. Returns 1 for the path itself. */
static int choose_density(const cop_search *search, const char *path, float pixels_per_unit,
                          char variant[COP_PATH_SIZE]) {
    int wanted = (int)fminf(fmaxf(ceilf(pixels_per_unit - DENSITY_SLACK), 1), COP_MAX_DENSITY);
    cop_found found;
    if (wanted == 1 && cop_search_find(search, path, COP_PATH_FILE, &found)) {
        return 1;
    }
    for (int i = 0; i < COP_MAX_DENSITY; i++) {
        int density = wanted + i <= COP_MAX_DENSITY ? wanted + i : COP_MAX_DENSITY - i;
        if (density > 1 && name_variant(variant, path, density) &&
            cop_search_find(search, variant, COP_PATH_FILE, &found)) {
            return density;
        }
    }
    return 1;
}

bool cop_search_open_variant(const cop_search *search, cop_reading *reading, const char *path, float pixels_per_unit,
                             cop_file *file) {
    char variant[COP_PATH_SIZE];
    int density = choose_density(search, path, pixels_per_unit, variant);
    reading->density = (float)density;
    return cop_reading_file(reading, density > 1 ? variant : path, file);
}

static bool find_spelt(const cop_search *search, const char *path, float pixels_per_unit, cop_found *found) {
    char variant[COP_PATH_SIZE];
    bool varies = pixels_per_unit > 0 && choose_density(search, path, pixels_per_unit, variant) > 1;
    if (!cop_search_find(search, varies ? variant : path, COP_PATH_FILE, found)) {
        return false;
    }
    cop_found_spell(found);
    return true;
}

bool cop_search_finds_one(const cop_search *search, const char *a, const char *b, float pixels_per_unit) {
    cop_found first;
    cop_found second;
    return find_spelt(search, a, pixels_per_unit, &first) && find_spelt(search, b, pixels_per_unit, &second) &&
           first.place == second.place && strcmp(first.path, second.path) == 0;
}
