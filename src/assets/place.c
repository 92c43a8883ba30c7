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
    order = order ? order : first->is_folder - second->is_folder;
    if (order == 0 && first->member && second->member) {
        /* Of two files with one name, the one that was added later is found. */
        return (first->member->offset < second->member->offset) - (first->member->offset > second->member->offset);
    }
    return order;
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
    *place = (cop_file_place){.core = core, .holders = 1, .density = 1, .entries.core = core};
    place->path = path ? cop_arena_string(core, &place->entries.names, path, strlen(path)) : NULL;
    place->under = cop_arena_string(core, &place->entries.names, under, strlen(under));
    place->listings = path ? cop_listings_create(core) : NULL;
    if ((path && (!place->path || !place->listings)) || !place->under) {
        cop_file_place_let_go(place);
        return NULL;
    }
    return place;
}

void cop_file_place_let_go(cop_file_place *place) {
    if (!place || --place->holders > 0) {
        return;
    }
    cop_listings_destroy(place->listings);
    cop_zip_free(place->core, &place->zip);
    cop_entries_free(&place->entries);
    cop_array_free(place->core, &place->own_bytes);
    cop_free(place->core, place, sizeof *place);
}

static bool read_from_memory(void *user, uint64_t offset, void *to, size_t size) {
    memcpy(to, (const uint8_t *)user + offset, size);
    return true;
}

static bool read_from_disk(void *user, uint64_t offset, void *to, size_t size) {
    return cop_file_stream_read(user, offset, to, size);
}

/* Each use opens the archive anew, so any number of threads may read it at once. */
static bool open_archive(const cop_file_place *place, cop_zip_source *source, cop_cause *cause) {
    *source = (cop_zip_source){read_from_memory, (void *)place->bytes, place->size};
    if (!place->bytes) {
        source->read = read_from_disk;
        source->user = cop_file_stream_open(place->path, &source->length);
    }
    return source->user || cop_cause_set(cause, "the archive cannot be read");
}

static void close_archive(const cop_file_place *place, const cop_zip_source *source) {
    if (!place->bytes) {
        cop_file_stream_close(source->user);
    }
}

bool cop_file_place_open_archive(cop_file_place *place, cop_cause *cause) {
    cop_zip_source source;
    if (!open_archive(place, &source, cause)) {
        return false;
    }
    place->is_archive = cop_zip_read_index(place->core, &source, &place->zip, cause);
    close_archive(place, &source);
    for (uint32_t i = 0; place->is_archive && i < place->zip.members.count; i++) {
        const cop_zip_member *member = &place->zip.members.items[i];
        cop_entry entry = {member->name, member->name[strlen(member->name) - 1] == '/', member};
        if (!cop_array_push(place->core, &place->entries.list, entry)) {
            return cop_cause_set(cause, "out of memory");
        }
    }
    cop_entries_sort(&place->entries);
    return place->is_archive;
}

