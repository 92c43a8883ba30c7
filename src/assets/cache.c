/* Finds assets by their paths, and frees those that are not in use. */
#include "assets/cache.h"

#include <copra/files.h>

#include "assets/files.h"
#include "base/hash.h"
#include "formats/paths.h"
#include "frame/service.h"

enum {
    DEFAULT_BUDGET = 64 << 20,
    RECURRING_FRAMES = 3600, /* An asset that is wanted again within so many frames is one that the game returns to. */
    SPARED_COUNT = 4,        /* So many of those stay for that long, whatever their size. */
};

static cop_cache *cache_of(const cop_asset *asset) {
    return cop_cache_of(asset->content->core);
}

static void leave_queue(cop_asset *asset) {
    cop_asset_use *use = &asset->use;
    cop_asset_queue *queue = use->queue;
    if (queue) {
        *(use->older ? &use->older->use.newer : &queue->oldest) = use->newer;
        *(use->newer ? &use->newer->use.older : &queue->newest) = use->older;
        queue->count--;
        queue->size -= use->queued_size;
        use->queue = NULL;
    }
}

static void join_queue(cop_asset_queue *queue, cop_asset *asset) {
    leave_queue(asset);
    asset->use.queue = queue;
    asset->use.older = queue->newest;
    asset->use.newer = NULL;
    asset->use.queued_size = asset->content->size;
    *(queue->newest ? &queue->newest->use.newer : &queue->oldest) = asset;
    queue->newest = asset;
    queue->count++;
    queue->size += asset->content->size;
}

void cop_asset_recheck(cop_asset *asset) {
    if (!asset->use.pending) {
        cop_cache *cache = cache_of(asset);
        asset->use.pending = true;
        asset->use.next_pending = cache->pending;
        cache->pending = asset;
    }
}

static size_t size_of_name(const char *path) {
    return sizeof(cop_asset_name) + strlen(path) + 1;
}

static bool add_name(cop_cache *cache, cop_asset *asset, const char *path) {
    cop_asset_name *name = cop_take(cache->core, size_of_name(path));
    if (!name || !cop_hash_table_add(cache->core, &cache->names, &name->link, cop_hash_string(path))) {
        cop_give_back(cache->core, name, size_of_name(path));
        return false;
    }
    memcpy(name->path, path, strlen(path) + 1);
    name->asset = asset;
    name->next = asset->names;
    asset->names = name;
    return true;
}

static void remove_names(cop_cache *cache, cop_asset *asset) {
    while (asset->names) {
        cop_asset_name *name = asset->names;
        asset->names = name->next;
        cop_hash_table_remove(&cache->names, &name->link);
        cop_give_back(cache->core, name, size_of_name(name->path));
    }
}

static bool fits(const cop_asset *asset, cop_asset_key key) {
    return asset->kind == key.kind && asset->options == key.options;
}

cop_asset *cop_cache_find(const cop_core *core, cop_asset_key key) {
    const cop_cache *cache = cop_cache_of(core);
    const cop_asset_name *name = cache ? cop_hash_table_find(&cache->names, cop_hash_string(key.path)) : NULL;
    while (name && !(fits(name->asset, key) && strcmp(name->path, key.path) == 0)) {
        name = cop_hash_table_find_next(&name->link);
    }
    return name ? name->asset : NULL;
}

/* A dormant asset is one that has lost its names. */
static cop_asset *find_same_file(cop_cache *cache, cop_asset_key key, bool dormant) {
    cop_asset *asset = cop_hash_table_find(&cache->alike, cop_name_hash(key.path));
    while (asset && !(fits(asset, key) && (asset->names == NULL) == dormant &&
                      cop_files_are_one(cache->core, asset->path, key.path, key.kind->has_variants))) {
        asset = cop_hash_table_find_next(&asset->link);
    }
    return asset;
}

