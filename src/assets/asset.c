/* Loads, caches, counts and frees assets. */
#include "assets/asset.h"

#include "assets/files.h"
#include "base/hash.h"
#include "formats/paths.h"
#include "frame/service.h"

enum { BUCKETS = 256 };

typedef struct cop_assets {
    cop_core *core;
    cop_table handles;
    cop_asset *buckets[BUCKETS];
    cop_asset *doubtful;
    cop_content *retired; /* What reloads have replaced in this frame. */
} cop_assets;

static cop_assets *assets_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_ASSETS);
}

static cop_images *images_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_IMAGES);
}

static void free_content(cop_content *content) {
    cop_core *core = content->core;
    if (content->kind->free) {
        content->kind->free(core, content->data);
    }
    for (uint32_t i = 0; i < content->images.count; i++) {
        cop_image_let_go(images_of(core), content->images.items[i]);
    }
    cop_array_free(core, &content->images);
    cop_arena arena = content->arena;
    cop_arena_free(core, &arena);
}

static void doubt(cop_assets *assets, cop_asset *asset) {
    if (!asset->doubtful) {
        asset->doubtful = true;
        asset->next_doubtful = assets->doubtful;
        assets->doubtful = asset;
    }
}

void cop_asset_let_go(cop_asset *asset) {
    if (asset && --asset->holders == 0) {
        doubt(assets_of(asset->content->core), asset);
    }
}

static void free_asset(cop_assets *assets, cop_asset *asset) {
    cop_asset **link = &assets->buckets[asset->hash % BUCKETS];
    while (*link != asset) {
        link = &(*link)->next_in_bucket;
    }
    *link = asset->next_in_bucket;
    cop_watch_end(assets->core, &asset->watch);
    free_content(asset->content);
    cop_give_back_string(assets->core, asset->path);
    cop_give_back(assets->core, asset, sizeof *asset);
}

static bool reclaim(void *state) {
    cop_assets *assets = state;
    while (assets->retired) {
        cop_content *content = assets->retired;
        assets->retired = content->next_retired;
        free_content(content);
    }
    while (assets->doubtful) {
        cop_asset *asset = assets->doubtful;
        assets->doubtful = asset->next_doubtful;
        asset->doubtful = false;
        if (asset->holders == 0 && !asset->kept) {
            free_asset(assets, asset);
        }
    }
    return false;
}

void cop_assets_purge(cop_core *core) {
    cop_assets *assets = assets_of(core);
    for (size_t i = 0; assets && i < BUCKETS; i++) {
        for (cop_asset *asset = assets->buckets[i]; asset; asset = asset->next_in_bucket) {
            if (asset->holders == 0) {
                asset->kept = false;
                doubt(assets, asset);
            }
        }
    }
}

static bool create(void *state, cop_core *core) {
    ((cop_assets *)state)->core = core;
    return true;
}

/* One asset may hold another, so they go in the order in which they are let go. */
static void destroy(void *state) {
    cop_assets *assets = state;
    for (uint32_t i = 0; i < assets->handles.slots.count; i++) {
        cop_asset_let_go(assets->handles.slots.items[i].object);
    }
    reclaim(assets);
    for (cop_assets_purge(assets->core); assets->doubtful; cop_assets_purge(assets->core)) {
        reclaim(assets);
    }
    cop_table_free(assets->core, &assets->handles);
}

static const cop_service service = {COP_MODULE_ASSETS, sizeof(cop_assets), create, .reclaim = reclaim,
                                    .destroy = destroy};

cop_image *cop_content_add_image(cop_content *content, cop_reading *reading, const cop_bitmap *bitmap, uint32_t options,
                                 bool shared) {
    cop_images *images = images_of(content->core);
    options |= images->default_options;
    cop_image *image = shared ? cop_images_share(images, bitmap, options) : cop_images_add(images, bitmap, options);
    if (!image || !cop_array_push(content->core, &content->images, image)) {
        cop_reading_fail_memory(reading);
        return NULL;
    }
    cop_image_hold(image);
    return image;
}

/* The content lives in its own arena, which it takes over from the reading in the end. */
static cop_content *begin_content(cop_core *core, const cop_asset_kind *kind, cop_reading *reading) {
    cop_content *content = reading->failed ? NULL : cop_reading_keep(reading, 1, sizeof *content);
    void *data = content ? cop_reading_keep(reading, 1, kind->size) : NULL;
    if (data) {
        *content = (cop_content){.data = data, .core = core, .kind = kind};
    }
    return data ? content : NULL;
}