static uint32_t first_entry_from(const cop_entries *entries, const char *path) {
    uint32_t low = 0;
    for (uint32_t high = entries->list.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (cop_name_compare(entries->list.items[middle].name, path) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The exact name if it is there, and otherwise the first that is like it. */
static const cop_entry *find_file_entry(const cop_entries *entries, const char *path) {
    const cop_entry *items = entries->list.items;
    uint32_t first = first_entry_from(entries, path);
    uint32_t end = first;
    for (; end < entries->list.count && cop_name_compare(items[end].name, path) == 0; end++) {
        if (strcmp(items[end].name, path) == 0) {
            return &items[end];
        }
    }
    return end > first ? &items[first] : NULL;
}

static bool lies_in(const cop_entries *entries, uint32_t index, const char *folder) {
    return index < entries->list.count && cop_path_within(entries->list.items[index].name, folder);
}

/* All that is in a folder lies together, from here on. */
static uint32_t first_entry_in(const cop_entries *entries, const char *folder) {
    char start[COP_PATH_SIZE];
    return cop_path_join(start, folder, "") ? first_entry_from(entries, start) : entries->list.count;
}

static bool find_among_entries(const cop_entries *entries, const char *path, cop_path_type type, cop_found *found) {
    found->info = (cop_path_info){type};
    if (type == COP_PATH_FOLDER) {
        return path[0] != '\0' && lies_in(entries, first_entry_in(entries, path), path) &&
               cop_path_join(found->path, "", path);
    }
    const cop_entry *entry = find_file_entry(entries, path);
    found->member = entry ? entry->member : NULL;
    return entry && cop_path_join(found->path, "", entry->name);
}

/* Spells each part of `path` as its folder lists it. Unless `always`, a part that the system takes stays as it is. */
static bool respell(cop_listings *listings, char path[COP_PATH_SIZE], bool always) {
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
        bool spelt = always && cop_listings_find(listings, folder, part, path);
        spelt =
            spelt || (cop_path_join(path, folder, part) && (always || cop_path_inspect(path).type != COP_PATH_NONE));
        if (!spelt && !cop_listings_find(listings, folder, part, path)) {
            return false;
        }
        part = next;
    }
    return true;
}

void cop_found_spell(cop_found *found) {
    if (found->place->is_folder) {
        (void)respell(found->place->listings, found->path, true);
    }
}

bool cop_file_place_locate(const cop_file_place *place, const char *path, char located[COP_PATH_SIZE]) {
    const char *inner = cop_path_within(path, place->under);
    return inner && (place->takes_rooted || !cop_path_is_rooted(inner)) && cop_path_join(located, place->path, inner);
}

bool cop_file_place_find(const cop_file_place *place, const char *path, cop_path_type type, cop_found *found) {
    found->place = place;
    if (!place->is_folder) {
        const char *inner = cop_path_within(path, place->under);
        return inner && find_among_entries(&place->entries, inner, type, found);
    }
    if (!cop_file_place_locate(place, path, found->path)) {
        return false;
    }
    found->info = cop_path_inspect(found->path);
    if (found->info.type == COP_PATH_NONE && respell(place->listings, found->path, false)) {
        found->info = cop_path_inspect(found->path);
    }
    return found->info.type == type;
}

bool cop_found_read(const cop_found *found, cop_bytes *bytes, cop_cause *cause) {
    const cop_file_place *place = found->place;
    if (place->is_folder) {
        return cop_file_read(place->core, found->path, bytes, cause);
    }
    if (place->is_archive) {
        cop_zip_source source;
        if (!open_archive(place, &source, cause)) {
            return false;
        }
        bool read = cop_zip_unpack(place->core, &source, found->member, bytes, cause);
        close_archive(place, &source);
        return read;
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
        return cop_file_place_find(place, folder, COP_PATH_FOLDER, &found) &&
               cop_folder_visit(found.path, add_to_listing, &(lister){found.path, entries});
    }
    bool exists = inner[0] == '\0';
    for (uint32_t i = first_entry_in(&place->entries, inner); lies_in(&place->entries, i, inner); i++) {
        const cop_entry *entry = &place->entries.list.items[i];
        exists |= add_next_part(entries, entry->name, entry->is_folder, inner);
    }
    return exists;
}

typedef struct ending_search {
    const char *ending;
    char *best;
} ending_search;

/* Hidden files do not count: bundles leave them out, and macOS keeps attributes in ones with the same ending. */
static bool weigh_ending(void *user, const char *name) {
    const ending_search *self = user;
    size_t length = strlen(name);
    bool suits = length >= strlen(self->ending) && name[0] != '.' &&
                 cop_name_compare(name + length - strlen(self->ending), self->ending) == 0;
    if (suits && (self->best[0] == '\0' || strcmp(name, self->best) < 0)) {
        (void)cop_path_join(self->best, "", name);
    }
    return true;
}

void cop_file_place_find_ending(const cop_file_place *place, const char *folder, const char *ending,
                                char name[COP_PATH_SIZE]) {
    ending_search search = {ending};
    search.best = name;
    const char *inner = cop_path_within(folder, place->under);
    cop_found found;
    if (place->is_folder && cop_file_place_find(place, folder, COP_PATH_FOLDER, &found)) {
        (void)cop_folder_visit(found.path, weigh_ending, &search);
    } else if (!place->is_folder && inner) {
        for (uint32_t i = first_entry_in(&place->entries, inner); lies_in(&place->entries, i, inner); i++) {
            const char *rest = cop_path_within(place->entries.list.items[i].name, inner);
            if (!strchr(rest, '/')) {
                weigh_ending(&search, rest);
            }
        }
    }
}
