/* Loads, caches, counts and frees assets. */
#include "assets/asset.h"

#include "assets/files.h"
#include "base/hash.h"
#include "frame/service.h"

enum { BUCKETS = 256 };

typedef struct cop_assets {
    cop_core *core;
    cop_table handles;
    cop_asset *buckets[BUCKETS];
    cop_asset *doubtful;
} cop_assets;

static cop_assets *assets_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_ASSETS);
}

static cop_images *images_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_IMAGES);
}

static void free_content(const cop_asset_kind *kind, cop_content *content) {
    cop_core *core = content->core;
    if (kind->free) {
        kind->free(core, content->data);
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
    free_content(asset->kind, asset->content);
    cop_give_back_string(assets->core, asset->path);
    cop_give_back(assets->core, asset, sizeof *asset);
}

static bool reclaim(void *state) {
    cop_assets *assets = state;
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

/* The content lives in its own arena. */
static cop_content *make_content(cop_core *core, const cop_asset_kind *kind, cop_asset_make_fn make,
                                 const void *argument, cop_cause *cause) {
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    cop_content *content = cop_reading_keep(&reading, 1, sizeof *content);
    void *data = content ? cop_reading_keep(&reading, 1, kind->size) : NULL;
    if (data) {
        *content = (cop_content){.data = data, .core = core};
        bool made = make(&reading, argument, data) && !reading.failed &&
                    (!kind->install || kind->install(content, &reading)) && !reading.failed;
        content->arena = reading.kept;
        reading.kept = (cop_arena){0};
        if (!made) {
            free_content(kind, content);
            content = NULL;
        }
    }
    *cause = reading.cause;
    cop_reading_end(&reading);
    return data ? content : NULL;
}

static cop_asset *add(cop_core *core, const cop_asset_kind *kind, const char *path, cop_asset_make_fn make,
                      const void *argument, cop_cause *cause) {
    cop_assets *assets = cop_service_obtain(core, &service);
    cop_asset *asset = assets ? cop_take(core, sizeof *asset) : NULL;
    char *own_path = asset && path ? cop_take_string(core, path) : NULL;
    cop_cause_set(cause, "out of memory");
    cop_content *content = asset && (own_path || !path) ? make_content(core, kind, make, argument, cause) : NULL;
    if (!content) {
        cop_give_back_string(core, own_path);
        cop_give_back(core, asset, sizeof *asset);
        return NULL;
    }
    *asset = (cop_asset){kind, content, .path = own_path, .hash = path ? cop_hash_string(path) : core->generation};
    asset->next_in_bucket = assets->buckets[asset->hash % BUCKETS];
    assets->buckets[asset->hash % BUCKETS] = asset;
    doubt(assets, asset);
    return asset;
}

cop_asset *cop_asset_make(cop_core *core, const cop_asset_kind *kind, cop_asset_make_fn make, const void *argument,
                          cop_cause *cause) {
    return add(core, kind, NULL, make, argument, cause);
}

typedef struct named_file {
    const cop_asset_kind *kind;
    const char *path;
} named_file;

static bool read_named_file(cop_reading *reading, const void *argument, void *data) {
    const named_file *named = argument;
    cop_file file;
    return cop_reading_file(reading, named->path, &file) && named->kind->read(reading, &file, data);
}

cop_asset *cop_asset_load(cop_core *core, const cop_asset_kind *kind, const char *path, cop_cause *cause) {
    const cop_assets *assets = assets_of(core);
    uint64_t hash = cop_hash_string(path);
    for (cop_asset *asset = assets ? assets->buckets[hash % BUCKETS] : NULL; asset; asset = asset->next_in_bucket) {
        if (asset->hash == hash && asset->kind == kind && asset->path && strcmp(asset->path, path) == 0) {
            return asset;
        }
    }
    return add(core, kind, path, read_named_file, &(named_file){kind, path}, cause);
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
