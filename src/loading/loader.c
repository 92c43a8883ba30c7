/* The service that loads in the background. One thread reads the parcels in the order in which they were asked for, and
 * each frame's input says how many of each load's have arrived. */
#include <string.h>

#include "assets/cache.h"
#include "director/director.h"
#include "formats/paths.h"
#include "frame/service.h"
#include "loading/loading.h"
#include "platform/jobs.h"

enum { MAX_PATHS = 1 << 20, FRAMES_TO_ARRIVE = 2 };

typedef struct item {
    cop_parcel parcel;
    cop_job job;
    const char *given_path;
} item;

/* What a cop_load names. It lies in its own arena, with its items and their paths. */
typedef struct batch {
    struct batch *next;
    cop_arena arena;
    cop_load handle;
    int32_t serial;
    cop_node owner;
    cop_load_fn on_progress, on_finish;
    cop_owned owned;
    cop_search *search;
    uint64_t due_frame;
    item *items;
    cop_parcel *wholes; /* Of the items that are parts. */
    uint32_t count, done, failed;
    bool ended; /* It waits only for its drop, and for the thread to put down its parcel. */
} batch;

typedef struct loader {
    cop_core *core;
    cop_jobs *jobs;
    cop_table handles;
    batch *first; /* In order of starting. */
    int32_t serial;
} loader;

static void end_load(loader *self, batch *ending, const char *fate) {
    if (ending->ended) {
        return;
    }
    ending->ended = true;
    cop_table_remove(self->core, &self->handles, ending->handle.id, fate);
    /* From the last, or the thread would keep taking the next. */
    for (uint32_t i = ending->count; i-- > ending->done;) {
        cop_jobs_withdraw(self->jobs, &ending->items[i].job);
    }
}

static bool owner_lives(const batch *going) {
    cop_spot spot;
    return cop_node_locate(going->owner, &spot);
}

static bool goes_on(loader *self, batch *going) {
    if (!going->ended && !owner_lives(going)) {
        end_load(self, going, "ended with its owner");
    }
    return !going->ended;
}

static cop_load_progress progress_of(const batch *going) {
    float fraction = going->count ? (float)going->done / (float)going->count : 1;
    return (cop_load_progress){going->count, going->done, going->failed, fraction, ""};
}

/* The index of the first item that the thread has not done with. */
static uint32_t count_ready(const loader *self, const batch *going) {
    uint32_t ready = going->done;
    while (ready < going->count && cop_jobs_is_idle(self->jobs, &going->items[ready].job)) {
        ready++;
    }
    return ready;
}

static void gather(void *state, cop_frame_input *input) {
    const loader *self = state;
    if (!cop_director_is_running(cop_module_of(self->core->engine.id, COP_MODULE_DIRECTOR))) {
        return;
    }
    for (const batch *going = self->first; going; going = going->next) {
        if (going->ended || (!self->core->live && input->frame < going->due_frame)) {
            continue;
        }
        uint32_t ready = self->core->live ? count_ready(self, going) : going->count;
        if (ready > going->done || ready == going->count) {
            /* Its frame tells a replay that differs whether this is the load that was recorded with that serial. */
            float began = (float)(going->due_frame - FRAMES_TO_ARRIVE);
            cop_signal signal = {.code = going->serial, .detail = (int32_t)ready, .values = {began}};
            (void)cop_service_send(self->core, COP_MODULE_LOADER, input, signal, NULL);
        }
    }
}

static void deliver_next(loader *self, batch *going) {
    item *next = &going->items[going->done];
    cop_cause cause;
    cop_jobs_wait(self->jobs, &next->job);
    bool delivered = cop_parcel_deliver(&next->parcel, &cause);
    going->done++;
    going->failed += !delivered;
    cop_load_progress progress = progress_of(going);
    progress.path = next->given_path;
    progress.type = next->parcel.kind;
    progress.error = delivered ? NULL : cause.text;
    if (!delivered) {
        cop_error(self->core, "cop_load_start", "%s", cause.text);
    }
    if (goes_on(self, going) && going->on_progress) {
        going->on_progress(going->owner, &progress, going->owned.user);
    }
}