cop_asset *cop_cache_find_alike(cop_core *core, cop_asset_key key) {
    cop_cache *cache = cop_cache_of(core);
    cop_asset *asset = cop_cache_find(core, key);
    if (asset || !cache) {
        return asset;
    }
    asset = find_same_file(cache, key, false);
    return asset && add_name(cache, asset, key.path) ? asset : NULL;
}

static void free_asset(cop_cache *cache, cop_asset *asset) {
    if (asset->shared) {
        remove_names(cache, asset);
        cop_hash_table_remove(&cache->alike, &asset->link);
    }
    leave_queue(asset);
    cop_asset_free(cache->core, asset);
}

static uint64_t eviction_hash(const cop_asset *asset) {
    return cop_hash_word(cop_hash_word(asset->link.hash, cop_hash_string(asset->kind->noun)), asset->options);
}

static bool is_recent(const cop_cache *cache, uint64_t frame) {
    return cache->core->frame <= frame + RECURRING_FRAMES;
}

bool cop_cache_add(cop_cache *cache, cop_asset *asset) {
    cop_asset *dormant = find_same_file(cache, (cop_asset_key){asset->kind, asset->path, asset->options}, true);
    if (!add_name(cache, asset, asset->path) ||
        !cop_hash_table_add(cache->core, &cache->alike, &asset->link, cop_name_hash(asset->path))) {
        remove_names(cache, asset);
        return false;
    }
    asset->shared = true;
    uint64_t hash = eviction_hash(asset);
    for (size_t i = 0; i < COP_REMEMBERED_EVICTIONS; i++) {
        asset->use.recurring |= cache->evictions[i].hash == hash && is_recent(cache, cache->evictions[i].used);
    }
    if (dormant && dormant->kept) {
        asset->kind->reloaded(asset, dormant->content);
        asset->kept = asset->amended = true;
        dormant->kept = false;
        cop_asset_recheck(dormant);
    }
    return true;
}

void cop_cache_note_use(cop_asset *asset) {
    if (asset->use.awaited) {
        cop_cache *cache = cache_of(asset);
        cache->reached = COP_MAX(cache->reached, asset->use.load_start);
        asset->use.awaited = false;
    }
    if (asset->holders == 0) {
        cop_asset_recheck(asset);
    }
}

uint64_t cop_cache_mark(const cop_core *core) {
    const cop_cache *cache = cop_cache_of(core);
    return cache ? cache->brought : 0;
}

void cop_cache_note_arrival(cop_asset *asset, uint64_t mark, bool was_read) {
    cache_of(asset)->brought += was_read ? asset->content->size : 0;
    asset->kept = asset->use.awaited = true;
    asset->use.load_start = mark;
}

void cop_cache_note_load_end(cop_asset *asset) {
    asset->use.load_end = cache_of(asset)->brought;
}

/* A level may never use some of what was loaded for it. Its turn is over once the game uses a later load, and what
 * was brought between the two is more than the budget and its own load together. */
static bool is_overtaken(const cop_cache *cache, const cop_asset_use *use) {
    uint64_t allowed = use->load_end + (use->load_end - use->load_start);
    return cache->reached > allowed && cache->reached - allowed > cache->budget;
}

static void settle_pending(cop_cache *cache) {
    while (cache->pending) {
        cop_asset *asset = cache->pending;
        cop_asset_use *use = &asset->use;
        cache->pending = use->next_pending;
        use->pending = false;
        use->frame = cache->core->frame;
        if (asset->holders > 0) {
            leave_queue(asset);
        } else if (!asset->kept) {
            free_asset(cache, asset);
        } else if (use->awaited) {
            join_queue(&cache->awaited, asset);
        } else {
            join_queue(use->recurring ? &cache->recurring : &cache->unused, asset);
        }
    }
}