/* Makes sure of a cause, even from a kind that fails without giving one. */
static void fail_unless(bool succeeded, const cop_content *content, cop_reading *reading) {
    if (!succeeded) {
        cop_reading_fail(reading, reading->paths.count ? reading->paths.items[0] : "", 0, "it is not a valid %s",
                         content->kind->noun);
    }
}

cop_content *cop_content_read(cop_core *core, const cop_asset_kind *kind, cop_reading *reading, const cop_file *file) {
    cop_content *content = begin_content(core, kind, reading);
    if (content) {
        fail_unless(kind->read(reading, file, content->data), content, reading);
    }
    return content;
}

static void take_arena(cop_content *content, cop_reading *reading) {
    content->arena = reading->kept;
    reading->kept = (cop_arena){0};
}

void cop_content_discard(cop_content *content, cop_reading *reading) {
    if (content) {
        take_arena(content, reading);
        free_content(content);
    }
}

/* If the reading has failed, or fails now, it discards the content. */
static bool install(cop_content *content, cop_reading *reading) {
    if (content && !reading->failed && content->kind->install) {
        fail_unless(content->kind->install(content, reading), content, reading);
    }
    if (!content || reading->failed) {
        cop_content_discard(content, reading);
        return false;
    }
    take_arena(content, reading);
    return true;
}

cop_asset *cop_asset_adopt(cop_content *content, cop_reading *reading, const char *path) {
    if (!content) {
        return NULL;
    }
    cop_core *core = content->core;
    cop_assets *assets = cop_service_obtain(core, &service);
    cop_asset *asset = assets ? cop_take(core, sizeof *asset) : NULL;
    char *own_path = asset && path ? cop_take_string(core, path) : NULL;
    if (!asset || (path && !own_path)) {
        cop_reading_fail_memory(reading);
    }
    bool installed = install(content, reading) && asset;
    if (installed && path && !cop_watch_set(core, &asset->watch, reading)) {
        free_content(content);
        installed = cop_reading_fail_memory(reading);
    }
    if (!installed) {
        cop_give_back_string(core, own_path);
        cop_give_back(core, asset, sizeof *asset);
        return NULL;
    }
    *asset = (cop_asset){content->kind, content, .path = own_path, .watch = asset->watch};
    asset->hash = path ? cop_hash_string(path) : core->generation;
    asset->next_in_bucket = assets->buckets[asset->hash % BUCKETS];
    assets->buckets[asset->hash % BUCKETS] = asset;
    if (path) {
        asset->watch.asset = asset;
        cop_watch_begin(core, &asset->watch);
    }
    doubt(assets, asset);
    return asset;
}

cop_asset *cop_asset_make(cop_core *core, const cop_asset_kind *kind, cop_asset_make_fn make, const void *argument,
                          cop_cause *cause) {
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    cop_content *content = begin_content(core, kind, &reading);
    if (content) {
        fail_unless(make(&reading, argument, content->data), content, &reading);
    }
    cop_asset *asset = cop_asset_adopt(content, &reading, NULL);
    *cause = reading.cause;
    cop_reading_end(&reading);
    return asset;
}

cop_asset *cop_asset_find(const cop_core *core, const cop_asset_kind *kind, const char *path) {
    const cop_assets *assets = assets_of(core);
    uint64_t hash = cop_hash_string(path);
    for (cop_asset *asset = assets ? assets->buckets[hash % BUCKETS] : NULL; asset; asset = asset->next_in_bucket) {
        if (asset->hash == hash && asset->kind == kind && asset->path && strcmp(asset->path, path) == 0) {
            return asset;
        }
    }
    return NULL;
}

static cop_content *read_path(cop_core *core, const cop_asset_kind *kind, cop_reading *reading, const char *path) {
    cop_file file;
    return cop_files_open(core, reading, path, kind->has_variants, &file) ? cop_content_read(core, kind, reading, &file)
                                                                          : NULL;
}