static void receive(void *state, const cop_signal *signal, const char *text) {
    loader *self = state;
    batch *going = self->first;
    (void)text;
    while (going && going->serial != signal->code) {
        going = going->next;
    }
    if (!going) {
        return;
    }
    while (goes_on(self, going) && going->done < COP_MIN((uint32_t)signal->detail, going->count)) {
        deliver_next(self, going);
    }
    if (goes_on(self, going) && going->done == going->count) {
        cop_load_progress progress = progress_of(going);
        end_load(self, going, "has finished");
        if (going->on_finish) {
            going->on_finish(going->owner, &progress, going->owned.user);
        }
    }
}

/* What was cached is let go at once, so that the moment does not depend on the thread. */
static void let_go_of_cache(const batch *ended) {
    for (uint32_t i = 0; i < ended->count; i++) {
        if (ended->items[i].parcel.asset) {
            cop_parcel_close(&ended->items[i].parcel);
        }
    }
    for (cop_parcel *whole = ended->wholes; whole; whole = whole->next_whole) {
        if (whole->asset) {
            cop_parcel_close(whole);
        }
    }
}

static void free_load(cop_core *core, batch *ended) {
    for (uint32_t i = 0; i < ended->count; i++) {
        cop_parcel_close(&ended->items[i].parcel);
    }
    for (cop_parcel *whole = ended->wholes; whole; whole = whole->next_whole) {
        cop_parcel_close(whole);
        cop_parcel_end_whole(whole);
    }
    cop_search_let_go(ended->search);
    cop_arena arena = ended->arena;
    cop_arena_free(core, &arena);
}

static bool reclaim(void *state) {
    loader *self = state;
    bool any = false;
    for (batch **link = &self->first; *link;) {
        batch *going = *link;
        if (!goes_on(self, going) && going->handle.id) {
            going->handle.id = 0;
            let_go_of_cache(going);
            cop_drop_now(going->owned);
            any = true;
        }
        if (!going->handle.id && count_ready(self, going) == going->count) {
            *link = going->next;
            free_load(self->core, going);
        } else {
            link = &going->next;
        }
    }
    return any;
}

static void stop(void *state) {
    loader *self = state;
    for (batch *going = self->first; going; going = going->next) {
        end_load(self, going, COP_FATE_PURGED);
    }
}

static bool create(void *state, cop_core *core) {
    loader *self = state;
    self->core = core;
    self->jobs = cop_jobs_create(core);
    return self->jobs != NULL;
}

/* Every load has ended and been dropped, but the thread may still have a parcel in hand. */
static void destroy(void *state) {
    loader *self = state;
    if (self->jobs) {
        cop_jobs_destroy(self->jobs);
    }
    while (self->first) {
        batch *ended = self->first;
        self->first = ended->next;
        free_load(self->core, ended);
    }
    cop_table_free(self->core, &self->handles);
}

static const cop_service service = {
    COP_MODULE_LOADER, sizeof(loader), create, gather, receive, .reclaim = reclaim, .stop = stop, .destroy = destroy,
};

static bool check_def(const cop_load_def *def, cop_cause *cause) {
    if (def->path_count > MAX_PATHS) {
        return cop_cause_set(cause, "`path_count` is %zu, and one load can have %d paths", def->path_count, MAX_PATHS);
    }
    for (size_t i = 0; i < def->path_count; i++) {
        if (!def->paths || !def->paths[i]) {
            return cop_cause_set(cause, "path %zu of the %zu is null", i, def->path_count);
        }
    }
    return true;
}

