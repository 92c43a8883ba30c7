/* Loads and reloads assets, and gives out their handles. */
#include "assets/asset.h"

#include <string.h>

#include "assets/cache.h"
#include "assets/files.h"
#include "formats/paths.h"

/* What any asset counts for, so that there cannot be countless tiny ones. */
enum { LEAST_SIZE = 1024 };

void cop_content_free(cop_content *content) {
    cop_core *core = content->core;
    if (content->borrowers > 0) {
        content->borrowers--;
        return;
    }
    if (content->kind->free) {
        content->kind->free(core, content->data);
    }
    for (uint32_t i = 0; i < content->images.count; i++) {
        cop_image_let_go(cop_images_of(core), content->images.items[i]);
    }
    cop_array_free(core, &content->images);
    cop_arena arena = content->arena;
    cop_arena_free(core, &arena);
}

void cop_asset_free(cop_core *core, cop_asset *asset) {
    if (asset->own_handle) {
        cop_table_remove(core, &cop_cache_of(core)->handles, asset->own_handle,
                         "was only lent, and has ended with its last user");
    }
    cop_watch_end(core, &asset->watch);
    if (asset->content) {
        cop_content_free(asset->content);
    }
    cop_asset_let_go(asset->whole);
    cop_give_back_string(core, asset->path);
    cop_give_back(core, asset, sizeof *asset + asset->recipe.def_size);
}

static uint64_t weigh_image(const cop_image *image) {
    return (uint64_t)image->width * (uint64_t)image->height * sizeof(cop_color) * (image->normals ? 2 : 1);
}

void cop_content_own_image(cop_content *content, cop_image *image) {
    image->owner = content->asset;
    content->size += weigh_image(image);
}