/* Null if all must stay. What was used in this frame does, since a draw callback may name it in every frame. */
static cop_asset *choose_victim(const cop_cache *cache) {
    cop_asset *unused = cache->unused.oldest;
    cop_asset *recurring = cache->recurring.oldest;
    bool lapsed = recurring && !is_recent(cache, recurring->use.frame);
    if (unused && unused->use.frame != cache->core->frame) {
        return lapsed && recurring->use.frame < unused->use.frame ? recurring : unused;
    }
    bool crowded = cache->recurring.count > SPARED_COUNT && cache->recurring.size > cache->budget;
    return recurring && (lapsed || (crowded && recurring->use.frame != cache->core->frame)) ? recurring : NULL;
}

static void evict(cop_cache *cache, cop_asset *asset) {
    cache->evictions[cache->next_eviction].hash = eviction_hash(asset);
    cache->evictions[cache->next_eviction].used = asset->use.frame;
    cache->next_eviction = (cache->next_eviction + 1) % COP_REMEMBERED_EVICTIONS;
    if (!asset->amended) {
        free_asset(cache, asset);
        return;
    }
    asset->kind->shed(asset->content);
    remove_names(cache, asset);
    cop_watch_end(cache->core, &asset->watch);
    join_queue(&cache->dormant, asset);
}

void cop_cache_reclaim(const cop_core *core) {
    cop_cache *cache = cop_cache_of(core);
    if (!cache) {
        return;
    }
    while (cache->retired) {
        cop_content *content = cache->retired;
        cache->retired = content->next_retired;
        cop_content_free(content);
    }
    settle_pending(cache);
    while (cache->awaited.oldest && is_overtaken(cache, &cache->awaited.oldest->use)) {
        cache->awaited.oldest->use.awaited = false;
        join_queue(&cache->unused, cache->awaited.oldest);
    }
    while (cache->unused.size + cache->recurring.size > cache->budget) {
        cop_asset *victim = choose_victim(cache);
        if (!victim) {
            break;
        }
        evict(cache, victim);
        settle_pending(cache);
    }
}

static void purge(cop_cache *cache) {
    const cop_asset_queue *queues[] = {&cache->unused, &cache->recurring, &cache->awaited, &cache->dormant};
    for (size_t i = 0; i < COP_COUNT_OF(queues); i++) {
        for (cop_asset *asset = queues[i]->oldest; asset; asset = asset->use.newer) {
            cop_asset_recheck(asset);
        }
    }
    for (cop_asset *asset = cache->pending; asset; asset = asset->use.next_pending) {
        asset->kept &= asset->holders > 0;
    }
}

void cop_cache_purge(cop_engine engine) {
    const cop_core *core = cop_core_find(engine, __func__);
    if (core && cop_cache_of(core)) {
        purge(cop_cache_of(core));
    }
}

static bool create(void *state, cop_core *core) {
    cop_cache *cache = state;
    cache->core = core;
    cache->budget = core->def.cache_budget ? core->def.cache_budget : DEFAULT_BUDGET;
    /* The same number on a 32-bit platform and a 64-bit one. */
    cache->budget = core->def.cache_budget == SIZE_MAX ? UINT64_MAX : cache->budget;
    return true;
}

/* One asset may hold another, so they go in the order in which they are let go. */
static void destroy(void *state) {
    cop_cache *cache = state;
    cop_images_release_handles(cop_images_of(cache->core));
    for (uint32_t i = 0; i < cache->handles.slots.count; i++) {
        cop_asset *asset = cache->handles.slots.items[i].object;
        if (asset && !(asset->own_handle && cop_id_index(asset->own_handle) == i)) {
            cop_asset_let_go(asset);
        }
    }
    do {
        cop_cache_reclaim(cache->core);
        purge(cache);
    } while (cache->pending);
    cop_table_free(cache->core, &cache->handles);
    cop_hash_table_free(cache->core, &cache->names);
    cop_hash_table_free(cache->core, &cache->alike);
}

cop_cache *cop_cache_obtain(cop_core *core) {
    static const cop_service service = {COP_MODULE_ASSETS, sizeof(cop_cache), create, .destroy = destroy};
    return cop_service_obtain(core, &service);
}