static batch *make_load(cop_core *core, cop_search *search, cop_node owner, const cop_load_def *def) {
    cop_arena arena = {0};
    batch *made = cop_arena_take(core, &arena, sizeof *made);
    item *items = made ? cop_arena_take(core, &arena, def->path_count * sizeof *items) : NULL;
    for (size_t i = 0; items && i < def->path_count; i++) {
        const char *given = cop_arena_string(core, &arena, def->paths[i], strlen(def->paths[i]));
        char *tidy = given ? cop_arena_string(core, &arena, given, strlen(given)) : NULL;
        if (!tidy) {
            items = NULL;
            break;
        }
        cop_path_tidy(tidy);
        items[i] = (item){{core, tidy, search, core->pixels_per_unit, cop_cache_mark(core)},
                          {cop_parcel_read, &items[i].parcel},
                          given};
    }
    if (!items) {
        cop_arena_free(core, &arena);
        return NULL;
    }
    search->holders++;
    *made = (batch){
        .arena = arena,
        .owner = owner,
        .on_progress = def->on_progress,
        .on_finish = def->on_finish,
        .owned = {def->user, def->drop},
        .search = search,
        .due_frame = core->frame + FRAMES_TO_ARRIVE,
        .items = items,
        .count = (uint32_t)def->path_count,
    };
    return made;
}

/* Gives a part the parcel of its whole. False if memory ran out. */
static bool find_whole(batch *made, cop_parcel *part) {
    size_t length = cop_parcel_whole_length(part->path);
    cop_parcel *whole = length ? made->wholes : NULL;
    while (whole && !(strncmp(whole->path, part->path, length) == 0 && whole->path[length] == '\0')) {
        whole = whole->next_whole;
    }
    if (length && !whole) {
        const char *path = cop_arena_string(part->core, &made->arena, part->path, length);
        if (!path || !(whole = cop_arena_take(part->core, &made->arena, sizeof *whole))) {
            return false;
        }
        *whole = (cop_parcel){part->core, path, part->search, .next_whole = made->wholes};
        made->wholes = whole;
        cop_parcel_begin_whole(whole);
    }
    part->whole = whole;
    return true;
}

/* Null if memory ran out. */
static cop_load start(cop_core *core, cop_node owner, const cop_load_def *def) {
    cop_search *search = cop_files_search(core);
    loader *self = search ? cop_service_obtain(core, &service) : NULL;
    batch *made = self ? make_load(core, search, owner, def) : NULL;
    if (!made) {
        return (cop_load){0};
    }
    bool ready = true;
    for (uint32_t i = 0; ready && i < made->count; i++) {
        ready = find_whole(made, &made->items[i].parcel);
    }
    made->handle.id = ready ? cop_table_add(core, &self->handles, made) : 0;
    if (!made->handle.id) {
        free_load(core, made);
        return (cop_load){0};
    }
    made->serial = ++self->serial;
    batch **link = &self->first;
    while (*link) {
        link = &(*link)->next;
    }
    *link = made;
    for (uint32_t i = 0; i < made->count; i++) {
        if (!cop_parcel_take_cached(&made->items[i].parcel)) {
            cop_jobs_add(self->jobs, &made->items[i].job);
        }
    }
    return made->handle;
}

cop_load cop_load_start(cop_node owner, const cop_load_def *def) {
    cop_load_def given = def ? *def : (cop_load_def){0};
    cop_cause cause = {"out of memory"};
    cop_spot spot;
    if (cop_node_require(owner, __func__, &spot)) {
        cop_load handle = check_def(&given, &cause) ? start(spot.store->core, owner, &given) : (cop_load){0};
        if (handle.id) {
            return handle;
        }
        cop_error(spot.store->core, __func__, "%s", cause.text);
    }
    cop_drop(cop_core_of(owner.id), (cop_owned){given.user, given.drop});
    return (cop_load){0};
}

static batch *locate(cop_load load) {
    loader *self = cop_module_of(load.id, COP_MODULE_LOADER);
    batch *going = self ? cop_table_get(&self->handles, load.id) : NULL;
    return going && goes_on(self, going) ? going : NULL;
}

void cop_load_cancel(cop_load load) {
    batch *going = locate(load);
    if (going) {
        end_load(cop_module_of(load.id, COP_MODULE_LOADER), going, "has been cancelled");
    }
}

bool cop_load_is_alive(cop_load load) {
    return locate(load) != NULL;
}

cop_load_progress cop_load_progress_of(cop_load load) {
    const batch *going = locate(load);
    if (!going) {
        cop_error_stale(load.id, __func__, "load");
        return (cop_load_progress){.path = ""};
    }
    return progress_of(going);
}
