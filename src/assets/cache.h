/* The cache: finds assets by their paths, and decides when those that nothing holds are freed.
 *
 * Each decision follows from what the game has done, and from sizes that are the same on every platform. So assets go
 * in the same frames in every run. */
#ifndef COP_ASSETS_CACHE_H
#define COP_ASSETS_CACHE_H

#include "assets/asset.h"

/* A path by which an asset has been asked for. */
typedef struct cop_asset_name {
    cop_hash_link link;
    struct cop_asset_name *next;
    cop_asset *asset;
    char path[];
} cop_asset_name;

/* Assets that nothing holds, the one that was used longest ago first. */
typedef struct cop_asset_queue {
    cop_asset *oldest, *newest;
    uint32_t count;
    uint64_t size;
} cop_asset_queue;

enum { COP_REMEMBERED_EVICTIONS = 256 };

typedef struct cop_cache {
    cop_core *core;
    uint64_t budget;
    cop_table handles;
    cop_hash_table names; /* Of cop_asset_name, by the exact path. */
    cop_hash_table alike; /* Of the assets that have names, by cop_name_hash, for finding them by another spelling. */
    cop_watches watches;
    cop_asset *pending;   /* Those to look at when the frame ends. */
    cop_content *retired; /* What reloads have replaced in this frame. */

    cop_asset_queue unused;
    cop_asset_queue recurring; /* They had to be read again soon after they were evicted, so they go last. */
    cop_asset_queue awaited;   /* Brought in the background and not used yet. They are outside the budget. */
    cop_asset_queue dormant;   /* Evicted, but for what the game added to them. */

    uint64_t brought; /* The size of all that background loads have read. */
    uint64_t reached; /* What `brought` was at the start of the latest load that the game has used a file of. */
    struct {
        uint64_t hash, used;
    } evictions[COP_REMEMBERED_EVICTIONS];
    uint32_t next_eviction;
} cop_cache;

/* Null until something is loaded. */
static inline cop_cache *cop_cache_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_ASSETS);
}

/* Null if memory ran out. */
cop_cache *cop_cache_obtain(cop_core *core);

/* The asset that was loaded by this very path, or null. */
cop_asset *cop_cache_find(const cop_core *core, cop_asset_key key);
/* The same for a tidy path, which may also be another spelling of a file that is cached. */
cop_asset *cop_cache_find_alike(cop_core *core, cop_asset_key key);
/* Lets a new asset be found by its path. False if memory ran out. */
bool cop_cache_add(cop_cache *cache, cop_asset *asset);
/* The game has asked for the asset by its path. */
void cop_cache_note_use(cop_asset *asset);

/* For a load in the background. It takes a mark as it starts, gives that for each of its assets as they arrive, and
 * names them again as it ends. They then stay until the game uses them, or has moved on to much later loads. */
uint64_t cop_cache_mark(const cop_core *core);
void cop_cache_note_arrival(cop_asset *asset, uint64_t mark, bool was_read);
void cop_cache_note_load_end(cop_asset *asset);

/* At the end of a frame: frees what has lost its last holder and is not kept, and what is past the budget. */
void cop_cache_reclaim(const cop_core *core);

#endif