cop_image *cop_content_add_image(cop_content *content, cop_reading *reading, const cop_bitmap *bitmap, uint32_t options,
                                 bool shared) {
    cop_images *images = cop_images_of(content->core);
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

cop_content *cop_content_read_part(const cop_content *whole, const cop_asset_kind *kind, cop_reading *reading,
                                   const char *path) {
    const char *mark = path + cop_asset_whole_length(kind, path);
    /* A watch needs a file, and a part may open none. */
    cop_reading_note(reading, path);
    cop_content *content = begin_content(whole->core, kind, reading);
    if (content) {
        fail_unless(kind->parts->read(reading, whole->data, mark + (*mark != '\0'), content->data), content, reading);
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
        cop_content_free(content);
    }
}

/* If the reading has failed, or fails now, it discards the content. */
static bool install(cop_asset *asset, cop_content *content, cop_reading *reading) {
    if (content && !reading->failed) {
        content->asset = asset;
        fail_unless(!content->kind->install || content->kind->install(content, reading), content, reading);
    }
    if (!content || reading->failed) {
        cop_content_discard(content, reading);
        return false;
    }
    take_arena(content, reading);
    content->size += LEAST_SIZE + (content->kind->weigh ? content->kind->weigh(content->data) : reading->bytes);
    for (uint32_t i = 0; i < content->images.count; i++) {
        content->size += weigh_image(content->images.items[i]);
    }
    return true;
}

/* With no content yet. Null if memory ran out. */
static cop_asset *begin_asset(cop_core *core, cop_asset_key key, cop_asset_recipe recipe) {
    cop_asset *asset = cop_cache_obtain(core) ? cop_take(core, sizeof *asset + recipe.def_size) : NULL;
    if (!asset) {
        return NULL;
    }
    *asset = (cop_asset){.kind = key.kind, .options = key.options, .recipe = recipe, .watch.asset = asset};
    asset->recipe.def = recipe.def_size > 0 ? memcpy(asset + 1, recipe.def, recipe.def_size) : NULL;
    asset->path = key.path ? cop_take_string(core, key.path) : NULL;
    if (key.path && !asset->path) {
        cop_asset_free(core, asset);
        return NULL;
    }
    return asset;
}

static cop_asset *adopt(cop_content *content, cop_reading *reading, cop_asset_key key, cop_asset_recipe recipe) {
    if (!content) {
        return NULL;
    }
    cop_core *core = content->core;
    cop_asset *asset = begin_asset(core, key, recipe);
    if (!asset) {
        cop_reading_fail_memory(reading);
        cop_content_discard(content, reading);
        return NULL;
    }
    asset->content = install(asset, content, reading) ? content : NULL;
    if (asset->content && key.path &&
        !(cop_watch_set(core, &asset->watch, reading) && (recipe.read || cop_cache_add(cop_cache_of(core), asset)))) {
        cop_reading_fail_memory(reading);
    }
    if (reading->failed) {
        cop_asset_free(core, asset);
        return NULL;
    }
    if (key.path) {
        cop_watch_begin(core, &asset->watch);
    }
    cop_asset_recheck(asset);
    return asset;
}

cop_asset *cop_asset_adopt(cop_content *content, cop_reading *reading, const char *path, cop_asset *whole) {
    cop_asset *asset =
        content ? adopt(content, reading, (cop_asset_key){content->kind, path}, (cop_asset_recipe){0}) : NULL;
    if (asset && whole) {
        asset->whole = whole;
        cop_asset_hold(whole);
    }
    return asset;
}

cop_asset *cop_asset_make(cop_core *core, const cop_asset_kind *kind, cop_asset_make_fn make, const void *argument,
                          cop_cause *cause) {
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    cop_content *content = begin_content(core, kind, &reading);
    if (content) {
        fail_unless(make(&reading, argument, content->data), content, &reading);
    }
    cop_asset *asset = cop_asset_adopt(content, &reading, NULL, NULL);
    *cause = reading.cause;
    cop_reading_end(&reading);
    return asset;
}

static cop_content *read_path(cop_core *core, cop_asset_key key, cop_asset_recipe recipe, cop_reading *reading) {
    cop_file file;
    if (!cop_files_open(core, reading, key.path, key.kind->has_variants, &file)) {
        return NULL;
    }
    if (!recipe.read) {
        return cop_content_read(core, key.kind, reading, &file);
    }
    cop_content *content = begin_content(core, key.kind, reading);
    if (content) {
        fail_unless(recipe.read(reading, &file, recipe.def, content->data), content, reading);
    }
    return content;
}

static cop_asset *load_by_tidy_path(cop_core *core, cop_asset_key key, cop_asset_recipe recipe, cop_cause *cause) {
    char tidy[COP_PATH_SIZE];
    key.path = cop_path_copy_tidy(tidy, sizeof tidy, key.path) ? tidy : key.path;
    cop_asset *asset = recipe.read ? NULL : cop_cache_find_alike(core, key);
    if (!asset) {
        cop_reading reading = cop_reading_begin(core, cop_files_source(core));
        asset = adopt(read_path(core, key, recipe, &reading), &reading, key, recipe);
        *cause = reading.cause;
        cop_reading_end(&reading);
    }
    return asset;
}

/* Its whole stays cached, for the next part. */
static cop_asset *load_part(cop_core *core, cop_asset_key key, cop_cause *cause) {
    char path[COP_PATH_SIZE];
    if (!cop_path_copy_tidy(path, sizeof path, key.path)) {
        cop_cause_set(cause, "cannot load \"%.200s...\": the path is too long", key.path);
        return NULL;
    }
    key.path = path;
    cop_asset *asset = cop_cache_find_alike(core, key);
    if (asset) {
        return asset;
    }
    char whole_path[COP_PATH_SIZE] = "";
    memcpy(whole_path, path, cop_asset_whole_length(key.kind, path));
    cop_asset *whole =
        load_by_tidy_path(core, (cop_asset_key){key.kind->parts->whole_kind, whole_path}, (cop_asset_recipe){0}, cause);
    if (!whole) {
        return NULL;
    }
    whole->kept = true;
    cop_cache_note_use(whole);
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    asset = cop_asset_adopt(cop_content_read_part(whole->content, key.kind, &reading, path), &reading, path, whole);
    *cause = reading.cause;
    cop_reading_end(&reading);
    return asset;
}

cop_asset *cop_asset_load(cop_core *core, cop_asset_key key, cop_cause *cause) {
    /* Most paths are tidy as they come, and a game may name one for every bullet. */
    cop_asset *asset = cop_cache_find(core, key);
    if (!asset) {
        asset = cop_asset_whole_length(key.kind, key.path) ? load_part(core, key, cause)
                                                           : load_by_tidy_path(core, key, (cop_asset_recipe){0}, cause);
    }
    if (asset) {
        cop_cache_note_use(asset);
    }
    return asset;
}

cop_asset *cop_asset_load_with(cop_core *core, const cop_asset_kind *kind, const char *path, cop_asset_recipe recipe,
                               cop_cause *cause) {
    return load_by_tidy_path(core, (cop_asset_key){kind, path}, recipe, cause);
}

static void replace_content(cop_asset *asset, cop_content *content) {
    cop_cache *cache = cop_cache_of(content->core);
    cop_content *old = asset->content;
    old->next_retired = cache->retired;
    cache->retired = old;
    asset->content = content;
    asset->version++;
    cop_asset_recheck(asset);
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
    cop_content *content = asset->whole
                               ? cop_content_read_part(asset->whole->content, asset->kind, &reading, asset->path)
                               : read_path(core, (cop_asset_key){asset->kind, asset->path}, asset->recipe, &reading);
    refuse_new_problem(asset->content, content, &reading);
    bool installed = install(asset, content, &reading);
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
    uint64_t id = cop_table_add(core, &cop_cache_of(core)->handles, asset);
    if (id) {
        cop_asset_hold(asset);
    } else {
        cop_error_memory(core, call);
    }
    return id;
}

uint64_t cop_asset_lend_handle(cop_asset *asset, uint64_t given, const char *call) {
    if (cop_asset_locate(given, asset->kind) == asset) {
        return given;
    }
    cop_core *core = asset->content->core;
    uint64_t id = asset->own_handle ? asset->own_handle : cop_table_add(core, &cop_cache_of(core)->handles, asset);
    asset->own_handle = id;
    if (!id) {
        cop_error_memory(core, call);
    }
    return id;
}

static cop_asset *load_or_report(cop_core *core, const cop_asset_kind *kind, const char *path, const char *call) {
    cop_cause cause = {"the path is null"};
    cop_asset *asset = path ? cop_asset_load(core, (cop_asset_key){kind, path}, &cause) : NULL;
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
    const cop_cache *cache = cop_module_of(id, COP_MODULE_ASSETS);
    cop_asset *asset = cache ? cop_table_get(&cache->handles, id) : NULL;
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
    if (asset && id != asset->own_handle) {
        cop_cache *cache = cop_module_of(id, COP_MODULE_ASSETS);
        cop_table_remove(cache->core, &cache->handles, id, "has been released");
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
