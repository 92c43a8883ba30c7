/* Finds, reads and lists the files of one place. */
#include "assets/place.h"

#include <stdlib.h>
#include <string.h>

#include "formats/paths.h"

bool cop_entries_add(cop_entries *entries, const char *name, size_t length, bool is_folder) {
    cop_entry entry = {cop_arena_string(entries->core, &entries->names, name, length), is_folder};
    entries->starved |= !entry.name || !cop_array_push(entries->core, &entries->list, entry);
    return !entries->starved;
}

static int compare_entries(const void *a, const void *b) {
    const cop_entry *first = a;
    const cop_entry *second = b;
    int order = cop_name_compare(first->name, second->name);
    order = order ? order : strcmp(first->name, second->name);
    return order ? order : first->is_folder - second->is_folder;
}

void cop_entries_sort(cop_entries *entries) {
    if (entries->list.count > 1) {
        qsort(entries->list.items, entries->list.count, sizeof(cop_entry), compare_entries);
    }
}

void cop_entries_free(cop_entries *entries) {
    cop_array_free(entries->core, &entries->list);
    cop_arena_free(entries->core, &entries->names);
}

cop_file_place *cop_file_place_create(const cop_core *core, const char *path, const char *under) {
    cop_file_place *place = cop_allocate(core, sizeof *place);
    if (!place) {
        return NULL;
    }
    *place = (cop_file_place){.core = core, .holders = 1, .entries.core = core};
    place->path = path ? cop_arena_string(core, &place->entries.names, path, strlen(path)) : NULL;
    place->under = cop_arena_string(core, &place->entries.names, under, strlen(under));
    if ((path && !place->path) || !place->under) {
        cop_file_place_let_go(place);
        return NULL;
    }
    return place;
}

void cop_file_place_let_go(cop_file_place *place) {
    if (!place || --place->holders > 0) {
        return;
    }
    if (place->archive) {
        cop_archive_close(place->archive);
    }
    cop_entries_free(&place->entries);
    cop_array_free(place->core, &place->own_bytes);
    cop_free(place->core, place, sizeof *place);
}

typedef struct indexer {
    cop_file_place *place;
    const char *folder;
} indexer;

static bool add_to_index(void *user, const char *name) {
    const indexer *self = user;
    cop_entries *entries = &self->place->entries;
    char path[COP_PATH_SIZE];
    if (!cop_path_join(path, self->folder, name)) {
        return true;
    }
    cop_path_type type = cop_archive_inspect(self->place->archive, path);
    return entries->list.count < COP_MAX_ARCHIVE_ENTRIES &&
           cop_entries_add(entries, path, strlen(path), type == COP_PATH_FOLDER);
}

bool cop_file_place_open_archive(cop_file_place *place, cop_cause *cause) {
    place->archive = cop_archive_open(place->core, place->bytes ? NULL : place->path, place->bytes, place->size, cause);
    if (!place->archive) {
        return false;
    }
    cop_entries *entries = &place->entries;
    bool whole = cop_archive_visit(place->archive, "", add_to_index, &(indexer){place, ""});
    for (uint32_t i = 0; whole && i < entries->list.count; i++) {
        cop_entry entry = entries->list.items[i];
        whole = !entry.is_folder ||
                cop_archive_visit(place->archive, entry.name, add_to_index, &(indexer){place, entry.name});
    }
    if (whole) {
        cop_entries_sort(entries);
        return true;
    }
    if (entries->list.count == COP_MAX_ARCHIVE_ENTRIES) {
        return cop_cause_set(cause, "it has more than the limit of %d files", COP_MAX_ARCHIVE_ENTRIES);
    }
    return cop_cause_set(cause, "%s", entries->starved ? "out of memory" : "the archive is damaged");
}

