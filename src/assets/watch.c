/* Polls the cache's files for changes, a few in each frame, and reloads what was made from them. */
#include "assets/watch.h"

#include <copra/files.h>

#include "assets/cache.h"
#include "assets/files.h"
#include "base/hash.h"
#include "formats/paths.h"
#include "frame/service.h"
#include "platform/threads.h"

enum { FILES_A_FRAME = 64 };
/* In a window, the least time from one round of polling to the next. */
#define ROUND_INTERVAL (COP_NANOSECONDS_PER_SECOND / 10)

static void poll_from_start(cop_watches *watches, cop_watch *watch) {
    watches->polled = watch;
    watches->polled_size = 0;
    watches->polled_stamp = 0;
}

bool cop_watch_set(cop_core *core, cop_watch *watch, const cop_reading *reading) {
    size_t size = 0;
    for (uint32_t i = 0; i < reading->consulted.count; i++) {
        size += strlen(reading->consulted.items[i]) + 1;
    }
    char *paths = size > 0 ? cop_take(core, size) : NULL;
    if (!paths) {
        return false;
    }
    char *to = paths;
    for (uint32_t i = 0; i < reading->consulted.count; i++) {
        size_t length = strlen(reading->consulted.items[i]) + 1;
        memcpy(to, reading->consulted.items[i], length);
        to += length;
    }
    cop_give_back(core, watch->paths, watch->size);
    watch->paths = paths;
    watch->size = size;
    watch->stamp = watch->observed = reading->stamp;
    cop_watches *watches = &cop_cache_of(core)->watches;
    if (watches->polled == watch) {
        poll_from_start(watches, watch);
    }
    return true;
}

void cop_watch_begin(cop_core *core, cop_watch *watch) {
    cop_watches *watches = &cop_cache_of(core)->watches;
    watch->serial = ++watches->serial;
    watch->previous = watches->last;
    *(watches->last ? &watches->last->next : &watches->first) = watch;
    watches->last = watch;
}

void cop_watch_end(cop_core *core, cop_watch *watch) {
    if (watch->serial) {
        cop_watches *watches = &cop_cache_of(core)->watches;
        if (watches->polled == watch) {
            poll_from_start(watches, watch->next);
        }
        *(watch->previous ? &watch->previous->next : &watches->first) = watch->next;
        *(watch->next ? &watch->next->previous : &watches->last) = watch->previous;
    }
    cop_give_back(core, watch->paths, watch->size);
    *watch = (cop_watch){0};
}

static void begin_round(const cop_core *core, cop_watches *watches) {
    int64_t now = core->live ? cop_clock_now() : 0;
    if (now >= watches->next_round) {
        watches->next_round = core->live ? now + ROUND_INTERVAL : 0;
        poll_from_start(watches, watches->first);
    }
}

void cop_watches_poll(const cop_files *files, cop_frame_input *input) {
    if (!cop_cache_of(files->core) || files->core->suspended) {
        return;
    }
    cop_watches *watches = &cop_cache_of(files->core)->watches;
    if (!watches->polled) {
        begin_round(files->core, watches);
    }
    for (int i = 0; i < FILES_A_FRAME && watches->polled; i++) {
        cop_watch *watch = watches->polled;
        const char *path = watch->paths + watches->polled_size;
        watches->polled_stamp = cop_hash_word(watches->polled_stamp, cop_search_stamp(files->search, path));
        watches->polled_size += strlen(path) + 1;
        if (watches->polled_size < watch->size) {
            continue;
        }
        /* Files that look the same in two rounds running are seldom still being written. */
        if (watches->polled_stamp != watch->stamp && watches->polled_stamp == watch->observed) {
            (void)cop_service_send(files->core, COP_MODULE_FILES, input, (cop_signal){.code = (int32_t)watch->serial},
                                   watch->asset->path);
        }
        watch->observed = watches->polled_stamp;
        poll_from_start(watches, watch->next);
    }
}

/* It runs the game's code, but watches end only when the frame does. */
static bool reload_alone(const cop_files *files, const cop_watch *watch, const char *call) {
    cop_core *core = files->core;
    cop_cause cause;
    if (!cop_asset_reload(watch->asset, &cause)) {
        return cop_error(core, call, "%s", cause.text);
    }
    cop_request_redraw(core);
    const cop_asset_name *name = watch->asset->names;
    if (files->announce && !name) {
        files->announce(core, watch->asset->path);
    }
    for (; files->announce && name; name = name->next) {
        files->announce(core, name->path);
    }
    return true;
}

static bool reload(const cop_files *files, const cop_watch *watch, const char *call) {
    const cop_watches *watches = &cop_cache_of(files->core)->watches;
    uint32_t last = watches->serial;
    if (!reload_alone(files, watch, call)) {
        return false;
    }
    /* An asset's parts are younger than it is. */
    bool all = true;
    for (const cop_watch *part = watch->next; part && part->serial <= last; part = part->next) {
        all &= part->asset->whole != watch->asset || reload_alone(files, part, call);
    }
    return all;
}

/* In a replay of a game that has changed, the serial may be another file's. Replays of format 1 have no path. */
static cop_watch *find_watch(const cop_cache *cache, uint32_t serial, const char *path) {
    cop_watch *found = NULL;
    for (cop_watch *watch = cache ? cache->watches.first : NULL; watch; watch = watch->next) {
        bool has_path = strcmp(watch->asset->path, path) == 0;
        if (watch->serial == serial && (has_path || path[0] == '\0')) {
            return watch;
        }
        found = has_path && !found ? watch : found;
    }
    return found;
}

void cop_watches_receive(const cop_files *files, const cop_signal *signal, const char *path) {
    cop_watch *watch = find_watch(cop_cache_of(files->core), (uint32_t)signal->code, path);
    if (watch) {
        watch->stamp = watch->observed;
        reload(files, watch, "hot reload");
    }
}

static bool depends_on(const cop_watch *watch, const char *path) {
    for (const char *next = watch->paths; next < watch->paths + watch->size; next += strlen(next) + 1) {
        if (cop_name_compare(next, path) == 0) {
            return true;
        }
    }
    return cop_name_compare(watch->asset->path, path) == 0;
}

bool cop_cache_reload(cop_engine engine, const char *path) {
    const cop_files *files = cop_service_require(engine, &cop_files_service, __func__);
    char tidy[COP_PATH_SIZE];
    if (!files) {
        return false;
    }
    if (path && !cop_path_copy_tidy(tidy, sizeof tidy, path)) {
        return cop_error(files->core, __func__, "the path is too long");
    }
    const cop_cache *cache = cop_cache_of(files->core);
    if (!cache) {
        return true;
    }
    const cop_watches *watches = &cache->watches;
    uint32_t last = watches->serial;
    bool all = true;
    for (const cop_watch *watch = watches->first; watch && watch->serial <= last; watch = watch->next) {
        bool named = path && cop_name_compare(watch->asset->path, tidy) == 0;
        /* A part is reloaded with its whole, and that is where its text is. */
        if (watch->asset->whole && (!path || depends_on(&watch->asset->whole->watch, tidy))) {
            continue;
        }
        if (named && watch->asset->whole) {
            all &= reload(files, &watch->asset->whole->watch, __func__);
        } else if (!path || depends_on(watch, tidy)) {
            all &= reload(files, watch, __func__);
        }
    }
    return all;
}