cop_asset *cop_asset_load(cop_core *core, const cop_asset_kind *kind, const char *path, cop_cause *cause) {
    char tidy[COP_PATH_SIZE];
    cop_asset *asset = cop_asset_find(core, kind, path);
    if (!asset && cop_path_copy_tidy(tidy, sizeof tidy, path)) {
        path = tidy;
        asset = cop_asset_find(core, kind, path);
    }
    if (!asset) {
        cop_reading reading = cop_reading_begin(core, cop_files_source(core));
        asset = cop_asset_adopt(read_path(core, kind, &reading, path), &reading, path);
        *cause = reading.cause;
        cop_reading_end(&reading);
    }
    return asset;
}

static void replace_content(cop_asset *asset, cop_content *content) {
    cop_assets *assets = assets_of(content->core);
    cop_content *old = asset->content;
    old->next_retired = assets->retired;
    assets->retired = old;
    asset->content = content;
    asset->version++;
    if (asset->kind->reloaded) {
        asset->kind->reloaded(asset, old);
    }
}

static void refuse_new_problem(const cop_content *old, const cop_content *content, cop_reading *reading) {
    const char *(*problem)(const void *data) = old->kind->problem;
    if (content && !reading->failed && problem && !problem(old->data)[0] && problem(content->data)[0]) {
        cop_cause_set(&reading->cause, "%s", problem(content->data));
        reading->failed = true;
    }
}

bool cop_asset_reload(cop_asset *asset, cop_cause *cause) {
    cop_core *core = asset->content->core;
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    cop_content *content = read_path(core, asset->kind, &reading, asset->path);
    refuse_new_problem(asset->content, content, &reading);
    bool installed = install(content, &reading);
    /* If memory runs out here, the old files go on being watched. */
    (void)cop_watch_set(core, &asset->watch, &reading);
    if (installed) {
        replace_content(asset, content);
    }
    *cause = reading.cause;
    cop_reading_end(&reading);
    return installed;
}

uint64_t cop_asset_make_handle(cop_asset *asset, const char *call) {
    cop_core *core = asset->content->core;
    uint64_t id = cop_table_add(core, &assets_of(core)->handles, asset);
    if (id) {
        cop_asset_hold(asset);
    } else {
        cop_error_memory(core, call);
    }
    return id;
}

static cop_asset *load_or_report(cop_core *core, const cop_asset_kind *kind, const char *path, const char *call) {
    cop_cause cause = {"the path is null"};
    cop_asset *asset = path ? cop_asset_load(core, kind, path, &cause) : NULL;
    if (!asset) {
        cop_error(core, call, "%s", cause.text);
    }
    return asset;
}

uint64_t cop_asset_load_handle(cop_engine engine, const cop_asset_kind *kind, const char *path, const char *call) {
    cop_core *core = cop_core_find(engine, call);
    cop_asset *asset = core ? load_or_report(core, kind, path, call) : NULL;
    return asset ? cop_asset_make_handle(asset, call) : 0;
}

cop_asset *cop_asset_locate(uint64_t id, const cop_asset_kind *kind) {
    const cop_assets *assets = cop_module_of(id, COP_MODULE_ASSETS);
    cop_asset *asset = assets ? cop_table_get(&assets->handles, id) : NULL;
    return asset && asset->kind == kind ? asset : NULL;
}

cop_asset *cop_asset_require(uint64_t id, const cop_asset_kind *kind, const char *call) {
    cop_asset *asset = cop_asset_locate(id, kind);
    if (!asset) {
        cop_error_stale(id, call, kind->noun);
    }
    return asset;
}

void cop_asset_release_handle(uint64_t id, const cop_asset_kind *kind) {
    cop_asset *asset = cop_asset_locate(id, kind);
    if (asset) {
        cop_assets *assets = cop_module_of(id, COP_MODULE_ASSETS);
        cop_table_remove(assets->core, &assets->handles, id, "has been released");
        cop_asset_let_go(asset);
    }
}

cop_asset *cop_asset_resolve(cop_core *core, const cop_asset_kind *kind, const char *path, uint64_t id,
                             const char *call) {
    if ((path != NULL) == (id != 0)) {
        cop_error(core, call, "name the %s by %s", kind->noun,
                  path ? "only one of its path and its handle" : "its path or its handle");
        return NULL;
    }
    if (id && cop_core_of(id) != core) {
        cop_error(core, call, "the %s belongs to another engine", kind->noun);
        return NULL;
    }
    cop_asset *asset = path ? load_or_report(core, kind, path, call) : cop_asset_require(id, kind, call);
    if (asset && path) {
        asset->kept = true;
    }
    return asset;
}