/* The exact name if it is there, and otherwise the first that is like it. */
static const cop_entry *find_entry(const cop_entries *entries, const char *path, bool is_folder) {
    const cop_entry *items = entries->list.items;
    uint32_t low = 0;
    for (uint32_t high = entries->list.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (cop_name_compare(items[middle].name, path) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const cop_entry *best = NULL;
    for (uint32_t i = low; i < entries->list.count && cop_name_compare(items[i].name, path) == 0; i++) {
        if (items[i].is_folder == is_folder && (!best || strcmp(items[i].name, path) == 0)) {
            best = &items[i];
        }
    }
    return best;
}

typedef struct name_search {
    const char *wanted;
    char best[COP_PATH_SIZE];
} name_search;

/* The system lists names in any order, so of several that would do the least wins. */
static bool weigh_name(void *user, const char *name) {
    name_search *search = user;
    if (cop_name_compare(name, search->wanted) == 0 && (search->best[0] == '\0' || strcmp(name, search->best) < 0)) {
        (void)cop_path_join(search->best, "", name);
    }
    return true;
}

/* Spells each part of `path` as the disk does. */
static bool respell(char path[COP_PATH_SIZE]) {
    char parts[COP_PATH_SIZE];
    memcpy(parts, path, strlen(path) + 1);
    char *part = parts + strspn(parts, "/");
    path[part - parts] = '\0';
    while (*part) {
        char folder[COP_PATH_SIZE];
        size_t length = strcspn(part, "/");
        char *next = part + length + strspn(part + length, "/");
        part[length] = '\0';
        memcpy(folder, path, strlen(path) + 1);
        if (!cop_path_join(path, folder, part) || cop_path_inspect(path).type == COP_PATH_NONE) {
            name_search search = {part};
            (void)cop_folder_visit(folder, weigh_name, &search);
            if (search.best[0] == '\0' || !cop_path_join(path, folder, search.best)) {
                return false;
            }
        }
        part = next;
    }
    return true;
}

bool cop_file_place_locate(const cop_file_place *place, const char *path, char located[COP_PATH_SIZE]) {
    const char *inner = cop_path_within(path, place->under);
    return inner && (place->takes_rooted || !cop_path_is_rooted(inner)) && cop_path_join(located, place->path, inner);
}

bool cop_file_place_find(const cop_file_place *place, const char *path, cop_path_type type, bool loosely,
                         cop_found *found) {
    found->place = place;
    if (!place->is_folder) {
        const char *inner = cop_path_within(path, place->under);
        const cop_entry *entry = inner ? find_entry(&place->entries, inner, type == COP_PATH_FOLDER) : NULL;
        found->info = (cop_path_info){type};
        return entry && cop_path_join(found->path, "", entry->name);
    }
    if (!cop_file_place_locate(place, path, found->path)) {
        return false;
    }
    found->info = cop_path_inspect(found->path);
    if (found->info.type == COP_PATH_NONE && loosely && respell(found->path)) {
        found->info = cop_path_inspect(found->path);
    }
    return found->info.type == type;
}

bool cop_found_read(const cop_found *found, cop_bytes *bytes, cop_cause *cause) {
    const cop_file_place *place = found->place;
    if (place->is_folder) {
        return cop_file_read(place->core, found->path, bytes, cause);
    }
    if (place->archive) {
        return cop_archive_read(place->archive, found->path, bytes, cause);
    }
    uint8_t *room = cop_file_make_room(place->core, place->size, bytes, cause);
    return room && memcpy(room, place->bytes, place->size);
}

typedef struct lister {
    const char *folder;
    cop_entries *entries;
} lister;

static bool add_to_listing(void *user, const char *name) {
    const lister *self = user;
    char path[COP_PATH_SIZE];
    cop_path_type type = cop_path_join(path, self->folder, name) ? cop_path_inspect(path).type : COP_PATH_NONE;
    return (type != COP_PATH_FILE && type != COP_PATH_FOLDER) ||
           cop_entries_add(self->entries, name, strlen(name), type == COP_PATH_FOLDER);
}

/* Adds the part of `path` that comes next after `folder`, and returns whether `path` shows that folder to exist. */
static bool add_next_part(cop_entries *entries, const char *path, bool is_folder, const char *folder) {
    const char *rest = cop_path_within(path, folder);
    if (rest && *rest) {
        size_t length = strcspn(rest, "/");
        cop_entries_add(entries, rest, length, is_folder || rest[length] == '/');
    }
    return rest && (*rest || is_folder);
}

bool cop_file_place_list(const cop_file_place *place, const char *folder, cop_entries *entries) {
    const char *inner = cop_path_within(folder, place->under);
    if (!inner) {
        return add_next_part(entries, place->under, true, folder);
    }
    if (place->is_folder) {
        cop_found found;
        return cop_file_place_find(place, folder, COP_PATH_FOLDER, true, &found) &&
               cop_folder_visit(found.path, add_to_listing, &(lister){found.path, entries});
    }
    bool exists = inner[0] == '\0';
    for (uint32_t i = 0; i < place->entries.list.count; i++) {
        const cop_entry *entry = &place->entries.list.items[i];
        exists |= add_next_part(entries, entry->name, entry->is_folder, inner);
    }
    return exists;
}
