/* Assets: what has been made of a file, cached by its path. Sheets, maps, fonts, emitters and sounds are each a kind.
 *
 * A kind *reads* on any thread, and then *installs* on the game side. So one description serves a plain load, a load in
 * the background and a reload after the file has changed. */
#ifndef COP_ASSETS_ASSET_H
#define COP_ASSETS_ASSET_H

#include "assets/images.h"
#include "formats/reading.h"

typedef struct cop_asset cop_asset;

/* One version of an asset. */
typedef struct cop_content {
    void *data; /* Of the kind's size. */
    cop_core *core;
    const struct cop_asset_kind *kind;
    cop_arena arena;               /* The reading's `kept`. */
    COP_ARRAY(cop_image *) images; /* Held until it is freed. */
    struct cop_content *next_retired;
} cop_content;

typedef struct cop_asset_kind {
    const char *noun; /* "sheet", for messages. */
    size_t size;
    bool has_variants; /* "name@2x.ext" may stand in for "name.ext": see cop_reading::density. */
    /* Fills in `data`, which comes zeroed, from the file and those that it names. It may use the reading and nothing of
     * the engine. What must last goes in the reading's `kept`. */
    bool (*read)(cop_reading *reading, const cop_file *file, void *data);
    /* The reading is still open, for its bitmaps and its failure. It must not run the game's code. May be null. */
    bool (*install)(cop_content *content, cop_reading *reading);
    /* Frees what lies outside the arena. It is called however far the other two got. May be null. */
    void (*free)(const cop_core *core, void *data);
    /* `asset->content` is new. The old one lasts until the end of the frame. It must not run the game's code. May be
     * null. */
    void (*reloaded)(cop_asset *asset, const cop_content *old);
    /* For a kind that loads even when it lacks something: what that is, or "". A reload does not trade a whole asset
     * for one that is not. May be null. */
    const char *(*problem)(const void *data);
} cop_asset_kind;

struct cop_asset {
    const cop_asset_kind *kind;
    cop_content *content;
    uint32_t version; /* Goes up with each reload. */
    uint32_t holders;
    bool kept;     /* Cached even with no holder, until a purge. */
    bool doubtful; /* It is on the list for the end of the frame. */
    char *path;    /* Null if it is not from a file. */
    uint64_t hash;
    cop_watch watch;
    cop_asset *next_in_bucket, *next_doubtful;
};

/* These two give an asset that may have no holder yet, and then lives until the end of the frame. They give null, with
 * the cause, and report nothing. */
cop_asset *cop_asset_load(cop_core *core, const cop_asset_kind *kind, const char *path, cop_cause *cause);
/* For one that is not from a file. `make` stands in for the kind's `read`, and its reading can open files. */
typedef bool (*cop_asset_make_fn)(cop_reading *reading, const void *argument, void *data);
cop_asset *cop_asset_make(cop_core *core, const cop_asset_kind *kind, cop_asset_make_fn make, const void *argument,
                          cop_cause *cause);

/* For an asset that has a path. If this fails it stays as it was. */
bool cop_asset_reload(cop_asset *asset, cop_cause *cause);

/* The parts of a load, for one in the background. Paths are tidy. */

/* Null if it is not cached. */
cop_asset *cop_asset_find(const cop_core *core, const cop_asset_kind *kind, const char *path);
/* On any thread. What it gives, even after a failure, must go to one of the next two before the reading ends. */
cop_content *cop_content_read(cop_core *core, const cop_asset_kind *kind, cop_reading *reading, const cop_file *file);
/* As cop_asset_load, but it leaves its cause in the reading. `content` may be null, here and below. */
cop_asset *cop_asset_adopt(cop_content *content, cop_reading *reading, const char *path);
void cop_content_discard(cop_content *content, cop_reading *reading);

static inline void cop_asset_hold(cop_asset *asset) {
    asset->holders++;
}

/* `asset` may be null. */
void cop_asset_let_go(cop_asset *asset);

/* For `install`: puts the pixels on a texture, and holds the image for as long as the content lives. `options` are
 * added to the engine's own. With `shared`, equal pixels from any asset give one image, which must then not be changed.
 * Null if the reading has failed. */
cop_image *cop_content_add_image(cop_content *content, cop_reading *reading, const cop_bitmap *bitmap, uint32_t options,
                                 bool shared);

/* Handles, by their ids. Each is one holder. All that take `call` report their errors for it, and give 0 or null. */
uint64_t cop_asset_make_handle(cop_asset *asset, const char *call);
uint64_t cop_asset_load_handle(cop_engine engine, const cop_asset_kind *kind, const char *path, const char *call);
/* Null, silently, for a handle that is stale or of another kind. */
cop_asset *cop_asset_locate(uint64_t id, const cop_asset_kind *kind);
cop_asset *cop_asset_require(uint64_t id, const cop_asset_kind *kind, const char *call);
void cop_asset_release_handle(uint64_t id, const cop_asset_kind *kind);
/* The asset that a def names by exactly one of a path and a handle. One that is named by path stays cached. */
cop_asset *cop_asset_resolve(cop_core *core, const cop_asset_kind *kind, const char *path, uint64_t id,
                             const char *call);

/* Lets go of the cached assets that nothing holds. */
void cop_assets_purge(cop_core *core);

#endif
