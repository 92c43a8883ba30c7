/* Lists a folder when a name is first missed in it, and again once the folder's time has changed. */
#include "assets/listings.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/hash_table.h"
#include "formats/paths.h"
#include "platform/threads.h"

typedef struct listed_name {
    uint64_t hash;   /* By cop_name_hash. */
    uint32_t offset; /* In the listing's text. */
} listed_name;

typedef struct listing {
    cop_hash_link link;
    COP_ARRAY(listed_name) names; /* In order of their hashes. */
    cop_bytes text;
    uint64_t time; /* The folder's. */
    bool whole;
    bool settled; /* Any change since it was made has given the folder another time. */
    char folder[];
} listing;

struct cop_listings {
    const cop_core *core;
    cop_mutex *mutex;
    cop_hash_table folders;
};

typedef struct name_search {
    const cop_core *core;
    const char *wanted;
    listing *filled; /* Null if memory has run out. The search itself needs none. */
    char best[COP_PATH_SIZE];
} name_search;

static size_t size_of_listing(const char *folder) {
    return sizeof(listing) + strlen(folder) + 1;
}

cop_listings *cop_listings_create(const cop_core *core) {
    cop_listings *listings = cop_allocate(core, sizeof *listings);
    if (!listings) {
        return NULL;
    }
    *listings = (cop_listings){core, cop_mutex_create()};
    if (!listings->mutex) {
        cop_free(core, listings, sizeof *listings);
        return NULL;
    }
    return listings;
}

void cop_listings_destroy(cop_listings *listings) {
    if (!listings) {
        return;
    }
    const cop_core *core = listings->core;
    for (cop_hash_link *link = cop_hash_table_free(core, &listings->folders); link;) {
        listing *known = (listing *)link;
        link = link->next;
        cop_array_free(core, &known->names);
        cop_array_free(core, &known->text);
        cop_free(core, known, size_of_listing(known->folder));
    }
    cop_mutex_destroy(listings->mutex);
    cop_free(core, listings, sizeof *listings);
}

/* A new one is not whole. Null if memory ran out. */
static listing *obtain(cop_listings *listings, const char *folder) {
    uint64_t hash = cop_hash_string(folder);
    listing *known = cop_hash_table_find(&listings->folders, hash);
    while (known && strcmp(known->folder, folder) != 0) {
        known = cop_hash_table_find_next(&known->link);
    }
    if (known) {
        return known;
    }
    known = cop_allocate_zeroed(listings->core, size_of_listing(folder));
    if (!known || !cop_hash_table_add(listings->core, &listings->folders, &known->link, hash)) {
        cop_free(listings->core, known, size_of_listing(folder));
        return NULL;
    }
    memcpy(known->folder, folder, strlen(folder) + 1);
    return known;
}

/* The system lists names in any order, so of several that would do the least wins. */
static void weigh_name(name_search *search, const char *name) {
    if (cop_name_compare(name, search->wanted) != 0 || strcmp(search->best, search->wanted) == 0) {
        return;
    }
    if (search->best[0] == '\0' || strcmp(name, search->wanted) == 0 || strcmp(name, search->best) < 0) {
        (void)cop_path_join(search->best, "", name);
    }
}

static bool visit_name(void *user, const char *name) {
    name_search *search = user;
    listing *filled = search->filled;
    weigh_name(search, name);
    if (filled) {
        listed_name listed = {cop_name_hash(name), filled->text.count};
        void *room = cop_bytes_extend(search->core, &filled->text, strlen(name) + 1);
        if (room && cop_array_push(search->core, &filled->names, listed)) {
            memcpy(room, name, strlen(name) + 1);
        } else {
            search->filled = NULL;
        }
    }
    return true;
}

static int compare_hashes(const void *a, const void *b) {
    uint64_t first = ((const listed_name *)a)->hash;
    uint64_t second = ((const listed_name *)b)->hash;
    return (first > second) - (first < second);
}

static void search_folder(name_search *search, const char *folder, uint64_t time, listing *known) {
    if (known) {
        known->names.count = 0;
        known->text.count = 0;
        known->time = time;
        known->settled = cop_path_time_is_settled(time);
    }
    search->filled = known;
    search->best[0] = '\0';
    bool visited = cop_folder_visit(folder, visit_name, search);
    if (known) {
        known->whole = visited && search->filled;
    }
    if (known && known->names.count > 1) {
        qsort(known->names.items, known->names.count, sizeof(listed_name), compare_hashes);
    }
}

static void search_listing(name_search *search, const listing *known) {
    uint64_t hash = cop_name_hash(search->wanted);
    uint32_t low = 0;
    for (uint32_t high = known->names.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (known->names.items[middle].hash < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (uint32_t i = low; i < known->names.count && known->names.items[i].hash == hash; i++) {
        weigh_name(search, (const char *)known->text.items + known->names.items[i].offset);
    }
}

bool cop_listings_find(cop_listings *listings, const char *folder, const char *name, char path[COP_PATH_SIZE]) {
    cop_path_info info = cop_path_inspect(folder);
    if (info.type != COP_PATH_FOLDER) {
        return false;
    }
    name_search search = {listings->core, name};
    cop_mutex_lock(listings->mutex);
    listing *known = obtain(listings, folder);
    bool trusted = known && known->whole && known->time == info.time;
    if (trusted) {
        search_listing(&search, known);
        trusted = search.best[0] == '\0'
                      ? known->settled
                      : cop_path_join(path, folder, search.best) && cop_path_inspect(path).type != COP_PATH_NONE;
    }
    if (!trusted) {
        search_folder(&search, folder, info.time, known);
    }
    cop_mutex_unlock(listings->mutex);
    return search.best[0] != '\0' && cop_path_join(path, folder, search.best);
}
